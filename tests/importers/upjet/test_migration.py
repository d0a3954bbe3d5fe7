"""The commands of `docs/guides/import-upjet.md` as written. upjet's controller does not run."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from kcc_bridge.api.paths import merged
from kcc_bridge.manifests import read_documents
from kcc_bridge.sandbox import cloud_api
from tests.importers.upjet.manifests import INSTANCE, upjet
from tests.manual.pages import scripts_of
from tests.support.data import shared_data
from tests.support.secrets import address, values
from tests.support.tenant import POSTGRES, Handle
from tests.support.waiting import eventually

pytestmark = pytest.mark.cluster

PASSWORD = "p@ss/{{ word }}"


def open_crd(group, kind):
    schema = {"type": "object", "x-kubernetes-preserve-unknown-fields": True}
    version = {"name": "v1beta1", "served": True, "storage": True}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{kind.lower()}s.{group}"},
        "spec": {
            "group": group,
            "scope": "Namespaced",
            "names": {"kind": kind, "plural": f"{kind.lower()}s"},
            "versions": [version | {"schema": {"openAPIV3Schema": schema}}],
        },
    }


def test_an_applications_secret_never_changes(team, cluster, tmp_path):
    plane, namespace = team.sandbox.control_plane, team.namespace
    (users,) = read_documents([str(shared_data("upjet-gcp/sql.gcp.m.upbound.io_users.yaml"))])
    others = [("sql.gcp.m.upbound.io", "DatabaseInstance"), ("gcp.m.upbound.io", "ProviderConfig")]
    plane.install_crds([users.content, *(open_crd(*each) for each in others)])
    # What upjet has made in GCP.
    made = [team.ready("SQLInstance", "db", POSTGRES, **team.orphaning())]
    made += [team.ready("SQLUser", "app", {"instanceRef": {"name": "db"}}, **team.orphaning())]
    for resource in reversed(made):
        resource.delete()
        resource.wait_gone()
    before = team.ledger()

    def secret(name, data, **rest):
        outline = {"apiVersion": "v1", "kind": "Secret", "stringData": data}
        return cluster.create(
            merged(outline | {"metadata": {"name": name, "namespace": namespace}}, rest)
        )

    using = {
        "namespace": namespace,
        "providerConfigRef": {"kind": "ProviderConfig", "name": "prod"},
    }
    cluster.create(upjet("/ProviderConfig", "prod", namespace=namespace, projectID=team.project))
    status = {"id": "db", "instanceType": "CLOUD_SQL_INSTANCE"}
    cluster.create(upjet("sql/DatabaseInstance", "db", INSTANCE, status=status, **using))
    secret("input", {"password": PASSWORD})
    parameters = {"instance": "db", "instanceRef": {"name": "db"}}
    parameters["passwordSecretRef"] = {"name": "input", "key": "password"}
    old = cluster.create(
        upjet("sql/User", "app", parameters, writeConnectionSecretToRef={"name": "conn"}, **using)
    )
    owner = {key: old[key] for key in ("apiVersion", "kind")} | {"controller": True}
    owner |= {key: old["metadata"][key] for key in ("name", "uid")}
    data = {"password": PASSWORD, "attribute.password": PASSWORD}
    kind = "connection.crossplane.io/v1alpha1"
    first = secret("conn", data, type=kind, metadata={"ownerReferences": [owner]})

    (tmp_path / "provider").symlink_to(team.sandbox.provider.directory)
    folders = (Path(sys.executable).parent, plane.binaries.kubectl.parent, os.defpath)
    environment = os.environ | {"HOME": str(tmp_path), "KUBECONFIG": str(plane.kubeconfig)}
    environment["PATH"] = os.pathsep.join(map(str, folders))
    *preparations, release = scripts_of("guides/import-upjet.md")

    def run(script):
        command = ["bash", "-eo", "pipefail", "-c", script]
        result = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=False
        )
        assert result.returncode == 0, result.stderr
        now = cluster.get(address(team, "conn"))
        assert (now["metadata"]["uid"], now["data"]) == (first["metadata"]["uid"], first["data"])
        return result.stdout

    with cloud_api.serving(team.sandbox.provider.catalog, team.cloud, tmp_path) as reading:
        environment |= reading
        # The last one twice, as after a failure.
        for script in [*preparations, preparations[-1]]:
            run(script)
            assert team.ledger() == before
    assert cluster.get(old) is None
    run(release)

    user = Handle(team, team.manifest("SQLUser", "app"))
    user.wait_settled()
    owners = eventually(
        lambda: cluster.get(address(team, "conn"))["metadata"].get("ownerReferences")
    )
    assert [each["kind"] for each in owners] == ["SQLUser"]
    run("true")
    assert {"create", "delete"}.isdisjoint(team.ledger()[len(before) :])

    cluster.patch(address(team, "input"), {"stringData": {"password": "rotated"}})
    eventually(lambda: values(team, "conn") == dict.fromkeys(data, "rotated"))
