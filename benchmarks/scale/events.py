"""What one watch event costs in a kopf handler, and in a stream of the Kubernetes client.

As a program, it follows KCC's topics in the way that its argument names, and only counts them.
"""

import itertools
import sys
from collections.abc import Iterator
from typing import Any

import kopf
import uvloop

from benchmarks.scale import workload
from benchmarks.scale.bridge import Setup
from benchmarks.scale.rig import rig, usage_of, versions
from benchmarks.scale.workload import KCC_TOPICS, manifest
from kcc_bridge.kube import Kube

# So many objects change in turns, which spares kopf a new worker for each event.
_OBJECTS = 100


async def run_events(setup: Setup, count: int) -> dict[str, float]:
    """CPU seconds for each event. Both ways follow the same events at once."""
    async with rig(setup.kcc_crds) as on:

        async def change(number: int) -> None:
            names = map(workload.topic_name, range(_OBJECTS))
            labels = {"round": str(number)}
            await on.create(KCC_TOPICS, (manifest(KCC_TOPICS, n, {}, labels=labels) for n in names))

        async def cpu_after(events: int) -> list[float]:
            await on.until(lambda: all(f"seen {events}\n" in p.log_file.read_text() for p in both))
            return [usage_of(process).cpu_seconds for process in both]

        await change(0)
        both = [on.start_module(__name__, way) for way in _WAYS]
        before = await cpu_after(_OBJECTS)
        for number in range(rounds := count // _OBJECTS):
            await change(1 + number)
        after = await cpu_after(_OBJECTS * (1 + rounds))
        return {way: (b - a) / count for way, a, b in zip(_WAYS, before, after, strict=True)}


def _note(counter: Iterator[int]) -> None:
    if (seen := next(counter)) % _OBJECTS == 0:
        print("seen", seen, flush=True)


async def by_kopf(counter: Iterator[int]) -> None:
    @kopf.on.event(*KCC_TOPICS.address)
    async def handle(**_: Any) -> None:
        _note(counter)

    kopf.on.login()(kopf.login_with_kubeconfig)
    settings = kopf.OperatorSettings()
    settings.scanning.disabled, settings.posting.enabled = True, False
    await kopf.operator(settings=settings, standalone=True, clusterwide=True)


async def by_client(counter: Iterator[int]) -> None:
    async with Kube.connect() as kube:
        async for _ in versions(kube, KCC_TOPICS):
            _note(counter)


_WAYS = {"kopf": by_kopf, "client": by_client}

if __name__ == "__main__":
    uvloop.run(_WAYS[sys.argv[1]](itertools.count(1)))
