"""A real API server with KCC's real CRDs, a simulated KCC, and the controller as a process."""

import pytest

from tests.adoption.samples import PLURALS
from tests.adoption.user import User
from tests.support.health import _healthy_controller  # noqa: F401
from tests.support.sandboxes import sandbox_of


@pytest.fixture(scope="package")
def sandbox(tmp_path_factory):
    with sandbox_of(tmp_path_factory.mktemp("sandbox"), PLURALS.split()) as found:
        yield found


@pytest.fixture(scope="package")
def user(sandbox, cluster):
    return User(sandbox, cluster)
