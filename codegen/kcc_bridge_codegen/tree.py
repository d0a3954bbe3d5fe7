"""Walking and rewriting OpenAPI schemas. Nothing here changes its argument."""

from collections.abc import Callable, Iterator

from kcc_bridge.api.errors import InputError
from kcc_bridge.api.objects import Object
from kcc_bridge.api.paths import ITEMS, VALUES, Pattern, format_pattern

CEL_RULES = "x-kubernetes-validations"
PRESERVE_UNKNOWN = "x-kubernetes-preserve-unknown-fields"
_CHILD_KEYWORDS = {ITEMS: "items", VALUES: "additionalProperties"}


class UnsupportedKind(InputError):
    """A kind that cannot become a managed resource, such as one that has a name of the bridge's."""


def is_within(pattern: Pattern, ancestor: Pattern) -> bool:
    return pattern[: len(ancestor)] == ancestor


def named_field(pattern: Pattern) -> Pattern:
    """The field itself, or the list or map whose element it is."""
    return named_field(pattern[:-1]) if pattern and pattern[-1] in _CHILD_KEYWORDS else pattern


def properties(node: Object) -> Object:
    return node.get("properties") or {}


def children(node: Object) -> list[tuple[str, Object]]:
    found = list(properties(node).items())
    for step, keyword in _CHILD_KEYWORDS.items():
        if isinstance(node.get(keyword), dict):
            found.append((step, node[keyword]))
    return found


def walk(root: Object) -> Iterator[tuple[Pattern, Object]]:
    """Each node before those within it."""
    pending: list[tuple[Pattern, Object]] = [((), root)]
    while pending:
        pattern, node = pending.pop()
        yield pattern, node
        for step, child in reversed(children(node)):
            pending.append(((*pattern, step), child))


def map_children(node: Object, change: Callable[[Object], Object]) -> Object:
    result = dict(node)
    if "properties" in node:
        result["properties"] = {name: change(child) for name, child in properties(node).items()}
    for keyword in _CHILD_KEYWORDS.values():
        if isinstance(node.get(keyword), dict):
            result[keyword] = change(node[keyword])
    return result


def rewrite(node: Object, pattern: Pattern, change: Callable[[Object], Object]) -> Object:
    """A schema that shares everything with `node` but the way to `pattern`."""
    if not pattern:
        return change(node)
    step, rest = pattern[0], pattern[1:]
    if keyword := _CHILD_KEYWORDS.get(step):
        return node | {keyword: rewrite(node[keyword], rest, change)}
    fields = node["properties"]
    return node | {"properties": fields | {step: rewrite(fields[step], rest, change)}}


def add_field(node: Object, pattern: Pattern, schema: Object) -> Object:
    def add(parent: Object) -> Object:
        if pattern[-1] in properties(parent):
            raise UnsupportedKind(
                f"the bridge needs the name forProvider.{format_pattern(pattern)}, "
                "which Config Connector uses for a field of its own"
            )
        fields = properties(parent) | {pattern[-1]: schema}
        return parent | {"properties": dict(sorted(fields.items()))}

    return rewrite(node, pattern[:-1], add)


def remove_field(node: Object, pattern: Pattern) -> Object:
    def remove(parent: Object) -> Object:
        return parent | {"properties": without(properties(parent), pattern[-1])}

    return rewrite(node, pattern[:-1], remove)


def with_required(names: list[str], node: Object) -> Object:
    return node | {"required": names} if names else without(node, "required")


def without(mapping: Object, *keys: str) -> Object:
    return {key: value for key, value in mapping.items() if key not in keys}


def strip(node: Object, *keywords: str) -> Object:
    """Remove keywords at every depth. A field that is named like a keyword stays."""

    def stripped(schema: Object) -> Object:
        result = map_children(schema, stripped)
        for keyword in keywords:
            result.pop(keyword, None)
        return result

    return stripped(node)
