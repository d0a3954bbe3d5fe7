"""Serving the reads that the bridge would send GCP, from the simulated cloud, on loopback."""

import contextlib
import functools
import re
import socket
import zlib
from collections.abc import AsyncIterator, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import orjson
from aiohttp import web

from kcc_bridge.api.catalog import LOCATION_FIELDS, Catalog
from kcc_bridge.api.objects import Object
from kcc_bridge.api.paths import clone, find, format_path
from kcc_bridge.gcp import Unidentified
from kcc_bridge.gcp.endpoint import ENDPOINT_VARIABLE
from kcc_bridge.gcp.login import TOKEN_VARIABLE
from kcc_bridge.gcp.lookup import ANY, PROJECT_NUMBER, text_of
from kcc_bridge.gcp.table import load_table
from kcc_bridge.gcp.urls import Url, choose
from kcc_bridge.sandbox import answers
from kcc_bridge.sandbox.background_loop import BackgroundLoop
from kcc_bridge.sandbox.ports import LOOPBACK
from kcc_bridge.sandbox.simulator import Cloud, CloudResource, Identity
from kcc_bridge.sandbox.simulator.cloud import Shown

_TOKEN = "simulated"
_LOGIN = {"type": "authorized_user"} | dict.fromkeys(
    ("client_id", "client_secret", "refresh_token"), _TOKEN
)
_AGGREGATED = re.compile(r"compute/v1/projects/([^/]+)/aggregated/(\w+)")


@contextlib.contextmanager
def serving(catalog: Catalog, cloud: Cloud, directory: Path) -> Iterator[Mapping[str, str]]:
    """Yields the environment in which the bridge reads from here, and uses no real login."""
    login = directory / "simulated-login.json"
    login.write_bytes(orjson.dumps(_LOGIN))
    with BackgroundLoop("simulated-gcp") as loop:
        port = loop.enter(_listening(_Api(catalog, cloud)))
        yield {
            ENDPOINT_VARIABLE: f"http://{LOOPBACK}:{port}/{{host}}",
            TOKEN_VARIABLE: _TOKEN,
            "GOOGLE_APPLICATION_CREDENTIALS": str(login),
        }


@contextlib.asynccontextmanager
async def _listening(api: "_Api") -> AsyncIterator[int]:
    async def handle(request: web.Request) -> web.Response:
        host, path = request.match_info["host"], request.match_info["path"]
        if (found := api.answer(host, path, request.query)) is None:
            return web.json_response({"error": {"code": 404, "message": "Not found"}}, status=404)
        return web.json_response(found)

    application = web.Application()
    application.router.add_route("*", "/{host}/{path:.*}", handle)
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        listener = socket.create_server((LOOPBACK, 0))
        await web.SockSite(runner, listener).start()
        yield listener.getsockname()[1]
    finally:
        await runner.cleanup()


class _Located(NamedTuple):
    resource: CloudResource
    url: Url
    values: dict[str, str]

    def is_within(self, asked: Mapping[str, str]) -> bool:
        return all(text in (ANY, self.values.get(name, text)) for name, text in asked.items())


