"""Measures how much the reader recovers, and rewrites the tables of the manual that say so."""

import asyncio
import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from kcc_bridge.api.catalog import Catalog
from kcc_bridge.gcp import Live, Unidentified, UnreadableKind
from kcc_bridge.gcp.reader import Reader
from kcc_bridge.gcp.settings import settings_of
from kcc_bridge.gcp.table import load_table
from kcc_bridge.provider import Provider
from kcc_bridge_codegen.generator import generate
from kcc_bridge_codegen.sources import from_paths
from kcc_bridge_tables import ROOT
from kcc_bridge_tables.gcp import replay
from kcc_bridge_tables.gcp.recordings import Recording, recordings_of
from kcc_bridge_tables.gcp.replay import Score
from kcc_bridge_tables.gcp.server import GcpServer, serving

PAGE = ROOT / "docs" / "reference" / "readable-kinds.md"
MARKER = "<!-- The rest is written by `make tables`. -->\n"


class Sample(NamedTuple):
    recording: Recording
    live: Live
    score: Score


Results = dict[str, list[Sample]]


def measure(catalog: Catalog, recorded: Path) -> Results:
    """The result of each recording, by kind."""

    async def read_all(gcp: GcpServer) -> Results:
        results: Results = {kind: [] for kind in load_table().kinds if kind in catalog.kinds}
        async with Reader(catalog) as reader:
            for kind, found in results.items():
                info = catalog.kinds[kind]
                for recording in recordings_of(kind, recorded):
                    try:
                        live = await replay.read(reader, gcp, info, recording)
                    except (UnreadableKind, Unidentified):
                        assert load_table().kinds[kind].is_partial
                        continue  # The policy's target cannot be read, or the recording not named.
                    assert live, f"{recording.folder} was not found"
                    found.append(Sample(recording, live, replay.score(info, recording, live)))
        return results

    with serving() as gcp, mock.patch.dict(os.environ, gcp.environment):
        return asyncio.run(read_all(gcp))


def total(results: Results, kinds: Iterable[str] | None = None) -> Score:
    return sum((result.score for kind in kinds or results for result in results[kind]), Score())


def with_current_table(page: str, results: Results) -> str:
    table, starter = load_table(), list(Provider.load().catalog.kinds)
    lines = [
        "| | Kinds | Recordings | Values recovered | Write-only | Masked | Empty |",
        "|---|---|---|---|---|---|---|",
    ]
    for title, kinds in (("All", list(results)), ("The starter set's kinds", starter)):
        score, count = total(results, kinds), sum(len(results[kind]) for kind in kinds)
        share = f"{score.recovered} of {score.total} ({score.recovered / score.total:.1%})"
        left_out = f"{score.write_only} | {score.masked} | {score.omitted_zeros}"
        lines.append(f"| {title} | {len(kinds)} | {count} | {share} | {left_out} |")
    lines += [
        "",
        "## The kinds",
        "",
        "| Kind | Recordings | Values recovered | Volatile | Write-only |",
        "|---|---|---|---|---|",
    ]
    for kind, found in results.items():
        facts, score = table.kinds[kind], total(results, [kind])
        is_listed = facts.list_urls or facts.policy_of
        cells = (
            kind if is_listed else f"{kind} (no list)",
            len(found),
            f"{score.recovered} of {score.total}" if score.total else "",
            *(
                ", ".join(f"`{path}`" for path in each)
                for each in (settings_of(kind).volatile, facts.write_only)
            ),
        )
        lines.append(f"| {' | '.join(map(str, cells))} |")
    lines += ["", f"IAM policies can be read on these kinds: {', '.join(table.policies)}."]
    return f"{page.partition(MARKER)[0]}{MARKER}\n" + "\n".join(lines) + "\n"


def main(data: Path) -> None:
    results = measure(generate(from_paths([str(data / "kcc/crds")])).catalog, data / "kcc/recorded")
    PAGE.write_text(with_current_table(PAGE.read_text(encoding="utf-8"), results), "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
