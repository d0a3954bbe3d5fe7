"""From a KCC object's status to Crossplane's conditions.

Literal kstatus calls an untouched object Current and a failed one InProgress, so KCC's reason is
read as well.
"""

from dataclasses import dataclass
from enum import StrEnum

from kcc_bridge.api import conditions, names
from kcc_bridge.api.conditions import Condition
from kcc_bridge.api.objects import Object, annotations, condition, is_terminating
from kcc_bridge.api.paths import dig

_WORKING = ("Updating", "Creating")
_WAITING = ("DependencyNotFound", "DependencyNotReady")
# KCC skips the status write when these repeat, so its observedGeneration can stay behind for good.
_NEVER_STALE = (*_WAITING, "ManagementConflict", "Unmanaged")
_CANNOT_RECREATE = "no longer exists and can't be recreated"


class KStatus(StrEnum):
    IN_PROGRESS = "InProgress"
    CURRENT = "Current"
    FAILED = "Failed"
    TERMINATING = "Terminating"
    NOT_FOUND = "NotFound"


@dataclass(frozen=True, slots=True)
class Assessment:
    kstatus: KStatus
    reason: str = ""
    message: str = ""

    @property
    def is_current(self) -> bool:
        return self.kstatus is KStatus.CURRENT

    @property
    def is_stuck(self) -> bool:
        waits = self.kstatus is KStatus.IN_PROGRESS and self.reason in _WAITING
        return waits or self.kstatus is KStatus.FAILED

    @property
    def is_gone_from_gcp(self) -> bool:
        return self.kstatus is KStatus.FAILED and _CANNOT_RECREATE in self.message


def assess(kcc_object: Object | None) -> Assessment:
    if kcc_object is None:
        return Assessment(KStatus.NOT_FOUND)
    ready = condition(kcc_object, "Ready") or {}
    reason, message = str(ready.get("reason", "")), str(ready.get("message", ""))
    if is_terminating(kcc_object):
        return Assessment(KStatus.TERMINATING, reason, message)
    observed = dig(kcc_object, "status", "observedGeneration")
    is_stale = observed not in (None, kcc_object["metadata"].get("generation"))
    if not ready or (is_stale and reason not in _NEVER_STALE):
        return Assessment(KStatus.IN_PROGRESS)
    if ready.get("status") == "True":
        return Assessment(KStatus.CURRENT, reason, message)
    in_progress = reason in (*_WORKING, *_WAITING)
    return Assessment(KStatus.IN_PROGRESS if in_progress else KStatus.FAILED, reason, message)


def is_abandoning(kcc_object: Object) -> bool:
    return annotations(kcc_object).get(names.DELETION_POLICY) == names.ABANDON


def is_stuck_abandoning(kcc_object: Object) -> bool:
    is_leaving = is_terminating(kcc_object) and is_abandoning(kcc_object)
    return is_leaving and (assess(kcc_object).reason in _WAITING or fails_to_go(kcc_object))


def fails_to_go(kcc_object: Object) -> bool:
    """The direct engine calls some failures of a deletion `UpdateFailed`."""
    reason = assess(kcc_object).reason
    if reason == "UpdateFailed":
        # A deletion raises the generation, so this tells its failure from an earlier one.
        generation = kcc_object["metadata"].get("generation")
        return bool(dig(kcc_object, "status", "observedGeneration") == generation)
    return reason not in ("", "UpToDate", *_WORKING, "Deleting", "Deleted")


def is_being_destroyed(kcc_object: Object) -> bool:
    """Whether KCC is deleting the resource in GCP, and not only letting go of it."""
    return is_terminating(kcc_object) and not is_abandoning(kcc_object)


def to_conditions(assessment: Assessment, previous_ready: Object | None) -> list[Condition]:
    """Ready, Synced and UpToDate, for a managed resource that is not being deleted."""
    if assessment.is_current:
        return [conditions.AVAILABLE, conditions.SYNCED, conditions.UP_TO_DATE]
    ready = _ready(assessment, previous_ready or {})
    if not assessment.is_stuck:
        return [ready, conditions.SYNCED, conditions.update_requested(_progress(assessment))]
    message = assessment.message or f"Config Connector reports {assessment.reason or 'a failure'}"
    has_failed = assessment.kstatus is KStatus.FAILED
    pending = conditions.update_failed if has_failed else conditions.update_requested
    return [ready, conditions.reconcile_error(message), pending(message)]


def _ready(assessment: Assessment, previous: Object) -> Condition:
    if assessment.is_gone_from_gcp:
        return conditions.unavailable(assessment.message)
    # KCC drops its own Ready during every update and every failed read, and a Composition deletes
    # whatever it renders only while a dependency is Ready.
    if previous.get("status") == "True":
        return conditions.AVAILABLE
    if previous.get("reason") == "Unavailable":
        return conditions.unavailable(previous.get("message", ""))
    return conditions.CREATING


def _progress(assessment: Assessment) -> str:
    if assessment.kstatus is KStatus.TERMINATING:
        return "The KCC object is being deleted"
    if assessment.kstatus is KStatus.NOT_FOUND:
        return "There is no KCC object"
    return assessment.message or "Waiting for Config Connector"
