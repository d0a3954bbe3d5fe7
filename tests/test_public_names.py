"""Every library is used through its public names, since a private one can go in any release."""

import ast

import pytest

from tests.support.data import ROOT

FOLDERS = ("kcc_bridge", "codegen", "tests", "benchmarks", "examples")
OURS = {*FOLDERS, "kcc_bridge_codegen", "kcc_bridge_tables"}


def private_names(source):
    """Each with its line, and in full, whatever it was imported as."""
    nodes = list(ast.walk(ast.parse(source)))
    used, libraries = [], {}
    for node in nodes:
        if isinstance(node, ast.Import):
            for alias in node.names:
                top = alias.name.partition(".")[0]
                libraries[alias.asname or top] = alias.name if alias.asname else top
                used.append((node.lineno, alias.name))
        elif isinstance(node, ast.ImportFrom) and not node.level:
            for alias in node.names:
                name = libraries[alias.asname or alias.name] = f"{node.module}.{alias.name}"
                used.append((node.lineno, name))
    for node in nodes:
        if isinstance(node, ast.Attribute) and is_private(node.attr):
            used.append((node.lineno, full_name(node, libraries)))
    return sorted(
        (line, name)
        for line, name in used
        if name.partition(".")[0] not in OURS and any(map(is_private, name.split(".")))
    )


def full_name(node, libraries):
    """Empty unless it begins with something that was imported."""
    if isinstance(node, ast.Attribute):
        owner = full_name(node.value, libraries)
        return owner and f"{owner}.{node.attr}"
    return libraries.get(node.id, "") if isinstance(node, ast.Name) else ""


def is_private(name):
    return name.startswith("_") and not (name.startswith("__") and name.endswith("__"))


@pytest.mark.parametrize("folder", FOLDERS)
def test_no_file_uses_a_private_name_of_a_library(folder):
    paths = sorted((ROOT / folder).rglob("*.py"))
    assert paths
    found = [
        f"{path.relative_to(ROOT)}:{line}: {name}"
        for path in paths
        for line, name in private_names(path.read_bytes())
    ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("import _lib", "_lib"),
        ("import lib._inner", "lib._inner"),
        ("import lib._inner.module as module", "lib._inner.module"),
        ("from lib._inner.module import name", "lib._inner.module.name"),
        ("from lib import _name", "lib._name"),
        ("from lib import __name", "lib.__name"),
        ("from lib import name, _other as other", "lib._other"),
        ("def late():\n    from lib import _name", "lib._name"),
        ("import lib\nlib._name()", "lib._name"),
        ("import lib\nlib._inner.name", "lib._inner"),
        ("import lib\nlib._name = 1", "lib._name"),
        ("import lib.module\nlib.module._name", "lib.module._name"),
        ("import lib.module as short\nshort._name", "lib.module._name"),
        ("from lib import module\nmodule._name", "lib.module._name"),
        ("from lib import module as short\nshort.Class._name", "lib.module.Class._name"),
    ],
)
def test_each_form_is_caught(source, name):
    assert private_names(source) == [(len(source.splitlines()), name)]


@pytest.mark.parametrize(
    "source",
    [
        "from __future__ import annotations",
        "import lib\nlib.__version__",
        "from lib import name as _name\n_name.other",
        "import lib\nlib.parse()._replace(a=1)",
        "import lib\nself._name",
        "from kcc_bridge.api import _name, paths\npaths._name",
        "from . import _name",
    ],
)
def test_public_names_and_our_own_are_allowed(source):
    assert private_names(source) == []
