import { fluxMinor, kubeMinor } from "../../src/config/platform.ts";
import { memoryFileSet } from "../../src/files/file-set.ts";
import { resolveQuotes } from "../../src/util/quote.ts";

/** Dotted paths to values; undefined removes a field, and `\.` is a dot inside a key. */
export type Edits = Record<string, unknown>;

export function edited(object: any, edits: Edits = {}) {
  const copy = structuredClone(object);
  for (const [path, value] of Object.entries(edits)) {
    const keys = path.split(/(?<!\\)\./).map((key) => key.replaceAll("\\.", "."));
    const last = keys.pop()!;
    let node = copy;
    for (const key of keys) {
      if (value !== undefined) node[key] ??= {};
      node = node?.[key];
    }
    if (value !== undefined) node[last] = structuredClone(value);
    else if (node) delete node[last];
  }
  return copy;
}

export const KEEP = "metadata.annotations.helm\\.sh/resource-policy";
export const HOOK = "metadata.annotations.helm\\.sh/hook";
export const HOOK_POLICY = "metadata.annotations.helm\\.sh/hook-delete-policy";

const containers = [{ name: "main", image: "example.com/app:1" }];
const workload = {
  selector: { matchLabels: { app: "a" } },
  template: { metadata: { labels: { app: "a", tier: "t" } }, spec: { containers } },
};
const claimSpec = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } };
const jobSpec = { template: { spec: { restartPolicy: "Never", containers } } };
const binding = {
  roleRef: { kind: "ClusterRole", name: "view" },
  subjects: [{ kind: "User", name: "a", apiGroup: "rbac.authorization.k8s.io" }],
};

export const claimTemplate = (name: string) => ({ metadata: { name }, spec: claimSpec });

export const crdVersion = (name: string, storage: boolean, served = true) => ({
  name,
  storage,
  served,
  schema: { openAPIV3Schema: { type: "object" } },
});

const NAMESPACED: Record<string, [string, object]> = {
  StatefulSet: ["apps/v1", { spec: { ...workload, serviceName: "a", volumeClaimTemplates: [claimTemplate("data")] } }],
  Deployment: ["apps/v1", { spec: workload }],
  DaemonSet: ["apps/v1", { spec: workload }],
  ReplicaSet: ["apps/v1", { spec: workload }],
  Job: ["batch/v1", { spec: jobSpec }],
  CronJob: ["batch/v1", { spec: { schedule: "0 0 * * *", jobTemplate: { spec: jobSpec } } }],
  Pod: ["v1", { spec: { containers } }],
  Service: ["v1", { spec: { selector: { app: "a" }, ports: [{ port: 80 }] } }],
  PersistentVolumeClaim: ["v1", { spec: { ...claimSpec, storageClassName: "growing" } }],
  Secret: ["v1", { data: { key: "b25l" } }],
  ConfigMap: ["v1", { data: { key: "one" } }],
  ResourceQuota: ["v1", { spec: { hard: { pods: "9999" }, scopes: ["Terminating"] } }],
  RoleBinding: ["rbac.authorization.k8s.io/v1", binding],
  EndpointSlice: ["discovery.k8s.io/v1", { addressType: "IPv4", endpoints: [] }],
  PodDisruptionBudget: ["policy/v1", { spec: { minAvailable: 1, selector: workload.selector } }],
  ResourceClaimTemplate: [
    "resource.k8s.io/v1",
    { spec: { spec: { devices: { requests: [{ name: "a", exactly: { deviceClassName: "a" } }] } } } },
  ],
  Widget: ["example.com/v1", { spec: { fixed: "a", free: "a" } }],
};

const CLUSTER_SCOPED: Record<string, [string, object]> = {
  Namespace: ["v1", {}],
  PersistentVolume: [
    "v1",
    { spec: { accessModes: ["ReadWriteOnce"], capacity: { storage: "1Gi" }, csi: { driver: "a", volumeHandle: "a" } } },
  ],
  StorageClass: ["storage.k8s.io/v1", { provisioner: "example.com/a" }],
  CSIDriver: ["storage.k8s.io/v1", { spec: {} }],
  VolumeAttributesClass: ["storage.k8s.io/v1", { driverName: "a", parameters: { iops: "1" } }],
  ClusterRoleBinding: ["rbac.authorization.k8s.io/v1", binding],
  PriorityClass: ["scheduling.k8s.io/v1", { value: 1 }],
  IngressClass: ["networking.k8s.io/v1", { spec: { controller: "example.com/a" } }],
  RuntimeClass: ["node.k8s.io/v1", { handler: "a" }],
};

