import { fieldsAt, groupOf, isFields, type KeyPath, type KubeObject, listAt, valueAt } from "./object.ts";

const TEMPLATE = ["spec", "template"];

/** The built-in kinds that run pods: their group, and where they hold the pod. */
const WORKLOADS = new Map<string, { group: string; path: KeyPath }>([
  ["Pod", { group: "", path: [] }],
  ["ReplicationController", { group: "", path: TEMPLATE }],
  ["Deployment", { group: "apps", path: TEMPLATE }],
  ["ReplicaSet", { group: "apps", path: TEMPLATE }],
  ["StatefulSet", { group: "apps", path: TEMPLATE }],
  ["DaemonSet", { group: "apps", path: TEMPLATE }],
  ["Job", { group: "batch", path: TEMPLATE }],
  ["CronJob", { group: "batch", path: ["spec", "jobTemplate", ...TEMPLATE] }],
]);

export const WORKLOAD_KINDS = [...WORKLOADS.keys()];

/** A Pod as the workload's controller would send it, and the path of its template. Undefined for any other object. */
export function podOf(workload: KubeObject): { pod: KubeObject; path: KeyPath } | undefined {
  const { group, path = [] } = WORKLOADS.get(workload.kind) ?? {};
  const spec = valueAt(workload, ...path, "spec");
  if (group !== groupOf(workload) || !isFields(spec)) return undefined;
  // A StatefulSet's claim takes the place of a volume of the same name.
  const claims = listAt(workload, "spec", "volumeClaimTemplates").map((claim) => valueAt(claim, "metadata", "name"));
  const volumes = listAt(spec, "volumes").map((volume) => {
    const name = valueAt(volume, "name");
    return claims.includes(name) ? { name, persistentVolumeClaim: { claimName: name } } : volume;
  });
  const { name, namespace } = workload.metadata;
  const metadata = { ...fieldsAt(workload, ...path, "metadata"), name, namespace };
  return {
    pod: { apiVersion: "v1", kind: "Pod", metadata, spec: claims.length > 0 ? { ...spec, volumes } : spec },
    path,
  };
}

/** Whether a workload is scaled to zero or suspended, and so starts no pods. */
export const isIdle = (workload: KubeObject): boolean =>
  valueAt(workload, "spec", "replicas") === 0 || valueAt(workload, "spec", "suspend") === true;
