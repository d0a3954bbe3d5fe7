"""From live resources to managed resources that only observe."""

import functools
from collections import defaultdict
from collections.abc import Iterable

import orjson

from kcc_bridge.api import names
from kcc_bridge.api.catalog import Catalog, KindInfo, Naming
from kcc_bridge.api.errors import FieldErrors
from kcc_bridge.api.gcp_names import GcpName
from kcc_bridge.api.gcp_paths import last_step
from kcc_bridge.api.names import Scope
from kcc_bridge.api.objects import Object
from kcc_bridge.api.paths import ITEMS, clone
from kcc_bridge.gcp import Live, Login, naming
from kcc_bridge.gcp.reader import Reader
from kcc_bridge.importers.addresses import may_reach
from kcc_bridge.importers.cycles import Uses
from kcc_bridge.importers.gcp.project import ProjectSearch, label_of
from kcc_bridge.importers.gcp.search import Progress, Query, Search, check_kinds
from kcc_bridge.importers.names import unique_names
from kcc_bridge.importers.providers import advise_on_losses, check_scope
from kcc_bridge.importers.report import Grade, ImportReport, Source
from kcc_bridge.importers.safety import LABELS_GO, assess
from kcc_bridge.manifests import read_table
from kcc_bridge.provider import Provider
from kcc_bridge.translate.from_kcc import from_kcc
from kcc_bridge.translate.references import Link, occurrences
from kcc_bridge.translate.validation import schema_errors

_OBSERVING = (
    "the managed resources only observe, which needs credentials in their provider config. To "
    "manage them, use `kcc-bridge promote --manage`"
)
_VOLATILE = "fields that change by themselves, such as node counts and grown disks, are left out"
_ITS_STATE = "a takeover that changes nothing"
_CHANGES = (
    "on its mock of GCP, KCC changed or failed on an imported resource of this kind; see "
    "docs/reference/real-kcc-imports.md"
)
_RETRIES = 5
# Not the bare ID, which would fit the name of another project's resource too.
_FORMS = {"relativeName", "email", "address", "connectionName"}


async def import_live(
    provider: Provider, query: Query, login: Login, scope: Scope, namespace: str, progress: Progress
) -> ImportReport:
    catalog, report = provider.catalog, ImportReport()
    check_scope(catalog, scope)
    check_kinds(catalog, query)
    search, retries = (Search, 0) if query.kinds else (ProjectSearch, _RETRIES)
    async with Reader(catalog, retries=retries) as reader:
        lives = await search(catalog, reader, login, query, report).run(progress)
    add_observers(report, provider, lives, scope, namespace)
    advise_on_losses(provider, report)
    return report


def add_observers(
    report: ImportReport, provider: Provider, lives: Iterable[Live], scope: Scope, namespace: str
) -> None:
    catalog, changed_on_release = provider.catalog, read_table(__package__, "observed.yaml")
    found = dict(sorted({_key(live): live for live in lives}.items()))
    object_names = _object_names(catalog, found)
    linker, crd = _Linker(catalog, found, object_names), functools.cache(provider.crd)
    for key, live in found.items():
        info, name = catalog.kinds[live.obj["kind"]], object_names[key]
        source = Source(label_of(live), namespace)
        with report.catching(source):
            metadata = live.obj["metadata"] | {"name": name, "namespace": namespace}
            obj = live.obj | {"metadata": metadata, "spec": linker.linked(key)}
            resource = _observer(info, scope, obj, live.names.get("id", ""))
            parameters = resource["spec"]["forProvider"]
            in_lists = [name for name in live.uncarried if ITEMS in name]
            safe = assess(catalog, info, parameters, dict.fromkeys(live.uncarried), in_lists)
            if live.lost_labels and not info.quirks.drops_labels:
                safe.lost |= {f"labels[{key}]": Grade.DANGEROUS for key in live.lost_labels}
                safe.warnings.append(LABELS_GO)
            if info.kind in changed_on_release:
                safe.lost[_ITS_STATE] = Grade.DANGEROUS
                safe.warnings.append(_CHANGES)
            if errors := schema_errors(resource, crd(info.resource(scope))):
                raise FieldErrors(errors)
            report.imported(source, resource, lost=safe.lost, warnings=safe.warnings)
            report.note(_OBSERVING)
            if live.stable_spec() != live.obj["spec"]:
                report.note(_VOLATILE)


