"""One pass over a managed resource: observe, plan and apply, until a plan has nothing to write."""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from kcc_bridge.api import reasons
from kcc_bridge.api.errors import BridgeError, InputError, Later, Waiting
from kcc_bridge.api.kube_errors import Conflict, KubeError, NotFound
from kcc_bridge.api.managed import Managed
from kcc_bridge.api.objects import Key, Object
from kcc_bridge.cache.view import View
from kcc_bridge.managed import lifecycle, ownerless, reporting
from kcc_bridge.managed.apply import apply
from kcc_bridge.managed.backend import Backend
from kcc_bridge.managed.facts import Facts, Get, Read, Unobserved
from kcc_bridge.managed.observe import Snapshot, observe
from kcc_bridge.managed.plan import Plan
from kcc_bridge.managed.publishing import Publish, Unpublish
from kcc_bridge.managed.writes import UPDATED, Event, ObjectWrite, Write
from kcc_bridge.stores import Stores

log = logging.getLogger(__name__)

# Several times what the busiest pass needs.
_MOST_WRITES = 200

Planner = Callable[[Facts, Backend], Plan]


@dataclass(frozen=True, slots=True)
class Result:
    failed: bool = False
    """Retry, with back-off."""
    after: float | None = None
    is_in_sync: bool = False
    has_updated: bool = False


class Gone(Exception):
    """The managed resource no longer exists, so there is nowhere to report anything."""


async def reconcile(key: Key, view: View, backend: Backend, stores: Stores) -> Result:
    if (obj := view.cached(key)) is None:
        await ownerless.report(key, view)
        return Result()
    current = Pass(Managed.at(key, obj, view.catalog), view, backend, stores)
    try:
        plan = await current.run(lifecycle.plan)
        # Each write of a status wakes the composite, whose circuit breaker counts them.
        if plan.problem or not plan.defers_status:
            await current.reporter.status(current.mr, plan)
    except (Gone, NotFound):
        await view.read_live(key)
        await ownerless.report(key, view)
        return Result()
    except Conflict:
        raise
    except KubeError as error:
        current.reporter.warn(str(error))
        return Result(failed=True)
    # Bad input changes only by an edit, and a wait ends by a change. Both wake the resource.
    errors = [got for got in (plan.problem, *current.errors()) if got]
    return Result(
        failed=not isinstance(plan.problem, Later)
        and not all(isinstance(error, Waiting | InputError) for error in errors),
        after=plan.look_again,
        is_in_sync=plan.problem is None,
        has_updated=any(
            isinstance(w, Event) and w.reason == UPDATED.reason for w, _ in current.sent
        ),
    )


class Pass:
    def __init__(self, mr: Managed, view: View, backend: Backend, stores: Stores) -> None:
        self.mr = mr
        self.reporter = reporting.Reporter(view)
        self.sent: list[tuple[Write, object]] = []
        self._view, self._backend, self._stores = view, backend, stores
        self._answers: dict[Read[Any], object] = {}

    async def run(self, planner: Planner) -> Plan:
        try:
            while (plan := await self._plan(planner)).writes:
                assert len(self.sent) < _MOST_WRITES, f"the plans never settle: {plan.writes}"
                if release := self._view.locks.get(plan.lock):
                    await release.wait()
                    continue
                with self._holding(plan.lock):
                    if await self._apply(plan.writes) and plan.is_last:
                        break
        except (Conflict, Gone):
            raise
        except Exception:
            log.exception("unexpected error")
            problem = BridgeError("internal error; see the provider's log")
            return lifecycle.failing(self.mr, Plan(reason=reasons.CANNOT_UPDATE_MANAGED), problem)
        return plan

    def errors(self) -> Iterator[BridgeError]:
        return (got for _, got in self.sent if isinstance(got, BridgeError))

    async def _plan(self, planner: Planner) -> Plan:
        while True:
            answers = Snapshot(self._view, self._answers)
            facts = Facts(self.mr, self._view.catalog, reporting.utc_now(), answers, self.sent)
            try:
                plan = planner(facts, self._backend)
                self.reporter.secrets.update(plan.secrets)
                return plan
            except Unobserved as missing:
                read = missing.read
            self._learn(read, await observe(read, self._view, self._backend))

    async def _apply(self, writes: Sequence[Write]) -> bool:
        """Returns whether all were made. An error ends it, and is a fact for the next plan."""
        self._answers = {k: v for k, v in self._answers.items() if k.outlasts_writes}
        written: dict[Key, Object | None] = {}
        for write in writes:
            try:
                self.sent.append((write, await self._send(write, written)))
            except Conflict:
                raise
            except BridgeError as error:
                self.sent.append((write, error))
                return False
        return True

    async def _send(self, write: Write, written: dict[Key, Object | None]) -> object:
        match write:
            case ObjectWrite(key):
                written[key] = await apply(write, self._view, written.get(key))
                self._learn(Get(key), written[key])
            case Event():
                await self.reporter.event(self.mr.obj, write)
            case Publish(config, publication, data):
                await self._stores.publish(config, publication, data)
            case Unpublish(config, publication):
                await self._stores.unpublish(config, publication)
            case _:
                return await self._backend.send(write, self._view.kube)
        return None

    def _learn(self, read: Read[Any], answer: object) -> None:
        self._answers[read] = answer
        if read == Get(self.mr.key) and not isinstance(answer, BridgeError):
            if not isinstance(answer, dict):
                raise Gone
            if answer["metadata"]["uid"] != self.mr.uid:
                raise Conflict(HTTPStatus.CONFLICT, f"{self.mr.key} is another by now")
            self.mr = Managed(self.mr.info, self.mr.scope, answer)

    @contextlib.contextmanager
    def _holding(self, lock: str) -> Iterator[None]:
        locks = self._view.locks if lock else {}
        locks[lock] = asyncio.Event()
        try:
            yield
        finally:
            locks.pop(lock).set()
