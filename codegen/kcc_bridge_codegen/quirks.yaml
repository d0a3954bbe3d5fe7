# What Config Connector does with a kind, and its users would not expect. Read in the source of
# release 1.155.1. Each section is the field of that name in `Quirks`, and paths are in spec.

# The Terraform or DCL engine reconciles these, unless an object or its context asks for the direct.
has_direct_engine:
  [APIKeysKey, AlloyDBCluster, ArtifactRegistryRepository, BigQueryDataset,
   BigQueryReservationCapacityCommitment, BigQueryTable, BigtableAppProfile, BigtableGCPolicy,
   BillingBudgetsBudget, CertificateManagerCertificate, CertificateManagerCertificateMap,
   CertificateManagerCertificateMapEntry, ComputeAddress, ComputeAutoscaler,
   ComputeBackendServiceSignedURLKey, ComputeDisk, ComputeDiskResourcePolicyAttachment,
   ComputeExternalVPNGateway, ComputeFirewall, ComputeFirewallPolicy, ComputeForwardingRule,
   ComputeHTTPHealthCheck, ComputeHTTPSHealthCheck, ComputeImage, ComputeInstance,
   ComputeInstanceGroup, ComputeInstanceGroupManager, ComputeNetwork, ComputeNodeTemplate,
   ComputeReservation, ComputeRoute, ComputeRouter, ComputeRouterInterface, ComputeRouterNAT,
   ComputeSSLPolicy, ComputeSecurityPolicy, ComputeTargetHTTPSProxy, ComputeTargetTCPProxy,
   ComputeURLMap, DNSManagedZone, DNSPolicy, DNSResponsePolicy, DataflowFlexTemplateJob,
   DataflowJob, DataprocAutoscalingPolicy, DataprocCluster, FirestoreIndex, KMSCryptoKey,
   KMSKeyRing, LoggingLogBucket, LoggingLogExclusion, LoggingLogSink, LoggingLogView,
   MonitoringAlertPolicy, NetworkServicesGateway, NetworkServicesHTTPRoute, PrivateCACAPool,
   PrivateCACertificateAuthority, PrivateCACertificateTemplate, PubSubSchema, PubSubSubscription,
   PubSubTopic, RecaptchaEnterpriseKey, RedisInstance, RunJob, SecretManagerSecret,
   SecretManagerSecretVersion, Service, ServiceDirectoryEndpoint, ServiceDirectoryNamespace,
   ServiceDirectoryService, ServiceIdentity, SpannerInstance, TagsTagBinding, TagsTagKey,
   TagsTagValue]

# An object that has one of these fields goes to the direct engine.
direct_fields:
  BigQueryTable: [labels, "@unmanaged"]
  ComputeForwardingRule: [target.googleAPIsBundle]
  ComputeTargetTCPProxy: [location]
  SecretManagerSecret: [labels]
  SpannerInstance: [autoscalingConfig, defaultBackupScheduleType, edition, labels]

# The direct engine cannot take one of these over, and makes another.
duplicates_when_direct: [DataflowJob]

# KCC lists a controller for these, and has none.
lacks_controller:
  [APIHubRuntimeProjectAttachment, AutoMLDataset, BeyondCorpClientConnectorService, CCInsightsView]

# The direct engine sends even those labels that have a prefix, which GCP refuses.
sends_all_labels:
  [AlloyDBCluster, BigQueryDataset, ComputeImage, ComputeInstance, ConfigDeliveryFleetPackage,
   DataprocBatch, DataprocCluster, DataprocSession, DataprocSessionTemplate,
   NetworkSecurityAuthzPolicy, NetworkServicesServiceBinding, WorkflowsExecution]

