"""What all passes share: the client, the cache, and the lists and watches that fill it."""

import asyncio
import contextlib
import logging
from collections import defaultdict
from collections.abc import Callable, Hashable
from contextvars import Context

from kcc_bridge.api.catalog import Catalog
from kcc_bridge.api.objects import (
    CONFIG_MAPS,
    CONTEXTS,
    CRDS,
    NAMESPACES,
    SECRETS,
    Key,
    Object,
    Resource,
    labels,
)
from kcc_bridge.cache import tags
from kcc_bridge.cache.store import Cache
from kcc_bridge.cache.subscriptions import Subscriptions
from kcc_bridge.cache.waking import Urgency, Waker, has_same_essence
from kcc_bridge.kube import Forbidden, KindNotServed, Kube, KubeError
from kcc_bridge.translate.placement import owner_key

log = logging.getLogger(__name__)

_PLAIN_WATCH_SECONDS = 60
_RETRY_SECONDS = 5
# A list of this yields a version to watch from, and no object.
_NO_NAMESPACE = "kcc-bridge-no-such-namespace"
NEVER_CACHED = frozenset({CONFIG_MAPS, CONTEXTS, CRDS, NAMESPACES, SECRETS})


def plain_objects(resource: Resource) -> Hashable:
    """The topic of passes that look at what is not cached: Secrets, and others' KCC objects."""
    return ("plain", resource)


