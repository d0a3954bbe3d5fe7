"""Recorded answers, replayed through the loopback server, against what Config Connector wrote."""

import json
from collections import Counter
from urllib.parse import urlsplit

import pytest

from kcc_bridge.api.names import Scope
from kcc_bridge.api.objects import labels
from kcc_bridge.api.paths import dig, find, parse_pattern
from kcc_bridge.gcp import Login
from kcc_bridge.gcp.table import load_table
from kcc_bridge.translate.at_provider import observe
from kcc_bridge.translate.checks import missing_parameters
from kcc_bridge.translate.connection_details import details_of
from kcc_bridge.translate.external_name import chosen_by_kcc
from kcc_bridge.translate.from_kcc import from_kcc
from kcc_bridge.translate.status import KStatus, assess
from kcc_bridge_tables.gcp import manual, replay
from tests.support.data import shared_data
from tests.support.gcp_recordings import MASK, recording
from tests.support.kcc_data import schema_in
from tests.support.strict_schema import violations

pytestmark = pytest.mark.slow

_RECURRING = "maintenancePolicy.window.recurringWindow"
_KUBELET = "nodeConfig.kubeletConfig"
# Every value of the starter set's kinds that is not recovered, and where in the answer it would be.
# The answer is from after the fixture's last update, and yet has another value there, or none.
NOT_IN_THE_ANSWER = {
    "ComputeSubnetwork": {
        "secondaryIpRange[].reservedInternalRangeRef": "secondaryIpRanges[].reservedInternalRange"
    },
    "ContainerCluster": {
        "clusterAutoscaling.autoProvisioningDefaults.minCpuPlatform": (
            "autoscaling.autoprovisioningNodePoolDefaults.minCpuPlatform"
        ),
        "maintenancePolicy.recurringWindow.endTime": f"{_RECURRING}.window.endTime",
        "maintenancePolicy.recurringWindow.recurrence": f"{_RECURRING}.recurrence",
        "maintenancePolicy.recurringWindow.startTime": f"{_RECURRING}.window.startTime",
    }
    | {
        path: path
        for path in (
            "addonsConfig.istioConfig.auth",
            "ipAllocationPolicy.clusterIpv4CidrBlock",
            "ipAllocationPolicy.servicesIpv4CidrBlock",
            "nodeConfig.linuxNodeConfig.cgroupMode",
            "privateClusterConfig.enablePrivateEndpoint",
            f"{_KUBELET}.imageGcHighThresholdPercent",
            f"{_KUBELET}.imageGcLowThresholdPercent",
            f"{_KUBELET}.imageMaximumGcAge",
            f"{_KUBELET}.imageMinimumGcAge",
            f"{_KUBELET}.podPidsLimit",
        )
    },
    "ContainerNodePool": {"initialNodeCount": "initialNodeCount", "nodeCount": "targetSize"},
    "PubSubSubscription": {
        path: path
        for path in (
            "ackDeadlineSeconds",
            "pushConfig.attributes.new-attr",
            "pushConfig.attributes.x-goog-version",
        )
    },
    "SQLDatabase": {"charset": "charset"},
    "SQLInstance": {
        "replicaConfiguration.username": "replicaConfiguration.mysqlReplicaConfiguration.username"
    }
    | {
        path: path
        for path in (
            "settings.backupConfiguration.startTime",
            "settings.ipConfiguration.authorizedNetworks[].expirationTime",
            "settings.ipConfiguration.authorizedNetworks[].name",
            "settings.ipConfiguration.authorizedNetworks[].value",
        )
    },
    "StorageBucket": {"autoclass.terminalStorageClass": "autoclass.terminalStorageClass"},
}


def each_result(results, provider):
    for kind, found in results.items():
        for result in found:
            yield result.recording.folder.name, provider.catalog.kinds[kind], result


def test_the_manual_is_current(results):
    page = manual.PAGE.read_text(encoding="utf-8")
    assert page == manual.with_current_table(page, results)


def test_enough_is_readable_and_recovered(results, full_provider, starter):
    assert results.keys() == load_table().kinds.keys()
    assert sum(bool(found) for found in results.values()) >= 100
    assert results.keys() >= starter.catalog.kinds.keys()
    score = manual.total(results)
    assert score.recovered >= 0.9 * score.total
    for kind in results:
        score = manual.total(results, [kind])
        assert score.recovered >= score.total / 2, kind


def test_the_starter_set_loses_only_what_the_answers_lack(results, starter):
    missed, causes = {}, Counter()
    for kind in starter.catalog.kinds:
        for result in results[kind]:
            for pattern, wanted, found in result.score.missed:
                missed.setdefault(kind, set()).add(pattern)
                source = parse_pattern(NOT_IN_THE_ANSWER[kind][pattern])
                answer = newest_answer(kind, result, pattern)
                answered = [str(value) for _, value in find(answer, source)]
                # The reader gives exactly what the answer has.
                assert answered == ([] if found is None else [str(found)]), (kind, pattern)
                assert str(wanted) not in answered
                first = find(result.recording.as_created, ("spec", *parse_pattern(pattern)))
                is_as_created = found is not None and str(found) in (str(v) for _, v in first)
                causes["none" if found is None else "as created" if is_as_created else "other"] += 1
    assert causes == {"none": 17, "as created": 7, "other": 15}, "gcp-reader.md has these"
    assert missed == {kind: set(paths) for kind, paths in NOT_IN_THE_ANSWER.items()}


