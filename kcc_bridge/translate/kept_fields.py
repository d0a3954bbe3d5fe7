"""Fields that were taken out of a spec and stay in GCP, as on the Terraform and DCL engines.

The KCC object lists them until they are set again, or left to others.
"""

from collections.abc import Iterator

from kcc_bridge.api import names
from kcc_bridge.api.errors import some_of
from kcc_bridge.api.managed import Managed
from kcc_bridge.api.objects import Object, annotations
from kcc_bridge.api.paths import (
    Path,
    format_path,
    merged,
    overlap,
    read_paths,
    value_at,
    write_paths,
)
from kcc_bridge.translate import diff, initial_fields, shared_fields

_NAMED_FIELDS = 5


def omitted(desired: Object, live: Object) -> list[Path]:
    """The largest parts of the live spec that `desired` lacks. A list is sent whole."""
    return list(initial_fields.only_in(live.get("spec") or {}, desired.get("spec") or {}))


def removed(desired: Object, live: Object) -> list[Path]:
    """Those that the bridge had sent. They are found only where `live` has its `managedFields`."""
    return [
        path
        for path in omitted(desired, live)
        if diff.managers_of(live, ("spec", *path)) == [names.FIELD_MANAGER]
        and not _has_stand_in(desired, live, path)
    ]


def with_record(mr: Managed, desired: Object, live: Object) -> Object:
    if not (candidates := {*recorded(live), *removed(desired, live)}):
        return desired
    others = [path[1:] for path in shared_fields.left_to_others(mr)]
    kept = [
        path
        for path in candidates
        if value_at(desired, ("spec", *path)) is None
        and not any(overlap(path, other) for other in others)
    ]
    record = {names.KEPT_FIELDS: write_paths(kept)} if kept else {}
    return merged(desired, {"metadata": {"annotations": record}})


def recorded(kcc_object: Object | None) -> list[Path]:
    return read_paths(annotations(kcc_object).get(names.KEPT_FIELDS)) if kcc_object else []


def news(before: Object | None, after: Object | None) -> Iterator[str]:
    if paths := [path for path in recorded(after) if path not in recorded(before)]:
        yield notice(paths)


def notice(paths: list[Path]) -> str:
    shown = some_of([format_path(path) for path in paths], _NAMED_FIELDS)
    return (
        f"{shown} stays in GCP as it was, since Config Connector leaves alone what this kind's "
        "spec omits. To clear it, set it to its empty or default value, or clear it in GCP. To "
        "accept that, list it in spec.configConnector.externallyManaged"
    )


def _has_stand_in(desired: Object, live: Object, path: Path) -> bool:
    """A reference or a secret that is now given in its other form has not been removed."""
    is_form = path[-1] in ("name", "namespace", "kind", "external", "value", "valueFrom")
    new, old = (value_at(obj, ("spec", *path[:-1])) for obj in (desired, live))
    return is_form and len(path) > 1 and bool(new.keys() - old.keys())
