"""Fields that somebody else has set on a KCC object, and that so reach GCP behind the MR's back."""

from typing import NamedTuple

from kcc_bridge.api import reasons
from kcc_bridge.api.errors import Later, some_of
from kcc_bridge.api.managed import Managed
from kcc_bridge.api.objects import Object
from kcc_bridge.api.paths import Path, format_path, object_of, overlap, value_at
from kcc_bridge.kcc import observation, refusals
from kcc_bridge.kcc.binding import Bound
from kcc_bridge.kcc.requests import FightPause, NoteWrite
from kcc_bridge.managed.facts import Facts
from kcc_bridge.managed.plan import Plan
from kcc_bridge.managed.writes import Event
from kcc_bridge.translate import claims, initial_fields, shared_fields

_NAMED_FIELDS = 5
_LISTED_FIELDS = 50


class ForeignField(NamedTuple):
    path: Path
    """In the KCC object."""
    manager: str


def found_in(mr: Managed, desired: Object, live: Object) -> list[ForeignField]:
    if not (claimed := claims.of_strangers(live)):
        return []
    spared = [("spec", "resourceID"), *shared_fields.left_to_others(mr, whole_objects=False)]
    return sorted(
        ForeignField(path, manager)
        for path, manager in claimed
        if value_at(desired, path) is None and not any(overlap(path, other) for other in spared)
    )


def handling(facts: Facts, bound: Bound, desired: Object) -> Plan:
    mr, owned = facts.mr, bound.owned
    fields = found_in(mr, desired, owned) if owned else []
    # An adopted object's may be settings that its MR never repeated, which KCC would then reset.
    if owned and fields and facts.config.reverts_foreign_fields and not bound.adopted:
        content = hash(tuple(fields))
        if pause := facts.ask(FightPause(bound.key, content)):
            paths = [field.path for field in fields]
            raise Later(refusals.fight(bound.location, facts.live(bound.key), paths), pause)
        noted = Plan([NoteWrite(mr.key, bound.key, content)])
        return _reverting(mr, bound, desired, owned, fields).then(noted)
    before = (mr.status.get("configConnector") or {}).get("foreignFields", [])
    listed = [{"path": format_path(f.path), "manager": f.manager} for f in fields[:_LISTED_FIELDS]]
    if not (before or listed) or not facts.catalog.has_foreign_fields:
        return Plan()
    summary = observation.report_of(mr, bound.location, owned).status["configConnector"]
    summary = {name: value for name, value in summary.items() if name != "foreignFields"}
    is_news = any(entry not in before for entry in listed)
    return Plan(
        [Event(reasons.FOREIGN_FIELDS, notice(listed), is_warning=True)] if is_news else [],
        status={"configConnector": summary | ({"foreignFields": listed} if listed else {})},
    )


def notice(listed: list[Object]) -> str:
    shown = some_of([f"{entry['path']} (by {entry['manager']})" for entry in listed], _NAMED_FIELDS)
    return (
        f"the KCC object has fields that this resource does not ask for: {shown}. Set them in "
        "spec.forProvider, list them in spec.configConnector.externallyManaged, or remove them"
    )


def _reverting(
    mr: Managed, bound: Bound, desired: Object, owned: Object, fields: list[ForeignField]
) -> Plan:
    paths = {field.path for field in fields}
    rest = claims.without(owned, paths)
    # An object that held nothing else goes too, since on some kinds its presence is a switch.
    before, after = owned.get("spec") or {}, rest.get("spec") or {}
    emptied = {("spec", *path) for path in initial_fields.only_in(before, after)}
    gone = paths | {p for p in emptied if value_at(desired, p) is None}
    removal = object_of((path, None) for path in sorted(gone, key=len, reverse=True))
    shown = some_of([f"{format_path(f.path)} (by {f.manager})" for f in fields], _NAMED_FIELDS)
    message = f"Removed from the KCC object: {shown}"
    if mr.info.keeps_omitted_fields and emptied:
        message += (
            ". On this kind that clears nothing in GCP; set them in spec.forProvider to do so"
        )
    reverted = Event(reasons.REVERTED_FOREIGN_FIELDS, message, is_warning=True)
    return Plan([*bound.amend(removal), reverted])
