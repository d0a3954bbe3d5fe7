"""`onImmutableChange: Replace`: the new resource is made before the old one is deleted.

The old KCC object is copied under another name, and then makes way for the new one, so the binding
never changes. The copies say how far it has got, so a crash loses nothing. The managed resource
lists them only to report one that somebody deletes.
"""

from collections.abc import Generator

from kcc_bridge.api import conditions, names, reasons
from kcc_bridge.api.errors import BridgeError, FieldError, Waiting
from kcc_bridge.api.managed import Managed
from kcc_bridge.api.objects import (
    NAMESPACES,
    Key,
    Object,
    annotations,
    finalizers,
    is_terminating,
    labels,
)
from kcc_bridge.cache import tags
from kcc_bridge.kcc import twins
from kcc_bridge.kcc.binding import Bound, explained, locate
from kcc_bridge.managed import records
from kcc_bridge.managed.facts import Facts
from kcc_bridge.managed.plan import Plan, Steps
from kcc_bridge.managed.writes import Create, Delete, Event, Write, left_behind, outline
from kcc_bridge.translate import diff, placement, status, uses
from kcc_bridge.translate.placement import Location, describe_owner
from kcc_bridge.translate.to_kcc import was_created

_PATH = ("spec", "configConnector", "onImmutableChange")
_MAX_NAME = 253
REPLACING = Event(reasons.REPLACING, "Creating a new resource, then deleting the old")


def is_asked(mr: Managed) -> bool:
    return mr.knobs.get("onImmutableChange") == "Replace" and mr.info.quirks.holds_no_data


def is_respelled(desired: Object, owned: Object) -> bool:
    return bool(diff.differences({"spec": desired["spec"]}, owned))


def predecessors(facts: Facts) -> list[Bound]:
    """Only those beside the KCC object, since anybody can annotate one elsewhere."""
    mr = facts.mr
    if not mr.info.quirks.holds_no_data or (bound := locate(facts)) is None:
        return []
    owned = facts.tagged(mr.info.kcc_resource, tags.owned_by(mr.key))
    return [
        Bound(Location(*key[1:]), key, obj, obj)
        for key, obj in sorted(owned.items())
        if key == _key_of_copy(bound, annotations(obj).get(names.REPLACED, ""))
    ]


def is_under_way(facts: Facts) -> bool:
    return bool(predecessors(facts)) or (is_asked(facts.mr) and bool(_recorded(facts.mr)))


def make_way(facts: Facts, bound: Bound, owned: Object) -> Steps:
    mr = facts.mr
    if bound.adopted or not mr.may_be_deleted:
        raise FieldError(
            _PATH,
            "the old resource cannot be deleted, as it was adopted, or the policies or "
            f"{names.PREVENT_DELETION} forbid it. Undo the change, or lift that",
        )
    is_shared = placement.is_in_shared_namespace(mr, bound.location)
    if is_shared and placement.place(mr, facts.config) != bound.location:
        raise FieldError(
            _PATH,
            f"{mr.config_key} would no longer put a KCC object at {bound.location}. Restore the "
            "config, or create a new managed resource and delete this one",
        )
    # One that KCC never took up stands for nothing in GCP.
    is_in_gcp = was_created(mr, bound.location) and not predecessors(facts)
    with explained(bound.key.resource):
        if is_in_gcp or names.KCC_FINALIZER in finalizers(owned):
            yield from _keep_copy(facts, bound, owned)
        yield Plan([*bound.amend(_policy(owned, names.ABANDON)), Delete(bound.key, owned)])


def _key_of_copy(bound: Bound, tag: str) -> Key:
    suffix = f"-replaced-{tag}"
    return bound.key._replace(name=bound.key.name[: _MAX_NAME - len(suffix)].rstrip(".") + suffix)


def _keep_copy(facts: Facts, bound: Bound, owned: Object) -> Steps:
    tag = owned["metadata"]["uid"][:8]
    if (copy := facts.get(key := _key_of_copy(bound, tag))) is None:
        ours = {k: v for k, v in annotations(owned).items() if k.startswith(names.BRIDGE_PREFIX)}
        ours |= {k: v for k, v in annotations(owned).items() if names.KCC_DOMAIN in k}
        ours |= {names.REPLACED: tag, names.DELETION_POLICY: names.ABANDON}
        obj = outline(key, {"annotations": ours, "labels": dict(labels(owned))})
        yield Plan([Create(key, obj | {"spec": owned["spec"]}), REPLACING])
    # KCC never takes up one whose target has gone, and that must not hold up the new resource.
    elif not (names.KCC_FINALIZER in finalizers(copy) or status.assess(copy).is_stuck):
        raise Waiting(f"waiting for Config Connector to take up {key}")
    yield Plan(_recording(facts, _recorded(facts.mr) | {_name(owned)}))


