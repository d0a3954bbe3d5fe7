"""Which kinds are watched, and what happens when a watch freezes or dies."""

import asyncio

import pytest

from kcc_bridge.api.managed import NAMESPACED_CONFIGS
from kcc_bridge.api.names import Scope
from kcc_bridge.api.objects import finalizers
from kcc_bridge.controller.options import Options
from kcc_bridge.controller.replica import Replica
from kcc_bridge.sandbox.ports import LOOPBACK, free_ports
from tests.support.endpoints import fetch, total
from tests.support.waiting import eventually

pytestmark = pytest.mark.cluster


def open_watches(sandbox, resource):
    exposition = sandbox.control_plane.kubectl("get", "--raw", "/metrics")
    labels = {"group": resource.group, "resource": resource.plural, "verb": "WATCH"}
    return total(exposition, "apiserver_longrunning_requests", **labels)


def test_it_boots_with_none_of_its_crds_and_watches_only_what_is_active(team, sandbox, start):
    provider, cluster = sandbox.provider, team.cluster
    topics, buckets = (provider.catalog.kinds[kind] for kind in ("PubSubTopic", "StorageBucket"))
    topic_crd = provider.crd(topics.resource(Scope.NAMESPACED))

    def uninstall(crds):
        for crd in crds:
            cluster.delete(crd)
        eventually(lambda: not any(map(cluster.get, crds)), timeout=120)

    # The garbage collector and the simulator watch too.
    def watches():
        return [open_watches(sandbox, info.kcc_resource) for info in (topics, buckets)]

    others = watches()
    replica = start()
    eventually(lambda: watches() == [count + 1 for count in others])
    try:
        uninstall(provider.crds())
        eventually(lambda: watches() == others)
        assert replica.probe("/healthz").status == 200
        replica.process.stop()

        replica = start()
        eventually(lambda: replica.has_logged("0 of its 28 kinds are active"))
        eventually(lambda: replica.probe("/readyz").status == 200)
        assert watches() == others

        own = [crd for crd in provider.crds() if crd["spec"]["group"] == Scope.NAMESPACED.domain]
        sandbox.control_plane.install_crds([*own, topic_crd])
        cluster.apply(team.config)
        team.ready("PubSubTopic", "t")
        eventually(lambda: watches() == [others[0] + 1, others[1]])
    finally:
        sandbox.control_plane.install_crds(provider.crds())


def test_liveness_notices_a_watch_that_has_died_and_not_one_that_is_idle(sandbox):
    (port,) = free_ports(1)
    options = Options(sandbox.control_plane.kubeconfig, watch_seconds=2, listen=(LOOPBACK, port))

    async def liveness():
        return await asyncio.to_thread(fetch, f"{LOOPBACK}:{port}", "/healthz")

    async def scenario():
        replica = Replica(sandbox.provider.catalog, options)
        running = asyncio.create_task(replica.run())
        async with asyncio.timeout(60):
            while not (doomed := watcher_of("pubsubtopics.pubsub.cnrm")):  # noqa: ASYNC110
                await asyncio.sleep(0.1)
            doomed.cancel()
            while (answer := await liveness()).status == 200:  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        replica.stop()
        await running
        return answer

    assert asyncio.run(scenario()) == (
        503,
        "the watch on pubsubtopics.pubsub.cnrm.cloud.google.com has died\n",
    )


def watcher_of(kind):
    tasks = asyncio.all_tasks()
    return next((t for t in tasks if t.get_name().startswith(kind)), None)


def test_the_finalizer_of_another_kopf_operator_stays_on_a_config(team, start):
    theirs = "kopf.zalando.org/KopfFinalizerMarker"
    metadata = {"name": "theirs", "namespace": team.namespace, "finalizers": [theirs]}
    outline = {"apiVersion": NAMESPACED_CONFIGS.api_version, "kind": NAMESPACED_CONFIGS.kind}
    replica = start()
    eventually(lambda: replica.probe("/readyz").status == 200)

    config = team.cluster.apply(outline | {"metadata": metadata, "spec": {"projectID": "p"}})

    eventually(lambda: "users" in team.cluster.get(config).get("status", {}))
    assert theirs in finalizers(team.cluster.get(config))
    team.cluster.patch(config, {"metadata": {"finalizers": None}})


def test_a_config_that_went_while_the_watches_were_cut_off_leaves_the_cache(team, start):
    replica = start()
    topic = team.ready("PubSubTopic", "t")

    replica.relay.drop()
    team.cluster.delete(team.config)
    team.cluster.patch(team.config, {"metadata": {"finalizers": None}})
    # Which loses the history that a watch would resume from.
    team.sandbox.control_plane.restart_api_server()
    replica.relay.restore()

    topic.wait_unsynced("providerConfigRef", "waiting for")
    team.cluster.apply(team.config)
    topic.wait_settled()
