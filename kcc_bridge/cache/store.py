"""The newest known version of each watched object.

Watch events, lists and the answers to writes all feed it, in any order. A miss does not prove that
an object is absent, nor a hit that it exists.

Objects are kept as JSON, deflated against the first of their kind. That takes far less memory,
and some 15 microseconds to read.
"""

import zlib
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from typing import NamedTuple

import orjson

from kcc_bridge.api.names import LAST_APPLIED, OWNER
from kcc_bridge.api.objects import Key, Object, Resource
from kcc_bridge.cache.index import Index
from kcc_bridge.translate.claims import STRANGERS_FIELDS, is_strangers

_RAW_DEFLATE = -14
# So many stay unpacked, since the passes under way read the same few again and again.
_RECENT = 128

Tagger = Callable[[Key, Object], Collection[Hashable]]
# Called with the key, the old and the new object, and the tags of both.
Listener = Callable[[Key, Object | None, Object | None, set[Hashable]], None]


class _Entry(NamedTuple):
    packed: bytes | None
    """`None` marks a deletion, so that a late answer cannot bring the object back."""
    version: int
    stored_at: int
    tags: tuple[Hashable, ...] = ()
    sample: bytes = b""
    """What it was deflated against."""

    def unpack(self) -> Object:
        inflater = zlib.decompressobj(_RAW_DEFLATE, self.sample)
        obj: Object = orjson.loads(inflater.decompress(self.packed or b""))
        return obj


class _Objects(Mapping[Key, Object]):
    def __init__(self, entries: dict[Key, _Entry]) -> None:
        self._entries = entries

    def __getitem__(self, key: Key) -> Object:
        return self._entries[key].unpack()

    def __iter__(self) -> Iterator[Key]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)


class Cache:
    def __init__(self, tagger: Tagger, listener: Listener) -> None:
        self._tagger, self._listener = tagger, listener
        self._entries: defaultdict[Resource, dict[Key, _Entry]] = defaultdict(dict)
        self._tagged = Index()
        self._samples: dict[Resource, bytes] = {}
        self._recent: OrderedDict[Key, Object] = OrderedDict()
        self.clock = 0
        """Counts changes, to tell what arrived after a list began."""

    def get(self, key: Key) -> Object | None:
        """Other callers may get the same object, so it must not be changed."""
        entry = self._entries[key.resource].get(key)
        if entry is None or entry.packed is None:
            return None
        return self._keep_recent(key, self._recent.get(key) or entry.unpack())

    def has(self, key: Key) -> bool:
        entry = self._entries[key.resource].get(key)
        return entry is not None and entry.packed is not None

    def tagged(self, tag: Hashable) -> Mapping[Key, Object]:
        """As they are now. Each is unpacked only if it is looked at."""
        return _Objects({key: self._entries[key.resource][key] for key in self._tagged[tag]})

    def tagged_keys(self, tag: Hashable) -> Collection[Key]:
        return self._tagged[tag]

    def followers(self, key: Key, tag_of: Callable[[Key], Hashable]) -> set[Key]:
        """Those that have the tag of `key`, those that have the tag of one of these, and so on."""
        found: set[Key] = set()
        frontier = [key]
        while frontier:
            for follower in self._tagged[tag_of(frontier.pop())]:
                if follower not in found:
                    found.add(follower)
                    frontier.append(follower)
        return found

    def resources(self) -> list[Resource]:
        return [resource for resource, entries in self._entries.items() if entries]

    def keys(self, resource: Resource) -> list[Key]:
        return [key for key, entry in self._entries[resource].items() if entry.packed is not None]

    def put(self, key: Key, obj: Object) -> None:
        entry = self._entries[key.resource].get(key)
        if entry is None or _version(obj) > entry.version:
            self._store(key, _slim(obj), _version(obj))

    def remove(self, key: Key, last_seen: Object) -> None:
        entry = self._entries[key.resource].get(key)
        if entry is None or _version(last_seen) >= entry.version:
            self._store(key, None, _version(last_seen))

    def confirm(self, key: Key, obj: Object | None, asked_at: int) -> None:
        """Take a live answer as the truth, unless something arrived after it was asked for.

        That holds even against a higher version, which is what a restore of etcd looks like.
        """
        entry = self._entries[key.resource].get(key)
        if entry is not None and entry.stored_at > asked_at:
            if obj is not None:
                self.put(key, obj)
        elif obj is None:
            if entry is not None and entry.packed is not None:
                self._store(key, None, entry.version)
        elif entry is None or entry.packed is None or entry.version != _version(obj):
            self._store(key, _slim(obj), _version(obj))

    def retain(self, resource: Resource, listed: set[Key], asked_at: int) -> None:
        """Finish a live list: what it lacked is gone, and old marks of deletion are not needed."""
        entries = self._entries[resource]
        for key in [key for key in entries if key not in listed]:
            if entries[key].packed is None and entries[key].stored_at <= asked_at:
                del entries[key]
            else:
                self.confirm(key, None, asked_at)

    def forget(self, resource: Resource) -> None:
        """Drop a kind, without the marks that would keep its objects from coming back."""
        self.retain(resource, set(), self.clock)
        del self._entries[resource]

    def _store(self, key: Key, obj: Object | None, version: int) -> None:
        old = self._entries[key.resource].get(key) or _Entry(None, 0, 0)
        tags = self._tagged.move(key, old.tags, () if obj is None else self._tagger(key, obj))
        self.clock += 1
        before = self.get(key)
        packed, sample = (None, b"") if obj is None else self._pack(key.resource, obj)
        self._entries[key.resource][key] = _Entry(packed, version, self.clock, tags, sample)
        if obj is not None:
            self._keep_recent(key, obj)
        if before is not None or obj is not None:
            self._listener(key, before, obj, {*old.tags, *tags})

    def _keep_recent(self, key: Key, obj: Object) -> Object:
        self._recent[key] = obj
        self._recent.move_to_end(key)
        if len(self._recent) > _RECENT:
            self._recent.popitem(last=False)
        return obj

    def _pack(self, resource: Resource, obj: Object) -> tuple[bytes, bytes]:
        json = orjson.dumps(obj)
        sample = self._samples.setdefault(resource, json)
        deflater = zlib.compressobj(zlib.Z_BEST_SPEED, wbits=_RAW_DEFLATE, memLevel=4, zdict=sample)
        return deflater.compress(json) + deflater.flush(), sample


def _version(obj: Object) -> int:
    return int(obj["metadata"]["resourceVersion"])


def _slim(obj: Object) -> Object:
    """Without the two parts that are as large as the rest, and that little reads."""
    metadata = {key: value for key, value in obj["metadata"].items() if key != "managedFields"}
    if LAST_APPLIED in (found := metadata.get("annotations") or {}):
        metadata["annotations"] = {k: v for k, v in found.items() if k != LAST_APPLIED}
    entries = obj["metadata"].get("managedFields", ()) if OWNER in found else ()
    if strangers := list(filter(is_strangers, entries)):
        metadata[STRANGERS_FIELDS] = strangers
    return obj | {"metadata": metadata}
