"""A client whose writes only it can see."""

import contextlib
import itertools
import uuid
from collections import defaultdict
from collections.abc import AsyncIterator, Mapping
from http import HTTPStatus
from typing import Any

from kcc_bridge.api.names import Scope
from kcc_bridge.api.objects import NAMESPACES, Key, Object, Resource, labels
from kcc_bridge.api.paths import merged
from kcc_bridge.cache.tags import is_kcc
from kcc_bridge.cache.view import as_seen
from kcc_bridge.kube import Conflict, KindNotServed, Kube, NotFound
from kcc_bridge.managed.reporting import now
from kcc_bridge.translate import claims

# Above any real version, so that the cache takes a pretended object for the newest.
_FIRST_VERSION = 2**63
_RETRIES = 8
_STAMPS = ("uid", "resourceVersion")


class DryRunKube(Kube):
    """A KCC object goes through the server's admission and field management, as a dry run.

    No other write leaves this process, so neither does a Secret or a generated password.
    """

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.originals: dict[Key, Object | None] = {}
        """Each KCC object that was written to, as the cluster has it."""
        self._pretended: defaultdict[Resource, dict[Key, Object | None]] = defaultdict(dict)
        self._versions = itertools.count(_FIRST_VERSION)

    def pretend(self, key: Key, obj: Object) -> Object:
        filled = {"uid": str(uuid.uuid4()), "generation": 1, "creationTimestamp": now()}
        version = {"resourceVersion": str(next(self._versions))}
        obj = obj | {"metadata": filled | obj["metadata"] | version}
        self._pretended[key.resource][key] = obj
        return obj

    async def try_out(self, key: Key, obj: Object, live: Object | None) -> Object:
        """What the server would store, in place of `live`."""
        if live is None:
            is_unjudged = self._is_in_new_namespace(key)
            return obj if is_unjudged else await super().create(key.resource, obj)
        # An update must name the current version, and controllers go on writing the status.
        for _ in range(_RETRIES):
            with contextlib.suppress(Conflict):
                return await super().replace(key.resource, merged(obj, as_seen(live)))
            live = await super().get(key) or live
        return await super().replace(key.resource, merged(obj, as_seen(live)))

    async def request(
        self,
        method: str,
        path: str,
        query: Mapping[str, str] | None = None,
        *rest: Any,
        **more: Any,
    ) -> Object:
        """Every write passes through here, so even one that is not overridden below is harmless."""
        dry_run = {} if method == "GET" else {"dryRun": "All"}
        return await super().request(method, path, {**(query or {}), **dry_run}, *rest, **more)

    async def get(self, key: Key) -> Object | None:
        if key in self._pretended[key.resource]:
            return self._pretended[key.resource][key]
        with _unless_provider_is_absent(key.resource):
            return await super().get(key)
        return None

    async def pages(
        self, resource: Resource, namespace: str = "", *, label_selector: str = "", **options: Any
    ) -> AsyncIterator[Object]:
        """Pretended objects are matched against `key` or `key=value`, which is all a pass asks."""
        pretended = self._pretended[resource]
        with _unless_provider_is_absent(resource):
            real = super().pages(resource, namespace, label_selector=label_selector, **options)
            async for page in real:
                items = [obj for obj in page["items"] if Key.of(resource, obj) not in pretended]
                yield page | {"items": items}
        yield {
            "metadata": {"resourceVersion": ""},
            "items": [
                obj
                for key, obj in pretended.items()
                if obj and namespace in ("", key.namespace) and _has_label(obj, label_selector)
            ],
        }

    async def create(self, resource: Resource, obj: Object, **_: Any) -> Object:
        metadata = obj["metadata"]
        return self.pretend(Key.of(resource, obj), obj) if "name" in metadata else obj

    async def apply(self, resource: Resource, obj: Object, **_: Any) -> Object:
        key = Key.of(resource, obj)
        obj = claims.without(obj, {("metadata", name) for name in _STAMPS})
        if not is_kcc(resource):
            return self.pretend(key, obj)
        if (changed := self._pretended[resource].get(key)) and (live := await super().get(key)):
            # The server has not seen the earlier writes, so it gets their outcome to judge.
            outcome = merged(claims.let_go(changed, claims.is_bridges_apply), obj)
            return self.pretend(key, await self.try_out(key, outcome, live))
        original = await super().get(key)
        if not self._is_in_new_namespace(key):
            obj = await super().apply(resource, obj, dry_run=True)
        self.originals.setdefault(key, original)
        return self.pretend(key, obj)

    async def patch(self, key: Key, patch: Object, *_: Any, **__: Any) -> Object:
        return self.pretend(key, _merge_patched(await self._before_write(key), patch))

    async def delete(self, key: Key, options: Object | None = None) -> Object:
        await self._before_write(key)
        self._pretended[key.resource][key] = None
        return {"kind": "Status"}

    async def _before_write(self, key: Key) -> Object:
        if (obj := await self.get(key)) is None:
            raise NotFound(HTTPStatus.NOT_FOUND, f"{key} is gone")
        if is_kcc(key.resource):
            self.originals.setdefault(key, obj)
        return obj

    def _is_in_new_namespace(self, key: Key) -> bool:
        """There the server would refuse anything, so it is not asked."""
        return Key(NAMESPACES, "", key.namespace) in self._pretended[NAMESPACES]


def _unless_provider_is_absent(resource: Resource) -> contextlib.AbstractContextManager[None]:
    """People look at a diff before they install anything."""
    is_ours = resource.group.endswith(tuple(scope.domain for scope in Scope))
    return contextlib.suppress(*([KindNotServed] if is_ours else []))


def _has_label(obj: Object, selector: str) -> bool:
    key, has_value, value = selector.partition("=")
    return not key or (labels(obj).get(key) == value if has_value else key in labels(obj))


def _merge_patched(value: Any, patch: Any) -> Any:
    if not isinstance(patch, dict):
        return patch
    base = value if isinstance(value, dict) else {}
    changed = {key: _merge_patched(base.get(key), child) for key, child in patch.items()}
    return {k: v for k, v in (base | changed).items() if k not in patch or v is not None}
