"""Following a page of the manual from top to bottom, as its reader would.

In the README, the tutorials and the guides:

- A `yaml` block is a complete manifest. Its first line is a comment such as `# orders.yaml`, and
  it is saved under that name. So is a block in any other language that starts with such a line.
- An `sh` block is run as written, with `bash -eo pipefail`.
- A `text` block that comes next shows its output. Each of its lines must be among those printed,
  however they are spaced, and `...` stands for anything.

A test runs the `sh` blocks one at a time. Between them it acts, and asserts what the page promises:

    pytestmark = pytest.mark.cluster

    def test_a_topic_is_made_and_deleted(team, tmp_path):
        with Walk("guides/topics.md", tmp_path, team) as page:
            page.run("kubectl apply -f orders.yaml")  # Any part of the next `sh` block.
            page.resource("PubSubTopic", "orders").wait_settled()
            page.run("kubectl delete")
            assert team.ledger() == ["create", "delete"]

The test fails if it leaves a block out. `test_claims.py` fails if no test follows a page. It looks
in every test module for these calls, with the page's path under `docs/` written out in the call:

- `Walk("guides/topics.md", ...)` claims all of the page's blocks.
- `scripts_of("guides/topics.md")` claims its `sh` blocks, and `manifests_of` its `yaml` blocks.
  They are for a test that cannot use `Walk`, which must then run all that they return.
"""

import contextlib
import os
import re
import subprocess
import sys
import textwrap
from collections import deque
from pathlib import Path
from typing import NamedTuple

import yaml

from kcc_bridge.gcp.endpoint import ENDPOINT_VARIABLE, OFF
from kcc_bridge.sandbox.sandbox import PROJECT
from tests.support.data import ROOT
from tests.support.tenant import Handle
from tests.support.waiting import eventually

DOCS = ROOT / "docs"
TIMEOUT_SECONDS = 420
_DEFAULT_CONFIG = {
    "apiVersion": "kcc.m.crossplane.io/v1alpha1",
    "kind": "ClusterProviderConfig",
    "metadata": {"name": "default"},
}


class Block(NamedTuple):
    language: str
    text: str

    @property
    def file_name(self):
        named = re.match(r"# ([\w./-]+\.\w+)\n", self.text)
        return named[1] if named and self.language not in ("sh", "text") else None


def blocks_of(page):
    text = (DOCS / page).read_text(encoding="utf-8")
    found = re.findall(r"^ *```(\w*)\n(.*?)^ *```", text, re.M | re.S)
    return [Block(language, textwrap.dedent(content)) for language, content in found]


def scripts_of(page):
    return [block.text for block in blocks_of(page) if block.language == "sh"]


def manifests_of(page):
    return [block.text for block in blocks_of(page) if block.language == "yaml"]


def follow(script, directory, control_plane, timeout=TIMEOUT_SECONDS):
    """Runs one script, and returns what it printed. Programs in `directory` are on its path."""
    return _bash(script, directory, _environment(directory, control_plane), 0, timeout).stdout