/** The smallest valid object of a kind, with edits. A CRD's name is `things.NAME.example.com`. */
export function sample(kind: string, name: string, edits: Edits = {}) {
  if (kind === "CustomResourceDefinition") {
    const group = `${name}.example.com`;
    const names = { kind: "Thing", plural: "things" };
    const spec = { group, scope: "Namespaced", names, versions: [crdVersion("v1", true)] };
    return edited({ apiVersion: "apiextensions.k8s.io/v1", kind, metadata: { name: `things.${group}` }, spec }, edits);
  }
  const [apiVersion, body] = NAMESPACED[kind] ?? CLUSTER_SCOPED[kind]!;
  const metadata = kind in NAMESPACED ? { name, namespace: "default" } : { name };
  return edited(JSON.parse(JSON.stringify({ apiVersion, kind, metadata, ...body })), edits);
}

const text = { type: "string" };
const fixed = (schema: object, rule = "self == oldSelf") => ({
  ...schema,
  "x-kubernetes-validations": [{ rule, message: "set once" }],
});
const short = { ...text, maxLength: 20 };
const item = { type: "object", required: ["name"], properties: { name: short, fixed: fixed(short), free: text } };

const WIDGET_CRD = sample("CustomResourceDefinition", "", {
  "metadata.name": "widgets.example.com",
  "spec.group": "example.com",
  "spec.names": { kind: "Widget", plural: "widgets" },
  "spec.versions.0.schema.openAPIV3Schema.properties.spec": {
    type: "object",
    properties: {
      free: text,
      fixed: fixed(text),
      defaulted: fixed({ ...text, default: "a" }, "oldSelf==self"),
      period: fixed({ ...text, format: "duration" }),
      block: fixed({ type: "object", properties: { a: text, b: { ...text, default: "b" } } }),
      pair: fixed({ type: "object", required: ["a"], properties: { a: text, b: text } }, "self.a == oldSelf.a"),
      list: fixed({ type: "array", maxItems: 9, items: short }),
      set: fixed({ type: "array", maxItems: 9, items: short, "x-kubernetes-list-type": "set" }),
      byKey: { type: "object", maxProperties: 9, additionalProperties: fixed(short) },
      items: {
        type: "array",
        maxItems: 9,
        items: item,
        "x-kubernetes-list-type": "map",
        "x-kubernetes-list-map-keys": ["name"],
      },
    },
  },
});

export const SURROUNDINGS = {
  crds: [WIDGET_CRD],
  storageClasses: [sample("StorageClass", "growing", { allowVolumeExpansion: true }), sample("StorageClass", "rigid")],
  declaredApis: [],
};

/** The `spec.upgrade` that settles each apply method. */
export const METHODS = {
  ssa: { serverSideApply: "enabled" },
  csa: { serverSideApply: "disabled" },
  put: { serverSideApply: "disabled", force: true },
};

interface Side {
  objects?: any[];
  crds?: any[];
  /** Of the owner. */
  spec?: object;
  chart?: { name?: string; files?: Record<string, string> };
}

/** Every object comes from `templates/main.yaml`. */
export function snapshotOf({ objects = [], crds = [], spec = {}, chart = {} }: Side, kind = "HelmRelease"): any {
  const files = Object.entries(chart.files ?? {});
  return {
    owner: { apiVersion: "helm.toolkit.fluxcd.io/v2", kind, metadata: { name: "web", namespace: "apps" }, spec },
    manifests: objects.map((object) => ({ object, template: "templates/main.yaml" })),
    crds: crds.map((object) => ({ object, template: "crds/main.yaml" })),
    chart: {
      name: chart.name ?? "web",
      files: memoryFileSet(new Map(files.map(([path, content]) => [path, Buffer.from(content)]))),
      traits: { lookup: files.some(([, content]) => content.includes("lookup")) },
    },
  };
}

export function subjectOf(base: Side | undefined, head: Side, options: any = {}): any {
  const { kind = "HelmRelease", kube = 34, flux = 9, gates = {}, again, surroundings } = options;
  return {
    ...snapshotOf(head, kind),
    kind,
    platform: { kube: kubeMinor(kube), flux: fluxMinor(flux), gates },
    surroundings: { ...SURROUNDINGS, ...surroundings },
    patches: [],
    history: base ? "existing" : "new",
    base: base && snapshotOf(base, kind),
    again: again && snapshotOf({ objects: again }).manifests,
  };
}

/** A problem's message and fix as a reader sees them. */
export const wordsOf = ({ message, fix }: any): string => resolveQuotes(`${message} ${fix}`, (span) => span);
