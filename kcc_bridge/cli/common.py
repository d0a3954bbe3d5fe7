"""Options and output that the commands share."""

import contextlib
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from kcc_bridge.api.objects import Object
    from kcc_bridge.render.report import Report

ProviderOption = Annotated[
    Path | None,
    typer.Option(
        "-p",
        "--provider",
        metavar="DIR",
        envvar="KCC_BRIDGE_PROVIDER",
        help="A provider directory. [default: the bundled starter provider]",
    ),
]
KubeconfigOption = Annotated[
    Path | None,
    typer.Option(
        "--kubeconfig",
        metavar="FILE",
        help="The cluster's kubeconfig. [default: KUBECONFIG, or kubectl's file]",
    ),
]
ImpersonateOption = Annotated[
    str,
    typer.Option(
        "--impersonate",
        metavar="EMAIL",
        help="A service account to read GCP as.",
        show_default=False,
    ),
]
StrictValuesOption = Annotated[
    bool,
    typer.Option(
        "--strict-values", help="Fail on a value that GCP will refuse, instead of warning."
    ),
]
FILES = "YAML or JSON files, folders, or - for standard input."
FilesArgument = Annotated[list[str], typer.Argument(metavar="FILE", help=FILES)]


def checked_namespace(name: str) -> str:
    from kcc_bridge.translate.validation import outline_errors

    if errors := outline_errors({"metadata": {"name": "any", "namespace": name}}):
        raise typer.BadParameter(errors[0].problem)
    return name


def finish(result: "Report", verb: str, noun: str) -> None:
    """Print what an offline command made, then its findings. Any error, or no input, exits 1."""
    print_objects(result.objects)
    errors = result.errors or ([] if result.converted else [f"the input has no {noun}"])
    report_remarks(result.notes, result.warnings, errors)
    summary = [f"{verb} {count(result.converted, noun)}"]
    summary += [f"passed over {count(result.skipped, 'other document')}"] if result.skipped else []
    summary += [f"left out {count(result.repeated, 'repeat')}"] if result.repeated else []
    summary += [count(len(errors), "error")] if errors else []
    report(", ".join(summary))
    if errors:
        raise typer.Exit(1)


def print_objects(objects: Iterable["Object"]) -> None:
    from kcc_bridge.manifests import dump_all

    # As bytes, because manifests are UTF-8 whatever the terminal's locale is.
    typer.echo(dump_all(objects).encode(), nl=False)


def report_remarks(notes: Iterable[str], warnings: Iterable[str], errors: Iterable[str]) -> None:
    for level, lines in (("note", notes), ("warning", warnings), ("error", errors)):
        for line in lines:
            report(f"{level}: {line}")


def report(message: str) -> None:
    typer.echo(message, err=True)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


@contextlib.contextmanager
def progress(label: str) -> Iterator[Callable[[int, int], None]]:
    """A bar on a terminal, and one line in a log. Yields a callback that takes done and total."""
    if not sys.stderr.isatty():
        report(f"{label}...")
        yield lambda _done, _total: None
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(escape(label), total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
