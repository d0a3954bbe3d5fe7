"""Vault's key-value engine, version 2. Labels are the entry's custom metadata."""

import base64
from collections.abc import Mapping
from http import HTTPStatus
from typing import NamedTuple

from kcc_bridge.api.errors import InputError
from kcc_bridge.api.objects import Object
from kcc_bridge.stores.address import Address
from kcc_bridge.stores.credentials import Credentials
from kcc_bridge.stores.errors import Changed, StoreError
from kcc_bridge.stores.publication import Publication
from kcc_bridge.stores.store import Entry
from kcc_bridge.stores.vault_session import VaultSession

_BINARY_SUFFIX = ".base64"
_ADVICE: dict[int, str] = {
    HTTPStatus.OK: "That is no answer of Vault's, so check what stands in front of it",
    HTTPStatus.BAD_REQUEST: "Check the labels against Vault's limits on custom metadata",
    HTTPStatus.FORBIDDEN: "Check the mount path, the token and its policy",
    HTTPStatus.NOT_FOUND: "Check the address, the namespace and the mount path",
    HTTPStatus.TEMPORARY_REDIRECT: "Use the active node's address, or let standbys forward",
}


class _Version(NamedTuple):
    number: int
    values: Object | None
    """`None` if it was deleted, or if none has been written yet."""


class VaultStore:
    def __init__(self, settings: Object, credentials: Credentials) -> None:
        self._session = VaultSession(settings, credentials)
        self._mount = settings["mountPath"]
        self._mount_is_checked = False

    async def read(self, address: Address) -> Entry[_Version] | None:
        await self._check_mount()
        if current := await self._request("GET", self._path("data", address)):
            metadata = current["metadata"]
            version = _Version(metadata["version"], current["data"])
        elif metadata := await self._request("GET", self._path("metadata", address)):
            version = _Version(metadata["current_version"], None)
        else:
            return None
        return Entry(metadata.get("custom_metadata") or {}, version)

    async def write(
        self,
        address: Address,
        found: Entry[_Version] | None,
        publication: Publication,
        data: Mapping[str, bytes],
    ) -> None:
        values = _as_text(data)
        # Vault refuses an empty value.
        labels = {key: value for key, value in publication.all_labels.items() if value}
        version = found.content if found else _Version(0, None)
        # Labels go first: a crash in between must not leave values that nobody owns.
        if found is None or found.labels != labels:
            await self._label(address, labels)
        if version.values == values:
            return
        try:
            body = {"options": {"cas": version.number}, "data": values}
            await self._request("POST", self._path("data", address), body)
        except Changed:
            if found is None:
                await self._label(address, {})  # Somebody else created it first, so it is theirs.
            raise

    async def delete(self, address: Address, found: Entry[_Version]) -> None:
        await self._request("DELETE", self._path("metadata", address))

    async def close(self) -> None:
        await self._session.close()

    def _path(self, part: str, address: Address) -> str:
        return f"{self._mount}/{part}/{address}"

    async def _label(self, address: Address, labels: Mapping[str, str]) -> None:
        await self._request("POST", self._path("metadata", address), {"custom_metadata": labels})

    async def _check_mount(self) -> None:
        """Version 1 would accept our requests, and keep their bodies as secrets."""
        if self._mount_is_checked:
            return
        mount = await self._request("GET", f"sys/internal/ui/mounts/{self._mount}")
        version = (mount.get("options") or {}).get("version")
        if version != "2" or mount.get("path") != f"{self._mount}/":
            raise StoreError(f"{self._session.server} has no KV version 2 engine at {self._mount}")
        self._mount_is_checked = True

    async def _request(self, method: str, path: str, body: Object | None = None) -> Object:
        """The answer's `data`, which is empty if there is no such entry."""
        status, answer = await self._session.request(method, path, body)
        # A proxy's 200 or 404 comes with no JSON of Vault's, and a missing mount with an error.
        if (status == HTTPStatus.OK and "data" in answer) or status == HTTPStatus.NO_CONTENT:
            return answer.get("data") or {}
        is_absent = status == HTTPStatus.NOT_FOUND and answer and not answer.get("errors")
        if is_absent and method == "GET":
            return {}
        if status == HTTPStatus.BAD_REQUEST and "check-and-set" in str(answer.get("errors")):
            raise Changed
        advice = _ADVICE.get(status, "Its log may say why")
        raise StoreError(
            f"{self._session.server} refused {method} {path} (HTTP {status}). {advice}"
        )


def _as_text(data: Mapping[str, bytes]) -> dict[str, str]:
    """Vault holds JSON, so a value that is not UTF-8 is encoded, under a key that says so."""
    values = {}
    for key, value in data.items():
        try:
            values[key] = value.decode()
        except UnicodeDecodeError:
            if (renamed := key + _BINARY_SUFFIX) in data:
                raise InputError(f"{key} is binary and needs the key {renamed} in Vault") from None
            values[renamed] = base64.b64encode(value).decode()
    return values
