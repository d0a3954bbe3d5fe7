"""Every line of the table, against Google's discovery documents and KCC's schemas."""

import re

import pytest

from kcc_bridge.api.paths import find, leaves, parse_pattern
from kcc_bridge.gcp import Unidentified, conversion
from kcc_bridge.gcp.live import spec_shape, status_shape
from kcc_bridge.gcp.rules import FILTERS, Node, evaluate, parse_rule
from kcc_bridge.gcp.table import load_table
from kcc_bridge_tables.gcp import derived
from kcc_bridge_tables.gcp.discovery import CANARY, method_at, resource_schema, with_canaries
from tests.support.data import shared_data
from tests.support.gcp_recordings import recordings_of

pytestmark = pytest.mark.slow

TABLE = load_table()
# Those whose connection details the catalog declares, and that users ask for most.
CONNECTABLE = """
SQLInstance SQLUser SQLDatabase SQLSSLCert AlloyDBCluster AlloyDBInstance RedisInstance
RedisCluster MemcacheInstance ContainerCluster IAMServiceAccount IAMServiceAccountKey
StorageBucket StorageHMACKey PubSubTopic PubSubSubscription BigQueryDataset SpannerInstance
SecretManagerSecret KMSCryptoKey ComputeAddress ComputeNetwork DNSManagedZone RunService
ArtifactRegistryRepository
"""


def check_url(url, http_method="GET"):
    method = method_at(url, http_method)
    assert method, f"{url.service} has no {http_method} {url.path}"
    sent = dict(pair.split("=", 1) for pair in url.query.split("&") if pair)
    parameters = method.query_parameters
    assert sent.keys() <= parameters.keys(), url
    assert {name for name, each in parameters.items() if each.get("required")} <= sent.keys(), url
    for name, value in sent.items():
        assert value in parameters[name].get("enum", [value]), url
    return method


def test_the_kinds_with_connection_details_are_there():
    assert TABLE.kinds.keys() >= set(CONNECTABLE.split())


@pytest.mark.parametrize("kind", [kind for kind, facts in TABLE.kinds.items() if facts.urls])
def test_urls_and_paging(kind):
    facts = TABLE.kinds[kind]
    for url in (*facts.urls, *(extra.url for extra in facts.extras)):
        check_url(url)
    for url in facts.list_urls:
        method = check_url(url)
        fields = method.response.fields
        assert fields[facts.items].item, f"a page has {list(fields)}"
        # Cloud SQL's list of users has a token in its answer that it never fills.
        if "nextPageToken" in fields and kind != "SQLUser":
            assert "pageToken" in method.query_parameters
        assert not {name for name in fields if re.search("(?i)token", name)} - {"nextPageToken"}
        if not facts.match:
            is_whole = (
                fields[facts.items].item.node.get("id") == resource_schema(TABLE, kind).node["id"]
            )
            assert is_whole or facts.lists_summaries


@pytest.mark.parametrize("kind", TABLE.outputs_only)
def test_where_only_outputs_are_read_the_api_has_them_and_no_secret(kind, full_provider):
    (url,) = TABLE.outputs_only[kind].urls
    answer = with_canaries(check_url(url).response.example())
    shape = status_shape(full_provider.catalog.kinds[kind], False)

    found = conversion.Conversion(answer, TABLE.outputs_only[kind].status, set()).to(shape)

    assert len(found) > len(shape) / 2
    assert CANARY not in str(found)
    assert kind not in TABLE.kinds


@pytest.mark.parametrize("kind", TABLE.policies)
def test_policies_are_asked_for_with_their_conditions(kind):
    policy = TABLE.policies[kind]
    for url in policy.urls:
        method = check_url(url, "POST" if policy.is_post else "GET")
        assert method.node["id"].endswith(".getIamPolicy")
        if policy.is_post and not url.query:
            assert method.request.field("options").field("requestedPolicyVersion")
        else:
            assert url.query.lower().endswith("requestedpolicyversion=3")


def test_a_region_has_its_own_host_and_cannot_name_another():
    (url,) = TABLE.kinds["VertexAIDataset"].urls
    values = {"project": "p", "region": "us-east1", "id": "1"}
    assert url.render(values).startswith("https://us-east1-aiplatform.googleapis.com/")
    with pytest.raises(Unidentified):
        url.render(values | {"region": "example.org#"})


def test_the_project_number():
    assert check_url(TABLE.project_number).response.field("projectNumber")


def has_path(node, steps):
    for step in steps:
        if step.startswith("["):
            node = next(iter(node.items()), node)
            key = step[1:-1].partition("=")[0]
            if not key.isdecimal() and node.child(key).value is None:
                return False
        else:
            node = node.child(step)
    return node.value is not None


