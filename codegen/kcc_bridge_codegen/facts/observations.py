"""Finding what `atProvider` shows: the applied configuration and KCC's outputs, never a secret."""

from dataclasses import replace

from kcc_bridge.api.catalog import KindInfo, Shape
from kcc_bridge.api.objects import Object
from kcc_bridge.api.paths import ITEMS, VALUES, Pattern, format_pattern, parse_pattern
from kcc_bridge_codegen import tree
from kcc_bridge_codegen.facts.context import Context
from kcc_bridge_codegen.facts.secrets import holds_secret


def find_observations(info: KindInfo, context: Context) -> KindInfo:
    outputs = output_schema(context.kcc.status)
    secret_outputs = {
        tree.named_field(pattern)
        for pattern, node in tree.walk(outputs)
        if pattern and holds_secret("status", pattern, node, context)
    }
    output_shape = {"id": "string"} | _shape(outputs, (), secret_outputs)

    hidden = {tree.named_field(parse_pattern(path)) for path in info.secret_references}
    hidden.add(("resourceID",))
    hidden.update(parse_pattern(secret.path) for secret in info.secret_fields)
    configuration = _fields_shape(context.kcc.spec, (), hidden)
    configuration[info.labels_field] = {VALUES: "string"}
    for field in info.annotation_fields:
        configuration[field.name] = "boolean" if field.is_boolean else "string"
    return replace(
        info,
        configuration=_fitting(configuration, output_shape),
        outputs=output_shape,
        secret_outputs=sorted(map(format_pattern, secret_outputs)),
    )


def output_schema(status: Object) -> Object:
    """KCC's status without its bookkeeping, and with `observedState` flattened."""
    fields = tree.properties(status)
    own = tree.without(fields, "conditions", "observedGeneration", "observedState")
    return {"type": "object", "properties": own | tree.properties(fields.get("observedState", {}))}


def output_paths(status: Object) -> list[str]:
    """Where KCC's status has each output but `externalRef`."""
    observed = tree.properties(tree.properties(status).get("observedState", {}))
    names = (name for name in tree.properties(output_schema(status)) if name != "externalRef")
    return [f"observedState.{name}" if name in observed else name for name in names]


def _shape(node: Object, pattern: Pattern, hidden: set[Pattern]) -> Shape:
    json_type = node.get("type", "any")
    if json_type == "array":
        return [_shape(node.get("items", {}), (*pattern, ITEMS), hidden)]
    if json_type != "object":
        return json_type
    if node.get(tree.PRESERVE_UNKNOWN) and not tree.properties(node):
        return "object"
    return _fields_shape(node, pattern, hidden)


def _fields_shape(node: Object, pattern: Pattern, hidden: set[Pattern]) -> Object:
    return {
        step: _shape(child, (*pattern, step), hidden)
        for step, child in tree.children(node)
        if (*pattern, step) not in hidden
    }


def _fitting(configuration: Shape, output: Shape) -> Shape:
    """The part of the configuration that can share a name with the output, which wins."""
    if isinstance(configuration, list) and isinstance(output, list):
        item = _fitting(configuration[0], output[0])
        return None if item is None else [item]
    if not (isinstance(configuration, dict) and isinstance(output, dict)):
        return configuration if configuration == output else None
    if (VALUES in configuration) != (VALUES in output):
        return None
    fitting = {
        name: _fitting(shape, output[name]) if name in output else shape
        for name, shape in configuration.items()
    }
    return {name: shape for name, shape in fitting.items() if shape is not None}
