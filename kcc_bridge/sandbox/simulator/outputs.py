"""Plausible, made-up outputs. Addresses are from the ranges that are reserved for documentation."""

import base64
import hashlib
import re
import uuid
from pathlib import Path
from typing import NamedTuple

import orjson

from kcc_bridge.api.objects import Object
from kcc_bridge.sandbox.errors import importing_extra
from kcc_bridge.sandbox.simulator.cloud import CloudResource
from kcc_bridge.sandbox.simulator.kcc_object import KCCObject
from kcc_bridge.sandbox.simulator.kinds import Engine, Kind
from kcc_bridge.sandbox.simulator.schema import fitted

_PORTS = {"MemcacheInstance": 11211}
_REDIS_PORT = 6379
_COLLECTIONS = {"IAMServiceAccountKey": "keys", "KMSCryptoKey": "cryptoKeys"}


class Pem(NamedTuple):
    """Well-formed, so that tools accept them, and trusted by nothing."""

    certificate: str
    key: str
    authority: str

    @classmethod
    def new(cls, directory: Path) -> "Pem":
        with importing_extra():
            from kcc_bridge.sandbox.certificates import Authority

        issued = Authority(directory, "simulated-cloud-ca").issue_client("simulated")
        return cls(*(file.read_text() for file in issued))


def outputs(obj: KCCObject, resource: CloudResource, pem: Pem) -> Object:
    """Offer a value for every well-known field, and keep those that the kind's schema has."""
    made_up = _MadeUp(obj.kind, resource, pem)
    offered = made_up.general() | made_up.network() | made_up.credentials()
    offered |= made_up.particular().get(obj.kind.name, {})
    if obj.engine is Engine.DIRECT:
        offered["externalRef"] = made_up.path
    return fitted(obj.kind.status_schema, offered | {"observedState": offered}) or {}


