"""The Kubernetes client: `kubernetes.aio` for transport, plain JSON for objects.

The library's typed APIs are bypassed. They cost a second of start-up, and an apply that creates an
object returns nothing through them.
"""

import asyncio
import contextlib
import functools
import re
from collections.abc import AsyncIterator, Callable, Mapping
from http import HTTPStatus
from pathlib import Path
from typing import Any, Self
from urllib.parse import quote, urlencode

import aiohttp
import orjson
from kubernetes.aio.client.api_client import ApiClient
from kubernetes.aio.client.configuration import Configuration

from kcc_bridge.api.kube_errors import ApiError, KubeError, NotFound, Unreachable, api_error
from kcc_bridge.api.objects import Address, Key, Object, Resource
from kcc_bridge.kube.connection import Connection
from kcc_bridge.kube.credentials import load_credentials

REQUEST_TIMEOUT = 30
PAGE_SIZE = 500
# As client-go. Such a request was turned away unread, so even a write can be sent again.
_RETRIES_WHEN_BUSY = 10

_JSON = "application/json"
_METADATA = f"{_JSON};g=meta.k8s.io;v=v1;as=PartialObjectMetadata"
_DISCOVERY = ",".join(
    f"{_JSON};g=apidiscovery.k8s.io;v={version};as=APIGroupDiscoveryList"
    for version in ("v2", "v2beta1")
)
_JSON_PATCH = "application/json-patch+json"
_MERGE_PATCH = "application/merge-patch+json"
# With a charset the library sends our bytes as they are. Its own encoding writes an emoji as a
# surrogate pair, which the server's YAML parser rejects.
_APPLY_PATCH = "application/apply-patch+yaml; charset=utf-8"
# Legal in JSON as they stand, but a line break or an error to a YAML parser.
_UNSAFE_IN_YAML = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")

# Asked before each write. It raises `NotLeading`, or gives the seconds that the write may take.
Fence = Callable[[], float]
# Told each request's method, path and status, which is 0 where there was no answer.
Meter = Callable[[str, str, int], None]


