"""The verbs of the back end, which follow crossplane-runtime's reconciler."""

from collections.abc import Generator

from kcc_bridge.api import names
from kcc_bridge.api.errors import Later, Settling
from kcc_bridge.api.kube_errors import NotLeading
from kcc_bridge.api.managed import Annotations
from kcc_bridge.managed import records
from kcc_bridge.managed.backend import Connection, Observation
from kcc_bridge.managed.deletion import note_request
from kcc_bridge.managed.facts import Facts
from kcc_bridge.managed.plan import PENDING, Plan, Steps
from kcc_bridge.managed.writes import CREATED, UPDATED, Patch, Write, patch
from kcc_bridge.translate.connection_details import Details
from kcc_bridge.translate.late_init import unset_fields
from kcc_bridge.translate.validation import without_nulls
from kcc_bridge.webhook.backend import kept_details, replies
from kcc_bridge.webhook.backend.creation import Creation, announcement
from kcc_bridge.webhook.backend.requests import Call, Forget, ReadSettings, Recall
from kcc_bridge.webhook.backend.status import ABSENT, conditions_of, next_look
from kcc_bridge.webhook.protocol import NotSent, Operation, Response

_UNRESOLVED = (
    "cannot tell whether an interrupted Create made a resource, and Observe finds none. If it did, "
    f"set {names.EXTERNAL_NAME} to it. If not, remove the annotation {names.CREATE_PENDING}"
)
# A pass is woken by its own write to a Secret. Details that are new in every reply, as a token may
# be, skip one pass in this many, or it would never rest. Where they come from an Update, that is
# what is skipped, since the details that it gave must be published.
_CHANGES_IN_A_ROW = 4


def observe(facts: Facts) -> Observation:
    # Only `delete` looks while deleting, so that orphaning never needs the endpoint.
    if facts.usable_config is None:
        return Observation(True, Plan(_recording_create(facts)))
    mr, seen, calls = facts.mr, replies.observed(facts), replies.calls(facts)
    writes = _recording_create(facts) or kept_details.saving(facts)
    report = _report(facts, seen)._replace(writes=writes)
    if not seen.exists:
        return Observation(False, report)
    found, creation = dict[str, str | None](), Creation.of(mr)
    if seen.external_name and not mr.external_name:
        found[names.EXTERNAL_NAME] = seen.external_name
    # Also after a failure, or a later creation would pass for a retry and get the same key.
    is_unrecorded = creation.is_unresolved or (creation.pending and not creation.succeeded)
    if is_unrecorded and not _repeats_create(facts):
        found |= creation.outcome(names.CREATE_SUCCEEDED, facts.now)
    return Observation(True, report, found, is_applied=creation.pending is None and not calls)


def converge(facts: Facts) -> Steps:
    mr, seen, calls = facts.mr, replies.observed(facts), replies.calls(facts)
    if seen.exists and mr.policies.should_late_initialize:
        gaps = unset_fields(mr.spec, seen.for_provider)
        yield Plan(patch(mr.key, mr.obj, gaps and {"spec": {"forProvider": gaps}}))
    if calls:
        ((operation, (_, reply)),) = calls.items()
        replies.check(facts, operation, reply)
        yield Plan([CREATED if operation is Operation.CREATE else UPDATED])
    elif (is_repeat := _repeats_create(facts)) or (not seen.exists and _may_create(facts)):
        _hold_back_create(facts)
        notice = announcement(mr, facts.now)
        create = Call(
            Operation.CREATE, replies.sender(facts, mr.with_annotations(notice)), is_repeat
        )
        yield Plan([*records.bind(facts, notice), create])
    else:
        yield Plan(records.bind(facts, {}))
        is_due = seen.exists and not seen.is_up_to_date and mr.policies.should_update
        if is_due and facts.ask(Recall(mr)).updates_in_a_row < _CHANGES_IN_A_ROW:
            yield Plan([Call(Operation.UPDATE, replies.sender(facts))])


def connection(facts: Facts) -> Generator[Plan, None, Connection]:
    if not facts.mr.publishes or not (seen := replies.observed(facts)).exists or not seen.is_ready:
        return Connection(None)
    changes = facts.ask(Recall(facts.mr)).changes_in_a_row
    if changes and changes % _CHANGES_IN_A_ROW == 0:
        return Connection(None)
    yield Plan(kept_details.saving(facts))
    observed = {key: value.encode() for key, value in seen.connection.items()}
    return Connection(Details(kept_details.read(facts) | observed, []))


