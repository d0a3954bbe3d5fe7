"""References by name: finding them in a managed resource, and writing them as KCC takes them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from kcc_bridge.api.catalog import Catalog, KindInfo, Reference
from kcc_bridge.api.errors import FieldError
from kcc_bridge.api.managed import Managed
from kcc_bridge.api.names import KCC_DOMAIN, Scope
from kcc_bridge.api.objects import Key, Object
from kcc_bridge.api.paths import ITEMS, Path, dig, find, find_objects, value_at
from kcc_bridge.translate import selectors
from kcc_bridge.translate.placement import Location

# IAM's references of this name have no `external`. The sibling `member` is that.
_MEMBER_FROM = "memberFrom"


@dataclass(frozen=True, slots=True)
class Link:
    """One reference by name."""

    path: Path
    """Within the managed resource's `spec`."""
    kind: str
    name: str
    namespace: str
    """As written, so often empty."""
    is_optional: bool = False
    field: str = ""
    """The reference's pattern, as the catalog has it."""

    @property
    def is_member(self) -> bool:
        return self.path[-2:-1] == (_MEMBER_FROM,)

    def key(self, mr: Managed, catalog: Catalog) -> Key | None:
        return catalog.managed_key(mr.scope, self.kind, self.namespace or mr.namespace, self.name)

    def error(self, problem: str) -> FieldError:
        return FieldError(("spec", *self.path), problem)


# Where each link's KCC object is, or else its `external`; `None` for an optional one with no
# target. A link that is not listed goes to KCC as it was written.
Targets = Mapping[Path, Location | str | None]


def occurrences(info: KindInfo, parameters: Object) -> Iterator[tuple[Reference, Path, Object]]:
    for reference in info.references:
        for path, value in find_objects(parameters, reference.pattern):
            yield reference, path, value


def links(info: KindInfo, spec: Object) -> list[Link]:
    """The references by name in a spec whose selectors are resolved."""
    return [
        Link(
            path=(part, *path),
            kind=reference.target or value.get("kind", ""),
            name=value["name"],
            namespace=value.get("namespace", ""),
            is_optional=dig(value, "policy", "resolution") == "Optional",
            field=reference.path,
        )
        for part in selectors.PARTS
        for reference, path, value in occurrences(info, spec.get(part) or {})
        if value.get("name")
    ]


def dependencies(spec: Object) -> list[Link]:
    return [Link(path, kind, name, "") for path, kind, name in selectors.dependencies(spec)]


def used_keys(mr: Managed, catalog: Catalog) -> set[Key]:
    """The managed resources that must outlive this one. None is another tenant's."""
    spec = selectors.with_choices(mr)
    keys = (link.key(mr, catalog) for link in (*links(mr.info, spec), *dependencies(spec)))
    return {key for key in keys if key and key.namespace == mr.namespace and key != mr.key}


def to_kcc_form(info: KindInfo, spec: Object, part: str, targets: Targets, namespace: str) -> None:
    """Rewrite the references in one part of `spec`, for a KCC object in `namespace`."""
    parameters = spec.get(part) or {}
    # Backwards, so that dropping an item moves none that is still to come.
    for reference, path, value in reversed(list(occurrences(info, parameters))):
        if value.get("name") and not (reference.target or value.get("kind")):
            raise FieldError(("spec", part, *path, "kind"), "required, to say what name refers to")
        value.pop("policy", None)
        if not reference.has_kind:
            value.pop("kind", None)
        if "apiVersion" in value:
            value["apiVersion"] = kcc_api_version(value["apiVersion"])
        if (part, *path) not in targets:
            continue
        target = targets[(part, *path)]
        if target is None:
            del value_at(parameters, path[:-1])[path[-1]]
        elif isinstance(target, Location):
            value["name"] = target.name
            if "namespace" in value or target.namespace != namespace:
                value["namespace"] = target.namespace
        elif path[-2:-1] == (_MEMBER_FROM,):
            holder = value_at(parameters, path[:-2])
            del holder[_MEMBER_FROM]
            holder["member"] = target
        else:
            for key in ("name", "namespace", *(["kind"] if reference.target else [])):
                value.pop(key, None)
            value["external"] = target


def sent_as(link: Link, kcc_object: Object | None) -> list[Any]:
    """What a KCC object has in a link's field, in every item of the lists on the way."""
    steps = [ITEMS if isinstance(step, int) else step for step in link.path[1:]]
    fields = [steps, [*steps[:-2], "member"]] if link.is_member else [steps]
    return [value for field in fields for _, value in find(kcc_object, ("spec", *field))]


def kcc_api_version(api_version: str) -> str:
    """Users see the managed resource's group, and write that."""
    service, _, rest = api_version.partition(".")
    domain, _, version = rest.partition("/")
    is_ours = any(domain == scope.domain for scope in Scope)
    return f"{service}.{KCC_DOMAIN}/{version}" if is_ours else api_version
