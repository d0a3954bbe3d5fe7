"""What a get and a list give, against a simulated GCP."""

import json

import pytest

from kcc_bridge.api import names
from kcc_bridge.api.names import Scope
from kcc_bridge.gcp import GcpError, Unavailable, Unidentified, UnreadableKind
from kcc_bridge.translate.connection_details import details_of
from kcc_bridge.translate.from_kcc import from_kcc
from kcc_bridge.translate.status import KStatus, assess
from tests.support.gcp_server import error

TOPICS = "/v1/projects/shop/topics"
INSTANCE = "/sql/v1beta4/projects/shop/instances/orders"
COMPUTE = "/compute/v1/projects/shop"
NETWORK = f"https://www.googleapis.com{COMPUTE}/global/networks/main"
CANARY = "canary-7f3a"


def topic(name, **fields):
    return {"name": f"projects/shop/topics/{name}", **fields}


def ids(found):
    return [live.obj["spec"]["resourceID"] for live in found]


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


@pytest.mark.parametrize(
    ("external", "project"),
    [
        ("main", "shop"),
        ("projects/other/locations/us-east1-b/clusters/main", "other"),
        (
            "https://container.googleapis.com/v1/projects/other/zones/us-east1-b/clusters/main",
            "other",
        ),
        ("//container.googleapis.com/projects/other/locations/us-east1-b/clusters/main", "other"),
    ],
)
def test_a_parent_in_any_form(external, project, gcp, reads):
    path = f"/v1beta1/projects/{project}/locations/us-east1-b/clusters/main/nodePools/orders"
    gcp.answers[path] = {"name": "orders"}

    live = reads.get("ContainerNodePool", location="us-east1-b", clusterRef={"external": external})

    assert live.obj["spec"]["clusterRef"] == {"external": external}


@pytest.mark.parametrize(
    ("location", "step"), [("global", "global"), ("us-east1", "regions/us-east1")]
)
def test_global_and_regional(location, step, gcp, reads):
    gcp.answers[f"{COMPUTE}/{step}/addresses/orders"] = {"address": "10.0.0.9"}
    live = reads.get("ComputeAddress", location=location)
    assert (live.obj["spec"]["location"], live.names["address"]) == (location, "10.0.0.9")


@pytest.mark.parametrize(
    ("kind", "given", "message"),
    [
        ("PubSubTopic", {"project": ""}, "it needs project"),
        ("PubSubTopic", {"name": ""}, "it needs id"),
        ("ComputeAddress", {}, "it needs location"),
        ("ComputeAddress", {"location": "us-east1-b"}, "cannot be in the location 'us-east1-b'"),
        ("SQLDatabase", {}, "it needs instanceRef"),
        ("SQLDatabase", {"instanceRef": {"name": "db"}}, "instanceRef must be given as external"),
        ("SQLDatabase", {"instanceRef": {"external": "projects/p/topics/t"}}, "neither an ID nor"),
        ("IAMPolicyMember", {"resourceRef": {"kind": "Project", "external": "p"}}, "it needs role"),
        ("PubSubTopic", {"resourceID": ".."}, "cannot be its id"),
        ("PubSubTopic", {"resourceID": "../subscriptions/x"}, "neither an ID nor"),
        ("PubSubTopic", {"resourceID": "orders:publish"}, "cannot be its id"),
        ("PubSubTopic", {"resourceID": "a\r\nb"}, "cannot be its id"),
        ("PubSubTopic", {"resourceID": "a" * 2000}, "cannot be its id"),
        ("PubSubTopic", {"project": "projects/.."}, "cannot be its project"),
    ],
)
def test_an_object_that_names_no_resource_sends_nothing(kind, given, message, gcp, reads):
    with pytest.raises(Unidentified, match=f"cannot look for the {kind} in GCP: .*{message}"):
        reads.get(kind, **given)
    assert gcp.requests == []


def test_text_stays_text_in_a_url(gcp, reads):
    assert (
        reads.get("PubSubTopic", project="example.org:shop", resourceID="a?b=c#d %2F{id}é") is None
    )
    (request,) = gcp.requests
    assert request.path == (
        "/v1/projects/example.org%3Ashop/topics/a%3Fb%3Dc%23d%20%252F%7Bid%7D%C3%A9"
    )
    assert request.query == {}


