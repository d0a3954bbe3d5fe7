# What each reference to a readable kind takes as `external`, as a template over the target's names.
# For a kind of KCC's Terraform engine it is what KCC itself would resolve a name to. For any other
# it is the format that the field's description gives. A field that is not here is not known.
# Written by `make tables`, from KCC 1.155.1.

APIGatewayAPI: {projectRef: "{id}"}
APIGatewayAPIConfig: {projectRef: "{id}"}
APIGatewayGateway: {projectRef: "{id}"}
APIHubAPI: {projectRef: "{id}"}
APIHubDeployment: {projectRef: "{id}"}
APIHubPlugin: {projectRef: "{id}"}
APIHubRuntimeProjectAttachment: {projectRef: "{id}", runtimeProjectRef: "{id}"}
APIKeysKey: {projectRef: "{id}"}
APIQuotaAdjusterSettings: {projectRef: "{id}"}
APIQuotaPreference: {projectRef: "{id}"}
AccessContextManagerAccessLevel: {accessPolicyRef: "{relativeName}",
  "basic.conditions[].members[].serviceAccountRef": "serviceAccount:{email}",
  "basic.conditions[].requiredAccessLevels": "{id}"}
AccessContextManagerAccessLevelCondition: {accessLevelRef: "{id}"}
AccessContextManagerServicePerimeter: {accessPolicyRef: "{relativeName}",
  "spec.egressPolicies[].egressFrom.identities[].serviceAccountRef": "serviceAccount:{email}",
  "spec.egressPolicies[].egressTo.resources[].projectRef": "projects/{number}",
  "spec.ingressPolicies[].ingressFrom.identities[].serviceAccountRef": "serviceAccount:{email}",
  "spec.ingressPolicies[].ingressFrom.sources[].projectRef": "projects/{number}",
  "spec.ingressPolicies[].ingressTo.resources[].projectRef": "projects/{number}",
  "spec.resources[].projectRef": "projects/{number}",
  "status.egressPolicies[].egressFrom.identities[].serviceAccountRef": "serviceAccount:{email}",
  "status.egressPolicies[].egressTo.resources[].projectRef": "projects/{number}",
  "status.ingressPolicies[].ingressFrom.identities[].serviceAccountRef": "serviceAccount:{email}",
  "status.ingressPolicies[].ingressFrom.sources[].projectRef": "projects/{number}",
  "status.ingressPolicies[].ingressTo.resources[].projectRef": "projects/{number}",
  "status.resources[].projectRef": "projects/{number}"}
AccessContextManagerServicePerimeterResource: {perimeterNameRef: "{id}", resourceRef: "projects/{number}"}
AlloyDBBackup: {clusterNameRef: "{relativeName}", projectRef: "{id}"}
AlloyDBCluster: {automatedBackupPolicy.encryptionConfig.kmsKeyNameRef: "{relativeName}",
  continuousBackupConfig.encryptionConfig.kmsKeyNameRef: "{relativeName}",
  encryptionConfig.kmsKeyNameRef: "{relativeName}", networkConfig.networkRef: "{relativeName}",
  networkRef: "{relativeName}", projectRef: "{id}", restoreBackupSource.backupNameRef: "{relativeName}",
  restoreContinuousBackupSource.clusterRef: "{relativeName}",
  secondaryConfig.primaryClusterNameRef: "{relativeName}"}
AlloyDBInstance: {clusterRef: "{relativeName}"}
AlloyDBUser: {clusterRef: "{relativeName}"}
ApigeeInstance: {diskEncryptionKMSCryptoKeyRef: "{relativeName}"}
ApigeeOrganization: {authorizedNetworkRef: "{relativeName}", projectRef: "{relativeName}",
  runtimeDatabaseEncryptionKeyRef: "{relativeName}"}
ApigeeRegistryInstance: {config.cmekKeyNameRef: "{relativeName}", projectRef: "{id}"}
AppHubApplication: {projectRef: "{id}"}
AppHubServiceProjectAttachment: {projectRef: "{id}", serviceProjectRef: "{id}"}
ArtifactRegistryRepository: {kmsKeyRef: "{relativeName}",
  "virtualRepositoryConfig.upstreamPolicies[].repositoryRef": "{relativeName}"}
ArtifactRegistryVPCSCConfig: {projectRef: "{id}"}
AssetFeed: {feedOutputConfig.pubsubDestination.topicRef: "{relativeName}", projectRef: "{id}"}
AssetSavedQuery: {projectRef: "{id}"}
AutoMLDataset: {projectRef: "{id}"}
BackupDRBackupPlan: {backupVaultRef: "{relativeName}", projectRef: "{id}"}
BackupDRBackupPlanAssociation: {backupPlanRef: "{relativeName}", projectRef: "{id}",
  resource.computeInstanceRef: "{relativeName}"}
BackupDRBackupVault: {projectRef: "{id}"}
BackupDRManagementServer: {"networks[].networkRef": "{relativeName}", projectRef: "{id}"}
BatchJob: {"allocationPolicy.instances[].policy.bootDisk.imageRef": "{relativeName}",
  "allocationPolicy.instances[].policy.disks[].newDisk.imageRef": "{relativeName}",
  "allocationPolicy.network.networkInterfaces[].networkRef": "{relativeName}",
  "allocationPolicy.network.networkInterfaces[].subnetworkRef": "{relativeName}",
  allocationPolicy.serviceAccountRef: "{email}", "notifications[].pubsubTopicRef": "{relativeName}",
  projectRef: "{id}", "taskGroups[].taskEnvironments[].encryptedVariables.kmsKeyRef": "{relativeName}",
  "taskGroups[].taskSpec.environment.encryptedVariables.kmsKeyRef": "{relativeName}",
  "taskGroups[].taskSpec.runnables[].environment.encryptedVariables.kmsKeyRef": "{relativeName}"}
BeyondCorpAppConnection: {projectRef: "{id}"}
BeyondCorpAppConnector: {projectRef: "{id}"}
BeyondCorpAppGateway: {projectRef: "{id}"}
BeyondCorpClientConnectorService: {projectRef: "{id}"}
BeyondCorpClientGateway: {projectRef: "{id}"}
BigLakeCatalog: {projectRef: "{id}"}
BigLakeDatabase: {parentCatalogRef: "{relativeName}"}
BigLakeTable: {parentDatabaseRef: "{relativeName}"}
BigQueryAnalyticsHubDataExchange: {projectRef: "{id}"}
BigQueryAnalyticsHubListing: {dataExchangeRef: "{relativeName}", projectRef: "{id}",
  source.bigQueryDatasetSource.datasetRef: "{relativeName}",
  "source.bigQueryDatasetSource.selectedResources[].tableRef": "{relativeName}"}
BigQueryConnectionConnection: {cloudSpanner.databaseRef: "{relativeName}", projectRef: "{id}",
  spark.sparkHistoryServer.dataprocClusterRef: "{relativeName}"}
BigQueryDataPolicyDataPolicy: {projectRef: "{id}"}
BigQueryDataTransferConfig: {datasetRef: "{relativeName}",
  encryptionConfiguration.kmsKeyRef: "{relativeName}", projectRef: "{id}",
  pubSubTopicRef: "{relativeName}",
  scheduleOptionsV2.eventDrivenSchedule.pubSubSubscriptionRef: "{relativeName}",
  serviceAccountRef: "{email}"}
BigQueryDataset: {defaultEncryptionConfiguration.kmsKeyRef: "{relativeName}", projectRef: "{id}"}
BigQueryDatasetAccess: {projectRef: "{id}"}
BigQueryJob: {copy.destinationEncryptionConfiguration.kmsKeyRef: "{relativeName}",
  copy.destinationTable.tableRef: "{selfLink}", "copy.sourceTables[].tableRef": "{selfLink}",
  extract.sourceTable.tableRef: "{selfLink}",
  load.destinationEncryptionConfiguration.kmsKeyRef: "{relativeName}",
  load.destinationTable.tableRef: "{selfLink}", query.defaultDataset.datasetRef: "{selfLink}",
  query.destinationEncryptionConfiguration.kmsKeyRef: "{relativeName}",
  query.destinationTable.tableRef: "{selfLink}"}
BigQueryReservationAssignment: {assignee.projectRef: "{id}", reservationRef: "{relativeName}"}
BigQueryReservationCapacityCommitment: {projectRef: "{id}"}
BigQueryReservationReservation: {projectRef: "{id}"}
BigQueryRoutine: {datasetRef: "{id}", projectRef: "{id}"}
BigQueryTable: {datasetRef: "{id}", "datasetRef@direct": "{relativeName}",
  encryptionConfiguration.kmsKeyRef: "{relativeName}"}
BigtableInstance: {"cluster[].kmsKeyRef": "{relativeName}"}
BillingAccount: {parentRef: "{relativeName}"}
BillingBudgetsBudget: {allUpdatesRule.pubsubTopicRef: "{relativeName}",
  budgetFilter.projects: "{relativeName}"}