class _Api:
    def __init__(self, catalog: Catalog, cloud: Cloud) -> None:
        self._catalog, self._cloud, self._table = catalog, cloud, load_table()
        self._kinds = {k: facts for k, facts in self._table.kinds.items() if k in catalog.kinds}

    def answer(self, host: str, path: str, query: Mapping[str, str]) -> Object | None:
        def asked(urls: list[Url]) -> Iterator[tuple[Url, dict[str, str]]]:
            found = ((url, _match(url, host, path, query)) for url in urls)
            return ((url, values) for url, values in found if values is not None)

        if path == "token":
            return {"access_token": _TOKEN, "expires_in": 3600}
        for kind, policy in self._table.policies.items():
            for _, values in asked(policy.urls):
                return self._policy(kind, values["id"], values.get("project", ANY))
        for _, values in asked([self._table.project_number]):
            project = values["project"]
            return {"projectId": project, "name": project, PROJECT_NUMBER: _number_of(project)}
        if aggregated := _AGGREGATED.fullmatch(path):
            return self._aggregated(*aggregated.groups())
        page: Object = {}
        for kind, facts in self._kinds.items():
            for url, values in asked([*facts.urls, *facts.list_urls]):
                found = [each for each in self._located(kind) if each.is_within(values)]
                items = [self._item(each) for each in found if _is_alike(each.url, url)]
                if facts.match or url not in facts.urls:
                    page[facts.items] = [*page.get(facts.items, ()), *items]
                elif items:
                    return items[0]
                break
        return page or None

    def _located(self, kind: str) -> Iterator[_Located]:
        for resource in self._cloud.resources(kind):
            with contextlib.suppress(Unidentified):
                yield _Located(resource, *self._address(resource.identity, resource.spec))

    def _address(self, identity: Identity, spec: Object) -> tuple[Url, dict[str, str]]:
        urls = self._table.kinds[identity.kind].urls if identity.kind in self._table.kinds else []
        if not urls:
            raise Unidentified(identity.kind)
        collection, _, container = identity.container.partition("/")
        given = {name: value for name, value in spec.items() if isinstance(value, str)}
        given |= dict.fromkeys(LOCATION_FIELDS, identity.location or "global")
        given |= {"id": identity.name, collection.removesuffix("s"): container}
        given[PROJECT_NUMBER] = _number_of(container)
        if identity.parent:
            *above, kind, name = identity.parent.split("/")
            parent = identity._replace(kind=kind, name=name, parent="/".join(above))
            text = self._name_of(parent) if above else name
            given |= {v: text for url in urls for v in url.variables if v.endswith("Ref")}
        url, values = choose(urls, given, identity.location)
        return url, {"project": container} | values

    def _name_of(self, identity: Identity) -> str:
        with contextlib.suppress(Unidentified):
            url, values = self._address(identity, {})
            return url.relative_name(values) if "b" not in url.path.split("/") else identity.name
        return identity.name

    def _item(self, located: _Located) -> Object:
        resource, url, values = located
        facts = self._kinds[resource.kind]
        outputs, targets = self._cloud.shown.get(resource.identity, Shown({}, {}))
        spec = clone(resource.spec)
        for path, holder, step in self._references(resource.kind, spec):
            target = targets.get(path)
            by_name = target and (target.status.get("email") or self._name_of(target.identity))
            holder[step] = holder[step].get("external") or by_name
        answer: Object = {}
        answers.fill(answer, outputs | (outputs.get("observedState") or {}), facts.status)
        answers.fill(answer, spec, facts.spec)
        answers.put(answer, facts.labels, dict(resource.labels))
        is_short = facts.items == "items" or url.service == "container" or facts.match
        answer["name"] = resource.name if is_short else url.relative_name(values)
        if "selfLink" in answer or is_short:
            answer["selfLink"] = url.render(values).partition("?")[0]
        if not text_of(facts.id, answer):
            answers.put(answer, facts.id, resource.name)
        return answer

    def _references(self, kind: str, spec: Object) -> list[tuple[str, Any, Any]]:
        """Each one's path, with what holds it and its key there."""
        found = []
        for reference in self._catalog.kinds[kind].references:
            pattern = reference.pattern
            for path, holder in find(spec, pattern[:-1]):
                for (step,), _ in find(holder, pattern[-1:]):
                    found.append((format_path((*path, step)), holder, step))
        return found

    def _aggregated(self, project: str, collection: str) -> Object:
        scopes: Object = {}
        for kind, facts in self._kinds.items():
            if any(url.path.endswith(f"/{collection}") for url in facts.list_urls):
                for each in self._cloud.resources(kind, project):
                    scopes[f"in/{each.identity.location or 'global'}"] = {collection: [{}]}
        return {"items": scopes}

    def _policy(self, kind: str, own_id: str, project: str) -> Object | None:
        name = own_id.partition("@")[0] if kind == "IAMServiceAccount" else own_id
        homes = [r.identity for r in self._cloud.resources(kind) if r.name == name]
        homes = [home for home in homes if project in (ANY, home.project)]
        if not homes and kind in self._catalog.kinds and kind != "Project":
            return None
        bindings = []
        for grant in self._cloud.resources():
            is_here = not homes or grant.identity.container in (homes[0].container, "")
            if not (is_here and f"/{grant.identity.parent}".endswith(f"/{kind}/{name}")):
                continue
            if grant.kind == "IAMPolicyMember":
                member = grant.spec.get("member") or grant.name.split(" ")[1]
                said = {key: grant.spec[key] for key in ("role", "condition") if key in grant.spec}
                bindings.append(said | {"members": [member]})
            elif grant.kind == "IAMPolicy":
                bindings += grant.spec.get("bindings", ())
        return {"version": 3, "bindings": bindings}


def _match(url: Url, host: str, path: str, query: Mapping[str, str]) -> dict[str, str] | None:
    if url.service not in re.split("[.-]", host):
        return None
    parts = [(url.path, path)]
    pairs = (pair.partition("=") for pair in url.query.split("&") if "{" in pair)
    parts += [(template, query.get(key, "")) for key, _, template in pairs]
    values: dict[str, str] = {}
    for template, text in parts:
        pattern, names = _pattern(template)
        if not (found := pattern.fullmatch(text)):
            return None
        values |= dict(zip(names, found.groups(), strict=True))
    return values


@functools.cache
def _pattern(template: str) -> tuple[re.Pattern[str], list[str]]:
    pieces = re.split(r"\{([\w.]+)(?:=[^}]*)?\}", template)
    return re.compile("([^/]+?)".join(map(re.escape, pieces[::2]))), pieces[1::2]


def _is_alike(own: Url, asked: Url) -> bool:
    """Compute has a URL for each of zones, regions and the globe."""
    places = ({"zones", "regions", "global"} & set(url.path.split("/")) for url in (own, asked))
    return next(places) == next(places)


def _number_of(project: str) -> str:
    return str(10**11 + zlib.crc32(project.encode()))
