"""`kcc-bridge sandbox` and `kcc-bridge run`, as a user meets them."""

import os
import shlex
import signal
import socket
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import yaml

from kcc_bridge.cli.sandbox import run_command
from kcc_bridge.sandbox.binaries import find_binaries
from tests.manual.pages import follow, scripts_of
from tests.support.cli import kcc_bridge
from tests.support.data import ROOT

START, APPLY, READ, FAIL, RUN_THE_DEMO = scripts_of("guides/sandbox.md")


def arguments_of(script):
    program, *arguments = shlex.split(script)
    assert program == "kcc-bridge"
    return arguments


@pytest.mark.cluster
def test_the_demo_reaches_ready_and_cleans_up(tmp_path):
    environment = os.environ | {"TMPDIR": str(tmp_path)}

    result = kcc_bridge(*arguments_of(RUN_THE_DEMO), cwd=ROOT, env=environment)

    assert result.returncode == 0, result.stderr
    assert "SIMULATED" in result.stderr
    assert result.stdout.count("condition met") == 5
    assert "password:" in result.stdout
    actions = [line.split()[0] for line in result.stdout.splitlines()[-10:]]
    assert actions == ["create"] * 5 + ["delete"] * 5
    assert list(tmp_path.iterdir()) == []


@pytest.mark.cluster
def test_it_serves_the_guide_satisfies_doctor_and_leaves_nothing_after_ctrl_c(
    tmp_path, tmp_path_factory
):
    command = [sys.executable, "-m", "kcc_bridge", *arguments_of(START)]
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            exports = [process.stdout.readline() for _ in range(4)]
            _export, assignment = shlex.split(exports[0])
            path = Path(assignment.removeprefix("KUBECONFIG="))
            server = urlsplit(yaml.safe_load(path.read_bytes())["clusters"][0]["cluster"]["server"])
            assert server.hostname == "127.0.0.1"

            doctor = kcc_bridge("doctor", "--kubeconfig", path)
            assert doctor.returncode == 0, doctor.stdout
            assert "Held by" in doctor.stdout

            follow_in_another_terminal("".join(exports), tmp_path_factory.mktemp("clone"))
        finally:
            process.send_signal(signal.SIGINT)

    assert process.returncode == 0
    assert list(tmp_path.iterdir()) == []
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((server.hostname, server.port))


def follow_in_another_terminal(exports, directory):
    (directory / "examples").symlink_to(ROOT / "examples")
    (directory / "kubectl").symlink_to(find_binaries().kubectl)

    def run(script):
        return follow(exports + script, directory, None)

    assert run(APPLY).count("condition met") == 5
    assert len(list(yaml.safe_load_all(run(READ)))) == 5
    assert "condition met" in run(FAIL)
    assert "condition met" in run("kubectl wait --for=condition=Ready pubsubtopic/orders")


@pytest.mark.slow
def test_a_provider_needs_the_crds_that_it_came_from(full_provider):
    result = kcc_bridge("sandbox", "-p", full_provider.directory)

    assert result.returncode == 1
    assert "--kcc-crds" in result.stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    "content", [None, "", "a: [", "just text", "apiVersion: v1\nkind: Config\n"]
)
def test_run_without_a_usable_kubeconfig_says_so(tmp_path, content):
    kubeconfig = tmp_path / "kubeconfig"
    if content is not None:
        kubeconfig.write_text(content)

    environment = os.environ | {"KCC_BRIDGE_KUBECONFIG": str(kubeconfig)}
    result = kcc_bridge("run", "--listen=none", env=environment)

    assert result.returncode == 1
    assert f"cannot load Kubernetes credentials from {kubeconfig}" in result.stderr


@pytest.mark.parametrize(("script", "status"), [("exit 3", 3), ("kill -KILL $$", 137)])
def test_a_commands_status_is_passed_on_as_a_shell_would(script, status):
    assert run_command(["sh", "-c", script]) == status
