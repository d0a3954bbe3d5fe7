"""Giving a KCC object the `status.externalRef` that a takeover has left it without.

Many kinds of the direct engine write it only when they create the resource. Whatever refers to the
object waits for it, and KCC keeps one that it finds.
"""

import re

from kcc_bridge.api import reasons
from kcc_bridge.api.catalog import LOCATION_FIELDS, KindInfo
from kcc_bridge.api.gcp_names import GcpName, Part, Unknown
from kcc_bridge.api.objects import Object
from kcc_bridge.api.paths import dig
from kcc_bridge.kcc import missing_outputs, twins
from kcc_bridge.kcc.binding import Bound
from kcc_bridge.managed.facts import Facts
from kcc_bridge.managed.writes import Event, Patch, Write
from kcc_bridge.translate import engines, identity, status, uses

_PART = re.compile(r"\{(\w+)\}")
_PARENT = re.compile(r"\{(\w+Ref)\}")
_NO_OUTPUTS = Event(
    reasons.MISSING_OUTPUTS,
    "Config Connector reports no outputs for a resource that it has taken over, until it has "
    "something to update. Until then status.atProvider has only the id and the configuration, "
    "unless the provider config has credentials with which to read them",
    is_warning=True,
)


def supplying(facts: Facts, bound: Bound) -> list[Write]:
    info, owned = facts.mr.info, bound.owned
    if not info.quirks.external_ref or owned is None or dig(owned, "status", "externalRef"):
        return []
    if not (status.assess(owned).is_current and engines.is_direct(info, owned)):
        return []
    text = external_ref(info, owned, _parent_name(facts, owned))
    if not text or _has_parent_elsewhere(facts, owned):
        return []
    supply = Patch(bound.key, owned, {"status": {"externalRef": text}}, subresource="status")
    # Not by `withheld_outputs`, which an older provider directory does not have.
    shown = facts.mr.status.get("atProvider") or {}
    reported = {*shown, *(dig(owned, "status", "observedState") or ())}
    outputs = info.outputs.keys() - info.configuration.keys() - {"id", "externalRef"}
    stay_missing = outputs and not outputs & reported and not missing_outputs.can_be_read(facts)
    return [supply, _NO_OUTPUTS] if stay_missing else [supply]


def _parent_name(facts: Facts, owned: Object) -> str:
    """Where the form starts with a reference: what KCC resolves that to."""
    if not (match := _PARENT.match(facts.mr.info.quirks.external_ref)):
        return ""
    if key := identity.named_targets(facts.catalog, facts.mr.info, owned).get((match[1],)):
        return str(dig(facts.get_if_served(key), "status", "externalRef") or "")
    return str(dig(owned, "spec", match[1], "external") or "")


def _has_parent_elsewhere(facts: Facts, owned: Object) -> bool:
    """The recorded name has the object's own project, where some kinds go by their parent's."""
    parents = filter(None, map(facts.get_if_served, identity.parent_keys(facts.catalog, owned)))
    found = (twins.name_of(facts, obj) for obj in (owned, *parents))
    return len({name.container for name in found if name and name.container}) > 1


def external_ref(info: KindInfo, kcc_object: Object, parent: str = "") -> str:
    """Empty unless every part is certain, since KCC holds the object to it from then on."""
    form, spec = info.quirks.external_ref, kcc_object.get("spec") or {}
    name = uses.recorded_name(kcc_object) or GcpName.of(info.kind, [""])
    parts = (name.container, _location(name, spec), *name.ids)
    known = {str(n): part for n, part in enumerate(parts) if part and isinstance(part, str)}
    known |= {"id": spec["resourceID"]} if "resourceID" in spec else {}
    known |= dict.fromkeys(_PARENT.findall(form), parent) if parent else {}
    wanted = _PART.findall(form)
    is_whole = known.keys() >= set(wanted) and wanted[-1] in ("id", str(len(parts) - 1))
    # The form is that for one kind of parent.
    others = [f for f in info.parent_fields if f"{f.removesuffix('Ref')}s/{{0}}" not in form]
    if not is_whole or (len(others) < len(info.parent_fields) and spec.keys() & others):
        return ""
    return _PART.sub(lambda match: known[match[1]], form).replace("/regions/global/", "/global/")


def _location(name: GcpName, spec: Object) -> Part:
    """A name has it in lower case, and KCC compares it as it was written, such as `US`."""
    given = (spec.get(field) for field in LOCATION_FIELDS)
    written = next((text for text in given if str(text).lower() == name.location), None)
    is_multi_region = name.location and "-" not in str(name.location)
    return written or (Unknown() if is_multi_region else name.location or "global")
