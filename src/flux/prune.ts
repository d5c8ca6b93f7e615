import { atLeast, type Version } from "../config/platform.ts";
import { fieldsAt, type KubeObject, valueAt } from "../kube/object.ts";
import { applierOf, hasMark } from "./applier.ts";
import type { KustomizationGraph } from "./graph.ts";
import type { Resource } from "./resource.ts";

/** The controllers read the marks from the live object, so only those of base count. */
export function isProtected(resource: Resource, flux: Version | undefined): boolean {
  const by = applierOf(resource);
  const has = (key: string, value: string): boolean => hasMark(by, resource.object, key, value);
  const isIgnored = has("reconcile", "disabled") || (has("ssa", "ignore") && (!flux || atLeast(flux, 8)));
  return has("prune", "disabled") || (by.kind === "Kustomization" && isIgnored);
}

/** Whether a deleted Kustomization, ResourceSet, FluxInstance or HelmRelease takes its objects with it. */
export function takesItsObjects(applier: KubeObject): boolean {
  const { prune, deletionPolicy = "MirrorPrune", suspend } = fieldsAt(applier, "spec");
  if (applier.kind === "HelmRelease") return suspend !== true;
  if (applier.kind !== "Kustomization") return !hasMark(applier, applier, "reconcile", "disabled");
  return suspend !== true && (deletionPolicy === "MirrorPrune" ? prune === true : deletionPolicy !== "Orphan");
}

/** Whether marks and settings let Flux delete an object that is gone at head. `deletionsOf` adds moves and races. */
export function isPruned(resource: Resource, head: KustomizationGraph): boolean {
  const { kustomization, emitted } = resource;
  if (isProtected(resource, head.parts.settings.flux)) return false;
  if (emitted || !kustomization.resource) return true;
  const now = head.counterpart(kustomization);
  if (now) return valueAt(now.object, "spec", "prune") === true;
  return takesItsObjects(kustomization.object) && isPruned(kustomization.resource, head);
}
