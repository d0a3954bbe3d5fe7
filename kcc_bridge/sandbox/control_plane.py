"""Real etcd, kube-apiserver and kube-controller-manager, on loopback, with TLS and RBAC."""

import base64
import contextlib
import http.client
import os
import platform
import ssl
import subprocess
from collections.abc import Iterable, Mapping, Sequence
from http import HTTPStatus
from pathlib import Path
from typing import TYPE_CHECKING, Self

import orjson

from kcc_bridge.api.objects import Object
from kcc_bridge.kube import Kube
from kcc_bridge.sandbox import audit, flags
from kcc_bridge.sandbox.audit import AuditLog
from kcc_bridge.sandbox.background_loop import BackgroundLoop
from kcc_bridge.sandbox.binaries import find_binaries
from kcc_bridge.sandbox.crds import install_crds
from kcc_bridge.sandbox.errors import SandboxError, importing_extra
from kcc_bridge.sandbox.ports import LOOPBACK, free_ports
from kcc_bridge.sandbox.process import Process

if TYPE_CHECKING:
    from kcc_bridge.sandbox.certificates import Credential

ADMIN = "admin"
SUPERUSERS = "system:masters"

_NAME = "kcc-bridge-sandbox"
_CONTROLLER_MANAGER = "system:kube-controller-manager"


