"""What a package of tests gets by defining a `sandbox` fixture. `tests/conftest.py` loads these."""

import functools

import pytest

from kcc_bridge.api.names import Scope
from tests.support.cluster import Cluster
from tests.support.tenant import Tenant


@pytest.fixture(scope="package")
def cluster(sandbox):
    """It ends with the sandbox, so each package has its own."""
    with Cluster(sandbox.control_plane) as cluster:
        yield cluster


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
