"""The tests of `tests/kcc/test_quirks.py`, and namespaced mode, on the real KCC and its mock."""

import pytest

from kcc_bridge.api import names
from kcc_bridge.api.names import Scope
from kcc_bridge.api.objects import CONTEXTS
from tests.kcc.test_quirks import *  # noqa: F403
from tests.real_kcc.on_mock import SandboxOnMock, needs_the_binary
from tests.support.cluster import Cluster
from tests.support.sandboxes import provider_of
from tests.support.tenant import Tenant

pytestmark = [pytest.mark.cluster, needs_the_binary]

PLURALS = """
    bigquerydatasets computenetworks computesubnetworks iamserviceaccounts kmskeyrings
    notebookinstances projects pubsubsnapshots pubsubsubscriptions pubsubtopics
    redisinstances storagebuckets tasksqueues workstationclusters workstationconfigs
"""


def on_mock(directory, plurals, **options):
    provider, crds = provider_of(directory, plurals)
    return SandboxOnMock(directory, provider, crds, **options)


@pytest.fixture(scope="module")
def sandbox(tmp_path_factory):
    with on_mock(tmp_path_factory.mktemp("on-mock"), PLURALS.split(), audit=True) as found:
        # For the topic with which `wait_quiet` sees that KCC has caught up.
        found.kcc.new_project("default")
        yield found


@pytest.fixture
def team(sandbox, cluster):
    tenant = Tenant(sandbox, cluster, Scope.NAMESPACED)
    sandbox.kcc.new_project(tenant.project)
    return tenant


@pytest.fixture
def sent(sandbox, team):
    return lambda: " ".join(call.body for call in sandbox.kcc.calls(team.namespace).take())


def test_in_namespaced_mode_a_context_chooses_the_engine_and_others_are_unserved(tmp_path):
    scoped = on_mock(tmp_path, ["pubsubtopics"], scoped_namespaces=["served"])
    with scoped as sandbox, Cluster(sandbox.control_plane) as cluster:
        unserved = Tenant(sandbox, cluster, Scope.NAMESPACED)
        unserved.apply("PubSubTopic", "t").wait_unsynced("ConfigConnectorContext")

        served = Tenant(sandbox, cluster, Scope.CLUSTER, namespace="served")
        sandbox.kcc.new_project(served.project)
        cluster.apply({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "served"}})
        overrides = {"PubSubTopic.pubsub.cnrm.cloud.google.com": "direct"}
        _serve(cluster, "served", {"controllerOverrides": overrides})
        topic = served.ready("PubSubTopic", "t", initProvider={"messageRetentionDuration": "700s"})
        topic.set(labels={"a": "b"})
        topic.wait_settled()

        # Only the direct engine's clients ask for this.
        assert all("enum-encoding" in call.url for call in sandbox.kcc.calls("served").take())
        in_gcp = f"pubsub.googleapis.com/v1/projects/{served.project}/topics/{topic.name}"
        assert sandbox.kcc.ask_mock(in_gcp)["messageRetentionDuration"] == "700s"
        topic.delete()
        topic.wait_gone()


def _serve(cluster, namespace, experiments):
    """What the operator would: KCC's detector looks for a StatefulSet, which here has no pod."""
    core = {"apiVersion": CONTEXTS.api_version}
    connector = {"name": f"configconnector.{CONTEXTS.group}"}
    cluster.apply(
        core | {"kind": "ConfigConnector", "metadata": connector, "spec": {"mode": "namespaced"}}
    )
    spec = {"googleServiceAccount": "kcc@example.iam.gserviceaccount.com"}
    context = {"metadata": {"name": names.CONTEXT_NAME, "namespace": namespace}}
    cluster.apply(
        core | context | {"kind": CONTEXTS.kind, "spec": spec | {"experiments": experiments}}
    )
    cluster.apply({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "cnrm-system"}})
    marks = {
        "cnrm.cloud.google.com/component": "cnrm-controller-manager",
        "cnrm.cloud.google.com/scoped-namespace": namespace,
    }
    pod = {"metadata": {"labels": marks}, "spec": {"containers": [{"name": "m", "image": "-"}]}}
    cluster.apply(
        {
            "apiVersion": "apps/v1",
            "kind": "StatefulSet",
            "metadata": {"name": "manager", "namespace": "cnrm-system", "labels": marks},
            "spec": {"selector": {"matchLabels": marks}, "template": pod},
        }
    )
