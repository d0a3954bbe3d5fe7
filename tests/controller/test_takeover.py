"""Taking a KCC object from its former field manager, and giving it back."""

import pytest

from kcc_bridge.api.paths import merged
from kcc_bridge.manifests import dump_yaml
from kcc_bridge.translate.diff import managers_of
from tests.support.tenant import DELETION_POLICY, POSTGRES, is_current
from tests.support.waiting import eventually

pytestmark = pytest.mark.cluster

ADOPT = {"configConnector": {"adopt": True}}
SPEC = {"storageClass": "NEARLINE", "versioning": {"enabled": True}, "requesterPays": True}
# How the former manager creates the object, and how it changes it.
WAYS = {
    "client-side apply": (["apply"], ["apply"]),
    "server-side apply": (["apply", "--server-side"], ["apply", "--server-side"]),
    "update": (["create"], None),
}


class Former:
    """Somebody who manages a bucket with kubectl."""

    def __init__(self, team, way):
        self.team, self.change = team, WAYS[way][1]
        metadata = {"name": team.namespace, "namespace": team.namespace, "labels": {"team": "a"}}
        self.manifest = {
            "apiVersion": "storage.cnrm.cloud.google.com/v1beta1",
            "kind": "StorageBucket",
            "metadata": metadata,
            "spec": SPEC,
        }
        self.send(WAYS[way][0], SPEC)
        self.before = eventually(lambda: is_current(live := self.live()) and live)

    def send(self, verb, spec):
        text = dump_yaml(self.manifest | {"spec": spec})
        self.team.sandbox.control_plane.kubectl(*verb, "--validate=false", "-f", "-", stdin=text)

    def live(self):
        return self.team.cluster.get(self.manifest)

    def claimants(self, *path):
        return managers_of(self.live(), path)


@pytest.mark.parametrize("way", WAYS)
def test_a_field_that_is_removed_after_a_takeover_really_goes(team, way):
    former = Former(team, way)
    parameters = {"storageClass": "NEARLINE", "versioning": {"enabled": True}}
    bucket = team.ready(
        "StorageBucket", team.namespace, parameters | {"labels": {"team": "a"}}, **ADOPT
    )

    eventually(lambda: former.claimants("spec", "versioning") == ["kcc-bridge"])
    assert former.live()["metadata"]["generation"] == former.before["metadata"]["generation"]
    assert team.ledger() == ["create"]
    # KCC enforces only what has a claimant, so what the bridge does not send must keep its own.
    assert former.claimants("spec", "requesterPays")[0].startswith("kubectl")

    bucket.set(versioning=None, labels=None)
    eventually(lambda: "versioning" not in former.live()["spec"])
    assert "team" not in former.live()["metadata"]["labels"]
    assert former.live()["spec"]["requesterPays"] is True


def test_it_goes_even_if_the_former_manager_has_applied_since(team):
    former = Former(team, "server-side apply")
    bucket = team.ready("StorageBucket", team.namespace, SPEC, **ADOPT)
    eventually(lambda: former.claimants("spec", "versioning") == ["kcc-bridge"])
    former.send(former.change, SPEC)
    assert former.claimants("spec", "versioning") == ["kcc-bridge", "kubectl"]

    bucket.set(versioning=None)

    eventually(lambda: "versioning" not in former.live()["spec"])


def test_a_field_that_is_left_to_others_keeps_their_claim(team):
    former = Former(team, "server-side apply")
    bucket = team.ready("StorageBucket", team.namespace, SPEC, **ADOPT)
    eventually(lambda: former.claimants("spec", "versioning") == ["kcc-bridge"])
    former.send(former.change, SPEC)

    bucket.set_spec(configConnector={"externallyManaged": ["versioning"]})

    eventually(lambda: former.claimants("spec", "versioning") == ["kubectl"])
    assert former.live()["spec"] == former.before["spec"]


@pytest.mark.parametrize("way", ["client-side apply", "server-side apply"])
def test_the_way_back(team, way):
    former = Former(team, way)
    parameters = SPEC | {"project": team.project, "labels": {"team": "a"}}
    bucket = team.ready("StorageBucket", team.namespace, parameters, **ADOPT)
    eventually(lambda: former.claimants("spec", "versioning") == ["kcc-bridge"])

    bucket.set_spec(managementPolicies=["Observe"])
    eventually(lambda: "kcc.crossplane.io/" not in str(former.live()["metadata"]))
    bucket.delete()
    bucket.wait_gone()

    assert former.live()["spec"] == former.before["spec"]
    assert team.ledger() == ["create"]
    # With no --force-conflicts, a change takes effect and a removed field goes.
    former.send(former.change, {"storageClass": "COLDLINE", "requesterPays": True})
    expected = former.before["spec"] | {"storageClass": "COLDLINE"}
    del expected["versioning"]
    assert former.live()["spec"] == expected
    assert former.live()["metadata"]["annotations"][DELETION_POLICY] == "abandon"


def test_an_inline_password_can_move_to_a_secret(team):
    team.plain("SQLInstance", "db", POSTGRES)
    spec = {"instanceRef": {"name": "db"}}
    team.plain("SQLUser", "app", spec | {"password": {"value": "correct horse"}})
    secret = {"apiVersion": "v1", "kind": "Secret", "stringData": {"password": "correct horse"}}
    team.cluster.create(merged(secret, {"metadata": {"name": "app", "namespace": team.namespace}}))
    source = {"name": "app", "key": "password"}

    user = team.ready("SQLUser", "app", spec | {"passwordSecretRef": source}, **ADOPT)

    assert user.kcc()["spec"]["password"] == {"valueFrom": {"secretKeyRef": source}}
    assert team.ledger("SQLUser") == ["create"]


def test_an_adopter_with_nothing_to_adopt_is_told_why_fields_are_required(team):
    instance = team.apply("SQLInstance", "db", {}, **ADOPT)

    instance.wait_unsynced("settings: required", "no KCC object", "must have credentials")
    assert instance.kcc() is None
