"""Values that a CRD lets through and GCP refuses. GCP moves faster than these facts do."""

import functools
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from kcc_bridge.api import names
from kcc_bridge.api.catalog import Catalog, KindInfo
from kcc_bridge.api.errors import FieldError, did_you_mean, some_of
from kcc_bridge.api.managed import Managed
from kcc_bridge.api.objects import Object
from kcc_bridge.api.paths import ITEMS, Path, format_pattern
from kcc_bridge.api.spelling import keywords
from kcc_bridge.manifests import read_table, read_table_entry
from kcc_bridge.translate import references, selectors
from kcc_bridge.translate.placement import plain_name

_LISTED = 8
# As KCC's Terraform and DCL engines describe a field.
_POSSIBLE_VALUES = re.compile(
    r'Possible values: (?:\[("[^\]]+")\]|([A-Z][A-Z0-9_]*(?:, [A-Z][A-Z0-9_]*)+)\.?$)'
)
_MAX_LABEL = 63


@dataclass(frozen=True, slots=True)
class ValueRules:
    id: str = ""
    """The pattern of the resource's own ID."""
    in_words: str = ""
    values: Mapping[str, list[str]] = field(default_factory=dict)
    """Of each enumerated field."""
    labels_are_settings: bool = False
    """Whether `labels` in the spec is something else than the resource's labels."""

    def allows_id(self, text: str) -> bool:
        return not self.id or bool(re.fullmatch(self.id, text))

    @property
    def id_form(self) -> str:
        return self.in_words or (self.id and f"text that matches {self.id}")


@functools.cache
def rules_of(kind: str) -> ValueRules:
    derived = read_table_entry(__package__, "api_values.yaml", kind) or {}
    return ValueRules(**keywords(derived | _written_rules().get(kind, {})))


def known_values(info: KindInfo, pattern: str, description: str) -> list[str]:
    """Empty unless the field is an enumeration. A newer KCC's description may have more."""
    found = _POSSIBLE_VALUES.search(description)
    described = re.findall(r'[^", ]+', found[1] or found[2]) if found else []
    return list(dict.fromkeys([*rules_of(info.kind).values.get(pattern, ()), *described]))


def refused_values(
    mr: Managed, catalog: Catalog, parameters_schema: Object
) -> Iterator[FieldError]:
    if mr.policies.should_create and not mr.knobs.get("adopt"):
        yield from _id_errors(mr)
    for part in selectors.PARTS:
        given = mr.spec.get(part) or {}
        yield from _enum_errors(mr.info, given, parameters_schema, ("spec", part), "")
        yield from _label_errors(mr.info, given, ("spec", part))
        yield from _version_errors(mr.info, catalog, given, ("spec", part))


def _id_errors(mr: Managed) -> Iterator[FieldError]:
    rules = rules_of(mr.info.kind)
    if not mr.info.is_named or rules.allows_id(mr.external_name or plain_name(mr)):
        return
    problem = f"GCP will refuse this ID; it takes {rules.id_form}"
    if mr.external_name:
        is_whole = any(sign in mr.external_name for sign in "/@")
        advice = ". Give only the ID, and the project in spec.forProvider" if is_whole else ""
        yield FieldError(("metadata", "annotations", names.EXTERNAL_NAME), problem + advice)
    else:
        advice = f"The annotation {names.EXTERNAL_NAME} gives it another"
        yield FieldError(("metadata", "name"), f"{problem}. {advice}")


def _enum_errors(
    info: KindInfo, value: Any, schema: Object, path: Path, description: str
) -> Iterator[FieldError]:
    description = schema.get("description") or description
    if isinstance(value, dict):
        for name in value.keys() & schema.get("properties", {}).keys():
            yield from _enum_errors(
                info, value[name], schema["properties"][name], (*path, name), ""
            )
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from _enum_errors(
                info, item, schema.get("items", {}), (*path, index), description
            )
    elif isinstance(value, str) and value and "UNSPECIFIED" not in value:
        pattern = format_pattern(tuple(ITEMS if isinstance(s, int) else s for s in path[2:]))
        known = known_values(info, pattern, description)
        if known and value not in known and not _is_mentioned(value, description):
            hint = did_you_mean(value, known) or f"; it takes {some_of(known, _LISTED)}"
            yield FieldError(path, f"GCP will refuse this value{hint}")


def _is_mentioned(value: str, description: str) -> bool:
    """In quotes or capitals, since any common word is in some description."""
    around = r"\b" if value.isupper() else "[\"'`]"
    return bool(re.search(around + re.escape(value) + around, description))


def _label_errors(info: KindInfo, parameters: Object, path: Path) -> Iterator[FieldError]:
    has_both = info.labels_field != "labels" and not rules_of(info.kind).labels_are_settings
    in_spec = ["labels"] if has_both else []
    for name in in_spec + ([] if info.quirks.drops_labels else [info.labels_field]):
        given = parameters.get(name)
        for key, value in given.items() if isinstance(given, dict) else ():
            # KCC keeps a label with a prefix from GCP.
            if "/" in key:
                continue
            rule = f"up to {_MAX_LABEL} lower-case letters, digits, '-' and '_'"
            if not (key[:1].isalpha() and _is_label_text(key)):
                problem = f"GCP will refuse the key; it takes {rule}, beginning with a letter"
                yield FieldError((*path, name, key), problem)
            elif not _is_label_text(str(value)):
                yield FieldError((*path, name, key), f"GCP will refuse the value; it takes {rule}")


def _is_label_text(text: str) -> bool:
    return len(text) <= _MAX_LABEL and text == text.lower() and bool(re.fullmatch(r"[-\w]*", text))


def _version_errors(
    info: KindInfo, catalog: Catalog, parameters: Object, path: Path
) -> Iterator[FieldError]:
    for reference, place, value in references.occurrences(info, parameters):
        target = catalog.kinds.get(value.get("kind") or reference.target)
        # KCC's IAM knows a billing account by a version that its CRD does not have.
        if target and target.kind != "BillingAccount" and (given := value.get("apiVersion")):
            group, _, version = references.kcc_api_version(given).partition("/")
            if group != target.kcc_resource.group or version not in target.versions:
                problem = (
                    f"Config Connector has {target.kind} in {target.kcc_resource.api_version}, and "
                    "will not find it here. Leave this field out"
                )
                yield FieldError((*path, *place, "apiVersion"), problem)


@functools.cache
def _written_rules() -> Object:
    return dict(read_table(__package__, "value_rules.yaml"))
