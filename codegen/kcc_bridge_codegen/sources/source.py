"""Picks Config Connector's resource CRDs out of whatever was read."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from kcc_bridge.api.errors import InputError
from kcc_bridge.api.objects import CRDS, Object
from kcc_bridge.api.paths import Path, dig
from kcc_bridge_codegen.sources.shape import first_fault

# Called with how many are done and how many there are: files, or a cluster's CRDs.
Progress = Callable[[int, int], None]

_RESOURCE_GROUP = re.compile(r"(?!core\.)[a-z0-9-]+\.cnrm\.cloud\.google\.com")


@dataclass(frozen=True, slots=True)
class Source:
    crds: list[Object]
    """In order of name, however they were read."""
    skipped: int
    """How many other documents there were."""
    locations: dict[str, str]
    """Where each CRD was read, by its name."""


class Collector:
    def __init__(self) -> None:
        self._crds: dict[str, Object] = {}
        self._locations: dict[str, str] = {}
        self._skipped = 0

    def add(self, content: Any, locate: Callable[[Path], str]) -> None:
        """`locate` says where a field of `content` was written."""
        if not _is_resource_crd(content):
            self._skipped += 1
            return
        _check(content, locate)
        name = content["metadata"]["name"]
        if name not in self._crds:
            self._crds[name] = content
            self._locations[name] = locate(())
        elif self._crds[name]["spec"] != content["spec"]:
            raise InputError(
                f"{locate(())}: the CRD {name} differs from the one at {self._locations[name]}. "
                "Take the CRDs from one release of Config Connector"
            )

    def finish(self, origin: str, advice: str) -> Source:
        if not self._crds:
            raise InputError(
                f"found no Config Connector CRD in {origin} "
                f"(other objects: {self._skipped}). {advice}"
            )
        crds = [self._crds[name] for name in sorted(self._crds)]
        return Source(crds, self._skipped, self._locations)


def _is_resource_crd(content: Any) -> bool:
    if dig(content, "kind") != CRDS.kind:
        return False
    # The name tells too, so that a CRD that has lost its group is refused and not passed over.
    groups = (
        _text_at(content, "spec", "group"),
        _text_at(content, "metadata", "name").partition(".")[2],
    )
    return any(map(_RESOURCE_GROUP.fullmatch, groups))


def _check(crd: Object, locate: Callable[[Path], str]) -> None:
    if crd.get("apiVersion") == f"{CRDS.group}/v1beta1":
        raise InputError(
            f"{locate(())}: this CRD is in {CRDS.group}/v1beta1 form, which Kubernetes 1.22 "
            f"removed. Use a release of Config Connector whose CRDs are {CRDS.api_version}"
        )
    if fault := first_fault(crd):
        raise InputError(f"{locate(fault.path)}: not a valid CRD: {fault}")


def _text_at(content: Any, *keys: str) -> str:
    value = dig(content, *keys)
    return value if isinstance(value, str) else ""
