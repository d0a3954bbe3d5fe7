"""The external name: a resource's own ID in GCP."""

import re

from kcc_bridge.api.catalog import KindInfo, Naming
from kcc_bridge.api.gcp_paths import last_step
from kcc_bridge.api.objects import Object
from kcc_bridge.api.paths import dig

REPLACE = (
    "Restore the old value. To have a different resource, create a new managed resource and delete "
    "this one"
)
# Some kinds of KCC's direct engine report a generated ID only within one of the last two.
_FULL_NAMES = ("externalRef", "name", "selfLink")


def chosen_by_kcc(info: KindInfo, kcc_object: Object) -> str:
    """The `resourceID` that finds a KCC object's resource again.

    It is empty until GCP has generated one, and where KCC does not report it.
    """
    if info.naming is Naming.NONE:
        return ""
    if resource_id := dig(kcc_object, "spec", "resourceID"):
        return str(resource_id)
    if info.path_id_prefix is not None:
        return _status_text(kcc_object, "externalRef").removeprefix(info.path_id_prefix)
    name, is_named = str(kcc_object["metadata"]["name"]), info.naming is Naming.USER
    paths = (_status_text(kcc_object, f) for f in (("externalRef",) if is_named else _FULL_NAMES))
    last = next((last_step(path) for path in paths if "/" in path), "")
    # An e-mail address or `project:dataset` holds the name with more around it.
    return name if is_named and (not last or name in re.split("[@:]", last)) else last


def reported_by_kcc(info: KindInfo, kcc_object: Object, is_current: bool) -> str:
    """The same, but only once KCC has confirmed it, so that a wrong guess is never recorded."""
    is_reported = dig(kcc_object, "spec", "resourceID") or _status_text(kcc_object, "externalRef")
    return chosen_by_kcc(info, kcc_object) if is_reported or is_current else ""


def changed(old: str, new: str) -> str:
    was = f"from {old!r}" if old else "once KCC is creating the resource"
    return f"cannot change {was} to {new!r}. {REPLACE}"


def _status_text(kcc_object: Object, field: str) -> str:
    value = dig(kcc_object, "status", field)
    return value if isinstance(value, str) else ""
