import { FLUX_SYSTEM } from "../kube/flux-kinds.ts";
import {
  type Fields,
  fieldsAt,
  isFields,
  type KeyPath,
  type KubeObject,
  listAt,
  textAt,
  valueAt,
} from "../kube/object.ts";
import type { PatchTarget } from "../kustomize/patches/entry.ts";
import type { PlacedEntry } from "../kustomize/patches/outcome.ts";
import { selects } from "../kustomize/patches/select.ts";
import { quote } from "../util/quote.ts";

export const SOURCE = "source-controller";
export const KUSTOMIZE = "kustomize-controller";
export const HELM = "helm-controller";
export const NOTIFICATION = "notification-controller";
export const WATCHER = "source-watcher";
const IMAGE_CONTROLLERS = ["image-reflector-controller", "image-automation-controller"];

const DEFAULT_COMPONENTS = [SOURCE, KUSTOMIZE, HELM, NOTIFICATION];
export const COMPONENTS = [...DEFAULT_COMPONENTS, ...IMAGE_CONTROLLERS, WATCHER];

/** A FluxInstance's `spec`, with the operator's defaults. */
export interface InstanceSpec {
  readonly namespace: string;
  readonly components: readonly string[];
  readonly distribution: Fields;
  readonly cluster: Fields;
  readonly domain: string;
  readonly storage?: Fields;
  readonly sync?: Fields;
  readonly sharding?: { readonly key: string; readonly shards: readonly string[]; readonly persistent: boolean };
  readonly patches: readonly PlacedEntry[];
}

export function instanceSpec(instance: KubeObject): InstanceSpec {
  const optional = (field: string): Fields | undefined => {
    const value = valueAt(instance, "spec", field);
    return isFields(value) ? value : undefined;
  };
  const listed = listAt(instance, "spec", "components").map(String);
  const sharding = optional("sharding");
  const path = ["spec", "kustomize", "patches"];
  return {
    namespace: textAt(instance.metadata, "namespace") ?? FLUX_SYSTEM,
    components: listed.length > 0 ? listed : DEFAULT_COMPONENTS,
    distribution: optional("distribution") ?? {},
    cluster: optional("cluster") ?? {},
    domain: textAt(instance, "spec", "cluster", "domain") ?? "cluster.local",
    storage: optional("storage"),
    sync: optional("sync"),
    sharding: sharding && {
      key: textAt(sharding, "key") ?? "sharding.fluxcd.io/key",
      shards: listAt(sharding, "shards").map(String),
      persistent: sharding.storage === "persistent",
    },
    patches: listAt(instance, ...path).map((entry, index) => ({ path: [...path, index], entry })),
  };
}

/** Why the operator cannot build the instance at any Flux version, if it cannot. */
export function specError(instance: KubeObject): { reason: string; path: KeyPath } | undefined {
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
  return undefined;
}

const SYNC_APIS = [
  ["source.toolkit.fluxcd.io/v1", "GitRepository"],
  ["source.toolkit.fluxcd.io/v1", "OCIRepository"],
  ["source.toolkit.fluxcd.io/v1", "Bucket"],
  ["kustomize.toolkit.fluxcd.io/v1", "Kustomization"],
] as const;

/** Whether a patch may target the objects of a `spec.sync` that is set outside Git. Any name may be theirs. */
export function aimsAtAbsentSync(instance: KubeObject, target: PatchTarget): boolean {
  const { sync, namespace } = instanceSpec(instance);
  if (sync || !(target.kind || target.group)) return false;
  const metadata = { name: namespace, namespace };
  return SYNC_APIS.some(([apiVersion, kind]) => selects(target, { object: { apiVersion, kind, metadata } }, ["name"]));
}

/** The labels and annotations that every object gets after the patches. */
export function operatorMetadata(instance: KubeObject, version: string): { labels: Fields; annotations: Fields } {
  const { namespace } = instanceSpec(instance);
  return {
    labels: {
      "app.kubernetes.io/managed-by": "flux-operator",
      "app.kubernetes.io/instance": namespace,
      "app.kubernetes.io/version": version,
      "app.kubernetes.io/part-of": "flux",
      "fluxcd.controlplane.io/name": instance.metadata.name,
      "fluxcd.controlplane.io/namespace": namespace,
      ...fieldsAt(instance, "spec", "commonMetadata", "labels"),
    },
    annotations: {
      "kustomize.toolkit.fluxcd.io/ssa": "Ignore",
      "kustomize.toolkit.fluxcd.io/prune": "Disabled",
      ...fieldsAt(instance, "spec", "commonMetadata", "annotations"),
    },
  };
}
