"""Cutting secrets out of messages. KCC, GCP and the API server may all quote one in an error."""

import glob
from collections.abc import Iterable
from fnmatch import fnmatchcase
from urllib.parse import quote

import orjson

# Concealing anything shorter would garble a message, and show what the secret is.
_SHORTEST = 6
_CONCEALED = "(secret)"
_ESCAPED_BY_GO = {ord(character): f"\\u{ord(character):04x}" for character in "&<>"}


def redacted(message: str, secrets: Iterable[str], before: str = "") -> str:
    """A message can outlive the value that it quotes, so one that fits `before` stays as that."""
    if _CONCEALED in before and fnmatchcase(message, glob.escape(before).replace(_CONCEALED, "*")):
        return before
    long_enough = (text for text in secrets if len(text.strip()) >= _SHORTEST)
    spellings = {spelling for text in long_enough for spelling in _spellings(text)}
    for spelling in sorted(spellings, key=len, reverse=True):
        message = message.replace(spelling, _CONCEALED)
    return message


def _spellings(text: str) -> tuple[str, ...]:
    in_json = orjson.dumps(text).decode()[1:-1]
    return text, text.strip(), in_json, in_json.translate(_ESCAPED_BY_GO), quote(text, "")
