"""Which value of each secret the resource in GCP really has.

A rotated password does not work until KCC has applied it, and some never are. So the values that
were applied are kept in a Secret of the bridge's, and connection details are made from those.
"""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, field

import orjson

from kcc_bridge.api import names
from kcc_bridge.api.catalog import SecretField
from kcc_bridge.api.managed import Managed
from kcc_bridge.api.objects import Object, annotations, secret_data
from kcc_bridge.api.paths import dig, leaves, parse_pattern
from kcc_bridge.kcc.binding import Bound
from kcc_bridge.kcc.input_secrets import Inputs, read_own, record_key, write_own
from kcc_bridge.managed.facts import Facts
from kcc_bridge.managed.plan import Plan
from kcc_bridge.managed.writes import Write, write_secret
from kcc_bridge.translate.placement import Location, recorded_binding
from kcc_bridge.translate.secret_inputs import SecretInput, read_by, secret_inputs
from kcc_bridge.translate.status import KStatus, assess
from kcc_bridge.translate.to_kcc import is_adopted, was_created

# After the path of a value that the resource may or may not have.
_IN_DOUBT = ".in-doubt"
_CHANGED = "the value in {} has changed, but Config Connector {}. Restore it, or remove this field"
_NOT_SENT = (
    "Config Connector uses this only at creation, and the resource existed already, or this was "
    "set or changed after creation began. The resource may not have it, so it is not published. "
    "Remove this field"
)

Tracked = dict[SecretField, SecretInput]


@dataclass(slots=True)
class Applied:
    values: dict[str, bytes] = field(default_factory=dict, repr=False)
    is_complete: bool = True
    """Whether KCC has applied some value of every secret."""
    is_unconfirmed: bool = False
    """Whether KCC has been given a first one, and has yet to say that it sent it."""
    notices: list[str] = field(default_factory=list)


def recording_before_creation(facts: Facts, bound: Bound, inputs: Inputs) -> list[Write]:
    """KCC reads a write-once secret as it starts to create, which can be long before it is done."""
    mr = facts.mr
    tracked = {k: one for k, one in _tracked(mr, bound.location).items() if k.is_write_once}
    if not tracked or was_created(mr, bound.location) or _is_taken_over(mr, bound.obj):
        return []
    key = record_key(mr, bound.location)
    record = read_own(facts, key)
    data, stamp = secret_data(record), {}
    may_have_been_read = assess(bound.obj).kstatus not in (KStatus.NOT_FOUND, KStatus.FAILED)
    for secret, one in tracked.items():
        before, value = data.get(secret.path), inputs.value(one)
        if before not in (None, value):
            # It may be the last copy of what a resource of an earlier life has.
            data[secret.path + _IN_DOUBT] = data.pop(secret.path)
        if before != value and not may_have_been_read:
            data[secret.path] = value
            stamp = {names.APPLIED_BY: "", names.RECORDED_AT: facts.timestamp}
    return write_own(facts, key, data, annotations=stamp) if data else []


def applied_secrets(facts: Facts, bound: Bound) -> Generator[Plan, None, Applied]:
    mr, live = facts.mr, bound.owned
    if live is None or not (tracked := _tracked(mr, bound.location)):
        return Applied()
    key = record_key(mr, bound.location)
    record = read_own(facts, key)
    # A password that an older release generated may have been changed by hand since.
    if record is None and mr.is_ready and not mr.publishes:
        return Applied()
    applied, stamp = Applied(secret_data(record)), {names.APPLIED_BY: live["metadata"]["uid"]}
    is_current = assess(live).is_current
    if is_current and not (record and stamp.items() <= annotations(record).items()):
        if record and _predates(mr, live, record):
            once = {secret.path for secret in tracked if secret.is_write_once}
            applied.values = {k: v for k, v in applied.values.items() if k not in once}
        resending = _resending(facts, bound.location, live, tracked)
        yield Plan([*resending, *write_own(facts, key, applied.values, annotations=stamp)])
    for secret, one in tracked.items():
        _follow(facts, bound.location, live, secret, one, applied)
    if applied.values != secret_data(record):
        yield Plan(write_own(facts, key, applied.values, annotations=stamp))
    return applied


def last_applied(facts: Facts) -> Applied:
    """What was recorded while the resource had a KCC object."""
    mr, location = facts.mr, recorded_binding(facts.mr)
    if location is None or not mr.publishes or not mr.info.secret_fields:
        return Applied()
    if mr.namespace and location.namespace not in (mr.namespace, facts.config.namespace):
        return Applied()
    return Applied(secret_data(read_own(facts, record_key(mr, location))))


