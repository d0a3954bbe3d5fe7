"""An intended deletion deletes or orphans, as its policy says. The real garbage collector runs."""

import pytest

from kcc_bridge.api.names import Scope
from tests.support.tenant import EXTERNAL_NAME, POSTGRES, Tenant
from tests.support.waiting import eventually

pytestmark = pytest.mark.cluster
WITH_DELETE = ["Observe", "Create", "Update", "Delete"]


def composite(tenant):
    """Something for a managed resource to be composed by, and the metadata that says so."""
    if tenant.is_namespaced:
        obj = {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"namespace": tenant.namespace}}
    else:
        obj = {"apiVersion": "rbac.authorization.k8s.io/v1", "kind": "ClusterRole", "metadata": {}}
    obj["metadata"]["name"] = f"{tenant.namespace}-composite"
    obj = tenant.cluster.create(obj)
    owner = {key: obj[key] for key in ("apiVersion", "kind")}
    owner |= {key: obj["metadata"][key] for key in ("name", "uid")}
    return obj, {"ownerReferences": [owner | {"controller": True, "blockOwnerDeletion": True}]}


def test_delete(tenant):
    topic = tenant.ready("PubSubTopic", "t")

    topic.delete()

    topic.wait_gone()
    assert topic.kcc() is None
    assert tenant.ledger() == ["create", "delete"]
    assert topic.event_reasons().count("DeletedExternalResource") == 1
    assert "LeftExternalResource" not in topic.event_reasons()


@pytest.mark.parametrize("propagation", ["Background", "Foreground"])
def test_orphan(tenant, propagation):
    topic = tenant.ready("PubSubTopic", "t", **tenant.orphaning())

    topic.delete(propagation)

    topic.wait_gone()
    assert topic.kcc() is None
    assert tenant.ledger() == ["create", "abandon"]
    assert "LeftExternalResource" not in topic.event_reasons()


def test_an_explicit_delete_wins_over_orphan(sandbox, cluster):
    tenant = Tenant(sandbox, cluster, Scope.CLUSTER)
    topic = tenant.ready(
        "PubSubTopic", "t", deletionPolicy="Orphan", managementPolicies=WITH_DELETE
    )

    topic.delete()

    topic.wait_gone()
    assert tenant.ledger() == ["create", "delete"]


@pytest.mark.parametrize("propagation", ["Background", "Foreground"])
def test_a_deletion_that_cascades_from_a_composite_is_intended(tenant, propagation):
    owner, metadata = composite(tenant)
    topic = tenant.ready("PubSubTopic", "t", metadata=metadata)

    tenant.cluster.delete(owner, propagation)

    topic.wait_gone()
    assert tenant.ledger() == ["create", "delete"]


def test_a_config_in_use_outlives_its_users(tenant):
    topic = tenant.ready("PubSubTopic", "t")
    eventually(lambda: tenant.cluster.get(tenant.config).get("status") == {"users": 1})

    tenant.cluster.delete(tenant.config)

    held = eventually(lambda: tenant.cluster.get(tenant.config)["status"].get("conditions"))
    assert (held[0]["type"], held[0]["reason"]) == ("Terminating", "InUse")
    eventually(
        lambda: [e["reason"] for e in tenant.events(tenant.namespace)] == ["UsageAccounting"]
    )
    assert tenant.ledger() == ["create"]
    topic.delete()
    eventually(lambda: tenant.cluster.get(tenant.config) is None)


def test_deletion_needs_no_config(tenant):
    topic = tenant.ready("PubSubTopic", "t")
    eventually(lambda: tenant.cluster.get(tenant.config)["metadata"].get("finalizers"))
    tenant.cluster.delete(tenant.config)
    tenant.cluster.patch(tenant.config, {"metadata": {"finalizers": None}})
    topic.wait_unsynced("waiting for ProviderConfig")
    assert tenant.ledger() == ["create"]

    topic.delete()

    topic.wait_gone()
    assert tenant.ledger() == ["create", "delete"]


