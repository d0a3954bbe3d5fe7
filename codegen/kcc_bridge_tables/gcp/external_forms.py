"""Rewrites `kcc_bridge/gcp/external_forms.yaml` from Config Connector's mappings and schemas."""

import csv
import re
import sys
import textwrap
from collections.abc import Iterable
from pathlib import Path

import yaml

from kcc_bridge.api.catalog import Catalog, KindInfo, Reference
from kcc_bridge.api.objects import Object
from kcc_bridge.api.paths import ITEMS, VALUES, parse_pattern
from kcc_bridge.gcp.naming import DIRECT_SUFFIX
from kcc_bridge.gcp.table import load_table
from kcc_bridge_codegen.generator import generate
from kcc_bridge_codegen.sources import from_paths
from kcc_bridge_tables import ROOT

FILE = ROOT / "kcc_bridge/gcp/external_forms.yaml"
HEAD = """\
# What each reference to a readable kind takes as `external`, as a template over the target's names.
# For a kind of KCC's Terraform engine it is what KCC itself would resolve a name to. For any other
# it is the format that the field's description gives. A field that is not here is not known.
# Written by `make tables`, from KCC 1.155.1.
"""
# The description says otherwise, but this is what KCC needs. Empty where none is known to work.
_FROM_THE_CONTROLLER = {
    ("ApigeeOrganization", "projectRef"): "{relativeName}",
    ("BillingBudgetsBudget", "budgetFilter.projects"): "{relativeName}",
    ("ComputeFirewallPolicyRule", "targetServiceAccounts"): "{relativeName}",
    ("SQLInstance", "masterInstanceRef"): "{project}:{id}",
    ("StorageManagedFolder", "storagebucketRef"): "",
}
# Where the direct engine refuses what the kind's default engine takes.
_ON_THE_DIRECT_ENGINE = {
    ("BigQueryTable", "datasetRef"): "{relativeName}",
    ("ComputeForwardingRule", "ipAddress.addressRef"): "{relativeName}",
    ("RunJob", "template.template.volumes[].cloudSqlInstance.instanceRefs"): "",
}
_BUCKET_PATH = "projects/{project}/buckets/{id}"
_FIELDS = {"address": "address", "connectionname": "connectionName", "email": "email"}
_FIELDS |= {"externalref": "relativeName", "folderid": "id", "projectid": "id"}
_FIELDS |= {"number": "number", "url": "url"}
_PLACEHOLDER = re.compile(r"\{\{?[^{}]+\}\}?|\[\w+\]|\*")
_TEMPLATE = re.compile(r"[`\"]([^`\" ]*[{\[*][^`\" ]*)[`\"]")
_FIELD = re.compile(r"[`'](\w+)[`'] field of an? ")

Forms = dict[str, dict[str, str]]
"""By kind, and then by the path of the reference."""


def derive(catalog: Catalog, crds: Iterable[Object], data: Path) -> Forms:
    with (data / "kcc/engines.tsv").open(encoding="utf-8") as file:
        engines = {row["kind"]: row["engine"] for row in csv.DictReader(file, delimiter="\t")}
    mappings, by_kind = _mappings(data), {crd["spec"]["names"]["kind"]: crd for crd in crds}
    forms: Forms = {}
    for kind, info in catalog.kinds.items():
        for reference in info.references:
            target = catalog.kinds.get(reference.target)
            is_readable = reference.target in load_table().kinds
            if not (target and is_readable) or "memberFrom" in reference.path:
                continue
            mapped = mappings.get((kind, _plain(reference.path)))
            if engines[kind] == "terraform" and mapped:
                form = _mapped(target, mapped)
            else:
                form = _described(target, _description(info, reference, by_kind[kind]))
            # The description is of the direct engine. DCL takes a bucket's bare name.
            if engines[kind] == "dcl" and form == _BUCKET_PATH:
                form = "{id}"
            if form := _FROM_THE_CONTROLLER.get((kind, reference.path), form):
                forms.setdefault(kind, {})[reference.path] = form
    for (kind, path), form in _ON_THE_DIRECT_ENGINE.items():
        forms[kind][path + DIRECT_SUFFIX] = form
    return forms


def _plain(path: str) -> str:
    return re.sub(r"\[\]|_", "", path).lower()


