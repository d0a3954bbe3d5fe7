"""Finding which fields KCC requires, alone or as one of several."""

from dataclasses import replace

from kcc_bridge.api import presence
from kcc_bridge.api.catalog import KindInfo, PresenceRule
from kcc_bridge.api.objects import Object
from kcc_bridge.api.paths import Pattern, format_pattern, parse_pattern
from kcc_bridge_codegen import tree
from kcc_bridge_codegen.facts.context import Context


def find_requirements(info: KindInfo, context: Context) -> KindInfo:
    required: list[str] = []
    rules: list[PresenceRule] = []
    for pattern, node in plain_nodes(info, context.kcc.spec_nodes).items():
        fields = tree.properties(node)
        required += [
            format_pattern((*pattern, name))
            for name in node.get("required", ())
            if name in fields
            and "default" not in fields[name]
            and (*pattern, name) != ("resourceID",)
        ]
        if rule := presence_rule(node):
            rules.append(PresenceRule(format_pattern(pattern), rule))
    return replace(info, required=required, presence_rules=rules)


def presence_rule(node: Object) -> Object:
    """The node's `oneOf` and its like, where they only say which fields are set."""
    found = {word: node[word] for word in presence.COMBINATORS if word in node}
    return {word: part for word, part in found.items() if presence.is_presence_rule({word: part})}


def plain_nodes(info: KindInfo, nodes: dict[Pattern, Object]) -> dict[Pattern, Object]:
    """The nodes outside references, secrets and the ID, which each keep rules of their own."""
    special = {("resourceID",), *map(parse_pattern, info.secret_references)}
    special.update(parse_pattern(secret.path) for secret in info.secret_fields)
    special.update(ref.pattern for ref in info.references)
    plain: dict[Pattern, Object] = {}
    for pattern, node in nodes.items():
        if pattern not in special and (not pattern or pattern[:-1] in plain):
            plain[pattern] = node
    return plain