def test_an_unknown_kind_says_so(reads):
    with pytest.raises(UnreadableKind, match="no kind PubSubTopik; did you mean PubSubTopic"):
        reads.get("PubSubTopik")


@pytest.mark.slow
def test_an_unsupported_kind_says_so(full_reads):
    with pytest.raises(UnreadableKind, match="DataflowJob cannot be read"):
        full_reads.get("DataflowJob")
    with pytest.raises(UnreadableKind, match="not listed"):
        full_reads.list("Project")


def test_a_connection_is_sought_by_the_number_of_its_networks_project(gcp, reads):
    service = "servicenetworking.googleapis.com"
    gcp.answers["/v1/projects/shop"] = {"projectNumber": "123"}
    page = {"connections": [{"service": f"services/{service}", "reservedPeeringRanges": ["sql"]}]}
    gcp.answers[f"/v1/services/{service}/connections"] = page
    gcp.answers["/v1/services/-/connections"] = page
    given = {"project": "other", "networkRef": {"external": NETWORK}}

    live = reads.get("ServiceNetworkingConnection", service=service, **given)
    (listed,) = reads.list("ServiceNetworkingConnection", **given)

    assert gcp.requests[-1].query == {"network": "projects/123/global/networks/main"}
    assert live.obj["spec"]["reservedPeeringRanges"] == [{"external": "sql"}]
    assert listed.obj["spec"] == live.obj["spec"]


def test_users_of_one_name_differ_by_host(gcp, reads):
    users = [{"name": "app", "host": host} for host in ("%", "10.0.0.1")]
    gcp.answers[f"{INSTANCE}/users"] = {"items": users}
    parent = {"instanceRef": {"external": "orders"}}

    assert reads.get("SQLUser", "app", host="10.0.0.1", **parent).obj["spec"]["host"] == "10.0.0.1"
    assert reads.get("SQLUser", "app", host="10.0.0.2", **parent) is None
    listed = reads.list("SQLUser", **parent)
    assert ids(listed) == ["app", "app"]
    assert len({live.obj["metadata"]["name"] for live in listed}) == 2


class TestPolicyMembers:
    CONDITION = {"title": "soon", "expression": "true"}  # noqa: RUF012
    PROJECT = {"kind": "Project", "external": "projects/shop"}  # noqa: RUF012

    @pytest.fixture(autouse=True)
    def policy(self, gcp):
        bindings = [
            {"role": "roles/viewer", "members": ["user:Reader@example.org", "group:a@example.org"]},
            {
                "role": "roles/owner",
                "members": ["group:a@example.org"],
                "condition": self.CONDITION,
            },
        ]
        gcp.otherwise = {"bindings": bindings, "version": 3}

    def test_a_grant_is_its_role_member_and_condition(self, reads):
        def exists(role, member, **more):
            spec = {"resourceRef": self.PROJECT, "role": f"roles/{role}", "member": member}
            return reads.get("IAMPolicyMember", **spec, **more) is not None

        assert exists("viewer", "user:reader@example.org")
        assert exists("owner", "group:a@example.org", condition=self.CONDITION)
        assert not exists("owner", "group:a@example.org")
        assert not exists("viewer", "group:a@example.org", condition=self.CONDITION)
        assert not exists("owner", "user:reader@example.org", condition=self.CONDITION)

    def test_list(self, gcp, reads):
        listed = reads.list("IAMPolicyMember", resourceRef=self.PROJECT)

        assert listed[2].obj["spec"] == {
            "resourceRef": self.PROJECT,
            "role": "roles/owner",
            "member": "group:a@example.org",
            "condition": self.CONDITION,
        }
        assert len({live.obj["metadata"]["name"] for live in listed}) == 3
        (request,) = gcp.requests
        assert (request.method, request.path) == ("POST", "/v1/projects/shop:getIamPolicy")
        assert json.loads(request.body) == {"options": {"requestedPolicyVersion": 3}}

    @pytest.mark.parametrize(
        ("kind", "external", "sent"),
        [
            ("StorageBucket", "logs", "GET /storage/v1/b/logs/iam"),
            ("StorageBucket", "projects/_/buckets/logs", "GET /storage/v1/b/logs/iam"),
            ("PubSubTopic", "projects/p/topics/t", "GET /v1/projects/p/topics/t:getIamPolicy"),
            (
                "IAMServiceAccount",
                "a@p.org",
                "POST /v1/projects/-/serviceAccounts/a@p.org:getIamPolicy",
            ),
        ],
    )
    def test_targets(self, kind, external, sent, gcp, reads):
        assert reads.list("IAMPolicyMember", resourceRef={"kind": kind, "external": external})
        (request,) = gcp.requests
        assert (f"{request.method} {request.path}", request.body) == (sent, b"")
        assert list(request.query.values()) == ["3"]

    def test_an_unsupported_target(self, reads):
        with pytest.raises(UnreadableKind, match="policies of the kind DataprocCluster"):
            reads.list("IAMPolicyMember", resourceRef={"kind": "DataprocCluster", "external": "x"})


