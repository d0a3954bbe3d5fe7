"""Reading managed resources and their configs from files, each checked against its CRD."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from kcc_bridge.api.catalog import KindInfo
from kcc_bridge.api.errors import FieldError, FieldErrors, did_you_mean
from kcc_bridge.api.managed import CONFIG_RESOURCES, Managed, ProviderConfig
from kcc_bridge.api.names import KCC_DOMAIN, Scope
from kcc_bridge.api.objects import Key, Object, Resource
from kcc_bridge.api.paths import dig, merged
from kcc_bridge.api.registration import REGISTRATIONS
from kcc_bridge.manifests import Document
from kcc_bridge.provider import Provider
from kcc_bridge.render.documents import in_order
from kcc_bridge.render.equivalents import kinds_called
from kcc_bridge.render.report import Report
from kcc_bridge.render.schemas import Schemas, refuse_misspelt_group
from kcc_bridge.render.values import refused_values
from kcc_bridge.translate import selectors
from kcc_bridge.translate.validation import without_nulls

UNRESOLVED = "unresolved"
_SUFFIX_LENGTH = 12
_SOUGHT_BY = ("name", "namespace", "labels", "ownerReferences")
_UPJET_DOMAINS = (".gcp.upbound.io", ".gcp.m.upbound.io")


class Loader:
    """Faults go to the report. `namespace` is for the objects that need one and name none."""

    def __init__(self, provider: Provider, report: Report, namespace: str = "") -> None:
        self.schemas = Schemas(provider, report)
        self.managed: dict[Key, Managed] = {}
        self.configs: dict[Key, Object] = {}
        self.documents: dict[Key, Document] = {}
        """Where each of those was first given."""
        self.others: list[Document] = []
        self._catalog, self._report, self._namespace = provider.catalog, report, namespace
        self.candidates: defaultdict[tuple[Resource, str], dict[str, Object]] = defaultdict(dict)
        """By namespace and name. Those with a fault in their spec are here too."""

    def read(self, paths: Iterable[str]) -> None:
        for document in self._report.read(paths):
            with self._report.catching(document):
                self._load(document)

    def check_values(self, are_errors: bool = False) -> None:
        """Report what GCP will refuse."""
        for key, mr in self.managed.items():
            if not mr.policies.only_observes:
                found = refused_values(mr, self._catalog, self.schemas.parameters(mr.resource))
                report = self._report.fail if are_errors else self._report.warn
                report(self.documents[key], in_order(self.documents[key], found))

    def config_of(self, mr: Managed) -> ProviderConfig:
        """An empty one where the files lack it."""
        return ProviderConfig.of(self.configs.get(mr.config_key, {}))

    def with_choices(self, mr: Managed, allow_unresolved: bool = False) -> Managed:
        """With its selectors resolved among the files."""
        choices, errors = [], []
        for selection in selectors.pending(mr):
            place = self._catalog.managed_key(mr.scope, selection.kind, selection.namespace(mr), "")
            found = self.candidates[place.resource, place.namespace] if place else {}
            if chosen := selectors.choose(mr, selection, found.values(), composed_together=True):
                choices.append((selection, chosen))
            elif not selection.is_optional and selection.path[0] != "configConnector":
                problem = f"matches no {selection.kind} among the files"
                errors.append(FieldError(("spec", *selection.path), problem))
                choices.append((selection, [UNRESOLVED]))
        if errors and not allow_unresolved:
            raise FieldErrors(errors)
        self._report.warn(self.documents[mr.key], errors)
        return replace(mr, obj=as_stored(mr.info, selectors.with_recorded(mr, choices).obj))

    def _load(self, document: Document) -> None:
        group, kind = document.content["apiVersion"].partition("/")[0], document.content["kind"]
        scope = next((s for s in Scope if f".{group}".endswith(f".{s.domain}")), None)
        # A provider of either scope has registrations, and they bear on none of KCC's kinds.
        if scope is None or (group, kind) == (REGISTRATIONS.group, REGISTRATIONS.kind):
            self._pass_over(group, document)
        elif scope not in self._catalog.scopes:
            raise FieldError(("apiVersion",), f"this provider has no kinds of scope {scope}")
        elif kind in self._catalog.kinds:
            self._load_managed(self._catalog.kinds[kind], scope, group, document)
        elif group == scope.domain:
            self._load_config(scope, document)
        else:
            raise self.schemas.unknown_kind(kind)

    def _pass_over(self, group: str, document: Document) -> None:
        info = self._catalog.kinds.get(document.content["kind"])
        if group.endswith(KCC_DOMAIN):
            self._report.note("KCC objects are passed over; `kcc-bridge import kcc` converts them")
        elif group.endswith(_UPJET_DOMAINS):
            ours = kinds_called(f"{document.content['kind']}.{group.partition('.')[0]}")
            advice = f"here it is {' or '.join(ours)}" if ours else "KCC has no kind for it"
            self._report.warn(document, [FieldError((), f"this is provider-upjet-gcp's; {advice}")])
        elif info:
            refuse_misspelt_group(group, [info.resource(s).group for s in self._catalog.scopes])
        self._report.skipped += 1
        self.others.append(document)

    def _load_managed(self, info: KindInfo, scope: Scope, group: str, document: Document) -> None:
        resource = info.resource(scope)
        if group != resource.group:
            raise FieldError(("apiVersion",), f"a {info.kind} is in {resource.api_version}")
        obj = _as_composed(as_stored(info, document.content))
        try:
            mr = Managed(info, scope, self._checked(resource, obj))
        except FieldErrors as found:
            # Its own fault must not be reported again for each resource that refers to it.
            faulty = {error.path[:2] for error in found.errors}
            if faulty.isdisjoint([("metadata",), *(("metadata", name) for name in _SOUGHT_BY)]):
                outline = self._in_namespace(resource, {"metadata": obj.get("metadata")})
                self._offer(resource, outline)
            raise
        if not self._is_repeated(mr.key, document):
            self.managed[mr.key] = mr
            self._offer(resource, mr.obj)

    def _offer(self, resource: Resource, obj: Object) -> None:
        if isinstance(dig(obj, "metadata", "name"), str):
            key = _key_of(resource, obj)
            self.candidates[key.resource, key.namespace][key.name] = obj

    def _load_config(self, scope: Scope, document: Document) -> None:
        kind = document.content["kind"]
        resources = {resource.kind: resource for resource in CONFIG_RESOURCES[scope]}
        if kind in ("ProviderConfigUsage", "StoreConfig"):
            self._report.skipped += 1
            return
        if kind not in resources:
            hint = did_you_mean(kind, resources)
            raise FieldError(("kind",), f"{scope.domain} has no {kind}{hint}")
        resource = resources[kind]
        obj = self._checked(resource, without_nulls(document.content))
        key = _key_of(resource, obj)
        if not self._is_repeated(key, document):
            self.configs[key] = obj

    def _checked(self, resource: Resource, obj: Object) -> Object:
        if errors := self.schemas.errors(resource, obj):
            raise FieldErrors(errors)
        return self._in_namespace(resource, obj)

    def _in_namespace(self, resource: Resource, obj: Object) -> Object:
        if resource.namespaced and self._namespace and not dig(obj, "metadata", "namespace"):
            return merged(obj, {"metadata": {"namespace": self._namespace}})
        return obj

    def _is_repeated(self, key: Key, document: Document) -> bool:
        first = self.documents.setdefault(key, document)
        if first is document:
            return False
        if first.content != document.content:
            raise FieldError(("metadata", "name"), f"{first.location} has it too, and differs")
        self._report.repeated += 1
        return True


def _key_of(resource: Resource, obj: Object) -> Key:
    """The API server ignores the namespace of a cluster-scoped object."""
    key = Key.of(resource, obj)
    return key if resource.namespaced else key._replace(namespace="")


def _as_composed(obj: Object) -> Object:
    """`crossplane render` may print a resource before it has a name, or its owner a UID."""
    metadata = obj.get("metadata")
    if not isinstance(metadata, dict):
        return obj
    filled: Object = {}
    if isinstance(prefix := metadata.get("generateName"), str) and not metadata.get("name"):
        # As long as the suffix that Crossplane 2 gives, which decides whether an ID fits.
        digest = hashlib.sha256(repr(obj).encode()).hexdigest()
        filled["name"] = prefix + digest[:_SUFFIX_LENGTH]
    if isinstance(given := metadata.get("ownerReferences"), list):
        filled["ownerReferences"] = [
            owner | {"uid": owner.get("uid") or f"{owner.get('kind')}/{owner.get('name')}"}
            if isinstance(owner, dict)
            else owner
            for owner in given
        ]
    return obj | {"metadata": metadata | filled}


def as_stored(info: KindInfo, obj: Object) -> Object:
    stored: Object = without_nulls(
        obj, {"spec": dict.fromkeys(selectors.PARTS, info.configuration)}
    )
    return stored
