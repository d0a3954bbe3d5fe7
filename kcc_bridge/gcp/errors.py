"""What can go wrong with a read. None of these means that the resource is absent."""

from typing import Self

from kcc_bridge.api.errors import BridgeError, InputError


class UnreadableKind(InputError):
    """The table does not say how to read, or how to list, this kind."""

    @classmethod
    def of(cls, kind: str) -> Self:
        return cls(
            f"the kind {kind} cannot be read from GCP; "
            "docs/reference/readable-kinds.md lists those that can"
        )


class Unidentified(InputError):
    """The object does not say which resource it means, so nothing was sent."""


class Unnamable(Unidentified):
    """A listed resource has an ID that no object can give."""


class GcpError(BridgeError):
    """GCP gave no usable answer."""

    retry_after: float = 60
    """Seconds before another try is worth while."""


class Missing(GcpError):
    """What a list would be in does not exist."""


class Denied(GcpError):
    """The credentials are refused or lack a permission, or the API is disabled."""


class Disabled(Denied):
    """The API is disabled in the project."""

    def __init__(self, message: str, host: str) -> None:
        super().__init__(message)
        self.host = host


class Unavailable(GcpError):
    """A fault that passes: a rate limit, an outage, a time-out or a broken answer."""

    def __init__(self, message: str, retry_after: float = 5) -> None:
        super().__init__(message)
        self.retry_after = retry_after