class TestList:
    def test_pages(self, gcp, reads):
        pages = {
            None: {"topics": [topic("a"), topic("b")], "nextPageToken": "2&x=y+/="},
            "2&x=y+/=": {"nextPageToken": "3"},
            "3": {"topics": [topic("c", labels={"team": "a"})]},
        }
        gcp.answers[TOPICS] = lambda request: pages[request.query.get("pageToken")]
        gcp.answers[f"{TOPICS}/c"] = pages["3"]["topics"][0]

        listed = reads.list("PubSubTopic")

        assert ids(listed) == ["a", "b", "c"]
        assert listed[2] == reads.get("PubSubTopic", "c")

    def test_nothing(self, gcp, reads):
        gcp.answers[TOPICS] = {}
        assert reads.list("PubSubTopic") == []

    def test_an_id_that_is_no_object_name_gets_one(self, gcp, reads):
        gcp.answers[TOPICS] = {"topics": [topic("a-b"), topic("A_B"), topic("a.b")]}
        listed = reads.list("PubSubTopic")
        assert ids(listed) == ["a-b", "A_B", "a.b"]
        found = {live.obj["metadata"]["name"] for live in listed}
        assert len(found) == 3
        assert all(name.startswith("a-b") for name in found)

    def test_every_location(self, gcp, reads):
        link = "https://container.googleapis.com/v1beta1/projects/shop/{}/clusters/main"
        places = ("zones/us-east1-b", "locations/us-west1")
        clusters = [{"name": "main", "selfLink": link.format(place)} for place in places]
        gcp.answers["/v1beta1/projects/shop/locations/-/clusters"] = {"clusters": clusters}

        listed = reads.list("ContainerCluster", location="-")

        assert [live.obj["spec"]["location"] for live in listed] == ["us-east1-b", "us-west1"]

    def test_googles_own_accounts_are_no_objects(self, gcp, reads):
        emails = ("1-compute@developer.gserviceaccount.com", "app@shop.iam.gserviceaccount.com")
        accounts = [{"email": email} for email in emails]
        gcp.answers["/v1/projects/shop/serviceAccounts"] = {"accounts": accounts}
        assert ids(reads.list("IAMServiceAccount")) == ["app"]

    @pytest.mark.slow
    def test_summaries_are_read_in_full(self, gcp, full_reads):
        path = "/bigquery/v2/projects/shop/datasets"
        summaries = [{"datasetReference": {"datasetId": name}} for name in ("sales", "just_gone")]
        gcp.answers[path] = {"datasets": summaries}
        gcp.answers[f"{path}/sales"] = summaries[0] | {"description": "All of them"}

        (live,) = full_reads.list("BigQueryDataset")

        assert live.obj["spec"] == {
            "projectRef": {"external": "shop"},
            "resourceID": "sales",
            "description": "All of them",
        }

    @pytest.mark.parametrize(
        ("answers", "failure", "message"),
        [
            ([error(404)], GcpError, "its parent does not exist"),
            ([{"nextPageToken": "1"}, error(404)], Unavailable, "vanished between two pages"),
            ([{"nextPageToken": "1"}, error(503)], Unavailable, "HTTP 503"),
            ([{"nextPageToken": "1"}], GcpError, "does not end"),
            ([{"unreachable": ["us-east1"]}], Unavailable, "us-east1.* cannot be reached"),
        ],
    )
    def test_a_list_is_whole_or_fails(self, answers, failure, message, gcp, reads):
        gcp.answers[TOPICS] = answers
        with pytest.raises(failure, match=message):
            reads.list("PubSubTopic")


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