# The Terraform and DCL engines send the labels of only these.
takes_labels:
  [APIGatewayAPIConfig, APIGatewayGateway, AlloyDBBackup, AlloyDBCluster,
   ArtifactRegistryRepository, BeyondCorpAppConnection, BeyondCorpAppConnector,
   BeyondCorpAppGateway, BigQueryDataset, BigQueryJob, BigQueryTable, BigtableInstance,
   CertificateManagerCertificate, CertificateManagerCertificateMap,
   CertificateManagerCertificateMapEntry, CloudFunctions2Function, CloudFunctionsFunction,
   ComputeAddress, ComputeDisk, ComputeForwardingRule, ComputeImage, ComputeInstance,
   ComputeInstanceTemplate, ComputeNodeTemplate, ComputeSnapshot, ComputeVPNTunnel,
   ContainerCluster, DNSManagedZone, DataFusionInstance, DataflowJob, DataprocCluster,
   DataprocWorkflowTemplate, DatastreamStream, DeploymentManagerDeployment, DialogflowCXIntent,
   EdgeContainerCluster, EdgeContainerNodePool, EdgeContainerVpnConnection, EdgeNetworkNetwork,
   EdgeNetworkSubnet, EventarcTrigger, FilestoreBackup, FilestoreInstance, FilestoreSnapshot,
   FirebaseHostingChannel, GKEHubFeature, GKEHubMembership, HealthcareConsentStore,
   HealthcareDICOMStore, HealthcareFHIRStore, HealthcareHL7V2Store, KMSCryptoKey, MLEngineModel,
   MemcacheInstance, MonitoringAlertPolicy, MonitoringNotificationChannel, MonitoringService,
   MonitoringServiceLevelObjective, NetworkConnectivityHub, NetworkConnectivitySpoke,
   NetworkSecurityAuthorizationPolicy, NetworkSecurityClientTLSPolicy,
   NetworkSecurityServerTLSPolicy, NetworkServicesEdgeCacheKeyset, NetworkServicesEdgeCacheOrigin,
   NetworkServicesEdgeCacheService, NetworkServicesEndpointPolicy, NetworkServicesGRPCRoute,
   NetworkServicesGateway, NetworkServicesHTTPRoute, NetworkServicesMesh, NetworkServicesTCPRoute,
   PrivateCACAPool, PrivateCACertificate, PrivateCACertificateAuthority,
   PrivateCACertificateTemplate, Project, PubSubSubscription, PubSubTopic, RecaptchaEnterpriseKey,
   RedisInstance, RunService, SecretManagerSecret, ServiceDirectoryEndpoint,
   ServiceDirectoryNamespace, ServiceDirectoryService, SpannerInstance, StorageBucket, TPUNode,
   VertexAIEndpoint, VertexAIFeaturestoreEntityType, VertexAIFeaturestoreEntityTypeFeature,
   VertexAIIndex, VertexAIIndexEndpoint, VertexAITensorboard]

# With `labels` in its spec, an object's own labels are not sent.
prefers_spec_labels: [APIGatewayAPI, BigQueryTable, SecretManagerSecret, SpannerInstance]

# The direct engine adds an object's annotations without a prefix to this field.
annotations_field:
  SecretManagerSecret: annotations

# It sends every annotation, its own and ours included. GCP accepts them.
sends_all_annotations: [SaasServiceMgmtRelease]

# The name in GCP is the object's, since there is no resourceID.
is_named_by_object: [CloudBuildTrigger, DataflowFlexTemplateJob]

# To delete one of these, KCC only forgets it.
is_never_deleted:
  [APIQuotaAdjusterSettings, APIQuotaPreference, ApigeeSyncAuthorization,
   AppEngineServiceSplitTraffic, BigQueryJob, BillingAccount, BinaryAuthorizationPolicy,
   ComputeNetworkPeeringRoutesConfig, DataplexMetadataJob, DiscoveryEngineLicenseConfig,
   DiscoveryEngineUserStore, DocumentAIProcessorDefaultVersion, EventarcGoogleChannelConfig,
   FirebaseProject, IAPBrand, IdentityPlatformConfig, KMSImportJob, KMSKeyHandle, KMSKeyRing,
   KMSSecretCiphertext, SecurityCenterSource, ServiceIdentity]

# These hold no data, and the old and the new can exist side by side. So the bridge may replace one.
holds_no_data: [IAMPolicyMember]

# KCC ignores these, and removes or overwrites them in the object.
pruned_fields:
  RedisInstance: [maintenanceSchedule]

# KCC keeps these in the object, and leaves them out of its request to GCP.
unsent_fields:
  ComputeSubnetwork: ["secondaryIpRange[].reservedInternalRangeRef"]

# KCC sends GCP nothing for one of these references that is given by name, and reports no error.
needs_external:
  DataformRepository:
    [gitRemoteSettings.authenticationTokenSecretVersionRef, npmrcEnvironmentVariablesSecretVersionRef,
     gitRemoteSettings.sshAuthenticationConfig.userPrivateKeySecretVersionRef]
  EventarcChannelConnection: [channelRef]
  NotebookInstance: [serviceAccountRef]
  SpannerBackupSchedule: [encryptionConfig.kmsKeyRef]
  VMwareEnginePrivateConnection: [vmwareEngineNetworkRef]

# What the Terraform engine turns into something harmful: values at `path` that fit a JSON Schema.
distortions:
  StorageBucket:
  - path: lifecycleRule[].condition
    schema:
      anyOf:
      - {required: [daysSinceCustomTime], properties: {daysSinceCustomTime: {const: 0}}}
      - required: [daysSinceNoncurrentTime]
        properties: {daysSinceNoncurrentTime: {const: 0}, withState: {not: {const: ARCHIVED}}}
      - {not: {required: [age]}, additionalProperties: {enum: [0, "", []]}}
    problem: >-
      Config Connector drops a condition that is 0 or empty and adds "age: 0", so the rule would
      also match objects that it is meant to spare. Use 1 or more, or write "age: 0" in its place
