"""Who writes to GCP? Never a config's `credentials`, but KCC, as its identity for a namespace."""

from kcc_bridge.api.objects import Object
from kcc_bridge.api.paths import dig
from kcc_bridge.doctor.checks import kcc
from kcc_bridge.doctor.checks.configs import full_name, provider_configs
from kcc_bridge.doctor.inventory import config_key, managed_resources, read_configs
from kcc_bridge.doctor.results import CheckReport
from kcc_bridge.doctor.survey import Survey


async def check(survey: Survey, result: CheckReport) -> None:
    installation = await survey.once(kcc.read_installation)
    if not installation.connector:
        result.summary = "Not known, as no ConfigConnector says whom Config Connector runs as"
        return
    result.summary = "Config Connector writes to GCP; a config's credentials only read"
    is_shared = installation.mode == kcc.CLUSTER_MODE
    if is_shared and not _identity(installation.connector):
        result.add(
            "Config Connector has no identity to write with",
            "Set spec.googleServiceAccount or spec.credentialSecretName in the ConfigConnector",
        )
    contexts = {} if is_shared else await survey.once(kcc.read_contexts)
    resources = await managed_resources(survey, result)
    for key, config in sorted(provider_configs(await survey.once(read_configs)).items()):
        if is_shared:
            result.notes.append(f"{full_name(key)}: {_describe_identity(installation.connector)}")
            continue
        # Without a namespace of its own, a config leaves each KCC object beside its resource.
        in_use = {mr.namespace for mr in resources if config_key(mr) == key} - {""}
        namespaces = {config.namespace or key.namespace} - {""} or in_use
        result.notes += [
            f"{full_name(key)}, in {namespace}: {_describe_identity(contexts.get(namespace, {}))}"
            for namespace in sorted(namespaces)
        ] or [f"{full_name(key)}: KCC's identity for the namespace of each resource"]


def _identity(settings: Object) -> str:
    secret = dig(settings, "spec", "credentialSecretName")
    key = f"the key in the Secret {secret} of KCC's namespace" if secret else ""
    return dig(settings, "spec", "googleServiceAccount") or key


def _describe_identity(settings: Object) -> str:
    return _identity(settings) or "no identity, so nothing is written"
