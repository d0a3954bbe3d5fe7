"""Which resource in GCP a KCC object stands for, and which others it mentions."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import orjson

from kcc_bridge.api import names
from kcc_bridge.api.catalog import LOCATION_FIELDS, OWN_ID, PARENT, Catalog, KindInfo, Naming
from kcc_bridge.api.gcp_name_facts import MEMBERS, SPELLINGS, Spelling, fold_member
from kcc_bridge.api.gcp_names import GcpName, Part, Unknown, account_email, location_of
from kcc_bridge.api.gcp_paths import CONTAINERS, LAYOUTS, GcpPath, last_step
from kcc_bridge.api.objects import Key, Object, annotations
from kcc_bridge.api.paths import Path, Pattern, dig, find, parse_pattern
from kcc_bridge.translate import external_name
from kcc_bridge.translate.references import occurrences

Read = Callable[[Key], Object | None]

_MAX_DEPTH = 8
_PROJECT_ANNOTATION = names.PARENT_ANNOTATIONS["project"]


def name_of(catalog: Catalog, kcc_object: Object, read: Read) -> GcpName | None:
    """`None` where the kind has no identity, or GCP has yet to give the ID.

    A name that is vague for want of a parent becomes exact once `read` has that, with its status.
    """
    return _Namer(catalog, kcc_object, read).name()


def former_digests(catalog: Catalog, kcc_object: Object, read: Read) -> set[str]:
    """What the first release may have stored for this object, beside its present digest."""
    found = (namer(catalog, kcc_object, read).name() for namer in (_Namer, _FormerNamer))
    return {name.digest for name in found if name}


def mentions(catalog: Catalog, kcc_object: Object) -> set[GcpName]:
    """Its project, and every resource that it links to as `external` or as text."""
    info, spec = catalog.kinds.get(str(kcc_object.get("kind"))), kcc_object.get("spec") or {}
    if info is None or not isinstance(spec, dict):
        return set()
    project = _own_project(info, kcc_object)
    found = {project} if project else set()
    for reference, _, value in occurrences(info, spec):
        kind, external = value.get("kind") or reference.target, value.get("external")
        if kind and external and isinstance(kind, str) and isinstance(external, str):
            name = GcpName.parse(kind, external)
            # A parent that is given by bare ID is in the resource's own project.
            if project and name.container == Unknown() and reference.path in info.identity:
                name = replace(name, container=project.ids[-1])
            found.add(name)
    for text in _texts(info, spec):
        found.update(GcpName.in_text(text))
    return found


def member_of(kcc_object: Object) -> str:
    """Whom IAM's `memberFrom` means by this object. Empty until KCC has reported that."""
    paths = MEMBERS.get(kcc_object["kind"], ())
    found = (dig(kcc_object, "status", *parse_pattern(path)) for path in paths)
    account = str(next(filter(None, found), ""))
    return account if ":" in account or not account else f"serviceAccount:{account}"


def parent_keys(catalog: Catalog, kcc_object: Object) -> Iterator[Key]:
    """The KCC objects whose identity is part of this one's."""
    info = catalog.kinds[kcc_object["kind"]]
    fields = {parse_pattern(path)[0] for path in info.identity}
    if PARENT in fields:
        fields.update(info.parent_fields)
    for path, key in named_targets(catalog, info, kcc_object).items():
        if path[0] in fields:
            yield key


def changed_fields(info: KindInfo, desired: Object, live: Object) -> list[Path]:
    """The paths in the managed resource of what would make `desired` another resource."""
    fields = [parse_pattern(path) for path in info.identity if path not in (PARENT, OWN_ID)]
    found: list[Path] = []
    if dig(desired, "spec", "resourceID") not in (None, dig(live, "spec", "resourceID")):
        found.append(("metadata", "annotations", names.EXTERNAL_NAME))
    if PARENT in info.identity:
        fields += [(name,) for name in info.parent_fields]
        typed = {entry.annotation: entry.name for entry in info.annotation_fields}
        found += [
            ("spec", "forProvider", typed[key])
            if key in typed
            else ("spec", "configConnector", "annotations", key)
            for key in names.PARENT_ANNOTATIONS.values()
            if annotations(desired).get(key) != annotations(live).get(key)
        ]
    changed = (field for field in fields if _given(desired, field) != _given(live, field))
    return found + [("spec", "forProvider", *field) for field in changed]


def _own_project(info: KindInfo, kcc_object: Object) -> GcpName | None:
    annotated = dig(kcc_object, "metadata", "annotations", _PROJECT_ANNOTATION)
    given = dig(kcc_object, "spec", info.project_field) or annotated
    text = given.get("external") if isinstance(given, dict) else given
    is_given = info.project_field and text and isinstance(text, str)
    return GcpName.parse("Project", str(text)) if is_given else None


