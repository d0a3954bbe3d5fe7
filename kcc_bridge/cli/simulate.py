"""`kcc-bridge simulate`."""

import signal
import threading
from pathlib import Path
from typing import Annotated

import typer

from kcc_bridge import bundled
from kcc_bridge.cli.common import KubeconfigOption, ProviderOption, count, report
from kcc_bridge.cli.sandbox import KccCrdsOption, run_command


def simulate(
    context: Annotated[
        str, typer.Option(metavar="NAME", help="The kubeconfig's context for the cluster.")
    ],
    command: Annotated[
        list[str] | None, typer.Argument(metavar="-- COMMAND", help="Run this, then stop.")
    ] = None,
    provider: ProviderOption = None,
    kcc_crds: KccCrdsOption = None,
    kubeconfig: KubeconfigOption = None,
    ledger: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Append a line of JSON to this file for each action."),
    ] = None,
    creation_seconds: Annotated[
        float, typer.Option(metavar="N", min=0, max=600, help="How long each creation takes.")
    ] = 5,
) -> None:
    """Simulate Config Connector on a cluster of yours that has no real one. Nothing reaches GCP."""
    import logging

    from kcc_bridge.api.errors import InputError
    from kcc_bridge.provider import Provider
    from kcc_bridge.sandbox.background_loop import BackgroundLoop
    from kcc_bridge.sandbox.sandbox import crds_behind
    from kcc_bridge.sandbox.simulator import Cloud, guest
    from kcc_bridge_codegen.sources import from_paths

    if not context:
        raise typer.BadParameter("it is empty", param_hint="--context")
    given = from_paths(kcc_crds or [str(bundled.STARTER_CRDS)]).crds
    crds = crds_behind(Provider.load(provider).catalog, given)
    try:
        cloud = Cloud(ledger)
    except OSError as error:
        raise InputError(f"cannot write {ledger}: {error.strerror}") from error
    logging.basicConfig(format="%(message)s")
    logging.getLogger("kcc_bridge.sandbox").setLevel(logging.INFO)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with BackgroundLoop("simulated-kcc") as loop:
        loop.enter(guest.simulating(kubeconfig, context, crds, cloud, creation_seconds))
        report(f"SIMULATING {count(len(crds), 'kind')} on {context}. Nothing reaches GCP.")
        try:
            status = run_command(command) if command else int(threading.Event().wait())
        except KeyboardInterrupt:
            status = 1 if command else 0
    raise typer.Exit(status)
