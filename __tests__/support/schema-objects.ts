import { parseYamlDocuments } from "../../src/yaml/parse.ts";

const POD = `
      metadata: {labels: {app: web}, annotations: {example.test/note: a}}
      spec:
        serviceAccountName: web
        nodeSelector: {disk: ssd}
        securityContext: {fsGroup: 2000, seccompProfile: {type: RuntimeDefault}}
        imagePullSecrets: [{name: pull}]
        hostAliases: [{ip: 10.0.0.1, hostnames: [db]}]
        tolerations: [{key: spot, operator: Equal, value: "yes", effect: NoSchedule}]
        topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: ScheduleAnyway}]
        affinity:
          nodeAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
              - {weight: 1, preference: {matchExpressions: [{key: disk, operator: In, values: [ssd]}]}}
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              - {topologyKey: host, labelSelector: {matchExpressions: [{key: app, operator: Exists}]}}
        initContainers: [{name: init, image: "init:1"}]
        containers:
          - name: web
            image: web:1
            imagePullPolicy: Always
            args: [serve]
            ports: [{name: http, containerPort: 8080, protocol: TCP}, {name: metrics, containerPort: 9090}]
            env:
              - {name: MODE, value: fast}
              - {name: TOKEN, valueFrom: {secretKeyRef: {name: web, key: token}}}
              - {name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
            envFrom: [{configMapRef: {name: web}}]
            resources: {requests: {cpu: 100m}, limits: {cpu: 1, memory: 1Gi}}
            securityContext: {runAsUser: 1000, allowPrivilegeEscalation: false}
            readinessProbe: {httpGet: {path: /, port: http, scheme: HTTP}, periodSeconds: 5}
            livenessProbe: {tcpSocket: {port: 8080}}
            lifecycle: {preStop: {exec: {command: [sleep, "1"]}}}
            volumeMounts: [{name: settings, mountPath: /etc/web, subPath: a}, {name: data, mountPath: /data}]
        volumes:
          - {name: settings, configMap: {name: web, defaultMode: 420, items: [{key: a, path: a}]}}
          - {name: data, persistentVolumeClaim: {claimName: web}}
          - {name: keys, secret: {secretName: web}}
          - {name: host, hostPath: {path: /var/log}}`;

