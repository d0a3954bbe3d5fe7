"""From a KCC object to the request that reads its resource, or the resources beside it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Self

from kcc_bridge.api import names
from kcc_bridge.api.catalog import LOCATION_FIELDS, KindInfo
from kcc_bridge.api.gcp_name_facts import fold_member
from kcc_bridge.api.gcp_paths import last_step
from kcc_bridge.api.objects import Object, annotations
from kcc_bridge.api.paths import dig, find, parse_pattern
from kcc_bridge.gcp.errors import Unidentified, Unnamable, UnreadableKind
from kcc_bridge.gcp.rules import Node, evaluate
from kcc_bridge.gcp.table import Facts, Table
from kcc_bridge.gcp.urls import Url, choose
from kcc_bridge.translate import external_name
from kcc_bridge.translate.parents import project_of

PROJECT_NUMBER = "projectNumber"
# In place of a location or a parent, many lists take this for all of them.
ANY = "-"


@dataclass(frozen=True)
class Lookup:
    info: KindInfo
    facts: Facts
    obj: Object
    url: Url
    values: dict[str, str]
    is_post: bool = False

    @classmethod
    def of(cls, table: Table, info: KindInfo, obj: Object, is_list: bool) -> Self:
        facts = table.kinds.get(info.kind) or table.outputs_only[info.kind]
        if facts.policy_of:
            return cls._of_policy(table, info, obj)
        urls = facts.list_urls if is_list else facts.urls
        if not urls:
            raise UnreadableKind(f"the kind {info.kind} can be read by name, but not listed")
        given = {name: variable(info, obj, name) for url in urls for name in url.variables}
        fields = [name for name in LOCATION_FIELDS if name in info.identity]
        place = next(filter(None, (variable(info, obj, name) for name in fields)), "")
        # Otherwise a regional resource would be sought among the global ones, and seem absent.
        if not place and (needed := [f for f in fields if f in info.required and f in given]):
            raise Unidentified(f"it needs {needed[0]}")
        return cls(info, facts, obj, *choose(urls, given, last_step(place)))

    @classmethod
    def _of_policy(cls, table: Table, info: KindInfo, obj: Object) -> Self:
        facts = table.kinds[info.kind]
        kind = dig(obj, "spec", facts.policy_of, "kind")
        if not kind or not isinstance(kind, str):
            raise Unidentified(f"it needs {facts.policy_of}.kind")
        if kind not in table.policies:
            raise UnreadableKind(f"IAM policies of the kind {kind} cannot be read from GCP")
        if not (target := variable(info, obj, facts.policy_of)):
            raise Unidentified(f"it needs {facts.policy_of}.external")
        policy = table.policies[kind]
        return cls(info, facts, obj, *choose(policy.urls, {"id": target}), policy.is_post)

    def check_match(self) -> None:
        for name in self.facts.match.values():
            if name == name.rstrip("?=") and not variable(self.info, self.obj, name):
                raise Unidentified(f"it needs {name}")

    def first_match(self, page: Object) -> Object | None:
        wanted = [
            (rule, variable(self.info, self.obj, name.rstrip("?=")), name.endswith("?"))
            for rule, name in self.facts.match.items()
        ]
        matches = (i for i in self.items(page) if all(_has(i, *each) for each in wanted))
        return next(matches, None)

    def own_part(self, answer: Object) -> Object | None:
        """What of an answer is this resource. `None` if that shows it not to be there."""
        if self.facts.exists and not text_of(self.facts.exists, answer):
            return None
        if not self.facts.is_partial:
            return answer
        wanted = [
            binding | {"members": [each.get("member", "") for each in binding.get("members", ())]}
            for binding in dig(self.obj, "spec", "bindings") or ()
        ]
        is_granted = _grants(wanted) <= _grants(answer.get("bindings") or ())
        return {"bindings": wanted} if is_granted else None

    def items(self, page: Object) -> Iterator[Object]:
        for _, item in find(page, parse_pattern(f"{self.facts.items}[]")):
            if not isinstance(item, dict):
                continue
            if each := self.facts.each:
                yield from (item | {each: one} for _, one in find(item, (each, "[]")))
            else:
                yield item

    def of_item(self, item: Object) -> Self | None:
        """The lookup of a listed resource. `None` if no object of this kind could stand for it."""
        if self.facts.match or self.facts.policy_of:
            return self
        if not (own_id := text_of(self.facts.id, item)):
            return None
        prefix = self.url.path.rpartition("/")[0]
        url = next(url for url in self.facts.urls if url.path.startswith(prefix))
        try:
            values = url.bind(self.values | {"id": own_id})
        except Unidentified as error:
            raise Unnamable(str(error)) from None
        for name in [name for name, value in values.items() if value == ANY]:
            full_name = text_of("selfLink or name", item)
            if name not in (own := url.parse("id", full_name)):
                raise Unidentified(f"its list does not say each one's {name}, so give that")
            values[name] = own[name]
        return replace(self, url=url, values=values)


def _grants(bindings: Iterable[Object]) -> set[tuple[str, ...]]:
    return {
        (
            binding.get("role", ""),
            fold_member(member),
            dig(binding, "condition", "expression") or "",
        )
        for binding in bindings
        for member in binding.get("members", ())
    }


def variable(info: KindInfo, obj: Object, name: str) -> str:
    """A template's variable is the resource's ID, a parent, or a field of the spec."""
    if name == "id":
        if resource_id := external_name.chosen_by_kcc(info, obj):
            return resource_id
        # A kind with no resourceID has its ID only in the status.
        return str(dig(obj, "status", "name") or "")
    if name in ("project", PROJECT_NUMBER):
        _text(info.project_field, dig(obj, "spec", info.project_field))
        project = project_of(info, obj) or annotations(obj).get(names.PARENT_ANNOTATIONS["project"])
        return project or ""
    if name in names.PARENT_ANNOTATIONS:
        given = _text(f"{name}Ref", dig(obj, "spec", f"{name}Ref"))
        return given or annotations(obj).get(names.PARENT_ANNOTATIONS[name], "")
    return _text(name, dig(obj, "spec", *name.split(".")))


def _text(name: str, value: Any) -> str:
    if isinstance(value, dict):
        if not value.get("external"):
            raise Unidentified(f"{name} must be given as external")
        value = value["external"]
    return "" if value is None else str(value)


def text_of(rule: str, answer: Object) -> str:
    root = Node(answer, ())
    value = evaluate(rule, root, root, set()).value
    return str(value) if isinstance(value, str | int) else ""


def _has(item: Object, rule: str, wanted: str, is_optional: bool) -> bool:
    found = [text_of(alternative, item) for alternative in rule.split(" or ")]
    if is_optional and not (wanted and any(found)):
        return True
    # What the rule's filter evens out in the answer, such as letter case, is no difference.
    _, bar, last_filter = rule.rpartition(" | ")
    return (text_of(f"it | {last_filter}", {"it": wanted}) if bar else wanted) in found
