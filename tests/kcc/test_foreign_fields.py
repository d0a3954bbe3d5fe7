"""Fields that somebody else has set on a KCC object, from the plan alone."""

from kcc_bridge.api.managed import CLUSTER_CONFIGS
from kcc_bridge.api.objects import Key
from kcc_bridge.managed.writes import Patch
from tests.support.plans import World


def test_a_label_is_reverted_on_a_kind_that_has_no_spec(full_provider):
    world = World(full_provider.catalog, "ComputeSharedVPCHostProject")
    world.put(Key(CLUSTER_CONFIGS, "", "default"), {"spec": {"foreignFields": "Revert"}})
    world.make_ready()
    fields = {"f:metadata": {"f:labels": {"f:team": {}}}}
    claim = {"manager": "kubectl-label", "operation": "Update", "fieldsV1": fields}
    world.put(world.kcc, {"metadata": {"labels": {"team": "x"}, "managedFields": [claim]}})
    assert "spec" not in world.objects[world.kcc]

    patches = [write.patch for write in world.plan().writes if isinstance(write, Patch)]

    assert patches == [{"metadata": {"labels": {"team": None}}}]
