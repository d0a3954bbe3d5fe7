"""The `forProvider` and `initProvider` for one of upjet's resources, by the Terraform importer."""

import contextlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from kcc_bridge.api import names
from kcc_bridge.api.catalog import LOCATION_FIELDS, Catalog, KindInfo, Naming
from kcc_bridge.api.gcp_paths import last_step
from kcc_bridge.api.names import Scope
from kcc_bridge.api.objects import Object, annotations
from kcc_bridge.api.paths import dig
from kcc_bridge.gcp import Unidentified, naming
from kcc_bridge.gcp.settings import settings_of
from kcc_bridge.gcp.urls import choose
from kcc_bridge.importers.report import Grade
from kcc_bridge.importers.safety import Findings, assess, make_safe, resets_what_is_omitted
from kcc_bridge.importers.terraform.attributes import attribute, text
from kcc_bridge.importers.terraform.draft import Draft, Unimportable
from kcc_bridge.importers.terraform.facts import IamTarget
from kcc_bridge.importers.terraform.fields import Field
from kcc_bridge.importers.terraform.iam import target_of
from kcc_bridge.importers.terraform.resources import ALL_LABELS, draft_resource
from kcc_bridge.importers.terraform.state import Instance
from kcc_bridge.importers.terraform.subjects import Classifier, Subject
from kcc_bridge.importers.upjet.attributes import (
    MARK,
    Reverser,
    is_block,
    join_split_lists,
    overlaid,
    with_lists_told_apart,
)
from kcc_bridge.importers.upjet.pointers import Resolver
from kcc_bridge.importers.upjet.source import Address, Upjet
from kcc_bridge.translate.from_kcc import from_kcc

_OF_THE_GRANT = (
    "audit_log_config",
    "condition",
    "etag",
    "id",
    "member",
    "members",
    "policy_data",
    "role",
)
# What the target of a grant may lie in.
_PARENTS = ("dataset_id", "instance", "instance_name", "org_id")
_SPLIT = (
    "a list is one value here, so its parts in forProvider and initProvider were joined. The first "
    "values are now enforced; correct those that have changed since"
)
_SENT_AGAIN = "KCC sends a secret of initProvider once more, so its Secret must hold today's value"
_UNNAMED = (
    "GCP chose its ID and this input has no external name, so releasing it would create another. "
    "Import it from the cluster"
)
_WAS_PAUSED = "it was paused, so its spec may be out of date"
_FROM_LIVE = (
    "this input has no status.atProvider to say what the resource has now, so KCC may reset it to "
    "less. Import it from the cluster, or run `diff --gcp` before you release it"
)


@dataclass(frozen=True, slots=True)
class Converted:
    subject: Subject
    resource: Object
    findings: Findings
    placed: Mapping[str, str]
    """The field of each attribute."""


