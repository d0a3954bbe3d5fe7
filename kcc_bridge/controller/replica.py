"""One process of the provider: it stands by, leads while it holds the Lease, and shuts down."""

import asyncio
import contextlib
import logging
import signal
from collections.abc import Coroutine
from http import HTTPStatus
from typing import Any

from kcc_bridge.api import names
from kcc_bridge.api.catalog import Catalog
from kcc_bridge.api.names import LEASE_NAME
from kcc_bridge.api.objects import LEASES, Key
from kcc_bridge.controller.controller import Controller
from kcc_bridge.controller.election import Election
from kcc_bridge.controller.endpoints import serving
from kcc_bridge.controller.metrics import Metrics
from kcc_bridge.controller.options import Options
from kcc_bridge.kube import ApiError, Kube

log = logging.getLogger(__name__)


class Replica:
    def __init__(self, catalog: Catalog, options: Options) -> None:
        self._catalog, self._options = catalog, options
        self._metrics = Metrics()
        self._stopping = asyncio.Event()
        self._election: Election | None = None
        self._controller: Controller | None = None

    def stop(self) -> None:
        self._stopping.set()

    async def run(self) -> None:
        """Until SIGINT or SIGTERM."""
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, self.stop)
        options, metrics = self._options, self._metrics
        async with contextlib.AsyncExitStack() as stack:
            if options.listen:
                await stack.enter_async_context(
                    serving(
                        *options.listen,
                        metrics.registry,
                        live=self._why_dead,
                        ready=self._why_not_ready,
                    )
                )
            kube = await stack.enter_async_context(
                Kube.connect(options.kubeconfig, meter=metrics.count_request)
            )
            await _check_access(kube)
            if options.lease_namespace is None:
                await self._lead()
            else:
                lease = Key(LEASES, options.lease_namespace, LEASE_NAME)
                self._election = Election(kube, lease, options.lease_seconds)
                await self._take_turns(self._election)

    async def _take_turns(self, election: Election) -> None:
        while not self._stopping.is_set():
            await _first_of(election.win(), self._stopping.wait())
            if self._stopping.is_set():
                await election.resign()
            elif (is_drained := await _first_of(self._lead(), election.hold())) is None:
                # To exit would put every replica in back-off whenever the API server is out.
                log.warning("lost the Lease, and stopped writing")
            elif is_drained:
                await election.resign()

    async def _lead(self) -> bool:
        """Until told to stop. Returns whether every pass could finish."""
        async with Kube.connect(
            self._options.kubeconfig,
            field_manager=names.FIELD_MANAGER,
            fence=self._election.fence if self._election else None,
            meter=self._metrics.count_request,
        ) as kube:
            self._controller = Controller(kube, self._catalog, self._options, self._metrics)
            try:
                return await self._controller.run(self._stopping)
            finally:
                self._controller = None

    def _why_dead(self) -> str:
        return self._controller.why_dead() if self._controller else ""

    def _why_not_ready(self) -> str:
        if self._stopping.is_set():
            return "shutting down"
        if self._controller:
            return self._controller.why_not_ready()
        # A standby is ready, or a rollout would wait for it while it waits for the old leader.
        return "" if self._election and self._election.is_in_touch else "cannot use the Lease"


async def _check_access(kube: Kube) -> None:
    """A wrong address or credential fails now, with a message, instead of being retried."""
    try:
        await kube.served()
    except ApiError as error:
        is_busy = error.status == HTTPStatus.TOO_MANY_REQUESTS
        if not is_busy and error.status < HTTPStatus.INTERNAL_SERVER_ERROR:
            raise


async def _first_of(*coroutines: Coroutine[Any, Any, Any]) -> Any:
    """The result of the first to end, once the others have been cancelled and have cleaned up."""
    tasks = [asyncio.create_task(coroutine) for coroutine in coroutines]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
    return done.pop().result()
