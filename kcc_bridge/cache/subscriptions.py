"""Who is woken by what. A pass subscribes to each key and tag that it reads."""

from collections.abc import Collection, Hashable, Iterable

from kcc_bridge.api.objects import Key
from kcc_bridge.cache.index import Index


class Subscriptions:
    def __init__(self) -> None:
        self._readers = Index()
        self._topics: dict[Key, tuple[Hashable, ...]] = {}

    def add(self, reader: Key, topic: Hashable) -> None:
        if reader not in self._readers[topic]:
            self._topics[reader] = (*self._topics.get(reader, ()), self._readers.add(topic, reader))

    def keep_only(self, reader: Key, topics: Collection[Hashable]) -> None:
        if kept := self._readers.move(reader, self._topics.pop(reader, ()), topics):
            self._topics[reader] = kept

    def readers(self, topics: Iterable[Hashable]) -> set[Key]:
        return {reader for topic in topics for reader in self._readers[topic]}
