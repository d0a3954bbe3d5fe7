"""The reasons of the Events that the bridge posts. Most are crossplane-runtime's.

`make generate` writes `docs/reference/events.md` from the docstrings here. A name's type says
which table of that page it belongs in.
"""

# Of a Normal Event.
Action = str

CREATED: Action = "CreatedExternalResource"
"""The bridge has asked KCC, or a webhook endpoint, to create the resource."""
UPDATED: Action = "UpdatedExternalResource"
"""The bridge has asked for an update. For KCC's kinds the message names the fields, but never
their values."""
DELETED: Action = "DeletedExternalResource"
"""The bridge has asked for the resource to be deleted."""
REPLACING: Action = "ReplacingExternalResource"
"""An immutable grant was edited, so the bridge makes the new one and then revokes the old."""
PAUSED: Action = "ReconciliationPaused"
"""The MR is paused, by `crossplane.io/paused` or by empty `managementPolicies`."""
REQUEST_HANDLED: Action = "ReconcileRequestHandled"
"""The bridge has seen a new value of `crossplane.io/reconcile-requested-at`."""

# Of a Warning that comes with `Synced` turning False.
Failure = str

CANNOT_INITIALIZE: Failure = "CannotInitializeManagedResource"
"""The first step of a pass failed, in which the bridge puts back records that the MR has lost."""
INVALID_POLICY: Failure = "CannotUseInvalidManagementPolicy"
"""The `managementPolicies` are not a valid set, or this MR cannot have them."""
CANNOT_CONNECT: Failure = "CannotConnectToProvider"
"""The MR's provider config is missing or cannot be used."""
CANNOT_RESOLVE: Failure = "CannotResolveResourceReferences"
"""What a reference, a selector or `dependsOn` names is missing or not ready."""
CANNOT_OBSERVE: Failure = "CannotObserveExternalResource"
"""The bridge cannot read the resource, or an MR that only observes has found none."""
CANNOT_CREATE: Failure = "CannotCreateExternalResource"
"""The creation was refused, has failed or has to wait."""
CANNOT_UPDATE: Failure = "CannotUpdateExternalResource"
"""An update was refused, has failed or has to wait."""
CANNOT_DELETE: Failure = "CannotDeleteExternalResource"
"""The deletion is held up or has failed."""
CANNOT_PUBLISH: Failure = "CannotPublishConnectionDetails"
"""The connection Secret, the ConfigMap or the entry in a secret store cannot be written."""
CANNOT_UNPUBLISH: Failure = "CannotUnpublishConnectionDetails"
"""The MR is being deleted, and what it published cannot be cleared."""
CANNOT_UPDATE_MANAGED: Failure = "CannotUpdateManagedResource"
"""The API server refused the MR's status, or the bridge met an internal error, which it logs."""

# Of any other Warning.
Notice = str

LEFT_BEHIND: Notice = "LeftExternalResource"
"""A resource stays in GCP, and no MR manages it any more. The message says why."""
FOREIGN_FIELDS: Notice = "ForeignFields"
"""Somebody else has set fields on the KCC object that the MR does not ask for."""
REVERTED_FOREIGN_FIELDS: Notice = "RevertedForeignFields"
"""The bridge has removed such fields from the KCC object."""
IGNORED: Notice = "IgnoredByConfigConnector"
"""Part of the spec, or the removal of a field, will have no effect in GCP."""
MISSING_OUTPUTS: Notice = "MissingOutputs"
"""KCC has taken the resource over, but reports no outputs until it has something to update."""
CONFIG_IN_USE: Notice = "UsageAccounting"
"""A provider config is being deleted, and waits for the MRs that use it."""
