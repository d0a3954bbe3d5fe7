"""Finding everything in a project, in every location, and accounting for what is left."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from kcc_bridge.api.catalog import LOCATION_FIELDS, KindInfo
from kcc_bridge.api.errors import some_of
from kcc_bridge.api.paths import ITEMS, find
from kcc_bridge.gcp import Denied, GcpError, Live, Unavailable, Unidentified, naming
from kcc_bridge.gcp.errors import Disabled, Missing
from kcc_bridge.gcp.lookup import ANY
from kcc_bridge.gcp.table import load_table
from kcc_bridge.gcp.urls import Url
from kcc_bridge.importers.gcp import owners
from kcc_bridge.importers.gcp.locations import Locations
from kcc_bridge.importers.gcp.places import Place, parent_reference
from kcc_bridge.importers.gcp.search import Progress, Search
from kcc_bridge.importers.report import Source

_ASSETS = Url("cloudasset", "v1/projects/{project}/assets", "pageSize=1000")
_NAMED_ASSETS = 3
_OWNED = "what others own is left out, with all that lies in it; --with-owned imports it too"


class ProjectSearch(Search):
    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self._readable = self._catalog.kinds.keys() & load_table().kinds.keys()
        self._locations = Locations(self._reader, self._login, self._query.place.project)
        self._full_names: set[str] = set()
        """Of all that was read."""
        self._skipped: set[str] = set()
        self._unplaced: set[str] = set()
        """The kinds whose list needs more than the project says."""

    async def run(self, progress: Progress) -> list[Live]:
        found = await super().run(progress)
        await self._account_for_assets()
        unsought = filter(owners.is_declarable, self._readable - self._searches.keys())
        if kinds := sorted({*unsought, *self._unplaced}):
            self._report.note(f"these kinds were not looked for; use --kind: {', '.join(kinds)}")
        return _distinct(found)

    def _kinds(self) -> Iterable[str]:
        return filter(self._is_in_project, self._readable)

    def _is_in_project(self, kind: str) -> bool:
        if kind not in self._readable:
            return False
        facts, reference = naming.facts_of(kind), parent_reference(self._catalog.kinds[kind])
        if not (owners.is_declarable(kind) and (facts.list_urls or facts.policy_of)):
            return kind == "Project"
        if reference and reference.target not in ("", kind):
            return self._is_in_project(reference.target)
        given = {"project", "parent", *LOCATION_FIELDS}
        needs = (set(url.variables) for url in facts.list_urls)
        return bool(facts.policy_of) or any(needed and needed <= given for needed in needs)

    def _parent_kinds(self, info: KindInfo) -> list[str]:
        # Only a project, a folder and an organization have audit configs.
        is_audit = info.kind == "IAMAuditConfig"
        return [] if is_audit else [k for k in super()._parent_kinds(info) if k != "Project"]

    async def _of_kind(self, info: KindInfo) -> list[Live]:
        found = await super()._of_kind(info)
        # The project has grants, whether or not it can be read itself.
        has_more = naming.facts_of(info.kind).policy_of and self._parent_kinds(info)
        return found + (await self._under(info, None) if has_more else [])

    async def _under(self, info: KindInfo, parent: Live | None) -> list[Live]:
        place = self._place_under(parent)
        try:
            found = await (self._read(info, place) if parent else self._in_project(info, place))
        except Missing:
            return []
        except Unidentified:
            self._unplaced.add(info.kind)
            return []
        except Disabled as error:
            urls = naming.facts_of(info.kind).urls
            # The resource may well exist, if only an API that adds to it is disabled.
            if urls and urls[0].service not in error.host:
                self._skip(info.kind, str(error), is_loss=True)
            else:
                api = f"{urls[0].service}.googleapis.com" if urls else error.host
                self._skip(api, "the API is disabled in the project", is_loss=False)
            return []
        except Unavailable as error:
            self._report.failed(Source(info.kind), [str(error)])
            return []
        except GcpError as error:
            self._skip(f"{info.kind} {place.parent}".strip(), str(error), is_loss=True)
            return []
        self._full_names.update(live.names.get("fullName", "") for live in found)
        return [live for live in found if self._is_ours(live, parent)]

    async def _in_project(self, info: KindInfo, place: Place) -> list[Live]:
        facts = naming.facts_of(info.kind)
        if facts.policy_of:
            return await self._read(info, Place("", "", f"projects/{place.project}", "Project"))
        if info.kind == "Project":
            return await self._read(info, Place(), place.project)
        located = [url for url in facts.list_urls if url.variables.keys() & LOCATION_FIELDS]
        is_compute = facts.list_urls[0].service == "compute"
        if not located or (place.location and not is_compute):
            return await self._read(info, place if located else place._replace(location=""))
        if is_compute:
            used = await self._locations.in_use(located[0])
            if place.location:
                used = {place.location, *(z for z in used if z.startswith(f"{place.location}-"))}
            has_global = len(located) < len(facts.list_urls)
            return await self._in_each(info, place, {*used, *(["global"] if has_global else [])})
        try:
            return await self._read(info, place._replace(location=ANY))
        except (Disabled, Unavailable):
            raise
        except (GcpError, Unidentified):
            # Not every API takes `-`, and each refuses it in a way of its own.
            return await self._in_each(info, place, await self._locations.offered(located[0]))

    async def _in_each(self, info: KindInfo, place: Place, locations: Iterable[str]) -> list[Live]:
        reads = (self._read(info, place._replace(location=each)) for each in sorted(locations))
        found, refusals = [], []
        answers = await asyncio.gather(*reads, return_exceptions=True)
        for answer in answers:
            if not isinstance(answer, BaseException):
                found += answer
            elif isinstance(answer, Unavailable) or not isinstance(answer, GcpError | Unidentified):
                raise answer
            elif isinstance(answer, GcpError):
                refusals.append(answer)
        # An API offers some of its kinds in only some of its locations.
        if refusals and len(refusals) == len(answers):
            raise refusals[0]
        if denial := next((each for each in refusals if isinstance(each, Denied)), None):
            self._skip(info.kind, str(denial), is_loss=True)
        return found

    def _is_ours(self, live: Live, parent: Live | None) -> bool:
        if self._query.with_owned or not (owner := owners.owner_of(live, parent)):
            return True
        self._skip(label_of(live), f"it belongs to {owner}", is_loss=False)
        self._report.note(_OWNED)
        return False

    def _skip(self, name: str, reason: str, is_loss: bool) -> None:
        if name not in self._skipped:
            self._skipped.add(name)
            self._report.skipped(Source(name), reason, is_loss=is_loss)

    async def _account_for_assets(self) -> None:
        """By type, since the inventory spells many names in its own way, though not Compute's."""
        types: defaultdict[str, list[str]] = defaultdict(list)
        try:
            async for page in self._reader.pages(_ASSETS, self._query.place.project, self._login):
                for _, asset in find(page, ("assets", ITEMS)):
                    types[str(asset.get("assetType"))].append(str(asset.get("name")))
        except GcpError as error:
            self._report.note(f"what exists and cannot be read is not listed: {error}")
            return
        urls = (url for kind in self._searches for url in naming.facts_of(kind).urls)
        read = {(url.service, url.path.split("/")[-2].lower()) for url in urls}
        for type_, names in sorted(types.items()):
            unread = [name for name in names if name not in self._full_names]
            if type_.startswith("compute.") and not self._query.place.location:
                unread = [name for name in unread if _collection_of(name)[1] != "projects"]
            elif unread != names or any(_collection_of(name) in read for name in names):
                unread = []
            if unread:
                shown = some_of(sorted(name.rpartition("/")[2] for name in unread), _NAMED_ASSETS)
                self._skip(type_, f"it exists, and cannot be read: {shown}", is_loss=True)


def label_of(live: Live) -> str:
    """What the report calls it."""
    spec = live.obj["spec"]
    parents = [value.get("external") for key, value in spec.items() if key.endswith("Ref")]
    parts = [*parents[:1], *(spec.get(key) for key in ("role", "member", "name", "type"))]
    own = " ".join(filter(None, [*parts, live.names.get("id")])) or live.obj["metadata"]["name"]
    return f"{live.obj['kind']} {live.names.get('relativeName', own)}"


def _collection_of(full_name: str) -> tuple[str, str]:
    host, *steps = full_name.removeprefix("//").split("/")
    service = host.partition(".")[0]
    if service == "storage":
        return service, "b"
    return service.replace("cloudsql", "sqladmin"), "".join(steps[-2:-1]).lower()


def _distinct(found: list[Live]) -> list[Live]:
    """Where several kinds can stand for one resource, the one that carries the most of it."""
    best: dict[object, Live] = {}
    for live in sorted(
        found, key=lambda each: (len(each.uncarried), "alpha" in each.obj["apiVersion"])
    ):
        best.setdefault(live.names.get("fullName") or id(live), live)
    return list(best.values())
