"""`kcc-bridge generate`."""

import gc
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kcc_bridge import bundled
from kcc_bridge.api.names import Scope
from kcc_bridge.cli.common import KubeconfigOption, count, progress, report

if TYPE_CHECKING:
    from kcc_bridge.provider import Provider
    from kcc_bridge_codegen.generator import Generated
    from kcc_bridge_codegen.output import Changes
    from kcc_bridge_codegen.sources import Source

_LISTED_DIFFERENCES = 20


class Scopes(StrEnum):
    CLUSTER = "cluster"
    NAMESPACED = "namespaced"
    BOTH = "both"


def generate(
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="DIR", help="The provider directory to write.")
    ],
    paths: Annotated[
        list[str] | None,
        typer.Option(
            "--from", metavar="PATH", help="KCC's CRDs: a file, a folder or -. Repeatable."
        ),
    ] = None,
    from_cluster: Annotated[
        bool, typer.Option("--from-cluster", help="Read the CRDs of a cluster.")
    ] = False,
    kubeconfig: KubeconfigOption = None,
    kcc_version: Annotated[
        str | None, typer.Option(metavar="V", help="Fetch the CRDs of this KCC release with git.")
    ] = None,
    kcc_repo: Annotated[
        str | None,
        typer.Option(metavar="URL", help="With --kcc-version, a mirror of KCC's repository."),
    ] = None,
    include: Annotated[
        list[str] | None,
        typer.Option(
            metavar="GLOB", help="Only these kinds (SQL*) or services (pubsub). Repeatable."
        ),
    ] = None,
    exclude: Annotated[
        list[str] | None,
        typer.Option(metavar="GLOB", help="Not these kinds or services. Repeatable."),
    ] = None,
    scope: Annotated[
        Scopes, typer.Option(help="The scope of the managed resources.")
    ] = Scopes.BOTH,
    enforce_immutable: Annotated[
        bool,
        typer.Option(
            "--enforce-immutable", help="Have the API server refuse edits to immutable fields."
        ),
    ] = False,
    check: Annotated[
        bool, typer.Option("--check", help="Write nothing; exit 1 if DIR is not current.")
    ] = False,
    against: Annotated[
        Path | None,
        typer.Option(
            metavar="OLD_DIR",
            help="Fail and write nothing if an upgrade from this provider directory would break.",
        ),
    ] = None,
    allow_breaking: Annotated[
        bool, typer.Option("--allow-breaking", help="Report what --against finds, and go on.")
    ] = False,
    show_affected: Annotated[
        bool,
        typer.Option(
            "--show-affected",
            help="With --against, name the cluster's resources that each change touches.",
        ),
    ] = False,
) -> None:
    """Write a provider directory from Config Connector's CRDs, or else from the starter set."""
    if [bool(paths), from_cluster, kcc_version is not None].count(True) > 1:
        raise typer.BadParameter("give only one of --from, --from-cluster and --kcc-version")
    if kubeconfig is not None and not (from_cluster or show_affected):
        raise typer.BadParameter("--kubeconfig needs --from-cluster or --show-affected")
    if kcc_repo is not None and kcc_version is None:
        raise typer.BadParameter("--kcc-repo needs --kcc-version")
    if kcc_repo == "":
        # As from an unset variable. Somebody who meant a mirror must not get the public repository.
        raise typer.BadParameter("--kcc-repo is empty")
    if allow_breaking and against is None:
        raise typer.BadParameter("--allow-breaking needs --against")
    if show_affected and against is None:
        raise typer.BadParameter("--show-affected needs --against")
    from kcc_bridge.provider import Provider
    from kcc_bridge_codegen import generator
    from kcc_bridge_codegen.output import compare, write

    # Schemas are millions of objects without a cycle, which the collector would scan over and over.
    gc.disable()
    old = Provider.load(against) if against else None
    source = _read_source(paths, from_cluster, kubeconfig, kcc_version, kcc_repo)
    with progress("Generating") as advance:
        result = generator.generate(
            source,
            include=include or (),
            exclude=exclude or (),
            scopes=list(Scope) if scope is Scopes.BOTH else [Scope(scope)],
            enforce_immutable=enforce_immutable,
            progress=advance,
        )
    _summarize(source, result)
    is_refused = old is not None and not _check_upgrade(
        old, result, allow_breaking, show_affected, kubeconfig
    )
    if check:
        _report_check(output, compare(output, result.files))
    if is_refused:
        raise typer.Exit(1)
    if check:
        return
    changes = write(output, result.files)
    report(
        f"{output}: {count(len(result.files), 'file')} ({len(changes.added):,} new, "
        f"{len(changes.changed):,} changed), {len(changes.removed):,} removed"
    )


def _read_source(
    paths: list[str] | None,
    from_cluster: bool,
    kubeconfig: Path | None,
    version: str | None,
    repo: str | None,
) -> "Source":
    from kcc_bridge_codegen import sources

    if not paths and not from_cluster and version is None:
        report(
            "No source given, so this is the starter set: common fields of a few kinds. For all of "
            "your Config Connector, use --from-cluster, --kcc-version V or --from PATH."
        )
    with progress("Reading CRDs") as advance:
        if from_cluster:
            return sources.from_cluster(advance, kubeconfig=kubeconfig)
        if version is not None:
            return sources.from_release(version, repo or sources.KCC_REPOSITORY, progress=advance)
        return sources.from_paths(paths or [str(bundled.STARTER_CRDS)], progress=advance)


def _summarize(source: "Source", result: "Generated") -> None:
    skipped = f", skipped {count(source.skipped, 'other document')}" if source.skipped else ""
    report(f"Read {count(len(source.crds), 'KCC CRD')}{skipped}")
    if left_out := result.selection.without_controller:
        report(
            f"Left out {count(len(left_out), 'kind')} that KCC has no controller for; "
            "to have one, give its exact name to --include"
        )
    for kind in result.selection.without_version:
        report(f"Left out {kind}, whose CRD serves no version")
    for glob in result.selection.idle_excludes:
        report(f"warning: --exclude {glob} matches no kind or service")
    for note in result.notes:
        report(f"note: {note}")
    kinds = result.catalog.kinds.values()
    report(
        f"Generated {count(len(kinds), 'kind')} of "
        f"{count(len({kind.service for kind in kinds}), 'service')}, "
        f"scope {' and '.join(result.catalog.scopes)}"
    )


def _check_upgrade(
    old: "Provider",
    result: "Generated",
    allow_breaking: bool,
    show_affected: bool,
    kubeconfig: Path | None,
) -> bool:
    from kcc_bridge.cli.upgrade_report import read_exposure, report_upgrade
    from kcc_bridge_codegen.compatibility import compare_providers

    upgrade = compare_providers(old, result.catalog, result.files)
    exposure = read_exposure(old, upgrade, kubeconfig) if show_affected else None
    return report_upgrade(old, upgrade, exposure, allow_breaking)


def _report_check(output: Path, changes: "Changes") -> None:
    if not changes:
        report(f"{output} is current")
        return
    groups = {"missing": changes.added, "differs": changes.changed, "stale": changes.removed}
    lines = [f"{state}: {name}" for state, names in groups.items() for name in names]
    for line in lines[:_LISTED_DIFFERENCES]:
        report(line)
    report(f"{output} is not current, in {count(len(lines), 'file')}; run this without --check")
    raise typer.Exit(1)