def delete(facts: Facts) -> Steps:
    mr, seen = facts.mr, replies.observed(facts)
    yield _report(facts, seen)
    if seen.exists:
        # A Create that was cut short may not have told the name, which Observe now has.
        named = mr.with_annotations({names.EXTERNAL_NAME: mr.external_name or seen.external_name})
        yield Plan([Call(Operation.DELETE, replies.sender(facts, named))])
        replies.check(facts, Operation.DELETE, replies.calls(facts)[Operation.DELETE][1])
        yield Plan(note_request(facts))
        yield PENDING
    if names.DELETION_REQUESTED not in mr.annotations:
        _refuse_while_unresolved(facts)
        if _may_yet_appear(facts):
            raise Settling("waiting to see whether the resource that was just created appears", 2)
        yield Plan(records.save(facts, {names.DELETION_REQUESTED: facts.timestamp}))
    yield from orphan(facts)


def orphan(facts: Facts) -> Steps:
    yield Plan([Forget(facts.mr)], is_batched=True)


def _report(facts: Facts, seen: Response) -> Plan:
    mr, calls = facts.mr, replies.calls(facts)
    _, reply = calls.get(Operation.CREATE, (None, None))
    # Until a repeated Create has its reply, the connection details may lack a password.
    is_being_created = (isinstance(reply, Response) and not reply.error) or _repeats_create(facts)
    is_current = seen.is_up_to_date or not mr.policies.should_update
    is_settled = seen.exists and seen.is_ready and is_current and not (is_being_created or calls)
    poll = _poll_seconds(facts)
    return Plan(
        conditions=conditions_of(mr, seen, is_being_created=is_being_created),
        status={} if seen.at_provider is None else {"atProvider": without_nulls(seen.at_provider)},
        look_again=poll if is_settled else min(next_look(mr, facts.now), poll),
        secrets=replies.secrets(facts),
    )


def _recording_create(facts: Facts) -> list[Write]:
    """Where neither outcome is recorded, the next pass knows that it does not know."""
    mr, creation = facts.mr, Creation.of(facts.mr)
    call, reply = replies.calls(facts).get(Operation.CREATE, (None, None))
    if call is None or not isinstance(reply, Response | NotSent | NotLeading):
        return []
    is_made, name = False, ""
    if isinstance(reply, Response):
        # A new name beside an error says that something was made, which needs its time to appear.
        is_made = not reply.error or reply.external_name not in ("", call.sender.mr.external_name)
        name = reply.external_name or ("" if reply.error else mr.external_name or mr.name)
    found: Annotations = {names.EXTERNAL_NAME: name} if name not in ("", mr.external_name) else {}
    # A repeat that fails says nothing of the Create that it repeats.
    if creation.is_unresolved and (is_made or not call.is_repeat):
        mark = names.CREATE_SUCCEEDED if is_made else names.CREATE_FAILED
        found = {**found, **creation.outcome(mark, facts.now)}
    changes = {"metadata": {"annotations": found}}
    return [Patch(mr.key, mr.obj, changes, is_critical=True)] if found else []


def _repeats_create(facts: Facts) -> bool:
    """Even if the resource exists: only the reply to Create may have its password."""
    mr = facts.mr
    may_repeat = facts.ask(ReadSettings()).is_create_idempotent and mr.policies.should_create
    return may_repeat and Creation.of(mr).is_unresolved


def _may_create(facts: Facts) -> bool:
    policies = facts.mr.policies
    _refuse_while_unresolved(facts)
    if not policies.should_create:
        problem = f"{ABSENT}, and managementPolicies {policies} lacks Create"
        raise Later(problem, _poll_seconds(facts))
    return not _may_yet_appear(facts)


def _hold_back_create(facts: Facts) -> None:
    """Raises the last failure until it is time to try again, or the spec has changed."""
    last = facts.ask(Recall(facts.mr)).setback
    is_same_spec = last and last.generation == facts.mr.obj["metadata"]["generation"]
    if last and is_same_spec and (left := last.until - facts.now.timestamp()) > 0:
        raise Later(str(replies.error_in(facts, Operation.CREATE, last.cause)), left)


def _may_yet_appear(facts: Facts) -> bool:
    timeout = facts.ask(ReadSettings()).endpoint.timeout
    return Creation.of(facts.mr).may_yet_appear(facts.now, timeout)


def _refuse_while_unresolved(facts: Facts) -> None:
    if Creation.of(facts.mr).is_unresolved and not facts.ask(ReadSettings()).is_create_idempotent:
        raise Later(_UNRESOLVED, _poll_seconds(facts))


def _poll_seconds(facts: Facts) -> float:
    return facts.mr.poll_seconds or facts.ask(ReadSettings()).poll_seconds