def test_a_resource_moves_to_another_owner_without_being_deleted(team, other_team):
    old = team.ready("PubSubTopic", "t")
    new = other_team.apply(
        "PubSubTopic",
        "moved",
        {"project": team.project},
        metadata={"annotations": {EXTERNAL_NAME: "t"}},
    )

    old.set_spec(**team.orphaning())
    old.delete()

    new.wait_settled()
    assert team.ledger() == ["create", "abandon", "acquire"]


def test_orphaning_an_adopted_object_hands_it_back(team):
    theirs = team.plain("PubSubTopic", "t")
    topic = team.ready("PubSubTopic", "t", configConnector={"adopt": True}, **team.orphaning())

    topic.delete()

    topic.wait_gone()
    metadata = team.cluster.get(theirs)["metadata"]
    assert "kcc.crossplane.io" not in str([metadata["annotations"], metadata.get("labels")])
    assert team.ledger() == ["create"]


def test_deleting_one_of_two_equal_grants_leaves_the_grant(team):
    topic = team.ready("PubSubTopic", "t")
    team.ready("IAMServiceAccount", "robot")
    by_reference = {
        "resourceRef": {"kind": "PubSubTopic", "name": topic.name},
        "memberFrom": {"serviceAccountRef": {"name": "robot"}},
    }
    by_text = {
        "resourceRef": {"kind": "PubSubTopic", "external": f"projects/{team.project}/topics/t"},
        "member": f"serviceAccount:robot@{team.project}.iam.gserviceaccount.com",
    }
    first, *others = (
        team.ready("IAMPolicyMember", name, grant | {"role": "roles/pubsub.viewer"})
        for name, grant in (("a", by_reference), ("b", by_text), ("c", by_text))
    )

    def actions():
        entries = team.cloud.history("IAMPolicyMember")
        return [str(entry.action) for entry in entries if team.namespace in entry.by]

    first.delete()
    first.wait_gone()
    assert "delete" not in actions()
    for other in others:
        other.delete()
    for other in others:
        other.wait_gone()
    assert actions().count("delete") == 1


def test_a_child_whose_parent_is_only_observed_is_reported_as_left(team):
    instance = team.ready("SQLInstance", "db", POSTGRES)
    database = team.ready("SQLDatabase", "app", {"instanceRef": {"name": "db"}})
    instance.set_spec(managementPolicies=["Observe"])
    eventually(lambda: instance.kcc() is None)

    database.delete()

    database.wait_gone()
    assert database.in_cloud()
    assert "LeftExternalResource" in database.event_reasons()


def test_an_equal_grant_that_kcc_cannot_apply_does_not_stop_a_revocation(team, other_team):
    target = {"kind": "Project", "external": f"projects/{team.project}"}
    grant = {"resourceRef": target, "role": "roles/viewer", "member": "user:b@example.com"}
    given = team.ready("IAMPolicyMember", "g", grant)
    other_team.simulator.fail(
        "IAMPolicyMember", "g", "permission denied", namespace=other_team.namespace
    )
    other_team.apply("IAMPolicyMember", "g", grant).wait_unsynced("permission denied")

    given.delete()

    given.wait_gone()
    entries = team.cloud.history("IAMPolicyMember")
    assert [str(e.action) for e in entries if team.namespace in e.by] == ["create", "delete"]


@pytest.mark.parametrize(
    ("scope", "binding", "has_status"),
    [
        (Scope.CLUSTER, None, True),
        (Scope.CLUSTER, "elsewhere/{name}", True),
        (Scope.NAMESPACED, None, False),
        (Scope.NAMESPACED, "{namespace}/{name}", True),
    ],
)
def test_a_deletion_finds_its_object_without_the_binding(
    sandbox, cluster, scope, binding, has_status
):
    tenant = Tenant(sandbox, cluster, scope)
    if tenant.is_namespaced:
        tenant.share(cluster.new_namespace())
    topic = tenant.ready("PubSubTopic", "t")
    address = topic.kcc_address()
    sandbox.stop_controller()
    forged = binding and binding.format(namespace=tenant.namespace, name=topic.name)
    topic.annotate("kcc.crossplane.io/binding", forged)
    if not has_status:
        cluster.patch(topic.manifest, {"status": None}, "status")
    topic.delete()

    sandbox.start_controller()

    topic.wait_gone()
    assert cluster.get(address) is None
    assert tenant.ledger() == ["create", "delete"]
