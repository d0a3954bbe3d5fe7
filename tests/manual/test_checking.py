"""The guides to the commands that only look. KCC and GCP are simulated."""

import json
import re

import pytest
import yaml
from jsonschema import Draft7Validator

from kcc_bridge.sandbox import cloud_api
from tests.manual.pages import DOCS, Walk


@pytest.mark.slow
def test_render(tmp_path):
    with Walk("guides/render.md", tmp_path) as page:
        (topic,) = yaml.safe_load_all(page.run("render orders.yaml"))
        assert topic["spec"]["messageRetentionDuration"] == "600s"

        assert page.run("render -", status=1) == ""


@pytest.mark.slow
def test_explain(starter, tmp_path):
    """kubeconform does not run: a stand-in prints its arguments, and the test follows those."""
    (tmp_path / "kubeconform").write_text("#!/bin/sh\nprintf '%s\\n' \"$@\"\n")
    (tmp_path / "kubeconform").chmod(0o755)

    with Walk("guides/explain.md", tmp_path) as page:
        page.run("explain SQLInstance.region")
        headings = {"SQLInstance.spec.forProvider.settings.diskSize", "SQLUser"}
        assert headings <= set(page.run("explain google_sql").splitlines())

        page.run("kcc-bridge reference")
        _flag, location, folder = page.run("kubeconform").splitlines()

    examples = list((tmp_path / folder).rglob("*.yaml"))
    assert len(examples) == len(starter.catalog.kinds) * len(starter.catalog.scopes)
    for example in examples:
        assert "# yaml-language-server: $schema=" in example.read_text()
        obj = yaml.safe_load(example.read_bytes())
        group, version = obj["apiVersion"].split("/")
        schema = re.sub(r"\{\{\.(\w+)\}\}", r"{\1}", location).format(
            Group=group, ResourceKind=obj["kind"].lower(), ResourceAPIVersion=version
        )
        assert Draft7Validator(json.loads((tmp_path / schema).read_bytes())).is_valid(obj)


@pytest.mark.cluster
def test_diff(team, tmp_path):
    (tmp_path / "provider").symlink_to(team.sandbox.provider.directory)
    catalog = team.sandbox.provider.catalog

    with (
        Walk("guides/diff.md", tmp_path, team, {"shop": team.namespace}) as page,
        cloud_api.serving(catalog, team.cloud, tmp_path) as reading,
    ):
        page.environment |= reading
        page.save()
        page.shell("sed s/900s/600s/ orders.yaml | kubectl apply -f -")
        topic = page.resource("PubSubTopic", "orders")
        topic.wait_settled()

        page.run("diff -p", status=1)
        page.run("diff --gcp", status=1)

        assert topic.kcc()["spec"]["messageRetentionDuration"] == "600s"
        assert team.ledger() == ["create"]


@pytest.mark.cluster
def test_doctor(team, tmp_path):
    (tmp_path / "provider").symlink_to(team.sandbox.provider.directory)

    with Walk("guides/doctor.md", tmp_path, team, {"shop": team.namespace}) as page:
        page.run("kubectl apply")
        page.resource("PubSubSubscription", "billing").wait_unsynced("orders")
        page.run("PubSubSubscription/billing", status=1)

        # This cluster has no Crossplane.
        table, first, *_ = page.run("doctor -p provider", status=1).split("\n\n")

    reference = (DOCS / "reference" / "doctor-checks.md").read_text(encoding="utf-8")
    checks = re.findall(r"^\| `(\w+)` \|", reference, re.M)
    assert [line.split()[0] for line in table.splitlines()] == ["CHECK", *checks]
    assert first.startswith("crossplane: ")
    assert "Fix: " in first
