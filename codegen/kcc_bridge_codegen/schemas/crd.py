"""Putting a finished draft into Crossplane's envelope."""

from dataclasses import dataclass

import orjson

from kcc_bridge.api.catalog import RegisteredKind
from kcc_bridge.api.names import Scope
from kcc_bridge.api.objects import Object
from kcc_bridge.api.paths import merged
from kcc_bridge_codegen import cel, tree
from kcc_bridge_codegen.schemas import templates
from kcc_bridge_codegen.schemas.at_provider import at_provider
from kcc_bridge_codegen.schemas.draft import Draft

# Plain `kubectl apply` copies the whole object into an annotation, and those end at 256 KiB.
_APPLY_LIMIT = 255 * 1024
_DESCRIPTION_DEPTHS = (8, 6, 4, 3, 2, 1, 0)
_VERSION_KEYS = ("name", "served", "storage", "deprecated")


@dataclass(frozen=True, slots=True)
class Presentation:
    """What a kind says of itself."""

    description: str
    parameters_description: str
    categories: list[str]
    short_names: list[str]


def build_crd(draft: Draft) -> Object:
    kind = draft.info.kind
    short_prefix = "m" if draft.scope is Scope.NAMESPACED else "cm"
    presentation = Presentation(
        description=f"A {kind} in GCP, managed through Config Connector.",
        parameters_description=f"The spec of Config Connector's {kind}.",
        categories=["crossplane", "managed", "kcc"],
        short_names=[f"{short_prefix}{kind.lower()}"],
    )
    return in_envelope(draft, presentation, at_provider(draft))


def in_envelope(draft: Draft, presentation: Presentation, observed: Object) -> Object:
    """A CRD too large for `kubectl apply` loses its deepest descriptions until it fits."""
    parts = draft.parameters, _init_provider(draft), observed
    crd = _assemble(draft, presentation, *parts)
    for depth in _DESCRIPTION_DEPTHS:
        if fits_kubectl_apply(crd):
            break
        crd = _assemble(draft, presentation, *(_described_to(depth, part) for part in parts))
    return crd


def fits_kubectl_apply(crd: Object) -> bool:
    text = orjson.dumps(crd)
    # Go's JSON encoder spends six bytes on each of these.
    escaped = sum(map(text.count, b"<>&")) if 6 * len(text) > _APPLY_LIMIT else 0
    return len(text) + 5 * escaped <= _APPLY_LIMIT


def _init_provider(draft: Draft) -> Object:
    info = draft.info
    identifiers = [name for parent in info.parent_fields for name in info.stand_ins((parent,))]
    fields = tree.without(tree.properties(draft.parameters), *identifiers)
    return {
        "description": "Fields of forProvider that are set at creation, and then left to others.",
        **tree.strip({"type": "object", "properties": fields}, "description", tree.CEL_RULES),
    }


def _described_to(depth: int, node: Object) -> Object:
    if depth == 0:
        return tree.map_children(node, lambda child: tree.strip(child, "description"))
    return tree.map_children(node, lambda child: _described_to(depth - 1, child))


def _assemble(
    draft: Draft,
    presentation: Presentation,
    for_provider: Object,
    init_provider: Object,
    observed: Object,
) -> Object:
    kind, resource = draft.info.kind, draft.info.resource(draft.scope)
    envelope = templates.envelope(draft.scope, kcc=not isinstance(draft.info, RegisteredKind))
    spec = envelope["schema"]["openAPIV3Schema"]["properties"]["spec"]
    description = presentation.parameters_description
    schema = {
        "description": presentation.description,
        "properties": {
            "spec": {
                **cel.with_rules({}, [*spec.get(tree.CEL_RULES, ()), *draft.spec_rules]),
                "properties": {
                    "forProvider": for_provider | {"description": description},
                    "initProvider": init_provider,
                },
            },
            "status": {"properties": {"atProvider": observed}},
        },
    }
    version = merged(envelope, {"schema": {"openAPIV3Schema": schema}})
    short_names = {"shortNames": presentation.short_names} if presentation.short_names else {}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": resource.crd_name},
        "spec": {
            "group": resource.group,
            "names": {
                "categories": presentation.categories,
                "kind": kind,
                "listKind": f"{kind}List",
                "plural": resource.plural,
                **short_names,
                "singular": kind.lower(),
            },
            "scope": "Namespaced" if resource.namespaced else "Cluster",
            "versions": [
                {key: entry[key] for key in _VERSION_KEYS if key in entry} | version
                for entry in draft.kcc.versions
            ],
        },
    }
