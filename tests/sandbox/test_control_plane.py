import contextlib
import os
import stat
import sys
from pathlib import Path
from unittest.mock import ANY, create_autospec

import pytest

from kcc_bridge.api.errors import BridgeError
from kcc_bridge.kube import Forbidden, Unreachable
from kcc_bridge.sandbox.audit import Write
from kcc_bridge.sandbox.binaries import FOLDER_VARIABLE, find_binaries
from kcc_bridge.sandbox.control_plane import ControlPlane
from tests.manual.pages import blocks_of, manifests_of
from tests.support.cluster import Cluster
from tests.support.data import ROOT
from tests.support.waiting import eventually

pytestmark = pytest.mark.cluster


@pytest.fixture(scope="module")
def control_plane(tmp_path_factory):
    """Apart from the other tests' own, since these tests break theirs."""
    with ControlPlane(tmp_path_factory.mktemp("control-plane"), audit=True) as control_plane:
        yield control_plane


@pytest.fixture(scope="module")
def cluster(control_plane):
    with Cluster(control_plane) as cluster:
        yield cluster


@pytest.fixture
def namespace(cluster):
    return cluster.new_namespace()


def config_map(namespace, name="settings", **metadata):
    metadata |= {"name": name, "namespace": namespace}
    return {"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata}


def crd(kind, plural):
    version = {"name": "v1", "served": True, "storage": True}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{plural}.example.org"},
        "spec": {
            "group": "example.org",
            "scope": "Namespaced",
            "names": {"kind": kind, "plural": plural},
            "versions": [version | {"schema": {"openAPIV3Schema": {"type": "object"}}}],
        },
    }


def test_a_user_may_do_only_what_rbac_grants_and_every_write_is_recorded(
    control_plane, cluster, namespace
):
    with Cluster(control_plane, control_plane.kubeconfig_for("editor", ["editors"])) as editor:
        with pytest.raises(Forbidden):
            editor.create(config_map(namespace))
        assert control_plane.writes("editor") == [
            Write("create", "configmaps", "", namespace, "", 403, "", ANY, ANY)
        ]

        # `edit` is empty until the aggregation controller has filled it.
        binding = ("rolebinding", "editors", "--clusterrole=edit", "--group=editors")
        control_plane.kubectl("create", *binding, "-n", namespace)

        def applies():
            try:
                return editor.apply(config_map(namespace))
            except Forbidden:
                return None

        eventually(applies)
        editor.get(config_map(namespace))
    last = control_plane.writes("editor")[-1]
    assert last == Write("patch", "configmaps", "", namespace, "settings", 201, "", ANY, ANY)
    assert last.received < last.answered


def test_the_garbage_collector_follows_owners_of_a_new_kind(control_plane, cluster, namespace):
    control_plane.install_crds(iter([crd("Widget", "widgets")]))
    control_plane.restart_controller_manager()
    kind = {"apiVersion": "example.org/v1", "kind": "Widget"}
    owner = cluster.create(kind | {"metadata": {"name": "owner", "namespace": namespace}})
    reference = kind | {"name": "owner", "uid": owner["metadata"]["uid"]}
    dependent = cluster.create(config_map(namespace, ownerReferences=[reference]))

    cluster.delete(owner, propagation="Foreground")

    eventually(lambda: cluster.get(dependent) is None and cluster.get(owner) is None)


def test_a_crd_that_cannot_be_installed_is_named(control_plane):
    with pytest.raises(BridgeError, match=r"Broken\.example\.org"):
        control_plane.install_crds([crd("Broken", "Broken")])
    control_plane.install_crds([crd("Gadget", "gadgets")])
    with pytest.raises(BridgeError, match=r"gizmos\.example\.org.*already in use"):
        control_plane.install_crds([crd("Gadget", "gizmos")])


def test_kubectl_takes_input_and_reports_the_servers_refusal(control_plane, namespace):
    manifest = "{apiVersion: v1, kind: ConfigMap, metadata: {name: piped}}"
    output = control_plane.kubectl("create", "-n", namespace, "-f", "-", stdin=f"---\n{manifest}")
    assert output == "configmap/piped created\n"
    assert (control_plane.directory / "kubectl-cache").is_dir()
    with pytest.raises(BridgeError, match='"absent" not found'):
        control_plane.kubectl("get", "configmap", "absent")


def test_the_guides_python_takes_a_topic_over(control_plane, tmp_path, monkeypatch, capsys):
    """On this file's control plane, which saves starting another."""
    (manifest,) = manifests_of("guides/sandbox.md")
    (code,) = (block.text for block in blocks_of("guides/sandbox.md") if block.language == "python")
    (tmp_path / "topic.yaml").write_text(manifest)
    (tmp_path / "crds").symlink_to(ROOT / "crds")
    monkeypatch.chdir(tmp_path)
    running = create_autospec(ControlPlane, return_value=contextlib.nullcontext(control_plane))
    monkeypatch.setattr("kcc_bridge.sandbox.control_plane.ControlPlane", running)

    exec(code, {"directory": tmp_path})

    assert capsys.readouterr().out == "['acquire', 'update']\n"


def test_credentials_are_private(control_plane):
    assert stat.S_IMODE(control_plane.directory.stat().st_mode) == 0o700
    assert stat.S_IMODE(control_plane.kubeconfig.stat().st_mode) == 0o600


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_only_loopback_is_listened_on(control_plane):
    sockets = set()
    for process in control_plane.processes:
        sockets |= {os.path.realpath(fd) for fd in Path(f"/proc/{process.pid}/fd").iterdir()}
    inodes = {name.rpartition("socket:")[2].strip("[]") for name in sockets}
    tables = [table.read_text().splitlines()[1:] for table in Path("/proc/net").glob("tcp*")]
    rows = [line.split() for table in tables for line in table]
    listening = [row[1].split(":")[0] for row in rows if row[3] == "0A" and row[9] in inodes]
    assert listening == ["0100007F"] * 3


def test_objects_survive_a_restart_of_the_api_server(control_plane, cluster, namespace):
    before = cluster.create(config_map(namespace))
    control_plane.stop_api_server()
    with pytest.raises(Unreachable):
        cluster.get(before)
    control_plane.restart_api_server()
    assert cluster.get(before) == before


@pytest.mark.parametrize("broken", ["etcd", "kube-apiserver"])
def test_a_failed_start_shows_the_log_and_leaves_nothing_running(broken, tmp_path, monkeypatch):
    for program in find_binaries():
        if program.name != broken:
            (tmp_path / program.name).symlink_to(program)
    (tmp_path / broken).write_text("#!/bin/sh\necho out of cheese\nexit 3\n")
    (tmp_path / broken).chmod(0o755)
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    control_plane = ControlPlane(tmp_path / "state")

    with pytest.raises(BridgeError, match=f"(?s){broken} exited with status 3.*out of cheese"):
        control_plane.__enter__()

    assert [process.running for process in control_plane.processes] == [False, False]


def test_a_directory_in_use_is_refused(control_plane):
    before = control_plane.kubeconfig.read_text()
    with pytest.raises(BridgeError, match="Use a new folder"):
        ControlPlane(control_plane.directory).__enter__()
    assert control_plane.kubeconfig.read_text() == before
