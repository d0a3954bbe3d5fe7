"""python -m tests.real_kcc.sweep RESULTS [--kind KIND]... [--imports] [--tables]"""

import argparse
import contextlib
import fnmatch
import os
import re
import shutil
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import orjson

from kcc_bridge.api.paths import dig
from kcc_bridge.gcp.naming import is_readable
from kcc_bridge.provider import Provider
from kcc_bridge.sandbox.control_plane import ControlPlane
from kcc_bridge_codegen import output
from kcc_bridge_codegen.generator import generate
from kcc_bridge_codegen.overrides import load_overrides
from kcc_bridge_codegen.sources import from_paths
from tests.real_kcc.on_mock import BINARY_VARIABLE, SandboxOnMock
from tests.real_kcc.sweep import imports, lives, recorded, tables, verdicts
from tests.support import tuning
from tests.support.cluster import Cluster
from tests.support.data import shared_data

# The API server's memory grows with its CRDs.
_KINDS_IN_A_BATCH = 70


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("results", type=Path, help="a life that has a file here is not run again")
    parser.add_argument("--kind", action="append", help="a glob")
    parser.add_argument("--each", type=int, default=sys.maxsize, help="fixtures of each kind")
    parser.add_argument("--jobs", type=int, default=20, help="fixtures at once in a cluster")
    parser.add_argument("--clusters", type=int, default=2, help="at once; each takes 7 GiB")
    parser.add_argument("--controls", action="store_true", help="run nothing else")
    parser.add_argument("--imports", action="store_true", help="run only the imported life")
    parser.add_argument("--tables", action="store_true", help="only write them, from RESULTS")
    options = parser.parse_args()
    if BINARY_VARIABLE not in os.environ and not options.tables:
        parser.error(f"set {BINARY_VARIABLE}")
    ControlPlane.more_flags, ControlPlane.go_settings = tuning.FLAGS, {"GOGC": "300"}

    crds = {crd["spec"]["names"]["kind"]: crd for crd in _all_crds()}
    chosen = _choose(crds.keys() - load_overrides().without_controller, options)
    if options.tables:
        return (imports if options.imports else tables).write(chosen, options.results)
    # Several at once, since each ends with a long wait for its slowest fixtures.
    with ThreadPoolExecutor(options.clusters) as pool:
        options.referring = _with_new_references(chosen)
        batches = _batches([fixture for fixture in chosen if _due(fixture, options)])
        list(pool.map(lambda batch: _run(batch, crds, options), batches))
    if options.imports:
        found = imports.outcomes(chosen, options.results).items()
        return print(*(f"{kind}: {what} {cause}" for kind, (what, cause) in found), sep="\n")
    return verdicts.report(chosen, options.results)


def _all_crds():
    return from_paths([str(shared_data("kcc/crds"))]).crds


def _choose(kinds, options):
    by_kind = {}
    for fixture in recorded.fixtures():
        is_asked = any(fnmatch.fnmatchcase(fixture.kind, glob) for glob in options.kind or "*")
        if options.imports:
            is_asked &= is_readable(fixture.kind) and fixture.kind not in imports.NOT_SWEPT
        if is_asked and fixture.kinds <= kinds and fixture.is_readable:
            by_kind.setdefault(fixture.kind, []).append(fixture)
    for same in by_kind.values():
        if options.imports:
            # Those that set the most have the most to lose.
            same.sort(key=lambda f: not re.search("full|maximal", f.name))
        same.sort(key=lambda f: _has_failed(verdicts.diaries(f, options.results).get("control")))
    return [fixture for kind in sorted(by_kind) for fixture in by_kind[kind][: options.each]]


def _has_failed(control):
    return control is not None and not verdicts.control_works(control)


def _with_new_references(fixtures):
    """Those that have a reference by name which no earlier fixture of their kind has."""
    seen, found = set(), set()
    for fixture in fixtures:
        fields = {(fixture.kind, field) for field in fixture.reference_fields - {"metadata"}}
        if fields - seen and any(map(is_readable, fixture.kinds - {fixture.kind})):
            seen |= fields
            found.add(fixture)
    return found


def _batches(fixtures):
    batch, kinds = [], set()
    for fixture in fixtures:
        if len(kinds | fixture.kinds) > _KINDS_IN_A_BATCH:
            yield batch
            batch, kinds = [], set()
        batch.append(fixture)
        kinds |= fixture.kinds
    if batch:
        yield batch


def _due(fixture, options):
    """The bridge's lives are worth running only once the control has worked."""
    found = verdicts.diaries(fixture, options.results)
    if options.imports:
        return [] if imports.Imported.name in found else [imports.Imported]
    if "control" not in found:
        return [lives.Control]
    if options.controls or not verdicts.control_works(found["control"]):
        return []
    wanted = [lives.Managed, lives.Adopted, *[lives.Referring] * (fixture in options.referring)]
    if dig(found, "adopted", "steps", "restore", "stuck", "sent"):
        wanted.append(lives.Restored)
    return [life for life in wanted if life.name not in found]


def _run(batch, crds, options):
    directory = options.results / "sandboxes" / batch[0].name.replace("/", "-")
    shutil.rmtree(directory, ignore_errors=True)
    needed = [crds[kind] for kind in {kind for fixture in batch for kind in fixture.kinds}]
    (directory / "crds").mkdir(parents=True)
    for crd in needed:
        (directory / "crds" / f"{crd['metadata']['name']}.json").write_bytes(orjson.dumps(crd))
    source = from_paths([str(directory / "crds")])
    output.write(directory / "provider", generate(source).files)
    provider = Provider.load(directory / "provider")
    print(f"{len(batch)} fixtures with {len(needed)} kinds, from {batch[0].kind}", flush=True)

    def run_life(fixture, life):
        diary = life(sandbox, cluster, fixture).diary()
        # Or the diary would blame the fixture for it.
        assert sandbox.kcc.process.running, sandbox.kcc.process.log_tail()
        file = verdicts.diary_file(fixture, life.name, options.results)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(orjson.dumps(diary))

    def run_fixture(fixture):
        try:
            while due := _due(fixture, options):
                with ThreadPoolExecutor() as together:
                    list(together.map(lambda life: run_life(fixture, life), due))
        except Exception:
            print(f"{fixture.name} did not run: {traceback.format_exc()}", flush=True)

    with contextlib.ExitStack() as stack:
        sandbox = stack.enter_context(SandboxOnMock(directory, provider, source.crds))
        sandbox.control_plane.stop_controller_manager()
        cluster = stack.enter_context(Cluster(sandbox.control_plane))
        with ThreadPoolExecutor(options.jobs) as pool:
            # Those with the most objects take longest.
            pool.map(run_fixture, sorted(batch, key=lambda fixture: -len(fixture.kinds)))
        if b"unexpected error" in sandbox.controller_log.read_bytes():
            print(f"The controller has logged a bug in {sandbox.controller_log}", flush=True)
    shutil.rmtree(sandbox.control_plane.directory)


sys.exit(main())
