"""A managed resource, and the provider config that it names."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

import durationpy
import orjson

from kcc_bridge.api import names
from kcc_bridge.api.catalog import Catalog, KindInfo
from kcc_bridge.api.errors import FieldError
from kcc_bridge.api.names import Scope
from kcc_bridge.api.objects import SECRETS, Key, Object, Resource, annotations, finalizers, holds
from kcc_bridge.api.paths import merged
from kcc_bridge.api.policies import Policies

CONFIG_VERSION = "v1alpha1"
LEGACY_CONFIGS = Resource(
    Scope.CLUSTER.domain, CONFIG_VERSION, "providerconfigs", "ProviderConfig", namespaced=False
)
NAMESPACED_CONFIGS = Resource(
    Scope.NAMESPACED.domain, CONFIG_VERSION, "providerconfigs", "ProviderConfig"
)
CLUSTER_CONFIGS = Resource(
    Scope.NAMESPACED.domain,
    CONFIG_VERSION,
    "clusterproviderconfigs",
    "ClusterProviderConfig",
    namespaced=False,
)
USAGES = {
    scope: Resource(
        scope.domain,
        CONFIG_VERSION,
        "providerconfigusages",
        "ProviderConfigUsage",
        namespaced=scope is Scope.NAMESPACED,
    )
    for scope in Scope
}
STORE_CONFIGS = {
    scope: Resource(scope.domain, CONFIG_VERSION, "storeconfigs", "StoreConfig", namespaced=False)
    for scope in Scope
}
CONFIG_RESOURCES = {
    Scope.CLUSTER: (LEGACY_CONFIGS,),
    Scope.NAMESPACED: (NAMESPACED_CONFIGS, CLUSTER_CONFIGS),
}


_UNSEEN = {"observedGeneration": -1}

# Changes to annotations; `None` removes one.
Annotations = Mapping[str, str | None]


def initial_parameters(spec: Object) -> Object:
    """What a resource is created with: `forProvider`, and `initProvider` in its gaps."""
    return merged(spec.get("initProvider") or {}, spec.get("forProvider") or {})


@dataclass(frozen=True, slots=True)
class Managed:
    """A read-only view of one managed resource."""

    info: KindInfo
    scope: Scope
    obj: Object

    @classmethod
    def at(cls, key: Key, obj: Object, catalog: Catalog) -> Self:
        found = catalog.lookup(key.resource.api_version, key.resource.kind)
        assert found is not None, f"{key} is no managed resource"
        return cls(*found, obj)

    def with_annotations(self, changes: Annotations) -> Self:
        if not changes:
            return self
        kept = {k: v for k, v in {**self.annotations, **changes}.items() if v is not None}
        metadata = self.obj["metadata"] | {"annotations": kept}
        return replace(self, obj=self.obj | {"metadata": metadata})

    @property
    def resource(self) -> Resource:
        return self.info.resource(self.scope)

    @property
    def key(self) -> Key:
        return Key(self.resource, self.namespace, self.name)

    @property
    def name(self) -> str:
        return str(self.obj["metadata"]["name"])

    @property
    def namespace(self) -> str:
        is_namespaced = self.scope is Scope.NAMESPACED
        return str(self.obj["metadata"].get("namespace") or "") if is_namespaced else ""

    @property
    def uid(self) -> str:
        return str(self.obj["metadata"]["uid"])

    @property
    def has_finalizer(self) -> bool:
        return names.FINALIZER in finalizers(self.obj)

    @property
    def annotations(self) -> Mapping[str, str]:
        return annotations(self.obj)

    def json_record(self, annotation: str) -> Object:
        """Empty if it is no JSON object, since anybody who may edit the resource may damage it."""
        try:
            found = orjson.loads(self.annotations.get(annotation, "{}"))
        except orjson.JSONDecodeError:
            return {}
        return found if isinstance(found, dict) else {}

    @property
    def spec(self) -> Object:
        return self.obj.get("spec") or {}

    @property
    def status(self) -> Object:
        """Empty until the first pass, whatever the CRD's default is."""
        found: Object = self.obj.get("status") or {}
        return {} if found == _UNSEEN else found

    @property
    def knobs(self) -> Object:
        return self.spec.get("configConnector") or {}

    @property
    def external_name(self) -> str:
        return self.annotations.get(names.EXTERNAL_NAME, "")

    @property
    def policies(self) -> Policies:
        return Policies.of(self.spec)

    @property
    def poll_seconds(self) -> float:
        """Zero unless the annotation is a positive duration. Crossplane ignores any other too."""
        try:
            seconds = durationpy.from_str(self.annotations[names.POLL_INTERVAL]).total_seconds()
        except (KeyError, ValueError, OverflowError):
            return 0
        return max(float(seconds), 1) if seconds > 0 else 0

    @property
    def publishes(self) -> bool:
        places = ("writeConnectionSecretToRef", "publishConnectionDetailsTo")
        return any(name in self.spec for name in places) or "connectionConfigMap" in self.knobs

    def as_controller(self) -> Object:
        """The owner reference of what this resource controls."""
        return {
            "apiVersion": self.resource.api_version,
            "kind": self.info.kind,
            "name": self.name,
            "uid": self.uid,
            "controller": True,
            "blockOwnerDeletion": True,
        }

    @property
    def shares_fields(self) -> bool:
        declared = self.spec.get("initProvider") or self.knobs.get("externallyManaged")
        return bool(declared) or names.INITIAL_FIELDS in self.annotations

    @property
    def prevents_deletion(self) -> bool:
        return self.annotations.get(names.PREVENT_DELETION, "false") != "false"

    @property
    def may_be_deleted(self) -> bool:
        return self.policies.should_delete and not self.prevents_deletion

    @property
    def is_deleted_directly(self) -> bool:
        """Whether its config said `deletionMode: Direct` when it was last reconciled."""
        return self.annotations.get(names.DELETION_MODE) == "Direct"

    @property
    def is_ready(self) -> bool:
        return holds(self.obj, "Ready")

    @property
    def config_key(self) -> Key:
        reference = self.spec.get("providerConfigRef") or {}
        name = reference.get("name", "default")
        if self.scope is Scope.CLUSTER:
            return Key(LEGACY_CONFIGS, "", name)
        kind = reference.get("kind", CLUSTER_CONFIGS.kind)
        if kind == CLUSTER_CONFIGS.kind:
            return Key(CLUSTER_CONFIGS, "", name)
        if kind == NAMESPACED_CONFIGS.kind:
            return Key(NAMESPACED_CONFIGS, self.namespace, name)
        raise FieldError(
            ("spec", "providerConfigRef", "kind"),
            f"{kind!r} is neither ProviderConfig nor ClusterProviderConfig",
        )


