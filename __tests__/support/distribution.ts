import { toYaml } from "../../src/yaml/parse.ts";

const stream = (...objects: object[]) => objects.map((object) => toYaml(object)).join("---\n");
export const object = (apiVersion: string, kind: string, name: string, fields = {}, labels = {}) => ({
  apiVersion,
  kind,
  metadata: { name, labels },
  ...fields,
});

function component(name: string) {
  const labels = { "app.kubernetes.io/component": name, "app.kubernetes.io/part-of": "flux" };
  const stores = name.startsWith("source");
  const leading = name === "notification-controller" ? ["--watch", "--log"] : ["--events", "--watch", "--log"];
  const manager = {
    name: "manager",
    image: `fluxcd/${name}:v0`,
    args: [...leading, ...(stores ? ["--a", "--b", "--c", "--address"] : [])],
    securityContext: {
      runAsNonRoot: true,
      readOnlyRootFilesystem: true,
      allowPrivilegeEscalation: false,
      capabilities: { drop: ["ALL"] },
      seccompProfile: { type: "RuntimeDefault" },
    },
    volumeMounts: [{ name: "data", mountPath: "/data" }],
  };
  const pod = { containers: [manager], securityContext: { fsGroup: 1 }, volumes: [{ name: "data", emptyDir: {} }] };
  const spec = {
    selector: { matchLabels: { app: name } },
    template: { metadata: { labels: { app: name } }, spec: pod },
  };
  const sources = { eventSources: { items: { properties: { kind: { enum: ["Bucket"] } } } } };
  const versions = [{ schema: { openAPIV3Schema: { properties: { spec: { properties: sources } } } } }];
  const group = "notification.toolkit.fluxcd.io";
  const crd = (kind: string) =>
    object("apiextensions.k8s.io/v1", "CustomResourceDefinition", `${kind.toLowerCase()}s.${group}`, {
      spec: { group, names: { kind }, versions },
    });
  return stream(
    ...(name === "notification-controller" ? [crd("Alert"), crd("Provider")] : []),
    object("v1", "ServiceAccount", name, {}, labels),
    ...(stores ? [object("v1", "Service", name, { spec: { selector: { app: name } } }, labels)] : []),
    object("apps/v1", "Deployment", name, { spec }, labels),
  );
}

/** A small Flux distribution, laid out as in the operator's artifact. */
export function distribution(version: string) {
  const RBAC = "rbac.authorization.k8s.io";
  const names = ["source", "kustomize", "helm", "notification", "image-reflector"].map((name) => `${name}-controller`);
  const binding = {
    roleRef: { apiGroup: RBAC, kind: "ClusterRole", name: "crd-controller" },
    subjects: [{ kind: "ServiceAccount", name: "helm-controller", namespace: "flux-system" }],
  };
  const newTag = `v1.${Number(version.split(".")[1]) - 3}.0`;
  const pins = (registry: string) =>
    toYaml({ images: [{ name: `${registry}/helm-controller`, newTag, digest: `sha256:${"ab".repeat(32)}` }] });
  return {
    ...Object.fromEntries(
      [...names, "source-watcher"].map((name) => [`flux/${version}/${name}.yaml`, component(name)]),
    ),
    [`flux/${version}/policies.yaml`]: stream(object("networking.k8s.io/v1", "NetworkPolicy", "allow-egress")),
    [`flux/${version}/rbac.yaml`]: stream(
      object("v1", "ResourceQuota", "critical-pods"),
      object(`${RBAC}/v1`, "ClusterRole", "crd-controller", { rules: [{ resources: ["serviceaccounts/token"] }] }),
      object(`${RBAC}/v1`, "ClusterRoleBinding", "crd-controller", binding),
    ),
    [`flux-images/${version}/upstream-alpine.yaml`]: pins("ghcr.io/fluxcd"),
    [`flux-images/${version}/enterprise-alpine.yaml`]: pins("vendor.test/alpine"),
  };
}
