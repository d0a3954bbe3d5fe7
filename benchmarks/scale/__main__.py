"""python -m benchmarks.scale FOLDER_OF_KCC_CRDS [PART]...

The parts are race, events, shapes, fleet and breadth, and, only when it is named, estate.
Needs Linux and 8 GiB, or 20 GiB for estate. Exits 1 if it misses a target.
"""

import argparse
import os
import statistics
import sys
import tempfile
from pathlib import Path

import uvloop

from benchmarks.scale import estate, race, shapes, workload
from benchmarks.scale.breadth import FEW_KINDS, run_breadth
from benchmarks.scale.bridge import Setup, generate_provider
from benchmarks.scale.events import run_events
from benchmarks.scale.fleet import run_fleet
from benchmarks.scale.workload import FIREWALLS, GRANTS, NETWORKS, SUBSCRIPTIONS, TOPICS
from benchmarks.targets import Targets

_ROUNDS = 3
_PARTS = ["race", "events", "shapes", "fleet", "breadth"]
_PEER, _PEER_CRDS = "KCC_BRIDGE_BENCH_PEER", "KCC_BRIDGE_BENCH_PEER_CRDS"


async def measure_race(setup: Setup, count: int, targets: Targets) -> None:
    bridges, floors = [], []
    # In turns, since a shared machine's speed drifts by more than the margins.
    for _ in range(_ROUNDS):
        bridge, sample = await race.run_bridge(setup, count)
        bridges.append(bridge)
        floors.append(await race.run_floor(setup, count, sample))
    runs = {"kcc-bridge": race.median(bridges), "floor": race.median(floors)}
    if _PEER in os.environ:
        binary, crds = (Path(os.environ[name]) for name in (_PEER, _PEER_CRDS))
        runs["peer"] = await race.run_peer(setup, count, sample, binary, crds)
    print(f"\n{count:,} topics to Ready")
    for name, (seconds, (cpu, peak), writes) in runs.items():
        print(
            f"  {name:<11}{seconds:6.1f} s wall {cpu:6.1f} s CPU {peak:5.0f} MiB "
            f"{writes:5.2f} writes each"
        )
    bridge, floor = runs["kcc-bridge"], runs["floor"]
    targets.check("wall time, to the floor's", bridge.seconds / floor.seconds, 1.1)
    targets.check("CPU, to the floor's", bridge.usage.cpu_seconds / floor.usage.cpu_seconds, 2.5)
    if "peer" in runs:
        targets.check("wall time, to the peer's", bridge.seconds / runs["peer"].seconds, 1)
    targets.check("writes each", bridge.writes_each, 6)


async def measure_events(setup: Setup, count: int) -> None:
    print(f"\n{count:,} watch events")
    for way, seconds in (await run_events(setup, count)).items():
        print(f"  {way:<11}{1000 * seconds:6.2f} ms CPU each")


async def measure_shapes(setup: Setup, count: int, targets: Targets) -> None:
    print("\nResources that are tied together")
    for shape, size in ((shapes.chain, 150), (shapes.network, count), (shapes.grants, count)):
        small, large = await shapes.run_shape(setup, shape, size)
        print(f"  {shape.__name__:<11}{1000 * small:6.1f} ms CPU each, then {1000 * large:.1f} ms")
        targets.check(f"CPU each at {size:,}, to that at {size // 10}", large / small, 1.3)


