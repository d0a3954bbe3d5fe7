"""Sandboxes for the fixtures of a package of tests."""

import contextlib

from kcc_bridge import bundled
from kcc_bridge.api.names import Scope
from kcc_bridge.provider import Provider
from kcc_bridge.sandbox.sandbox import Sandbox
from kcc_bridge_codegen import output
from kcc_bridge_codegen.generator import generate
from kcc_bridge_codegen.sources import from_paths
from tests.support.data import shared_data


def starter_sandbox(directory):
    return Sandbox(
        directory, Provider.load(), from_paths([str(bundled.STARTER_CRDS)]).crds, audit=True
    )


def provider_of(directory, plurals, scopes=tuple(Scope)):
    """A provider of some of KCC's real CRDs, and those CRDs."""
    crds = shared_data("kcc/crds")
    source = from_paths([str(next(crds.glob(f"{plural}.*"))) for plural in plurals])
    output.write(directory / "provider", generate(source, scopes=scopes).files)
    return Provider.load(directory / "provider"), source.crds


def sandbox_of(directory, plurals, scopes=tuple(Scope)):
    """With some of KCC's real CRDs."""
    return Sandbox(directory, *provider_of(directory, plurals, scopes), audit=True)


@contextlib.contextmanager
def healthy_controller(sandbox):
    """Starts with a running controller, and fails if it crashes or logs a bug."""
    if not sandbox.controller.running:
        sandbox.start_controller()
    start = sandbox.controller_log.stat().st_size
    yield
    log = sandbox.controller_log.read_bytes()[start:].decode()
    print(log)
    assert "unexpected error" not in log
    assert sandbox.controller.running