def _mappings(data: Path) -> dict[tuple[str, str], Object]:
    found = {}
    for folder in ("autogen", "main"):
        for path in sorted((data / "kcc/servicemappings" / folder).glob("*.yaml")):
            mapping = yaml.load(path.read_bytes(), yaml.CSafeLoader)
            for resource in mapping["spec"]["resources"] or ():
                for entry in resource.get("resourceReferences") or ():
                    *parents, last = entry["tfField"].split(".")
                    field = [*parents, entry.get("key", last)]
                    for choice in entry.get("types") or [entry]:
                        steps = field if choice is entry else [*field, choice["key"]]
                        found[resource["kind"], _plain(".".join(steps))] = choice
    return found


def _mapped(target: KindInfo, entry: Object) -> str:
    value = _name_of_field(target, _plain(entry.get("targetField", "")))
    return _filled(target, entry.get("valueTemplate", "{{value}}"), value)


def _name_of_field(target: KindInfo, field: str) -> str:
    """Which of the target's names is in that field of its KCC object."""
    rule = load_table().kinds[target.kind].status.rules.get
    if field == "selflink":
        has_own = target.service in ("bigquery", "compute", "container", "sql", "storage")
        return "selfLink" if has_own else "relativeName"
    if field == "name" and "name" in target.configuration:
        return ""
    if field == "name" and "name" in target.outputs and rule("name") != "name | last":
        return "relativeName"
    return "id" if field in ("", "name") else _FIELDS.get(field, "")


def _filled(target: KindInfo, template: str, value: str) -> str:
    if not value:
        return ""
    if value in ("id", "relativeName") and (whole := _as_relative_name(target, template)):
        return whole
    known = {"value": value, "project": "project", "dataset_id": "datasetRef"}
    if not set(re.findall(r"\{\{(\w+)\}\}", template)) <= known.keys():
        return ""
    return re.sub(r"\{\{(\w+)\}\}", lambda match: f"{{{known[match[1]]}}}", template)


def _as_relative_name(target: KindInfo, template: str) -> str:
    """Where the template ends in the target's relative name, whatever its placeholders are."""
    shape = _PLACEHOLDER.sub("*", template).replace("/locations/global/", "/locations/*/")
    for url in load_table().kinds[target.kind].urls:
        own = url.relative_name(dict.fromkeys(url.variables, "*"))
        own = own.replace("/locations/global/", "/locations/*/")
        if shape.endswith(own) and "*" not in (prefix := shape.removesuffix(own)):
            return f"{prefix}{{relativeName}}"
    return ""


def _description(info: KindInfo, reference: Reference, crd: Object) -> str:
    (served,) = (v for v in crd["spec"]["versions"] if v["name"] == info.kcc_resource.version)
    node = served["schema"]["openAPIV3Schema"]
    for step in ("spec", *parse_pattern(reference.path), *[ITEMS] * reference.is_list, "external"):
        special = {ITEMS: "items", VALUES: "additionalProperties"}
        node = node[special[step]] if step in special else node["properties"][step]
    text = " ".join(node.get("description", "").split())
    # Before this comes the API's own prose, which is often about another form.
    return text.rpartition("Allowed value")[2]


def _described(target: KindInfo, text: str) -> str:
    templates = _TEMPLATE.findall(text)
    if (field := _FIELD.search(text)) and not any("folderID" in t for t in templates):
        is_id = field[1] == "name" and "name" not in target.outputs
        if field[1] == "name" and not is_id:
            return ""
        value = "id" if is_id else _name_of_field(target, field[1].lower())
        return _filled(target, templates[0] if templates else "{{value}}", value)
    for template in templates:
        if whole := _as_relative_name(target, template):
            return whole
        if template in ("{{selfLink}}", "{{name}}"):
            return f"{{{_name_of_field(target, template.strip('{}').lower())}}}"
        if template == "projects/{{projectID}}/buckets/{{bucketID}}":
            return _BUCKET_PATH
    return ""


def as_text(forms: Forms) -> str:
    def line(kind: str) -> str:
        fields = (f'"{path}":"{form}"' for path, form in sorted(forms[kind].items()))
        text = f"{kind}: {{{', '.join(fields)}}}"
        wrapped = textwrap.fill(
            text, 110, subsequent_indent="  ", break_long_words=False, break_on_hyphens=False
        )
        return re.sub(r'"([\w.]+)":', r"\1:", wrapped).replace(':"', ': "')

    return "\n".join([HEAD, *map(line, sorted(forms))]) + "\n"


def main(data: Path) -> None:
    source = from_paths([str(data / "kcc/crds")])
    FILE.write_text(as_text(derive(generate(source).catalog, source.crds, data)), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
