"""What KCC 1.155.1 does and its CRDs do not say, for commonly used kinds. Paths are under spec."""

from pathlib import Path

import yaml

IAM_POLICY_KINDS = {"IAMAuditConfig", "IAMPartialPolicy", "IAMPolicy", "IAMPolicyMember"}

# The reference to the resource that this one lives in, and dies with.
PARENTS = {
    "AlloyDBUser": "clusterRef",
    "BigtableAppProfile": "instanceRef",
    "BigtableTable": "instanceRef",
    "ComputeNetworkPeering": "networkRef",
    "ComputeRouterInterface": "routerRef",
    "ComputeRouterNAT": "routerRef",
    "ComputeRouterPeer": "routerRef",
    "ContainerNodePool": "clusterRef",
    "IAMServiceAccountKey": "serviceAccountRef",
    "KMSCryptoKey": "keyRingRef",
    "SecretManagerSecretVersion": "secretRef",
    "ServiceDirectoryEndpoint": "serviceRef",
    "ServiceDirectoryService": "namespaceRef",
    "SpannerDatabase": "instanceRef",
    "SQLDatabase": "instanceRef",
    "SQLSSLCert": "instanceRef",
    "SQLUser": "instanceRef",
    "StorageBucketAccessControl": "bucketRef",
    "StorageDefaultObjectAccessControl": "bucketRef",
    "StorageNotification": "bucketRef",
}
# The same in the cloud, but KCC does not look at these when it deletes.
UNDECLARED_PARENTS = {
    "BigQueryTable": "datasetRef",
    "DNSRecordSet": "managedZoneRef",
    "ServiceNetworkingConnection": "networkRef",
}
# For reading an `external`: the kind that each of these lives in.
PARENT_KINDS = {
    "BigQueryTable": "BigQueryDataset",
    "BigtableTable": "BigtableInstance",
    "KMSCryptoKey": "KMSKeyRing",
    "ServiceDirectoryService": "ServiceDirectoryNamespace",
    "SpannerDatabase": "SpannerInstance",
}
# What parts the steps of a name that has no collections, such as `project:dataset`.
SHORT_NAMES = {
    "BigQueryDataset": "[:.]",
    "BigQueryTable": "[:.]",
    "KMSCryptoKey": "/",
    "KMSKeyRing": "/",
    "SpannerDatabase": "/",
    "SpannerInstance": "/",
    "SQLInstance": "[:/]",
}
# A name of theirs needs no project.
GLOBAL_NAMES = {"StorageBucket"}
PATHS_AS_IDS = {"IAPSettings", "TagsLocationTagBinding", "TagsTagBinding"}

# The container annotations of Terraform kinds that do not simply take a project.
CONTAINERS: dict[str, tuple[str, ...]] = {
    "AccessContextManagerAccessLevel": (),
    "AccessContextManagerAccessPolicy": ("organization",),
    "AccessContextManagerServicePerimeter": (),
    "AlloyDBUser": (),
    "ComputeNetworkPeering": (),
    "IAMCustomRole": ("project", "organization"),
    "IAMServiceAccountKey": (),
    "KMSCryptoKey": (),
    "SecretManagerSecretVersion": (),
    "ServiceDirectoryEndpoint": (),
    "ServiceDirectoryService": (),
    "StorageBucketAccessControl": (),
    "StorageDefaultObjectAccessControl": (),
    "StorageNotification": (),
}
MOVABLE = {"Folder", "Project"}

# Kinds without a resourceID, and the fields that name them instead.
NAMED_BY = {"DNSRecordSet": ("name", "type"), "ServiceNetworkingConnection": ("service",)}
# They have a location, but their name is unique across locations.
UNLOCATED = {"BigQueryDataset", "SQLInstance", "StorageBucket"}
# GCP chooses the ID, although the description of resourceID does not say so.
GENERATED_IDS = {
    "BillingBudgetsBudget",
    "FirestoreIndex",
    "IAMServiceAccountKey",
    "RecaptchaEnterpriseKey",
}
DIRECT_KINDS_THAT_WRITE_ID = {
    "RecaptchaEnterpriseKey",
    "TagsLocationTagBinding",
    "TagsTagBinding",
    "TagsTagKey",
    "TagsTagValue",
}

