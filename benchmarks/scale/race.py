"""The same topics to Ready, by the bridge, the floor and the peer. Each one's start-up counts."""

import base64
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import orjson

from benchmarks.scale import workload
from benchmarks.scale.bridge import Setup, start_bridge
from benchmarks.scale.rig import CONCURRENCY, Rig, Usage, rig, usage_of
from benchmarks.scale.workload import KCC_TOPICS, NAMESPACE, TOPICS
from kcc_bridge.api import names
from kcc_bridge.api.managed import CLUSTER_CONFIGS, USAGES
from kcc_bridge.api.names import Scope
from kcc_bridge.api.objects import EVENTS, SECRETS, Key, Object, Resource
from kcc_bridge.kube.credentials import load_credentials
from kcc_bridge.manifests import read_documents
from kcc_bridge.sandbox.process import Process

_PEER = "kubernetes.m.crossplane.io"
_OBJECTS = Resource(_PEER, "v1alpha1", "objects", "Object")
_PEER_CONFIGS = Resource(
    _PEER, "v1alpha1", "clusterproviderconfigs", "ClusterProviderConfig", False
)
_MERGE, _APPLY = "application/merge-patch+json", "application/apply-patch+yaml"


class Run(NamedTuple):
    seconds: float
    usage: Usage
    writes_each: float


class Sample(NamedTuple):
    """What the bridge wrote for one topic."""

    topic: Object
    kcc_object: Object
    usage: Object
    event: Object


def median(runs: list[Run]) -> Run:
    rows = [(run.seconds, *run.usage, run.writes_each) for run in runs]
    seconds, cpu, peak, writes = map(statistics.median, zip(*rows, strict=True))
    return Run(seconds, Usage(cpu, peak), writes)


async def run_bridge(setup: Setup, count: int) -> tuple[Run, Sample]:
    async with rig(setup.crds) as on:
        await on.create(CLUSTER_CONFIGS, [workload.CONFIG])
        await on.create(TOPICS, workload.topics(count))
        run = await _timed(on, TOPICS, count, lambda: start_bridge(on, setup.directory))
        name = workload.topic_name(0)
        topic = (await on.kube.list_all(TOPICS))[0]
        kcc_object = await on.kube.get(Key(KCC_TOPICS, NAMESPACE, name))
        usage = await on.kube.get(
            Key(USAGES[Scope.NAMESPACED], NAMESPACE, topic["metadata"]["uid"])
        )
        events = await on.kube.list_all(EVENTS, NAMESPACE)
        event = next(event for event in events if event["involvedObject"]["name"] == name)
        assert kcc_object
        assert usage
        return run, Sample(topic, kcc_object, usage, event)


async def run_floor(setup: Setup, count: int, sample: Sample) -> Run:
    async with rig(setup.crds) as on:
        await on.create(TOPICS, workload.topics(count))
        credentials, everyone = (
            await load_credentials(on.kubeconfig),
            await on.kube.list_all(TOPICS),
        )
        identity = on.plane.directory / "identity.pem"
        identity.write_bytes(credentials.certificate + credentials.key)
        plan = {
            "server": credentials.server,
            "authority": credentials.authority.decode(),
            "identity": str(identity),
            "concurrency": CONCURRENCY,
            "name": sample.topic["metadata"]["name"],
            "uid": sample.topic["metadata"]["uid"],
            "writes": _writes(sample),
            "topics": [[obj["metadata"]["name"], obj["metadata"]["uid"]] for obj in everyone],
        }
        (path := on.plane.directory / "plan.json").write_bytes(orjson.dumps(plan))
        return await _timed(
            on, TOPICS, count, lambda: on.start_module("benchmarks.scale.floor", path)
        )