@dataclass(frozen=True, slots=True)
class Converter:
    catalog: Catalog
    classifier: Classifier
    root_of: Callable[[str, Scope], Field]
    given: Mapping[Address, Upjet]
    new_names: Mapping[Address, str]

    def convert(self, old: Upjet, default_project: str) -> Converted:
        reverser = Reverser(old.facts)
        subject = self.classifier.subject(Instance("", old.facts.type, old.name, None, {}))
        parts = [reverser.declared(old.spec.get(p) or {}) for p in ("forProvider", "initProvider")]
        parts.append(reverser.observed(dig(old.obj, "status", "atProvider") or {}))
        root = self.root_of(subject.info.kind, old.scope)
        declared, initial, state = (with_lists_told_apart(part, root) for part in parts)
        subject = replace(
            subject, facts=replace(subject.facts, zeros=[*subject.facts.zeros, *reverser.zeros])
        )
        resolver = Resolver(old, reverser.pointers, self.given, self.new_names)

        if "location" in subject.info.required and not (state or "location" in declared):
            declared |= {"location": place} if (place := resolver.location()) else {}

        def build(attributes: Object) -> tuple[Subject, Object, Draft]:
            own = _identified(subject, old, attributes, state, default_project)
            return own, *self._build(old, own, resolver)

        # KCC's object is new, so it gets initProvider, though the resource is long past that.
        risks = {} if state or not initial else {"initProvider": _FROM_LIVE}
        risks |= {f"the entries of {name}": _SPLIT for name in join_split_lists(initial, declared)}
        if state and _secrets_in(old, "initProvider") - _secrets_in(old, "forProvider"):
            risks["the secrets of initProvider"] = _SENT_AGAIN
        initial = _as_observed(initial, state) if state else initial
        own, resource, draft = build(overlaid(initial, declared))
        is_reset = resets_what_is_omitted(own.info, resource["spec"]["forProvider"])
        if is_reset and state and not subject.iam:
            declared = overlaid(_without(state, initial), declared)
            own, resource, draft = build(overlaid(initial, declared))
        elif is_reset and not subject.iam:
            risks["whatever the manifest omits"] = _FROM_LIVE
        risks |= _risks_of_releasing(old, own.info, resource)
        spec, lost = resource["spec"], draft.lost | dict.fromkeys(risks, Grade.DANGEROUS)
        findings = assess(self.catalog, own.info, spec["forProvider"], lost, draft.lost_in_lists)
        findings.warnings[:0] = [*draft.warnings, *dict.fromkeys(risks.values())]
        if initial:
            with contextlib.suppress(Unimportable):
                kept = build(declared)[1]["spec"]["forProvider"]
                make_safe(own.info, kept)
                spec["initProvider"] = _difference(spec["forProvider"], kept)
                spec["forProvider"] = _difference(spec["forProvider"], spec["initProvider"])
                # It may change again before the release, and KCC keeps it if it is not sent.
                for name in settings_of(own.info.kind).volatile.keys() - own.info.required:
                    spec["initProvider"].pop(name, None)
        return Converted(own, resource, findings, draft.placed)

    def _build(self, old: Upjet, subject: Subject, resolver: Resolver) -> tuple[Object, Draft]:
        info, name = subject.info, self.new_names.get(old.address, old.name)
        draft = draft_resource(subject, self.root_of(info.kind, old.scope), _Everything())
        imported = from_kcc(info, old.scope, draft.as_kcc_object(info, name, old.namespace))
        resolver.resolve(info, imported, draft)
        draft.warnings += map(str, imported.warnings)
        return imported.resource, draft


class _Everything:
    """upjet has a kind of its own for each resource that another lists inline."""

    def __contains__(self, _item: object) -> bool:
        return True


def _risks_of_releasing(old: Upjet, info: KindInfo, resource: Object) -> dict[str, str]:
    """What could be reset, and why."""
    risks = {}
    if info.naming is Naming.GENERATED and names.EXTERNAL_NAME not in annotations(resource):
        risks["which resource it is"] = _UNNAMED
    if annotations(old.obj).get(names.PAUSED) == "true":
        risks["what changed during its pause"] = _WAS_PAUSED
    return risks


def _secrets_in(old: Upjet, part: str) -> set[str]:
    (reverser := Reverser(old.facts)).declared(old.spec.get(part) or {})
    return {pointer.attribute for pointer in reverser.pointers if not pointer.target}


