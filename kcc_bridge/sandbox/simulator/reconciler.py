"""One pass of the simulated KCC over one object."""

import asyncio
import dataclasses
import uuid

from kcc_bridge.api.objects import CRDS, Key, Object, is_terminating
from kcc_bridge.sandbox.simulator import desired, facts, immutability, names, validation
from kcc_bridge.sandbox.simulator.cloud import Cloud, CloudResource, Shown
from kcc_bridge.sandbox.simulator.dependencies import NOT_FOUND, Resolver
from kcc_bridge.sandbox.simulator.faults import Faults
from kcc_bridge.sandbox.simulator.identity import Identity, identify
from kcc_bridge.sandbox.simulator.kcc_object import (
    UP_TO_DATE,
    KCCObject,
    Setback,
    Writers,
    update_failed,
)
from kcc_bridge.sandbox.simulator.kinds import Engine, Kinds
from kcc_bridge.sandbox.simulator.outputs import Pem, outputs
from kcc_bridge.sandbox.simulator.write_back import write_back, write_key_secret

_DEFAULT_INTERVAL_SECONDS = 600
_FINALIZERS = (names.FINALIZER, names.DEFENDER)


class Reconciler:
    def __init__(
        self,
        writers: Writers,
        kinds: Kinds,
        cloud: Cloud,
        faults: Faults,
        pem: Pem,
        creation_seconds: float = 0,
    ) -> None:
        self._creation_seconds = creation_seconds
        self._writers, self._kube = writers, writers.named
        self._kinds = kinds
        self._cloud = cloud
        self._faults = faults
        self._pem = pem
        # The resource that each object, by its UID, has created or acquired.
        self._bindings: dict[str, Identity] = {}
        self._assumed_secrets: dict[str, object] = {}
        self._resolver = Resolver(self._kube, kinds, self._bindings)

    async def reconcile(self, key: Key) -> float | None:
        """Return the seconds until the periodic pass, if any. A `Setback` asks for a retry."""
        body = await self._kube.get(key)
        if body is None or self._faults.message("stall", key, body) is not None:
            return None
        if key.resource.kind in facts.WITHOUT_CONTROLLER:
            return None
        obj = KCCObject(self._writers, self._kinds[key.resource.kind], body)
        try:
            if is_terminating(body):
                await self._finalize(obj)
                return None
            interval = _interval(obj)
            fault = self._faults.message("update", key, body)
            is_resting = interval == 0 and obj.is_up_to_date and obj.engine is not Engine.IAM
            if fault is not None or not is_resting:
                await self._bring_up_to_date(obj, fault)
        except Setback as setback:
            await obj.report(setback.reason, str(setback))
            raise
        return interval or None

    async def _bring_up_to_date(self, obj: KCCObject, fault: str | None) -> None:
        if obj.engine is not Engine.DIRECT and names.STATE_INTO_SPEC not in obj.annotations:
            await obj.update(annotate={names.STATE_INTO_SPEC: "absent"}, is_default=True)
        targets = await self._resolver.references(obj)
        identity = self._settle(obj, identify(obj.kind, obj.body, targets))
        secrets = await self._resolver.secrets(obj)
        if missing := [name for name in _FINALIZERS if name not in obj.finalizers]:
            await obj.update(keep_finalizers=obj.finalizers + missing)
            if obj.engine.is_legacy:
                await obj.observe_generation()  # A status without a condition, as KCC leaves.
        if fault is not None:
            raise update_failed(fault)
        asked = desired.new_resource(obj, identity, secrets.values)
        validation.check(asked)
        live = self._cloud.read(identity)
        if live and obj.engine.is_legacy:
            # These engines cannot read a secret back, so on acquiring they assume that it is right.
            given = (secrets.versions, secrets.values)
            if self._bindings.get(obj.uid) != live.identity:
                self._assumed_secrets[obj.uid] = given
            if self._assumed_secrets.get(obj.uid) == given:
                asked = dataclasses.replace(asked, secrets=live.secrets)
        resource = await (self._update(obj, live, asked) if live else self._create(obj, asked))
        await write_back(obj, resource, secrets)
        status = outputs(obj, resource, self._pem)
        self._cloud.shown[(self._cloud.read(resource.identity) or resource).identity] = Shown(
            status, targets
        )
        if live and obj.engine is Engine.DIRECT:
            status = _withholding(obj, status, has_updated=resource != live)
        await obj.report(UP_TO_DATE, "The resource is up to date", status)
        await write_key_secret(self._kube, obj)

    def _settle(self, obj: KCCObject, identity: Identity) -> Identity:
        """Fill in an ID that the cloud chose, and hold a direct kind to its externalRef."""
        bound = self._bindings.get(obj.uid)
        if bound is None:
            return identity
        identity = identity._replace(name=identity.name or bound.name)
        if identity != bound and "externalRef" in obj.body.get("status", {}):
            raise update_failed(
                f"cannot change {obj.kind.name} identity from {bound} to {identity}"
            )
        return identity

    async def _create(self, obj: KCCObject, asked: CloudResource) -> CloudResource:
        validation.check_id(asked)
        if obj.kind.has_generated_id:
            if asked.name:
                which = f"with server-generated Id {asked.name} " * (obj.engine is Engine.DCL)
                raise update_failed(
                    f"underlying resource {which}no longer exists and can't be recreated"
                )
            generated = asked.identity._replace(name=str(uuid.uuid4().int)[-12:])
            asked = dataclasses.replace(asked, identity=generated)
        await _report_updating(obj)
        await asyncio.sleep(self._creation_seconds)
        self._cloud.record("create", asked, str(obj.key))
        self._bindings[obj.uid] = asked.identity
        return asked

    async def _update(
        self, obj: KCCObject, live: CloudResource, asked: CloudResource
    ) -> CloudResource:
        updated = desired.updated_resource(obj, live, asked)
        if self._bindings.get(obj.uid) != live.identity:
            if obj.kind.name in facts.FAILS_TAKEOVER:
                raise update_failed(f"{obj.kind.name} is immutable and cannot be updated")
            acquired = dataclasses.replace(live, aliases=updated.aliases)
            self._cloud.record("acquire", acquired, str(obj.key))
            self._bindings[obj.uid] = live.identity
        if paths := immutability.changes_that_the_cloud_refuses(obj.kind, live.spec, updated.spec):
            raise update_failed(immutability.refusal(paths))
        if updated != live:
            await _report_updating(obj)
            self._cloud.record("update", updated, str(obj.key))
        return updated

    async def _finalize(self, obj: KCCObject) -> None:
        if names.DEFENDER in obj.finalizers:
            await self._defend(obj)
        if names.FINALIZER not in obj.finalizers:
            return
        is_abandoned = obj.annotations.get(names.DELETION_POLICY) == "abandon"
        is_orphan = await self._is_orphan(obj, is_abandoned)
        if obj.engine.is_legacy and obj.reason not in ("DeleteFailed", "Deleted"):
            await obj.report("Deleting", "Deletion in progress")
        if is_abandoned or is_orphan or obj.kind.name in facts.NEVER_DELETED:
            self._abandon(obj)
        else:
            await self._delete(obj)
        await obj.report("Deleted", "Successfully deleted")
        await obj.update(keep_finalizers=_without(obj.finalizers, names.FINALIZER))

    async def _defend(self, obj: KCCObject) -> None:
        """The deletion defender: uninstalling KCC must not delete what it manages."""
        crd = await self._kube.get(Key(CRDS, "", obj.kind.resource.crd_name))
        if crd is None or is_terminating(crd):
            await obj.update(
                annotate={names.DELETION_POLICY: "abandon"},
                keep_finalizers=_without(obj.finalizers, *_FINALIZERS),
            )
            self._abandon(obj)
        else:
            await obj.update(keep_finalizers=_without(obj.finalizers, names.DEFENDER))

    async def _is_orphan(self, obj: KCCObject, is_abandoned: bool) -> bool:
        """Whether the parent's object is gone. Raises where the engine waits for it instead."""
        if obj.engine is Engine.DIRECT:
            # It resolves the whole spec first, so whatever is missing blocks even abandoning.
            await self._identify(obj)
            await self._resolver.require_targets(obj)
            await self._resolver.secrets(obj)
        elif not is_abandoned and obj.kind.name not in facts.UNDECLARED_PARENTS:
            try:
                await self._resolver.references(obj, [obj.kind.parent_field, "memberFrom"])
            except Setback as setback:
                if setback.reason == NOT_FOUND:
                    return True
                if obj.engine is not Engine.DCL:
                    raise
        return False

    async def _identify(self, obj: KCCObject) -> Identity:
        fields = [*obj.kind.container_references, obj.kind.parent_field, "memberFrom"]
        return identify(obj.kind, obj.body, await self._resolver.references(obj, fields))

    def _abandon(self, obj: KCCObject) -> None:
        bound = self._bindings.pop(obj.uid, None)
        if bound and (resource := self._cloud.read(bound)):
            self._cloud.record("abandon", resource, str(obj.key))

    async def _delete(self, obj: KCCObject) -> None:
        if (fault := self._faults.message("delete", obj.key, obj.body)) is not None:
            raise Setback("DeleteFailed", f"Delete call failed: {fault}")
        # KCC deletes whatever has the identity, even if this object never got to touch it.
        identity = self._bindings.get(obj.uid) or await self._identify(obj)
        if resource := self._cloud.read(identity):
            self._cloud.record("delete", resource, str(obj.key))


async def _report_updating(obj: KCCObject) -> None:
    if obj.engine.is_legacy:
        await obj.report("Updating", "Update in progress")


def _interval(obj: KCCObject) -> int:
    seconds = obj.annotations.get(names.INTERVAL, "")
    return int(seconds) if seconds.isdecimal() else _DEFAULT_INTERVAL_SECONDS


def _without(finalizers: list[str], *unwanted: str) -> list[str]:
    return [name for name in finalizers if name not in unwanted]


def _withholding(obj: KCCObject, status: Object, has_updated: bool) -> Object:
    """What some direct kinds do not report of a resource that exists stays as the object has it."""
    kind, before = obj.kind.name, obj.body.get("status", {})

    def is_withheld(name: str) -> bool:
        if name == "externalRef":
            return kind in facts.WITHHOLDS_EXTERNAL_REF
        return kind in facts.WITHHOLDS_OUTPUTS and not has_updated

    reported = {name: value for name, value in status.items() if not is_withheld(name)}
    return reported | {name: value for name, value in before.items() if is_withheld(name)}
