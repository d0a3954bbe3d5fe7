"""Some test runs each command and manifest of the README, the tutorials and the guides."""

import ast
import functools

import pytest

from tests.manual.pages import DOCS, blocks_of
from tests.support.data import ROOT

GUIDES = sorted(
    path.relative_to(DOCS).as_posix()
    for folder in ("tutorials", "guides")
    for path in (DOCS / folder).glob("*.md")
)
CLAIMS = {"Walk": {"sh", "yaml"}, "scripts_of": {"sh"}, "manifests_of": {"yaml"}}
# Commands under any of the other names would escape the tests.
TO_RUN = {"sh", "yaml", "bash", "console", "shell", "yml"}


@functools.cache
def claims():
    """Pairs of a page and a language."""
    sources = (path.read_text(encoding="utf-8") for path in ROOT.glob("tests/**/test_*.py"))
    return {
        (node.args[0].value, language)
        for source in sources
        if "tests.manual.pages" in source
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant)
        for language in CLAIMS.get(ast.unparse(node.func), ())
    }


@pytest.mark.parametrize("page", ["../README.md", *GUIDES])
def test_a_test_claims_each_block(page):
    to_run = [block for block in blocks_of(page) if block.language in TO_RUN]

    assert [block for block in to_run if (page, block.language) not in claims()] == []


@pytest.mark.parametrize("page", GUIDES)
def test_each_manifest_names_its_file(page):
    """`Walk` passes over one that does not."""
    manifests = [block for block in blocks_of(page) if block.language == "yaml"]

    assert [block.text for block in manifests if not block.file_name] == []
