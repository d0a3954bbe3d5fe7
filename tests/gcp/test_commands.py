"""`import gcp` and `diff --gcp`, against the simulated GCP."""

import json

import pytest

from kcc_bridge.manifests import dump_all
from tests.support.gcp_recordings import PROJECT, recording
from tests.support.gcp_server import error
from tests.support.in_process import run
from tests.support.tenant import EXTERNAL_NAME

COMPUTE = "/compute/v1/projects/shop"
VPC = f"https://www.googleapis.com{COMPUTE}/global/networks/vpc"
SQL = "/sql/v1beta4/projects/shop/instances"
TOPICS = "/v1/projects/shop/topics"
EXACT = {"managementPolicies": ["Observe", "Create", "Update"]}


def importing(*kinds, flags=("--all",)):
    return run("import", "gcp", "--project=shop", *(f"--kind={kind}" for kind in kinds), *flags)


def by_name(outcome):
    return {obj["metadata"]["name"]: obj for obj in outcome.objects}


def parameters(obj):
    return obj["spec"]["forProvider"]


def topic(name, **fields):
    return {"name": f"projects/shop/topics/{name}", **fields}


def resource(kind, name, wish, **spec):
    service = {"SQL": "sql", "Pub": "pubsub", "Com": "compute", "Sto": "storage"}[kind[:3]]
    return {
        "apiVersion": f"{service}.kcc.m.crossplane.io/v1beta1",
        "kind": kind,
        "metadata": {"name": name, "namespace": "team"},
        "spec": {"forProvider": wish, **spec},
    }


def config(**spec):
    outline = {"apiVersion": "kcc.m.crossplane.io/v1alpha1", "kind": "ClusterProviderConfig"}
    return outline | {"metadata": {"name": "default"}, "spec": {"projectID": "shop", **spec}}


def diff(*objects, flags=("--project=shop",)):
    return run("diff", "--gcp", *flags, "-", stdin=dump_all(objects))


