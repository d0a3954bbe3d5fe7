"""Whether an imported managed resource may take the place of one of the same name."""

from kcc_bridge.api import names
from kcc_bridge.api.catalog import LOCATION_FIELDS
from kcc_bridge.api.objects import Object, annotations
from kcc_bridge.api.paths import dig


def other_identity(old: Object, new: Object) -> str:
    """What shows that the two are for different resources in GCP, if anything does."""
    before, after = _identity(old), _identity(new)
    return next((k for k, v in before.items() if v and after[k] and v != after[k]), "")


def _identity(resource: Object) -> dict[str, str]:
    given = dig(resource, "spec", "forProvider")
    project = dig(given, "project") or dig(given, "projectRef", "external") or ""
    return {
        "external name": annotations(resource).get(names.EXTERNAL_NAME, ""),
        "project": str(project).removeprefix("projects/"),
        **{name: str(dig(given, name) or "").lower() for name in LOCATION_FIELDS},
    }
