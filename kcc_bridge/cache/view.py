"""The cluster as one pass sees it. Whatever the pass reads will wake it when it changes."""

import contextlib
from collections.abc import Awaitable, Hashable, Mapping

from kcc_bridge.api.objects import (
    SECRETS,
    Key,
    Object,
    Resource,
    finalizers,
    is_finalized,
    preconditions,
)
from kcc_bridge.api.paths import merged
from kcc_bridge.cache import tags
from kcc_bridge.cache.state import NEVER_CACHED, ClusterState, plain_objects
from kcc_bridge.cache.waking import GONE
from kcc_bridge.kube import Forbidden, KindNotServed, NotFound

# No object has this version, so an apply that carries it can create one but never change one.
_ONLY_IF_ABSENT = {"metadata": {"resourceVersion": "1"}}


class View:
    """A write is conditional on the version that the pass saw, and raises `Conflict`."""

    def __init__(self, state: ClusterState, reader: Key) -> None:
        self.kube = state.kube
        self.catalog = state.catalog
        self.locks = state.locks
        self._state = state
        self._reader = reader
        self._topics: set[Hashable] = set()

    def close(self) -> None:
        self._state.subscriptions.keep_only(self._reader, self._topics)

    def cached(self, key: Key) -> Object | None:
        return self._state.cache.get(key)

    def count(self, tag: Hashable) -> int:
        return len(self._state.cache.tagged_keys(tag))

    def tagged_keys(self, tag: Hashable) -> list[Key]:
        return list(self._state.cache.tagged_keys(tag))

    def waiting_for(self, key: Key) -> set[Key]:
        return self._state.cache.followers(key, tags.waiting_for)

    def read_cached(self, key: Key) -> Object | None:
        self._subscribe(key)
        return self.cached(key)

    def read_tagged(self, tag: Hashable) -> Mapping[Key, Object]:
        self._subscribe(tag)
        return self._state.cache.tagged(tag)

    def is_listed(self, resource: Resource | None) -> bool:
        """`None` stands for every kind that is watched."""
        return not (self._state.needs_list(resource) if resource else self._state.unlisted())

    async def ensure_listed(self, resource: Resource | None) -> None:
        if resource:
            await self._state.ensure_listed(resource)
        for unlisted in () if resource else self._state.unlisted():
            # One kind that is out of reach must not stop the deletions of all others.
            with contextlib.suppress(KindNotServed, Forbidden):
                await self._state.ensure_listed(unlisted)

    async def read_live(self, key: Key) -> Object | None:
        if key.resource in NEVER_CACHED:
            return await self.kube.get(key)
        self._subscribe(key)
        cache, asked_at = self._state.cache, self._state.cache.clock
        obj = await self.kube.get(key)
        is_cached = obj is not None and self._state.is_cached(key.resource, obj)
        cache.confirm(key, obj if is_cached else None, asked_at)
        return obj

    async def refresh(self) -> None:
        """Read live every object that this pass has read, after a write showed one to be stale."""
        for topic in {self._reader, *self._topics}:
            if isinstance(topic, Key) and topic.resource != SECRETS:
                await self.read_live(topic)

    async def find(self, resource: Resource, tag: Hashable) -> Mapping[Key, Object]:
        with contextlib.suppress(KindNotServed):
            await self.ensure_listed(resource)
        return self.read_tagged(tag)

    async def find_keys(self, tag: Hashable) -> list[Key]:
        """Among objects of every kind, none of which may be missing from the cache."""
        self._subscribe(tag)
        await self.ensure_listed(None)
        return self.tagged_keys(tag)

    def follow_plain_objects(self, resource: Resource) -> None:
        self._subscribe(plain_objects(resource))
        self._state.watch_plain_objects(resource)

    def follow(self, key: Key) -> None:
        """Be woken by an object that is not cached."""
        self._subscribe(key)
        self.follow_plain_objects(key.resource)

    async def create(self, resource: Resource, obj: Object) -> Object:
        """By server-side apply, so that later applies own what this one sent."""
        if resource in NEVER_CACHED:
            return await self.kube.create(resource, obj)
        request = self.kube.apply(resource, merged(obj, _ONLY_IF_ABSENT))
        return await self._write(Key.of(resource, obj), request)

    async def apply(self, resource: Resource, obj: Object, seen: Object) -> Object:
        request = self.kube.apply(resource, merged(obj, as_seen(seen)))
        return await self._write(Key.of(resource, obj), request)

    async def patch(
        self,
        resource: Resource,
        seen: Object,
        patch: Object,
        field_manager: str = "",
        subresource: str = "",
    ) -> Object:
        key, patch = Key.of(resource, seen), merged(patch, as_seen(seen))
        return await self._write(
            key, self.kube.patch(key, patch, subresource, field_manager=field_manager)
        )

    async def patch_regardless(self, resource: Resource, seen: Object, patch: Object) -> Object:
        """For what must not be lost to a conflict. It still has to be the same object."""
        patch = merged(patch, {"metadata": {"uid": seen["metadata"]["uid"]}})
        key = Key.of(resource, seen)
        return await self._write(key, self.kube.patch(key, patch))

    async def replace_status(self, resource: Resource, seen: Object, status: Object) -> Object:
        key = Key.of(resource, seen)
        return await self._write(key, self.kube.replace_status(key, status, preconditions(seen)))

    async def delete(
        self, resource: Resource, seen: Object, dry_run: bool = False
    ) -> Object | None:
        """Returns the object while finalizers hold it."""
        key = Key.of(resource, seen)
        options = {"preconditions": preconditions(seen), "dryRun": ["All"] if dry_run else []}
        with contextlib.suppress(NotFound):
            answer = await self.kube.delete(key, options)
            if dry_run:
                return seen
            if answer["kind"] != "Status" and finalizers(answer):
                if resource not in NEVER_CACHED:
                    self._state.cache.put(key, answer)
                return answer
        if resource not in NEVER_CACHED:
            self._state.cache.remove(key, seen)
        return None

    def _subscribe(self, topic: Hashable) -> None:
        self._topics.add(topic)
        self._state.subscriptions.add(self._reader, topic)

    async def _write(self, key: Key, request: Awaitable[Object]) -> Object:
        if key.resource in NEVER_CACHED:
            return await request
        with self._state.waker.writing(self._reader, key) as write:
            obj = await request
            if is_finalized(obj) or not self._state.is_cached(key.resource, obj):
                write.version = GONE
                self._state.cache.remove(key, obj)
            else:
                write.version = obj["metadata"]["resourceVersion"]
                self._state.cache.put(key, obj)
        return obj


def as_seen(obj: Object) -> Object:
    return {"metadata": preconditions(obj)}
