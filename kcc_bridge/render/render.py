"""Managed resources in, the KCC objects that they become out."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from kcc_bridge.api.errors import FieldError, FieldErrors
from kcc_bridge.api.managed import Managed, ProviderConfig
from kcc_bridge.api.names import Scope
from kcc_bridge.api.objects import Key, Object, controller_uid
from kcc_bridge.api.paths import Path, dig
from kcc_bridge.manifests import Document
from kcc_bridge.provider import Provider
from kcc_bridge.render.loader import UNRESOLVED, Loader
from kcc_bridge.render.report import Report
from kcc_bridge.translate import engines, identity, placement, references, selectors
from kcc_bridge.translate.caveats import caveats
from kcc_bridge.translate.connection_details import template_errors
from kcc_bridge.translate.connection_options import config_map_errors, secret_errors
from kcc_bridge.translate.parents import lacks_parent
from kcc_bridge.translate.placement import Location
from kcc_bridge.translate.policies import check_policies
from kcc_bridge.translate.secret_inputs import secret_inputs
from kcc_bridge.translate.to_kcc import Setting, to_kcc

_NO_CONTROLLER = (
    "this resource has no controller, so it would wait for ever unless a Composition creates it"
)
_UNLESS_ADOPTED = ", unless the KCC object to adopt has it"


def render(
    provider: Provider,
    paths: Iterable[str],
    allow_unresolved: bool = False,
    strict_values: bool = False,
) -> Report:
    return _Renderer(provider, allow_unresolved).run(paths, strict_values)


def _is_readable(kind: str) -> bool:
    """Few sets of policies depend on it, and the reader takes a while to import."""
    from kcc_bridge.gcp.naming import is_readable

    return is_readable(kind)


class _Renderer:
    """References, selectors and configs are looked up among the files."""

    def __init__(self, provider: Provider, allow_unresolved: bool) -> None:
        self._catalog, self._allow_unresolved = provider.catalog, allow_unresolved
        self._report = Report()
        self._input = Loader(provider, self._report)
        self._rendered: dict[int, tuple[Document, Managed]] = {}
        self._placed: dict[tuple[str, Location], Document] = {}

    def run(self, paths: Iterable[str], strict_values: bool) -> Report:
        self._input.read(paths)
        self._input.check_values(are_errors=strict_values)
        for key, mr in self._input.managed.items():
            with self._report.catching(document := self._input.documents[key]):
                self._render(document, mr)
        self._refuse_twins()
        return self._report

    def _render(self, document: Document, mr: Managed) -> None:
        report = self._report
        mr.policies.validate()
        self._check_controller(document, mr)
        if mr.policies.only_observes:
            if errors := [*template_errors(mr), *secret_errors(mr), *config_map_errors(mr)]:
                raise FieldErrors(errors)
            report.warn(document, [FieldError((), "it only observes, so it has no KCC object")])
            report.converted += 1
            return
        config = self._input.config_of(mr)
        if not mr.policies.is_paused:
            check_policies(
                engines.on_its_engine(mr), config, has_object=False, is_readable=_is_readable
            )
        config.check_allows(mr)
        if self._allow_unresolved:
            report.warn(document, self._outside_links(mr))
        mr = self._input.with_choices(mr, self._allow_unresolved)
        location = placement.place(mr, config)
        obj = self._translate(document, mr, Setting(location, config, self._targets(mr)))
        self._check_dependencies(mr)
        self._claim(document, mr, location)
        left_out = "left out here; the controller puts its value into the KCC object's spec"
        report.warn(
            document, [s.error(left_out) for s in secret_inputs(mr, location) if s.is_plain]
        )
        report.warn(document, caveats(mr, obj))
        report.objects.append(obj)
        self._rendered[id(obj)] = document, mr
        report.converted += 1

    def _translate(self, document: Document, mr: Managed, setting: Setting) -> Object:
        """As a new object or, if it lacks what a new one needs, as one that is adopted."""
        try:
            obj = to_kcc(mr, setting)
            self._check_defaults(mr, setting.config, obj)
        except (FieldError, FieldErrors) as error:
            if not mr.knobs.get("adopt"):
                raise
            live = {"metadata": {"name": mr.name}, "spec": {"resourceID": mr.external_name}}
            obj = to_kcc(mr, replace(setting, live=live))
            missing = error.errors if isinstance(error, FieldErrors) else [error]
            self._report.warn(
                document, [FieldError(e.path, f"{e.problem}{_UNLESS_ADOPTED}") for e in missing]
            )
        return obj

    def _outside_links(self, mr: Managed) -> Iterator[FieldError]:
        for link in references.links(mr.info, selectors.resolved_spec(mr)):
            key = link.key(mr, self._catalog)
            if not (key and key.name in self._input.candidates[key.resource, key.namespace]):
                yield link.error(f"the {link.kind} {link.name} is not among the files")

    def _check_controller(self, document: Document, mr: Managed) -> None:
        errors = [
            FieldError(("spec", *selection.path, "matchControllerRef"), _NO_CONTROLLER)
            for selection in selectors.pending(mr)
            if selection.selector.get("matchControllerRef")
            and not (controller_uid(mr.obj) or selection.is_optional)
        ]
        if errors and not self._allow_unresolved:
            raise FieldErrors(errors)
        self._report.warn(document, errors)

    def _refuse_twins(self) -> None:
        """Last, since a resource's name in GCP may have that of a parent further down."""
        report, kinds = self._report, self._catalog.kinds
        by_key = {Key.of(kinds[obj["kind"]].kcc_resource, obj): obj for obj in report.objects}
        first: dict[tuple[object, ...], Document] = {}
        for obj in list(report.objects):
            document, mr = self._rendered[id(obj)]
            name = identity.name_of(self._catalog, obj, by_key.get)
            if name is None or mr.info.shares_identity or UNRESOLVED in repr(name):
                continue
            # What the files leave open is the same only under one config, in one namespace.
            setting = (mr.config_key, mr.namespace) if name.is_vague else ()
            if (other := first.setdefault((name.digest, *setting), document)) is not document:
                problem = f"{other.location} is for the same resource in GCP, so this is refused"
                report.fail(document, [FieldError((), problem)])
                report.objects.remove(obj)
                report.converted -= 1

    def _check_dependencies(self, mr: Managed) -> None:
        errors = [
            self._input.schemas.unknown_kind(
                entry["kind"], ("spec", *selectors.DEPENDS_ON, index, "kind")
            )
            for index, entry in enumerate(dig(mr.spec, *selectors.DEPENDS_ON) or ())
            if entry["kind"] not in self._catalog.kinds
        ]
        if errors:
            raise FieldErrors(errors)

    def _check_defaults(self, mr: Managed, config: ProviderConfig, obj: Object) -> None:
        """Say where the cluster would fill in something that the files do not give."""
        if mr.config_key not in self._input.configs:
            if lacks_parent(mr.info, obj) or mr.scope is Scope.CLUSTER:
                self._report.note(
                    f"give {mr.config_key} among the files, to see what it would fill in"
                )
        elif lacks_parent(mr.info, obj):
            path = ("spec", "forProvider", mr.info.project_field)
            raise FieldError(path, f"required, since {mr.config_key} has no projectID")
        elif placement.is_shared(mr, config) and not mr.namespace:
            self._report.note(
                f"a name's suffix in {config.namespace} depends on the resource's namespace; "
                "set metadata.namespace to see the real one"
            )

    def _claim(self, document: Document, mr: Managed, location: Location) -> None:
        # Without its config, nothing says which namespace a cluster-scoped resource's goes to.
        if mr.scope is Scope.CLUSTER and not location.namespace:
            location = location._replace(namespace=str(mr.config_key))
        first = self._placed.setdefault((mr.info.kind, location), document)
        if first is not document:
            path = ("spec", "configConnector") if "name" in mr.knobs else ("metadata",)
            problem = f"{first.location} becomes the KCC object {location.name} too"
            raise FieldError((*path, "name"), problem)

    def _targets(self, mr: Managed) -> dict[Path, Location | None]:
        """A name that is not among the files stays as it is, since the cluster may have it."""
        found: dict[Path, Location | None] = {}
        for link in references.links(mr.info, selectors.resolved_spec(mr)):
            key, managed = link.key(mr, self._catalog), self._input.managed
            location = self._location_of(managed[key]) if key in managed else None
            if location and (
                mr.scope is Scope.NAMESPACED or link.namespace in ("", location.namespace)
            ):
                found[link.path] = location
        return found

    def _location_of(self, target: Managed) -> Location | None:
        try:
            return placement.place(target, self._input.config_of(target))
        except FieldError:
            # The target's own fault, which is reported at its own line.
            return None
