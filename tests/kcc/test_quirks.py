"""Where Config Connector surprises. `tests/real_kcc` runs these on the real one too."""

import json

import pytest

from kcc_bridge.api import names
from kcc_bridge.api.objects import NAMESPACES, Key, annotations, labels
from tests.support.health import _healthy_controller  # noqa: F401
from tests.support.tenant import EXTERNAL_NAME, is_current
from tests.support.waiting import eventually

pytestmark = pytest.mark.cluster

DIRECT = {"annotations": {names.RECONCILER: "direct"}}
PLACE = {"location": "us-west1"}


@pytest.fixture
def sent(team):
    """Gives the text of all that has gone to the cloud."""

    def text():
        history = team.cloud.history(project=team.project)
        return json.dumps([[entry.resource.spec, entry.resource.labels] for entry in history])

    return text


def messages(resource, reason):
    events = resource.tenant.events(resource.name)
    return " ".join(event["message"] for event in events if event["reason"] == reason)


def plain(team, kind, name, spec, more_annotations):
    obj = {
        "apiVersion": team.sandbox.provider.catalog.kinds[kind].kcc_resource.api_version,
        "kind": kind,
        "metadata": {
            "name": name,
            "namespace": team.namespace,
            "annotations": {names.PARENT_ANNOTATIONS["project"]: team.project, **more_annotations},
        },
        "spec": spec,
    }
    team.cluster.apply(obj, field_manager="gitops")
    return eventually(lambda: is_current(live := team.cluster.get(obj)) and live)


def test_none_of_our_labels_reaches_gcp_and_the_object_is_watched_all_the_same(team, sent):
    dataset = team.ready("BigQueryDataset", "d", {"labels": {"a": "b"}}, configConnector=DIRECT)
    first = dataset.kcc()
    twin = team.apply("BigQueryDataset", "twin", metadata={"annotations": {EXTERNAL_NAME: "d"}})

    twin.wait_unsynced("already manages")
    team.cluster.delete(first)

    eventually(lambda: is_current(new := dataset.kcc()) and new["metadata"] != first["metadata"])
    assert labels(dataset.kcc()) == {"a": "b"}
    assert '"a"' in sent()
    assert names.BRIDGE_PREFIX not in sent()


def test_adopting_does_not_break_a_kind_that_sends_all_labels(team, sent):
    plain(team, "BigQueryDataset", "d", PLACE, DIRECT["annotations"])

    dataset = team.ready("BigQueryDataset", "d", PLACE, configConnector={"adopt": True, **DIRECT})
    dataset.set(description="changed")

    dataset.wait_settled()
    assert "changed" in sent()
    assert names.BRIDGE_PREFIX not in sent()


def test_after_a_takeover_the_id_is_known_and_dependents_work(team):
    parameters = PLACE | {
        "networkRef": {"external": f"projects/{team.project}/global/networks/n"},
        "subnetworkRef": {"external": f"projects/{team.project}/regions/us-west1/subnetworks/s"},
    }
    first = team.ready("WorkstationCluster", "c", parameters, **team.orphaning())
    full_name = first.at_provider()["id"]
    first.delete()
    first.wait_gone()

    second = team.ready("WorkstationCluster", "c", parameters)
    team.ready("WorkstationConfig", "dependent", {"parentRef": {"name": "c"}})

    assert eventually(lambda: second.at_provider().get("id")) == full_name
    assert "reports no outputs" in messages(second, "MissingOutputs")


def test_a_takeover_that_kcc_would_fail_is_refused_beforehand(team):
    team.ready("PubSubTopic", "topic")
    team.ready("PubSubSubscription", "sub", {"topicRef": {"name": "topic"}})
    source = {"pubSubSubscriptionRef": {"external": f"projects/{team.project}/subscriptions/sub"}}
    first = team.apply("PubSubSnapshot", "snap", source, **team.orphaning())
    eventually(lambda: first.state("Ready")[0] == "True")
    assert "fails on one that exists" in messages(first, "IgnoredByConfigConnector")
    first.delete()
    first.wait_gone()

    second = team.apply("PubSubSnapshot", "snap", source, configConnector={"adopt": True})
    second.wait_unsynced("configConnector.adopt", "fails on one that exists")
    assert second.kcc() is None

    second.set_spec(configConnector=None)
    second.wait_unsynced("Update call failed", "is immutable and cannot be updated")


def test_a_field_that_kcc_prunes_is_not_fought_over(team):
    schedule = [{"startTime": "2030-01-01T00:00:00Z"}]
    parameters = {"region": "us-west1", "memorySizeGb": 1, "maintenanceSchedule": schedule}

    cache = team.ready("RedisInstance", "cache", parameters)
    before = len(team.kcc_writes())

    cache.pass_again(lambda: len(team.kcc_writes()) == before)
    assert cache.state("Synced") == ("True", "ReconcileSuccess")
    assert "maintenanceSchedule: not sent" in messages(cache, "IgnoredByConfigConnector")


def test_kcc_drops_a_reference_by_name_so_the_bridge_refuses_it(team, sent):
    team.ready("IAMServiceAccount", "robot-account")
    notebook = {
        "zone": "us-west1-a",
        "machineType": "n1-standard-1",
        "containerImage": {"repository": "example.org/image"},
        "serviceAccountRef": {"name": "robot-account"},
    }

    refused = team.apply("NotebookInstance", "ours", notebook)
    refused.wait_unsynced("spec.forProvider.serviceAccountRef.name", "Give external")
    assert refused.kcc() is None

    before = sent().count("robot-account")
    in_project = notebook | {"projectRef": {"external": team.project}}
    plain(team, "NotebookInstance", "theirs", in_project, {})
    assert "example.org/image" in (after := sent())
    assert after.count("robot-account") == before


