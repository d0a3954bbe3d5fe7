"""A kopf operator for the provider's own kinds: its configs, store configs and registrations.

It has only event handlers, since the other kinds of handler make kopf write to the object. It is
started anew whenever one of these kinds comes or goes. To notice that by itself, kopf would list
every CRD in the cluster, with a right that Crossplane 1.20 does not grant.
"""

import asyncio
import itertools
import logging
from collections.abc import Callable, Collection, Iterator
from typing import Any, Protocol

import aiohttp
import kopf

from kcc_bridge.api import names
from kcc_bridge.api.managed import CONFIG_RESOURCES, STORE_CONFIGS
from kcc_bridge.api.objects import Object, Resource
from kcc_bridge.api.registration import REGISTRATIONS
from kcc_bridge.kube import Connection, KubeError

log = logging.getLogger(__name__)

# Not the usages, which are as many as the managed resources.
OWN_KINDS = frozenset(
    {REGISTRATIONS, *STORE_CONFIGS.values(), *itertools.chain(*CONFIG_RESOURCES.values())}
)
_RESTART_SECONDS = 1


class Listener(Protocol):
    async def relist(self, resource: Resource) -> str: ...

    def note_tried(self, resource: Resource) -> None: ...

    def on_event(self, resource: Resource, event_type: str, obj: Object) -> None: ...


class _EndlessBackoff:
    """By default, kopf gives up on a kind that is forbidden within a minute."""

    def __iter__(self) -> Iterator[float]:
        return itertools.chain((0.5, 1, 2, 4, 8), itertools.repeat(15))


class OwnKinds:
    def __init__(self, connection: Connection, listener: Listener, watch_seconds: int) -> None:
        self._connection, self._listener, self._watch_seconds = connection, listener, watch_seconds
        self._watched: set[Resource] = set()
        self._asked_for: set[Resource] = set()
        self._revised = asyncio.Event()

    def watch(self, resources: set[Resource]) -> None:
        if resources != self._watched:
            self._watched = resources
            self._revised.set()

    async def run(self, on_start: Callable[[], None]) -> None:
        while True:
            self._revised.clear()
            if self._watched:
                await self._operate(on_start)
            else:
                await self._revised.wait()

    async def _operate(self, on_start: Callable[[], None]) -> None:
        # Not `kopf.operator`, which on its way out cancels every task that began after it.
        tasks = await kopf.spawn_tasks(
            registry=self._registry(),
            settings=self._settings(),
            standalone=True,
            clusterwide=True,
            # Or kopf looks up the user's name, which a container's uid may not have.
            identity=names.FIELD_MANAGER,  # type: ignore[arg-type]
        )
        on_start()
        everything = [*tasks, asyncio.create_task(self._revised.wait())]
        try:
            await self._until_one_ends(everything)
        finally:
            for task in everything:
                task.cancel()
            await asyncio.gather(*everything, return_exceptions=True)
        if not self._revised.is_set():
            log.warning("restarting the watches on the provider's own kinds")
            await asyncio.sleep(_RESTART_SECONDS)

    async def _until_one_ends(self, tasks: Collection[asyncio.Task[Any]]) -> None:
        """Or a watch falls silent, as does that of a kind which kopf's one discovery missed."""
        while True:
            self._asked_for = set()
            done, _ = await asyncio.wait(
                tasks, timeout=2 * self._watch_seconds, return_when=asyncio.FIRST_COMPLETED
            )
            if done or self._watched - self._asked_for:
                return

    def _registry(self) -> kopf.OperatorRegistry:
        registry = kopf.OperatorRegistry()
        kopf.on.login(registry=registry)(self._log_in)
        for resource in self._watched:
            kopf.on.event(*resource.address, param=resource, registry=registry)(self._on_event)
        return registry

    def _settings(self) -> kopf.OperatorSettings:
        settings = kopf.OperatorSettings()
        # Renews an idle watch before the inactivity timeout, and a TLS handshake, would.
        settings.watching.server_timeout = self._watch_seconds
        settings.watching.inactivity_timeout = self._watch_seconds * 7 / 6
        settings.networking.request_timeout = self._watch_seconds
        settings.networking.error_backoffs = _EndlessBackoff()
        settings.scanning.disabled = True
        settings.posting.enabled = False
        # Or kopf kills the process some minutes after any restart.
        settings.process.ultimate_exiting_timeout = None
        return settings

    async def _on_event(self, *, event: kopf.RawEvent, param: Any = None, **_: Any) -> None:
        # One without a type is from kopf's list, and ours is newer.
        if event_type := event["type"]:
            self._listener.on_event(param, event_type, dict(event["object"]))

    async def _log_in(self, **_: Any) -> kopf.AiohttpSession:
        connection = self._connection
        session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(ssl=connection.tls),
            proxy=connection.proxy,
            middlewares=[self._follow_requests, connection.sign],
        )
        return kopf.AiohttpSession(server=connection.server, aiohttp_session=session)

    async def _follow_requests(
        self, request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
    ) -> aiohttp.ClientResponse:
        """A handler never hears of a deletion that kopf missed, so we list whenever it does."""
        # The server's own address may have a path.
        resource = next((r for r in self._watched if r.address == request.url.parts[-3:]), None)
        if resource is None:
            return await send(request)
        self._asked_for.add(resource)
        response = await send(request)
        if not response.ok:
            self._listener.note_tried(resource)
        elif "watch" not in request.url.query:
            try:
                await self._listener.relist(resource)
            except KubeError as error:
                response.close()
                raise aiohttp.ClientConnectionError(str(error)) from error
        return response
