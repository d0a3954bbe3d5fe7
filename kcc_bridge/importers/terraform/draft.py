"""A KCC object on its way from one of Terraform's resources."""

from dataclasses import dataclass, field

from kcc_bridge.api.catalog import KindInfo
from kcc_bridge.api.objects import Object
from kcc_bridge.importers.report import Grade


class Unimportable(Exception):
    """Why a resource is skipped."""


@dataclass(frozen=True, slots=True)
class Mention:
    """A value that may stand for another resource in the state."""

    kind: str
    value: str
    holder: Object
    key: str
    """The field of `holder` that has the value now."""
    linked: tuple[str, ...]
    """The path in `holder` for the target's name, which replaces that field."""
    says_kind: bool = False
    """Whether a reference by name needs the target's kind beside it."""
    neighbours: Object = field(default_factory=dict, repr=False)
    """The attributes beside it, which can say where a bare name is."""


@dataclass(slots=True)
class Draft:
    spec: Object = field(default_factory=dict, repr=False)
    labels: Object = field(default_factory=dict)
    annotations: Object = field(default_factory=dict)
    lost: dict[str, Grade | None] = field(default_factory=dict)
    """With no grade where that depends on the kind and its engine."""
    lost_in_lists: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    placed: dict[str, str] = field(default_factory=dict)
    """The field of `forProvider` that each attribute went to."""
    in_the_clear: list[tuple[str, ...]] = field(default_factory=list)
    """The attributes whose values went into fields that are not secret."""

    @property
    def content(self) -> tuple[Object, ...]:
        return self.spec, self.labels, self.annotations

    def as_kcc_object(self, info: KindInfo, name: str, namespace: str) -> Object:
        metadata = {
            "name": name,
            "namespace": namespace,
            "labels": self.labels,
            "annotations": dict(self.annotations),
        }
        api_version = info.kcc_resource.api_version
        return {"apiVersion": api_version, "metadata": metadata, "spec": self.spec}
