"""The commands that make upjet let go, so that the two providers never both write."""

import json
import shlex
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from kcc_bridge.api import names
from kcc_bridge.api.errors import InputError
from kcc_bridge.api.objects import Object
from kcc_bridge.importers.upjet.source import Upjet

_HEAD = """\
#!/bin/sh
# Makes provider-upjet-gcp let go of what kcc-bridge has imported. Nothing in GCP is deleted.
# If a GitOps tool applies these resources, first remove them from Git with pruning turned off.
# It can be run again after a failure.
set -eu

patch_remaining() {
  patch=$1 namespace=$2
  shift 2
  remaining=$(kubectl get -n "$namespace" --ignore-not-found -o name "$@")
  [ -z "$remaining" ] || kubectl patch -n "$namespace" --type=merge -p "$patch" $remaining
}
"""
_CHECK = "# Stop unless the current context's cluster has the new resources."
_OBSERVE = "# The old ones stop writing, and can no longer delete. A paused one could never go."
_DELETE = "# Without --cascade=orphan, their connection Secrets would go with them."


def script(handed_over: Sequence[tuple[Upjet, Object]]) -> str:
    """For each of upjet's resources, with ours."""
    checks, patches, deletions = [], [], []
    for namespace, targets in _grouped(new for _, new in handed_over):
        checks.append(["kubectl", "get", "-n", namespace, *targets, "-o", "name"])
    for namespace, targets in _grouped(old.obj for old, _ in handed_over):
        is_legacy = not targets[0].endswith(".m.upbound.io")
        patch = {
            "metadata": {"annotations": {names.PAUSED: None}},
            "spec": {"managementPolicies": ["Observe"]}
            | ({"deletionPolicy": "Orphan"} if is_legacy else {}),
        }
        patches.append(["patch_remaining", json.dumps(patch), namespace, *targets])
        flags = ["--cascade=orphan", "--ignore-not-found"]
        deletions.append(["kubectl", "delete", "-n", namespace, *targets, *flags])
    parts = {_CHECK: checks, _OBSERVE: patches, _DELETE: deletions}
    blocks = ("\n".join([why, *map(shlex.join, commands), ""]) for why, commands in parts.items())
    return "\n".join([_HEAD, *blocks])


def _grouped(objects: Iterable[Object]) -> list[tuple[str, list[str]]]:
    """A namespace, with a resource and the names of its objects there."""
    groups: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for obj in objects:
        resource = f"{obj['kind'].lower()}.{obj['apiVersion'].partition('/')[0]}"
        groups[obj["metadata"].get("namespace", ""), resource].append(obj["metadata"]["name"])
    return [(where, [resource, *sorted(own)]) for (where, resource), own in sorted(groups.items())]


def check_replaceable(path: Path, content: str) -> None:
    try:
        is_other = path.exists() and (path.is_dir() or path.read_bytes() != content.encode())
        is_in_the_way = is_other or path.is_symlink()
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error
    if is_in_the_way:
        raise InputError(f"{path} is in the way. Nothing was written; move it, or choose another")


def write_file(path: Path, content: str) -> None:
    try:
        path.write_text(content, encoding="utf-8")
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error