async def measure_fleet(setup: Setup, count: int, targets: Targets) -> None:
    small, large = await run_fleet(setup, count), await run_fleet(setup, 10 * count)
    print("\nTopics, and subscriptions that name or select them")
    for size, fleet in ((count, small), (10 * count, large)):
        cpu, peak = fleet.usage
        print(f"  {size:<11,}{fleet.seconds:6.1f} s wall {cpu:6.1f} s CPU {peak:5.0f} MiB")
    targets.check(
        "CPU each, to the smaller's", large.usage.cpu_seconds / small.usage.cpu_seconds / 10, 1.15
    )
    peak = max(large.usage.peak_mebibytes, large.restart_usage.peak_mebibytes)
    targets.check("peak memory", peak, 250, "MiB")
    idle, busy = large.idle_latencies, large.busy_latencies
    for label, found in (("idle", idle), ("converging", busy)):
        for name, values in found._asdict().items():
            print(
                f"  latency of {len(values):4} when {label:<11}{name:<7}"
                f"{1000 * _p99(values):6.0f} ms p99 {1000 * max(values):6.0f} ms worst"
            )
    targets.check("idle p99, to the bare client's", _p99(idle.bridge) / _p99(idle.bare), 2)
    targets.check("worst, beyond the bare client's", max(busy.bridge) - max(busy.bare), 1, "s")
    targets.check("restart to synced", large.restart_seconds, 30, "s")
    targets.check("writes at rest and on restart", large.writes_at_rest, 0)


def _p99(values: list[float]) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[-1]


async def measure_breadth(setup: Setup, idle_seconds: float, targets: Targets) -> None:
    few, everything = await run_breadth(setup, idle_seconds)
    print(f"\n{FEW_KINDS} kinds active, in both scopes")
    targets.check("ready", few.ready_seconds, 5, "s")
    targets.check("peak memory", few.peak_mebibytes, 120, "MiB")
    print("\nAll kinds active, in both scopes")
    targets.check("ready", everything.ready_seconds, 45, "s")
    targets.check("peak memory", everything.peak_mebibytes, 400, "MiB")
    targets.check("idle", 100 * everything.share_of_core, 2, "% of a core")


async def measure_estate(setup: Setup, count: int, targets: Targets) -> None:
    found = await estate.run_estate(setup, count)
    print(f"\n{count:,} resources of {estate.KINDS} kinds, with all kinds active")
    print(f"  listed in {found.list_seconds:.0f} s, restarted in {found.restart_seconds:.0f} s")
    targets.check("peak memory", found.peak_mebibytes, 700, "MiB")
    targets.check("restart to synced, to the list", found.restart_seconds / found.list_seconds, 2)
    targets.check("not synced", count - found.synced, 0)
    targets.check("writes at rest and on restart", found.writes, 0)


async def main() -> int:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("crds", type=Path)
    parser.add_argument("parts", nargs="*", default=_PARTS)
    parser.add_argument("--count", type=int, default=1000, help="what the sizes are multiples of")
    parser.add_argument("--idle-seconds", type=int, default=310, help="long enough for one resync")
    options, targets = parser.parse_args(), Targets()
    if unknown := set(options.parts) - {*_PARTS, "estate"}:
        parser.error(f"there is no part {min(unknown)}")
    if (_PEER in os.environ) != (_PEER_CRDS in os.environ):
        parser.error(f"set both {_PEER} and {_PEER_CRDS}, or neither")
    with tempfile.TemporaryDirectory() as scratch:
        files = workload.kcc_crd_files(options.crds, TOPICS, SUBSCRIPTIONS)
        small = generate_provider(files, Path(scratch, "small"))
        if "race" in options.parts:
            await measure_race(small, options.count, targets)
        if "events" in options.parts:
            await measure_events(small, 3 * options.count)
        if "shapes" in options.parts:
            files = workload.kcc_crd_files(options.crds, TOPICS, NETWORKS, FIREWALLS, GRANTS)
            tied = generate_provider(files, Path(scratch, "tied"))
            await measure_shapes(tied, 2 * options.count, targets)
        if "fleet" in options.parts:
            await measure_fleet(small, options.count, targets)
        if {"breadth", "estate"}.intersection(options.parts):
            full = generate_provider([str(options.crds)], Path(scratch, "full"))
        if "breadth" in options.parts:
            await measure_breadth(full, options.idle_seconds, targets)
        if "estate" in options.parts:
            await measure_estate(full, 50 * options.count, targets)
    return targets.exit_code


sys.exit(uvloop.run(main()))
