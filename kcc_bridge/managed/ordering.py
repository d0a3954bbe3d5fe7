"""Order among managed resources: create after dependencies, and delete after users."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from kcc_bridge.api import names
from kcc_bridge.api.errors import Waiting, WaitingForTarget, did_you_mean, some_of
from kcc_bridge.api.gcp_names import GcpName
from kcc_bridge.api.managed import USAGES, Managed
from kcc_bridge.api.objects import Key, Object, is_terminating
from kcc_bridge.api.paths import value_at
from kcc_bridge.cache import tags
from kcc_bridge.managed.backend import Backend
from kcc_bridge.managed.facts import Facts, WaitingFor
from kcc_bridge.managed.plan import Steps
from kcc_bridge.translate import identity, placement, references, selectors, uses

_NAMED_BLOCKERS = 3


def wait_for_dependencies(facts: Facts, backend: Backend) -> Steps:
    mr, catalog = facts.mr, facts.catalog
    if "dependsOn" not in mr.knobs or backend.observe(facts).exists:
        return
    for link in references.dependencies(selectors.resolved_spec(mr)):
        key = link.key(mr, catalog)
        if key is None:
            hint = did_you_mean(link.kind, catalog.kinds)
            raise link.error(f"this provider has no kind {link.kind}{hint}")
        group = value_at(mr.spec, (*link.path, "apiVersion"))
        if group and group.partition("/")[0] != key.resource.group:
            raise link.error(f"a dependency must be a managed resource of {key.resource.group}")
        dependency = facts.managed(key)
        if key == mr.key or (dependency and dependency.is_ready):
            continue
        # In a cycle everybody would wait, so nobody does.
        if key not in facts.ask(WaitingFor(mr.key)):
            raise WaitingForTarget(str(link.error(f"waiting for {key} to be ready")))
    yield from ()


def wait_for_users(facts: Facts) -> None:
    def held_up_by(key: Key) -> Iterable[Key]:
        other = None if key.resource in USAGES.values() else facts.managed(key)
        return dict(_users(facts, other)) if other and is_terminating(other.obj) else ()

    shown: dict[Key, str] = {}
    for key, text in _users(facts, facts.mr):
        # A user that is being deleted, and waits for this resource in its turn, is not waited for.
        if not _leads_to(key, facts.mr.key, held_up_by):
            shown[key] = text
        if len(shown) > _NAMED_BLOCKERS:
            break
    if shown:
        users = some_of(list(shown.values()), _NAMED_BLOCKERS)
        raise Waiting(f"waiting for what uses this to be deleted first: {users}")


def _users(facts: Facts, mr: Managed) -> Iterator[tuple[Key, str]]:
    """Those that ask for it, and those that GCP has with a link to it. None is another tenant's.

    There may be thousands, so each is read only when it is asked for.
    """
    asking = ((key, str(key)) for key in sorted(facts.tagged(None, tags.users_of(mr.key))))
    for key, text in chain(asking, _linked_users(facts, mr)):
        if key.namespace == mr.namespace and key != mr.key:
            yield key, text


def _linked_users(facts: Facts, mr: Managed) -> Iterator[tuple[Key, str]]:
    for key, obj in _linked(facts, mr):
        if (
            key.resource == USAGES[mr.scope]
            and obj["resourceRef"]["kind"] not in facts.catalog.kinds
        ):
            kind, name = obj["resourceRef"]["kind"], obj["resourceRef"]["name"]
            address = "/".join(filter(None, (key.namespace, name)))
            yield key, f"{kind} {address}, whose kind this provider no longer has"
        elif (user := _managed_for(facts, key, obj)) and user.scope is mr.scope:
            yield user.key, str(user.key)


def _linked(facts: Facts, mr: Managed) -> Iterator[tuple[Key, Object]]:
    binding = placement.recorded_binding(mr)
    if binding is None or mr.info.kind not in facts.catalog.kinds:
        return
    yield from _in_order(facts, uses.to_object(mr.info.kind, *binding))
    own = facts.get_if_served(Key(mr.info.kcc_resource, *binding))
    if not own or not (name := identity.name_of(facts.catalog, own, facts.get_if_served)):
        return
    for key, obj in _in_order(facts, name):
        links = uses.of(facts.catalog, obj) if tags.is_kcc(key.resource) else uses.recorded(obj)
        if any(isinstance(link, GcpName) and link.may_be(name) for link in links):
            yield key, obj


def _in_order(facts: Facts, link: uses.Link) -> Iterator[tuple[Key, Object]]:
    """So that a message names the same users in every pass."""
    found = facts.tagged(None, tags.linked_to(link))
    return ((key, found[key]) for key in sorted(found))


def _managed_for(facts: Facts, key: Key, obj: Object) -> Managed | None:
    """The managed resource itself, that of a usage, or the one that owns a KCC object."""
    if key.resource in USAGES.values():
        named = obj["resourceRef"]
        at = facts.catalog.managed_key(facts.mr.scope, named["kind"], key.namespace, named["name"])
        user = facts.managed(at) if at else None
        # Otherwise its own records count, which are newer.
        is_wiped = user and user.uid == key.name and names.UID not in user.annotations
        return user if is_wiped else None
    if not tags.is_kcc(key.resource):
        return Managed.at(key, obj, facts.catalog)
    owner = placement.owner_key(facts.catalog, obj)
    user = facts.managed(owner) if owner else None
    return user if user and placement.recorded_binding(user) in (None, key[1:]) else None


def _leads_to(start: Key, goal: Key, step: Callable[[Key], Iterable[Key]]) -> bool:
    seen, frontier = {start}, [start]
    while frontier and goal not in seen:
        found = set(step(frontier.pop())) - seen
        seen |= found
        frontier += sorted(found)
    return goal in seen
