"""Writing what a sweep has shown: a page for users, and facts for the generator and simulator."""

import re
import textwrap
from collections import defaultdict

from kcc_bridge.api.names import RECONCILER
from kcc_bridge.api.paths import dig
from kcc_bridge.sandbox.simulator import facts as simulator_facts
from kcc_bridge_codegen.facts.quirks import OBSERVED
from tests.real_kcc.sweep import verdicts
from tests.real_kcc.sweep.verdicts import Grade
from tests.support.data import ROOT

PAGE = ROOT / "docs" / "reference" / "real-kcc-kinds.md"
_HEAD = "# Written by `python -m tests.real_kcc.sweep --tables`, from KCC 1.155.1 on its mock."
_LATER = ("rest", "orphan", "take over")
_FROM_THE_MOCK = re.compile("googleapi|rpc error|nothing happens")
_IN_BRIEF = re.compile(r'(?:Update call failed: )?(?:error \w+: )?([^,;"]*)')
_WORD = re.compile(r"[a-z][a-zA-Z]*|_|")
_NO_OUTPUTS = {"conditions", "observedGeneration", "externalRef"}


def write(fixtures, results):
    by_kind = defaultdict(list)
    for fixture in fixtures:
        by_kind[fixture.kind].append((fixture, verdicts.diaries(fixture, results)))
    OBSERVED.write_text(_facts(by_kind), encoding="utf-8")
    simulator_facts.OBSERVED.write_text(_behaviour(by_kind), encoding="utf-8")
    PAGE.write_text(_page(by_kind), encoding="utf-8")


def _facts(by_kind):
    lines = [
        _HEAD,
        "",
        "# A takeover may leave these without `status.externalRef`. Here {0} is the project,",
        "# {1} the location, the other numbers the IDs down to its own, and {id} its resourceID.",
        "# The name of a reference stands for its target's whole name.",
        "external_ref:",
    ]
    for kind, runs in sorted(by_kind.items()):
        controls = [found["control"]["steps"] for _, found in runs if "control" in found]
        named = [steps for steps in controls if _external_ref(steps, "create")]
        taken = [steps for steps in named if "take over" in steps]
        is_lost = not taken or not all(_external_ref(steps, "take over") for steps in taken)
        forms = {_form_in(steps) for steps in taken or named}
        # The bridge checks the kind of parent, so the form of a rarer one need not agree.
        forms = {form for form in forms if form.startswith("projects/")} or forms
        if is_lost and len(forms) == 1 and min(forms):
            lines.append(f'  {kind}: "{min(forms)}"')
    lines += ["", "# A takeover may leave these without any other output.", "withholds_outputs:"]
    lines.append(_listed(_kinds_where(_withholds_outputs, by_kind)))
    lines += ["", "# What KCC itself says in every pass after the creation.", "takeover_failure:"]
    lines += [f'  {kind}: "{said}"' for kind, said in _takeover_failures(by_kind).items()]
    return "\n".join(lines) + "\n"


def _takeover_failures(by_kind):
    found = {}
    for kind, runs in sorted(by_kind.items()):
        controls = [diaries["control"]["steps"] for _, diaries in runs if "control" in diaries]
        said = [
            next(
                (
                    dig(steps, step, "stuck", "message")
                    for step in _LATER
                    if dig(steps, step, "stuck")
                ),
                "",
            )
            for steps in controls
            if "rest" in steps
            and not dig(steps["create"], "kcc", "metadata", "annotations", RECONCILER)
        ]
        # What the mock has answered says nothing of GCP.
        if said and all(text and not _FROM_THE_MOCK.search(text) for text in said):
            found[kind] = _IN_BRIEF.match(said[0])[1]
    return found


def _kinds_where(holds, by_kind):
    """Of the statuses of some control, after its creation and after its takeover."""

    def is_so(steps):
        statuses = [dig(steps, step, "kcc", "status") for step in ("create", "take over")]
        is_taken = all(statuses) and "stuck" not in steps["take over"]
        return is_taken and holds(*statuses)

    return sorted(
        kind
        for kind, runs in by_kind.items()
        if any(is_so(found["control"]["steps"]) for _, found in runs if "control" in found)
    )


def _withholds_external_ref(created, taken):
    return "externalRef" in created and "externalRef" not in taken


def _withholds_outputs(created, taken):
    def has_outputs(status):
        return any(status[name] for name in status.keys() - _NO_OUTPUTS)

    return has_outputs(created) and not has_outputs(taken)


def _behaviour(by_kind):
    sections = {
        "withholds_external_ref": _kinds_where(_withholds_external_ref, by_kind),
        "withholds_outputs": _kinds_where(_withholds_outputs, by_kind),
        "fails_takeover": _takeover_failures(by_kind),
    }
    return "\n".join(
        [f"{_HEAD}\n", *(f"{n}:\n{_listed(kinds)}\n" for n, kinds in sections.items())]
    )


