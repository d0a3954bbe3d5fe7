"""The state that a KCC object asks the simulated cloud for."""

import copy
import dataclasses
import re
from collections.abc import Mapping

from kcc_bridge.api.objects import Object, labels
from kcc_bridge.sandbox.simulator import facts, names, schema
from kcc_bridge.sandbox.simulator.cloud import CloudResource
from kcc_bridge.sandbox.simulator.identity import Identity
from kcc_bridge.sandbox.simulator.kcc_object import KCCObject
from kcc_bridge.sandbox.simulator.kinds import Engine

_INDEX = re.compile(r"\[\d+\]")


def new_resource(obj: KCCObject, identity: Identity, secrets: Mapping[str, str]) -> CloudResource:
    unsent = {"resourceID", *secrets, *facts.PRUNED_FIELDS.get(obj.kind.name, ())}
    patterns = facts.UNSENT_FIELDS.get(obj.kind.name, ())
    spec = schema.without(obj.spec, lambda p: p in unsent or _INDEX.sub("[]", p) in patterns)
    if obj.kind.name == "StorageBucket" and "lifecycleRule" in spec:
        spec["lifecycleRule"] = [_as_sent(rule) for rule in spec["lifecycleRule"]]
    is_named_by_user = "resourceID" in obj.kind.fields and not obj.kind.has_generated_id
    aliases = frozenset(() if is_named_by_user else [obj.key.name])
    return CloudResource(identity, spec, _cloud_labels(obj), secrets, aliases)


def updated_resource(obj: KCCObject, live: CloudResource, asked: CloudResource) -> CloudResource:
    aliases = live.aliases | asked.aliases
    if obj.kind.name == "IAMPolicyMember":
        return dataclasses.replace(live, aliases=aliases)  # A grant is nothing but its identity.
    write_once = facts.WRITE_ONCE_SECRETS.get(obj.kind.name, ())
    secrets = {path: value for path, value in asked.secrets.items() if path not in write_once}
    return dataclasses.replace(
        live,
        spec=_updated_spec(obj, live.spec, asked.spec),
        labels=asked.labels,
        secrets={**live.secrets, **secrets},
        aliases=aliases,
    )


def _as_sent(rule: Object) -> Object:
    """Terraform cannot tell a zero from nothing, and always sends `age`."""
    condition = {name: value for name, value in rule.get("condition", {}).items() if value}
    return rule | {"condition": {"age": 0, "withState": "ANY"} | condition}


def _cloud_labels(obj: KCCObject) -> dict[str, str]:
    if obj.engine is Engine.IAM:
        return {}
    sends_all = obj.engine is Engine.DIRECT and obj.kind.name in facts.UNFILTERED_LABELS
    own = {name: value for name, value in labels(obj.body).items() if sends_all or "/" not in name}
    return own | {"managed-by-cnrm": "true"}


def _updated_spec(obj: KCCObject, live: Object, asked: Object) -> Object:
    if obj.engine.is_legacy:
        kept = {
            name: live[name] for name in facts.IGNORED_EDITS.get(obj.kind.name, ()) if name in live
        }
        return schema.overlay(obj.kind.spec_schema, live, asked | kept)
    spec = copy.deepcopy(asked)
    if obj.kind.name in facts.HONOURS_UNMANAGED:
        for path in filter(None, obj.annotations.get(names.UNMANAGED, "").split(",")):
            _keep(live, spec, path.strip().removeprefix("spec.").split("."))
    return spec


def _keep(live: Object, spec: Object, path: list[str]) -> None:
    name, *rest = path
    if not rest and name in live:
        spec[name] = live[name]
    elif not rest:
        spec.pop(name, None)
    elif isinstance(live.get(name), dict):
        _keep(live[name], spec.setdefault(name, {}), rest)
