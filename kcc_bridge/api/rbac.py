"""The least rights that the controller needs."""

from collections import defaultdict
from collections.abc import Iterable

from kcc_bridge.api.catalog import Catalog
from kcc_bridge.api.managed import CONFIG_RESOURCES, STORE_CONFIGS, USAGES
from kcc_bridge.api.names import Scope
from kcc_bridge.api.objects import (
    CONFIG_MAPS,
    CONTEXTS,
    CRDS,
    EVENTS,
    LEASES,
    NAMESPACES,
    SECRETS,
    Object,
    Resource,
)
from kcc_bridge.api.registration import REGISTRATIONS

PROVIDER_NAME = "provider-kcc"
"""Of the Provider in `install/`, and of its runtime config, ServiceAccount, role and binding."""
CROSSPLANE_NAMESPACE = "crossplane-system"

_READ = ["get", "list", "watch"]
# Crossplane lets every provider do anything to these, and all but delete its package's kinds.
_OPEN_TO_PROVIDERS = {"configmaps", "events", "leases", "secrets"}


def controller_rules(catalog: Catalog) -> list[Object]:
    """The `rules` of a ClusterRole."""
    managed = [resource for resource, _, _ in catalog.managed_resources()]
    own = managed + [resource for scope in catalog.scopes for resource in CONFIG_RESOURCES[scope]]
    own.append(REGISTRATIONS)
    made = [info.kcc_resource for info in catalog.kinds.values()]
    made += [SECRETS, *(USAGES[scope] for scope in catalog.scopes)]
    silent = [info for info in catalog.kinds.values() if info.quirks.lacks_status_after_takeover]
    return [
        *_rules(own, [*_READ, "patch"]),
        *_rules(own, ["patch"], "/status"),
        # For `blockOwnerDeletion` on a usage, where the cluster enforces that.
        *_rules(managed, ["update"], "/finalizers"),
        *_rules(made, [*_READ, "create", "patch", "delete"]),
        *_rules((info.kcc_resource for info in silent), ["patch"], "/status"),
        *_rules([STORE_CONFIGS[scope] for scope in catalog.scopes], _READ),
        *_rules([CONTEXTS, CRDS, NAMESPACES], ["get"]),
        *_rules([CONFIG_MAPS], ["get", "create", "patch", "delete"]),
        *_rules([LEASES], ["get", "create", "update"]),
        *_rules([EVENTS], ["create"]),
    ]


def rules_beyond_crossplanes(catalog: Catalog) -> list[Object]:
    """Those of `controller_rules` that are not in the role that Crossplane binds to a provider.

    Reading CRDs is among them: only Crossplane 2 grants that.
    """
    rules = []
    for rule in controller_rules(catalog):
        (group,) = rule["apiGroups"]
        resources, verbs = rule["resources"], rule["verbs"]
        if group in ("", "coordination.k8s.io"):
            resources = [name for name in resources if name not in _OPEN_TO_PROVIDERS]
        elif group.endswith(tuple(scope.domain for scope in Scope)):
            verbs = [verb for verb in verbs if verb == "delete"]
        if resources and verbs:
            rules.append(rule | {"resources": resources, "verbs": verbs})
    return rules


def _rules(resources: Iterable[Resource], verbs: list[str], suffix: str = "") -> list[Object]:
    by_group: defaultdict[str, list[str]] = defaultdict(list)
    for resource in resources:
        by_group[resource.group].append(resource.plural + suffix)
    return [
        {"apiGroups": [group], "resources": sorted(plurals), "verbs": verbs}
        for group, plurals in sorted(by_group.items())
    ]
