"""The sandbox that tests share, and their corners of it. `tests/conftest.py` loads these."""

import contextlib
import functools

import pytest

from kcc_bridge.api.names import Scope
from tests.support import scheduling
from tests.support.cluster import Cluster
from tests.support.sandboxes import sandbox_of, starter_sandbox
from tests.support.tenant import Tenant
from tests.support.user import User

PLURALS = """
    bigqueryconnectionconnections bigquerydatasets binaryauthorizationattestors
    binaryauthorizationpolicies computeaddresses computefirewalls computenetworks
    computesubnetworks containerclusters containernodepools iampartialpolicies iampolicies
    iampolicymembers iamserviceaccountkeys iamserviceaccounts kmscryptokeys kmskeyrings
    monitoringnotificationchannels notebookinstances projects pubsubschemas pubsubsnapshots
    pubsubsubscriptions pubsubtopics redisinstances servicenetworkingconnections speechphrasesets
    sqldatabases sqlinstances sqlusers storagebuckets tagstagkeys tasksqueues workstationclusters
    workstationconfigs
"""


_running = {"sandbox": contextlib.ExitStack(), "sandbox_of_the_starter": contextlib.ExitStack()}


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item, nextitem):
    """An idle sandbox takes a twentieth of a core, so a shared one ends with its group."""
    try:
        return (yield)
    finally:
        for fixture, stack in _running.items():
            if scheduling.is_last_to_use(fixture, item, nextitem):
                stack.close()


@pytest.fixture(scope="session")
def sandbox(tmp_path_factory):
    """A real API server with KCC's real CRDs, a simulated KCC, and the controller as a process."""
    with _running["sandbox"] as stack:
        yield stack.enter_context(sandbox_of(tmp_path_factory.mktemp("sandbox"), PLURALS.split()))


@pytest.fixture(scope="session")
def sandbox_of_the_starter(tmp_path_factory):
    """For a folder whose `sandbox` is to run the bundled provider."""
    with _running["sandbox_of_the_starter"] as stack:
        yield stack.enter_context(starter_sandbox(tmp_path_factory.mktemp("starter")))


@pytest.fixture(scope="module")
def cluster(sandbox):
    """For one file only, since the next may have another sandbox."""
    with Cluster(sandbox.control_plane) as cluster:
        yield cluster


@pytest.fixture(scope="module")
def user(sandbox, cluster):
    return User(sandbox, cluster)


@pytest.fixture
def new_tenant(sandbox, cluster):
    """Takes a scope. Override it to give the fixtures below another class."""
    return functools.partial(Tenant, sandbox, cluster)


@pytest.fixture(params=list(Scope), ids=str)
def tenant(request, new_tenant):
    """In each scope."""
    return new_tenant(request.param)


@pytest.fixture
def team(new_tenant):
    """In the namespaced scope only."""
    return new_tenant(Scope.NAMESPACED)


@pytest.fixture
def other_team(new_tenant):
    return new_tenant(Scope.NAMESPACED)
