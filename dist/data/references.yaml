{
 "anywhere": {
  "(**.)?(secretKeyRef|envFrom.#.secretRef).name": {
   "kind": "Secret"
  },
  "(**.)?(configMapKeyRef|envFrom.#.configMapRef).name": {
   "kind": "ConfigMap"
  }
 },
 "values": {
  "(**.)?(secretKeyRef|envFrom.#.secretRef).name": {
   "kind": "Secret"
  },
  "(**.)?(configMapKeyRef|envFrom.#.configMapRef).name": {
   "kind": "ConfigMap"
  },
  "(**.)?(existingSecret(Name)?|envFrom.#.secret)": {
   "kind": "Secret"
  },
  "(**.)?existingClaim": {
   "kind": "PersistentVolumeClaim"
  }
 },
 "pod": {
  "volumes.#.(secret.secretName|projected.sources.#.secret.name)": {
   "kind": "Secret"
  },
  "volumes.#.(projected.sources.#.)?configMap.name": {
   "kind": "ConfigMap"
  },
  "volumes.#.persistentVolumeClaim.claimName": {
   "kind": "PersistentVolumeClaim"
  },
  "serviceAccountName": {
   "kind": "ServiceAccount"
  },
  "imagePullSecrets.#.name": {
   "kind": "Secret",
   "soft": true
  }
 },
 "kinds": {
  "Pod.": {
   "pod": "spec"
  },
  "Deployment.apps": {
   "pod": "spec.template.spec"
  },
  "DaemonSet.apps": {
   "pod": "spec.template.spec"
  },
  "ReplicaSet.apps": {
   "pod": "spec.template.spec"
  },
  "StatefulSet.apps": {
   "pod": "spec.template.spec"
  },
  "Job.batch": {
   "pod": "spec.template.spec"
  },
  "CronJob.batch": {
   "pod": "spec.jobTemplate.spec.template.spec"
  },
  "RoleBinding.rbac.authorization.k8s.io": {
   "fields": {
    "subjects.#.name": {}
   }
  },
  "ClusterRoleBinding.rbac.authorization.k8s.io": {
   "fields": {
    "subjects.#.name": {}
   }
  },
  "Ingress.networking.k8s.io": {
   "fields": {
    "spec.(defaultBackend|rules.#.http.paths.#.backend).service.name": {
     "kind": "Service"
    },
    "spec.tls.#.secretName": {
     "kind": "Secret",
     "soft": true
    }
   }
  },
  "Gateway.gateway.networking.k8s.io": {
   "fields": {
    "spec.listeners.#.tls.certificateRefs.#.name": {
     "implied": "Secret"
    }
   }
  },
  ".gateway.networking.k8s.io": {
   "fields": {
    "spec.rules.#.(backendRefs.#|filters.#.requestMirror.backendRef).name": {
     "implied": "Service"
    }
   }
  },
  "Kustomization.kustomize.toolkit.fluxcd.io": {
   "fields": {
    "spec.serviceAccountName": {
     "kind": "ServiceAccount",
     "soft": true
    },
    "spec.(kubeConfig|decryption).secretRef.name": {
     "kind": "Secret",
     "role": "input"
    },
    "spec.sourceRef.name": {
     "role": "source"
    },
    "spec.dependsOn.#.name": {
     "kind": "Kustomization",
     "role": "dependency"
    },
    "spec.healthChecks.#.name": {
     "role": "health"
    },
    "spec.postBuild.substituteFrom.#.name": {
     "role": "input",
     "only": "loss"
    }
   }
  },
  "HelmRelease.helm.toolkit.fluxcd.io": {
   "fields": {
    "spec.serviceAccountName": {
     "kind": "ServiceAccount",
     "soft": true
    },
    "spec.kubeConfig.secretRef.name": {
     "kind": "Secret",
     "role": "input"
    },
    "spec.(chartRef|chart.spec.sourceRef).name": {
     "role": "source",
     "only": "order"
    },
    "spec.dependsOn.#.name": {
     "kind": "HelmRelease",
     "role": "dependency"
    },
    "spec.valuesFrom.#.name": {
     "role": "input",
     "only": "loss"
    },
    "spec.(target|storage)Namespace": {
     "kind": "Namespace",
     "role": "namespace"
    }
   }
  },
  "ResourceSet.fluxcd.controlplane.io": {
   "fields": {
    "spec.dependsOn.#.name": {
     "role": "dependency"
    }
   }
  },
  ".source.toolkit.fluxcd.io": {
   "fields": {
    "spec.(secretRef|certSecretRef|proxySecretRef|verify.secretRef).name": {
     "kind": "Secret"
    }
   }
  },
  ".fluxcd.controlplane.io": {
   "fields": {
    "spec.(secretRef|certSecretRef|proxySecretRef|verify.secretRef).name": {
     "kind": "Secret"
    }
   }
  },
  ".notification.toolkit.fluxcd.io": {
   "fields": {
    "spec.(secretRef|certSecretRef|proxySecretRef|verify.secretRef).name": {
     "kind": "Secret"
    }
   }
  },
  ".image.toolkit.fluxcd.io": {
   "fields": {
    "spec.(secretRef|certSecretRef|proxySecretRef|verify.secretRef).name": {
     "kind": "Secret"
    },
    "spec.git.commit.signingKey.secretRef.name": {
     "kind": "Secret"
    },
    "spec.sourceRef.name": {
     "role": "source",
     "implied": "GitRepository"
    }
   }
  },
  ".source.extensions.fluxcd.io": {
   "fields": {
    "spec.sources.#.name": {
     "role": "source"
    }
   }
  },
  "ExternalSecret.external-secrets.io": {
   "fields": {
    "spec.target.template.templateFrom.#.secret.name": {
     "kind": "Secret"
    },
    "spec.target.template.templateFrom.#.configMap.name": {
     "kind": "ConfigMap"
    }
   }
  },
  "SecretStore.external-secrets.io": {
   "fields": {
    "spec.provider.**[sS]ecretRef(.\\w+)?.name": {
     "kind": "Secret"
    }
   }
  },
  "ClusterSecretStore.external-secrets.io": {
   "fields": {
    "spec.provider.**[sS]ecretRef(.\\w+)?.name": {
     "kind": "Secret"
    }
   }
  },
  "PushSecret.external-secrets.io": {
   "fields": {
    "spec.selector.secret.name": {
     "kind": "Secret"
    }
   }
  },
  "Certificate.cert-manager.io": {
   "fields": {
    "spec.keystores.\\w+.passwordSecretRef.name": {
     "kind": "Secret"
    }
   }
  },
  "Issuer.cert-manager.io": {
   "fields": {
    "spec.ca.secretName": {
     "kind": "Secret"
    },
    "spec.(acme.(solvers|externalAccountBinding)|vault).**[sS]ecretRef.name": {
     "kind": "Secret"
    }
   }
  },
  "ClusterIssuer.cert-manager.io": {
   "fields": {
    "spec.ca.secretName": {
     "kind": "Secret"
    },
    "spec.(acme.(solvers|externalAccountBinding)|vault).**[sS]ecretRef.name": {
     "kind": "Secret"
    }
   }
  },
  "Cluster.postgresql.cnpg.io": {
   "open": true,
   "fields": {
    "spec.(backup|externalClusters.#).barmanObjectStore.(s3|azure|google)Credentials.\\w+.name": {
     "kind": "Secret"
    },
    "spec.(bootstrap.\\w+.secret|managed.roles.#.passwordSecret).name": {
     "kind": "Secret"
    },
    "spec.externalClusters.#.(password|sslKey|sslCert|sslRootCert).name": {
     "kind": "Secret"
    },
    "spec.certificates.\\w+Secret": {
     "kind": "Secret"
    },
    "spec.superuserSecret.name": {
     "kind": "Secret",
     "soft": true
    }
   },
   "derives": {
    "Secret": [
     "%-app",
     "%-superuser",
     "%-ca",
     "%-server",
     "%-replication"
    ],
    "Service": [
     "%-rw",
     "%-ro",
     "%-r"
    ],
    "ServiceAccount": [
     "%"
    ]
   }
  },
  "ObjectStore.barmancloud.cnpg.io": {
   "fields": {
    "spec.configuration.(s3|azure|google)Credentials.\\w+.name": {
     "kind": "Secret"
    }
   }
  },
  "ScheduledBackup.postgresql.cnpg.io": {},
  "ReplicationSource.volsync.backube": {
   "fields": {
    "spec.((restic|kopia).repository|rclone.rcloneConfig)": {
     "kind": "Secret"
    },
    "spec.(sourcePVC|\\w+.destinationPVC)": {
     "kind": "PersistentVolumeClaim"
    }
   }
  },
  "ReplicationDestination.volsync.backube": {
   "fields": {
    "spec.((restic|kopia).repository|rclone.rcloneConfig)": {
     "kind": "Secret"
    },
    "spec.(sourcePVC|\\w+.destinationPVC)": {
     "kind": "PersistentVolumeClaim"
    }
   }
  },
  "Grafana.grafana.integreatly.org": {
   "pod": "spec.deployment.spec.template.spec",
   "derives": {
    "Secret": [
     "%-admin-credentials"
    ],
    "Service": [
     "%-service",
     "%-alerting"
    ],
    "ConfigMap": [
     "%-ini",
     "%-plugins"
    ],
    "ServiceAccount": [
     "%-sa"
    ],
    "PersistentVolumeClaim": [
     "%-pvc"
    ]
   }
  },
  "GrafanaServiceAccount.grafana.integreatly.org": {
   "open": true
  },
  ".grafana.integreatly.org": {
   "fields": {
    "spec.configMapRef.name": {
     "kind": "ConfigMap"
    }
   }
  },
  "Prometheus.monitoring.coreos.com": {
   "open": true,
   "fields": {
    "spec.secrets.#": {
     "kind": "Secret"
    },
    "spec.configMaps.#": {
     "kind": "ConfigMap"
    },
    "spec.serviceAccountName": {
     "kind": "ServiceAccount"
    }
   },
   "derives": {
    "Service": [
     "prometheus-operated"
    ]
   }
  },
  "Alertmanager.monitoring.coreos.com": {
   "open": true,
   "fields": {
    "spec.secrets.#": {
     "kind": "Secret"
    },
    "spec.configMaps.#": {
     "kind": "ConfigMap"
    },
    "spec.serviceAccountName": {
     "kind": "ServiceAccount"
    }
   },
   "derives": {
    "Service": [
     "alertmanager-operated"
    ]
   }
  },
  "ThanosRuler.monitoring.coreos.com": {
   "open": true,
   "fields": {
    "spec.secrets.#": {
     "kind": "Secret"
    },
    "spec.configMaps.#": {
     "kind": "ConfigMap"
    },
    "spec.serviceAccountName": {
     "kind": "ServiceAccount"
    }
   },
   "derives": {
    "Service": [
     "thanos-ruler-operated"
    ]
   }
  },
  "Plan.upgrade.cattle.io": {
   "fields": {
    "spec.serviceAccountName": {
     "kind": "ServiceAccount"
    },
    "spec.secrets.#.name": {
     "kind": "Secret"
    }
   }
  },
  "ServiceAccount.talos.dev": {
   "derives": {
    "Secret": [
     "%"
    ]
   }
  },
  ".monitoring.coreos.com": {},
  ".cilium.io": {},
  ".traefik.io": {},
  ".networking.istio.io": {},
  ".security.istio.io": {},
  ".gateway.envoyproxy.io": {},
  ".externaldns.k8s.io": {},
  ".autoscaling.k8s.io": {},
  ".keda.sh": {}
 },
 "builtIn": {
  "kubernetes": [
   "Namespace//default",
   "Namespace//kube-system",
   "Namespace//kube-public",
   "Namespace//kube-node-lease",
   "ServiceAccount/*/default",
   "ConfigMap/*/kube-root-ca.crt",
   "ConfigMap/*/openshift-service-ca.crt",
   "ConfigMap/kube-system/extension-apiserver-authentication",
   "Service/default/kubernetes",
   "Service/kube-system/kube-dns"
  ],
  "flux": [
   "Namespace//flux-system",
   "Secret/flux-system/flux-system",
   "Kustomization/flux-system/flux-system",
   "GitRepository/flux-system/flux-system",
   "OCIRepository/flux-system/flux-system",
   "Bucket/flux-system/flux-system",
   "Service/flux-system/webhook-receiver",
   "CustomResourceDefinition//*.toolkit.fluxcd.io"
  ]
 },
 "fluxComponents": [
  "source-controller",
  "kustomize-controller",
  "helm-controller",
  "notification-controller",
  "image-reflector-controller",
  "image-automation-controller",
  "source-watcher",
  "flux-operator"
 ]
}
