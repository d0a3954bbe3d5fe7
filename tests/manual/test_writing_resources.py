"""The guides to writing managed resources, against the simulated KCC and its simulated cloud."""

import contextlib

import pytest

from kcc_bridge.sandbox import cloud_api
from kcc_bridge.sandbox.sandbox import KCC_NAMESPACE
from tests.manual.pages import Walk
from tests.support.secrets import address, values
from tests.support.tenant import DELETION_POLICY, POSTGRES, Handle
from tests.support.waiting import eventually

pytestmark = pytest.mark.cluster


def test_references(team, tmp_path):
    with Walk("guides/references.md", tmp_path, team) as page:
        page.run("network.yaml")
        page.run("peering.yaml")
        page.run("database.yaml")

        peering = page.resource("ServiceNetworkingConnection", "peering")
        page.resource("SQLInstance", "orders").wait_settled()
        assert peering.get()["spec"]["forProvider"]["networkRef"] == {"name": "vpc"}
        page.shell("kubectl delete --wait=false -f network.yaml -f peering.yaml")
        peering.wait_unsynced("SQLInstance", "orders")
        page.shell("kubectl delete -f database.yaml")
        page.resource("ComputeNetwork", "vpc").wait_gone()

    order = ["ComputeNetwork", "ComputeAddress", "ServiceNetworkingConnection", "SQLInstance"]
    history = team.cloud.history(project=team.project)
    for action, kinds in (("create", order), ("delete", order[::-1])):
        assert [entry.resource.kind for entry in history if str(entry.action) == action] == kinds


def test_shared_fields(team, tmp_path):
    with Walk("guides/shared-fields.md", tmp_path, team) as page:
        page.run("pool.yaml")
        pool = page.resource("ContainerNodePool", "workers")
        pool.wait_settled()
        eventually(lambda: pool.kcc()["spec"].keys().isdisjoint({"nodeCount", "version"}))
        pool.wait_settled()
        created = pool.in_cloud()
        assert (created.spec["nodeCount"], created.spec["version"]) == (3, "1.30")
        by_gke = {"nodeCount": 9, "version": "1.31"}
        team.cloud.add(
            pool.kind,
            pool.name,
            team.project,
            spec=created.spec | by_gke,
            labels=created.labels,
            parent=created.identity.parent,
        )

        page.run("kubectl patch")
        page.run("foreignFields", patiently=True)

        eventually(lambda: pool.in_cloud().spec.get("management") == {"autoRepair": False})
        assert by_gke.items() <= pool.in_cloud().spec.items()
        eventually(lambda: "ForeignFields" in pool.event_reasons())


def test_connection_details(team, tmp_path):
    def password_in_cloud():
        return team.cloud.find("SQLUser", "app", team.project).secrets["password"]

    with Walk("guides/connection-details.md", tmp_path, team) as page:
        page.run("database.yaml")
        first = values(team, "orders-conn")
        of_the_instance = {"endpoint", "port", "connectionName", "serverCACertificate"}
        assert first.keys() == {"username", "password", *of_the_instance}
        assert first["password"] == password_in_cloud()
        assert len(first["password"]) == 32

        page.run("kubectl patch secret")
        rotated = "correct-horse-battery-staple"
        eventually(lambda: values(team, "orders-conn")["password"] == rotated)
        assert password_in_cloud() == rotated

        page.run("user.yaml")
        config_map = address(team, "orders-address") | {"kind": "ConfigMap"}
        copied = eventually(lambda: team.cluster.get(config_map))["data"]
        assert copied == {"endpoint": first["endpoint"], "port": "5432"}
        login = values(team, "orders-login")
        assert login["url"] == f"postgres://app:{rotated}@{first['endpoint']}:5432/app"
        assert login["resource"] == "app"
        secret = team.cluster.get(address(team, "orders-login"))
        assert secret["type"] == "kubernetes.io/basic-auth"
        assert secret["metadata"]["labels"] == {"app": "orders"}
        assert "ownerReferences" not in secret["metadata"]
        assert team.cluster.get(address(team, "orders-conn")) is None


