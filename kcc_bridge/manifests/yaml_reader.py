"""YAML text to values, built straight from libyaml's events.

PyYAML's composer recurses in C, so deep nesting crashes the process, and it expands aliases without
bound. Events arrive one at a time, which lets every limit be checked before it is passed.
"""

import math
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, NamedTuple

import yaml

from kcc_bridge.api.paths import clone
from kcc_bridge.manifests import faults, scalars
from kcc_bridge.manifests.document import Place, Step
from kcc_bridge.manifests.faults import BadSyntax, Fault

_NO_CHILDREN: Mapping[Step, Place] = MappingProxyType({})
_MERGE_TAGS = ("!", "tag:yaml.org,2002:merge")
# Joining files leaves their byte order marks behind, where kubectl passes over them.
_MARK_AFTER_SEPARATOR = re.compile("^(---.*\n)\ufeff", re.MULTILINE)
_ESCAPE_IN_TAG = re.compile(r"![^\s!%]*%")
# Text that was copied from a web page has these, as indentation or after a key or a dash.
_NO_BREAK_SPACE = re.compile(r"^ *(?:-|[\w./-]+:)?\xa0", re.MULTILINE)


@dataclass(slots=True)
class _Place:
    line: int
    children: Mapping[Step, Place]


class _Anchor(NamedTuple):
    value: Any
    children: Mapping[Step, Place]
    characters: int
    levels: int


def read_yaml(text: str, first_line: int = 1) -> Iterator[tuple[Any, Place]]:
    if "\ufeff" in text:
        text = _MARK_AFTER_SEPARATOR.sub(r"\1", text)
    # kubectl ends the last line, which shows in a block scalar.
    data = (text if text.endswith("\n") else text + "\n").encode()
    parser = yaml.CBaseLoader(data)
    try:
        yield from _Builder(parser.get_event, first_line).documents()
    except yaml.MarkedYAMLError as error:
        raise _bad_syntax(error, text, first_line) from None
    except yaml.reader.ReaderError as error:
        line = first_line + data.count(b"\n", 0, error.position)
        raise BadSyntax(line, f"not valid YAML: {error.reason}") from None
    except UnicodeDecodeError:
        # The text is valid, so only the %-escapes of a tag can be at fault. PyYAML gives no mark.
        tag = _ESCAPE_IN_TAG.search(text)
        line = first_line + text.count("\n", 0, tag.start() if tag else 0)
        raise BadSyntax(line, "not valid YAML: the escapes in a tag are not UTF-8") from None
    finally:
        parser.dispose()


def _bad_syntax(error: yaml.MarkedYAMLError, text: str, first_line: int) -> Fault:
    last_line = first_line + text.rstrip().count("\n")
    line = min(first_line + error.problem_mark.line, last_line) if error.problem_mark else last_line
    # libyaml's descriptions are fixed phrases, with nothing from the file in them.
    cause = f"not valid YAML: {error.problem}"
    if "nesting depth" in cause:  # Some builds have a limit too, and look ahead to it.
        return Fault(line, faults.TOO_DEEP)
    if "cannot start any token" in cause:
        advice = "Indent with spaces, not tabs, quote a leading @, % or `, and remove any ``` line"
        return BadSyntax(line, f"{cause}. {advice}")
    if error.context and error.context_mark:
        start = min(first_line + error.context_mark.line, last_line)
        cause += f" {error.context}" + (f" that starts on line {start}" if start != line else "")
    if stray := _NO_BREAK_SPACE.search(text):
        at = first_line + text.count("\n", 0, stray.start())
        cause += f". Line {at} has a no-break space, which YAML does not take for a space"
    return BadSyntax(line, cause)


