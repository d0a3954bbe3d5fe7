"""`kcc-bridge doctor`."""

import re
from datetime import timedelta
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from kcc_bridge.cli.common import ProviderOption, checked_namespace, count, progress, report

_YEAR_IN_MINUTES = 365 * 24 * 60


class Format(StrEnum):
    TABLE = "table"
    JSON = "json"


def doctor(
    resource: Annotated[
        str | None,
        typer.Argument(metavar="[KIND/NAME]", help="Only say why this resource is not Ready."),
    ] = None,
    namespace: Annotated[
        str,
        typer.Option(
            "-n",
            "--namespace",
            metavar="NAME",
            callback=checked_namespace,
            help="The namespace of KIND/NAME.",
        ),
    ] = "default",
    provider: ProviderOption = None,
    kubeconfig: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="The cluster's kubeconfig. [default: KUBECONFIG, or the pod's service account]",
        ),
    ] = None,
    provider_name: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="The Provider to check. [default: any that ends in provider-kcc]"
        ),
    ] = None,
    service_account: Annotated[
        str | None,
        typer.Option(
            metavar="NAMESPACE/NAME",
            help="The controller's ServiceAccount. [default: that of the Provider's Deployment]",
        ),
    ] = None,
    stuck_minutes: Annotated[
        int,
        typer.Option(
            metavar="N",
            min=0,
            max=_YEAR_IN_MINUTES,
            help="How long a resource may wait, or take to be created, updated or deleted.",
        ),
    ] = 30,
    output_format: Annotated[
        Format, typer.Option("--format", help="The form of the report.")
    ] = Format.TABLE,
) -> None:
    """Say what stands between this cluster and a working provider, and the fix. It only reads."""
    account = None if service_account is None else _parse_account(service_account)
    if resource is not None and not re.fullmatch("[^/]+/[^/]+", resource):
        raise typer.BadParameter("give a resource as KIND/NAME, such as SQLInstance/orders")
    import asyncio

    from kcc_bridge.doctor import Options, examine
    from kcc_bridge.doctor.output import as_json, as_table
    from kcc_bridge.provider import Provider

    loaded = Provider.load(provider)
    options = Options(
        provider_name, account, timedelta(minutes=stuck_minutes), resource or "", namespace
    )
    with progress("Checking" if provider else "Checking for the starter provider") as advance:
        results = asyncio.run(examine(loaded, kubeconfig, options, advance))
    typer.echo(as_json(results) if output_format is Format.JSON else as_table(results).encode())
    findings = sum(len(result.findings) for result in results)
    incomplete = sum(bool(result.gaps) for result in results)
    report(
        count(findings, "finding")
        + (f", and {count(incomplete, 'check')} could not finish" if incomplete else "")
    )
    if findings or incomplete:
        raise typer.Exit(1)


def _parse_account(text: str) -> tuple[str, str]:
    namespace, _, name = text.partition("/")
    if not namespace or not name or "/" in name:
        raise typer.BadParameter("--service-account takes NAMESPACE/NAME")
    return namespace, name
