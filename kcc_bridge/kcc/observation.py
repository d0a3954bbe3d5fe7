"""What a KCC object says about its managed resource. What was applied to it is the truth."""

from dataclasses import replace
from datetime import datetime

from kcc_bridge.api import conditions, names
from kcc_bridge.api.catalog import Naming
from kcc_bridge.api.conditions import Condition
from kcc_bridge.api.gcp_paths import last_step
from kcc_bridge.api.managed import Annotations, Managed
from kcc_bridge.api.objects import Object, annotations, condition, is_terminating
from kcc_bridge.api.paths import dig
from kcc_bridge.kcc import applied_secrets, deletion, mirroring, replacement, targets
from kcc_bridge.kcc.binding import Bound, locate
from kcc_bridge.managed.backend import Observation
from kcc_bridge.managed.facts import Facts
from kcc_bridge.managed.plan import Plan
from kcc_bridge.managed.writes import Write, left_behind
from kcc_bridge.translate import at_provider, caveats, external_name, kept_fields, status, uses
from kcc_bridge.translate.connection_details import secret_values
from kcc_bridge.translate.parents import project_of
from kcc_bridge.translate.placement import Location, is_owned_by
from kcc_bridge.translate.status import Assessment, KStatus
from kcc_bridge.translate.to_kcc import was_created

_UNSERVED = (
    "No Config Connector controller serves the namespace {namespace}; create or restore its "
    "ConfigConnectorContext"
)
_FIRST_REPORT_SECONDS = 3
AWAITING_FIRST_REPORT = Plan(defers_status=True, look_again=_FIRST_REPORT_SECONDS)
_BY_HAND = "If Config Connector is gone for good, remove that object's finalizers"


def observe(facts: Facts) -> Observation:
    mr, bound = facts.mr, locate(facts)
    obj = (bound.owned or mirroring.mirrored(mr, facts.usable_config, bound)) if bound else None
    report = report_of(mr, bound.location if bound else None, obj)
    if bound is None or obj is None:
        return Observation(bool(replacement.predecessors(facts)), report)
    is_current = status.assess(obj).is_current
    # Only a failure is quoted.
    given = [] if is_current else applied_secrets.known_values(facts, bound, obj)
    report = report._replace(secrets=[*secret_values(mr.info, obj), *given])
    if bound.owned is None:
        return Observation(True, report)

    is_being_deleted = status.is_being_destroyed(obj)
    may_go = mr.is_deleted_directly or (is_being_deleted and is_terminating(mr.obj))
    writes = [] if may_go and mr.may_be_deleted else deletion.keep_abandoning(bound)
    records = _records(facts, bound, obj, is_current)
    if is_current and _is_named_by_gcp(mr):
        writes += _note_generated_name(mr, obj, report.status["atProvider"], records)
    if _awaits_first_report(facts, obj):
        report = report.then(AWAITING_FIRST_REPORT)
    return Observation(
        exists=True,
        report=report._replace(writes=writes),
        records=records,
        choices={} if names.UID in mr.annotations else targets.applied_choices(facts, obj),
        owned_since=(mr.obj if bound.adopted else obj)["metadata"]["creationTimestamp"],
        is_applied=is_current,
        is_being_deleted=is_being_deleted,
    )


def report_of(mr: Managed, location: Location | None, obj: Object | None) -> Plan:
    assessment = status.assess(obj)
    summary: Object = {"kstatus": str(assessment.kstatus)}
    summary |= {"reason": assessment.reason} if assessment.reason else {}
    summary |= location._asdict() if location else {}
    if obj and (foreign := dig(mr.status, "configConnector", "foreignFields")):
        # Until a pass gets far enough to look again.
        summary |= {"foreignFields": foreign} if mr.policies.should_update else {}
    shown = {"configConnector": summary} if obj or "configConnector" in mr.status else {}
    if obj is not None:
        is_current, before = assessment.is_current, mr.status.get("atProvider")
        observed = at_provider.observe(mr.info, obj, is_current, before or {})
        summary |= {"droppedValues": len(observed.dropped)} if observed.dropped else {}
        shown["atProvider"] = observed.at_provider
    return Plan(conditions=_conditions(mr, location, obj, assessment), status=shown)


def first_records(facts: Facts, bound: Bound, desired: Object) -> Annotations:
    """Those to save before the managed resource has this KCC object."""
    mr, is_created = facts.mr, was_created(facts.mr, bound.location)
    found = _what_it_is(facts, bound, desired, keep_uses=is_created)
    if is_created:
        return found
    project = project_of(mr.info, desired) or None
    # Any that it has came with a copy of another resource's manifest.
    cleared = dict.fromkeys((names.CREATE_SUCCEEDED, names.BOUND_IDENTITY))
    return {**cleared, names.APPLIED_NAME: "", names.BOUND_PROJECT: project, **found}


