"""A kopf operator for the provider's own kinds: its configs, store configs and registrations.

It has only event handlers, since the other kinds of handler make kopf write to the object. It has a
thread of its own, since an operator that ends cancels every task on its loop.
"""

import asyncio
import concurrent.futures
import contextlib
import itertools
import logging
import threading
from collections.abc import Callable, Iterator
from typing import Any

import aiohttp
import kopf

from kcc_bridge.api import names
from kcc_bridge.api.managed import CONFIG_RESOURCES, STORE_CONFIGS
from kcc_bridge.api.objects import Object, Resource
from kcc_bridge.api.registration import REGISTRATIONS
from kcc_bridge.kube import Connection

log = logging.getLogger(__name__)

# Not the usages, which are as many as the managed resources.
OWN_KINDS = frozenset(
    {REGISTRATIONS, *STORE_CONFIGS.values(), *itertools.chain(*CONFIG_RESOURCES.values())}
)
_LOGIN_PAUSE_SECONDS = 2
_STOP_SECONDS = 2


class _EndlessBackoff:
    """By default, kopf gives up on a kind that is forbidden within a minute."""

    def __iter__(self) -> Iterator[float]:
        return itertools.chain((0.5, 1, 2, 4, 8), itertools.repeat(15))


class Operator:
    """It runs once. Both callbacks are called on the loop that made it."""

    def __init__(
        self,
        connection: Connection,
        resources: set[Resource],
        watch_seconds: int,
        on_list: Callable[[Resource], None],
        on_event: Callable[[Resource, str, Object], None],
    ) -> None:
        self._connection, self._watch_seconds = connection.for_another_loop(), watch_seconds
        self._resources = {resource.address: resource for resource in resources}
        self._on_list, self._on_event = on_list, on_event
        self._home = asyncio.get_running_loop()
        self._stop: concurrent.futures.Future[None] = concurrent.futures.Future()
        self._stop.set_running_or_notify_cancel()
        self._ended = asyncio.Event()
        self._asked_for: set[Resource] = set()
        self._has_logged_in = False
        self._is_ending = False

    async def run(self) -> None:
        """Until cancelled, or until one of its watches has failed."""
        threading.Thread(target=self._in_thread, name="kopf", daemon=True).start()
        try:
            await self._ended.wait()
        finally:
            self._stop.set_result(None)
            # kopf can swallow a cancellation. Such a watch ends with its next request.
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._ended.wait(), _STOP_SECONDS)

    def _tell(self, callback: Callable[..., None], *arguments: object) -> None:
        with contextlib.suppress(RuntimeError):  # That loop has closed.
            self._home.call_soon_threadsafe(callback, *arguments)

    def _in_thread(self) -> None:
        try:
            asyncio.run(self._operate())
        except Exception as error:
            log.warning("kopf has failed: %r", error)
        finally:
            self._tell(self._ended.set)

    async def _operate(self) -> None:
        operator = asyncio.create_task(
            kopf.operator(
                registry=self._registry(),
                settings=self._settings(),
                standalone=True,
                clusterwide=True,
                # Or kopf looks up the user's name, which a container's uid may not have.
                identity=names.FIELD_MANAGER,  # type: ignore[arg-type]
            )
        )
        ends = (operator, asyncio.wrap_future(self._stop), asyncio.create_task(self._silence()))
        await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
        self._is_ending = True
        operator.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await operator

    async def _silence(self) -> None:
        """Returns once a kind goes unwatched, as does one that kopf's discovery has missed."""
        while True:
            self._asked_for.clear()
            await asyncio.sleep(max(2 * self._watch_seconds, 20))
            if len(self._asked_for) < len(self._resources):
                return

    def _registry(self) -> kopf.OperatorRegistry:
        registry = kopf.OperatorRegistry()
        kopf.on.login(registry=registry)(self._log_in)
        for address, resource in self._resources.items():
            kopf.on.event(*address, param=resource, registry=registry)(self._handle)
        return registry

    def _settings(self) -> kopf.OperatorSettings:
        settings = kopf.OperatorSettings()
        # Renews an idle watch before the inactivity timeout, and a TLS handshake, would.
        settings.watching.server_timeout = self._watch_seconds
        settings.watching.inactivity_timeout = self._watch_seconds * 7 / 6
        settings.networking.request_timeout = self._watch_seconds
        settings.networking.error_backoffs = _EndlessBackoff()
        # It would list every CRD in the cluster, with a right that Crossplane 1.20 does not grant.
        settings.scanning.disabled = True
        settings.posting.enabled = False
        # kopf takes this off every object, and the default may be another operator's.
        settings.persistence.finalizer = f"{names.BRIDGE_PREFIX}never-set"
        # Or kopf kills the process some minutes after any restart.
        settings.process.ultimate_exiting_timeout = None
        return settings

    async def _handle(self, *, event: kopf.RawEvent, param: Any = None, **_: Any) -> None:
        # One without a type is from kopf's list.
        if event["type"] and not self._stop.done():
            self._tell(self._on_event, param, event["type"], event["object"])

    async def _log_in(self, **_: Any) -> kopf.AiohttpSession:
        # After a 401, kopf logs in again and retries without a pause.
        await asyncio.sleep(_LOGIN_PAUSE_SECONDS if self._has_logged_in else 0)
        self._has_logged_in, connection = True, self._connection
        session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(ssl=connection.tls),
            proxy=connection.proxy,
            middlewares=[self._note_request, connection.sign],
        )
        return kopf.AiohttpSession(server=connection.server, aiohttp_session=session)

    async def _note_request(
        self, request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
    ) -> aiohttp.ClientResponse:
        """Handlers are not told that kopf has listed, nor of what was deleted before that."""
        if self._is_ending:
            raise asyncio.CancelledError
        # The server's own address may have a path.
        address: Any = request.url.parts[-3:]
        if resource := self._resources.get(address):
            self._asked_for.add(resource)
        response = await send(request)
        if resource and response.ok and "watch" not in request.url.query:
            self._tell(self._on_list, resource)
        return response
