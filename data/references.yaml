# What each kind refers to, and what its controller makes. src/kube/reference-table.ts reads this, and adds the
# objects whose names take more than a pattern.
#
# A row is named `Kind.group`, or `.group` for that group's other kinds. Nothing is guessed about a kind that has a row.
#
#   fields   The paths that hold a name, each with the `ReferenceField` that it is. A path is a regular expression in which a
#            dot is literal, `#` stands for an index and `**` for any keys.
#   pod      The path of a pod's spec, which has the fields listed under `pod` below.
#   derives  By kind, the names of what the controller makes. `%` stands for the object's own name.
#   open     The controller makes more than the row lists.

# These mean the same wherever they stand.
anywhere: &anywhere
  (**.)?(secretKeyRef|envFrom.#.secretRef).name: {kind: Secret}
  (**.)?(configMapKeyRef|envFrom.#.configMapRef).name: {kind: ConfigMap}

# What a release's values most likely mean, where its chart cannot be read.
values:
  <<: *anywhere
  (**.)?(existingSecret(Name)?|envFrom.#.secret): {kind: Secret}
  (**.)?existingClaim: {kind: PersistentVolumeClaim}

pod:
  volumes.#.(secret.secretName|projected.sources.#.secret.name): {kind: Secret}
  volumes.#.(projected.sources.#.)?configMap.name: {kind: ConfigMap}
  volumes.#.persistentVolumeClaim.claimName: {kind: PersistentVolumeClaim}
  serviceAccountName: {kind: ServiceAccount}
  imagePullSecrets.#.name: {kind: Secret, soft: true}

kinds:
  # Kubernetes
  Pod.: {pod: spec}
  Deployment.apps: {pod: spec.template.spec}
  DaemonSet.apps: {pod: spec.template.spec}
  ReplicaSet.apps: {pod: spec.template.spec}
  StatefulSet.apps: {pod: spec.template.spec}
  Job.batch: {pod: spec.template.spec}
  CronJob.batch: {pod: spec.jobTemplate.spec.template.spec}
  RoleBinding.rbac.authorization.k8s.io: &binding
    fields:
      subjects.#.name: {}
  ClusterRoleBinding.rbac.authorization.k8s.io: *binding
  Ingress.networking.k8s.io:
    fields:
      spec.(defaultBackend|rules.#.http.paths.#.backend).service.name: {kind: Service}
      spec.tls.#.secretName: {kind: Secret, soft: true}
  Gateway.gateway.networking.k8s.io:
    fields:
      spec.listeners.#.tls.certificateRefs.#.name: {implied: Secret}
  .gateway.networking.k8s.io:
    fields:
      spec.rules.#.(backendRefs.#|filters.#.requestMirror.backendRef).name: {implied: Service}

  # Flux. It impersonates an account, which works without the ServiceAccount if a binding names it.
  Kustomization.kustomize.toolkit.fluxcd.io:
    fields:
      spec.serviceAccountName: {kind: ServiceAccount, soft: true}
      spec.(kubeConfig|decryption).secretRef.name: {kind: Secret, role: input}
      spec.sourceRef.name: {role: source}
      spec.dependsOn.#.name: {kind: Kustomization, role: dependency}
      spec.healthChecks.#.name: {role: health}
      spec.postBuild.substituteFrom.#.name: {role: input, only: loss}
  HelmRelease.helm.toolkit.fluxcd.io:
    fields:
      spec.serviceAccountName: {kind: ServiceAccount, soft: true}
      spec.kubeConfig.secretRef.name: {kind: Secret, role: input}
      spec.(chartRef|chart.spec.sourceRef).name: {role: source, only: order}
      spec.dependsOn.#.name: {kind: HelmRelease, role: dependency}
      spec.valuesFrom.#.name: {role: input, only: loss}
      spec.(target|storage)Namespace: {kind: Namespace, role: namespace}
  ResourceSet.fluxcd.controlplane.io:
    fields:
      spec.dependsOn.#.name: {role: dependency}
  .source.toolkit.fluxcd.io:
    fields: &logins
      spec.(secretRef|certSecretRef|proxySecretRef|verify.secretRef).name: {kind: Secret}
  .fluxcd.controlplane.io: {fields: *logins}
  .notification.toolkit.fluxcd.io: {fields: *logins}
  .image.toolkit.fluxcd.io:
    fields:
      <<: *logins
      spec.git.commit.signingKey.secretRef.name: {kind: Secret}
      spec.sourceRef.name: {role: source, implied: GitRepository}
  .source.extensions.fluxcd.io:
    fields:
      spec.sources.#.name: {role: source}

  # External Secrets
  ExternalSecret.external-secrets.io:
    fields:
      spec.target.template.templateFrom.#.secret.name: {kind: Secret}
      spec.target.template.templateFrom.#.configMap.name: {kind: ConfigMap}
  SecretStore.external-secrets.io: &store
    fields:
      spec.provider.**[sS]ecretRef(.\w+)?.name: {kind: Secret}
  ClusterSecretStore.external-secrets.io: *store
  PushSecret.external-secrets.io:
    fields:
      spec.selector.secret.name: {kind: Secret}

  # cert-manager
  Certificate.cert-manager.io:
    fields:
      spec.keystores.\w+.passwordSecretRef.name: {kind: Secret}
  Issuer.cert-manager.io: &issuer
    fields:
      spec.ca.secretName: {kind: Secret}
      spec.(acme.(solvers|externalAccountBinding)|vault).**[sS]ecretRef.name: {kind: Secret}
  ClusterIssuer.cert-manager.io: *issuer

  # CloudNativePG
  Cluster.postgresql.cnpg.io:
    open: true
    fields:
      spec.(backup|externalClusters.#).barmanObjectStore.(s3|azure|google)Credentials.\w+.name: {kind: Secret}
      spec.(bootstrap.\w+.secret|managed.roles.#.passwordSecret).name: {kind: Secret}
      spec.externalClusters.#.(password|sslKey|sslCert|sslRootCert).name: {kind: Secret}
      spec.certificates.\w+Secret: {kind: Secret}
      # The operator reads this Secret only under enableSuperuserAccess.
      spec.superuserSecret.name: {kind: Secret, soft: true}
    derives:
      Secret: ["%-app", "%-superuser", "%-ca", "%-server", "%-replication"]
      Service: ["%-rw", "%-ro", "%-r"]
      ServiceAccount: ["%"]
  ObjectStore.barmancloud.cnpg.io:
    fields:
      spec.configuration.(s3|azure|google)Credentials.\w+.name: {kind: Secret}
  ScheduledBackup.postgresql.cnpg.io: {}

  # VolSync. The kopia mover is a fork's.
  ReplicationSource.volsync.backube: &replication
    fields:
      spec.((restic|kopia).repository|rclone.rcloneConfig): {kind: Secret}
      spec.(sourcePVC|\w+.destinationPVC): {kind: PersistentVolumeClaim}
  ReplicationDestination.volsync.backube: *replication

  # Grafana
  Grafana.grafana.integreatly.org:
    pod: spec.deployment.spec.template.spec
    derives:
      Secret: ["%-admin-credentials"]
      Service: ["%-service", "%-alerting"]
      ConfigMap: ["%-ini", "%-plugins"]
      ServiceAccount: ["%-sa"]
      PersistentVolumeClaim: ["%-pvc"]
  GrafanaServiceAccount.grafana.integreatly.org: {open: true}
  .grafana.integreatly.org:
    fields:
      spec.configMapRef.name: {kind: ConfigMap}

  # Prometheus
  Prometheus.monitoring.coreos.com: &server
    open: true
    fields:
      spec.secrets.#: {kind: Secret}
      spec.configMaps.#: {kind: ConfigMap}
      spec.serviceAccountName: {kind: ServiceAccount}
    derives: {Service: [prometheus-operated]}
  Alertmanager.monitoring.coreos.com: {<<: *server, derives: {Service: [alertmanager-operated]}}
  ThanosRuler.monitoring.coreos.com: {<<: *server, derives: {Service: [thanos-ruler-operated]}}

  # Node upgrades
  Plan.upgrade.cattle.io:
    fields:
      spec.serviceAccountName: {kind: ServiceAccount}
      spec.secrets.#.name: {kind: Secret}
  ServiceAccount.talos.dev:
    derives: {Secret: ["%"]}

  # These only configure something, so their names promise no object.
  .monitoring.coreos.com: {}
  .cilium.io: {}
  .traefik.io: {}
  .networking.istio.io: {}
  .security.istio.io: {}
  .gateway.envoyproxy.io: {}
  .externaldns.k8s.io: {}
  .autoscaling.k8s.io: {}
  .keda.sh: {}

# What exists without a manifest, as Kind/namespace/name. Kubernetes restores its own if they are deleted.
builtIn:
  kubernetes:
    - Namespace//default
    - Namespace//kube-system
    - Namespace//kube-public
    - Namespace//kube-node-lease
    - ServiceAccount/*/default
    - ConfigMap/*/kube-root-ca.crt
    - ConfigMap/*/openshift-service-ca.crt
    - ConfigMap/kube-system/extension-apiserver-authentication
    - Service/default/kubernetes
    - Service/kube-system/kube-dns
  flux:
    - Namespace//flux-system
    - Secret/flux-system/flux-system
    - Kustomization/flux-system/flux-system
    - GitRepository/flux-system/flux-system
    - OCIRepository/flux-system/flux-system
    - Bucket/flux-system/flux-system
    - Service/flux-system/webhook-receiver
    - CustomResourceDefinition//*.toolkit.fluxcd.io

# Flux's installation also makes a Deployment, a Service and a ServiceAccount of each of these names in flux-system.
fluxComponents:
  - source-controller
  - kustomize-controller
  - helm-controller
  - notification-controller
  - image-reflector-controller
  - image-automation-controller
  - source-watcher
  - flux-operator
