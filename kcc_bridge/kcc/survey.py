"""What GCP has, and so what Config Connector may be let do.

KCC creates what is missing and updates whatever it finds. With a config's credentials the bridge
looks first, and lets KCC act only where that is what the managed resource asks for.
"""

from dataclasses import dataclass, field, replace

from kcc_bridge.api import names
from kcc_bridge.api.errors import BridgeError, FieldError, InputError, Later, Waiting
from kcc_bridge.api.managed import Annotations, Managed
from kcc_bridge.api.objects import Object, condition, holds, is_terminating
from kcc_bridge.gcp import GcpError, Live, Unavailable, Unidentified, UnreadableKind, naming
from kcc_bridge.kcc import late_init, live_status, mirroring, questions, refusals, targets, twins
from kcc_bridge.kcc.binding import Bound
from kcc_bridge.kcc.pacing import is_resting
from kcc_bridge.kcc.requests import POLL_SECONDS, ForgetReading, OutdateReading, Reading
from kcc_bridge.managed.facts import Facts
from kcc_bridge.managed.plan import Plan
from kcc_bridge.translate import placement, policies, selectors, status
from kcc_bridge.translate.connection_details import secret_values
from kcc_bridge.translate.late_init import unset_fields
from kcc_bridge.translate.secret_inputs import secret_inputs
from kcc_bridge.translate.to_kcc import Setting, address_of, was_created

_ADOPT = ("spec", "configConnector", "adopt")


@dataclass(frozen=True, slots=True)
class Clearance:
    """The default is that of a config without credentials: KCC does as it always does."""

    report: Plan = field(default_factory=Plan)
    live: Live | None = None
    records: Annotations = field(default_factory=dict)
    late_values: Object = field(default_factory=dict)
    is_held: bool = False
    """No KCC object is written."""
    stands_down: bool = False
    """The one that there is must go."""
    is_unanswered: bool = False
    is_stale: bool = False
    """A write needs a newer read."""
    may_rest: bool | None = None
    """Where KCC must never create: whether it has nothing to do, so that it can be stopped."""


_FREE = Clearance()
_HELD = Clearance(is_held=True)
_UNANSWERED = Clearance(is_held=True, is_unanswered=True)


def clearance(facts: Facts, bound: Bound) -> Clearance:
    return _Survey(facts, bound).clearance() if facts.config.credentials else _FREE


def observed(facts: Facts, bound: Bound) -> Live | None:
    """The resource, where its status comes from GCP and not from a KCC object."""
    if facts.mr.policies.should_update or mirroring.mirrored(facts.mr, facts.config, bound):
        return None
    found = clearance(facts, bound)
    return found.live if found.is_held else None


def awaiting_answer(mr: Managed) -> Plan:
    """A pass that waits for GCP has cured nothing, and has not yet seen to a new generation."""
    synced, pending = (condition(mr.obj, name) or {} for name in ("Synced", "UpToDate"))
    is_current = synced.get("observedGeneration") == mr.obj["metadata"]["generation"]
    if is_current and synced.get("reason") == "ReconcileError":
        is_waiting = pending.get("reason") == "UpdateRequested"
        has_failed = pending.get("reason") == "UpdateFailed" or (
            holds(mr.obj, "Stalled") and not is_waiting
        )
        raise Later(synced["message"], POLL_SECONDS) if has_failed else Waiting(synced["message"])
    return Plan(defers_status=not is_current)


