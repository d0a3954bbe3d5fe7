"""`catalog.json`: everything that differs between kinds.

The generator writes it, and all else reads it, because Crossplane 2 strips annotations from a
package's CRDs. Field paths are patterns into the KCC object's `spec`.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache, cached_property
from typing import Any, Self

from kcc_bridge.api.connection import Detail
from kcc_bridge.api.errors import InputError
from kcc_bridge.api.names import KCC_DOMAIN, MANAGED_LABEL, Scope
from kcc_bridge.api.objects import Key, Object, Resource
from kcc_bridge.api.paths import ITEMS, Pattern, parse_pattern
from kcc_bridge.api.quirks import Quirks

FORMAT = "kcc-bridge-catalog"
FORMAT_VERSION = 1

# The structure of a value: a JSON type's name or "any", `[item]` for a list, `{"{}": value}` for a
# map, and `{field: shape}` for an object.
Shape = Any


# In `KindInfo.identity`: the project, folder or organization, and the resource's own ID.
PARENT = "@parent"
OWN_ID = "@id"
LOCATION_FIELDS = ("location", "region", "zone")


class Naming(StrEnum):
    """Who chooses a resource's name in GCP."""

    USER = "user"
    GENERATED = "generated"
    NONE = "none"


@dataclass(frozen=True, slots=True)
class Reference:
    path: str
    """The field, which holds a list of references if `is_list`."""
    selector: str
    """The sibling field. Empty where references are the values of a map."""
    is_list: bool = False
    target: str = ""
    """Empty where the reference has to say its `kind`."""
    has_kind: bool = False
    """Whether `kind` is one of KCC's own keys. Otherwise only the bridge reads it."""

    @property
    def pattern(self) -> Pattern:
        """Matches each single reference, so in a list every item."""
        return parse_pattern(self.path) + (ITEMS,) * self.is_list


@dataclass(frozen=True, slots=True)
class SecretField:
    path: str
    is_plain: bool = False
    """Whether KCC takes the secret only as a string in its spec."""
    is_write_once: bool = False
    """Whether KCC uses it only to create the resource."""

    @property
    def field(self) -> str:
        """Its name in `forProvider`."""
        return f"{parse_pattern(self.path)[-1]}SecretRef"


@dataclass(frozen=True, slots=True)
class AnnotationField:
    """A field of `forProvider` that KCC takes as an annotation."""

    name: str
    annotation: str
    is_boolean: bool = False

    def text(self, value: object) -> str:
        return str(value).lower() if self.is_boolean else str(value)


@dataclass(frozen=True, slots=True)
class PresenceRule:
    path: str
    rule: Object


