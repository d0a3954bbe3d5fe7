"""From upjet's managed resources to ours, which can neither write nor delete until released."""

import functools
from collections import Counter
from collections.abc import Iterable, Mapping

from kcc_bridge.api.errors import FieldError, FieldErrors
from kcc_bridge.api.managed import Managed
from kcc_bridge.api.names import Scope
from kcc_bridge.api.objects import Object, annotations, is_terminating
from kcc_bridge.api.paths import dig
from kcc_bridge.api.spelling import camel_case
from kcc_bridge.importers.providers import advise_on_losses
from kcc_bridge.importers.report import ImportReport, Source
from kcc_bridge.importers.terraform.draft import Unimportable
from kcc_bridge.importers.terraform.fields import Field
from kcc_bridge.importers.terraform.subjects import Classifier, kind_for_type
from kcc_bridge.importers.upjet import configs, envelope
from kcc_bridge.importers.upjet.facts import load_kinds
from kcc_bridge.importers.upjet.parameters import Converted, Converter
from kcc_bridge.importers.upjet.source import Address, Upjet
from kcc_bridge.manifests import Document
from kcc_bridge.provider import Provider
from kcc_bridge.render.documents import is_object, read_all, subject
from kcc_bridge.translate import selectors
from kcc_bridge.translate.placement import Location
from kcc_bridge.translate.to_kcc import Setting, to_kcc
from kcc_bridge.translate.validation import outline_errors, schema_errors, without_nulls

_RELEASE = (
    "the managed resources are paused, and orphan when deleted. Apply them, have upjet let go of "
    "the old ones, and only then apply what `kcc-bridge promote --unpause` makes of them"
)
_NO_CONFIG = "some provider configs are not in the input. Add them, or use --from-cluster"
_PARTS = (("spec",), ("spec", "forProvider"), ("spec", "initProvider"), ("status", "atProvider"))


