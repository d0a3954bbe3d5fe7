"""Writes the reference of commands, annotations, metrics and Events from the code."""

import ast
import inspect
import re
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from itertools import pairwise
from pathlib import Path
from types import ModuleType
from typing import Any, get_args, get_type_hints

import jinja2
from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption
from typer.main import get_command

from kcc_bridge.api import names, reasons
from kcc_bridge.cli import app, provider_flags
from kcc_bridge.controller.metrics import Metrics
from kcc_bridge_tables import ROOT

FOLDER = ROOT / "docs" / "reference"

_TEMPLATES = Path(__file__).with_name("templates")
_HEAD = "<!-- `make generate` writes this page from the code. Do not edit it. -->\n\n"
_DEFAULT = re.compile(r" \[default: (.*)\]$")
_FLAG = re.compile(r"(?<![`\w])--[a-z][-a-z]*(=\w+)?")


def pages() -> dict[Path, str]:
    """What each page should hold."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_TEMPLATES),
        undefined=jinja2.StrictUndefined,
        keep_trailing_newline=True,
        trim_blocks=True,
    )
    facts = {
        "commands": dict(_commands(get_command(app))),
        "provider_flags": _table(["Flag", "Effect"], _provider_flags()),
        "names": _tables(names, "Name"),
        "reasons": _tables(reasons, "Reason"),
        "metrics": _table(["Metric", "Type", "Labels", "Meaning"], _metrics()),
    }
    return {
        FOLDER / name.removesuffix(".j2"): _HEAD + environment.get_template(name).render(facts)
        for name in environment.list_templates()
    }


def described(module: ModuleType) -> Iterator[tuple[str, str, str]]:
    """The type, the value and the docstring of each constant that has both."""
    for first, second in pairwise(ast.parse(inspect.getsource(module)).body):
        match first, second:
            case (
                ast.AnnAssign(annotation=ast.Name(group), value=ast.Constant(str(value))),
                ast.Expr(ast.Constant(str(text))),
            ):
                yield group, value, text


def _tables(module: ModuleType, heading: str) -> dict[str, str]:
    groups: dict[str, list[list[str]]] = {}
    for group, value, text in described(module):
        groups.setdefault(group, []).append([f"`{value}`", text])
    return {group: _table([heading, "Meaning"], rows) for group, rows in groups.items()}


def _metrics() -> Iterator[list[str]]:
    metrics = Metrics()
    for family in metrics.registry.collect():
        if not family.name.startswith("process_"):
            name = family.name + ("_total" if family.type == "counter" else "")
            yield [
                f"`{name}`",
                family.type,
                _codes(metrics.labels[family.name]),
                family.documentation,
            ]


def _provider_flags() -> Iterator[list[str]]:
    for name, effect in provider_flags.HONOURED.items():
        yield [f"`--{name}`", _marked(effect)]
    for name, why in provider_flags.IGNORED.items():
        yield [f"`--{name}`", _marked(f"None: {why}.")]


def _commands(command: object, *path: str) -> Iterator[tuple[str, dict[str, str]]]:
    if isinstance(command, TyperGroup):
        for name, inner in sorted(command.commands.items()):
            yield from _commands(inner, *path, name)
    elif isinstance(command, TyperCommand):
        yield " ".join(path), _command(command, path)


def _command(command: TyperCommand, path: Sequence[str]) -> dict[str, str]:
    hints = get_type_hints(command.callback)
    arguments = [each for each in command.params if isinstance(each, TyperArgument)]
    options = [each for each in command.params if isinstance(each, TyperOption)]
    rows = [[f"`{_name(each)}`", *_meaning(each, path)] for each in arguments]
    rows += [[_spelling(each, hints[each.name or ""]), *_meaning(each, path)] for each in options]
    usage = [
        "kcc-bridge",
        *path,
        *(f"{each.opts[-1]} {each.metavar or 'TEXT'}" for each in options if each.required),
        "[OPTIONS]",
        *map(_usage, arguments),
    ]
    return {
        "usage": " ".join(usage),
        "help": _marked(inspect.cleandoc(command.help or "")),
        "table": _table(["Argument or flag", "Meaning", "Default", "Variable"], rows),
    }


def _name(argument: TyperArgument) -> str:
    return re.sub(r"^\[(.*)\]$", r"\1", argument.metavar or "")


def _usage(argument: TyperArgument) -> str:
    text = _name(argument) + ("" if argument.nargs == 1 else "...")
    return text if argument.required else f"[{text}]"


def _spelling(option: TyperOption, hint: Any) -> str:
    *others, last = [*option.opts, *option.secondary_opts]
    return _codes([*others, last if option.is_flag else f"{last} {option.metavar or _value(hint)}"])


def _value(hint: Any) -> str:
    for each in (hint, *get_args(hint)):
        if isinstance(each, type) and issubclass(each, Enum):
            return "|".join(member.value for member in each)
    return "N" if hint is int else "TEXT"


def _meaning(parameter: TyperArgument | TyperOption, path: Sequence[str]) -> list[str]:
    """The help, the default and the variables."""
    help_text = parameter.help or ""
    if not (text := _DEFAULT.sub("", help_text)).endswith("."):
        raise ValueError(f"{parameter.name} of `{' '.join(path)}` needs a sentence of help")
    if parameter.min is not None:
        low, high = parameter.min, parameter.max
        text += f" At least {low}." if high is None else f" From {low} to {high}."
    if in_words := _DEFAULT.search(help_text):
        default = in_words[1]
    elif parameter.default is True:
        default = "on"
    else:
        default = f"`{parameter.default}`" if parameter.default else ""
    variables = [parameter.envvar] if isinstance(parameter.envvar, str) else parameter.envvar
    return [_marked(text), "required" if parameter.required else default, _codes(variables or ())]


def _marked(text: str) -> str:
    """Help is written for a terminal, where flags and globs need no marks."""
    return _FLAG.sub(r"`\g<0>`", text).replace("*", r"\*")


def _codes(texts: Iterable[str]) -> str:
    return ", ".join(f"`{text}`" for text in texts)


def _table(headings: list[str], rows: Iterable[list[str]]) -> str:
    """Less any column that is empty."""
    columns = [column for column in zip(headings, *rows, strict=True) if any(column[1:])]
    head, *body = (
        "| " + " | ".join(" ".join(cell.split()).replace("|", r"\|") for cell in row) + " |"
        for row in zip(*columns, strict=True)
    )
    return "\n".join([head, "|---" * len(columns) + "|", *body])


if __name__ == "__main__":
    for page, content in pages().items():
        page.write_text(content, encoding="utf-8")
