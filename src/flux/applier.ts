import type { Resource } from "../flux/resource.ts";
import { fluxId } from "../kube/flux-kinds.ts";
import { identityOf } from "../kube/id.ts";
import { type KubeObject, textAt } from "../kube/object.ts";

/** The Kustomization, HelmRelease, ResourceSet or FluxInstance whose controller sends the resource. */
export const applierOf = ({ emitted, kustomization }: Resource): KubeObject =>
  emitted?.by.object ?? kustomization.object;

export const sameApplier = (one: Resource, other: Resource): boolean =>
  identityOf(applierOf(one)) === identityOf(applierOf(other));

/** Whether the object of a resource applies others in turn. */
export const isApplier = ({ kind, id }: Resource): boolean =>
  ["Kustomization", "HelmRelease", "ResourceSet", "FluxInstance"].includes(kind) &&
  id.group === fluxId(kind, "", "").group;

/** The prefix of the labels and annotations that an applier's controller obeys. */
export const markPrefix = ({ kind }: KubeObject): string =>
  kind === "Kustomization" ? "kustomize.toolkit.fluxcd.io" : "fluxcd.controlplane.io";

/** Whether `object` has a label or annotation of the applier's controller with this value, in any case. */
export function hasMark(applier: KubeObject, object: KubeObject, key: string, value: string): boolean {
  const mark = `${markPrefix(applier)}/${key}`;
  return ["annotations", "labels"].some((field) => textAt(object.metadata, field, mark)?.toLowerCase() === value);
}

/** Whether the applier leaves an existing object as it finds it, labels included. */
export function leavesAlone(resource: Resource): boolean {
  const has = (key: string, value: string): boolean => hasMark(applierOf(resource), resource.object, key, value);
  return (
    resource.emitted?.by.kind !== "HelmRelease" &&
    (has("reconcile", "disabled") || has("ssa", "ignore") || has("ssa", "ifnotpresent"))
  );
}
