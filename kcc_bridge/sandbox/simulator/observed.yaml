# Written by `python -m tests.real_kcc.sweep --tables`, from KCC 1.155.1 on its mock.

withholds_external_ref:
  [APIGatewayAPI, APIHubAPI, ApigeeEndpointAttachment, ApigeeEnvgroup, ApigeeEnvgroupAttachment,
   ApigeeInstance, ApigeeInstanceAttachment, AppHubApplication, BatchJob, BigLakeDatabase,
   BigLakeTable, BigQueryAnalyticsHubListing, BigQueryConnectionConnection,
   BigQueryDataTransferConfig, BigQueryDataset, BigQueryReservationAssignment, BigQueryTable,
   BigtableAppProfile, BigtableBackup, BigtableLogicalView, CloudBuildWorkerPool,
   CloudDeployDeliveryPipeline, CloudIdentityGroup, CloudIdentityMembership,
   CloudSecurityComplianceCloudControl, CloudSecurityComplianceFramework, ComputeFirewallPolicyRule,
   ComputeNetworkEdgeSecurityService, ComputeTargetTCPProxy, ConfigDeploymentGroup,
   DataCatalogEntry, DataCatalogEntryGroup, DataCatalogTag, DataformRepository, DataplexEntryGroup,
   DataplexEntryType, DataplexLake, DataplexTask, DataplexZone, DataprocBatch,
   DiscoveryEngineDataStore, EventarcGoogleAPISource, KMSImportJob, ManagedKafkaCluster,
   ManagedKafkaTopic, MigrationCenterGroup, NetAppBackupPolicy, NetworkSecurityAuthzPolicy,
   NetworkSecurityBackendAuthenticationConfig, NetworkSecurityDNSThreatDetector,
   NetworkSecurityFirewallEndpoint, NetworkSecurityInterceptEndpointGroup,
   NetworkSecurityMirroringDeployment, NetworkSecurityMirroringEndpointGroup,
   NetworkSecuritySecurityProfile, NetworkSecuritySecurityProfileGroup,
   NetworkSecurityTLSInspectionPolicy, OrgPolicyCustomConstraint, ReCAPTCHAEnterpriseFirewallPolicy,
   SecureSourceManagerRepository, ServiceNetworkingPeeredDNSDomain, SpannerBackupSchedule,
   SpannerInstance, SpannerInstanceConfig, StorageAnywhereCache, TasksQueue, VertexAIExampleStore,
   VertexAIFeatureOnlineStore, VertexAIFeaturestore, VertexAIMetadataStore, WorkflowsExecution,
   WorkflowsWorkflow, Workstation, WorkstationCluster, WorkstationConfig]

withholds_outputs:
  [APIHubAPI, BatchJob, BigLakeDatabase, BigLakeTable, BigQueryConnectionConnection,
   BigQueryDataset, BigtableBackup, CloudBuildWorkerPool, ConfigDeploymentGroup, DataprocBatch,
   DiscoveryEngineDataStore, DiscoveryEngineLicenseConfig, EventarcGoogleAPISource,
   KMSAutokeyConfig, KMSImportJob, MigrationCenterGroup, NetAppBackupPolicy,
   NetworkSecurityAuthzPolicy, NetworkSecurityBackendAuthenticationConfig,
   NetworkSecurityDNSThreatDetector, NetworkSecurityFirewallEndpoint,
   NetworkSecurityInterceptEndpointGroup, NetworkSecurityMirroringDeployment,
   NetworkSecurityMirroringEndpointGroup, NetworkSecuritySecurityProfile,
   NetworkSecuritySecurityProfileGroup, NetworkSecurityTLSInspectionPolicy, RecaptchaEnterpriseKey,
   SecureSourceManagerRepository, SpannerInstance, SpannerInstanceConfig, VertexAIExampleStore,
   VertexAIFeatureOnlineStore, VertexAIMetadataStore, WorkflowsExecution, WorkflowsWorkflow,
   WorkstationCluster]

fails_takeover:
  [AppHubServiceProjectAttachment, AssetSavedQuery, BackupDRBackupPlan, ColabRuntime,
   DataprocSession, DatastreamPrivateConnection, PubSubSnapshot]