BinaryAuthorizationAttestor: {projectRef: "{relativeName}", userOwnedDrydockNote.noteRef: "{relativeName}"}
BinaryAuthorizationPlatformPolicy: {projectRef: "{id}"}
BinaryAuthorizationPolicy: {"clusterAdmissionRules{}.requireAttestationsBy": "{relativeName}",
  defaultAdmissionRule.requireAttestationsBy: "{relativeName}",
  "istioServiceIdentityAdmissionRules{}.requireAttestationsBy": "{relativeName}",
  "kubernetesNamespaceAdmissionRules{}.requireAttestationsBy": "{relativeName}",
  "kubernetesServiceAccountAdmissionRules{}.requireAttestationsBy": "{relativeName}",
  projectRef: "{relativeName}"}
CCInsightsPhraseMatcher: {projectRef: "{id}"}
CCInsightsView: {projectRef: "{id}"}
CertificateManagerCertificate: {managed.dnsAuthorizationsRefs: "{relativeName}",
  managed.issuanceConfigRef: "{relativeName}", projectRef: "{id}"}
CertificateManagerCertificateIssuanceConfig:
  {certificateAuthorityConfig.certificateAuthorityServiceConfig.caPoolRef: "{relativeName}",
  projectRef: "{id}"}
CertificateManagerCertificateMap: {projectRef: "{id}"}
CertificateManagerCertificateMapEntry: {certificatesRefs: "{relativeName}", mapRef: "{id}",
  projectRef: "{id}"}
CertificateManagerDNSAuthorization: {projectRef: "{id}"}
CloudAssetFolderFeed: {folderRef: "{id}"}
CloudAssetProjectFeed: {projectRef: "{id}"}
CloudBatchResourceAllowance: {"notifications[].pubsubTopicRef": "{relativeName}", projectRef: "{id}"}
CloudBuildTrigger: {build.logsBucketRef: "{url}", "build.secret[].kmsKeyRef": "{relativeName}",
  build.source.storageSource.bucketRef: "{id}", pubsubConfig.serviceAccountRef: "{email}",
  pubsubConfig.topicRef: "{relativeName}", serviceAccountRef: "projects/{project}/serviceAccounts/{email}"}
CloudBuildWorkerPool: {privatePoolV1Config.networkConfig.peeredNetworkRef: "{relativeName}",
  projectRef: "{id}"}
CloudDeployAutomation: {projectRef: "{id}",
  "rules[].promoteReleaseRule.destinationTargetRef": "{relativeName}",
  "rules[].timedPromoteReleaseRule.destinationTargetRef": "{relativeName}",
  "selector.targets[].targetRef": "{relativeName}", serviceAccountRef: "{email}"}
CloudDeployDeliveryPipeline: {projectRef: "{id}"}
CloudDeployDeployPolicy: {projectRef: "{id}", "selectors[].target.targetRef": "{relativeName}"}
CloudDeployTarget: {anthosCluster.membershipRef: "{relativeName}",
  "associatedEntities{}.anthosClusters[].membershipRef": "{relativeName}",
  "associatedEntities{}.gkeClusters[].clusterRef": "{relativeName}",
  "executionConfigs[].defaultPool.serviceAccountRef": "{email}",
  "executionConfigs[].privatePool.serviceAccountRef": "{email}",
  "executionConfigs[].privatePool.workerPoolRef": "{relativeName}",
  "executionConfigs[].serviceAccountRef": "{email}", "executionConfigs[].workerPoolRef": "{relativeName}",
  gke.clusterRef: "{relativeName}", multiTarget.targetRefs: "{relativeName}", projectRef: "{id}"}
CloudFunctions2Function: {projectRef: "{id}"}
CloudFunctionsFunction: {projectRef: "{relativeName}", serviceAccountRef: "{email}"}
CloudIDSEndpoint: {networkRef: "{id}", projectRef: "{id}"}
CloudSchedulerJob: {httpTarget.oauthToken.serviceAccountRef: "{email}",
  httpTarget.oidcToken.serviceAccountRef: "{email}", pubsubTarget.topicRef: "{relativeName}"}
CloudTalentSolutionCompany: {projectRef: "{id}"}
ColabRuntime: {colabRuntimeTemplateRef: "{relativeName}", projectRef: "{id}"}
ColabRuntimeTemplate: {encryptionSpec.kmsKeyRef: "{relativeName}", networkSpec.networkRef: "{relativeName}",
  networkSpec.subnetworkRef: "{relativeName}", projectRef: "{id}", serviceAccountRef: "{email}"}
ComposerEnvironment: {config.encryptionConfig.kmsKeyRef: "{relativeName}",
  config.nodeConfig.composerNetworkAttachmentRef: "{relativeName}",
  config.nodeConfig.networkRef: "{relativeName}", config.nodeConfig.serviceAccountRef: "{email}",
  config.nodeConfig.subnetworkRef: "{relativeName}",
  config.privateEnvironmentConfig.cloudComposerConnectionSubnetworkRef: "{relativeName}",
  projectRef: "{id}", storageConfig.bucketRef: "projects/{project}/buckets/{id}"}
ComputeAddress: {networkRef: "{selfLink}", subnetworkRef: "{selfLink}"}
ComputeAutoscaler: {projectRef: "{id}", targetRef: "{selfLink}"}
ComputeBackendBucket: {bucketRef: "{id}"}
ComputeBackendBucketSignedURLKey: {backendBucketRef: "{id}", projectRef: "{id}"}
ComputeBackendService: {"backend[].group.instanceGroupRef": "{selfLink}",
  "backend[].group.networkEndpointGroupRef": "{selfLink}", edgeSecurityPolicyRef: "{selfLink}",
  "healthChecks[].healthCheckRef": "{selfLink}", iap.oauth2ClientIdRef: "{id}", networkRef: "{selfLink}",
  securityPolicyRef: "{selfLink}",
  securitySettings.clientTLSPolicyRef: "//networksecurity.googleapis.com/{relativeName}"}
ComputeBackendServiceSignedURLKey: {backendServiceRef: "{id}", projectRef: "{id}"}
ComputeDisk: {asyncPrimaryDisk.diskRef: "{selfLink}", diskEncryptionKey.kmsKeyRef: "{id}",
  diskEncryptionKey.kmsKeyServiceAccountRef: "{email}", imageRef: "{selfLink}", projectRef: "{id}",
  resourcePolicies: "{selfLink}", snapshotRef: "{selfLink}", sourceDiskRef: "{selfLink}",
  sourceImageEncryptionKey.kmsKeyRef: "{relativeName}",
  sourceImageEncryptionKey.kmsKeyServiceAccountRef: "{email}",
  sourceSnapshotEncryptionKey.kmsKeyRef: "{id}",
  sourceSnapshotEncryptionKey.kmsKeyServiceAccountRef: "{email}"}
ComputeDiskResourcePolicyAttachment: {diskRef: "{id}", projectRef: "{id}"}
ComputeFirewall: {networkRef: "{selfLink}", sourceServiceAccounts: "{email}",
  targetServiceAccounts: "{email}"}
ComputeFirewallPolicy: {folderRef: "{relativeName}"}
ComputeFirewallPolicyAssociation: {attachmentTargetRef: "{relativeName}"}
ComputeFirewallPolicyRule: {targetResources: "{relativeName}", targetServiceAccounts: "{relativeName}"}
ComputeForwardingRule: {backendServiceRef: "{selfLink}", ipAddress.addressRef: "{address}",
  "ipAddress.addressRef@direct": "{relativeName}", networkRef: "{selfLink}", subnetworkRef: "{selfLink}",
  target.redisClusterServiceAttachment.redisClusterRef: "{relativeName}",
  target.targetGRPCProxyRef: "{selfLink}", target.targetHTTPProxyRef: "{selfLink}",
  target.targetHTTPSProxyRef: "{selfLink}", target.targetTCPProxyRef: "{selfLink}",
  target.targetVPNGatewayRef: "{selfLink}"}
ComputeFutureReservation: {projectRef: "{id}", "shareSettings.projectMap[].value.projectIDRef": "{id}"}
ComputeGlobalNetworkEndpoint: {projectRef: "{id}"}
ComputeGlobalNetworkEndpointGroup: {projectRef: "{id}"}
ComputeImage: {diskRef: "{selfLink}", imageEncryptionKey.kmsKeySelfLinkRef: "{relativeName}",
  imageEncryptionKey.kmsKeyServiceAccountRef: "{email}", sourceImageRef: "{selfLink}",
  sourceSnapshotRef: "{selfLink}"}
ComputeInstance: {"attachedDisk[].kmsKeyRef": "{relativeName}", "attachedDisk[].sourceDiskRef": "{selfLink}",
  bootDisk.initializeParams.sourceImageRef: "{selfLink}", bootDisk.kmsKeyRef: "{relativeName}",
  bootDisk.sourceDiskRef: "{selfLink}", instanceTemplateRef: "{selfLink}",
  "networkInterface[].accessConfig[].natIpRef": "{address}", "networkInterface[].networkIpRef": "{address}",
  "networkInterface[].networkRef": "{selfLink}", "networkInterface[].subnetworkRef": "{selfLink}",
  resourcePolicies: "{selfLink}", serviceAccount.serviceAccountRef: "{email}"}
