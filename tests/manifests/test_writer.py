import datetime
import enum
import json
import math
from types import MappingProxyType

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from kcc_bridge.manifests import dump_all, dump_yaml, parse
from tests.manifests.cases import AWKWARD_STRINGS

PIECES = (*"ab y1e.:#-'\"\\\n\n\t\r|\x85\u2028é", ": ", " #", "---")
STRINGS = st.text() | st.lists(st.sampled_from(PIECES)).map("".join)
# A whole float comes back from kubectl as an integer.
FLOATS = st.floats(allow_nan=False, allow_infinity=False).filter(
    lambda number: not number.is_integer() or abs(number) > 2**63
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**63), 2**63 - 1) | FLOATS | STRINGS,
    lambda inner: st.lists(inner) | st.dictionaries(STRINGS, inner),
    max_leaves=12,
)


def assert_every_reader_gets_back(value):
    text = dump_yaml(value)
    [document] = parse(text.encode(), "written")
    readings = document.content, yaml.load(text, yaml.CSafeLoader), yaml.safe_load(text)
    assert [json.dumps(reading) for reading in readings] == [json.dumps(value)] * 3


def test_the_layout():
    shared = {"z": 1, "a": None}
    obj = {
        "kind": "Thing",
        "y": ["n", "1e3", "089", "<<", "", 'say: "a"', "é😀", "a\x85b"],
        "twice": [shared, shared, [[], {}], 1e21],
        "script": "first\n\n  second\n",
        "note": {"text": "one\ntwo"},
        "long": "word " * 30 + "end",
    }
    expected = f"""\
kind: Thing
"y":
- "n"
- "1e3"
- "089"
- "<<"
- ""
- 'say: "a"'
- é😀
- "a\\u0085b"
twice:
- z: 1
  a: null
- z: 1
  a: null
- - []
  - {{}}
- 1.0e+21
script: |
  first

    second
note:
  text: |-
    one
    two
long: {"word " * 30}end
"""
    assert dump_yaml(obj) == expected


def test_documents_are_separated():
    assert dump_all(iter([{"a": 1}, {}, {"b": "c\n"}])) == "a: 1\n---\n{}\n---\nb: |\n  c\n"
    assert dump_all([]) == ""


@pytest.mark.parametrize("text", AWKWARD_STRINGS, ids=lambda text: ascii(text)[:30])
def test_an_awkward_string_survives_in_every_position(text):
    assert_every_reader_gets_back(text)
    assert_every_reader_gets_back({text: text, "list": [text, {text: [text]}, {text: {text: 1}}]})


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(VALUES)
def test_any_json_value_survives(value):
    assert_every_reader_gets_back({"spec": value})


def test_remembering_repeats_changes_nothing():
    def nested(leaf, depth):
        return {"a": nested(leaf, depth - 1)} if depth else {"leaf": leaf}

    leaves = [1, 1.0, True, "1", "a\nb", {"x": 1, "y": 2}, {"y": 2, "x": 1}]
    documents = [nested(leaf, depth) for leaf in leaves for depth in range(15)] * 2
    repeats = {}

    assert [dump_yaml(each, repeats) for each in documents] == list(map(dump_yaml, documents))
    assert repeats


def test_read_only_containers_and_string_enums_are_written_as_their_data():
    policy = enum.StrEnum("Policy", {"ORPHAN": "Orphan"}).ORPHAN
    assert dump_yaml(MappingProxyType({policy: (policy,)})) == "Orphan:\n- Orphan\n"


@pytest.mark.parametrize("value", [math.inf, math.nan, b"a", {1}, {1: 2}, datetime.date.min])
def test_what_is_not_json_is_refused(value):
    with pytest.raises((TypeError, ValueError)):
        dump_yaml({"spec": value})
