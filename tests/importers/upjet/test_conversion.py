"""`import upjet` on manifests."""

import json
import shlex

import pytest

from kcc_bridge.manifests import dump_all
from tests.importers.upjet.manifests import INSTANCE, upjet
from tests.support.in_process import run
from tests.support.tenant import EXTERNAL_NAME, ORPHANING

PAUSED = "crossplane.io/paused"
NETWORK = "https://www.googleapis.com/compute/v1/projects/p/global/networks/main"


class Import:
    def __init__(self, *objects, flags=()):
        self.outcome = run("import", "upjet", "-", "--report=json", *flags, stdin=dump_all(objects))
        self.report = json.loads(self.outcome.stderr)
        self.entries = {e["input"].split()[-1].split("/")[-1]: e for e in self.report["inputs"]}
        self.objects = {obj["metadata"]["name"]: obj for obj in self.outcome.objects}

    def parameters(self, name):
        assert name in self.objects, self.entries[name]
        return self.objects[name]["spec"]["forProvider"]


@pytest.mark.parametrize("namespace", ["shop", ""])
def test_everything_around_the_parameters_is_kept(namespace):
    where = {} if namespace else {"namespace": "shop"}
    selector = {"matchLabels": {"app": "orders"}}
    parameters = {
        "instance": "orders-prod",
        "instanceRef": {"name": "orders"},
        "instanceSelector": selector,
        "passwordSecretRef": {"name": "input", "key": "password", **where},
    }
    notes = {EXTERNAL_NAME: "app_user", "crossplane.io/external-create-pending": "x", "team": "a"}
    envelope = {
        "providerConfigRef": {"name": "prod", **({"kind": "ProviderConfig"} if namespace else {})},
        "writeConnectionSecretToRef": {"name": "conn", **where},
    }
    metadata = {"labels": {"tier": "gold"}, "annotations": notes}

    found = Import(
        upjet("sql/User", "app", parameters, namespace=namespace, metadata=metadata, **envelope)
    )

    user = found.objects["app"]
    assert user["apiVersion"] == f"sql.kcc{'.m' if namespace else ''}.crossplane.io/v1beta1"
    assert user["metadata"]["labels"] == {"tier": "gold"}
    assert user["metadata"]["annotations"] == {
        EXTERNAL_NAME: "app_user",
        "team": "a",
        PAUSED: "true",
    }
    del parameters["instance"]
    keys = [
        {"name": key, "template": "{{ password }}"} for key in ("attribute.password", "password")
    ]
    assert user["spec"] == envelope | ({} if namespace else {"deletionPolicy": "Orphan"}) | {
        "forProvider": parameters,
        "managementPolicies": ORPHANING,
        "configConnector": {"omitDefaultConnectionDetails": True, "connectionDetails": keys},
    }


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (["*"], ORPHANING),
        (["Observe"], ["Observe"]),
        (["Observe", "Delete"], ["Observe"]),
        ([], []),
    ],
)
def test_no_policy_can_delete(given, expected):
    found = Import(upjet("pubsub/Topic", "t", managementPolicies=given))
    assert found.objects["t"]["spec"]["managementPolicies"] == expected


def test_a_block_is_the_same_as_a_list_or_an_object_and_a_zero_is_meant():
    settings = {"tier": "t", "userLabels": {"costCentre": "a"}, "diskAutoresizeLimit": 0}
    old, new = (
        Import(upjet("sql/DatabaseInstance", "db", INSTANCE | {"settings": each})).parameters("db")
        for each in ([settings], settings)
    )
    assert old == new
    assert (new["labels"], new["settings"]) == (
        {"costCentre": "a"},
        {"tier": "t", "diskAutoresizeLimit": 0},
    )


