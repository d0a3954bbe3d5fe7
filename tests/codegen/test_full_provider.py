"""The provider for every kind of the pinned KCC release, on one real API server."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from kcc_bridge.api.conditions import set_conditions
from kcc_bridge.api.names import LAST_APPLIED, Scope
from kcc_bridge.api.objects import CRDS, annotations, holds
from kcc_bridge.kube import KubeError
from kcc_bridge.manifests import dump_all
from kcc_bridge.sandbox.control_plane import ControlPlane
from kcc_bridge.translate.at_provider import observe
from kcc_bridge.translate.status import assess, to_conditions
from tests.support.cluster import Cluster
from tests.support.kcc_data import recordings

pytestmark = pytest.mark.cluster

KINDS, OWN_KINDS = 523, 8


@pytest.fixture(scope="module")
def crds(full_provider):
    return full_provider.crds()


@pytest.fixture(scope="module")
def cluster(crds, tmp_path_factory):
    with ControlPlane(tmp_path_factory.mktemp("control-plane")) as control_plane:
        control_plane.stop_controller_manager()
        control_plane.install_crds(crds)
        with Cluster(control_plane) as cluster:
            yield cluster


def test_every_crd_is_established(cluster):
    found = cluster.list(CRDS.api_version, CRDS.kind)
    established = [crd["metadata"]["name"] for crd in found if holds(crd, "Established")]
    assert len(established) == 2 * KINDS + OWN_KINDS
    groups = [name.partition(".")[2] for name in established]
    for scope in Scope:
        assert sum(group.endswith(f".{scope.domain}") for group in groups) == KINDS


def test_the_largest_crds_survive_a_client_side_apply(cluster, crds):
    """That copies a CRD, as JSON, into an annotation of at most 256 KiB."""
    largest = sorted(crds, key=lambda crd: len(json.dumps(crd)))[-4:]

    cluster.control_plane.kubectl("apply", "--validate=false", "-f", "-", stdin=dump_all(largest))

    assert all(LAST_APPLIED in annotations(cluster.get(crd)) for crd in largest)


@pytest.mark.parametrize("scope", Scope)
def test_the_server_accepts_each_imported_sample(scope, cluster, imported_samples):
    objects = [obj for report in imported_samples[scope].values() for obj in report.objects]

    def try_out(obj):
        if scope is Scope.NAMESPACED or obj["kind"] == "Secret":
            obj = obj | {"metadata": obj["metadata"] | {"namespace": "default"}}
        cluster.create(obj, dry_run=True)

    assert refusals(try_out, objects) == []
    assert sum(obj["kind"] != "Secret" for obj in objects) == 1157


@pytest.mark.parametrize("scope", Scope)
def test_the_server_accepts_each_example(scope, cluster, full_examples):
    examples = full_examples[scope]
    assert refusals(lambda obj: cluster.create(obj, dry_run=True), examples) == []
    assert len(examples) == KINDS


def test_the_server_stores_the_status_of_each_recording(cluster, full_provider):
    kinds, by_kind = full_provider.catalog.kinds, {}
    for obj in recordings().values():
        if obj["kind"] in kinds:
            by_kind.setdefault(obj["kind"], []).append(obj)

    def write_each(objects):
        info = kinds[objects[0]["kind"]]
        mr = cluster.create(
            {
                "apiVersion": info.resource(Scope.NAMESPACED).api_version,
                "kind": info.kind,
                "metadata": {"name": "recorded", "namespace": "default"},
                "spec": {"managementPolicies": ["Observe"], "forProvider": {}},
            }
        )
        for obj in objects:
            conditions = to_conditions(assess(obj), None)
            status = {
                "atProvider": observe(info, obj, True, {}).at_provider,
                "conditions": set_conditions([], conditions, 1, "2030-01-01T00:00:00Z"),
            }
            mr = cluster.replace(mr | {"status": status}, "status")
            assert mr["status"] == status, info.kind

    assert refusals(write_each, by_kind.values()) == []
    assert sum(map(len, by_kind.values())) == 827


def refusals(request, subjects):
    def attempt(subject):
        try:
            request(subject)
        except KubeError as error:
            return str(error)
        return None

    with ThreadPoolExecutor(4) as pool:
        return [refusal for refusal in pool.map(attempt, subjects) if refusal]
