"""The guides to generating, upgrading and GitOps.

Those to the package and to installing are followed in `tests/xpkg` and `tests/codegen/install`.
"""

import copy

import pytest
import yaml

from kcc_bridge.api.names import PREVENT_DELETION, Scope
from kcc_bridge.manifests import dump_all
from kcc_bridge.provider import Provider
from kcc_bridge_codegen.sources.release import CRD_FOLDER
from tests.codegen.test_sources_release import run_git
from tests.manual.pages import Walk
from tests.support.data import ROOT, shared_data
from tests.support.in_process import run

pytestmark = pytest.mark.cluster

RELEASE = "--kcc-version 1.155.1"


def real_crd(plural):
    return yaml.load(
        next(shared_data("kcc/crds").glob(f"{plural}.*")).read_bytes(), yaml.CSafeLoader
    )


def from_a_mirror(folder, *crds):
    """The words that have a page fetch KCC's release from a local repository with these CRDs."""
    (folder / CRD_FOLDER).mkdir(parents=True)
    (folder / CRD_FOLDER / "crds.yaml").write_text(dump_all(crds))
    for step in (["init"], ["add", "."], ["commit", "-m", "Release"], ["tag", "v1.155.1"]):
        run_git(folder, *step)
    return {RELEASE: f"{RELEASE} --kcc-repo {folder}"}


def test_a_provider_comes_from_a_cluster_or_a_release(team, tmp_path):
    crds = map(real_crd, ["sqlusers", "pubsubtopics", "storagebuckets"])
    mirror = from_a_mirror(tmp_path / "kcc", *crds)
    with Walk("guides/generate.md", tmp_path, team, mirror) as page:
        page.run("--from-cluster")
        catalog = Provider.load(tmp_path / "provider").catalog
        assert {kind.service for kind in catalog.kinds.values()} == {"sql", "pubsub"}
        assert list(catalog.scopes) == [Scope.NAMESPACED]

        page.run(RELEASE)
        assert set(Provider.load(tmp_path / "provider").catalog.kinds) == {"SQLUser", "PubSubTopic"}
        page.run("--check")


def test_a_breaking_upgrade_is_written_only_when_allowed(team, tmp_path):
    new = real_crd("vertexaitensorboards")
    old = copy.deepcopy(new)
    fields = old["spec"]["versions"][0]["schema"]["openAPIV3Schema"]["properties"]
    fields["spec"]["properties"]["encryptionSpec"]["properties"]["kmsKeyName"] = {"type": "string"}
    fields["status"]["properties"]["observedState"]["properties"]["runCount"] = {"type": "string"}
    assert (
        run("generate", "--from", "-", "-o", tmp_path / "provider", stdin=dump_all([old])).code == 0
    )
    words = from_a_mirror(tmp_path / "kcc", new) | {"crossplane-system": team.namespace}
    namespace = team.cluster.get(
        {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": team.namespace}}
    )
    owner = {
        "apiVersion": "v1",
        "kind": "Namespace",
        "name": team.namespace,
        "uid": namespace["metadata"]["uid"],
    }
    metadata = {"name": "provider-kcc", "namespace": team.namespace, "ownerReferences": [owner]}
    account = {"apiVersion": "v1", "kind": "ServiceAccount", "metadata": metadata}
    team.cluster.apply(account)

    def has_the_old_field():
        return any("kmsKeyName" in str(crd) for crd in Provider.load(tmp_path / "provider").crds())

    with Walk("guides/upgrades.md", tmp_path, team, words) as page:
        page.run("--against provider", status=1)
        assert has_the_old_field()
        page.run("--allow-breaking")
        assert not has_the_old_field()

        page.run("kubectl patch serviceaccount")
        assert "ownerReferences" not in team.cluster.get(account)["metadata"]


def test_a_pruned_bucket_stays_and_argo_cd_gets_its_check(team, tmp_path):
    (tmp_path / "provider").symlink_to(ROOT / "generated")
    with Walk("guides/gitops.md", tmp_path, team, {"-n argocd": f"-n {team.namespace}"}) as page:
        (manifest,) = page.documents("receipts.yaml")
        page.shell("kubectl apply -f receipts.yaml; kubectl create configmap argocd-cm")
        bucket = page.resource("StorageBucket", manifest["metadata"]["name"])
        bucket.wait_settled()
        assert not [
            key for key in bucket.kcc()["metadata"]["annotations"] if "argo" in key or "flux" in key
        ]

        bucket.delete()
        bucket.wait_unsynced(PREVENT_DELETION)
        assert team.ledger() == ["create"]
        bucket.annotate(PREVENT_DELETION, "false")
        bucket.wait_gone()

        page.run("kubectl patch configmap")
        assert "health.lua" in page.shell("kubectl get configmap argocd-cm -o yaml")