# Terraform kinds' references are never described as immutable. Required ones are taken to be,
# apart from the first set, and so are the optional ones in the second.
MUTABLE_REFERENCES = {"backendServiceRef", "bucketRef", "nodeTemplateRef", "urlMapRef"}
IMMUTABLE_REFERENCES = {"networkRef", "subnetworkRef"}
# KCC accepts an edit, does not send it, and reports UpToDate.
IGNORED_EDITS = {"StorageBucket": ("location",)}

# The targets of references whose descriptions may name none.
TARGETS = {
    "billingAccountRef": "BillingAccount",
    "folderRef": "Folder",
    "kmsKeyRef": "KMSCryptoKey",
    "logSinkRef": "LoggingLogSink",
    "networkRef": "ComputeNetwork",
    "organizationRef": "Organization",
    "privateNetworkRef": "ComputeNetwork",
    "projectRef": "Project",
    "reservedPeeringRanges": "ComputeAddress",
    "serviceAccountRef": "IAMServiceAccount",
    "serviceIdentityRef": "ServiceIdentity",
    "sqlInstanceRef": "SQLInstance",
    "subnetworkRef": "ComputeSubnetwork",
}

UNREADABLE_FIELDS = {
    "AlloyDBCluster": ("deletionPolicy", "displayName", "initialUser"),
    "AlloyDBUser": ("password",),
    "ComputeNetwork": ("deleteDefaultRoutesOnCreate",),
    "ContainerCluster": ("minMasterVersion",),
    "MonitoringNotificationChannel": ("sensitiveLabels",),
    "SpannerDatabase": ("ddl",),
    "SQLDatabase": ("deletionPolicy",),
    "SQLUser": ("password",),
}
PLAIN_SECRETS = {"ContainerCluster": {"masterAuth.clientKey"}, "RedisInstance": {"authString"}}
# Sent when the resource is created, and left out of every later comparison.
WRITE_ONCE_SECRETS = {"SQLInstance": {"rootPassword"}}
# Their labels reach GCP, which checks them.
LABELLED = {"PubSubSubscription", "PubSubTopic", "SQLInstance", "StorageBucket"}
# The direct engine sends even their labels with a prefix.
UNFILTERED_LABELS = {"AlloyDBCluster", "BigQueryDataset", "DataprocBatch", "WorkflowsExecution"}
# An object with one of these fields goes to the direct engine.
DIRECT_FIELDS = {
    "BigQueryTable": {"labels"},
    "SecretManagerSecret": {"labels"},
    "SpannerInstance": {"autoscalingConfig", "defaultBackupScheduleType", "edition", "labels"},
}
# KCC overwrites these with what GCP has.
PRUNED_FIELDS = {"RedisInstance": {"maintenanceSchedule"}}
# KCC keeps these in the object, and sends the cloud nothing for them.
UNSENT_FIELDS = {
    "ComputeSubnetwork": {"secondaryIpRange[].reservedInternalRangeRef"},
    "EventarcChannelConnection": {"channelRef.name"},
    "NotebookInstance": {"serviceAccountRef.name"},
    "SpannerBackupSchedule": {"encryptionConfig.kmsKeyRef.name"},
}
NEVER_DELETED = {"BigQueryJob", "KMSImportJob", "KMSKeyRing", "ServiceIdentity"}
WITHOUT_CONTROLLER = {
    "APIHubRuntimeProjectAttachment",
    "AutoMLDataset",
    "BeyondCorpClientConnectorService",
    "CCInsightsView",
}
OBSERVED = Path(__file__).with_name("observed.yaml")
_observed = yaml.safe_load(OBSERVED.read_bytes())
# They get it only from a creation.
WITHHOLDS_EXTERNAL_REF = set(_observed["withholds_external_ref"])
# They get them only from a creation or an update.
WITHHOLDS_OUTPUTS = set(_observed["withholds_outputs"])
FAILS_TAKEOVER = set(_observed["fails_takeover"])
WRITES_CHANGE_COOKIE = {"MemorystoreInstance", "SQLInstance"}
HONOURS_UNMANAGED = {"BigQueryTable", "SQLInstance"}