async def run_peer(setup: Setup, count: int, sample: Sample, binary: Path, crds: Path) -> Run:
    """provider-kubernetes, with its rate limit out of the way."""
    theirs = [document.content for document in read_documents([str(crds)])]
    for crd in theirs:
        # It is for an old version of Object, and needs a Service.
        crd["spec"].pop("conversion", None)
    async with rig([*setup.crds, *theirs]) as on:
        data = {"kubeconfig": base64.b64encode(on.kubeconfig.read_bytes()).decode()}
        where = {"name": "peer", "namespace": NAMESPACE}
        await on.create(
            SECRETS, [{"apiVersion": "v1", "kind": "Secret", "metadata": where, "data": data}]
        )
        login = {"credentials": {"source": "Secret", "secretRef": where | {"key": "kubeconfig"}}}
        config = workload.CONFIG | {"apiVersion": _PEER_CONFIGS.api_version, "spec": login}
        await on.create(_PEER_CONFIGS, [config])
        await on.create(_OBJECTS, (_wrapped(sample, number) for number in range(count)))
        env = {"TLS_SERVER_CERTS_DIR": str(on.plane.serving_certificate().key.parent)}
        flags = ("--enable-watches", "--max-reconcile-rate=1000")
        return await _timed(on, _OBJECTS, count, lambda: on.start(binary, *flags, env=env))


async def _timed(on: Rig, kind: Resource, count: int, start: Callable[[], Process]) -> Run:
    on.start_stand_in([TOPICS])
    followers = [await on.follow(resource) for resource in (kind, KCC_TOPICS)]
    await on.settle()
    began, process = time.perf_counter(), start()
    await on.until(lambda: all(len(follower.ready) == count for follower in followers))
    seconds = time.perf_counter() - began
    await on.settle()
    return Run(seconds, usage_of(process), on.writes_for_resources() / count)


def _wrapped(sample: Sample, number: int) -> Object:
    name = workload.topic_name(number)
    project = {names.PARENT_ANNOTATIONS["project"]: workload.PROJECT}
    inner = workload.manifest(KCC_TOPICS, name, sample.kcc_object["spec"], annotations=project)
    spec = {"forProvider": {"manifest": inner}, "readiness": {"policy": "DeriveFromObject"}}
    return workload.manifest(_OBJECTS, name, spec | {"watch": True})


def _writes(sample: Sample) -> list[list[str]]:
    def path(resource: Resource, obj: Object, suffix: str = "") -> str:
        place = f"{resource.api_version}/namespaces/{NAMESPACE}/{resource.plural}"
        return f"/apis/{place}/{obj['metadata']['name']}{suffix}?fieldManager=floor"

    def sent(obj: Object) -> Object:
        kept = ("labels", "annotations", "ownerReferences", "namespace")
        kept += ("generateName",) if "generateName" in obj["metadata"] else ("name",)
        metadata = {key: value for key, value in obj["metadata"].items() if key in kept}
        return {key: value for key, value in obj.items() if key != "status"} | {
            "metadata": metadata
        }

    topic, kcc_object, usage, event = sample
    recorded, status = topic["metadata"]["annotations"], topic["status"]
    binding = {name: recorded[name] for name in (names.BINDING, names.BOUND_IDENTITY)}
    bound = {"metadata": {"finalizers": [names.FINALIZER], "annotations": binding}}
    creating = status | {
        "conditions": [entry | {"status": "False"} for entry in status["conditions"]]
    }
    steps: list[tuple[str, str, str, Object]] = [
        ("PATCH", path(USAGES[Scope.NAMESPACED], usage), _APPLY, sent(usage)),
        ("PATCH", path(TOPICS, topic), _MERGE, bound),
        ("PATCH", path(KCC_TOPICS, kcc_object), _APPLY, sent(kcc_object)),
        ("POST", f"/api/v1/namespaces/{NAMESPACE}/events", "application/json", sent(event)),
        ("PATCH", path(TOPICS, topic, "/status"), _MERGE, {"status": creating}),
        ("PATCH", path(TOPICS, topic), _MERGE, {"metadata": {"annotations": recorded}}),
        ("PATCH", path(TOPICS, topic, "/status"), _MERGE, {"status": status}),
    ]
    return [[*how, orjson.dumps(body).decode()] for *how, body in steps]
