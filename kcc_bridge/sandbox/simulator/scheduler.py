"""When each object gets a pass: on a trigger, after a setback, and periodically."""

import asyncio
import logging
import weakref
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable
from http import HTTPStatus

from kcc_bridge.api.backoff import backoff
from kcc_bridge.api.objects import Key
from kcc_bridge.kube import ApiError, KindNotServed, KubeError
from kcc_bridge.sandbox.simulator.kcc_object import Setback

_WORKERS = 8
# Far shorter than KCC's two minutes, so that nobody waits long for a retry.
_FIRST_RETRY_SECONDS = 0.05
_LAST_RETRY_SECONDS = 2.0
_REFUSALS = (HTTPStatus.BAD_REQUEST, HTTPStatus.FORBIDDEN, HTTPStatus.UNPROCESSABLE_ENTITY)

_log = logging.getLogger(__name__)


class Scheduler:
    def __init__(self, reconcile: Callable[[Key], Awaitable[float | None]]) -> None:
        self._reconcile = reconcile
        self._workers = asyncio.Semaphore(_WORKERS)
        self._locks = weakref.WeakValueDictionary[Key, asyncio.Lock]()
        self._queued: set[Key] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self._timers: dict[Key, asyncio.TimerHandle] = {}
        self._failures = Counter[Key]()
        self._waiting: defaultdict[Key, set[Key]] = defaultdict(set)
        self._is_closed = False

    def wake(self, key: Key) -> None:
        if key not in self._queued and not self._is_closed:
            self._queued.add(key)
            task = asyncio.create_task(self.run(key))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    def wake_dependents(self, changed: Key) -> None:
        for key in self._waiting.pop(changed, ()):
            self.wake(key)

    async def run(self, key: Key) -> None:
        """Make one pass, after any that is under way for the same object."""
        async with self._locks.setdefault(key, asyncio.Lock()), self._workers:
            self._queued.discard(key)
            if timer := self._timers.pop(key, None):
                timer.cancel()
            if (delay := await self._attempt(key)) is not None:
                self._timers[key] = asyncio.get_running_loop().call_later(delay, self.wake, key)

    async def close(self) -> None:
        self._is_closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _attempt(self, key: Key) -> float | None:
        try:
            delay = await self._reconcile(key)
        except KindNotServed:
            delay = None
        except Setback as setback:
            if setback.awaited:
                self._waiting[setback.awaited].add(key)
            return self._back_off(key)
        except KubeError as error:
            status = error.status if isinstance(error, ApiError) else None
            level = logging.WARNING if status in _REFUSALS else logging.DEBUG
            # Not the error's message: a refusal may quote the object, secrets included.
            _log.log(level, "simulated KCC: retrying %s after HTTP status %s", key, status)
            return self._back_off(key)
        except Exception:
            _log.exception("simulated KCC: the simulator itself failed on %s", key)
            delay = None
        del self._failures[key]
        return delay

    def _back_off(self, key: Key) -> float:
        self._failures[key] += 1
        return backoff(self._failures[key], _FIRST_RETRY_SECONDS, _LAST_RETRY_SECONDS)
