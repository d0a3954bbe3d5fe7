"""Which objects fall under each topic, in little memory."""

from collections.abc import Collection, Hashable

from kcc_bridge.api.objects import Key


class _Several(set[Key]):
    __slots__ = ("topic",)
    topic: Hashable


class Index:
    """Most topics have one key, which is kept without the 200 bytes of a set."""

    def __init__(self) -> None:
        self._keys: dict[Hashable, Key | _Several] = {}

    def __getitem__(self, topic: Hashable) -> Collection[Key]:
        found = self._keys.get(topic)
        return () if found is None else found if isinstance(found, _Several) else (found,)

    def add(self, topic: Hashable, key: Key) -> Hashable:
        """Returns an equal topic to keep, so that the keys under it share one copy."""
        found = self._keys.setdefault(topic, key)
        if found == key:
            return topic
        if not isinstance(found, _Several):
            found = self._keys[topic] = _Several([found])
            found.topic = topic
        found.add(key)
        return found.topic

    def move(
        self, key: Key, old: tuple[Hashable, ...], new: Collection[Hashable]
    ) -> tuple[Hashable, ...]:
        """From one set of topics to another. Returns the new ones, as they are to be kept."""
        kept, wanted = {topic: topic for topic in old}, dict.fromkeys(new)
        for topic in kept.keys() - wanted.keys():
            self._remove(topic, key)
        return tuple(kept[topic] if topic in kept else self.add(topic, key) for topic in wanted)

    def _remove(self, topic: Hashable, key: Key) -> None:
        found = self._keys[topic]
        if isinstance(found, _Several) and len(found) > 1:
            found.remove(key)
        else:
            del self._keys[topic]
