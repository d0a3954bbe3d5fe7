"""From a KCC object to the managed resource that would produce it."""

import base64
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import orjson

from kcc_bridge.api import names
from kcc_bridge.api.catalog import KindInfo, Naming
from kcc_bridge.api.errors import FieldError, FieldErrors
from kcc_bridge.api.names import KCC_DOMAIN, Scope
from kcc_bridge.api.objects import Object, annotations, labels
from kcc_bridge.api.paths import Path, clone, dig, find, find_objects, format_path, parse_pattern
from kcc_bridge.translate import engines, external_name
from kcc_bridge.translate.checks import replaces_hierarchy_policy
from kcc_bridge.translate.status import is_abandoning

# As Go's strconv.ParseBool reads them.
_BOOLEANS = dict.fromkeys(("1", "t", "T", "true", "True", "TRUE"), True) | dict.fromkeys(
    ("0", "f", "F", "false", "False", "FALSE"), False
)
ORPHANING_POLICIES = ("Observe", "Create", "Update", "LateInitialize")
COPIES_OF_MANIFESTS = (
    names.LAST_APPLIED,
    "kapp.k14s.io/original",
    "objectset.rio.cattle.io/applied",
    "configmanagement.gke.io/declared-config",
)
# Bookkeeping that means nothing on another object. The first two can hold an inline secret.
_DISCARDED = (
    *COPIES_OF_MANIFESTS,
    f"{KCC_DOMAIN}/mutable-but-unreadable-fields",
    names.SECRET_VERSIONS,
    f"{KCC_DOMAIN}/last-changed-cookie",
    f"{KCC_DOMAIN}/supports-ssa",
    names.RECONCILE_COOKIE,
    names.DELETION_POLICY,
    names.STATE_INTO_SPEC,
)
# They meant nothing to KCC. On a managed resource they would choose another resource in GCP.
_CROSSPLANE_IDENTITY = "crossplane.io/external-"


@dataclass(frozen=True, slots=True)
class Imported:
    resource: Object
    secret: Object | None
    """Holds the values that the KCC object had inline."""
    warnings: list[FieldError] = field(default_factory=list)


def from_kcc(info: KindInfo, scope: Scope, kcc_object: Object) -> Imported:
    metadata = kcc_object["metadata"]
    name, namespace = metadata["name"], metadata.get("namespace", "")
    parameters: Object = clone(kcc_object.get("spec") or {})
    if errors := list(_foreign_fields(info, parameters)):
        raise FieldErrors(errors)
    resource_id = external_name.chosen_by_kcc(info, kcc_object)
    if not parameters.pop("resourceID", "") and info.is_named and resource_id == name:
        resource_id = ""

    secret_name = f"{name[:190].rstrip('.-')}-{info.kind.lower()}"
    values = _move_secrets(info, scope, parameters, secret_name, namespace or "default")
    if scope is Scope.NAMESPACED:
        _localize_secret_references(info, parameters, namespace)
    parameters |= metadata_parameters(info, kcc_object)
    own, passed, warnings = _sort_annotations(info, kcc_object, values.values())
    home, sent = info.quirks.annotations_field, [key for key in own if "/" not in key]
    if home and sent and engines.is_direct(info, kcc_object):
        # KCC sends these to GCP, and a managed resource's own annotations never reach it.
        parameters[home] = {key: own.pop(key) for key in sent} | parameters.get(home, {})
    if resource_id:
        own[names.EXTERNAL_NAME] = resource_id
    if replaces_hierarchy_policy(info, parameters):
        own[names.REPLACE_POLICY] = "true"
        warnings.append(
            FieldError((), f"it replaces a whole policy, so it has {names.REPLACE_POLICY}")
        )

    spec: Object = {"forProvider": parameters}
    if is_abandoning(kcc_object):
        orphaning = {"managementPolicies": list(ORPHANING_POLICIES)}
        spec |= {"deletionPolicy": "Orphan"} if scope is Scope.CLUSTER else orphaning
    if passed:
        spec["configConnector"] = {"annotations": passed}
    where = {"namespace": namespace} if namespace else {}
    resource = {
        "apiVersion": f"{info.resource(scope).group}/{kcc_object['apiVersion'].partition('/')[2]}",
        "kind": info.kind,
        "metadata": {
            "name": name,
            **(where if scope is Scope.NAMESPACED else {}),
            **({"annotations": own} if own else {}),
        },
        "spec": spec,
    }
    if scope is Scope.CLUSTER:
        where = {"namespace": namespace or "default"}
    return Imported(resource, _secret(secret_name, where, values) if values else None, warnings)


def metadata_parameters(info: KindInfo, kcc_object: Object) -> Object:
    """The fields of `forProvider` that KCC keeps in metadata."""
    found: Object = {}
    for entry in info.annotation_fields:
        if (text := annotations(kcc_object).get(entry.annotation)) is not None:
            found[entry.name] = _BOOLEANS.get(text, text) if entry.is_boolean else text
    own = {k: v for k, v in labels(kcc_object).items() if not k.startswith(names.BRIDGE_PREFIX)}
    return found | ({info.labels_field: own} if own else {})


