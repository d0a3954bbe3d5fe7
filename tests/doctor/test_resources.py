"""The checks of configs, namespaces and stuck resources."""

import pytest

from kcc_bridge.api.names import FINALIZER, PAUSED
from tests.doctor.world import (
    CONFIGS,
    CONNECTOR,
    SHARED,
    TEAM,
    TOPIC,
    build,
    conditions,
    config,
    context,
    manager,
    topic,
)
from tests.support.widgets import WidgetKind

pytestmark = pytest.mark.cluster

CREATING = ("False", "Creating")
SYNCED = ("True", "ReconcileSuccess")
GROUP = "pubsub.cnrm.cloud.google.com"


def using(name):
    return {"providerConfigRef": {"kind": "ClusterProviderConfig", "name": name}}


def failed(message, **summary):
    states = conditions(Ready=CREATING, Synced=("False", "ReconcileError", message))
    return {"conditions": states, "configConnector": summary}


def test_missing_configs(world):
    world.add(topic("a", **using("gone")), topic("b", **using("gone")))
    world.add(topic("c", publishConnectionDetailsTo={"name": "c"}))
    assert world.only_finding("configs").details == [
        "ClusterProviderConfig gone of kcc.m.crossplane.io, for PubSubTopic team/a and 1 more",
        "StoreConfig default of kcc.m.crossplane.io, for PubSubTopic team/c",
    ]


def test_no_config_at_all(world):
    world.remove(TOPIC, *CONFIGS)
    assert world.only_finding("configs").problem == "There is no provider config"


def test_a_config_that_refuses_a_namespace(world):
    world.change(CONFIGS[0], spec={"allowedNamespaces": [TEAM]})
    world.expect_quiet()
    world.change(CONFIGS[0], spec={"allowedNamespaces": ["another"]})
    assert "refuses team, for PubSubTopic team/orders" in world.only_finding("configs").details[0]


def test_a_config_that_is_being_deleted(world):
    going = config("going")
    going["metadata"]["finalizers"] = ["in-use.crossplane.io"]
    world.add(going, topic("a", **using("going")))
    world.cluster.delete(going)
    assert "is being deleted" in world.only_finding("configs").problem


def test_a_config_whose_namespace_does_not_exist(world):
    world.add(config("far", namespace="nowhere", allowedNamespaces=["*"]))
    (finding,) = world.examine()["configs"].findings
    assert finding.details == ["ClusterProviderConfig far of kcc.m.crossplane.io: nowhere"]


def test_a_namespace_counts_where_the_kcc_object_goes(world):
    world.add(config("shared", namespace=SHARED, allowedNamespaces=["*"]))
    world.add(topic("placed", "default", **using("shared")))
    world.add(topic("bound", "default", {"configConnector": {"namespace": SHARED}}))
    world.expect_quiet()
    world.add(topic("here", "default"))
    finding = world.only_finding("namespaces")
    assert finding.details == ["default"]
    assert finding.fix.startswith("Create the ConfigConnectorContext configconnectorcontext.core.")
    world.remove(CONNECTOR)
    assert "install bundle" in world.only_finding("namespaces").fix


@pytest.mark.parametrize(
    ("spoil", "expected"),
    [
        (lambda world: world.remove(manager(TEAM)), "has made no controller"),
        (lambda world: world.change(manager(TEAM), status={"readyReplicas": 0}), "no ready pod"),
        (
            lambda world: world.change(context(TEAM), status={"healthy": False, "errors": ["no"]}),
            "team: no",
        ),
    ],
)
def test_a_namespace_whose_controller_does_not_work(world, spoil, expected):
    spoil(world)
    (detail,) = world.only_finding("namespaces").details
    assert expected in detail


def test_a_paused_context_counts_only_where_kcc_heeds_it(world):
    world.change(context(TEAM), spec={"actuationMode": "Paused"})
    assert world.only_finding("namespaces").details == [TEAM]
    world.change(CONNECTOR, spec={"mode": None})
    world.expect_quiet()


