import { fieldsAt, textAt } from "../kube/object.ts";
import type { KustomizationGraph } from "./graph.ts";
import type { Resource } from "./resource.ts";

/** Whether an object that is gone at head is deleted from the cluster, by its Kustomization or with it. */
export function isPruned({ object, kustomization, emitted }: Resource, head: KustomizationGraph): boolean {
  const mark = emitted ? "fluxcd.controlplane.io/prune" : "kustomize.toolkit.fluxcd.io/prune";
  if (["labels", "annotations"].some((field) => textAt(object.metadata, field, mark)?.toLowerCase() === "disabled"))
    return false;
  if (emitted || !kustomization.resource) return true;
  const now = head.counterpart(kustomization);
  const { prune, deletionPolicy = "MirrorPrune", suspend } = fieldsAt((now ?? kustomization).object, "spec");
  if (now) return prune === true;
  const deletes = deletionPolicy === "MirrorPrune" ? prune === true : deletionPolicy !== "Orphan";
  return suspend !== true && deletes && isPruned(kustomization.resource, head);
}
