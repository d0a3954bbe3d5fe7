"""Metrics and logs."""

import os
import signal
import socket

import pytest

from kcc_bridge.sandbox.ports import LOOPBACK
from tests.support.cli import kcc_bridge
from tests.support.endpoints import total
from tests.support.waiting import eventually

GVK = "storage.kcc.m.crossplane.io/v1beta1, Kind=StorageBucket"


@pytest.mark.cluster
def test_metrics_follow_a_resource_through_its_life(team, start):
    replica = start()

    def counts(*names):
        return [replica.metric(f"crossplane_managed_resource_{name}", gvk=GVK) for name in names]

    bucket = team.ready("StorageBucket", team.namespace)
    waiting = team.apply("StorageBucket", "waiting", providerConfigRef=absent_config())
    waiting.wait_unsynced("waiting for")
    eventually(lambda: counts("exists", "ready", "synced") == [2, 1, 1])
    firsts = ("first_time_to_reconcile_seconds_count", "first_time_to_readiness_seconds_count")
    assert counts(*firsts, "drift_seconds_count", "deletion_seconds_count") == [2, 1, 0, 0]

    bucket.set(storageClass="NEARLINE")
    bucket.wait_settled()
    for resource in (bucket, waiting):
        resource.delete()
        resource.wait_gone()

    eventually(
        lambda: counts("exists", "drift_seconds_count", "deletion_seconds_count") == [0, 1, 1]
    )
    assert counts(*firsts) == [2, 1]
    kcc = "storagebuckets.storage.cnrm.cloud.google.com"
    for name, group, subresource in (
        (kcc, "storage.cnrm.cloud.google.com", ""),
        ("storagebuckets.storage.kcc.m.crossplane.io/status", GVK.partition("/")[0], "status"),
    ):
        audited = [w for w in replica.writes() if (w.group, w.subresource) == (group, subresource)]
        assert replica.metric("kcc_bridge_api_writes_total", resource=name) == len(audited) > 0
    assert replica.metric("controller_runtime_reconcile_total", result="success") > 0
    assert team.namespace not in replica.probe("/metrics").text
    assert GVK in replica.probe("/metrics?name[]=crossplane_managed_resource_exists").text


@pytest.mark.cluster
def test_queue_depth_shows_what_waits_for_a_worker(team, start):
    replica = start("--workers=1", "--no-leader-election")
    topics = [team.ready("PubSubTopic", "first")]

    # All arrive at once, when it wakes up.
    os.kill(replica.process.pid, signal.SIGSTOP)
    topics += [team.apply("PubSubTopic", f"t{number}") for number in range(15)]
    os.kill(replica.process.pid, signal.SIGCONT)

    def busy():
        text = replica.probe("/metrics").text
        assert total(text, "workqueue_depth") > 0
        assert total(text, "controller_runtime_active_workers") == 1

    eventually(busy)
    for topic in topics:
        topic.wait_settled()
    eventually(lambda: replica.metric("workqueue_depth") == 0)
    eventually(lambda: replica.metric("controller_runtime_active_workers") == 0)


@pytest.mark.cluster
def test_each_log_line_is_json_that_names_its_object(team, start):
    replica = start()

    team.apply("PubSubTopic", "t", providerConfigRef=absent_config() | {"kind": "Other\nKind"})

    (line,) = eventually(lambda: [x for x in replica.log() if x.get("namespace") == team.namespace])
    assert line.pop("time")
    assert "neither ProviderConfig nor" in line.pop("message")
    assert line == {
        "severity": "WARNING",
        "logger": "kcc_bridge.managed.reporting",
        "reason": "CannotConnectToProvider",
        "apiVersion": "pubsub.kcc.m.crossplane.io/v1beta1",
        "kind": "PubSubTopic",
        "namespace": team.namespace,
        "name": "t",
    }


def absent_config():
    return {"kind": "ProviderConfig", "name": "absent"}


@pytest.mark.slow
def test_an_address_that_is_taken_or_malformed_is_a_clear_error(tmp_path):
    nowhere = f"--kubeconfig={tmp_path / 'absent'}"
    with socket.create_server((LOOPBACK, 0)) as taken:
        result = kcc_bridge("run", nowhere, f"--listen={LOOPBACK}:{taken.getsockname()[1]}")
    assert result.returncode == 1
    assert "Choose another with --listen" in result.stderr
    for address in ("8080", "localhost:http", ":70000"):
        assert kcc_bridge("run", nowhere, f"--listen={address}").returncode == 2
