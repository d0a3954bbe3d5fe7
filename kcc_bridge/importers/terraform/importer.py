"""From a state to managed resources that can neither write nor delete until they are released."""

import functools
from collections.abc import Collection
from dataclasses import dataclass, field

from kcc_bridge.api import names
from kcc_bridge.api.catalog import Naming
from kcc_bridge.api.errors import FieldError, FieldErrors
from kcc_bridge.api.managed import Managed
from kcc_bridge.api.names import Scope
from kcc_bridge.api.objects import Object
from kcc_bridge.importers.earlier import ALREADY
from kcc_bridge.importers.providers import advise_on_losses, check_scope
from kcc_bridge.importers.report import Grade, ImportReport, Source
from kcc_bridge.importers.safety import assess, make_safe
from kcc_bridge.importers.terraform.draft import Draft, Unimportable
from kcc_bridge.importers.terraform.fields import Field
from kcc_bridge.importers.terraform.links import Linker
from kcc_bridge.importers.terraform.naming import name_all, resource_key
from kcc_bridge.importers.terraform.resources import draft_resource, inline_key
from kcc_bridge.importers.terraform.selection import Filters
from kcc_bridge.importers.terraform.state import Instance
from kcc_bridge.importers.terraform.subjects import GOOGLE, Classifier, Subject
from kcc_bridge.provider import Provider
from kcc_bridge.translate.from_kcc import Imported, from_kcc
from kcc_bridge.translate.parents import lacks_parent
from kcc_bridge.translate.placement import Location
from kcc_bridge.translate.to_kcc import Setting, to_kcc
from kcc_bridge.translate.validation import schema_errors

_RELEASE = (
    "the managed resources are paused, and orphan when deleted. To release them, first have "
    "Terraform forget the resources (--removed-blocks), then apply what "
    "`kcc-bridge promote --unpause` makes of them. KCC then takes each resource over and "
    "updates it to match, so import from a state that is fresh"
)
_LOSSES = "KCC cannot change what is lost, and would not have it if it created the resource again"
_SAME_AS = "it is the same resource as "
_TAINTED = "Terraform has marked it as tainted, so it may be damaged or incomplete"
_NO_PARENT = "the state does not name its project, so it gets the provider config's projectID"


@dataclass(frozen=True, slots=True)
class Options:
    scope: Scope = Scope.NAMESPACED
    namespace: str = ""
    filters: Filters = field(default_factory=Filters)
    match_by_name: bool = False
    with_secrets: bool = False
    nonsensitive: Collection[str] = ()
    """Attributes that may go into a managed resource although Terraform marks them."""


def import_state(provider: Provider, instances: list[Instance], options: Options) -> ImportReport:
    check_scope(provider.catalog, options.scope)
    return _Importer(provider, options, instances).run()