def test_secret_stores(team, tmp_path):
    """Nothing may use the last three configs, whose servers are made up. See `tests/stores`."""
    with Walk("guides/secret-stores.md", tmp_path, team) as page:
        page.run("topic.yaml")
        assert values(team, "orders-topic")["topic"] == f"projects/{team.project}/topics/orders"
        labels = team.cluster.get(address(team, "orders-topic"))["metadata"]["labels"]
        assert labels["team"] == "checkout"
        page.shell("kubectl delete -f topic.yaml")
        assert values(team, "orders-topic") == {}

        for name, store in (("workloads", "Kubernetes"), ("vault", "Vault"), ("plugin", "Plugin")):
            page.run(f"{name}.yaml")
            (config,) = page.documents(f"{name}.yaml")
            assert team.cluster.get(config)["spec"]["type"] == store
            team.cluster.delete(config)


def test_policies(team, tmp_path):
    with Walk("guides/policies.md", tmp_path, team) as page:
        page.run("topic.yaml")
        assert team.ledger() == ["create", "abandon"]

        regions = {"messageStoragePolicy": {"allowedPersistenceRegions": ["europe-west1"]}}
        plain = team.plain("PubSubTopic", "invoices", regions)
        page.run("adopt.yaml")
        topic = page.resource("PubSubTopic", "invoices")
        topic.wait_settled()
        adopted = topic.kcc()
        assert adopted["metadata"]["uid"] == plain["metadata"]["uid"]
        assert adopted["metadata"]["annotations"][DELETION_POLICY] == "abandon"
        assert (regions | {"messageRetentionDuration": "86400s"}).items() <= adopted["spec"].items()

        page.run("crossplane.io/paused")
        eventually(lambda: topic.state("Synced") == ("False", "ReconcilePaused"))


def test_deletion(team, tmp_path):
    with Walk("guides/deletion.md", tmp_path, team) as page:
        page.run("kubectl delete namespace")
        assert [topic.name for topic in team.cloud.resources(project=team.project)] == ["orders"]
        assert sorted(team.ledger()) == ["abandon", "create", "create", "delete"]

        page.run("LeftExternalResource", patiently=True)


def test_provider_configs(team, tmp_path):
    ours = {"shop-staging": team.project, "[checkout]": f"[{team.namespace}]"}
    (tmp_path / "key.json").write_text("{}")
    with Walk("guides/provider-configs.md", tmp_path, team, ours) as page:
        page.run("staging.yaml")
        topic = page.resource("PubSubTopic", "orders")
        topic.wait_settled()
        assert topic.in_cloud().labels["env"] == "staging"

        page.run("viewer.yaml")
        (viewer,) = page.documents("viewer.yaml")
        source = viewer["spec"]["credentials"]["secretRef"]
        assert values(team, source["name"]) == {source["key"]: "{}"}

        page.run("shared.yaml")
        manifest = team.manifest("PubSubTopic", "placed")
        manifest["spec"]["providerConfigRef"] = {"kind": "ClusterProviderConfig", "name": "shared"}
        team.cluster.apply(manifest)
        placed = Handle(team, manifest)
        placed.wait_settled()
        assert placed.kcc()["metadata"]["namespace"] == KCC_NAMESPACE
        assert placed.kcc()["metadata"]["name"].startswith("placed-")
        assert placed.in_cloud()

        placed.delete()
        page.shell("kubectl delete -f staging.yaml -f shared.yaml")


def test_existing_resources(team, sandbox, tmp_path):
    settings = POSTGRES["settings"] | {"availabilityType": "REGIONAL"}
    team.cloud.add("SQLInstance", "orders", team.project, spec=POSTGRES | {"settings": settings})
    ours = {"shop-production": team.project, "[checkout]": f"[{team.namespace}]"}
    with contextlib.ExitStack() as stack:
        reads = cloud_api.serving(sandbox.provider.catalog, team.cloud, tmp_path)
        sandbox.controller_environment = stack.enter_context(reads)
        stack.callback(sandbox.start_controller)
        stack.callback(delattr, sandbox, "controller_environment")
        stack.callback(sandbox.stop_controller)
        sandbox.stop_controller()
        sandbox.start_controller()
        page = stack.enter_context(Walk("guides/existing-resources.md", tmp_path, team, ours))

        page.run("observe.yaml")
        instance = page.resource("SQLInstance", "orders")
        assert instance.kcc() is None

        page.run("manage.yaml")
        eventually(instance.kcc)
        filled = instance.wait_settled()["spec"]["forProvider"]
        assert settings.items() <= filled["settings"].items()

        page.shell("kubectl delete -f observe.yaml")
        assert settings.items() <= instance.in_cloud().spec["settings"].items()
        assert "create" not in team.ledger()
