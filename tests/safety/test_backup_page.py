"""The commands of `docs/guides/backup.md`, as they stand there."""

import os
import re
import subprocess

import pytest

from tests.safety.actions import delete_namespace, new_owner
from tests.support.data import ROOT
from tests.support.secrets import to, user_of, values
from tests.support.tenant import POSTGRES

pytestmark = pytest.mark.cluster


def test_a_namespace_is_backed_up_lost_and_restored(team, tmp_path):
    page = (ROOT / "docs" / "guides" / "backup.md").read_text()
    back_up, restore, check = re.findall(r"^```sh\n(.*?)^```", page, re.M | re.S)
    plane = team.sandbox.control_plane
    environment = {
        "HOME": str(tmp_path),
        "KUBECONFIG": str(plane.kubeconfig),
        "PATH": os.pathsep.join([str(plane.binaries.kubectl.parent), os.defpath]),
    }

    def run(script):
        command = ["bash", "-eo", "pipefail", "-c", script.replace("shop", team.namespace)]
        result = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=False
        )
        assert result.returncode == 0, result.stderr
        return result.stdout

    _, composed = new_owner(team)
    instance = team.apply("SQLInstance", "db", POSTGRES, metadata=composed)
    user = user_of(team, instance, generate=True, metadata=composed)
    channel = team.apply("MonitoringNotificationChannel", "pager", {"type": "email"})
    account = team.apply("IAMServiceAccount", "robot")
    parameters = {"serviceAccountRef": {"name": "robot"}}
    key = team.ready("IAMServiceAccountKey", "key", parameters, **to(team, "key"))
    for resource in (instance, user, channel, account):
        resource.wait_settled()
    published = {name: values(team, name) for name in ("conn", "key")}
    in_cloud = team.cloud.resources(project=team.project)

    run(back_up)
    delete_namespace(team, [instance, user, channel, account, key])
    run(restore)

    for resource in (instance, user, channel, account):
        resource.wait_settled()
    key.wait_unsynced("would create a second")
    assert team.cloud.resources(project=team.project) == in_cloud
    assert {name: values(team, name) for name in published} == published
    shown = run(check)
    assert re.search(rf"LeftExternalResource .*SQLInstance {team.namespace}/db", shown)
    assert "sqlinstance.sql.kcc.m.crossplane.io/db" in shown
    for resource in (user, instance):
        resource.delete()
        resource.wait_gone()
    assert not instance.in_cloud()
