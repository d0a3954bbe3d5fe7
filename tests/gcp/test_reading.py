"""What an answer of a simulated GCP becomes."""

import pytest

from kcc_bridge.api import names
from kcc_bridge.api.names import Scope
from kcc_bridge.translate.connection_details import details_of
from kcc_bridge.translate.from_kcc import from_kcc
from kcc_bridge.translate.status import KStatus, assess
from tests.gcp.shop import COMPUTE, INSTANCE, NETWORK
from tests.support.gcp_server import error

CANARY = "canary-7f3a"


def test_an_answer_becomes_a_kcc_object(gcp, reads, starter):
    gcp.answers[INSTANCE] = {
        "name": "orders",
        "state": "RUNNABLE",
        "region": "europe-west1",
        "databaseVersion": "POSTGRES_16",
        "connectionName": "shop:europe-west1:orders",
        "serverCaCert": {"cert": "PEM"},
        "ipAddresses": [
            {"type": "PRIMARY", "ipAddress": "192.0.2.1"},
            {"type": "PRIVATE", "ipAddress": "10.0.0.3"},
        ],
        "settings": {
            "tier": "db-f1-micro",
            "dataDiskSizeGb": "25",
            "ipConfiguration": {"privateNetwork": NETWORK},
            "userLabels": {"team": "a", "managed-by-cnrm": "true"},
        },
    }

    live = reads.get("SQLInstance")

    assert live.obj["metadata"] == {
        "name": "orders",
        "annotations": {names.PARENT_ANNOTATIONS["project"]: "shop"},
        "labels": {"team": "a"},
    }
    assert live.obj["spec"] == {
        "resourceID": "orders",
        "databaseVersion": "POSTGRES_16",
        "region": "europe-west1",
        "settings": {
            "tier": "db-f1-micro",
            "diskSize": 25,
            "diskAutoresize": False,
            "ipConfiguration": {"ipv4Enabled": False, "privateNetworkRef": {"external": NETWORK}},
        },
    }
    info = starter.catalog.kinds["SQLInstance"]
    details = details_of(info, live.obj, "Default", {})
    assert (details.values["endpoint"], details.values["port"]) == (b"10.0.0.3", b"5432")
    assert details.missing == []
    assert (
        from_kcc(info, Scope.NAMESPACED, live.obj).resource["spec"]["forProvider"]["project"]
        == "shop"
    )
    assert "rootPassword" in live.write_only


def test_settings_that_the_spec_cannot_hold_are_named(gcp, reads):
    gcp.answers[INSTANCE] = {
        "name": "orders",
        "createTime": "2024-01-01T00:00:00Z",
        "settings": {
            "tier": "db-f1-micro",
            "timeZone": "Europe/Paris",
            "pricingPlan": "PER_USE",
            "replicationType": "ASYNCHRONOUS",
            "settingsVersion": "12",
            "retainBackupsOnDelete": False,
            "dataDiskSizeGb": "a lot",
            "userLabels": {"équipe": "a", "open": "ended-"},
            "databaseFlags": [{"name": "a", "value": "1", "novelty": True}],
        },
    }

    assert reads.get("SQLInstance").uncarried == [
        "settings.dataDiskSizeGb",
        "settings.databaseFlags[].novelty",
        "settings.replicationType",
        "settings.timeZone",
        "settings.userLabels.open",
        "settings.userLabels.équipe",
    ]


def test_what_is_switched_off_stays_out_of_the_spec(gcp, reads):
    """To KCC, the mere presence of `logConfig` turns flow logs on."""
    path = f"{COMPUTE}/regions/us-east1/subnetworks/orders"
    gcp.answers[path] = [
        {"logConfig": {"enable": is_on, "flowSampling": 0.5}} for is_on in (False, True)
    ]

    off, on = (reads.get("ComputeSubnetwork", region="us-east1") for _ in range(2))

    assert "logConfig" not in off.obj["spec"]
    assert on.obj["spec"]["logConfig"] == {"flowSampling": 0.5}
    assert off.uncarried == on.uncarried == []


def test_a_pull_subscription_that_never_expires(gcp, reads):
    answer = {"pushConfig": {}, "expirationPolicy": {}}
    gcp.answers["/v1/projects/shop/subscriptions/orders"] = answer
    spec = reads.get("PubSubSubscription").obj["spec"]
    assert spec == {"resourceID": "orders", "expirationPolicy": {"ttl": ""}}


