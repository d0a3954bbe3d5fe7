"""`kcc-bridge import gcp`."""

from typing import Annotated

import typer

from kcc_bridge.api.names import Scope
from kcc_bridge.cli.common import ImpersonateOption, ProviderOption
from kcc_bridge.cli.importing import (
    NamespaceOption,
    OutputOption,
    ReportFormat,
    ReportOption,
    ScopeOption,
    StrictOption,
    finish_import,
)


def import_gcp(
    kinds: Annotated[
        list[str], typer.Option("--kind", metavar="KIND", help="Repeatable, with --all.")
    ],
    project: Annotated[str, typer.Option("--project", metavar="ID", show_default=False)] = "",
    external_names: Annotated[
        list[str] | None,
        typer.Option("--external-name", metavar="NAME", help="Its name in GCP. Repeatable."),
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Every one that is there.")] = False,
    location: Annotated[
        str,
        typer.Option(
            "--location",
            metavar="NAME",
            help="A region, a zone or global. With --all, most APIs take - for every one.",
            show_default=False,
        ),
    ] = "",
    parent: Annotated[
        str,
        typer.Option(
            "--parent",
            metavar="NAME",
            help="What it lies in or belongs to, such as a SQL instance, or folders/123.",
            show_default=False,
        ),
    ] = "",
    parent_kind: Annotated[
        str,
        typer.Option(
            "--parent-kind", metavar="KIND", help="For IAM: the parent's kind.", show_default=False
        ),
    ] = "",
    impersonate: ImpersonateOption = "",
    provider: ProviderOption = None,
    scope: ScopeOption = Scope.NAMESPACED,
    namespace: NamespaceOption = "",
    output: OutputOption = None,
    report: ReportOption = ReportFormat.TABLE,
    strict: StrictOption = False,
) -> None:
    """Read resources in GCP, and print managed resources that observe them.

    Logs in with CLOUDSDK_AUTH_ACCESS_TOKEN, or else Application Default Credentials.
    """
    import asyncio

    from kcc_bridge.gcp import Login
    from kcc_bridge.importers.gcp.importer import import_live
    from kcc_bridge.importers.gcp.search import Query
    from kcc_bridge.provider import Provider

    if everything == bool(external_names):
        raise typer.BadParameter("give either --external-name or --all")
    if external_names and not all(external_names):
        raise typer.BadParameter("it is empty", param_hint="--external-name")
    if external_names and len(set(kinds)) > 1:
        raise typer.BadParameter("--external-name goes with one kind", param_hint="--kind")
    query = Query(kinds, external_names or (), project, location, parent, parent_kind)
    login = Login.from_environment(impersonate)
    result = asyncio.run(import_live(Provider.load(provider), query, login, scope, namespace))
    finish_import(result, "GCP resource", output, report, strict)
