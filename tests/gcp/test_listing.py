"""Lists and their pages, against a simulated GCP."""

import pytest

from kcc_bridge.gcp import GcpError, Unavailable
from tests.gcp.shop import INSTANCE, TOPICS, topic
from tests.support.gcp_server import error


def ids(found):
    return [live.obj["spec"]["resourceID"] for live in found]


def test_users_of_one_name_differ_by_host(gcp, reads):
    users = [{"name": "app", "host": host} for host in ("%", "10.0.0.1")]
    gcp.answers[f"{INSTANCE}/users"] = {"items": users}
    parent = {"instanceRef": {"external": "orders"}}

    assert reads.get("SQLUser", "app", host="10.0.0.1", **parent).obj["spec"]["host"] == "10.0.0.1"
    assert reads.get("SQLUser", "app", host="10.0.0.2", **parent) is None
    listed = reads.list("SQLUser", **parent)
    assert ids(listed) == ["app", "app"]
    assert len({live.obj["metadata"]["name"] for live in listed}) == 2


def test_pages(gcp, reads):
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


def test_nothing(gcp, reads):
    gcp.answers[TOPICS] = {}
    assert reads.list("PubSubTopic") == []


def test_an_id_that_is_no_object_name_gets_one(gcp, reads):
    gcp.answers[TOPICS] = {"topics": [topic("a-b"), topic("A_B"), topic("a.b")]}
    listed = reads.list("PubSubTopic")
    assert ids(listed) == ["a-b", "A_B", "a.b"]
    found = {live.obj["metadata"]["name"] for live in listed}
    assert len(found) == 3
    assert all(name.startswith("a-b") for name in found)


def test_every_location(gcp, reads):
    link = "https://container.googleapis.com/v1beta1/projects/shop/{}/clusters/main"
    places = ("zones/us-east1-b", "locations/us-west1")
    clusters = [{"name": "main", "selfLink": link.format(place)} for place in places]
    gcp.answers["/v1beta1/projects/shop/locations/-/clusters"] = {"clusters": clusters}

    listed = reads.list("ContainerCluster", location="-")

    assert [live.obj["spec"]["location"] for live in listed] == ["us-east1-b", "us-west1"]


def test_googles_own_accounts_are_no_objects(gcp, reads):
    emails = ("1-compute@developer.gserviceaccount.com", "app@shop.iam.gserviceaccount.com")
    accounts = [{"email": email} for email in emails]
    gcp.answers["/v1/projects/shop/serviceAccounts"] = {"accounts": accounts}
    assert ids(reads.list("IAMServiceAccount")) == ["app"]


@pytest.mark.slow
def test_summaries_are_read_in_full(gcp, full_reads):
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
def test_a_list_is_whole_or_fails(answers, failure, message, gcp, reads):
    gcp.answers[TOPICS] = answers
    with pytest.raises(failure, match=message):
        reads.list("PubSubTopic")
