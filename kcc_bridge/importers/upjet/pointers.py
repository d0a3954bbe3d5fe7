"""Turning the marks in a converted resource back into references, selectors and Secrets."""

import base64
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from kcc_bridge.api.catalog import KindInfo, Reference
from kcc_bridge.api.gcp_names import GcpName
from kcc_bridge.api.names import Scope
from kcc_bridge.api.objects import Object, labels
from kcc_bridge.api.paths import (
    Path,
    dig,
    find_objects,
    format_path,
    outermost_list,
    parse_pattern,
    value_at,
)
from kcc_bridge.api.spelling import camel_case
from kcc_bridge.importers.report import Grade
from kcc_bridge.importers.terraform.draft import Draft, Unimportable
from kcc_bridge.importers.upjet.attributes import MARK, Pointer
from kcc_bridge.importers.upjet.source import Address, Upjet
from kcc_bridge.translate.from_kcc import Imported
from kcc_bridge.translate.references import occurrences

_SELECTOR_KEYS = ("matchControllerRef", "matchLabels", "policy")
_SECRET_KEYS = ("name", "key")


class Resolver:
    def __init__(
        self,
        user: Upjet,
        pointers: Sequence[Pointer],
        given: Mapping[Address, Upjet],
        new_names: Mapping[Address, str],
    ) -> None:
        """`given` is the whole input, and `new_names` has those of it that are imported."""
        self._user, self._pointers = user, pointers
        self._given, self._new_names = given, new_names

    def resolve(self, info: KindInfo, imported: Imported, draft: Draft) -> None:
        """In place. Where KCC takes no such reference, the field gets the value."""
        parameters = imported.resource["spec"]["forProvider"]
        self._secrets(info, parameters, dig(imported.secret, "data") or {})
        for reference, path, value in list(occurrences(info, parameters)):
            pointer = self._pointer_in(value.get("external", ""))
            fits = pointer and pointer.kind == (reference.target or value.get("kind"))
            is_possible = fits and reference.path not in info.quirks.needs_external
            if pointer and is_possible and self._keeps_meaning(pointer, draft):
                self._link(pointer, reference, path, parameters)
        while marked := next(_marked_texts(imported.resource), None):
            path, text = marked
            try:
                value_at(imported.resource, path[:-1])[path[-1]] = self._plain(text)
            except Unimportable as problem:
                # A list can go as a whole, since a spec without it still means this resource.
                if (whole := outermost_list(path)) == path:
                    raise
                del value_at(imported.resource, whole[:-1])[whole[-1]]
                draft.lost[format_path(whole[2:])] = Grade.DANGEROUS
                draft.warnings.append(str(problem))

    def location(self) -> str:
        """That of a resource in the input that it refers to."""
        targets = (self._target_of(pointer) for pointer in self._pointers if pointer.target)
        found = (dig(target.spec, "forProvider", "location") for target in targets if target)
        return next(filter(None, found), "")

    def _plain(self, text: str) -> str:
        """With the value of each pointer in it."""
        pointers = [self._pointers[int(number)] for number in MARK.findall(text)]
        if all(pointer.value for pointer in pointers):
            return MARK.sub("", text)
        field = camel_case(pointers[-1].attribute)
        if not pointers[-1].target:
            raise Unimportable(f"KCC takes no Secret for {field}, and a resource holds no secret")
        if len(pointers) == 1 and (value := self._value_of(pointers[0])):
            return value
        raise Unimportable(
            f"KCC takes {field} only as a value, which upjet has not resolved; import it from a "
            "cluster in which upjet has, or give the value"
        )

    def _pointer_in(self, text: str) -> Pointer | None:
        last = MARK.search(text, text.rfind("\ue000"))
        return self._pointers[int(last[1])] if last and last.end() == len(text) else None

    def _secrets(self, info: KindInfo, parameters: Object, inline: Mapping[str, str]) -> None:
        keys = (*_SECRET_KEYS, *(["namespace"] if self._user.scope is Scope.CLUSTER else []))
        for secret in info.secret_fields:
            for _, parent in find_objects(parameters, parse_pattern(secret.path)[:-1]):
                if secret.field not in parent:
                    continue
                text = base64.b64decode(inline[parent[secret.field]["key"]]).decode()
                if (pointer := self._pointer_in(text)) is None or pointer.target:
                    raise Unimportable(
                        f"KCC takes {secret.path} from a Secret, and upjet has it in the clear"
                    )
                parent[secret.field] = _picked(pointer.reference, keys)

    def _keeps_meaning(self, pointer: Pointer, draft: Draft) -> bool:
        """Whether a reference of ours would mean what upjet has resolved this one to."""
        if not pointer.value or (address := self._address_of(pointer)) is None:
            return True
        field = f"{camel_case(pointer.attribute)} refers to {address[-1]}"
        if address not in self._given:
            draft.warnings.append(f"{field}, which is not in the input; it waits until that is")
            return True
        # Crossplane resolves a reference once, so it may since have come to name another.
        named = (GcpName.parse(pointer.kind, v) for v in (pointer.value, self._value_of(pointer)))
        if self._value_of(pointer) and not GcpName.may_be(*named):
            draft.warnings.append(f"{field}, but has the value of another, which it keeps")
            return False
        # Nothing of ours will have the name of a target that stays behind.
        return address in self._new_names

    def _link(self, pointer: Pointer, reference: Reference, path: Path, parameters: Object) -> None:
        address = self._address_of(pointer)
        value, has_selector = value_at(parameters, path), pointer.selector is not None
        *parents, field = path[:-1] if reference.is_list else path
        holder = value_at(parameters, tuple(parents))
        kind = _picked(value, ("kind",))
        elsewhere = ("namespace",) if self._user.scope is Scope.NAMESPACED else ()
        if has_selector and reference.selector:
            holder[reference.selector] = kind | _picked(
                pointer.selector, _SELECTOR_KEYS + elsewhere
            )
        if address:
            del value["external"]
            value["name"] = self._new_names.get(address, address[-1])
            value |= _picked(pointer.reference, ("policy", *elsewhere))
        elif has_selector and reference.selector:
            del holder[field]

    def _address_of(self, pointer: Pointer) -> Address | None:
        if not (name := dig(pointer.reference, "name")):
            return None
        namespace = dig(pointer.reference, "namespace") or self._user.namespace
        return self._user.scope, pointer.target, str(namespace), str(name)

    def _target_of(self, pointer: Pointer) -> Upjet | None:
        address, wanted = self._address_of(pointer), dig(pointer.selector, "matchLabels") or {}
        place = (self._user.scope, pointer.target, self._user.namespace)
        if address:
            return self._given.get(address)
        found = [t for key, t in self._given.items() if key[:3] == place and _has_labels(t, wanted)]
        return found[0] if len(found) == 1 else None

    def _value_of(self, pointer: Pointer) -> str:
        """As upjet would resolve it, where the target is in the input and tells."""
        if (target := self._target_of(pointer)) is None:
            return ""
        attribute = pointer.target_attribute
        if attribute in ("", target.facts.external_name) and target.external_name:
            return target.external_name
        path = camel_case(attribute).split(".")
        parts = (dig(target.obj, "status", "atProvider"), target.spec.get("forProvider"))
        return next((str(value) for part in parts if (value := dig(part, *path))), "")


def _has_labels(target: Upjet, wanted: Any) -> bool:
    return isinstance(wanted, dict) and wanted.items() <= labels(target.obj).items()


def _picked(source: Object | None, keys: Sequence[str]) -> Object:
    return {key: value for key, value in (source or {}).items() if key in keys}


def _marked_texts(value: Any, path: Path = ()) -> Iterator[tuple[Path, str]]:
    if isinstance(value, str) and MARK.search(value):
        yield path, value
    elif isinstance(value, dict | list):
        for key, child in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _marked_texts(child, (*path, key))
