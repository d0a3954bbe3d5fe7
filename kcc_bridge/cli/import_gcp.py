"""`kcc-bridge import gcp`."""

import sys
from contextlib import nullcontext
from typing import Annotated

import typer

from kcc_bridge.api.names import Scope
from kcc_bridge.cli.common import ImpersonateOption, ProviderOption, progress
from kcc_bridge.cli.importing import (
    DangerOption,
    LinkOption,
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
        list[str] | None,
        typer.Option(
            "--kind",
            metavar="KIND",
            help="Only this kind. Repeatable. [default: the whole project]",
        ),
    ] = None,
    project: Annotated[
        str,
        typer.Option("--project", metavar="ID", help="The project to read.", show_default=False),
    ] = "",
    external_names: Annotated[
        list[str] | None,
        typer.Option(
            "--external-name",
            metavar="NAME",
            help="Import the resource with this name in GCP. Repeatable.",
        ),
    ] = None,
    everything: Annotated[
        bool, typer.Option("--all", help="Import every resource that is found.")
    ] = False,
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
            help="The resource's parent, such as a SQL instance, or folders/123.",
            show_default=False,
        ),
    ] = "",
    parent_kind: Annotated[
        str,
        typer.Option(
            "--parent-kind",
            metavar="KIND",
            help="For an IAM kind, the kind of the parent.",
            show_default=False,
        ),
    ] = "",
    with_owned: Annotated[
        bool,
        typer.Option(
            "--with-owned", help="For a whole project, also import what GKE and other services own."
        ),
    ] = False,
    impersonate: ImpersonateOption = "",
    provider: ProviderOption = None,
    scope: ScopeOption = Scope.NAMESPACED,
    namespace: NamespaceOption = "",
    link_to: LinkOption = None,
    output: OutputOption = None,
    report: ReportOption = ReportFormat.TABLE,
    strict: StrictOption = False,
    fail_on_danger: DangerOption = False,
) -> None:
    """Read resources in GCP, and print managed resources that observe them.

    Logs in with CLOUDSDK_AUTH_ACCESS_TOKEN, or else Application Default Credentials.
    """
    import asyncio

    from kcc_bridge.gcp import Login
    from kcc_bridge.importers.earlier import link_to_earlier
    from kcc_bridge.importers.gcp.importer import import_live
    from kcc_bridge.importers.gcp.places import Place
    from kcc_bridge.importers.gcp.search import Query
    from kcc_bridge.provider import Provider

    if everything == bool(external_names):
        raise typer.BadParameter("give either --external-name or --all")
    if external_names and not all(external_names):
        raise typer.BadParameter("it is empty", param_hint="--external-name")
    if external_names and len(set(kinds or ())) != 1:
        raise typer.BadParameter("--external-name goes with one kind", param_hint="--kind")
    if not kinds and (parent or not project):
        raise typer.BadParameter("without --kind, give --project and no --parent")
    place = Place(project, location, parent, parent_kind)
    query = Query(kinds or (), external_names or (), place, with_owned)
    login, loaded = Login.from_environment(impersonate), Provider.load(provider)
    # A program that asks for JSON reads standard error.
    is_shown = not kinds and (report is ReportFormat.TABLE or sys.stderr.isatty())
    with progress(f"Reading {project}") if is_shown else nullcontext(lambda *_: None) as advance:
        result = asyncio.run(import_live(loaded, query, login, scope, namespace, advance))
    link_to_earlier(result, loaded, link_to or ())
    finish_import(result, "GCP resource", output, report, strict, fail_on_danger)
