"""API groups, and the annotations, labels and finalizers that the bridge reads or writes.

`make generate` writes `docs/reference/annotations.md` from the docstrings here. A name's type says
which table of that page it belongs in.
"""

from enum import StrEnum

KCC_DOMAIN = "cnrm.cloud.google.com"
# The operator's own kinds, such as ConfigConnectorContext, are nothing in GCP.
OPERATOR_GROUPS = (f"core.{KCC_DOMAIN}", f"customize.core.{KCC_DOMAIN}")
# KCC lets a namespace have one context, by this name.
CONTEXT_NAME = f"configconnectorcontext.core.{KCC_DOMAIN}"


class Scope(StrEnum):
    CLUSTER = "cluster"
    NAMESPACED = "namespaced"

    @property
    def domain(self) -> str:
        """The group of the provider's own kinds, and the suffix of every managed resource's."""
        return "kcc.m.crossplane.io" if self is Scope.NAMESPACED else "kcc.crossplane.io"


LEASE_NAME = "kcc-bridge"
FIELD_MANAGER = "kcc-bridge"
SELECTOR_FIELD_MANAGER = "kcc-bridge-selectors"

LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration"
# Kubernetes turns a Secret of these types into a credential for the cluster.
CREDENTIAL_SECRET_TYPES = ("kubernetes.io/service-account-token", "bootstrap.kubernetes.io/token")
# Ends the name of the usage that tests a restored resource's owners.
OWNER_PROBE_SUFFIX = "-owner-probe"
# On Crossplane's namespace, so that `doctor` does not look for Crossplane and KCC.
SANDBOX_LABELS = {"app.kubernetes.io/managed-by": "kcc-bridge-sandbox"}
# On most kinds KCC keeps a label from GCP if its key has a slash.
BRIDGE_PREFIX = "kcc.crossplane.io/"
PENDING, DONE = "Pending", "Done"

# An annotation that users set on a managed resource.
Setting = str

EXTERNAL_NAME: Setting = "crossplane.io/external-name"
"""The resource's ID in GCP. The bridge fills it in if you do not."""
PAUSED: Setting = "crossplane.io/paused"
"""Exactly `true` pauses the bridge for this MR. KCC goes on reconciling."""
POLL_INTERVAL: Setting = "crossplane.io/poll-interval"
"""How often GCP is checked, such as `30m`. The least is 10 s for KCC, and 1 s for the bridge's own
reads."""
RECONCILE_REQUESTED_AT: Setting = "crossplane.io/reconcile-requested-at"
"""Any new value has GCP checked now. It is echoed in `status.lastHandledReconcileAt`."""
PREVENT_DELETION: Setting = "kcc.crossplane.io/prevent-deletion"
"""Any value but `false` holds up the deletion of the resource in GCP."""
REPLACE_POLICY: Setting = "kcc.crossplane.io/replace-policy"
"""`true` allows an `IAMPolicy` on a project, folder or organization, which replaces every grant
there."""
IMPORT_DANGERS: Setting = "kcc.crossplane.io/import-dangers"
"""An import sets this if managing the resource could reset a setting. `promote` then holds the MR
back. The bridge ignores it."""

# An annotation that the bridge keeps on a managed resource, since a restore drops the status.
Record = str

