"""The reads that several checks share. Each is made once, and so is its failure."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Set
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any, TypeVar

from kcc_bridge.api.objects import Address, Object, Resource
from kcc_bridge.kube import KindNotServed, Kube
from kcc_bridge.provider import Provider

T = TypeVar("T")
U = TypeVar("U")

DEPLOYMENTS = Resource("apps", "v1", "deployments", "Deployment")
_REQUESTS_AT_ONCE = 8


@dataclass(frozen=True, slots=True)
class Options:
    provider_name: str | None
    service_account: tuple[str, str] | None
    """Its namespace and name."""
    stuck_after: timedelta
    resource: str = ""
    """As KIND/NAME, where only that is to be examined."""
    namespace: str = "default"


class Survey:
    def __init__(
        self, kube: Kube, provider: Provider, options: Options, served: Set[Address]
    ) -> None:
        self.kube, self.provider, self.options, self.served = kube, provider, options, served
        self.catalog = provider.catalog
        self._reads: dict[object, asyncio.Future[Any]] = {}

    def serves(self, resource: Resource) -> bool:
        return resource.address in self.served

    def once(self, read: Callable[["Survey"], Awaitable[T]]) -> Awaitable[T]:
        if read not in self._reads:
            self._reads[read] = asyncio.ensure_future(read(self))
        return self._reads[read]

    async def list_if_served(self, resource: Resource, label_selector: str = "") -> list[Object]:
        """Asks discovery first, since RBAC refuses to list even a kind that does not exist."""
        if not self.serves(resource):
            return []
        try:
            return await self.kube.list_all(resource, label_selector=label_selector)
        except KindNotServed:
            return []


async def for_each(items: Iterable[T], read: Callable[[T], Awaitable[U]]) -> list[U]:
    """A few at a time. After a failure the others are dropped."""
    limit = asyncio.Semaphore(_REQUESTS_AT_ONCE)

    async def in_turn(item: T) -> U:
        async with limit:
            return await read(item)

    tasks = [asyncio.create_task(in_turn(item)) for item in items]
    try:
        return await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()


def age(timestamp: str) -> timedelta:
    return datetime.now(UTC) - datetime.fromisoformat(timestamp)


def name_of(obj: Object) -> str:
    metadata = obj["metadata"]
    return "/".join(filter(None, (metadata.get("namespace"), metadata["name"])))


def is_running(workload: Object) -> bool:
    """Whether a Deployment or StatefulSet has a pod that is ready."""
    return bool((workload.get("status") or {}).get("readyReplicas"))
