"""A real API server with KCC's real CRDs, a simulated KCC, and the controller as a process."""

import pytest

from tests.support.health import _healthy_controller  # noqa: F401
from tests.support.sandboxes import sandbox_of

PLURALS = """
    binaryauthorizationattestors binaryauthorizationpolicies computeaddresses computefirewalls
    computenetworks containerclusters containernodepools iampartialpolicies iampolicies
    iampolicymembers iamserviceaccountkeys iamserviceaccounts monitoringnotificationchannels
    pubsubschemas pubsubsubscriptions pubsubtopics redisinstances servicenetworkingconnections
    sqldatabases sqlinstances sqlusers bigqueryconnectionconnections storagebuckets
"""


@pytest.fixture(scope="package")
def sandbox(tmp_path_factory):
    with sandbox_of(tmp_path_factory.mktemp("sandbox"), PLURALS.split()) as found:
        yield found
