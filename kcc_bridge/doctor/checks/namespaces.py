"""Does Config Connector act on the namespaces where the KCC objects go, and on their kinds?"""

from collections import defaultdict

from kcc_bridge.api.catalog import RegisteredKind
from kcc_bridge.api.names import CONTEXT_NAME
from kcc_bridge.api.objects import Object, Resource
from kcc_bridge.api.paths import dig
from kcc_bridge.doctor.checks import kcc
from kcc_bridge.doctor.checks.configs import provider_configs
from kcc_bridge.doctor.inventory import config_key, managed_resources, read_configs
from kcc_bridge.doctor.results import CheckReport
from kcc_bridge.doctor.survey import Survey, is_running, name_of


async def check(survey: Survey, result: CheckReport) -> None:
    installation = await survey.once(kcc.read_installation)
    if not installation.mode:
        result.summary = "Nothing to check while Config Connector is not running"
        return
    in_use = await _in_use(survey, result)
    result.summary = f"Namespaces for KCC objects: {len(in_use):,}"
    contexts = {}
    if installation.mode == kcc.NAMESPACED_MODE:
        everywhere = await survey.once(kcc.read_contexts)
        contexts = {namespace: everywhere[namespace] for namespace in everywhere.keys() & in_use}
        _check_managers(installation, contexts, list(in_use), result)
    # KCC heeds a context's pause only if the mode is spelt out, and not where it is the default.
    if dig(installation.connector, "spec", "mode") == kcc.NAMESPACED_MODE:
        result.add_if_any(
            "A ConfigConnectorContext pauses actuation, so nothing in its namespace reaches GCP",
            kcc.PAUSE_FIX,
            [namespace for namespace, context in contexts.items() if kcc.is_paused(context)],
        )
    result.add_if_any(
        "Config Connector is set to ignore a kind that is in use",
        "Change spec.experiments.resourceSettings of the ConfigConnector or of the context",
        [
            f"{resource.kind} in {namespace}"
            for namespace, resources in in_use.items()
            for resource in resources
            if _is_switched_off(resource, installation.connector, contexts.get(namespace, {}))
        ],
    )


async def _in_use(survey: Survey, result: CheckReport) -> dict[str, set[Resource]]:
    """KCC's kinds, by each namespace that has objects of ours or is about to."""
    configs = provider_configs(await survey.once(read_configs))
    found = defaultdict[str, set[Resource]](set)
    found.update((config.namespace, set()) for config in configs.values())
    for mr in await managed_resources(survey, result):
        if isinstance(mr.info, RegisteredKind):
            continue
        namespace = dig(mr.status, "configConnector", "namespace")
        if not namespace and (key := config_key(mr)) in configs:
            namespace = configs[key].namespace or mr.namespace
        found[namespace or ""].add(mr.info.kcc_resource)
    return {namespace: kinds for namespace, kinds in found.items() if namespace}


def _check_managers(
    installation: kcc.Installation,
    contexts: dict[str, Object],
    in_use: list[str],
    result: CheckReport,
) -> None:
    """KCC itself calls a namespace served if a manager's StatefulSet is labelled with it."""
    managers, unserved, broken = installation.managers, [], []
    for namespace in in_use:
        manager = managers.get(namespace)
        if errors := kcc.complaints(contexts.get(namespace, {})):
            broken.append(f"{namespace}: {'; '.join(errors)}")
        elif manager and not is_running(manager):
            broken.append(f"{namespace}: the StatefulSet {name_of(manager)} has no ready pod")
        elif not manager and namespace in contexts:
            broken.append(f"{namespace}: the operator has made no controller for it")
        elif not manager:
            unserved.append(namespace)
    result.add_if_any(
        "Config Connector does not serve a namespace where KCC objects go",
        f"Create the ConfigConnectorContext {CONTEXT_NAME} in it"
        if installation.connector
        else "Apply the per-namespace components of KCC's install bundle for it",
        unserved,
    )
    result.add_if_any(
        "Config Connector's controller for a namespace is not working",
        "See the ConfigConnectorContext's status, and the log of the controller's pod",
        broken,
    )


def _is_switched_off(resource: Resource, connector: Object, context: Object) -> bool:
    settings = [
        dig(o, "spec", "experiments", "resourceSettings") or {} for o in (connector, context)
    ]
    is_listed = any(
        entry.get("group") == resource.group and entry.get("kind") in (None, "", resource.kind)
        for found in settings
        for entry in found.get("resources") or ()
    )
    return is_listed != any(found.get("mode") == "include" for found in settings)
