"""A managed resource's parameters against the live resource, whatever GCP has respelt."""

import contextlib
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

import orjson

from kcc_bridge.api.catalog import KindInfo, Shape
from kcc_bridge.api.gcp_names import GcpName
from kcc_bridge.api.gcp_paths import GcpPath
from kcc_bridge.api.objects import Object, labels
from kcc_bridge.api.paths import ITEMS, VALUES, Path, leaves, parse_pattern, value_at
from kcc_bridge.gcp.conversion import is_reference
from kcc_bridge.gcp.live import Live, spec_shape
from kcc_bridge.gcp.naming import naming_fields
from kcc_bridge.gcp.settings import settings_of
from kcc_bridge.gcp.table import load_table

_DURATION = re.compile(r"\d+(\.\d+)?s")


class Difference(NamedTuple):
    path: Path
    """In `forProvider`."""
    live: Any
    wanted: Any


def differences(
    info: KindInfo, parameters: Object, live: Live, ignored: Iterable[Path] = ()
) -> list[Difference]:
    """Of the fields that are set, and that a read can show. A reference needs `external`."""
    unread = {*map(parse_pattern, live.write_only), *((name,) for name in naming_fields(info))}
    comparison = _Comparison(info, {*unread, *ignored})
    found = list(comparison.of(parameters, live.obj["spec"], spec_shape(info), ()))
    if (present := _metadata_labels(info, parameters, live)) is not None:
        # KCC sends no label whose key has a slash.
        sent = {k: v for k, v in (parameters.get(info.labels_field) or {}).items() if "/" not in k}
        found += comparison.of(sent, present, {VALUES: "string"}, (info.labels_field,))
    return found


def omitted_labels(info: KindInfo, parameters: Object, live: Live) -> list[Difference]:
    """Whatever its engine, KCC replaces all of a resource's labels with its object's."""
    present, field = _metadata_labels(info, parameters, live) or {}, info.labels_field
    given = parameters.get(field) or {}
    return [Difference((field, k), v, None) for k, v in present.items() if k not in given]


def _metadata_labels(info: KindInfo, parameters: Object, live: Live) -> Mapping[str, str] | None:
    """The live labels, if it is those of the KCC object's metadata that reach GCP."""
    if "labels" in info.quirks.direct_fields and "labels" not in parameters:
        return dict(live.obj["spec"].get("labels") or {})
    is_plain = info.labels_field == "labels" and info.kind in load_table().labelled
    return labels(live.obj) if is_plain else None


def omissions(parameters: Any, found: Any, path: Path = ()) -> Iterator[Difference]:
    """The live values that the parameters lack, also inside the items of a list that they have."""
    if parameters is None:
        yield from (Difference(p, value, None) for p, value in leaves(found, path) if value)
    elif isinstance(parameters, dict) and isinstance(found, dict) and "external" not in found:
        for name, value in found.items():
            yield from omissions(parameters.get(name), value, (*path, name))
    elif isinstance(parameters, list) and isinstance(found, list):
        for index, item in enumerate(parameters):
            same = (other for other in found if _is_part_of(item, other))
            gaps = (list(omissions(item, other, (*path, index))) for other in same)
            yield from min(gaps, key=len, default=[])


def _is_part_of(item: Any, whole: Any) -> bool:
    return all(value_at(whole, path) == value for path, value in leaves(item))


class _Comparison:
    def __init__(self, info: KindInfo, ignored: set[Path]) -> None:
        self._ignored, self._settings = ignored, settings_of(info.kind)
        self._targets = {r.pattern: r.target for r in info.references}

    def of(self, wanted: Any, found: Any, shape: Shape, path: Path) -> Iterator[Difference]:
        pattern = tuple(ITEMS if isinstance(step, int) else step for step in path)
        if wanted == found or shape is None or path in self._ignored or pattern in self._ignored:
            return
        if found is None and path and self._settings.is_default(str(path[-1]), wanted):
            return
        if is_reference(shape):
            name, read = wanted.get("external"), value_at(found, ("external",))
            if name and not (read and is_same_resource(name, read, self._targets.get(pattern, ""))):
                yield Difference((*path, "external"), read, name)
        elif isinstance(shape, dict):
            for key, value in wanted.items():
                inner = shape.get(key, shape.get(VALUES))
                yield from self.of(value, value_at(found, (key,)), inner, (*path, key))
        elif isinstance(shape, list):
            if not self._has_the_same_items(wanted, found or [], shape[0], path):
                yield Difference(path, found, wanted)
        elif not _is_same(wanted, found):
            yield Difference(path, found, wanted)

    def _has_the_same_items(
        self, wanted: list[Any], found: list[Any], shape: Shape, path: Path
    ) -> bool:
        """In any order, since GCP sorts some lists. The fullest item takes the barest that fits."""
        spare = dict(enumerate(found))
        for index, item in sorted(enumerate(wanted), key=lambda entry: -len(str(entry[1]))):
            place = (*path, index)
            fits = [i for i, other in spare.items() if not any(self.of(item, other, shape, place))]
            if not fits:
                return False
            del spare[min(fits, key=lambda i: len(str(spare[i])))]
        return not spare


def _is_same(wanted: Any, found: Any) -> bool:
    if found is None:
        # The APIs leave these out.
        return not wanted
    if wanted == found or not (isinstance(wanted, str) and isinstance(found, str)):
        return bool(wanted == found)
    if _DURATION.fullmatch(wanted) and _DURATION.fullmatch(found):
        return float(wanted[:-1]) == float(found[:-1])
    if found.lstrip().startswith(("{", "[")):
        with contextlib.suppress(orjson.JSONDecodeError):
            return bool(orjson.loads(wanted) == orjson.loads(found))
    if "projects/" in found and (path := GcpPath.parse(found)).is_plain and not path.rest:
        return is_same_resource(wanted, found)
    # GCP changes the case of a location such as `eu`, and of nothing that is mixed.
    return found.isupper() and wanted.upper() == found


def is_same_resource(first: str, second: str, kind: str = "") -> bool:
    """GCP may answer with a project's number, which on trust is that of the project ID."""
    paths = (GcpPath.parse(text, kind) for text in (first, second))
    # One field may take several kinds, such as a backend service or a backend bucket.
    collections = {path.collections[-1] for path in paths if path.root and path.collections}
    return len(collections) < 2 and GcpName.parse(kind, first).may_be(GcpName.parse(kind, second))
