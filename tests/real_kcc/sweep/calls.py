"""The requests that have reached the mock of GCP."""

import re
import time
from typing import NamedTuple

import orjson

from tests.real_kcc.sweep.recorded import scalars

_READING = re.compile(r"(:(get|test|search|list|lookup|fetch|access)\w*|/wait|/list[A-Z]\w+)$")
_READING_RPC = re.compile(r"/(Get|List|Check|Generate|Test|Wait)\w+$")
# What the mock, or KCC, makes up anew each time.
_MADE_UP = re.compile(
    r"u[0-9a-f]{11}|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|\d{4}-\d\d-\d\d[-T][\d:._]+\w*"
    r"|\d{6}-\d{6}-\d{6}|[0-9a-f]{11,}|\d{6,}|(?<=/)\d+$"
)
# A link of any version names the same resource as none does, and so do a project's ID and number.
_SPELLING = re.compile(r"https://\w+\.googleapis\.com/(compute/)?(v1\w*|beta)/|(?<=projects/)p-")
_VERSIONS = re.compile(r"etag|fingerprint|requestId|settingsVersion", re.IGNORECASE)
_QUIET_SECONDS = 1.5


class Call(NamedTuple):
    method: str
    url: str
    body: str
    status: int

    @property
    def is_change(self):
        path = self.url.partition("?")[0]
        reading = _READING_RPC if self.method == "GRPC" else _READING
        return self.method != "GET" and not reading.search(path)

    @property
    def target(self):
        return f"{self.method} {_MADE_UP.sub('*', self.url.partition('?')[0])}"

    @property
    def is_deletion(self):
        return self.method == "DELETE" or bool(re.search(r"[/:][dD]elete\w*$", self.target))

    def fields(self):
        """What it says, less what differs between two equal requests, such as a list's order."""
        body = orjson.loads(self.body or "{}")
        found = set(scalars(body))
        for parameter in self.url.partition("?")[2].split("&"):
            name, _, values = parameter.partition("=")
            found.update((f"?{name}", value) for value in values.split("%2C"))
        return frozenset(
            _MADE_UP.sub("*", _SPELLING.sub("", f"{path}={value}"))
            for path, value in found
            if not _VERSIONS.search(path)
        )


class Calls:
    """Those that KCC has made for the objects of one namespace."""

    def __init__(self, file):
        self._file, self._taken = file, 0

    def size(self):
        return self._file.stat().st_size if self._file.exists() else 0

    def take(self):
        """The new ones that change something, once KCC has been quiet for a moment."""
        deadline, size = time.monotonic() + 10 * _QUIET_SECONDS, -1
        while size != (size := self.size()) and time.monotonic() < deadline:
            time.sleep(_QUIET_SECONDS)
        lines = self._file.read_bytes().splitlines() if size else []
        entries, self._taken = map(orjson.loads, lines[self._taken :]), len(lines)
        calls = (Call(*(entry[field] for field in Call._fields)) for entry in entries)
        return [call for call in calls if call.is_change]
