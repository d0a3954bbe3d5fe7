"""Warnings of what GCP will refuse."""

import contextlib
from pathlib import Path

import pytest

from kcc_bridge.api.errors import InputError
from kcc_bridge.api.managed import Managed
from kcc_bridge.api.names import Scope
from kcc_bridge.api.paths import format_path
from kcc_bridge.manifests import read_documents, read_table, read_table_entry
from kcc_bridge.render.report import Report
from kcc_bridge.render.schemas import Schemas
from kcc_bridge.render.values import refused_values, rules_of
from kcc_bridge.translate.from_kcc import from_kcc
from kcc_bridge.translate.validation import outline_errors
from tests.real_kcc.sweep import recorded
from tests.render.builders import mr, text_of
from tests.render.rendering import render
from tests.support.in_process import run

CASES = Path(__file__).parent / "cases"
# Google's discovery documents or manuals rule these out.
TRUE_FAULTS = {
    ("BigQueryDataset", "metadata.name"),
    ("ComputeFutureReservation", "schedulingType"),
    ("ComputeRouterNAT", "natIpAllocateOption"),
    ("DLPConnection", "cloudSQL.databaseEngine"),
    ("NetworkSecurityAuthorizationPolicy", "action"),
    ("Project", "metadata.name"),
    ("SaasServiceMgmtRelease", "inputVariableDefaults[0].type"),
    ("SecretManagerSecret", "metadataLabels[configsync.gke.io]"),
}


def faulty_fields(lines):
    return [line.split(": ")[2].removeprefix("spec.forProvider.") for line in lines]


@pytest.mark.parametrize(
    ("case", "fields"),
    [
        (
            "account-ids",
            ["metadata.annotations[crossplane.io/external-name]"] * 2 + ["metadata.name"],
        ),
        ("reference-version", ["resourceRef.apiVersion"]),
        ("values-gcp-refuses", ["databaseVersion", "settings.availabilityType", "metadata.name"]),
    ],
)
def test_they_are_warnings_unless_asked_to_be_errors(case, fields):
    lenient = run("render", CASES / f"{case}.yaml")
    strict = run("render", "--strict-values", CASES / f"{case}.yaml")

    assert (lenient.code, faulty_fields(lenient.warnings)) == (0, fields)
    assert (strict.code, strict.errors, strict.warnings) == (1, lenient.warnings, [])


def test_the_nearest_value_is_offered():
    assert run("render", CASES / "values-gcp-refuses.yaml").warnings[0].endswith("POSTGRES_16?")


@pytest.mark.parametrize(
    ("labels", "problem"),
    [
        ({"Team": "a"}, "the key"),
        ({"1st": "a"}, "the key"),
        ({"app.name": "a"}, "the key"),
        ({"version": "1.2"}, "the value"),
        ({"team": "Shop"}, "the value"),
        ({"cost_centre-1": "", "example.org/Kept": "Back"}, None),
    ],
)
@pytest.mark.parametrize("part", ["forProvider", "initProvider"])
def test_labels(part, labels, problem):
    warnings = render(mr("PubSubTopic", "orders", {}, {part: {"labels": labels}})).warnings
    assert [problem in warning for warning in warnings] == ([True] if problem else [])


@pytest.mark.parametrize(
    "spec", [{"configConnector": {"adopt": True}}, {"managementPolicies": ["Observe"]}]
)
def test_an_id_that_gcp_has_already_is_not_doubted(spec):
    outcome = run(
        "render", "--strict-values", "-", stdin=text_of(mr("IAMServiceAccount", "sa", {}, spec))
    )
    assert outcome.errors == []


@pytest.mark.slow
def test_every_id_rule_is_of_a_named_kind_and_takes_a_plain_id(full_provider):
    kinds = full_provider.catalog.kinds
    ruled = [kind for kind in kinds if rules_of(kind).id]
    assert len(ruled) >= 70
    for kind in ruled:
        assert kinds[kind].is_named
        assert rules_of(kind).allows_id("example")
        assert not rules_of(kind).allows_id("an example"), kind


def kccs_own_objects(samples):
    for files in samples.values():
        yield from (document.content for document in read_documents(files))
    for fixture in recorded.fixtures():
        if fixture.is_readable:
            made = recorded.Instance(fixture, "", lambda _: "1")
            yield from filter(None, [made.subject, made.update, *made.dependencies])


@pytest.mark.slow
def test_no_warning_is_false_for_kccs_samples_and_fixtures(quick_full_provider, samples):
    catalog, schemas = quick_full_provider.catalog, Schemas(quick_full_provider, Report())
    found, checked = set(), 0
    for obj in kccs_own_objects(samples):
        if (info := catalog.kinds.get(obj["kind"])) and not outline_errors(obj):
            with contextlib.suppress(InputError):
                made = Managed(
                    info, Scope.NAMESPACED, from_kcc(info, Scope.NAMESPACED, obj).resource
                )
                errors = refused_values(made, catalog, schemas.parameters(made.resource))
                found |= {
                    (info.kind, format_path(e.path).removeprefix("spec.forProvider."))
                    for e in errors
                }
                checked += 1
    assert checked > 4500
    assert found == TRUE_FAULTS


def test_each_entry_of_the_large_table_reads_alone_as_in_the_whole():
    table = ("kcc_bridge.render", "api_values.yaml")
    whole = read_table(*table)
    assert {kind: read_table_entry(*table, kind) for kind in whole} == whole
    assert read_table_entry(*table, "Gadget") is None
