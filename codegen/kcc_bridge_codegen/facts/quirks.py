"""Looking a kind up in `quirks.yaml`, and in what runs on the real KCC have shown."""

import functools
from dataclasses import replace
from pathlib import Path

from kcc_bridge.api.catalog import KindInfo
from kcc_bridge.api.objects import Object
from kcc_bridge.api.quirks import Quirks
from kcc_bridge.manifests import read_file
from kcc_bridge_codegen.facts.context import Context
from kcc_bridge_codegen.facts.observations import output_paths

READ = Path(__file__).parents[1] / "quirks.yaml"
OBSERVED = READ.with_name("observed_quirks.yaml")


@functools.cache
def sections() -> Object:
    """Each is a list of kinds, or has a value by kind."""
    documents = (document for file in (READ, OBSERVED) for document in read_file(str(file)))
    return {name: entries for document in documents for name, entries in document.content.items()}


def find_quirks(info: KindInfo, context: Context) -> KindInfo:
    found = {
        name: entries[info.kind] if isinstance(entries, dict) else True
        for name, entries in sections().items()
        if info.kind in entries
    }
    found["drops_labels"] = not found.pop("takes_labels", False) and info.keeps_omitted_fields
    if found.pop("withholds_outputs", False):
        found["withheld_outputs"] = output_paths(context.kcc.status)
    if info.kind in context.overrides.without_controller:
        found["lacks_controller"] = True
    return replace(info, quirks=Quirks.from_json(found))
