"""The one way to the API server, for reads, writes and watches."""

import asyncio
import logging
import ssl
import time
from collections.abc import Awaitable, Callable
from http import HTTPStatus

import aiohttp

from kcc_bridge.api.errors import BridgeError
from kcc_bridge.kube.credentials import Credentials
from kcc_bridge.transport import load_identity, tls_context

log = logging.getLogger(__name__)

# So that a wrong token does not run a credential plugin for every request.
_SHORTEST_LIFE_SECONDS = 1


class Connection:
    """Give a session its `tls` and `proxy`, and `sign` as a middleware."""

    def __init__(
        self, credentials: Credentials, reload: Callable[[], Awaitable[Credentials]] | None = None
    ) -> None:
        self.server, self.proxy = credentials.server, credentials.proxy
        self.tls = tls_context(credentials.authority, credentials.certificate, credentials.key)
        if not credentials.is_verified:
            self.tls.check_hostname, self.tls.verify_mode = False, ssl.CERT_NONE
        self._credentials, self._reload = credentials, reload
        self._good_until, self._next_reload = time.monotonic() + credentials.good_for, 0.0
        self._reloading = asyncio.Lock()

    def for_another_loop(self) -> "Connection":
        """One that renews its credentials by itself."""
        other = Connection(self._credentials, self._reload)
        other._good_until = self._good_until
        return other

    async def sign(
        self, request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
    ) -> aiohttp.ClientResponse:
        if time.monotonic() > self._good_until:
            await self._renew(self._credentials)
        used = self._credentials
        request.server_hostname = used.server_name or None
        request.headers.extend(used.headers)
        response = await send(request)
        if response.status == HTTPStatus.UNAUTHORIZED:
            await self._renew(used)
        return response

    async def _renew(self, stale: Credentials) -> None:
        async with self._reloading:
            is_due = stale is self._credentials and time.monotonic() >= self._next_reload
            if not (self._reload and is_due):
                return
            try:
                fresh = await self._reload()
                # The file may name another cluster by now, whose token must not come here.
                if fresh.server == self.server:
                    load_identity(self.tls, fresh.certificate, fresh.key)
                    self._credentials, self._good_until = fresh, time.monotonic() + fresh.good_for
            except BridgeError as error:
                log.warning("%s", error)
            self._next_reload = time.monotonic() + _SHORTEST_LIFE_SECONDS
