"""What a StoreConfig points to: Secrets and mounted files, read afresh so that rotation works."""

import os
from dataclasses import dataclass
from pathlib import Path

from kcc_bridge.api.objects import SECRETS, Key, Object, secret_data
from kcc_bridge.kube import Kube, KubeError
from kcc_bridge.stores.errors import StoreError

_FOLDER_VARIABLES = ("ESS_TLS_CERTS_DIR", "TLS_CLIENT_CERTS_DIR")


@dataclass(frozen=True, repr=False)
class Credentials:
    """Each is empty unless the store needs it."""

    kubeconfig: bytes = b""
    token: bytes = b""
    authority: bytes = b""
    certificate: bytes = b""
    key: bytes = b""


async def read_credentials(kube: Kube, spec: Object) -> Credentials:
    if spec["type"] == "Plugin":
        return _read_client_certificate()
    if spec["type"] == "Vault":
        vault = spec["vault"]
        by_token = vault["auth"]["method"] == "Token"
        return Credentials(
            token=await _read_source(kube, vault["auth"]["token"] if by_token else {}),
            authority=await _read_source(kube, vault.get("caBundle", {})),
        )
    auth = spec.get("kubernetes", {}).get("auth", {})
    return Credentials(kubeconfig=await _read_source(kube, auth))


async def _read_source(kube: Kube, source: Object) -> bytes:
    if source.get("source") != "Secret":
        return b""
    reference = source["secretRef"]
    key = Key(SECRETS, reference["namespace"], reference["name"])
    try:
        secret = await kube.get(key)
    except KubeError as error:
        raise StoreError(f"cannot read {key}: {error}") from None
    if secret is None:
        raise StoreError(f"{key} does not exist")
    if not (value := secret_data(secret).get(reference["key"])):
        raise StoreError(f"{key} has nothing under the key {reference['key']}")
    return value


def _read_client_certificate() -> Credentials:
    folder = next(filter(None, map(os.environ.get, _FOLDER_VARIABLES)), "")
    if not folder:
        raise StoreError(
            f"a plugin needs a client certificate. Set {' or '.join(_FOLDER_VARIABLES)} in the "
            "provider to a folder with ca.crt, tls.crt and tls.key"
        )
    return Credentials(
        authority=_read_pem(Path(folder, "ca.crt")),
        certificate=_read_pem(Path(folder, "tls.crt")),
        key=_read_pem(Path(folder, "tls.key")),
    )


def _read_pem(path: Path) -> bytes:
    try:
        content = path.read_bytes()
    except OSError as error:
        raise StoreError(f"cannot read {path}: {error.strerror}") from None
    # gRPC takes an empty file for one that was not given, and falls back on its defaults.
    if b"-----BEGIN " not in content:
        raise StoreError(f"{path} is not a PEM file")
    return content
