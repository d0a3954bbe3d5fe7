"""KCC manifests in, managed resources out."""

import re
from collections.abc import Iterable

from kcc_bridge.api.catalog import KindInfo
from kcc_bridge.api.errors import FieldError, FieldErrors
from kcc_bridge.api.managed import Managed
from kcc_bridge.api.names import KCC_DOMAIN, OPERATOR_GROUPS, Scope
from kcc_bridge.api.objects import Key, Object
from kcc_bridge.api.paths import dig, format_path, parse_pattern
from kcc_bridge.importers.kcc import gitops, tool_links
from kcc_bridge.importers.providers import check_scope
from kcc_bridge.importers.report import Grade, ImportReport, Source
from kcc_bridge.manifests import Document
from kcc_bridge.provider import Provider
from kcc_bridge.render.documents import is_object, read_all, subject
from kcc_bridge.render.schemas import Schemas, refuse_misspelt_group
from kcc_bridge.translate.from_kcc import Imported, from_kcc
from kcc_bridge.translate.parents import lacks_parent
from kcc_bridge.translate.placement import Location
from kcc_bridge.translate.to_kcc import Setting, to_kcc
from kcc_bridge.translate.validation import outline_errors, without_nulls

_PROJECT_FROM_CONFIG = (
    "some objects name no project. KCC took it from their namespace, and the bridge takes it from "
    "the provider config's projectID, so make sure that the two agree"
)
_NEEDS_ADOPTION = (
    "some objects came from a cluster. To take them over there, use --from-cluster, which also "
    "leaves out what KCC wrote, or set spec.configConnector.adopt"
)


def import_files(
    provider: Provider, paths: Iterable[str], scope: Scope, with_secrets: bool
) -> ImportReport:
    check_scope(provider.catalog, scope)
    return _Importer(provider, scope, with_secrets).run(paths)


class _Importer:
    def __init__(self, provider: Provider, scope: Scope, with_secrets: bool) -> None:
        self._catalog, self._scope, self._with_secrets = provider.catalog, scope, with_secrets
        self._report = ImportReport()
        self._schemas = Schemas(provider, self._report)
        self._seen: dict[Key, tuple[Document, Imported]] = {}

    def run(self, paths: Iterable[str]) -> ImportReport:
        report = self._report
        for document in read_all(paths, report.run_errors):
            namespace = dig(document.content, "metadata", "namespace")
            group = namespace if isinstance(namespace, str) else ""
            source = Source(subject(document) or document.location, group, document)
            with report.catching(source):
                if info := is_object(document) and self._kind_of(document.content):
                    self._import(source, document, info)
                else:
                    report.skipped(source, "not a KCC resource", is_loss=False)
        return report

    def _kind_of(self, obj: Object) -> KindInfo | None:
        """Nothing for a document that is not a KCC object."""
        group, info = obj["apiVersion"].partition("/")[0], self._catalog.kinds.get(obj["kind"])
        if not f".{group}".endswith(f".{KCC_DOMAIN}") or group in OPERATOR_GROUPS:
            refuse_misspelt_group(group, [info.kcc_resource.group] if info else [])
            return None
        if info is None:
            raise self._schemas.unknown_kind(obj["kind"])
        if group != info.kcc_resource.group:
            problem = f"a {info.kind} is in {info.kcc_resource.api_version}"
            raise FieldError(("apiVersion",), problem)
        return info

    def _import(self, source: Source, document: Document, info: KindInfo) -> None:
        obj = without_nulls(document.content, {"spec": info.configuration})
        if errors := outline_errors(obj):
            raise FieldErrors(errors)
        is_live = "uid" in obj["metadata"]
        imported = from_kcc(info, self._scope, gitops.without_marks(obj) if is_live else obj)
        mr = Managed(info, self._scope, imported.resource)
        self._check(mr)
        if first := self._earlier(document, mr, imported):
            self._report.skipped(source, f"repeats {first.location}", is_loss=False)
        else:
            self._emit(source, mr, imported)
            self._advise(info, obj)

    def _check(self, mr: Managed) -> None:
        """What is printed must apply and render. Faults are named as the input has them."""
        try:
            if errors := self._schemas.errors(mr.resource, mr.obj):
                raise FieldErrors(errors)
            to_kcc(mr, Setting(Location(mr.namespace, mr.name)))
        except (FieldError, FieldErrors) as error:
            faults = error.errors if isinstance(error, FieldErrors) else [error]
            raise FieldErrors([_in_kcc(mr.info, fault) for fault in faults]) from error

    def _earlier(self, document: Document, mr: Managed, imported: Imported) -> Document | None:
        first_document, first = self._seen.setdefault(mr.key, (document, imported))
        if first is imported:
            return None
        here, there = (d.content["metadata"].get("namespace") for d in (document, first_document))
        if here != there or (first.resource, first.secret) != (imported.resource, imported.secret):
            problem = f"{first_document.location} becomes {mr.key} too, and differs; rename one"
            raise FieldError(("metadata", "name"), problem)
        return first_document

    def _emit(self, source: Source, mr: Managed, imported: Imported) -> None:
        needs = self._report.offer_secret(imported.secret, source.group, self._with_secrets)
        warnings = [*imported.warnings, *tool_links.redirect(mr, self._catalog)]
        lost = {format_path(warning.path): Grade.HARMLESS for warning in warnings if warning.path}
        self._report.imported(source, mr.obj, lost=lost, warnings=[*warnings, *needs])

    def _advise(self, info: KindInfo, obj: Object) -> None:
        namespace = obj["metadata"].get("namespace")
        if self._scope is Scope.CLUSTER and namespace:
            self._report.note(
                f"to keep KCC objects in {namespace}, use a ProviderConfig with that namespace"
            )
        if lacks_parent(info, obj):
            self._report.note(_PROJECT_FROM_CONFIG)
        if "uid" in obj["metadata"]:
            self._report.note(_NEEDS_ADOPTION)


def _in_kcc(info: KindInfo, fault: FieldError) -> FieldError:
    """A fault of the managed resource, in terms of the KCC object that it was made from."""
    if fault.path[:2] != ("spec", "forProvider"):
        return fault
    path = fault.path[2:]
    typed = {field.name: field.annotation for field in info.annotation_fields}
    if path and path[0] in typed:
        return FieldError(("metadata", "annotations", typed[str(path[0])]), fault.problem)
    if path[:1] == (info.labels_field,):
        return FieldError(("metadata", "labels", *path[1:]), fault.problem)
    secrets = {secret.field: parse_pattern(secret.path)[-1] for secret in info.secret_fields}
    if len(path) > 1 and path[-2] in secrets:
        path = (*path[:-1], "valueFrom", "secretKeyRef", path[-1])
    steps = (secrets.get(step, step) if isinstance(step, str) else step for step in path)
    problem = re.sub(r", or \w+Selector$", "", fault.problem)
    return FieldError(("spec", *steps), re.sub(r"\w+", lambda m: secrets.get(m[0], m[0]), problem))