def retire(facts: Facts, *, may_delete: bool) -> Generator[Plan, None, list[Object]]:
    """Deletes each old resource, or else leaves it in GCP. Returns the copies that are going."""
    found = [(old, old.owned) for old in predecessors(facts) if old.owned]
    if lost := _recorded(facts.mr) - {_name(obj) for _, obj in found}:
        reports = [_left(facts, name, "its KCC object was deleted") for name in sorted(lost)]
        yield Plan([*reports, *_recording(facts, _recorded(facts.mr) - lost)])
    for old, obj in found:
        with explained(old.key.resource):
            if not is_terminating(obj):
                yield _ending(facts, old, obj, may_delete)
            elif status.is_stuck_abandoning(obj):
                rest = [name for name in finalizers(obj) if name != names.KCC_FINALIZER]
                yield Plan(old.amend({"metadata": {"finalizers": rest}}))
            elif status.fails_to_go(obj) and not may_delete:
                report = _left(facts, _name(obj), "Config Connector could not delete it")
                yield Plan([report, *old.amend(_policy(obj, names.ABANDON))])
    return [obj for _, obj in found]


def check_none_is_stuck(going: list[Object]) -> None:
    for obj in going:
        if status.is_being_destroyed(obj) and status.fails_to_go(obj):
            raise BridgeError(
                f"cannot delete what was replaced, {_name(obj)}: {status.assess(obj).message}. "
                "To leave it in GCP, take Delete out of the policies for a moment"
            )


def finish(facts: Facts, bound: Bound) -> Steps:
    """Once the new resource is there."""
    mr = facts.mr
    is_there = status.assess(bound.owned).is_current
    if mr.info.quirks.holds_no_data and is_there:
        going = yield from retire(facts, may_delete=mr.may_be_deleted)
        if going:
            check_none_is_stuck(going)
            yield Plan(conditions=[conditions.update_requested("Deleting the old resource")])


def _ending(facts: Facts, old: Bound, obj: Object, may_delete: bool) -> Plan:
    name = twins.name_of(facts, obj)
    # Such as the new object itself, where the change was undone.
    wanting = [
        twin
        for twin in twins.of(facts, old.key, name)
        if not (is_terminating(twin.obj) or status.assess(twin.obj).is_stuck)
    ]
    is_wanted = any(twin.is_certain for twin in wanting)
    if wanting:
        why_left = f"{describe_owner(wanting[0].obj)} may ask for the same{twins.DOUBT}"
    elif not may_delete:
        why_left = "the deletion was not allowed, or not intended"
    else:
        is_taken_up = names.KCC_FINALIZER in finalizers(obj)
        why_left = "" if is_taken_up else "Config Connector could not take up its object"
    policy = names.ABANDON if why_left else names.DELETE
    # In this order, a crash neither loses the report nor has this taken for a loss.
    writes: list[Write] = [_left(facts, _name(obj), why_left)] if why_left and not is_wanted else []
    writes += _recording(facts, _recorded(facts.mr) - {_name(obj)})
    writes += [*old.amend(_policy(obj, policy)), Delete(old.key, obj)]
    return Plan(writes, lock=twins.lock(name))


def _name(obj: Object) -> str:
    return " ".join(str(uses.recorded_name(obj) or obj["spec"]).split())


def _recorded(mr: Managed) -> set[str]:
    return set(mr.annotations.get(names.REPLACING, "").splitlines())


def _recording(facts: Facts, old_names: set[str]) -> list[Write]:
    return records.save(facts, {names.REPLACING: "\n".join(sorted(old_names)) or None})


def _left(facts: Facts, name: str, why: str) -> Event:
    namespace = outline(Key(NAMESPACES, "", facts.mr.namespace), {}) if facts.mr.namespace else None
    return left_behind(f"Left in GCP what was being replaced, {name}: {why}", namespace)


def _policy(obj: Object, policy: str) -> Object:
    is_set = annotations(obj).get(names.DELETION_POLICY) == policy
    return {} if is_set else {"metadata": {"annotations": {names.DELETION_POLICY: policy}}}
