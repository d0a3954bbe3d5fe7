"""Resolving what a spec refers to: other KCC objects, and Secrets."""

import base64
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from kcc_bridge.api.objects import NAMESPACES, SECRETS, Key, Object, annotations, holds
from kcc_bridge.kube import KindNotServed, Kube
from kcc_bridge.sandbox.simulator import facts, names, schema
from kcc_bridge.sandbox.simulator.identity import Identity, Target, identify, of_external
from kcc_bridge.sandbox.simulator.kcc_object import KCCObject, Setback, update_failed
from kcc_bridge.sandbox.simulator.kinds import Engine, Kinds

NOT_FOUND = "DependencyNotFound"
NOT_READY = "DependencyNotReady"

_PROJECT_ID = names.CONTAINER_ANNOTATIONS["project"]


@dataclass
class Secrets:
    values: dict[str, str] = field(default_factory=dict, repr=False)
    """By path in the spec."""
    versions: dict[str, str] = field(default_factory=dict)
    """Each Secret's resourceVersion, by its name."""


class Resolver:
    """Reads live, and raises a `Setback` for the first dependency that cannot be used yet."""

    def __init__(self, kube: Kube, kinds: Kinds, bindings: Mapping[str, Identity]) -> None:
        self._kube = kube
        self._kinds = kinds
        self._bindings = bindings

    async def references(
        self, obj: KCCObject, only: Collection[str | None] | None = None
    ) -> dict[str, Target]:
        """The targets by field path, of all references or of those under the fields in `only`."""
        return {
            found.path: await self._target(obj, found)
            for found in schema.fields(obj.kind.spec_schema, obj.spec)
            if schema.is_reference(found.name, found.schema)
            and (only is None or found.path.partition(".")[0] in only)
        }

    async def require_targets(self, obj: KCCObject) -> None:
        """They must exist, and need not be ready."""
        for found in schema.fields(obj.kind.spec_schema, obj.spec):
            if schema.is_reference(found.name, found.schema):
                try:
                    await self._target(obj, found)
                except Setback as setback:
                    if setback.reason == NOT_FOUND:
                        raise

    async def secrets(self, obj: KCCObject) -> Secrets:
        secrets = Secrets()
        for path, name, field_schema, value in schema.fields(obj.kind.spec_schema, obj.spec):
            if path in facts.PLAIN_SECRETS.get(obj.kind.name, ()):
                secrets.values[path] = value
            elif schema.is_basic_auth(name, field_schema):
                key = Key(SECRETS, value.get("namespace") or obj.key.namespace, value["name"])
                secrets.values[path] = await self._read_secret(key, "password", secrets)
            elif schema.is_sensitive(field_schema):
                source = value.get("valueFrom", {}).get("secretKeyRef")
                if source:
                    key = Key(SECRETS, obj.key.namespace, source["name"])
                    secrets.values[path] = await self._read_secret(key, source["key"], secrets)
                else:
                    secrets.values[path] = value.get("value", "")
        return secrets

    async def _target(self, obj: KCCObject, reference: schema.Field) -> Target:
        kind_name = self._kinds.target_of(obj.kind, reference)
        name = reference.value.get("name")
        if not name or not kind_name:
            # With a kind alone, IAM means the namespace's project.
            external = reference.value.get("external") or name or await self._default_project(obj)
            return Target(of_external(kind_name or "", external), {})

        namespace = reference.value.get("namespace") or obj.key.namespace
        described = f"reference {kind_name} {namespace}/{name}"
        kind = self._kinds.get(kind_name)
        if kind is None:
            raise Setback(NOT_FOUND, f"{described} is not found")
        key = Key(kind.resource, namespace, name)
        found = await self._get(key)
        if found is None and kind_name == "Project" and obj.engine is Engine.DIRECT:
            raise update_failed("cannot resolve project")
        if found is None:
            raise Setback(NOT_FOUND, f"{described} is not found", key)
        status = found.get("status", {})
        both_direct = obj.engine is kind.engine_for(found) is Engine.DIRECT
        goes_by_ref = both_direct and kind.has_external_ref
        if not ("externalRef" in status if goes_by_ref else holds(found, "Ready")):
            raise Setback(NOT_READY, f"{described} is not ready", key)
        identity = self._bindings.get(found["metadata"]["uid"]) or identify(kind, found, {})
        return Target(identity, status)

    async def _default_project(self, obj: KCCObject) -> str:
        namespace = await self._get(Key(NAMESPACES, "", obj.key.namespace))
        project = annotations(namespace).get(_PROJECT_ID) if namespace else None
        return project or obj.key.namespace

    async def _read_secret(self, key: Key, entry: str, secrets: Secrets) -> str:
        secret = await self._get(key)
        described = f"Secret {key.namespace}/{key.name}"
        if secret is None:
            raise Setback(NOT_FOUND, f"{described} was not found")
        if entry not in secret.get("data", {}):
            raise Setback("DependencyInvalid", f"key '{entry}' was not found in {described}")
        secrets.versions[key.name] = secret["metadata"]["resourceVersion"]
        return base64.b64decode(secret["data"][entry]).decode(errors="backslashreplace")

    async def _get(self, key: Key) -> Object | None:
        try:
            return await self._kube.get(key)
        except KindNotServed:
            return None
