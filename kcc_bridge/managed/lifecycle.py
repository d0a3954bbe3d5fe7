"""The plan for one managed resource, in the order of crossplane-runtime's reconciler."""

from collections.abc import Iterator

from kcc_bridge.api import conditions, names, reasons
from kcc_bridge.api.errors import BridgeError, InputError, Later, Waiting, WaitingForTarget
from kcc_bridge.api.managed import Managed
from kcc_bridge.api.objects import condition, is_terminating
from kcc_bridge.managed import deletion, ordering, publishing, records, restores, selection
from kcc_bridge.managed.backend import Backend
from kcc_bridge.managed.facts import Facts
from kcc_bridge.managed.plan import Plan, Steps, collect
from kcc_bridge.managed.writes import Event, patch

# The steps, and the reason of the Event if they fail.
Stage = tuple[str, Steps]


def plan(facts: Facts, backend: Backend) -> Plan:
    resource = plan_resource(facts, backend)
    is_halted = resource.reason in (reasons.PAUSED, reasons.INVALID_POLICY)
    if resource.writes or is_halted or not facts.usable_config:
        return resource
    # What worked until now goes on being published, whatever else is wrong.
    published = collect(facts, publishing.publish(facts, backend, resource), Plan())
    synced = resource.condition("Synced")
    is_waiting = isinstance(published.problem, Waiting | InputError)
    is_premature = resource.defers_status and isinstance(published.problem, Waiting)
    if published.problem is None or is_premature or (synced and not synced.holds):
        # The first failure is the one to show, though the second may need a retry too.
        return resource.then(published._replace(problem=None) if is_waiting else published)
    failure = conditions.reconcile_error(str(published.problem))
    reason = reasons.CANNOT_PUBLISH
    return resource.then(published).then(Plan(conditions=[failure], reason=reason))


def plan_resource(facts: Facts, backend: Backend) -> Plan:
    """All but the connection details."""
    mr = facts.mr
    if cause := _pause(mr):
        paused = conditions.reconcile_paused(f"Paused by {cause}. {backend.pause_notice}")
        return Plan(conditions=[paused], reason=reasons.PAUSED)
    found = Plan(defers_status=is_terminating(mr.obj) and not mr.has_finalizer)
    for reason, steps in _stages(facts, backend):
        found = collect(facts, steps, found._replace(reason=reason))
        if found.stops:
            break
    if found.problem is None:
        return found
    return failing(mr, found.then(Plan(restores.marking(facts))), found.problem)


def _stages(facts: Facts, backend: Backend) -> Iterator[Stage]:
    mr = facts.mr
    yield reasons.CANNOT_INITIALIZE, _initialize(facts)
    if is_terminating(mr.obj):
        if mr.has_finalizer:
            yield reasons.CANNOT_DELETE, _observe(facts, backend)
            yield reasons.CANNOT_DELETE, deletion.let_go(facts, backend)
            yield reasons.CANNOT_UNPUBLISH, deletion.release(facts)
        return
    yield reasons.CANNOT_OBSERVE, _observe(facts, backend)
    yield reasons.CANNOT_CONNECT, _connect(facts)
    if mr.policies.only_observes:
        # No selector may keep a resource from standing down.
        yield reasons.CANNOT_OBSERVE, backend.converge(facts)
        yield reasons.CANNOT_OBSERVE, selection.resolve(facts)
        return
    is_created = names.CREATE_SUCCEEDED in mr.annotations
    yield reasons.CANNOT_RESOLVE, selection.resolve(facts)
    yield reasons.CANNOT_RESOLVE, ordering.wait_for_dependencies(facts, backend)
    yield reasons.CANNOT_UPDATE if is_created else reasons.CANNOT_CREATE, backend.converge(facts)


def failing(mr: Managed, plan: Plan, problem: BridgeError) -> Plan:
    """The one place where an error becomes a condition."""
    message, reason = str(problem), plan.reason
    found = [conditions.reconcile_error(message)]
    if not mr.policies.only_observes and not is_terminating(mr.obj):
        waits = isinstance(problem, Waiting)
        found.append((conditions.update_requested if waits else conditions.update_failed)(message))
    if isinstance(problem, WaitingForTarget):
        reason = reasons.CANNOT_RESOLVE
    elif getattr(problem, "path", ()) == ("spec", "managementPolicies"):
        reason = reasons.INVALID_POLICY
    seconds = problem.seconds if isinstance(problem, Later) else None
    return plan.then(Plan(conditions=found, problem=problem, reason=reason, look_again=seconds))


def _pause(mr: Managed) -> str:
    if mr.annotations.get(names.PAUSED) == "true":
        return f"the annotation {names.PAUSED}"
    return "empty managementPolicies" if mr.policies.is_paused else ""


def _initialize(facts: Facts) -> Steps:
    mr = facts.mr
    if is_terminating(mr.obj):
        # Policies may have changed a moment ago, and a deletion cannot be taken back.
        facts.live(mr.key)
    yield from records.recover(facts)
    requested = mr.annotations.get(names.RECONCILE_REQUESTED_AT)
    if requested and requested != mr.status.get("lastHandledReconcileAt"):
        handled = Event(reasons.REQUEST_HANDLED, f"Handling the request {requested}")
        yield Plan([handled], status={"lastHandledReconcileAt": requested})
    mr.policies.validate()


def _observe(facts: Facts, backend: Backend) -> Steps:
    """The status is kept current, and the resource safe, even while its spec or config is not."""
    mr, config = facts.mr, facts.usable_config
    manages = not mr.policies.only_observes
    if is_terminating(mr.obj):
        yield Plan(conditions=[conditions.DELETING])
    elif manages and not condition(mr.obj, "Ready"):
        yield Plan(conditions=[conditions.CREATING])
    seen = backend.observe(facts)
    yield seen.report
    yield Plan(patch(mr.key, mr.obj, seen.choices, names.SELECTOR_FIELD_MANAGER))
    changes = dict(seen.records)
    if seen.is_applied and manages and names.CREATE_SUCCEEDED not in mr.annotations:
        changes[names.CREATE_SUCCEEDED] = facts.timestamp
    if config and not config.deletes_directly:
        changes[names.DELETION_MODE] = None
    if hold := mr.has_finalizer or bool(seen.owned_since):
        changes[names.UID] = records.recorded_uid(facts, seen.owned_since)
    yield Plan(records.save(facts, changes, hold=hold))
    yield from restores.confirm_owners(facts)


def _connect(facts: Facts) -> Steps:
    _ = facts.config
    yield from ()
