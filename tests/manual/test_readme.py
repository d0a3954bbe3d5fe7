"""The README's first screen. `tests/sandbox/test_command.py` runs the demo and the sandbox."""

import shlex
import subprocess

import pytest

from tests.manual.pages import Walk, manifests_of
from tests.support.data import ROOT
from tests.support.secrets import values
from tests.support.waiting import eventually

pytestmark = pytest.mark.cluster


def commands_in(script):
    return [shlex.split(line, comments=True) for line in script.splitlines()]


def test_the_example_publishes_a_working_password(team, tmp_path):
    with Walk("../README.md", tmp_path, team) as page:
        # Running these here would install packages, and start two more clusters.
        demo, activate, sandbox = commands_in(page.take("make demo"))
        assert (activate, sandbox) == ([".", ".venv/bin/activate"], ["kcc-bridge", "sandbox"])
        recipe = subprocess.check_output([*demo, "--dry-run"], cwd=ROOT, text=True)
        assert "-- examples/demo/demo.sh" in recipe

        (manifest,) = manifests_of("../README.md")
        page.shell(f"kubectl apply -f - <<'END'\n{manifest}END")

        page.resource("SQLUser", "app").wait_settled()
        (user,) = team.cloud.resources("SQLUser", team.project)
        eventually(lambda: values(team, "orders-conn").get("password") == user.secrets["password"])
        assert {"endpoint", "serverCACertificate", "username"} <= set(values(team, "orders-conn"))
