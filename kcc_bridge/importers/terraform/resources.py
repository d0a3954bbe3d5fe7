"""The KCC object for one of Terraform's resources: its identity, parent, labels and spec."""

from collections.abc import Container

from kcc_bridge.api.catalog import LOCATION_FIELDS, Naming
from kcc_bridge.api.gcp_paths import last_step
from kcc_bridge.api.objects import Object
from kcc_bridge.api.spelling import folded
from kcc_bridge.importers.report import Grade
from kcc_bridge.importers.safety import LABELS_GO
from kcc_bridge.importers.terraform.attributes import attribute, text
from kcc_bridge.importers.terraform.draft import Draft, Unimportable
from kcc_bridge.importers.terraform.facts import load_facts
from kcc_bridge.importers.terraform.fields import Field
from kcc_bridge.importers.terraform.iam import draft_iam
from kcc_bridge.importers.terraform.reshaping import reshaped
from kcc_bridge.importers.terraform.spec import SpecWriter, is_left_out
from kcc_bridge.importers.terraform.subjects import Subject
from kcc_bridge.translate.validation import label_errors, outline_errors

_PARENTS = {"projects": "project", "folders": "folder", "organizations": "organization"}
_TERRAFORM_LABEL = "goog-terraform-provisioned"
ALL_LABELS = "effective_labels"
_SHOWN_ONCE = (
    "GCP never shows its {} again, so the managed resource cannot publish that. Copy it from the "
    "state before Terraform forgets the resource"
)
_UNVERIFIED = (
    "KCC does not use this type for a {}, so only their names match the fields; check them"
)


def draft_resource(subject: Subject, root: Field, in_state: Container[tuple[str, str]]) -> Draft:
    """`in_state` has the type and the path of every resource in the state."""
    if subject.iam:
        return draft_iam(subject, subject.iam, root)
    draft, info, facts = Draft(), subject.info, subject.facts
    attributes = facts.assumed | reshaped(subject.attributes, facts.built, draft)
    _take_labels(subject, attributes, draft)
    _take_inline(subject, attributes, draft, in_state)
    for name in filter(attributes.get, facts.shown_once):
        draft.lost[name] = Grade.DANGEROUS
        draft.warnings.append(_SHOWN_ONCE.format(name))
    _settle_place(subject, attributes, root, draft)
    _drop_what_no_spec_has(subject, attributes, root, draft)
    draft.spec = SpecWriter(facts, draft).block(attributes, root)
    _set_id(subject, draft)
    for entry in info.annotation_fields:
        if (value := draft.spec.pop(entry.name, None)) is not None:
            draft.annotations[entry.annotation] = entry.text(value)
    for name, warning in load_facts().directives.items():
        if attributes.get(name) and root.taking(name):
            draft.warnings.append(f"{name} is carried over: {warning}")
    if facts.unverified:
        draft.warnings.append(_UNVERIFIED.format(info.kind))
    if essential := sorted(set(draft.lost) & set(facts.essential)):
        raise Unimportable(f"KCC has no {', '.join(essential)}, and would grant more without it")
    return draft


def _set_id(subject: Subject, draft: Draft) -> None:
    if not subject.id_attribute:
        return
    if not subject.own_id:
        raise Unimportable(f"the state lacks its {subject.id_attribute}; run `terraform refresh`")
    draft.in_the_clear.append((subject.id_attribute,))
    if subject.info.naming is not Naming.NONE:
        draft.spec["resourceID"] = subject.own_id
    elif outline_errors({"metadata": {"name": subject.own_id}}):
        raise Unimportable("KCC names it after its object, and no object can have this name")


def _take_labels(subject: Subject, attributes: Object, draft: Draft) -> None:
    """KCC's labels replace all of a resource's, so the provider's defaults must be among them."""
    path = subject.facts.labels
    given = attributes.get(ALL_LABELS) or attribute(attributes, path)
    if not isinstance(given, dict):
        return
    labels = {key: given[key] for key in sorted(given) if key != _TERRAFORM_LABEL}
    if labels:
        draft.in_the_clear += [(ALL_LABELS,), tuple((path or "labels").split("."))]
    if not path:
        attributes["labels"] = labels
        return
    draft.placed |= {path: subject.info.labels_field} if labels else {}
    for key, value in labels.items():
        # KCC sends no label with a slash to GCP, and Google keeps `goog-` for itself.
        is_foreign = key.startswith("goog-") or "/" in key or not isinstance(value, str)
        if is_foreign or any(label_errors({key: value}, ())):
            draft.lost[f"{path}[{key}]"] = Grade.DANGEROUS
        else:
            draft.labels[key] = value
    if len(draft.labels) < len(labels):
        draft.warnings.append(LABELS_GO)


def _take_inline(
    subject: Subject, attributes: Object, draft: Draft, in_state: Container[tuple[str, str]]
) -> None:
    for name, type_ in subject.facts.inline.items():
        blocks = attributes.pop(name, None)
        if not isinstance(blocks, list) or is_left_out(subject.facts, name, attributes):
            continue
        own_names = (text(block, "name") for block in blocks if isinstance(block, dict))
        unmanaged = (own for own in own_names if (type_, inline_key(subject, own)) not in in_state)
        draft.lost |= {f"{name}[{own}]": Grade.KEPT for own in unmanaged}


def inline_key(subject: Subject, *names: str) -> str:
    return "/".join((subject.project, subject.location, *subject.path.ids, *names))


def _settle_place(subject: Subject, attributes: Object, root: Field, draft: Draft) -> None:
    """The parent and the location, in the attributes whose names lead to KCC's fields."""
    container, _, place = text(attributes, "parent").partition("/locations/")
    collection, _, parent_id = container.partition("/")
    parent = _PARENTS.get(collection, "")
    if root.taking(parent) and not root.taking("parent") and "/" not in parent_id + place:
        del attributes["parent"]
        attributes |= {"location": place} if place and root.taking("location") else {}
        draft.in_the_clear.append(("parent",))
        attributes[parent] = parent_id if subject.info.keeps_omitted_fields else container
    only_project = subject.info.parent_fields == [subject.info.project_field]
    if only_project and subject.info.project_field not in subject.facts.renamed.values():
        attributes["project"] = attributes.get("project") or subject.project
    if source := subject.facts.location:
        draft.in_the_clear.append((source,))
        attributes["location"] = "global" if source == "global" else attributes.pop(source, "")
    for name in LOCATION_FIELDS:
        field = root.children.get(name)
        if field and field.is_required and not attributes.get(name):
            attributes[name] = subject.location
        if isinstance(attributes.get(name), str):
            attributes[name] = last_step(attributes[name])


def _drop_what_no_spec_has(subject: Subject, attributes: Object, root: Field, draft: Draft) -> None:
    outputs = set(map(folded, subject.info.outputs))
    for name, value in list(attributes.items()):
        field = root.taking(name)
        if field is None and name not in subject.facts.renamed:
            repeats_id = (name == "name" or name.endswith("_id")) and value == subject.own_id
            draft.in_the_clear += [(name,)] if repeats_id else []
            # A child's parent is in its path, though KCC's kind has no field for that part.
            is_implied = name == "project" and value == subject.path.project
            if repeats_id or is_implied or folded(name) in outputs or name == subject.id_attribute:
                del attributes[name]
        elif name == subject.id_attribute and field and not field.is_required:
            del attributes[name]
    # DELETE is Terraform's default, and PREVENT is not a value that KCC knows.
    if attributes.get("deletion_policy") in ("DELETE", "PREVENT"):
        del attributes["deletion_policy"]