class _Builder:
    """Recursion is safe here, because it stops at `MAX_DEPTH`."""

    def __init__(self, next_event: Callable[[], Any], first_line: int) -> None:
        self._next_event = next_event
        self._first_line = first_line
        # An anchor is None while its own value is being read.
        self._anchors: dict[str, _Anchor | None] = {}
        self._aliased_characters = 0
        # The deepest level reached since the innermost open anchor.
        self._deepest = 0

    def documents(self) -> Iterator[tuple[Any, Place]]:
        while (event := self._next_event()) is not None:
            if type(event) is yaml.DocumentStartEvent:
                self._anchors.clear()
                root = self._next_event()
                value, children = self._value(root, 1)
                # Aliases are shared until now, so that too many are refused before any is copied.
                yield clone(value) if self._anchors else value, _Place(self._line(root), children)

    def _value(self, event: Any, depth: int) -> tuple[Any, Mapping[Step, Place]]:
        value, children = self._node(event, depth)
        if type(value) is float or type(value) is int:
            if not math.isfinite(value):
                raise Fault(self._line(event), faults.NOT_FINITE)
            value = scalars.json_number(value)
        return value, children

    def _node(self, event: Any, depth: int) -> tuple[Any, Mapping[Step, Place]]:
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self._alias(event, depth)
        if event.anchor is not None:
            return self._anchored(event, depth)
        if kind is yaml.ScalarEvent:
            return self._scalar(event), _NO_CHILDREN
        return self._collection(event, depth)[:2]

    def _anchored(self, event: Any, depth: int) -> tuple[Any, Mapping[Step, Place]]:
        """Read a value, and measure what each alias of it will cost."""
        self._anchors[event.anchor] = None
        aliased_before, deepest_before = self._aliased_characters, self._deepest
        self._deepest = depth - 1
        end: Any
        if type(event) is yaml.ScalarEvent:
            value, children, end = self._scalar(event), _NO_CHILDREN, event
        else:
            value, children, end = self._collection(event, depth)
        written = end.end_mark.index - event.start_mark.index
        characters = written + self._aliased_characters - aliased_before
        levels = self._deepest - depth + 1
        self._deepest = max(self._deepest, deepest_before)
        # An anchor of the same name within the value came later, and so wins.
        if self._anchors[event.anchor] is None:
            self._anchors[event.anchor] = _Anchor(value, children, characters, levels)
        return value, children

    def _collection(self, event: Any, depth: int) -> tuple[Any, Mapping[Step, Place], Any]:
        """The value, the places of its children, and the event that ends it."""
        self._reach(depth, event)
        if type(event) is yaml.MappingStartEvent:
            return self._mapping(depth + 1)
        return self._sequence(depth + 1)

    def _scalar(self, event: Any) -> Any:
        if event.tag is None:
            return event.value if event.style else scalars.resolve_plain(event.value)
        try:
            return scalars.resolve_tagged(event.value, event.tag)
        except scalars.BadScalar as error:
            raise Fault(self._line(event), str(error)) from None

    def _sequence(self, depth: int) -> tuple[Any, Mapping[Step, Place], Any]:
        items: list[Any] = []
        places: dict[Step, Place] = {}
        while type(event := self._next_event()) is not yaml.SequenceEndEvent:
            value, children = self._value(event, depth)
            places[len(items)] = _Place(self._line(event), children)
            items.append(value)
        return items, places, event

    def _mapping(self, depth: int) -> tuple[Any, Mapping[Step, Place], Any]:
        fields: dict[str, Any] = {}
        places: dict[Step, Place] = {}
        merged: set[str] = set()
        while type(event := self._next_event()) is not yaml.MappingEndEvent:
            line = self._first_line + event.start_mark.line
            key = event.value if _is_text(event) else _key(self._node(event, depth)[0], line)
            if _is_text(following := self._next_event()):
                value, children = following.value, _NO_CHILDREN
            elif type(following) is yaml.MappingStartEvent and following.anchor is None:
                value, children, _ = self._collection(following, depth)
            else:
                value, children = self._value(following, depth)
            if key == "<<" and _is_merge(event):
                # Unlike in the YAML specification, a merge replaces the keys written above it.
                for source, source_places in _merge_sources(value, children, line):
                    fields.update(source)
                    places.update(source_places)
                    merged.update(source)
                continue
            if key in merged:
                merged.remove(key)
            elif key in fields and faults.differ(fields[key], value):
                raise faults.repeated_key(line, places[key].line)
            fields[key] = value
            places[key] = _Place(line, children)
        return fields, places, event

    def _alias(self, event: Any, depth: int) -> tuple[Any, Mapping[Step, Place]]:
        line = self._line(event)
        if event.anchor not in self._anchors:
            raise Fault(
                line,
                "this alias has no anchor before it in the document. "
                "Put the value in quotes if it is text that starts with *",
            )
        anchor = self._anchors[event.anchor]
        if anchor is None:
            raise Fault(line, "this alias is inside the value that it refers to")
        self._aliased_characters += anchor.characters
        if self._aliased_characters > faults.MAX_ALIASED_CHARACTERS:
            raise Fault(line, faults.TOO_MANY_ALIASES)
        self._reach(depth + anchor.levels - 1, event)
        return anchor.value, anchor.children

    def _reach(self, depth: int, event: Any) -> None:
        if depth > faults.MAX_DEPTH:
            raise Fault(self._line(event), faults.TOO_DEEP)
        self._deepest = max(self._deepest, depth)

    def _line(self, event: Any) -> int:
        return self._first_line + int(event.start_mark.line)


def _is_text(event: Any) -> bool:
    """A short cut past `_Builder._node`, for what most keys and values are."""
    return (
        type(event) is yaml.ScalarEvent
        and event.anchor is None
        and event.tag is None
        and event.value not in scalars.WORDS
        and event.value[0] not in scalars.STARTS_OF_NUMBERS
    )


def _key(value: Any, line: int) -> str:
    if isinstance(value, dict | list):
        raise Fault(
            line, "a mapping or a list cannot be a key. Is this an unfilled {{ template }}?"
        )
    try:
        return scalars.json_key(value)
    except scalars.BadScalar as error:
        raise Fault(line, str(error)) from None


def _is_merge(key: Any) -> bool:
    if type(key) is not yaml.ScalarEvent:
        return False
    return key.tag in _MERGE_TAGS if key.tag else not key.style


def _merge_sources(
    value: Any, children: Mapping[Step, Place], line: int
) -> list[tuple[dict[str, Any], Mapping[Step, Place]]]:
    """The mappings to merge, the one that wins last."""
    if isinstance(value, dict):
        return [(value, children)]
    if not isinstance(value, list) or not all(isinstance(item, dict) for item in value):
        raise Fault(line, "<< takes a mapping or a list of mappings")
    return [(item, children[index].children) for index, item in enumerate(value)][::-1]
