"""Whether a kind may be registered, and whether the provider may use it."""

import contextlib

from kcc_bridge.api.errors import BridgeError
from kcc_bridge.api.names import Scope
from kcc_bridge.api.objects import ACCESS_REVIEWS, CRDS, Key, Object, Resource, owners
from kcc_bridge.api.paths import dig
from kcc_bridge.api.registration import RIGHTS, owner_of_group
from kcc_bridge.cache.view import View
from kcc_bridge.kube import KindNotServed, Kube

_NEEDED_FIELDS = (("spec", "forProvider"), ("status", "atProvider"), ("status", "conditions"))
# What Crossplane makes the owner of a CRD that has a controller already.
_INSTALLERS = {"ProviderRevision", "ManagedResourceDefinition", "CompositeResourceDefinition"}


class Refused(BridgeError):
    def __init__(self, reason: str, message: str) -> None:
        super().__init__(message)
        self.reason = reason


def group_and_kind(registration: Object) -> tuple[str, str]:
    named = registration["spec"]["forKind"]
    return named["apiVersion"].rpartition("/")[0], named["kind"]


async def find_kind(kube: Kube, registration: Object) -> Resource:
    group, kind = group_and_kind(registration)
    api_version = registration["spec"]["forKind"]["apiVersion"]
    if owner := owner_of_group(group):
        raise Refused("ReservedKind", f"{kind} of {api_version} belongs to {owner}")
    listing: Object = {}
    with contextlib.suppress(KindNotServed):
        listing = await kube.request("GET", f"/apis/{api_version}")
    for entry in listing.get("resources") or ():
        if entry["kind"] == kind and "/" not in entry["name"]:
            version = api_version.rpartition("/")[2]
            return Resource(group, version, entry["name"], kind, entry["namespaced"])
    raise Refused("KindNotFound", f"the cluster has no {kind} in {api_version}; apply its CRD")


async def check_kind(view: View, resource: Resource) -> None:
    crd = await view.kube.get(Key(CRDS, "", resource.crd_name))
    if crd is None:
        raise Refused("ReservedKind", f"{resource.crd_name} is not defined by a CRD")
    for owner in owners(crd):
        if owner["kind"] in _INSTALLERS:
            holder = f"{owner['kind']} {owner['name']}"
            raise Refused("ReservedKind", f"{resource.crd_name} belongs to the {holder}")
    version: Object = next(
        (v for v in crd["spec"]["versions"] if v["name"] == resource.version), {}
    )
    fields = dig(version, "schema", "openAPIV3Schema", "properties")
    lacking = [f"{a}.{b}" for a, b in _NEEDED_FIELDS if dig(fields, a, "properties", b) is None]
    lacking += ["the status subresource"] * (dig(version, "subresources", "status") is None)
    if lacking:
        raise Refused(
            "NotAManagedResource",
            f"{resource.crd_name} lacks {', '.join(lacking)}; write it with "
            "`kcc-bridge webhook generate`",
        )
    scope = Scope.NAMESPACED if resource.namespaced else Scope.CLUSTER
    if scope not in view.catalog.scopes:
        raise Refused(
            "ScopeNotInstalled",
            f"this provider was generated without the {scope} scope, so it has no config for it",
        )


async def check_rights(view: View, resource: Resource) -> None:
    lacking = [
        f"{verb} on /{subresource}" if subresource else verb
        for subresource, verbs in RIGHTS.items()
        for verb in verbs
        if not await _is_allowed(view, resource, subresource, verb)
    ]
    if lacking:
        raise Refused(
            "Forbidden",
            f"the provider needs {', '.join(lacking)} for {resource.crd_name}; apply the "
            "ClusterRole and binding that `kcc-bridge webhook generate` writes",
        )


async def _is_allowed(view: View, resource: Resource, subresource: str, verb: str) -> bool:
    wish = {"group": resource.group, "resource": resource.plural, "subresource": subresource}
    review = {
        "apiVersion": ACCESS_REVIEWS.api_version,
        "kind": ACCESS_REVIEWS.kind,
        "metadata": {},
        "spec": {"resourceAttributes": wish | {"verb": verb}},
    }
    return bool((await view.kube.create(ACCESS_REVIEWS, review))["status"]["allowed"])
