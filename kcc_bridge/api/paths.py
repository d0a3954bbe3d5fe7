"""Field paths.

A pattern such as `disks[].keyRef` names a field in a schema: `[]` stands for every item of a list
and `{}` for every value of a map. A path such as `disks[0].keyRef` names one in an object.
"""

import functools
import itertools
import re
from collections.abc import Iterable, Iterator
from typing import Any

import orjson

from kcc_bridge.api.objects import Object

ITEMS = "[]"
VALUES = "{}"

Pattern = tuple[str, ...]
Path = tuple[str | int, ...]

_PATTERN_STEP = re.compile(r"\[\]|\{\}|[^.\[{]+")
_PATH = re.compile(r"[^.\[\]]+(\.[^.\[\]]+|\[[^\]]*\])*")
_PATH_STEP = re.compile(r"\[([^\]]*)\]|([^.\[\]]+)")
_PLAIN_KEY = re.compile(r"[A-Za-z_][\w-]*")


@functools.cache
def parse_pattern(text: str) -> Pattern:
    return tuple(_PATTERN_STEP.findall(text))


def parse_path(text: str) -> Path:
    """The inverse of `format_path`. `[]` and `[*]` give `ITEMS`."""
    if not _PATH.fullmatch(text):
        raise ValueError(f"{text!r} is not a field path such as a.b[0].c or labels[example.org/d]")
    return tuple(
        plain or (int(inside) if inside.isdecimal() else ITEMS if inside in ("", "*") else inside)
        for inside, plain in _PATH_STEP.findall(text)
    )


def format_pattern(pattern: Pattern) -> str:
    return "".join(s if s in (ITEMS, VALUES) else f".{s}" for s in pattern).removeprefix(".")


def format_path(path: Iterable[str | int]) -> str:
    """Write a path as Crossplane does: `a.b[0]`, and `a[x.y/z]` for a key that is not a word."""
    steps = (f".{s}" if isinstance(s, str) and _PLAIN_KEY.fullmatch(s) else f"[{s}]" for s in path)
    return "".join(steps).removeprefix(".")


def write_paths(paths: Iterable[Path]) -> str:
    """Paths of keys, for an annotation. A key may have any character, so this is JSON."""
    return orjson.dumps(sorted(paths)).decode()


def read_paths(text: str | None) -> list[Path]:
    """Whoever may edit the annotation may have damaged it, and then there are none."""
    try:
        return [tuple(map(str, path)) for path in orjson.loads(text or "[]") if path]
    except (orjson.JSONDecodeError, TypeError):
        return []


def outermost_list(path: Path) -> Path:
    """That of the first list on the way, which is sent as one value. Or else the path itself."""
    return tuple(itertools.takewhile(lambda step: isinstance(step, str), path))


def overlap(one: Path, other: Path) -> bool:
    """Whether they are equal, or one lies beneath the other."""
    return one[: len(other)] == other[: len(one)]


def is_repeated(pattern: Pattern) -> bool:
    return ITEMS in pattern or VALUES in pattern


def find(value: Any, pattern: Pattern | Path, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    """Every value that the pattern matches. Parts of another type than it expects match nothing."""
    if not pattern:
        yield path, value
        return
    step, rest = pattern[0], pattern[1:]
    children: Iterable[tuple[str | int, Any]] = ()
    if step == ITEMS:
        children = enumerate(value) if isinstance(value, list) else ()
    elif isinstance(step, int):
        children = [(step, value[step])] if isinstance(value, list) and step < len(value) else ()
    elif isinstance(value, dict) and step == VALUES:
        children = value.items()
    elif isinstance(value, dict) and step in value:
        children = [(step, value[step])]
    for key, child in children:
        yield from find(child, rest, (*path, key))


def find_objects(value: Any, pattern: Pattern) -> list[tuple[Path, Object]]:
    # Most of a kind's patterns are for fields that an object does not have.
    if pattern and isinstance(value, dict) and pattern[0] not in value and pattern[0] != VALUES:
        return []
    return [(path, found) for path, found in find(value, pattern) if isinstance(found, dict)]


def dig(value: Any, *keys: str) -> Any:
    """The value under nested keys, or `None`."""
    for key in keys:
        if not isinstance(value, dict):
            return None
        value = value.get(key)
    return value


def leaves(value: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    """Every value that server-side apply owns as one: a scalar, a list or an empty object."""
    if isinstance(value, dict) and value:
        for key, child in value.items():
            yield from leaves(child, (*path, key))
    else:
        yield path, value


def value_at(value: Any, path: Path) -> Any:
    """The value at a path, or `None`."""
    for step in path:
        if isinstance(step, int):
            value = value[step] if isinstance(value, list) and step < len(value) else None
        else:
            value = value.get(step) if isinstance(value, dict) else None
    return value


def nest(path: Path, value: Any) -> Any:
    """The least object that has `value` at a path of keys."""
    return {path[0]: nest(path[1:], value)} if path else value


def object_of(values: Iterable[tuple[Path, Any]]) -> Object:
    obj: Object = {}
    for path, value in values:
        obj = merged(obj, nest(path, value))
    return obj


def clone(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: clone(child) for key, child in value.items()}
    return [clone(item) for item in value] if isinstance(value, list) else value


def merged(base: Object, overlay: Object) -> Object:
    """Merge objects at any depth, where `overlay` wins and a list is one value."""
    result = dict(base)
    for key, value in overlay.items():
        both_objects = isinstance(value, dict) and isinstance(result.get(key), dict)
        result[key] = merged(result[key], value) if both_objects else value
    return result
