import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kcc_bridge.api.errors import InputError
from kcc_bridge.manifests import faults, parse, read_documents
from tests.manifests import cases
from tests.support.data import shared_data


def documents(text):
    return list(parse(text if isinstance(text, bytes) else text.encode(), "in.yaml"))


def contents(text):
    return [document.content for document in documents(text)]


def refusal(text):
    with pytest.raises(InputError) as caught:
        documents(text)
    return str(caught.value)


def short(value):
    return ascii(value)[:30]


# Values are compared as JSON, since to Python 1, 1.0 and True are equal.
@pytest.mark.parametrize(("text", "expected"), cases.VALUES, ids=short)
def test_a_yaml_value_means_what_it_does_to_kubectl(text, expected):
    assert json.dumps(contents(cases.thing(text))[0]["spec"]) == json.dumps(expected)


@pytest.mark.parametrize(("text", "expected"), cases.JSON_VALUES, ids=short)
def test_a_json_value_means_what_it_does_to_kubectl(text, expected):
    assert json.dumps(contents(cases.json_thing(text))[0]["spec"]) == json.dumps(expected)


@pytest.mark.parametrize("name", cases.FILES)
def test_a_file_as_people_save_it(name):
    data, expected = cases.FILES[name]
    assert [content["spec"] for content in contents(data)] == expected


@pytest.mark.parametrize("text", ["", "\ufeff", " \n", "# nothing\n", "---\n...\n"])
def test_an_empty_file_has_no_documents(text):
    assert documents(text) == []


def test_a_document_that_is_not_a_mapping_is_left_to_the_caller():
    assert contents("text\n---\n[1]\n---\nfalse\n---\nitems: 3") == [
        "text",
        [1],
        False,
        {"items": 3},
    ]


def test_lists_within_lists_are_unwrapped():
    assert contents("items: [{items: [{a: 1}, null]}, {a: 2}]") == [{"a": 1}, {"a": 2}]


def test_the_items_of_a_typed_list_get_its_type():
    text = "{apiVersion: v1, kind: SecretList, items: [{data: {}}, {kind: Other}]}"
    assert contents(text) == [{"apiVersion": "v1", "kind": "Secret", "data": {}}, {"kind": "Other"}]


def test_aliases_share_nothing():
    [content] = contents("a: &a {list: [1]}\nb: *a\nc: {<<: *a}")
    content["a"]["list"].append(2)
    content["b"]["list"].append(3)
    assert [content[key]["list"] for key in "abc"] == [[1, 2], [1, 3], [1]]


def test_a_change_to_one_item_does_not_reach_a_later_one():
    items = parse(b"items: [&a {b: [1]}, *a]", "in.yaml")
    next(items).content["b"].clear()
    assert next(items).content == {"b": [1]}


def test_every_real_sample_is_read():
    samples = list(read_documents([str(shared_data("kcc/samples"))]))
    assert len(samples) > 1000
    assert all("kind" in sample.content for sample in samples)


class TestLines:
    YAML = """\
# comment
---
base: &base
  size: 1
spec:
  <<: *base
  list:
  - a
  - name: b

    deep: {x: 1}
---

items:
- kind: A
- kind: B
  spec: {}
"""
    JSON = """\

{"text": "}]\\"{",
 "spec":
   {"list": [
      "a",
      {"name": "b",
       "deep": {}}]}}
{"items": [
  {"kind": "A"},
  {"kind": "B",
   "spec": {}}]}
"""

    @pytest.mark.parametrize(
        ("text", "lines"), [(YAML, [3, 15, 16]), (JSON, [2, 9, 10])], ids=short
    )
    @pytest.mark.parametrize("newline", ["\n", "\r\n"])
    def test_an_object_is_at_its_first_line(self, text, lines, newline):
        found = documents(text.replace("\n", newline))
        assert [document.location for document in found] == [f"in.yaml:{line}" for line in lines]
        assert found[2].line_of(["spec"]) == lines[2] + 1

    @pytest.mark.parametrize(
        ("path", "in_yaml", "in_json"),
        [
            ([], 3, 2),
            (["absent"], 3, 2),
            (["spec"], 5, 3),
            (["spec", "size"], 4, 3),
            (["spec", "list", 0], 8, 5),
            (["spec", "list", 0, "below a scalar"], 8, 5),
            (["spec", "list", 1, "deep"], 11, 7),
            (["spec", "list", 1, "deep", "absent", "name"], 11, 7),
            (["spec", "list", 9], 7, 4),
        ],
    )
    def test_a_field_is_at_its_key_or_its_nearest_ancestor(self, path, in_yaml, in_json):
        for text, line in ((self.YAML, in_yaml), (self.JSON, in_json)):
            document = documents(text)[0]
            document.content.clear()
            assert document.line_of(path) == line

    def test_yaml_after_json_goes_on_counting(self):
        assert [document.line for document in documents('{"a":\n1}\n---\nb: 2')] == [1, 4]


