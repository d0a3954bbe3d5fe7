"""Whether a resource that `import gcp` has read can be managed with no request that changes it."""

import asyncio
import os
import re
import threading
from unittest import mock

from kcc_bridge.api import names
from kcc_bridge.api.managed import Managed
from kcc_bridge.api.objects import Key
from kcc_bridge.api.paths import clone, dig, merged
from kcc_bridge.gcp import Login, naming
from kcc_bridge.gcp.reader import Reader
from kcc_bridge.importers import promotion
from kcc_bridge.importers.gcp.importer import add_observers
from kcc_bridge.importers.report import ImportReport
from kcc_bridge.translate import references
from tests.real_kcc.sweep import verdicts
from tests.real_kcc.sweep.lives import ABANDON, Life
from tests.real_kcc.sweep.tables import in_a_cell
from tests.real_kcc.sweep.tenancy import Stuck, annotated
from tests.support.data import ROOT

PAGE = ROOT / "docs" / "reference" / "real-kcc-imports.md"
FACTS = ROOT / "kcc_bridge" / "importers" / "gcp" / "observed.yaml"
_ENVIRONMENT = threading.Lock()
CLEAN, ALWAYS, CHANGES, FAILS = "No request", "KCC's own request", "A change", "Cannot manage"
# Each would take the rest of its batch along, so it counts as an exception without a run.
NOT_SWEPT = {"MonitoringDashboard": "KCC's update of an imported one makes the mock exit"}


class Imported(Life):
    """Plain objects are made. The subject is then orphaned, read, and managed as it was read."""

    name = "imported"

    def __init__(self, sandbox, cluster, fixture):
        super().__init__(sandbox, cluster, fixture)
        self._sandbox = sandbox

    def live(self):
        home, obj = self.home, self.home.plain(self.subject)
        self.create(home.plain)
        with self.step("rest"):
            self.pass_again(obj, names.RECONCILE_COOKIE)
        made = self.cluster.get(obj)
        with self.step("orphan"):
            self.remove(obj, annotated({}, ABANDON))
        with self.step("import") as entry:
            report = ImportReport()
            add_observers(
                report, self._sandbox.provider, [self._read(made)], home.scope, home.namespace
            )
            if report.errors:
                raise Stuck(report.errors[0])
            (found,) = report.entries
            entry |= {"mr": found.resource, "grades": found.grades}
        with self.step("manage"):
            steps = promotion.Steps(manage=True, accept_danger=True)
            mr = promotion.promoted(Managed(self.info, home.scope, found.resource), steps)
            config = {"name": home.namespace, "kind": "ProviderConfig"}
            home.wait_ready(home.apply(merged(mr, {"spec": {"providerConfigRef": config}})))

    def _read(self, kcc_object):
        async def read():
            # The reader takes its endpoint from the environment, and each cluster has its own.
            with _ENVIRONMENT, mock.patch.dict(os.environ, self._sandbox.controller_environment):
                reader = await Reader(self.home.catalog).__aenter__()
            try:
                return await reader.get(self._address(kcc_object), Login(token="-"))
            finally:
                await reader.__aexit__()

        if (live := asyncio.run(read())) is None:
            raise Stuck("the reader does not find it")
        return live

    def _address(self, obj):
        """No more than names it, with each parent by its whole name, as the importer has it."""
        catalog = self.home.catalog
        info = catalog.kinds[obj["kind"]]
        fields = {"resourceID", *naming.naming_fields(info)}
        parts = {
            "forProvider": {k: clone(v) for k, v in obj.get("spec", {}).items() if k in fields}
        }
        externals = {}
        for link in references.links(info, parts):
            kind = catalog.kinds[link.kind]
            parent = self.cluster.get(Key(kind.kcc_resource, self.home.namespace, link.name))
            if link.is_member:
                externals[link.path] = naming.member_of(parent)
            else:
                known = naming.names_unread(kind, self._address(parent))
                externals[link.path] = known["id" if link.kind == "Project" else "relativeName"]
        references.to_kcc_form(info, parts, "forProvider", externals, "")
        return self.home.plain(obj | {"spec": parts["forProvider"]})


def outcome(diary):
    """With its cause. `None` if KCC, or a read of the mock, did not get as far."""
    steps = diary["steps"]
    if "manage" not in steps:
        refusal = dig(steps, "import", "stuck", "message") or ""
        return (FAILS, refusal) if "spec." in refusal else None
    if stuck := steps["manage"].get("stuck"):
        return FAILS, stuck["message"]
    periodic = {call.target for call in verdicts.changes(steps["rest"])}
    calls = verdicts.changes(steps["manage"])
    if not calls:
        return CLEAN, ""
    call = next((call for call in calls if call.target not in periodic), calls[0])
    mask = re.search(r"[mM]ask(?:=|\": ?\")([^&\"]*)", f"{call.url}&{call.body}")
    fields = f" for {mask[1].replace('%2C', ', ')}" if mask else ""
    return (ALWAYS if call.target in periodic else CHANGES), f"{call.method}{fields}"


def outcomes(fixtures, results):
    """The worst of each kind."""
    order, found = [CLEAN, ALWAYS, CHANGES, FAILS], {}
    for fixture in fixtures:
        diary = verdicts.diaries(fixture, results).get(Imported.name)
        if result := diary and outcome(diary):
            known = found.get(fixture.kind, result)
            found[fixture.kind] = max(known, result, key=lambda each: order.index(each[0]))
    return dict(sorted(found.items()))


def write(fixtures, results):
    found = outcomes(fixtures, results) | {k: ("Not swept", why) for k, why in NOT_SWEPT.items()}
    exceptions = {kind: each for kind, each in sorted(found.items()) if each[0] != CLEAN}
    facts = [
        "# Managing one of these as it was imported sent KCC's mock of GCP a change, or failed.",
        "# Written by `python -m tests.real_kcc.sweep --imports --tables`, from KCC 1.155.1.",
        "",
        *(f"- {kind}" for kind in exceptions),
    ]
    FACTS.write_text("\n".join(facts) + "\n", encoding="utf-8")
    page = [
        "# Imports on the real Config Connector",
        "",
        "[The sweep](../internals/real-kcc.md#the-sweep) writes this page. "
        "For each readable kind that works on",
        "its mock of GCP, KCC made one resource there and let go of it. That was then imported and",
        "managed, with no credentials and so no late initialization. **GCP itself was not used.**",
        "",
        f"Of {len(found)} kinds, {len(found) - len(exceptions)} sent the mock no changing request.",
        "`import gcp` grades every resource of the other kinds as dangerous.",
        f'"{ALWAYS}" means that KCC sends one on every pass, to plain KCC objects too.',
        "",
        "| Kind | Outcome | Cause |",
        "|---|---|---|",
        *(
            f"| {kind} | {what} | {in_a_cell(cause)} |"
            for kind, (what, cause) in exceptions.items()
        ),
        "",
        f"These sent none: {', '.join(kind for kind in found if kind not in exceptions)}.",
    ]
    PAGE.write_text("\n".join(page) + "\n", encoding="utf-8")
