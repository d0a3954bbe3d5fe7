"""Has Crossplane installed the Provider, and does it call it healthy?"""

from kcc_bridge.api.objects import Key, Object, Resource, annotations, condition, owners
from kcc_bridge.api.paths import dig
from kcc_bridge.api.rbac import CROSSPLANE_NAMESPACE, PROVIDER_NAME
from kcc_bridge.doctor.checks import crossplane
from kcc_bridge.doctor.results import CheckReport
from kcc_bridge.doctor.survey import DEPLOYMENTS, Survey

_ACCOUNTS = Resource("", "v1", "serviceaccounts", "ServiceAccount")
_RUNTIME_CONFIGS = Resource(
    "pkg.crossplane.io", "v1beta1", "deploymentruntimeconfigs", "DeploymentRuntimeConfig", False
)
_FIXES = {
    "Installed": "Check that spec.package names a package that you pushed, and that Crossplane "
    "may pull it (spec.packagePullSecrets)",
    "Healthy": "See `kubectl describe providerrevision`, and the log of the provider's pod",
}


async def check(survey: Survey, result: CheckReport) -> None:
    providers = await survey.once(_read_providers)
    if not providers:
        result.summary = "Not installed"
        result.add(
            f"There is no Provider {survey.options.provider_name or PROVIDER_NAME}",
            f"Push the package and apply {crossplane.how_to_install(survey)}. If the Provider has "
            "another name, give that to --provider-name",
        )
        return
    result.summary = ", ".join(
        f"{p['metadata']['name']} ({p['spec']['package']})" for p in providers
    )
    for provider in providers:
        for state, fix in _FIXES.items():
            found = condition(provider, state) or {"reason": "Crossplane has not reported on it"}
            if found.get("status") != "True":
                said = ": ".join(filter(None, (found.get("reason"), found.get("message"))))
                result.add(
                    f"The Provider {provider['metadata']['name']} is not {state}", fix, [said]
                )
                break
    await _check_account(survey, result, providers[0])


async def _check_account(survey: Survey, result: CheckReport, provider: Object) -> None:
    """The first release had Crossplane create it."""
    namespace, name = await survey.once(read_account)
    config_name = dig(provider, "spec", "runtimeConfigRef", "name") or "default"
    config = await survey.kube.get(Key(_RUNTIME_CONFIGS, "", config_name))
    template = dig(config, "spec", "serviceAccountTemplate", "metadata") or {}
    if template.get("name") == name:
        result.add(
            "The runtime config has Crossplane create an account with a fixed name, which leaves "
            "no pod after an upgrade to Crossplane 2.4",
            f"Generate the provider again, and apply {crossplane.how_to_install(survey)}",
        )
    pod = dig(config, "spec", "deploymentTemplate", "spec", "template", "spec") or {}
    if template.get("name") == name or pod.get("serviceAccountName") != name:
        return
    if (account := await survey.kube.get(Key(_ACCOUNTS, namespace, name))) is None:
        fix = f"Apply {crossplane.how_to_install(survey)}"
        result.add(f"There is no ServiceAccount {namespace}/{name}", fix)
        return
    if any(o["kind"] == "ProviderRevision" for o in owners(account)):
        result.add(
            "The ServiceAccount belongs to a ProviderRevision, and would be deleted with it",
            f"kubectl patch serviceaccount {name} -n {namespace} --type merge "
            """-p '{"metadata": {"ownerReferences": null}}'""",
        )
    result.add_if_any(
        "The runtime config's serviceAccountTemplate has annotations that reach no account",
        f"Put them on the ServiceAccount {name} in your kustomization",
        [k for k, v in template.get("annotations", {}).items() if annotations(account).get(k) != v],
    )


async def read_account(survey: Survey) -> tuple[str, str]:
    """The namespace and name of the controller's ServiceAccount: the real one, else install's."""
    if survey.options.service_account:
        return survey.options.service_account
    core = await survey.once(crossplane.read_deployments)
    namespace = core[0]["metadata"]["namespace"] if core else CROSSPLANE_NAMESPACE
    for provider in await survey.once(_read_providers):
        revision = dig(provider, "status", "currentRevision")
        if revision and (
            deployment := await survey.kube.get(Key(DEPLOYMENTS, namespace, revision))
        ):
            pod = deployment["spec"]["template"]["spec"]
            return namespace, pod.get("serviceAccountName") or "default"
    return namespace, PROVIDER_NAME


async def _read_providers(survey: Survey) -> list[Object]:
    providers = await survey.list_if_served(crossplane.PROVIDERS)
    if name := survey.options.provider_name:
        return [provider for provider in providers if provider["metadata"]["name"] == name]
    # One that a Configuration depends on is named after its repository, as in acme-provider-kcc.
    return [p for p in providers if f"-{p['metadata']['name']}".endswith(f"-{PROVIDER_NAME}")]
