"""Resolving references by name to KCC objects.

A name means the managed resource of that name. Where there is none, it means a KCC object of that
name that exists and has no bridge owner. Otherwise the referrer waits, so that an immutable
reference is never sent twice with different values. A target that is read from GCP has no KCC
object, so there the name becomes `external`.
"""

import contextlib
from collections.abc import Collection

from kcc_bridge.api import names
from kcc_bridge.api.errors import InputError, Waiting, WaitingForTarget, did_you_mean
from kcc_bridge.api.managed import Managed, ProviderConfig
from kcc_bridge.api.names import Scope
from kcc_bridge.api.objects import Key, Object, is_terminating
from kcc_bridge.api.paths import Path, dig, value_at
from kcc_bridge.cache import tags
from kcc_bridge.gcp import naming
from kcc_bridge.kcc.binding import explained
from kcc_bridge.kcc.mirroring import is_the_one_named
from kcc_bridge.managed.facts import Facts
from kcc_bridge.translate import placement, references, selectors
from kcc_bridge.translate.placement import Location
from kcc_bridge.translate.references import Link
from kcc_bridge.translate.selectors import Selection
from kcc_bridge.translate.to_kcc import is_past_creation


class _Unresolved(Exception):
    def __init__(self, awaited: str, *, is_absent: bool = False) -> None:
        super().__init__(awaited)
        self.is_absent = is_absent


def _stands_for(target: Managed, kcc_object: Object) -> bool:
    """As its mirror, or as its adopter to be. Two that refer to each other can both be adopted."""
    if target.policies.only_observes:
        return is_the_one_named(target, kcc_object)
    return not placement.describe_owner(kcc_object) and bool(target.knobs.get("adopt"))


def _known_as(target: Managed) -> dict[str, str]:
    """Its names, as of the last read of GCP."""
    entries = target.json_record(names.KNOWN_AS).items()
    return {form: text for form, text in entries if isinstance(text, str)}


def resolve(
    facts: Facts,
    config: ProviderConfig,
    location: Location,
    live: Object | None,
    fields: Collection[str] | None = None,
) -> references.Targets:
    """With `fields`, only the references in those fields of `forProvider`, for a read of GCP."""
    mr = facts.mr
    is_initial = live is None or not is_past_creation(mr, location, live)
    links = [
        link
        for link in references.links(mr.info, selectors.with_choices(mr))
        if (fields is None or link.path[1] in fields)
        and (is_initial or link.path[0] != "initProvider")
    ]
    is_new = live is None and fields is None
    return _Resolver(facts, config, location, live, is_new).resolve(links)


def applied_choices(facts: Facts, owned: Object) -> Object:
    """The patch that has each selector without a choice stay with what the KCC object refers to."""
    choices = []
    for selection in selectors.pending(facts.mr):
        applied = value_at(owned, ("spec", *selection.path[1:-1], selection.field)) or []
        given = applied if isinstance(applied, list) else [applied]
        chosen = [_name_behind(facts, selection, owned, reference) for reference in given]
        if chosen and all(chosen) and not selection.chooses_always:
            choices.append((selection, chosen))
    return selectors.recording(facts.mr, choices)


def _name_behind(facts: Facts, selection: Selection, owned: Object, reference: Object) -> str:
    mr, catalog = facts.mr, facts.catalog
    if not (place := catalog.managed_key(mr.scope, selection.kind, selection.namespace(mr), "")):
        return ""
    if name := reference.get("name"):
        namespace = reference.get("namespace") or owned["metadata"]["namespace"]
        obj = facts.get_if_served(Key(catalog.kinds[selection.kind].kcc_resource, namespace, name))
        owner = placement.owner_key(catalog, obj) if obj else None
        return owner.name if owner else str(name)
    for key, obj in facts.tagged(place.resource, tags.in_namespace(*place[:2])).items():
        if reference.get("external") in _known_as(Managed.at(key, obj, catalog)).values():
            return key.name
    return ""


