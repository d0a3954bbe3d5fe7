"""What all passes share: the client, the cache, and the lists and watches that fill it."""

import asyncio
import contextlib
import logging
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextvars import Context
from dataclasses import dataclass, field
from enum import IntEnum

from kcc_bridge.api import names
from kcc_bridge.api.catalog import Catalog
from kcc_bridge.api.objects import Key, Object, Resource, finalizers, holds, is_terminating, labels
from kcc_bridge.api.paths import dig
from kcc_bridge.cluster import tags
from kcc_bridge.cluster.cache import Cache
from kcc_bridge.cluster.subscriptions import Subscriptions
from kcc_bridge.kube import Forbidden, KindNotServed, Kube, KubeError

log = logging.getLogger(__name__)

GONE = ""
"""The version of an object that has left the cache."""
_PLAIN_WATCH_SECONDS = 60
_RETRY_SECONDS = 5
# A change that wakes more than this, as a config's does, makes a backlog of its own.
_CROWD = 100
# A list of this yields a version to watch from, and no object.
_NO_NAMESPACE = "kcc-bridge-no-such-namespace"
_WAKING_METADATA = (
    "uid",
    "generation",
    "annotations",
    "labels",
    "finalizers",
    "ownerReferences",
    "deletionTimestamp",
)


class Urgency(IntEnum):
    """What is under way is finished first, so that a backlog does not hold up a status."""

    CHANGED = 0
    NEW = 1
    ROUTINE = 2


@dataclass(slots=True)
class Write:
    """A request that is under way."""

    version: str | None = None
    """What it made, once that is known."""
    versions_seen: set[str] = field(default_factory=set)
    """Those that would have woken the writer meanwhile."""


def plain_objects(resource: Resource) -> Hashable:
    """The topic of passes that look at what is not cached: Secrets, and others' KCC objects."""
    return ("plain", resource)