class TestImport:
    def test_a_recorded_instance_by_name_and_back(self, gcp):
        source = recording("SQLInstance", "sqlinstance-postgres-direct")
        gcp.otherwise, name = source.replay, source.kcc_object["metadata"]["name"]
        flags = (f"--project={PROJECT}", f"--external-name={name}", "-n", "team", "--strict")

        outcome = importing("SQLInstance", flags=flags)

        (obj,) = outcome.objects
        assert (outcome.code, outcome.summary) == (0, "Imported 1 GCP resource")
        assert obj["spec"]["managementPolicies"] == ["Observe"]
        assert obj["metadata"]["annotations"] == {EXTERNAL_NAME: name}
        assert parameters(obj)["project"] == PROJECT
        assert parameters(obj)["settings"]["availabilityType"] == "REGIONAL"
        assert "diskSize" not in parameters(obj)["settings"]
        obj["spec"]["managementPolicies"] = ["Observe", "Create", "Update"]
        assert run("render", "-", stdin=dump_all([obj])).code == 0
        assert diff(obj).code == 0

    def test_links_become_references_and_others_stay_external(self, gcp):
        other = VPC.replace("/shop/", "/other/")
        gcp.answers[f"{COMPUTE}/global/networks"] = {"items": [{"name": "vpc", "selfLink": VPC}]}
        subnets = [{"name": "near", "network": VPC}, {"name": "far", "network": other}]
        gcp.answers[f"{COMPUTE}/regions/europe-west1/subnetworks"] = {"items": subnets}

        flags = ("--all", "--location=europe-west1")
        found = by_name(importing("ComputeSubnetwork", "ComputeNetwork", flags=flags))

        assert parameters(found["near"])["networkRef"] == {"name": "vpc"}
        assert parameters(found["far"])["networkRef"] == {"external": other}

    @pytest.mark.slow
    def test_a_network_in_a_numbered_project_is_not_taken_for_ours(self, gcp, full_provider):
        """AlloyDB names a Shared VPC by its host's number, and every project has a `default`."""
        shared = "projects/123/global/networks/vpc"
        gcp.answers[f"{COMPUTE}/global/networks"] = {"items": [{"name": "vpc", "selfLink": VPC}]}
        cluster = {"name": "projects/shop/locations/l/clusters/db", "network": shared}
        gcp.answers["/v1beta/projects/shop/locations/l/clusters"] = {"clusters": [cluster]}
        flags = ("--all", "--location=l", "-p", full_provider.directory)

        found = by_name(importing("AlloyDBCluster", "ComputeNetwork", flags=flags))

        assert parameters(found["db"])["networkRef"] == {"external": shared}

    @pytest.mark.slow
    def test_no_reference_closes_a_cycle(self, gcp, full_provider):
        a, b = (f"projects/shop/groups/{number}" for number in "12")
        groups = [
            {"name": name, "parentName": parent, "displayName": "g", "filter": "f"}
            for name, parent in ((a, b), (b, a))
        ]
        gcp.answers["/v3/projects/shop/groups"] = {"group": groups}

        outcome = importing("MonitoringGroup", flags=("--all", "-p", full_provider.directory))

        found = [parameters(obj)["parentRef"] for obj in outcome.objects]
        assert found == [{"name": "2"}, {"external": a}]

    @pytest.mark.slow
    def test_it_gives_no_consent_to_replace_a_projects_policy(self, gcp, full_provider):
        binding = {"role": "roles/owner", "members": ["user:a@example.org"]}
        gcp.answers["/v1/projects/shop:getIamPolicy"] = {"bindings": [binding]}
        provider = ("-p", full_provider.directory)
        flags = ("--all", "--parent=projects/shop", "--parent-kind=Project", *provider)

        (policy,) = importing("IAMPolicy", flags=flags).objects

        del policy["spec"]["managementPolicies"]
        assert "opt in" in run("render", "-", *provider, stdin=dump_all([policy])).errors[0]

    def test_children_are_sought_under_every_parent(self, gcp):
        gcp.answers[SQL] = {"items": [{"name": name, "region": "us-east1"} for name in "ab"]}
        for name in "ab":
            gcp.answers[f"{SQL}/{name}/databases"] = {"items": [{"name": "Shop_DB"}]}

        found = by_name(importing("SQLDatabase", "SQLInstance"))

        children = {name: obj for name, obj in found.items() if obj["kind"] == "SQLDatabase"}
        assert [parameters(obj)["instanceRef"] for obj in children.values()] == [
            {"name": "a"},
            {"name": "b"},
        ]
        for name, obj in children.items():
            assert name[1:].startswith("-shop-db")
            assert obj["metadata"]["annotations"][EXTERNAL_NAME] == "Shop_DB"
        alone = by_name(importing("SQLDatabase", flags=("--all", "--parent=a")))
        assert alone.keys() < children.keys()

    def test_grants_of_a_parent(self, gcp):
        binding = {"role": "roles/viewer", "members": ["user:a@example.org", "user:b@example.org"]}
        gcp.answers[TOPICS] = {"topics": [topic("orders")]}
        gcp.answers[f"{TOPICS}/orders:getIamPolicy"] = {"bindings": [binding]}
        parent = ("--all", "--parent=projects/shop/topics/orders", "--parent-kind=PubSubTopic")

        alone, linked = (
            importing("IAMPolicyMember", flags=parent),
            importing("IAMPolicyMember", "PubSubTopic"),
        )

        assert sorted(parameters(obj)["member"] for obj in alone.objects) == binding["members"]
        targets = [parameters(obj).get("resourceRef") for obj in linked.objects]
        assert targets == [{"kind": "PubSubTopic", "name": "orders"}] * 2 + [None]

    def test_a_setting_without_a_field_is_a_loss(self, gcp):
        gcp.answers[TOPICS] = {"topics": [topic("orders", settingOfTomorrow="on")]}

        outcome = importing("PubSubTopic", flags=("--all", "--strict", "--report=json"))

        assert outcome.code == 1
        assert json.loads(outcome.stderr)["inputs"][0]["lost"] == ["settingOfTomorrow"]

    def test_each_name_has_its_own_outcome(self, gcp):
        gcp.answers |= {f"{TOPICS}/a": topic("a"), f"{TOPICS}/b": error(403)}
        flags = [f"--external-name={name}" for name in "abc"]

        outcome = importing("PubSubTopic", flags=(*flags, "--scope=cluster"))

        assert (outcome.code, list(by_name(outcome))) == (1, ["a"])
        assert outcome.objects[0]["apiVersion"] == "pubsub.kcc.crossplane.io/v1beta1"
        assert "permission is denied" in outcome.errors[0]
        assert outcome.errors[1] == "PubSubTopic c: it does not exist in GCP"

    def test_a_list_that_breaks_off_prints_nothing(self, gcp):
        gcp.answers[TOPICS] = [{"topics": [topic("a")], "nextPageToken": "more"}, error(503)]
        outcome = importing("PubSubTopic")
        assert (outcome.code, outcome.objects) == (1, [])

    @pytest.mark.parametrize(
        ("kind", "flags", "code", "said"),
        [
            ("PubSubTopic", (), 2, "either --external-name or --all"),
            ("PubSubTopic", ("--all", "--external-name=a"), 2, "either"),
            ("PubSubTopic", ("--all", "--project="), 1, "give --project"),
            ("PubSubTopic", ("--all", "-n", "My Team"), 2, "--namespace"),
            ("PubsubTopic", ("--all",), 1, "did you mean PubSubTopic?"),
            ("ComputeSubnetwork", ("--all",), 1, "give --location"),
            ("SQLUser", ("--all",), 1, "give --parent"),
            ("IAMPolicyMember", ("--all", "--parent=b"), 1, "--parent-kind"),
            ("IAMPolicyMember", ("--external-name=a",), 1, "--all"),
        ],
    )
    def test_what_is_missing_is_named(self, gcp, kind, flags, code, said):
        outcome = importing(kind, flags=flags)
        assert (outcome.code, gcp.requests) == (code, [])
        assert said in outcome.stderr

    @pytest.mark.slow
    def test_an_unreadable_kind_says_so(self, gcp, full_provider):
        outcome = importing("BigtableInstance", flags=("--all", "-p", full_provider.directory))
        assert outcome.code == 1
        assert "the kind BigtableInstance cannot be read from GCP" in outcome.stderr