ComputeInstanceGroup: {instances: "{selfLink}", networkRef: "{selfLink}"}
ComputeInstanceGroupManager: {"autoHealingPolicies[].healthCheckRef": "{selfLink}",
  instanceTemplateRef: "{selfLink}", projectRef: "{id}", serviceAccountRef: "{email}",
  targetPools: "{selfLink}", "versions[].instanceTemplateRef": "{selfLink}"}
ComputeInstanceGroupNamedPort: {groupRef: "{id}", projectRef: "{id}"}
ComputeInstanceTemplate: {"disk[].diskEncryptionKey.kmsKeyRef": "{relativeName}",
  "disk[].resourcePolicies": "{selfLink}", "disk[].sourceDiskRef": "{id}",
  "disk[].sourceImageEncryptionKey.kmsKeySelfLinkRef": "{relativeName}",
  "disk[].sourceImageEncryptionKey.kmsKeyServiceAccountRef": "{email}", "disk[].sourceImageRef": "{selfLink}",
  "disk[].sourceSnapshotEncryptionKey.kmsKeySelfLinkRef": "{relativeName}",
  "disk[].sourceSnapshotEncryptionKey.kmsKeyServiceAccountRef": "{email}",
  "disk[].sourceSnapshotRef": "{selfLink}", "networkInterface[].accessConfig[].natIpRef": "{address}",
  "networkInterface[].networkRef": "{selfLink}", "networkInterface[].subnetworkRef": "{selfLink}",
  resourcePolicies: "{selfLink}", serviceAccount.serviceAccountRef: "{email}"}
ComputeInterconnectAttachment: {ipsecInternalAddresses: "{selfLink}", routerRef: "{selfLink}"}
ComputeMachineImage: {projectRef: "{id}", sourceInstanceRef: "{selfLink}"}
ComputeManagedSSLCertificate: {projectRef: "{id}"}
ComputeNetworkAttachment: {producerAcceptLists: "{id}", producerRejectLists: "{id}", projectRef: "{id}",
  subnetworkRefs: "{relativeName}"}
ComputeNetworkEdgeSecurityService: {projectRef: "{id}", securityPolicyRef: "{relativeName}"}
ComputeNetworkEndpoint: {instanceRef: "{id}", networkEndpointGroupRef: "{id}", projectRef: "{id}"}
ComputeNetworkEndpointGroup: {networkRef: "{selfLink}", subnetworkRef: "{selfLink}"}
ComputeNetworkFirewallPolicy: {projectRef: "{id}"}
ComputeNetworkFirewallPolicyAssociation: {attachmentTargetRef: "{selfLink}", projectRef: "{id}"}
ComputeNetworkFirewallPolicyRule: {projectRef: "{id}", targetServiceAccountRefs: "{email}"}
ComputeNetworkPeering: {networkRef: "{selfLink}", peerNetworkRef: "{selfLink}"}
ComputeNetworkPeeringRoutesConfig: {networkRef: "{id}", projectRef: "{id}"}
ComputeNodeGroup: {nodeTemplateRef: "{selfLink}", "shareSettings.projectMap[].idRef": "{id}",
  "shareSettings.projectMap[].projectIdRef": "{id}"}
ComputePacketMirroring: {collectorIlb.urlRef: "{relativeName}",
  "mirroredResources.instances[].urlRef": "{relativeName}",
  "mirroredResources.subnetworks[].urlRef": "{relativeName}", network.urlRef: "{relativeName}",
  projectRef: "{id}"}
ComputePerInstanceConfig: {instanceGroupManagerRef: "{id}", projectRef: "{id}"}
ComputeRegionAutoscaler: {projectRef: "{id}"}
ComputeRegionDiskResourcePolicyAttachment: {diskRef: "{id}", projectRef: "{id}"}
ComputeRegionNetworkEndpointGroup: {cloudFunction.functionRef: "{id}", cloudRun.serviceRef: "{id}",
  networkRef: "{selfLink}", subnetworkRef: "{selfLink}"}
ComputeRegionPerInstanceConfig: {projectRef: "{id}", regionInstanceGroupManagerRef: "{id}"}
ComputeRegionSSLPolicy: {projectRef: "{id}"}
ComputeReservation: {"shareSettings.projectMap[].value.projectIDRef": "{id}"}
ComputeRoute: {networkRef: "{selfLink}", nextHopILBRef: "{selfLink}", nextHopInstanceRef: "{selfLink}",
  nextHopVPNTunnelRef: "{selfLink}"}
ComputeRouter: {networkRef: "{selfLink}"}
ComputeRouterInterface: {interconnectAttachmentRef: "{id}", privateIpAddressRef: "{address}",
  routerRef: "{id}", subnetworkRef: "{selfLink}", vpnTunnelRef: "{selfLink}"}
ComputeRouterNAT: {drainNatIps: "{selfLink}", natIps: "{selfLink}", routerRef: "{id}",
  "rules[].action.sourceNatActiveIpsRefs": "{selfLink}",
  "rules[].action.sourceNatActiveRangesRefs": "{selfLink}",
  "rules[].action.sourceNatDrainIpsRefs": "{selfLink}", "rules[].action.sourceNatDrainRangesRefs": "{selfLink}",
  "subnetwork[].subnetworkRef": "{selfLink}"}
ComputeRouterPeer: {routerApplianceInstanceRef: "{selfLink}", routerRef: "{id}"}
ComputeSecurityPolicy: {recaptchaOptionsConfig.redirectSiteKeyRef: "{id}"}
ComputeServiceAttachment: {"consumerAcceptLists[].projectRef": "{id}", consumerRejectLists: "{id}",
  natSubnets: "{relativeName}", projectRef: "{id}", targetServiceRef: "{relativeName}"}
ComputeSharedVPCServiceProject: {projectRef: "{id}"}
ComputeSnapshot: {snapshotEncryptionKey.kmsKeyRef: "{relativeName}",
  snapshotEncryptionKey.kmsKeyServiceAccountRef: "{email}",
  sourceDiskEncryptionKey.kmsKeyServiceAccountRef: "{email}", sourceDiskRef: "{id}"}
ComputeSubnetwork: {networkRef: "{selfLink}", reservedInternalRangeRef: "{relativeName}",
  "secondaryIpRange[].reservedInternalRangeRef": "{relativeName}"}
ComputeTargetGRPCProxy: {urlMapRef: "{selfLink}"}
ComputeTargetHTTPProxy: {urlMapRef: "{selfLink}"}
ComputeTargetHTTPSProxy: {certificateManagerCertificates: "{relativeName}",
  certificateMapRef: "//certificatemanager.googleapis.com/{relativeName}",
  serverTlsPolicyRef: "{relativeName}", sslCertificates: "{selfLink}", sslPolicyRef: "{selfLink}",
  urlMapRef: "{selfLink}"}
ComputeTargetInstance: {instanceRef: "{selfLink}", networkRef: "{selfLink}",
  securityPolicyRef: "{selfLink}"}
ComputeTargetPool: {backupTargetPoolRef: "{selfLink}", instances: "{selfLink}",
  securityPolicyRef: "{selfLink}"}
ComputeTargetSSLProxy: {backendServiceRef: "{selfLink}", certificateMapRef: "{id}",
  sslCertificates: "{selfLink}", sslPolicyRef: "{selfLink}"}
ComputeTargetTCPProxy: {backendServiceRef: "{selfLink}"}
ComputeTargetVPNGateway: {networkRef: "{selfLink}"}
ComputeURLMap: {defaultCustomErrorResponsePolicy.errorServiceRef: "{selfLink}",
  defaultRouteAction.requestMirrorPolicy.backendServiceRef: "{selfLink}",
  "defaultRouteAction.weightedBackendServices[].backendServiceRef": "{selfLink}",
  defaultService.backendBucketRef: "{selfLink}", defaultService.backendServiceRef: "{selfLink}",
  "pathMatcher[].defaultCustomErrorResponsePolicy.errorServiceRef": "{selfLink}",
  "pathMatcher[].defaultRouteAction.requestMirrorPolicy.backendServiceRef": "{selfLink}",
  "pathMatcher[].defaultRouteAction.weightedBackendServices[].backendServiceRef": "{selfLink}",
  "pathMatcher[].defaultService.backendBucketRef": "{selfLink}",
  "pathMatcher[].defaultService.backendServiceRef": "{selfLink}",
  "pathMatcher[].pathRule[].routeAction.requestMirrorPolicy.backendServiceRef": "{selfLink}",
  "pathMatcher[].pathRule[].routeAction.weightedBackendServices[].backendServiceRef": "{selfLink}",
  "pathMatcher[].pathRule[].service.backendBucketRef": "{selfLink}",
  "pathMatcher[].pathRule[].service.backendServiceRef": "{selfLink}",
  "pathMatcher[].routeRules[].routeAction.requestMirrorPolicy.backendServiceRef": "{selfLink}",
  "pathMatcher[].routeRules[].routeAction.weightedBackendServices[].backendServiceRef": "{selfLink}",
  "test[].service.backendBucketRef": "{selfLink}", "test[].service.backendServiceRef": "{selfLink}"}
ComputeVPNGateway: {networkRef: "{selfLink}", "vpnInterfaces[].interconnectAttachmentRef": "{selfLink}"}
ComputeVPNTunnel: {peerExternalGatewayRef: "{selfLink}", peerGCPGatewayRef: "{selfLink}",
  routerRef: "{selfLink}", targetVPNGatewayRef: "{selfLink}", vpnGatewayRef: "{selfLink}"}
