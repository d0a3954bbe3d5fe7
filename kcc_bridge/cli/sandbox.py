"""`kcc-bridge sandbox`."""

import os
import shlex
import signal
import subprocess
import tempfile
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kcc_bridge import bundled
from kcc_bridge.api.errors import BridgeError
from kcc_bridge.cli.common import ProviderOption, report

if TYPE_CHECKING:
    from kcc_bridge.sandbox.sandbox import Sandbox

KccCrdsOption = Annotated[
    list[str] | None,
    typer.Option(
        metavar="PATH",
        help="The KCC CRDs that the provider was generated from. [default: the starter set]",
    ),
]

# Windows has no SIGHUP, and must get as far as being told that the sandbox needs WSL.
_STOP_SIGNALS = [s for s in signal.Signals if s.name in ("SIGINT", "SIGTERM", "SIGHUP")]


def sandbox(
    command: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="-- COMMAND",
            help="Run this with KUBECONFIG set and kubectl on the PATH, then stop.",
        ),
    ] = None,
    provider: ProviderOption = None,
    kcc_crds: KccCrdsOption = None,
) -> None:
    """Run a throw-away local cluster with a simulated Config Connector and the controller."""
    from kcc_bridge.provider import Provider
    from kcc_bridge.sandbox.sandbox import PROJECT, Sandbox
    from kcc_bridge_codegen.sources import from_paths

    loaded = Provider.load(provider)
    crds = from_paths(kcc_crds or [str(bundled.STARTER_CRDS)]).crds
    for name in _STOP_SIGNALS:
        signal.signal(name, signal.default_int_handler)
    report("Starting etcd, kube-apiserver, a SIMULATED Config Connector and the controller...")
    status = 0
    with (
        tempfile.TemporaryDirectory(prefix="kcc-bridge-sandbox-") as directory,
        Sandbox(Path(directory), loaded, crds, as_installed=True, serves_reads=True) as running,
    ):
        report(f"Ready. Nothing here reaches GCP. The default configs use the project {PROJECT}.")
        try:
            status = _run(command, running) if command else _serve(running)
        except KeyboardInterrupt:
            status = 1 if command else 0
        # A second Ctrl-C must not cut the clean-up short.
        for name in _STOP_SIGNALS:
            signal.signal(name, signal.SIG_IGN)
        report("Stopping the sandbox...")
    raise typer.Exit(status)


def _run(command: list[str], running: "Sandbox") -> int:
    control_plane = running.control_plane
    environment = {
        **os.environ,
        **running.reading_environment,
        "KUBECONFIG": str(control_plane.kubeconfig),
        "KCC_BRIDGE_LEDGER": str(running.ledger_file),
        "PATH": os.pathsep.join([str(control_plane.binaries.kubectl.parent), *os.get_exec_path()]),
    }
    return run_command(command, environment)


def run_command(command: list[str], environment: dict[str, str] | None = None) -> int:
    try:
        status = subprocess.run(command, env=environment, check=False).returncode
    except OSError as error:
        raise BridgeError(f"cannot run {command[0]}: {error.strerror}") from error
    # As a shell reports a signal.
    return 128 - status if status < 0 else status


def _serve(running: "Sandbox") -> int:
    control_plane = running.control_plane
    report(f"  kubectl:           {control_plane.binaries.kubectl}")
    report(f"  controller's log:  {running.controller_log}")
    report(f"  its metrics:       http://{running.controller_address}/metrics")
    report(f"  simulated cloud:   {running.ledger_file}")
    report("Ctrl-C stops it and removes everything. In another terminal:")
    typer.echo(f"export KUBECONFIG={shlex.quote(str(control_plane.kubeconfig))}")
    for name, value in running.reading_environment.items():
        typer.echo(f"export {name}={shlex.quote(value)}")
    while True:
        for process in (*control_plane.processes, running.controller):
            if process is not None and not process.running:
                raise process.failure(f"exited with status {process.exit_code}")
        time.sleep(1)
