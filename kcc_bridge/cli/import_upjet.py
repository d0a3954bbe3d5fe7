"""`kcc-bridge import upjet`."""

from pathlib import Path
from typing import Annotated

import typer

from kcc_bridge.cli.common import FILES, KubeconfigOption, ProviderOption, checked_namespace
from kcc_bridge.cli.importing import (
    DangerOption,
    OutputOption,
    ReportFormat,
    ReportOption,
    StrictOption,
    finish_import,
)


def import_upjet(
    files: Annotated[list[str] | None, typer.Argument(metavar="FILE", help=FILES)] = None,
    from_cluster: Annotated[
        bool,
        typer.Option(
            "--from-cluster", help="Read all of upjet's managed resources from the cluster."
        ),
    ] = False,
    kcc_namespace: Annotated[
        str,
        typer.Option(
            "--kcc-namespace",
            metavar="NAME",
            help="Where cluster-scoped resources put their KCC objects. [default: gcp-CONFIG]",
            show_default=False,
            callback=checked_namespace,
        ),
    ] = "",
    steps_file: Annotated[
        Path | None,
        typer.Option(
            "--steps", metavar="FILE", help="Write the script that makes upjet let go to this file."
        ),
    ] = None,
    kubeconfig: KubeconfigOption = None,
    provider: ProviderOption = None,
    output: OutputOption = None,
    report: ReportOption = ReportFormat.TABLE,
    strict: StrictOption = False,
    fail_on_danger: DangerOption = False,
) -> None:
    """Turn provider-upjet-gcp's managed resources and configs into ours, paused."""
    if bool(files) == from_cluster:
        raise typer.BadParameter("give either files or --from-cluster")
    if files and kubeconfig:
        raise typer.BadParameter("--kubeconfig needs --from-cluster")

    import asyncio

    from kcc_bridge.importers.upjet import steps
    from kcc_bridge.importers.upjet.importer import Importer
    from kcc_bridge.importers.upjet.source import read_cluster
    from kcc_bridge.provider import Provider

    importer = Importer(Provider.load(provider), kcc_namespace)
    if files:
        importer.read_files(files)
    else:
        for obj in asyncio.run(read_cluster(kubeconfig, importer.report.run_errors)):
            importer.add(obj)
    handed_over = importer.run()
    script = steps.script(handed_over)
    if steps_file:
        steps.check_replaceable(steps_file, script)
    elif handed_over:
        importer.report.note(f"these steps make upjet let go, and --steps saves them:\n{script}")
    finish_import(importer.report, "upjet resource", output, report, strict, fail_on_danger)
    # Last, so that upjet never lets go of what a failed import did not deliver.
    if steps_file:
        steps.write_file(steps_file, script)
