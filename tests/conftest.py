import fcntl
import inspect
import os

import pytest

from kcc_bridge.gcp.endpoint import ENDPOINT_VARIABLE, OFF
from kcc_bridge.provider import CATALOG_FILE, Provider
from tests.support.cli import kcc_bridge
from tests.support.data import shared_data

pytest_plugins = ["tests.support.fixtures", "tests.support.tuning"]


@pytest.fixture(scope="session", autouse=True)
def _no_real_gcp():
    """A test that reads GCP names its own server. One that forgets must not use our credentials."""
    with pytest.MonkeyPatch.context() as patch:
        if "KCC_BRIDGE_REAL_KUBECONFIG" not in os.environ:
            patch.setenv(ENDPOINT_VARIABLE, OFF)
        yield


@pytest.fixture(scope="session")
def starter():
    return Provider.load()


@pytest.fixture(scope="session")
def full_provider(tmp_path_factory, worker_id):
    """Every kind of the pinned KCC release. The first worker to ask generates it for all."""
    own = tmp_path_factory.getbasetemp()
    directory = (own if worker_id == "master" else own.parent) / "full-provider"
    source = shared_data("kcc/crds")
    with directory.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (directory / CATALOG_FILE).exists():
            kcc_bridge("generate", "--from", source, "-o", directory).check_returncode()
    return Provider.load(directory)


# Each of these packages starts one cluster for all its tests, so they go to one worker.
_SHARING_A_CLUSTER = """
    controller faults adoption backends xpkg operation doctor observing stores simulator admission
    install crossplane real_kcc
""".split()  # noqa: SIM905
# The longest go first, or one worker would still be busy long after the others.
_ORDER = ["offline-test_full_provider", *_SHARING_A_CLUSTER, "tests-test_packaging"]


def _group_of(item):
    package = item.path.parent.name
    return package if package in _SHARING_A_CLUSTER else f"{package}-{item.path.stem}"


def _turn_of(item):
    group = _group_of(item)
    # Those that ask for the sandbox restart the controller, which then makes a pass over every
    # resource that earlier tests have left. So they go while there are few.
    restarts = group == "controller" and "sandbox" in inspect.signature(item.function).parameters
    return _ORDER.index(group) if group in _ORDER else len(_ORDER), not restarts


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark what is plainly slow, and deal the tests out to workers by package or by file."""
    for item in items:
        item.add_marker(pytest.mark.xdist_group(_group_of(item)))
        if "full_provider" in item.fixturenames or hasattr(item.function, "hypothesis"):
            item.add_marker(pytest.mark.slow)
    items.sort(key=_turn_of)