def newest_answer(kind, result, pattern):
    if pattern == "nodeCount":
        pool = newest_answer(kind, result, "")
        (group,) = pool["instanceGroupUrls"]
        return json.loads(result.recording.reads(urlsplit(group).path)[0].text)
    (url,) = load_table().kinds[kind].urls
    api = url.path.partition("/b/" if kind == "StorageBucket" else "/projects/")[0]
    name = result.live.names["relativeName"].replace("projects/_/buckets/", "b/")
    return json.loads(result.recording.reads(f"/{api}/{name}")[0].text)


def test_each_is_ready_and_has_its_recorded_id_and_labels(results, full_provider):
    labelled = 0
    for name, info, (source, live, _) in each_result(results, full_provider):
        assert assess(live.obj).kstatus is KStatus.CURRENT, name
        assert chosen_by_kcc(info, live.obj) == chosen_by_kcc(info, source.kcc_object), name
        if "cnrm-test" in labels(live.obj):
            labelled += 1
            assert "managed-by-cnrm" not in labels(live.obj), name
    assert labelled > 100


def test_each_fits_at_provider_and_becomes_a_valid_managed_resource(results, full_provider):
    schemas = {}
    for name, info, (_, live, _) in each_result(results, full_provider):
        assert observe(info, live.obj, True, {}).dropped == [], name
        if info.kind not in schemas:
            crd = full_provider.crd(info.resource(Scope.NAMESPACED))
            schemas[info.kind] = dig(schema_in(crd, info.versions[0]), "properties", "spec")
        imported = from_kcc(info, Scope.NAMESPACED, live.obj)
        assert imported.secret is None, name
        assert list(violations(schemas[info.kind], imported.resource["spec"])) == [], name


def test_the_starter_provider_gets_every_field_that_it_requires(starter):
    results = manual.measure(starter.catalog, shared_data("kcc/recorded"))
    for name, info, (_, live, _) in each_result(results, starter):
        parameters = from_kcc(info, Scope.NAMESPACED, live.obj).resource["spec"]["forProvider"]
        assert list(map(str, missing_parameters(info, parameters))) == [], name
        assert observe(info, live.obj, True, {}).dropped == [], name


def test_connection_details_are_those_that_kcc_gives(results, full_provider):
    compared = set()
    for name, info, (source, live, _) in each_result(results, full_provider):
        recorded = details_of(info, source.kcc_object, "Default", {}).values
        read = details_of(info, live.obj, "Default", {}).values
        # GCP shows a private key once, when it makes it, and never AlloyDB's first user.
        unreadable = {"privateKey", "username" if info.kind == "AlloyDBCluster" else ""}
        assert recorded.keys() - unreadable <= read.keys(), name
        # KCC masks addresses and certificates differently in its objects and in its logs.
        for key in recorded.keys() & {"name", "port", "connectionName", "email", "member", "url"}:
            assert read[key] == recorded[key] or MASK.encode() in read[key], (name, key)
            compared.add(info.kind)
    assert len(compared) >= 12


@pytest.mark.parametrize("provider", ["starter", "full_provider"])
def test_a_regional_private_instance_is_carried_over_whole(provider, request, gcp, reads_of):
    provider = request.getfixturevalue(provider)
    source = recording("SQLInstance", "sqlinstance-postgres-direct")
    reads, info = reads_of(provider), provider.catalog.kinds["SQLInstance"]

    live = reads.run(replay.read(reads.reader, gcp, info, source))

    settings = live.stable_spec()["settings"]
    assert settings["availabilityType"] == "REGIONAL"
    assert settings["ipConfiguration"]["ipv4Enabled"] is False
    assert "/global/networks/" in settings["ipConfiguration"]["privateNetworkRef"]["external"]
    assert "diskSize" not in settings
    assert live.obj["spec"]["settings"]["diskSize"] == 100
    assert live.uncarried == []


def test_a_list_gives_what_a_get_gives(results, full_provider, gcp, full_reads):
    """The page is made of the recorded answer, since KCC itself hardly ever lists."""

    async def check(info, facts, source):
        gcp.requests.clear()
        live = await replay.read(full_reads.reader, gcp, info, source)
        recorded = gcp.otherwise
        answer = recorded(gcp.requests[-1 if facts.match else 0])
        page = answer if facts.match else {facts.items: [answer]}
        # A project's number is asked for before the list, and the details of an item after it.
        before = [recorded] if "projectNumber" in facts.urls[0].variables else []
        gcp.otherwise = [*before, page, recorded]
        parent = replay.question(info, source)
        parent["spec"] = live.obj["spec"] | parent["spec"]
        parent["spec"].pop("resourceID", None)

        listed = full_reads.reader.list(parent, Login.from_environment())

        specs = [each.obj["spec"] async for each in listed]
        for spec in specs:
            if spec.get("resourceID", "").startswith((MASK, "0000")):  # Both are KCC's masks.
                spec["resourceID"] = live.obj["spec"]["resourceID"]
        assert live.obj["spec"] in specs, info.kind

    for kind, facts in load_table().kinds.items():
        if facts.list_urls and results[kind]:
            info = full_provider.catalog.kinds[kind]
            full_reads.run(check(info, facts, results[kind][0].recording))
