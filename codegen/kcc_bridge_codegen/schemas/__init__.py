"""The second half of the generator: stages that turn KCC's spec into `forProvider`."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from kcc_bridge.api.catalog import KindInfo
from kcc_bridge.api.names import Scope
from kcc_bridge_codegen.kcc_kind import KccKind
from kcc_bridge_codegen.overrides import Overrides
from kcc_bridge_codegen.schemas.cel_rules import carry_cel_rules
from kcc_bridge_codegen.schemas.draft import Draft
from kcc_bridge_codegen.schemas.fields import (
    add_metadata_fields,
    add_selectors,
    drop_defaults,
    drop_resource_id,
    replace_secrets,
)
from kcc_bridge_codegen.schemas.requirements import (
    drop_value_rules,
    relax_presence_rules,
    relax_required,
)

# First, while every field that they name is still where KCC has it. None needs the scope.
RULE_STAGES: list[Callable[[Draft], Draft]] = [
    relax_required,
    # Before the presence rules, which may add an `allOf` of their own.
    drop_value_rules,
    relax_presence_rules,
    carry_cel_rules,
    drop_defaults,
]
FIELD_STAGES: list[Callable[[Draft], Draft]] = [
    drop_resource_id,
    replace_secrets,
    add_selectors,
    add_metadata_fields,
]


def draft_schemas(
    kcc: KccKind, info: KindInfo, scopes: Sequence[Scope], overrides: Overrides
) -> list[Draft]:
    ruled = _through(RULE_STAGES, Draft(kcc, info, scopes[0], overrides, parameters=kcc.spec))
    return [_through(FIELD_STAGES, replace(ruled, scope=scope)) for scope in scopes]


def _through(stages: list[Callable[[Draft], Draft]], draft: Draft) -> Draft:
    for stage in stages:
        draft = stage(draft)
    return draft
