"""What the diaries of a fixture say about the bridge."""

import re
from collections import Counter
from enum import IntEnum
from typing import NamedTuple

import orjson

from kcc_bridge.api import names
from kcc_bridge.api.paths import dig, format_path, leaves
from tests.real_kcc.sweep.calls import Call

# In these the resource exists already, and is to stay.
_KEEPING = ("rest", "orphan", "read", "take over", "lose the KCC object")
_KEEPING += ("adopt", "delete the namespace", "restore")
_CREATING = ("prepare", "create", "complete")
_SILENT = ("orphan", "read", "delete the namespace")
_PLAIN = "as plain objects"
_BEFORE = {"take over": "rest", "lose the KCC object": "rest", "restore": "adopt"}


class Grade(IntEnum):
    PASSES = 0
    NEEDS_CREDENTIALS = 1
    """It passes, but has its outputs after a takeover only if the bridge may read GCP."""
    REFUSED = 2
    LOSES_OUTPUTS = 3
    KCC_FAILS = 4
    """So do its plain KCC objects."""
    FAILS = 5
    UNSAFE = 6
    """It destroyed or duplicated something, or hung and did not say so."""


class Finding(NamedTuple):
    grade: Grade
    step: str = ""
    cause: str = ""


def diary_file(fixture, life, results):
    return results / "diaries" / fixture.name / f"{life}.json"


def diaries(fixture, results):
    files = diary_file(fixture, "", results).parent.glob("*.json")
    return {file.stem: orjson.loads(file.read_bytes()) for file in files}


def control_works(control):
    """What KCC fails at later is still the bridge's to work around, or to refuse."""
    return "rest" in control["steps"] and "stuck" not in control["steps"]["rest"]


def is_complete(found):
    return found.keys() >= {"control", "managed", "adopted"}


def findings(found):
    """The worst first."""
    control = found["control"]["steps"]
    every = [
        finding
        for life in ("managed", "adopted")
        for name in found[life]["steps"]
        for finding in _of_step(name, found[life]["steps"], control)
    ]
    if _fails_later(control) or any(finding.step == _PLAIN for finding in every):
        every = [f._replace(grade=Grade.KCC_FAILS) if f.grade is Grade.FAILS else f for f in every]
    if dig(found, "restored", "steps", "restore", "stuck"):
        failed = (Grade.FAILS, "restore")
        every = [f._replace(grade=Grade.KCC_FAILS) if f[:2] == failed else f for f in every]
    # Where KCC drops a reference by name, its own request is no measure.
    is_refused = any(finding.grade is Grade.REFUSED for finding in every)
    if (referring := dig(found, "referring", "steps", "refer")) and not is_refused:
        every += _of_externals(referring, control)
    return sorted(dict.fromkeys(every), key=lambda finding: -finding.grade) or [
        Finding(Grade.PASSES)
    ]


def _fails_later(control):
    """Its object can stay Ready for a while, as the mock refuses every pass."""
    is_refused = any(call.status >= 400 for call in changes(control["rest"]))
    return is_refused or any("stuck" in step for step in control.values())


def _of_step(name, steps, control):
    entry = steps[name]
    calls = changes(entry)
    for call in calls:
        if names.BRIDGE_PREFIX in call.body:
            yield Finding(Grade.FAILS, name, f"ours reached GCP in {call.target}")
    if name == "rest" and "update" not in steps:
        # The objects are still plain, so whatever happens is KCC's doing.
        if "stuck" in entry:
            yield Finding(Grade.FAILS, _PLAIN, entry["stuck"]["message"])
        return
    if name in _KEEPING:
        yield from _harm(name, calls, steps, control)
    if name == "read":
        return
    if stuck := entry.get("stuck"):
        grade = Grade.FAILS if stuck["sent"] else Grade.REFUSED
        yield Finding(grade if stuck["shown"] else Grade.UNSAFE, name, stuck["message"])
        return
    if name == "adopt" or "adopt" not in steps:
        yield from _differences(name, calls, steps, control)
    if "adopt" not in steps and (
        foreign := dig(entry, "mr", "status", "configConnector", "foreignFields")
    ):
        yield Finding(Grade.FAILS, name, f"KCC's own fields are called foreign: {foreign}")
    if name in _BEFORE:
        yield from _losses(name, steps[_BEFORE[name]]["mr"], entry)


def _of_externals(entry, control):
    """KCC must send what it does when it resolves the names itself."""
    if stuck := entry.get("stuck"):
        yield Finding(Grade.FAILS, "refer", stuck["message"])
    else:
        periodic = _periodic({}, control)
        yield from _compared("refer", changes(entry), changes(control["create"]), periodic)


