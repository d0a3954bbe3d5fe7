"""Opt-in: real Crossplane, as local processes. See `docs/internals/real-crossplane.md`."""

import contextlib
import os
import socket
from pathlib import Path

import pytest

from kcc_bridge.bundled import STARTER_CRDS
from kcc_bridge_codegen.sources import from_paths
from tests.crossplane.platform import Platform, Programs
from tests.support.container import needs_root
from tests.support.data import shared_data


def program(name):
    variable = f"KCC_BRIDGE_TEST_{name}"
    if not os.environ.get(variable):
        pytest.skip(f"opt-in: {variable} names no program")
    return Path(os.environ[variable]).resolve(strict=True)


def refuse_a_shared_network():
    """These programs listen on every address, on fixed ports, and know of public registries."""
    if [name for _, name in socket.if_nameindex()] != ["lo"] or "PYTEST_XDIST_WORKER" in os.environ:
        pytest.fail(
            "run these tests without xdist, in a network namespace that has only loopback: "
            "unshare --net sh -c 'ip link set lo up && .venv/bin/pytest tests/crossplane'",
            pytrace=False,
        )


@pytest.fixture(scope="package")
def start_platform(tmp_path_factory):
    @contextlib.contextmanager
    def start(generation, **options):
        programs = Programs(
            program(f"CROSSPLANE_{generation}"),
            {
                "function-go-templating": program("FUNCTION_GO_TEMPLATING"),
                "function-auto-ready": program("FUNCTION_AUTO_READY"),
            },
        )
        refuse_a_shared_network()
        needs_root()
        # KCC's own schemas, for the kinds of the starter set.
        names = [crd["metadata"]["name"] for crd in from_paths([str(STARTER_CRDS)]).crds]
        files = [next(shared_data("kcc/crds").glob(f"{name}*")) for name in names]
        directory = tmp_path_factory.mktemp(f"crossplane-{generation}")
        with Platform(directory, generation, programs, files, **options) as platform:
            yield platform

    return start