def _identified(
    subject: Subject, old: Upjet, attributes: Object, state: Object, default_project: str
) -> Subject:
    """With what a Terraform state would say of which resource it is."""
    field, external = subject.id_attribute, old.external_name
    known = {
        key: state[key] for key in ("id", "project", field, *LOCATION_FIELDS) if state.get(key)
    }
    # Only some kinds take the location that GCP reports, and for those upjet has filled it in.
    known = {
        k: v for k, v in known.items() if k not in LOCATION_FIELDS or k in subject.info.identity
    }
    attributes = known | attributes
    if isinstance(present := state.get(ALL_LABELS), dict):
        # KCC replaces all labels, where Terraform left alone those that it had not set.
        own = attribute(attributes, subject.facts.labels or "labels")
        attributes[ALL_LABELS] = present | (own if isinstance(own, dict) else {})
    if old.facts.external_name:
        attributes[old.facts.external_name] = external
    elif external:
        attributes.setdefault("id", external)
    if subject.iam:
        target = _grant_target(subject.iam, attributes, default_project)
        iam = replace(subject.iam, path="")
        return replace(subject, attributes=attributes | {"id": target}, iam=iam)
    if field and not attributes.get(field) and (external or subject.info.naming is Naming.USER):
        attributes[field] = last_step(external) or old.name
    is_unborn = field and not attributes.get(field)
    facts = replace(subject.facts, id="") if is_unborn else subject.facts
    return replace(subject, attributes=attributes, facts=facts)


def _grant_target(target: IamTarget, attributes: Object, default_project: str) -> str:
    """Its name as KCC takes it, with the mark of any reference to it."""
    given = {name: text(attributes, name) for name in attributes if name not in _OF_THE_GRANT}
    given = {name: value for name, value in given.items() if value}
    if target.kind in ("Project", "Folder", "Organization"):
        given.pop("service", None)
    place = {name: given.pop(name) for name in ("project", *LOCATION_FIELDS) if name in given}
    parts = list(given.values()) or [place.get("project") or default_project]
    own = next((part for name, part in given.items() if name not in _PARENTS), parts[-1])
    mark = MARK.search(own)
    if attributes.get("id"):
        plain = {name: MARK.sub("", text(attributes, name)) for name in ("id", "role")}
        return target_of(plain, target) + (mark[0] if mark else "")
    if mark:
        return own
    if "*" in target.path and "/" not in own and target.path.count("*") == 1:
        return target.path.replace("*", own)
    if "/" in own or not naming.is_readable(target.kind):
        return own
    location = next((place[name] for name in LOCATION_FIELDS if name in place), "")
    values = dict.fromkeys(LOCATION_FIELDS, location) | {"id": own}
    values["project"] = place.get("project") or default_project
    url = naming.facts_of(target.kind).urls
    parent = next((part for name, part in given.items() if name in _PARENTS and part != own), "")
    values |= {name: parent for each in url for name in each.variables if name.endswith("Ref")}
    try:
        chosen, values = choose(url, values, location)
    except Unidentified as error:
        raise Unimportable(f"its {target.kind} cannot be named: {error}") from None
    return chosen.relative_name(values)


def _is_marked(value: Any) -> bool:
    items = value if isinstance(value, list) else [value]
    return any(isinstance(item, str) and MARK.search(item) for item in items)


def _as_observed(initial: Object, state: Object) -> Object:
    """The same attributes, with the values that they have now. A reference stays one."""
    found = {name: value for name, value in initial.items() if _is_marked(value)}
    for name in initial.keys() & state.keys():
        if is_block(state[name]) and is_block(initial[name]):
            found[name] = [_as_observed(initial[name][0], state[name][0])]
        else:
            found.setdefault(name, state[name])
    return found


def _without(state: Object, initial: Object) -> Object:
    """What `initProvider` has is somebody else's to change, and must not be pinned."""
    rest = {name: value for name, value in state.items() if name not in initial}
    for name in state.keys() & initial.keys():
        if is_block(state[name]) and is_block(initial[name]):
            rest[name] = [_without(state[name][0], initial[name][0])]
    return rest


def _difference(whole: Object, part: Any) -> Object:
    """What `whole` has, and `part` lacks. A list is one value."""
    found = {name: value for name, value in whole.items() if name not in part}
    for name in whole.keys() & part.keys():
        is_nested = isinstance(whole[name], dict) and isinstance(part[name], dict)
        if is_nested and (rest := _difference(whole[name], part[name])):
            found[name] = rest
    return {name: found[name] for name in whole if name in found}
