"""Listing many kinds in a cluster, of which the user may be allowed only some."""

import asyncio
from collections.abc import Iterable

from kcc_bridge.api.objects import Object, Resource
from kcc_bridge.kube import Forbidden, KindNotServed, Kube

_REQUESTS_AT_ONCE = 8


async def list_permitted(
    kube: Kube, places: Iterable[tuple[Resource, str]], errors: list[str], selector: str = ""
) -> list[Object]:
    """A place is a kind and a namespace, or "" for all. Each refusal adds to `errors`."""
    turns = asyncio.Semaphore(_REQUESTS_AT_ONCE)

    async def listed(resource: Resource, namespace: str) -> list[Object]:
        async with turns:
            try:
                return await kube.list_all(resource, namespace, label_selector=selector)
            except KindNotServed:
                return []  # The provider need not be installed yet.
            except Forbidden as error:
                errors.append(str(error))
                return []

    lists = await asyncio.gather(*(listed(*place) for place in places))
    return [obj for objects in lists for obj in objects]
