import fc from "fast-check";
import type { Edits } from "../support/lifecycle.ts";
import type { Row } from "../support/lifecycle-rows.ts";

const CLAIM = "spec.volumeClaimTemplates.0";
const POD = "spec.template.spec";
const MAIN = `${POD}.containers.0`;
const _ = undefined;

const SIZES = ["1Gi", "1024Mi", 1073741824, "1G", "1e9", "2Gi", "1.5Gi", "1536Mi"];
const MAPS = [_, {}, { a: "b" }, { a: "c" }, { a: "" }, { a: "b", c: "d" }];
const FLAGS = [_, true, false];
const probe = { httpGet: { port: 80 } };
const fromField = (fieldRef: object) => [
  { name: "A", valueFrom: { fieldRef: { fieldPath: "metadata.name", ...fieldRef } } },
];

const claimFields = (prefix: string) => ({
  [`${prefix}spec.resources.requests.storage`]: SIZES,
  [`${prefix}spec.accessModes`]: [["ReadWriteOnce"], ["ReadWriteMany"], ["ReadWriteOnce", "ReadOnlyMany"]],
  [`${prefix}spec.volumeMode`]: [_, "Filesystem", "Block"],
  [`${prefix}spec.storageClassName`]: [_, "", "growing", "rigid"],
  [`${prefix}spec.selector`]: [_, {}, { matchLabels: { a: "b" } }, { matchLabels: { a: "b" }, matchExpressions: [] }],
  [`${prefix}metadata.labels`]: MAPS,
});

const podFields = (pod: string, main: string) => ({
  [`${main}.image`]: ["example.com/app:1", "example.com/app:2", "example.com:5000/app", "example.com/app:latest"],
  [`${main}.args`]: [_, [], ["a"], ["a", ""]],
  [`${main}.tty`]: FLAGS,
  [`${main}.workingDir`]: [_, "", "/a"],
  [`${main}.terminationMessagePolicy`]: [_, "File", "FallbackToLogsOnError"],
  [`${main}.ports`]: [_, [{ containerPort: 80 }], [{ containerPort: 80, protocol: "TCP" }]],
  [`${main}.env`]: [_, [{ name: "A" }], [{ name: "A", value: "" }], fromField({}), fromField({ apiVersion: "v1" })],
  [`${main}.resources`]: [_, {}, { requests: { cpu: 0.5 } }, { requests: { cpu: "500m" } }, { limits: {} }],
  [`${main}.securityContext`]: [_, {}, { capabilities: {} }, { runAsUser: 0 }, { runAsUser: 1 }, { privileged: false }],
  [`${main}.livenessProbe`]: [_, probe, { ...probe, periodSeconds: 10 }, { httpGet: { port: 80, scheme: "HTTP" } }],
  [`${pod}.dnsPolicy`]: [_, "ClusterFirst", "Default"],
  [`${pod}.affinity`]: [_, {}, { podAntiAffinity: {} }, { nodeAffinity: {} }],
  [`${pod}.hostPID`]: FLAGS,
  [`${pod}.enableServiceLinks`]: FLAGS,
  [`${pod}.nodeSelector`]: MAPS,
  [`${pod}.securityContext`]: [_, {}, { fsGroup: 0 }, { sysctls: [] }],
  [`${pod}.terminationGracePeriodSeconds`]: [_, 0, 30],
  [`${pod}.volumes`]: [
    [{ name: "a" }],
    [{ name: "a", emptyDir: {} }],
    [{ name: "a", secret: { secretName: "a" } }],
    [{ name: "a", secret: { secretName: "a", defaultMode: 420 } }],
    [{ name: "a", secret: { secretName: "a", optional: false } }],
  ],
});

/** Values that a field may take, many of them equal once the server has stored them. */
const POOLS: Record<string, Record<string, unknown[]>> = {
  StatefulSet: {
    ...claimFields(`${CLAIM}.`),
    [`${CLAIM}.metadata.annotations`]: MAPS,
    "spec.serviceName": [_, "", "a", "b"],
    "spec.podManagementPolicy": [_, "OrderedReady", "Parallel"],
    "spec.replicas": [_, 0, 2],
    "spec.updateStrategy": [_, { type: "OnDelete" }, { type: "RollingUpdate" }, { rollingUpdate: { partition: 1 } }],
  },
  Deployment: {
    "spec.selector.matchLabels.tier": [_, "t"],
    "spec.selector.matchExpressions": [_, [], [{ key: "app", operator: "Exists" }]],
    "spec.strategy": [_, { type: "Recreate" }, { type: "RollingUpdate" }, { rollingUpdate: { maxSurge: 1 } }],
    "spec.template.metadata.annotations": MAPS,
  },
  Job: {
    ...podFields(POD, MAIN),
    [`${MAIN}.imagePullPolicy`]: [_, "Always", "IfNotPresent"],
    [`${POD}.serviceAccountName`]: [_, "", "a"],
    "spec.completions": [_, 1, 2],
    "spec.parallelism": [_, 1, 2],
    "spec.completionMode": [_, "NonIndexed", "Indexed"],
    "spec.suspend": FLAGS,
    "spec.template.metadata.annotations": MAPS,
  },
  Pod: podFields("spec", "spec.containers.0"),
  Service: {
    "spec.type": [_, "ClusterIP", "NodePort", "LoadBalancer"],
    "spec.clusterIP": [_, "", "None"],
    "spec.loadBalancerClass": [_, "example.com/a", "example.com/b"],
  },
  PersistentVolumeClaim: { ...claimFields(""), "spec.volumeName": [_, "a", "b"] },
  Secret: {
    immutable: [_, true, true, false],
    type: [_, "", "Opaque", "example.com/a"],
    data: [_, {}, { key: "b25l" }, { key: "dHdv" }],
    stringData: [_, { key: "one" }, { other: "one" }],
  },
  ConfigMap: { immutable: [_, true, true, false], data: MAPS, "metadata.labels": MAPS },
  StorageClass: { parameters: MAPS, reclaimPolicy: [_, "Delete", "Retain"], allowVolumeExpansion: FLAGS },
  Widget: {
    "spec.fixed": [_, "a", "b"],
    "spec.defaulted": [_, "a", "b"],
    "spec.block": [_, { a: "a" }, { a: "a", b: "b" }, { b: "c" }],
    "spec.set": [_, ["a"], ["a", "b"], ["b", "a"]],
    "spec.byKey": [_, { a: "b" }, { a: "c" }, { a: "b", c: "d" }],
  },
};

function mutationOf(kind: string) {
  const pool = POOLS[kind]!;
  const editsOf = (paths: string[]): fc.Arbitrary<Edits> =>
    fc.record(Object.fromEntries(paths.map((path) => [path, fc.constantFrom(...pool[path]!)])));
  const paths = Object.keys(pool);
  return fc
    .tuple(fc.shuffledSubarray(paths, { minLength: 1, maxLength: 2 }), fc.shuffledSubarray(paths, { maxLength: 3 }))
    .chain(([changed, others]) => fc.record({ base: editsOf([...others, ...changed]), head: editsOf(changed) }))
    .filter(({ base, head }) => Object.keys(head).some((path) => base[path] !== head[path]))
    .map((edits) => ({ kind, ...edits }));
}

export function randomMutations(seed: number, count: number): Omit<Row, "refused">[] {
  const kinds = [...Object.keys(POOLS), "Job", "Job", "StatefulSet"];
  return fc.sample(fc.oneof(...kinds.map(mutationOf)), { seed, numRuns: count, unbiased: true });
}