def _foreign_fields(info: KindInfo, spec: Object) -> Iterator[FieldError]:
    """Fields that KCC refuses or prunes, and that would start to take effect in `forProvider`."""
    homes = {entry.name: f"the annotation {entry.annotation}" for entry in info.annotation_fields}
    homes[info.labels_field] = "metadata.labels"
    for name in spec.keys() & homes.keys():
        yield FieldError(("spec", name), f"unknown field; KCC takes it as {homes[name]}")
    patterns = [
        *((*parse_pattern(s.path)[:-1], s.field) for s in info.secret_fields),
        *((*parse_pattern(r.path)[:-1], r.selector) for r in info.references if r.selector),
        *([("resourceID",)] if info.naming is Naming.NONE else []),
    ]
    for pattern in patterns:
        for path, _ in find(spec, pattern):
            yield FieldError(("spec", *path), "unknown field")
    if info.naming is not Naming.NONE and not isinstance(spec.get("resourceID", ""), str):
        yield FieldError(("spec", "resourceID"), "must be of type string; put it in quotes")


def _sort_annotations(
    info: KindInfo, kcc_object: Object, secrets: Iterable[str]
) -> tuple[Object, Object, list[FieldError]]:
    """Those for the managed resource itself, those to pass to KCC, and what is lost."""
    typed = {entry.annotation for entry in info.annotation_fields}
    # Tools that apply manifests keep a copy of the last one, as JSON, under names of their own.
    quoted = [orjson.dumps(secret).decode() for secret in secrets if secret]
    own, passed, warnings = {}, {}, []
    for key, value in annotations(kcc_object).items():
        path = ("metadata", "annotations", key)
        if key == names.STATE_INTO_SPEC and value != "absent":
            warnings.append(FieldError(path, "dropped; the bridge always sends absent"))
        if key in typed or key in _DISCARDED or key.startswith(names.BRIDGE_PREFIX):
            continue
        if key in names.PASS_THROUGH_ANNOTATIONS:
            passed[key] = value
        elif key.partition("/")[0].endswith(KCC_DOMAIN):
            warnings.append(FieldError(path, f"dropped; KCC does not read it on a {info.kind}"))
        elif key.startswith(_CROSSPLANE_IDENTITY):
            warnings.append(FieldError(path, "dropped; the ID in GCP comes from spec.resourceID"))
        elif any(secret in _respelt(value) for secret in quoted):
            warnings.append(FieldError(path, "dropped; it holds a copy of a secret"))
        else:
            own[key] = value
    return own, passed, warnings


def _respelt(text: str) -> str:
    """JSON as we would write it. Go and Python each escape characters that we do not."""
    try:
        return orjson.dumps(orjson.loads(text)).decode()
    except (orjson.JSONDecodeError, orjson.JSONEncodeError):
        return text


def _move_secrets(
    info: KindInfo, scope: Scope, parameters: Object, secret_name: str, namespace: str
) -> dict[str, str]:
    """Replace each secret with a reference, and return the inline values by key."""
    values = {}
    where = {"namespace": namespace} if scope is Scope.CLUSTER else {}
    for secret in info.secret_fields:
        *parents, name = parse_pattern(secret.path)
        for path, parent in find_objects(parameters, tuple(parents)):
            if (given := parent.pop(name, None)) is None:
                continue
            inline = given if secret.is_plain else dig(given, "value")
            source = dig(given, "valueFrom", "secretKeyRef")
            if isinstance(inline, str) and source is None:
                key = re.sub(r"[^\w.-]", "_", ".".join(map(str, (*path, name))), flags=re.ASCII)
                values[key], source = inline, {"name": secret_name, "key": key}
            elif inline is not None or not isinstance(source, dict):
                raise FieldError(("spec", *path, name), _expected_secret(secret.is_plain))
            parent[secret.field] = source | where
    return values


def _expected_secret(is_plain: bool) -> str:
    return (
        "must be a string" if is_plain else "needs either a string value or valueFrom.secretKeyRef"
    )


def _localize_secret_references(info: KindInfo, parameters: Object, namespace: str) -> None:
    for text in info.secret_references:
        for path, reference in find_objects(parameters, parse_pattern(text)):
            if reference.pop("namespace", None) not in (None, "", namespace):
                raise FieldError(("spec", *path, "namespace"), _other_namespace(path))


def _other_namespace(path: Path) -> str:
    return (
        f"a namespaced resource can use only Secrets beside it. Move the Secret of "
        f"{format_path(path)}, or import with --scope cluster"
    )


def _secret(name: str, where: Object, values: dict[str, str]) -> Object:
    data = {key: base64.b64encode(value.encode()).decode() for key, value in values.items()}
    return {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": name, **where}, "data": data}
