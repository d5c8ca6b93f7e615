import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  selects
} from "./chunk-6YJ7XYJ5.js";
import {
  quote
} from "./chunk-ITJGERHY.js";
import {
  fieldsAt,
  isFields,
  listAt,
  textAt,
  valueAt
} from "./chunk-QR6WMCBJ.js";

// src/render/instance-spec.ts
var SOURCE = "source-controller";
var KUSTOMIZE = "kustomize-controller";
var HELM = "helm-controller";
var NOTIFICATION = "notification-controller";
var WATCHER = "source-watcher";
var IMAGE_CONTROLLERS = ["image-reflector-controller", "image-automation-controller"];
var DEFAULT_COMPONENTS = [SOURCE, KUSTOMIZE, HELM, NOTIFICATION];
var COMPONENTS = [...DEFAULT_COMPONENTS, ...IMAGE_CONTROLLERS, WATCHER];
function instanceSpec(instance) {
  const optional = (field) => {
    const value = valueAt(instance, "spec", field);
    return isFields(value) ? value : void 0;
  };
  const listed = listAt(instance, "spec", "components").map(String);
  const sharding = optional("sharding");
  const path = ["spec", "kustomize", "patches"];
  return {
    namespace: textAt(instance.metadata, "namespace") ?? "flux-system",
    components: listed.length > 0 ? listed : DEFAULT_COMPONENTS,
    distribution: optional("distribution") ?? {},
    cluster: optional("cluster") ?? {},
    domain: textAt(instance, "spec", "cluster", "domain") ?? "cluster.local",
    storage: optional("storage"),
    sync: optional("sync"),
    sharding: sharding && {
      key: textAt(sharding, "key") ?? "sharding.fluxcd.io/key",
      shards: listAt(sharding, "shards").map(String),
      persistent: sharding.storage === "persistent"
    },
    patches: listAt(instance, ...path).map((entry, index) => ({ path: [...path, index], entry }))
  };
}
function specFault(instance) {
  const { components, cluster, distribution, sharding } = instanceSpec(instance);
  if (instance.metadata.name !== "flux") {
    return { reason: "A FluxInstance must be named flux.", path: ["metadata", "name"] };
  }
  for (const field of ["version", "registry"]) {
    if (textAt(distribution, field)) continue;
    return { reason: `spec.distribution.${field} must be set, to a string.`, path: ["spec", "distribution", field] };
  }
  const unknown = components.findIndex((component) => !COMPONENTS.includes(component));
  if (unknown >= 0) {
    const reason = `${quote(components[unknown] ?? "")} is no Flux component. There are: ${COMPONENTS.join(", ")}.`;
    return { reason, path: ["spec", "components", unknown] };
  }
  if (cluster.multitenantWorkloadIdentity === true && cluster.objectLevelWorkloadIdentity !== true) {
    const reason = "multitenantWorkloadIdentity needs objectLevelWorkloadIdentity to be true as well.";
    return { reason, path: ["spec", "cluster", "multitenantWorkloadIdentity"] };
  }
  if (sharding?.shards.length === 0) return { reason: "spec.sharding lists no shards.", path: ["spec", "sharding"] };
  return void 0;
}
var SYNC_APIS = [
  ["source.toolkit.fluxcd.io/v1", "GitRepository"],
  ["source.toolkit.fluxcd.io/v1", "OCIRepository"],
  ["source.toolkit.fluxcd.io/v1", "Bucket"],
  ["kustomize.toolkit.fluxcd.io/v1", "Kustomization"]
];
function aimsAtAbsentSync(instance, target) {
  const { sync, namespace } = instanceSpec(instance);
  if (sync || !(target.kind || target.group)) return false;
  const metadata = { name: namespace, namespace };
  return SYNC_APIS.some(([apiVersion, kind]) => selects(target, { object: { apiVersion, kind, metadata } }, ["name"]));
}
function operatorMetadata(instance, version) {
  const { namespace } = instanceSpec(instance);
  return {
    labels: {
      "app.kubernetes.io/managed-by": "flux-operator",
      "app.kubernetes.io/instance": namespace,
      "app.kubernetes.io/version": version,
      "app.kubernetes.io/part-of": "flux",
      "fluxcd.controlplane.io/name": instance.metadata.name,
      "fluxcd.controlplane.io/namespace": namespace,
      ...fieldsAt(instance, "spec", "commonMetadata", "labels")
    },
    annotations: {
      "kustomize.toolkit.fluxcd.io/ssa": "Ignore",
      "kustomize.toolkit.fluxcd.io/prune": "Disabled",
      ...fieldsAt(instance, "spec", "commonMetadata", "annotations")
    }
  };
}

export {
  SOURCE,
  KUSTOMIZE,
  HELM,
  NOTIFICATION,
  WATCHER,
  COMPONENTS,
  instanceSpec,
  specFault,
  aimsAtAbsentSync,
  operatorMetadata
};