class ClusterState:
    def __init__(self, kube: Kube, catalog: Catalog, wake: Callable[[Key, Urgency], None]) -> None:
        self.kube = kube
        self.catalog = catalog
        self.subscriptions = Subscriptions()
        self.waker = Waker(self.subscriptions, wake)
        self.cache = Cache(self._tags_of, self._changed)
        self.served: set[Resource] = set()
        """The kinds that are wanted, and that the cluster has."""
        self.locks: dict[str, asyncio.Event] = {}
        """Those that a pass holds, each with the event of its release."""
        self._active_kcc_kinds: set[Resource] = set()
        self._wake = wake
        self._listed: dict[Resource, str] = {}
        """The version of each kind's last list."""
        self._listing: defaultdict[Resource, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._plain_watches: dict[Resource, asyncio.Task[None]] = {}

    def is_followed(self, resource: Resource) -> bool:
        """Whether the informer watches this kind, or will as soon as the cluster has it."""
        return not tags.is_kcc(resource) or resource in self._active_kcc_kinds

    def is_cached(self, resource: Resource, obj: Object) -> bool:
        """Only what the informer watches may be cached, or it would go stale."""
        is_selected = not (label := self.selector(resource)) or label in labels(obj)
        return is_selected and self.is_followed(resource) and resource not in NEVER_CACHED

    def selector(self, resource: Resource) -> str:
        """The label that an object must have for the informer to see it."""
        info = self.catalog.kinds.get(resource.kind) if tags.is_kcc(resource) else None
        return info.our_objects if info else ""

    def follow(self, wanted: set[Resource], served: set[Resource]) -> None:
        """Take note of a change in what is watched."""
        self._active_kcc_kinds = set(filter(tags.is_kcc, wanted))
        gone, arrived = self.served - served, served - self.served
        self.served = served
        # What was read while there was no watch may have been deleted since.
        self._listed = {r: self._listed[r] for r in self._listed.keys() - gone - arrived}
        for resource in gone:
            self.cache.forget(resource)
        # Those that found their KCC kind missing need not sit out their back-off.
        for resource in filter(tags.is_kcc, arrived):
            for scope in self.catalog.scopes:
                for key in self.cache.keys(self.catalog.kinds[resource.kind].resource(scope)):
                    self._wake(key, Urgency.NEW)

    def unlisted(self) -> set[Resource]:
        return self.served - self._listed.keys()

    def needs_list(self, resource: Resource) -> bool:
        return resource not in self._listed and self.is_followed(resource)

    async def relist(self, resource: Resource, *, unless_listed: bool = False) -> str:
        """Returns the version to watch from."""
        async with self._listing[resource]:
            if unless_listed and resource in self._listed:
                return self._listed[resource]
            return await self._list(resource)

    async def ensure_listed(self, resource: Resource) -> None:
        """The informer's list may not have come yet, or may be forbidden."""
        if self.needs_list(resource):
            await self.relist(resource, unless_listed=True)

    async def resync(self) -> None:
        """Make up for events that a watch missed, such as a deletion during an outage."""
        for resource in filter(self.is_followed, {*self._listed, *self.cache.resources()}):
            try:
                await self._list(resource)
            except KindNotServed:
                self._listed.pop(resource, None)
                self.cache.retain(resource, set(), self.cache.clock)
            except KubeError as error:
                log.warning("cannot list %s: %s", resource.crd_name, error)
                if isinstance(error, Forbidden):
                    self._listed.pop(resource, None)
            for key in self.cache.keys(resource):
                for reader in {key, *self.subscriptions.readers([key])}:
                    self._wake(reader, Urgency.ROUTINE)

    def watch_plain_objects(self, resource: Resource) -> None:
        """Watch the metadata of what the informer does not see, for as long as anybody reads it."""
        if resource not in self._plain_watches:
            # In a context of its own, or it would log as the pass that happened to start it.
            watch = asyncio.create_task(self._watch_plain(resource), context=Context())
            self._plain_watches[resource] = watch

    async def stop_watching(self) -> None:
        for task in list(self._plain_watches.values()):
            task.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await task

    async def _list(self, resource: Resource) -> str:
        asked_at, listed = self.cache.clock, set()
        async for page in self.kube.pages(resource, label_selector=self.selector(resource)):
            for obj in page["items"]:
                listed.add(key := Key.of(resource, obj))
                self.cache.confirm(key, obj, asked_at)
        self.cache.retain(resource, listed, asked_at)
        self._listed[resource] = version = str(page["metadata"]["resourceVersion"])
        return version

    async def _watch_plain(self, resource: Resource) -> None:
        topic, since, label = plain_objects(resource), "", self.selector(resource)
        try:
            while self.subscriptions.readers([topic]):
                try:
                    if not since:
                        page = await anext(self.kube.pages(resource, _NO_NAMESPACE, page_size=1))
                        since = page["metadata"]["resourceVersion"]
                        # They looked before the watch began.
                        self.waker.wake_readers([topic])
                    async for event_type, obj in self.kube.watch(
                        resource,
                        since,
                        label_selector=label and f"!{label}",
                        seconds=_PLAIN_WATCH_SECONDS,
                        metadata_only=True,
                    ):
                        since = obj["metadata"]["resourceVersion"]
                        if event_type != "BOOKMARK":
                            self.waker.wake_readers([Key.of(resource, obj)])
                except KubeError as error:
                    log.debug("restarting the watch on plain %s: %s", resource.crd_name, error)
                    since = ""
                    await asyncio.sleep(_RETRY_SECONDS)
        finally:
            del self._plain_watches[resource]

    def _changed(self, key: Key, old: Object | None, new: Object | None, of: set[Hashable]) -> None:
        self.waker.changed(key, old, new, of)
        if new and not (old and has_same_essence(old, new)):
            self._wake_cycle_through(key)
        # Its owner may have gone while no controller ran, and only a pass would say so.
        if new and not old and tags.is_kcc(key.resource):
            owner = owner_key(self.catalog, new)
            if owner and not self.cache.has(owner):
                self._wake(owner, Urgency.ROUTINE)

    def _wake_cycle_through(self, key: Key) -> None:
        """Each in it hears only of its own dependencies, which keeps a long chain cheap."""
        waiting = self.cache.followers(key, tags.waiting_for)
        for other in waiting - {key} if key in waiting else ():
            self._wake(other, Urgency.CHANGED)

    def _tags_of(self, key: Key, obj: Object) -> list[Hashable]:
        try:
            return list(tags.tags_of(self.catalog, key, obj))
        except Exception:
            # One object that fits no schema of ours must not keep its whole kind from being listed.
            log.exception("%s: unexpected error", key)
            return []
