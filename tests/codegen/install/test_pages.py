"""The guides to installing and to production, with Crossplane's CRDs but no Crossplane."""

import json
import re

import pytest

from kcc_bridge.bundled import STARTER_PROVIDER
from tests.manual.pages import DOCS, Walk, blocks_of

pytestmark = pytest.mark.cluster


@pytest.fixture
def words(generation, tmp_path):
    """What a reader with Crossplane 1.20 would change."""
    (tmp_path / "provider").symlink_to(STARTER_PROVIDER)
    return {"install/crossplane-2": f"install/crossplane-{generation}"}


def connect(page, control_plane):
    page.environment["KUBECONFIG"] = str(control_plane.kubeconfig)
    (page.directory / "kubectl").symlink_to(control_plane.binaries.kubectl)


def spec_of(control_plane, name):
    return json.loads(control_plane.kubectl("get", name, "-o", "json"))["spec"]


def test_the_provider_is_installed_and_uninstalled(control_plane, generation, words, tmp_path):
    config = "clusterproviderconfig/default"
    with Walk("guides/install.md", tmp_path, replacing=words) as page:
        connect(page, control_plane)
        page.run("kubectl apply -k my-provider")
        provider = spec_of(control_plane, "provider.pkg/provider-kcc")
        assert provider["package"] == "registry.example.com/platform/provider-kcc:v1.0.0"
        assert provider["packagePullSecrets"] == [{"name": "registry-login"}]
        assert spec_of(control_plane, config)["projectID"] == "my-project"
        if generation == 2:
            policy = spec_of(control_plane, "managedresourceactivationpolicy/provider-kcc")
            assert policy["activate"] == ["*.sql.kcc.m.crossplane.io"]

        page.run("kubectl delete -k")
        assert page.shell("kubectl get provider.pkg,kcc -A -o name") == ""

        held = """'{"metadata": {"finalizers": ["in-use.crossplane.io"]}}'"""
        page.shell(f"kubectl apply -k my-configs; kubectl patch {config} --type merge -p {held}")
        page.shell("kubectl delete -k my-configs --wait=false")
        assert "clusterproviderconfig" in page.run("kubectl get kcc -A")
        assert page.shell("kubectl get kcc -A -o name") == ""


def test_the_pod_gets_a_standby_more_memory_and_a_flag(control_plane, words, tmp_path):
    with Walk("guides/operations.md", tmp_path, replacing=words) as page:
        connect(page, control_plane)
        page.run("kubectl apply -k")
        runtime = spec_of(control_plane, "deploymentruntimeconfig/provider-kcc")
        page.shell("kubectl delete -k my-provider")

    deployment = runtime["deploymentTemplate"]["spec"]
    (container,) = deployment["template"]["spec"]["containers"]
    assert (deployment["replicas"], container["resources"]["limits"]) == (2, {"memory": "2Gi"})
    assert container["args"] == ["--lease-seconds=15"]
    assert "`--lease-seconds N`" in (DOCS / "reference" / "commands.md").read_text("utf-8")


def test_the_alerts_name_metrics_that_exist():
    (alerts,) = [
        text for language, text in blocks_of("guides/operations.md") if language == "promql"
    ]
    listed = (DOCS / "reference" / "metrics.md").read_text("utf-8")

    assert {f"`{name}`" in listed for name in re.findall(r"\w+_\w+", alerts)} == {True}
