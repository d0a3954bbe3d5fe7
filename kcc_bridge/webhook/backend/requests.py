"""The reads and writes that are this back end's own. `Remote.send` makes them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kcc_bridge.api.errors import BridgeError
from kcc_bridge.api.managed import Managed
from kcc_bridge.managed.facts import Read
from kcc_bridge.managed.writes import Write
from kcc_bridge.webhook.backend.settings import Settings
from kcc_bridge.webhook.protocol import Operation, Response


@dataclass(frozen=True)
class ReadSettings(Read[Settings]):
    """Fixed for the pass, so that a registration that breaks meanwhile costs no reply."""

    outlasts_writes = True


@dataclass(frozen=True)
class Sender:
    mr: Managed = field(repr=False)
    settings: Settings = field(repr=False)
    credentials: str = field(repr=False)


@dataclass(frozen=True)
class Observe(Read[Response]):
    """Once in a pass."""

    sender: Sender = field(compare=False)
    outlasts_writes = True


@dataclass(frozen=True)
class Call(Write):
    operation: Operation
    sender: Sender = field(compare=False)
    is_repeat: bool = field(default=False, compare=False)
    """Of a Create whose outcome is not known."""

    @property
    def subject(self) -> object:
        return Call, self.operation


@dataclass(frozen=True, slots=True)
class Setback:
    """A Create that failed."""

    cause: Response | BridgeError
    generation: int
    failures: int
    until: float
    """By the clock of `Facts.now`, in seconds."""


@dataclass(frozen=True, slots=True)
class Memory:
    """What is remembered about one resource from one pass to the next."""

    uid: str
    creation: str = ""
    given: Mapping[str, str] = field(default_factory=dict, repr=False)
    """The connection details from the replies to that creation's Create and Updates."""
    observed: Mapping[str, str] = field(default_factory=dict, repr=False)
    changes_in_a_row: int = 0
    """Of the observed details."""
    was_given_news: bool = False
    """By an Update, since the last Observe."""
    updates_in_a_row: int = 0
    """The passes before this one whose Update gave new details."""
    setback: Setback | None = None


@dataclass(frozen=True)
class Recall(Read[Memory]):
    mr: Managed = field(compare=False, repr=False)


@dataclass(frozen=True)
class Forget(Write):
    mr: Managed = field(compare=False, repr=False)