class TestDiff:
    def test_each_verdict(self, gcp):
        for name in ("same", "changed", "watched"):
            gcp.answers[f"{TOPICS}/{name}"] = topic(name, messageRetentionDuration="600s")
        wish = {"messageRetentionDuration": "900s", "labels": {"team": "shop", "a.b/c": "d"}}
        observe = {"managementPolicies": ["Observe"]}

        outcome = diff(
            resource("PubSubTopic", "same", {"messageRetentionDuration": "600.0s"}),
            resource("PubSubTopic", "changed", wish),
            resource("PubSubTopic", "watched", {"messageRetentionDuration": "1s"}, **observe),
            resource("PubSubTopic", "new", {}),
            resource("PubSubTopic", "gone", {}, **observe),
        )

        assert outcome.code == 1
        assert outcome.stdout.splitlines() == [
            "update PubSubTopic team/changed",
            '  + spec.forProvider.labels.team: "shop"',
            '  ~ spec.forProvider.messageRetentionDuration: "600s" -> "900s"',
            "differs PubSubTopic team/watched",
            "  [Observe] does not update it",
            '  ~ spec.forProvider.messageRetentionDuration: "600s" -> "1s"',
            "create PubSubTopic team/new",
            "  it does not exist in GCP",
            "waiting PubSubTopic team/gone",
            "  it does not exist in GCP, and [Observe] does not create it",
        ]

    def test_references_and_the_project_come_from_the_files(self, gcp):
        gcp.answers[f"{COMPUTE}/global/networks/vpc"] = {"name": "vpc", "selfLink": VPC}
        path = f"{COMPUTE}/regions/europe-west1/subnetworks/s"
        gcp.answers[path] = {"name": "s", "network": VPC}
        wish = {"region": "europe-west1", "networkRef": {"name": "vpc"}}
        subnet, network = (
            resource("ComputeSubnetwork", "s", wish),
            resource("ComputeNetwork", "vpc", {}),
        )

        assert diff(config(), subnet, network, flags=()).code == 0
        assert len(gcp.requests) == 2
        assert "not compared" in diff(subnet).stdout
        gcp.answers[path]["network"] = VPC.replace("/shop/", "/other/")
        assert "~ spec.forProvider.networkRef.external" in diff(subnet, network).stdout

    def test_it_shows_what_kcc_would_reset_without_late_initialization(self, gcp):
        settings = {"tier": "small", "availabilityType": "REGIONAL", "dataDiskSizeGb": "20"}
        gcp.answers[f"{SQL}/db"] = {"name": "db", "settings": settings}
        wish = {"settings": {"tier": "small"}}

        assert diff(resource("SQLInstance", "db", wish)).code == 0
        shown = diff(resource("SQLInstance", "db", wish, **EXACT)).stdout
        assert '- spec.forProvider.settings.availabilityType: "REGIONAL"' in shown

    @pytest.mark.parametrize(
        ("credentials", "code", "shown"),
        [
            (None, 0, "has credentials, KCC would reset settings.availabilityType"),
            ({}, 1, '- spec.forProvider.settings.availabilityType: "REGIONAL"'),
            ({"credentials": {"source": "InjectedIdentity"}, "allowedNamespaces": ["team"]}, 0, ""),
        ],
    )
    def test_late_initialization_needs_credentials(self, gcp, credentials, code, shown):
        settings = {"tier": "small", "availabilityType": "REGIONAL", "storageAutoResize": False}
        gcp.answers[f"{SQL}/db"] = {"name": "db", "settings": settings}
        configs = [] if credentials is None else [config(**credentials)]

        outcome = diff(*configs, resource("SQLInstance", "db", {"settings": {"tier": "small"}}))

        assert (outcome.code, bool(outcome.stdout)) == (code, bool(shown)), outcome.stderr
        assert shown in outcome.stdout

    def test_a_label_that_is_not_given_is_removed(self, gcp):
        gcp.answers[f"{TOPICS}/a"] = topic("a", labels={"billing": "shop", "goog-x": "1"})
        shared = {"configConnector": {"externallyManaged": ["labels.billing"]}}

        assert diff(resource("PubSubTopic", "a", {}, **EXACT)).stdout.splitlines() == [
            "update PubSubTopic team/a",
            '  - spec.forProvider.labels.billing: "shop"',
        ]
        assert diff(resource("PubSubTopic", "a", {}, **EXACT, **shared)).code == 0

    def test_a_setting_without_a_field_is_reset_or_stops_a_takeover(self, gcp):
        gcp.answers[f"{SQL}/db"] = {"name": "db", "settings": {"tier": "small", "novelty": "on"}}
        wish = {"settings": {"tier": "small"}}

        reset, stopped = (diff(resource("SQLInstance", "db", wish, **p)) for p in (EXACT, {}))

        assert (reset.code, stopped.code) == (1, 0)
        assert "no field for: settings.novelty" in reset.stdout
        assert "a takeover would stop" in stopped.stdout

    @pytest.mark.parametrize(
        ("field", "live", "wanted"),
        [
            ("pushEndpoint", "https://old.example/projects/a", "https://new.example/projects/a"),
            ("attributes", {"version": "1.1"}, {"version": "1.10"}),
            ("attributes", {"debug": "true"}, {"debug": "1"}),
        ],
    )
    def test_text_that_only_looks_alike_differs(self, gcp, field, live, wanted):
        push = {"pushEndpoint": "https://a.example"}
        answer = {"topic": "projects/shop/topics/t", "pushConfig": push | {field: live}}
        gcp.answers["/v1/projects/shop/subscriptions/s"] = answer
        wish = {"topicRef": {"external": answer["topic"]}, "pushConfig": push | {field: wanted}}

        assert (
            f"~ spec.forProvider.pushConfig.{field}"
            in diff(resource("PubSubSubscription", "s", wish)).stdout
        )

    def test_the_child_of_a_missing_parent_is_not_asked_for(self, gcp):
        instance = resource("SQLInstance", "db", {"settings": {"tier": "small"}})
        database = resource("SQLDatabase", "shop", {"instanceRef": {"name": "db"}})

        assert diff(database, instance).summary.endswith("create: 2")
        assert len(gcp.requests) == 1
        assert "among the files" in diff(database).errors[0]

    def test_an_error_is_not_absence(self, gcp):
        gcp.answers[f"{TOPICS}/a"] = error(503)
        outcome = diff(resource("PubSubTopic", "a", {}), resource("PubSubTopic", "b", {}))
        assert (outcome.code, outcome.stdout.count("create")) == (2, 1)
        assert "the API is unavailable" in outcome.errors[0]
        assert "needs project" in diff(resource("PubSubTopic", "a", {}), flags=()).errors[0]

    def test_lists_are_compared_in_any_order(self, gcp):
        regions = ["us-east1", "europe-west1"]
        policy = {"messageStoragePolicy": {"allowedPersistenceRegions": regions}}
        gcp.answers[f"{TOPICS}/a"] = topic("a", **json.loads(json.dumps(policy)))
        regions.reverse()
        assert diff(resource("PubSubTopic", "a", policy)).code == 0
        regions.pop()
        assert diff(resource("PubSubTopic", "a", policy)).code == 1
