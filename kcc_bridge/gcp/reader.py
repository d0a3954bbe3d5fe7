"""Getting and listing resources."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Self
from urllib.parse import quote

from kcc_bridge.api.catalog import Catalog
from kcc_bridge.api.errors import did_you_mean
from kcc_bridge.api.objects import Object
from kcc_bridge.api.paths import ITEMS, find
from kcc_bridge.gcp.errors import (
    Denied,
    GcpError,
    Missing,
    Unavailable,
    Unidentified,
    Unnamable,
    UnreadableKind,
)
from kcc_bridge.gcp.live import Live, to_live
from kcc_bridge.gcp.login import Login
from kcc_bridge.gcp.lookup import PROJECT_NUMBER, Lookup, text_of
from kcc_bridge.gcp.session import Request, Session
from kcc_bridge.gcp.table import Extra, Table, load_table
from kcc_bridge.gcp.urls import Url, choose

MAX_PAGES = 1000
# An API answers 200 and names here the locations that it left out.
_GAPS = ("unreachable", "unreachables", "unreachableLocations", "missingZones", "failedLocations")

# Told of a listed resource that no object can stand for, with the fault in its ID if it has one.
PassedOver = Callable[[str, Unnamable | None], None]


class Reader:
    """Use it with `async with`. One serves any number of logins and concurrent reads.

    Both reads take a KCC object that says where to look: its kind, its project, and the location
    and parents that the kind has, with references as `external`.
    """

    _table: Table
    _session: Session

    def __init__(self, catalog: Catalog, timeout: float = 30, retries: int = 0) -> None:
        """`retries` are of each request that meets a rate limit or an outage."""
        self._catalog, self._timeout, self._retries = catalog, timeout, retries

    async def __aenter__(self) -> Self:
        self._table = await asyncio.to_thread(load_table)
        self._session = Session(self._timeout, self._retries)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._session.close()

    async def get(
        self, kcc_object: Object, login: Login, *, with_secrets: bool = False
    ) -> Live | None:
        """`None` means that GCP has confirmed that there is no such resource.

        Secret outputs, which connection details need, can take a further permission.
        """
        with _naming(kcc_object):
            lookup = self._lookup(kcc_object, is_list=False)
            lookup.check_match()
            lookup = await self._with_project_number(lookup, login)
            if lookup.facts.match:
                answer = await self._find(lookup, login)
            else:
                answer = await self._session.read(_request(lookup), login)
                if answer == {} and not lookup.facts.policy_of:
                    raise Unavailable(f"cannot read {_request(lookup)}: the answer is empty")
                answer = None if answer is None else lookup.own_part(answer)
            return None if answer is None else await self._live(lookup, answer, login, with_secrets)

    async def list(
        self, kcc_object: Object, login: Login, passed_over: PassedOver = lambda _name, _why: None
    ) -> AsyncIterator[Live]:
        """Every resource of the kind in the object's project, location or parent."""
        with _naming(kcc_object):
            lookup = await self._with_project_number(self._lookup(kcc_object, is_list=True), login)
            async for page in self._pages(_request(lookup), login):
                if page is None:
                    raise Missing(f"cannot list {_request(lookup)}: its parent does not exist")
                for item in lookup.items(page) if lookup.facts.items else [page]:
                    if live := await self._listed(lookup, item, login, passed_over):
                        yield live

    async def pages(self, url: Url, project: str, login: Login) -> AsyncIterator[Object]:
        """Of a list in a project that is of no one kind, such as its locations."""
        request = Request(url.render({"project": project}))
        async for page in self._pages(request, login):
            if page is None:
                raise Missing(f"cannot list {request}: there is no such list")
            yield page

    def _lookup(self, kcc_object: Object, is_list: bool) -> Lookup:
        kind = kcc_object["kind"]
        if kind not in self._catalog.kinds:
            hint = did_you_mean(kind, self._catalog.kinds, cutoff=0.8)
            raise UnreadableKind(f"this provider has no kind {kind}{hint}")
        if kind not in self._table.kinds and (is_list or kind not in self._table.outputs_only):
            raise UnreadableKind.of(kind)
        metadata = {"name": ""} | (kcc_object.get("metadata") or {})
        obj = kcc_object | {"metadata": metadata | ({"name": ""} if is_list else {})}
        return Lookup.of(self._table, self._catalog.kinds[kind], obj, is_list)

    async def _with_project_number(self, lookup: Lookup, login: Login) -> Lookup:
        project = lookup.values.get(PROJECT_NUMBER, "0")
        if project.isdecimal():
            return lookup
        request = Request(self._table.project_number.render({"project": project}))
        answer = await self._session.read(request, login)
        if not (number := text_of(PROJECT_NUMBER, answer or {})):
            raise GcpError(f"cannot read {request}: there is no such project")
        return replace(lookup, values=lookup.values | {PROJECT_NUMBER: number})

    async def _find(self, lookup: Lookup, login: Login) -> Object | None:
        async for page in self._pages(_request(lookup), login):
            if item := await asyncio.to_thread(lookup.first_match, page or {}):
                return item
        return None

    async def _pages(self, first: Request, login: Login) -> AsyncIterator[Object | None]:
        request = first
        seen: set[str] = set()
        while True:
            page = await self._session.read(request, login)
            if page is None and seen:
                raise Unavailable(f"cannot list {first}: it vanished between two pages")
            if gaps := [page[name] for name in _GAPS if page and page.get(name)]:
                raise Unavailable(f"cannot list all of {first}: {gaps[0]} cannot be reached")
            yield page
            if not (token := text_of("nextPageToken", page or {})):
                return
            if token in seen or len(seen) + 1 >= MAX_PAGES:
                raise GcpError(f"cannot list {first}: it does not end within {MAX_PAGES} pages")
            seen.add(token)
            joint = "&" if "?" in first.url else "?"
            request = replace(first, url=f"{first.url}{joint}pageToken={quote(token, safe='')}")

    async def _listed(
        self, listing: Lookup, item: Object, login: Login, passed_over: PassedOver
    ) -> Live | None:
        try:
            lookup, fault = listing.of_item(item), None
        except Unnamable as error:
            lookup, fault = None, error
        if lookup is None:
            passed_over(text_of("email or name", item), fault)
            return None
        is_summary = lookup.facts.lists_summaries
        answer = await self._session.read(_request(lookup), login) if is_summary else item
        return None if answer is None else await self._live(lookup, answer, login)

    async def _live(
        self, lookup: Lookup, answer: Object, login: Login, with_secrets: bool = False
    ) -> Live:
        for extra in lookup.facts.extras:
            is_wanted = with_secrets or not extra.is_secret
            if is_wanted and (not extra.when or answer.get(extra.when)):
                answer = answer | {extra.field: await self._extra(extra, lookup, answer, login)}
        return await asyncio.to_thread(to_live, self._table, lookup, answer, with_secrets)

    async def _extra(self, extra: Extra, lookup: Lookup, answer: Object, login: Login) -> object:
        if not extra.each:
            return await self._session.read(Request(extra.url.render(lookup.values)), login)
        # An answer's URL is never followed: it only fills in our own.
        named = (str(name) for _, name in find(answer, (extra.each, ITEMS)))
        try:
            urls = [extra.url.render(choose([extra.url], {"id": name})[1]) for name in named]
            found = [await self._session.read(Request(url), login) for url in urls]
        except (Denied, Unidentified):
            return None
        return None if None in found else found


def _request(lookup: Lookup) -> Request:
    return Request(lookup.url.render(lookup.values), lookup.is_post)


@contextmanager
def _naming(kcc_object: Object) -> Iterator[None]:
    try:
        yield
    except Unidentified as error:
        raise Unidentified(f"cannot look for the {kcc_object['kind']} in GCP: {error}") from None
