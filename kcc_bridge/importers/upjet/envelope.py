"""What a managed resource has around its parameters: metadata, policies, config and Secret."""

from kcc_bridge.api import names
from kcc_bridge.api.catalog import Naming
from kcc_bridge.api.names import Scope
from kcc_bridge.api.objects import Object, annotations, labels
from kcc_bridge.importers.kcc.gitops import without_marks
from kcc_bridge.importers.terraform.importer import is_protected
from kcc_bridge.importers.upjet.facts import load_connection_keys
from kcc_bridge.importers.upjet.parameters import Converted
from kcc_bridge.importers.upjet.source import Upjet
from kcc_bridge.translate.from_kcc import COPIES_OF_MANIFESTS, ORPHANING_POLICIES

_BOOKKEEPING = ("crossplane.io/external-", "upjet.crossplane.io/", names.BRIDGE_PREFIX)
_WHOLLY_REFRESHED = ("pubsub/Topic", "sql/User")
_NEEDS_READING = "its management policies need credentials in its provider config, to read GCP"
_KEPT = ("providerConfigRef", "writeConnectionSecretToRef")


def complete(old: Upjet, converted: Converted) -> None:
    """In place. It is paused, and cannot delete."""
    resource, subject = converted.resource, converted.subject
    metadata, spec, marked = resource["metadata"], resource["spec"], without_marks(old.obj)
    kept = {
        key: value
        for key, value in annotations(marked).items()
        if not key.startswith(_BOOKKEEPING) and key not in COPIES_OF_MANIFESTS
    }
    own = kept | metadata.pop("annotations", {}) | {names.PAUSED: "true"}
    own |= {names.PREVENT_DELETION: "true"} if is_protected(subject.attributes) else {}
    metadata |= ({"labels": dict(labels(marked))} if labels(marked) else {}) | {"annotations": own}
    spec |= _policies(old) | {name: old.spec[name] for name in _KEPT if name in old.spec}
    policies = spec["managementPolicies"]
    if (
        isinstance(policies, list)
        and policies
        and not ("Create" in policies and "Update" in policies)
    ):
        converted.findings.warnings.append(_NEEDS_READING)
    if not spec.get("initProvider"):
        spec.pop("initProvider", None)
    knobs = _connection(old, converted)
    if subject.info.naming is Naming.NONE and subject.own_id not in ("", metadata["name"]):
        knobs["name"] = subject.own_id
    if knobs:
        spec["configConnector"] = spec.get("configConnector", {}) | knobs


def _policies(old: Upjet) -> Object:
    given = old.spec.get("managementPolicies", ["*"])
    if isinstance(given, list):
        given = list(ORPHANING_POLICIES) if "*" in given else [p for p in given if p != "Delete"]
    legacy = {"deletionPolicy": "Orphan"} if old.scope is Scope.CLUSTER else {}
    return {"managementPolicies": given} | legacy


def _connection(old: Upjet, converted: Converted) -> Object:
    """Only the keys that upjet published, so that the Secret stays as applications know it."""
    warnings = converted.findings.warnings
    if "publishConnectionDetailsTo" in old.spec:
        warnings.append("publishConnectionDetailsTo is left out, since its StoreConfig is upjet's")
    if "writeConnectionSecretToRef" not in old.spec:
        return {}
    keys = load_connection_keys().get(old.kind, {})
    if old.kind not in _WHOLLY_REFRESHED:
        kept = ", ".join(keys) or "no key"
        warnings.append(f"{kept} of its connection Secret is refreshed; the rest stay as they are")
    details = [{"name": key, "template": text} for key, text in keys.items()]
    return {"omitDefaultConnectionDetails": True} | (
        {"connectionDetails": details} if details else {}
    )