@pytest.mark.parametrize(
    ("target", "settings", "is_off"),
    [
        (CONNECTOR, {"resources": [{"group": GROUP}]}, True),
        (CONNECTOR, {"resources": [{"group": GROUP, "kind": "PubSubSchema"}]}, False),
        (context(TEAM), {"mode": "include", "resources": [{"group": "other"}]}, True),
        (context(TEAM), {"mode": "include", "resources": [{"group": GROUP}]}, False),
    ],
)
def test_a_kind_that_kcc_is_told_to_ignore(world, target, settings, is_off):
    world.change(target, spec={"experiments": {"resourceSettings": settings}})
    findings = world.examine()["namespaces"].findings
    assert [finding.details for finding in findings] == [["PubSubTopic in team"]] * is_off


def stuck(world, minutes):
    findings = world.examine(minutes=minutes)["resources"].findings
    return {
        detail.removeprefix("PubSubTopic team/"): finding.problem.removeprefix("Resources ")
        for finding in findings
        for detail in finding.details
    }


def test_failures_are_reported_at_once_and_the_rest_in_time(world):
    held = topic("held", status=failed("in use"), metadata={"finalizers": [FINALIZER]})
    long_update = conditions(
        45, Ready=("True", "A"), Synced=SYNCED, UpToDate=("False", "B", "busy")
    )
    drift = conditions(45, Ready=("True", "A"), UpToDate=("False", "UpdateRestricted", "differs"))
    world.add(
        topic("observed", status={"conditions": drift}),
        topic("failing", status=failed("403", kstatus="Failed")),
        topic("refused", status=failed("cannot change")),
        topic("waiting", status=failed("topicRef: waiting for x")),
        topic("depending", status=failed("x is not ready", reason="DependencyNotReady")),
        topic("creating", status={"conditions": conditions(Ready=CREATING, Synced=SYNCED)}),
        topic("updating", status={"conditions": long_update}),
        topic("unseen", status={"observedGeneration": None}),
        topic("paused", status=failed("403"), metadata={"annotations": {PAUSED: "true"}}),
        held,
    )
    world.cluster.delete(held)
    at_once = {
        "failing: 403": "that Config Connector fails to apply",
        "refused: cannot change": "that the provider cannot reconcile",
    }
    updating = {"updating: busy": "whose creation or update does not finish"}
    assert stuck(world, 60) == at_once
    assert stuck(world, 30) == at_once | updating
    assert stuck(world, 0) == at_once | updating | {
        "waiting: topicRef: waiting for x": "that have long been waiting for something",
        "depending: x is not ready": "that have long been waiting for something",
        "creating": "whose creation or update does not finish",
        "unseen": "that the controller has not acted on",
        "held: in use": "whose deletion does not finish",
    }


def test_a_deletion_that_gcp_refuses_is_reported_at_once(world):
    status = failed("in use", kstatus="Terminating", reason="DeleteFailed")
    world.add(held := topic("held", status=status, metadata={"finalizers": [FINALIZER]}))
    world.cluster.delete(held)
    assert world.only_finding("resources").details == ["PubSubTopic team/held: in use"]


def test_a_kind_behind_a_webhook(world):
    kind = WidgetKind(world.cluster, None)
    world.cluster.control_plane.install_crds([kind.crd])
    world.callback(world.cluster.delete, kind.crd)
    spec = {
        "forKind": {"apiVersion": kind.api_version, "kind": "Widget"},
        "endpoint": {"url": "https://localhost"},
        "authentication": {"bearerToken": {"secretRef": kind.secret_ref}},
    }
    states = conditions(Accepted=("True", "Accepted"), Ready=("False", "Unreachable", "no answer"))
    world.add(kind.registration | {"spec": spec, "status": {"conditions": states}})
    assert world.only_finding("webhooks").details == [f"{kind.name}: no answer"]

    states = conditions(Accepted=("True", "Accepted"), Ready=("True", "Available"))
    world.change(kind.registration, status={"conditions": states})
    status = {"observedGeneration": 1, "conditions": failed("cannot tell")["conditions"]}
    # In a namespace that KCC does not serve, and need not.
    world.add(
        build(kind.api_version, "Widget", "w", "default", spec={"forProvider": {}}, status=status)
    )
    assert world.only_finding("resources").details == ["Widget default/w: cannot tell"]
