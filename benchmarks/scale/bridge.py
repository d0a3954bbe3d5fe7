"""Generating a provider, and starting and reading the controller."""

import asyncio
import contextlib
import time
import urllib.request
from dataclasses import dataclass
from pathlib import Path

from benchmarks.scale.rig import Rig
from kcc_bridge.api.objects import Object
from kcc_bridge.provider import Provider
from kcc_bridge.sandbox.process import Process
from kcc_bridge_codegen import output
from kcc_bridge_codegen.generator import generate
from kcc_bridge_codegen.sources import from_paths

_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@dataclass(frozen=True)
class Setup:
    directory: Path
    kcc_crds: list[Object]
    provider_crds: list[Object]

    @property
    def crds(self) -> list[Object]:
        return [*self.kcc_crds, *self.provider_crds]


def generate_provider(sources: list[str], directory: Path) -> Setup:
    source = from_paths(sources)
    output.write(directory, generate(source).files)
    return Setup(directory, source.crds, Provider.load(directory).crds())


def start_bridge(on: Rig, provider: Path) -> Process:
    return on.start_module("kcc_bridge", "run", "-p", provider, f"--listen={on.address}")


def metric(on: Rig, name: str) -> float:
    """The sum of its series, or 0 before the controller listens."""
    url = f"http://{on.address}/metrics?name[]={name}"
    with contextlib.suppress(OSError), _DIRECT.open(url) as answer:
        lines = answer.read().decode().splitlines()
        series = (line for line in lines if line.startswith((f"{name}{{", f"{name} ")))
        return sum(float(line.rpartition(" ")[2]) for line in series)
    return 0


def is_ready(on: Rig) -> bool:
    with contextlib.suppress(OSError), _DIRECT.open(f"http://{on.address}/readyz"):
        return True
    return False


async def wait_idle(on: Rig) -> None:
    """Each look costs the controller some CPU, so there are few."""
    await on.until(lambda: is_ready(on), every=0.5)
    await asyncio.sleep(0.5)
    await on.until(lambda: not metric(on, "workqueue_depth"), every=2)


async def restart(on: Rig, provider: Path, count: int) -> tuple[Process, float]:
    """Starts it, and gives the seconds until `count` resources have each had a pass."""
    began, process = time.perf_counter(), start_bridge(on, provider)
    await on.until(lambda: is_ready(on), every=0.25)
    await on.until(
        lambda: (
            metric(on, "controller_runtime_reconcile_total") > count
            and not metric(on, "workqueue_depth")
        ),
        every=0.25,
    )
    return process, time.perf_counter() - began
