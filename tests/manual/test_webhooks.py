"""The guide to adding a kind, with the real example endpoint."""

import shutil
import socket

import pytest

from kcc_bridge.sandbox.ports import LOOPBACK, free_ports
from kcc_bridge.sandbox.process import Process
from kcc_bridge.sandbox.sandbox import CONTROLLER_USER
from tests.manual.pages import Walk
from tests.support.data import ROOT
from tests.support.secrets import values
from tests.support.waiting import eventually

pytestmark = pytest.mark.cluster


def test_a_kind_is_checked_added_used_and_removed(team, tmp_path):
    shutil.copytree(ROOT / "examples" / "webhooks" / "sqlite", tmp_path, dirs_exist_ok=True)
    (port,) = free_ports(1)
    here = {"8443": str(port), "default": team.namespace}
    database = tmp_path.resolve() / "data" / team.namespace / "orders.db"

    def is_listening():
        with socket.socket() as probe:
            return probe.connect_ex((LOOPBACK, port)) == 0

    with Walk("guides/webhooks.md", tmp_path, team, here) as page:
        page.run("openssl")
        command = ["bash", "-c", f"cd && exec {page.take('server.py')}"]
        with Process(command, tmp_path / "server.log", env=page.environment) as server:
            server.wait_until(is_listening)
            assert "ok" in page.run("webhook check").split()

            # This sandbox's controller is a user, and not the provider's ServiceAccount.
            role = "--clusterrole=provider-kcc:sqlitedatabases.example.org"
            page.shell(f"kubectl create clusterrolebinding sqlite {role} --user={CONTROLLER_USER}")
            page.run("webhook generate")

            page.run("kubectl apply -f orders.yaml")
            assert database.exists()
            eventually(lambda: values(team, "orders-db") == {"path": str(database)})

            page.run("kubectl delete")
            assert not database.exists()
