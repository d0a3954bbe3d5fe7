"""The fields of a kind, and which of them takes one of Terraform's attributes."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from kcc_bridge.api.catalog import KindInfo, Reference, SecretField
from kcc_bridge.api.objects import Object
from kcc_bridge.api.paths import ITEMS, VALUES, Pattern, format_pattern, parse_pattern
from kcc_bridge.api.spelling import folded, plural
from kcc_bridge.render.schemas import spec_schema

_SYNONYMS = {"org_id": "organization", "region": "location"}
# Terraform says how it names a resource, as in `kms_key_name`. KCC says `kmsKeyRef`.
_FORM = re.compile(r"_(name|id|email|self_link)$")


@dataclass(frozen=True)
class Field:
    """A place in `forProvider`, under the name that KCC has for it."""

    info: KindInfo
    pattern: Pattern
    schema: Object

    @classmethod
    def root(cls, info: KindInfo, crd: Object) -> Self:
        return cls(info, (), spec_schema(crd)["properties"]["forProvider"])

    @property
    def name(self) -> str:
        return self.pattern[-1]

    @cached_property
    def type(self) -> str:
        return "string" if self.secret else str(self.schema.get("type", ""))

    @property
    def is_free_form(self) -> bool:
        return bool(self.schema.get("x-kubernetes-preserve-unknown-fields")) and not self.children

    @cached_property
    def is_required(self) -> bool:
        return format_pattern(self.pattern) in self.info.required

    @cached_property
    def secret(self) -> SecretField | None:
        path = format_pattern(self.pattern)
        return next((secret for secret in self.info.secret_fields if secret.path == path), None)

    @cached_property
    def reference(self) -> Reference | None:
        """Set on one reference, and so on the item of a list of them."""
        for reference in self.info.references:
            if reference.pattern == self.pattern:
                return reference
        # One that KCC takes only as `external` is not in the catalog.
        return Reference("", "") if "external" in self.children and self._ends_in_ref else None

    @cached_property
    def item(self) -> "Field":
        return Field(self.info, (*self.pattern, ITEMS), self.schema.get("items", {}))

    @cached_property
    def entry(self) -> "Field":
        """Any value of a map."""
        schema = self.schema.get("additionalProperties")
        return Field(self.info, (*self.pattern, VALUES), schema if isinstance(schema, dict) else {})

    @cached_property
    def children(self) -> dict[str, "Field"]:
        secrets = {s.field: parse_pattern(s.path)[-1] for s in self.info.secret_fields}
        added = {reference.selector for reference in self.info.references}
        added |= set() if self.pattern else {self.info.labels_field}
        named = (
            (secrets.get(name, name), schema)
            for name, schema in self.schema.get("properties", {}).items()
            if name not in added
        )
        return {name: Field(self.info, (*self.pattern, name), schema) for name, schema in named}

    def taking(self, attribute: str) -> "Field | None":
        """The child for an attribute. A reference wins over the plain field that it replaced."""
        stems = self._by_stem
        if found := stems.get(folded(attribute)) or stems.get(_SYNONYMS.get(attribute, "")):
            return found
        # Terraform names a repeated block after one of its items.
        if (found := stems.get(folded(plural(attribute)))) and found.type == "array":
            return found
        found = stems.get(folded(_FORM.sub("", attribute)))
        return found if found and found.reference else None

    @cached_property
    def _by_stem(self) -> dict[str, "Field"]:
        found = {folded(name): child for name, child in self.children.items()}
        for name, child in self.children.items():
            if name.endswith("Refs"):
                found.setdefault(folded(f"{name.removesuffix('Refs')}s"), child)
            if child._ends_in_ref:
                found[folded(name.removesuffix("s").removesuffix("Ref"))] = child
        return found

    @property
    def _ends_in_ref(self) -> bool:
        names = [step for step in self.pattern if step != ITEMS]
        return bool(names) and names[-1].endswith(("Ref", "Refs"))
