"""The pages that `make generate` writes are current, and leave nothing out."""

import ast
import functools
import re

from kcc_bridge.api import names, reasons
from kcc_bridge_tables import reference
from tests.support.data import ROOT

PACKAGE = ROOT / "kcc_bridge"
# Where each function takes an Event's reason, if not by that keyword.
TAKES_A_REASON = {"Event": 0, "post_event": 2, "Plan": 4, "_replace": 4}

pages = functools.cache(reference.pages)


def test_no_page_is_stale():
    stale = [page.name for page, text in pages().items() if page.read_text("utf-8") != text]
    assert stale == [], "run `make generate`"
    assert len(pages()) == 4


def test_each_annotation_is_described():
    page = pages()[reference.FOLDER / "annotations.md"]
    sources = (path.read_text("utf-8") for path in PACKAGE.rglob("*.py"))
    ours = set(re.findall(r'"(kcc\.crossplane\.io/(?!v\d)[-\w]+)"', "".join(sources)))
    read = {v for v in vars(names).values() if re.fullmatch(r"\S*crossplane\.io/\S+", str(v))}
    assert names.BINDING in ours & read
    assert [name for name in ours | read if f"`{name}`" not in page] == []


def test_each_reason_is_described():
    page = pages()[reference.FOLDER / "events.md"]
    defined = [value for name, value in vars(reasons).items() if name.isupper()]
    assert reasons.CREATED in defined
    assert [reason for reason in defined if f"| `{reason}` |" not in page] == []


def spelled_reasons(source):
    found = re.findall(r'"(Cannot[A-Z{][^" ]*)"', source)
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call):
            at = TAKES_A_REASON.get(getattr(call.func, "id", getattr(call.func, "attr", "")))
            if at is not None:
                given = [
                    *call.args[at : at + 1],
                    *(k.value for k in call.keywords if k.arg == "reason"),
                ]
                found += [
                    ast.unparse(g) for g in given if isinstance(g, ast.Constant | ast.JoinedStr)
                ]
    return found


def test_no_reason_is_spelled_outside_their_module():
    assert len(spelled_reasons('Event("New", "text"); Plan(reason="Other"); x = "CannotFly"')) == 3
    folders = ("cache", "controller", "kcc", "managed", "webhook/backend")
    files = [path for folder in folders for path in (PACKAGE / folder).rglob("*.py")]
    assert [found for path in files for found in spelled_reasons(path.read_text("utf-8"))] == []
