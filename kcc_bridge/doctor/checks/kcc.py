"""Is Config Connector there and at work, in which version and mode?"""

from dataclasses import dataclass

from kcc_bridge.api.names import CONTEXT_NAME, KCC_DOMAIN
from kcc_bridge.api.objects import CONTEXTS, CRDS, Key, Object, Resource, annotations, labels
from kcc_bridge.api.paths import dig
from kcc_bridge.doctor.results import CheckReport
from kcc_bridge.doctor.survey import DEPLOYMENTS, Survey, is_running, name_of

_CORE = f"core.{KCC_DOMAIN}"
CONNECTORS = Resource(_CORE, "v1beta1", "configconnectors", "ConfigConnector", namespaced=False)
CLUSTER_MODE = "cluster"
NAMESPACED_MODE = "namespaced"
PAUSE_FIX = (
    "Set spec.actuationMode to Reconciling there. What was edited or deleted during the pause "
    "then takes effect in GCP"
)

_STATEFUL_SETS = Resource("apps", "v1", "statefulsets", "StatefulSet")
_SYSTEM = f"{KCC_DOMAIN}/system=true"
_COMPONENT = f"{KCC_DOMAIN}/component"
_SCOPED_NAMESPACE = f"{KCC_DOMAIN}/scoped-namespace"
_VERSION = f"{KCC_DOMAIN}/version"
_MANAGER = "cnrm-controller-manager"
# Without the first no object is admitted, and without the second none is deleted.
_VITAL = ("cnrm-webhook-manager", "cnrm-deletiondefender")


@dataclass(frozen=True, slots=True)
class Installation:
    connector: Object
    """The operator's ConfigConnector. Empty where KCC was installed without the operator."""
    workloads: list[Object]

    @property
    def managers(self) -> dict[str, Object]:
        """By the namespace that each serves, which is empty for the one of cluster mode."""
        return {
            labels(workload).get(_SCOPED_NAMESPACE, ""): workload
            for workload in self.workloads
            if labels(workload).get(_COMPONENT) == _MANAGER
        }

    @property
    def mode(self) -> str:
        """Empty where nothing of KCC's runs."""
        if self.connector:
            return dig(self.connector, "spec", "mode") or NAMESPACED_MODE
        return CLUSTER_MODE if "" in self.managers else NAMESPACED_MODE if self.workloads else ""


async def read_installation(survey: Survey) -> Installation:
    # The operator acts only on the one of this name.
    key = Key(CONNECTORS, "", f"configconnector.{_CORE}")
    connector = await survey.kube.get(key) if survey.serves(CONNECTORS) else None
    sets = await survey.list_if_served(_STATEFUL_SETS, _SYSTEM)
    return Installation(connector or {}, sets + await survey.list_if_served(DEPLOYMENTS, _SYSTEM))


async def read_contexts(survey: Survey) -> dict[str, Object]:
    """By namespace. The operator acts only on the one of this name."""
    return {
        context["metadata"]["namespace"]: context
        for context in await survey.list_if_served(CONTEXTS)
        if context["metadata"]["name"] == CONTEXT_NAME
    }


async def check(survey: Survey, result: CheckReport) -> None:
    kcc = await survey.once(read_installation)
    if not kcc.mode:
        result.summary = "Not running"
        result.add(
            "Config Connector is not running: there is no ConfigConnector, and no controller",
            f"Create the ConfigConnector configconnector.{_CORE} for its operator"
            if survey.serves(CONNECTORS)
            else "Install Config Connector, or point KUBECONFIG at the cluster that has it",
        )
        return
    if errors := complaints(kcc.connector):
        result.add("The ConfigConnector is not healthy", "Mend what its operator reports", errors)
    if is_paused(kcc.connector):
        result.add(
            "The ConfigConnector pauses actuation, wherever no context overrides it", PAUSE_FIX
        )
    _check_workloads(kcc, result)
    # This stays if the version cannot be read.
    result.summary = f"Config Connector, in {kcc.mode} mode"
    result.summary = f"Config Connector {await _version(survey, kcc)}, in {kcc.mode} mode"


def complaints(obj: Object) -> list[str]:
    """What the operator says of a ConfigConnector or a context, unless that is healthy."""
    if not obj or dig(obj, "status", "healthy"):
        return []
    return dig(obj, "status", "errors") or ["the operator has not reported on it; is that running?"]


def is_paused(obj: Object) -> bool:
    return bool(dig(obj, "spec", "actuationMode") == "Paused")


def _check_workloads(kcc: Installation, result: CheckReport) -> None:
    vital = [found for found in kcc.workloads if labels(found).get(_COMPONENT) in _VITAL]
    down = [name_of(found) for found in vital if not is_running(found)]
    if kcc.mode == CLUSTER_MODE and not is_running(manager := kcc.managers.get("", {})):
        down.append(name_of(manager) if manager else f"{_MANAGER}, which does not exist")
    result.add_if_any(
        "A part of Config Connector has no pod that is ready",
        "Find out why with `kubectl describe pods` and `kubectl logs` in its namespace",
        down,
    )


async def _version(survey: Survey, kcc: Installation) -> str:
    """A release stamps its workloads and its CRDs. A context can pin its own manager's version."""
    stamped = kcc.workloads
    if not stamped:
        kinds = (info.kcc_resource for info in survey.catalog.kinds.values())
        first = next(filter(survey.serves, kinds), None)
        crd = first and await survey.kube.get(Key(CRDS, "", first.crd_name))
        stamped = [crd] if crd else []
    versions = {annotations(obj).get(_VERSION, "") for obj in stamped} - {""}
    return " and ".join(sorted(versions)) or "of unknown version"
