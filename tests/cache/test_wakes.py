"""What wakes a pass: every change but its own, in whatever order the news arrives."""

import asyncio
from http import HTTPStatus

import pytest

from kcc_bridge.api import names
from kcc_bridge.api.names import Scope
from kcc_bridge.api.objects import Key
from kcc_bridge.cache.state import ClusterState
from kcc_bridge.cache.view import View
from kcc_bridge.kube import Conflict

TAKEN_UP = {"finalizers": [names.KCC_FINALIZER]}


def version(number, **metadata):
    place = {"namespace": "team", "name": "t", "uid": "1", "labels": {names.MANAGED_LABEL: ""}}
    return {"metadata": place | {"resourceVersion": str(number), "generation": number} | metadata}


class Scene:
    """A reader of one KCC object, and a server whose watch is quicker than its answers."""

    def __init__(self, catalog):
        info = catalog.kinds["PubSubTopic"]
        self.reader = Key(info.resource(Scope.NAMESPACED), "team", "t")
        self.key, self.woken = Key(info.kcc_resource, "team", "t"), []
        self.state = ClusterState(self, catalog, lambda key, _: self.woken.append(key))
        self.state.follow({info.kcc_resource}, set())
        self.watch(version(1))
        self.state.subscriptions.add(self.reader, self.key)
        self.view = View(self.state, self.reader)

    def watch(self, obj):
        self.state.cache.put(self.key, obj)

    def write(self, answer, watched):
        self.answer, self.watched = answer, watched
        asyncio.run(self.view.patch(self.key.resource, version(1), {}))

    async def patch(self, *_, **__):
        for obj in self.watched:
            self.watch(obj)
        if self.answer is None:
            raise Conflict(HTTPStatus.CONFLICT, "it has changed")
        return self.answer


@pytest.fixture
def scene(starter):
    return Scene(starter.catalog)


@pytest.mark.parametrize("watched", [[], [version(2)]])
def test_a_write_does_not_wake_its_writer(scene, watched):
    scene.write(version(2), watched)
    scene.watch(version(2))

    assert scene.woken == []


def test_a_write_wakes_other_readers(scene):
    scene.state.subscriptions.add(other := scene.reader._replace(name="other"), scene.key)

    scene.write(version(2), [version(2)])

    assert scene.woken == [other]


@pytest.mark.parametrize("watched", [[version(3)], [version(2), version(3)]])
def test_a_change_during_a_write_wakes_the_writer(scene, watched):
    scene.write(version(2), watched)

    assert scene.woken == [scene.reader]


def test_a_change_that_fails_a_write_wakes_the_writer(scene):
    with pytest.raises(Conflict):
        scene.write(None, [version(2)])

    assert scene.woken == [scene.reader]


@pytest.mark.parametrize(
    ("then", "wakes"),
    [
        (version(2, generation=1, **TAKEN_UP), False),
        (version(2, **TAKEN_UP), True),
        (version(2, generation=1, **TAKEN_UP) | {"status": {}}, True),
        (version(2, generation=1, deletionTimestamp="2026-01-01T00:00:00Z", **TAKEN_UP), True),
    ],
)
def test_kccs_first_finalizer_alone_wakes_nobody(scene, then, wakes):
    scene.watch(then)

    assert bool(scene.woken) is wakes


def link(scene, name, dependency):
    obj = version(1, name=name) | {"apiVersion": scene.reader.resource.api_version}
    knobs = {"dependsOn": [{"kind": "PubSubTopic", "name": dependency}]}
    scene.woken.clear()
    scene.state.cache.put(
        scene.reader._replace(name=name), obj | {"spec": {"configConnector": knobs}}
    )
    return sorted(key.name for key in scene.woken)


@pytest.mark.parametrize(("last", "woken"), [("a", ["a", "b", "c"]), ("elsewhere", ["c"])])
def test_the_end_of_a_chain_wakes_the_rest_only_if_it_closes_a_cycle(scene, last, woken):
    link(scene, "a", "b")
    link(scene, "b", "c")

    assert link(scene, "c", last) == woken
