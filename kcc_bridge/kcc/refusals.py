"""Changes that must not reach a KCC object, each with the field and the way out."""

import re
from collections.abc import Container

from kcc_bridge.api import names
from kcc_bridge.api.catalog import LOCATION_FIELDS, Catalog, Naming
from kcc_bridge.api.errors import BridgeError, FieldError, FieldErrors, Taken, Waiting, some_of
from kcc_bridge.api.kube_errors import ApiError
from kcc_bridge.api.managed import Managed, ProviderConfig
from kcc_bridge.api.objects import Key, Object
from kcc_bridge.api.paths import Path, dig, find, format_path, leaves, value_at
from kcc_bridge.translate import (
    engines,
    external_name,
    kept_fields,
    placement,
    policies,
    shared_fields,
)
from kcc_bridge.translate.caveats import fails_takeover
from kcc_bridge.translate.checks import annotation_path
from kcc_bridge.translate.diff import managers_of
from kcc_bridge.translate.from_kcc import metadata_parameters
from kcc_bridge.translate.placement import Location
from kcc_bridge.translate.status import assess
from kcc_bridge.translate.to_kcc import was_created

_NAMED_FIELDS = 5
_IMMUTABLE_LIST = re.compile(r"immutable field\(s\): \[(.*?)\]")
_IMMUTABLE = re.compile(r"immutable|cannot (make changes to|add|change|remove)")


class AnotherResource(FieldErrors):
    """The change names another resource than the one that the KCC object has."""


def check_may_take(mr: Managed, config: ProviderConfig, location: Location, other: Object) -> None:
    if owner := placement.describe_owner(other):
        raise Taken(
            f"the KCC object {location} belongs to {owner}; give this resource another name"
        )
    if not mr.knobs.get("adopt"):
        raise Taken(
            f"the KCC object {location} exists, and the bridge did not create it. Set "
            "spec.configConnector.adopt to take it over, or managementPolicies to [Observe] "
            "to mirror it"
        )
    placement.require_adoption_allowed(mr, config, ("spec", "configConnector", "adopt"))


def another_resource(mr: Managed, changed: list[Path], live: Object) -> AnotherResource:
    """For some kinds KCC would accept the change, and turn to another resource in GCP."""
    renamed = external_name.changed(external_name.chosen_by_kcc(mr.info, live), mr.external_name)
    moved = f"cannot change, as it identifies the resource. {external_name.REPLACE}"
    if mr.info.quirks.holds_no_data:
        moved += ", or set spec.configConnector.onImmutableChange to Replace"
    return AnotherResource(
        [
            FieldError(path, renamed if path[-1] == names.EXTERNAL_NAME else moved)
            for path in changed
        ]
    )


def check_is_not_moved(mr: Managed, desired: Object, live: Object) -> None:
    """KCC accepts another location for a bucket, leaves the bucket there, and reports UpToDate."""
    if not mr.is_ready and not assess(live).is_current:
        return  # The location may be why it cannot be created.
    for name in [name for name in LOCATION_FIELDS if name not in mr.info.identity]:
        old, new = (dig(obj, "spec", name) for obj in (live, desired))
        if isinstance(old, str) and isinstance(new, str) and old.lower() != new.lower():
            problem = f"cannot change from {old}, as Config Connector moves no resource"
            raise FieldError(("spec", "forProvider", name), f"{problem}. {external_name.REPLACE}")


def check_new_engine_resets_nothing(
    mr: Managed, catalog: Catalog, desired: Object, live: Object
) -> None:
    """The Terraform engine has been leaving these fields alone, and the direct one would not."""
    info = catalog.kinds[mr.info.kind]
    if engines.is_direct(info, live) or not engines.is_direct(info, desired):
        return
    kept = [("spec", *path) for path in kept_fields.recorded(live)]
    unsent = {
        format_path(path[1:])
        for path in (*shared_fields.left_to_others(mr), *kept)
        if path[0] == "spec" and not any(find(desired, path)) and not any(find(live, path))
    }
    if unsent:
        raise FieldError(
            ("spec", "forProvider"),
            "this change hands the resource to Config Connector's direct engine, which would reset "
            f"{some_of(sorted(unsent), _NAMED_FIELDS)}. Set that here too, as GCP has it",
        )


def can_be_found_again(mr: Managed) -> bool:
    """Whether a new KCC object would take over the resource, and not make a second one."""
    lacks_id = mr.info.naming is Naming.GENERATED and not mr.external_name
    return mr.info.can_be_acquired and not lacks_id