ConfigControllerInstance: {managementConfig.fullManagementConfig.networkRef: "{relativeName}",
  managementConfig.standardManagementConfig.networkRef: "{relativeName}", projectRef: "{relativeName}"}
ConfigDeliveryFleetPackage: {projectRef: "{id}",
  resourceBundleSelector.cloudBuildRepository.serviceAccountRef: "{email}", target.fleet.projectRef: "{id}"}
ConfigDeploymentGroup: {projectRef: "{id}"}
ContainerAnalysisNote: {relatedNoteNames: "{relativeName}"}
ContainerAnalysisOccurrence: {projectRef: "{id}"}
ContainerAttachedCluster: {fleet.projectRef: "projects/{number}", projectRef: "{id}"}
ContainerCluster: {clusterAutoscaling.autoProvisioningDefaults.bootDiskKMSKeyRef: "{relativeName}",
  clusterAutoscaling.autoProvisioningDefaults.serviceAccountRef: "{email}",
  "ipAllocationPolicy.additionalIpRangesConfigs[].subnetworkRef": "{selfLink}", networkRef: "{selfLink}",
  nodeConfig.bootDiskKMSCryptoKeyRef: "{relativeName}", nodeConfig.nodeGroupRef: "{id}",
  nodeConfig.serviceAccountRef: "{email}", notificationConfig.pubsub.topicRef: "{relativeName}",
  privateClusterConfig.privateEndpointSubnetworkRef: "{selfLink}", subnetworkRef: "{selfLink}"}
ContainerNodePool: {clusterRef: "{id}",
  "networkConfig.additionalNodeNetworkConfigs[].networkRef": "{selfLink}",
  "networkConfig.additionalNodeNetworkConfigs[].subnetworkRef": "{selfLink}",
  "networkConfig.additionalPodNetworkConfigs[].subnetworkRef": "{selfLink}",
  networkConfig.subnetworkRef: "{selfLink}", nodeConfig.bootDiskKMSCryptoKeyRef: "{relativeName}",
  nodeConfig.nodeGroupRef: "{id}", nodeConfig.serviceAccountRef: "{email}",
  placementPolicy.policyNameRef: "{selfLink}"}
DLPConnection: {projectRef: "{id}"}
DLPDeidentifyTemplate:
  {"deidentifyConfig.infoTypeTransformations.transformations[].primitiveTransformation.cryptoDeterministicConfig.cryptoKey.kmsWrapped.cryptoKeyRef": "{relativeName}",
  "deidentifyConfig.infoTypeTransformations.transformations[].primitiveTransformation.cryptoHashConfig.cryptoKey.kmsWrapped.cryptoKeyRef": "{relativeName}",
  "deidentifyConfig.infoTypeTransformations.transformations[].primitiveTransformation.cryptoReplaceFfxFpeConfig.cryptoKey.kmsWrapped.cryptoKeyRef": "{relativeName}",
  "deidentifyConfig.infoTypeTransformations.transformations[].primitiveTransformation.dateShiftConfig.cryptoKey.kmsWrapped.cryptoKeyRef": "{relativeName}",
  "deidentifyConfig.recordTransformations.fieldTransformations[].infoTypeTransformations.transformations[].primitiveTransformation.cryptoDeterministicConfig.cryptoKey.kmsWrapped.cryptoKeyRef": "{relativeName}",
  "deidentifyConfig.recordTransformations.fieldTransformations[].infoTypeTransformations.transformations[].primitiveTransformation.cryptoHashConfig.cryptoKey.kmsWrapped.cryptoKeyRef": "{relativeName}",
  "deidentifyConfig.recordTransformations.fieldTransformations[].infoTypeTransformations.transformations[].primitiveTransformation.cryptoReplaceFfxFpeConfig.cryptoKey.kmsWrapped.cryptoKeyRef": "{relativeName}",
  "deidentifyConfig.recordTransformations.fieldTransformations[].infoTypeTransformations.transformations[].primitiveTransformation.dateShiftConfig.cryptoKey.kmsWrapped.cryptoKeyRef": "{relativeName}",
  "deidentifyConfig.recordTransformations.fieldTransformations[].primitiveTransformation.cryptoDeterministicConfig.cryptoKey.kmsWrapped.cryptoKeyRef": "{relativeName}",
  "deidentifyConfig.recordTransformations.fieldTransformations[].primitiveTransformation.cryptoHashConfig.cryptoKey.kmsWrapped.cryptoKeyRef": "{relativeName}",
  "deidentifyConfig.recordTransformations.fieldTransformations[].primitiveTransformation.cryptoReplaceFfxFpeConfig.cryptoKey.kmsWrapped.cryptoKeyRef": "{relativeName}",
  "deidentifyConfig.recordTransformations.fieldTransformations[].primitiveTransformation.dateShiftConfig.cryptoKey.kmsWrapped.cryptoKeyRef": "{relativeName}",
  projectRef: "{relativeName}"}
DLPDiscoveryConfig: {"actions[].pubSubNotification.topicRef": "{relativeName}", projectRef: "{id}"}
DLPInspectTemplate: {projectRef: "{relativeName}"}
DLPJobTrigger: {"inspectJob.actions[].pubSub.topicRef": "{relativeName}",
  "inspectJob.actions[].saveFindings.outputConfig.table.datasetRef": "{relativeName}",
  "inspectJob.actions[].saveFindings.outputConfig.table.projectRef": "{relativeName}",
  "inspectJob.actions[].saveFindings.outputConfig.table.tableRef": "{relativeName}",
  inspectJob.storageConfig.bigQueryOptions.tableReference.datasetRef: "{relativeName}",
  inspectJob.storageConfig.bigQueryOptions.tableReference.projectRef: "{relativeName}",
  inspectJob.storageConfig.bigQueryOptions.tableReference.tableRef: "{relativeName}",
  inspectJob.storageConfig.cloudStorageOptions.fileSet.regexFileSet.bucketRef: "{id}",
  inspectJob.storageConfig.datastoreOptions.partitionId.projectRef: "{relativeName}",
  projectRef: "{relativeName}"}
DLPStoredInfoType: {largeCustomDictionary.bigQueryField.table.datasetRef: "{relativeName}",
  largeCustomDictionary.bigQueryField.table.projectRef: "{relativeName}",
  largeCustomDictionary.bigQueryField.table.tableRef: "{relativeName}", projectRef: "{relativeName}"}
DNSManagedZone: {peeringConfig.targetNetwork.networkRef: "{selfLink}",
  "privateVisibilityConfig.gkeClusters[].gkeClusterNameRef": "{selfLink}",
  "privateVisibilityConfig.networks[].networkRef": "{selfLink}"}
DNSPolicy: {"networks[].networkRef": "{selfLink}"}
DNSRecordSet: {managedZoneRef: "{id}",
  "routingPolicy.geo[].healthCheckedTargets.internalLoadBalancers[].ipAddressRef": "{address}",
  "routingPolicy.geo[].healthCheckedTargets.internalLoadBalancers[].networkRef": "{selfLink}",
  "routingPolicy.geo[].healthCheckedTargets.internalLoadBalancers[].projectRef": "{id}",
  "routingPolicy.geo[].rrdatasRefs": "{address}", routingPolicy.healthCheckRef: "{selfLink}",
  "routingPolicy.primaryBackup.backupGeo[].healthCheckedTargets.internalLoadBalancers[].ipAddressRef": "{address}",
  "routingPolicy.primaryBackup.backupGeo[].healthCheckedTargets.internalLoadBalancers[].networkRef": "{selfLink}",
  "routingPolicy.primaryBackup.backupGeo[].healthCheckedTargets.internalLoadBalancers[].projectRef": "{id}",
  "routingPolicy.primaryBackup.backupGeo[].rrdatasRefs": "{address}",
  "routingPolicy.primaryBackup.primary.internalLoadBalancers[].ipAddressRef": "{address}",
  "routingPolicy.primaryBackup.primary.internalLoadBalancers[].networkRef": "{selfLink}",
  "routingPolicy.primaryBackup.primary.internalLoadBalancers[].projectRef": "{id}",
  "routingPolicy.wrr[].healthCheckedTargets.internalLoadBalancers[].ipAddressRef": "{address}",
  "routingPolicy.wrr[].healthCheckedTargets.internalLoadBalancers[].networkRef": "{selfLink}",
  "routingPolicy.wrr[].rrdatasRefs": "{address}", rrdatasRefs: "{address}"}
DNSResponsePolicy: {projectRef: "{id}"}
DNSResponsePolicyRule: {projectRef: "{id}"}
DataCatalogEntryGroup: {projectRef: "{id}"}
DataCatalogPolicyTag: {parentPolicyTagRef: "{relativeName}", taxonomyRef: "{relativeName}"}
DataCatalogTagTemplate: {projectRef: "{id}"}
DataCatalogTaxonomy: {projectRef: "{id}"}
DataFusionInstance: {dataprocServiceAccountRef: "{email}", networkConfig.networkRef: "{relativeName}"}
DataLabelingInstruction: {projectRef: "{id}"}
DatabaseMigrationConversionWorkspace: {projectRef: "{id}"}
DatabaseMigrationMigrationJob: {cmekKeyNameRef: "{relativeName}", projectRef: "{id}",
  reverseSSHConnectivity.vmRef: "{relativeName}", reverseSSHConnectivity.vpcRef: "{relativeName}",
  vpcPeeringConnectivity.vpcRef: "{relativeName}"}
