"""A restart beside a great many resources of 20 kinds, with all of the provider's kinds active.

To create them through the API server would take an hour. So the bridge takes one of each kind to
Ready, and copies of what it stored, under other names, are put straight into etcd.
"""

import asyncio
import time
import uuid
from collections.abc import Iterator
from typing import NamedTuple

import grpc
import orjson
from google.protobuf.wrappers_pb2 import BytesValue

from benchmarks.scale import workload
from benchmarks.scale.bridge import Setup, metric, restart, start_bridge, wait_idle
from benchmarks.scale.rig import CONCURRENCY, Rig, rig, usage_of
from benchmarks.scale.workload import NAMESPACE
from kcc_bridge.api import names
from kcc_bridge.api.catalog import Naming
from kcc_bridge.api.gcp_names import GcpName
from kcc_bridge.api.managed import CLUSTER_CONFIGS, USAGES
from kcc_bridge.api.names import Scope
from kcc_bridge.api.objects import Key, Object, Resource, annotations
from kcc_bridge.controller.activation import wanted_kinds
from kcc_bridge.controller.informer import LISTS_AT_ONCE
from kcc_bridge.provider import Provider
from kcc_bridge.reference import examples
from kcc_bridge.reference.fields import Kind

KINDS = 20
_ORIGINAL = "estate-original"
_REST_SECONDS = 20

Stored = list[tuple[Resource, Object]]


class Estate(NamedTuple):
    list_seconds: float
    """For a bare client to list all that the bridge watches."""
    restart_seconds: float
    peak_mebibytes: float
    synced: int
    writes: int


async def run_estate(setup: Setup, count: int) -> Estate:
    provider = Provider.load(setup.directory)
    async with rig(setup.crds) as on:
        # Its garbage collector would keep a third copy of every object.
        on.plane.stop_controller_manager()
        originals = await _converge(on, provider, count)
        on.plane.stop_api_server()
        numbers = range(1, count // KINDS)
        await _put(on, (entry for one in originals for n in numbers for entry in _copy(one, n)))
        on.plane.restart_api_server()

        watched = wanted_kinds(provider.catalog, await on.kube.served())
        await _list(on, watched)  # The server's first list of a kind also fills its own cache.
        await on.settle()
        list_seconds = await _list(on, watched)
        before = on.writes().total()
        process, restart_seconds = await restart(on, setup.directory, count)
        await asyncio.sleep(_REST_SECONDS)
        synced = int(metric(on, "crossplane_managed_resource_synced"))
        peak, writes = usage_of(process).peak_mebibytes, on.writes().total() - before
        return Estate(list_seconds, restart_seconds, peak, synced, writes)


def _examples(provider: Provider) -> list[tuple[Resource, Object]]:
    """Of kinds that users name and that need no other resource, from all over the catalog."""
    found = []
    for info in provider.catalog.kinds.values():
        is_plain = info.naming is Naming.USER and not info.requires_resource_id
        if is_plain and info.resource(Scope.NAMESPACED).version == "v1beta1":
            resource = info.resource(Scope.NAMESPACED)
            spec = examples.example(Kind(info, provider.crd(resource)), Scope.NAMESPACED)["spec"]
            if "Ref" not in str(spec):
                found.append((resource, workload.manifest(resource, _ORIGINAL, spec)))
    return found[:: len(found) // KINDS][:KINDS]


async def _converge(on: Rig, provider: Provider, count: int) -> list[Stored]:
    """Returns each kind's managed resource, KCC object and usage."""
    manifests = _examples(provider)
    stand_in = on.start_stand_in(resource for resource, _ in manifests)
    await on.create(CLUSTER_CONFIGS, [workload.CONFIG])
    for resource, manifest in manifests:
        await on.create(resource, [manifest])
    process = start_bridge(on, provider.directory)
    await on.until(lambda: metric(on, "crossplane_managed_resource_ready") == KINDS, every=1)
    await wait_idle(on)
    on.stop(process, stand_in)
    config = Key.of(CLUSTER_CONFIGS, workload.CONFIG)
    await on.kube.patch(config, {"status": {"users": count}}, "status")

    async def stored(resource: Resource) -> Stored:
        (mr,) = await on.kube.list_all(resource)
        (kcc_object,) = await on.kube.list_all(kcc_kind := workload.kcc_kind(resource))
        usages = USAGES[Scope.NAMESPACED]
        usage = await on.kube.get(Key(usages, NAMESPACE, mr["metadata"]["uid"]))
        return [(resource, mr), (kcc_kind, kcc_object), (usages, usage)]

    return [await stored(resource) for resource, _ in manifests]


def _copy(original: Stored, number: int) -> Iterator[tuple[str, str]]:
    """The keys and values that etcd would have."""
    name, gcp_name = f"estate-{number:08}", annotations(original[1][1])[names.GCP_NAME]
    old, new = (GcpName.from_json(text) for text in (gcp_name, gcp_name.replace(_ORIGINAL, name)))
    changes = {obj["metadata"]["uid"]: str(uuid.uuid4()) for _, obj in original}
    changes |= {_ORIGINAL: name, old.digest: new.digest}
    for resource, obj in original:
        obj["metadata"].pop("resourceVersion", None)
        key = f"/registry/{resource.group}/{resource.plural}/{NAMESPACE}/{obj['metadata']['name']}"
        value = orjson.dumps(obj).decode()
        for before, after in changes.items():
            key, value = key.replace(before, after), value.replace(before, after)
        yield key, value


async def _put(on: Rig, entries: Iterator[tuple[str, str]]) -> None:
    async def work() -> None:
        for entry in entries:
            key, value = (BytesValue(value=text.encode()).SerializeToString() for text in entry)
            # The request has the key as its first field, and the value as its second.
            await put(key + b"\x12" + value[1:])

    certificate, private_key, authority = (path.read_bytes() for path in on.plane.etcd_client)
    tls = grpc.ssl_channel_credentials(authority, private_key, certificate)
    direct = [("grpc.enable_http_proxy", 0)]
    async with grpc.aio.secure_channel(on.plane.etcd_address, tls, direct) as channel:
        put = channel.unary_unary("/etcdserverpb.KV/Put")
        await asyncio.gather(*(work() for _ in range(CONCURRENCY)))


async def _list(on: Rig, resources: set[Resource]) -> float:
    async def work() -> None:
        for resource in remaining:
            async for _ in on.kube.pages(resource):
                pass

    began, remaining = time.perf_counter(), iter(resources)
    await asyncio.gather(*(work() for _ in range(LISTS_AT_ONCE)))
    return time.perf_counter() - began