def test_what_kcc_would_reset_comes_from_the_status_or_is_a_danger():
    observed = {"availabilityType": "REGIONAL", "tier": "old", "diskType": "PD_SSD", "version": 7}
    status = {"id": "db", "project": "p", "connectionName": "p:r:db", "settings": observed}
    initial = {"settings": {"diskType": "PD_HDD"}}

    live = Import(
        upjet("sql/DatabaseInstance", "db", INSTANCE, status=status, initProvider=initial)
    )
    bare = Import(upjet("sql/DatabaseInstance", "db", INSTANCE), flags=["--fail-on-danger"])

    assert live.parameters("db")["settings"] == {
        "availabilityType": "REGIONAL",
        "tier": "db-f1-micro",
    }
    assert (live.parameters("db")["project"], live.entries["db"]["outcome"]) == ("p", "imported")
    assert live.objects["db"]["spec"]["initProvider"] == {"settings": {"diskType": "PD_SSD"}}
    assert (bare.outcome.code, list(bare.entries["db"]["grades"].values())) == (1, ["dangerous"])


def dangers(found, name):
    return [
        lost
        for lost, grade in found.entries[name].get("grades", {}).items()
        if grade == "dangerous"
    ]


@pytest.mark.parametrize("ages", [[365], [365, 30]])
def test_a_list_that_is_split_over_both_parts_is_joined_and_held_back(ages):
    rules = [{"action": {"type": "Delete"}, "condition": {"withState": "ARCHIVED"}} for _ in ages]
    initial = {"lifecycleRule": [{"condition": {"age": age}} for age in ages]}
    parameters = {"location": "EU", "lifecycleRule": rules}

    found = Import(
        upjet("storage/Bucket", "b", parameters, status={"id": "b"}, initProvider=initial)
    )

    assert [rule["condition"] for rule in found.parameters("b")["lifecycleRule"]] == [
        {"age": age, "withState": "ARCHIVED"} for age in ages
    ]
    assert dangers(found, "b") == ["the entries of lifecycleRule"]


def test_a_list_of_one_is_no_block():
    def settings(network, **more):
        return {"tier": "t", "ipConfiguration": {"authorizedNetworks": [network]}, **more}

    flags = {"databaseFlags": [{"name": "max_connections", "value": "50"}]}
    visitor = {"value": "203.0.113.9/32", "expirationTime": "2030-01-01T00:00:00Z"}
    parameters = INSTANCE | {"settings": settings({"value": "203.0.113.1/32"})}
    status = {"id": "db", "settings": settings(visitor, **flags)}

    found = Import(
        upjet(
            "sql/DatabaseInstance",
            "db",
            parameters,
            status=status,
            initProvider={"settings": flags},
        )
    )

    assert found.parameters("db")["settings"] == parameters["settings"]
    assert found.objects["db"]["spec"]["initProvider"] == {"settings": flags}


def test_a_first_password_and_a_pause_hold_a_resource_back():
    password = {"passwordSecretRef": {"name": "first", "key": "password"}}
    user, paused = {"instance": "db"}, {"annotations": {PAUSED: "true"}}

    found = Import(
        upjet("sql/User", "initial", user, status={"id": "x"}, initProvider=password),
        upjet("sql/User", "managed", user | password, status={"id": "y"}, initProvider=password),
        upjet("pubsub/Topic", "paused", metadata=paused),
    )

    assert [len(dangers(found, name)) for name in ("initial", "managed", "paused")] == [1, 0, 1]


def test_one_whose_generated_id_is_unknown_is_held_back(full_provider):
    kind, named = "monitoring/NotificationChannel", {"annotations": {EXTERNAL_NAME: "123"}}

    found = Import(
        upjet(kind, "from-git", {"type": "email"}),
        upjet(kind, "live", {"type": "email"}, metadata=named),
        flags=["-p", full_provider.directory],
    )

    assert (dangers(found, "from-git"), dangers(found, "live")) == (["which resource it is"], [])


