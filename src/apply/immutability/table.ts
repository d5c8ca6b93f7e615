import { isDeepStrictEqual } from "node:util";
import { type Fields, groupOf, type KubeObject, listAt } from "../../kube/object.ts";
import { stored } from "../defaults.ts";
import { customResource, definition } from "./custom.ts";
import { configMap, secret } from "./data.ts";
import { immutable, immutableFields, type Judge, type Refusal, type UpdateContext } from "./difference.ts";
import { service } from "./service.ts";
import { claim, csiDriver, storageClass, volume } from "./storage.ts";
import { job, pod, statefulSet } from "./workloads.ts";

function asStored(judge: Judge): Judge {
  return (before, after, cluster) => judge(stored(before, cluster.kube), stored(after, cluster.kube), cluster);
}

/** Immutable fields by dotted path, each with its default. */
function fields(defaults: Fields): Judge {
  return asStored((before, after) => immutableFields(before, after, defaults));
}

const quota: Judge = (before, after) => {
  const scopes = (object: Fields): unknown[] => [...new Set(listAt(object, "spec", "scopes"))].sort();
  return immutable(["spec", "scopes"], scopes(before), scopes(after));
};

const DEVICE_DEFAULTS: Fields = { allocationMode: "ExactCount", count: 1, operator: "Equal" };

/** The versions of this API differ in shape, so only objects of one version can be compared. */
const deviceClaim: Judge = (before, after) => {
  if (before.apiVersion !== after.apiVersion) return [];
  return immutable(["spec"], before.spec, after.spec).filter(({ path, from, to }) => {
    const fallback = DEVICE_DEFAULTS[String(path.at(-1))];
    return (from ?? fallback) !== (to ?? fallback);
  });
};

const selector = fields({ "spec.selector": undefined });
const roleRef = fields({ roleRef: undefined });

const JUDGES: Record<string, Judge> = {
  "apps/StatefulSet": asStored(statefulSet),
  "apps/Deployment": selector,
  "apps/DaemonSet": selector,
  "apps/ReplicaSet": selector,
  "batch/Job": asStored(job),
  "/Pod": asStored(pod),
  "/Service": asStored(service),
  "/PersistentVolumeClaim": asStored(claim),
  "/PersistentVolume": asStored(volume),
  "/Secret": secret,
  "/ConfigMap": configMap,
  "/ResourceQuota": quota,
  "storage.k8s.io/StorageClass": storageClass,
  "storage.k8s.io/CSIDriver": asStored(csiDriver),
  "storage.k8s.io/VolumeAttributesClass": fields({ driverName: undefined, parameters: undefined }),
  "rbac.authorization.k8s.io/RoleBinding": roleRef,
  "rbac.authorization.k8s.io/ClusterRoleBinding": roleRef,
  "scheduling.k8s.io/PriorityClass": fields({ value: 0, preemptionPolicy: "PreemptLowerPriority" }),
  "networking.k8s.io/IngressClass": fields({ "spec.controller": undefined }),
  "node.k8s.io/RuntimeClass": fields({ handler: undefined }),
  "discovery.k8s.io/EndpointSlice": fields({ addressType: undefined }),
  "resource.k8s.io/ResourceClaim": asStored(deviceClaim),
  "resource.k8s.io/ResourceClaimTemplate": asStored(deviceClaim),
  "apiextensions.k8s.io/CustomResourceDefinition": definition,
};

/** What the API server will not let change when `before` is updated to `after`. */
export function refusedChanges(before: KubeObject, after: KubeObject, cluster: UpdateContext): Refusal[] {
  if (isDeepStrictEqual(before, after)) return [];
  const judge = JUDGES[`${groupOf(after)}/${after.kind}`];
  return judge ? judge(before, after, cluster) : customResource(before, after, cluster.crds);
}