BINDING: Record = "kcc.crossplane.io/binding"
"""The MR's KCC object, as `namespace/name`."""
BOUND_PROJECT: Record = "kcc.crossplane.io/project"
"""The project that the resource was created in."""
BOUND_IDENTITY: Record = "kcc.crossplane.io/identity"
"""A digest of the fields that tell this resource from any other in GCP."""
APPLIED_NAME: Record = "kcc.crossplane.io/applied-name"
"""The resource's name when it was last applied. An Event quotes it if the resource is left
behind."""
UID: Record = "kcc.crossplane.io/uid"
"""The MR's UID when these records were made. If the MR has another, it was restored."""
USES: Record = "kcc.crossplane.io/uses"
"""What the resource referred to when it was last applied. This sets the order of deletion."""
SELECTED: Record = "kcc.crossplane.io/selected"
"""What the selectors inside lists chose."""
ACQUISITION: Record = "kcc.crossplane.io/acquisition"
"""`Pending` while the MR observes GCP or prepares a takeover, and `Done` once it has taken the
resource over."""
KNOWN_AS: Record = "kcc.crossplane.io/known-as"
"""The resource's names at the last read of GCP, for the MRs that refer to it."""
LATE_INITIALIZED: Record = "kcc.crossplane.io/late-initialized"
"""The fields that were filled in from GCP."""
REPLACING: Record = "kcc.crossplane.io/replacing"
"""The old grants that are still to be revoked."""
LEFT_BEHIND: Record = "kcc.crossplane.io/left-behind"
"""Earlier resources of this MR that KCC lost track of. Remove it once you have deleted them in
GCP."""
WRITTEN_TO: Record = "kcc.crossplane.io/written-to"
"""The connection Secret, so that it is cleared after a renaming or a deletion."""
CONFIG_MAP: Record = "kcc.crossplane.io/config-map"
"""The connection ConfigMap, so that it is cleared after a renaming or a deletion."""
PUBLISHED_TO: Record = "kcc.crossplane.io/published-to"
"""The entry in a secret store, so that it is cleared after a renaming or a deletion."""
DELETION_MODE: Record = "kcc.crossplane.io/deletion-mode"
"""`Direct` if the provider config had that `deletionMode`, so that a deletion needs no config."""
DELETION_REQUESTED: Record = "kcc.crossplane.io/deletion-requested"
"""Set once the bridge has begun to delete the resource."""
CREATE_SUCCEEDED: Record = "crossplane.io/external-create-succeeded"
"""When KCC first reported the resource as up to date, or a webhook endpoint created it."""
CREATE_PENDING: Record = "crossplane.io/external-create-pending"
"""When a webhook endpoint was last asked to create the resource."""
CREATE_FAILED: Record = "crossplane.io/external-create-failed"
"""When a webhook endpoint last failed to create the resource."""
CREATION: Record = "kcc.crossplane.io/creation"
"""The seed of the idempotency key that a webhook endpoint gets with a request to create."""

# An annotation that the bridge keeps on a KCC object.
KccRecord = str

OWNER: KccRecord = "kcc.crossplane.io/owner"
"""The MR that manages this object."""
ADOPTED: KccRecord = "kcc.crossplane.io/adopted"
"""Set if somebody else created the object and the MR adopted it."""
PLACED_BY: KccRecord = "kcc.crossplane.io/placed-by"
"""The provider config that put the object in a shared namespace."""
GCP_NAME: KccRecord = "kcc.crossplane.io/gcp-name"
"""The resource's full name in GCP."""
INITIAL_FIELDS: KccRecord = "kcc.crossplane.io/initial-fields"
"""The fields that came from `initProvider`. The MR has a copy."""
APPLIED_FIELDS: KccRecord = "kcc.crossplane.io/applied-fields"
"""A digest of which fields the bridge sent."""
KEPT_FIELDS: KccRecord = "kcc.crossplane.io/kept-fields"
"""The fields that were removed from the MR but keep their values in GCP."""
FOUND_IMMUTABLE: KccRecord = "kcc.crossplane.io/found-immutable"
"""The fields that KCC would not let the bridge remove."""
PACED_FROM: KccRecord = "kcc.crossplane.io/paced-from"
"""The reconcile interval before an update-only policy changed it, so that it can be put back."""
TAKEN_CLAIMS: KccRecord = "kcc.crossplane.io/taken-claims"
"""The fields that other field managers owned before an adoption, so that they can be given back."""
REPLACED: KccRecord = "kcc.crossplane.io/replaced"
"""Marks the copy of an old grant's object, which lasts until that grant is revoked."""

# An annotation that the bridge keeps on a Secret.
SecretRecord = str

