"""The `externalRef` that a takeover leaves out, from the plan alone."""

import pytest

from kcc_bridge.api import names
from kcc_bridge.api.objects import Key
from kcc_bridge.managed.writes import Patch
from tests.support.plans import World

RESERVATION = "projects/p/locations/US/reservations/r"


@pytest.mark.parametrize("reference", [{"external": RESERVATION}, {"name": "r"}])
def test_an_assignment_is_named_after_its_reservation(full_provider, reference):
    catalog = full_provider.catalog
    assignee = {"projectRef": {"external": "p"}}
    parameters = {"reservationRef": reference, "jobType": "QUERY", "assignee": assignee}
    world = World(catalog, "BigQueryReservationAssignment", parameters)
    reservation = Key(catalog.kinds["BigQueryReservationReservation"].kcc_resource, "team", "r")
    world.put(reservation, {"status": {"externalRef": RESERVATION}})
    world.put(world.topic, {"metadata": {"annotations": {names.EXTERNAL_NAME: "a"}}})

    world.make_ready()

    assert world.objects[world.kcc]["status"]["externalRef"] == f"{RESERVATION}/assignments/a"
    assert not [write for write in world.plan().writes if isinstance(write, Patch)]