class ControlPlane:
    """A cluster without nodes, for the length of a `with` block.

    Data, keys and logs go in `directory`, which is made private and is the caller's to remove.
    With `audit`, the API server records every mutating request for `writes`.
    """

    more_flags: Mapping[str, Sequence[str]] = {}
    """By the program's name. Leave this and `go_settings` empty wherever speed is measured."""
    go_settings: Mapping[str, str] = {}
    """Variables for the programs' runtime, such as GOGC."""

    def __init__(self, directory: Path, *, audit: bool = False) -> None:
        self.directory = directory.absolute()
        self.kubeconfig = self.directory / "kubeconfig"
        self._audit_log = AuditLog(self.directory / "audit.log") if audit else None
        self._processes: dict[Path, Process] = {}
        self._flags: dict[Path, list[str]] = {}

    def __enter__(self) -> Self:
        with importing_extra():
            from kcc_bridge.sandbox.certificates import Authority

        self.binaries = find_binaries()
        self._prepare_directory()
        self._port, etcd_port, peer_port = free_ports(3)
        self.url = flags.loopback_url(self._port)
        self._authority = Authority(self.directory, "cluster-ca")
        self._admin = self._authority.issue_client(ADMIN, [SUPERUSERS])
        self._write_kubeconfig(self.kubeconfig, ADMIN, self._admin)
        # An authority of its own, or any user's certificate would open etcd and bypass RBAC.
        etcd_authority = Authority(self.directory, "etcd-ca")
        self.etcd_address = f"{LOOPBACK}:{etcd_port}"
        self.etcd_client = etcd_authority.issue_client("kube-apiserver")
        self._flags = {
            self.binaries.etcd: flags.etcd(
                self.directory / "etcd", etcd_port, peer_port, etcd_authority.issue_server()
            ),
            self.binaries.kube_apiserver: [
                *flags.api_server(
                    self._port,
                    self.serving_certificate(),
                    etcd_port,
                    self.etcd_client,
                    token_key=self._authority.issue_client("token-signer").key,
                ),
                *self._prepare_auditing(),
            ],
            self.binaries.kube_controller_manager: flags.controller_manager(
                self.kubeconfig_for(_CONTROLLER_MANAGER, [SUPERUSERS])
            ),
        }
        try:
            self._start(self.binaries.etcd)
            self.restart_api_server()
            self._start(self.binaries.kube_controller_manager).wait_until(
                lambda: self._serves("/api/v1/namespaces/default/serviceaccounts/default")
            )
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        # Killed: there is nothing to save, and the API server would wait a minute for its watches.
        with contextlib.ExitStack() as stack:
            for process in self._processes.values():
                stack.callback(process.kill)

    @property
    def processes(self) -> list[Process]:
        return list(self._processes.values())

    def kubeconfig_for(self, user: str, groups: Iterable[str] = ()) -> Path:
        """A self-contained kubeconfig for `user`, who may do only what RBAC grants."""
        credential = self._authority.issue_client(user, groups)
        path = credential.key.with_name("kubeconfig")
        self._write_kubeconfig(path, user, credential)
        return path

    def serving_certificate(self) -> "Credential":
        """A new certificate for a server on loopback, such as an admission webhook."""
        return self._authority.issue_server()

    def kubectl(self, *args: str | Path, stdin: str | None = None) -> str:
        """Run kubectl as the administrator and return what it printed."""
        cache = self.directory / "kubectl-cache"
        result = subprocess.run(
            [
                self.binaries.kubectl,
                f"--kubeconfig={self.kubeconfig}",
                f"--cache-dir={cache}",
                *args,
            ],
            input=stdin or "",
            env=self._environment(),
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        if result.returncode:
            reason = result.stderr.strip() or result.stdout.strip()
            raise SandboxError(f"kubectl {' '.join(map(str, args[:2]))} failed: {reason}")
        return result.stdout

    def install_crds(self, crds: Iterable[Object]) -> None:
        """Apply `crds` and wait until they are Established. See `restart_controller_manager`."""
        with BackgroundLoop("install-crds") as loop:
            kube = loop.enter(Kube.connect(self.kubeconfig, field_manager=_NAME))
            loop.run(install_crds(kube, crds))

    def stop_api_server(self) -> None:
        """End the API server as a crash would, until `restart_api_server`."""
        self._processes[self.binaries.kube_apiserver].kill()

    def restart_api_server(self) -> None:
        """Drop every connection and watch, and return once the same address is ready again."""
        etcd = self._processes[self.binaries.etcd]
        self._start(self.binaries.kube_apiserver).wait_until(
            lambda: not etcd.running or self._serves("/readyz"), timeout=300
        )
        if not etcd.running:
            raise etcd.failure(f"exited with status {etcd.exit_code}")

    def restart_etcd(self) -> None:
        """The API server goes down with it, and both are back when this returns."""
        self.stop_api_server()
        # Not killed: it does not sync its data.
        self._processes[self.binaries.etcd].stop(timeout=60)
        self._start(self.binaries.etcd)
        self.restart_api_server()

    def stop_controller_manager(self) -> None:
        """Where nothing is deleted. The garbage collector watches every object of every kind."""
        self._processes[self.binaries.kube_controller_manager].kill()

    def restart_controller_manager(self) -> None:
        """Make the garbage collector look for new CRDs now. Left alone, it looks every 30 s."""
        self._start(self.binaries.kube_controller_manager)

    def writes(self, user: str) -> list[audit.Write]:
        """Every mutating request that `user` has made, oldest first."""
        if self._audit_log is None:
            raise SandboxError("writes are recorded only by a ControlPlane with audit=True")
        return self._audit_log.writes(user)

    def _prepare_directory(self) -> None:
        try:
            self.directory.mkdir(parents=True, exist_ok=True)
            self.directory.chmod(0o700)
            (self.directory / "etcd").mkdir(mode=0o700)
        except OSError as error:
            raise SandboxError(
                f"cannot set up a control plane in {self.directory}: {error}. Use a new folder"
            ) from error

    def _prepare_auditing(self) -> list[str]:
        if self._audit_log is None:
            return []
        policy = self.directory / "audit-policy.json"
        policy.write_bytes(orjson.dumps(audit.POLICY))
        self._audit_log.path.touch()
        return flags.auditing(policy, self._audit_log.path)

    def _start(self, program: Path) -> Process:
        if program in self._processes:
            self._processes[program].kill()
        log_file = self.directory / f"{program.name}.log"
        command = [str(program), *self._flags[program], *self.more_flags.get(program.name, ())]
        process = Process(command, log_file, env=self._environment())
        self._processes[program] = process
        return process

    def _environment(self) -> dict[str, str]:
        """Next to nothing, so that the user's proxies and ETCD_* settings cannot interfere."""
        environment = {"HOME": str(self.directory), "PATH": os.environ.get("PATH", os.defpath)}
        environment |= self.go_settings
        if platform.machine() in ("aarch64", "arm64"):
            environment["ETCD_UNSUPPORTED_ARCH"] = "arm64"  # etcd 3.4 insists.
        return environment

    def _serves(self, path: str) -> bool:
        tls = ssl.create_default_context(cafile=self._admin.authority)
        tls.load_cert_chain(self._admin.certificate, self._admin.key)
        connection = http.client.HTTPSConnection(LOOPBACK, self._port, timeout=2, context=tls)
        with contextlib.closing(connection):
            try:
                connection.request("GET", path)
                return connection.getresponse().status == HTTPStatus.OK
            except (OSError, http.client.HTTPException):
                return False

    def _write_kubeconfig(self, path: Path, user: str, credential: "Credential") -> None:
        certificate, key, authority = (
            base64.b64encode(file.read_bytes()).decode() for file in credential
        )
        cluster = {"server": self.url, "certificate-authority-data": authority}
        identity = {"client-certificate-data": certificate, "client-key-data": key}
        kubeconfig = {
            "apiVersion": "v1",
            "kind": "Config",
            "clusters": [{"name": _NAME, "cluster": cluster}],
            "users": [{"name": user, "user": identity}],
            "contexts": [{"name": _NAME, "context": {"cluster": _NAME, "user": user}}],
            "current-context": _NAME,
        }
        path.touch(mode=0o600)
        path.write_bytes(orjson.dumps(kubeconfig, option=orjson.OPT_INDENT_2))