def test_a_composed_resource_has_its_warnings_and_keys():
    composed = {"labels": {"crossplane.io/composite": "db"}}
    secret = {"writeConnectionSecretToRef": {"name": "conn"}}

    entry = Import(
        upjet("sql/DatabaseInstance", "db", INSTANCE, metadata=composed, **secret)
    ).entries["db"]

    assert any("KCC may reset it" in warning for warning in entry["warnings"])
    assert "{{ connectionName }}" in entry["mapping"]["the Secret's connectionName"]


def test_a_reference_to_what_stays_behind_becomes_its_value():
    parameters = {"ipCidrRange": "10.0.0.0/20", "region": "us-east1", "network": NETWORK}
    parameters |= {"networkRef": {"name": "main"}, "networkSelector": {"matchLabels": {"a": "b"}}}
    subnetwork = upjet("compute/Subnetwork", "apps", parameters)
    composed = {"labels": {"crossplane.io/composite": "net"}}

    together = Import(subnetwork, upjet("compute/Network", "main")).parameters("apps")
    apart = Import(subnetwork, upjet("compute/Network", "main", metadata=composed)).parameters(
        "apps"
    )

    assert (together["networkRef"], "networkSelector" in together) == ({"name": "main"}, True)
    assert (apart["networkRef"], "networkSelector" in apart) == ({"external": NETWORK}, False)


def test_a_reference_that_upjet_no_longer_follows_becomes_its_value():
    instance = upjet("sql/DatabaseInstance", "db", INSTANCE, status={"id": "db"})
    stale = upjet("sql/Database", "app", {"instance": "old-db", "instanceRef": {"name": "db"}})
    assert Import(instance, stale).parameters("app")["instanceRef"] == {"external": "old-db"}


def test_a_pool_keeps_its_cluster_its_size_and_its_labels():
    cluster = {"cluster": "projects/p/locations/us-east1/clusters/main"}
    status = {"id": "x", "location": "us-east1", "nodeCount": 30}
    pool = upjet(
        "container/NodePool", "pool", cluster, status=status, initProvider={"nodeCount": 1}
    )
    labelled = {"id": "t", "effectiveLabels": {"a": "old", "cost": "x"}}

    found = Import(pool, upjet("pubsub/Topic", "t", {"labels": {"a": "b"}}, status=labelled))

    expected = {"clusterRef": {"external": "main"}, "location": "us-east1", "project": "p"}
    assert (found.parameters("pool"), "initProvider" in found.objects["pool"]["spec"]) == (
        expected,
        False,
    )
    assert found.parameters("t") == {"labels": {"a": "b", "cost": "x"}}


def test_grants_find_their_targets_and_namesakes_part():
    grant = {"role": "roles/viewer", "member": "user:a@example.org"}
    by_name = {"topic": "orders", "topicRef": {"name": "t"}} | grant
    identifier = {"id": "projects/p/topics/orders/roles/viewer/user:a@example.org"}

    found = Import(
        upjet("pubsub/TopicIAMMember", "g", by_name, status=identifier),
        upjet("cloudplatform/ProjectIAMMember", "g", {"project": "p"} | grant),
        upjet(
            "storage/BucketIAMMember", "b", {"bucketSelector": {"matchLabels": {"a": "b"}}} | grant
        ),
    )

    assert found.parameters("g-pubsub-topic-iam-member") == grant | {
        "resourceRef": {"kind": "PubSubTopic", "name": "t"}
    }
    assert found.parameters("g-project-iam-member")["resourceRef"]["external"] == "projects/p"
    assert found.parameters("b") == grant | {
        "resourceSelector": {"kind": "StorageBucket", "matchLabels": {"a": "b"}}
    }


