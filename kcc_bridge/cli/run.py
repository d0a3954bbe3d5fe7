"""`kcc-bridge run`."""

import gc
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

from kcc_bridge.cli.common import ProviderOption
from kcc_bridge.cli.provider_flags import log_ignored


class LogLevel(StrEnum):
    DEBUG = "debug"
    INFO = "info"
    WARNING = "warning"
    ERROR = "error"


class LogFormat(StrEnum):
    JSON = "json"
    TEXT = "text"


def run(
    context: typer.Context,
    provider: ProviderOption = None,
    kubeconfig: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            envvar="KCC_BRIDGE_KUBECONFIG",
            help="The cluster's kubeconfig. [default: KUBECONFIG, or the pod's service account]",
        ),
    ] = None,
    workers: Annotated[
        int,
        typer.Option(
            min=1, envvar="KCC_BRIDGE_WORKERS", help="How many resources are reconciled at once."
        ),
    ] = 16,
    resync_seconds: Annotated[
        int,
        typer.Option(
            min=1,
            envvar="KCC_BRIDGE_RESYNC_SECONDS",
            help="How often the cache is checked against the API server.",
        ),
    ] = 300,
    watch_seconds: Annotated[
        int,
        typer.Option(
            min=10,
            envvar="KCC_BRIDGE_WATCH_SECONDS",
            help="How long each watch lasts before it is renewed.",
        ),
    ] = 60,
    listen: Annotated[
        str,
        typer.Option(
            metavar="[HOST]:PORT",
            envvar="KCC_BRIDGE_LISTEN",
            help="Where to serve /metrics, /healthz and /readyz; `none` for nowhere.",
        ),
    ] = ":8080",
    leader_election: Annotated[
        bool,
        typer.Option(envvar="KCC_BRIDGE_LEADER_ELECTION", help="Write only while holding a Lease."),
    ] = True,
    lease_namespace: Annotated[
        str,
        typer.Option(
            metavar="NAME",
            envvar=["KCC_BRIDGE_LEASE_NAMESPACE", "POD_NAMESPACE"],
            help="The Lease's namespace. Crossplane sets POD_NAMESPACE.",
        ),
    ] = "default",
    lease_seconds: Annotated[
        int,
        typer.Option(
            min=3,
            envvar="KCC_BRIDGE_LEASE_SECONDS",
            help="How long a standby waits for a leader that has gone silent.",
        ),
    ] = 30,
    log_format: Annotated[
        LogFormat | None,
        typer.Option(
            case_sensitive=False,
            envvar="KCC_BRIDGE_LOG_FORMAT",
            help="How to write the log. [default: text on a terminal, otherwise json]",
        ),
    ] = None,
    log_level: Annotated[
        LogLevel,
        typer.Option(
            case_sensitive=False, envvar="KCC_BRIDGE_LOG_LEVEL", help="The lowest level to log."
        ),
    ] = LogLevel.INFO,
) -> None:
    """Run the controller. Every flag is also a KCC_BRIDGE_* variable."""
    address = _address(listen)
    import uvloop

    from kcc_bridge.controller import logs
    from kcc_bridge.controller.options import Options
    from kcc_bridge.controller.replica import Replica
    from kcc_bridge.provider import Provider

    as_json = log_format is LogFormat.JSON if log_format else not sys.stderr.isatty()
    logs.configure(log_level, as_json=as_json)
    log_ignored(context)
    options = Options(
        kubeconfig=kubeconfig,
        workers=workers,
        resync_seconds=resync_seconds,
        watch_seconds=watch_seconds,
        listen=address,
        lease_namespace=lease_namespace if leader_election else None,
        lease_seconds=lease_seconds,
    )
    replica = Replica(Provider.load(provider).catalog, options)
    # Modules and the catalog stay for good, so no collection need look at them again.
    gc.freeze()
    uvloop.run(replica.run())


def _address(listen: str) -> tuple[str, int] | None:
    if listen in ("", "none"):
        return None
    try:
        parts = urlsplit(f"//{listen}")
        if parts.port is not None:
            return parts.hostname or "", parts.port
    except ValueError:
        pass
    raise typer.BadParameter(f"{listen!r} is not like :8080 or [::1]:8080", param_hint="--listen")