class _Importer:
    def __init__(self, provider: Provider, options: Options, instances: list[Instance]) -> None:
        self._provider, self._options, self._report = provider, options, ImportReport()
        self._selected = options.filters.select(instances)
        self._crd = functools.cache(provider.crd)
        self._root = functools.cache(self._read_root)
        self._refusals: dict[str, str] = {}
        self._subjects: dict[str, Subject] = {}
        classifier = Classifier(provider.catalog, options.match_by_name)
        for instance in filter(_is_in_gcp, instances):
            try:
                self._subjects[instance.address] = classifier.subject(instance)
            except Unimportable as refusal:
                self._refusals[instance.address] = str(refusal)
        # Of the whole state, so that a resource has the same name whichever filters are given.
        self._names = name_all(self._subjects.values())
        self._in_state = {(s.instance.type, inline_key(s)) for s in self._subjects.values()}
        self._drafts: dict[Subject, Draft] = {}
        self._twins: dict[Subject, Subject] = {}
        self._claims: dict[tuple[str, ...], Subject] = {}

    def run(self) -> ImportReport:
        for instance in self._selected:
            try:
                if subject := self._subjects.get(instance.address):
                    self._accept(subject, self._draft(subject))
            except Unimportable as refusal:
                self._refusals[instance.address] = str(refusal)
        self._link()
        for instance in self._selected:
            self._account_for(instance)
        self._advise()
        return self._report

    def _read_root(self, kind: str) -> Field:
        info = self._provider.catalog.kinds[kind]
        return Field.root(info, self._crd(info.resource(self._options.scope)))

    def _draft(self, subject: Subject) -> Draft:
        draft = draft_resource(subject, self._root(subject.info.kind), self._in_state)
        name, overwritten = self._names[subject], subject.facts.object_name
        if overwritten in draft.lost:
            draft.in_the_clear.append((overwritten,))
            if subject.attributes[overwritten] == name:
                del draft.lost[overwritten]
            else:
                draft.lost[overwritten] = Grade.DANGEROUS
                draft.warnings.append(f"KCC changes its {overwritten} to the object's name, {name}")
        exposed = _exposed(subject.instance, draft)
        if withheld := [name for name in exposed if name not in self._options.nonsensitive]:
            raise Unimportable(
                f"Terraform marks {', '.join(withheld)} as sensitive, and KCC takes no Secret "
                "there; if that is no secret, name it with --nonsensitive"
            )
        self._check(subject, draft)
        return draft

    def _check(self, subject: Subject, draft: Draft) -> None:
        """What is printed must apply and render."""
        try:
            resource = self._convert(subject, draft).resource
            make_safe(subject.info, resource["spec"]["forProvider"])
            mr = Managed(subject.info, self._options.scope, resource)
            if errors := schema_errors(resource, self._crd(mr.resource)):
                raise FieldErrors(errors)
            if lacks_parent(mr.info, to_kcc(mr, Setting(Location(mr.namespace, mr.name)))):
                draft.warnings.append(_NO_PARENT)
        except (FieldError, FieldErrors) as error:
            raise Unimportable(f"it makes no valid {subject.info.kind}: {error}") from None

    def _accept(self, subject: Subject, draft: Draft) -> None:
        """Modules often repeat a service or a grant, and the controller allows one owner."""
        first = self._claims.setdefault(resource_key(subject), subject)
        if first is not subject:
            if draft.content != self._drafts[first].content:
                raise Unimportable(f"{first.instance.address} is the same resource, and differs")
            self._twins[subject] = first
            return
        if _is_named_by_object(subject):
            first = self._claims.setdefault((subject.info.kind, subject.own_id), subject)
        if first is not subject:
            del self._claims[resource_key(subject)]
            raise Unimportable(
                f"KCC names it after its object, and {first.instance.address} has that name too; "
                "import it to another namespace"
            )
        self._drafts[subject] = draft

    def _link(self) -> None:
        distinct = {resource_key(s): s for s in (*self._subjects.values(), *self._drafts)}
        linker = Linker(distinct.values())
        imported = {subject: self._names[subject] for subject in self._drafts}
        for subject, draft in self._drafts.items():
            for mention in draft.mentions:
                linker.link(subject, mention, imported)

    def _convert(self, subject: Subject, draft: Draft) -> Imported:
        info, name = subject.info, self._names[subject]
        kcc_object = draft.as_kcc_object(info, name, self._options.namespace)
        kcc_object["metadata"]["annotations"][names.DELETION_POLICY] = names.ABANDON
        converted = from_kcc(info, self._options.scope, kcc_object)
        own = converted.resource["metadata"].setdefault("annotations", {})
        own[names.PAUSED] = "true"
        if is_protected(subject.attributes):
            own[names.PREVENT_DELETION] = "true"
        if _is_named_by_object(subject) and name != subject.own_id:
            converted.resource["spec"]["configConnector"] = {"name": subject.own_id}
        return converted

    def _account_for(self, instance: Instance) -> None:
        source, report = Source(instance.address, _group(instance)), self._report
        if not _is_in_gcp(instance):
            what = "a data source" if instance.is_data else "not a resource of the google provider"
            report.skipped(source, f"it is {what}", is_loss=False)
        elif instance.address in self._refusals:
            report.skipped(source, self._refusals[instance.address])
        elif (subject := self._subjects[instance.address]) in self._twins:
            first = self._twins[subject].instance.address
            report.skipped(source, f"{_SAME_AS}{first}", is_loss=False)
        else:
            self._emit(source, subject, self._drafts[subject])

    def _emit(self, source: Source, subject: Subject, draft: Draft) -> None:
        converted = self._convert(subject, draft)
        found = assess(
            self._provider.catalog,
            subject.info,
            converted.resource["spec"]["forProvider"],
            draft.lost,
            draft.lost_in_lists,
        )
        warnings = [*draft.warnings, *found.warnings, *map(str, converted.warnings)]
        warnings += [_TAINTED] if subject.instance.is_tainted else []
        warnings += self._report.offer_secret(
            converted.secret, source.group, self._options.with_secrets
        )
        self._report.imported(source, converted.resource, lost=found.lost, warnings=warnings)

    def _advise(self) -> None:
        report = self._report
        if self._drafts:
            report.note(_RELEASE)
        if any(entry.lost for entry in report.entries):
            report.note(_LOSSES)
        advise_on_losses(self._provider, report)


def handed_over(report: ImportReport) -> set[str]:
    """The addresses of the resources that a managed resource now stands for."""
    repeats = (_SAME_AS, ALREADY)
    return {e.source.name for e in report.entries if e.resource or e.reason.startswith(repeats)}


def _is_in_gcp(instance: Instance) -> bool:
    return instance.type.startswith(GOOGLE) and not instance.is_data


def _group(instance: Instance) -> str:
    return instance.module.removeprefix("module.").replace(".module.", ".")


def _is_named_by_object(subject: Subject) -> bool:
    return subject.info.naming is Naming.NONE and bool(subject.id_attribute)


def is_protected(attributes: Object) -> bool:
    protection = attributes.get("deletion_protection") in (True, "PROTECTED")
    return protection or attributes.get("deletion_policy") == "PREVENT"


def _exposed(instance: Instance, draft: Draft) -> list[str]:
    """A mark can be on a whole block, or on one entry of a map."""
    return sorted(
        {
            ".".join(path)
            for mark in instance.sensitive
            for path in draft.in_the_clear
            if mark[: len(path)] == path[: len(mark)]
        }
    )
