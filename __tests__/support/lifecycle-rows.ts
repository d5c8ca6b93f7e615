import { claimTemplate, crdVersion, type Edits } from "./lifecycle.ts";

/** An update of a sample object: `base` edits both versions, and `head` the second on top of that. */
export interface Row {
  kind: string;
  base: Edits;
  head: Edits;
  refused: boolean;
}

const rows = (kind: string, refused: boolean, changes: (Edits | [Edits, Edits])[]): Row[] =>
  changes.map((change) => {
    const [base, head] = Array.isArray(change) ? change : [{}, change];
    return { kind, base, head, refused };
  });
const refused = (kind: string, ...changes: (Edits | [Edits, Edits])[]) => rows(kind, true, changes);
const accepted = (kind: string, ...changes: (Edits | [Edits, Edits])[]) => rows(kind, false, changes);
const change = (path: string, from: unknown, to: unknown, base: Edits = {}): [Edits, Edits] => [
  { ...base, [path]: from },
  { [path]: to },
];
const dropping = (path: string, value: unknown, base: Edits = {}) => change(path, value, undefined, base);
const each = (edits: Edits): Edits[] => Object.entries(edits).map(([path, value]) => ({ [path]: value }));
/** A value that equals an absent field, spelled out and then dropped. */
const bothWays = (edits: Edits) =>
  Object.entries(edits).flatMap(([path, value]) => [{ [path]: value }, dropping(path, value)]);

const CLAIM = "spec.volumeClaimTemplates.0";
const SIZE = "spec.resources.requests.storage";
const POD = "spec.template.spec";
const MAIN = `${POD}.containers.0`;
const INDEXED = { "spec.completionMode": "Indexed", "spec.completions": 2, "spec.parallelism": 2 };
const SUSPENDED = { "spec.suspend": true };
const BALANCER = { "spec.type": "LoadBalancer" };
const LOCAL = { ...BALANCER, "spec.externalTrafficPolicy": "Local" };
const EXTERNAL = { "spec.type": "ExternalName", "spec.externalName": "example.com" };
const FROZEN = { immutable: true };
const failOn = (code: number) => ({ rules: [{ action: "FailJob", onExitCodes: { operator: "In", values: [code] } }] });
const onNode = (name: string) => ({
  required: { nodeSelectorTerms: [{ matchExpressions: [{ key: "node", operator: "In", values: [name] }] }] },
});
const cloneOf = (name: string) => ({ kind: "PersistentVolumeClaim", name });
const [data, logs] = [claimTemplate("data"), claimTemplate("logs")];

