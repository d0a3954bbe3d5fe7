"""A resource as it is in GCP, in the shape of a KCC object."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import orjson

from kcc_bridge.api import names
from kcc_bridge.api.catalog import KindInfo, Naming, Shape
from kcc_bridge.api.gcp_paths import last_step
from kcc_bridge.api.objects import Object, annotations
from kcc_bridge.api.paths import ITEMS, Path, Pattern, clone, find_objects, parse_pattern
from kcc_bridge.gcp.conversion import Conversion
from kcc_bridge.gcp.leftovers import leftovers
from kcc_bridge.gcp.lookup import ANY, Lookup, text_of, variable
from kcc_bridge.gcp.rules import Node, evaluate
from kcc_bridge.gcp.settings import settings_of
from kcc_bridge.gcp.table import Table

_KCC_LABEL = "managed-by-cnrm"
# KCC and Google keep these for themselves.
_SYSTEM_LABEL = re.compile(rf"{_KCC_LABEL}|cnrm-lease-.*|goog-.*")
_TOOLS_MARK = re.compile(rf"{_KCC_LABEL}|cnrm-lease-.*|goog-terraform-provisioned")
_KUBERNETES_LABEL = re.compile(r"([A-Za-z0-9]([\w.-]{0,61}[A-Za-z0-9])?)?", re.ASCII)
_OBJECT_NAME = re.compile(r"[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?")


@dataclass(frozen=True, slots=True)
class Live:
    obj: Object = field(repr=False)
    """References are `external`, and `observedState` is flattened into the status. It has a
    secret only if those were asked for, and then only at the catalog's `secret_outputs`."""
    names: Mapping[str, str]
    """What other resources call it: `id`, `relativeName`, `selfLink`, `email` and so on,
    with its project, location and parents."""
    uncarried: list[str]
    """The settings, by the API's field names, that the spec lacks."""
    volatile: list[str]
    """Patterns into the spec, of fields that change by themselves."""
    write_only: list[str]
    """Patterns into the spec, of fields that cannot be read, so that their absence says nothing."""
    system_labels: frozenset[str] = frozenset()
    """The keys of the labels that Google and KCC keep for themselves."""
    lost_labels: frozenset[str] = frozenset()
    """The keys of those that the object lacks, but for the marks of KCC and Terraform."""

    def stable_spec(self) -> Object:
        """The spec without its volatile fields."""
        spec: Object = clone(self.obj["spec"])
        for *parents, name in map(parse_pattern, self.volatile):
            for _, parent in find_objects(spec, tuple(parents)):
                parent.pop(name, None)
        return spec


def to_live(table: Table, lookup: Lookup, answer: Object, with_secrets: bool) -> Live:
    info, facts, settings = lookup.info, lookup.facts, settings_of(lookup.info.kind)
    used: set[Path] = set()
    required = {parse_pattern(text) for text in info.required}
    spec = Conversion(answer, facts.spec, used, required).to(spec_shape(info))
    status = Conversion(answer, facts.status, used).to(status_shape(info, with_secrets))
    labels = _labels(lookup, answer, spec, used)
    known_as = names_of(table, lookup, answer)
    spec |= _identity(lookup, known_as)
    if "externalRef" in info.outputs and "relativeName" in known_as:
        status.setdefault("externalRef", known_as["relativeName"])

    metadata = _metadata(lookup, known_as, spec) | ({"labels": labels} if labels else {})
    obj = {
        "apiVersion": info.kcc_resource.api_version,
        "kind": info.kind,
        "metadata": metadata,
        "spec": spec,
        "status": status | {"conditions": [_readiness(table, answer)]},
    }
    secrets = [secret.path for secret in info.secret_fields]
    ignored = (*table.bookkeeping, *facts.output_only, *secrets, *info.secret_outputs)
    in_gcp = _label_node(lookup, answer, set()).value.keys()
    carried = spec["labels"] if isinstance(spec.get("labels"), dict) else labels
    return Live(
        obj,
        known_as,
        leftovers(answer, used, ignored, settings),
        [text for text in settings.volatile if text not in info.required],
        [*facts.write_only, *secrets, *info.secret_references],
        frozenset(filter(_SYSTEM_LABEL.fullmatch, in_gcp)),
        frozenset(key for key in in_gcp - carried.keys() if not _TOOLS_MARK.fullmatch(key)),
    )


def spec_shape(info: KindInfo) -> Shape:
    in_metadata = {info.labels_field, *(entry.name for entry in info.annotation_fields)}
    shape = {name: inner for name, inner in info.configuration.items() if name not in in_metadata}
    # `configuration` lacks a field whose name an output has taken.
    for reference in info.references:
        pattern = parse_pattern(reference.path)
        if pattern[0] not in info.configuration:
            inner = {"external": "string"}
            shape = _grafted(shape, pattern, [inner] if reference.is_list else inner)
    return shape


def status_shape(info: KindInfo, with_secrets: bool) -> Shape:
    shape = dict(info.outputs)
    if shape.get("id") == "string":
        del shape["id"]  # It is the bridge's own, made from the resource's full name.
    for text in info.secret_outputs if with_secrets else ():
        shape = _grafted(shape, parse_pattern(text), "string")
    return shape