def _observer(info: KindInfo, scope: Scope, obj: Object, own_id: str) -> Object:
    resource = from_kcc(info, scope, obj).resource
    resource["spec"] = {"managementPolicies": ["Observe"]} | resource["spec"]
    own = resource["metadata"].pop("annotations", {})
    # Nothing has managed this policy yet, so consent to replacing all of it is the user's to give.
    own.pop(names.REPLACE_POLICY, None)
    if info.naming is Naming.NONE and own_id and not info.identity:
        own[names.EXTERNAL_NAME] = own_id
    resource["metadata"] |= {"annotations": own} if own else {}
    return resource


def _key(live: Live) -> str:
    """The same for the same resource, whatever else is imported with it."""
    parts = [live.obj["kind"], live.names.get("relativeName") or live.obj["metadata"]["name"]]
    if "relativeName" not in live.names:
        parents = {k: v for k, v in live.obj["spec"].items() if k.endswith("Ref")}
        parts.append(orjson.dumps(parents, option=orjson.OPT_SORT_KEYS).decode())
    return " ".join(parts)


def _object_names(catalog: Catalog, found: dict[str, Live]) -> dict[str, str]:
    """A child is named after its parent too, since every instance has its own `postgres`."""
    wishes: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for key, live in found.items():
        info, spec = catalog.kinds[live.obj["kind"]], live.obj["spec"]
        fields = sorted(naming.naming_fields(info) - {*info.parent_fields})
        parents = [
            spec[name].get("external", "")
            for name in fields
            if name.endswith("Ref") and name in spec
        ]
        stems = [last_step(parent).partition("@")[0] for parent in parents]
        wishes[info.kind][key] = "-".join([*stems, live.obj["metadata"]["name"]])
    return {key: name for wished in wishes.values() for key, name in unique_names(wished).items()}


class _Linker:
    def __init__(self, catalog: Catalog, found: dict[str, Live], named: dict[str, str]) -> None:
        self._catalog, self._found, self._named = catalog, found, named
        self._uses = Uses()
        self._by_id: defaultdict[str, list[tuple[GcpName, str]]] = defaultdict(list)
        for key, live in found.items():
            for form in _FORMS & live.names.keys():
                name = GcpName.parse(live.obj["kind"], live.names[form])
                self._by_id[name.id].append((name, key))

    def linked(self, key: str) -> Object:
        """The stable spec, with references by name wherever there is no doubt."""
        live = self._found[key]
        info, spec = self._catalog.kinds[live.obj["kind"]], clone(live.stable_spec())
        for reference, path, value in list(occurrences(info, spec)):
            kind, external = reference.target or value.get("kind", ""), value.get("external", "")
            link = Link(("forProvider", *path), kind, "", "", field=reference.path)
            targets = [
                target
                for target in self._meant_by(GcpName.parse(kind, external))
                if may_reach(external, live.obj["spec"], self._found[target].obj["spec"])
            ]
            # Everything would wait for the project, which few identities may manage.
            if len(targets) != 1 or (kind == "Project" and reference.path in info.parent_fields):
                continue
            # Never where the controller could not turn the name back into `external`.
            is_resolvable = naming.external_for(info, link, self._found[targets[0]].names)
            if is_resolvable and self._uses.add_unless_cycle(key, targets[0]):
                del value["external"]
                value["name"] = self._named[targets[0]]
        linked: Object = spec
        return linked

    def _meant_by(self, name: GcpName) -> list[str]:
        found = self._by_id.get(name.id, ())
        return list({key for other, key in found if name.is_short_for(other)})
