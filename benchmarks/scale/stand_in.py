"""In place of KCC: the three writes with which it takes a new object to Ready, and nothing else.

The sandbox's simulator does far more, and its cost would hide the differences between contenders.
Each argument is a kind, as GROUP/VERSION/PLURAL.
"""

import asyncio
import sys

import uvloop

from benchmarks.scale.rig import CONCURRENCY, versions
from kcc_bridge.api import names
from kcc_bridge.api.objects import Key, Object, Resource
from kcc_bridge.kube import Kube


def report(is_ready: bool, reason: str, message: str) -> Object:
    entry = {"type": "Ready", "status": str(is_ready), "reason": reason, "message": message}
    entry["lastTransitionTime"] = "2026-01-01T00:00:00Z"
    return {"status": {"observedGeneration": 1, "conditions": [entry]}}


async def discover(kube: Kube, resource: Resource, new: asyncio.Queue[Key]) -> None:
    seen: set[Key] = set()
    async for obj in versions(kube, resource):
        if (key := Key.of(resource, obj)) not in seen:
            seen.add(key)
            new.put_nowait(key)


async def work(kube: Kube, new: asyncio.Queue[Key]) -> None:
    while True:
        key = await new.get()
        await kube.patch(key, {"metadata": {"finalizers": [names.KCC_FINALIZER]}})
        await kube.patch(key, report(False, "Updating", "Update in progress"), "status")
        await kube.patch(key, report(True, "UpToDate", "The resource is up to date"), "status")


async def main(addresses: list[str]) -> None:
    kinds = [Resource(*address.split("/"), kind="") for address in addresses]
    new: asyncio.Queue[Key] = asyncio.Queue()
    async with Kube.connect(field_manager="cnrm-controller-manager") as kube:
        await asyncio.gather(
            *(discover(kube, resource, new) for resource in kinds),
            *(work(kube, new) for _ in range(2 * CONCURRENCY)),
        )


if __name__ == "__main__":
    uvloop.run(main(sys.argv[1:]))
