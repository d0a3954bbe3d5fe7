"""The guides to importing. KCC and GCP are simulated. `tests/importers/upjet` follows upjet's."""

import json

import pytest

from kcc_bridge.api.names import PAUSED
from kcc_bridge.manifests import read_documents
from kcc_bridge.sandbox import cloud_api
from tests.manual.pages import Walk
from tests.support.gcp_server import TOKEN
from tests.support.tenant import DELETION_POLICY

pytestmark = pytest.mark.cluster

RETENTION = {"messageRetentionDuration": "600s"}


@pytest.fixture
def shop(team, tmp_path):
    """The pages' project and namespace are the team's, and their provider the sandbox's."""
    (tmp_path / "provider").symlink_to(team.sandbox.provider.directory)
    return {"shop": team.namespace}


@pytest.fixture
def reading(team, tmp_path):
    """A topic and its subscription in the simulated cloud, and the variables for reading that."""
    topic = {"external": f"projects/{team.project}/topics/orders"}
    team.cloud.add("PubSubTopic", "orders", team.project, spec=RETENTION)
    team.cloud.add("PubSubSubscription", "billing", team.project, spec={"topicRef": topic})
    with cloud_api.serving(team.sandbox.provider.catalog, team.cloud, tmp_path) as environment:
        yield environment


def stand_in(program, script):
    """Returns the file in which it records each call."""
    program.write_text(f'#!/bin/sh\necho "$*" >> "$0.calls"\n{script}\n')
    program.chmod(0o755)
    return program.with_suffix(".calls")


def specs_in(path):
    objects = (document.content for document in read_documents([str(path)]))
    return {obj["metadata"]["name"]: obj["spec"] for obj in objects}


def assert_taken_over(team, count):
    assert team.ledger().count("acquire") == count
    assert set(team.ledger()) <= {"acquire", "update"}


def test_the_shared_steps(team, shop, gcp, tmp_path):
    project = f"projects/{team.project}"
    source = {"cloudStorage": {"bucket": "inbox"}}
    topics = [{"name": f"{project}/topics/orders"}]
    topics += [{"name": f"{project}/topics/refunds", "ingestionDataSourceSettings": source}]
    billing = {"name": f"{project}/subscriptions/billing", "topic": topics[0]["name"]}
    gcp.answers[f"/v1/{project}/topics"] = {"topics": topics}
    gcp.answers[f"/v1/{project}/subscriptions"] = {"subscriptions": [billing]}
    for topic in topics:
        gcp.answers[f"/v1/{topic['name']}"] = topic
        team.cloud.add("PubSubTopic", topic["name"].rpartition("/")[2], team.project)

    with Walk("guides/import.md", tmp_path, team, shop) as page:
        page.environment |= gcp.environment
        page.run("--kind PubSubTopic")

        page.run("promote --manage")
        for name in ("orders", "refunds"):
            page.resource("PubSubTopic", name).wait_settled()
        assert_taken_over(team, 2)

        page.run("--link-to")
        parameters = specs_in(tmp_path / "subscriptions")["billing"]["forProvider"]
        assert parameters["topicRef"] == {"name": "orders"}


def test_from_kcc(team, shop, tmp_path):
    before = team.plain("PubSubTopic", "orders", RETENTION)

    with Walk("guides/import-kcc.md", tmp_path, team, shop) as page:
        topic = page.resource("PubSubTopic", "orders")
        page.run("--from-cluster")
        topic.wait_settled()
        assert topic.kcc()["metadata"] == before["metadata"]

        page.run("kcc-bridge diff", status=1)

        page.run("kubectl apply")
        topic.wait_settled()
        assert topic.kcc()["metadata"]["annotations"][DELETION_POLICY] == "abandon"
        assert topic.kcc()["metadata"]["uid"] == before["metadata"]["uid"]
        assert topic.kcc()["spec"] == before["spec"]

        page.run("import kcc topic.yaml")
        assert specs_in(tmp_path / "managed.yaml") == {"refunds": {"forProvider": RETENTION}}


def state_of(project):
    def resource(what, name, **attributes):
        attributes |= {"id": f"projects/{project}/{what}s/{name}", "name": name, "project": project}
        return {
            "mode": "managed",
            "type": f"google_pubsub_{what}",
            "name": name,
            "provider": 'provider["registry.terraform.io/hashicorp/google"]',
            "instances": [{"attributes": attributes}],
        }

    topic = resource("topic", "orders", message_retention_duration="600s")
    billing = resource("subscription", "billing", topic=f"projects/{project}/topics/orders")
    return {"version": 4, "resources": [topic, billing]}


def test_from_terraform(team, shop, reading, tmp_path):
    """Terraform does not run: a stand-in records its calls, and prints a state."""
    (tmp_path / "state.json").write_text(json.dumps(state_of(team.project)))
    calls = stand_in(tmp_path / "terraform", '[ "$*" != "state pull" ] || cat state.json')

    with Walk("guides/import-terraform.md", tmp_path, team, shop) as page:
        page.environment |= reading
        billing = page.resource("PubSubSubscription", "billing")
        page.run("import terraform")
        assert (tmp_path / "removed.tf").read_text().count("destroy = false") == 2

        page.run("kubectl apply")
        billing.wait_unsynced("paused")
        assert team.ledger() == []

        page.run("terraform plan")
        assert calls.read_text() == "apply -refresh-only\nstate pull\nplan\napply\n"

        page.run("promote --unpause")
        billing.wait_settled()
        assert PAUSED not in billing.annotations()
        assert_taken_over(team, 2)


def test_from_gcp(team, shop, reading, tmp_path):
    """gcloud does not run: a stand-in records its call, and prints a made-up token."""
    calls = stand_in(tmp_path / "gcloud", f"echo {TOKEN}")

    with Walk("guides/import-gcp.md", tmp_path, replacing=shop) as page:
        page.environment |= reading
        page.run("--external-name")
        assert calls.read_text() == "auth print-access-token\n"

        page.run("--all")
        specs = specs_in(tmp_path / "imported")
        assert specs["billing"]["forProvider"]["topicRef"] == {"name": "orders"}
        assert all(spec["managementPolicies"] == ["Observe"] for spec in specs.values())