class _MadeUp:
    def __init__(self, kind: Kind, resource: CloudResource, pem: Pem) -> None:
        self._resource = resource
        self._pem = pem
        self._service = kind.resource.group.partition(".")[0]
        self._number = int(self._token("number"), 16) % 10**12
        self._public_ip = f"203.0.113.{self._number % 254 + 1}"
        self._private_ip = f"198.51.100.{self._number % 254 + 1}"
        self._port = _PORTS.get(kind.name, _REDIS_PORT)
        self._host = f"{self._token('host')[:12]}.{self._service}.example"
        parent = resource.identity.parent.partition("/")[2]
        account = {"IAMServiceAccount": resource.name, "IAMServiceAccountKey": parent}.get(
            kind.name, f"p{self._number}"
        )
        self._email = f"{account}@{resource.project}.iam.gserviceaccount.com"
        self.path = self._path(kind)

    def general(self) -> Object:
        created = self._resource.created
        return {
            "createTime": created,
            "creationTimestamp": created,
            "name": self.path,
            "number": str(self._number),
            "selfLink": f"https://www.googleapis.com/{self._service}/v1/{self.path}",
            "uid": str(uuid.UUID(self._token("uid"))),
            "uniqueId": str(self._number),
        }

    def network(self) -> Object:
        private = {"address": self._private_ip, "host": self._private_ip, "port": self._port}
        return private | {
            "address": self._public_ip,
            "discoveryEndpoint": f"{self._private_ip}:{self._port}",
            "discoveryEndpoints": [private],
            "endpoint": self._public_ip,
            "ipAddress": self._private_ip,
            "memcacheNodes": [private],
            "nameServers": [f"ns{index}.{self._host}." for index in (1, 2)],
            "publicIpAddress": self._public_ip,
            "uri": f"https://{self._host}",
        }

    def credentials(self) -> Object:
        return {
            "accessId": self._resource.name,
            "activationToken": self._token("activation"),
            "cert": self._pem.certificate,
            "email": self._email,
            "member": f"serviceAccount:{self._email}",
            "pairingKey": self._token("pairing"),
            "privateKey": self._pem.key,
            "secret": self._token("secret"),
            "serverCaCert": self._pem.authority,
            "serviceAccountEmailAddress": self._email,
            "writerIdentity": f"serviceAccount:{self._email}",
        }

    def particular(self) -> dict[str, Object]:
        """By kind. `None` withdraws a general offer."""
        resource = self._resource
        account = f"projects/{resource.project}/serviceAccounts/{self._email}"
        key_file = {
            "type": "service_account",
            "project_id": resource.project,
            "private_key_id": resource.name,
            "private_key": self._pem.key,
            "client_email": self._email,
        }
        auth_string = resource.secrets.get("authString") or self._token("auth")
        return {
            "ContainerCluster": self._cluster(),
            "IAMServiceAccount": {"name": account},
            "IAMServiceAccountKey": {
                "name": f"{account}/keys/{resource.name}",
                "privateKey": _base64(orjson.dumps(key_file).decode()),
                "publicKey": _base64(self._pem.certificate),
            },
            "IdentityPlatformConfig": {"client": {"apiKey": self._token("api-key")}},
            "RedisInstance": {
                "authString": auth_string if resource.spec.get("authEnabled") else None,
                "serverCaCerts": [{"cert": self._pem.authority}]
                if resource.spec.get("transitEncryptionMode") == "SERVER_AUTHENTICATION"
                else None,
            },
            "ServiceNetworkingConnection": {"peering": resource.name.replace(".", "-")},
            "SQLInstance": self._sql_instance() if resource.kind == "SQLInstance" else {},
            "StorageBucket": {
                "selfLink": f"https://www.googleapis.com/storage/v1/b/{resource.name}",
                "url": f"gs://{resource.name}",
            },
        }

    def _cluster(self) -> Object:
        is_private = "privateClusterConfig" in self._resource.spec
        endpoints = {"privateEndpoint": self._private_ip, "publicEndpoint": self._public_ip}
        return {
            "controlPlaneEndpointsConfig": {"dnsEndpointConfig": {"endpoint": self._host}},
            "masterAuth": {"clusterCaCertificate": _base64(self._pem.authority)},
            "privateClusterConfig": endpoints if is_private else None,
        }

    def _sql_instance(self) -> Object:
        resource = self._resource
        network = resource.spec.get("settings", {}).get("ipConfiguration", {})
        public = self._public_ip if network.get("ipv4Enabled", True) else None
        private = self._private_ip if "privateNetworkRef" in network else None
        addresses = {"PRIMARY": public, "PRIVATE": private}
        region = resource.spec.get("region", "us-central1")
        return {
            "connectionName": f"{resource.project}:{region}:{resource.name}",
            "firstIpAddress": public or private,
            "instanceType": "CLOUD_SQL_INSTANCE",
            "ipAddress": [{"ipAddress": ip, "type": use} for use, ip in addresses.items() if ip],
            "privateIpAddress": private,
            "publicIpAddress": public,
            "selfLink": f"https://sqladmin.googleapis.com/sql/v1beta4/{self.path}",
            "serverCaCert": {"cert": self._pem.authority, "createTime": resource.created},
        }

    def _path(self, kind: Kind) -> str:
        identity = self._resource.identity
        if self._service != "compute":
            place = identity.location and f"locations/{identity.location}"
        elif identity.location in ("", "global"):
            place = "global"
        else:
            is_zone = re.search("-[a-z]$", identity.location)
            place = f"{'zones' if is_zone else 'regions'}/{identity.location}"
        parent = re.sub(
            "([^/]+)(/[^/]+)", lambda step: self._collection(step[1]) + step[2], identity.parent
        )
        parts = (identity.container, place, parent, self._collection(kind.name), identity.name)
        return "/".join(filter(None, parts))

    def _collection(self, kind: str) -> str:
        """`ComputeAddress` lives in `addresses`."""
        noun = re.sub(f"(?i)^{self._service}(?=.)", "", kind)
        noun = re.sub("^[A-Z]+(?=[A-Z][a-z])|^[A-Z]", lambda match: match[0].lower(), noun)
        plural = re.sub("(?<![aeiou])y$", "ie", noun) + ("es" if noun.endswith("s") else "s")
        return _COLLECTIONS.get(kind, plural)

    def _token(self, purpose: str) -> str:
        return hashlib.sha256(f"{self._resource.seed} {purpose}".encode()).hexdigest()[:32]


def _base64(text: str) -> str:
    return base64.b64encode(text.encode()).decode()
