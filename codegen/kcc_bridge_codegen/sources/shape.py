"""What the API server demands of any CRD, so that the generator's stages can rely on it.

Names end up in file names, so their form is checked too. jsonschema could say all this, but would
take several times as long as the rest of `generate`.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from kcc_bridge.api.objects import CRDS, Object
from kcc_bridge.api.paths import Path

_LABEL = "[a-z]([-a-z0-9]{0,61}[a-z0-9])?"
_LOWER_NAME = re.compile(_LABEL)
_KIND = re.compile(_LABEL, re.IGNORECASE | re.ASCII)
_TYPE_NAMES = {dict: "a mapping", list: "a list", str: "a string", bool: "true or false"}
_KEYWORD_TYPES = {
    "type": str,
    "description": str,
    "properties": dict,
    "items": dict,
    "not": dict,
    "required": list,
    "enum": list,
    "oneOf": list,
    "anyOf": list,
    "allOf": list,
    "x-kubernetes-validations": list,
}


class Fault(NamedTuple):
    path: Path
    demand: str

    def __str__(self) -> str:
        steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in self.path)
        return f"{''.join(steps).removeprefix('.')} must be {self.demand}"


def first_fault(crd: Object) -> Fault | None:
    # Each check takes for granted that those before it found nothing.
    return next(_faults(crd), None)


def _faults(crd: Object) -> Iterator[Fault]:
    if crd.get("apiVersion") != CRDS.api_version:
        yield Fault(("apiVersion",), CRDS.api_version)
    yield from _expect(crd, (), metadata=dict, spec=dict)
    spec = crd["spec"]
    yield from _expect(spec, ("spec",), group=str, names=dict, versions=list)
    yield from _name_faults(crd["metadata"], spec)
    if spec.get("scope") not in ("Namespaced", "Cluster"):
        yield Fault(("spec", "scope"), "Namespaced or Cluster")
    versions = spec["versions"]
    for index, version in enumerate(versions):
        yield from _version_faults(version, ("spec", "versions", index))
    if sum(version["storage"] for version in versions) != 1:
        yield Fault(("spec", "versions"), "a list with exactly one storage version")
    if len({version["name"] for version in versions}) != len(versions):
        yield Fault(("spec", "versions"), "a list in which no name is repeated")


def _name_faults(metadata: Object, spec: Object) -> Iterator[Fault]:
    names, path = spec["names"], ("spec", "names")
    yield from _expect_name(names, path, "kind", _KIND)
    yield from _expect_name(names, path, "plural")
    if "singular" in names:
        yield from _expect_name(names, path, "singular")
    if metadata.get("name") != f"{names['plural']}.{spec['group']}":
        yield Fault(("metadata", "name"), "spec.names.plural, a dot and spec.group")
    for key in ("labels", "annotations"):
        if metadata.get(key) is not None:
            yield from _expect(metadata, ("metadata",), **{key: dict})


def _version_faults(version: Any, path: Path) -> Iterator[Fault]:
    yield from _expect(version, path, served=bool, storage=bool, schema=dict)
    yield from _expect_name(version, path, "name")
    yield from _expect(version["schema"], (*path, "schema"), openAPIV3Schema=dict)
    root = version["schema"]["openAPIV3Schema"]
    yield from _schema_faults(root, (*path, "schema", "openAPIV3Schema"))


def _schema_faults(root: Object, root_path: Path) -> Iterator[Fault]:
    pending: list[tuple[Any, Path]] = [(root, root_path)]
    while pending:
        schema, path = pending.pop()
        if type(schema) is not dict:
            yield Fault(path, _TYPE_NAMES[dict])
        for keyword, value in schema.items():
            expected = _KEYWORD_TYPES.get(keyword)
            if expected and type(value) is not expected:
                yield Fault((*path, keyword), _TYPE_NAMES[expected])
            if expected is list:
                yield from _entry_faults(keyword, value, (*path, keyword))
            if expected is not str:
                pending += _subschemas(keyword, value, (*path, keyword))


def _entry_faults(keyword: str, value: Any, path: Path) -> Iterator[Fault]:
    if keyword == "required" and not all(type(name) is str for name in value):
        yield Fault(path, "a list of strings")
    if keyword == "x-kubernetes-validations":
        for index, rule in enumerate(value):
            yield from _expect(rule, (*path, index), rule=str)


def _subschemas(keyword: str, value: Any, path: Path) -> list[tuple[Any, Path]]:
    if keyword == "properties":
        return [(child, (*path, name)) for name, child in value.items()]
    if keyword in ("oneOf", "anyOf", "allOf"):
        return [(child, (*path, index)) for index, child in enumerate(value)]
    if keyword in ("items", "not", "additionalProperties") and type(value) is not bool:
        return [(value, path)]
    return []


def _expect(parent: Any, path: Path, **types: type) -> Iterator[Fault]:
    if type(parent) is not dict:
        yield Fault(path, _TYPE_NAMES[dict])
    for key, expected in types.items():
        if type(parent.get(key)) is not expected:
            yield Fault((*path, key), _TYPE_NAMES[expected])


def _expect_name(
    parent: Object, path: Path, key: str, form: re.Pattern[str] = _LOWER_NAME
) -> Iterator[Fault]:
    name = parent.get(key)
    if not isinstance(name, str) or not form.fullmatch(name):
        letters = "lower-case letters" if form is _LOWER_NAME else "letters"
        yield Fault((*path, key), f"a name of up to 63 {letters}, digits and hyphens")
