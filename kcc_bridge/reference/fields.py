"""The fields of a managed resource, each with what its schema and the catalog say of it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from kcc_bridge.api.catalog import KindInfo, Reference
from kcc_bridge.api.objects import Object
from kcc_bridge.api.paths import ITEMS, VALUES, Pattern, format_pattern, parse_pattern
from kcc_bridge.render import equivalents
from kcc_bridge.render.values import known_values

FOR_PROVIDER = ("spec", "forProvider")
# Such as `disk_size` or `settings.0.ip_configuration`, but no part of a URL or of a longer name.
_ATTRIBUTE = re.compile(
    r"(?<![\w/.={$-])(?=[a-z0-9.]*_)[a-z][a-z0-9_]*(?:\.[a-z0-9_]+)*(?![\w/}=-])"
)


class Kind:
    def __init__(self, info: KindInfo, crd: Object) -> None:
        self.info = info
        self.root = Field(self, (), crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"])
        self.parameters = self.root.children["spec"].children["forProvider"]
        self.outputs = self.root.children["status"].children["atProvider"]

    @cached_property
    def references(self) -> dict[Pattern, Reference]:
        return {parse_pattern(each.path): each for each in self.info.references}

    @cached_property
    def required(self) -> set[Pattern]:
        """Less the project, which a config may give."""
        return {self._ours(t) for t in self.info.required if t != self.info.project_field}

    @cached_property
    def immutable(self) -> set[Pattern]:
        return {self._ours(format_pattern(pattern)) for pattern in self.info.unchangeable}

    def in_our_words(self, description: str, near: "Field") -> str:
        """With our name for each attribute of Terraform's, where this kind has such a field."""

        def ours(match: re.Match[str]) -> str:
            steps = [step for step in match[0].split(".") if not step.isdecimal()]
            starts = (*near.lineage, *self._holders.get(equivalents.stem(steps[0]), ()))
            for start in (*starts, self.outputs):
                if found := start.find(steps):
                    return ".".join(found.names[len(start.names) :])
            return match[0]

        return _ATTRIBUTE.sub(ours, description) if "_" in description else description

    @cached_property
    def _holders(self) -> dict[str, list["Field"]]:
        found: dict[str, list[Field]] = {}
        for field in self.parameters.descendants():
            if field.parent:
                found.setdefault(equivalents.stem(field.name), []).append(field.parent)
        return found

    def _ours(self, text: str) -> Pattern:
        pattern = parse_pattern(text)
        return (*pattern[:-1], self.info.stand_ins(pattern)[0])


@dataclass(frozen=True, eq=False)
class Field:
    kind: Kind
    path: Pattern
    schema: Object
    parent: Self | None = None

    @property
    def name(self) -> str:
        return self.path[-1]

    @property
    def names(self) -> list[str]:
        return [step for step in self.path if step not in (ITEMS, VALUES)]

    @property
    def pattern(self) -> Pattern:
        """As the catalog has it. Empty outside `forProvider`."""
        return self.path[2:] if self.path[:2] == FOR_PROVIDER else ()

    @property
    def lineage(self) -> list["Field"]:
        return [self, *self.parent.lineage] if self.parent and len(self.path) > 2 else [self]

    @cached_property
    def element(self) -> "Field":
        """What a list or a map holds, or else this field itself."""
        for step, key in ((ITEMS, "items"), (VALUES, "additionalProperties")):
            if isinstance(inner := self.schema.get(key), dict):
                return Field(self.kind, (*self.path, step), inner, self).element
        return self

    @cached_property
    def children(self) -> dict[str, "Field"]:
        inner = self.element
        return {
            name: Field(self.kind, (*inner.path, name), schema, self)
            for name, schema in sorted(inner.schema.get("properties", {}).items())
        }

    def descendants(self) -> Iterator["Field"]:
        """Not the keys of references and selectors, which are the same everywhere."""
        for child in self.children.values():
            yield child
            if not (child.reference or child.is_selector):
                yield from child.descendants()

    def child_called(self, name: str) -> "Field | None":
        """By our name, or by Terraform's or upjet's."""
        info, children = self.kind.info, self.children
        found = children.get(name)
        theirs = "" if found else equivalents.field_for(info, self.names[2:], name, children)
        if theirs == equivalents.OWN_LABELS:
            return self.kind.parameters.children.get(info.labels_field)
        return found or children.get(theirs)

    def find(self, steps: list[str]) -> "Field | None":
        child = self.child_called(steps[0]) if steps else self
        return child.find(steps[1:]) if child and steps else child

    @property
    def type(self) -> str:
        steps = self.element.path[len(self.path) :]
        prefix = "".join("list of " if step == ITEMS else "map of " for step in steps)
        return prefix + str(self.element.schema.get("type", "any"))

    @property
    def reference(self) -> Reference | None:
        return self.kind.references.get(self.pattern)

    @property
    def is_selector(self) -> bool:
        return "matchControllerRef" in self.schema.get("properties", ())

    @property
    def is_required(self) -> bool:
        listed = self.parent.element.schema.get("required", ()) if self.parent else ()
        return self.name in listed or self.pattern in self.kind.required

    @property
    def is_immutable(self) -> bool:
        """Inside a reference or a selector, the policy and the labels may change."""
        lineage = self.lineage
        if any(each.is_selector for each in lineage) or any(each.reference for each in lineage[1:]):
            return False
        return any(each.pattern in self.kind.immutable for each in lineage)

    @property
    def values(self) -> list[str]:
        if "enum" in self.element.schema or not self.pattern:
            return list(map(str, self.element.schema.get("enum", ())))
        pattern = format_pattern(self.element.pattern)
        return known_values(self.kind.info, pattern, self.schema.get("description", ""))

    @property
    def traits(self) -> list[str]:
        found = [self.type]
        if self.is_required:
            selector = self.reference and self.reference.selector
            found.append(f"required unless {selector} is set" if selector else "required")
        found += ["immutable"] * self.is_immutable
        if self.reference:
            found.append(f"refers to {self.reference.target or 'the kind that it names'}")
        return found

    @property
    def description(self) -> str:
        text = self.schema.get("description") or self.element.schema.get("description", "")
        return " ".join(self.kind.in_our_words(text, self).removeprefix("Immutable.").split())
