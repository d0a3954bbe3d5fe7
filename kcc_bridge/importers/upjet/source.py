"""provider-upjet-gcp's objects, from files or from a cluster. Nothing here writes."""

import contextlib
import re
from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from kcc_bridge.api import names
from kcc_bridge.api.errors import InputError
from kcc_bridge.api.names import Scope
from kcc_bridge.api.objects import Key, Object, Resource, annotations, labels, owners
from kcc_bridge.api.paths import dig
from kcc_bridge.importers.listing import list_permitted
from kcc_bridge.importers.upjet.facts import UpjetKind, load_kinds
from kcc_bridge.kube import Forbidden, KindNotServed, Kube

_GROUP = re.compile(r"(?:(\w+)\.)?gcp\.(m\.)?upbound\.io")

Address = tuple[Scope, str, str, str]
"""The scope, the service and kind, the namespace and the name."""


@dataclass(frozen=True, eq=False)
class Upjet:
    """One of its managed resources or configs."""

    obj: Object
    scope: Scope
    service: str

    @classmethod
    def of(cls, obj: Object) -> Self | None:
        match = _GROUP.fullmatch(obj["apiVersion"].partition("/")[0])
        return match and cls(obj, Scope.NAMESPACED if match[2] else Scope.CLUSTER, match[1] or "")

    @property
    def kind(self) -> str:
        return f"{self.service}/{self.obj['kind']}"

    @property
    def facts(self) -> UpjetKind:
        return load_kinds()[self.kind]

    @property
    def name(self) -> str:
        return str(self.obj["metadata"]["name"])

    @property
    def namespace(self) -> str:
        return self.obj["metadata"].get("namespace", "") if self.scope is Scope.NAMESPACED else ""

    @property
    def address(self) -> Address:
        return self.scope, self.kind, self.namespace, self.name

    @property
    def spec(self) -> Object:
        return self.obj.get("spec") or {}

    @property
    def external_name(self) -> str:
        """Crossplane defaults it to the resource's name, unless the provider is to choose."""
        given = annotations(self.obj).get(names.EXTERNAL_NAME, "")
        return given or (self.name if self.facts.external_name else "")

    @property
    def composite(self) -> Object | None:
        """The reference to it, as far as the object tells."""
        found = controller_of(self.obj)
        name = labels(self.obj).get("crossplane.io/composite")
        return found or ({"kind": "composite", "name": name} if name else None)


def controller_of(obj: Object) -> Object | None:
    return next((owner for owner in owners(obj) if dig(owner, "controller")), None)


async def read_cluster(kubeconfig: Path | None, errors: list[str]) -> list[Object]:
    """With the composites that own any. A kind that may not be listed adds to `errors`."""
    async with Kube.connect(kubeconfig) as kube:
        served = sorted(await kube.served())
        # Every version shows the same objects. The last has blocks as objects, and no fewer fields.
        newest = {(group, plural): version for group, version, plural in served}
        wanted = [
            Resource(group, version, plural, "")
            for (group, plural), version in newest.items()
            if _GROUP.fullmatch(group) and plural not in ("providerconfigusages", "storeconfigs")
        ]
        if not wanted:
            raise InputError("this cluster has none of provider-upjet-gcp's CRDs; check KUBECONFIG")
        objects = await list_permitted(kube, ((resource, "") for resource in wanted), errors)
        return objects + [obj async for obj in _composites(kube, served, objects)]


async def _composites(
    kube: Kube, served: Iterable[tuple[str, str, str]], objects: list[Object]
) -> AsyncIterator[Object]:
    keys = set()
    for obj in objects:
        if owner := controller_of(obj):
            namespace, stem = obj["metadata"].get("namespace", ""), owner["kind"].lower()[:-1]
            keys |= {
                Key(Resource(group, version, plural, "", bool(namespace)), namespace, owner["name"])
                for group, version, plural in served
                if f"{group}/{version}" == owner["apiVersion"] and plural.startswith(stem)
            }
    for key in keys:
        # Without it, the report only cannot name the Composition.
        with contextlib.suppress(Forbidden, KindNotServed):
            if found := await kube.get(key):
                yield found
