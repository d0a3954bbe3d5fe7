"""A runtime config that was written for another provider."""

import pytest

from kcc_bridge.cli.provider_flags import translated
from tests.support.cli import kcc_bridge


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("--debug", "--log-level=debug"),
        ("-d --workers 3", "--log-level=debug --workers 3"),
        ("--debug=false --no-debug", ""),
        ("--sync=1h30m", "--resync-seconds=5400"),
        ("--max-reconcile-rate 50", "--workers=50"),
        ("--leader-election=true", "--leader-election"),
        ("--leader-election=false", "--no-leader-election"),
        ("--leader-election=yes", "--leader-election"),
        ("--leader-election=off", "--no-leader-election"),
        ("--leader-election=F", "--no-leader-election"),
        ("--no-leader-election", "--no-leader-election"),
        ("-p debug --pol", "-p debug --pol"),
    ],
)
def test_what_applies_is_honoured(theirs, ours):
    assert translated(theirs.split()) == (ours.split(), [])


@pytest.mark.slow
def test_the_rest_get_a_line_each_and_a_mistake_is_still_one(tmp_path):
    flags = ["--poll", "10m", "--enable-management-policies=true", "--debug", "--sync=1h"]
    result = kcc_bridge("run", *flags, "--listen=none", "--kubeconfig", tmp_path / "absent")
    assert result.stderr.count("does not apply: ") == 2
    assert "cannot load Kubernetes credentials" in result.stderr
    assert kcc_bridge("run", "--sync=often").returncode == 2
    assert kcc_bridge("run", "--leader-election=flase").returncode == 2