DataflowFlexTemplateJob: {kmsKeyNameRef: "{relativeName}", networkRef: "{selfLink}",
  serviceAccountEmailRef: "{email}", subnetworkRef: "{selfLink}"}
DataflowJob: {kmsKeyRef: "{relativeName}", networkRef: "{selfLink}", serviceAccountRef: "{email}",
  subnetworkRef: "{selfLink}"}
DataformRepository: {projectRef: "{id}", serviceAccountRef: "{email}"}
DataformTeamFolder: {projectRef: "{id}"}
DataplexEntryGroup: {projectRef: "{id}"}
DataplexEntryType: {projectRef: "{id}"}
DataplexLake: {projectRef: "{id}"}
DataplexMetadataJob: {exportSpec.scope.entryGroupRefs: "{relativeName}",
  exportSpec.scope.entryTypeRefs: "{relativeName}", exportSpec.scope.projectRefs: "{id}",
  importSpec.scope.entryGroupRefs: "{relativeName}", importSpec.scope.entryTypeRefs: "{relativeName}",
  projectRef: "{id}"}
DataplexTask: {executionSpec.kmsKeyRef: "{relativeName}", executionSpec.projectRef: "{id}",
  executionSpec.serviceAccountRef: "{email}", lakeRef: "{relativeName}"}
DataplexZone: {lakeRef: "{relativeName}"}
DataprocAutoscalingPolicy: {projectRef: "{id}"}
DataprocBatch: {environmentConfig.executionConfig.kmsKeyRef: "{relativeName}",
  environmentConfig.executionConfig.serviceAccountRef: "{email}",
  environmentConfig.executionConfig.stagingBucketRef: "projects/{project}/buckets/{id}",
  environmentConfig.peripheralsConfig.sparkHistoryServerConfig.dataprocClusterRef: "{relativeName}",
  projectRef: "{id}"}
DataprocCluster: {config.autoscalingConfig.policyRef: "{relativeName}",
  config.encryptionConfig.gcePdKmsKeyRef: "{relativeName}",
  config.gceClusterConfig.networkRef: "{relativeName}",
  config.gceClusterConfig.serviceAccountRef: "{email}",
  config.gceClusterConfig.subnetworkRef: "{relativeName}", config.masterConfig.imageRef: "{relativeName}",
  config.secondaryWorkerConfig.imageRef: "{relativeName}",
  config.securityConfig.kerberosConfig.kmsKeyRef: "{relativeName}", config.stagingBucketRef: "{id}",
  config.tempBucketRef: "{id}", config.workerConfig.imageRef: "{relativeName}", projectRef: "{id}",
  virtualClusterConfig.auxiliaryServicesConfig.sparkHistoryServerConfig.dataprocClusterRef: "{relativeName}",
  virtualClusterConfig.kubernetesClusterConfig.gkeClusterConfig.gkeClusterTargetRef: "{relativeName}",
  "virtualClusterConfig.kubernetesClusterConfig.gkeClusterConfig.nodePoolTarget[].nodePoolRef": "{relativeName}",
  virtualClusterConfig.stagingBucketRef: "{id}"}
DataprocJob: {parent.projectRef: "{id}"}
DataprocSession: {environmentConfig.executionConfig.kmsKeyRef: "{relativeName}",
  environmentConfig.executionConfig.serviceAccountRef: "{email}",
  environmentConfig.executionConfig.stagingBucketRef: "projects/{project}/buckets/{id}",
  environmentConfig.peripheralsConfig.sparkHistoryServerConfig.dataprocClusterRef: "{relativeName}",
  projectRef: "{id}"}
DataprocSessionTemplate: {environmentConfig.executionConfig.kmsKeyRef: "{relativeName}",
  environmentConfig.executionConfig.serviceAccountRef: "{email}",
  environmentConfig.executionConfig.stagingBucketRef: "projects/{project}/buckets/{id}",
  environmentConfig.peripheralsConfig.sparkHistoryServerConfig.dataprocClusterRef: "{relativeName}",
  projectRef: "{id}"}
DataprocWorkflowTemplate: {placement.managedCluster.config.encryptionConfig.gcePdKmsKeyRef: "{relativeName}",
  placement.managedCluster.config.gceClusterConfig.networkRef: "{selfLink}",
  placement.managedCluster.config.gceClusterConfig.nodeGroupAffinity.nodeGroupRef: "{selfLink}",
  placement.managedCluster.config.gceClusterConfig.serviceAccountRef: "{email}",
  placement.managedCluster.config.gceClusterConfig.subnetworkRef: "{selfLink}",
  placement.managedCluster.config.masterConfig.imageRef: "{selfLink}",
  placement.managedCluster.config.secondaryWorkerConfig.imageRef: "{selfLink}",
  placement.managedCluster.config.securityConfig.kerberosConfig.kmsKeyRef: "{relativeName}",
  placement.managedCluster.config.stagingBucketRef: "{id}",
  placement.managedCluster.config.tempBucketRef: "{id}",
  placement.managedCluster.config.workerConfig.imageRef: "{selfLink}", projectRef: "{relativeName}"}
DatastoreIndex: {projectRef: "{id}"}
DatastreamConnectionProfile: {oracleProfile.secretManagerSecretRef: "{relativeName}",
  privateConnectivity.privateConnectionRef: "{relativeName}", projectRef: "{id}"}
DatastreamPrivateConnection: {projectRef: "{id}", vpcPeeringConfig.networkRef: "{relativeName}"}
DatastreamRoute: {privateConnectionRef: "{relativeName}"}
DatastreamStream: {projectRef: "{id}"}
DeploymentManagerDeployment: {projectRef: "{id}"}
DevConnectInsightsConfig: {appHubApplicationRef: "{relativeName}", projectRef: "{id}"}
DeviceStreamingSession: {projectRef: "{id}"}
DialogflowCXAgent: {projectRef: "{id}"}
DialogflowEntityType: {projectRef: "{id}"}
DialogflowFulfillment: {projectRef: "{id}"}
DialogflowIntent: {projectRef: "{id}"}
DialogflowSipTrunk: {projectRef: "{id}"}
DiscoveryEngineConversation: {projectRef: "{id}"}
DiscoveryEngineDataStore: {projectRef: "{id}"}
DiscoveryEngineEngine: {projectRef: "{id}"}
DiscoveryEngineLicenseConfig: {projectRef: "{id}"}
DiscoveryEngineSession: {projectRef: "{id}"}
DiscoveryEngineUserStore: {defaultLicenseConfigRef: "{relativeName}", projectRef: "{id}"}
DocumentAIProcessor: {kmsKeyRef: "{relativeName}", projectRef: "{id}"}
DocumentAIProcessorVersion: {kmsKeyNameRef: "{relativeName}", kmsKeyVersionNameRef: "{relativeName}"}
EdgeContainerCluster: {authorization.adminUsers.usernameRef: "{email}",
  controlPlaneEncryption.kmsKeyRef: "{relativeName}", fleet.projectRef: "projects/{number}",
  projectRef: "{id}"}
EdgeContainerNodePool: {localDiskEncryption.kmsKeyRef: "{relativeName}", projectRef: "{id}"}
EdgeContainerVpnConnection: {projectRef: "{id}"}
EdgeNetworkNetwork: {projectRef: "{id}"}
EdgeNetworkSubnet: {projectRef: "{id}"}
EssentialContactsContact: {projectRef: "{id}"}
EventarcChannel: {kmsKeyRef: "{relativeName}", projectRef: "{id}", providerRef: "{relativeName}"}
EventarcChannelConnection: {channelRef: "{relativeName}", projectRef: "{id}"}
EventarcEnrollment: {projectRef: "{id}"}
EventarcGoogleAPISource: {cryptoKeyRef: "{relativeName}", projectRef: "{id}"}
EventarcGoogleChannelConfig: {cryptoKeyRef: "{relativeName}", projectRef: "{id}"}
EventarcTrigger: {channelRef: "{relativeName}", destination.cloudFunctionRef: "{relativeName}",
  destination.cloudRunService.serviceRef: "{relativeName}", destination.gke.clusterRef: "{selfLink}",
  destination.networkConfig.networkAttachmentRef: "{relativeName}",
  destination.workflowRef: "{relativeName}", projectRef: "{relativeName}", serviceAccountRef: "{email}",
  transport.pubsub.topicRef: "{relativeName}"}
FilestoreBackup: {projectRef: "{relativeName}", sourceInstanceRef: "{relativeName}"}
FilestoreInstance: {"fileShares[].sourceBackupRef": "{relativeName}", "networks[].networkRef": "{relativeName}",
  projectRef: "{id}"}
