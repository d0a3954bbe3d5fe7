"""KCC's own samples, live under a simulated KCC, are observed and then managed with no change."""

import json
import re

import pytest

from kcc_bridge.api.names import Scope
from kcc_bridge.api.objects import annotations
from kcc_bridge.sandbox.sandbox import CONTROLLER_USER
from tests.importers.kcc.samples import LABEL, PLURALS, live_samples
from tests.support.barriers import pass_simulator, wait_idle
from tests.support.sandboxes import sandbox_of
from tests.support.tenant import is_current
from tests.support.user import is_settled
from tests.support.waiting import eventually

pytestmark = pytest.mark.cluster

PATIENCE = 300


@pytest.fixture(scope="module")
def sandbox(tmp_path_factory):
    """Of its own: it imports the whole cluster, and leaves hundreds of resources."""
    directory = tmp_path_factory.mktemp("sandbox")
    with sandbox_of(directory, PLURALS.split(), [Scope.NAMESPACED]) as found:
        found.control_plane.stop_controller_manager()
        yield found


def test_three_hundred_samples_are_adopted_and_nothing_changes(sandbox, cluster, user):
    kinds = sandbox.provider.catalog.kinds.values()
    samples = live_samples(sandbox.provider.catalog)
    objects = [obj for found in samples.values() for obj in found]
    total = sum(obj["kind"] != "Secret" for obj in objects)
    assert total >= 300

    def listed(resources):
        return {
            (obj["kind"], obj["metadata"]["namespace"], obj["metadata"]["name"]): obj
            for resource in resources
            for obj in cluster.list(resource.api_version, resource.kind)
            if obj["metadata"]["namespace"] in samples
        }

    def once_all(is_done, resources):
        def done():
            # Listing them all costs the server more than reconciling a few.
            pass_simulator(cluster)
            wait_idle(sandbox)
            found = listed(resources)
            assert len(found) == total
            assert {key: obj.get("status") for key, obj in found.items() if not is_done(obj)} == {}
            return found

        return eventually(done, PATIENCE)

    def ledger():
        history = sandbox.simulator.cloud.history()
        return [entry.action for entry in history if entry.by.split()[1].startswith("sample-")]

    kcc_kinds = [info.kcc_resource for info in kinds]
    managed_kinds = [info.resource(Scope.NAMESPACED) for info in kinds]
    user.apply(
        [{"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": n}} for n in samples]
    )
    user.apply(objects, field_manager="gitops")
    before, history = once_all(is_current, kcc_kinds), ledger()

    observing = user.imports("--all")
    ours = [obj for obj in observing.objects if obj["metadata"]["namespace"] in samples]
    user.apply(ours)
    once_all(is_settled, managed_kinds)
    assert listed(kcc_kinds) == before
    writes = sandbox.control_plane.writes(CONTROLLER_USER)
    assert [w for w in writes if "cnrm" in w.group and w.namespace in samples] == []

    managing = user.imports("--manage", "-l", LABEL, "--report", "json")
    report = json.loads(managing.stderr)
    assert report["summary"] == {"imported": total - 1, "lossy": 1, "skipped": 0, "failed": 0}
    # It is inline, and stays so.
    assert [e["lost"] for e in report["inputs"] if e["loss"]] == [["spec.rootPassword"]]
    preview = user.diff(managing.objects)
    assert preview.summary == f"Compared {total} managed resources, adopt: {total}"
    assert not re.search("[-+~] spec", preview.stdout)
    user.apply(managing.objects)
    once_all(is_settled, managed_kinds)
    after = once_all(lambda obj: "kcc.crossplane.io/taken-claims" in annotations(obj), kcc_kinds)

    assert {key: essence(obj) for key, obj in after.items()} == {
        key: essence(obj) for key, obj in before.items()
    }
    outcome = user.diff(managing.objects)
    assert outcome.summary.endswith(f"differs: 1, no change: {total - 1}")
    assert "does not ask for: spec.rootPassword.value (by gitops)" in outcome.stdout
    sandbox.simulator.resync()
    assert ledger() == history
    assert history.count("create") >= 300


def essence(obj):
    return obj["metadata"]["uid"], obj["metadata"]["generation"], obj.get("spec")
