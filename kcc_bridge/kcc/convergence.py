"""Bringing the KCC object to what the managed resource asks for, as far as its policies allow."""

from dataclasses import replace

import orjson

from kcc_bridge.api import names, reasons
from kcc_bridge.api.errors import Later, some_of
from kcc_bridge.api.kube_errors import ApiError
from kcc_bridge.api.managed import Managed
from kcc_bridge.api.objects import Object, annotations, is_terminating
from kcc_bridge.api.paths import Path, format_path, merged
from kcc_bridge.gcp import naming
from kcc_bridge.kcc import (
    applied_secrets,
    contexts,
    deletion,
    external_refs,
    foreign_fields,
    input_secrets,
    mirroring,
    missing_outputs,
    observation,
    refusals,
    replacement,
    survey,
    twins,
)
from kcc_bridge.kcc.binding import Bound, explained, placed
from kcc_bridge.kcc.desired import desired_object
from kcc_bridge.kcc.requests import FightPause, ForgetReading, NoteWrite, OutdateReading
from kcc_bridge.kcc.survey import Clearance
from kcc_bridge.managed import records
from kcc_bridge.managed.facts import Facts
from kcc_bridge.managed.plan import Plan, Steps
from kcc_bridge.managed.writes import CREATED, UPDATED, Apply, Create, Event, Write, patch
from kcc_bridge.translate import (
    claims,
    diff,
    kept_fields,
    late_init,
    placement,
    policies,
    uses,
)
from kcc_bridge.translate.caveats import caveats
from kcc_bridge.translate.secret_inputs import replacing_inline_secrets
from kcc_bridge.translate.shared_fields import found_immutable, left_to_others

_NAMED_FIELDS = 10
_FIELD_DIGEST = ("metadata", "annotations", names.APPLIED_FIELDS)


def converge(facts: Facts) -> Steps:
    bound = placed(facts)
    facts = contexts.on_its_engine(facts, bound)
    mr = facts.mr
    policies.check_policies(mr, facts.config, bound.owned is not None, naming.is_readable)
    yield from (_watch if mr.policies.only_observes else _act)(facts, bound)


def _watch(facts: Facts, bound: Bound) -> Steps:
    mr, config = facts.mr, facts.config
    if bound.owned and config.credentials:
        # Saved before the KCC object goes, since others may change the resource from then on.
        yield Plan(records.save(facts, {names.ACQUISITION: names.PENDING}))
    yield from replacement.retire(facts, may_delete=False)
    yield from mirroring.stand_down(facts, bound)
    facts.follow(bound.key.resource)
    if config.credentials and not mirroring.mirrored(mr, config, bound):
        yield from _hold(facts, survey.clearance(facts, bound))
    else:
        yield Plan(records.save(facts, mirroring.check(mr, config, bound), hold=True))


def _hold(facts: Facts, clearance: Clearance) -> Steps:
    yield clearance.report
    if clearance.is_unanswered:
        yield survey.awaiting_answer(facts.mr)
    yield Plan(records.save(facts, clearance.records, hold=True))


def _act(facts: Facts, bound: Bound) -> Steps:
    clearance = survey.clearance(facts, bound)
    if clearance.stands_down:
        # Which password the resource has can be learnt only from this object.
        yield from applied_secrets.applied_secrets(facts, bound)
        yield clearance.report
        yield from mirroring.stand_down(facts, bound)
    if clearance.is_held:
        yield from _hold(facts, clearance)
    else:
        yield clearance.report
        yield from _manage(facts, bound, clearance)


def _manage(facts: Facts, bound: Bound, clearance: Clearance) -> Steps:
    mr = facts.mr
    config = placement.as_bound(mr, facts.config, bound.location, bound.owned)
    if bound.obj is not None and bound.owned is None:
        facts.follow(bound.key.resource)
        refusals.check_may_take(mr, config, bound.location, bound.obj)
    # One that somebody else is deleting is put back once it has gone.
    if bound.obj is not None and is_terminating(bound.obj):
        yield from deletion.unblock(facts, bound, bound.owned) if bound.owned else ()
        return
    # A resource that may not be taken over, or not yet, must not lend its settings.
    filling = late_init.filling(mr, clearance.late_values)
    future = mr.with_annotations(clearance.records)
    future = replace(future, obj=merged(future.obj, filling)) if filling else future
    ahead = facts if future is mr else replace(facts, mr=future)
    inputs = yield from input_secrets.read_inputs(ahead, bound, clearance.live is not None)
    try:
        desired = desired_object(ahead, config, bound, inputs, clearance)
    except refusals.AnotherResource:
        if not (bound.owned and replacement.is_asked(mr)):
            raise
        return (yield from replacement.make_way(facts, bound, bound.owned))
    # KCC also refuses another spelling of the same grant.
    if bound.owned and replacement.is_asked(mr) and replacement.is_respelled(desired, bound.owned):
        return (yield from replacement.make_way(facts, bound, bound.owned))
    twins.check_is_alone(ahead, bound, desired)
    # With the writes that follow, since its new generation would call for another read of GCP.
    yield Plan(patch(mr.key, mr.obj, filling), is_batched=True)

    first = {} if bound.owned else observation.first_records(ahead, bound, desired)
    secrets = input_secrets.copying(ahead, bound, inputs)
    secrets += applied_secrets.recording_before_creation(ahead, bound, inputs)
    yield Plan(records.bind(facts, {**first, **clearance.records}) + secrets, is_batched=True)
    changed = diff.differences(desired, bound.obj or {})
    if bound.adopted and (changed or _may_be_claimed(facts, bound.adopted)):
        # Without this, a field that the bridge stops sending would stay for its former manager.
        with_claims = facts.live(bound.key) or bound.adopted
        yield Plan(bound.amend(claims.taking_over(with_claims, left_to_others(mr))))
    if changed and clearance.is_stale:
        yield Plan([OutdateReading(mr.key)])
        yield survey.awaiting_answer(mr)
    elif changed:
        yield from _write(facts, bound, desired, changed, clearance)
    else:
        with explained(bound.key.resource):
            yield Plan(external_refs.supplying(facts, bound))
            yield foreign_fields.handling(facts, bound, desired)
        yield from missing_outputs.supplying(facts, bound)
        yield from replacement.finish(facts, bound)