class ClusterState:
    def __init__(self, kube: Kube, catalog: Catalog, wake: Callable[[Key, Urgency], None]) -> None:
        self.kube = kube
        self.catalog = catalog
        self.cache = Cache(self._tags_of, self._changed)
        self.subscriptions = Subscriptions()
        self.served: set[Resource] = set()
        """The kinds that are wanted, and that the cluster has."""
        self._active_kcc_kinds: set[Resource] = set()
        self._wake = wake
        self._writes: dict[tuple[Key, Key], Write] = {}
        self._listed: set[Resource] = set()
        self._listing: defaultdict[Resource, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._plain_watches: dict[Resource, asyncio.Task[None]] = {}

    def is_followed(self, resource: Resource) -> bool:
        """Whether the informer watches this kind, or will as soon as the cluster has it."""
        return not tags.is_kcc(resource) or resource in self._active_kcc_kinds

    def is_cached(self, resource: Resource, obj: Object) -> bool:
        """Only what the informer watches may be cached, or it would go stale."""
        is_selected = not tags.is_kcc(resource) or names.MANAGED_LABEL in labels(obj)
        return is_selected and self.is_followed(resource)

    def follow(self, wanted: set[Resource], served: set[Resource]) -> None:
        """Take note of a change in what is watched."""
        self._active_kcc_kinds = set(filter(tags.is_kcc, wanted))
        gone, arrived = self.served - served, served - self.served
        self.served = served
        # What was read while there was no watch may have been deleted since.
        self._listed -= gone | arrived
        for resource in gone:
            self.cache.forget(resource)
        # Those that found their KCC kind missing need not sit out their back-off.
        for resource in filter(tags.is_kcc, arrived):
            for scope in self.catalog.scopes:
                for key in self.cache.keys(self.catalog.kinds[resource.kind].resource(scope)):
                    self._wake(key, Urgency.NEW)

    def unlisted(self) -> set[Resource]:
        return self.served - self._listed

    @contextlib.contextmanager
    def writing(self, writer: Key, key: Key) -> Iterator[Write]:
        """Keeps a write from waking its writer, even where the watch is quicker than the answer."""
        write = self._writes[writer, key] = Write()
        try:
            yield write
        finally:
            del self._writes[writer, key]
            if write.versions_seen - {write.version}:
                self._wake(writer, Urgency.CHANGED)

    async def relist(self, resource: Resource) -> None:
        async with self._listing[resource]:
            await self._list(resource)

    async def ensure_listed(self, resource: Resource) -> None:
        """The informer's list may not have come yet, or may be forbidden."""
        if resource not in self._listed and self.is_followed(resource):
            async with self._listing[resource]:
                if resource not in self._listed:
                    await self._list(resource)

    async def resync(self) -> None:
        """Make up for events that a watch missed, such as a deletion during an outage."""
        for resource in filter(self.is_followed, {*self._listed, *self.cache.resources()}):
            try:
                await self._list(resource)
            except KindNotServed:
                self._listed.discard(resource)
                self.cache.retain(resource, set(), self.cache.clock)
            except KubeError as error:
                log.warning("cannot list %s: %s", resource.crd_name, error)
                if isinstance(error, Forbidden):
                    self._listed.discard(resource)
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

    async def _list(self, resource: Resource) -> None:
        selector = names.MANAGED_LABEL if tags.is_kcc(resource) else ""
        asked_at, listed = self.cache.clock, set()
        async for page in self.kube.pages(resource, label_selector=selector):
            for obj in page["items"]:
                listed.add(key := Key.of(resource, obj))
                self.cache.confirm(key, obj, asked_at)
        self.cache.retain(resource, listed, asked_at)
        self._listed.add(resource)

    async def _watch_plain(self, resource: Resource) -> None:
        topic, since = plain_objects(resource), ""
        try:
            while self.subscriptions.readers([topic]):
                try:
                    if not since:
                        page = await anext(self.kube.pages(resource, _NO_NAMESPACE, page_size=1))
                        since = page["metadata"]["resourceVersion"]
                        # They looked before the watch began.
                        self._wake_readers([topic])
                    async for event_type, obj in self.kube.watch(
                        resource,
                        since,
                        label_selector=f"!{names.MANAGED_LABEL}" if tags.is_kcc(resource) else "",
                        seconds=_PLAIN_WATCH_SECONDS,
                        metadata_only=True,
                    ):
                        since = obj["metadata"]["resourceVersion"]
                        if event_type != "BOOKMARK":
                            self._wake_readers([Key.of(resource, obj)])
                except KubeError as error:
                    log.debug("restarting the watch on plain %s: %s", resource.crd_name, error)
                    since = ""
                    await asyncio.sleep(_RETRY_SECONDS)
        finally:
            del self._plain_watches[resource]

    def _tags_of(self, key: Key, obj: Object) -> list[Hashable]:
        try:
            return list(tags.tags_of(self.catalog, key, obj))
        except Exception:
            # One object that fits no schema of ours must not keep its whole kind from being listed.
            log.exception("%s: unexpected error", key)
            return []

    def _changed(self, key: Key, old: Object | None, new: Object | None, of: set[Hashable]) -> None:
        for reader, urgency in self._woken_by(key, old, new, of):
            if write := self._writes.get((reader, key)):
                write.versions_seen.add(new["metadata"]["resourceVersion"] if new else GONE)
            else:
                self._wake(reader, urgency)

    def _woken_by(
        self, key: Key, old: Object | None, new: Object | None, of: set[Hashable]
    ) -> list[tuple[Key, Urgency]]:
        if tags.is_kcc(key.resource):
            return [] if old and new and _is_taken_up(old, new) else self._readers([key, *of])
        if old is None or new is None or _essence(old) != _essence(new):
            return [*self._readers([key, *of]), (key, Urgency.CHANGED if old else Urgency.NEW)]
        # A child may publish what its observed parent shows.
        is_news = dig(old, "status", "atProvider") != dig(new, "status", "atProvider")
        return self._readers([key]) if is_news else []

    def _readers(self, topics: Iterable[Hashable]) -> list[tuple[Key, Urgency]]:
        readers = self.subscriptions.readers(topics)
        urgency = Urgency.NEW if len(readers) > _CROWD else Urgency.CHANGED
        return [(reader, urgency) for reader in readers]

    def _wake_readers(self, topics: Iterable[Hashable]) -> None:
        for reader, urgency in self._readers(topics):
            self._wake(reader, urgency)


def _is_taken_up(old: Object, new: Object) -> bool:
    """Whether KCC has only put its finalizers on a new object, whose first status is to follow."""
    if "status" in old or "status" in new or is_terminating(new) or finalizers(old):
        return False
    others = (name for name in _WAKING_METADATA if name != "finalizers")
    return all(old["metadata"].get(name) == new["metadata"].get(name) for name in others)


def _essence(obj: Object) -> list[object]:
    """What a pass acts on. The rest of a status is our own writing, and wakes nobody."""
    return [holds(obj, "Ready"), *(obj["metadata"].get(name) for name in _WAKING_METADATA)]