def _what_it_is(facts: Facts, bound: Bound, obj: Object, keep_uses: bool) -> dict[str, str | None]:
    """What must be known when the config, or the KCC object, is gone."""
    mr = facts.mr
    links = uses.of(facts.catalog, obj) | (uses.recorded(mr.obj) if keep_uses else set())
    found = {
        names.BINDING: str(bound.location),
        names.USES: uses.record(links),
        names.INITIAL_FIELDS: annotations(obj).get(names.INITIAL_FIELDS),
    }
    if digest := uses.recorded_digest(obj):
        found[names.BOUND_IDENTITY] = digest
    if not _is_named_by_gcp(mr):
        name = external_name.chosen_by_kcc(mr.info, obj) or uses.recorded_name(obj) or ""
        found[names.APPLIED_NAME] = str(name)
    return found


def _records(facts: Facts, bound: Bound, owned: Object, is_current: bool) -> dict[str, str | None]:
    mr = facts.mr
    # Until KCC has applied a change, GCP has the old links too.
    is_changing = not is_current or bool(replacement.predecessors(facts))
    found = _what_it_is(facts, bound, owned, keep_uses=is_changing)
    if not mr.external_name and (name := external_name.reported_by_kcc(mr.info, owned, is_current)):
        found[names.EXTERNAL_NAME] = name
    if names.BOUND_PROJECT not in mr.annotations and (project := project_of(mr.info, owned)):
        found[names.BOUND_PROJECT] = project
    is_pending = mr.annotations.get(names.ACQUISITION) == names.PENDING
    is_leaving = is_terminating(owned) or is_terminating(mr.obj)
    if is_pending and mr.policies.should_update and not is_leaving:
        found[names.ACQUISITION] = names.DONE
    return found


def _is_named_by_gcp(mr: Managed) -> bool:
    return mr.info.naming is Naming.GENERATED or not mr.info.can_be_acquired


def _note_generated_name(
    mr: Managed, owned: Object, shown: Object, records: dict[str, str | None]
) -> list[Write]:
    """KCC may know its resource only by the status, and makes another once that is lost."""
    before = mr.annotations.get(names.APPLIED_NAME, "")
    name = str(shown.get("id") or external_name.chosen_by_kcc(mr.info, owned))
    records[names.APPLIED_NAME] = name or before
    if not (before and name) or last_step(before) == last_step(name):
        return []
    left = mr.annotations.get(names.LEFT_BEHIND, "").split()
    records[names.LEFT_BEHIND] = " ".join([*left, before])
    return [
        left_behind(
            f"Config Connector has created {name}, and {before} was left in GCP, as happens when "
            f"a KCC object loses its status. Delete that yourself; {names.LEFT_BEHIND} lists it"
        )
    ]


def _awaits_first_report(facts: Facts, obj: Object) -> bool:
    if facts.mr.status or condition(obj, "Ready"):
        return False
    age = facts.now - datetime.fromisoformat(obj["metadata"]["creationTimestamp"])
    return abs(age.total_seconds()) < _FIRST_REPORT_SECONDS


def _conditions(
    mr: Managed, location: Location | None, obj: Object | None, assessment: Assessment
) -> list[Condition]:
    if assessment.reason == "Unmanaged" and location:
        way_out = _UNSERVED.format(namespace=location.namespace)
        assessment = replace(assessment, message=f"{assessment.message.rstrip('.')}. {way_out}")
    if is_terminating(mr.obj):
        return _while_deleting(location, obj, assessment)
    previous = condition(mr.obj, "Ready")
    if obj is None and not mr.policies.should_update:
        return []
    if obj and mr.info.quirks.lacks_controller and not condition(obj, "Ready"):
        assessment = Assessment(KStatus.FAILED, message=caveats.NO_CONTROLLER)
    if obj is None or is_owned_by(obj, mr):
        kept = kept_fields.recorded(obj)
        return [
            replace(found, message=kept_fields.notice(kept))
            if kept and found == conditions.UP_TO_DATE
            else found
            for found in status.to_conditions(assessment, previous)
        ]
    notice = f"Mirroring the KCC object {location}, which Config Connector still writes to GCP"
    return [
        replace(found, message=notice) if found == conditions.SYNCED else found
        for found in status.to_conditions(assessment, previous)
    ]


def _while_deleting(
    location: Location | None, obj: Object | None, assessment: Assessment
) -> list[Condition]:
    if obj is None or assessment.kstatus is not KStatus.TERMINATING:
        return [conditions.DELETING, conditions.SYNCED]
    waiting = f"Waiting for Config Connector to release the KCC object {location}"
    # KCC is plainly there if it reports a failure, and would be cheated of the deletion.
    if status.fails_to_go(obj) and assessment.reason != "Unmanaged":
        deleting = replace(conditions.DELETING, message=waiting)
    else:
        deleting = replace(conditions.DELETING, message=f"{waiting}. {_BY_HAND}")
    failure = conditions.reconcile_error(assessment.message)
    return [deleting, failure if status.fails_to_go(obj) else conditions.SYNCED]
