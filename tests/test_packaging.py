"""An installed kcc-bridge works away from the checkout, with only its declared dependencies."""

import os
import shutil
import subprocess
import sys
import venv

import pytest

from kcc_bridge.manifests import dump_all
from tests.importers.upjet.manifests import upjet
from tests.support.data import ROOT

pytestmark = pytest.mark.slow

# Where the sandbox's programs are, which would otherwise be downloaded again.
KEPT = ("KCC_BRIDGE_CACHE_DIR", "KCC_BRIDGE_SANDBOX_BIN")
# Nothing may point Python or the command back at the checkout.
ENVIRONMENT = {
    name: value
    for name, value in os.environ.items()
    if name in KEPT or not name.startswith(("PYTHON", "KCC_BRIDGE_", "VIRTUAL_ENV", "GIT_"))
}

# Without its webhooks the sandbox is a cluster with no KCC, which is what `simulate` asks for.
IN_THE_SANDBOX = """
kubectl apply -f topic.yaml
kubectl wait --for=condition=Ready --timeout=60s -f topic.yaml
"$0" doctor -p small
kubectl delete --timeout=60s -f topic.yaml
kubectl delete mutatingwebhookconfigurations,validatingwebhookconfigurations --all
"$0" simulate -p small --context "$(kubectl config current-context)" -- echo simulated
"""
TOPIC = {
    "apiVersion": "pubsub.kcc.m.crossplane.io/v1beta1",
    "kind": "PubSubTopic",
    "metadata": {"name": "orders"},
    "spec": {"forProvider": {}},
}


def run(*command, cwd):
    result = subprocess.run(
        command, cwd=cwd, env=ENVIRONMENT, capture_output=True, encoding="utf-8", check=False
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The work tree as it is now, committed elsewhere."""
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    copy = tmp_path_factory.mktemp("repository")
    listing = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listing.split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    settings = ["user.name=Test", "user.email=test@example.com", "commit.gpgsign=false"]
    git = ["git", *(word for setting in settings for word in ("-c", setting))]
    for step in (["init"], ["add", "."], ["commit", "--no-verify", "-m", "Snapshot"]):
        run(*git, *step, cwd=copy)
    return copy


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    """Built from the source distribution, so that a file missing from either one shows."""
    directory = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", directory, repository, cwd=directory)
    (built,) = directory.glob("*.whl")
    return built


def pip(environment, *arguments):
    python = environment / "bin" / "python"
    run(sys.executable, "-m", "pip", "--python", python, *arguments, cwd=environment)


@pytest.fixture(scope="module")
def environment(wheel, tmp_path_factory):
    """It starts empty, and gets the wheel with no extra."""
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder, symlinks=True)
    pip(folder, "install", "--no-compile", wheel)
    return folder


def run_offline_commands(environment, repository, tmp_path):
    shutil.copy(repository / "examples" / "demo" / "resources.yaml", tmp_path)
    old = upjet("pubsub/Topic", "orders", {"project": "my-project"})
    (tmp_path / "upjet.yaml").write_text(dump_all([old]))

    def bridge(*arguments):
        return run(environment / "bin" / "kcc-bridge", *arguments, cwd=tmp_path)

    bridge("generate", "-o", "provider")
    rendered = bridge("render", "-p", "provider", "resources.yaml")

    assert rendered.count(".cnrm.cloud.google.com/v1beta1\n") == 5
    assert "region" in bridge("explain", "google_sql_database_instance")
    bridge("reference", "-o", "reference")
    assert (tmp_path / "reference" / "pages" / "sqlinstance.md").is_file()
    imported = bridge("import", "upjet", "upjet.yaml")
    (tmp_path / "imported.yaml").write_text(imported)
    promoted = bridge("promote", "--unpause", "imported.yaml")
    assert ["kind: PubSubTopic" in text for text in (imported, promoted)] == [True, True]
    assert ["crossplane.io/paused" in text for text in (imported, promoted)] == [True, False]
    script = "import kcc_bridge.controller.controller as module; print(module.__file__)"
    location = run(environment / "bin" / "python", "-c", script, cwd=tmp_path)
    assert location.startswith(str(environment))


def run_cluster_commands(environment, tmp_path):
    (tmp_path / "topic.yaml").write_text(dump_all([TOPIC]))
    command = environment / "bin" / "kcc-bridge"
    # One kind, since most of a sandbox's CPU goes on its CRDs.
    one_kind = ["--include", "PubSubTopic", "--scope", "namespaced"]
    run(command, "generate", *one_kind, "-o", "small", cwd=tmp_path)

    script = ["sh", "-ec", IN_THE_SANDBOX, command]
    printed = run(command, "sandbox", "-p", "small", "--", *script, cwd=tmp_path)

    assert "condition met" in printed
    assert "Held by" in printed, "doctor did not see the controller's Lease"
    assert printed.endswith("\nsimulated\n")


def test_the_offline_commands_need_no_extra(environment, repository, tmp_path):
    run_offline_commands(environment, repository, tmp_path)


@pytest.mark.cluster
def test_the_sandbox_doctor_and_simulate_need_one_extra(environment, wheel, tmp_path):
    pip(environment, "install", "--no-compile", f"{wheel}[sandbox]")

    run_cluster_commands(environment, tmp_path)


def installed_files(environment):
    """The digest of each file of kcc-bridge's, less pip's note of where it came from."""
    (record,) = environment.glob("lib/*/site-packages/kcc_bridge-*.dist-info/RECORD")
    return {line for line in record.read_text().splitlines() if "direct_url.json" not in line}


@pytest.mark.cluster
def test_a_git_url_installs_the_same_bytes_and_runs(environment, wheel, repository, tmp_path):
    pip(environment, "install", "--no-compile", f"{wheel}[sandbox]")
    from_wheel = installed_files(environment)
    url = f"git+{repository.as_uri()}"

    pip(environment, "install", "--no-compile", "--no-deps", "--force-reinstall", url)

    (origin,) = environment.glob("lib/*/site-packages/kcc_bridge-*.dist-info/direct_url.json")
    assert "vcs_info" in origin.read_text()
    assert installed_files(environment) == from_wheel
    check = ["generate", "--check", "-o", repository / "generated"]
    run(environment / "bin" / "kcc-bridge", *check, cwd=tmp_path)
    run_offline_commands(environment, repository, tmp_path)
    run_cluster_commands(environment, tmp_path)
