"""Giving a KCC object the outputs that a takeover has left it without.

Many kinds of the direct engine report them only when they create or update the resource. With a
config's credentials the bridge reads them once, and puts them where KCC would have. So connection
details and KCC's own references get them too, and KCC's next update replaces them.
"""

from dataclasses import replace

from kcc_bridge.api import conditions
from kcc_bridge.api.catalog import KindInfo
from kcc_bridge.api.errors import BridgeError
from kcc_bridge.api.managed import Managed
from kcc_bridge.api.objects import Object
from kcc_bridge.api.paths import dig, merged, parse_pattern
from kcc_bridge.gcp import Live, naming
from kcc_bridge.kcc import questions
from kcc_bridge.kcc.binding import Bound
from kcc_bridge.kcc.requests import POLL_SECONDS, OutdateReading
from kcc_bridge.managed.facts import Facts
from kcc_bridge.managed.plan import Plan, Steps
from kcc_bridge.managed.writes import Patch
from kcc_bridge.translate import engines, status


def can_be_read(facts: Facts) -> bool:
    info = facts.mr.info
    is_called_for = facts.config.credentials and info.quirks.withheld_outputs
    return bool(is_called_for) and naming.has_outputs(info.kind)


def _are_missing(mr: Managed, owned: Object) -> bool:
    """On some kinds KCC wipes them in every pass, so those that the MR has kept count too."""
    info, shown = mr.info, mr.status.get("atProvider") or {}
    paths = [parse_pattern(path) for path in info.quirks.withheld_outputs]
    kept = ({path[-1] for path in paths} - info.configuration.keys()) & shown.keys()
    return bool(paths) and not kept and all(dig(owned, "status", *path) is None for path in paths)


def supplying(facts: Facts, bound: Bound) -> Steps:
    """The resource is as it should be, so a failure here leaves it Ready and Synced."""
    info, owned = facts.mr.info, bound.owned
    if owned is None or not can_be_read(facts) or not _are_missing(facts.mr, owned):
        return
    if not (engines.is_direct(info, owned) and status.assess(owned).is_current):
        return
    try:
        if (reading := questions.ask(facts, _address(facts, owned))) is None:
            # Whoever waits for Ready expects the outputs with it.
            yield Plan(defers_status=True)
        elif not isinstance(live := reading.answer, Live):
            yield _unsupplied(live or "GCP does not show the resource", reading.next_in)
        elif not reading.is_fresh:
            yield Plan([OutdateReading(facts.mr.key)], defers_status=True)
        elif found := _as_kcc_has_them(info, live):
            yield Plan([Patch(bound.key, owned, {"status": found}, subresource="status")])
    except BridgeError as error:
        yield _unsupplied(error, POLL_SECONDS)


def _address(facts: Facts, owned: Object) -> Object:
    if naming.is_readable(owned["kind"]):
        return questions.resolved(facts, owned, when_ready=False)
    return questions.by_external_ref(owned)


def _as_kcc_has_them(info: KindInfo, live: Live) -> Object:
    found: Object = {}
    for *parents, name in map(parse_pattern, info.quirks.withheld_outputs):
        if name in live.obj["status"]:
            output = {name: live.obj["status"][name]}
            found = merged(found, {parents[0]: output} if parents else output)
    return found


def _unsupplied(cause: BridgeError | str, again_in: float) -> Plan:
    message = f"Config Connector reports no outputs, and the bridge cannot supply them: {cause}"
    return Plan(conditions=[replace(conditions.AVAILABLE, message=message)], look_again=again_in)
