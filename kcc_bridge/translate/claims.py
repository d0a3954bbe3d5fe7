"""Which field manager claims which field, as `metadata.managedFields` records it.

Server-side apply removes a field only when its last claimant lets go. So the bridge takes over the
claims on what it sends to an adopted object, and gives them back when it hands the object back.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any, NamedTuple

import orjson

from kcc_bridge.api import names
from kcc_bridge.api.objects import Object, annotations
from kcc_bridge.api.paths import Path, dig, object_of, overlap

# In FieldsV1 a key is `f:name` for a field, and this for an object apart from its fields.
_ITSELF = "."
# KCC's writes that name no field manager are put down to its program.
_NO_STRANGERS = {names.FIELD_MANAGER, names.SELECTOR_FIELD_MANAGER, "manager", "supports-ssa"}
STRANGERS_FIELDS = "strangersFields"
"""Where the cache, which drops `managedFields`, keeps the entries of others on a KCC object."""


class Manager(NamedTuple):
    name: str
    operation: str
    api_version: str

    @property
    def is_applying(self) -> bool:
        return self.operation == "Apply"

    @property
    def is_bridge(self) -> bool:
        return self.name in (names.FIELD_MANAGER, names.SELECTOR_FIELD_MANAGER)


# Each manager's paths, in the keys of FieldsV1.
Claims = dict[Manager, set[tuple[str, ...]]]


def is_bridges_apply(manager: Manager) -> bool:
    return manager.is_bridge and manager.is_applying


def claimed(obj: Object, by: Callable[[Manager], bool]) -> set[Path]:
    """The values that those managers claim. A list counts as one value."""
    found = (path for manager, paths in _claims(obj).items() if by(manager) for path in paths)
    return {_field(path) for path in found if path[-1] != _ITSELF}


def let_go(obj: Object, by: Callable[[Manager], bool]) -> Object:
    """The object as it would be if those managers applied nothing."""
    rest: Object = without(obj, claimed(obj, by) - claimed(obj, lambda manager: not by(manager)))
    return rest


def of_strangers(obj: Object) -> list[tuple[Path, str]]:
    """What others than the bridge and KCC claim of what reaches GCP, each with its manager."""
    entries = obj["metadata"].get("managedFields") or obj["metadata"].get(STRANGERS_FIELDS) or ()
    found = {
        (_field(path), manager.name)
        for manager, paths in _parse(filter(is_strangers, entries)).items()
        for path in paths
        if path[-1] != _ITSELF
    }
    # A label with a prefix stays in the cluster.
    return [
        (path, name)
        for path, name in found
        if (path[0] == "spec" and len(path) > 1)
        or (path[:-1] == ("metadata", "labels") and "/" not in str(path[-1]))
    ]


def is_strangers(entry: Object) -> bool:
    """Of an entry in `managedFields`."""
    name = entry.get("manager", "")
    return not (name in _NO_STRANGERS or name.startswith("cnrm-") or entry.get("subresource"))


def claimants(obj: Object) -> set[Manager]:
    return set(_claims(obj))


def without(value: Any, paths: Collection[Path], path: Path = ()) -> Any:
    """A copy that lacks these fields, and any object that held nothing else."""
    if not isinstance(value, dict):
        return value
    rest = {k: without(v, paths, (*path, k)) for k, v in value.items() if (*path, k) not in paths}
    return {key: child for key, child in rest.items() if child != {} or value[key] == {}}


def taking_over(live: Object, left_to_others: Collection[Path]) -> Object:
    """A merge patch that makes the bridge the only claimant of what it sends. It can be empty."""
    claims, record = _claims(live), _recorded(live)
    ours = {
        path
        for path in claimed(live, is_bridges_apply)
        if not any(overlap(path, shared) for shared in left_to_others)
    }
    above = {path[:length] for path in ours for length in range(1, len(path))}
    has_taken = False
    for manager, paths in claims.items():
        # What KCC claims it takes for GCP's to decide, so that binds nobody.
        if is_bridges_apply(manager) or manager.name == names.KCC_FIELD_MANAGER:
            continue
        if taken := {path for path in paths if _field(path) in ours or _field(path) in above}:
            paths.difference_update(taken)
            has_taken = True
            if not manager.is_bridge:
                record.setdefault(manager, set()).update(taken)
    if not has_taken and names.TAKEN_CLAIMS in annotations(live):
        return {}
    text = orjson.dumps(list(_entries(record))).decode()
    metadata = {"annotations": {names.TAKEN_CLAIMS: text}, **_managed_fields(live, claims)}
    return {"metadata": metadata}


def giving_back(live: Object) -> Object:
    """A merge patch that undoes `taking_over`.

    What only the bridge ever claimed stays in its name, since KCC stops enforcing a field that has
    no claimant. So does `abandon`, or the former manager's next apply could lift it unasked.
    """
    claims, kept = _claims(live), claimed(live, is_bridges_apply)
    kept.discard(("metadata", "annotations", names.DELETION_POLICY))
    present = {path[:length] for path in kept for length in range(1, len(path) + 1)}
    returned = set()
    for manager, paths in _recorded(live).items():
        still_there = {path for path in paths if _field(path) in present}
        claims.setdefault(manager, set()).update(still_there)
        returned |= still_there
    for manager in filter(is_bridges_apply, claims):
        claims[manager] -= returned
    return {"metadata": _managed_fields(live, claims)} if returned else {}


def _field(path: tuple[str, ...]) -> Path:
    """The field that a claim is on, or inside of."""
    end = next((i for i, step in enumerate(path) if not step.startswith("f:")), len(path))
    return tuple(step.removeprefix("f:") for step in path[:end])


def _claims(obj: Object) -> Claims:
    return _parse(obj["metadata"].get("managedFields") or ())


def _recorded(live: Object) -> Claims:
    """Whoever may edit the object may have damaged the record, and then nothing is given back."""
    try:
        return _parse(orjson.loads(annotations(live).get(names.TAKEN_CLAIMS, "[]")))
    except (orjson.JSONDecodeError, AttributeError, TypeError):
        return {}


def _parse(entries: Iterable[Object]) -> Claims:
    return {
        _manager(entry): set(_paths(entry.get("fieldsV1") or {}, ()))
        for entry in entries
        if not entry.get("subresource")
    }


def _manager(entry: Object) -> Manager:
    return Manager(*(str(entry.get(key, "")) for key in ("manager", "operation", "apiVersion")))


def _paths(fields: Object, path: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    for key, children in fields.items():
        yield from _paths(children, (*path, key)) if children else [(*path, key)]


def _entries(claims: Claims) -> Iterator[Object]:
    for (name, operation, api_version), paths in claims.items():
        if fields := object_of((path, {}) for path in sorted(paths)):
            manager = {"manager": name, "operation": operation, "apiVersion": api_version}
            yield manager | {"fieldsType": "FieldsV1", "fieldsV1": fields}


def _managed_fields(live: Object, claims: Claims) -> Object:
    before = dig(live, "metadata", "managedFields") or ()
    times = {_manager(e): e.get("time") for e in before if not e.get("subresource")}
    entries = [entry | {"time": times.get(_manager(entry))} for entry in _entries(claims)]
    return {"managedFields": entries + [entry for entry in before if entry.get("subresource")]}
