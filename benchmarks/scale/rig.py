"""A fresh control plane for one measurement, and the processes that run on it."""

import asyncio
import contextlib
import itertools
import os
import sys
import tempfile
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from benchmarks.scale.workload import kcc_kind
from kcc_bridge.api.objects import Object, Resource, condition, holds
from kcc_bridge.api.paths import dig
from kcc_bridge.kube import ApiError, Kube
from kcc_bridge.sandbox.control_plane import SUPERUSERS, ControlPlane
from kcc_bridge.sandbox.ports import LOOPBACK, free_ports
from kcc_bridge.sandbox.process import Process

USER = "contender"
CONCURRENCY = 16
_PATIENCE_SECONDS = 1200
_QUIET_SHARE = 0.3


class Usage(NamedTuple):
    cpu_seconds: float
    peak_mebibytes: float


def usage_of(process: Process) -> Usage:
    folder = Path(f"/proc/{process.pid}")
    ticks = (folder / "stat").read_text().rpartition(")")[2].split()[11:13]
    peak = (folder / "status").read_text().partition("VmHWM:")[2].split()[0]
    return Usage(sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK"), int(peak) / 1024)


class Rig:
    def __init__(self, plane: ControlPlane, kube: Kube, stack: contextlib.AsyncExitStack) -> None:
        self.plane, self.kube, self._stack = plane, kube, stack
        self.address = f"{LOOPBACK}:{free_ports(1)[0]}"
        self.kubeconfig = plane.kubeconfig_for(USER, [SUPERUSERS])
        self._running: list[Process] = []
        self._numbers = itertools.count()

    def start(self, *args: str | Path, env: Mapping[str, str] = {}, admin: bool = False) -> Process:
        kubeconfig = self.plane.kubeconfig if admin else self.kubeconfig
        log = self.plane.directory / f"process-{next(self._numbers)}.log"
        process = Process(args, log, env={"KUBECONFIG": str(kubeconfig), **env})
        self._stack.callback(process.kill)
        self._running.append(process)
        return process

    def start_module(self, module: str, *args: str | Path, admin: bool = False) -> Process:
        return self.start(sys.executable, "-m", module, *args, admin=admin)

    def start_stand_in(self, managed: Iterable[Resource]) -> Process:
        kinds = {"/".join(kcc_kind(resource).address) for resource in managed}
        return self.start_module("benchmarks.scale.stand_in", *kinds, admin=True)

    def stop(self, *processes: Process) -> None:
        for process in processes:
            process.stop()
            self._running.remove(process)

    async def create(self, resource: Resource, objects: Iterable[Object]) -> None:
        async def work(remaining: Iterator[Object]) -> None:
            for obj in remaining:
                await self.kube.apply(resource, obj)

        shared = iter(objects)
        await asyncio.gather(*(work(shared) for _ in range(CONCURRENCY)))

    async def follow(self, resource: Resource) -> "Follower":
        follower = Follower(self.kube, resource)
        self._stack.callback(asyncio.create_task(follower.run()).cancel)
        return follower

    async def until(self, is_done: Callable[[], object], every: float = 0.02) -> None:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while not is_done():
                for process in self._running:
                    if process.exit_code:
                        raise process.failure(f"exited with status {process.exit_code}")
                await asyncio.sleep(every)

    async def settle(self) -> None:
        """Wait until the API server has next to nothing to do."""
        (server,) = (process for process in self.plane.processes if "apiserver" in process.name)
        used = -1.0
        while -used + (used := usage_of(server).cpu_seconds) > _QUIET_SHARE:  # noqa: ASYNC110
            await asyncio.sleep(1)

    def writes(self) -> Counter[str]:
        """The contender's mutating requests by resource, failed ones too, but for its Lease."""
        return Counter(w.resource for w in self.plane.writes(USER) if w.resource != "leases")

    def writes_for_resources(self) -> int:
        others = ("events", "clusterproviderconfigs", "selfsubjectaccessreviews")
        return sum(count for resource, count in self.writes().items() if resource not in others)


async def versions(kube: Kube, resource: Resource, label: str = "") -> AsyncIterator[Object]:
    """Every object of a kind, and then each new version, without end."""
    while True:
        with contextlib.suppress(ApiError):
            async for page in kube.pages(resource, label_selector=label):
                for obj in page["items"]:
                    yield obj
            since = page["metadata"]["resourceVersion"]
            async for event_type, obj in kube.watch(resource, since, label_selector=label):
                if event_type != "BOOKMARK":
                    yield obj
        await asyncio.sleep(0.2)


class Follower:
    """Which objects of a kind are Ready, and when each message was first seen."""

    def __init__(self, kube: Kube, resource: Resource) -> None:
        self.ready: set[str] = set()
        self.message_seen_at: dict[str, float] = {}
        self._kube, self._resource = kube, resource

    async def run(self) -> None:
        async for obj in versions(self._kube, self._resource):
            self._note(obj)

    def _note(self, obj: Object) -> None:
        if holds(obj, "Ready"):
            self.ready.add(obj["metadata"]["name"])
        echoed = dig(obj, "status", "configConnector", "reason")
        for message in ((condition(obj, "Synced") or {}).get("message", ""), echoed):
            self.message_seen_at.setdefault(message, time.perf_counter())


@contextlib.asynccontextmanager
async def rig(crds: Iterable[Object]) -> AsyncIterator[Rig]:
    async with contextlib.AsyncExitStack() as stack:
        directory = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        plane = stack.enter_context(ControlPlane(directory, audit=True))
        plane.install_crds(crds)
        plane.restart_controller_manager()
        kube = await stack.enter_async_context(Kube.connect(plane.kubeconfig, field_manager="user"))
        yield Rig(plane, kube, stack)