def check_is_no_second(mr: Managed, location: Location) -> None:
    if mr.knobs.get("adopt") and not mr.info.can_be_acquired:
        raise FieldError(
            ("spec", "configConnector", "adopt"),
            f"there is no KCC object {location} to adopt, and a new one would create a second "
            f"{mr.info.kind}, since Config Connector cannot take over one that is only in GCP. "
            "Remove this to create a new one",
        )
    if mr.knobs.get("adopt") and mr.info.quirks.takeover_failure:
        raise FieldError(
            ("spec", "configConnector", "adopt"), f"{fails_takeover(mr)}. Remove this to try anyway"
        )
    if was_created(mr, location) and not can_be_found_again(mr):
        name_it = f"Set {names.EXTERNAL_NAME} to its ID or, to" if mr.info.can_be_acquired else "To"
        raise FieldError(
            annotation_path(names.CREATE_SUCCEEDED),
            f"the KCC object is gone, and a new one would create a second {mr.info.kind} beside "
            f"the first. {name_it} accept that, remove this annotation",
        )


def check_is_the_same(mr: Managed, digests: Container[str]) -> None:
    """Older releases, which recorded no name, told equal grants apart by their spelling."""
    recorded = mr.annotations.get(names.BOUND_IDENTITY)
    is_reliable = names.APPLIED_NAME in mr.annotations or not mr.info.shares_identity
    if recorded and is_reliable and recorded not in digests:
        raise FieldError(
            ("spec", "forProvider"),
            "the KCC object is gone, and a new one would be another resource than the one that was "
            f"created: {names.EXTERNAL_NAME}, the project, the location or a parent differs. "
            f"{external_name.REPLACE}",
        )


def check_nothing_is_lost(mr: Managed, desired: Object) -> None:
    """An adopted object may have had fields that its managed resource never repeated."""
    if not mr.knobs.get("adopt") or mr.info.keeps_omitted_fields:
        return
    if "atProvider" not in mr.status and names.CREATE_SUCCEEDED in mr.annotations:
        raise Waiting(
            "waiting for the adopted KCC object, since a new one would make KCC reset whatever "
            "spec.forProvider omits. Remove spec.configConnector.adopt to accept that"
        )
    sent = (desired.get("spec") or {}) | metadata_parameters(mr.info, desired)
    lost = [
        path
        for path, _ in leaves(mr.status.get("atProvider") or {})
        if path and value_at(sent, path) is None and _is_configuration(mr, path)
    ]
    if lost:
        shown = some_of([format_path(path) for path in lost], _NAMED_FIELDS)
        raise FieldError(
            ("spec", "forProvider"),
            f"the adopted KCC object is gone, and a new one would make KCC reset {shown}. Copy "
            "them from status.atProvider, or remove spec.configConnector.adopt to accept that",
        )


def cannot_observe(mr: Managed) -> FieldError:
    return FieldError(
        policies.PATH,
        "observing removes the KCC object, and Config Connector cannot take over this "
        f"{mr.info.kind} again. Until this is undone it keeps reconciling. The nearest set that "
        "works is [Observe, Create, Update]",
    )


def duplicate(first: str, doubt: str = "") -> Taken:
    manages = "may already manage" if doubt else "already manages"
    return Taken(
        f"{first} {manages} this resource in GCP{doubt}. Change the name "
        f"or {names.EXTERNAL_NAME} of this one, or orphan the other first"
    )


def owned_elsewhere(key: Key) -> Taken:
    location = Location(key.namespace, key.name)
    return Taken(
        f"the KCC object {location} belongs to a managed resource of this name, and another would "
        f"make a second resource. To pick it up, set the annotation {names.BINDING} to "
        f"{location}. To leave its resource in GCP, delete that object"
    )


def fight(location: Location, live: Object | None, changed: list[Path]) -> str:
    if live is None:
        return f"somebody keeps deleting the KCC object {location}; backing off"
    path = next((path for path in changed if path[0] == "spec"), changed[0])
    rivals = ", ".join(name for name in managers_of(live, path) if name != names.FIELD_MANAGER)
    who = f"the field manager {rivals}" if rivals else "an admission webhook or a client"
    return (
        f"{who} keeps changing {format_path(path)} of the KCC object {location}, so the "
        "bridge is backing off. Stop it, or list the field in "
        "spec.configConnector.externallyManaged"
    )


def immutable_fields(error: ApiError) -> list[str]:
    listed = _IMMUTABLE_LIST.search(str(error))
    return (
        [name.removeprefix("spec.") for name in listed[1].replace(",", " ").split()]
        if listed
        else []
    )


def rejected(mr: Managed, error: ApiError, changed: list[Path]) -> BridgeError:
    """KCC's admission errors name KCC's fields, in three spellings, or none."""
    text = str(error)
    if not _IMMUTABLE.search(text):
        return BridgeError(f"the KCC object was refused: {text}")
    fields = immutable_fields(error) or [format_path(p[1:]) for p in changed if p[0] == "spec"]
    shown = ", ".join(f"spec.forProvider.{field}" for field in fields)
    subject = f"{shown}: cannot change" if shown else f"this {mr.info.kind} cannot change so"
    return BridgeError(f"{subject}. {external_name.REPLACE}. Config Connector says: {text}")


def _is_configuration(mr: Managed, path: Path) -> bool:
    is_output = value_at(mr.info.outputs, path[:1]) is not None and (
        value_at(mr.info.configuration, path) is None or value_at(mr.info.outputs, path) is not None
    )
    return not is_output