const OBJECTS = `
apiVersion: apps/v1
kind: Deployment
spec:
    replicas: 2
    strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 0}}
    selector: {matchLabels: {app: web}}
    template: ${POD}
---
apiVersion: apps/v1
kind: StatefulSet
spec:
    serviceName: web
    podManagementPolicy: Parallel
    updateStrategy: {type: RollingUpdate}
    selector: {matchExpressions: [{key: app, operator: In, values: [web]}]}
    volumeClaimTemplates: [{metadata: {name: store}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]
    template: ${POD}
---
apiVersion: batch/v1
kind: Job
spec:
    backoffLimit: 1
    template: ${POD}
        restartPolicy: Never
---
apiVersion: batch/v1
kind: CronJob
spec:
  schedule: "*/10 0-23 * * MON"
  concurrencyPolicy: Forbid
  jobTemplate: {spec: {template: {spec: {restartPolicy: OnFailure, containers: [{name: run, image: "run:1"}]}}}}
---
apiVersion: v1
kind: Service
spec:
  type: ClusterIP
  selector: {app: web}
  ports: [{name: http, port: 80, targetPort: http}, {name: dns, port: 53, protocol: UDP, targetPort: 5353}]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
spec:
  ingressClassName: edge
  tls: [{hosts: ["*.example.test"], secretName: web}]
  rules:
    - host: web.example.test
      http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}]}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
spec:
  podSelector: {matchLabels: {app: web}}
  policyTypes: [Ingress]
  ingress: [{from: [{ipBlock: {cidr: 10.0.0.0/8}}, {podSelector: {}, namespaceSelector: {}}], ports: [{port: 80, protocol: TCP}]}]
---
{apiVersion: v1, kind: ConfigMap, data: {a: b}, binaryData: {c: ZA==}}
---
{apiVersion: v1, kind: Secret, type: kubernetes.io/tls, data: {tls.crt: Y2VydA==}, stringData: {tls.key: key}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, spec: {accessModes: [ReadWriteOnce], volumeMode: Filesystem, resources: {requests: {storage: 1Gi}}}}
---
{apiVersion: policy/v1, kind: PodDisruptionBudget, spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}, minReplicas: 2, maxReplicas: 4}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, rules: [{apiGroups: [""], resources: [pods], verbs: [get]}]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}
subjects: [{kind: ServiceAccount, name: web, namespace: default}]
---
{apiVersion: storage.k8s.io/v1, kind: StorageClass, provisioner: example.test/disk, reclaimPolicy: Retain}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
webhooks:
  - {name: a.example.test, admissionReviewVersions: [v1], sideEffects: None, timeoutSeconds: 5, clientConfig: {service: {name: web, namespace: default}}}
---
apiVersion: example.test/v1
kind: Backup
spec:
  schedule: Daily
  mode: full
  bucket: a
  port: http
  note: null
  ratio: 0.5
  since: "2024-01-02T03:04:05Z"
  tags: [a, b]
  targets: [{name: a, weight: 1}, {name: b}]
  limits: {files: 10}
  window: {from: 1, to: 2, time-zone: utc, namespace: a}
  driver: {anything: {goes: 1}, retry: {limit: 3}}
  bare: {}
  free: {a: [1]}
  embedded: {apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {a: b}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: backups.example.test}
spec:
  group: example.test
  scope: Namespaced
  names: {kind: Backup, plural: backups}
  versions:
    - name: v1
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          type: object
          properties:
            status: {type: object, required: [phase], properties: {phase: {type: string, enum: [Done]}}}
            spec:
              type: object
              required: [schedule, keep]
              oneOf: [{required: [bucket]}, {required: [volume]}]
              x-kubernetes-validations:
                - {rule: "self.keep < 100 || self.mode == 'full'", message: only full backups are kept that long}
                - {rule: "!has(self.volume) || self.volume.matches('(?i)^VOL')"}
                - {rule: "!has(self.targets) || self.targets.all(t, t.name != 'all')"}
                - {rule: "!has(self.since) || self.since > timestamp('2000-01-01T00:00:00Z')"}
                - {rule: "!has(self.ratio) || self.ratio * 2.0 <= 1.5"}
                - {rule: "!has(self.note) || size(self.note) > 1"}
              properties:
                schedule: {type: string, pattern: '(?i)^[[:alpha:]]+\\z', minLength: 2, maxLength: 10}
                keep: {type: integer, default: 7, minimum: 1, maximum: 1000}
                mode: {type: string, enum: [full, delta], default: full}
                bucket: {type: string}
                volume: {type: string, maxLength: 63}
                port: {x-kubernetes-int-or-string: true, anyOf: [{type: integer}, {type: string}]}
                note: {type: string, nullable: true}
                ratio: {type: number, minimum: 0, exclusiveMinimum: true}
                step: {type: integer, multipleOf: 5}
                since: {type: string, format: date-time}
                tags: {type: array, minItems: 1, maxItems: 3, items: {type: string}, x-kubernetes-list-type: set}
                targets:
                  type: array
                  maxItems: 10
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [name]
                  items: {type: object, required: [name], properties: {name: {type: string, maxLength: 20}, weight: {type: integer}}}
                limits: {type: object, maxProperties: 2, additionalProperties: {type: integer}}
                window:
                  type: object
                  x-kubernetes-validations:
                    - {rule: "!has(self.from) || !has(self.to) || self.to - self.from > 0"}
                    - {rule: "has(self.time__dash__zone) && has(self.__namespace__)"}
                  properties: {from: {type: integer}, to: {type: integer}, time-zone: {type: string}, namespace: {type: string}}
                driver:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties: {retry: {type: object, properties: {limit: {type: integer}}}}
                bare: {type: object}
                free: {x-kubernetes-preserve-unknown-fields: true}
                embedded: {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
`;

const CLUSTER_SCOPED = ["ClusterRoleBinding", "StorageClass", "ValidatingWebhookConfiguration"];

/** One object of each kind that the API server accepts, with many of its fields set. */
export const VALID: Record<string, any> = Object.fromEntries(
  parseYamlDocuments(OBJECTS, "kustomize").map((object: any) => {
    const namespace = CLUSTER_SCOPED.includes(object.kind) ? {} : { namespace: "default" };
    return [object.kind, { metadata: { name: "web", ...namespace, labels: { team: "a" } }, ...object }];
  }),
);

export const BACKUP_CRD = VALID.CustomResourceDefinition;

/** Path prefixes for `edited`. */
export const POD_SPEC = "spec>template>spec>";
export const CONTAINER = `${POD_SPEC}containers>0>`;
