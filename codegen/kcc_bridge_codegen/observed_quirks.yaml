# Written by `python -m tests.real_kcc.sweep --tables`, from KCC 1.155.1 on its mock.

# A takeover may leave these without `status.externalRef`. Here {0} is the project,
# {1} the location, the other numbers the IDs down to its own, and {id} its resourceID.
# The name of a reference stands for its target's whole name.
external_ref:
  APIGatewayAPI: "projects/{0}/locations/{1}/apis/{2}"
  APIHubAPI: "projects/{0}/locations/{1}/apis/{2}"
  ApigeeEndpointAttachment: "organizations/{0}/endpointAttachments/{2}"
  ApigeeEnvgroup: "organizations/{0}/envgroups/{2}"
  ApigeeEnvgroupAttachment: "organizations/{0}/envgroups/{2}/attachments/{3}"
  ApigeeInstance: "organizations/{0}/instances/{2}"
  ApigeeInstanceAttachment: "organizations/{0}/instances/{4}/attachments/{5}"
  AppHubApplication: "projects/{0}/locations/{1}/applications/{2}"
  AppHubServiceProjectAttachment: "projects/{0}/locations/{1}/serviceProjectAttachments/{2}"
  AssetSavedQuery: "projects/{0}/savedQueries/{2}"
  BackupDRBackupPlan: "projects/{0}/locations/{1}/backupPlans/{2}"
  BatchJob: "projects/{0}/locations/{1}/jobs/{2}"
  BigLakeDatabase: "projects/{0}/locations/{1}/catalogs/{2}/databases/{3}"
  BigLakeTable: "projects/{0}/locations/{1}/catalogs/{2}/databases/{3}/tables/{4}"
  BigQueryAnalyticsHubDataExchange: "projects/{0}/locations/{1}/dataExchanges/{2}"
  BigQueryAnalyticsHubListing: "projects/{0}/locations/{1}/dataExchanges/{2}/listings/{3}"
  BigQueryConnectionConnection: "projects/{0}/locations/{1}/connections/{2}"
  BigQueryDataTransferConfig: "//bigquerydatatransfer.googleapis.com/projects/{0}/locations/{1}/transferConfigs/{2}"
  BigQueryDataset: "projects/{0}/datasets/{2}"
  BigQueryReservationAssignment: "{reservationRef}/assignments/{id}"
  BigQueryTable: "projects/{0}/datasets/{2}/tables/{3}"
  BigtableAppProfile: "projects/{0}/instances/{2}/appProfiles/{3}"
  BigtableBackup: "projects/{0}/instances/{2}/clusters/{3}/backups/{4}"
  BigtableLogicalView: "projects/{0}/instances/{2}/logicalViews/{3}"
  CloudBuildWorkerPool: "//cloudbuild.googleapis.com/projects/{0}/locations/{1}/workerPools/{2}"
  CloudDeployDeliveryPipeline: "projects/{0}/locations/{1}/deliveryPipelines/{2}"
  CloudIdentityGroup: "groups/{id}"
  CloudIdentityMembership: "groups/{2}/memberships/{3}"
  CloudSecurityComplianceCloudControl: "organizations/{0}/locations/{1}/cloudControls/{2}"
  CloudSecurityComplianceFramework: "organizations/{0}/locations/{1}/frameworks/{2}"
  ColabRuntime: "projects/{0}/locations/{1}/notebookRuntimes/{2}"
  ColabRuntimeTemplate: "projects/{0}/locations/{1}/notebookRuntimeTemplates/{2}"
  ComputeFirewallPolicyRule: "locations/{1}/firewallPolicies/{2}/rules/{3}"
  ComputeNetworkEdgeSecurityService: "projects/{0}/regions/{1}/networkEdgeSecurityServices/{2}"
  ComputeTargetTCPProxy: "projects/{0}/regions/{1}/targetTcpProxies/{2}"
  ConfigDeploymentGroup: "projects/{0}/locations/{1}/deploymentGroups/{2}"
  DataCatalogEntry: "projects/{0}/locations/{1}/entryGroups/{2}/entries/{3}"
  DataCatalogEntryGroup: "projects/{0}/locations/{1}/entryGroups/{2}"
  DataCatalogTag: "projects/{0}/locations/{1}/entryGroups/{2}/entries/{3}/tags/{5}"
  DataCatalogTagTemplate: "projects/{0}/locations/{1}/tagTemplates/{2}"
  DataformRepository: "projects/{0}/locations/{1}/repositories/{2}"
  DataplexEntryGroup: "projects/{0}/locations/{1}/entryGroups/{2}"
  DataplexEntryType: "projects/{0}/locations/{1}/entryTypes/{2}"
  DataplexLake: "projects/{0}/locations/{1}/lakes/{2}"
  DataplexTask: "projects/{0}/locations/{1}/lakes/{2}/tasks/{3}"
  DataplexZone: "projects/{0}/locations/{1}/lakes/{2}/zones/{3}"
  DataprocBatch: "projects/{0}/locations/{1}/batches/{2}"
  DataprocJob: "projects/{2}/regions/{1}/jobs/{3}"
  DataprocSession: "projects/{0}/locations/{1}/sessions/{2}"
  DatastreamPrivateConnection: "projects/{0}/locations/{1}/privateConnections/{2}"
  DiscoveryEngineDataStore: "projects/{0}/locations/{1}/collections/{2}/dataStores/{3}"
  EventarcGoogleAPISource: "projects/{0}/locations/{1}/googleApiSources/{2}"
  KMSImportJob: "projects/{0}/locations/{1}/keyRings/{2}/importJobs/{3}"
  ManagedKafkaCluster: "projects/{0}/locations/{1}/clusters/{2}"
  ManagedKafkaTopic: "projects/{0}/locations/{1}/clusters/{2}/topics/{3}"
  MigrationCenterGroup: "projects/{0}/locations/{1}/groups/{2}"
  NetAppBackupPolicy: "projects/{0}/locations/{1}/backupPolicies/{2}"
  NetworkManagementConnectivityTest: "projects/{0}/locations/global/connectivityTests/{2}"
  NetworkSecurityAuthzPolicy: "projects/{0}/locations/{1}/authzPolicies/{2}"
  NetworkSecurityBackendAuthenticationConfig: "projects/{0}/locations/{1}/backendAuthenticationConfigs/{2}"
  NetworkSecurityDNSThreatDetector: "projects/{0}/locations/{1}/dnsThreatDetectors/{2}"
  NetworkSecurityFirewallEndpoint: "projects/{0}/locations/{1}/firewallEndpoints/{2}"
  NetworkSecurityInterceptEndpointGroup: "projects/{0}/locations/{1}/interceptEndpointGroups/{2}"
  NetworkSecurityMirroringDeployment: "projects/{0}/locations/{1}/mirroringDeployments/{2}"
  NetworkSecurityMirroringEndpointGroup: "projects/{0}/locations/{1}/mirroringEndpointGroups/{2}"
  NetworkSecuritySecurityProfile: "projects/{0}/locations/{1}/securityProfiles/{2}"
  NetworkSecuritySecurityProfileGroup: "projects/{0}/locations/{1}/securityProfileGroups/{2}"
  NetworkSecurityTLSInspectionPolicy: "projects/{0}/locations/{1}/tlsInspectionPolicies/{2}"
  OrgPolicyCustomConstraint: "organizations/{0}/customConstraints/{2}"
  PubSubSnapshot: "projects/{0}/snapshots/{2}"
  ReCAPTCHAEnterpriseFirewallPolicy: "projects/{0}/firewallpolicies/{2}"
  SecretManagerSecret: "projects/{0}/secrets/{2}"
  SecretManagerSecretVersion: "projects/{0}/secrets/{2}/versions/{3}"
  SecureSourceManagerRepository: "projects/{0}/locations/{1}/repositories/{2}"
  SpannerBackupSchedule: "projects/{0}/instances/{2}/databases/{3}/backupSchedules/{4}"
  SpannerInstance: "projects/{0}/instances/{2}"
  SpannerInstanceConfig: "projects/{0}/instanceConfigs/{2}"
  StorageAnywhereCache: "projects/_/buckets/{2}/anywhereCaches/{3}"
  TasksQueue: "projects/{0}/locations/{1}/queues/{2}"
  VertexAIExampleStore: "projects/{0}/locations/{1}/exampleStores/{2}"
  VertexAIFeatureOnlineStore: "projects/{0}/locations/{1}/featureOnlineStores/{2}"
  VertexAIFeaturestore: "projects/{0}/locations/{1}/featurestores/{2}"
  VertexAIMetadataStore: "projects/{0}/locations/{1}/metadataStores/{2}"
  WorkflowsExecution: "projects/{0}/locations/{1}/workflows/{2}/executions/{3}"
  WorkflowsWorkflow: "projects/{0}/locations/{1}/workflows/{2}"
  Workstation: "projects/{0}/locations/{1}/workstationClusters/{2}/workstationConfigs/{3}/workstations/{4}"
  WorkstationCluster: "projects/{0}/locations/{1}/workstationClusters/{2}"
  WorkstationConfig: "projects/{0}/locations/{1}/workstationClusters/{2}/workstationConfigs/{3}"

# A takeover may leave these without any other output.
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

# What KCC itself says in every pass after the creation.
takeover_failure:
  AppHubServiceProjectAttachment: "AppHubServiceProjectAttachment is immutable and cannot be updated"
  AssetSavedQuery: "spec.projectRef changed"
  BackupDRBackupPlan: "updating BackupPlan is not supported"
  ColabRuntime: "change to immutable field notebook_runtime_template"
  DataprocSession: "DataprocSession is immutable and cannot be updated"
  DatastreamPrivateConnection: "updating PrivateConnection is not supported"
  PubSubSnapshot: "topic is immutable and cannot be updated"
