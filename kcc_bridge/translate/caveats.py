"""What a managed resource asks for, and Config Connector accepts and does not do."""

from collections.abc import Iterator

from kcc_bridge.api import names
from kcc_bridge.api.catalog import KindInfo
from kcc_bridge.api.errors import FieldError
from kcc_bridge.api.managed import Managed, initial_parameters
from kcc_bridge.api.objects import Object, labels
from kcc_bridge.api.paths import find, parse_pattern
from kcc_bridge.translate import engines

_FOR_PROVIDER = ("spec", "forProvider")
NO_CONTROLLER = (
    "Config Connector 1.155 has no controller for this kind, so it accepts the object and does "
    "nothing in GCP"
)


def never_deleted(mr: Managed) -> str:
    return f"Config Connector cannot delete a {mr.info.kind}, and only lets go of it"


def fails_takeover(mr: Managed) -> str:
    return (
        f"Config Connector 1.155 can create a {mr.info.kind}, but fails on one that exists, even "
        f"on its own next pass, with: {mr.info.quirks.takeover_failure}"
    )


def caveats(mr: Managed, kcc_object: Object) -> Iterator[FieldError]:
    info = mr.info
    quirks, is_direct = info.quirks, engines.is_direct(info, kcc_object)
    if quirks.lacks_controller:
        yield FieldError(("kind",), NO_CONTROLLER)
    if quirks.is_never_deleted and mr.policies.should_delete:
        yield FieldError((), f"{never_deleted(mr)}, so deleting this leaves it in GCP")
    if quirks.duplicates_when_direct and is_direct and mr.external_name and not mr.is_ready:
        problem = f"Config Connector creates a {info.kind} even if there is one of this name"
        yield FieldError(("metadata", "annotations", names.EXTERNAL_NAME), problem)
    if quirks.takeover_failure:
        yield FieldError(("kind",), fails_takeover(mr))
    if quirks.sends_all_annotations:
        yield FieldError((), "Config Connector sends GCP all annotations, the bridge's included")
    yield from _unsent(info, initial_parameters(mr.spec), kcc_object, is_direct)


def _unsent(
    info: KindInfo, given: Object, kcc_object: Object, is_direct: bool
) -> Iterator[FieldError]:
    quirks = info.quirks
    for name in quirks.pruned_fields:
        if name in given:
            yield FieldError((*_FOR_PROVIDER, name), "not sent, since Config Connector ignores it")
    for field in quirks.unsent_fields:
        for path, _ in find(given, parse_pattern(field)):
            problem = "Config Connector leaves this out of its request to GCP"
            yield FieldError((*_FOR_PROVIDER, *path), problem)
    if quirks.drops_labels and not is_direct and given.get(info.labels_field):
        problem = f"Config Connector sends GCP no such labels for a {info.kind}"
        yield FieldError((*_FOR_PROVIDER, info.labels_field), problem)
    if quirks.prefers_spec_labels and is_direct and "labels" in given:
        own = {key for key in labels(kcc_object) if not key.startswith(names.BRIDGE_PREFIX)}
        if displaced := ", ".join(sorted(own - given["labels"].keys())):
            problem = (
                f"these take the place of the config's labels and of {info.labels_field}, so GCP "
                f"does not get {displaced}. Repeat them here"
            )
            yield FieldError((*_FOR_PROVIDER, "labels"), problem)
