"""That the committed states, figures and outputs are what the real provider gives today.

These install 300 MB and take over a minute, so they run only with KCC_BRIDGE_TEST_TOFU set.
"""

import os
import re
import subprocess
import sys

import pytest

from kcc_bridge.importers.terraform.facts import load_facts
from kcc_bridge.manifests import dump_all
from kcc_bridge_tables.terraform import share
from kcc_bridge_tables.terraform.tofu import provider_schemas
from tests.importers.terraform.builders import STATES, run_file
from tests.support.data import ROOT

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        not os.environ.get("KCC_BRIDGE_TEST_TOFU"),
        reason="set KCC_BRIDGE_TEST_TOFU to run OpenTofu",
    ),
]


@pytest.fixture(scope="module")
def schemas():
    return provider_schemas()


def test_fresh_states_import_as_the_committed_ones(provider, tmp_path):
    command = [sys.executable, "-m", "tests.importers.terraform.real_provider", tmp_path]
    subprocess.run(command, cwd=ROOT, check=True)
    for committed in STATES.iterdir():
        fresh, kept = (
            # A name that is made from a prefix has the time in it.
            re.sub(r"web-\d+", "web", dump_all(run_file(provider, path).objects))
            for path in (tmp_path / committed.name, committed)
        )
        assert fresh == kept


def test_the_manual_has_the_share(provider, schemas):
    page = ROOT / "docs" / "reference" / "conversion-terraform.md"
    assert share.table(provider, schemas) in page.read_text()


def test_no_attribute_that_a_user_can_set_is_taken_for_an_output(schemas):
    def computed(block, parent=""):
        for name, is_settable, shape in share.members(block):
            if not is_settable:
                yield parent + name
            elif isinstance(shape, dict):
                yield from computed(shape, f"{parent}{name}.")

    settable = {
        (type_, path)
        for type_, facts in load_facts().types.items()
        if type_ in schemas
        for path in set(facts.outputs) - set(computed(schemas[type_]["block"]))
    }
    # KCC itself takes it only as an output.
    endpoint = "control_plane_endpoints_config.dns_endpoint_config.endpoint"
    assert settable == {("google_container_cluster", endpoint)}
