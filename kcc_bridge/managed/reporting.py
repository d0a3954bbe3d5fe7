"""The one exit of every message, to the status, an Event or the log. No secret gets past it."""

import logging
from dataclasses import replace
from datetime import UTC, datetime
from http import HTTPStatus

from kcc_bridge.api import reasons
from kcc_bridge.api.conditions import reconcile_error, set_conditions
from kcc_bridge.api.kube_errors import ApiError
from kcc_bridge.api.managed import Managed
from kcc_bridge.api.objects import Object, condition
from kcc_bridge.api.redaction import redacted
from kcc_bridge.cache.events import post_event
from kcc_bridge.cache.view import View
from kcc_bridge.managed.facts import timestamp
from kcc_bridge.managed.health import with_health
from kcc_bridge.managed.plan import Plan
from kcc_bridge.managed.writes import Event

log = logging.getLogger(__name__)

_REJECTED = (
    HTTPStatus.BAD_REQUEST,
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    HTTPStatus.UNPROCESSABLE_ENTITY,
)
# etcd's refusals reach the client as internal errors.
_TOO_LARGE = ("too large", "larger than max")


def utc_now() -> datetime:
    return datetime.now(UTC)


def now() -> str:
    return timestamp(utc_now())


class Reporter:
    def __init__(self, view: View) -> None:
        self.secrets: set[str] = set()
        self._view = view

    def warn(self, message: str) -> None:
        log.warning("%s", redacted(message, self.secrets))

    async def event(self, about: Object, event: Event) -> None:
        reason, message = event.reason, redacted(event.message, self.secrets)
        level = logging.WARNING if event.is_warning else logging.INFO
        log.log(level, "%s", message, extra={"reason": reason})
        for obj in filter(None, (about, event.fallback)):
            if await post_event(self._view.kube, obj, reason, message, now(), event.is_warning):
                return

    async def status(self, mr: Managed, plan: Plan) -> None:
        """Write the status if it differs, with an Event for each new failure."""
        shown = {}
        for name, found in {found.type: found for found in plan.conditions}.items():
            before = (condition(mr.obj, name) or {}).get("message", "")
            message = found.message and redacted(found.message, self.secrets, before)
            shown[name] = found if message == found.message else replace(found, message=message)
        generation, existing = mr.obj["metadata"]["generation"], mr.status.get("conditions") or ()
        status = {**mr.status, **plan.status, "observedGeneration": generation}
        entries = set_conditions(existing, shown.values(), generation, now())
        status["conditions"] = with_health(entries, plan.problem, generation, now())
        if status == mr.status:
            return
        try:
            await self._view.replace_status(mr.resource, mr.obj, status)
        except ApiError as error:
            is_rejected = error.status in _REJECTED or any(t in str(error) for t in _TOO_LARGE)
            if not is_rejected or "atProvider" not in plan.status:
                raise
            # The conditions must get through all the same.
            rest = {name: value for name, value in plan.status.items() if name != "atProvider"}
            failure = reconcile_error(f"the API server refuses the observed atProvider: {error}")
            refused = Plan(conditions=[failure], reason=reasons.CANNOT_UPDATE_MANAGED)
            await self.status(mr, plan._replace(status=rest).then(refused))
            return
        synced, before = shown.get("Synced"), (condition(mr.obj, "Synced") or {}).get("message")
        if synced and not synced.holds and synced.message != before:
            is_failure = synced.reason != "ReconcilePaused"
            await self.event(mr.obj, Event(plan.reason, synced.message, is_failure))
