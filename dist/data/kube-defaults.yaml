{
 "freeMaps": [
  "labels",
  "annotations",
  "matchLabels",
  "nodeSelector",
  "parameters",
  "volumeAttributes",
  "limits",
  "requests",
  "overhead"
 ],
 "pointers": [
  "affinity",
  "nodeAffinity",
  "podAffinity",
  "podAntiAffinity",
  "labelSelector",
  "namespaceSelector",
  "selector",
  "storageClassName",
  "securityContext",
  "capabilities",
  "seLinuxOptions",
  "windowsOptions",
  "lifecycle",
  "dnsConfig",
  "emptyDir",
  "optional",
  "privileged",
  "allowPrivilegeEscalation",
  "readOnlyRootFilesystem",
  "runAsNonRoot",
  "runAsUser",
  "runAsGroup",
  "fsGroup",
  "automountServiceAccountToken",
  "enableServiceLinks",
  "shareProcessNamespace",
  "setHostnameAsFQDN",
  "hostUsers",
  "terminationGracePeriodSeconds",
  "tolerationSeconds",
  "defaultMode",
  "mode",
  "completions",
  "parallelism",
  "backoffLimitPerIndex",
  "revisionHistoryLimit",
  "attachRequired"
 ],
 "gatedUntil": {
  "appArmorProfile": 30,
  "recursiveReadOnly": 31,
  "managedBy": 32,
  "hostUsers": 33,
  "procMount": 33,
  "resizePolicy": 33,
  "supplementalGroupsPolicy": 33,
  "seLinuxChangePolicy": 33,
  "resourceClaims": 34,
  "claims": 34,
  "volumeAttributesClassName": 34,
  "hostnameOverride": 35,
  "restartPolicyRules": 35,
  "fileKeyRef": 35,
  "stopSignal": null,
  "workloadRef": null
 },
 "defaults": {
  "livenessProbe": {
   "timeoutSeconds": 1,
   "periodSeconds": 10,
   "successThreshold": 1,
   "failureThreshold": 3
  },
  "readinessProbe": {
   "timeoutSeconds": 1,
   "periodSeconds": 10,
   "successThreshold": 1,
   "failureThreshold": 3
  },
  "startupProbe": {
   "timeoutSeconds": 1,
   "periodSeconds": 10,
   "successThreshold": 1,
   "failureThreshold": 3
  },
  "httpGet": {
   "path": "/",
   "scheme": "HTTP"
  },
  "ports": {
   "protocol": "TCP"
  },
  "fieldRef": {
   "apiVersion": "v1"
  },
  "resourceFieldRef": {
   "divisor": "0"
  },
  "secret": {
   "defaultMode": 420
  },
  "configMap": {
   "defaultMode": 420
  },
  "downwardAPI": {
   "defaultMode": 420
  },
  "projected": {
   "defaultMode": 420
  },
  "serviceAccountToken": {
   "expirationSeconds": 3600
  },
  "iscsi": {
   "iscsiInterface": "default"
  },
  "rbd": {
   "pool": "rbd",
   "user": "admin",
   "keyring": "/etc/ceph/keyring"
  },
  "azureDisk": {
   "cachingMode": "ReadWrite",
   "kind": "Shared",
   "fsType": "ext4"
  },
  "scaleIO": {
   "storageMode": "ThinProvisioned",
   "fsType": "xfs"
  },
  "onPodConditions": {
   "status": "True"
  },
  "roleRef": {
   "apiGroup": "rbac.authorization.k8s.io"
  }
 }
}
