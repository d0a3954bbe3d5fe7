"""`--link-to`: fitting an import to the managed resources that an earlier one has printed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from kcc_bridge.api import names
from kcc_bridge.api.catalog import Catalog, Naming
from kcc_bridge.api.errors import InputError
from kcc_bridge.api.gcp_names import GcpName
from kcc_bridge.api.managed import Managed
from kcc_bridge.api.objects import Key, Object
from kcc_bridge.api.paths import find_objects, parse_pattern
from kcc_bridge.gcp.table import load_external_forms
from kcc_bridge.importers.names import unique_names
from kcc_bridge.importers.report import Entry, ImportReport, Outcome
from kcc_bridge.provider import Provider
from kcc_bridge.render.loader import Loader
from kcc_bridge.render.report import Report
from kcc_bridge.translate import identity
from kcc_bridge.translate.placement import Location
from kcc_bridge.translate.references import occurrences
from kcc_bridge.translate.to_kcc import Setting, address_of

ALREADY = "it was imported before, as "


def link_to_earlier(report: ImportReport, provider: Provider, paths: Sequence[str]) -> None:
    """Leaves out what they have, keeps clear of their names, and refers to them by name."""
    if not paths:
        return
    files = Loader(provider, found := Report())
    files.read(paths)
    if found.errors:
        raise InputError(f"--link-to: {found.errors[0]}")
    catalog, earlier = provider.catalog, _Index(provider.catalog, files.managed.values(), files)
    new = {i: _managed(catalog, e.resource) for i, e in enumerate(report.entries) if e.resource}
    own, renamed, unwanted = _Index(catalog, new.values(), files), {}, []
    for index, mr in list(new.items()):
        if same := earlier.same_as(own.names.get(mr.key), mr):
            renamed[mr.key] = same.name
            unwanted += [new.pop(index).obj["metadata"], *_secrets_of(report, mr)]
            source, reason = report.entries[index].source, f"{ALREADY}{same.key}"
            report.entries[index] = Entry(source, Outcome.SKIPPED, False, reason=reason)
        elif mr.key in files.managed:
            key = f"{mr.key} {own.names.get(mr.key)}"
            renamed[mr.key] = unique_names({"": mr.name, key: mr.name})[key]
    report.withdraw(unwanted)
    for mr in new.values():
        _relink(catalog, mr, own.names.get(mr.key), renamed, earlier)
        if mr.key in renamed:
            _rename(report, mr, renamed[mr.key])


class _Index:
    def __init__(self, catalog: Catalog, resources: Iterable[Managed], files: Loader) -> None:
        self._managed = {mr.key: mr for mr in resources}
        objects = dict(_as_kcc_objects(self._managed.values(), files))
        by_key = {
            Key(mr.info.kcc_resource, *k[1:]): objects.get(k) for k, mr in self._managed.items()
        }
        found = {key: identity.name_of(catalog, obj, by_key.get) for key, obj in objects.items()}
        self.names = {key: name for key, name in found.items() if name}
        self._by_id: defaultdict[tuple[str, str], list[Key]] = defaultdict(list)
        for key, name in self.names.items():
            self._by_id[name.kind, name.id].append(key)

    def same_as(self, name: GcpName | None, user: Managed) -> Managed | None:
        found = self.meant_by(name, user) if name and not name.is_vague else None
        return found if found and self.names[found.key] == name else None

    def meant_by(self, name: GcpName, user: Managed) -> Managed | None:
        """One that a reference in `user` can name, if there is no doubt."""
        keys = (
            key for key in self._by_id.get((name.kind, name.id), ()) if key[1] == user.namespace
        )
        found = [self._managed[key] for key in keys if name.is_short_for(self.names[key])]
        return found[0] if len(found) == 1 and found[0].scope is user.scope else None


def _as_kcc_objects(resources: Iterable[Managed], files: Loader) -> Iterator[tuple[Key, Object]]:
    for mr in resources:
        if mr.external_name or mr.info.naming is not Naming.GENERATED:
            setting = Setting(Location(mr.namespace, mr.name), files.config_of(mr))
            yield mr.key, address_of(mr, setting, mr.spec.get("forProvider", {}), mr.namespace)


def _managed(catalog: Catalog, resource: Object) -> Managed:
    found = catalog.lookup(resource["apiVersion"], resource["kind"])
    assert found
    return Managed(*found, resource)


def _relink(
    catalog: Catalog, mr: Managed, own: GcpName | None, renamed: dict[Key, str], earlier: _Index
) -> None:
    for reference, _, value in occurrences(mr.info, mr.spec["forProvider"]):
        kind = reference.target or value.get("kind", "")
        if "name" in value:
            key = catalog.managed_key(mr.scope, kind, mr.namespace, value["name"])
            value["name"] = renamed.get(key, value["name"]) if key else value["name"]
            continue
        name = GcpName.parse(kind, value.get("external", ""))
        if own and name.is_vague and not str(name.container):
            name = replace(name, container=own.container)
        target = earlier.meant_by(name, mr) if reference.path not in mr.info.parent_fields else None
        # A target that only observes has no KCC object, so the controller must know the form.
        has_form = reference.path in load_external_forms().get(mr.info.kind, {})
        if target and (has_form or not reference.target or not target.policies.only_observes):
            del value["external"]
            value["name"] = target.name


def _secrets_of(report: ImportReport, mr: Managed) -> list[Object]:
    """The Secret that the import has made for it, and the references to that."""
    name = f"{mr.name}-{mr.info.kind.lower()}"
    places = ((*parse_pattern(s.path)[:-1], s.field) for s in mr.info.secret_fields)
    found = [ref for place in places for _, ref in find_objects(mr.spec["forProvider"], place)]
    if found:
        found += [obj["metadata"] for obj in report.objects if obj["kind"] == "Secret"]
    return [each for each in found if each["name"] == name]


def _rename(report: ImportReport, mr: Managed, name: str) -> None:
    for each in _secrets_of(report, mr):
        each["name"] = f"{name}-{mr.info.kind.lower()}"
    if mr.info.is_named:
        mr.obj["metadata"].setdefault("annotations", {}).setdefault(names.EXTERNAL_NAME, mr.name)
    elif mr.info.quirks.is_named_by_object:
        mr.spec.setdefault("configConnector", {}).setdefault("name", mr.name)
    mr.obj["metadata"]["name"] = name
