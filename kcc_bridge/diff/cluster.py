"""Comparing managed resources with the KCC objects in a cluster."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from kcc_bridge.api import conditions, names, reasons
from kcc_bridge.api.catalog import Catalog
from kcc_bridge.api.errors import Taken, Waiting
from kcc_bridge.api.managed import Managed
from kcc_bridge.api.objects import Key, Object, Resource, annotations, labels
from kcc_bridge.api.paths import dig
from kcc_bridge.api.redaction import redacted
from kcc_bridge.cache.state import ClusterState
from kcc_bridge.cache.view import View
from kcc_bridge.diff.dry_run import DryRunKube
from kcc_bridge.diff.findings import Action, Finding, Preview, compare
from kcc_bridge.diff.staging import stage
from kcc_bridge.gcp import Login
from kcc_bridge.kcc import foreign_fields, replacement
from kcc_bridge.kcc.backend import KccBackend
from kcc_bridge.kube import Unreachable
from kcc_bridge.managed import lifecycle
from kcc_bridge.managed.reconciler import Pass
from kcc_bridge.managed.reporting import now
from kcc_bridge.provider import Provider
from kcc_bridge.render.loader import Loader
from kcc_bridge.render.report import Report
from kcc_bridge.stores import Stores
from kcc_bridge.translate import kept_fields, placement

_PAUSED = "it is paused, so nothing in it takes effect"
_HANDED_BACK = "its KCC object is handed back as it is, and KCC goes on reconciling it"
_REPLACED = "a new resource is created, and then the old one is deleted"
_REMOVED = "its KCC object is abandoned and removed; the resource stays in GCP"


async def preview(
    provider: Provider,
    paths: Iterable[str],
    kubeconfig: Path | None,
    login: Login,
    namespace: str,
    strict_values: bool = False,
) -> Preview:
    report = Report()
    files = Loader(provider, report, namespace)
    files.read(paths)
    files.check_values(are_errors=strict_values)
    if not files.managed:
        return Preview([], report)
    async with DryRunKube.connect(kubeconfig) as kube:
        staged, refused = await stage(kube, files, report, namespace)
        backend = KccBackend(login=login)
        try:
            found = await _Rehearsal(kube, provider.catalog, backend).run(staged)
        finally:
            await backend.close()
    found |= {key: Finding(key, Action.REFUSED, reason) for key, reason in refused.items()}
    return Preview([found[key] for key in files.managed if key in found], report)


class _Snapshot(ClusterState):
    """Each kind is listed once, when it is first needed, and none is watched."""

    def is_followed(self, resource: Resource) -> bool:
        return True

    def watch_plain_objects(self, resource: Resource) -> None:
        pass


class _Rehearsal:
    def __init__(self, kube: DryRunKube, catalog: Catalog, backend: KccBackend) -> None:
        self._kube, self._catalog = kube, catalog
        self._backend, self._stores = backend, Stores(kube)
        self._state = _Snapshot(kube, catalog, lambda *_: None)

    async def run(self, keys: list[Key]) -> dict[Key, Finding]:
        """One that waits for another among the files is tried again, as the controller would."""
        findings: dict[Key, Finding] = {}
        pending = keys
        while pending:
            for key in pending:
                findings[key] = await self._pass(key)
            waiting = [key for key in pending if findings[key].action is Action.WAITING]
            pending = waiting if len(waiting) < len(pending) else []
        return findings

    async def _pass(self, key: Key) -> Finding:
        view = View(self._state, key)
        obj = await view.read_live(key)
        assert obj is not None, "it was staged"
        current = Pass(Managed.at(key, obj, self._catalog), view, self._backend, self._stores)
        plan = await current.run(lifecycle.plan_resource)
        if plan.reason == reasons.PAUSED:
            return Finding(key, Action.UNCHANGED, _PAUSED)
        if isinstance(plan.problem, Unreachable):
            raise plan.problem
        if any(write == replacement.REPLACING for write, _ in current.sent):
            return Finding(key, Action.REPLACE, _REPLACED)
        change = await self._change(current.mr)
        if foreign := dig(plan.status, "configConnector", "foreignFields"):
            remarks = (change.remark, foreign_fields.notice(foreign))
            action = Action.DIFFERENT if change.action is Action.UNCHANGED else change.action
            change = replace(change, action=action, remark="; ".join(filter(None, remarks)))
        if plan.problem is None:
            # So that what depends on it gets its turn.
            ready = conditions.set_conditions([], [conditions.AVAILABLE], 1, now())
            await view.patch(key.resource, current.mr.obj, {"status": {"conditions": ready}})
            return change
        message = redacted(str(plan.problem), current.reporter.secrets)
        if isinstance(plan.problem, Taken) or not isinstance(plan.problem, Waiting):
            return Finding(key, Action.REFUSED, message)
        # Giving up an object of its own leaves an observer with nothing to mirror.
        is_released = change.action is Action.RELEASE
        return change if is_released else Finding(key, Action.WAITING, message)

    async def _change(self, mr: Managed) -> Finding:
        location = placement.recorded_binding(mr)
        kcc_key = location and Key(mr.info.kcc_resource, *location)
        if kcc_key is None or kcc_key not in self._kube.originals:
            return Finding(mr.key, Action.UNCHANGED)
        before, after = self._kube.originals[kcc_key], await self._kube.get(kcc_key)
        finding = _judge(mr, before, after)
        if finding.action is not Action.UNCHANGED and kcc_key[1:] != mr.key[1:]:
            remarks = (f"as the KCC object {location}", finding.remark)
            return replace(finding, remark="; ".join(filter(None, remarks)))
        return finding


def _judge(mr: Managed, before: Object | None, after: Object | None) -> Finding:
    was_ours, is_ours = (bool(obj and placement.is_owned_by(obj, mr)) for obj in (before, after))
    if not is_ours:
        remark = _HANDED_BACK if after else _REMOVED
        return Finding(mr.key, *((Action.RELEASE, remark) if was_ours else (Action.UNCHANGED,)))
    changes = compare(mr.info, _meaning(before), _meaning(after))
    if not was_ours:
        return Finding(mr.key, Action.ADOPT if before else Action.CREATE, changes=changes)
    remark = "; ".join(kept_fields.news(before, after))
    return Finding(mr.key, Action.UPDATE if changes else Action.UNCHANGED, remark, changes)


def _meaning(obj: Object | None) -> Object:
    """What KCC acts on: not the status, the server's metadata or the bridge's bookkeeping."""
    if obj is None:
        return {}
    metadata = {
        part: kept
        for part, found in (("annotations", annotations(obj)), ("labels", labels(obj)))
        if (kept := {k: v for k, v in found.items() if not k.startswith(names.BRIDGE_PREFIX)})
    }
    parts = {"metadata": metadata, "spec": obj.get("spec")}
    return {name: part for name, part in parts.items() if part}