def _may_be_claimed(facts: Facts, adopted: Object) -> bool:
    """After an apply, or where a takeover was cut short between its two writes."""
    has_applied = any(isinstance(write, Apply) for write, _ in facts.sent)
    return has_applied or names.TAKEN_CLAIMS not in annotations(adopted)


def _warnings(mr: Managed, desired: Object, owned: Object | None) -> list[Event]:
    messages = [*map(str, caveats(mr, desired)), *kept_fields.news(owned, desired)]
    return [Event(reasons.IGNORED, text, is_warning=True) for text in messages]


def _updated(facts: Facts, bound: Bound, desired: Object, changed: list[Path]) -> Event:
    """Names the fields of `forProvider`, and never a value."""
    mr = facts.mr
    typed = {field.annotation: field.name for field in mr.info.annotation_fields}
    paths = {path[1:] for path in changed if path[0] == "spec"}
    if _FIELD_DIGEST in changed and kept_fields.omitted(desired, bound.obj or {}):
        paths.update(kept_fields.removed(desired, facts.live(bound.key) or desired))
    for _, part, key, *_ in (path for path in changed if path[0] == "metadata" and len(path) > 2):
        if part == "labels" and not str(key).startswith(names.BRIDGE_PREFIX):
            paths.add((mr.info.labels_field, key))
        elif part == "annotations" and key in typed:
            paths.add((typed[str(key)],))
    shown = some_of(sorted(map(format_path, paths - {("resourceID",)})), _NAMED_FIELDS)
    return replace(UPDATED, message=f"{UPDATED.message}: {shown}") if shown else UPDATED


def _write(
    facts: Facts, bound: Bound, desired: Object, changed: list[Path], clearance: Clearance
) -> Steps:
    mr, key, live = facts.mr, bound.key, bound.obj
    content = hash(orjson.dumps(desired, option=orjson.OPT_SORT_KEYS))
    had_object = "configConnector" in mr.status
    if (live or had_object) and (pause := facts.ask(FightPause(key, content))):
        raise Later(refusals.fight(bound.location, facts.live(key), changed), pause)
    if live is None and had_object:
        # The cache may have missed the end of the managed resource itself.
        facts.live(mr.key)
    notes: list[Write] = [NoteWrite(mr.key, key, content)]
    notes += [ForgetReading(mr.key)] if clearance.may_rest is None else []
    notes += _warnings(mr, desired, bound.owned)
    if live is None:
        writes = [Create(key, desired), *notes, CREATED]
    else:
        inline = patch(key, live, replacing_inline_secrets(mr.info, desired, live))
        unused = input_secrets.removing_unused(facts, bound.location, desired, keep_record=True)
        writes = [
            *inline,
            Apply(key, live, desired),
            *notes,
            _updated(facts, bound, desired, changed),
            *unused,
        ]
    plan = Plan(writes, lock=twins.lock(uses.recorded_name(desired)))
    if live is None and not mr.status:
        plan = plan.then(observation.AWAITING_FIRST_REPORT)._replace(is_last=True)
    try:
        with explained(key.resource):
            yield plan
    except ApiError as error:
        # KCC's CRDs do not mark every field that cannot be let go.
        known, refused = set(found_immutable(bound.owned)), set(refusals.immutable_fields(error))
        if mr.shares_fields and not refused <= known:
            fields = {names.FOUND_IMMUTABLE: ",".join(sorted(known | refused))}
            yield Plan(bound.amend({"metadata": {"annotations": fields}}))
        raise refusals.rejected(mr, error, changed if live else []) from error
