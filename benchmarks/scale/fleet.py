"""Many linked resources: their cost, latency while they converge and at rest, and a restart."""

import asyncio
import time
from collections.abc import Callable
from typing import NamedTuple

from benchmarks.scale import echo, stand_in, workload
from benchmarks.scale.bridge import Setup, restart, start_bridge, wait_idle
from benchmarks.scale.rig import Follower, Rig, Usage, rig, usage_of
from benchmarks.scale.workload import KCC_TOPICS, NAMESPACE, SUBSCRIPTIONS, TOPICS, manifest
from kcc_bridge.api import names
from kcc_bridge.api.managed import CLUSTER_CONFIGS
from kcc_bridge.api.objects import Key

# Several, since one resource that changes without end is slowed down on purpose.
_PROBES = [f"probe-{number}" for number in range(20)]
_ECHOES = [f"echo-{number}" for number in range(20)]
_IDLE_PROBES = 300
_REST_SECONDS = 5


class Latencies(NamedTuple):
    bridge: list[float]
    bare: list[float]
    """Those of a bare watch-and-write client, taken at the same time as the bridge's."""


class Fleet(NamedTuple):
    seconds: float
    usage: Usage
    """From after its start-up, until it is idle."""
    busy_latencies: Latencies
    idle_latencies: Latencies
    restart_seconds: float
    restart_usage: Usage
    writes_at_rest: int
    """Including the restart."""


async def run_fleet(setup: Setup, count: int) -> Fleet:
    async with rig(setup.crds) as on:
        on.start_stand_in([TOPICS, SUBSCRIPTIONS])
        topics, subscriptions = await on.follow(TOPICS), await on.follow(SUBSCRIPTIONS)
        await on.create(CLUSTER_CONFIGS, [workload.CONFIG])
        await _create_probes(on)
        process = start_bridge(on, setup.directory)
        await on.until(lambda: len(topics.ready) == len(_PROBES))

        def has_converged() -> bool:
            return len(topics.ready) + len(subscriptions.ready) == count + len(_PROBES)

        began, start_up = time.perf_counter(), usage_of(process).cpu_seconds
        busy, *_ = await asyncio.gather(
            _latencies(on, topics, lambda _: has_converged(), pause=0.5),
            on.create(TOPICS, workload.topics(count // 2)),
            on.create(SUBSCRIPTIONS, workload.subscriptions(count // 2)),
        )
        seconds = time.perf_counter() - began
        # The passes of a resync wait behind new resources, and ask nothing of the API server.
        await wait_idle(on)
        await on.settle()
        cpu, peak = usage_of(process)
        idle = await _latencies(on, topics, lambda done: done == _IDLE_PROBES, pause=0.1)

        await asyncio.sleep(_REST_SECONDS)
        before = on.writes().total()
        await asyncio.sleep(_REST_SECONDS)
        process.stop()
        process, restart_seconds = await restart(on, setup.directory, count + len(_PROBES))
        await asyncio.sleep(_REST_SECONDS)
        writes = on.writes().total() - before
        used = Usage(cpu - start_up, peak)
        return Fleet(seconds, used, busy, idle, restart_seconds, usage_of(process), writes)


async def _create_probes(on: Rig) -> None:
    spec, paused = {"forProvider": {}}, {names.PAUSED: "true"}
    await on.create(TOPICS, (manifest(TOPICS, name, spec) for name in _PROBES))
    await on.create(TOPICS, (manifest(TOPICS, name, spec, annotations=paused) for name in _ECHOES))
    label = {echo.LABEL: ""}
    await on.create(KCC_TOPICS, (manifest(KCC_TOPICS, name, {}, labels=label) for name in _ECHOES))
    on.start_module(echo.__name__, admin=True)


async def _latencies(
    on: Rig, topics: Follower, is_enough: Callable[[int], bool], pause: float
) -> Latencies:
    """From before KCC's status is written, until a watcher sees the message on the resource."""

    async def probe(probes: list[str], delay: float) -> list[float]:
        found: list[float] = []
        await asyncio.sleep(delay)
        while not is_enough(len(found)):
            began = time.perf_counter()
            failure = stand_in.report(False, "UpdateFailed", message := f"failure at {began}")
            key = Key(KCC_TOPICS, NAMESPACE, probes[len(found) % len(probes)])
            await on.kube.patch(key, failure, "status")
            await on.until(lambda: message in topics.message_seen_at)
            found.append(topics.message_seen_at[message] - began)
            await asyncio.sleep(pause)
        return found

    # Side by side, so that a stall of the server falls on both.
    return Latencies(*await asyncio.gather(probe(_PROBES, 0), probe(_ECHOES, pause / 2)))