def changes(entry):
    return [Call(*call) for call in entry["calls"]]


def _periodic(steps, control):
    """What KCC sends to plain objects in a pass that nothing has called for."""
    plain = (control, steps) if "adopt" in steps else (control,)
    return {call.target for each in plain if "rest" in each for call in changes(each["rest"])}


def _creation(steps):
    return [call for name in _CREATING if name in steps for call in changes(steps[name])]


def _harm(name, calls, steps, control):
    made = filter(_creates, _creation(steps))
    periodic = _periodic(steps, control)
    creating = {call.target for call in made} - periodic
    for call in (call for call in calls if call.status < 300):
        if call.is_deletion or (name in _SILENT and call.target not in periodic):
            yield Finding(Grade.UNSAFE, name, f"it sent {call.target}")
        elif call.target in creating:
            yield Finding(Grade.UNSAFE, name, f"it created again, by {call.target}")


def _creates(call):
    if call.method == "GRPC":
        return "/Create" in call.url
    last = call.target.rpartition("/")[2]
    return call.method == "POST" and not re.search("(^|:)(set|update|generate)", last)


def _differences(name, calls, steps, control):
    """Where KCC updates on every pass, it is left open how many passes there are."""
    periodic = _periodic(steps, control)
    if name == "adopt":
        if extra := [call for call in calls if call.target not in periodic]:
            yield Finding(Grade.FAILS, name, f"it sent {extra[0].target}")
        return
    like = "take over" if name == "lose the KCC object" else name
    if name in _CREATING:
        # Once, and of all three steps together.
        if name != "create" or any("stuck" in steps.get(step, ()) for step in _CREATING):
            return
        calls, expected = (_creation(each) for each in (steps, control))
    elif like in control and "stuck" not in control[like]:
        expected = changes(control[like])
    else:
        return
    # The update that a takeover makes need not be made a second time.
    yield from _compared(name, calls, expected, periodic, may_be_fewer=like != name)


def _compared(name, calls, expected, periodic, may_be_fewer=False):
    ours, theirs = (_tally(each, periodic) for each in (calls, expected))
    if ours - theirs or (theirs - ours and not may_be_fewer):
        extra, missing = ours - theirs, theirs - ours
        fields = [{field for _, found in side for field in found} for side in (extra, missing)]
        target = next(iter(extra or missing))[0]
        what = sorted(fields[0] ^ fields[1])[:4] if extra and missing else ""
        how = f"differs in {what}" if extra and missing else "is extra" if extra else "is missing"
        yield Finding(Grade.FAILS, name, f"beside the control, {target} {how}")


def _tally(calls, periodic):
    # The order of two requests decides which of them the mock turns away.
    done = [call for call in calls if call.status < 300 and call.target not in periodic]
    return Counter((call.target, call.fields()) for call in done)


def _losses(name, before, entry):
    if loss := lost_outputs(before, entry.get("with credentials", entry["mr"])):
        yield Finding(Grade.LOSES_OUTPUTS, name, loss)
    elif "with credentials" in entry:
        yield Finding(Grade.NEEDS_CREDENTIALS, name, lost_outputs(before, entry["mr"]))


def lost_outputs(before, after):
    """In words. Empty if the later managed resource has all that the earlier one had."""
    old, new = (dict(leaves(dig(mr, "status", "atProvider") or {})) for mr in (before, after))
    kept = {path[:1] for path in new}
    if lost := sorted({format_path(path[:1]) for path in old if path and path[:1] not in kept}):
        return f"atProvider lost {', '.join(lost)}"
    has_new_id = "/" in str(old.get(("id",))) and old[("id",)] != new[("id",)]
    return f"the id is now {new[('id',)]}" if has_new_id else ""


def report(fixtures, results):
    """Prints each fixture that does not pass, and the totals. Returns the exit code."""
    totals = Counter()
    for fixture in fixtures:
        found = diaries(fixture, results)
        if "control" in found and not control_works(found["control"]):
            totals["the control fails"] += 1
        elif not is_complete(found):
            totals["not run"] += 1
        else:
            worst, *_ = every = findings(found)
            totals[worst.grade.name.lower().replace("_", " ")] += 1
            for finding in every if worst.grade else ():
                print(f"{finding.grade.name} {fixture.name}, {finding.step}: {finding.cause}")
    print(", ".join(f"{what}: {count}" for what, count in sorted(totals.items())))
    return int(bool(totals["unsafe"] or totals["not run"]))
