"""CRDs from files, folders and standard input."""

from collections.abc import Sequence
from functools import partial

from kcc_bridge.api.paths import Path
from kcc_bridge.manifests import Document, expand, read_file
from kcc_bridge_codegen.sources.source import Collector, Progress, Source


def from_paths(paths: Sequence[str], progress: Progress | None = None) -> Source:
    names = expand(paths)
    collector = Collector()
    for done, name in enumerate(names, start=1):
        for document in read_file(name):
            collector.add(document.content, partial(_locate, document))
        if progress:
            progress(done, len(names))
    return collector.finish(
        ", ".join("standard input" if path == "-" else path for path in paths),
        "Give the CRDs of a release, or the output of `kubectl get crd -o yaml`",
    )


def _locate(document: Document, path: Path) -> str:
    return f"{document.source}:{document.line_of(path)}"
