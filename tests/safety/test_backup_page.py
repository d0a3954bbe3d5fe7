"""The commands of `docs/guides/backup.md`, as they stand there."""

import re

import pytest

from tests.manual.pages import follow, scripts_of
from tests.safety.actions import delete_namespace, new_owner
from tests.support.secrets import to, user_of, values
from tests.support.tenant import POSTGRES

pytestmark = pytest.mark.cluster


def test_a_namespace_is_backed_up_lost_and_restored(team, tmp_path):
    back_up, restore, check = scripts_of("guides/backup.md")

    def run(script):
        return follow(script.replace("shop", team.namespace), tmp_path, team.sandbox.control_plane)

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
