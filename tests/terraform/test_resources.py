"""One resource at a time."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kcc_bridge.api.names import PAUSED, PREVENT_DELETION, REPLACE_POLICY, Scope
from kcc_bridge.api.paths import clone, value_at
from kcc_bridge.api.policies import Policies
from kcc_bridge.importers.formats import as_json
from kcc_bridge.importers.terraform.state import read_state
from kcc_bridge.manifests import dump_all
from tests.support.data import shared_data
from tests.terraform.builders import (
    EXTERNAL_NAME,
    STATES,
    annotations,
    compute,
    name_of,
    only,
    parameters,
    resource,
    run,
)

pytestmark = pytest.mark.slow

CANARY = "canary-value"


def topic(address="pubsub_topic", **attributes):
    return resource(
        address, {"id": "projects/p/topics/t", "name": "t", "project": "p"} | attributes
    )


def database(**settings):
    given = {"name": "db", "project": "p", "region": "europe-west1", "maintenance_version": "R1"}
    return resource("sql_database_instance", given | {"settings": [{"tier": "t"} | settings]})


def user(**rest):
    attributes = {"name": "app", "project": "p", "instance": "db", "password": CANARY}
    return resource("sql_user", attributes, **rest)


@pytest.mark.parametrize("scope", Scope)
def test_it_can_neither_write_nor_delete(starter, scope):
    entry = only(starter, topic(), scope=scope)
    policies = Policies.of(entry.resource["spec"])
    assert (annotations(entry)[PAUSED], policies.should_delete) == ("true", False)


@pytest.mark.parametrize(
    ("attributes", "is_guarded"),
    [
        ({"deletion_protection": True}, True),
        ({"deletion_policy": "PREVENT"}, True),
        ({"deletion_protection": False, "deletion_policy": "ABANDON"}, False),
    ],
)
def test_protection_is_carried_over(starter, attributes, is_guarded):
    entry = only(starter, topic(**attributes))
    assert (PREVENT_DELETION in annotations(entry), entry.lost) == (is_guarded, ())


@pytest.mark.parametrize(
    ("instance", "reason", "is_loss"),
    [
        (resource("service_account_key", {"name": "k"}), "would create another", True),
        (resource("firestore_index", {"name": "k"}), "would create another", True),
        (resource("cloud_run_service", {}), "no kind is known", True),
        (resource("dataproc_cluster", {}), "--match-by-name tries DataprocCluster", True),
        (resource("bigquery_dataset_iam_member", {}), "cannot set IAM", True),
        (resource("pubsub_topic", None), "Terraform 0.11", True),
        (resource("pubsub_topic", {}, deposed="a"), "was replaced", True),
        (resource("pubsub_subscription", {"name": "s"}), "topicRef: required", True),
        (resource("pubsub_topic", {"name": "t"}, is_data=True), "data source", False),
    ],
)
def test_skips(provider, instance, reason, is_loss):
    entry = only(provider, instance)
    assert (entry.resource, reason in entry.reason, entry.is_loss) == (None, True, is_loss), entry


def test_a_kind_that_the_provider_lacks(starter):
    report = run(starter, resource("redis_instance", {"name": "r"}))
    assert "this provider has no RedisInstance" in report.entries[0].reason
    assert any("starter provider" in note for note in report.notes)


def test_matching_by_name_is_opt_in_and_says_so(provider):
    attributes = {"id": "projects/p/locations/global/workloadIdentityPools/ci", "project": "p"}
    attributes |= {"workload_identity_pool_id": "ci", "display_name": "CI", "mode": "FEDERATION"}
    entry = only(provider, resource("iam_workload_identity_pool", attributes), match_by_name=True)
    assert parameters(entry) == {
        "displayName": "CI",
        "location": "global",
        "projectRef": {"external": "p"},
    }
    assert (annotations(entry)[EXTERNAL_NAME], entry.lost) == ("ci", ("mode",))
    assert "only their names match" in entry.warnings[0]


def test_a_tainted_resource_and_one_with_no_project_get_warnings(starter):
    warnings = only(starter, resource("pubsub_topic", {"name": "t"}, is_tainted=True)).warnings
    assert ["projectID" in warnings[0], "tainted" in warnings[1]] == [True, True]


@pytest.mark.parametrize(
    ("value", "is_lost"),
    [
        ("text", True),
        ([{"enabled": True}], True),
        ([{}], True),
        ([None], True),
        ([{"enabled": False, "size": 0, "inner": []}], False),
        ("", False),
        (None, False),
    ],
)
def test_an_unknown_attribute_is_lost_if_it_says_something(starter, value, is_lost):
    assert only(starter, topic(novelty=value)).lost == ("novelty",) * is_lost


def test_more_blocks_than_kcc_takes_are_lost_and_not_cut(provider):
    entry = only(provider, database(deny_maintenance_period=[{"time": "1"}, {"time": "2"}]))
    assert entry.lost == ("settings.deny_maintenance_period",)


def test_labels_that_kcc_would_remove_are_lost(starter):
    labels = {"ok": "", "goog-terraform-provisioned": "true", "goog-x": "1", "open": "end-"}
    entry = only(starter, topic(labels={"ok": ""}, effective_labels=labels))
    assert parameters(entry)["labels"] == {"ok": ""}
    assert entry.lost == ("labels[goog-x]", "labels[open]")
    assert "removes the lost ones" in entry.warnings[0]


def test_a_database_pins_nothing_that_gcp_changes(provider):
    given = {"disk_size": 50, "location_preference": [{"zone": "z"}]}
    fixed = parameters(only(provider, database(**given, disk_autoresize=False)))
    assert (fixed["settings"]["diskSize"], "maintenanceVersion" in fixed) == (50, False)
    assert fixed["settings"]["locationPreference"] == {"zone": "z"}
    entry = only(provider, database(**given, disk_autoresize=True, availability_type="REGIONAL"))
    assert parameters(entry)["settings"].keys() == {"tier", "diskAutoresize", "availabilityType"}
    assert (entry.lost, entry.warnings) == ((), ())


def test_a_database_that_loses_a_setting_says_what_may_happen(provider):
    entry = only(provider, database(retain_backups_on_delete=True))
    assert entry.lost == ("settings.retain_backups_on_delete",)
    (warning,) = entry.warnings
    assert "replacing all of it" in warning
    assert "restarts the database" in warning


def test_a_dataset_is_refused_rather_than_grant_without_its_condition(provider):
    access = {"role": "READER", "domain": "example.com", "condition": [{"expression": "false"}]}
    attributes = {"dataset_id": "d", "project": "p", "access": [access]}
    assert "would grant more" in only(provider, resource("bigquery_dataset", attributes)).reason


@pytest.mark.parametrize(("is_sent", "more"), [(True, {"age": 0}), (False, {})])
def test_an_age_of_zero_is_kept_only_where_terraform_sent_it(provider, is_sent, more):
    condition = {"age": 0, "send_age_if_zero": is_sent, "num_newer_versions": 3}
    rule = {"action": [{"type": "Delete"}], "condition": [condition]}
    entry = only(provider, resource("storage_bucket", {"name": "b", "lifecycle_rule": [rule]}))
    assert parameters(entry)["lifecycleRule"][0]["condition"] == {"numNewerVersions": 3} | more
    assert entry.lost == ()


@pytest.mark.parametrize("is_on", [True, False])
def test_iap_is_not_switched_on_by_a_block_that_says_it_is_off(provider, is_on):
    iap = [{"enabled": is_on, "oauth2_client_id": "client"}]
    entry = only(
        provider, compute("compute_backend_service", "p/global/backendServices/b", iap=iap)
    )
    assert ("iap" in parameters(entry), entry.lost) == (is_on, ())


def test_a_machines_metadata_and_affinities(provider):
    affinity = {"key": "a_b", "operator": "IN", "values": ["c"]}
    machine = compute(
        "compute_instance",
        "p/zones/europe-west1-b/instances/vm",
        machine_type="e2-small",
        boot_disk=[{"auto_delete": False, "initialize_params": [{"labels": {"my_key": "v"}}]}],
        network_interface=[{"network": "default", "name": "nic0", "access_config": [None]}],
        metadata={"b": "2", "a": ""},
        scheduling=[{"node_affinities": [affinity]}],
    )
    found = parameters(only(provider, machine))
    assert found["metadata"] == [{"key": "a", "value": ""}, {"key": "b", "value": "2"}]
    assert found["scheduling"] == {"nodeAffinities": [{"value": affinity}]}
    assert found["bootDisk"] == {
        "autoDelete": False,
        "initializeParams": {"labels": {"my_key": "v"}},
    }
    assert found["networkInterface"] == [
        {"accessConfig": [{}], "networkRef": {"external": "default"}}
    ]


def test_a_pool_that_only_its_cluster_lists_is_lost(provider):
    attributes = {"id": "projects/p/locations/l/clusters/c", "name": "c", "location": "l"}
    attributes["node_pool"] = [{"name": "inline"}]
    assert only(provider, resource("container_cluster", attributes)).lost == ("node_pool[inline]",)
    assert not only(
        provider, resource("container_cluster", attributes | {"enable_autopilot": True})
    ).lost


def test_blocks_that_kcc_takes_as_a_map(provider):
    rule = {"evaluation_mode": "ALWAYS_ALLOW", "enforcement_mode": "DRYRUN_AUDIT_LOG_ONLY"}
    attributes = {"project": "p", "default_admission_rule": [rule]}
    attributes["cluster_admission_rules"] = [rule | {"cluster": "l.c"}]
    found = parameters(only(provider, resource("binary_authorization_policy", attributes)))
    assert found["clusterAdmissionRules"] == {"l.c": found["defaultAdmissionRule"]}


@pytest.mark.parametrize(
    ("type_", "attributes", "own_id", "wanted"),
    [
        (
            "folder",
            {
                "name": "folders/1",
                "folder_id": "1",
                "display_name": "A",
                "parent": "organizations/2",
            },
            "1",
            {"displayName": "A", "organizationRef": {"external": "2"}},
        ),
        (
            "project",
            {"project_id": "p", "name": "P", "folder_id": "1", "auto_create_network": False},
            "p",
            {"name": "P", "folderRef": {"external": "1"}, "autoCreateNetwork": False},
        ),
        (
            "project_service",
            {"service": "run.googleapis.com", "project": "p", "disable_on_destroy": False},
            "run.googleapis.com",
            {"projectRef": {"external": "p"}, "disableOnDestroy": False},
        ),
        (
            # Only google-beta has this type.
            "project_service_identity",
            {"service": "run.googleapis.com", "project": "p", "email": "a@example.com"},
            "run.googleapis.com",
            {"projectRef": {"external": "p"}},
        ),
        (
            "organization_iam_custom_role",
            {"role_id": "r", "org_id": "2", "title": "R", "permissions": ["a.b.c"]},
            "r",
            {"organization": "2", "title": "R", "permissions": ["a.b.c"]},
        ),
        (
            "logging_folder_sink",
            {"name": "s", "folder": "1", "destination": "storage.googleapis.com/b"},
            "s",
            {
                "folderRef": {"external": "1"},
                "destination": {"storageBucketRef": {"external": "storage.googleapis.com/b"}},
            },
        ),
        (
            "organization_policy",
            {"org_id": "2", "constraint": "c", "boolean_policy": [{"enforced": False}]},
            None,
            {
                "organizationRef": {"external": "2"},
                "constraint": "c",
                "booleanPolicy": {"enforced": False},
            },
        ),
        (
            "compute_shared_vpc_service_project",
            {"host_project": "host", "service_project": "p"},
            None,
            {"project": "host", "projectRef": {"external": "p"}},
        ),
        (
            "tags_location_tag_binding",
            {
                "name": "tagBindings/%2F%2Fa/tagValues/3",
                "location": "l",
                "parent": "//run.googleapis.com/projects/p/locations/l/jobs/j",
                "tag_value": "tagValues/3",
            },
            "tagBindings/%2F%2Fa/tagValues/3",
            {
                "location": "l",
                "parentRef": {
                    "kind": "RunJob",
                    "external": "//run.googleapis.com/projects/p/locations/l/jobs/j",
                },
                "tagValueRef": {"external": "tagValues/3"},
            },
        ),
    ],
)
def test_parents_and_ids(provider, type_, attributes, own_id, wanted):
    entry = only(provider, resource(type_, attributes))
    assert (parameters(entry), entry.lost) == (wanted, ())
    assert annotations(entry).get(EXTERNAL_NAME) == own_id


def test_a_trigger_keeps_its_name_as_its_objects(provider):
    def trigger(address, project, name="build"):
        attributes = {"id": f"projects/{project}/triggers/1", "project": project, "name": name}
        return resource(f"cloudbuild_trigger.{address}", attributes | {"location": "global"})

    first, second, odd = run(
        provider, trigger("a", "p"), trigger("b", "q"), trigger("c", "r", "B_")
    ).entries
    assert first.resource["spec"]["configConnector"] == {"name": "build"}
    assert "another namespace" in second.reason
    assert "no object can have" in odd.reason


def test_a_channel_that_kcc_would_rename(provider):
    def channel(title):
        attributes = {"name": "projects/p/notificationChannels/1", "project": "p", "type": "email"}
        return only(
            provider,
            resource("monitoring_notification_channel", attributes | {"display_name": title}),
        )

    assert (name_of(channel("ops")), channel("ops").lost) == ("ops", ())
    assert channel("On call").lost == ("display_name",)
    assert channel("On call").warnings == (
        "KCC changes its display_name to the object's name, on-call",
    )


def test_one_resource_at_two_addresses_is_imported_once(starter):
    differing = topic("pubsub_topic.c", message_retention_duration="600s")
    first, same, other = run(
        starter, topic("pubsub_topic.a"), topic("pubsub_topic.b"), differing
    ).entries
    assert (name_of(first), same.resource, same.is_loss) == ("t", None, False)
    assert (other.is_loss, "differs" in other.reason) == (True, True)


class TestSecrets:
    def test_a_secret_becomes_a_reference(self, starter):
        report = run(starter, user(sensitive=frozenset({("password",)})))
        reference = parameters(report.entries[0])["passwordSecretRef"]
        assert reference == {"name": "app-sqluser", "key": "password"}
        assert [obj["kind"] for obj in report.objects] == ["SQLUser"]
        assert CANARY not in dump_all(report.objects) + as_json(report)

    def test_the_secret_is_printed_on_request(self, starter):
        secret, _ = run(starter, user(), with_secrets=True, namespace="shop").objects
        assert secret["metadata"] == {"name": "app-sqluser", "namespace": "shop"}
        assert secret["data"] == {"password": "Y2FuYXJ5LXZhbHVl"}

    @pytest.mark.parametrize(
        ("attributes", "mark"),
        [
            ({"name": CANARY}, ("name",)),
            ({"project": CANARY}, ("project",)),
            ({"labels": {"a": CANARY}, "effective_labels": {"a": CANARY}}, ("labels", "a")),
            ({"schema_settings": [{"schema": CANARY}]}, ("schema_settings",)),
        ],
    )
    def test_a_sensitive_value_with_no_secret_field_is_withheld(self, provider, attributes, mark):
        instance = resource("pubsub_topic", {"name": "t"} | attributes, sensitive=frozenset({mark}))
        report = run(provider, instance, with_secrets=True)
        assert CANARY not in dump_all(report.objects) + as_json(report)
        named = re.match("Terraform marks (.*) as sensitive", report.entries[0].reason)[1]
        assert CANARY in dump_all(run(provider, instance, nonsensitive=named.split(", ")).objects)

    def test_so_is_one_that_goes_to_a_field_of_another_name(self, provider):
        attributes = {"name": "folders/1", "display_name": "F", "parent": "organizations/2"}
        entry = only(provider, resource("folder", attributes, sensitive=frozenset({("parent",)})))
        assert "marks parent as sensitive" in entry.reason

    @pytest.mark.parametrize(
        ("type_", "attributes", "name"),
        [
            ("storage_hmac_key", {"access_id": "A", "service_account_email": "a@b"}, "secret"),
            (
                "sql_ssl_cert",
                {"sha1_fingerprint": "a", "common_name": "c", "instance": "i"},
                "private_key",
            ),
        ],
    )
    def test_one_that_only_the_state_has_is_a_loss(self, provider, type_, attributes, name):
        report = run(provider, resource(type_, attributes | {"project": "p", name: CANARY}))
        (warning,) = report.warnings
        assert (report.entries[0].lost, "before Terraform forgets" in warning) == ((name,), True)
        assert CANARY not in dump_all(report.objects) + as_json(report)


class TestIam:
    ROLE, MEMBER = "roles/viewer", "user:a@example.com"

    def grant(self, on, target, **more):
        attributes = {"id": f"{target}/{self.ROLE}/{self.MEMBER}", "role": self.ROLE}
        return resource(f"{on}_iam_member", attributes | {"member": self.MEMBER} | more)

    @pytest.mark.parametrize(
        ("on", "target", "kind", "external"),
        [
            ("project", "p", "Project", "projects/p"),
            ("project", "projects/p", "Project", "projects/p"),
            ("folder", "folders/1", "Folder", "folders/1"),
            ("organization", "2", "Organization", "2"),
            ("billing_account", "A-B-C", "BillingAccount", "A-B-C"),
            ("storage_bucket", "b/assets", "StorageBucket", "assets"),
            ("kms_key_ring", "p/l/r", "KMSKeyRing", "projects/p/locations/l/keyRings/r"),
            ("spanner_database", "p/i/d", "SpannerDatabase", "projects/p/instances/i/databases/d"),
            (
                "cloud_run_service",
                "v1/projects/p/locations/l/services/s",
                "RunService",
                "projects/p/locations/l/services/s",
            ),
        ],
    )
    def test_a_member(self, starter, on, target, kind, external):
        assert parameters(only(starter, self.grant(on, target))) == {
            "resourceRef": {"kind": kind, "external": external},
            "role": self.ROLE,
            "member": self.MEMBER,
        }

    def test_a_condition_is_kept_or_the_grant_is_refused(self, provider):
        condition = {"title": "t", "expression": "true"}
        given = [condition | {"description": ""}]
        entry = only(provider, self.grant("project", "p", condition=given))
        assert parameters(entry)["condition"] == condition
        entry = only(provider, self.grant("pubsub_topic", "projects/p/topics/t", condition=given))
        assert "with a condition" in entry.reason

    def test_a_policy(self, provider):
        policy = {
            "bindings": [{"role": self.ROLE, "members": [self.MEMBER]}],
            "auditConfigs": [{"service": "s", "auditLogConfigs": [{"logType": "DATA_READ"}]}],
        }
        attributes = {"id": "p", "policy_data": json.dumps(policy | {"version": 3})}
        entry = only(provider, resource("project_iam_policy", attributes))
        assert parameters(entry) == policy | {
            "resourceRef": {"kind": "Project", "external": "projects/p"}
        }
        assert (entry.lost, annotations(entry)[REPLACE_POLICY]) == ((), "true")
        assert "removes every grant" in entry.warnings[0]

    def test_an_audit_config(self, provider):
        log = {"log_type": "DATA_READ", "exempted_members": [self.MEMBER]}
        attributes = {"id": "p/audit_config/s", "service": "s", "audit_log_config": [log]}
        assert parameters(only(provider, resource("project_iam_audit_config", attributes))) == {
            "resourceRef": {"kind": "Project", "external": "projects/p"},
            "service": "s",
            "auditLogConfigs": [{"logType": "DATA_READ", "exemptedMembers": [self.MEMBER]}],
        }

    def test_a_binding_with_no_members_is_skipped(self, provider):
        attributes = {"id": f"p/{self.ROLE}", "role": self.ROLE, "members": []}
        assert (
            "free of members" in only(provider, resource("project_iam_binding", attributes)).reason
        )


def _paths(value, path=()):
    children = value.items() if isinstance(value, dict) else enumerate(value)
    for step, child in children:
        yield (*path, step)
        yield from _paths(child, (*path, step)) if isinstance(child, dict | list) else ()


_JUNK = st.recursive(
    st.sampled_from([None, True, False, 0, 1.5, 2**70, "", "a", "a/b", "projects/", "//", "{}"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("name"), inner),
    max_leaves=3,
)


@pytest.fixture(scope="module")
def real_instances():
    files = (shared_data("terraform/generated-google7.tfstate"), STATES / "gke.tfstate")
    return [instance for file in files for instance in read_state(str(file))]


@settings(max_examples=400, deadline=None, derandomize=True, database=None)
@given(data=st.data(), junk=_JUNK)
def test_any_value_anywhere_is_accounted_for(provider, real_instances, data, junk):
    instance = data.draw(st.sampled_from(real_instances))
    attributes = clone(instance.attributes)
    *parent, last = data.draw(st.sampled_from(list(_paths(attributes))))
    value_at(attributes, tuple(parent))[last] = junk
    report = run(provider, resource(instance.type.removeprefix("google_"), attributes))
    (entry,) = report.entries
    assert bool(dump_all(report.objects)) != bool(entry.reason)