class TestBrokenInput:
    @pytest.mark.parametrize(("text", "cause"), cases.REFUSED)
    def test_a_bad_value(self, text, cause):
        message = refusal(cases.thing(text))
        assert message.startswith("in.yaml:4: ")
        assert cause in message

    @pytest.mark.parametrize(
        ("text", "line", "cause"),
        [
            ("a:\n  b: hunter2\n c: 2\n", 3, "that starts on line 1"),
            ("a:\n\tb: hunter2\n", 2, "tab"),
            ("a:\xa0hunter2\nb: 1\n", 2, "Line 1 has a no-break space"),
            ("a:\n  - b\n  -\xa0hunter2\nc: 1\n", 4, "Line 3 has a no-break space"),
            ("a: 1\nb: 'hunter2\nc: 3\n", 3, "that starts on line 2"),
            ("a: 1\n...\nb: hunter2\n", 3, "document start"),
            ("a: &hunter2 1\n---\nb: *hunter2\n", 3, "no anchor"),
            ("a: 1\nb: !hunter2!x c\n", 2, "tag handle"),
            ("a: 1\nb: !hunter2%ED%A0%80 c\n", 2, "not valid YAML"),
            ("a: 1\nb: !!int hunter2\n", 2, "does not fit"),
            ("a: 1\nb: !!binary /w==\n", 2, "UTF-8"),
            ("hunter2: 1\nb: 2\nhunter2: 3\n", 3, "another value, on line 1"),
            ("y: hunter2\non: 2\n", 2, "another value, on line 1"),
            ("a: 1\na: true\n", 2, "another value, on line 1"),
            ("<<: {a: 1}\na: 2\na: 3\n", 3, "another value, on line 2"),
            ("é: é\n\nb: hunter2\x1b\n", 3, "control characters"),
            ("a: 1\nb: hunter2é\n".encode("latin-1"), 2, "Save the file as UTF-8"),
            ('{"a": 1,\n "b": "hunter2"\n "c": 3}', 3, "not valid JSON: expecting ','"),
            ('{"a": 1,\n "b": "hunter2', 2, "not valid JSON: unterminated string"),
            ('{"a": 1}\n{"b": 2}\n{"c" "hunter2"}', 3, "not valid JSON"),
            ('{"a": 1}\n{"b": 2}\n{"c": 3},', 3, "not valid JSON"),
            ('{"a": 1}\nhunter2', 2, "not valid JSON"),
            ('{"a": [{\n"hunter2": 1,\n"hunter2": 2}]}', 3, "another value, on line 2"),
            ('{"a": {"b": 1,\n"b": 2},\n"a": 3}', 2, "another value, on line 1"),
            ('{"a":\n[1,\nNaN]}', 3, "no infinity"),
            ('{"a": 1,\n"b": ' + "9" * 5000 + "}", 2, "no infinity"),
            ("{a: 1,\n b: [hunter2}", 2, "not valid YAML"),
        ],
        ids=short,
    )
    def test_the_message_has_file_line_and_cause_but_no_content(self, text, line, cause):
        message = refusal(text)
        assert message.startswith(f"in.yaml:{line}: ")
        assert cause in message
        assert "hunter2" not in message

    PIECES = (*"{}[]:,-?&*!|>'\"#%\\\n\t\r a1.\ufeff\x85", "<<: ", ": ", "- ", "\n---\n", "items")

    @settings(derandomize=True, database=None, deadline=None, max_examples=500)
    @given(st.lists(st.sampled_from(PIECES)).map("".join) | st.binary())
    def test_anything_is_either_json_data_or_an_input_error(self, text):
        try:
            found = contents(text)
        except InputError:
            return
        assert json.loads(json.dumps(found, allow_nan=False)) == found


class TestLimits:
    @pytest.mark.parametrize(("opening", "closing"), [("[", "]"), ('{"a":', "}"), ("{a: ", "}")])
    def test_nesting(self, opening, closing):
        def nested(depth):
            return opening * depth + "1" + closing * depth

        assert len(documents(nested(faults.MAX_DEPTH))) == 1
        for depth in (faults.MAX_DEPTH + 1, 500_000):
            assert refusal(nested(depth)) == f"in.yaml:1: {faults.TOO_DEEP}"

    def test_nesting_in_block_style(self):
        assert faults.TOO_DEEP in refusal("- " * 500_000 + "a")

    def test_nesting_through_aliases(self):
        links = "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(200))
        assert refusal(f"a0: &a0 []\n{links}") == f"in.yaml:100: {faults.TOO_DEEP}"

    @pytest.mark.parametrize("template", ["[{}]", "{{<<: [{}]}}"])
    def test_billion_laughs(self, template):
        levels = (template.format(", ".join([f"*a{n}"] * 10)) for n in range(12))
        text = "".join(f"a{n + 1}: &a{n + 1} {level}\n" for n, level in enumerate(levels))
        assert faults.TOO_MANY_ALIASES in refusal(f"a0: &a0 {{laugh: out loud}}\n{text}")

    def test_aliases_of_a_long_string_count_across_documents(self):
        document = f"[&a {'x' * 100_000}{', *a' * 50}]\n---\n"
        assert len(documents(document)) == 1
        assert faults.TOO_MANY_ALIASES in refusal(document * 2)

    def test_size(self, monkeypatch):
        monkeypatch.setattr(faults, "MAX_BYTES", 4)
        assert contents("a: 1") == [{"a": 1}]
        assert refusal("a: 12") == f"in.yaml {faults.TOO_BIG}"