def known_values(facts: Facts, bound: Bound, kcc_object: Object) -> list[str]:
    """Every secret that KCC may have been given for this object, and so may quote."""
    mr, values = facts.mr, list[bytes]()
    for key, entry in read_by(mr.info, kcc_object):
        if not mr.namespace or key.namespace == bound.location.namespace:
            values.append(secret_data(facts.live(key)).get(entry, b""))
    if values:
        values += secret_data(facts.live(record_key(mr, bound.location))).values()
    return [value.decode(errors="replace") for value in values]


def _resending(facts: Facts, location: Location, live: Object, tracked: Tracked) -> Iterator[Write]:
    """A new KCC object that finds its resource assumes that it has the secret, and sends nothing.

    Nothing shows whether it did find one. It does send once the Secret has another version.
    """
    mr, stamp = facts.mr, {"annotations": {names.RESENT_TO: live["metadata"]["uid"]}}
    # Without Update, a read of GCP has shown that there was nothing to find.
    if names.SECRET_VERSIONS in annotations(live) and mr.policies.should_update:
        inputs = [one for k, one in tracked.items() if not (k.is_write_once or k.is_plain)]
        # The source comes last, since it is what has KCC look.
        keys = [one.read_by_kcc(mr, location) for one in inputs] + [one.source for one in inputs]
        for key in dict.fromkeys(keys):
            if found := facts.secret(key):
                yield from write_secret(key, found, {}, stamp)


def _predates(mr: Managed, live: Object, record: Object) -> bool:
    """Whether GCP had the resource before its write-once secrets were recorded for creating it."""
    since = annotations(record).get(names.RECORDED_AT) or record["metadata"]["creationTimestamp"]
    is_restored = mr.annotations.get(names.CREATE_SUCCEEDED, since) < since
    if is_restored or annotations(record).get(names.APPLIED_BY):
        return False
    times = (value for path, value in leaves(live.get("status")) if path[-1:] == ("createTime",))
    # GCP's times are in UTC, as these are, and have fractions.
    return any(str(time)[:19] < since[:19] for time in times)


def _follow(
    facts: Facts,
    location: Location,
    live: Object,
    secret: SecretField,
    one: SecretInput,
    applied: Applied,
) -> None:
    """Take the secret's present value into `applied`, if that is what the resource has."""
    mr, known = facts.mr, applied.values.get(secret.path)
    value = secret_data(facts.secret(one.source)).get(one.keys[0], known)
    is_new = value is not None and value != known
    notice = ""
    if secret.is_write_once:
        if is_new and known and was_created(mr, location):
            limit = "uses it only at creation, so the old value stays published"
            notice = _CHANGED.format(one.source, limit)
        elif is_new and not known and not _is_taken_over(mr, live):
            notice = _NOT_SENT if mr.publishes or one.generate else ""
    elif value and is_new and (is_sent := _is_sent(facts, location, live, one, value)) is not None:
        if known and not secret.is_plain and names.SECRET_VERSIONS not in annotations(live):
            limit = "cannot confirm that it applied it, so the old value stays published"
            notice = _CHANGED.format(one.source, limit) if is_sent else ""
        elif is_sent:
            applied.values[secret.path] = value
        else:
            applied.is_unconfirmed |= known is None
    applied.is_complete &= secret.is_write_once or secret.path in applied.values
    applied.notices += [str(one.error(notice))] if notice else []


def _is_sent(
    facts: Facts, location: Location, live: Object, one: SecretInput, value: bytes
) -> bool | None:
    """`None` if the KCC object does not even have that value."""
    assert one.field is not None
    given = dig(live, "spec", *parse_pattern(one.field.path))
    is_current = assess(live).is_current
    if one.is_plain:
        return is_current if isinstance(given, str) and given.encode() == value else None
    key, entry = one.read_by_kcc(facts.mr, location), one.keys[0]
    found = facts.secret(key)
    is_the_one = dig(given, "valueFrom", "secretKeyRef") == {"name": key.name, "key": entry}
    if found is None or not is_the_one or secret_data(found).get(entry) != value:
        return None
    # Only KCC's Terraform and DCL engines say which version of a Secret they applied.
    if (versions := annotations(live).get(names.SECRET_VERSIONS)) is None:
        return is_current
    try:
        version = dig(orjson.loads(versions), key.name)
    except orjson.JSONDecodeError:
        return False
    return is_current and version == found["metadata"]["resourceVersion"]


def _is_taken_over(mr: Managed, live: Object | None) -> bool:
    if names.ACQUISITION in mr.annotations:
        return True
    return bool(mr.knobs.get("adopt")) or (live is not None and is_adopted(mr, live))


def _tracked(mr: Managed, location: Location) -> Tracked:
    """A generated password counts as published, since its Secret is there for others to read."""
    if not (inputs := secret_inputs(mr, location)):
        return {}
    details = mr.info.connection_details if mr.publishes else ()
    published = {name for detail in details for name in detail.placeholders}
    return {
        secret: one
        for one in inputs
        if (secret := one.field)
        and (secret.is_write_once or one.generate or f"secret.{secret.path}" in published)
    }