@dataclass(frozen=True, kw_only=True)
class KindInfo:
    kind: str
    service: str
    plural: str
    versions: list[str]
    """Served versions. The first is the one that the controller uses."""
    has_spec: bool = True
    naming: Naming = Naming.NONE
    requires_resource_id: bool = False
    path_id_prefix: str | None = None
    """Where the ID is a whole path: what `status.externalRef` has in front of it."""
    labels_field: str = "labels"
    project_field: str = ""
    """The field of `forProvider` that a config's `projectID` fills."""
    parent_fields: list[str] = field(default_factory=list)
    """The fields of `forProvider` of which any one names the parent."""
    annotation_fields: list[AnnotationField] = field(default_factory=list)
    references: list[Reference] = field(default_factory=list)
    secret_fields: list[SecretField] = field(default_factory=list)
    secret_references: list[str] = field(default_factory=list)
    """KCC's own `secretRef` fields."""
    required: list[str] = field(default_factory=list)
    presence_rules: list[PresenceRule] = field(default_factory=list)
    immutable: list[str] = field(default_factory=list)
    identity: list[str] = field(default_factory=list)
    """What tells one resource in GCP from another. Empty where no two objects can be the same."""
    shares_identity: bool = False
    """Whether equal resources may coexist, as equal IAM grants do."""
    can_be_acquired: bool = True
    """Whether a new KCC object can take over an existing resource."""
    keeps_omitted_fields: bool = False
    """Whether KCC leaves alone in GCP what the spec omits, as its Terraform and DCL engines do.

    In the catalog this is about the kind's default engine. See `translate.engines`.
    """
    quirks: Quirks = field(default_factory=Quirks)
    unmanaged_fields: list[str] = field(default_factory=list)
    """The fields that KCC's `unmanaged` annotation can name."""
    replaces_policy_of: str = ""
    """The reference to a resource whose whole IAM policy this kind replaces."""
    connection_details: list[Detail] = field(default_factory=list)
    connection_parent: str = ""
    """The reference to the resource that some of the details come from."""
    secret_outputs: list[str] = field(default_factory=list)
    own_secret_switch: str = ""
    """The annotation that stops KCC from writing a Secret of its own."""
    configuration: Shape = field(default_factory=dict)
    """The part of `forProvider` that `atProvider` mirrors."""
    outputs: Shape = field(default_factory=dict)
    """The part of KCC's status, with `observedState` flattened, that `atProvider` shows."""

    @property
    def is_named(self) -> bool:
        return self.naming is Naming.USER

    @property
    def kcc_resource(self) -> Resource:
        return _resource(self.service, KCC_DOMAIN, self.versions[0], self.plural, self.kind)

    def resource(self, scope: Scope) -> Resource:
        return self._resources[scope]

    @cached_property
    def _resources(self) -> dict[Scope, Resource]:
        """The underscore also keeps this out of `catalog.json`."""
        rest = self.versions[0], self.plural, self.kind
        return {scope: _resource(self.service, scope.domain, *rest) for scope in Scope}

    @property
    def our_objects(self) -> str:
        """The label selector that leaves out others' KCC objects, where ours can have a label."""
        return "" if self.quirks.sends_all_labels else MANAGED_LABEL

    @property
    def secret_keys(self) -> set[str]:
        """Those of its connection details whose value is a secret."""
        secrets = {f"status.{path}" for path in self.secret_outputs}
        secrets |= {f"{part}.{s.path}" for s in self.secret_fields for part in ("secret", "spec")}
        return {d.key for d in self.connection_details if secrets.intersection(d.placeholders)}

    @property
    def unchangeable(self) -> set[Pattern]:
        """The fields that KCC or the controller refuses to change, with all that is in them."""
        parents = self.parent_fields if PARENT in self.identity else ()
        texts = (*self.immutable, *self.identity, *parents, *LOCATION_FIELDS)
        return {parse_pattern(text) for text in texts if not text.startswith("@")}

    @cached_property
    def on_direct_engine(self) -> Self:
        can_be_acquired = self.can_be_acquired and not self.quirks.duplicates_when_direct
        return replace(self, keeps_omitted_fields=False, can_be_acquired=can_be_acquired)

    def stand_ins(self, kcc_field: Pattern) -> tuple[str, ...]:
        """The names in `forProvider` that can fill one of KCC's fields, the main one first."""
        return self._stand_ins.get(kcc_field, kcc_field[-1:])

    @cached_property
    def _stand_ins(self) -> dict[Pattern, tuple[str, ...]]:
        found: dict[Pattern, tuple[str, ...]] = {
            parse_pattern(secret.path): (secret.field,) for secret in self.secret_fields
        }
        for reference in self.references:
            if reference.selector:
                pattern = parse_pattern(reference.path)
                found[pattern] = (pattern[-1], reference.selector)
        return found

    @classmethod
    def from_json(cls, data: Object) -> Self:
        typed: Object = {
            "naming": Naming(data["naming"]),
            "annotation_fields": [AnnotationField(**item) for item in data["annotation_fields"]],
            "references": [Reference(**item) for item in data["references"]],
            "secret_fields": [SecretField(**item) for item in data["secret_fields"]],
            "connection_details": [Detail.from_json(i) for i in data.get("connection_details", ())],
            "presence_rules": [PresenceRule(**item) for item in data["presence_rules"]],
            # The first release did not say which kinds have that engine, and any may.
            "quirks": Quirks.from_json(data.get("quirks", {"has_direct_engine": True})),
        }
        return cls(**(data | typed))


