"""Making the reads that a plan asks for. Whatever is read wakes the resource when it changes."""

from collections.abc import Mapping
from typing import Any

from kcc_bridge.api.errors import BridgeError
from kcc_bridge.api.objects import Key, Resource
from kcc_bridge.cache.view import View
from kcc_bridge.managed.backend import Backend
from kcc_bridge.managed.facts import (
    Cached,
    Count,
    Follow,
    Get,
    Listed,
    Read,
    Search,
    Tagged,
    WaitingFor,
)


class Snapshot(dict[Read[Any], object]):
    """The answers so far, and whatever the cache has. That stands still while a plan is made."""

    def __init__(self, view: View, answers: Mapping[Read[Any], object]) -> None:
        super().__init__(answers)
        self._view = view

    def __missing__(self, read: Read[Any]) -> object:
        view, answer = self._view, None
        match read:
            case Listed(resource) if view.is_listed(resource):
                pass
            case Cached(key):
                cached = view.read_cached(key)
                answer = self.get(Get(key), cached)
            case Tagged(tag):
                answer = view.read_tagged(tag)
            case Count(tag):
                answer = view.count(tag)
            case WaitingFor(key):
                answer = view.waiting_for(key)
            case Follow(Key() as key):
                view.follow(key)
            case Follow(Resource() as resource):
                view.follow_plain_objects(resource)
            case _:
                raise KeyError(read)
        self[read] = answer
        return answer


async def observe(read: Read[Any], view: View, backend: Backend) -> object:
    """The answer or the error, for what the cache cannot tell."""
    try:
        match read:
            case Listed(resource):
                await view.ensure_listed(resource)
                return None
            case Get(key):
                return await view.read_live(key)
            case Search(resource, namespace, selector):
                return await view.kube.list_all(resource, namespace, label_selector=selector)
        return await backend.send(read, view.kube)
    except BridgeError as error:
        return error