def test_a_field_that_kcc_does_not_send_is_named(team, sent):
    team.ready("ComputeNetwork", "net", {"autoCreateSubnetworks": False})
    reserved = {"external": f"projects/{team.project}/locations/global/internalRanges/reserved-one"}
    pods = {"rangeName": "pods", "ipCidrRange": "10.1.0.0/24", "reservedInternalRangeRef": reserved}
    parameters = {"region": "us-west1", "ipCidrRange": "10.0.0.0/24", "networkRef": {"name": "net"}}

    subnet = team.ready("ComputeSubnetwork", "subnet", parameters | {"secondaryIpRange": [pods]})

    said = messages(subnet, "IgnoredByConfigConnector")
    assert "secondaryIpRange[0].reservedInternalRangeRef: Config Connector leaves this out" in said
    assert "10.1.0.0/24" in (requests := sent())
    assert "reserved-one" not in requests


def rule(**condition):
    return {"lifecycleRule": [{"action": {"type": "Delete"}, "condition": condition}]}


def test_kcc_turns_a_zero_condition_into_any_age_so_the_bridge_refuses_it(team, sent):
    refused = team.apply("StorageBucket", f"{team.project}-ours", rule(daysSinceCustomTime=0))
    refused.wait_unsynced("spec.forProvider.lifecycleRule[0].condition", "age: 0")
    assert refused.kcc() is None

    plain(team, "StorageBucket", team.project, rule(daysSinceCustomTime=0), {})

    assert '"age":0' in sent().replace(" ", "")
    assert "daysSinceCustomTime" not in sent()


def test_an_adopted_object_whose_lists_kcc_rewrites_settles_and_still_takes_edits(team, sent):
    name, merging = team.project, {names.STATE_INTO_SPEC: "merge"}
    live = plain(team, "StorageBucket", name, rule(age=7, numNewerVersions=3), merging)
    assert live["spec"]["lifecycleRule"][0]["condition"]["withState"] == "ANY"

    adopting = {"configConnector": {"adopt": True}}
    bucket = team.ready("StorageBucket", name, rule(age=7, numNewerVersions=3), **adopting)
    before = len([w for w in team.wait_quiet() if "cnrm" in w.group])
    bucket.pass_again(lambda: len(team.kcc_writes()) == before)
    assert bucket.state("Synced") == ("True", "ReconcileSuccess")

    bucket.set(**rule(age=4321))
    bucket.wait_settled()
    assert "4321" in sent()


def test_a_removed_field_is_said_to_stay_until_it_is_set_again(team, user):
    parameters = {"location": "EU", "versioning": {"enabled": True}}
    bucket = team.ready("StorageBucket", team.project, parameters)
    without = bucket.manifest | {
        "spec": bucket.manifest["spec"] | {"forProvider": {"location": "EU"}}
    }

    assert "versioning stays in GCP" in user.diff([without]).stdout
    bucket.set(versioning=None)

    bucket.wait_settled()
    assert "versioning stays in GCP" in bucket.condition("UpToDate")["message"]
    assert "To clear it" in messages(bucket, "IgnoredByConfigConnector")

    bucket.set(versioning={"enabled": False})
    bucket.wait_settled()
    assert "message" not in bucket.condition("UpToDate")
    assert names.KEPT_FIELDS not in annotations(bucket.kcc())


def test_a_deletion_that_only_lets_go_says_so(team):
    ring = team.ready("KMSKeyRing", "ring", PLACE)

    ring.delete()
    ring.wait_gone()

    assert "only lets go" in messages(ring, "LeftExternalResource")
    assert ring.event_reasons().count("LeftExternalResource") == 1
    assert "DeletedExternalResource" not in ring.event_reasons()


def second_project(team):
    parent = {"organizationRef": {"external": "123450001"}}
    return {"resourceID": f"{team.project}-2", "name": "second", **parent}


@pytest.fixture
def queue_without_its_project(team):
    """The direct engine then fails every pass with `UpdateFailed`, even one to abandon."""
    live = plain(team, "Project", "p", second_project(team), {names.DELETION_POLICY: "abandon"})
    queue = team.ready("TasksQueue", "q", PLACE | {"projectRef": {"name": "p"}})
    team.cluster.delete(live)
    eventually(lambda: team.cluster.get(live) is None)
    return queue


def test_an_orphan_is_released_though_kcc_cannot_find_its_project(team, queue_without_its_project):
    queue = queue_without_its_project
    queue.set_spec(**team.orphaning())

    queue.delete()

    queue.wait_gone()
    assert queue.kcc() is None


def test_a_namespace_goes_although_an_adopted_object_has_lost_what_it_refers_to(team):
    project = plain(team, "Project", "p", second_project(team), {names.DELETION_POLICY: "abandon"})
    spec = PLACE | {"projectRef": {"name": "p"}}
    live = plain(team, "TasksQueue", "q", spec, {})
    team.ready("TasksQueue", "q", spec, configConnector={"adopt": True})
    team.cluster.delete(project)
    eventually(lambda: team.cluster.get(project) is None)

    team.cluster.delete(Key(NAMESPACES, "", team.namespace))

    eventually(lambda: team.cluster.get(live) is None, timeout=60)


def test_any_failure_of_a_deletion_shows_with_kccs_message(team, queue_without_its_project):
    queue = queue_without_its_project

    queue.delete()

    queue.wait_unsynced("Update call failed: cannot resolve project")
    assert "finalizers" not in queue.condition("Ready")["message"]
    queue.set_spec(**team.orphaning())
    queue.wait_gone()
