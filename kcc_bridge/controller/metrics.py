"""Prometheus metrics, under the names that Crossplane's and controller-runtime's dashboards use.

No label holds anything that a tenant chooses, so the number of series is bounded by the kinds.
`make generate` writes `docs/reference/metrics.md` from the help texts here.
"""

import time
from collections.abc import Iterator, Sequence
from datetime import datetime

import prometheus_client
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.core import GaugeMetricFamily

from kcc_bridge.api import names
from kcc_bridge.api.objects import (
    Key,
    Object,
    Resource,
    condition,
    finalizers,
    holds,
    is_terminating,
)
from kcc_bridge.cache.state import ClusterState
from kcc_bridge.cache.tags import in_state
from kcc_bridge.managed.reconciler import Result

_PREFIX = "crossplane_managed_resource"
# crossplane-runtime's, so that series of different providers add up.
_LONG_BUCKETS = (1, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600)
_SHORT_BUCKETS = tuple(10.0**power for power in range(-8, 2))
_NAME = "kcc-bridge"
_COUNTS = {
    f"{_PREFIX}_exists": "Managed resources that exist.",
    f"{_PREFIX}_ready": "Managed resources that are Ready.",
    f"{_PREFIX}_synced": "Managed resources that are Synced.",
}


class Metrics:
    def __init__(self) -> None:
        prometheus_client.disable_created_metrics()  # type: ignore[no-untyped-call]
        self.registry = CollectorRegistry(auto_describe=True)
        self.state: ClusterState | None = None
        """Set while this replica leads."""
        self.labels: dict[str, Sequence[str]] = dict.fromkeys(_COUNTS, ("gvk",))
        """Of each metric, since the registry shows none until there is a sample."""
        ProcessCollector(registry=self.registry)
        self.registry.register(self)
        self._first_reconcile = self._of_resources(
            "first_time_to_reconcile", "From an MR's creation to its first pass.", _SHORT_BUCKETS
        )
        self._first_ready = self._of_resources(
            "first_time_to_readiness",
            "From an MR's creation until it is Ready, if one leader saw both.",
            _LONG_BUCKETS,
        )
        self._deletion = self._of_resources(
            "deletion",
            "From the request to delete an MR until its finalizer is removed.",
            _LONG_BUCKETS,
        )
        self._drift = self._of_resources(
            "drift",
            "From the last pass that found the KCC object as it should be to an update of it.",
            _SHORT_BUCKETS,
        )
        self._passes = self._counter(
            "controller_runtime_reconcile",
            "Passes. One over an MR that waits, or has a bad spec, does not count as an error.",
            "controller",
            "result",
        )
        self._pass_seconds = self._histogram(
            "controller_runtime_reconcile_time_seconds", "How long a pass takes.", "controller"
        )
        self._requests = self._counter(
            "rest_client_requests",
            "Requests to the API server, apart from the watches of the provider's own kinds.",
            "method",
            "code",
        )
        self._writes = self._counter(
            "kcc_bridge_api_writes",
            "Writes to the API server. At rest, only the Lease is written.",
            "resource",
            "method",
            "code",
        )
        self.queue_depth = self._gauge("workqueue_depth", "Objects that wait for a worker.")
        self.active_workers = self._gauge(
            "controller_runtime_active_workers",
            "Passes under way. All kinds share the workers, so there is one series.",
            label="controller",
        )
        leading = self._gauge(
            "leader_election_master_status", "1 on the leader, and 0 on a standby."
        )
        leading.set_function(lambda: self.state is not None)
        self._in_sync_at: dict[Key, float] = {}
        self._never_ready: set[Key] = set()

    def count_request(self, method: str, path: str, status: int) -> None:
        code = str(status or "<error>")
        self._requests.labels(method, code).inc()
        if method != "GET":
            self._writes.labels(_resource_at(path), method, code).inc()

    def count_pass(self, key: Key, result: Result, seconds: float) -> None:
        controller = key.resource.crd_name
        outcome = "success" if result.after is None else "requeue_after"
        self._passes.labels(controller, "error" if result.failed else outcome).inc()
        self._pass_seconds.labels(controller).observe(seconds)

    def note_progress(
        self, key: Key, before: Object | None, after: Object | None, result: Result
    ) -> None:
        """What one pass over a managed resource has brought about."""
        gvk = _gvk(key.resource)
        if before and is_terminating(before) and _is_held(before) and not _is_held(after):
            self._deletion.labels(gvk).observe(_since(before, "deletionTimestamp"))
        if before is None or after is None:
            self._never_ready.discard(key)
            self._in_sync_at.pop(key, None)
            return
        if condition(after, "Synced") and not condition(before, "Synced"):
            self._first_reconcile.labels(gvk).observe(_since(after, "creationTimestamp"))
            self._never_ready.add(key)
        if key in self._never_ready and holds(after, "Ready"):
            self._first_ready.labels(gvk).observe(_since(after, "creationTimestamp"))
            self._never_ready.remove(key)
        if result.has_updated and key in self._in_sync_at:
            self._drift.labels(gvk).observe(time.monotonic() - self._in_sync_at[key])
        if result.is_in_sync:
            self._in_sync_at[key] = time.monotonic()

    def collect(self) -> Iterator[GaugeMetricFamily]:
        """The gauges that are counted from the cache."""
        exists, ready, synced = (
            GaugeMetricFamily(name, text, labels=self.labels[name])
            for name, text in _COUNTS.items()
        )
        state = self.state
        for resource in state.served if state else ():
            if state and state.catalog.lookup(resource.api_version, resource.kind):
                gvk = [_gvk(resource)]
                exists.add_metric(gvk, len(state.cache.keys(resource)))
                for gauge, name in ((ready, "Ready"), (synced, "Synced")):
                    gauge.add_metric(gvk, len(state.cache.tagged_keys(in_state(resource, name))))
        yield from (exists, ready, synced)

    def _of_resources(self, name: str, text: str, buckets: tuple[float, ...]) -> Histogram:
        return self._histogram(f"{_PREFIX}_{name}_seconds", text, "gvk", buckets)

    def _histogram(
        self, name: str, text: str, label: str, buckets: Sequence[float] = Histogram.DEFAULT_BUCKETS
    ) -> Histogram:
        self.labels[name] = [label]
        return Histogram(name, text, [label], buckets=buckets, registry=self.registry)

    def _counter(self, name: str, text: str, *labels: str) -> Counter:
        self.labels[name] = labels
        return Counter(name, text, labels, registry=self.registry)

    def _gauge(self, name: str, text: str, label: str = "name") -> Gauge:
        self.labels[name] = [label]
        return Gauge(name, text, [label], registry=self.registry).labels(_NAME)


def _gvk(resource: Resource) -> str:
    return f"{resource.api_version}, Kind={resource.kind}"


def _resource_at(path: str) -> str:
    """As in `sqlusers.sql.kcc.m.crossplane.io/status`."""
    root, *parts = path.strip("/").split("/")
    suffix, parts = (f".{parts[0]}", parts[2:]) if root == "apis" else ("", parts[1:])
    if parts[0] == "namespaces" and parts[2:]:
        parts = parts[2:]
    return "/".join([parts[0] + suffix, *parts[2:]])


def _is_held(obj: Object | None) -> bool:
    return obj is not None and names.FINALIZER in finalizers(obj)


def _since(obj: Object, timestamp: str) -> float:
    return max(0, time.time() - datetime.fromisoformat(obj["metadata"][timestamp]).timestamp())
