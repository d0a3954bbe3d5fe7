"""The same tests on the simulator and, if you name one, on a real installation.

THE REAL ONE CREATES RESOURCES IN GCP, WHICH COST MONEY. Read `docs/internals/real-kcc.md` first.
"""

import os
from pathlib import Path

import pytest

from kcc_bridge.api.names import Scope
from kcc_bridge.provider import Provider
from kcc_bridge.sandbox.sandbox import KCC_NAMESPACE, PROJECT
from tests.real_kcc.clouds import RealCloud, SimulatedCloud
from tests.real_kcc.guest import Guest, Installation
from tests.support import waiting
from tests.support.sandboxes import healthy_controller

KUBECONFIG, *OTHERS = (f"KCC_BRIDGE_REAL_{name}" for name in ("KUBECONFIG", "PROJECT", "NAMESPACE"))
TIMEOUT = "KCC_BRIDGE_REAL_TIMEOUT"
_OPT_IN = pytest.mark.skipif(not os.environ.get(KUBECONFIG), reason=f"{KUBECONFIG} is not set")


@pytest.fixture(scope="package")
def sandbox(sandbox_of_the_starter):
    return sandbox_of_the_starter


@pytest.fixture
def simulated(sandbox):
    cloud = SimulatedCloud(sandbox.simulator.cloud)
    with healthy_controller(sandbox):
        kubeconfig = sandbox.control_plane.kubeconfig
        yield Installation(kubeconfig, sandbox.provider, PROJECT, KCC_NAMESPACE, cloud)


@pytest.fixture
def installed(monkeypatch):
    if missing := [name for name in OTHERS if not os.environ.get(name)]:
        pytest.exit(f"with {KUBECONFIG}, also set {' and '.join(missing)}", returncode=2)
    # A Cloud SQL instance can take a quarter of an hour.
    monkeypatch.setattr(waiting, "TIMEOUT_SECONDS", int(os.environ.get(TIMEOUT) or 1800))
    monkeypatch.setattr(waiting, "POLL_SECONDS", 0.5)
    project, namespace = (os.environ[name] for name in OTHERS)
    provider = Provider.load()
    with RealCloud.connect(provider.catalog) as cloud:
        found = Installation(Path(os.environ[KUBECONFIG]), provider, project, namespace, cloud)
        # Without the right to read, nothing could be cleaned up. So try before creating anything.
        Guest(found, Scope.NAMESPACED).in_cloud("PubSubTopic", "kbtest-absent")
        yield found


@pytest.fixture(params=["simulated", pytest.param("installed", marks=_OPT_IN)])
def installation(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def team(installation):
    with Guest(installation, Scope.NAMESPACED) as guest:
        yield guest


@pytest.fixture(
    params=[
        pytest.param(("simulated", Scope.NAMESPACED), id="simulated"),
        *(pytest.param(("installed", s), id=f"installed-{s}", marks=_OPT_IN) for s in Scope),
    ]
)
def tenant(request):
    """For what differs between the scopes."""
    name, scope = request.param
    with Guest(request.getfixturevalue(name), scope) as guest:
        yield guest
