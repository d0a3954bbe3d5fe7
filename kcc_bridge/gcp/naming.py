"""How resources are named, to the reader and to each other. Nothing here sends a request."""

from collections.abc import Mapping

from kcc_bridge.api.catalog import LOCATION_FIELDS, KindInfo
from kcc_bridge.api.gcp_name_facts import MEMBERS
from kcc_bridge.api.objects import Object
from kcc_bridge.gcp.errors import UnreadableKind
from kcc_bridge.gcp.live import names_of
from kcc_bridge.gcp.lookup import Lookup
from kcc_bridge.gcp.table import Facts, load_external_forms, load_table
from kcc_bridge.translate import identity
from kcc_bridge.translate.references import Link

_RELATIVE_NAME = "{relativeName}"
DIRECT_SUFFIX = "@direct"
"""On a field in the table of forms, where the direct engine takes another."""


def is_readable(kind: str) -> bool:
    return kind in load_table().kinds


def has_outputs(kind: str) -> bool:
    """Whether at least those can be read."""
    return is_readable(kind) or kind in load_table().outputs_only


def facts_of(kind: str) -> Facts:
    if not is_readable(kind):
        raise UnreadableKind.of(kind)
    return load_table().kinds[kind]


def naming_fields(info: KindInfo) -> set[str]:
    """The fields of `forProvider` that say which resource is meant."""
    facts = facts_of(info.kind)
    found = {name for url in facts.urls for name in url.variables}
    found.update(facts.match_fields)
    found.update(name for name in LOCATION_FIELDS if name in info.identity)
    if "member" in found:
        found.add("memberFrom")
    if facts.is_partial:
        found.add("bindings")
    found.discard("id")
    return found | {*info.parent_fields, facts.policy_of} - {""}


def names_unread(info: KindInfo, kcc_object: Object) -> dict[str, str]:
    """Those of `Live.names` that follow from the object alone."""
    facts_of(info.kind)
    return names_of(load_table(), Lookup.of(load_table(), info, kcc_object, is_list=False), {})


def member_of(kcc_object: Object) -> str:
    """Whom IAM's `memberFrom` means by this object. Empty until KCC has reported that."""
    kind = kcc_object["kind"]
    if kind not in MEMBERS:
        raise UnreadableKind(f"the IAM member of a {kind} is not known, so give it as member")
    return identity.member_of(kcc_object)


def external_for(referrer: KindInfo, link: Link, names: Mapping[str, str]) -> str:
    """What a reference takes as `external` for the resource of these names. Empty if not known."""
    if link.is_member:
        form = "{member}"
    elif link.field == "resourceRef" and referrer.service == "iam":
        form = load_table().policy_targets.get(link.kind, _RELATIVE_NAME)
    else:
        forms = load_external_forms().get(referrer.kind, {})
        form = forms.get(link.field, "")
        if not referrer.keeps_omitted_fields:
            form = forms.get(link.field + DIRECT_SUFFIX, form)
    try:
        return form.format_map(names)
    except KeyError:
        return ""


def has_policy(kind: str) -> bool:
    """Whether the IAM policies of its resources can be read."""
    return kind in load_table().policies
