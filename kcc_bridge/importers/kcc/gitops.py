"""The tools that delete an object when it leaves Git, known by the marks that they put on it."""

from collections.abc import Iterator
from dataclasses import dataclass

from kcc_bridge.api.objects import Object, annotations, labels, owners
from kcc_bridge.api.paths import dig
from kcc_bridge.translate.status import is_abandoning


@dataclass(frozen=True, slots=True)
class _Tool:
    name: str
    marks: tuple[str, ...]
    """Keys, or prefixes of keys, of the labels and annotations by which it knows its objects."""
    spares: tuple[str, str]
    """The annotation that keeps it from deleting one."""
    managers: tuple[str, ...] = ()


_TOOLS = (
    _Tool(
        "Argo CD",
        tuple(
            f"argocd.argoproj.io/{key}" for key in ("tracking-id", "installation-id", "instance")
        ),
        ("argocd.argoproj.io/sync-options", "Prune=false,Delete=false"),
        # The label by which it may track instead is one that every Helm chart sets.
        managers=("argocd-controller", "argocd-application-controller"),
    ),
    _Tool(
        "Flux",
        ("kustomize.toolkit.fluxcd.io/name",),
        ("kustomize.toolkit.fluxcd.io/prune", "disabled"),
    ),
    _Tool(
        "Config Sync",
        ("configmanagement.gke.io/", "configsync.gke.io/", "config.k8s.io/owning-inventory"),
        ("client.lifecycle.config.k8s.io/deletion", "detach"),
    ),
    _Tool(
        "Helm",
        ("meta.helm.sh/release-name", "helm.toolkit.fluxcd.io/name"),
        ("helm.sh/resource-policy", "keep"),
    ),
)
_SHARED_MARKS = ("app.kubernetes.io/instance", "app.kubernetes.io/managed-by")


def prune_warnings(obj: Object) -> Iterator[str]:
    stake = (
        "the KCC object"
        if is_abandoning(obj)
        else "the KCC object and, until it is taken over, THE RESOURCE IN GCP"
    )
    for tool in _tools_of(obj):
        key, value = tool.spares
        given = annotations(obj).get(key, labels(obj).get(key, ""))
        if not set(value.split(",")) <= set(given.replace(" ", "").split(",")):
            yield (
                f"{tool.name} manages it, so removing it from Git can delete {stake}. "
                f"First annotate it there with {key}: {value}"
            )
    for owner in owners(obj):
        yield (
            f"deleting its owner, the {owner['kind']} {owner['name']}, deletes {stake}. "
            "First remove that owner reference"
        )


def without_marks(obj: Object) -> Object:
    """A tool that found its mark on a managed resource, and not in Git, would prune that."""
    tools = _tools_of(obj)
    marks = (*(mark for tool in tools for mark in tool.marks), *(_SHARED_MARKS if tools else ()))
    parts = {
        part: {key: value for key, value in found.items() if not key.startswith(marks)}
        for part, found in (("annotations", annotations(obj)), ("labels", labels(obj)))
    }
    return obj | {"metadata": obj["metadata"] | parts}


def _tools_of(obj: Object) -> list[_Tool]:
    keys = [*annotations(obj), *labels(obj)]
    entries = obj["metadata"].get("managedFields")
    managers = [dig(entry, "manager") for entry in entries] if isinstance(entries, list) else []
    return [
        tool
        for tool in _TOOLS
        if any(key.startswith(tool.marks) for key in keys)
        or any(manager in tool.managers for manager in managers)
    ]
