"""The outputs that KCC withholds after a takeover, as read from a simulated GCP."""

import pytest

from kcc_bridge.api.paths import dig
from tests.kcc.observing.team import look_again
from tests.support import secrets
from tests.support.gcp_server import error
from tests.support.waiting import eventually

pytestmark = pytest.mark.cluster

ADDRESS = "10.1.2.3"


def taken_over(team, answer, **spec):
    """A workstation cluster that an earlier managed resource has left in GCP."""
    path = f"/v1/projects/{team.project}/locations/us-west1/workstationClusters/c"
    parameters = {
        "location": "us-west1",
        "networkRef": {"external": f"projects/{team.project}/global/networks/n"},
        "subnetworkRef": {"external": f"projects/{team.project}/regions/us-west1/subnetworks/s"},
    }
    # Without LateInitialize, nothing is read before the KCC object is made.
    policies = {"managementPolicies": ["Observe", "Create", "Update"]}
    first = team.ready("WorkstationCluster", "c", parameters, **policies)
    assert team.reads() == []
    first.delete()
    first.wait_gone()
    team.gcp.answers[path] = answer
    return team.ready("WorkstationCluster", "c", parameters, **policies, **spec), path


def test_they_come_with_ready_are_published_and_are_read_once(team):
    details = [{"name": "ip", "fromFieldPath": "status.atProvider.controlPlaneIP"}]
    spec = secrets.to(team) | {"configConnector": {"connectionDetails": details}}

    second, _ = taken_over(team, {"name": "c", "controlPlaneIp": ADDRESS, "uid": "u"}, **spec)

    assert second.at_provider()["controlPlaneIP"] == ADDRESS
    assert dig(second.kcc(), "status", "observedState") == {"controlPlaneIP": ADDRESS, "uid": "u"}
    assert eventually(lambda: secrets.values(team, "conn"))["ip"] == ADDRESS
    assert [event["message"] for event in team.events("c") if event["type"] == "Warning"] == []

    # As KCC does in every pass over a BatchJob.
    team.cluster.patch(second.kcc(), {"status": {"observedState": None}}, subresource="status")
    look_again(second)
    team.wait_quiet()
    assert len(team.reads()) == 1
    assert second.at_provider()["controlPlaneIP"] == ADDRESS


@pytest.mark.parametrize(
    ("answer", "cause"), [(error(403), "permission is denied"), (error(404), "does not show")]
)
def test_a_read_that_fails_is_named_and_leaves_the_resource_ready(team, answer, cause):
    second, path = taken_over(team, answer)

    assert cause in second.condition("Ready")["message"]
    assert second.at_provider()["id"].endswith("/workstationClusters/c")

    team.gcp.answers[path] = {"name": "c", "controlPlaneIp": ADDRESS}
    look_again(second)
    eventually(lambda: second.at_provider().get("controlPlaneIP") == ADDRESS)
    assert "message" not in second.condition("Ready")