/** `<ip 1>` and `<port 1>` stand for an address and a node port that nothing else in the cluster has. */
export const ROWS: Row[] = [
  ...refused(
    "StatefulSet",
    ...each({
      "spec.selector.matchLabels.tier": "t",
      "spec.serviceName": "b",
      "spec.podManagementPolicy": "Parallel",
      "spec.volumeClaimTemplates": [data, logs],
      [`${CLAIM}.${SIZE}`]: "1G",
      [`${CLAIM}.spec.storageClassName`]: "",
      [`${CLAIM}.spec.selector`]: {},
      [`${CLAIM}.spec.accessModes`]: ["ReadWriteMany"],
      [`${CLAIM}.metadata.name`]: "other",
      [`${CLAIM}.metadata.labels`]: { a: "" },
      [`${CLAIM}.metadata.annotations`]: { a: "b" },
    }),
    { "spec.volumeClaimTemplates": undefined },
    change("spec.volumeClaimTemplates", [data, logs], [logs, data]),
    dropping("spec.podManagementPolicy", "Parallel"),
  ),
  ...accepted(
    "StatefulSet",
    ...each({
      "spec.replicas": 3,
      "spec.ordinals": { start: 1 },
      [`${MAIN}.image`]: "example.com/app:2",
      "spec.updateStrategy": { type: "RollingUpdate", rollingUpdate: { partition: 1 } },
      "spec.minReadySeconds": 5,
      "spec.persistentVolumeClaimRetentionPolicy": { whenDeleted: "Delete" },
      "spec.revisionHistoryLimit": 3,
      [`${CLAIM}.${SIZE}`]: "1024Mi",
    }),
    { [`${CLAIM}.${SIZE}`]: 1073741824 },
    { [`${CLAIM}.status.phase`]: "Pending" },
    change("spec.selector.matchLabels", { app: "a", tier: "t" }, { tier: "t", app: "a" }),
    ...bothWays({
      "spec.podManagementPolicy": "OrderedReady",
      "spec.selector.matchExpressions": [],
      [`${CLAIM}.apiVersion`]: "v1",
      [`${CLAIM}.kind`]: "PersistentVolumeClaim",
      [`${CLAIM}.metadata.creationTimestamp`]: null,
      [`${CLAIM}.metadata.labels`]: {},
      [`${CLAIM}.status`]: {},
      [`${CLAIM}.spec.volumeMode`]: "Filesystem",
      [`${CLAIM}.spec.storageClassName`]: null,
    }),
  ),
  ...["Deployment", "DaemonSet", "ReplicaSet"].flatMap((kind) => [
    ...refused(
      kind,
      { "spec.selector.matchLabels.tier": "t" },
      { "spec.selector": { matchExpressions: [{ key: "app", operator: "In", values: ["a"] }] } },
    ),
    ...accepted(kind, { "spec.template.metadata.labels.tier": "u" }),
  ]),
  ...refused(
    "Job",
    ...each({
      [`${MAIN}.image`]: "example.com/app:2",
      [`${MAIN}.securityContext`]: {},
      [`${POD}.affinity`]: {},
      [`${POD}.nodeSelector`]: { a: "b" },
      [`${POD}.automountServiceAccountToken`]: false,
      "spec.template.metadata.labels": { a: "b" },
      "spec.template.metadata.annotations": { a: "b" },
      "spec.completions": 2,
      "spec.podFailurePolicy": failOn(1),
      "spec.managedBy": "example.com/a",
    }),
    [{ "spec.completions": 1 }, { "spec.completionMode": "Indexed" }],
    [INDEXED, { "spec.successPolicy": { rules: [{ succeededCount: 1 }] } }],
    [INDEXED, { "spec.backoffLimitPerIndex": 0 }],
    [INDEXED, { "spec.completions": 3 }],
    [SUSPENDED, { [`${MAIN}.image`]: "example.com/app:2" }],
    dropping("spec.parallelism", 2),
    dropping("spec.completions", 1),
  ),
  ...accepted(
    "Job",
    ...each({
      "metadata.labels": { a: "b" },
      "spec.completions": 1,
      "spec.parallelism": 2,
      "spec.backoffLimit": 1,
      "spec.activeDeadlineSeconds": 60,
      "spec.ttlSecondsAfterFinished": 60,
      "spec.suspend": true,
      "spec.podReplacementPolicy": "Failed",
    }),
    [INDEXED, { "spec.completions": 3, "spec.parallelism": 3 }],
    [SUSPENDED, { "spec.template.metadata.labels": { a: "b" }, [`${POD}.nodeSelector`]: { a: "b" } }],
    ...bothWays({
      "spec.completionMode": "NonIndexed",
      [`${MAIN}.imagePullPolicy`]: "IfNotPresent",
      [`${MAIN}.resources`]: {},
      [`${MAIN}.env`]: [],
      [`${POD}.dnsPolicy`]: "ClusterFirst",
      [`${POD}.terminationGracePeriodSeconds`]: 30,
      [`${POD}.securityContext`]: {},
    }),
  ),
  ...accepted("CronJob", { [`spec.jobTemplate.${MAIN}.image`]: "example.com/app:2" }),
  ...refused(
    "Service",
    change("spec.clusterIP", "<ip 1>", "<ip 2>"),
    { "spec.clusterIP": "<ip 1>" },
    { "spec.clusterIP": "None" },
    change("spec.loadBalancerClass", undefined, "example.com/a", BALANCER),
    change("spec.loadBalancerClass", "example.com/a", "example.com/b", BALANCER),
    dropping("spec.loadBalancerClass", "example.com/a", BALANCER),
    change("spec.healthCheckNodePort", "<port 1>", "<port 2>", LOCAL),
    [LOCAL, { "spec.healthCheckNodePort": "<port 1>" }],
    [{ "spec.clusterIP": "None" }, { "spec.clusterIP": undefined, "spec.type": "NodePort" }],
    [{ "spec.clusterIP": "None" }, { "spec.clusterIP": undefined, ...BALANCER }],
  ),
  ...accepted(
    "Service",
    { "spec.type": "NodePort" },
    dropping("spec.type", "LoadBalancer"),
    EXTERNAL,
    [EXTERNAL, { "spec.type": "ClusterIP", "spec.externalName": undefined, "spec.clusterIP": "None" }],
    { ...BALANCER, "spec.loadBalancerClass": "example.com/a" },
    dropping("spec.clusterIP", "<ip 1>"),
    change("spec.clusterIP", "<ip 1>", ""),
    dropping("spec.clusterIP", "None"),
    dropping("spec.healthCheckNodePort", "<port 1>", LOCAL),
  ),
  ...refused(
    "PersistentVolumeClaim",
    ...each({
      "spec.storageClassName": "rigid",
      "spec.accessModes": ["ReadWriteMany"],
      "spec.volumeMode": "Block",
      "spec.selector": {},
      "spec.dataSourceRef": cloneOf("a"),
      [SIZE]: "1G",
    }),
    { "spec.storageClassName": undefined },
    change("spec.dataSourceRef", cloneOf("a"), cloneOf("b")),
    change("spec.volumeName", "a", "b"),
    dropping("spec.volumeName", "a"),
    [{ "spec.storageClassName": "rigid" }, { [SIZE]: "2Gi" }],
    [{ "spec.storageClassName": "" }, { [SIZE]: "2Gi" }],
  ),
  ...accepted(
    "PersistentVolumeClaim",
    { "spec.volumeAttributesClassName": "a" },
    { [SIZE]: "2Gi" },
    { [SIZE]: "1024Mi" },
    dropping("spec.dataSourceRef", cloneOf("a")),
    change("spec.storageClassName", undefined, "rigid"),
    ...bothWays({ "spec.volumeMode": "Filesystem" }),
  ),
  ...refused(
    "PersistentVolume",
    { "spec.csi.volumeHandle": "b" },
    { "spec.csi": undefined, "spec.nfs": { server: "a", path: "/" } },
    { "spec.volumeMode": "Block" },
    change("spec.nodeAffinity", onNode("a"), onNode("b")),
  ),
  ...accepted(
    "PersistentVolume",
    ...each({
      "spec.capacity.storage": "2Gi",
      "spec.accessModes": ["ReadWriteMany"],
      "spec.storageClassName": "rigid",
      "spec.persistentVolumeReclaimPolicy": "Delete",
      "spec.mountOptions": ["ro"],
      "spec.nodeAffinity": onNode("a"),
      "spec.csi.readOnly": false,
      "spec.csi.controllerExpandSecretRef": { name: "a", namespace: "a" },
    }),
  ),
  ...refused(
    "StorageClass",
    ...each({ parameters: {}, provisioner: "b", reclaimPolicy: "Retain", volumeBindingMode: "WaitForFirstConsumer" }),
    change("parameters", { a: "1" }, { a: "2" }),
    dropping("reclaimPolicy", "Retain"),
  ),
  ...accepted(
    "StorageClass",
    ...each({ allowVolumeExpansion: true, mountOptions: ["ro"], parameters: null }),
    { allowedTopologies: [{ matchLabelExpressions: [{ key: "a", values: ["b"] }] }] },
    dropping("parameters", {}),
    ...bothWays({ reclaimPolicy: "Delete", volumeBindingMode: "Immediate" }),
  ),
  ...["RoleBinding", "ClusterRoleBinding"].flatMap((kind) => [
    ...refused(kind, { "roleRef.name": "edit" }),
    ...accepted(kind, { "subjects.0.name": "b" }, ...bothWays({ "roleRef.apiGroup": "rbac.authorization.k8s.io" })),
  ]),
  ...refused("Secret", { type: "example.com/a" }, dropping("type", "example.com/a"), [
    FROZEN,
    { stringData: { key: "two" } },
  ]),
  ...accepted("Secret", ...bothWays({ type: "Opaque" }), [FROZEN, { data: undefined, stringData: { key: "one" } }]),
  ...["Secret", "ConfigMap"].flatMap((kind) => [
    ...refused(
      kind,
      [FROZEN, { "data.key": "dHdv" }],
      [FROZEN, { "data.other": "" }],
      [FROZEN, { immutable: false }],
      dropping("immutable", true),
    ),
    ...accepted(kind, [FROZEN, { "metadata.labels": { a: "b" } }], { ...FROZEN, "data.key": "dHdv" }),
  ]),
  ...refused("ConfigMap", [FROZEN, { binaryData: { other: "/w==" } }]),
  ...refused("PriorityClass", { value: 2 }, { preemptionPolicy: "Never" }),
  ...accepted("PriorityClass", { description: "a" }, ...bothWays({ preemptionPolicy: "PreemptLowerPriority" })),
  ...refused("IngressClass", { "spec.controller": "example.com/b" }),
  ...accepted("IngressClass", { "spec.parameters": { kind: "ConfigMap", name: "a" } }),
  ...refused("RuntimeClass", { handler: "b" }),
  ...accepted("RuntimeClass", { overhead: { podFixed: { cpu: "1" } } }, { scheduling: { nodeSelector: { a: "b" } } }),
  ...refused("CSIDriver", { "spec.attachRequired": false }, { "spec.volumeLifecycleModes": ["Ephemeral"] }),
  ...accepted(
    "CSIDriver",
    ...each({
      "spec.podInfoOnMount": true,
      "spec.fsGroupPolicy": "File",
      "spec.storageCapacity": true,
      "spec.requiresRepublish": true,
      "spec.tokenRequests": [{ audience: "a" }],
      "spec.seLinuxMount": true,
    }),
    ...bothWays({ "spec.attachRequired": true, "spec.volumeLifecycleModes": ["Persistent"] }),
  ),
  ...refused(
    "Pod",
    { "spec.containers.0.env": [{ name: "A", value: "b" }] },
    { "spec.containers.0.resources": { limits: { cpu: "1" } } },
    change("spec.activeDeadlineSeconds", 60, 90),
  ),
  ...accepted(
    "Pod",
    ...each({ "spec.containers.0.image": "example.com/app:2", "metadata.labels": { a: "b" } }),
    { "spec.activeDeadlineSeconds": 60 },
    change("spec.activeDeadlineSeconds", 60, 30),
  ),
  ...refused(
    "CustomResourceDefinition",
    ...each({ "spec.scope": "Cluster", "spec.names.kind": "Other", "spec.versions": [crdVersion("v2", true)] }),
  ),
  ...accepted(
    "CustomResourceDefinition",
    ...each({ "spec.names.shortNames": ["t"], "spec.names.singular": "one", "spec.names.listKind": "Things" }),
    { "spec.names.categories": ["all"] },
    { "spec.versions": [crdVersion("v1", false, false), crdVersion("v2", true)] },
    change("spec.versions", [crdVersion("v1", true), crdVersion("v2", false)], [crdVersion("v1", true)]),
  ),
  ...refused(
    "Widget",
    { "spec.fixed": "b" },
    { "spec.defaulted": "b" },
    dropping("spec.defaulted", "b"),
    change("spec.block", { a: "a" }, {}),
    change("spec.pair", { a: "a" }, { a: "b" }),
    change("spec.list", ["a", "b"], ["b", "a"]),
    change("spec.byKey", { a: "a" }, { a: "b" }),
    change("spec.items", [{ name: "a", fixed: "a" }], [{ name: "b" }, { name: "a", fixed: "b" }]),
  ),
  ...accepted(
    "Widget",
    { "spec.free": "b" },
    { "spec.fixed": undefined },
    change("spec.fixed", undefined, "a"),
    change("spec.period", "1h", "60m"),
    change("spec.block", { a: "a" }, { a: "a", b: "b" }),
    change("spec.pair", { a: "a" }, { a: "a", b: "b" }),
    change("spec.set", ["a", "b"], ["b", "a"]),
    change("spec.items", [{ name: "a", fixed: "a" }], [{ name: "b", fixed: "b" }]),
    ...bothWays({ "spec.defaulted": "a" }),
  ),
  ...refused("ResourceQuota", { "spec.scopes": ["NotTerminating"] }),
  ...accepted("ResourceQuota", change("spec.scopes", ["Terminating", "BestEffort"], ["BestEffort", "Terminating"])),
  ...refused("EndpointSlice", { addressType: "IPv6" }),
  ...refused("VolumeAttributesClass", { "parameters.iops": "2" }),
  ...refused("ResourceClaimTemplate", { "spec.spec.devices.requests.0.exactly.count": 2 }),
  ...accepted("ResourceClaimTemplate", ...bothWays({ "spec.spec.devices.requests.0.exactly.count": 1 })),
  ...accepted("PodDisruptionBudget", { "spec.selector.matchLabels.app": "b" }),
];

export function titleOf({ kind, base, head }: Omit<Row, "refused">): string {
  const show = (edits: Edits) => JSON.stringify(edits, (_, value) => (value === undefined ? "(removed)" : value));
  return `${kind} ${Object.keys(base).length > 0 ? `${show(base)} then ` : ""}${show(head)}`;
}
