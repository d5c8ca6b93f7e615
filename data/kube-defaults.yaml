# How the API server stores the fields of a built-in object, by the field's name. src/apply/defaults.ts reads this.

# Maps with free keys, whose empty values the server keeps.
freeMaps: [labels, annotations, matchLabels, nodeSelector, parameters, volumeAttributes, limits, requests, overhead]

# Pointers in Go, so that false, 0, "" or {} differs from an absent field. Other zero values are dropped.
pointers:
  [
    affinity, nodeAffinity, podAffinity, podAntiAffinity, labelSelector, namespaceSelector, selector, storageClassName,
    securityContext, capabilities, seLinuxOptions, windowsOptions, lifecycle, dnsConfig, emptyDir, optional,
    privileged, allowPrivilegeEscalation, readOnlyRootFilesystem, runAsNonRoot, runAsUser, runAsGroup, fsGroup,
    automountServiceAccountToken, enableServiceLinks, shareProcessNamespace, setHostnameAsFQDN, hostUsers,
    terminationGracePeriodSeconds, tolerationSeconds, defaultMode, mode,
    completions, parallelism, backoffLimitPerIndex, revisionHistoryLimit, attachRequired,
  ]

# The minor from which a field's feature gate is open by default, or null if it is in none. Until then the server drops
# the field.
gatedUntil:
  appArmorProfile: 30
  recursiveReadOnly: 31
  managedBy: 32
  hostUsers: 33
  procMount: 33
  resizePolicy: 33
  supplementalGroupsPolicy: 33
  seLinuxChangePolicy: 33
  resourceClaims: 34
  claims: 34
  volumeAttributesClassName: 34
  hostnameOverride: 35
  restartPolicyRules: 35
  fileKeyRef: 35
  stopSignal: null
  workloadRef: null

# The defaults inside a field, or inside each of its items.
defaults:
  livenessProbe: &probe {timeoutSeconds: 1, periodSeconds: 10, successThreshold: 1, failureThreshold: 3}
  readinessProbe: *probe
  startupProbe: *probe
  httpGet: {path: /, scheme: HTTP}
  ports: {protocol: TCP}
  fieldRef: {apiVersion: v1}
  resourceFieldRef: {divisor: "0"}
  secret: &files {defaultMode: 0o644}
  configMap: *files
  downwardAPI: *files
  projected: *files
  serviceAccountToken: {expirationSeconds: 3600}
  iscsi: {iscsiInterface: default}
  rbd: {pool: rbd, user: admin, keyring: /etc/ceph/keyring}
  azureDisk: {cachingMode: ReadWrite, kind: Shared, fsType: ext4}
  scaleIO: {storageMode: ThinProvisioned, fsType: xfs}
  onPodConditions: {status: "True"}
  roleRef: {apiGroup: rbac.authorization.k8s.io}
