"""Which passes a change to an object calls for, and how urgently."""

import contextlib
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum

from kcc_bridge.api.objects import Key, Object, finalizers, holds, is_terminating
from kcc_bridge.api.paths import dig
from kcc_bridge.cache import tags
from kcc_bridge.cache.subscriptions import Subscriptions

GONE = ""
"""The version of an object that has left the cache."""
# A change that wakes more than this, as a config's does, makes a backlog of its own.
_CROWD = 100
_WAKING_METADATA = (
    "uid",
    "generation",
    "annotations",
    "labels",
    "finalizers",
    "ownerReferences",
    "deletionTimestamp",
)


class Urgency(IntEnum):
    """What is under way is finished first, so that a backlog does not hold up a status."""

    CHANGED = 0
    NEW = 1
    ROUTINE = 2


@dataclass(slots=True)
class Write:
    """A request that is under way."""

    version: str | None = None
    """What it made, once that is known."""
    versions_seen: set[str] = field(default_factory=set)
    """Those that would have woken the writer meanwhile."""


class Waker:
    def __init__(self, subscriptions: Subscriptions, wake: Callable[[Key, Urgency], None]) -> None:
        self._subscriptions, self._wake = subscriptions, wake
        self._writes: dict[tuple[Key, Key], Write] = {}

    @contextlib.contextmanager
    def writing(self, writer: Key, key: Key) -> Iterator[Write]:
        """Keeps a write from waking its writer, even where the watch is quicker than the answer."""
        write = self._writes[writer, key] = Write()
        try:
            yield write
        finally:
            del self._writes[writer, key]
            if write.versions_seen - {write.version}:
                self._wake(writer, Urgency.CHANGED)

    def changed(self, key: Key, old: Object | None, new: Object | None, of: set[Hashable]) -> None:
        for reader, urgency in self._woken_by(key, old, new, of):
            if write := self._writes.get((reader, key)):
                write.versions_seen.add(new["metadata"]["resourceVersion"] if new else GONE)
            else:
                self._wake(reader, urgency)

    def _woken_by(
        self, key: Key, old: Object | None, new: Object | None, of: set[Hashable]
    ) -> list[tuple[Key, Urgency]]:
        if tags.is_kcc(key.resource):
            return [] if old and new and _is_taken_up(old, new) else self._readers([key, *of])
        if old is None or new is None or not has_same_essence(old, new):
            return [*self._readers([key, *of]), (key, Urgency.CHANGED if old else Urgency.NEW)]
        # A child may publish what its observed parent shows.
        is_news = dig(old, "status", "atProvider") != dig(new, "status", "atProvider")
        return self._readers([key]) if is_news else []

    def _readers(self, topics: Iterable[Hashable]) -> list[tuple[Key, Urgency]]:
        readers = self._subscriptions.readers(topics)
        urgency = Urgency.NEW if len(readers) > _CROWD else Urgency.CHANGED
        return [(reader, urgency) for reader in readers]

    def wake_readers(self, topics: Iterable[Hashable]) -> None:
        for reader, urgency in self._readers(topics):
            self._wake(reader, urgency)


def _is_taken_up(old: Object, new: Object) -> bool:
    """Whether KCC has only put its finalizers on a new object, whose first status is to follow."""
    if "status" in old or "status" in new or is_terminating(new) or finalizers(old):
        return False
    others = (name for name in _WAKING_METADATA if name != "finalizers")
    return all(old["metadata"].get(name) == new["metadata"].get(name) for name in others)


def has_same_essence(old: Object, new: Object) -> bool:
    """In what a pass acts on. The rest of a status is our own writing, and wakes nobody."""
    before, after = old["metadata"], new["metadata"]
    is_same = all(before.get(name) == after.get(name) for name in _WAKING_METADATA)
    return is_same and holds(old, "Ready") == holds(new, "Ready")
