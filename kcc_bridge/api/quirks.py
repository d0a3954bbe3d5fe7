"""The part of a catalog entry that says where Config Connector departs from what users expect."""

from dataclasses import dataclass, field
from typing import Self

from kcc_bridge.api.objects import Object

# In `direct_fields`: KCC's `unmanaged` annotation.
UNMANAGED = "@unmanaged"


@dataclass(frozen=True, slots=True)
class Distortion:
    path: str
    schema: Object
    """The JSON Schema of the values that KCC would turn into something harmful."""
    problem: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Quirks:
    """The generator's `quirks.yaml` explains each field. The defaults are those of a plain kind."""

    has_direct_engine: bool = False
    direct_fields: list[str] = field(default_factory=list)
    duplicates_when_direct: bool = False
    lacks_controller: bool = False
    sends_all_labels: bool = False
    drops_labels: bool = False
    prefers_spec_labels: bool = False
    annotations_field: str = ""
    sends_all_annotations: bool = False
    is_named_by_object: bool = False
    is_never_deleted: bool = False
    holds_no_data: bool = False
    pruned_fields: list[str] = field(default_factory=list)
    unsent_fields: list[str] = field(default_factory=list)
    distortions: list[Distortion] = field(default_factory=list)
    needs_external: list[str] = field(default_factory=list)
    takeover_failure: str = ""
    """What KCC says where it can do nothing with a resource that exists already."""
    external_ref: str = ""
    """Where a takeover leaves `status.externalRef` unset: its form, over the parts of the name."""
    withheld_outputs: list[str] = field(default_factory=list)
    """Where a takeover leaves the status without outputs: the path of each."""

    @property
    def lacks_status_after_takeover(self) -> bool:
        return bool(self.external_ref or self.withheld_outputs)

    @classmethod
    def from_json(cls, data: Object) -> Self:
        typed: Object = {"distortions": [Distortion(**d) for d in data.get("distortions", ())]}
        return cls(**(data | typed))