def _listed(kinds):
    return textwrap.fill(f"[{', '.join(kinds)}]", 100, initial_indent="  ", subsequent_indent="   ")


def _external_ref(steps, step):
    return dig(steps, step, "kcc", "status", "externalRef")


def _form_in(steps):
    own_id = dig(steps, "take over", "kcc", "spec", "resourceID")
    text, name = _external_ref(steps, "create"), steps["create"].get("name")
    # A kind that can move has no name of its own, and goes by its parent's.
    for field, value in () if name else steps["create"]["kcc"]["spec"].items():
        if text.startswith(f"{dig(value, 'external')}/") and text.endswith(f"/{own_id}"):
            return f"{{{field}}}/{text.split('/')[-2]}/{{id}}"
    return external_ref_form(text, name, own_id)


def external_ref_form(text, name, own_id):
    """Empty unless the name's parts are all that varies in the text."""
    container, location, *ids = name or ("", "")
    parts = {**dict(enumerate((container, location or "global", *ids))), "id": own_id}
    steps = []
    for step in text.split("/"):
        matches = [key for key, part in parts.items() if part and part.lower() == step.lower()]
        # A cache is named after its zone.
        if len(matches) > 1 and matches[0] == 1 and "locations" not in text:
            del matches[0]
        if matches:
            # Compute says `global` where it would say `regions/R`.
            is_bare = matches[0] == 1 and steps[-1] not in ("locations", "regions", "zones")
            steps += ["regions"] * is_bare + [f"{{{matches[0]}}}"]
            del parts[matches[0]]
        elif _WORD.fullmatch(step) or step.endswith(".googleapis.com"):
            steps.append(step)
        else:
            return ""
    return "/".join(steps) if steps[-1] in ("{id}", f"{{{len(ids) + 1}}}") else ""


def _page(by_kind):
    rows, exceptions, totals = [], [], dict.fromkeys(Grade, 0)
    for kind, runs in sorted(by_kind.items()):
        judged = [(f, found) for f, found in runs if verdicts.is_complete(found)]
        worst = [verdicts.findings(found)[0] for _, found in judged]
        if not judged:
            continue
        for finding in worst:
            totals[finding.grade] += 1
        counts = [sum(finding.grade is grade for finding in worst) or "" for grade in Grade]
        reads = [found["managed"]["steps"].get("read") for _, found in judged]
        read = [step for step in reads if step]
        was_read = f"{sum('stuck' not in step for step in read)} of {len(read)}" if read else ""
        rows.append(f"| {kind} | {' | '.join(map(str, counts))} | {was_read} |")
        causes = {(f.grade, f.step): f for f in worst if f.grade > Grade.NEEDS_CREDENTIALS}
        exceptions += [
            f"| {kind} | {_HEADS[f.grade]} | {f.step} | {in_a_cell(f.cause)} |"
            for _, f in sorted(causes.items())
        ]
    head = f"| Kind | {' | '.join(_HEADS.values())} | Read from the mock |"
    total = " | ".join(f"**{count}**" for count in totals.values())
    return "\n".join(
        [
            "# Kinds on the real Config Connector",
            "",
            "[The sweep](../internals/real-kcc.md#the-sweep) writes this page. "
            "It counts KCC's own fixtures,",
            "each under the worst that happened to it. A kind that is absent has no fixture that",
            "works on KCC's mock of GCP as plain KCC objects. **GCP itself was not used.**",
            "",
            'Under "Passes with credentials", KCC withholds the outputs after a takeover, and',
            "[the bridge reads them](kcc-quirks.md#taking-over) if the config has credentials.",
            "",
            head,
            "|---" * (len(Grade) + 2) + "|",
            f"| **All {len(rows)} kinds** | {total} | |",
            *rows,
            "",
            "## Causes",
            "",
            "| Kind | Outcome | Step | Cause |",
            "|---|---|---|---|",
            *exceptions,
            "",
        ]
    )


_HEADS = {
    Grade.PASSES: "Passes",
    Grade.NEEDS_CREDENTIALS: "Passes with credentials",
    Grade.REFUSED: "Refused",
    Grade.LOSES_OUTPUTS: "Loses outputs",
    Grade.KCC_FAILS: "Fails without the bridge too",
    Grade.FAILS: "Fails",
    Grade.UNSAFE: "Unsafe",
}


def in_a_cell(cause):
    text = " ".join(re.sub(r"-?u[0-9a-f]{11}", "", cause).replace("|", "/").split())
    return f"`{text.replace('`', '')[:200]}`"
