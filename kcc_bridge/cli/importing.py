"""The options and the output that every `import` command shares."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kcc_bridge.api.names import Scope
from kcc_bridge.cli.common import checked_namespace, count, print_objects, report, report_remarks

if TYPE_CHECKING:
    from kcc_bridge.importers.report import ImportReport


class ReportFormat(StrEnum):
    TABLE = "table"
    JSON = "json"


NamespaceOption = Annotated[
    str,
    typer.Option(
        "-n",
        "--namespace",
        metavar="NAME",
        help="The namespace of what is printed.",
        show_default=False,
        callback=checked_namespace,
    ),
]
ScopeOption = Annotated[Scope, typer.Option("--scope", help="The scope of the managed resources.")]
WithSecretsOption = Annotated[
    bool, typer.Option("--with-secrets", help="Also print Secrets that hold the input's secrets.")
]
OutputOption = Annotated[
    Path | None,
    typer.Option(
        "-o",
        "--output",
        metavar="DIR",
        help="Write a file for each module or namespace here, instead of printing.",
    ),
]
ReportOption = Annotated[
    ReportFormat, typer.Option("--report", help="The form of the report, on standard error.")
]
StrictOption = Annotated[
    bool, typer.Option("--strict", help="Exit 1 if a resource or an attribute was left behind.")
]
LinkOption = Annotated[
    list[str] | None,
    typer.Option(
        "--link-to",
        metavar="PATH",
        help="Refer to what this earlier import has, instead of repeating it. Repeatable.",
    ),
]
DangerOption = Annotated[
    bool,
    typer.Option("--fail-on-danger", help="Exit 1 if managing a resource could reset a setting."),
]


def finish_import(
    result: "ImportReport",
    noun: str,
    output: Path | None,
    form: ReportFormat,
    strict: bool,
    fail_on_danger: bool,
) -> None:
    """Print or write the objects, then the report. An error, or nothing imported, exits 1."""
    from kcc_bridge.importers import formats
    from kcc_bridge.importers.directory import write_directory

    if output is None:
        print_objects(result.objects)
    elif files := write_directory(output, result.grouped):
        result.note(f"the objects are in {count(len(files), 'file')} in {output}")
    _judge(result, noun, strict, fail_on_danger)
    if form is ReportFormat.JSON:
        report(formats.as_json(result))
    else:
        if table := formats.as_table(result):
            report("\n".join(table))
        report_remarks(result.notes, result.warnings, result.errors)
        report(_summary(result, noun))
    if result.errors:
        raise typer.Exit(1)


def _judge(result: "ImportReport", noun: str, strict: bool, fail_on_danger: bool) -> None:
    losses = sum(entry.is_loss and not entry.errors for entry in result.entries)
    if not result.errors and not any(entry.resource for entry in result.entries):
        result.run_errors.append(f"found no {noun} to import")
    elif strict and losses:
        result.run_errors.append(f"--strict, and {count(losses, noun)} lost in whole or in part")
    elif fail_on_danger and (at_risk := sum(bool(entry.dangers) for entry in result.entries)):
        result.run_errors.append(f"--fail-on-danger, and {count(at_risk, noun)} could be reset")


def _summary(result: "ImportReport", noun: str) -> str:
    from kcc_bridge.importers.report import Outcome

    counts, errors = result.counts, len(result.errors)
    lossy, skipped = counts[Outcome.LOSSY], counts[Outcome.SKIPPED]
    parts = [f"Imported {count(counts[Outcome.IMPORTED] + lossy, noun)}"]
    parts += [f"{lossy:,} of them lossy"] if lossy else []
    at_risk = sum(bool(entry.dangers) for entry in result.entries)
    parts += [f"{at_risk:,} dangerously"] if at_risk else []
    parts += [f"skipped {skipped:,}"] if skipped else []
    parts += [count(errors, "error")] if errors else []
    return ", ".join(parts)
