"""The table of facts about Terraform's types. An attribute's path has dots and no indexes."""

import fnmatch
import functools
import re
from dataclasses import dataclass, field
from importlib import resources
from typing import Any

from kcc_bridge.api.objects import Object
from kcc_bridge.manifests import parse


@dataclass(frozen=True, slots=True)
class TypeFacts:
    kind: str
    id: str | None = None
    """The attribute that holds the resource's own ID. Unset, it is `name` if the kind has an ID."""
    id_is_path: bool = False
    """Whether the ID is only the last step of that attribute."""
    object_name: str = ""
    """An attribute other than the ID that KCC overwrites with its object's name."""
    location: str = ""
    """Where several types share a kind: `global`, or the attribute that `location` comes from."""
    labels: str = ""
    """The attribute that KCC fills from its object's labels."""
    unverified: bool = False
    """Whether KCC reconciles the kind without this type, so that only the names say they match."""
    renamed: dict[str, str] = field(default_factory=dict)
    """The field of an attribute, where its name does not tell."""
    values: dict[str, str] = field(default_factory=dict)
    """What KCC calls a value of a renamed attribute."""
    keys: dict[str, str] = field(default_factory=dict)
    """For blocks that KCC takes as a map, the attribute that is the key."""
    zeros: list[str] = field(default_factory=list)
    """Attributes whose default may not be zero or false, so that those mean something."""
    outputs: list[str] = field(default_factory=list)
    """What GCP computes, beyond the kind's own outputs."""
    shown_once: list[str] = field(default_factory=list)
    """Those outputs that are secrets, which GCP gives out only when it makes the resource."""
    left_out: dict[str, list[str]] = field(default_factory=dict)
    """What GCP goes on changing, or reports for a feature that is off.

    It is left out always, or if any of the conditions holds beside it: `path` for a value that is
    not zero, and `path=text`.
    """
    covered: list[str] = field(default_factory=list)
    """Attributes with no field that repeat another, or that only served to create the resource."""
    inline: dict[str, str] = field(default_factory=dict)
    """Blocks that list resources of another type, which are no loss if the state has them too."""
    essential: list[str] = field(default_factory=list)
    """Attributes with no field, whose loss would grant more than Terraform did."""
    sends_whole: bool = False
    """Whether KCC updates the resource by replacing all of it, and so resets what it omits."""
    caution: str = ""
    """What else a reset attribute can do to such a resource."""


@dataclass(frozen=True, slots=True)
class IamTarget:
    kind: str
    conditions: bool = False
    path: str = ""


@dataclass(frozen=True, slots=True)
class Facts:
    types: dict[str, TypeFacts]
    iam: dict[str, IamTarget]
    directives: dict[str, str]
    terraform_only: re.Pattern[str]


@functools.cache
def load_facts() -> Facts:
    file = resources.files(__package__) / "facts.yaml"
    (document,) = parse(file.read_bytes(), file.name)
    table = document.content
    return Facts(
        types={name: TypeFacts(**_keywords(entry)) for name, entry in table["types"].items()},
        iam={name: IamTarget(**entry) for name, entry in table["iam"].items()},
        directives=table["directives"],
        terraform_only=re.compile("|".join(map(fnmatch.translate, table["terraformOnly"]))),
    )


def _keywords(entry: Object) -> dict[str, Any]:
    return {re.sub("(?=[A-Z])", "_", key).lower(): value for key, value in entry.items()}
