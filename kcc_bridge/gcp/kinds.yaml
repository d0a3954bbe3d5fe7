# How each kind is read from GCP. Tests check the URLs and rules against Google's discovery
# documents. urls.py explains URLs, and rules.py rules. A kind is its `get` URL, or has these keys:
#
#   get             A variable is `id`, `project`, `folder`, `organization` or a field of the spec.
#   list            Where it is not `get` without the last step. Null if there is none.
#   items           The list in a page, where it is not named after the collection.
#   listsSummaries  The list leaves out fields, so each item is read again.
#   id              The rule for a listed resource's ID, where it is not the end of `name`.
#   match           `get` gives a list, in which these rules must equal these variables. One that
#                   ends in `=` may be empty, and with `?` an empty value on either side matches.
#   each            With `match`: every value of this inner list makes an item of its own.
#   exists          A rule that finds nothing in the answer for a resource that counts as absent.
#   isPartial       With `policyOf`: it is only the grants that it lists, and exists if all of them do.
#   policyOf        It is part of the IAM policy of the resource that this reference names.
#   extras          Further requests. Each answer becomes a field of the first, `when` that has one.
#                   One that `isSecret` is sent only where secrets are asked for. With `each`, it is
#                   sent for every name in that list, and gives a list, unless one is denied or gone.
#   isBestEffort    A read that is refused does not hold up a creation. Either the API answers 403 for
#                   one that does not exist, or the first release created the kind without a read.
#   spec, status    Rules for the fields that their name does not find. `*.x` is `x` at any depth,
#                   and null is a field that is left out.
#   labels          The rule for the labels, where they are not `labels` or `userLabels`.
#   names           Further forms in which other resources refer to it.
#   writeOnly       Fields of the spec that the API does not give back. Secrets need no mention.
#   ignore          Fields of the answer that are no settings, beyond those in output_only.yaml.

# Some APIs know a project only by its number.
projectNumber: cloudresourcemanager/v1/projects/{project}

# Fields of any answer that are no settings.
bookkeeping:
  [name, id, uid, "*.kind", "*.etag", "*.selfLink", selfLinkWithId, "*.fingerprint",
   labelFingerprint, createTime, creationTime, creationTimestamp, updateTime, state, status,
   project, projectId, projectNumber, location, region, zone]

names:
  selfLink: selfLink
  number: id | match:^\d+$

# IAM's `resourceRef` takes a resource's relative name, but for these. Empty where KCC takes none.
policyTargets: {GKEHubScope: "", PrivateCACAPool: "", StorageBucket: "{id}"}

# A resource in any other state is ready, even while it is updated, repaired or switched off.
states:
  fields: [state, status, lifecycleState, terminalCondition.state, 'deleted | match:True | gives:"DELETED"']
  creating:
    [ALLOCATING, BOOTSTRAPPING, CONDITION_PENDING, CREATING, PENDING, PENDING_CREATE, PROVISIONING,
     RESERVING, RESTORING, STARTING]
  unavailable:
    [CONDITION_FAILED, DELETED, DELETE_IN_PROGRESS, DELETE_REQUESTED, DELETING, ERROR, FAILED,
     FAILED_TO_DELETE, INVALID, PENDING_DELETE, STOPPING, SUSPENDED, SUSPENDING, UNAVAILABLE]

# Where a resource's IAM policy is. A POST without a query asks for version 3 in its body.
policies:
  ArtifactRegistryRepository: artifactregistry/v1/projects/{project}/locations/{location}/repositories/{id}:getIamPolicy?options.requestedPolicyVersion=3
  BigQueryTable: POST bigquery/bigquery/v2/projects/{project}/datasets/{dataset}/tables/{id}:getIamPolicy
  BigtableInstance: POST bigtableadmin/v2/projects/{project}/instances/{id}:getIamPolicy
  BigtableTable: POST bigtableadmin/v2/projects/{project}/instances/{instance}/tables/{id}:getIamPolicy
  BillingAccount: cloudbilling/v1/billingAccounts/{id}:getIamPolicy?options.requestedPolicyVersion=3
  ComputeDisk: compute/compute/v1/projects/{project}/(zones|regions)/{location}/disks/{id}/getIamPolicy?optionsRequestedPolicyVersion=3
  ComputeImage: compute/compute/v1/projects/{project}/global/images/{id}/getIamPolicy?optionsRequestedPolicyVersion=3
  ComputeInstance: compute/compute/v1/projects/{project}/zones/{zone}/instances/{id}/getIamPolicy?optionsRequestedPolicyVersion=3
  ComputeSubnetwork: compute/compute/v1/projects/{project}/regions/{region}/subnetworks/{id}/getIamPolicy?optionsRequestedPolicyVersion=3
  Folder: POST cloudresourcemanager/v3/folders/{id}:getIamPolicy
  IAMServiceAccount: POST iam/v1/projects/{project=-}/serviceAccounts/{id}:getIamPolicy?options.requestedPolicyVersion=3
  KMSCryptoKey: cloudkms/v1/projects/{project}/locations/{location}/keyRings/{ring}/cryptoKeys/{id}:getIamPolicy?options.requestedPolicyVersion=3
  KMSKeyRing: cloudkms/v1/projects/{project}/locations/{location}/keyRings/{id}:getIamPolicy?options.requestedPolicyVersion=3
  Organization: POST cloudresourcemanager/v1/organizations/{id}:getIamPolicy
  Project: POST cloudresourcemanager/v1/projects/{id}:getIamPolicy
  PrivateCACAPool: privateca/v1/projects/{project}/locations/{location}/caPools/{id}:getIamPolicy?options.requestedPolicyVersion=3
  PubSubSubscription: pubsub/v1/projects/{project}/subscriptions/{id}:getIamPolicy?options.requestedPolicyVersion=3
  PubSubTopic: pubsub/v1/projects/{project}/topics/{id}:getIamPolicy?options.requestedPolicyVersion=3
  RunJob: run/v2/projects/{project}/locations/{location}/jobs/{id}:getIamPolicy?options.requestedPolicyVersion=3
  RunService: run/v2/projects/{project}/locations/{location}/services/{id}:getIamPolicy?options.requestedPolicyVersion=3
  SecretManagerSecret: secretmanager/v1/projects/{project}/secrets/{id}:getIamPolicy?options.requestedPolicyVersion=3
  SpannerDatabase: POST spanner/v1/projects/{project}/instances/{instance}/databases/{id}:getIamPolicy
  SpannerInstance: POST spanner/v1/projects/{project}/instances/{id}:getIamPolicy
  StorageBucket: storage/storage/v1/b/{id}/iam?optionsRequestedPolicyVersion=3

