"""Which resources refer to which. Each waits for its targets, so a cycle can wait for ever."""

from collections import defaultdict
from collections.abc import Hashable


class Uses:
    def __init__(self) -> None:
        self._targets: defaultdict[Hashable, set[Hashable]] = defaultdict(set)

    def add_unless_cycle(self, user: Hashable, target: Hashable) -> bool:
        """Whether it was added."""
        if user == target or self._leads(target, user):
            return False
        self._targets[user].add(target)
        return True

    def _leads(self, start: Hashable, goal: Hashable) -> bool:
        """By one reference or more."""
        seen: set[Hashable] = set()
        waiting = [start]
        while waiting and goal not in seen:
            fresh = self._targets.get(waiting.pop(), set()) - seen
            seen |= fresh
            waiting += fresh
        return goal in seen