class _Resolver:
    def __init__(
        self,
        facts: Facts,
        config: ProviderConfig,
        location: Location,
        live: Object | None,
        is_new: bool,
    ) -> None:
        self._facts, self._mr, self._config = facts, facts.mr, config
        self._location, self._live, self._is_new = location, live, is_new

    def resolve(self, links: list[Link]) -> references.Targets:
        targets: dict[Path, Location | str | None] = {}
        waits = []
        for link in links:
            key = link.key(self._mr, self._facts.catalog)
            if key is None:
                self._check_unknown_kind(link)
                continue
            try:
                targets[link.path] = self._resolve(link, key)
            except _Unresolved as unresolved:
                if link.is_optional and unresolved.is_absent:
                    targets[link.path] = None
                else:
                    waits.append(str(link.error(f"waiting for {unresolved}")))
        if waits:
            raise WaitingForTarget("; ".join(waits))
        return targets

    def _check_unknown_kind(self, link: Link) -> None:
        """With no such managed resource in this provider, the name is KCC's to look up."""
        catalog = self._facts.catalog
        if link.kind.lower() in map(str.lower, catalog.kinds):
            raise link.error(
                f"there is no kind {link.kind}{did_you_mean(link.kind, catalog.kinds)}"
            )
        self._check_may_use_plain(link)

    def _resolve(self, link: Link, key: Key) -> Location | str:
        if key == self._mr.key:
            return self._location
        target = self._facts.managed(key)
        binding = None if target is None else self._binding_of(target)
        # In the cluster scope, `namespace` can only be that of a KCC object.
        is_elsewhere = binding and link.namespace not in ("", binding.namespace)
        if target is None or (is_elsewhere and self._mr.scope is Scope.CLUSTER):
            return self._plain_object(link, key)
        if self._is_new and is_terminating(target.obj):
            raise _Unresolved(f"{key}, which is being deleted")
        if external := self._external_sent_before(link, target):
            return external
        only_creates = target.policies.should_create and not target.policies.should_update
        if binding is None or only_creates:
            return self._without_object(link, target)
        kcc_key = Key(target.info.kcc_resource, *binding)
        with explained(kcc_key.resource):
            kcc_object = self._facts.get(kcc_key)
        if kcc_object is None or not placement.is_owned_by(kcc_object, target):
            self._facts.follow(kcc_key.resource)
            if kcc_object is None or not _stands_for(target, kcc_object):
                return self._without_object(link, target)
            self._check_may_use_plain(link, binding.namespace)
        return binding

    def _binding_of(self, target: Managed) -> Location | None:
        """An adopter records its own only once its targets have theirs, and it may be one."""
        binding = placement.recorded_binding(target)
        if binding is None and target.knobs.get("adopt") and target.policies.should_update:
            with contextlib.suppress(Waiting, InputError):  # Its own status says what is wrong.
                return placement.place(target, self._facts.config_of(target))
        return binding

    def _external_sent_before(self, link: Link, target: Managed) -> str:
        """KCC counts a move from `external` to `name` as a change, so none is made."""
        if not (known := _known_as(target)):
            return ""
        external = naming.external_for(self._mr.info, link, known)
        sent = references.sent_as(link, self._live)
        return external if external in (dig(v, "external") or v for v in sent) else ""

    def _without_object(self, link: Link, target: Managed) -> str:
        info, known = self._mr.info, _known_as(target)
        if target.policies.should_update:
            raise _Unresolved(f"{target.key} to get its KCC object")
        if not known or not target.is_ready:
            raise _Unresolved(f"{target.key} to get its KCC object, or to be ready in GCP")
        if not (external := naming.external_for(info, link, known)):
            raise link.error(
                f"{target.key} has no KCC object, and the form in which this field takes it as "
                "external is not known. Give external, as the field's description asks"
            )
        is_fixed = link.field in info.immutable or link.path[1] in (*info.identity, *info.immutable)
        if is_fixed and any(dig(sent, "name") for sent in references.sent_as(link, self._live)):
            raise link.error(
                f"the KCC object refers to {target.key} by name, which cannot change, and that no "
                "longer has a KCC object. Manage it again, or move this resource to [Observe] and "
                "back, which gives it a new KCC object"
            )
        return external

    def _plain_object(self, link: Link, absent: Key) -> Location:
        location = Location(link.namespace or self._location.namespace, link.name)
        if self._is_closed(location.namespace):
            raise _Unresolved(str(absent), is_absent=True)
        key = Key(self._facts.catalog.kinds[link.kind].kcc_resource, *location)
        self._facts.follow(key.resource)
        obj = self._facts.get_if_served(key)
        if obj is None:
            raise _Unresolved(str(absent), is_absent=True)
        if placement.describe_owner(obj):
            raise _Unresolved(f"{absent}; the KCC object {location} belongs to another resource")
        return location

    def _is_closed(self, namespace: str) -> bool:
        is_shared = placement.is_shared(self._mr, self._config)
        return (
            is_shared and namespace == self._config.namespace and not self._config.allows_adoption
        )

    def _check_may_use_plain(self, link: Link, namespace: str = "") -> None:
        if self._is_closed(namespace or link.namespace or self._location.namespace):
            placement.require_adoption_allowed(self._mr, self._config, ("spec", *link.path))
