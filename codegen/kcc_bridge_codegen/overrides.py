"""`overrides.yaml`, strictly parsed."""

import fnmatch
import functools
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import jsonschema

from kcc_bridge.api.connection import Detail, DetailSource
from kcc_bridge.api.objects import Object
from kcc_bridge.api.spelling import keywords
from kcc_bridge.manifests import read_file

FILE = Path(__file__).with_name("overrides.yaml")


def _list_of(item: Object) -> Object:
    return {"type": "array", "items": item, "uniqueItems": True}


def _map_of(value: Object) -> Object:
    return {"type": "object", "additionalProperties": value}


def _closed(properties: Object, required: Iterable[str]) -> Object:
    return {"properties": properties, "required": list(required), "additionalProperties": False}


_TEXT = {"type": "string"}
_TEXTS = _list_of(_TEXT)
_SOURCE = {
    "type": ["string", "object"],
    **_closed({"text": _TEXT, "when": _map_of(_TEXTS)}, ["text"]),
}
_SOURCES = {"anyOf": [_TEXT, _list_of(_SOURCE)]}
_FORMATTED = _closed(
    {"from": _SOURCES, "format": {"enum": ["base64", "lines", "kubeconfig"]}}, ["from"]
)
_SECTIONS = {
    "withoutController": _TEXTS,
    "withoutProject": _TEXTS,
    "annotationParents": _map_of(_list_of({"enum": ["project", "folder", "organization"]})),
    "generatedIds": _TEXTS,
    "pathIds": _map_of(_TEXT),
    "directives": _map_of(
        _closed({"kinds": _TEXTS, "values": _TEXTS, "description": _TEXT}, ["kinds", "description"])
    ),
    "secrets": _TEXTS,
    "notSecrets": _TEXTS,
    "targetAliases": _map_of(_TEXT),
    "referenceTargets": _map_of(_TEXT),
    "identities": _map_of(_TEXTS),
    "sharedIdentities": _TEXTS,
    "notAcquirable": _TEXTS,
    "policyReplacements": _map_of(_TEXT),
    "unmanagedFields": _map_of(_TEXTS),
    "writeOnceSecrets": _map_of(_TEXTS),
    "ownSecretSwitches": _map_of(_TEXT),
    "connectionParents": _map_of(_TEXT),
    "connectionDetails": _map_of(_map_of({"anyOf": [_SOURCES, {"type": "object", **_FORMATTED}]})),
}


@dataclass(frozen=True, slots=True)
class Directive:
    kinds: list[str]
    description: str
    values: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Overrides:
    without_controller: frozenset[str] = frozenset()
    without_project: frozenset[str] = frozenset()
    annotation_parents: Mapping[str, list[str]] = field(default_factory=dict)
    generated_ids: frozenset[str] = frozenset()
    path_ids: Mapping[str, str] = field(default_factory=dict)
    directives: Mapping[str, Directive] = field(default_factory=dict)
    secrets: frozenset[str] = frozenset()
    not_secrets: frozenset[str] = frozenset()
    target_aliases: Mapping[str, str] = field(default_factory=dict)
    reference_targets: Mapping[str, str] = field(default_factory=dict)
    identities: Mapping[str, list[str]] = field(default_factory=dict)
    shared_identities: frozenset[str] = frozenset()
    not_acquirable: frozenset[str] = frozenset()
    policy_replacements: Mapping[str, str] = field(default_factory=dict)
    unmanaged_fields: Mapping[str, list[str]] = field(default_factory=dict)
    write_once_secrets: Mapping[str, list[str]] = field(default_factory=dict)
    own_secret_switches: Mapping[str, str] = field(default_factory=dict)
    connection_parents: Mapping[str, str] = field(default_factory=dict)
    connection_details: Mapping[str, list[Detail]] = field(default_factory=dict)

    def is_secret(self, place: str) -> bool:
        return _matches_any(self.secrets, place) and not _matches_any(self.not_secrets, place)

    def reference_target(self, place: str) -> str | None:
        # Few places have one, and this tells much sooner than trying each glob.
        if not _matches_any(frozenset(self.reference_targets), place):
            return None
        globs = self.reference_targets.items()
        return next(target for glob, target in globs if fnmatch.fnmatchcase(place, glob))


def parse_overrides(data: Object) -> Overrides:
    jsonschema.Draft202012Validator(_closed(_SECTIONS, _SECTIONS)).validate(data)
    sections: Object = {
        name: frozenset(section) if isinstance(section, list) else section
        for name, section in keywords(data).items()
    }
    sections["directives"] = {name: Directive(**one) for name, one in data["directives"].items()}
    sections["connection_details"] = {
        kind: [_detail(key, entry) for key, entry in keys.items()]
        for kind, keys in data["connectionDetails"].items()
    }
    return Overrides(**sections)


def _detail(key: str, entry: Any) -> Detail:
    options = entry if isinstance(entry, dict) else {"from": entry}
    given = options["from"] if isinstance(options["from"], list) else [options["from"]]
    sources = [DetailSource(s) if isinstance(s, str) else DetailSource(**s) for s in given]
    return Detail(key.removesuffix("?"), sources, key.endswith("?"), options.get("format", "text"))


@functools.cache
def load_overrides() -> Overrides:
    (document,) = read_file(str(FILE))
    return parse_overrides(document.content)


def _matches_any(globs: frozenset[str], place: str) -> bool:
    return bool(globs and _union(globs).match(place))


@functools.cache
def _union(globs: frozenset[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(fnmatch.translate, globs)))
