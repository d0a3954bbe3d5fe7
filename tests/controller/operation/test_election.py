"""Two replicas, and never two writers. The API server's audit log is the witness."""

import asyncio
import contextlib
import itertools
import os
import signal
import threading

import pytest

from kcc_bridge.api.objects import LEASES, SECRETS, Key
from kcc_bridge.controller.election import Election
from kcc_bridge.kube import Kube, KubeError, NotLeading
from tests.support.waiting import consistently, eventually

pytestmark = pytest.mark.cluster

SHORT_LEASE = "--lease-seconds=6"


@contextlib.contextmanager
def busy(team):
    """Topics that keep changing, so that whoever thinks that it leads has something to write."""
    topics = [team.ready("PubSubTopic", f"t{number}") for number in range(4)]
    done = threading.Event()

    def edit():
        for seconds, topic in enumerate(itertools.cycle(topics), start=600):
            topic.set(messageRetentionDuration=f"{seconds}s")
            if done.wait(0.1):
                return

    thread = threading.Thread(target=edit)
    thread.start()
    try:
        yield topics
    finally:
        done.set()
        thread.join()


def pair(start, *flags):
    leader = start(*flags)
    eventually(lambda: leader.leads)
    standby = start(*flags)
    eventually(lambda: standby.has_logged("standing by"))
    return leader, standby


def assert_took_turns(first, second):
    assert max(w.answered for w in first.writes()) < min(w.received for w in second.writes())


def kill(replica):
    replica.process.kill()


def freeze(replica):
    os.kill(replica.process.pid, signal.SIGSTOP)
    return lambda: os.kill(replica.process.pid, signal.SIGCONT)


def cut_off(replica):
    replica.relay.hang()
    return replica.relay.restore


@pytest.mark.parametrize("fault", [kill, freeze, cut_off])
def test_a_standby_takes_over_with_no_overlapping_writes(team, start, fault):
    leader, standby = pair(start, SHORT_LEASE)
    with busy(team) as topics:
        assert standby.probe("/readyz").status == 200
        assert not standby.writes()

        recover = fault(leader)

        eventually(standby.writes)
        if recover:
            recover()
            eventually(lambda: leader.has_logged("standing by"))
            assert not leader.leads
    for topic in topics:
        topic.wait_settled()
    assert_took_turns(leader, standby)
    assert team.ledger().count("create") == len(topics)


def test_a_leader_that_is_told_to_stop_hands_over_at_once(team, start):
    leader, standby = pair(start, "--lease-seconds=45")
    with busy(team):
        leader.process.stop(timeout=30)

        assert leader.process.exit_code == 0
        eventually(standby.writes)
    assert_took_turns(leader, standby)
    assert [line for line in leader.log() if line["severity"] != "INFO"] == []


def test_a_lone_leader_outlasts_an_outage(team, start):
    replica = start(SHORT_LEASE)
    topic = team.ready("PubSubTopic", "t")

    replica.relay.drop()
    eventually(lambda: replica.probe("/readyz").status == 503 and not replica.leads)
    assert replica.probe("/healthz").status == 200
    topic.set(messageRetentionDuration="600s")
    replica.relay.restore()

    topic.wait_settled()
    # One kind can be served before the last has been listed.
    eventually(lambda: replica.probe("/readyz").status == 200)


def test_without_a_usable_lease_it_says_so_and_writes_nothing(team, start):
    replica = start("--lease-namespace=absent")
    team.apply("PubSubTopic", "t")

    eventually(lambda: replica.has_logged("Grant get, create and update"))
    consistently(lambda: replica.probe("/readyz").status == 503 and not replica.writes())
    replica.process.stop()
    assert replica.process.exit_code == 0


def test_deleting_the_lease_does_not_let_a_standby_in_early(team):
    key = Key(LEASES, team.namespace, "contested")

    async def contest():
        async with Kube.connect(team.sandbox.control_plane.kubeconfig) as kube:
            first, second = Election(kube, key, 3), Election(kube, key, 1)
            await first.win()
            winning = asyncio.create_task(second.win())
            await asyncio.sleep(1)
            await kube.delete(key)
            await winning
            with pytest.raises(NotLeading):
                first.fence()

    asyncio.run(contest())


@pytest.mark.parametrize("checks_passed", [0, 1, 2])
def test_a_write_is_stopped_up_to_the_moment_that_it_is_sent(team, checks_passed):
    metadata = {"name": "late", "namespace": team.namespace}
    secret = {"apiVersion": "v1", "kind": "Secret", "metadata": metadata}
    checks = itertools.count()

    def fence():
        if next(checks) >= checks_passed:
            raise NotLeading("too late")
        return 10

    async def write():
        async with Kube.connect(team.sandbox.control_plane.kubeconfig, fence=fence) as kube:
            with pytest.raises(KubeError):
                await kube.create(SECRETS, secret)
            assert await kube.get(Key.of(SECRETS, secret)) is None

    asyncio.run(write())