@dataclass(frozen=True, slots=True)
class Credentials:
    secret: Key | None
    """`None` stands for the provider's own identity."""
    key: str = ""
    impersonate: str = ""

    @classmethod
    def of(cls, config: Object) -> Self:
        spec = config["spec"]["credentials"]
        impersonate = spec.get("impersonateServiceAccount", "")
        if spec["source"] != "Secret":
            return cls(None, impersonate=impersonate)
        named = spec["secretRef"]
        # A namespaced config reaches no further than its namespace.
        namespace = config["metadata"].get("namespace") or named["namespace"]
        return cls(Key(SECRETS, namespace, named["name"]), named["key"], impersonate)


@dataclass(frozen=True, slots=True)
class ProviderConfig:
    """What any of the three kinds of config says."""

    project_id: str = ""
    namespace: str = ""
    labels: Mapping[str, str] = field(default_factory=dict)
    deletes_directly: bool = False
    allows_adoption: bool = False
    credentials: Credentials | None = None
    acquires_explicitly: bool = False
    reverts_foreign_fields: bool = False
    allowed_namespaces: tuple[str, ...] = ("*",)

    @classmethod
    def of(cls, obj: Object) -> Self:
        spec = obj.get("spec") or {}
        return cls(
            project_id=spec.get("projectID", ""),
            namespace=spec.get("namespace", ""),
            labels=spec.get("labels") or {},
            deletes_directly=spec.get("deletionMode") == "Direct",
            allows_adoption=spec.get("allowAdoption", False),
            credentials=Credentials.of(obj) if "credentials" in spec else None,
            acquires_explicitly=spec.get("acquisitionMode") == "Explicit",
            reverts_foreign_fields=spec.get("foreignFields") == "Revert",
            allowed_namespaces=tuple(spec.get("allowedNamespaces", ("*",))),
        )

    def check_allows(self, mr: Managed) -> None:
        if mr.namespace and not {"*", mr.namespace}.intersection(self.allowed_namespaces):
            raise FieldError(
                ("spec", "providerConfigRef"),
                f"{mr.config_key} does not list {mr.namespace} in its allowedNamespaces",
            )
