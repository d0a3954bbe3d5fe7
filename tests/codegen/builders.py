"""Small CRDs in the manner of Config Connector's, and ways to look into what is made of them."""

import yaml

from kcc_bridge.api.names import Scope
from kcc_bridge.api.paths import parse_pattern
from kcc_bridge_codegen import tree
from kcc_bridge_codegen.facts import describe_kind
from kcc_bridge_codegen.kcc_kind import KccKind
from kcc_bridge_codegen.overrides import Overrides
from kcc_bridge_codegen.schemas import draft_schemas
from kcc_bridge_codegen.schemas.crd import build_crd
from kcc_bridge_codegen.schemas.draft import Draft
from kcc_bridge_codegen.sources import Source

TEXT = {"type": "string"}
NUMBER = {"type": "integer"}
UNTYPED = {tree.PRESERVE_UNKNOWN: True}
IMMUTABLE = "self == oldSelf"
NO_OVERRIDES = Overrides()


def record(required=(), rules=(), more=None, **fields):
    """An object's schema. `rules` are in CEL, and `more` holds any other keyword."""
    schema = {"type": "object", "properties": fields} | (more or {})
    return ruled(schema | ({"required": list(required)} if required else {}), *rules)


def ruled(schema, *rules):
    entries = [{"rule": rule, "message": "KCC's rule is broken"} for rule in rules]
    return schema | ({tree.CEL_RULES: entries} if entries else {})


def list_of(item):
    return {"type": "array", "items": item}


def map_of(value):
    return {"type": "object", "additionalProperties": value}


def one_of(*names):
    return {"oneOf": [{"required": [name]} for name in names]}


def reference(description="Names a `GadgetBox` resource.", **extra_keys):
    external = TEXT | {"description": description}
    keys = {"external": external, "name": TEXT, "namespace": TEXT} | extra_keys
    return record(more=one_of("name", "external"), **keys)


def sensitive():
    source = record(secretKeyRef=record(["name", "key"], name=TEXT, key=TEXT))
    return record(more=one_of("value", "valueFrom"), value=TEXT, valueFrom=source)


def secret_reference():
    return record(["name"], name=TEXT, namespace=TEXT)


def kcc_crd(kind="Gadget", spec=None, status=None, service="gadget", versions=None):
    """`versions` says which are served. The first is stored."""
    parts = {name: part for name, part in {"spec": spec, "status": status}.items() if part}
    group, plural = f"{service}.cnrm.cloud.google.com", f"{kind.lower()}s"
    schema = {"openAPIV3Schema": record(**parts)}
    entries = [
        {"name": name, "served": served, "storage": index == 0, "schema": schema}
        for index, (name, served) in enumerate((versions or {"v1beta1": True}).items())
    ]
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{plural}.{group}"},
        "spec": {
            "group": group,
            "names": {"kind": kind, "plural": plural},
            "scope": "Namespaced",
            "versions": entries,
        },
    }


def source_of(*crds):
    return Source(list(crds), skipped=0, locations={})


def describe(spec=None, status=None, overrides=NO_OVERRIDES, known=("GadgetBox",)):
    return describe_kind(KccKind.from_crd(kcc_crd(spec=spec, status=status)), overrides, known)


def run_stage(stage, spec, scope=Scope.NAMESPACED, overrides=NO_OVERRIDES):
    kcc = KccKind.from_crd(kcc_crd(spec=spec))
    info = describe_kind(kcc, overrides, ["GadgetBox"])
    return stage(Draft(kcc, info, scope, overrides, parameters=kcc.spec))


def managed_crd(crd, scope=Scope.NAMESPACED, overrides=NO_OVERRIDES):
    kcc = KccKind.from_crd(crd)
    info = describe_kind(kcc, overrides, ["GadgetBox"])
    return build_crd(*draft_schemas(kcc, info, [scope], overrides))


def load(text):
    return yaml.load(text, yaml.CSafeLoader)


def root_of(crd):
    return crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"]


def at(schema, path):
    for step in parse_pattern(path):
        schema = dict(tree.children(schema))[step]
    return schema


def undescribed(schema):
    return tree.strip(schema, "description")


def rules_of(schema):
    return [entry["rule"] for entry in schema.get(tree.CEL_RULES, ())]


def snapshot(directory):
    """Every file's content by its relative path, and `None` for each folder."""
    return {
        path.relative_to(directory).as_posix(): path.read_bytes() if path.is_file() else None
        for path in directory.rglob("*")
    }
