"""The managed resources' names, and references by name that must go on meaning the same object.

In a KCC object a name means a KCC object. In a managed resource it means a managed resource first.
"""

from collections import Counter
from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

from kcc_bridge.api.catalog import Catalog, KindInfo
from kcc_bridge.api.managed import Managed
from kcc_bridge.api.names import Scope
from kcc_bridge.api.objects import Key, Object
from kcc_bridge.api.paths import Path, format_path
from kcc_bridge.importers.names import unique_names
from kcc_bridge.importers.replacing import other_identity
from kcc_bridge.translate import placement, references
from kcc_bridge.translate.placement import Location


class Address(NamedTuple):
    """Of a KCC object."""

    kind: str
    location: Location

    @classmethod
    def of(cls, obj: Object) -> "Address":
        return cls(obj["kind"], Location(obj["metadata"]["namespace"], obj["metadata"]["name"]))

    def __str__(self) -> str:
        return f"{self.kind} {self.location}"


def targets(info: KindInfo, spec: Object, user: Address) -> Iterator[tuple[Path, Object, Address]]:
    """Each reference by name in a KCC object's spec, with its path and what it means."""
    for reference, path, value in references.occurrences(info, spec):
        if name := value.get("name"):
            location = Location(value.get("namespace") or user.location.namespace, name)
            yield path, value, Address(reference.target or value.get("kind", ""), location)


class Names:
    def __init__(
        self, catalog: Catalog, scope: Scope, existing: Mapping[Key, Object], rivals: list[Object]
    ) -> None:
        """`rivals` are the KCC objects whose managed resources would share one space of names."""
        self._catalog, self._scope = catalog, scope
        self._renamed = _rename_namesakes(rivals)
        self._existing = {key: Managed.at(key, obj, catalog) for key, obj in existing.items()}
        self._bound = {
            Address(mr.info.kind, binding): mr.name
            for mr in self._existing.values()
            if (binding := placement.recorded_binding(mr)) and mr.namespace in ("", binding[0])
        }

    def for_new(self, address: Address) -> str:
        return self._renamed.get(address, address.location.name)

    def clash(self, address: Address, mr: Managed) -> str:
        """Why `mr` must not be applied over the managed resource that has its name."""
        if (other := self._existing.get(mr.key)) is None:
            return ""
        binding, location = placement.recorded_binding(other), address.location
        if placement.plain_name(other) != location.name or binding not in (None, location):
            return f"the managed resource {other.key} exists, and is for another KCC object"
        field = "" if binding else other_identity(other.obj, mr.obj)
        return field and f"the managed resource {other.key} exists, and has another {field}"

    def misdirected(self, imported: Mapping[Address, Managed]) -> dict[Address, str]:
        """Those with a reference that cannot keep its target, and why."""
        taken, reasons = {*self._existing, *(mr.key for mr in imported.values())}, {}
        for address, mr in imported.items():
            for path, _, target in targets(mr.info, mr.spec["forProvider"], address):
                key = self._key(target, target.location.name)
                if key in taken and not self._stand_in(target, imported):
                    reasons[address] = (
                        f"its {format_path(('spec', *path))} would come to mean {key}, which is "
                        f"not the managed resource of the KCC object {target.location}"
                    )
        return reasons

    def redirect(self, address: Address, mr: Managed, imported: Container[Address]) -> None:
        """In place. The controller turns each back into the name of the KCC object."""
        for _, value, target in targets(mr.info, mr.spec["forProvider"], address):
            value["name"] = self._stand_in(target, imported) or value["name"]

    def _stand_in(self, target: Address, imported: Container[Address]) -> str:
        """The name of its managed resource, if it has one or gets one."""
        name = self.for_new(target)
        if target in imported:
            return name
        if target in self._bound:
            return self._bound[target]
        # One from an earlier import, which the controller has yet to see.
        key = self._key(target, name)
        earlier = self._existing.get(key) if key else None
        if earlier is None or placement.recorded_binding(earlier) or not earlier.knobs.get("adopt"):
            return ""
        return name if placement.plain_name(earlier) == target.location.name else ""

    def _key(self, target: Address, name: str) -> Key | None:
        return self._catalog.managed_key(self._scope, target.kind, target.location.namespace, name)


def _rename_namesakes(objects: list[Object]) -> dict[Address, str]:
    """All of them get their namespace in front, so that no reference can mean the wrong one."""
    places = [Address.of(obj) for obj in objects]
    uses = Counter((kind, location.name) for kind, location in places)
    renamed: dict[Address, str] = {}
    for kind in {kind for (kind, _), number in uses.items() if number > 1}:
        own = [location for other, location in places if other == kind]
        clashing = {location for location in own if uses[kind, location.name] > 1}
        names = unique_names({str(p): str(p) if p in clashing else p.name for p in own})
        renamed |= {Address(kind, location): names[str(location)] for location in clashing}
    return renamed
