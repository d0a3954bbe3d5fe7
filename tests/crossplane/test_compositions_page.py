"""The commands of `docs/tutorials/compositions.md` as written, on a cluster with no KCC."""

import contextlib
import json
import shutil
import socket
from collections import Counter

import pytest

from kcc_bridge.manifests import dump_all
from kcc_bridge.sandbox.ports import LOOPBACK, free_ports
from kcc_bridge.sandbox.process import Process
from tests.crossplane.conftest import program
from tests.crossplane.platform import EXAMPLES, PATIENCE, read
from tests.manual.pages import follow, scripts_of

pytestmark = pytest.mark.cluster

LOOK_UP, RENDER, SIMULATE = scripts_of("tutorials/compositions.md")
COMPOSED = {"network": 3, "postgres": 3, "bucket": 3, "cluster": 5}


@pytest.fixture(scope="module")
def platform(start_platform):
    with start_platform(2, start_kcc=None) as platform:
        yield platform


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


@pytest.fixture
def clone(platform, tmp_path):
    """With Crossplane's CLI, which has no Docker here and so is given programs for its images."""
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    cli, core = program("CROSSPLANE_CLI"), program("CROSSPLANE_2")
    (tmp_path / "crossplane").write_text(f'#!/bin/sh\n"{cli}" "$@" "--crossplane-binary={core}"\n')
    (tmp_path / "crossplane").chmod(0o755)
    functions = read(EXAMPLES / "functions.yaml")
    with contextlib.ExitStack() as stack:
        for function, port in zip(functions, free_ports(len(functions)), strict=True):
            name = function["metadata"]["name"].removeprefix("crossplane-contrib-")
            command = [platform.programs.functions[name], "--insecure"]
            process = Process([*command, f"--address={LOOPBACK}:{port}"], tmp_path / f"{name}.log")
            stack.enter_context(process).wait_until(lambda port=port: is_listening(port))
            function["metadata"]["annotations"] = {
                "render.crossplane.io/runtime": "Development",
                "render.crossplane.io/runtime-development-target": f"{LOOPBACK}:{port}",
            }
        (tmp_path / "examples" / "functions.yaml").write_text(dump_all(functions))
        yield tmp_path


def test_crossplanes_render_passes_ours(platform, clone):
    assert "SQLUser" in follow(LOOK_UP, clone, platform.control_plane)

    follow(RENDER, clone, platform.control_plane)

    assert {api: len(read(clone / f"{api}.kcc.yaml")) for api in COMPOSED} == COMPOSED


def test_the_examples_reach_ready_through_simulate(platform, clone):
    platform.install_examples()
    context = platform.kubectl("config", "current-context").strip()

    follow(SIMULATE.replace("kind-kind", context), clone, platform.control_plane, 2 * PATIENCE)

    entries = map(json.loads, (clone / "ledger.jsonl").read_text().splitlines())
    actions = Counter(entry["action"] for entry in entries)
    assert actions["create"] == actions["delete"] == sum(COMPOSED.values())
    assert "unexpected error" not in platform.controller_log()