class Kube:
    def __init__(
        self,
        connection: Connection,
        field_manager: str = "kcc-bridge",
        fence: Fence | None = None,
        meter: Meter | None = None,
    ) -> None:
        """The caller must `close` it."""
        self.connection = connection
        self._field_manager, self._fence, self._meter = field_manager, fence, meter
        self._served: tuple[str, frozenset[Address]] = ("", frozenset())
        configuration = Configuration(host=connection.server)
        configuration.proxy = connection.proxy
        # Callers bound their own concurrency, and a watch holds a connection for good.
        configuration.connection_pool_maxsize = 0
        # Looking for a proxy in the environment would cost a millisecond a request.
        configuration.client_session_kwargs = {"trust_env": False, "middlewares": [connection.sign]}
        if fence:
            configuration.trace_configs = [_last_moment_check(fence)]
        self._client = ApiClient(configuration)
        self._client.rest_client.ssl_context = connection.tls

    @classmethod
    @contextlib.asynccontextmanager
    async def connect(
        cls,
        kubeconfig: Path | None = None,
        *,
        context: str = "",
        field_manager: str = "kcc-bridge",
        fence: Fence | None = None,
        meter: Meter | None = None,
    ) -> AsyncIterator[Self]:
        load = functools.partial(load_credentials, kubeconfig, context)
        kube = cls(Connection(await load(), load), field_manager, fence, meter)
        try:
            yield kube
        finally:
            await kube.close()

    async def close(self) -> None:
        await self._client.close()

    def check_may_write(self) -> float:
        """Also for writes that go elsewhere. Returns the seconds that one may take."""
        return min(self._fence(), REQUEST_TIMEOUT) if self._fence else REQUEST_TIMEOUT

    async def get(self, key: Key) -> Object | None:
        """Read an object live. `None` means that the server confirmed its absence."""
        try:
            return await self.request("GET", _object_path(key))
        except NotFound:
            return None

    async def pages(
        self,
        resource: Resource,
        namespace: str = "",
        *,
        label_selector: str = "",
        page_size: int = PAGE_SIZE,
    ) -> AsyncIterator[Object]:
        """List live, a page at a time. Each page has the list's `metadata.resourceVersion`."""
        query = {"limit": str(page_size), "labelSelector": label_selector}
        while True:
            page = await self.request("GET", _collection_path(resource, namespace), query)
            yield page
            query["continue"] = page["metadata"].get("continue", "")
            if not query["continue"]:
                return

    async def list_all(
        self, resource: Resource, namespace: str = "", *, label_selector: str = ""
    ) -> list[Object]:
        pages = self.pages(resource, namespace, label_selector=label_selector)
        return [item async for page in pages for item in page["items"]]

    async def watch(
        self,
        resource: Resource,
        since: str,
        *,
        label_selector: str = "",
        seconds: int = 0,
        metadata_only: bool = False,
    ) -> AsyncIterator[tuple[str, Object]]:
        """Yield event types and objects, in all namespaces, until the server ends the watch."""
        query = {
            "watch": "true",
            "resourceVersion": since,
            "allowWatchBookmarks": "true",
            "labelSelector": label_selector,
            "timeoutSeconds": str(seconds or ""),
        }
        # One that the server does not end on time is frozen.
        patience = seconds + min(seconds / 6 + 1, REQUEST_TIMEOUT) if seconds else None
        path = _collection_path(resource, "")
        headers = {"Accept": _METADATA if metadata_only else _JSON}
        async with self._send("GET", path, query, None, headers, patience) as response:
            async for line in response.content:
                event = orjson.loads(line)
                if event["type"] == "ERROR":
                    raise ApiError(event["object"]["code"], event["object"]["message"])
                yield event["type"], event["object"]

    async def served(self) -> frozenset[Address]:
        """Every kind outside the core group, in one request that is cheap while none changes."""
        tag, kinds = self._served
        headers = {"Accept": f"{_DISCOVERY},{_JSON}", "If-None-Match": tag}
        async with self._send("GET", "/apis", {}, None, headers, REQUEST_TIMEOUT) as answer:
            if answer.status == HTTPStatus.NOT_MODIFIED:
                return kinds
            listing = orjson.loads(await answer.read())
        if "items" not in listing:
            raise KubeError("the API server has no aggregated discovery; upgrade Kubernetes")
        kinds = frozenset(
            (group["metadata"]["name"], version["version"], entry["resource"])
            for group in listing["items"] or ()
            for version in group.get("versions") or ()
            for entry in version.get("resources") or ()
        )
        self._served = answer.headers.get("ETag", ""), kinds
        return kinds

    async def create(self, resource: Resource, obj: Object, *, dry_run: bool = False) -> Object:
        path = _collection_path(resource, obj["metadata"].get("namespace", ""))
        return await self.request("POST", path, self._write_query(dry_run), obj)

    async def replace(self, resource: Resource, obj: Object, subresource: str = "") -> Object:
        path = _object_path(Key.of(resource, obj), subresource)
        return await self.request("PUT", path, self._write_query(), obj)

    async def apply(self, resource: Resource, obj: Object, *, dry_run: bool = False) -> Object:
        """Server-side apply, forced. A `uid` or `resourceVersion` in `obj` is a precondition."""
        query = self._write_query(dry_run) | {"force": "true"}
        path = _object_path(Key.of(resource, obj))
        return await self.request("PATCH", path, query, obj, _APPLY_PATCH)

    async def patch(
        self, key: Key, patch: Object, subresource: str = "", *, field_manager: str = ""
    ) -> Object:
        """JSON merge patch. A `uid` or `resourceVersion` in `patch` is a precondition."""
        query = self._write_query() | {"fieldManager": field_manager or self._field_manager}
        return await self.request(
            "PATCH", _object_path(key, subresource), query, patch, _MERGE_PATCH
        )

    async def replace_status(self, key: Key, status: Object, preconditions: Object) -> Object:
        """As a patch: an update that left out any metadata would disown it from every manager."""
        steps = [
            *(
                {"op": "add", "path": f"/metadata/{k}", "value": v}
                for k, v in preconditions.items()
            ),
            {"op": "add", "path": "/status", "value": status},
        ]
        path = _object_path(key, "status")
        return await self.request("PATCH", path, self._write_query(), steps, _JSON_PATCH)

    async def delete(self, key: Key, options: Object | None = None) -> Object:
        """Returns the object while finalizers hold it, and otherwise a `Status`."""
        return await self.request("DELETE", _object_path(key), body=options)

    async def request(
        self,
        method: str,
        path: str,
        query: Mapping[str, str] | None = None,
        body: Object | list[Object] | None = None,
        content_type: str = _JSON,
    ) -> Object:
        payload = _as_yaml(body) if content_type == _APPLY_PATCH else body
        headers = {"Content-Type": content_type}
        send = self._send(method, path, query or {}, payload, headers, REQUEST_TIMEOUT)
        async with send as response:
            result: Object = orjson.loads(await response.read())
            return result

    def _write_query(self, dry_run: bool = False) -> dict[str, str]:
        # Strict, because a field that the server prunes would otherwise be lost in silence.
        query = {"fieldManager": self._field_manager, "fieldValidation": "Strict"}
        return query | {"dryRun": "All"} if dry_run else query

    @contextlib.asynccontextmanager
    async def _send(
        self,
        method: str,
        path: str,
        query: Mapping[str, str],
        payload: Any,
        headers: Mapping[str, str],
        seconds: float | None,
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        timeout = aiohttp.ClientTimeout(total=seconds, sock_connect=REQUEST_TIMEOUT)
        try:
            for retries_left in range(_RETRIES_WHEN_BUSY, -1, -1):
                async with await self._call(method, path, query, payload, headers, timeout) as got:
                    if got.ok:
                        yield got
                        return
                    refusal, pause = api_error(got.status, await got.read()), _pause_asked(got)
                if pause is None or not retries_left:
                    raise refusal
                await asyncio.sleep(pause)
        except (aiohttp.ClientError, TimeoutError) as error:
            server, cause = self.connection.server, str(error) or "timed out"
            if isinstance(error, aiohttp.ClientHttpProxyError):
                cause = f"the proxy answered {error.status}"  # Its own text has the password.
            elif isinstance(error, aiohttp.InvalidURL):
                cause = "its address or the proxy's is no URL; percent-encode any password"
            raise Unreachable(f"cannot reach the API server at {server}: {cause}") from error

    async def _call(
        self,
        method: str,
        path: str,
        query: Mapping[str, str],
        payload: Any,
        headers: Mapping[str, str],
        limits: aiohttp.ClientTimeout,
    ) -> aiohttp.ClientResponse:
        if self._fence and method != "GET":
            # Or a write that an admission webhook holds up could land after the next leader's.
            query = {**query, "timeout": f"{self.check_may_write():.3f}s"}
        given = urlencode({name: value for name, value in query.items() if value})
        url = f"{self.connection.server}{path}{given and '?'}{given}"
        all_headers = {"Accept": _JSON, "User-Agent": self._field_manager, **headers}
        status = 0
        try:
            answer = await self._client.call_api(
                method, url, all_headers, payload, _request_timeout=limits
            )
            response: aiohttp.ClientResponse = answer.response
            status = response.status
            return response
        finally:
            if self._meter:
                self._meter(method, path, status)


def _pause_asked(response: aiohttp.ClientResponse) -> int | None:
    seconds = response.headers.get("Retry-After", "")
    is_busy = response.status == HTTPStatus.TOO_MANY_REQUESTS and seconds.isdecimal()
    return min(int(seconds), REQUEST_TIMEOUT) if is_busy else None


def _last_moment_check(fence: Fence) -> aiohttp.TraceConfig:
    """A process can be frozen for any time between deciding on a write and having a connection."""

    async def check(_session: object, _context: object, request: Any) -> None:
        if request.method != "GET":
            fence()

    trace = aiohttp.TraceConfig()
    trace.on_request_headers_sent.append(check)
    trace.on_request_chunk_sent.append(check)
    return trace


def _collection_path(resource: Resource, namespace: str) -> str:
    root = "/apis" if resource.group else "/api"
    scope = f"/namespaces/{_segment(namespace)}" if resource.namespaced and namespace else ""
    return f"{root}/{resource.api_version}{scope}/{resource.plural}"


def _object_path(key: Key, subresource: str = "") -> str:
    path = f"{_collection_path(key.resource, key.namespace)}/{_segment(key.name)}"
    return f"{path}/{subresource}" if subresource else path


def _segment(name: str) -> str:
    # These would address the collection or its parent, however they are quoted.
    if name in ("", ".", "..") or "/" in name or "%" in name:
        raise ApiError(HTTPStatus.BAD_REQUEST, f"{name!r} cannot be the name of an object")
    return quote(name, safe="")


def _as_yaml(body: object) -> bytes:
    text = orjson.dumps(body).decode()
    return _UNSAFE_IN_YAML.sub(lambda match: f"\\u{ord(match[0]):04x}", text).encode()
