"""The questions that the cache can answer without a scan, and that a pass can wait on."""

from collections.abc import Hashable, Iterator

from kcc_bridge.api import names
from kcc_bridge.api.catalog import Catalog
from kcc_bridge.api.errors import FieldError
from kcc_bridge.api.gcp_names import GcpName
from kcc_bridge.api.managed import Managed
from kcc_bridge.api.objects import Key, Object, Resource, annotations, controller_uid, holds, labels
from kcc_bridge.api.registration import REGISTRATIONS
from kcc_bridge.translate import uses
from kcc_bridge.translate.placement import owner_key, recorded_binding
from kcc_bridge.translate.references import used_keys
from kcc_bridge.translate.to_kcc import was_created


def in_namespace(resource: Resource, namespace: str) -> Hashable:
    return ("namespace", resource, namespace)


def labelled(resource: Resource, namespace: str, key: str, value: str) -> Hashable:
    return ("label", resource, namespace, key, value)


def controlled_by(resource: Resource, namespace: str, uid: str) -> Hashable:
    return ("controller", resource, namespace, uid)


def users_of(key: Key) -> Hashable:
    """The managed resources that use a config or another managed resource."""
    return ("uses", key)


def waiting_for(key: Key) -> Hashable:
    """The managed resources that are not ready, and use this one."""
    return ("waits", key)


def notable_usages(config: Key) -> Hashable:
    """Those that have no owner, and those of registered kinds."""
    return _usage(config.resource.group, config.resource.kind, config.namespace, config.name)


def _usage(group: str, kind: str, namespace: str, name: str) -> Hashable:
    return ("usage", group, kind, namespace, name)


def in_state(resource: Resource, condition_type: str) -> Hashable:
    """The managed resources of which a condition holds."""
    return ("condition", resource, condition_type)


def owned_by(key: Key) -> Hashable:
    """The KCC objects that name a managed resource as their owner."""
    return ("owner", key)


def linked_to(link: uses.Link) -> Hashable:
    """The KCC objects, managed resources and usages whose applied state may have this link."""
    return ("link", link.id if isinstance(link, GcpName) else link)


def identity(digest: str) -> Hashable:
    return ("identity", digest)


def namesakes(name: GcpName, *, only_vague: bool) -> Hashable:
    """The KCC objects that may be for this resource, though their digests are not its own."""
    return ("namesake", name.loose_digest, only_vague)


def unnamed(resource: Resource) -> Hashable:
    """The KCC objects whose `identity` label is of a release that recorded no name beside it."""
    return ("unnamed", resource)


def claim(digest: str) -> Hashable:
    """The managed resources that have created a resource of this identity, or by this object."""
    return ("claim", digest)


def tags_of(catalog: Catalog, key: Key, obj: Object) -> Iterator[Hashable]:
    if is_kcc(key.resource):
        yield from _tags_of_kcc_object(key, obj, catalog)
    elif catalog.lookup(key.resource.api_version, key.resource.kind):
        yield from _tags_of_managed(Managed.at(key, obj, catalog), catalog)
    elif key.resource == REGISTRATIONS:
        yield in_namespace(REGISTRATIONS, "")
    elif "providerConfigRef" in obj and not key.name.endswith(names.OWNER_PROBE_SUFFIX):
        yield from _tags_of_usage(key, obj)


def is_kcc(resource: Resource) -> bool:
    return resource.group.endswith(names.KCC_DOMAIN)


def _tags_of_kcc_object(key: Key, obj: Object, catalog: Catalog) -> Iterator[Hashable]:
    # Others' objects are cached too where ours can have no label.
    if names.OWNER not in annotations(obj):
        return
    if owner := owner_key(catalog, obj):
        yield owned_by(owner)
    yield from map(linked_to, uses.of(catalog, obj))
    if digest := uses.recorded_digest(obj):
        yield identity(digest)
        if name := uses.recorded_name(obj):
            yield from {namesakes(name, only_vague=vague) for vague in (False, name.is_vague)}
        else:
            yield unnamed(key.resource)


def _tags_of_usage(key: Key, obj: Object) -> Iterator[Hashable]:
    reference, user = obj["providerConfigRef"], obj["resourceRef"]
    kind = reference.get("kind", "ProviderConfig")
    namespace = key.namespace if kind == "ProviderConfig" else ""
    is_registered = not user["apiVersion"].partition("/")[0].endswith(key.resource.group)
    if is_registered or not controller_uid(obj):
        yield _usage(key.resource.group, kind, namespace, reference["name"])
    else:
        # All that is left after a replace, or where the provider has lost the resource's kind.
        yield from map(linked_to, uses.recorded(obj))


def _tags_of_managed(mr: Managed, catalog: Catalog) -> Iterator[Hashable]:
    resource, namespace = mr.resource, mr.namespace
    yield in_namespace(resource, namespace)
    yield from (labelled(resource, namespace, key, value) for key, value in labels(mr.obj).items())
    yield from (in_state(resource, name) for name in ("Ready", "Synced") if holds(mr.obj, name))
    if uid := controller_uid(mr.obj):
        yield controlled_by(resource, namespace, uid)
    used = used_keys(mr, catalog)
    if not mr.is_ready:
        yield from map(waiting_for, used)
    # Without the finalizer it has nothing in GCP, and so holds nothing up.
    if not mr.has_finalizer:
        return
    digest = mr.annotations.get(names.BOUND_IDENTITY)
    if digest and was_created(mr, recorded_binding(mr)):
        yield claim(digest)
    if mr.info.quirks.is_named_by_object and was_created(mr, binding := recorded_binding(mr)):
        yield claim(f"{mr.info.kind} {binding}")
    if not mr.policies.only_observes:
        yield from map(users_of, used)
        yield from map(linked_to, uses.recorded(mr.obj))
    try:
        yield users_of(mr.config_key)
    except FieldError:
        return