def test_a_lifecycle_rule_keeps_an_age_of_zero_and_its_state(gcp, reads):
    conditions = [{"age": 0, "isLive": True}, {"age": 9, "isLive": False}, {"age": 1}]
    rules = [{"action": {"type": "Delete"}, "condition": each} for each in conditions]
    gcp.answers["/storage/v1/b/orders"] = {"name": "orders", "lifecycle": {"rule": rules}}

    spec = reads.get("StorageBucket").obj["spec"]

    assert [rule["condition"] for rule in spec["lifecycleRule"]] == [
        {"age": 0, "withState": "LIVE"},
        {"age": 9, "withState": "ARCHIVED"},
        {"age": 1},
    ]


@pytest.mark.parametrize(
    ("state", "kstatus"),
    [
        ("RUNNABLE", KStatus.CURRENT),
        ("MAINTENANCE", KStatus.CURRENT),
        ("PENDING_CREATE", KStatus.IN_PROGRESS),
        ("SUSPENDED", KStatus.FAILED),
        ("PENDING_DELETE", KStatus.FAILED),
    ],
)
def test_readiness(state, kstatus, gcp, reads):
    gcp.answers[INSTANCE] = {"name": "orders", "state": state}
    assert assess(reads.get("SQLInstance").obj).kstatus is kstatus


def test_names(gcp, reads):
    email = "orders@shop.iam.gserviceaccount.com"
    gcp.answers[f"/v1/projects/shop/serviceAccounts/{email}"] = {"email": email, "uniqueId": "42"}
    gcp.answers[f"{COMPUTE}/global/networks/main"] = {"id": "7", "selfLink": NETWORK}

    assert reads.get("IAMServiceAccount").names == {
        "project": "shop",
        "id": "orders",
        "relativeName": f"projects/shop/serviceAccounts/{email}",
        "fullName": f"//iam.googleapis.com/projects/shop/serviceAccounts/{email}",
        "email": email,
        "member": f"serviceAccount:{email}",
        "number": "42",
    }
    assert reads.get("ComputeNetwork", "main").names == {
        "project": "shop",
        "id": "main",
        "relativeName": "projects/shop/global/networks/main",
        "fullName": "//compute.googleapis.com/projects/shop/global/networks/main",
        "selfLink": NETWORK,
        "number": "7",
    }


def test_a_secret_in_the_answer_goes_nowhere(gcp, reads):
    gcp.answers[INSTANCE] = {
        "name": "orders",
        "rootPassword": CANARY,
        "onPremisesConfiguration": {"password": CANARY},
    }
    gcp.answers[f"{INSTANCE}/users"] = {"items": [{"name": "app", "password": CANARY}]}

    for live in (
        reads.get("SQLInstance", with_secrets=True),
        reads.get("SQLUser", "app", with_secrets=True, instanceRef={"external": "orders"}),
    ):
        assert CANARY not in f"{live} {live.obj}"


@pytest.mark.slow
def test_a_secret_output_is_read_only_on_request(gcp, full_reads):
    path = "/v1/projects/shop/locations/us-east1/instances/orders"
    gcp.answers[path] = {"authEnabled": True, "host": "10.0.0.4"}
    gcp.answers[f"{path}/authString"] = {"authString": CANARY}

    plain = full_reads.get("RedisInstance", region="us-east1")
    assert [request.path for request in gcp.requests] == [path]
    live = full_reads.get("RedisInstance", with_secrets=True, region="us-east1")

    assert CANARY not in str(plain.obj)
    assert live.obj["status"].pop("authString") == CANARY
    assert CANARY not in f"{live} {live.obj}"


def test_a_node_pools_size_is_that_of_its_instance_groups(gcp, reads):
    groups = [f"/compute/v1/projects/shop/zones/us-east1-{z}/instanceGroupManagers/g" for z in "bc"]
    urls = [f"https://www.googleapis.com{path}" for path in groups]
    pool = "/v1beta1/projects/shop/locations/us-east1/clusters/main/nodePools/orders"
    gcp.answers[pool] = {"name": "orders", "instanceGroupUrls": urls}
    gcp.answers |= {groups[0]: {"targetSize": 2}, groups[1]: {"targetSize": 4}}

    def size():
        live = reads.get("ContainerNodePool", location="us-east1", clusterRef={"external": "main"})
        assert live.uncarried == []
        return live.obj["spec"].get("nodeCount")

    assert size() == 3
    gcp.answers[groups[1]] = error(403)
    assert size() is None