def _grafted(shape: Shape, pattern: Pattern, leaf: Shape) -> Shape:
    if not pattern:
        return leaf
    if pattern[0] == ITEMS:
        return [_grafted(shape[0] if shape else None, pattern[1:], leaf)]
    shape = shape or {}
    return shape | {pattern[0]: _grafted(shape.get(pattern[0]), pattern[1:], leaf)}


def _labels(lookup: Lookup, answer: Object, spec: Object, used: set[Path]) -> Object:
    """Those for `metadata`. A kind with `labels` in its spec has them there instead."""
    if isinstance(own := spec.get("labels"), dict):
        spec["labels"] = {k: v for k, v in own.items() if not _SYSTEM_LABEL.fullmatch(k)}
        if not spec["labels"]:
            del spec["labels"]
        return {}
    node, labels = _label_node(lookup, answer, used), {}
    for key, value in node.value.items():
        if _SYSTEM_LABEL.fullmatch(key):
            used.add((*node.path, key))
        elif key and all(_KUBERNETES_LABEL.fullmatch(str(text)) for text in (key, value)):
            labels[key] = str(value)
            used.add((*node.path, key))
    return labels


def _label_node(lookup: Lookup, answer: Object, used: set[Path]) -> Node:
    root = Node(answer, ())
    node = evaluate(lookup.facts.labels, root, root, used)
    return node if isinstance(node.value, dict) else Node({}, node.path)


def names_of(table: Table, lookup: Lookup, answer: Object) -> dict[str, str]:
    facts = lookup.facts
    if facts.policy_of:
        return {}
    # A bucket's URL has no project.
    project = last_step(variable(lookup.info, lookup.obj, "project"))
    found = {"project": project} | {k: v for k, v in lookup.values.items() if v != ANY}
    found["id"] = lookup.values.get("id") or text_of(facts.id, answer)
    if not facts.match:
        found["relativeName"] = lookup.url.relative_name(lookup.values)
    for form, rule in {**table.names, **facts.names}.items():
        found[form] = text_of(rule, answer) or found.get(form, "")
    if relative_name := found.get("relativeName"):
        found["fullName"] = f"//{lookup.url.service}.googleapis.com/{relative_name}"
    return {form: text for form, text in found.items() if text}


def _identity(lookup: Lookup, known_as: Mapping[str, str]) -> Object:
    """What the URL was made from stays as it was given, since KCC refuses any change to it."""
    info, given = lookup.info, lookup.obj.get("spec") or {}
    fields = {*lookup.url.variables, lookup.facts.policy_of}
    fields.update(name for name in info.parent_fields if name.removesuffix("Ref") in fields)
    found = {name: clone(given[name]) for name in sorted(fields) if given.get(name, ANY) != ANY}
    for name, value in lookup.values.items():
        if info.configuration.get(name) == "string" and value != ANY:
            found.setdefault(name, value)
    if info.project_field.endswith("Ref") and "project" in lookup.values:
        found.setdefault(info.project_field, {"external": lookup.values["project"]})
    if "global" in lookup.url.path.split("/") and "location" in info.identity:
        found["location"] = "global"
    if info.naming is not Naming.NONE and "id" in known_as:
        found["resourceID"] = known_as["id"]
    in_metadata = {entry.name for entry in info.annotation_fields}
    return {name: value for name, value in found.items() if name not in in_metadata}


def _metadata(lookup: Lookup, known_as: Mapping[str, str], spec: Object) -> Object:
    given = lookup.obj["metadata"]
    metadata = {key: given[key] for key in ("name", "namespace") if given.get(key)}
    if "name" not in metadata:
        metadata["name"] = _object_name(lookup, known_as, spec)
    parents = names.PARENT_ANNOTATIONS.values()
    kept = {key: value for key, value in annotations(lookup.obj).items() if key in parents}
    project = lookup.values.get("project", ANY)
    if project != ANY and any(entry.name == "project" for entry in lookup.info.annotation_fields):
        kept[names.PARENT_ANNOTATIONS["project"]] = project
    return metadata | ({"annotations": kept} if kept else {})


def _object_name(lookup: Lookup, known_as: Mapping[str, str], spec: Object) -> str:
    """The ID, with a digest where that is no valid name or does not tell resources apart."""
    others = {name: spec[name] for name in lookup.facts.match_fields if name in spec}
    own_id = known_as.get("id", "")
    if not others and _OBJECT_NAME.fullmatch(own_id):
        return own_id
    digest = hashlib.sha256(orjson.dumps([own_id, others], option=orjson.OPT_SORT_KEYS))
    readable = own_id or next(iter(others.values()), "")
    stem = re.sub("[^a-z0-9]+", "-", str(readable).lower())[:54].strip("-")
    return f"{stem or lookup.info.kind.lower()[:54]}-{digest.hexdigest()[:8]}"


def _readiness(table: Table, answer: Object) -> dict[str, Any]:
    state = text_of(" or ".join(table.states["fields"]), answer)
    if state in table.states["creating"]:
        status, reason = "False", "Creating"
    elif state in table.states["unavailable"]:
        status, reason = "False", "Unavailable"
    else:
        status, reason = "True", "UpToDate"
    message = f"GCP reports the state {state}" if status == "False" else "The resource exists"
    return {"type": "Ready", "status": status, "reason": reason, "message": message}
