"""One term as the leader: the informer, the lanes and the lifecycle, wired together."""

import asyncio
import logging
import time
from functools import partial

from kcc_bridge.api.catalog import Catalog
from kcc_bridge.api.managed import CONFIG_RESOURCES
from kcc_bridge.api.objects import Address, Key, Resource
from kcc_bridge.api.registration import REGISTRATIONS
from kcc_bridge.cache.state import ClusterState
from kcc_bridge.cache.tags import users_of
from kcc_bridge.cache.view import View
from kcc_bridge.cache.waking import Urgency
from kcc_bridge.controller.activation import served_kinds, wanted_kinds
from kcc_bridge.controller.informer import Informer
from kcc_bridge.controller.lane import Handler, Lane
from kcc_bridge.controller.metrics import Metrics
from kcc_bridge.controller.options import Options
from kcc_bridge.kcc.backend import KccBackend
from kcc_bridge.kube import Kube, KubeError
from kcc_bridge.managed.backend import Backend
from kcc_bridge.managed.configs import reconcile_config
from kcc_bridge.managed.reconciler import Result, reconcile
from kcc_bridge.stores import Stores
from kcc_bridge.webhook.backend.registrations import Registrations

log = logging.getLogger(__name__)

# Lets the count of a config's users settle, instead of writing it for each one.
_CONFIG_DELAY_SECONDS = 0.5
_REGISTRATION_WORKERS = 8
_DISCOVERY_SECONDS = 2
_DRAIN_SECONDS = 20
# Every request of a pass has a time limit, so one that takes this long has hung.
_STUCK_SECONDS = 900
READY_MESSAGE = "The controller is running"


class Controller:
    def __init__(self, kube: Kube, catalog: Catalog, options: Options, metrics: Metrics) -> None:
        self._options, self._metrics = options, metrics
        self._state = ClusterState(kube, catalog, self.wake)
        self._informer = Informer(self._state, options.watch_seconds)
        self._stores = Stores(kube)
        self._kcc = KccBackend(self.wake)
        self._registrations = Registrations(self)
        self._managed = {resource for resource, _, _ in catalog.managed_resources()}
        self._configs = {resource for s in catalog.scopes for resource in CONFIG_RESOURCES[s]}
        self._main_lane = self._lane(self._reconcile)
        self._lanes = {REGISTRATIONS: self._lane(self._registrations.reconcile)}
        self._discovered: frozenset[Address] = frozenset()
        self._discovery_problem = "starting"
        self._announced: int | None = None
        self._is_stopping = False

    def why_dead(self) -> str:
        """Only what a restart would cure. An outage or a missing right is not that."""
        if dead := self._informer.dead_watches():
            return f"the watch on {', '.join(dead[:3])} has died"
        limit = time.monotonic() - _STUCK_SECONDS
        passes = (entry for lane in self._all_lanes() for entry in lane.started_at.items())
        return next((f"a pass over a {k.resource.kind} hangs" for k, t in passes if t < limit), "")

    def why_not_ready(self) -> str:
        return self._discovery_problem or ("" if self._informer.has_started else "starting")

    async def run(self, stopping: asyncio.Event) -> bool:
        """Returns whether every pass could finish. Cancelling it ends them at once."""
        self._metrics.state = self._state
        self._metrics.queue_depth.set_function(lambda: sum(len(x.queue) for x in self._all_lanes()))
        self._metrics.active_workers.set_function(
            lambda: sum(len(lane.started_at) for lane in self._all_lanes())
        )
        self._main_lane.resize(self._options.workers)
        self._lanes[REGISTRATIONS].resize(_REGISTRATION_WORKERS)
        try:
            async with asyncio.TaskGroup() as group:
                chores = (self._informer.run(), self._discover(), self._resync())
                tasks = [group.create_task(chore) for chore in chores]
                try:
                    await stopping.wait()
                    # A pass may be between lifting `abandon` and deleting, so it is let finish.
                    is_drained = await self._stop_lanes(_DRAIN_SECONDS)
                finally:
                    await self._stop_lanes(0)
                    for task in tasks:
                        task.cancel()
            return is_drained
        finally:
            self._metrics.state = None
            self._metrics.queue_depth.set_function(lambda: 0)
            self._metrics.active_workers.set_function(lambda: 0)
            await self._state.stop_watching()
            await self._kcc.close()
            await self._stores.close()
            await self._registrations.close()

    async def serve(self, resource: Resource, backend: Backend, concurrency: int) -> None:
        if self._is_stopping:
            return
        if resource not in self._lanes:
            handle = partial(reconcile, backend=backend, stores=self._stores)
            self._lanes[resource] = self._lane(handle)
            self._follow()
        self._lanes[resource].resize(concurrency)
        await self._state.ensure_listed(resource)

    async def retire(self, resource: Resource) -> None:
        if lane := self._lanes.get(resource):
            await lane.stop(_DRAIN_SECONDS)
            del self._lanes[resource]
            self._follow()

    def wake(self, key: Key, urgency: Urgency = Urgency.CHANGED) -> None:
        if key.resource in self._managed:
            self._main_lane.queue.add(key, urgency)
        elif key.resource in self._configs:
            users = len(self._state.cache.tagged_keys(users_of(key)))
            delay = _CONFIG_DELAY_SECONDS * (1 + users / 500)
            self._main_lane.queue.add_after(key, delay)
        elif lane := self._lanes.get(key.resource):
            lane.queue.add(key, urgency)

    def wake_all(self, resource: Resource) -> None:
        for key in self._state.cache.keys(resource):
            self.wake(key, Urgency.NEW)

    def _lane(self, handle: Handler) -> Lane:
        return Lane(self._state, self._metrics, handle)

    def _all_lanes(self) -> list[Lane]:
        return [self._main_lane, *self._lanes.values()]

    async def _stop_lanes(self, patience: float) -> bool:
        self._is_stopping = True
        return all(await asyncio.gather(*(lane.stop(patience) for lane in self._all_lanes())))

    async def _reconcile(self, key: Key, view: View) -> Result:
        if key.resource in self._configs:
            await reconcile_config(key, view)
            return Result()
        return await reconcile(key, view, self._kcc, self._stores)

    async def _discover(self) -> None:
        """Discovery needs no right, and with an ETag asking it costs next to nothing."""
        while True:
            try:
                served = await served_kinds(self._state.kube, self._state.served)
            except KubeError as error:
                self._discovery_problem = str(error)
            else:
                self._discovery_problem = ""
                if served is not self._discovered:
                    self._discovered = served
                    self._follow()
                    self.wake_all(REGISTRATIONS)
            await asyncio.sleep(_DISCOVERY_SECONDS)

    def _follow(self) -> None:
        state, registered = self._state, self._lanes.keys() - {REGISTRATIONS}
        wanted = wanted_kinds(state.catalog, self._discovered)
        state.catalog = state.catalog.with_registered(registered)
        state.follow(wanted, {r for r in wanted if r.address in self._discovered} | registered)
        self._informer.watch(state.served)
        active = len(wanted & self._managed)
        if active != self._announced:
            start = f"{READY_MESSAGE}; " if self._announced is None else ""
            log.info("%s%d of its %d kinds are active", start, active, len(self._managed))
            self._announced = active

    async def _resync(self) -> None:
        while True:
            await asyncio.sleep(self._options.resync_seconds)
            await self._state.resync()
            for lane in self._all_lanes():
                lane.queue.forget_idle()
