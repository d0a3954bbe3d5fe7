"""Writing a provider directory: all of it or nothing, and never over somebody else's file."""

import contextlib
import tempfile
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

import orjson

from kcc_bridge.api.catalog import FORMAT
from kcc_bridge.api.errors import InputError
from kcc_bridge.api.paths import dig
from kcc_bridge.provider import CATALOG_FILE

HEADER = b"# Written by kcc-bridge generate. Do not edit.\n"

# Whatever a catalog lists, nothing else is ever removed.
_OUR_PLACES = ("crds/*.yaml", "install/**/*.yaml")


@dataclass(frozen=True, slots=True)
class Changes:
    added: list[str]
    changed: list[str]
    removed: list[str]

    def __bool__(self) -> bool:
        return bool(self.added or self.changed or self.removed)


def compare(directory: Path, files: Mapping[str, bytes]) -> Changes:
    """What `write` would do."""
    try:
        present = [name for name in files if (directory / name).exists()]
        # A copy of one of our files has the header too, but the catalog does not list it.
        listed = set(_previous_files(directory))
        paths = (path for place in _OUR_PLACES for path in directory.glob(place))
        found = (path.relative_to(directory).as_posix() for path in paths)
        stale = [name for name in found if name in listed and name not in files]
        return Changes(
            added=sorted(files.keys() - present),
            changed=sorted(n for n in present if (directory / n).read_bytes() != files[n]),
            removed=sorted(name for name in stale if _has_header(directory / name)),
        )
    except OSError as error:
        raise InputError(f"cannot read {error.filename}: {error.strerror}") from error


def write(directory: Path, files: Mapping[str, bytes]) -> Changes:
    changes = compare(directory, files)
    for name in changes.changed:
        if name != CATALOG_FILE and not _has_header(directory / name):
            raise _in_the_way(directory / name)
    if not changes:
        return changes
    try:
        with contextlib.ExitStack() as undo:
            for folder in _folders_of(directory / name for name in files):
                if not folder.exists():
                    folder.mkdir()
                    undo.callback(folder.rmdir)
            with tempfile.TemporaryDirectory(prefix=".generate-", dir=directory) as scratch:
                _swap(directory, Path(scratch), files, changes)
            undo.pop_all()
    except OSError as error:
        raise InputError(
            f"cannot write to {directory}: {error.strerror}. It is as it was before"
        ) from error
    for folder in reversed(_folders_of(map(Path, changes.removed))):
        with contextlib.suppress(OSError):  # It holds something else.
            (directory / folder).rmdir()
    return changes


def _folders_of(paths: Iterable[Path]) -> list[Path]:
    """Each before those within it."""
    nearest = {path.parent for path in paths}
    return sorted(nearest.union(*(folder.parents for folder in nearest)))


def _swap(directory: Path, scratch: Path, files: Mapping[str, bytes], changes: Changes) -> None:
    # The catalog goes last: until then, the old one says what may be removed.
    incoming = sorted([*changes.added, *changes.changed], key=lambda name: name == CATALOG_FILE)
    for part in ("new", "old"):
        for folder in _folders_of(map(Path, [*changes.removed, *incoming])):
            (scratch / part / folder).mkdir()
    for name in incoming:
        (scratch / "new" / name).write_bytes(files[name])
    with contextlib.ExitStack() as undo:
        for name in [*changes.removed, *incoming]:
            target, backup = directory / name, scratch / "old" / name
            if target.exists():
                target.replace(backup)
                undo.callback(backup.replace, target)
            if name in files:
                undo.callback(target.unlink, missing_ok=True)
                (scratch / "new" / name).replace(target)
        undo.pop_all()


def _previous_files(directory: Path) -> list[str]:
    """Reads no more of the catalog than this, so that one of any version can be replaced."""
    path = directory / CATALOG_FILE
    if not path.exists():
        return []
    with contextlib.suppress(orjson.JSONDecodeError):
        catalog = orjson.loads(path.read_bytes())
        if dig(catalog, "format") == FORMAT and isinstance(catalog.get("files"), list):
            return [name for name in catalog["files"] if isinstance(name, str)]
    raise _in_the_way(path)


def _in_the_way(path: Path) -> InputError:
    return InputError(
        f"{path} is in the way, and kcc-bridge did not write it. Move it, or choose another "
        "directory"
    )


def _has_header(path: Path) -> bool:
    # Git on Windows may have changed the line ending.
    return path.read_bytes().startswith(HEADER.rstrip())
