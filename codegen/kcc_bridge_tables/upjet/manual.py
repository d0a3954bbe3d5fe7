"""Rewrites the table of what KCC lacks, in `docs/reference/conversion-upjet.md`."""

from collections import defaultdict

from kcc_bridge.importers.terraform.subjects import kind_for_type
from kcc_bridge.importers.upjet.facts import load_kinds
from kcc_bridge_tables import ROOT
from kcc_bridge_tables.gcp.manual import MARKER

PAGE = ROOT / "docs" / "reference" / "conversion-upjet.md"


def with_current_table(page: str) -> str:
    lacking = defaultdict(list)
    for key, facts in load_kinds().items():
        if not kind_for_type(facts.type):
            service, _, kind = key.partition("/")
            lacking[service].append(kind)
    total = sum(map(len, lacking.values()))
    lines = [
        f"Of upjet's {len(load_kinds())} kinds, these {total} have no counterpart here.",
        "",
        "| Service | Kinds |",
        "|---|---|",
        *(f"| {service} | {', '.join(kinds)} |" for service, kinds in lacking.items()),
    ]
    return f"{page.partition(MARKER)[0]}{MARKER}\n" + "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(with_current_table(PAGE.read_text(encoding="utf-8")), "utf-8")
