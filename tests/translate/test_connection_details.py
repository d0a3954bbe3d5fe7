"""The declared keys, against KCC's real schemas and recordings."""

import pytest

from kcc_bridge.api.paths import ITEMS, VALUES, parse_path
from kcc_bridge.kcc.backend import new_password
from kcc_bridge.manifests import read_file
from kcc_bridge.translate.connection_details import Details, details_of
from kcc_bridge_codegen.key_table import with_current_table
from kcc_bridge_codegen.overrides import load_overrides
from tests.support.data import ROOT, shared_data

DECLARED = load_overrides().connection_details
# KCC's mock of GCP leaves this output empty.
NOT_RECORDED = {"RunService": {"endpoint"}}


def has_path(shape, path):
    for step in path:
        if isinstance(shape, list) and (step == ITEMS or isinstance(step, int)):
            shape = shape[0]
        elif isinstance(shape, dict) and (step in shape or VALUES in shape):
            shape = shape.get(step, shape.get(VALUES))
        else:
            return False
    return True


def is_known(kinds, info, name):
    root, _, rest = name.partition(".")
    if root == "parent":
        (target,) = (r.target for r in info.references if r.path == info.connection_parent)
        return rest in {detail.key for detail in kinds[target].connection_details}
    return {
        "status": rest in info.secret_outputs or has_path(info.outputs, parse_path(rest or "-")),
        "spec": has_path(info.configuration, parse_path(rest or "-")),
        "secret": rest in {secret.path for secret in info.secret_fields},
        "id": info.naming != "none",
        "localPart": info.naming != "none",
        "project": bool(info.project_field),
        "endpoint": True,
    }[root]


@pytest.mark.slow
def test_every_placeholder_is_a_field_of_its_kind(full_provider):
    kinds = full_provider.catalog.kinds
    unknown = [
        (kind, name)
        for kind in DECLARED.keys() & kinds.keys()
        for detail in DECLARED[kind]
        for name in (*detail.placeholders, *(n for source in detail.sources for n in source.when))
        if not is_known(kinds, kinds[kind], name)
    ]
    assert unknown == []
    assert len(DECLARED.keys() & kinds.keys()) >= 25


@pytest.mark.slow
def test_every_secret_output_has_a_declared_key_and_is_published(full_provider):
    with_secrets = [info for info in full_provider.catalog.kinds.values() if info.secret_outputs]
    assert len(with_secrets) >= 8
    for info in with_secrets:
        assert info.connection_details == DECLARED[info.kind]
        used = {name for detail in info.connection_details for name in detail.placeholders}
        assert {f"status.{path}" for path in info.secret_outputs} <= used


@pytest.mark.slow
def test_recorded_objects_have_every_key_that_is_needed(full_provider):
    lacking, checked = {}, set()
    for path in shared_data("kcc/recorded").rglob("_generated_object*"):
        obj = next(read_file(str(path))).content
        info = full_provider.catalog.kinds.get(obj["kind"])
        if obj["kind"] in DECLARED and obj["status"]["conditions"][0]["status"] == "True":
            checked.add(obj["kind"])
            if missing := details_of(info, obj, "Default", {}).missing:
                lacking.setdefault(obj["kind"], set()).update(missing)
    assert lacking == NOT_RECORDED
    assert len(checked) >= 20


@pytest.mark.parametrize(
    ("spec", "port", "username"),
    [
        ({"databaseVersion": "POSTGRES_16"}, b"5432", b"postgres"),
        ({"databaseVersion": "SQLSERVER_2022_WEB"}, b"1433", b"sqlserver"),
        ({"databaseVersion": "POSTGRES_16", "cloneSource": {"pointInTime": "t"}}, b"5432", None),
        ({"databaseVersion": "MYSQL_8_0"}, b"3306", None),
        ({}, b"3306", None),
    ],
)
def test_a_root_login_is_published_only_where_it_works(starter, spec, port, username):
    obj = {"metadata": {"name": "db"}, "spec": spec}
    info, password = starter.catalog.kinds["SQLInstance"], b"\xff{id} not text"

    values = details_of(info, obj, "Default", {"rootPassword": password}).values

    assert values == {"port": port} | (
        {"username": username, "password": password} if username else {}
    )
    assert details_of(info, obj, "Default", {}).values == {"port": port}


@pytest.mark.parametrize(
    ("port", "user_type", "name", "username"),
    [
        ("3306", "CLOUD_IAM_SERVICE_ACCOUNT", "worker@shop.iam.gserviceaccount.com", "worker"),
        (None, "CLOUD_IAM_SERVICE_ACCOUNT", "worker@shop.iam.gserviceaccount.com", "worker"),
        ("3306", "CLOUD_IAM_USER", "Ops@example.com", "ops"),
        ("3306", "BUILT_IN", "App@home", "App@home"),
        ("5432", "CLOUD_IAM_SERVICE_ACCOUNT", "worker@shop.iam", "worker@shop.iam"),
        ("5432", "CLOUD_IAM_USER", "ops@example.com", "ops@example.com"),
        ("1433", "", "App", "App"),
    ],
)
def test_the_username_is_the_one_to_log_in_with(starter, port, user_type, name, username):
    user = {"metadata": {"name": "it"}, "spec": {"resourceID": name, "type": user_type}}
    parent = port and Details({"port": port.encode()}, [])
    details = details_of(starter.catalog.kinds["SQLUser"], user, "Default", {}, parent)
    assert details.values["username"].decode() == username


@pytest.mark.slow
def test_which_keys_are_secret(full_provider):
    kinds = full_provider.catalog.kinds.values()
    assert {key for info in kinds for key in info.secret_keys} == {
        *("activationToken", "apiKey", "clientKey", "clientSecret", "emailSignerKey"),
        *("pairingKey", "password", "privateKey", "secret", "signerKey"),
    }
    for info in kinds:
        assert "password" not in {d.key for d in info.connection_details} - info.secret_keys


def test_the_manuals_table_is_current():
    page = (ROOT / "docs" / "reference" / "connection-keys.md").read_text(encoding="utf-8")

    assert page == with_current_table(page), "run `make generate`"


def test_generated_passwords_differ_and_meet_the_strictest_policy():
    passwords = {new_password() for _ in range(200)}

    assert len(passwords) == 200
    for password in passwords:
        tests = (str.islower, str.isupper, str.isdigit, lambda character: not character.isalnum())
        assert all(any(map(test, password)) for test in tests)
