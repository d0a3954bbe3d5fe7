"""`kcc-bridge import kcc`."""

from typing import Annotated

import typer

from kcc_bridge.api.names import Scope
from kcc_bridge.cli.common import FILES, KubeconfigOption, ProviderOption
from kcc_bridge.cli.importing import (
    DangerOption,
    OutputOption,
    ReportFormat,
    ReportOption,
    ScopeOption,
    StrictOption,
    WithSecretsOption,
    finish_import,
)

_FILTERS = "--namespace, --kind, --name or --selector"


def import_kcc(
    files: Annotated[list[str] | None, typer.Argument(metavar="FILE", help=FILES)] = None,
    from_cluster: Annotated[
        bool,
        typer.Option(
            "--from-cluster",
            help="Read the cluster's KCC objects, and bind to them where they are.",
        ),
    ] = False,
    namespaces: Annotated[
        list[str] | None,
        typer.Option("-n", "--namespace", metavar="NAME", help="Only this namespace. Repeatable."),
    ] = None,
    kinds: Annotated[
        list[str] | None,
        typer.Option("--kind", metavar="GLOB", help="Only this kind or service. Repeatable."),
    ] = None,
    names: Annotated[
        list[str] | None, typer.Option("--name", metavar="GLOB", help="Only this name. Repeatable.")
    ] = None,
    selector: Annotated[
        str | None,
        typer.Option(
            "-l", "--selector", metavar="LABELS", help="Only what matches, as in kubectl."
        ),
    ] = None,
    everything: Annotated[
        bool, typer.Option("--all", help="Import every KCC object in the cluster.")
    ] = False,
    manage: Annotated[
        bool, typer.Option("--manage", help="Adopt the objects, instead of observing them.")
    ] = False,
    kubeconfig: KubeconfigOption = None,
    provider: ProviderOption = None,
    scope: ScopeOption = Scope.NAMESPACED,
    with_secrets: WithSecretsOption = False,
    output: OutputOption = None,
    report: ReportOption = ReportFormat.TABLE,
    strict: StrictOption = False,
    fail_on_danger: DangerOption = False,
) -> None:
    """Turn Config Connector objects, in files or in a cluster, into managed resources."""
    given = [*(namespaces or ()), *(kinds or ()), *(names or ())]
    given += [] if selector is None else [selector]
    if bool(files) == from_cluster:
        raise typer.BadParameter("give either files or --from-cluster")
    if files and (given or everything or manage or kubeconfig):
        raise typer.BadParameter("filters, --all, --manage and --kubeconfig need --from-cluster")
    if from_cluster and bool(given) == everything:
        raise typer.BadParameter(f"give either --all, or any of {_FILTERS}")
    # As from an unset shell variable, which must not come to mean everything.
    if not all(map(str.strip, given)):
        raise typer.BadParameter(f"{_FILTERS} is empty")

    from kcc_bridge.provider import Provider

    if files:
        from kcc_bridge.importers.kcc.files import import_files

        result = import_files(Provider.load(provider), files, scope, with_secrets)
    else:
        import asyncio

        from kcc_bridge.importers.kcc.cluster import Options, import_cluster
        from kcc_bridge.importers.kcc.listing import Filters

        filters = Filters(namespaces or (), kinds or (), names or (), selector or "")
        options = Options(scope, manage, with_secrets)
        result = asyncio.run(import_cluster(Provider.load(provider), kubeconfig, filters, options))
    finish_import(result, "KCC object", output, report, strict, fail_on_danger)
