"""Events, lists and answers to writes reach the cache in any order."""

import random

import pytest

from kcc_bridge.api.objects import SECRETS, Key, labels
from kcc_bridge.cache.store import Cache

KEY = Key(SECRETS, "team", "a")


def version(number, **metadata):
    return {"metadata": {"resourceVersion": str(number), **metadata}}


@pytest.fixture
def changes():
    return []


@pytest.fixture
def cache(changes):
    return Cache(lambda _key, obj: labels(obj).items(), lambda *change: changes.append(change))


def test_the_newest_version_wins_and_an_echo_is_no_change(cache, changes):
    for number in (10, 9, 10):
        cache.put(KEY, version(number))

    assert cache.get(KEY) == version(10)
    assert len(changes) == 1


def test_a_late_answer_does_not_bring_a_deleted_object_back(cache):
    cache.remove(KEY, version(11))
    cache.put(KEY, version(10))
    assert cache.get(KEY) is None

    cache.put(KEY, version(12))
    assert cache.get(KEY) == version(12)


def test_a_late_deletion_does_not_remove_its_successor(cache):
    cache.put(KEY, version(12))

    cache.remove(KEY, version(11))

    assert cache.get(KEY) == version(12)


def test_a_list_removes_what_a_watch_missed_but_not_what_came_after_it_began(cache):
    newer = KEY._replace(name="b")
    cache.put(KEY, version(1))
    began = cache.clock
    cache.put(newer, version(2))

    cache.retain(SECRETS, set(), began)

    assert cache.keys(SECRETS) == [newer]


def test_a_live_answer_is_believed_after_versions_went_backwards(cache):
    cache.put(KEY, version(100))

    cache.confirm(KEY, version(5), cache.clock)

    assert cache.get(KEY) == version(5)


def test_a_slow_live_answer_loses_to_a_newer_event(cache):
    asked = cache.clock
    cache.put(KEY, version(7))

    cache.confirm(KEY, version(6), asked)
    cache.confirm(KEY, None, asked)

    assert cache.get(KEY) == version(7)


def test_tags_follow_the_object_and_a_change_reports_old_and_new(cache, changes):
    cache.put(KEY, version(1, labels={"tier": "a"}))
    cache.put(KEY, version(2, labels={"tier": "b"}))

    assert cache.tagged(("tier", "a")) == {}
    assert list(cache.tagged(("tier", "b"))) == [KEY]
    assert changes[-1][3] == {("tier", "a"), ("tier", "b")}


def test_bulky_metadata_is_not_kept(cache):
    applied = {"kubectl.kubernetes.io/last-applied-configuration": "{}", "a": "b"}

    cache.put(KEY, version(1, managedFields=[{}], annotations=applied))

    assert cache.get(KEY) == version(1, annotations={"a": "b"})


def test_objects_and_tags_come_back_as_they_went_in_whatever_came_before(cache):
    rng, model = random.Random(1), {}
    for number in range(1, 500):
        key = KEY._replace(name=rng.choice("abcd"))
        chosen = {name: rng.choice("xy") for name in rng.sample("klm", rng.randrange(3))}
        obj = version(number, labels=chosen) | {"text": rng.randbytes(rng.randrange(20_000)).hex()}
        if rng.random() < 0.2:
            cache.remove(key, obj)
            model.pop(key, None)
        else:
            cache.put(key, obj)
            model[key] = obj

        tag = rng.choice("klm"), rng.choice("xy")
        assert cache.tagged(tag) == {k: o for k, o in model.items() if tag in labels(o).items()}
        assert cache.get(key) == model.get(key)
