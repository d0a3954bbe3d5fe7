"""What a YAML scalar means to kubectl: go-yaml v2 resolves it, and it then passes through JSON."""

import base64
import math
import re
import struct
from decimal import Decimal

Scalar = str | int | float | bool | None

_SPELLINGS: dict[str, Scalar] = {
    "y Y yes Yes YES on On ON true True TRUE": True,
    "n N no No NO off Off OFF false False FALSE": False,
    "~ null Null NULL": None,
    ".inf .Inf .INF +.inf +.Inf +.INF": math.inf,
    "-.inf -.Inf -.INF": -math.inf,
    ".nan .NaN .NAN": math.nan,
}
WORDS = {word: value for words, value in _SPELLINGS.items() for word in words.split()} | {"": None}
STARTS_OF_NUMBERS = "+-.0123456789"

_INTEGER = re.compile(
    r"[-+]?(?:0[xX](?P<x>[0-9a-fA-F]+)|0[bB](?P<b>[01]+)|0[oO]?(?P<o>[0-7]+)|(?P<d>0|[1-9][0-9]*))"
)
_BASES = {"x": 16, "b": 2, "o": 8, "d": 10}
_FLOAT = re.compile(r"[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)(?:[eE][-+]?[0-9]+)?")
_FRACTION = re.compile(r"\.[0-9]+(?:_[0-9]+)*(?:[eE][-+]?[0-9]+(?:_[0-9]+)*)?")
_INT64 = range(-(2**63), 2**63)
_UINT64 = range(2**64)

_STANDARD_TAG = "tag:yaml.org,2002:"
_TAGGED_TYPES = {"null": type(None), "bool": bool, "int": int, "float": float}


class BadScalar(Exception):
    """A scalar that kubectl refuses too."""


def resolve_plain(text: str) -> Scalar:
    """The value of a scalar that has neither quotes nor a tag."""
    if text in WORDS:
        return WORDS[text]
    if text[0] not in STARTS_OF_NUMBERS:
        return text
    if text[0] == "." and not _FRACTION.fullmatch(text):
        return text
    digits = text.replace("_", "")
    integer = _integer(digits)
    if integer is not None:
        return integer
    if _FLOAT.fullmatch(digits) and math.isfinite(number := float(digits)):
        return number
    return text


def resolve_tagged(text: str, tag: str) -> Scalar:
    """The value of a scalar with a tag. An unknown tag, such as `!Ref`, leaves it as text."""
    name = tag.removeprefix(_STANDARD_TAG)
    if name == "binary":
        return _decode_binary(text)
    if name not in _TAGGED_TYPES:
        return text
    value = resolve_plain(text)
    if name == "float" and type(value) is int:
        return float(value)
    if type(value) is not _TAGGED_TYPES[name]:
        raise BadScalar(f"the value does not fit its tag, !!{name}")
    return value


def json_number(number: int | float) -> int | float:
    """Kubernetes keeps a whole number as an int64 if it fits, and any other as a float64."""
    if isinstance(number, float) and number.is_integer():
        whole = int(Decimal(repr(number)))
        return whole if whole in _INT64 else number
    return number if isinstance(number, float) or number in _INT64 else float(number)


def json_key(value: object) -> str:
    """JSON has only strings for keys, so `on` becomes "true" and `0x10` becomes "16"."""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float):
        return _float_key(value)
    if isinstance(value, str) or (isinstance(value, int) and value in _INT64):
        return str(value)
    raise BadScalar("this cannot be a key. Put it in quotes if it is text")


def _integer(digits: str) -> int | None:
    if digits.startswith(("0b-", "0b+")):  # go-yaml takes a sign here too.
        digits = f"{digits[2]}0b{digits[3:]}"
    match = _INTEGER.fullmatch(digits)
    if not match or not match.lastgroup:
        return None
    significant = match[match.lastgroup].lstrip("0") or "0"
    if len(significant) > 64:
        return None
    magnitude = int(significant, _BASES[match.lastgroup])
    value = -magnitude if digits[0] == "-" else magnitude
    return value if value in (_INT64 if digits[0] in "+-" else _UINT64) else None


def _decode_binary(text: str) -> str:
    try:
        return base64.b64decode(re.sub("[\r\n]", "", text), validate=True).decode()
    except UnicodeDecodeError:
        raise BadScalar("a !!binary value must hold UTF-8 text. Remove the tag") from None
    except ValueError:
        raise BadScalar("a !!binary value must be base64") from None


def _float_key(number: float) -> str:
    """Go's shortest `%g` form of the nearest float32."""
    single = _float32(number)
    if not math.isfinite(single):
        return {"inf": ".inf", "-inf": "-.inf", "nan": ".nan"}[str(single)]
    forms = (f"{single:.{precision}e}" for precision in range(9))
    shortest = next(form for form in forms if _float32(float(form)) == single)
    exponent = int(shortest.partition("e")[2])
    return f"{Decimal(shortest):f}" if -4 <= exponent < 6 else shortest


def _float32(number: float) -> float:
    try:
        return float(struct.unpack("<f", struct.pack("<f", number))[0])
    except OverflowError:
        return math.copysign(math.inf, number)
