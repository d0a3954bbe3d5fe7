"""The schema of `atProvider`.

It is built from the catalog's shapes, which the controller prunes values to. It has types and no
other constraint, so nothing that KCC reports can block a status write.
"""

from kcc_bridge.api.catalog import Shape
from kcc_bridge.api.objects import Object
from kcc_bridge.api.paths import ITEMS, VALUES, merged
from kcc_bridge_codegen import tree
from kcc_bridge_codegen.facts.observations import output_schema
from kcc_bridge_codegen.schemas import templates
from kcc_bridge_codegen.schemas.draft import Draft


def at_provider(draft: Draft) -> Object:
    described = output_schema(draft.kcc.status)
    described["properties"].setdefault("id", templates.field("id", draft.scope))
    schema = merged(_schema(draft.info.configuration, {}), _schema(draft.info.outputs, described))
    return {
        "description": "The configuration that Config Connector last applied, and its outputs.",
        "type": "object",
        "properties": dict(sorted(schema["properties"].items())),
    }


def _schema(shape: Shape, described: Object) -> Object:
    schema = {"description": described["description"]} if "description" in described else {}
    if shape == "any":
        return schema | {tree.PRESERVE_UNKNOWN: True}
    if shape == "object":
        return schema | {"type": "object", tree.PRESERVE_UNKNOWN: True}
    if isinstance(shape, str):
        return schema | {"type": shape}
    below = dict(tree.children(described)) if described else {}
    if isinstance(shape, list):
        return schema | {"type": "array", "items": _schema(shape[0], below.get(ITEMS, {}))}
    fields = {name: _schema(child, below.get(name, {})) for name, child in shape.items()}
    if VALUES in fields:
        return schema | {"type": "object", "additionalProperties": fields[VALUES]}
    return schema | {"type": "object"} | ({"properties": fields} if fields else {})
