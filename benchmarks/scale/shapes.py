"""Resources that are all tied together, in a small number and in ten times as many."""

from collections.abc import Callable, Iterator

from benchmarks.scale import workload
from benchmarks.scale.bridge import Setup, start_bridge, wait_idle
from benchmarks.scale.rig import rig, usage_of
from benchmarks.scale.workload import FIREWALLS, GRANTS, NETWORKS, TOPICS, manifest
from kcc_bridge.api.managed import CLUSTER_CONFIGS
from kcc_bridge.api.objects import Object, Resource

Shape = Callable[[str, int], Iterator[tuple[Resource, list[Object]]]]


def chain(prefix: str, count: int) -> Iterator[tuple[Resource, list[Object]]]:
    """The first link comes last, so that every other has to wait."""

    def link(number: int) -> Object:
        before = {"kind": TOPICS.kind, "name": f"{prefix}-{number - 1}"}
        knobs = {"configConnector": {"dependsOn": [before]}} if number else {}
        return manifest(TOPICS, f"{prefix}-{number}", {"forProvider": {}, **knobs})

    yield TOPICS, [link(number) for number in range(1, count)]
    yield TOPICS, [link(0)]


def network(prefix: str, count: int) -> Iterator[tuple[Resource, list[Object]]]:
    spec = {"forProvider": {"networkRef": {"name": prefix}, "allow": [{"protocol": "icmp"}]}}
    yield FIREWALLS, [manifest(FIREWALLS, f"{prefix}-{number}", spec) for number in range(count)]
    yield NETWORKS, [manifest(NETWORKS, prefix, {"forProvider": {}})]


def grants(prefix: str, count: int) -> Iterator[tuple[Resource, list[Object]]]:
    def grant(number: int) -> Object:
        parameters = {
            "resourceRef": {"kind": "Project", "external": f"projects/{prefix}"},
            "member": f"user:person-{number}@example.com",
            "role": "roles/viewer",
        }
        return manifest(GRANTS, f"{prefix}-{number}", {"forProvider": parameters})

    yield GRANTS, [grant(number) for number in range(count)]


async def run_shape(setup: Setup, shape: Shape, count: int) -> tuple[float, float]:
    """The CPU seconds for each resource, with a tenth of `count` and with all."""
    async with rig(setup.crds) as on:
        on.start_stand_in(resource for resource, _ in shape("", 1))
        followers = {resource: await on.follow(resource) for resource, _ in shape("", 1)}
        await on.create(CLUSTER_CONFIGS, [workload.CONFIG])
        process = start_bridge(on, setup.directory)
        created = 0

        async def cost_of(prefix: str, size: int) -> float:
            nonlocal created
            before = usage_of(process).cpu_seconds
            for resource, objects in shape(prefix, size):
                await on.create(resource, objects)
                await wait_idle(on)
                created += len(objects)
            await on.until(lambda: sum(len(f.ready) for f in followers.values()) == created)
            return (usage_of(process).cpu_seconds - before) / size

        await cost_of("warm-up", 5)
        small = [await cost_of(f"small-{number}", count // 10) for number in range(3)]
        return sum(small) / len(small), await cost_of("large-one", count)
