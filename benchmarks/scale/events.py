"""What one watch event costs in a kopf handler, and in a stream of the Kubernetes client.

As a program, it follows KCC's topics in the way that its argument names, and does nothing more.
"""

import asyncio
import sys
from typing import Any

import kopf
import uvloop

from benchmarks.scale import workload
from benchmarks.scale.bridge import Setup
from benchmarks.scale.rig import rig, usage_of, versions
from benchmarks.scale.workload import KCC_TOPICS
from kcc_bridge.kube import Kube

_START_SECONDS = 5


async def run_events(setup: Setup, count: int) -> dict[str, float]:
    """CPU seconds for each event. Both ways follow the same events at once."""
    async with rig(setup.kcc_crds) as on:
        processes = {way: on.start_module(__name__, way) for way in ("kopf", "client")}
        await asyncio.sleep(_START_SECONDS)
        before = {way: usage_of(process).cpu_seconds for way, process in processes.items()}
        names = map(workload.topic_name, range(count))
        await on.create(KCC_TOPICS, (workload.manifest(KCC_TOPICS, name, {}) for name in names))
        await on.settle()
        return {w: (usage_of(p).cpu_seconds - before[w]) / count for w, p in processes.items()}


async def by_kopf() -> None:
    @kopf.on.event(*KCC_TOPICS.address)
    async def ignore(**_: Any) -> None:
        pass

    kopf.on.login()(kopf.login_with_kubeconfig)
    settings = kopf.OperatorSettings()
    settings.scanning.disabled, settings.posting.enabled = True, False
    await kopf.operator(settings=settings, standalone=True, clusterwide=True)


async def by_client() -> None:
    async with Kube.connect() as kube:
        async for _ in versions(kube, KCC_TOPICS):
            pass


if __name__ == "__main__":
    uvloop.run(by_kopf() if sys.argv[1] == "kopf" else by_client())
