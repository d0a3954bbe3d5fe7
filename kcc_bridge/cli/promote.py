"""`kcc-bridge promote`."""

from typing import Annotated

import typer

from kcc_bridge.cli.common import (
    FilesArgument,
    ProviderOption,
    count,
    print_objects,
    report,
    report_remarks,
)


def promote(
    files: FilesArgument,
    manage: Annotated[
        bool,
        typer.Option("--manage", help="Let resources that only observe manage, but never delete."),
    ] = False,
    unpause: Annotated[
        bool, typer.Option("--unpause", help="Release resources that are paused.")
    ] = False,
    adopt: Annotated[
        bool,
        typer.Option("--adopt", help="Let each resource adopt a KCC object that exists already."),
    ] = False,
    accept_danger: Annotated[
        bool,
        typer.Option(
            "--accept-danger", help="Also promote resources whose import had a dangerous loss."
        ),
    ] = False,
    in_place: Annotated[
        bool, typer.Option("-i", "--in-place", help="Rewrite the files, instead of printing.")
    ] = False,
    provider: ProviderOption = None,
) -> None:
    """Let imported managed resources act. Read `diff` of what this prints before you apply it."""
    from kcc_bridge.importers import promotion
    from kcc_bridge.provider import Provider

    if not (manage or unpause or adopt):
        raise typer.BadParameter("give --manage, --unpause or --adopt")
    steps = promotion.Steps(manage, unpause, adopt, accept_danger)
    result = promotion.promote(Provider.load(provider), files, steps, in_place)
    print_objects(result.objects)
    report_remarks(result.notes, result.warnings, result.errors)
    held = f", held back {len(result.errors):,}" if result.errors else ""
    report(f"Promoted {count(result.converted, 'managed resource')}{held}")
    if result.errors:
        raise typer.Exit(1)
