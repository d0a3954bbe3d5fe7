"""The commands of `docs/tutorials/getting-started.md`, as they stand there."""

import re

import pytest

from tests.crossplane.platform import EXAMPLES
from tests.manual.pages import follow, scripts_of
from tests.support.data import ROOT

pytestmark = pytest.mark.cluster

# These need the internet. The test publishes the package on a local base in their place.
ONLINE = re.compile(r"^(pip install|kcc-bridge package) .*$", re.MULTILINE)


def test_a_newcomer_gets_a_database_and_is_rid_of_it_again(start_platform, tmp_path):
    page = (ROOT / "docs" / "tutorials" / "getting-started.md").read_text()
    make, install, define, ask, delete = scripts_of("tutorials/getting-started.md")
    (tmp_path / "examples").symlink_to(EXAMPLES)
    with start_platform(2) as platform:

        def run(script):
            return follow(ONLINE.sub("", script), tmp_path, platform.control_plane)

        platform.kubectl("create", "namespace", "shop")
        platform.push_functions()
        run(make)
        platform.publish("v1.0.0", tmp_path / "provider")
        run(install)
        run(define)
        platform.connect_functions()

        keys = re.findall(r"^(\w+): +\d+ bytes$", run(ask), re.MULTILINE)

        promised = re.search(r"The Secret has (.*?)\. ", page)[1]
        assert sorted(keys) == sorted(re.findall(r"`(\w+)`", promised))
        assert len(platform.kcc.cloud.resources(project="my-project")) == 6
        run(delete)
        assert platform.kcc.cloud.resources() == []