# Of these only the outputs are read, by `status.externalRef`, since KCC withholds them after a takeover.
outputsOnly:
  APIHubAPI: apihub/v1/projects/{project}/locations/{location}/apis/{id}
  BatchJob: batch/v1/projects/{project}/locations/{location}/jobs/{id}
  BigtableBackup: bigtableadmin/v2/projects/{project}/instances/{instance}/clusters/{cluster}/backups/{id}
  ConfigDeploymentGroup: config/v1/projects/{project}/locations/{location}/deploymentGroups/{id}
  EventarcGoogleAPISource: eventarc/v1/projects/{project}/locations/{location}/googleApiSources/{id}
  KMSImportJob: cloudkms/v1/projects/{project}/locations/{location}/keyRings/{keyRing}/importJobs/{id}
  SecureSourceManagerRepository: securesourcemanager/v1/projects/{project}/locations/{location}/repositories/{id}
  VertexAIFeatureOnlineStore: aiplatform/v1beta1/projects/{project}/locations/{location}/featureOnlineStores/{id}
  WorkflowsExecution: workflowexecutions/v1/projects/{project}/locations/{location}/workflows/{workflow}/executions/{id}

kinds:
  AlloyDBCluster:
    get: alloydb/v1beta/projects/{project}/locations/{location}/clusters/{id}
    writeOnly: [deletionPolicy, initialUser, restoreBackupSource, restoreContinuousBackupSource]
  AlloyDBInstance:
    get: alloydb/v1beta/projects/{project}/locations/{location}/clusters/{clusterRef}/instances/{id}
    spec: {observabilityConfig: observabilityConfig | when:enabled}
    writeOnly: [instanceTypeRef]
  AlloyDBUser: alloydb/v1beta/projects/{project}/locations/{location}/clusters/{clusterRef}/users/{id}
  APIGatewayAPI: apigateway/v1/projects/{project}/locations/global/apis/{id}
  AppHubApplication: apphub/v1/projects/{project}/locations/{location}/applications/{id}
  ArtifactRegistryRepository:
    get: artifactregistry/v1/projects/{project}/locations/{location}/repositories/{id}
    status: {name: name | last}
    spec: {cleanupPolicies: "cleanupPolicies | namedItems:id"}
  BackupDRBackupPlan: backupdr/v1/projects/{project}/locations/{location}/backupPlans/{id}
  BackupDRBackupVault:
    get: backupdr/v1/projects/{project}/locations/{location}/backupVaults/{id}
    writeOnly: [ignoreInactiveDatasources]
  BigLakeCatalog: biglake/v1/projects/{project}/locations/{location}/catalogs/{id}
  BigLakeDatabase: biglake/v1/projects/{project}/locations/{location}/catalogs/{parentCatalogRef}/databases/{id}
  BigQueryAnalyticsHubDataExchange: analyticshub/v1/projects/{project}/locations/{location}/dataExchanges/{id}
  BigQueryDataset:
    get: bigquery/bigquery/v2/projects/{project}/datasets/{id}
    id: datasetReference.datasetId
    listsSummaries: true
    ignore: [datasetReference]
  BigQueryReservationReservation:
    get: bigqueryreservation/v1/projects/{project}/locations/{location}/reservations/{id}
    spec: {failover: .}
    status: {failover: .}
  BigQueryRoutine:
    get: bigquery/bigquery/v2/projects/{project}/datasets/{datasetRef}/routines/{id}
    id: routineReference.routineId
    listsSummaries: true
    spec:
      arguments[].dataType: dataType | json
      returnTableType: returnTableType | json
      returnType: returnType | json
    ignore: [routineReference]
  BigQueryTable:
    get: bigquery/bigquery/v2/projects/{project}/datasets/{datasetRef}/tables/{id}
    id: tableReference.tableId
    listsSummaries: true
    spec: {clustering: clustering.fields, "*.schema": schema.fields | json}
    ignore: [tableReference]
  CertificateManagerCertificate: certificatemanager/v1/projects/{project}/locations/{location}/certificates/{id}
  CertificateManagerCertificateIssuanceConfig: certificatemanager/v1/projects/{project}/locations/{location}/certificateIssuanceConfigs/{id}
  CertificateManagerCertificateMap: certificatemanager/v1/projects/{project}/locations/global/certificateMaps/{id}
  CertificateManagerCertificateMapEntry:
    get: certificatemanager/v1/projects/{project}/locations/global/certificateMaps/{mapRef}/certificateMapEntries/{id}
    isBestEffort: true
  CertificateManagerDNSAuthorization: certificatemanager/v1/projects/{project}/locations/{location=global}/dnsAuthorizations/{id}
  CloudBuildWorkerPool:
    get: cloudbuild/v1/projects/{project}/locations/{location}/workerPools/{id}
    status: {networkConfig: privatePoolV1Config.networkConfig, workerConfig: privatePoolV1Config.workerConfig}
  CloudDeployDeliveryPipeline: clouddeploy/v1/projects/{project}/locations/{location}/deliveryPipelines/{id}
  CloudDeployDeployPolicy:
    get: clouddeploy/v1/projects/{project}/locations/{location}/deployPolicies/{id}
    spec: {"*.targetRef": id}
  CloudDeployTarget: clouddeploy/v1/projects/{project}/locations/{location}/targets/{id}
  CloudIDSEndpoint: ids/v1/projects/{project}/locations/{location}/endpoints/{id}
  ComposerEnvironment:
    get: composer/v1/projects/{project}/locations/{location}/environments/{id}
    spec: {storageConfig.bucketRef: "bucket | format:projects/_/buckets/{}"}
  ComputeAddress:
    get: compute/compute/v1/projects/{project}/(regions/{location}|global)/addresses/{id}
    names: {address: address}
  ComputeBackendBucket: compute/compute/v1/projects/{project}/global/backendBuckets/{id}
  ComputeBackendService:
    get: compute/compute/v1/projects/{project}/(regions/{location}|global)/backendServices/{id}
    spec:
      connectionDrainingTimeoutSec: connectionDraining.drainingTimeoutSec
      iap: iap | when:enabled
      iap.oauth2ClientIdRef: null
      iap.oauth2ClientSecretSha256: null
      securityPolicy: null
      securityPolicyRef: securityPolicy
    status: {generatedId: id}
    ignore: [iap.enabled, iap.oauth2ClientSecretSha256, port]
  ComputeDisk:
    get: compute/compute/v1/projects/{project}/(zones|regions)/{location}/disks/{id}
    spec: {imageRef: sourceImage, size: sizeGb, snapshotRef: sourceSnapshot, type: type | last}
  ComputeExternalVPNGateway: compute/compute/v1/projects/{project}/global/externalVpnGateways/{id}
  ComputeFirewall:
    get: compute/compute/v1/projects/{project}/global/firewalls/{id}
    spec:
      allow: allowed
      deny: denied
      "*.protocol": IPProtocol
      logConfig: logConfig | when:enable
    ignore: [logConfig.enable]
  ComputeForwardingRule:
    get: compute/compute/v1/projects/{project}/(regions/{location}|global)/forwardingRules/{id}
    spec:
      ipAddress: .
      ipAddress.addressRef: null
      ipAddress.ip: IPAddress
    names: {address: IPAddress}
  ComputeHealthCheck: compute/compute/v1/projects/{project}/(regions/{location}|global)/healthChecks/{id}
  ComputeImage:
    get: compute/compute/v1/projects/{project}/global/images/{id}
    spec: {diskRef: sourceDisk, imageEncryptionKey.kmsKeySelfLinkRef: kmsKeyName, rawDisk.sha1: sha1Checksum}
  ComputeInstance:
    get: compute/compute/v1/projects/{project}/zones/{zone}/instances/{id}
    isBestEffort: true
    spec:
      <<: &instance_rules
        "*.guestAccelerator[].count": acceleratorCount
        "*.guestAccelerator[].type": acceleratorType | last
        "*.nodeAffinities[].value": .
        "*.sourceDiskRef": source
        networkInterface[].ipv6AccessType: null
        networkInterface[].name: null
        reservationAffinity.specificReservation: . | when:key
        reservationAffinity.type: consumeReservationType
        serviceAccount.serviceAccountRef: email
      "*.kmsKeyRef": diskEncryptionKey.kmsKeyName
      attachedDisk: disks | where:type=PERSISTENT | rest
      bootDisk: disks[0]
      bootDisk.initializeParams: null
      enableDisplay: displayDevice.enableDisplay
      machineType: machineType | last
      metadata: metadata.items
      networkInterface[].networkIp: null
      params: null
      scratchDisk: disks | where:type=SCRATCH
      scratchDisk[].size: diskSizeGb
      tags: tags.items
    writeOnly: [bootDisk.initializeParams, desiredStatus, instanceTemplateRef, metadataStartupScript, params]
    ignore: [disks, "networkInterfaces[].accessConfigs[].name", "networkInterfaces[].accessConfigs[].type"]
  ComputeInstanceTemplate:
    get: compute/compute/v1/projects/{project}/global/instanceTemplates/{id}
    isBestEffort: true
    labels: properties.labels
    spec:
      <<: *instance_rules
      advancedMachineFeatures: properties.advancedMachineFeatures
      canIpForward: properties.canIpForward
      confidentialInstanceConfig: properties.confidentialInstanceConfig
      disk: properties.disks
      disk[].autoDelete: autoDelete | else:false
      disk[].diskName: initializeParams.diskName
      disk[].diskSizeGb: initializeParams.diskSizeGb
      disk[].diskType: initializeParams.diskType
      disk[].labels: initializeParams.labels
      disk[].provisionedIops: initializeParams.provisionedIops
      disk[].resourcePolicies: initializeParams.resourcePolicies
      disk[].sourceImageRef: initializeParams.sourceImage
      disk[].sourceSnapshotRef: initializeParams.sourceSnapshot
      guestAccelerator: properties.guestAccelerators
      instanceDescription: properties.description
      machineType: properties.machineType
      metadata: properties.metadata.items
      minCpuPlatform: properties.minCpuPlatform
      networkInterface: properties.networkInterfaces
      networkPerformanceConfig: properties.networkPerformanceConfig
      reservationAffinity: properties.reservationAffinity
      resourcePolicies: properties.resourcePolicies
      scheduling: properties.scheduling
      serviceAccount: properties.serviceAccounts
      shieldedInstanceConfig: properties.shieldedInstanceConfig
      tags: properties.tags.items
    writeOnly: [enableDisplay, metadataStartupScript, namePrefix, region]
    ignore: ["*.accessConfigs[].name", "*.accessConfigs[].type"]
  ComputeManagedSSLCertificate:
    get: compute/compute/v1/projects/{project}/global/sslCertificates/{id}
    status: {certificateID: id}
  ComputeNetwork:
    get: compute/compute/v1/projects/{project}/global/networks/{id}
    spec: {routingMode: routingConfig.routingMode}
    writeOnly: [deleteDefaultRoutesOnCreate]
  ComputeNetworkAttachment:
    get: compute/compute/v1/projects/{project}/regions/{location}/networkAttachments/{id}
    status: {region: region}
  ComputeNetworkEndpointGroup:
    get: compute/compute/v1/projects/{project}/zones/{location}/networkEndpointGroups/{id}
    isBestEffort: true
  ComputeNodeTemplate:
    get: compute/compute/v1/projects/{project}/regions/{region}/nodeTemplates/{id}
    labels: nodeAffinityLabels
  ComputeRegionNetworkEndpointGroup: compute/compute/v1/projects/{project}/regions/{region}/networkEndpointGroups/{id}
  ComputeReservation:
    get: compute/compute/v1/projects/{project}/zones/{zone}/reservations/{id}
    spec:
      shareSettings.projectMap: projectMap | pairs:key,value
      specificReservation.inUseCount: null
  ComputeResourcePolicy:
    get: compute/compute/v1/projects/{project}/regions/{region}/resourcePolicies/{id}
    spec: {diskConsistencyGroupPolicy: 'diskConsistencyGroupPolicy | gives:{"enabled":true}'}
  ComputeRoute: compute/compute/v1/projects/{project}/global/routes/{id}
  ComputeRouter: compute/compute/v1/projects/{project}/regions/{region}/routers/{id}
  ComputeRouterNAT:
    get: compute/compute/v1/projects/{project}/regions/{region}/routers/{routerRef}
    items: nats
    match: {name: id}
    spec: {"subnetwork[].subnetworkRef": name}
  ComputeSecurityPolicy:
    get: compute/compute/v1/projects/{project}/(regions/{region}|global)/securityPolicies/{id}
    spec:
      "*.headerAction": headerAction | when:requestHeadersToAdds
      "*.requestCookie": requestCookiesToExclude
      "*.requestHeader": requestHeadersToExclude
      "*.requestQueryParam": requestQueryParamsToExclude
      "*.requestUri": requestUrisToExclude
      rule[].priority: priority | else:0
  ComputeSSLPolicy: compute/compute/v1/projects/{project}/global/sslPolicies/{id}
  ComputeSubnetwork:
    get: compute/compute/v1/projects/{project}/regions/{region}/subnetworks/{id}
    spec: {logConfig: "logConfig | when:enable"}
    ignore: [enableFlowLogs, logConfig.enable]
  ComputeTargetGRPCProxy: compute/compute/v1/projects/{project}/global/targetGrpcProxies/{id}
  ComputeTargetHTTPProxy:
    get: compute/compute/v1/projects/{project}/(regions/{location}|global)/targetHttpProxies/{id}
    status: {proxyId: id}
  ComputeTargetHTTPSProxy:
    get: compute/compute/v1/projects/{project}/(regions/{location}|global)/targetHttpsProxies/{id}
    spec:
      certificateManagerCertificates: sslCertificates | containing:certificatemanager.
      sslCertificates: sslCertificates | containing:/sslCertificates/
    status: {proxyId: id}
  ComputeTargetTCPProxy:
    get: compute/compute/v1/projects/{project}/(regions/{location}|global)/targetTcpProxies/{id}
    spec: {backendServiceRef: service}
    status: {proxyId: id}
  ComputeTargetVPNGateway:
    get: compute/compute/v1/projects/{project}/regions/{region}/targetVpnGateways/{id}
    status: {gatewayId: id}
  ComputeURLMap:
    get: compute/compute/v1/projects/{project}/(regions/{location}|global)/urlMaps/{id}
    spec: {"*.seconds": 'seconds | else:"0"'}
    status: {mapId: id}
  ComputeVPNGateway: compute/compute/v1/projects/{project}/regions/{region}/vpnGateways/{id}
  ContainerCluster:
    get: container/v1beta1/projects/{project}/locations/{location}/clusters/{id}
    labels: resourceLabels
    spec:
      <<: &node_rules
        "*.bootDiskKMSCryptoKeyRef": bootDiskKmsKey
        "*.ca[].secretRef": gcpSecretManagerSecretUri
        "*.cert.secretRef": gcpSecretManagerSecretUri
        "*.key.secretRef": gcpSecretManagerSecretUri
        "*.guestAccelerator": accelerators
        "*.guestAccelerator[].count": acceleratorCount
        "*.guestAccelerator[].type": acceleratorType
        "*.loggingVariant": loggingConfig.variantConfig.variant
        "*.podCidrOverprovisionConfig.disabled": disable | else:false
        "*.resourceManagerTags": resourceManagerTags.tags
        nodeLocations: locations
      allowNetAdmin: autopilot.workloadPolicyConfig.allowNetAdmin
      clusterAutoscaling: autoscaling
      clusterAutoscaling.autoProvisioningDefaults: autoprovisioningNodePoolDefaults
      clusterAutoscaling.autoProvisioningDefaults.diskSize: diskSizeGb
      clusterAutoscaling.enabled: enableNodeAutoprovisioning
      datapathProvider: networkConfig.datapathProvider
      defaultMaxPodsPerNode: defaultMaxPodsConstraint.maxPodsPerNode
      defaultSnatStatus: networkConfig.defaultSnatStatus
      disableL4LbFirewallReconciliation: networkConfig.disableL4LbFirewallReconciliation
      dnsConfig: networkConfig.dnsConfig
      enableAutopilot: autopilot.enabled
      enableCiliumClusterwideNetworkPolicy: networkConfig.enableCiliumClusterwideNetworkPolicy
      enableFqdnNetworkPolicy: networkConfig.enableFqdnNetworkPolicy
      enableIntranodeVisibility: networkConfig.enableIntraNodeVisibility
      enableL4IlbSubsetting: networkConfig.enableL4ilbSubsetting
      enableLegacyAbac: legacyAbac.enabled
      enableMultiNetworking: networkConfig.enableMultiNetworking
      enableShieldedNodes: shieldedNodes.enabled | else:false
      gatewayApiConfig: networkConfig.gatewayApiConfig
      inTransitEncryptionConfig: networkConfig.inTransitEncryptionConfig
      loggingConfig: loggingConfig.componentConfig
      maintenancePolicy: maintenancePolicy.window
      maintenancePolicy.maintenanceExclusion: maintenanceExclusions | namedItems:exclusionName
      maintenancePolicy.maintenanceExclusion[].exclusionOptions: maintenanceExclusionOptions
      maintenancePolicy.recurringWindow.endTime: window.endTime
      maintenancePolicy.recurringWindow.startTime: window.startTime
      masterAuthorizedNetworksConfig: masterAuthorizedNetworksConfig | when:enabled
      monitoringConfig.enableComponents: componentConfig.enableComponents
      monitoringConfig.managedPrometheus: managedPrometheusConfig
      networkRef: networkConfig.network or network
      networkingMode: ipAllocationPolicy.useIpAliases | match:True | gives:"VPC_NATIVE" or ipAllocationPolicy.useRoutes | gives:"ROUTES"
      nodeLocations: locations | besides:location
      nodeVersion: currentNodeVersion
      privateClusterConfig.masterGlobalAccessConfig: masterGlobalAccessConfig or /controlPlaneEndpointsConfig.ipEndpointsConfig.globalAccess | match:True | gives:{"enabled":true}
      privateClusterConfig.privateEndpointSubnetworkRef: privateEndpointSubnetwork or /controlPlaneEndpointsConfig.ipEndpointsConfig.privateEndpointSubnetwork
      privateIpv6GoogleAccess: networkConfig.privateIpv6GoogleAccess
      resourceUsageExportConfig.enableResourceConsumptionMetering: consumptionMeteringConfig.enabled
      serviceExternalIpsConfig: networkConfig.serviceExternalIpsConfig
      subnetworkRef: networkConfig.subnetwork or subnetwork
    status: {masterVersion: currentMasterVersion}
    writeOnly: [minMasterVersion]
    ignore:
      [initialClusterVersion, ipAllocationPolicy.clusterIpv4Cidr, ipAllocationPolicy.servicesIpv4Cidr,
       maintenancePolicy.resourceVersion, masterAuth.clientKey, masterAuth.password,
       masterAuthorizedNetworksConfig.enabled, network, nodePools, privateCluster, subnetwork]
  ContainerNodePool:
    get: container/v1beta1/projects/{project}/locations/{location}/clusters/{clusterRef}/nodePools/{id}
    spec:
      <<: *node_rules
      "*.maxPodsPerNode": maxPodsConstraint.maxPodsPerNode or maxPodsPerNode.maxPodsPerNode
      autoscaling: autoscaling | when:enabled
      nodeConfig: config
      nodeCount: instanceGroups | mean:targetSize
    # Only Compute's instance groups know the number of nodes.
    extras:
      instanceGroups:
        get: compute/compute/v1/projects/{project}/zones/{zone}/instanceGroupManagers/{id}
        each: instanceGroupUrls
    status: {nodeConfig: config}
    writeOnly: [namePrefix]
    ignore: [autoscaling.enabled, instanceGroups, networkConfig.network]
  DataformRepository: dataform/v1beta1/projects/{project}/locations/{region}/repositories/{id}
  DatastreamPrivateConnection:
    get: datastream/v1/projects/{project}/locations/{location}/privateConnections/{id}
    spec: {vpcPeeringConfig.networkRef: vpc}
  DNSManagedZone:
    get: dns/dns/v1/projects/{project}/managedZones/{id}
    spec: {reverseLookup: "reverseLookupConfig | gives:true"}
    status: {managedZoneId: id}
  DNSPolicy: dns/dns/v1/projects/{project}/policies/{id}
  DNSRecordSet:
    get: dns/dns/v1/projects/{project}/managedZones/{managedZoneRef}/rrsets?name={name}&type={type}
    list: dns/dns/v1/projects/{project}/managedZones/{managedZoneRef}/rrsets
    match: {name | lower: name, type: type}
    spec:
      "*.geo": geo.items
      "*.wrr": wrr.items
      "*.backupGeo": backupGeoTargets.items
      "*.enableGeoFencing": geo.enableFencing
      "*.enableGeoFencingForBackups": backupGeoTargets.enableFencing
      "*.primary": primaryTargets
      "*.trickleRatio": trickleTraffic
      rrdatas: null
      "*.rrdatasRefs": rrdatas
  DNSResponsePolicy:
    get: dns/dns/v1/projects/{project}/responsePolicies/{id}
    id: responsePolicyName
    ignore: [responsePolicyName]
  EventarcChannel:
    get: eventarc/v1/projects/{project}/locations/{location}/channels/{id}
    spec: {kmsKeyRef: cryptoKeyName}
  FilestoreInstance: file/v1beta1/projects/{project}/locations/{location}/instances/{id}
  FirestoreDatabase: firestore/v1/projects/{project}/databases/{id}
  Folder:
    get: cloudresourcemanager/v3/folders/{id}
    list: cloudresourcemanager/v3/folders?parent=(folders/{folder}|organizations/{organization})
    spec:
      folderRef: parent | match:^folders/(.*)
      organizationRef: parent | match:^organizations/(.*)
    status: {folderId: name | last, lifecycleState: state}
  GKEBackupBackupPlan: gkebackup/v1/projects/{project}/locations/{location}/backupPlans/{id}
  GKEBackupRestorePlan: gkebackup/v1/projects/{project}/locations/{location}/restorePlans/{id}
  IAMAuditConfig:
    policyOf: resourceRef
    items: auditConfigs
    match: {service: service}
  IAMCustomRole:
    get: iam/v1/(organizations/{organization}|projects/{project})/roles/{id}
    list: iam/v1/(organizations/{organization}|projects/{project})/roles?view=FULL
    spec: {permissions: includedPermissions}
  IAMPartialPolicy:
    policyOf: resourceRef
    isPartial: true
    isBestEffort: true
    spec: {"bindings[].members": "members | wrapped:member"}
    ignore: [auditConfigs, version]
  IAMPolicy:
    policyOf: resourceRef
    ignore: [version]
  IAMPolicyMember:
    policyOf: resourceRef
    items: bindings
    each: members
    spec: {member: members}
    match:
      role: role
      members | member: member
      condition.title: condition.title=
      condition.expression: condition.expression=
      condition.description: condition.description=
  IAMServiceAccount:
    get: iam/v1/projects/{project}/serviceAccounts/{id}@{project}.iam.gserviceaccount.com
    id: email | match:^([^@]*)@[^@]*\.iam\.gserviceaccount\.com$
    items: accounts
    status: {member: "email | format:serviceAccount:{}"}
    names: {email: email, member: "email | format:serviceAccount:{}", number: uniqueId}
  IAMServiceAccountKey:
    get: iam/v1/projects/{project=-}/serviceAccounts/{serviceAccountRef}/keys/{id}?publicKeyType=TYPE_X509_PEM_FILE
    list: iam/v1/projects/{project=-}/serviceAccounts/{serviceAccountRef}/keys?keyTypes=USER_MANAGED
    listsSummaries: true
    spec: {publicKeyData: null}
    status: {publicKey: publicKeyData, validAfter: validAfterTime, validBefore: validBeforeTime}
    writeOnly: [privateKeyType, publicKeyData, publicKeyType]
    ignore: [keyOrigin, keyType]
  IAMWorkloadIdentityPool: iam/v1/projects/{project}/locations/{location}/workloadIdentityPools/{id}
  IAMWorkloadIdentityPoolProvider:
    get: iam/v1/projects/{project}/locations/{location}/workloadIdentityPools/{workloadIdentityPoolRef}/providers/{id}
    items: workloadIdentityPoolProviders
  KMSCryptoKey:
    get: cloudkms/v1/projects/{project}/locations/{location}/keyRings/{keyRingRef}/cryptoKeys/{id}
    status: {selfLink: name}
    writeOnly: [skipInitialVersionCreation]
    ignore: [nextRotationTime]
  KMSKeyRing:
    get: cloudkms/v1/projects/{project}/locations/{location}/keyRings/{id}
    status: {selfLink: name}
  LoggingLogBucket:
    get: logging/v2/(folders/{folder}|organizations/{organization}|billingAccounts/{billingAccountRef}|projects/{project})/locations/{location}/buckets/{id}
    spec: {enableAnalytics: analyticsEnabled}
  LoggingLogExclusion: logging/v2/(folders/{folder}|organizations/{organization}|billingAccounts/{billingAccountRef}|projects/{project})/exclusions/{id}
  LoggingLogMetric:
    get: logging/v2/projects/{project}/metrics/{id}
    id: name
    spec: {loggingLogBucketRef: bucketName}
  LoggingLogSink:
    get: logging/v2/(folders/{folder}|organizations/{organization}|projects/{project})/sinks/{id}
    spec:
      destination: .
      destination.bigQueryDatasetRef: destination | match:^bigquery\.
      destination.loggingLogBucketRef: destination | match:^logging\.
      destination.pubSubTopicRef: destination | match:^pubsub\.
      destination.storageBucketRef: destination | match:^storage\.
    names: {member: writerIdentity}
    writeOnly: [uniqueWriterIdentity]
  ManagedKafkaCluster:
    get: managedkafka/v1/projects/{project}/locations/{location}/clusters/{id}
    spec: {"*.subnetworkRef": subnet}
  ManagedKafkaTopic: managedkafka/v1/projects/{project}/locations/{location}/clusters/{clusterRef}/topics/{id}
  MemcacheInstance:
    get: memcache/v1beta2/projects/{project}/locations/{region}/instances/{id}
    items: resources
    spec: {memcacheParameters: parameters, networkRef: authorizedNetwork}
  MonitoringGroup:
    get: monitoring/v3/projects/{project}/groups/{id}
    items: group
    spec: {parentRef: parentName}
  MonitoringUptimeCheckConfig:
    get: monitoring/v3/projects/{project}/uptimeCheckConfigs/{id}
    spec: {monitoredResource.filterLabels: labels}
  NetworkConnectivityHub: networkconnectivity/v1/projects/{project}/locations/global/hubs/{id}
  NetworkConnectivityInternalRange: networkconnectivity/v1/projects/{project}/locations/{location}/internalRanges/{id}
  NetworkConnectivityServiceConnectionPolicy: networkconnectivity/v1/projects/{project}/locations/{location}/serviceConnectionPolicies/{id}
  NetworkConnectivitySpoke: networkconnectivity/v1/projects/{project}/locations/{location}/spokes/{id}
  NetworkServicesGateway: networkservices/v1/projects/{project}/locations/{location}/gateways/{id}
  NetworkServicesHTTPRoute: networkservices/v1/projects/{project}/locations/{location}/httpRoutes/{id}
  NetworkServicesMesh: networkservices/v1/projects/{project}/locations/{location}/meshes/{id}
  OrgPolicyPolicy: orgpolicy/v2/(folders/{folder}|organizations/{organization}|projects/{project})/policies/{id}
  PrivateCACertificateTemplate: privateca/v1/projects/{project}/locations/{location}/certificateTemplates/{id}
  Project:
    get: cloudresourcemanager/v1/projects/{id}
    list: null
    isBestEffort: true
    extras:
      billingInfo: {get: "cloudbilling/v1/projects/{id}/billingInfo"}
    spec:
      billingAccountRef: billingInfo.billingAccountName | last
      folderRef: parent[type=folder].id
      organizationRef: parent[type=organization].id
    status: {number: projectNumber}
    names: {number: projectNumber}
    ignore: [billingInfo, lifecycleState]
  PubSubSchema:
    get: pubsub/v1/projects/{project}/schemas/{id}
    list: pubsub/v1/projects/{project}/schemas?view=FULL
  PubSubSubscription:
    get: pubsub/v1/projects/{project}/subscriptions/{id}
    # An empty policy means that it never expires.
    spec: {expirationPolicy.ttl: 'ttl | else:""'}
  PubSubTopic: pubsub/v1/projects/{project}/topics/{id}
  RedisCluster: redis/v1/projects/{project}/locations/{location}/clusters/{id}
  RedisInstance:
    get: redis/v1/projects/{project}/locations/{region}/instances/{id}
    extras:
      auth:
        get: redis/v1/projects/{project}/locations/{region}/instances/{id}/authString
        when: authEnabled
        isSecret: true
    status: {authString: auth.authString}
    ignore: [auth]
  RunJob:
    get: run/v2/projects/{project}/locations/{location}/jobs/{id}
    ignore: [client, clientVersion]
  RunService: run/v2/projects/{project}/locations/{location}/services/{id}
  SecretManagerSecret:
    get: secretmanager/v1/projects/{project}/secrets/{id}
    spec:
      replication.auto: automatic | when:customerManagedEncryption
      replication.automatic: automatic | without:customerManagedEncryption | gives:true
      topics[].topicRef: name
    writeOnly: [ttl]
  Service:
    get: serviceusage/v1/projects/{project}/services/{id}
    list: serviceusage/v1/projects/{project}/services?filter=state:ENABLED
    exists: state | match:^ENABLED$
    isBestEffort: true
    ignore: [config, parent]
  ServiceDirectoryNamespace: servicedirectory/v1beta1/projects/{project}/locations/{location}/namespaces/{id}
  ServiceDirectoryService:
    get: servicedirectory/v1beta1/projects/{project}/locations/{location}/namespaces/{namespaceRef}/services/{id}
    labels: metadata
  ServiceNetworkingConnection:
    get: servicenetworking/v1/services/{service}/connections?network=projects/{projectNumber}/global/networks/{networkRef}
    list: servicenetworking/v1/services/{service=-}/connections?network=projects/{projectNumber}/global/networks/{networkRef}
    match: {service | last: service}
    spec: {service: service | last}
    ignore: [network]
  SpannerDatabase:
    get: spanner/v1/projects/{project}/instances/{instanceRef}/databases/{id}
    writeOnly: [ddl]
  SpannerInstance:
    get: spanner/v1/projects/{project}/instances/{id}
    # KCC takes one measure of size, and the API gives both.
    spec: {config: config | last, numNodes: null}
    status: {numNodes: nodeCount}
  SQLDatabase:
    get: sqladmin/sql/v1beta4/projects/{project}/instances/{instanceRef}/databases/{id}
    writeOnly: [deletionPolicy]
    ignore: [instance]
  SQLInstance:
    get: sqladmin/sql/v1beta4/projects/{project}/instances/{id}
    labels: settings.userLabels
    spec:
      encryptionKMSCryptoKeyRef: diskEncryptionConfiguration.kmsKeyName
      replicaConfiguration.caCertificate: mysqlReplicaConfiguration.caCertificate
      replicaConfiguration.clientCertificate: mysqlReplicaConfiguration.clientCertificate
      replicaConfiguration.connectRetryInterval: mysqlReplicaConfiguration.connectRetryInterval
      replicaConfiguration.dumpFilePath: mysqlReplicaConfiguration.dumpFilePath
      replicaConfiguration.masterHeartbeatPeriod: mysqlReplicaConfiguration.masterHeartbeatPeriod
      replicaConfiguration.sslCipher: mysqlReplicaConfiguration.sslCipher
      replicaConfiguration.username: mysqlReplicaConfiguration.username
      replicaConfiguration.verifyServerCertificate: mysqlReplicaConfiguration.verifyServerCertificate
      settings.crashSafeReplication: crashSafeReplicationEnabled
      # KCC turns these two on where the spec is silent.
      settings.diskAutoresize: storageAutoResize | else:false
      settings.ipConfiguration.ipv4Enabled: ipv4Enabled | else:false
      settings.diskAutoresizeLimit: storageAutoResizeLimit
      settings.diskSize: dataDiskSizeGb
      settings.diskType: dataDiskType
    status:
      firstIpAddress: ipAddresses[0].ipAddress
      privateIpAddress: ipAddresses[type=PRIVATE].ipAddress
      publicIpAddress: ipAddresses[type=PRIMARY].ipAddress
    names: {connectionName: connectionName, member: "serviceAccountEmailAddress | format:serviceAccount:{}"}
    writeOnly: [cloneSource]
    ignore:
      [failoverReplica.available, gceZone, geminiConfig, ipv6Address, replicaNames, satisfiesPzs,
       scheduledMaintenance, secondaryGceZone, serverCaCert, settings.settingsVersion,
       sqlNetworkArchitecture]
  SQLSSLCert:
    get: sqladmin/sql/v1beta4/projects/{project}/instances/{instanceRef}/sslCerts/{id}
    id: sha1Fingerprint
    ignore: [instance]
  SQLUser:
    get: sqladmin/sql/v1beta4/projects/{project}/instances/{instanceRef}/users
    match: {name or iamEmail: id, host: "host?"}
    id: name
    ignore: [iamStatus, instance]
  StorageBucket:
    get: storage/storage/v1/b/{id}
    list: storage/storage/v1/b?project={project}
    spec:
      encryption.kmsKeyRef: defaultKmsKeyName
      lifecycleRule: lifecycle.rule
      lifecycleRule[].condition.withState: isLive | match:True | gives:"LIVE" or isLive | gives:"ARCHIVED"
      publicAccessPrevention: iamConfiguration.publicAccessPrevention
      requesterPays: billing.requesterPays
      uniformBucketLevelAccess: iamConfiguration.uniformBucketLevelAccess.enabled
    status: {url: "name | format:gs://{}"}
    names: {relativeName: "name | format:projects/_/buckets/{}", url: "name | format:gs://{}"}
    ignore:
      ["*.effectiveTime", "*.lockedTime", autoclass.terminalStorageClassUpdateTime,
       autoclass.toggleTime, generation, iamConfiguration.bucketPolicyOnly, locationType,
       metageneration, owner, satisfiesPZI, satisfiesPZS, timeCreated, updated]
  StorageHMACKey:
    get: storage/storage/v1/projects/{project}/hmacKeys/{id}
    id: accessId
  StorageNotification:
    get: storage/storage/v1/b/{bucketRef}/notificationConfigs/{id}
    id: id
    status: {notificationId: id}
  TagsTagKey:
    get: cloudresourcemanager/v3/tagKeys/{id}
    list: cloudresourcemanager/v3/tagKeys?parent=(organizations|projects)/{parent}
  TagsTagValue:
    get: cloudresourcemanager/v3/tagValues/{id}
    list: cloudresourcemanager/v3/tagValues?parent=tagKeys/{parentRef}
  TasksQueue: cloudtasks/v2/projects/{project}/locations/{location}/queues/{id}
  VertexAITensorboard:
    get: aiplatform/v1beta1/projects/{project}/locations/{region}/tensorboards/{id}
    isBestEffort: true
    # KCC finds one only by its whole name.
    names: {id: name}
  WorkflowsWorkflow:
    get: workflows/v1/projects/{project}/locations/{location}/workflows/{id}
    spec: {kmsCryptoKeyRef: cryptoKeyName}
  WorkstationCluster:
    get: workstations/v1/projects/{project}/locations/{location}/workstationClusters/{id}
    spec: &workstation_rules
      annotations: annotations | pairs:key,value
      labels: labels | pairs:key,value
    status:
      clusterHostname: privateClusterConfig.clusterHostname
      gcpConditions: conditions
      serviceAttachmentUri: privateClusterConfig.serviceAttachmentUri
  WorkstationConfig:
    get: workstations/v1/projects/{project}/locations/{location}/workstationClusters/{parentRef}/workstationConfigs/{id}
    spec:
      <<: *workstation_rules
      container.env: env | pairs:name,value
      encryptionKey.kmsCryptoKeyRef: kmsKey
      encryptionKey.serviceAccountRef: kmsKeyServiceAccount
    status: {gcpConditions: conditions}
