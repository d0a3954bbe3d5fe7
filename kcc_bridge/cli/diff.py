"""`kcc-bridge diff`."""

from collections import Counter
from typing import TYPE_CHECKING, Annotated

import typer

from kcc_bridge.api.errors import BridgeError
from kcc_bridge.cli.common import (
    FilesArgument,
    ImpersonateOption,
    KubeconfigOption,
    ProviderOption,
    StrictValuesOption,
    checked_namespace,
    count,
    report,
    report_remarks,
)

if TYPE_CHECKING:
    from kcc_bridge.diff.findings import Preview

# As `kubectl diff` exits.
_SAME, _DIFFERENT, _FAILED = 0, 1, 2


def diff(
    files: FilesArgument,
    provider: ProviderOption = None,
    namespace: Annotated[
        str,
        typer.Option(
            "-n",
            "--namespace",
            metavar="NAME",
            help="The namespace of objects that name none.",
            callback=checked_namespace,
        ),
    ] = "",
    kubeconfig: KubeconfigOption = None,
    gcp: Annotated[
        bool, typer.Option("--gcp", help="Compare with the resources in GCP, without a cluster.")
    ] = False,
    project: Annotated[
        str,
        typer.Option(
            "--project",
            metavar="ID",
            help="With --gcp, the project if neither a resource nor its config names one.",
            show_default=False,
        ),
    ] = "",
    impersonate: ImpersonateOption = "",
    strict_values: StrictValuesOption = False,
) -> None:
    """Show what applying managed resources would do to the KCC objects, or to GCP. Writes nothing.

    Exits 0 if nothing would change, 1 if something would, and 2 on a refusal or an error.
    """
    import asyncio

    from kcc_bridge.diff import cluster, live
    from kcc_bridge.gcp import Login
    from kcc_bridge.provider import Provider

    if project and not gcp:
        raise typer.BadParameter("it goes with --gcp", param_hint="--project")
    if kubeconfig and gcp:
        raise typer.BadParameter("--gcp uses no cluster", param_hint="--kubeconfig")
    try:
        loaded, login = Provider.load(provider), Login.from_environment(impersonate)
        if gcp:
            preview = live.preview(loaded, files, login, namespace, project, strict_values)
        else:
            preview = cluster.preview(loaded, files, kubeconfig, login, namespace, strict_values)
        result = asyncio.run(preview)
    except BridgeError as error:
        report(f"error: {error}")
        raise typer.Exit(_FAILED) from error
    raise typer.Exit(_show(result))


def _show(result: "Preview") -> int:
    from kcc_bridge.diff.findings import Action

    for finding in result.findings:
        if finding.action is not Action.UNCHANGED or finding.remark:
            typer.echo("\n".join(finding.lines()).encode())
    errors = result.report.errors
    if not errors and not result.findings:
        errors = ["the input has no managed resource"]
    report_remarks(result.report.notes, result.report.warnings, errors)
    counts = Counter(finding.action for finding in result.findings)
    summary = [f"Compared {count(len(result.findings), 'managed resource')}"]
    summary += [f"{action}: {counts[action]:,}" for action in Action if counts[action]]
    report(", ".join(summary + ([count(len(errors), "error")] if errors else [])))
    if errors or counts[Action.REFUSED]:
        return _FAILED
    return _SAME if counts.keys() == {Action.UNCHANGED} else _DIFFERENT