PUBLISHED_KEYS: SecretRecord = "kcc.crossplane.io/published-keys"
"""The keys that the bridge wrote to a connection Secret. It leaves other keys alone."""
PUBLISHED_LABELS: SecretRecord = "kcc.crossplane.io/published-labels"
"""The labels that the bridge set on a connection Secret. It leaves other labels alone."""
PUBLISHED_ANNOTATIONS: SecretRecord = "kcc.crossplane.io/published-annotations"
"""The annotations that the bridge set on a connection Secret. It leaves others alone."""
KEPT_FOR: SecretRecord = "kcc.crossplane.io/kept-for"
"""The MR that a connection Secret or ConfigMap belongs to, even when it has no owner reference."""
APPLIED_BY: SecretRecord = "kcc.crossplane.io/applied-by"
"""On the bridge's record of applied passwords, the UID of the KCC object that applied them."""
RECORDED_AT: SecretRecord = "kcc.crossplane.io/recorded-at"
"""On that same record, when a password was saved for the resource's creation."""
RESENT_TO: SecretRecord = "kcc.crossplane.io/resent-to"
"""Gives a Secret that KCC reads a new version, so that a new KCC object sends its password."""

Label = str

MANAGED_LABEL: Label = "kcc.crossplane.io/managed"
"""Marks a KCC object that the bridge watches."""
IDENTITY_LABEL: Label = "kcc.crossplane.io/identity"
"""On a KCC object, a digest of which resource it is, if that was known from the start."""
SECRET_OF: Label = "kcc.crossplane.io/secret-of"
"""On a Secret that the bridge keeps for itself, a digest of the MR that it is for."""

Finalizer = str

FINALIZER: Finalizer = "finalizer.managedresource.crossplane.io"
"""Keeps an MR until its resource has been deleted or orphaned."""
DELETION_FINALIZER: Finalizer = "kcc.crossplane.io/deleting"
"""Keeps a KCC object until the bridge has seen how its deletion ended."""
REGISTRATION_FINALIZER: Finalizer = "kcc.crossplane.io/in-use"
"""Keeps an `ExternalClientRegistration` while MRs of its kind need it."""

SecretType = str

CONNECTION_SECRET_TYPE: SecretType = "connection.crossplane.io/v1alpha1"
"""The default type of a connection Secret."""
KEPT_DETAILS_TYPE: SecretType = "kcc.crossplane.io/kept-details"
"""A Secret in which the bridge keeps the connection details that a webhook endpoint returned."""

# KCC's.
KCC_FIELD_MANAGER = "cnrm-controller-manager"
DELETION_POLICY = f"{KCC_DOMAIN}/deletion-policy"
ABANDON = "abandon"
DELETE = "delete"
STATE_INTO_SPEC = f"{KCC_DOMAIN}/state-into-spec"
RECONCILE_INTERVAL = f"{KCC_DOMAIN}/reconcile-interval-in-seconds"
RECONCILE_COOKIE = f"test.{KCC_DOMAIN}/reconcile-cookie"
RECONCILER = f"alpha.{KCC_DOMAIN}/reconciler"
UNMANAGED = f"{KCC_DOMAIN}/unmanaged"
SECRET_VERSIONS = f"{KCC_DOMAIN}/observed-secret-versions"
KCC_FINALIZER = f"{KCC_DOMAIN}/finalizer"
PARENT_ANNOTATIONS = {
    "project": f"{KCC_DOMAIN}/project-id",
    "folder": f"{KCC_DOMAIN}/folder-id",
    "organization": f"{KCC_DOMAIN}/organization-id",
}
# What `configConnector.annotations` may hold. Anything else could override the deletion policy, or
# be misspelt and ignored.
PASS_THROUGH_ANNOTATIONS = frozenset(
    {
        *PARENT_ANNOTATIONS.values(),
        RECONCILER,
        f"{KCC_DOMAIN}/blueprint",
        f"{KCC_DOMAIN}/create-gsa-key-secret",
        f"{KCC_DOMAIN}/management-conflict-prevention-policy",
        RECONCILE_INTERVAL,
        UNMANAGED,
    }
)
