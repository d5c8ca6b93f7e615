{
 "meta.v1.LabelSelector": {
  "matchLabels": {
   "is": "labels"
  }
 },
 "meta.v1.LabelSelectorRequirement": {
  "key": {
   "required": true,
   "is": "qualifiedName"
  },
  "operator": {
   "required": true,
   "oneOf": [
    "In",
    "NotIn",
    "Exists",
    "DoesNotExist"
   ]
  }
 },
 "core.v1.NodeSelectorRequirement": {
  "key": {
   "required": true,
   "is": "qualifiedName"
  },
  "operator": {
   "required": true,
   "oneOf": [
    "In",
    "NotIn",
    "Exists",
    "DoesNotExist",
    "Gt",
    "Lt"
   ]
  }
 },
 "core.v1.Container": {
  "name": {
   "required": true,
   "is": "dnsLabel"
  },
  "image": {
   "required": true
  },
  "imagePullPolicy": {
   "oneOf": [
    "Always",
    "IfNotPresent",
    "Never"
   ]
  },
  "terminationMessagePolicy": {
   "oneOf": [
    "File",
    "FallbackToLogsOnError"
   ]
  },
  "volumeMounts": {
   "distinct": [
    "mountPath"
   ]
  }
 },
 "core.v1.ContainerPort": {
  "name": {
   "is": "portName"
  },
  "containerPort": {
   "required": true,
   "between": [
    1,
    65535
   ]
  },
  "hostPort": {
   "between": [
    0,
    65535
   ]
  },
  "protocol": {
   "oneOf": [
    "TCP",
    "UDP",
    "SCTP"
   ]
  }
 },
 "core.v1.EnvVar": {
  "name": {
   "required": true,
   "is": "envName"
  },
  ".": {
   "atMostOneOf": [
    "value",
    "valueFrom"
   ]
  }
 },
 "core.v1.EnvVarSource": {
  ".": {
   "exactlyOneOf": [
    "fieldRef",
    "resourceFieldRef",
    "configMapKeyRef",
    "secretKeyRef",
    "fileKeyRef"
   ]
  },
  "fieldRef.fieldPath": {
   "is": "podField"
  }
 },
 "core.v1.EnvFromSource": {
  ".": {
   "exactlyOneOf": [
    "configMapRef",
    "secretRef"
   ]
  }
 },
 "core.v1.ConfigMapEnvSource": {
  "name": {
   "required": true
  }
 },
 "core.v1.SecretEnvSource": {
  "name": {
   "required": true
  }
 },
 "core.v1.ConfigMapKeySelector": {
  "name": {
   "required": true,
   "is": "dnsSubdomain"
  },
  "key": {
   "required": true,
   "is": "dataKey"
  }
 },
 "core.v1.SecretKeySelector": {
  "name": {
   "required": true,
   "is": "dnsSubdomain"
  },
  "key": {
   "required": true,
   "is": "dataKey"
  }
 },
 "core.v1.ObjectFieldSelector": {
  "fieldPath": {
   "required": true
  }
 },
 "core.v1.Probe": {
  ".": {
   "exactlyOneOf": [
    "exec",
    "httpGet",
    "tcpSocket",
    "grpc"
   ]
  },
  "initialDelaySeconds": {
   "atLeast": 0
  },
  "timeoutSeconds": {
   "atLeast": 0
  },
  "periodSeconds": {
   "atLeast": 0
  },
  "successThreshold": {
   "atLeast": 0
  },
  "failureThreshold": {
   "atLeast": 0
  }
 },
 "core.v1.LifecycleHandler": {
  ".": {
   "exactlyOneOf": [
    "exec",
    "httpGet",
    "tcpSocket",
    "sleep"
   ]
  }
 },
 "core.v1.ExecAction": {
  "command": {
   "required": true
  }
 },
 "core.v1.HTTPGetAction": {
  "port": {
   "required": true,
   "is": "portOrName"
  },
  "scheme": {
   "oneOf": [
    "HTTP",
    "HTTPS"
   ]
  }
 },
 "core.v1.TCPSocketAction": {
  "port": {
   "required": true,
   "is": "portOrName"
  }
 },
 "core.v1.GRPCAction": {
  "port": {
   "required": true,
   "between": [
    1,
    65535
   ]
  }
 },
 "core.v1.VolumeMount": {
  "name": {
   "required": true
  },
  "mountPath": {
   "required": true
  },
  "subPath": {
   "is": "relativePath"
  },
  "mountPropagation": {
   "oneOf": [
    "None",
    "HostToContainer",
    "Bidirectional"
   ]
  },
  ".": {
   "atMostOneOf": [
    "subPath",
    "subPathExpr"
   ]
  }
 },
 "core.v1.SecurityContext": {
  "runAsUser": {
   "between": [
    0,
    2147483647
   ]
  },
  "runAsGroup": {
   "between": [
    0,
    2147483647
   ]
  }
 },
 "core.v1.SeccompProfile": {
  "type": {
   "required": true,
   "oneOf": [
    "Localhost",
    "RuntimeDefault",
    "Unconfined"
   ]
  }
 },
 "core.v1.Pod": {
  "spec": {
   "required": true
  },
  "spec.restartPolicy": {
   "oneOf": [
    "Always",
    "OnFailure",
    "Never"
   ]
  }
 },
 "core.v1.PodSpec": {
  "containers": {
   "required": true
  },
  "dnsPolicy": {
   "oneOf": [
    "ClusterFirst",
    "ClusterFirstWithHostNet",
    "Default",
    "None"
   ]
  },
  "serviceAccountName": {
   "is": "dnsSubdomain"
  },
  "priorityClassName": {
   "is": "dnsSubdomain"
  },
  "runtimeClassName": {
   "is": "dnsSubdomain"
  },
  "hostname": {
   "is": "dnsLabel"
  },
  "subdomain": {
   "is": "dnsLabel"
  },
  "nodeSelector": {
   "is": "labels"
  },
  "topologySpreadConstraints": {
   "distinct": [
    "topologyKey",
    "whenUnsatisfiable"
   ]
  }
 },
 "core.v1.PodSecurityContext": {
  "runAsUser": {
   "between": [
    0,
    2147483647
   ]
  },
  "runAsGroup": {
   "between": [
    0,
    2147483647
   ]
  },
  "fsGroup": {
   "between": [
    0,
    2147483647
   ]
  },
  "fsGroupChangePolicy": {
   "oneOf": [
    "OnRootMismatch",
    "Always"
   ]
  }
 },
 "core.v1.Toleration": {
  "key": {
   "is": "qualifiedName"
  },
  "effect": {
   "oneOf": [
    "NoSchedule",
    "PreferNoSchedule",
    "NoExecute"
   ]
  }
 },
 "core.v1.HostAlias": {
  "ip": {
   "required": true
  }
 },
 "core.v1.PodAffinityTerm": {
  "topologyKey": {
   "required": true
  }
 },
 "core.v1.WeightedPodAffinityTerm": {
  "weight": {
   "required": true,
   "between": [
    1,
    100
   ]
  }
 },
 "core.v1.PreferredSchedulingTerm": {
  "weight": {
   "required": true,
   "between": [
    1,
    100
   ]
  }
 },
 "core.v1.TopologySpreadConstraint": {
  "maxSkew": {
   "required": true,
   "atLeast": 1
  },
  "topologyKey": {
   "required": true
  },
  "whenUnsatisfiable": {
   "required": true,
   "oneOf": [
    "DoNotSchedule",
    "ScheduleAnyway"
   ]
  }
 },
 "core.v1.Volume": {
  "name": {
   "required": true,
   "is": "dnsLabel"
  },
  ".": {
   "atMostOneOf": [
    "configMap",
    "secret",
    "emptyDir",
    "hostPath",
    "persistentVolumeClaim",
    "projected",
    "downwardAPI",
    "nfs",
    "iscsi",
    "csi",
    "ephemeral"
   ]
  }
 },
 "core.v1.ConfigMapVolumeSource": {
  "name": {
   "required": true
  },
  "defaultMode": {
   "is": "fileMode"
  }
 },
 "core.v1.SecretVolumeSource": {
  "secretName": {
   "required": true
  },
  "defaultMode": {
   "is": "fileMode"
  }
 },
 "core.v1.KeyToPath": {
  "key": {
   "required": true
  },
  "path": {
   "required": true,
   "is": "relativePath"
  },
  "mode": {
   "is": "fileMode"
  }
 },
 "core.v1.PersistentVolumeClaimVolumeSource": {
  "claimName": {
   "required": true
  }
 },
 "core.v1.HostPathVolumeSource": {
  "path": {
   "required": true
  }
 },
 "core.v1.PersistentVolumeClaim": {
  "spec.accessModes": {
   "required": true
  },
  "spec.accessModes.#": {
   "oneOf": [
    "ReadWriteOnce",
    "ReadOnlyMany",
    "ReadWriteMany",
    "ReadWriteOncePod"
   ]
  },
  "spec.resources.requests.storage": {
   "required": true,
   "is": "positiveQuantity"
  },
  "spec.volumeMode": {
   "oneOf": [
    "Filesystem",
    "Block"
   ]
  }
 },
 "storage.v1.StorageClass": {
  "provisioner": {
   "required": true
  },
  "reclaimPolicy": {
   "oneOf": [
    "Delete",
    "Retain"
   ]
  },
  "volumeBindingMode": {
   "oneOf": [
    "Immediate",
    "WaitForFirstConsumer"
   ]
  }
 },
 "apps.v1.DeploymentStrategy": {
  "type": {
   "oneOf": [
    "RollingUpdate",
    "Recreate"
   ]
  }
 },
 "apps.v1.DaemonSetUpdateStrategy": {
  "type": {
   "oneOf": [
    "RollingUpdate",
    "OnDelete"
   ]
  }
 },
 "apps.v1.StatefulSetSpec": {
  "podManagementPolicy": {
   "oneOf": [
    "OrderedReady",
    "Parallel"
   ]
  }
 },
 "batch.v1.Job": {
  "spec": {
   "required": true
  }
 },
 "batch.v1.JobSpec": {
  "parallelism": {
   "atLeast": 0
  },
  "completions": {
   "atLeast": 0
  },
  "backoffLimit": {
   "atLeast": 0
  },
  "ttlSecondsAfterFinished": {
   "atLeast": 0
  },
  "completionMode": {
   "oneOf": [
    "NonIndexed",
    "Indexed"
   ]
  },
  "template.spec": {
   "required": true
  }
 },
 "batch.v1.CronJob": {
  "spec": {
   "required": true
  }
 },
 "batch.v1.CronJobSpec": {
  "schedule": {
   "required": true,
   "is": "schedule"
  },
  "concurrencyPolicy": {
   "oneOf": [
    "Allow",
    "Forbid",
    "Replace"
   ]
  },
  "jobTemplate.spec": {
   "required": true
  }
 },
 "policy.v1.PodDisruptionBudgetSpec": {
  ".": {
   "atMostOneOf": [
    "minAvailable",
    "maxUnavailable"
   ]
  },
  "minAvailable": {
   "is": "intOrPercent"
  },
  "maxUnavailable": {
   "is": "intOrPercent"
  }
 },
 "autoscaling.v1.HorizontalPodAutoscalerSpec": {
  "scaleTargetRef.kind": {
   "required": true
  },
  "scaleTargetRef.name": {
   "required": true
  },
  "maxReplicas": {
   "required": true,
   "atLeast": 1
  }
 },
 "autoscaling.v2.HorizontalPodAutoscalerSpec": {
  "scaleTargetRef.kind": {
   "required": true
  },
  "scaleTargetRef.name": {
   "required": true
  },
  "maxReplicas": {
   "required": true,
   "atLeast": 1
  }
 },
 "core.v1.ServiceSpec": {
  "type": {
   "oneOf": [
    "ClusterIP",
    "NodePort",
    "LoadBalancer",
    "ExternalName"
   ]
  },
  "sessionAffinity": {
   "oneOf": [
    "None",
    "ClientIP"
   ]
  },
  "internalTrafficPolicy": {
   "oneOf": [
    "Cluster",
    "Local"
   ]
  },
  "ipFamilyPolicy": {
   "oneOf": [
    "SingleStack",
    "PreferDualStack",
    "RequireDualStack"
   ]
  },
  "selector": {
   "is": "labels"
  },
  "ports": {
   "distinct": [
    "port",
    "protocol"
   ]
  }
 },
 "core.v1.ServicePort": {
  "name": {
   "is": "dnsLabel"
  },
  "port": {
   "required": true,
   "between": [
    1,
    65535
   ]
  },
  "protocol": {
   "oneOf": [
    "TCP",
    "UDP",
    "SCTP"
   ]
  },
  "nodePort": {
   "between": [
    0,
    65535
   ]
  }
 },
 "networking.v1.Ingress": {
  "spec": {
   "required": true
  }
 },
 "networking.v1.IngressSpec": {
  "ingressClassName": {
   "is": "dnsSubdomain"
  }
 },
 "networking.v1.IngressRule": {
  "host": {
   "is": "host"
  }
 },
 "networking.v1.IngressTLS": {
  "hosts.#": {
   "required": "may not be empty",
   "is": "host"
  }
 },
 "networking.v1.HTTPIngressRuleValue": {
  "paths": {
   "required": true
  }
 },
 "networking.v1.HTTPIngressPath": {
  "pathType": {
   "required": true,
   "oneOf": [
    "Exact",
    "Prefix",
    "ImplementationSpecific"
   ]
  },
  "path": {
   "is": "absolutePath"
  },
  "backend": {
   "required": true
  }
 },
 "networking.v1.IngressBackend": {
  ".": {
   "exactlyOneOf": [
    "service",
    "resource"
   ]
  }
 },
 "networking.v1.IngressServiceBackend": {
  "name": {
   "required": true,
   "is": "dnsLabel"
  },
  "port": {
   "required": true
  },
  "port.name": {
   "is": "portName"
  }
 },
 "networking.v1.NetworkPolicySpec": {
  "policyTypes.#": {
   "oneOf": [
    "Ingress",
    "Egress"
   ]
  }
 },
 "networking.v1.NetworkPolicyPort": {
  "protocol": {
   "oneOf": [
    "TCP",
    "UDP",
    "SCTP"
   ]
  },
  "port": {
   "is": "portOrName"
  }
 },
 "networking.v1.IPBlock": {
  "cidr": {
   "required": true,
   "is": "cidr"
  }
 },
 "rbac.v1.RoleRef": {
  "apiGroup": {
   "oneOf": [
    "rbac.authorization.k8s.io"
   ]
  },
  "name": {
   "required": true
  },
  "kind": {
   "required": true
  }
 },
 "rbac.v1.RoleBinding": {
  "roleRef": {
   "required": true
  },
  "roleRef.kind": {
   "oneOf": [
    "Role",
    "ClusterRole"
   ]
  }
 },
 "rbac.v1.ClusterRoleBinding": {
  "roleRef": {
   "required": true
  },
  "roleRef.kind": {
   "oneOf": [
    "ClusterRole"
   ]
  }
 },
 "rbac.v1.Subject": {
  "name": {
   "required": true
  },
  "kind": {
   "required": true,
   "oneOf": [
    "ServiceAccount",
    "User",
    "Group"
   ]
  }
 },
 "rbac.v1.PolicyRule": {
  "verbs": {
   "required": true
  }
 },
 "admissionregistration.v1.MutatingWebhook": {
  "name": {
   "required": true
  },
  "admissionReviewVersions": {
   "required": true
  },
  "sideEffects": {
   "required": true,
   "oneOf": [
    "None",
    "NoneOnDryRun"
   ]
  },
  "failurePolicy": {
   "oneOf": [
    "Ignore",
    "Fail"
   ]
  },
  "timeoutSeconds": {
   "between": [
    1,
    30
   ]
  },
  "clientConfig": {
   "required": true,
   "exactlyOneOf": [
    "service",
    "url"
   ]
  }
 },
 "admissionregistration.v1.ValidatingWebhook": {
  "name": {
   "required": true
  },
  "admissionReviewVersions": {
   "required": true
  },
  "sideEffects": {
   "required": true,
   "oneOf": [
    "None",
    "NoneOnDryRun"
   ]
  },
  "failurePolicy": {
   "oneOf": [
    "Ignore",
    "Fail"
   ]
  },
  "timeoutSeconds": {
   "between": [
    1,
    30
   ]
  },
  "clientConfig": {
   "required": true,
   "exactlyOneOf": [
    "service",
    "url"
   ]
  }
 },
 "apiextensions.v1.CustomResourceDefinition": {
  "spec.group": {
   "required": true
  },
  "spec.names.plural": {
   "required": true
  },
  "spec.names.kind": {
   "required": true
  },
  "spec.scope": {
   "required": true,
   "oneOf": [
    "Namespaced",
    "Cluster"
   ]
  },
  "spec.versions": {
   "required": true
  },
  "spec.versions.#.schema.openAPIV3Schema": {
   "required": true
  }
 }
}