class Importer:
    def __init__(self, provider: Provider, kcc_namespace: str = "") -> None:
        self.report = ImportReport()
        self._provider, self._kcc_namespace = provider, kcc_namespace
        self._classifier = Classifier(provider.catalog, match_by_name=False)
        self._crd = functools.cache(provider.crd)
        self._root_of = functools.cache(self._read_root)
        self._given: dict[Address, Upjet] = {}
        self._sources: dict[Address, Source] = {}
        self._compositions: dict[tuple[str, str, str], str] = {}

    def read_files(self, paths: Iterable[str]) -> None:
        for document in read_all(paths, self.report.run_errors):
            source = Source(subject(document) or document.location, document=document)
            with self.report.catching(source):
                if is_object(document):
                    self.add(document.content, document)
                else:
                    self.report.skipped(source, "not a Kubernetes object", is_loss=False)

    def add(self, obj: Object, document: Document | None = None) -> None:
        obj = without_nulls(obj)
        namespace, name = (str(dig(obj, "metadata", key) or "") for key in ("namespace", "name"))
        label = f"{obj['kind']}.{obj['apiVersion'].partition('/')[0]} {namespace}/{name}"
        source, old = Source(label.replace(" /", " "), namespace, document), Upjet.of(obj)
        composition = dig(obj, "spec", "crossplane") or obj.get("spec")
        if composition := dig(composition, "compositionRef", "name"):
            self._compositions[obj["kind"], namespace, name] = str(composition)
        elif old is None or not (old.service or obj["kind"] in configs.KINDS):
            self.report.skipped(source, "not a resource of provider-upjet-gcp", is_loss=False)
        elif errors := outline_errors(obj) or _shape_errors(obj):
            raise FieldErrors(errors)
        elif (first := self._given.setdefault(old.address, old)) is old:
            self._sources[old.address] = source
        elif first.spec == old.spec:
            self.report.skipped(source, "it is given twice", is_loss=False)
        else:
            raise FieldError(("metadata", "name"), "it is given twice, and the two differ")

    def run(self) -> list[tuple[Upjet, Object]]:
        """Returns those that a managed resource now stands for, each with that."""
        resources = {key: old for key, old in sorted(self._given.items()) if old.service}
        standalone = [old for old in resources.values() if not old.composite]
        names = _new_names([old for old in standalone if old.kind in load_kinds()])
        outcomes = {key: self._convert(old, names) for key, old in resources.items()}
        kept = {key: name for key, name in names.items() if not isinstance(outcomes[key], str)}
        # A reference to one that turns out to stay behind must become its value.
        if len(kept) < len(names):
            redo = (key for key, found in outcomes.items() if not isinstance(found, str))
            outcomes |= {key: self._convert(resources[key], kept) for key in redo}
        for _, old in sorted(self._given.items()):
            if not old.service:
                self._emit_config(old)
        handed_over = [
            (resources[key], new)
            for key, found in outcomes.items()
            if (new := self._emit(resources[key], found))
        ]
        if handed_over:
            self.report.note(_RELEASE)
        if any(configs.address_for(old) not in self._given for old, _ in handed_over):
            self.report.note(_NO_CONFIG)
        advise_on_losses(self._provider, self.report)
        return handed_over

    def _read_root(self, kind: str, scope: Scope) -> Field:
        info = self._provider.catalog.kinds[kind]
        return Field.root(info, self._crd(info.resource(scope)))

    def _convert(self, old: Upjet, names: Mapping[Address, str]) -> Converted | str:
        """Text is the reason to skip it."""
        if old.kind not in load_kinds():
            return "this kind is not known; it may be newer than provider-upjet-gcp 3.0"
        if not kind_for_type(old.facts.type):
            return f"KCC has no kind for {old.facts.type}"
        if old.scope not in self._provider.catalog.scopes:
            return f"this provider has no kinds of scope {old.scope}"
        if is_terminating(old.obj):
            return "it is being deleted"
        config = self._given.get(configs.address_for(old))
        project = str((config and config.spec.get("projectID")) or "")
        converter = Converter(
            self._provider.catalog, self._classifier, self._root_of, self._given, names
        )
        try:
            converted = converter.convert(old, project)
            envelope.complete(old, converted)
            self._check(Managed(converted.subject.info, old.scope, converted.resource))
        except Unimportable as refusal:
            return str(refusal)
        except (FieldError, FieldErrors) as error:
            return f"it makes no valid {kind_for_type(old.facts.type)}: {error}"
        return converted

    def _check(self, mr: Managed) -> None:
        """What is printed must apply and render, whatever its selectors come to choose."""
        if errors := schema_errors(mr.obj, self._crd(mr.resource)):
            raise FieldErrors(errors)
        mr.policies.validate()
        if not mr.policies.only_observes:
            chosen = selectors.with_recorded(mr, [(s, ["any"]) for s in selectors.pending(mr)])
            to_kcc(chosen, Setting(Location(mr.namespace, mr.name)))

    def _emit_config(self, old: Upjet) -> None:
        source = self._sources[old.address]
        if old.scope in self._provider.catalog.scopes:
            config, needs = configs.converted(old, self._kcc_namespace)
            self.report.imported(source, config, lost={}, warnings=[needs])
        else:
            self.report.skipped(source, f"this provider has no kinds of scope {old.scope}")

    def _emit(self, old: Upjet, found: Converted | str) -> Object | None:
        """Returns the managed resource that now stands for it, if any."""
        source, composed = self._sources[old.address], self._composed_by(old)
        if isinstance(found, str):
            self.report.skipped(source, f"{composed}, and {found}" if composed else found)
        elif composed:
            reason = f"{composed}; change that to compose a {found.subject.info.kind}"
            mapping, warnings = _mapping(found), found.findings.warnings
            self.report.skipped(source, reason, mapping=mapping, warnings=warnings)
        else:
            lost = {camel_case(name): grade for name, grade in found.findings.lost.items()}
            self.report.imported(
                source, found.resource, lost=lost, warnings=found.findings.warnings
            )
            return found.resource
        return None

    def _composed_by(self, old: Upjet) -> str:
        if (owner := old.composite) is None:
            return ""
        part = annotations(old.obj).get("crossplane.io/composition-resource-name")
        role = f" as {part}" if part else ""
        kind, name = str(owner.get("kind")), str(owner.get("name"))
        if composition := self._compositions.get((kind, old.namespace, name)):
            return f"the Composition {composition} composes it{role}"
        return f"the Composition of the {kind} {name}, which is not in the input, composes it{role}"


def _shape_errors(obj: Object) -> list[FieldError]:
    faulty = (path for path in _PARTS if not isinstance(dig(obj, *path), dict | None))
    return [FieldError(path, "must be of type object") for path in faulty]


def _new_names(resources: list[Upjet]) -> dict[Address, str]:
    """Several of upjet's kinds can be one of ours, and their namesakes get the old kind's name."""

    def place(old: Upjet) -> tuple[str, ...]:
        return old.scope, kind_for_type(old.facts.type), old.namespace, old.name

    demand = Counter(map(place, resources))
    kinds = {old: old.facts.type.removeprefix("google_").replace("_", "-") for old in resources}
    return {
        old.address: old.name if demand[place(old)] == 1 else f"{old.name}-{kinds[old]}"
        for old in resources
    }


def _mapping(found: Converted) -> dict[str, str | None]:
    """For each field of upjet's that is set, ours."""
    fields: dict[str, str | None] = {**found.placed, **dict.fromkeys(found.findings.lost)}
    own = {
        f"spec.forProvider.{camel_case(path)}": field and f"spec.forProvider.{field}"
        for path, field in sorted(fields.items())
        if " " not in path
    }
    for entry in dig(found.resource, "spec", "configConnector", "connectionDetails") or ():
        own[f"the Secret's {entry['name']}"] = f"a connectionDetails template, {entry['template']}"
    return {"apiVersion": found.resource["apiVersion"], "kind": found.resource["kind"], **own}
