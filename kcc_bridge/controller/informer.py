"""Keeps the cache current: a list and then a watch, for each kind that is followed.

kopf watches the provider's own few kinds. The others have many objects and come and go, so they are
streamed with the Kubernetes client, at a small share of kopf's cost for each event.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from http import HTTPStatus

from kcc_bridge.api.backoff import backoff
from kcc_bridge.api.objects import Key, Object, Resource
from kcc_bridge.cache.state import ClusterState
from kcc_bridge.controller.own_kinds import OWN_KINDS, OwnKinds
from kcc_bridge.kube import ApiError, KubeError, allow_watches

log = logging.getLogger(__name__)

_FIRST_RETRY_SECONDS = 0.5
_LONGEST_RETRY_SECONDS = 15
# Each costs a millisecond, so with many kinds the watches last longer.
_RENEWALS_A_SECOND = 5
LISTS_AT_ONCE = 8


class Informer:
    def __init__(self, state: ClusterState, watch_seconds: int) -> None:
        self._state, self._shortest_watch = state, watch_seconds
        self._watched: set[Resource] = set()
        self._streams: dict[Resource, asyncio.Task[None]] = {}
        self._own_kinds = OwnKinds(state.kube.connection, self, watch_seconds)
        self._revised = asyncio.Event()
        self._listers = asyncio.Semaphore(LISTS_AT_ONCE)
        self._untried: set[Resource] | None = None

    @property
    def has_started(self) -> bool:
        """Whether each kind that was there at first has been listed, or has refused."""
        return self._untried is not None and not self._untried

    def watch(self, resources: set[Resource]) -> None:
        """From now on, these and no others."""
        allow_watches(len(resources))
        self._watched = resources
        self._untried = resources & (resources if self._untried is None else self._untried)
        self._own_kinds.watch(resources & OWN_KINDS)
        self._revised.set()

    def dead_watches(self) -> list[str]:
        """Those that have stopped even trying. One that is refused or cut off goes on asking."""
        return sorted(resource.crd_name for resource, task in self._streams.items() if task.done())

    async def run(self, on_kopf_start: Callable[[], None]) -> None:
        """Until cancelled. Each start of kopf replaces the process's signal handlers."""
        async with asyncio.TaskGroup() as group:
            group.create_task(self._own_kinds.run(on_kopf_start))
            while True:
                self._revised.clear()
                wanted = self._watched - OWN_KINDS
                for resource in self._streams.keys() - wanted:
                    self._streams.pop(resource).cancel()
                for resource in wanted - self._streams.keys():
                    stream = group.create_task(self._stream(resource), name=resource.crd_name)
                    self._streams[resource] = stream
                await self._revised.wait()

    async def relist(self, resource: Resource, *, unless_listed: bool = False) -> str:
        """Returns the version to watch from."""
        try:
            async with self._listers:
                return await self._state.relist(resource, unless_listed=unless_listed)
        finally:
            self.note_tried(resource)

    def note_tried(self, resource: Resource) -> None:
        if self._untried:
            self._untried.discard(resource)

    def on_event(self, resource: Resource, event_type: str, obj: Object) -> None:
        if resource not in self._watched:
            return
        key, cache = Key.of(resource, obj), self._state.cache
        try:
            (cache.remove if event_type == "DELETED" else cache.put)(key, obj)
        except Exception:
            # One odd object must not cost its whole kind the watch.
            log.exception("%s: unexpected error", key)

    async def _stream(self, resource: Resource) -> None:
        kube, label = self._state.kube, self._state.selector(resource)
        since, failures, is_first = "", 0, True
        while True:
            began = time.monotonic()
            try:
                # A pass may have been quicker to list it.
                since = since or await self.relist(resource, unless_listed=is_first)
                seconds = max(self._shortest_watch, len(self._watched) // _RENEWALS_A_SECOND)
                events = kube.watch(resource, since, label_selector=label, seconds=seconds)
                async for event_type, obj in events:
                    since, failures = obj["metadata"]["resourceVersion"], 0
                    if event_type != "BOOKMARK":
                        self.on_event(resource, event_type, obj)
                failures = 0
            except Exception as error:
                since, failures = since if _may_resume(error) else "", failures + 1
                _log_failure(resource, error)
            is_first = False
            # Counted from the start, so that the renewal of a sound watch holds up no event.
            pause = backoff(failures, _FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS)
            await asyncio.sleep(began + pause - time.monotonic())


def _may_resume(error: Exception) -> bool:
    """A server that is too busy for a watch is not helped by a list."""
    return isinstance(error, ApiError) and error.status == HTTPStatus.TOO_MANY_REQUESTS


def _log_failure(resource: Resource, error: Exception) -> None:
    is_expired = isinstance(error, ApiError) and error.status == HTTPStatus.GONE
    level = logging.DEBUG if is_expired else logging.WARNING
    is_bug = not isinstance(error, KubeError)
    log.log(level, "restarting the watch on %s: %s", resource.crd_name, error, exc_info=is_bug)