def _texts(info: KindInfo, spec: Object) -> Iterator[str]:
    """Every string but the secrets and the object's own ID. It keeps no paths, to be cheap."""
    secrets = (find(spec, parse_pattern(secret.path)) for secret in info.secret_fields)
    skipped = {id(value) for matches in secrets for _, value in matches}
    pending = [value for field, value in spec.items() if field != "resourceID"]
    while pending:
        value = pending.pop()
        if id(value) in skipped:
            continue
        if isinstance(value, str):
            yield value
        elif isinstance(value, dict | list):
            pending += value.values() if isinstance(value, dict) else value


def _given(kcc_object: Object, field: Pattern) -> Any:
    """Less the `apiVersion` that KCC adds to an IAM reference."""
    value = dig(kcc_object, "spec", *field)
    return value | {"apiVersion": ""} if isinstance(value, dict) else value


def named_targets(catalog: Catalog, info: KindInfo, kcc_object: Object) -> dict[Path, Key]:
    namespace = kcc_object["metadata"].get("namespace", "")
    return {
        path: Key(catalog.kinds[kind].kcc_resource, value.get("namespace") or namespace, name)
        for reference, path, value in occurrences(info, kcc_object.get("spec") or {})
        if (name := value.get("name"))
        and (kind := reference.target or value.get("kind", "")) in catalog.kinds
    }


@dataclass(frozen=True)
class _Namer:
    catalog: Catalog
    obj: Object
    read: Read
    depth: int = 0

    @property
    def info(self) -> KindInfo:
        return self.catalog.kinds[self.obj["kind"]]

    def name(self) -> GcpName | None:
        info, own_id = self.info, external_name.chosen_by_kcc(self.info, self.obj)
        if not info.identity or (OWN_ID in info.identity and not own_id):
            return None
        ids: list[Part] = []
        # The parts that no spelling leaves unknown, which make the key of a kind without an ID.
        certain: list[str] = []
        parents: dict[str, GcpName] = {}
        location: Part | None = None
        for field in info.identity:
            path = parse_pattern(field)
            value = self._value(field)
            if not value:
                continue
            if path[-1] in LOCATION_FIELDS and isinstance(value, str):
                location = location_of(value)
            elif field == "memberFrom":
                ids += [self._member(name, reference) for name, reference in value.items()]
            elif parent := self._parent(path, value):
                is_polymorphic = any(r.path == field and not r.target for r in info.references)
                kind = [parent.kind] if is_polymorphic and parent.kind else []
                ids += [*kind, *(parent.ids or [parent.container])]
                certain += kind
                parents[field] = parent
            elif GcpPath.parse(value).collections == ("projects",):
                is_number = last_step(value).isdecimal()
                ids.append(Unknown(value, is_number=True) if is_number else value)
            else:
                ids.append(value)
                certain += [value] if field != "member" else []
        container, location = self._place(parents, location)
        if OWN_ID in info.identity:
            return self._with_own_id(own_id, ids, container, location)
        return GcpName(info.kind, " ".join(certain).casefold(), tuple(ids), container, location)

    def _value(self, field: str) -> Any:
        """A reference, or text. Empty for what means the same as leaving the field out."""
        spelling = SPELLINGS.get(f"{self.info.kind}.{field}", Spelling())
        value = dig(self.obj, "spec", *parse_pattern(field))
        if value is None or spelling.is_setting:
            return self.obj["metadata"]["name"] if spelling.defaults_to_name else ""
        if _is_reference(value) or field == "memberFrom":
            return value
        if isinstance(value, dict):
            value = {key: inner for key, inner in value.items() if inner != ""} or ""
        text = spelling.fold(_text(value)).removeprefix(spelling.optional_prefix)
        return "" if text == spelling.default else text

    def _place(self, parents: dict[str, GcpName], location: Part | None) -> tuple[Part, Part]:
        info = self.info
        container = next((p.container for p in parents.values() if p.container), "")
        if location is None:
            location = next((p.location for p in parents.values() if p.location), "")
        field, parent = next(iter(parents.items()), ("", None))
        is_by_name = dig(self.obj, "spec", field, "name")
        if PARENT not in info.identity:
            # A parent that is given by bare ID is in the resource's own project.
            is_bare = container == Unknown() and not is_by_name
            is_own = is_bare or not (container or OWN_ID in info.identity)
            return self._container() if is_own and info.project_field else container, location
        # A parent's whole name wins. Of a KCC object, KCC takes only the ID.
        if parent and parent.container and not (is_by_name or parent.is_vague):
            return parent.container, parent.location or location
        # GCP numbers an access policy, for one, across all organizations.
        layout = LAYOUTS.get(info.kind)
        is_global = layout and not layout.has_container and OWN_ID in info.identity
        return "" if is_global else self._container(), location

    def _with_own_id(self, text: str, ids: list[Part], container: Part, place: Part) -> GcpName:
        kind = self.info.kind
        whole = GcpName.parse_qualified(kind, text) if self.info.path_id_prefix is None else None
        if whole is None:
            return GcpName.of(kind, [*ids, text], container, place)
        has_parents = len(whole.ids) > len(ids) and Unknown() not in whole.ids
        return GcpName.of(
            kind,
            whole.ids if has_parents else [*ids, whole.ids[-1]],
            container if whole.container == Unknown() else whole.container,
            place if whole.location == Unknown() else whole.location,
        )

    def _container(self) -> Part:
        for field in self.info.parent_fields:
            value = dig(self.obj, "spec", field)
            if _is_reference(value):
                parent = self._follow((field,), value)
                return parent.ids[-1] if parent.ids else parent.container
            if value and isinstance(value, str):
                return GcpName.parse(field.title(), value).ids[-1]
        for field, key in names.PARENT_ANNOTATIONS.items():
            if value := annotations(self.obj).get(key):
                return GcpName.parse(field.title(), value).ids[-1]
        return Unknown()

    def _parent(self, path: Path, value: Any) -> GcpName | None:
        """Some kinds take their parent's path as plain text."""
        if _is_reference(value):
            return self._follow(path, value)
        is_path = value.startswith(CONTAINERS) and GcpPath.parse(value).root
        return GcpName.parse("", value) if is_path and path != ("role",) else None

    def _follow(self, path: Path, reference: Object) -> GcpName:
        targets = (r.target for r in self.info.references if parse_pattern(r.path) == path)
        kind = reference.get("kind") or next(targets, "")
        if external := reference.get("external"):
            return self._external(kind, external)
        target = self._target(path)
        if target and (name := self._name_of(target)):
            return name
        # All that the kind's names have is unknown.
        blank = GcpName.parse(kind, "-")
        return GcpName.of(kind, [self._unread(reference)], blank.container, blank.location)

    def _external(self, kind: str, text: str) -> GcpName:
        return GcpName.parse(kind, text)

    def _name_of(self, target: Object) -> GcpName | None:
        namer = replace(self, obj=target, depth=self.depth + 1)
        if namer.info.naming is Naming.GENERATED and OWN_ID not in namer.info.identity:
            # Others know a tag key by its number, though its short name is what tells a twin.
            own_id = external_name.chosen_by_kcc(namer.info, target)
            return GcpName.of(target["kind"], [last_step(own_id)]) if own_id else None
        return namer.name()

    def _member(self, field: str, reference: Object) -> Part:
        path = ("memberFrom", field)
        if field == "serviceAccountRef":
            account = self._follow(path, reference)
            if not account.is_vague:
                return f"serviceAccount:{account_email(account)}"
        target = self._target(path)
        return fold_member(member_of(target) if target else "") or self._unread(reference)

    def _target(self, path: Path) -> Object | None:
        key = named_targets(self.catalog, self.info, self.obj).get(path)
        return self.read(key) if key and self.depth < _MAX_DEPTH else None

    def _unread(self, reference: Object) -> Unknown:
        namespace = reference.get("namespace") or self.obj["metadata"].get("namespace", "")
        return Unknown(f"object {namespace}/{reference.get('name', '')}")


