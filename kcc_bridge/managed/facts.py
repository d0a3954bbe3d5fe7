"""All that a plan may go by: one frozen view of the world, and the reads that it is made of.

What a plan needs depends on what it finds, such as the parent that a reference names. So planning
asks, and where the answer is not among the facts it ends with `Unobserved`. The pass then makes
that read, and plans again from the start.
"""

import contextlib
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, ClassVar, Generic, TypeVar, cast

from kcc_bridge.api.catalog import Catalog
from kcc_bridge.api.errors import BridgeError, InputError, Waiting
from kcc_bridge.api.kube_errors import KindNotServed
from kcc_bridge.api.managed import Managed, ProviderConfig
from kcc_bridge.api.objects import Key, Object, Resource, is_terminating, secret_data
from kcc_bridge.managed.writes import Write

Answer = TypeVar("Answer")


class Read(Generic[Answer]):
    outlasts_writes: ClassVar[bool] = False
    """Whether its answer holds for the whole pass."""


@dataclass(frozen=True)
class Listed(Read[None]):
    """That the cache has a kind in full. `None` stands for every kind that is watched."""

    resource: Resource | None
    outlasts_writes = True


@dataclass(frozen=True)
class Cached(Read[Object | None]):
    key: Key


@dataclass(frozen=True)
class Get(Read[Object | None]):
    """From the API server. The answer to a write takes its place."""

    key: Key
    outlasts_writes = True


@dataclass(frozen=True)
class Search(Read[list[Object]]):
    """A list from the API server."""

    resource: Resource
    namespace: str
    label_selector: str


@dataclass(frozen=True)
class Tagged(Read[Mapping[Key, Object]]):
    tag: Hashable


@dataclass(frozen=True)
class Count(Read[int]):
    tag: Hashable


@dataclass(frozen=True)
class WaitingFor(Read[Collection[Key]]):
    """Those that wait for a managed resource, directly or through others that are not ready."""

    key: Key


@dataclass(frozen=True)
class Follow(Read[None]):
    """To be woken by what is not cached: a Secret, or others' KCC objects of a kind."""

    what: Key | Resource


class Unobserved(Exception):
    def __init__(self, read: Read[Any]) -> None:
        self.read = read


@dataclass(frozen=True)
class Facts:
    mr: Managed
    catalog: Catalog
    now: datetime
    answers: Mapping[Read[Any], object] = field(repr=False)
    """The error, where a read failed."""
    sent: Sequence[tuple[Write, object]] = field(default=(), repr=False)
    """The writes of this pass so far, each with its answer or its error."""
    _derived: dict[object, object] = field(default_factory=dict, init=False, repr=False)

    def ask(self, read: Read[Answer]) -> Answer:
        try:
            answer = self.answers[read]
        except KeyError:
            raise Unobserved(read) from None
        if isinstance(answer, BridgeError):
            raise answer.with_traceback(None)
        return cast(Answer, answer)

    def error_of(self, writes: Sequence[Write]) -> BridgeError | None:
        subjects = [write.subject for write in writes]
        errors = (got for write, got in self.sent if write.subject in subjects)
        return next((got for got in errors if isinstance(got, BridgeError)), None)

    def once(self, derive: Callable[["Facts"], Answer]) -> Answer:
        """What follows from the facts alone need not be worked out again for each verb."""
        if derive not in self._derived:
            self._derived[derive] = derive(self)
        return cast(Answer, self._derived[derive])

    def cached(self, key: Key) -> Object | None:
        """`None` proves nothing, but is enough for a `Create`, which would meet a conflict."""
        self.ask(Listed(key.resource))
        return self.ask(Cached(key))

    def live(self, key: Key) -> Object | None:
        return self.ask(Get(key))

    def get(self, key: Key) -> Object | None:
        """From the cache if it is there. `None` always comes from a live read."""
        return self.cached(key) or self.live(key)

    def get_if_served(self, key: Key) -> Object | None:
        with contextlib.suppress(KindNotServed):
            return self.get(key)
        return None

    def managed(self, key: Key) -> Managed | None:
        obj = self.get_if_served(key)
        return None if obj is None else Managed.at(key, obj, self.catalog)

    def tagged(self, resource: Resource | None, tag: Hashable) -> Mapping[Key, Object]:
        with contextlib.suppress(KindNotServed):
            self.ask(Listed(resource))
        return self.ask(Tagged(tag))

    def follow(self, what: Key | Resource) -> None:
        self.ask(Follow(what))

    def secret(self, key: Key) -> Object | None:
        self.follow(key)
        return self.live(key)

    def secret_value(self, key: Key, entry: str) -> bytes:
        return value_in(self.secret(key), key, entry)

    @property
    def config(self) -> ProviderConfig:
        return self.once(_own_config)

    @property
    def usable_config(self) -> ProviderConfig | None:
        """A deletion goes by what was recorded, and needs none."""
        try:
            return None if is_terminating(self.mr.obj) else self.config
        except BridgeError:
            return None

    def config_of(self, mr: Managed) -> ProviderConfig:
        key = mr.config_key
        if (obj := self.get(key)) is None:
            raise Waiting(f"spec.providerConfigRef: waiting for {key} of {key.resource.group}")
        config = ProviderConfig.of(obj)
        config.check_allows(mr)
        return config

    @property
    def timestamp(self) -> str:
        return timestamp(self.now)


def _own_config(facts: Facts) -> ProviderConfig:
    return facts.config_of(facts.mr)


def timestamp(utc: datetime) -> str:
    return f"{utc.isoformat()[:19]}Z"


def value_in(secret: Object | None, key: Key, entry: str) -> bytes:
    if secret is None:
        raise InputError(f"{key} does not exist")
    if not (value := secret_data(secret).get(entry)):
        raise InputError(f"{key} has nothing under the key {entry}")
    return value
