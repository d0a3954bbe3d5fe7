"""Reading what an import from a cluster needs. Nothing here writes."""

import contextlib
import itertools
from collections.abc import Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from kcc_bridge.api import names
from kcc_bridge.api.catalog import Catalog
from kcc_bridge.api.errors import InputError, did_you_mean
from kcc_bridge.api.names import KCC_DOMAIN, OPERATOR_GROUPS, Scope
from kcc_bridge.api.objects import NAMESPACES, Key, Object, Resource, annotations
from kcc_bridge.importers.kcc.naming import Address, targets
from kcc_bridge.importers.listing import list_permitted
from kcc_bridge.kube import Forbidden, Kube


@dataclass(frozen=True, slots=True)
class Filters:
    """An object must pass each filter that is given, by any one of its values."""

    namespaces: Sequence[str] = ()
    kinds: Sequence[str] = ()
    names: Sequence[str] = ()
    selector: str = ""


@dataclass(slots=True)
class Listing:
    objects: list[Object] = field(default_factory=list)
    """The KCC objects that pass the filters, by namespace, kind and name."""
    managed: dict[Key, Object] = field(default_factory=dict)
    """The managed resources that exist already, of their kinds and their targets'."""
    projects: dict[str, str] = field(default_factory=dict)
    """What each namespace is annotated with."""
    everywhere: list[Object] = field(default_factory=list)
    """For the cluster scope, where names must differ across namespaces: every KCC object."""
    errors: list[str] = field(default_factory=list)


async def read_cluster(kube: Kube, catalog: Catalog, scope: Scope, filters: Filters) -> Listing:
    return await _Reader(kube, catalog, scope).read(filters)


class _Reader:
    def __init__(self, kube: Kube, catalog: Catalog, scope: Scope) -> None:
        self._kube, self._catalog, self._scope = kube, catalog, scope
        self._errors: list[str] = []

    async def read(self, filters: Filters) -> Listing:
        served = await self._kcc_resources()
        namespaces = sorted(set(filters.namespaces)) or [""]
        places = itertools.product(_of_kinds(served, filters.kinds), namespaces)
        found = await list_permitted(self._kube, places, self._errors, filters.selector)
        objects = [obj for obj in found if _matches(obj["metadata"]["name"], filters.names)]
        listing = Listing(sorted(objects, key=_order))
        if self._scope is Scope.CLUSTER and objects:
            known = [(resource, "") for resource in served if resource.kind]
            listing.everywhere = await list_permitted(self._kube, known, self._errors)
        listing.managed = await self._managed(objects, is_confined=bool(filters.namespaces))
        for namespace in sorted({obj["metadata"]["namespace"] for obj in objects}):
            listing.projects[namespace] = await self._project_of(namespace)
        listing.errors = sorted(set(self._errors))
        return listing

    async def _managed(self, objects: list[Object], is_confined: bool) -> dict[Key, Object]:
        """Those that could have the name of an object, or of what it refers to."""
        kinds, addresses = self._catalog.kinds, set(map(Address.of, objects))
        for obj in objects:
            if info := kinds.get(obj["kind"]):
                addresses |= {a for *_, a in targets(info, obj.get("spec") or {}, Address.of(obj))}
        is_confined &= self._scope is Scope.NAMESPACED
        places = {
            (kinds[kind].resource(self._scope), location.namespace if is_confined else "")
            for kind, location in addresses
            if kind in kinds
        }
        found = await list_permitted(self._kube, places, self._errors)
        return {Key.of(kinds[obj["kind"]].resource(self._scope), obj): obj for obj in found}

    async def _kcc_resources(self) -> list[Resource]:
        """One version of each kind. Only those that the provider has say their `kind`."""
        known = {info.kcc_resource.crd_name: info for info in self._catalog.kinds.values()}
        found: dict[str, Resource] = {}
        for group, version, plural in sorted(await self._kube.served()):
            if group.endswith(f".{KCC_DOMAIN}") and group not in OPERATOR_GROUPS:
                name, info = f"{plural}.{group}", known.get(f"{plural}.{group}")
                if info and version == info.kcc_resource.version:
                    found[name] = info.kcc_resource
                found.setdefault(name, Resource(group, version, plural, ""))
        if not found:
            raise InputError("this cluster has none of Config Connector's CRDs; check KUBECONFIG")
        return list(found.values())

    async def _project_of(self, namespace: str) -> str:
        # A tenant may be unable to read its own Namespace, and most objects name their project.
        with contextlib.suppress(Forbidden):
            if obj := await self._kube.get(Key(NAMESPACES, "", namespace)):
                return annotations(obj).get(names.PARENT_ANNOTATIONS["project"], "")
        return ""


def _of_kinds(served: list[Resource], patterns: Sequence[str]) -> list[Resource]:
    chosen = dict.fromkeys(() if patterns else served)
    for pattern in patterns:
        matching = [
            resource
            for resource in served
            for name in (resource.kind, resource.plural, resource.group.partition(".")[0])
            if fnmatchcase(name.lower(), pattern.lower())
        ]
        if not matching:
            hint = did_you_mean(pattern, (resource.kind for resource in served))
            raise InputError(f"--kind {pattern} matches no kind of this provider and cluster{hint}")
        chosen |= dict.fromkeys(matching)
    return list(chosen)


def _matches(name: str, patterns: Sequence[str]) -> bool:
    return not patterns or any(fnmatchcase(name, pattern) for pattern in patterns)


def _order(obj: Object) -> tuple[str, str, str]:
    return obj["metadata"]["namespace"], obj["kind"], obj["metadata"]["name"]