FilestoreSnapshot: {projectRef: "{id}"}
FirebaseAndroidApp: {projectRef: "{id}"}
FirebaseDatabaseInstance: {projectRef: "{id}"}
FirebaseHostingSite: {projectRef: "{id}"}
FirebaseProject: {projectRef: "{id}"}
FirebaseStorageBucket: {projectRef: "{id}"}
FirestoreBackupSchedule: {databaseRef: "{relativeName}"}
FirestoreDatabase: {projectRef: "{id}"}
FirestoreDocument: {databaseRef: "{relativeName}"}
FirestoreField: {databaseRef: "{relativeName}"}
Folder: {folderRef: "{id}"}
GKEBackupBackup: {backupPlanRef: "{relativeName}"}
GKEBackupBackupChannel: {destinationProjectRef: "{id}", projectRef: "{id}"}
GKEBackupBackupPlan: {backupConfig.encryptionKey.kmsKeyRef: "{relativeName}", clusterRef: "{relativeName}",
  projectRef: "{id}"}
GKEBackupRestore: {restorePlanRef: "{relativeName}"}
GKEBackupRestorePlan: {backupPlanRef: "{relativeName}", clusterRef: "{relativeName}", projectRef: "{id}"}
GKEHubFeature: {projectRef: "{relativeName}",
  spec.multiclusteringress.configMembershipRef: "{relativeName}"}
GKEHubFeatureMembership: {configmanagement.configSync.git.gcpServiceAccountRef: "{email}",
  configmanagement.configSync.metricsGcpServiceAccountRef: "{email}",
  configmanagement.configSync.oci.gcpServiceAccountRef: "{email}", featureRef: "{relativeName}",
  membershipRef: "{relativeName}", projectRef: "{relativeName}"}
GKEHubMembership: {endpoint.gkeCluster.resourceRef: "{selfLink}"}
GKEHubMembershipBinding: {membershipRef: "{relativeName}", scopeRef: "{relativeName}"}
GKEHubNamespace: {scopeRef: "{relativeName}"}
GKEHubScope: {projectRef: "{id}"}
GKEHubScopeRBACRoleBinding: {scopeRef: "{relativeName}"}
GKEMulticloudAttachedCluster: {fleet.projectRef: "{id}", projectRef: "{id}"}
GeminiDataAnalyticsConversation: {projectRef: "{id}"}
GrafeasNote: {projectRef: "{id}"}
HealthcareDataset: {projectRef: "{id}"}
HypercomputeClusterCluster: {"networkResources{}.config.existingNetwork.networkRef": "{relativeName}",
  "networkResources{}.config.existingNetwork.subnetworkRef": "{relativeName}",
  "networkResources{}.config.newNetwork.networkRef": "{relativeName}", projectRef: "{id}",
  "storageResources{}.config.existingBucket.bucketRef": "projects/{project}/buckets/{id}",
  "storageResources{}.config.existingFilestore.filestoreRef": "{relativeName}",
  "storageResources{}.config.newBucket.bucketRef": "projects/{project}/buckets/{id}",
  "storageResources{}.config.newFilestore.filestoreRef": "{relativeName}"}
IAMDenyPolicy: {projectRef: "{id}"}
IAMServiceAccountKey: {serviceAccountRef: "{email}"}
IAMWorkforcePoolProvider: {workforcePoolRef: "{relativeName}"}
IAMWorkloadIdentityPool: {projectRef: "{relativeName}"}
IAMWorkloadIdentityPoolProvider: {projectRef: "{relativeName}", workloadIdentityPoolRef: "{relativeName}"}
IAPIdentityAwareProxyClient: {brandRef: "{relativeName}"}
IAPSettings: {appEngineRef.projectRef: "{id}", computeServiceRef.projectRef: "{id}", projectRef: "{id}",
  projectWebRef.projectRef: "{id}"}
IdentityPlatformConfig: {multiTenant.defaultTenantLocationRef: "{relativeName}",
  projectRef: "{relativeName}"}
IdentityPlatformDefaultSupportedIDPConfig: {projectRef: "{id}"}
IdentityPlatformInboundSAMLConfig: {projectRef: "{id}"}
IdentityPlatformProjectDefaultConfig: {projectRef: "{id}"}
IdentityPlatformTenantDefaultSupportedIDPConfig: {projectRef: "{id}"}
IdentityPlatformTenantInboundSAMLConfig: {projectRef: "{id}"}
KMSAutokeyConfig: {keyProject: "{id}", projectRef: "{id}"}
KMSCryptoKey: {keyRingRef: "{relativeName}"}
KMSImportJob: {kmsKeyRingRef: "{relativeName}"}
KMSKeyHandle: {projectRef: "{id}"}
LicenseManagerConfiguration: {projectRef: "{id}"}
LoggingLink: {loggingLogBucketRef: "{relativeName}"}
LoggingLogBucket: {folderRef: "{relativeName}", projectRef: "{id}"}
LoggingLogExclusion: {folderRef: "{relativeName}", projectRef: "{id}"}
LoggingLogMetric: {loggingLogBucketRef: "{relativeName}", projectRef: "{id}"}
LoggingLogSink: {destination.bigQueryDatasetRef: "bigquery.googleapis.com/{relativeName}",
  destination.loggingLogBucketRef: "logging.googleapis.com/{relativeName}",
  destination.pubSubTopicRef: "pubsub.googleapis.com/{relativeName}",
  destination.storageBucketRef: "storage.googleapis.com/{id}", folderRef: "{id}", projectRef: "{id}"}
LoggingLogView: {bucketRef: "{relativeName}", folderRef: "{relativeName}", projectRef: "{id}"}
MLEngineModel: {projectRef: "{id}"}
ManagedKafkaCluster: {"gcpConfig.accessConfig.networkConfigs[].subnetworkRef": "{relativeName}",
  gcpConfig.kmsKeyRef: "{relativeName}", projectRef: "{id}"}
ManagedKafkaTopic: {clusterRef: "{relativeName}", projectRef: "{id}"}
MemcacheInstance: {networkRef: "{relativeName}"}
MemorystoreInstance: {"endpoints[].connections[].pscAutoConnection.networkRef": "{relativeName}",
  "endpoints[].connections[].pscAutoConnection.projectRef": "{id}", kmsKeyRef: "{relativeName}",
  projectRef: "{id}"}
MemorystoreInstanceEndpoint: {"endpoints[].connections[].pscConnection.forwardingRuleRef": "{relativeName}"}
MetastoreFederation: {projectRef: "{id}"}
MetastoreService: {encryptionConfig.kmsKeyRef: "{relativeName}",
  "networkConfig.consumers[].subnetworkRef": "{relativeName}", networkRef: "{relativeName}",
  projectRef: "{id}"}
MigrationCenterGroup: {projectRef: "{id}"}
MonitoringDashboard: {"columnLayout.columns[].widgets[].alertChart.alertPolicyRef": "{relativeName}",
  "columnLayout.columns[].widgets[].errorReportingPanel.projectRefs": "{id}",
  "columnLayout.columns[].widgets[].incidentList.policyRefs": "{relativeName}",
  "gridLayout.widgets[].alertChart.alertPolicyRef": "{relativeName}",
  "gridLayout.widgets[].errorReportingPanel.projectRefs": "{id}",
  "gridLayout.widgets[].incidentList.policyRefs": "{relativeName}",
  "mosaicLayout.tiles[].widget.alertChart.alertPolicyRef": "{relativeName}",
  "mosaicLayout.tiles[].widget.errorReportingPanel.projectRefs": "{id}",
  "mosaicLayout.tiles[].widget.incidentList.policyRefs": "{relativeName}", projectRef: "{id}",
  "rowLayout.rows[].widgets[].alertChart.alertPolicyRef": "{relativeName}",
  "rowLayout.rows[].widgets[].errorReportingPanel.projectRefs": "{id}",
  "rowLayout.rows[].widgets[].incidentList.policyRefs": "{relativeName}"}
MonitoringGroup: {parentRef: "{relativeName}", projectRef: "{id}"}
MonitoringMetricDescriptor: {projectRef: "{id}"}
MonitoringService: {projectRef: "{id}"}
MonitoringServiceLevelObjective: {projectRef: "{relativeName}"}
MonitoringUptimeCheckConfig: {projectRef: "{id}", resourceGroup.groupRef: "{relativeName}"}
NetAppBackupPolicy: {projectRef: "{id}"}
NetworkConnectivityHub: {projectRef: "{relativeName}"}
NetworkConnectivityInternalRange: {networkRef: "{relativeName}", projectRef: "{id}"}
NetworkConnectivityRegionalEndpoint: {addressRef: "{relativeName}", networkRef: "{relativeName}",
  projectRef: "{id}", subnetworkRef: "{relativeName}"}
NetworkConnectivityServiceConnectionPolicy: {networkRef: "{relativeName}", projectRef: "{id}",
  pscConfig.subnetworkRefs: "{relativeName}"}
NetworkConnectivitySpoke: {hubRef: "{relativeName}", linkedInterconnectAttachments.uris: "{selfLink}",
  "linkedRouterApplianceInstances.instances[].virtualMachineRef": "{selfLink}",
  linkedVPCNetwork.uriRef: "{selfLink}", linkedVpnTunnels.uris: "{selfLink}", projectRef: "{relativeName}"}
