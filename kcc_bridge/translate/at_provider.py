"""`status.atProvider`: the configuration that KCC last applied, and its outputs."""

from dataclasses import dataclass
from typing import Any

from kcc_bridge.api.catalog import KindInfo, Shape
from kcc_bridge.api.objects import Object
from kcc_bridge.api.paths import VALUES, Path, merged
from kcc_bridge.translate.from_kcc import metadata_parameters

_TYPES: dict[str, type | tuple[type, ...]] = {
    "string": str,
    "boolean": bool,
    "integer": int,
    "number": (int, float),
    "object": dict,
    "any": object,
}
_MAX_INT64 = 2**63 - 1


@dataclass(frozen=True, slots=True)
class Observed:
    at_provider: Object
    dropped: list[Path]
    """Values that break KCC's own schema, and would block a status write."""


def observe(info: KindInfo, kcc_object: Object, is_current: bool, previous: Object) -> Observed:
    """Until KCC has applied a spec it is only a wish, so what was observed before stays."""
    dropped: list[Path] = []
    status = kcc_object.get("status") or {}
    flattened = status | state if isinstance(state := status.get("observedState"), dict) else status
    outputs = _prune(_with_id(flattened), info.outputs, (), dropped)
    if not is_current:
        return Observed(merged(previous, outputs), dropped)
    parameters = (kcc_object.get("spec") or {}) | metadata_parameters(info, kcc_object)
    shown = merged(_prune(parameters, info.configuration, (), dropped), outputs)
    if info.quirks.lacks_status_after_takeover and outputs.keys() <= {"externalRef", "id"}:
        # A new object for an existing resource gets no outputs until KCC has something to update.
        shown = merged(_prune(previous, info.outputs, (), []), shown)
    return Observed(shown, dropped)


def _with_id(outputs: Object) -> Object:
    candidates = (outputs.get(name) for name in ("externalRef", "selfLink", "name"))
    full_name = next((text for text in candidates if isinstance(text, str) and "/" in text), None)
    return outputs if "id" in outputs else outputs | {"id": full_name}


def _prune(value: Any, shape: Shape, path: Path, dropped: list[Path]) -> Any:
    """Keep only what the shape lists, which is how secrets stay out."""
    if value is None:
        return None
    if isinstance(shape, dict) and isinstance(value, dict):
        known = ((key, shape.get(key, shape.get(VALUES))) for key in value)
        fields = {k: _prune(value[k], s, (*path, k), dropped) for k, s in known if s is not None}
        return {key: kept for key, kept in fields.items() if kept is not None}
    if isinstance(shape, list) and isinstance(value, list):
        items = (_prune(item, shape[0], (*path, i), dropped) for i, item in enumerate(value))
        return [item for item in items if item is not None]
    if isinstance(shape, str) and _has_type(value, shape):
        return value
    # The ID is ours to offer, so one that does not fit KCC's own field of that name is no loss.
    if path != ("id",) or "/" not in str(value):
        dropped.append(path)
    return None


def _has_type(value: Any, json_type: str) -> bool:
    if isinstance(value, bool):
        return json_type in ("boolean", "any")
    if json_type == "integer" and isinstance(value, int):
        return abs(value) <= _MAX_INT64
    return isinstance(value, _TYPES[json_type])
