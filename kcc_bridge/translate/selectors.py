"""Selectors: which need a choice, what matches, and where the choice is recorded.

A choice is written beside its selector. Inside a list that would be erased, since a Composition
applies a list whole, so there it goes in an annotation, under a key that survives reordering.
"""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import orjson

from kcc_bridge.api import names
from kcc_bridge.api.errors import FieldError
from kcc_bridge.api.managed import Managed
from kcc_bridge.api.objects import Object, controller_uid, is_terminating, labels
from kcc_bridge.api.paths import (
    Path,
    clone,
    dig,
    find_objects,
    format_path,
    merged,
    nest,
    parse_pattern,
    value_at,
)

PARTS = ("forProvider", "initProvider")
_CRITERIA = ("matchLabels", "matchControllerRef", "policy")
DEPENDS_ON = ("configConnector", "dependsOn")


@dataclass(frozen=True, slots=True)
class Selection:
    path: Path
    """Of the selector, within `spec`."""
    field: str
    """The sibling that the choice fills."""
    selector: Object
    kind: str
    is_list: bool

    @property
    def is_optional(self) -> bool:
        return bool(dig(self.selector, "policy", "resolution") == "Optional")

    @property
    def chooses_always(self) -> bool:
        return bool(dig(self.selector, "policy", "resolve") == "Always")

    @property
    def is_annotated(self) -> bool:
        return any(isinstance(step, int) for step in self.path)

    @property
    def annotation_key(self) -> str:
        criteria = {key: value for key, value in self.selector.items() if key != "policy"}
        digest = hashlib.sha256(orjson.dumps([self.kind, criteria], option=orjson.OPT_SORT_KEYS))
        place = format_path(step for step in self.path if isinstance(step, str))
        return f"{place}#{digest.hexdigest()[:8]}"

    def namespace(self, mr: Managed) -> str:
        return str(self.selector.get("namespace") or mr.namespace)

    def references(self, chosen: Sequence[str]) -> Any:
        keys = {key: value for key, value in self.selector.items() if key not in _CRITERIA}
        found = [keys | {"name": name} for name in chosen]
        return found if self.is_list else found[0]


def pending(mr: Managed) -> list[Selection]:
    """The selectors that have no choice yet, or that choose on every pass."""
    return [
        selection
        for selection in _selections(mr)
        if selection.chooses_always
        or not (_written(mr, selection) or _recorded(mr).get(selection.annotation_key))
    ]


def unchosen(mr: Managed) -> list[Selection]:
    """Those outside lists that must have a choice, and have none yet."""
    outside = (selection for selection in _selections(mr) if not selection.is_annotated)
    return [s for s in outside if not s.is_optional and not _written(mr, s)]


def choose(
    mr: Managed, selection: Selection, candidates: Iterable[Object], composed_together: bool = False
) -> list[str]:
    """The names that a selector picks among resources of its kind and namespace, in order.

    `composed_together` takes resources that have no controller to share one.
    """
    wanted = (selection.selector.get("matchLabels") or {}).items()
    controller = controller_uid(mr.obj)
    found = sorted(
        candidate["metadata"]["name"]
        for candidate in candidates
        if wanted <= labels(candidate).items()
        and not is_terminating(candidate)
        and not (selection.kind == mr.info.kind and _address(candidate) == _address(mr.obj))
        and not (
            selection.selector.get("matchControllerRef")
            and (not (controller or composed_together) or controller_uid(candidate) != controller)
        )
    )
    return found if selection.is_list else found[:1]


def no_match(mr: Managed, selection: Selection) -> FieldError:
    wanted = selection.selector.get("matchLabels") or {}
    traits = [f"{key}={value}" for key, value in sorted(wanted.items())]
    if selection.selector.get("matchControllerRef"):
        lacks_one = "" if controller_uid(mr.obj) else ", which has none"
        traits.append(f"the same controller as this resource{lacks_one}")
    where = f" in namespace {selection.namespace(mr)}" if selection.namespace(mr) else ""
    what = f" with {' and '.join(traits)}" if traits else ""
    return FieldError(("spec", *selection.path), f"waiting for a {selection.kind}{where}{what}")


def recording(mr: Managed, choices: Iterable[tuple[Selection, list[str]]]) -> Object:
    """The merge patch that records these choices. It is empty if they are there already."""
    before = _recorded(mr)
    in_use = {selection.annotation_key for selection in _selections(mr)}
    after = {key: chosen for key, chosen in before.items() if key in in_use}
    patch: Object = {}
    for selection, chosen in choices:
        if selection.is_annotated:
            after[selection.annotation_key] = chosen
            continue
        written, references = _written(mr, selection), selection.references(chosen)
        if written != references:
            if isinstance(written, dict):
                references = dict.fromkeys(written) | references
            patch = merged(patch, nest(("spec", *selection.path[:-1], selection.field), references))
    if after != before:
        text = orjson.dumps(after, option=orjson.OPT_SORT_KEYS).decode() if after else None
        patch["metadata"] = {"annotations": {names.SELECTED: text}}
    return patch


def with_recorded(mr: Managed, choices: Iterable[tuple[Selection, list[str]]]) -> Managed:
    return replace(mr, obj=merged(mr.obj, recording(mr, choices)))


def with_choices(mr: Managed) -> Object:
    """As `resolved_spec`, but only to be read, since most need no copy."""
    return resolved_spec(mr) if any(_selections(mr)) else mr.spec


def resolved_spec(mr: Managed) -> Object:
    """A copy of `spec` in which recorded choices stand as references, and no selector is left."""
    spec: Object = clone(mr.spec)
    recorded = _recorded(mr)
    for selection in _selections(mr):
        parent = value_at(spec, selection.path[:-1])
        del parent[selection.path[-1]]
        chosen = recorded.get(selection.annotation_key)
        if chosen and (selection.chooses_always or not _written(mr, selection)):
            parent[selection.field] = selection.references(chosen)
    return spec


def dependencies(spec: Object) -> list[tuple[Path, str, str]]:
    """The path, kind and name of everything that a resolved spec's `dependsOn` lists."""
    return [
        ((*DEPENDS_ON, index), entry["kind"], target["name"])
        for index, entry in enumerate(dig(spec, *DEPENDS_ON) or ())
        for target in ([entry] if "name" in entry else entry.get("selected", ()))
    ]


def _selections(mr: Managed) -> Iterator[Selection]:
    for part in PARTS:
        if not (parameters := mr.spec.get(part)):
            continue
        for reference in mr.info.references:
            *parent, field = parse_pattern(reference.path)
            for path, selector in find_objects(parameters, (*parent, reference.selector)):
                kind = reference.target or selector.get("kind", "")
                yield Selection((part, *path), field, selector, kind, reference.is_list)
    for index, entry in enumerate(dig(mr.spec, *DEPENDS_ON) or ()):
        if "selector" in entry:
            path = (*DEPENDS_ON, index, "selector")
            yield Selection(path, "selected", entry["selector"], entry["kind"], is_list=True)


def _written(mr: Managed, selection: Selection) -> Any:
    return value_at(mr.spec, (*selection.path[:-1], selection.field))


def _recorded(mr: Managed) -> dict[str, list[str]]:
    """What is unusable is chosen anew."""
    return {
        key: chosen
        for key, chosen in mr.json_record(names.SELECTED).items()
        if isinstance(chosen, list) and all(isinstance(name, str) and name for name in chosen)
    }


def _address(obj: Object) -> tuple[str, str]:
    return obj["metadata"].get("namespace", ""), obj["metadata"]["name"]