NetworkManagementConnectivityTest: {destination.computeInstanceRef: "{relativeName}",
  destination.computeNetworkRef: "{relativeName}", destination.containerClusterRef: "{relativeName}",
  destination.projectRef: "{id}", projectRef: "{id}", relatedProjects: "{id}",
  source.computeInstanceRef: "{relativeName}", source.computeNetworkRef: "{relativeName}",
  source.containerClusterRef: "{relativeName}", source.projectRef: "{id}"}
NetworkManagementVPCFlowLogsConfig: {interconnectAttachmentRef: "{id}", projectRef: "{id}",
  vpnTunnelRef: "{selfLink}"}
NetworkSecurityAuthorizationPolicy: {projectRef: "{id}"}
NetworkSecurityAuthzPolicy:
  {"httpRules[].from.notSources[].resources[].tagValueIDSet.tagValues": "{relativeName}",
  "httpRules[].from.sources[].resources[].tagValueIDSet.tagValues": "{relativeName}",
  "networkRules[].from.notSources[].resources[].tagValueIDSet.tagValues": "{relativeName}",
  "networkRules[].from.sources[].resources[].tagValueIDSet.tagValues": "{relativeName}", projectRef: "{id}",
  target.resources: "{relativeName}"}
NetworkSecurityBackendAuthenticationConfig: {clientCertificateRef: "{relativeName}", projectRef: "{id}"}
NetworkSecurityClientTLSPolicy: {projectRef: "{id}"}
NetworkSecurityDNSThreatDetector: {excludedNetworkRefs: "{relativeName}", projectRef: "{id}"}
NetworkSecurityFirewallEndpoint: {projectRef: "{id}"}
NetworkSecurityFirewallEndpointAssociation: {firewallEndpointRef: "{relativeName}",
  networkRef: "{relativeName}", projectRef: "{id}"}
NetworkSecurityGatewaySecurityPolicy: {projectRef: "{id}"}
NetworkSecurityInterceptEndpointGroup: {projectRef: "{id}"}
NetworkSecurityMirroringDeployment: {forwardingRuleRef: "{relativeName}", projectRef: "{id}"}
NetworkSecurityMirroringEndpointGroup: {projectRef: "{id}"}
NetworkSecuritySACRealm: {projectRef: "{id}"}
NetworkSecuritySecurityProfile: {customInterceptProfile.interceptEndpointGroupRef: "{relativeName}",
  customMirroringProfile.mirroringEndpointGroupRef: "{relativeName}", projectRef: "{id}"}
NetworkSecuritySecurityProfileGroup: {customInterceptProfileRef: "{relativeName}",
  customMirroringProfileRef: "{relativeName}", projectRef: "{id}",
  threatPreventionProfileRef: "{relativeName}", urlFilteringProfileRef: "{relativeName}"}
NetworkSecurityServerTLSPolicy: {projectRef: "{relativeName}"}
NetworkSecurityTLSInspectionPolicy: {caPoolRef: "{relativeName}", projectRef: "{id}"}
NetworkSecurityURLList: {projectRef: "{id}"}
NetworkServicesAuthzExtension: {projectRef: "{id}"}
NetworkServicesEdgeCacheKeyset: {projectRef: "{id}"}
NetworkServicesEdgeCacheOrigin: {projectRef: "{id}"}
NetworkServicesEdgeCacheService: {projectRef: "{id}"}
NetworkServicesEndpointPolicy: {authorizationPolicyRef: "{relativeName}",
  clientTlsPolicyRef: "{relativeName}", projectRef: "{relativeName}", serverTlsPolicyRef: "{relativeName}"}
NetworkServicesGRPCRoute: {gateways: "{relativeName}", meshes: "{relativeName}",
  projectRef: "{relativeName}", "rules[].action.destinations[].serviceRef": "{relativeName}"}
NetworkServicesGateway: {projectRef: "{id}", serverTlsPolicyRef: "{relativeName}"}
NetworkServicesHTTPRoute: {gateways: "{relativeName}", meshes: "{relativeName}", projectRef: "{id}"}
NetworkServicesLBRouteExtension: {"extensionChains[].extensions[].wasmPluginRef": "{relativeName}",
  forwardingRuleRefs: "{relativeName}", projectRef: "{id}"}
NetworkServicesMesh: {projectRef: "{relativeName}"}
NetworkServicesServiceBinding: {projectRef: "{id}"}
NetworkServicesTCPRoute: {gateways: "{relativeName}", meshes: "{relativeName}",
  projectRef: "{relativeName}", "rules[].action.destinations[].serviceRef": "{relativeName}"}
NetworkServicesTLSRoute: {gateways: "{relativeName}", meshes: "{relativeName}",
  projectRef: "{relativeName}", "rules[].action.destinations[].serviceRef": "{relativeName}"}
NetworkServicesWasmPlugin: {projectRef: "{id}"}
NotebookInstance: {kmsKeyRef: "{relativeName}", networkRef: "{relativeName}", projectRef: "{id}",
  serviceAccountRef: "{email}", subnetRef: "{relativeName}"}
NotebookInstanceV2: {gceSetup.bootDisk.kmsKeyRef: "{relativeName}",
  "gceSetup.dataDisks[].kmsKeyRef": "{relativeName}",
  "gceSetup.networkInterfaces[].networkRef": "{relativeName}",
  "gceSetup.networkInterfaces[].subnetRef": "{relativeName}",
  "gceSetup.serviceAccounts[].serviceAccountRef": "{email}", projectRef: "{id}"}
NotebooksEnvironment: {projectRef: "{id}"}
NotebooksExecution: {executionTemplate.dataprocParameters.clusterRef: "{relativeName}",
  executionTemplate.serviceAccountRef: "{email}", executionTemplate.tensorboardRef: "{relativeName}",
  executionTemplate.vertexAiParameters.networkRef: "{relativeName}", projectRef: "{id}"}
NotebooksSchedule: {executionTemplate.dataprocParameters.clusterRef: "{relativeName}",
  executionTemplate.serviceAccountRef: "{email}", executionTemplate.tensorboardRef: "{relativeName}",
  executionTemplate.vertexAiParameters.networkRef: "{relativeName}", projectRef: "{id}"}
OSConfigGuestPolicy: {assignment.instances: "{relativeName}", "recipes[].artifacts[].gcs.bucketRef": "{id}"}
OSConfigOSPolicyAssignment: {projectRef: "{relativeName}"}
OSConfigPatchDeployment: {projectRef: "{id}"}
OrgPolicyPolicy: {projectRef: "{id}"}
ParameterManagerParameter: {kmsKeyRef: "{relativeName}", projectRef: "{id}"}
ParameterManagerParameterVersion: {parameterRef: "{relativeName}"}
PrivateCACAPool: {projectRef: "{id}"}
PrivateCACertificate: {caPoolRef: "{relativeName}", certificateAuthorityRef: "{relativeName}",
  certificateTemplateRef: "{relativeName}", projectRef: "{id}"}
PrivateCACertificateAuthority: {caPoolRef: "{relativeName}", gcsBucketRef: "{id}",
  keySpec.cloudKmsKeyVersionRef: "{relativeName}", projectRef: "{id}"}
PrivateCACertificateTemplate: {projectRef: "{id}"}
PrivilegedAccessManagerEntitlement: {projectRef: "{id}"}
Project: {billingAccountRef: "{relativeName}", folderRef: "{id}"}
PubSubLiteReservation: {projectRef: "{id}"}
PubSubLiteSubscription: {projectRef: "{id}"}
PubSubLiteTopic: {projectRef: "{id}"}
PubSubSchema: {projectRef: "{id}"}
PubSubSnapshot: {projectRef: "{id}", pubSubSubscriptionRef: "{relativeName}", topicRef: "{relativeName}"}
PubSubSubscription: {bigqueryConfig.tableRef: "{project}.{datasetRef}.{id}",
  cloudStorageConfig.bucketRef: "{id}", deadLetterPolicy.deadLetterTopicRef: "{relativeName}",
  topicRef: "{relativeName}"}
PubSubTopic: {kmsKeyRef: "{relativeName}", schemaSettings.schemaRef: "{relativeName}"}
ReCAPTCHAEnterpriseFirewallPolicy: {projectRef: "{id}"}
RecaptchaEnterpriseKey: {projectRef: "{id}"}
RedisCluster: {crossClusterReplicationConfig.primaryCluster.clusterRef: "{relativeName}",
  "crossClusterReplicationConfig.secondaryClusters[].clusterRef": "{relativeName}",
  kmsKeyRef: "{relativeName}", projectRef: "{id}", "pscConfigs[].networkRef": "{relativeName}"}
RedisInstance: {authorizedNetworkRef: "{selfLink}", customerManagedKeyRef: "{relativeName}"}
ResourceManagerLien: {parent.projectRef: "projects/{number}"}
ResourceManagerPolicy: {folderRef: "{relativeName}", projectRef: "{id}"}
RunJob: {projectRef: "{id}",
  "template.template.containers[].env[].valueSource.secretKeyRef.secretRef": "{relativeName}",
  template.template.encryptionKeyRef: "{relativeName}", template.template.serviceAccountRef: "{email}",
  "template.template.volumes[].cloudSqlInstance.instanceRefs": "{connectionName}",
  "template.template.volumes[].cloudSqlInstance.instanceRefs@direct": "",
  "template.template.volumes[].gcs.bucketRef": "projects/{project}/buckets/{id}",
  "template.template.volumes[].secret.secretRef": "{relativeName}",
  "template.template.vpcAccess.networkInterfaces[].networkRef": "{selfLink}",
  "template.template.vpcAccess.networkInterfaces[].subnetworkRef": "{selfLink}"}
