"""Values to block-style YAML that every reader takes the same way.

PyYAML's dumper leaves `y` and `1e3` bare, which kubectl then misreads, and it is too slow for the
tens of megabytes of a generated provider. JSON data needs little of YAML, so it is written here.
"""

import math
import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any

import orjson

_INDENT = "  "
# YAML takes a key of up to 1024 characters without the `?` indicator.
_LONGEST_SIMPLE_KEY = 1000
_CACHED_STRINGS = 16384

# Control characters, and what YAML takes for a line break or a byte order mark.
_INVISIBLE = r"\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff"
_NEEDS_ESCAPE = re.compile(rf"[\t\n{_INVISIBLE}]")
_ESCAPED_IN_QUOTES = re.compile(rf'["\\\t\n{_INVISIBLE}]')
_SHORT_ESCAPES = {'"': r"\"", "\\": r"\\", "\t": r"\t", "\n": r"\n", "\r": r"\r"}
_NOT_IN_A_BLOCK = re.compile(rf"[{_INVISIBLE}]")
# Nothing that starts with a letter is a number, a date or syntax to any reader, but for these.
_KEYWORDS = frozenset({"y", "n", "yes", "no", "on", "off", "true", "false", "null"})

# The depths, in spaces, of the fields in a CRD's schema.
_REPEATED_AT = frozenset({16, 20, 24})
_REMEMBERED_PARTS = 2000

_Write = Callable[[str], None]
# The YAML of a mapping, by its indent and its JSON.
Repeats = dict[tuple[str, bytes], str]


def dump_yaml(obj: Any, repeats: Repeats | None = None) -> str:
    """One document: keys in the order given, no aliases and no folded lines.

    Give many similar CRDs the same `repeats`, and what they have in common is worked out once.
    """
    parts: list[str] = []
    if isinstance(obj, Mapping) and obj:
        _write_mapping(obj, "", "", parts.append, repeats)
    elif isinstance(obj, list | tuple) and obj:
        _write_sequence(obj, "", "", parts.append, repeats)
    else:
        parts.append(f"{_leaf(obj, _INDENT)}\n")
    return "".join(parts)


def dump_all(objs: Iterable[Any]) -> str:
    return "---\n".join(map(dump_yaml, objs))


def _write_mapping(
    mapping: Mapping[str, Any], lead: str, indent: str, write: _Write, repeats: Repeats | None
) -> None:
    """`lead` opens the first line, where it may hold the dash of a list's item."""
    inner = indent + _INDENT
    for name, value in mapping.items():
        key = _one_line(name)
        if len(key) > _LONGEST_SIMPLE_KEY:
            key = f"? {key}\n{indent}"
        if type(value) is str and "\n" not in value:
            write(f"{lead}{key}: {_one_line(value)}\n")
        elif value and isinstance(value, (dict, Mapping)):
            write(f"{lead}{key}:\n")
            if repeats is not None and len(inner) in _REPEATED_AT:
                write(_remembered(value, inner, repeats))
            else:
                _write_mapping(value, inner, inner, write, repeats)
        elif value and isinstance(value, (list, tuple)):
            write(f"{lead}{key}:\n")
            _write_sequence(value, indent, indent, write, repeats)
        else:
            write(f"{lead}{key}: {_leaf(value, inner)}\n")
        lead = indent


def _remembered(mapping: Mapping[str, Any], indent: str, repeats: Repeats) -> str:
    key = indent, orjson.dumps(mapping)
    if key not in repeats:
        parts: list[str] = []
        _write_mapping(mapping, indent, indent, parts.append, repeats)
        if len(repeats) > _REMEMBERED_PARTS:
            repeats.clear()
        repeats[key] = "".join(parts)
    return repeats[key]


def _write_sequence(
    items: Iterable[Any], lead: str, indent: str, write: _Write, repeats: Repeats | None
) -> None:
    inner = indent + _INDENT
    for item in items:
        if type(item) is str and "\n" not in item:
            write(f"{lead}- {_one_line(item)}\n")
        elif item and isinstance(item, (dict, Mapping)):
            _write_mapping(item, f"{lead}- ", inner, write, repeats)
        elif item and isinstance(item, (list, tuple)):
            _write_sequence(item, f"{lead}- ", inner, write, repeats)
        else:
            write(f"{lead}- {_leaf(item, inner)}\n")
        lead = indent


def _leaf(value: Any, indent: str) -> str:
    if isinstance(value, str):
        return _multi_line(value, indent) if "\n" in value else _one_line(value)
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int):
        return f"{value:d}"
    if isinstance(value, float):
        return _float(value)
    if value is None:
        return "null"
    if isinstance(value, Mapping):
        return "{}"
    if isinstance(value, list | tuple):
        return "[]"
    raise TypeError(f"a manifest cannot hold a {type(value).__name__}")


def _float(number: float) -> str:
    if not math.isfinite(number):
        raise ValueError(f"a manifest cannot hold {number}")
    # PyYAML takes an exponent without a point for text.
    text = repr(number)
    return text if "." in text else text.replace("e", ".0e")


@lru_cache(_CACHED_STRINGS)
def _one_line(text: str) -> str:
    if _NEEDS_ESCAPE.search(text):
        return _double_quoted(text)
    if _is_plain(text):
        return text
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


def _is_plain(text: str) -> bool:
    return (
        (text[:1].isalpha() or text.startswith("/"))
        and text.lower() not in _KEYWORDS
        and not text.endswith((" ", ":"))
        and ": " not in text
        and " #" not in text
    )


@lru_cache(_CACHED_STRINGS)
def _multi_line(text: str, indent: str) -> str:
    # White space at an edge would be invisible in a block, and editors trim it.
    if (
        text.startswith((" ", "\t", "\n"))
        or text.endswith((" ", "\t", "\n\n"))
        or " \n" in text
        or "\t\n" in text
        or _NOT_IN_A_BLOCK.search(text)
    ):
        return _double_quoted(text)
    header = "|" if text.endswith("\n") else "|-"
    lines = text.removesuffix("\n").split("\n")
    return "\n".join([header, *(line and indent + line for line in lines)])


def _double_quoted(text: str) -> str:
    return f'"{_ESCAPED_IN_QUOTES.sub(_escape, text)}"'


def _escape(match: re.Match[str]) -> str:
    return _SHORT_ESCAPES.get(match[0]) or f"\\u{ord(match[0]):04X}"
