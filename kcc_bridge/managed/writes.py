"""The writes that a plan can have. A back end adds its own.

A write to an object holds only for the version that the plan has `seen`, or for what an earlier
write of the same plan made of it.
"""

import base64
from collections.abc import Mapping
from dataclasses import dataclass, field

from kcc_bridge.api import reasons
from kcc_bridge.api.objects import Key, Object
from kcc_bridge.api.paths import merged


@dataclass(frozen=True)
class Write:
    @property
    def subject(self) -> object:
        """Once a write has failed, the pass tries no other with the same subject."""
        return type(self)


@dataclass(frozen=True)
class ObjectWrite(Write):
    key: Key

    @property
    def subject(self) -> object:
        return type(self), self.key


@dataclass(frozen=True)
class Create(ObjectWrite):
    obj: Object = field(repr=False)


@dataclass(frozen=True)
class Apply(ObjectWrite):
    seen: Object = field(repr=False, compare=False)
    obj: Object = field(repr=False)

    @property
    def subject(self) -> object:
        return Apply, self.key, self.obj


@dataclass(frozen=True)
class Patch(ObjectWrite):
    seen: Object = field(repr=False)
    patch: Object = field(repr=False)
    field_manager: str = ""
    subresource: str = field(default="", kw_only=True)
    is_critical: bool = False
    """It has what cannot be had again, so it is made on any version, and through a short outage."""


@dataclass(frozen=True)
class Delete(ObjectWrite):
    seen: Object = field(repr=False)
    is_dry_run: bool = False


@dataclass(frozen=True)
class Event(Write):
    reason: str
    message: str
    is_warning: bool = False
    fallback: Object | None = field(default=None, repr=False)
    """What it is about instead, if the resource's namespace takes no more Events."""


CREATED = Event(reasons.CREATED, "Requested creation of the resource")
UPDATED = Event(reasons.UPDATED, "Requested an update of the resource")
DELETED = Event(reasons.DELETED, "Requested deletion of the resource")


def left_behind(message: str, fallback: Object | None = None) -> Event:
    return Event(reasons.LEFT_BEHIND, message, is_warning=True, fallback=fallback)


def patch(key: Key, seen: Object, changes: Object, field_manager: str = "") -> list[Write]:
    return [Patch(key, seen, changes, field_manager)] if changes else []


def write_secret(
    key: Key,
    seen: Object | None,
    data: Mapping[str, bytes | None],
    metadata: Object,
    secret_type: str = "Opaque",
) -> list[Write]:
    """Merge into the Secret as it was seen, unless nothing differs. `None` removes a key."""
    encoded = {k: None if v is None else base64.b64encode(v).decode() for k, v in data.items()}
    changes = _differences(seen or {}, {"metadata": metadata, "data": encoded})
    if seen is None:
        return [Create(key, merged(outline(key, {}) | {"type": secret_type}, changes))]
    return patch(key, seen, changes)


def _differences(seen: Object, merge_patch: Object) -> Object:
    found: Object = {}
    for name, value in merge_patch.items():
        if not isinstance(value, dict):
            found |= {name: value} if value != seen.get(name) else {}
        elif inner := _differences(seen.get(name) or {}, value):
            found[name] = inner
    return found


def outline(key: Key, metadata: Object) -> Object:
    resource = key.resource
    where = {"name": key.name} | ({"namespace": key.namespace} if key.namespace else {})
    return {"apiVersion": resource.api_version, "kind": resource.kind, "metadata": metadata | where}