@cache
def _resource(service: str, domain: str, version: str, plural: str, kind: str) -> Resource:
    """One instance for each kind, since every key in the controller's cache holds one."""
    return Resource(f"{service}.{domain}", version, plural, kind, domain != Scope.CLUSTER.domain)


@dataclass(frozen=True, kw_only=True)
class RegisteredKind(KindInfo):
    """A kind behind a webhook. It has none of KCC's particulars."""

    served_as: Resource

    def resource(self, scope: Scope) -> Resource:
        return self.served_as


@dataclass(frozen=True)
class Catalog:
    scopes: list[Scope]
    kinds: Mapping[str, KindInfo]
    files: list[str] = field(default_factory=list)
    """What the generator wrote beside the catalog, and so may remove."""
    has_foreign_fields: bool = True
    """Whether the CRDs have that part of the status. Those of the first release do not."""
    registered: frozenset[Resource] = frozenset()
    """Kinds that the running controller has been given since. Only `lookup` knows them."""

    def with_registered(self, resources: Iterable[Resource]) -> Self:
        registered = frozenset(resources)
        return self if registered == self.registered else replace(self, registered=registered)

    def managed_resources(self) -> Iterator[tuple[Resource, KindInfo, Scope]]:
        for info in self.kinds.values():
            for scope in self.scopes:
                yield info.resource(scope), info, scope

    def lookup(self, api_version: str, kind: str) -> tuple[KindInfo, Scope] | None:
        """The kind and scope of a managed resource, in whichever version."""
        return self._by_group_and_kind.get((api_version.partition("/")[0], kind))

    def managed_key(self, scope: Scope, kind: str, namespace: str, name: str) -> Key | None:
        """Where a managed resource would be, if this provider has its kind."""
        if kind not in self.kinds:
            return None
        resource = self.kinds[kind].resource(scope)
        return Key(resource, namespace if resource.namespaced else "", name)

    @cached_property
    def _by_group_and_kind(self) -> dict[tuple[str, str], tuple[KindInfo, Scope]]:
        found = {(r.group, r.kind): (info, scope) for r, info, scope in self.managed_resources()}
        for r in self.registered:
            info = RegisteredKind(
                kind=r.kind, service="", plural=r.plural, versions=[r.version], served_as=r
            )
            found[r.group, r.kind] = info, Scope.NAMESPACED if r.namespaced else Scope.CLUSTER
        return found

    def to_json(self) -> Object:
        """For orjson, which writes the dataclasses in it."""
        return {
            "format": FORMAT,
            "format_version": FORMAT_VERSION,
            "scopes": self.scopes,
            "files": self.files,
            "has_foreign_fields": self.has_foreign_fields,
            "kinds": list(self.kinds.values()),
        }

    @classmethod
    def from_json(cls, data: Any) -> Self:
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise InputError("it is not a kcc-bridge catalog")
        if data.get("format_version") != FORMAT_VERSION:
            raise InputError(
                f"its format version is {data.get('format_version')!r}, and this kcc-bridge reads "
                f"version {FORMAT_VERSION}; upgrade kcc-bridge"
            )
        try:
            kinds = {entry["kind"]: KindInfo.from_json(entry) for entry in data["kinds"]}
            scopes = [Scope(scope) for scope in data["scopes"]]
            return cls(scopes, kinds, list(data["files"]), data.get("has_foreign_fields", False))
        except (KeyError, TypeError, ValueError) as error:
            raise InputError(f"it is damaged ({error!r}); generate it again") from error
