"""The files that a command's arguments name."""

import functools
import os
import re
import sys
from collections.abc import Iterable, Iterator
from importlib import resources
from pathlib import Path
from typing import Any, NoReturn

from kcc_bridge.api.errors import InputError
from kcc_bridge.manifests import faults
from kcc_bridge.manifests.document import Document
from kcc_bridge.manifests.parser import parse

STDIN = "-"
_STDIN_SOURCE = "<stdin>"
_SUFFIXES = (".yaml", ".yml", ".json")
_TABLE_ENTRY = re.compile(rb"^(\w+):.*\n(?: .*\n)*", re.MULTILINE)


def expand(paths: Iterable[str]) -> list[str]:
    """Replace each folder with the manifests under it. A file is taken whatever its suffix."""
    return [name for path in paths for name in _expand_one(path)]


def read_file(name: str) -> Iterator[Document]:
    yield from parse(*read_bytes(name))


def read_bytes(name: str) -> tuple[bytes, str]:
    """The content, and what a message calls the file."""
    source = _STDIN_SOURCE if name == STDIN else name
    try:
        return _read_bytes(name), source
    except OSError as error:
        raise InputError(f"cannot read {source}: {error.strerror}") from error


def read_documents(paths: Iterable[str]) -> Iterator[Document]:
    for name in expand(paths):
        yield from read_file(name)


def read_table(package: str | None, name: str) -> Any:
    """One of our own tables of facts."""
    (document,) = parse(_table_bytes(package, name), name)
    return document.content


def read_table_entry(package: str | None, name: str, key: str) -> Any:
    """Or `None`. Parses no more than that, so the table must have no anchors or inner comments."""
    text = _table_entries(package, name).get(key)
    return next(parse(text, name)).content[key] if text else None


@functools.cache
def _table_entries(package: str | None, name: str) -> dict[str, bytes]:
    entries = _TABLE_ENTRY.finditer(_table_bytes(package, name))
    return {entry[1].decode(): entry[0] for entry in entries}


def _table_bytes(package: str | None, name: str) -> bytes:
    return resources.files(str(package)).joinpath(name).read_bytes()


def _expand_one(path: str) -> list[str]:
    if path == STDIN:
        return [path]
    # To pathlib the empty name, which is what an unset shell variable gives, is this folder.
    if not path:
        raise InputError("the name of a file is empty")
    try:
        Path(path).stat()
    except OSError as error:
        _refuse(error)
    if not Path(path).is_dir():
        return [path]
    names = sorted(_manifests_under(path), key=lambda name: Path(name).parts)
    if not names:
        raise InputError(f"the folder {path} has no .yaml, .yml or .json file")
    return names


def _manifests_under(root: str) -> Iterator[str]:
    for folder, subfolders, files in os.walk(root, onerror=_refuse):
        subfolders[:] = [name for name in subfolders if not name.startswith(".")]
        for name in files:
            # Hidden files are editors' locks, macOS's `._` files and other tools' settings.
            if name.lower().endswith(_SUFFIXES) and not name.startswith("."):
                yield os.path.join(folder, name)  # noqa: PTH118 - keeps the user's spelling


def _refuse(error: OSError) -> NoReturn:
    raise InputError(f"cannot read {error.filename}: {error.strerror}") from error


def _read_bytes(name: str) -> bytes:
    # A pipe has no size, so one byte past the limit is read for `parse` to refuse.
    if name == STDIN:
        return sys.stdin.buffer.read(faults.MAX_BYTES + 1) if sys.stdin else b""
    path = Path(name)
    if (size := path.stat().st_size) > faults.MAX_BYTES:
        raise InputError(f"{name} {faults.TOO_BIG}")
    with path.open("rb") as file:
        return file.read(-1 if size else faults.MAX_BYTES + 1)
