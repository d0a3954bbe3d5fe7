"""The table of facts in `kinds.yaml`, which explains its keys."""

import functools
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from kcc_bridge.api.objects import Object
from kcc_bridge.api.spelling import keywords
from kcc_bridge.gcp.conversion import Rules
from kcc_bridge.gcp.urls import Url
from kcc_bridge.manifests import read_table

# These APIs call every list `items`. The others name it after the collection.
_PLAIN_LISTS = ("compute", "sqladmin", "storage")


@dataclass(frozen=True, slots=True)
class Extra:
    """A further request, whose answer becomes a field of the first."""

    field: str
    url: Url
    when: str
    is_secret: bool
    each: str

    @classmethod
    def from_entry(cls, name: str, entry: Object) -> Self:
        (url,) = Url.alternatives(entry["get"])
        return cls(name, url, entry.get("when", ""), "isSecret" in entry, entry.get("each", ""))


@dataclass(frozen=True, kw_only=True)
class Facts:
    urls: list[Url]
    list_urls: list[Url]
    items: str
    spec: Rules
    status: Rules
    output_only: list[str]
    id: str = "name | last"
    labels: str = "labels or userLabels"
    policy_of: str = ""
    match: Mapping[str, str] = field(default_factory=dict)
    each: str = ""
    exists: str = ""
    is_partial: bool = False
    lists_summaries: bool = False
    is_best_effort: bool = False
    extras: list[Extra] = field(default_factory=list)
    names: Mapping[str, str] = field(default_factory=dict)
    write_only: list[str] = field(default_factory=list)

    @property
    def match_fields(self) -> list[str]:
        """The spec's own fields by which `match` finds a resource in its list."""
        return [name.rstrip("?=").partition(".")[0] for name in self.match.values()]

    @classmethod
    def from_entry(cls, entry: str | Object, output_only: list[str]) -> Self:
        data: Object = {"get": entry} if isinstance(entry, str) else dict(entry)
        get = data.pop("get", "")
        listing = data.pop("list", get if "match" in data else get.rpartition("/")[0])
        collection = (listing or "").partition("?")[0].rpartition("/")[2]
        is_plain = get.partition("/")[0] in _PLAIN_LISTS
        return cls(
            urls=Url.alternatives(get) if get else [],
            list_urls=Url.alternatives(listing) if listing else [],
            items=data.pop("items", "items" if is_plain else collection),
            spec=Rules(data.pop("spec", {})),
            status=Rules(data.pop("status", {})),
            output_only=[*data.pop("ignore", ()), *output_only],
            extras=[Extra.from_entry(*item) for item in data.pop("extras", {}).items()],
            **keywords(data),
        )


@dataclass(frozen=True, slots=True)
class Policy:
    """How to get the IAM policy of a kind's resources."""

    urls: list[Url]
    is_post: bool


@dataclass(frozen=True, slots=True)
class Table:
    kinds: Mapping[str, Facts]
    outputs_only: Mapping[str, Facts]
    policies: Mapping[str, Policy]
    project_number: Url
    bookkeeping: list[str]
    names: Mapping[str, str]
    states: Mapping[str, list[str]]
    policy_targets: Mapping[str, str]
    labelled: frozenset[str]
    """The kinds that have labels in GCP."""


@functools.cache
def load_table() -> Table:
    data, output_only = _read("kinds.yaml"), _read("output_only.yaml")
    derived = {
        kind: ({"get": entry} if isinstance(entry, str) else entry) | {"isBestEffort": True}
        for kind, entry in _read("derived_kinds.yaml").items()
    }
    entries = sorted((derived | data["kinds"]).items(), key=lambda item: item[0].lower())
    kinds = {kind: Facts.from_entry(entry, output_only.get(kind, [])) for kind, entry in entries}
    policies = {
        kind: Policy(Url.alternatives(line.removeprefix("POST ")), line.startswith("POST "))
        for kind, line in data["policies"].items()
    }
    (project_number,) = Url.alternatives(data["projectNumber"])
    return Table(
        kinds=kinds,
        outputs_only={kind: Facts.from_entry(url, []) for kind, url in data["outputsOnly"].items()},
        policies=policies,
        project_number=project_number,
        bookkeeping=data["bookkeeping"],
        names=data["names"],
        states=data["states"],
        policy_targets=data["policyTargets"],
        labelled=frozenset(output_only.get("withLabels", ())),
    )


@functools.cache
def load_external_forms() -> Mapping[str, Mapping[str, str]]:
    forms: Mapping[str, Mapping[str, str]] = _read("external_forms.yaml")
    return forms


def _read(name: str) -> Any:
    return read_table(__package__, name)
