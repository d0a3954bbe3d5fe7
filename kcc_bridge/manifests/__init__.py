"""The one place that reads and writes manifests, so that each means here what it does to kubectl.

PyYAML's own loader and dumper would not do: to them `y` is a string and `1:30` a number, and to
kubectl it is the other way round. `docs/reference/manifests.md` has the rules.
"""

from kcc_bridge.manifests.document import Document
from kcc_bridge.manifests.files import (
    expand,
    read_bytes,
    read_documents,
    read_file,
    read_table,
    read_table_entry,
)
from kcc_bridge.manifests.parser import parse
from kcc_bridge.manifests.writer import Repeats, dump_all, dump_yaml

__all__ = [
    "Document",
    "Repeats",
    "dump_all",
    "dump_yaml",
    "expand",
    "parse",
    "read_bytes",
    "read_documents",
    "read_file",
    "read_table",
    "read_table_entry",
]
