"""One KCC object during one pass, written as KCC writes: whole, and only on a difference."""

import copy
from collections.abc import Mapping
from typing import NamedTuple

from kcc_bridge.api.objects import Key, Object, annotations, condition, finalizers
from kcc_bridge.kube import Kube
from kcc_bridge.sandbox.simulator.cloud import now
from kcc_bridge.sandbox.simulator.kinds import Kind

UP_TO_DATE = "UpToDate"


class Writers(NamedTuple):
    """KCC names its field manager for a status and for the legacy engines' write-back only."""

    named: Kube
    unnamed: Kube


class Setback(Exception):
    """Ends a pass with `Ready=False`. It is tried again, at once when `awaited` changes."""

    def __init__(self, reason: str, message: str, awaited: Key | None = None) -> None:
        super().__init__(message)
        self.reason = reason
        self.awaited = awaited


def update_failed(cause: str) -> Setback:
    return Setback("UpdateFailed", f"Update call failed: {cause}")


class KCCObject:
    def __init__(self, writers: Writers, kind: Kind, body: Object) -> None:
        self._writers = writers
        self.kind = kind
        self.body = body
        self.key = Key.of(kind.resource, body)
        self.uid: str = body["metadata"]["uid"]
        self.engine = kind.engine_for(body)
        # What this pass has seen. KCC's own write to the spec is left for the next one to observe.
        self._generation: int = body["metadata"]["generation"]

    @property
    def spec(self) -> Object:
        spec: Object = self.body.get("spec", {})
        return spec

    @property
    def annotations(self) -> Mapping[str, str]:
        return annotations(self.body)

    @property
    def finalizers(self) -> list[str]:
        return finalizers(self.body)

    @property
    def reason(self) -> str | None:
        return (condition(self.body, "Ready") or {}).get("reason")

    @property
    def is_up_to_date(self) -> bool:
        observed = self.body.get("status", {}).get("observedGeneration")
        return self.reason == UP_TO_DATE and observed == self._generation

    async def update(
        self,
        *,
        annotate: Mapping[str, str] | None = None,
        keep_finalizers: list[str] | None = None,
        spec: Object | None = None,
        is_default: bool = False,
    ) -> None:
        body = copy.deepcopy(self.body)
        if annotate:
            body["metadata"].setdefault("annotations", {}).update(annotate)
        if keep_finalizers is not None:
            body["metadata"]["finalizers"] = keep_finalizers
        if spec:
            body["spec"] = spec
        if body != self.body:
            is_named = self.engine.is_legacy and not is_default
            kube = self._writers.named if is_named else self._writers.unnamed
            self.body = await kube.replace(self.kind.resource, body)

    async def report(self, reason: str, message: str, outputs: Object | None = None) -> None:
        """Set the Ready condition. Without `outputs`, the earlier ones stay."""
        before = condition(self.body, "Ready") or {}
        ready = {"status": str(reason == UP_TO_DATE), "reason": reason, "message": message}
        if reason.startswith("Dependency") and ready.items() <= before.items():
            return  # As in KCC, this leaves observedGeneration stale.
        has_flipped = before.get("status") != ready["status"]
        since = now() if has_flipped else before.get("lastTransitionTime", now())
        conditions = [{"type": "Ready", "lastTransitionTime": since, **ready}]
        kept = self.body.get("status", {}) if outputs is None else outputs
        await self._write_status(kept | {"conditions": conditions})

    async def observe_generation(self) -> None:
        await self._write_status(self.body.get("status", {}))

    async def _write_status(self, status: Object) -> None:
        body = self.body | {"status": status | {"observedGeneration": self._generation}}
        if body != self.body:
            self.body = await self._writers.named.replace(self.kind.resource, body, "status")