class _Survey:
    def __init__(self, facts: Facts, bound: Bound) -> None:
        self._facts, self._mr, self._config, self._bound = facts, facts.mr, facts.config, bound

    def clearance(self) -> Clearance:
        mr, obj = self._mr, self._bound.obj
        if not (mr.policies.should_create or mr.policies.should_update):
            return self._observe()
        if obj is not None and is_terminating(obj):
            return _HELD
        if not mr.policies.should_update:
            return self._create_only()
        if not mr.policies.should_create and not policies.is_never_created(mr):
            return self._update_only()
        return _FREE if obj is not None else self._create_or_acquire()

    def _observe(self) -> Clearance:
        fields = naming.naming_fields(self._mr.info)
        # The pass goes on to resolve these.
        if any(selection.field in fields for selection in selectors.unchosen(self._mr)):
            return _HELD
        return self._shown(reading) if (reading := self._read()) else _UNANSWERED

    def _create_only(self) -> Clearance:
        """The KCC object lasts only for as long as it takes to create the resource."""
        mr, bound = self._mr, self._bound
        forgetting = Plan([ForgetReading(mr.key)], is_batched=True)
        standing_down = Clearance(forgetting, is_held=True, stands_down=True)
        if bound.owned is not None:
            assessment = status.assess(bound.owned)
            if assessment.is_current:
                return standing_down
            if not assessment.is_stuck:
                return _HELD
        if self._is_new_for_certain():
            return _FREE
        if (reading := self._read(when_ready=bound.obj is None and not mr.is_ready)) is None:
            return _UNANSWERED
        if reading.answer is None:
            return self._creating(reading)
        return standing_down if bound.owned else self._shown(reading)

    def _update_only(self) -> Clearance:
        """KCC is let reconcile only after a read has shown that the resource exists."""
        mr, bound = self._mr, self._bound
        if (reading := self._read()) is None:
            return _UNANSWERED
        if not isinstance(live := reading.answer, Live):
            return replace(self._shown(reading), stands_down=True)
        if bound.obj is None:
            return replace(self._acquiring(reading, live), may_rest=False)
        is_current = status.assess(bound.owned).is_current
        has_drifted = bool(live_status.drifted_fields(mr, live))
        has_had_time = reading.follows_write or is_resting(bound.obj)
        return Clearance(
            Plan(look_again=reading.next_in),
            is_stale=not reading.is_fresh,
            may_rest=is_current and has_had_time and not has_drifted,
        )

    def _create_or_acquire(self) -> Clearance:
        if self._is_new_for_certain() or self._is_known() or not self._has_reason_to_look():
            return _FREE
        try:
            reading = self._read(when_ready=True)
        except (UnreadableKind, Unidentified) as error:
            self._check_may_go_blind(error)
            return _FREE
        if reading is None:
            return _UNANSWERED
        if isinstance(reading.answer, Live):
            return self._acquiring(reading, reading.answer)
        return self._creating(reading)

    def _creating(self, reading: Reading) -> Clearance:
        if self._generates_secrets() and not reading.is_fresh:
            return self._asking_again()
        return Clearance(records={names.ACQUISITION: None}, is_stale=not reading.is_fresh)

    def _acquiring(self, reading: Reading, live: Live) -> Clearance:
        mr, values = self._mr, {}
        try:
            if self._needs_adopt() and not self._is_shared():
                raise FieldError(
                    _ADOPT,
                    f"{self._sought()} exists in GCP already, and {mr.config_key} lets nothing be "
                    "taken over in silence. Set this to take it over, or choose another name",
                )
            if mr.policies.should_late_initialize:
                late_init.check_nothing_is_reset(mr, live)
                values = late_init.late_values(mr, self._config, live)
        except FieldError as refusal:
            # The cure may be a change in GCP, which wakes nothing.
            raise Later(str(refusal), reading.next_in) from refusal
        if unset_fields(mr.spec, values) and not reading.is_fresh:
            return self._asking_again()
        # It is done only once there is a KCC object. Until then each try needs a fresh read.
        records = {names.ACQUISITION: names.PENDING}
        report = Plan(secrets=secret_values(mr.info, live.obj))
        return Clearance(report, live, records, values, is_stale=not reading.is_fresh)

    def _shown(self, reading: Reading) -> Clearance:
        mr, again = self._mr, Plan(look_again=reading.next_in)
        if not isinstance(live := reading.answer, Live):
            return Clearance(live_status.absent(mr, self._sought()).then(again), is_held=True)
        report, records = live_status.present(mr, live).then(again), live_status.records(mr, live)
        return Clearance(report, live, records, is_held=True)

    def _asking_again(self) -> Clearance:
        return replace(_UNANSWERED, report=Plan([OutdateReading(self._mr.key)]))

    def _is_new_for_certain(self) -> bool:
        return not refusals.can_be_found_again(self._mr)

    def _is_known(self) -> bool:
        """A lost KCC object is put back as it was, even while GCP cannot be read."""
        state = self._mr.annotations.get(names.ACQUISITION)
        has_whole_spec = state == names.DONE or not (state or self._mr.knobs.get("adopt"))
        return has_whole_spec and was_created(self._mr, self._bound.location)

    def _has_reason_to_look(self) -> bool:
        mr = self._mr
        # A grant is all identity, so there is nothing to fill in.
        fills = mr.policies.should_late_initialize and not mr.info.shares_identity
        return fills or self._needs_adopt() or self._generates_secrets()

    def _needs_adopt(self) -> bool:
        mr = self._mr
        is_ours = was_created(mr, self._bound.location)
        return self._config.acquires_explicitly and not mr.knobs.get("adopt") and not is_ours

    def _generates_secrets(self) -> bool:
        return any(one.generate for one in secret_inputs(self._mr, self._bound.location))

    def _is_shared(self) -> bool:
        """With another managed resource that asks for the same grant."""
        if not self._mr.info.shares_identity:
            return False
        name = twins.name_of(self._facts, self._address())
        found = twins.of(self._facts, self._bound.key, name)
        return any(twin.is_certain and not is_terminating(twin.obj) for twin in found)

    def _check_may_go_blind(self, cause: InputError) -> None:
        mr = self._mr
        if self._needs_adopt():
            raise FieldError(
                _ADOPT,
                f"{mr.config_key} lets nothing be taken over in silence, and whether this exists "
                f"is not known: {cause}. Set this to go ahead either way",
            )
        expects_filling = mr.knobs.get("adopt") and mr.policies.should_late_initialize
        if expects_filling and not mr.info.keeps_omitted_fields:
            raise FieldError(
                _ADOPT,
                f"if the resource exists, Config Connector resets whatever spec.forProvider omits, "
                f"and nothing can be filled in: {cause}. {late_init.TO_ACCEPT}",
            )

    def _read(self, *, when_ready: bool = False) -> Reading | None:
        """Its answer is no error. `None` while the first read is under way."""
        mr = self._mr
        may_be_new = mr.policies.should_create and not mr.knobs.get("adopt")
        may_go_unread = naming.facts_of(mr.info.kind).is_best_effort and may_be_new
        try:
            address = questions.resolved(self._facts, self._address(), when_ready=when_ready)
            reading = questions.ask(self._facts, address)
            if reading and isinstance(reading.answer, Unidentified):
                raise reading.answer.with_traceback(None)
        except Unidentified as error:
            if may_go_unread:
                raise UnreadableKind(str(error)) from error
            raise
        answer = reading and reading.answer
        if reading and isinstance(answer, GcpError):
            if may_go_unread and not isinstance(answer, Unavailable):
                raise UnreadableKind(f"GCP refuses to show a {mr.info.kind} that may not exist")
            raise Later(str(answer), reading.next_in)
        if isinstance(answer, BridgeError):
            raise answer.with_traceback(None)
        return reading

    def _address(self) -> Object:
        mr, bound, config = self._mr, self._bound, self._config
        if bound.obj and mr.policies.should_update and (bound.owned or mr.knobs.get("adopt")):
            return bound.obj
        fields = naming.naming_fields(mr.info)
        resolved = targets.resolve(self._facts, config, bound.location, None, fields)
        # Where it was when it was managed, since its project goes with that.
        location = bound.location
        if (recorded := placement.recorded_binding(mr)) and was_created(mr, recorded):
            location = recorded
        setting = Setting(location, config, resolved)
        return address_of(mr, setting, fields, bound.location.namespace)

    def _sought(self) -> str:
        address = questions.resolved(self._facts, self._address(), when_ready=False)
        known = naming.names_unread(self._mr.info, address)
        name = known.get("relativeName") or known.get("id")
        return f"the {self._mr.info.kind}{f' {name}' if name else ''}"
