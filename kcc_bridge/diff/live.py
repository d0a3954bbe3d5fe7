"""Comparing managed resources with the live resources in GCP. It needs no cluster."""

import asyncio
from collections.abc import Iterable
from dataclasses import replace

from kcc_bridge.api.catalog import Naming
from kcc_bridge.api.errors import BridgeError, FieldError, FieldErrors
from kcc_bridge.api.managed import Managed, ProviderConfig
from kcc_bridge.api.objects import Key, Object
from kcc_bridge.api.paths import Path, format_path, merged
from kcc_bridge.diff.findings import Action, FieldChange, Finding, Preview, shown
from kcc_bridge.diff.resets import resets
from kcc_bridge.gcp import Live, Login, naming
from kcc_bridge.gcp.comparison import differences
from kcc_bridge.gcp.reader import Reader
from kcc_bridge.kcc.readings import READS_AT_ONCE
from kcc_bridge.provider import Provider
from kcc_bridge.render.loader import Loader
from kcc_bridge.render.report import Report
from kcc_bridge.translate import placement, references, selectors, shared_fields
from kcc_bridge.translate.placement import Location
from kcc_bridge.translate.references import Link
from kcc_bridge.translate.to_kcc import Setting, address_of


async def preview(
    provider: Provider,
    paths: Iterable[str],
    login: Login,
    namespace: str,
    project: str,
    strict_values: bool = False,
) -> Preview:
    report = Report()
    files = Loader(provider, report, namespace)
    files.read(paths)
    files.check_values(are_errors=strict_values)
    async with Reader(provider.catalog) as reader:
        comparison = _Comparison(provider, files, report, reader, login, project)
        found = await asyncio.gather(*map(comparison.finding, files.managed))
    return Preview([finding for finding in found if finding], report)


class _Comparison:
    """References, selectors and configs are looked up among the files."""

    def __init__(
        self,
        provider: Provider,
        files: Loader,
        report: Report,
        reader: Reader,
        login: Login,
        project: str,
    ) -> None:
        self._catalog, self._files, self._report = provider.catalog, files, report
        self._reader, self._login, self._project = reader, login, project
        self._reads: dict[Key, asyncio.Task[Live | None]] = {}
        self._turns = asyncio.Semaphore(READS_AT_ONCE)

    async def finding(self, key: Key) -> Finding | None:
        with self._report.catching(self._files.documents[key]):
            try:
                mr = self._files.with_choices(self._files.managed[key])
                mr.policies.validate()
                return await self._judge(mr, await self._read(mr, ()))
            except (FieldError, FieldErrors):
                raise
            except BridgeError as error:
                raise FieldError((), str(error)) from error
        return None

    async def _judge(self, mr: Managed, live: Live | None) -> Finding:
        if live is None:
            return _absent(mr)
        policies, config = mr.policies, self._config(mr)
        spec = selectors.resolved_spec(mr)
        links = references.links(mr.info, spec)
        externals = {link.path: await self._external(mr, link) for link in links}
        known = {path: external for path, external in externals.items() if external}
        references.to_kcc_form(mr.info, spec, "forProvider", known, "")
        parameters: Object = spec.get("forProvider") or {}
        if policies.should_update:
            parameters = merged({mr.info.labels_field: dict(config.labels)}, parameters)
        found = differences(mr.info, parameters, live, shared_fields.externally_managed(mr))
        can_read = bool(config.credentials) if mr.config_key in self._files.configs else None
        reset = resets(mr, parameters, live, can_read)
        found += reset.values
        differs = bool(found or reset.uncarried)
        remarks = [*_remarks(mr, externals.keys() - known.keys(), differs), *reset.remarks]
        action = Action.UPDATE if policies.should_update else Action.DIFFERENT
        changes = [
            FieldChange(
                ("spec", "forProvider", *path), *(shown(v) if v is not None else "" for v in values)
            )
            for path, *values in sorted(found, key=lambda one: format_path(one.path))
        ]
        return Finding(mr.key, action if differs else Action.UNCHANGED, "; ".join(remarks), changes)

    def _config(self, mr: Managed) -> ProviderConfig:
        config = self._files.config_of(mr)
        return replace(config, project_id=config.project_id or self._project)

    async def _read(self, mr: Managed, trail: tuple[Key, ...]) -> Live | None:
        if _lacks_id(mr) or (address := await self._address(mr, trail)) is None:
            return None
        if mr.key not in self._reads:
            self._reads[mr.key] = asyncio.create_task(self._get(address))
        return await self._reads[mr.key]

    async def _get(self, address: Object) -> Live | None:
        async with self._turns:
            return await self._reader.get(address, self._login)

    async def _address(self, mr: Managed, trail: tuple[Key, ...]) -> Object | None:
        """`None` if a parent does not exist."""
        if mr.key in trail:
            raise FieldError(("spec", "forProvider"), "its parents refer to each other")
        fields, externals = naming.naming_fields(mr.info), {}
        for link in references.links(mr.info, selectors.resolved_spec(mr)):
            if link.path[1] not in fields:
                continue
            if (parent := self._target(mr, link)) is None:
                raise link.error(f"give the {link.kind} {link.name} among the files, or external")
            if (live := await self._read(parent, (*trail, mr.key))) is None:
                return None
            external = naming.external_for(mr.info, link, live.names)
            externals[link.path] = external or live.names.get("relativeName", "")
        location = Location(mr.namespace, placement.plain_name(mr))
        return address_of(mr, Setting(location, self._config(mr), externals), fields, mr.namespace)

    async def _external(self, mr: Managed, link: Link) -> str:
        """Empty where the files and GCP do not tell."""
        target = self._target(mr, link)
        if target is None or not naming.is_readable(link.kind):
            return ""
        if live := await self._read(target, ()):
            return naming.external_for(mr.info, link, live.names)
        return f"({link.kind} {link.name}, once it exists)"

    def _target(self, mr: Managed, link: Link) -> Managed | None:
        key = link.key(mr, self._catalog)
        target = self._files.managed.get(key) if key else None
        return target and self._files.with_choices(target)


def _lacks_id(mr: Managed) -> bool:
    return mr.info.naming is Naming.GENERATED and not mr.external_name


def _absent(mr: Managed) -> Finding:
    cause = "it does not exist in GCP"
    if _lacks_id(mr):
        cause = "it has no external name, without which it cannot be found in GCP"
    if mr.policies.should_create:
        return Finding(mr.key, Action.CREATE, cause)
    return Finding(mr.key, Action.WAITING, f"{cause}, and {mr.policies} does not create it")


def _remarks(mr: Managed, unknown: Iterable[Path], differs: bool) -> Iterable[str]:
    if differs and not mr.policies.should_update:
        yield f"{mr.policies} does not update it"
    if fields := sorted(format_path(path[1:]) for path in unknown):
        yield f"not compared, since the files do not say what they refer to: {', '.join(fields)}"