class _FormerNamer(_Namer):
    """The first release took text as it was written, and nothing from a parent's status."""

    def _value(self, field: str) -> Any:
        value = dig(self.obj, "spec", *parse_pattern(field))
        is_text = not (value is None or _is_reference(value) or field == "memberFrom")
        return _text(value) if is_text else value

    def _parent(self, path: Path, value: Any) -> GcpName | None:
        return self._follow(path, value) if _is_reference(value) else None

    def _place(self, parents: dict[str, GcpName], location: Part | None) -> tuple[Part, Part]:
        if PARENT in self.info.identity:
            return self._container(), location or ""
        placed = {field: name for field, name in parents.items() if name.container != Unknown()}
        return super()._place(placed, location)

    def _member(self, field: str, reference: Object) -> Part:
        name = self._follow(("memberFrom", field), reference)
        container, place, *ids = map(str, (name.container, name.location, *name.ids))
        if field == "serviceAccountRef":
            return f"serviceAccount:{ids[-1]}@{container}.iam.gserviceaccount.com"
        return _text({field: f"_Address({container=}, location={place!r}, names={tuple(ids)})"})

    def _with_own_id(self, text: str, ids: list[Part], container: Part, place: Part) -> GcpName:
        return GcpName.of(self.info.kind, [*ids, text], container, place)

    def _external(self, kind: str, text: str) -> GcpName:
        path = GcpPath.parse(text)
        if not path.root:
            return GcpName.of(kind, [last_step(text)])
        return replace(GcpName.parse(kind, text), container=path.container)

    def _name_of(self, target: Object) -> GcpName | None:
        return super()._name_of(target) if self.catalog.kinds[target["kind"]].is_named else None


def _is_reference(value: Any) -> bool:
    return isinstance(value, dict) and not value.keys().isdisjoint(("name", "external", "kind"))


def _text(value: Any) -> str:
    if not isinstance(value, dict):
        return str(value)
    inner = {key: _text(child) for key, child in value.items()}
    return orjson.dumps(inner, option=orjson.OPT_SORT_KEYS).decode()
