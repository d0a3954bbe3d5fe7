"""Reads a kubeconfig that came from a Secret.

The library's loader would run its commands and read its files as the provider, so it is not used.
"""

import base64

from kcc_bridge.api.errors import InputError
from kcc_bridge.api.objects import Object
from kcc_bridge.kube import RemoteCluster
from kcc_bridge.manifests import parse
from kcc_bridge.stores.errors import StoreError
from kcc_bridge.transport import header_token, tls_context

_CLUSTER_FIELDS = {"server", "certificate-authority-data", "tls-server-name"}
_USER_FIELDS = {"token", "client-certificate-data", "client-key-data"}
_HARMLESS_FIELDS = {"extensions", "disable-compression"}


def parse_kubeconfig(text: bytes) -> RemoteCluster:
    try:
        (document,) = parse(text, "the kubeconfig")
        return _current_cluster(document.content)
    except (InputError, AttributeError, LookupError, TypeError, ValueError):
        raise StoreError(
            "the kubeconfig is not valid. It needs a current-context, with a cluster and a user"
        ) from None


def _current_cluster(kubeconfig: Object) -> RemoteCluster:
    context = _named(kubeconfig, "context", kubeconfig["current-context"])
    cluster = _named(kubeconfig, "cluster", context["cluster"])
    user = _named(kubeconfig, "user", context["user"])
    _refuse_others(cluster, _CLUSTER_FIELDS)
    _refuse_others(user, _USER_FIELDS)
    if not cluster["server"].startswith("https://") or "@" in cluster["server"]:
        raise StoreError("the kubeconfig's server must be an https:// address with no user in it")
    return RemoteCluster(
        server=cluster["server"].rstrip("/"),
        server_name=str(cluster.get("tls-server-name") or ""),
        token=header_token(user["token"]) if user.get("token") else "",
        tls=tls_context(
            base64.b64decode(cluster.get("certificate-authority-data") or ""),
            base64.b64decode(user.get("client-certificate-data") or ""),
            base64.b64decode(user.get("client-key-data") or ""),
        ),
    )


def _named(kubeconfig: Object, section: str, name: str) -> Object:
    entries: Object = {entry["name"]: entry[section] for entry in kubeconfig[f"{section}s"]}
    return dict(entries[name])


def _refuse_others(section: Object, allowed: set[str]) -> None:
    used = {name for name, value in section.items() if value}
    if refused := sorted(used - allowed - _HARMLESS_FIELDS):
        raise StoreError(
            f"the kubeconfig may not use {', '.join(refused)}. "
            f"It must stand alone, with only {', '.join(sorted(allowed))}"
        )
