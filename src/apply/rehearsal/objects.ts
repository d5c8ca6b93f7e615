import { applierOf } from "../../flux/applier.ts";
import type { Resource } from "../../flux/resource.ts";
import { releaseIdentity } from "../../helm/release-identity.ts";
import {
  type Fields,
  fieldsAt,
  groupOf,
  isFields,
  isHook,
  isKind,
  type KeyPath,
  type KubeObject,
  listAt,
  mapLeaves,
  textAt,
  twinOf,
} from "../../kube/object.ts";
import { isIdle, podOf } from "../../kube/workload.ts";
import { isSecret } from "../../secrets/secret-data.ts";

/** Valid as a Docker config, which is the only value that the server parses. */
const DUMMY = "{}";
const PUBLIC_FIELDS = ["apiVersion", "kind", "metadata", "type", "immutable"];

/** The object without any Secret's value. Nothing else reaches the server. */
export function withoutSecrets(resource: Resource): KubeObject {
  const twin = twinOf(resource);
  if (!isSecret(twin)) return twin;
  const dummies = Object.entries(twin)
    .filter(([key]) => !PUBLIC_FIELDS.includes(key))
    .map(([key, value]) => [
      key,
      mapLeaves(value, (leaf) => (leaf === null ? leaf : key === "data" ? btoa(DUMMY) : DUMMY)),
    ]);
  // kubectl's annotation repeats the data.
  const { "kubectl.kubernetes.io/last-applied-configuration": _copy, ...annotations } = fieldsAt(
    twin.metadata,
    "annotations",
  );
  return { ...twin, ...Object.fromEntries(dummies), metadata: { ...twin.metadata, annotations } };
}

/** The object as its controller sends it, with the labels that a policy may ask for. */
export function asSent(resource: Resource): KubeObject {
  const object = withoutSecrets(resource);
  const by = resource.emitted?.by ?? resource.kustomization.resource;
  const applier = by ? twinOf(by) : applierOf(resource);
  const { name, namespace = "" } = applier.metadata;
  const adding = (field: string, added: Fields): Fields => {
    const own = object.metadata[field] ?? {};
    return { [field]: isFields(own) ? { ...own, ...added } : own };
  };
  if (applier.kind === "HelmRelease") {
    if (isHook(object)) return object;
    const release = releaseIdentity(applier);
    const metadata = {
      ...object.metadata,
      ...adding("labels", { "app.kubernetes.io/managed-by": "Helm" }),
      ...adding("annotations", {
        "meta.helm.sh/release-name": release.name,
        "meta.helm.sh/release-namespace": release.namespace,
      }),
    };
    return { ...object, metadata };
  }
  const { status: _status, ...rest } = object;
  const { creationTimestamp: _created, ...metadata } = object.metadata;
  const labels = { "kustomize.toolkit.fluxcd.io/name": name, "kustomize.toolkit.fluxcd.io/namespace": namespace };
  const isLabelled = applier.kind === "Kustomization" && namespace !== "";
  return { ...rest, metadata: { ...metadata, ...(isLabelled && adding("labels", labels)) } };
}

/** For each workload, the kind that owns its pods and the controller that makes them. */
const WORKLOADS: Readonly<Record<string, readonly [string, string]>> = {
  "apps/Deployment": ["apps/v1 ReplicaSet", "replicaset-controller"],
  "apps/ReplicaSet": ["apps/v1 ReplicaSet", "replicaset-controller"],
  "apps/StatefulSet": ["apps/v1 StatefulSet", "statefulset-controller"],
  "apps/DaemonSet": ["apps/v1 DaemonSet", "daemon-set-controller"],
  "batch/Job": ["batch/v1 Job", "job-controller"],
  "batch/CronJob": ["batch/v1 Job", "job-controller"],
  "/ReplicationController": ["v1 ReplicationController", "replication-controller"],
};

export const accountName = (namespace: string, name: string): string => `system:serviceaccount:${namespace}:${name}`;

/** A Pod as the workload's controller would make it, who sends it, and where its template lies. */
export function podToSend(workload: KubeObject): { pod: KubeObject; user: string; path: KeyPath } | undefined {
  const [owner, controller] = WORKLOADS[`${groupOf(workload)}/${workload.kind}`] ?? [];
  const path = podOf(workload)?.path;
  if (!owner || !controller || !path || isIdle(workload)) return undefined;
  const { name, namespace } = workload.metadata;
  const [apiVersion, kind] = owner.split(" ");
  const spec = fieldsAt(workload, ...path, "spec");
  const claims = listAt(workload, "spec", "volumeClaimTemplates").map((claim) => textAt(claim, "metadata", "name"));
  const volumes = [
    ...listAt(spec, "volumes").filter((volume) => !claims.includes(textAt(volume, "name"))),
    ...claims.map((claim) => ({ name: claim, persistentVolumeClaim: { claimName: `${claim}-${name}-0` } })),
  ];
  const { labels, annotations } = fieldsAt(workload, ...path, "metadata");
  const ownerReferences = [{ apiVersion, kind, name, uid: "0", controller: true }];
  const metadata = { name: `${name}-0`, generateName: `${name}-`, namespace, labels, annotations, ownerReferences };
  const pod = { apiVersion: "v1", kind: "Pod", metadata, spec: { ...spec, volumes } };
  return { pod, user: accountName("kube-system", controller), path };
}

/** A CRD that takes any object of a kind, so that policies can judge one whose real CRD is not in Git. */
export function placeholderCrd(object: KubeObject, others: readonly KubeObject[]): KubeObject {
  const [group, kind] = [groupOf(object), object.kind];
  const plural = `${kind
    .toLowerCase()
    .replace(/(?<=[^aeiou])y$/, "ie")
    .replace(/(s|x|ch)$/, "$1e")}s`;
  const versions = new Set(
    [object, ...others].filter((each) => isKind(each, group, kind)).map(({ apiVersion }) => apiVersion.split("/")[1]),
  );
  const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } };
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${plural}.${group}`, annotations: { "api-approved.kubernetes.io": "unapproved" } },
    spec: {
      group,
      names: { kind, plural },
      scope: object.metadata.namespace ? "Namespaced" : "Cluster",
      versions: [...versions].map((name, index) => ({ name, served: true, storage: index === 0, schema })),
    },
  };
}