RunService: {projectRef: "{id}",
  "template.containers[].env[].valueSource.secretKeyRef.secretRef": "{relativeName}",
  template.encryptionKeyRef: "{relativeName}", template.serviceAccountRef: "{email}",
  "template.volumes[].cloudSqlInstance.instances": "{connectionName}",
  "template.volumes[].secret.secretRef": "{relativeName}",
  "template.vpcAccess.networkInterfaces[].networkRef": "{selfLink}",
  "template.vpcAccess.networkInterfaces[].subnetworkRef": "{selfLink}"}
SQLDatabase: {instanceRef: "{id}"}
SQLInstance: {encryptionKMSCryptoKeyRef: "{relativeName}", masterInstanceRef: "{project}:{id}",
  settings.ipConfiguration.privateNetworkRef: "{relativeName}",
  settings.sqlServerAuditConfig.bucketRef: "projects/{project}/buckets/{id}"}
SQLSSLCert: {instanceRef: "{id}"}
SQLUser: {instanceRef: "{id}"}
SaasServiceMgmtRelease: {projectRef: "{id}"}
SecretManagerSecret: {replication.auto.customerManagedEncryption.kmsKeyRef: "{relativeName}",
  "replication.userManaged.replicas[].customerManagedEncryption.kmsKeyRef": "{relativeName}",
  "topics[].topicRef": "{relativeName}"}
SecretManagerSecretVersion: {secretRef: "{relativeName}"}
SecureSourceManagerInstance: {kmsKeyRef: "{relativeName}", privateConfig.caPoolRef: "{relativeName}",
  projectRef: "{id}"}
SecureSourceManagerRepository: {instanceRef: "{relativeName}", projectRef: "{id}"}
SecurityCenterBigQueryExport: {datasetRef: "{relativeName}"}
Service: {projectRef: "{id}"}
ServiceDirectoryEndpoint: {addressRef: "{address}", networkRef: "{selfLink}", serviceRef: "{relativeName}"}
ServiceDirectoryNamespace: {projectRef: "{id}"}
ServiceDirectoryService: {namespaceRef: "{relativeName}"}
ServiceIdentity: {projectRef: "{id}"}
ServiceNetworkingConnection: {networkRef: "{id}", reservedPeeringRanges: "{id}"}
ServiceNetworkingPeeredDNSDomain: {networkRef: "{relativeName}"}
ServiceUsageConsumerQuotaOverride: {projectRef: "{id}"}
SourceRepoRepository: {"pubsubConfigs[].serviceAccountRef": "{email}", "pubsubConfigs[].topicRef": "{id}"}
SpannerBackupSchedule: {encryptionConfig.kmsKeyRef: "{relativeName}",
  encryptionConfig.kmsKeyRefs: "{relativeName}", spannerDatabaseRef: "{relativeName}"}
SpannerDatabase: {encryptionConfig.kmsKeyRef: "{relativeName}", instanceRef: "{id}"}
SpannerInstanceConfig: {projectRef: "{id}"}
SpeechCustomClass: {projectRef: "{id}"}
SpeechPhraseSet: {projectRef: "{id}"}
SpeechRecognizer: {projectRef: "{id}"}
StorageAnywhereCache: {bucketRef: "projects/{project}/buckets/{id}"}
StorageBucket: {encryption.kmsKeyRef: "{relativeName}",
  "ipFilter.vpcNetworkSources[].networkRef": "{selfLink}"}
StorageBucketAccessControl: {bucketRef: "{id}"}
StorageDefaultObjectAccessControl: {bucketRef: "{id}"}
StorageFolder: {projectRef: "{id}", storagebucketRef: "projects/{project}/buckets/{id}"}
StorageHMACKey: {projectRef: "{id}"}
StorageManagedFolder: {projectRef: "{id}"}
StorageNotification: {bucketRef: "{id}", topicRef: "{relativeName}"}
StorageTransferAgentPool: {projectRef: "{id}"}
StorageTransferJob: {notificationConfig.topicRef: "{relativeName}",
  transferSpec.gcsDataSink.bucketRef: "{id}", transferSpec.gcsDataSource.bucketRef: "{id}"}
TPUNode: {projectRef: "{id}"}
TagsLocationTagBinding: {parentRef: "//cloudresourcemanager.googleapis.com/projects/{number}",
  tagValueRef: "{relativeName}"}
TagsTagBinding: {parentRef: "//cloudresourcemanager.googleapis.com/projects/{number}",
  tagValueRef: "{relativeName}"}
TagsTagValue: {parentRef: "{relativeName}"}
TasksQueue: {projectRef: "{id}"}
VMwareEngineExternalAccessRule: {networkPolicyRef: "{relativeName}"}
VMwareEngineExternalAddress: {privateCloudRef: "{relativeName}"}
VMwareEngineNetwork: {projectRef: "{id}"}
VMwareEngineNetworkPeering: {peerNetwork.computeNetworkRef: "{relativeName}",
  peerNetwork.vmwareEngineNetworkRef: "{relativeName}", projectRef: "{id}",
  vmwareEngineNetworkRef: "{relativeName}"}
VMwareEngineNetworkPolicy: {projectRef: "{id}", vmwareEngineNetworkRef: "{relativeName}"}
VMwareEnginePrivateCloud: {networkConfig.vmwareEngineNetworkRef: "{relativeName}", projectRef: "{id}"}
VMwareEnginePrivateConnection: {projectRef: "{id}", serviceNetworkRef: "{relativeName}",
  vmwareEngineNetworkRef: "{relativeName}"}
VPCAccessConnector: {networkRef: "{selfLink}", projectRef: "{id}", subnet.nameRef: "{id}",
  subnet.projectRef: "{id}"}
VertexAIDataset: {encryptionSpec.kmsKeyNameRef: "{relativeName}", projectRef: "{id}"}
VertexAIDeploymentResourcePool: {encryptionSpec.kmsKeyRef: "{relativeName}", projectRef: "{id}",
  serviceAccountRef: "{email}"}
VertexAIEndpoint: {encryptionSpec.kmsKeyNameRef: "{relativeName}", networkRef: "{relativeName}",
  projectRef: "{id}"}
VertexAIExampleStore: {projectRef: "{id}"}
VertexAIFeatureGroup: {projectRef: "{id}"}
VertexAIFeatureOnlineStore:
  {"dedicatedServingEndpoint.privateServiceConnectConfig.pscAutomationConfigs[].networkRef": "{relativeName}",
  encryptionSpec.kmsKeyRef: "{relativeName}", projectRef: "{id}"}
VertexAIFeaturestore: {encryptionSpec.kmsKeyRef: "{relativeName}", projectRef: "{id}"}
VertexAIIndex: {projectRef: "{id}"}
VertexAIIndexEndpoint: {projectRef: "{id}"}
VertexAIMetadataStore: {encryptionSpec.kmsKeyRef: "{relativeName}", projectRef: "{id}"}
VertexAIPipelineJob: {encryptionSpec.kmsKeyRef: "{relativeName}", networkRef: "{relativeName}",
  projectRef: "{id}", "pscInterfaceConfig.dnsPeeringConfigs[].targetNetworkRef": "{relativeName}",
  pscInterfaceConfig.networkAttachmentRef: "{relativeName}", serviceAccountRef: "{email}"}
VertexAITensorboard: {encryptionSpec.kmsKeyRef: "{relativeName}", projectRef: "{id}"}
VertexAITensorboardExperiment: {projectRef: "{id}", tensorboardRef: "{relativeName}"}
VertexAITrainingPipeline: {encryptionSpec.kmsKeyRef: "{relativeName}",
  modelToUpload.encryptionSpec.kmsKeyRef: "{relativeName}", modelToUpload.projectRef: "{id}",
  projectRef: "{id}"}
VideoStitcherCDNKey: {projectRef: "{id}"}
VisionProduct: {projectRef: "{id}"}
WorkflowsExecution: {projectRef: "{id}", workflowRef: "{relativeName}"}
WorkflowsWorkflow: {kmsCryptoKeyRef: "{relativeName}", projectRef: "{id}", serviceAccountRef: "{email}"}
WorkloadManagerEvaluation: {kmsKeyRef: "{relativeName}", projectRef: "{id}",
  "resourceFilter.scopeRefs[].projectRef": "{id}"}
Workstation: {parentRef: "{relativeName}"}
WorkstationCluster: {networkRef: "{relativeName}", privateClusterConfig.allowedProjects: "{id}",
  projectRef: "{id}", subnetworkRef: "{relativeName}"}
WorkstationConfig: {encryptionKey.kmsCryptoKeyRef: "{relativeName}",
  encryptionKey.serviceAccountRef: "{email}", host.gceInstance.serviceAccountRef: "{email}",
  parentRef: "{relativeName}"}
