"""Provider configs: counting who uses one, and keeping it while anybody does."""

from kcc_bridge.api import reasons
from kcc_bridge.api.conditions import Condition, set_conditions
from kcc_bridge.api.managed import USAGES
from kcc_bridge.api.names import Scope
from kcc_bridge.api.objects import Key, Object, controller_uid, finalizers, is_terminating
from kcc_bridge.cache import tags
from kcc_bridge.cache.events import post_event
from kcc_bridge.cache.view import View
from kcc_bridge.managed.reporting import now

IN_USE_FINALIZER = "in-use.crossplane.io"
_IN_USE = Condition("Terminating", True, "InUse", "Deletion waits for its managed resources")


async def reconcile_config(key: Key, view: View) -> None:
    obj = view.cached(key)
    if obj is None:
        return
    users = await _count_users(key, view)
    others = [name for name in finalizers(obj) if name != IN_USE_FINALIZER]
    if is_terminating(obj) and not users:
        if others != finalizers(obj):
            await view.patch(key.resource, obj, {"metadata": {"finalizers": others}})
        return
    if others == finalizers(obj) and not is_terminating(obj):
        patch = {"metadata": {"finalizers": [*others, IN_USE_FINALIZER]}}
        obj = await view.patch(key.resource, obj, patch)
    await _report_users(key, obj, users, view)


async def _report_users(key: Key, obj: Object, users: int, view: View) -> None:
    before = obj.get("status") or {}
    status = before | {"users": users}
    if is_terminating(obj):
        existing, generation = before.get("conditions") or (), obj["metadata"]["generation"]
        status["conditions"] = set_conditions(existing, [_IN_USE], generation, now())
    if status != before:
        await view.replace_status(key.resource, obj, status)
    if status.get("conditions") != before.get("conditions"):
        await post_event(
            view.kube, obj, reasons.CONFIG_IN_USE, _IN_USE.message, now(), warning=True
        )


async def _count_users(config: Key, view: View) -> int:
    """Managed resources are counted, not usages, which a foreground deletion removes too early."""
    users = await view.find_keys(tags.users_of(config))
    scope = Scope.CLUSTER if config.resource.group == Scope.CLUSTER.domain else Scope.NAMESPACED
    known = {(key.resource.kind, key.resource.group, key.namespace, key.name) for key in users}
    for key, usage in (await view.find(USAGES[scope], tags.notable_usages(config))).items():
        if not controller_uid(usage):
            # A restore from backup brings usages back without their owners.
            await view.delete(key.resource, usage)
        else:
            # A registered kind is not watched until its registration has been checked.
            user = usage["resourceRef"]
            group = user["apiVersion"].partition("/")[0]
            known.add((user["kind"], group, key.namespace, user["name"]))
    return len(known)
