"""A CRD's schema as strict JSON Schema, for kubeconform and for editors."""

from kcc_bridge.api.objects import Object
from kcc_bridge.translate.validation import METADATA
from kcc_bridge_codegen import tree

_DRAFT = "http://json-schema.org/draft-07/schema#"


def json_schema(crd: Object, version: Object, comment: str) -> Object:
    schema = version["schema"]["openAPIV3Schema"]
    api_version = f"{crd['spec']['group']}/{version['name']}"
    fields = schema["properties"] | {
        "apiVersion": {"type": "string", "enum": [api_version]},
        "kind": {"type": "string", "enum": [crd["spec"]["names"]["kind"]]},
        # A Composition may leave the name to Crossplane.
        "metadata": METADATA | {"required": []},
    }
    required = ["apiVersion", "kind", *schema.get("required", ())]
    strict = _strict(schema | {"properties": fields, "required": required})
    return {"$comment": comment, "$schema": _DRAFT, **strict}


def _strict(node: Object) -> Object:
    """Branches of `oneOf` and the like stay open, since each names only some of the fields."""
    plain = {k: v for k, v in node.items() if k != "format" and not k.startswith("x-kubernetes-")}
    found = tree.map_children(plain, _strict)
    if node.get("type") == "object" and not node.get(tree.PRESERVE_UNKNOWN):
        found.setdefault("additionalProperties", False)
    if found.pop("nullable", False) and "type" in node:
        found["type"] = [node["type"], "null"]
    return found