def test_every_rule_finds_a_field_of_the_api(full_provider, monkeypatch):
    """A rule is tried only for a field of KCC's, so this checks both of its sides."""
    found, unused = set(), set()

    def noting(rule, here, root, used):
        for source in parse_rule(rule):
            assert {name for name, _ in source.filters} <= {*FILTERS, "else"}, rule
            if has_path(root if source.is_absolute else here, source.steps):
                found.update({(kind, source), ("", source)})
        return evaluate(rule, here, root, used)

    monkeypatch.setattr(conversion, "evaluate", noting)
    for kind, facts in TABLE.kinds.items():
        info, answer = full_provider.catalog.kinds[kind], resource_schema(TABLE, kind).example()
        conversion.Conversion(answer, facts.spec, set()).to(spec_shape(info))
        conversion.Conversion(answer, facts.status, set()).to(status_shape(info, True))
        root = Node(answer, ())
        own = [*facts.match, *facts.names.values(), *([facts.id] if facts.list_urls else [])]
        own = [rule for rule in own if rule != "name | last" or not facts.match]
        for rule in own + ([facts.labels] if " or " not in facts.labels else []):
            noting(rule, root, root, set())
            unused.update((kind, source) for source in parse_rule(rule))
        for key, rule in (*facts.spec.rules.items(), *facts.status.rules.items()):
            # Kinds share rules with a glob, and need not each use them all.
            unused.update(
                ("" if "*" in key else kind, source) for source in parse_rule(rule or ".")
            )
            found.add(("" if "*" in key else kind, parse_rule(".")[0]))
    assert unused - found == set()


@pytest.mark.parametrize("kind", TABLE.kinds)
def test_lists_of_fields_name_real_ones(kind, full_provider):
    facts, info = TABLE.kinds[kind], full_provider.catalog.kinds[kind]
    left_out = [key for key, rule in facts.spec.rules.items() if rule is None]
    for text in (*facts.write_only, *left_out):
        assert list(find(info.configuration, parse_pattern(text))), text


def test_no_secret_of_any_api_finds_a_field_by_its_name(full_provider):
    planted, leaked = 0, set()
    for kind, facts in TABLE.kinds.items():
        info = full_provider.catalog.kinds[kind]
        answer = with_canaries(resource_schema(TABLE, kind).example())
        planted += CANARY in str(answer)
        for rules, shape in (
            (facts.spec, spec_shape(info)),
            (facts.status, status_shape(info, False)),
        ):
            converted = conversion.Conversion(answer, rules, set()).to(shape)
            leaked.update(
                (kind, path[-1]) for path, value in leaves(converted) if CANARY in str(value)
            )
    assert planted >= 10
    assert leaked == set()


UNRECORDED = {
    "IAMAuditConfig": (
        {"resourceRef": {"kind": "Project", "external": "shop"}, "service": "text"},
        "/v1/projects/shop:getIamPolicy",
        {"auditLogConfigs": [{"exemptedMembers": ["text"], "logType": "DATA_READ"}]},
    ),
    "IAMCustomRole": (
        {},
        "/v1/projects/shop/roles/orders",
        {"description": "text", "permissions": ["text"], "stage": "EAP", "title": "text"},
    ),
    "IAMWorkloadIdentityPool": (
        {"location": "global"},
        "/v1/projects/shop/locations/global/workloadIdentityPools/orders",
        {"description": "text", "disabled": True, "displayName": "text"},
    ),
    "IAMWorkloadIdentityPoolProvider": (
        {"location": "global", "workloadIdentityPoolRef": {"external": "pool"}},
        "/v1/projects/shop/locations/global/workloadIdentityPools/pool/providers/orders",
        {
            "attributeMapping": {"key": "text"},
            "oidc": {"allowedAudiences": ["text"], "issuerUri": "text"},
        },
    ),
    "SQLSSLCert": (
        {"instanceRef": {"external": "db"}, "resourceID": "f1"},
        "/sql/v1beta4/projects/shop/instances/db/sslCerts/f1",
        {"commonName": "text"},
    ),
    "StorageHMACKey": (
        {"resourceID": "GOOG1"},
        "/storage/v1/projects/shop/hmacKeys/GOOG1",
        {"serviceAccountEmail": "text", "state": "text"},
    ),
}


def test_which_kinds_have_no_recording():
    unrecorded = {kind for kind in TABLE.kinds if not recordings_of(kind)}
    assert {
        kind for kind in unrecorded if not TABLE.kinds[kind].is_best_effort
    } == UNRECORDED.keys()


def test_the_derived_kinds_are_current(full_provider):
    found = derived.derive(full_provider.catalog, shared_data("kcc/recorded"))
    assert derived.as_text(found) == derived.FILE.read_text(encoding="utf-8")
    assert len(TABLE.kinds) >= 300


@pytest.mark.parametrize("kind", UNRECORDED)
def test_a_kind_without_a_recording_reads_an_answer_built_from_discovery(kind, gcp, full_reads):
    given, path, expected = UNRECORDED[kind]
    facts, answer = TABLE.kinds[kind], resource_schema(TABLE, kind).example()
    gcp.answers[path] = {facts.items: [answer]} if facts.match else answer

    spec = full_reads.get(kind, **given).obj["spec"]

    assert {name: spec.get(name) for name in expected} == expected