class Walk:
    """One reading of a page, in `directory`. Use it in a `with` block.

    With a `team`, kubectl's namespace is the team's, and the ClusterProviderConfig `default` names
    the team's project meanwhile. So pages may all use the same names, and `team.ledger()` shows
    what this one did. Without a team there is no cluster.

    `replacing` maps words of the page to others, for what must differ here, such as an address.
    """

    def __init__(self, page, directory, team=None, replacing=None):
        self.directory, self.team = directory, team
        self.environment = _environment(directory, team and team.sandbox.control_plane)
        """The scripts' variables, which a test may add to."""
        self.stderr = ""
        """That of the last script."""
        self._ahead = deque(_replaced(block, replacing or {}) for block in blocks_of(page))
        self._unused = set()
        self._stack = contextlib.ExitStack()

    def __enter__(self):
        if self.team:
            self._use_namespace()
            self._use_project(self.team.project)
            self._stack.callback(self._use_project, PROJECT)
        return self

    def __exit__(self, error_type, *_):
        self._stack.close()
        if error_type is None:
            self.save()
            assert not self._ahead, f"the test stops before:\n{self._ahead[0].text}"
            assert not self._unused, f"nothing uses {sorted(self._unused)}"

    def run(self, part, *, status=0, patiently=False, compare=True):
        """Saves the files before the next script, which must contain `part`, and runs it.

        Returns what it printed. With `patiently`, a script that only looks is repeated until it
        prints what the page shows. Without `compare`, the `text` block after it is not its output.
        """
        __tracebackhide__ = True
        script = self.take(part)
        is_shown = compare and self._ahead and self._ahead[0].language == "text"
        shown = self._ahead[0].text if is_shown else ""

        def attempt():
            result = _bash(script, self.directory, self.environment, status, TIMEOUT_SECONDS)
            assert_shows(shown, result.stdout + "\n" + result.stderr)
            return result

        result = eventually(attempt) if patiently else attempt()
        self.stderr = result.stderr
        return result.stdout

    def take(self, part):
        """Returns the next script instead of running it, for a test that has its own way to."""
        __tracebackhide__ = True
        self.save()
        assert self._ahead, f"the page has no more scripts, so none with {part!r}"
        script = self._ahead.popleft().text
        assert part in script, f"the next script has no {part!r}:\n{script}"
        self._unused = {name for name in self._unused if Path(name).parts[0] not in script}
        return script

    def save(self):
        """Saves the files before the next script."""
        while self._ahead and self._ahead[0].language != "sh":
            block = self._ahead.popleft()
            if name := block.file_name:
                (self.directory / name).parent.mkdir(parents=True, exist_ok=True)
                (self.directory / name).write_text(block.text, encoding="utf-8")
                self._unused.add(name)

    def documents(self, name):
        """The objects in a file, for a test to check one that no script names."""
        self.save()
        self._unused.discard(name)
        return list(yaml.safe_load_all((self.directory / name).read_bytes()))

    def shell(self, script, status=0):
        """Runs a script of the test's own, in the same place, and returns what it printed."""
        __tracebackhide__ = True
        return _bash(script, self.directory, self.environment, status, TIMEOUT_SECONDS).stdout

    def resource(self, kind, name):
        """A managed resource that the page makes in the team's namespace."""
        return Handle(self.team, self.team.manifest(kind, name))

    def _use_namespace(self):
        config = yaml.safe_load(self.team.sandbox.control_plane.kubeconfig.read_bytes())
        for context in config["contexts"]:
            context["context"]["namespace"] = self.team.namespace
        path = self.directory / ".kube" / "config"
        path.parent.mkdir(exist_ok=True)
        path.write_text(yaml.safe_dump(config))
        self.environment["KUBECONFIG"] = str(path)

    def _use_project(self, project):
        self.team.cluster.patch(_DEFAULT_CONFIG, {"spec": {"projectID": project}})


def assert_shows(shown, output):
    """Each line of `shown` is a line of `output`, but for its spacing. `...` matches anything."""
    __tracebackhide__ = True
    printed = [" ".join(line.split()) for line in output.splitlines()]
    for line in filter(str.strip, shown.splitlines()):
        pattern = ".*".join(re.escape(" ".join(part.split())) for part in line.split("..."))
        found = any(re.fullmatch(pattern, each) for each in printed)
        assert found, f"the page shows\n{line}\nbut the output is\n{output}"


def _replaced(block, words):
    text = block.text
    for old, new in words.items():
        text = text.replace(old, new)
    return block._replace(text=text)


def _environment(directory, control_plane):
    programs = [directory, Path(sys.executable).parent]
    programs += [control_plane.binaries.kubectl.parent] if control_plane else []
    return {
        "HOME": str(directory),
        "KUBECONFIG": str(control_plane.kubeconfig if control_plane else directory / "no-cluster"),
        "PATH": os.pathsep.join(map(str, [*programs, os.defpath])),
        ENDPOINT_VARIABLE: OFF,
    }


def _bash(script, directory, environment, status, timeout):
    __tracebackhide__ = True
    result = subprocess.run(
        ["bash", "-eo", "pipefail", "-c", script],
        cwd=directory,
        env=environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=timeout,
        check=False,
    )
    assert result.returncode == status, f"{script}\n{result.stdout}{result.stderr}"
    return result