def test_a_composed_resource_gets_its_composition_and_a_mapping():
    owner = {"apiVersion": "x.org/v1", "kind": "Queue", "name": "q", "uid": "1", "controller": True}
    metadata = {"ownerReferences": [owner]}
    parameters = {"messageRetentionDuration": "600s", "labels": {"a": "b"}, "newField": "x"}
    composite = {
        "apiVersion": "x.org/v1",
        "kind": "Queue",
        "metadata": {"name": "q", "namespace": "shop"},
    }
    composite["spec"] = {"crossplane": {"compositionRef": {"name": "queues"}}}

    found = Import(upjet("pubsub/Topic", "t", parameters, metadata=metadata), composite)

    assert found.objects == {}
    assert found.entries["t"]["reason"].startswith("the Composition queues composes it")
    assert found.entries["t"]["mapping"] == {
        "apiVersion": "pubsub.kcc.m.crossplane.io/v1beta1",
        "kind": "PubSubTopic",
        "spec.forProvider.labels": "spec.forProvider.labels",
        "spec.forProvider.messageRetentionDuration": "spec.forProvider.messageRetentionDuration",
        "spec.forProvider.newField": None,
    }


def test_configs_say_which_identity_kcc_needs():
    account = {"source": "ImpersonateServiceAccount", "impersonateServiceAccount": {"name": "a@b"}}
    found = Import(
        upjet("/ProviderConfig", "prod", namespace="", projectID="p", credentials=account)
    )

    assert found.objects["prod"]["spec"] == {"projectID": "p", "namespace": "gcp-prod"}
    assert "gcp-prod" in found.entries["prod"]["warnings"][0]
    assert found.entries["prod"]["warnings"][0].endswith("the account a@b")
    assert run("render", "-", stdin=dump_all([found.objects["prod"]])).errors == [
        "the input has no managed resource"
    ]


def test_the_steps_name_only_what_was_imported_and_replace_no_file(tmp_path):
    script = tmp_path / "let-go.sh"
    given = [upjet("pubsub/Topic", name) for name in "ab"] + [upjet("storage/BucketObject", "o")]

    found = Import(*given, flags=["--steps", script])

    assert found.entries["o"]["reason"] == "KCC has no kind for google_storage_bucket_object"
    lines = script.read_text().splitlines()
    commands = (line for line in lines if line.startswith(("kubectl", "patch_remaining ")))
    check, patch, delete = map(shlex.split, commands)
    targets = ["shop", "topic.pubsub.gcp.m.upbound.io", "a", "b"]
    assert check[3:7] == ["shop", "pubsubtopic.pubsub.kcc.m.crossplane.io", "a", "b"]
    assert (patch[2:], delete[3:]) == (
        targets,
        [*targets, "--cascade=orphan", "--ignore-not-found"],
    )
    before = script.read_text()
    outcome = run("import", "upjet", "-", "--steps", script, stdin=dump_all(given[:1]))
    assert (outcome.code, outcome.stdout, script.read_text()) == (1, "", before)


def test_a_file_for_the_steps_that_cannot_be_looked_at_is_refused(tmp_path):
    script, given = tmp_path / ("long" * 100), dump_all([upjet("pubsub/Topic", "a")])

    outcome = run("import", "upjet", "-", "--steps", script, stdin=given)

    assert (outcome.code, outcome.stdout) == (1, "")
    assert f"cannot write {script}" in outcome.stderr


@pytest.mark.parametrize(
    "damage",
    [
        {"spec": "text"},
        {"spec": {"forProvider": []}},
        {"metadata": {"name": "--all"}},
        {"metadata": None},
        {"spec": {"forProvider": {"labels": 3, "kmsKeyNameRef": "x"}, "managementPolicies": 4}},
        {
            "spec": {
                "forProvider": {"kmsKeyNameSelector": {"matchLabels": 1}},
                "providerConfigRef": 1,
            }
        },
        {"metadata": {"name": "a", "ownerReferences": "x"}, "status": {"atProvider": 5}},
    ],
)
def test_a_damaged_object_is_reported_and_hides_no_other(damage):
    found = Import(upjet("pubsub/Topic", "bad") | damage, upjet("pubsub/Topic", "good"))
    assert list(found.objects) == ["good"]
    assert [entry["loss"] for entry in found.report["inputs"]].count(True) == 1
