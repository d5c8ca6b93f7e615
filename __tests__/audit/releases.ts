// Constructed HelmReleases and events, for varying one field at a time. recorded.test.ts has those that helm-controller wrote.

const DEPLOYED = "2026-03-02T09:00:00Z";
export const stamp = (seconds: number) =>
  new Date(Date.parse(DEPLOYED) + seconds * 1000).toISOString().replace(".000", "");
export const DAY = 86_400;

export const postRenderers = (...operations: object[]) => [
  { kustomize: { patches: [{ target: { kind: "Deployment" }, patch: JSON.stringify(operations) }] } },
];
export const SOUND = postRenderers({ op: "add", path: "/spec/template/spec/priorityClassName", value: "high" });
export const BROKEN = postRenderers({ op: "add", path: "/spec/template/spec/securityContext/fsGroup", value: 2000 });

export const condition = (type: string, status: string, reason: string, message = "", more = {}) => ({
  type,
  status,
  reason,
  message,
  lastTransitionTime: stamp(10),
  observedGeneration: 2,
  ...more,
});

export const revision = (version: number, action: string | undefined, status = "deployed", more = {}) => ({
  version,
  action,
  status,
  name: "shop",
  namespace: "store",
  chartName: "shop",
  chartVersion: "1.0.0",
  configDigest: "sha256:a",
  lastDeployed: DEPLOYED,
  ...more,
});

/** Ready and Released, both True since `seconds` after the newest revision. */
export const succeeded = (seconds = 10, reason = "UpgradeSucceeded") =>
  ["Ready", "Released"].map((type) => condition(type, "True", reason, "", { lastTransitionTime: stamp(seconds) }));

export const upgradeError = (error: string) =>
  `Helm upgrade failed for release store/shop with chart shop@1.0.0: ${error}`;
export const failed = (error: string, more = {}) =>
  ["Ready", "Released"].map((type) => condition(type, "False", "UpgradeFailed", upgradeError(error), more));
export const STALLED = condition("Stalled", "True", "RetriesExceeded", "Failed to upgrade after 1 attempt(s)");

/** A healthy release, unless `status` says otherwise. */
export function release(status = {}, spec = {}, name = "shop"): any {
  return {
    apiVersion: "helm.toolkit.fluxcd.io/v2",
    kind: "HelmRelease",
    metadata: { name, namespace: "store", generation: 2, uid: "uid-1" },
    spec: {
      interval: "10m",
      chart: { spec: { chart: "shop", version: "1.0.0", sourceRef: { kind: "HelmRepository", name: "charts" } } },
      ...spec,
    },
    status: {
      conditions: succeeded(),
      history: [revision(2, "upgrade")],
      observedGeneration: 2,
      lastAttemptedGeneration: 2,
      lastAttemptedRevision: "1.0.0",
      lastAttemptedReleaseActionDuration: "9.5s",
      storageNamespace: "store",
      ...status,
    },
  };
}

/** An API server starts every object at generation 1. */
export const firstGeneration = (object: unknown) =>
  JSON.parse(JSON.stringify(object), (key, value) => (/generation$/i.test(key) ? 1 : value));

export function event(reason: string, message: string, seconds: number, about = {}): any {
  const involvedObject = { kind: "HelmRelease", namespace: "store", name: "shop", uid: "uid-1", ...about };
  return {
    apiVersion: "v1",
    kind: "Event",
    metadata: { name: `${involvedObject.name}.${reason.toLowerCase()}.${seconds}`, namespace: "store" },
    involvedObject,
    reason,
    message,
    type: reason.endsWith("Failed") ? "Warning" : "Normal",
    lastTimestamp: stamp(seconds),
  };
}

export const HELM_RELEASES = "/apis/helm.toolkit.fluxcd.io/v2/namespaces/store/helmreleases";

/** A CRD that takes any content, and lets a create set the status. */
export const looseCrd = (group: string, kind: string, plural: string, version: string) => ({
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  metadata: { name: `${plural}.${group}` },
  spec: {
    group,
    scope: "Namespaced",
    names: { kind, plural },
    versions: [
      {
        name: version,
        served: true,
        storage: true,
        schema: { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } },
      },
    ],
  },
});

export const CHART = {
  "Chart.yaml": "apiVersion: v2\nname: shop\nversion: 1.0.0\n",
  "values.yaml": "password: unset\n",
  "templates/main.yaml": `apiVersion: apps/v1
kind: Deployment
metadata: {name: {{ .Release.Name }} }
spec:
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}, annotations: {roll: {{ randAlpha 8 | squote }} }}
    spec:
      containers: [{name: shop, image: shop}]
---
apiVersion: v1
kind: Secret
metadata: {name: {{ .Release.Name }} }
stringData:
  password: {{ .Values.password | quote }}
`,
};
