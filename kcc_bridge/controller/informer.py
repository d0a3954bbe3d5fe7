"""Keeps the cache current: a list and then a watch, for each kind that is followed.

kopf watches the provider's own few kinds. The others have many objects and come and go, so they are
streamed with the Kubernetes client, at a small share of kopf's cost for each event.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from http import HTTPStatus

from kcc_bridge.api.backoff import backoff
from kcc_bridge.api.objects import Key, Object, Resource
from kcc_bridge.cache.state import ClusterState
from kcc_bridge.controller.own_kinds import OWN_KINDS, Operator
from kcc_bridge.kube import ApiError, KubeError, allow_watches

log = logging.getLogger(__name__)

LISTS_AT_ONCE = 8
_FIRST_RETRY_SECONDS = 0.5
_LONGEST_RETRY_SECONDS = 15
# Each costs a millisecond, so with many kinds the watches last longer.
_RENEWALS_A_SECOND = 5


class Informer:
    def __init__(self, state: ClusterState, watch_seconds: int) -> None:
        self._state, self._shortest_watch = state, watch_seconds
        self._watched: set[Resource] = set()
        self._tasks: dict[Resource, asyncio.Task[None]] = {}
        self._revised = asyncio.Event()
        self._listers = asyncio.Semaphore(LISTS_AT_ONCE)
        self._listed_by_kopf = {resource: asyncio.Event() for resource in OWN_KINDS}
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
        self._revised.set()

    def dead_watches(self) -> list[str]:
        """Those that have stopped even trying. One that is refused or cut off goes on asking."""
        return sorted(resource.crd_name for resource, task in self._tasks.items() if task.done())

    async def run(self) -> None:
        """Until cancelled."""
        own: set[Resource] = set()
        operator: asyncio.Task[None] | None = None
        async with asyncio.TaskGroup() as group:
            while True:
                self._revised.clear()
                # kopf cannot be given other kinds while it runs.
                if own != (own := self._watched & OWN_KINDS):
                    if operator:
                        operator.cancel()
                    operator = group.create_task(self._run_kopf(own)) if own else None
                for resource in self._tasks.keys() - self._watched:
                    self._tasks.pop(resource).cancel()
                for resource in self._watched - self._tasks.keys():
                    follow = self._list_after_kopf if resource in own else self._stream
                    name = resource.crd_name
                    self._tasks[resource] = group.create_task(follow(resource), name=name)
                await self._revised.wait()

    async def _run_kopf(self, resources: set[Resource]) -> None:
        def on_list(resource: Resource) -> None:
            self._listed_by_kopf[resource].set()

        async def run_once() -> None:
            connection, seconds = self._state.kube.connection, self._shortest_watch
            await Operator(connection, resources, seconds, on_list, self._on_event).run()
            raise KubeError("kopf has stopped")

        await _keep_up("the provider's own kinds", run_once)

    async def _list_after_kopf(self, resource: Resource) -> None:
        async def list_once() -> None:
            self._listed_by_kopf[resource].clear()
            await self._list(resource)
            await self._listed_by_kopf[resource].wait()

        await _keep_up(resource.crd_name, list_once)

    async def _stream(self, resource: Resource) -> None:
        kube, label = self._state.kube, self._state.selector(resource)
        since, is_first = "", True

        async def watch_once() -> None:
            nonlocal since, is_first
            if not since:
                async with self._listers:
                    # A pass may have been quicker to list it.
                    since, is_first = await self._list(resource, unless_listed=is_first), False
            seconds = max(self._shortest_watch, len(self._watched) // _RENEWALS_A_SECOND)
            try:
                events = kube.watch(resource, since, label_selector=label, seconds=seconds)
                async for event_type, obj in events:
                    since = obj["metadata"]["resourceVersion"]
                    if event_type != "BOOKMARK":
                        self._on_event(resource, event_type, obj)
            except Exception as error:
                # A server that is too busy for a watch is not helped by a list.
                since = since if _has_status(error, HTTPStatus.TOO_MANY_REQUESTS) else ""
                raise

        await _keep_up(resource.crd_name, watch_once)

    async def _list(self, resource: Resource, *, unless_listed: bool = False) -> str:
        try:
            return await self._state.relist(resource, unless_listed=unless_listed)
        finally:
            if self._untried:
                self._untried.discard(resource)

    def _on_event(self, resource: Resource, event_type: str, obj: Object) -> None:
        if resource not in self._watched:
            return
        key, cache = Key.of(resource, obj), self._state.cache
        try:
            (cache.remove if event_type == "DELETED" else cache.put)(key, obj)
        except Exception:
            # One odd object must not cost its whole kind the watch.
            log.exception("%s: unexpected error", key)


async def _keep_up(subject: str, watch_once: Callable[[], Awaitable[None]]) -> None:
    """Calls it again and again, with back-off while it fails."""
    failures = 0
    while True:
        began = time.monotonic()
        try:
            await watch_once()
            failures = 0
        except Exception as error:
            failures += 1
            level = logging.DEBUG if _has_status(error, HTTPStatus.GONE) else logging.WARNING
            is_bug = not isinstance(error, KubeError)
            log.log(level, "restarting the watch on %s: %s", subject, error, exc_info=is_bug)
        # Counted from the start, so that the end of a long watch holds up no event.
        pause = backoff(failures, _FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS)
        await asyncio.sleep(began + pause - time.monotonic())


def _has_status(error: Exception, status: HTTPStatus) -> bool:
    return isinstance(error, ApiError) and error.status == status
