"""Log lines, as JSON or as text, that name the object whose pass wrote them."""

import logging
from contextvars import ContextVar
from datetime import UTC, datetime

import orjson

from kcc_bridge.api.objects import Key

subject: ContextVar[Key | None] = ContextVar("subject", default=None)


class _Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC),
            # The name that Cloud Logging reads.
            "severity": record.levelname,
            "logger": record.name,
            "message": record.getMessage(),
            "reason": getattr(record, "reason", ""),
            "error": self.formatException(record.exc_info) if record.exc_info else "",
        }
        if key := subject.get():
            line |= {"apiVersion": key.resource.api_version, "kind": key.resource.kind}
            line |= {"namespace": key.namespace, "name": key.name}
        return orjson.dumps({name: value for name, value in line.items() if value}).decode()


class _Text(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        about = f"{key}: " if (key := subject.get()) else ""
        start = f"{self.formatTime(record)} {record.levelname} {record.name}"
        return f"{start}: {about}{super().format(record)}"


def configure(level: str, *, as_json: bool) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Json() if as_json else _Text())
    logging.basicConfig(handlers=[handler])
    logging.captureWarnings(True)
    # Only our own log goes below warnings: kopf would write a line for every event.
    logging.getLogger("kcc_bridge").setLevel(level.upper())
    # It warns that it runs without discovery and without signals, as it is meant to.
    logging.getLogger("kopf").setLevel(logging.ERROR)
