import { isHook } from "../kube/helm-marks.ts";
import { identityOf } from "../kube/id.ts";
import { annotationOf, isCrd, type KubeObject, type RenderedObject, valueAt } from "../kube/object.ts";
import { applyMethod, hasFluxMark, isReinstalled, isSent } from "./apply-method.ts";
import { crdPolicy } from "./sent-objects.ts";
import type { Snapshot, Subject } from "./subject.ts";

/** An object that the cluster holds from base, and that head sends again. */
export interface Update {
  before: KubeObject;
  after: KubeObject;
  template: string | undefined;
  origin: "manifest" | "hook" | "crds";
  /** What must hold in the cluster for the update to happen at all. Each completes "if". */
  conditions: string[];
}

export const IF_SERVER_SIDE = "the release was first installed with server-side apply, the default from Flux 2.8";
export const IF_CLIENT_SIDE = "the release was first installed with client-side apply, as by Flux 2.7 or older";

export function hookIsDeleted(hook: KubeObject, moment: "before-hook-creation" | "hook-succeeded"): boolean {
  const policies = annotationOf(hook, "helm.sh/hook-delete-policy") ?? "before-hook-creation";
  // Helm never deletes a hook that is a CRD.
  return !isCrd(hook) && policies.split(",").some((policy) => policy.trim().toLowerCase() === moment);
}

/** What must hold for an object of base to be in the cluster; undefined if it is not there. */
export function presenceOf(subject: Subject, base: Snapshot, object: KubeObject): string[] | undefined {
  const expires = object.kind === "Job" && typeof valueAt(object, "spec", "ttlSecondsAfterFinished") === "number";
  const conditions = expires ? ["the Job has not yet been removed under its ttlSecondsAfterFinished"] : [];
  if (subject.kind !== "HelmRelease" || !isHook(object)) return conditions;
  if (hookIsDeleted(object, "hook-succeeded")) return undefined;
  const ranOn = (history: Subject["history"]): boolean =>
    isSent({ ...subject, owner: base.owner, base: undefined, history }, object);
  if (ranOn("new")) return conditions;
  return ranOn("existing") ? [...conditions, "an earlier upgrade has run the hook"] : undefined;
}

/** What must hold for the controller to overwrite an existing CRD with the one in `crds/`; undefined if it never does. */
export function crdsAreUpdated(subject: Subject): string[] | undefined {
  const { method } = applyMethod(subject);
  const policy = crdPolicy(subject);
  if (policy === "CreateReplace" || (policy === "Create" && method === "ssa")) return [];
  return policy === "Create" && method === "undetermined" ? [IF_SERVER_SIDE] : undefined;
}

function escapesUpdate(subject: Subject, before: KubeObject, after: KubeObject): boolean {
  if (!isSent(subject, after)) return true;
  if (subject.kind === "HelmRelease") return isHook(after) && hookIsDeleted(after, "before-hook-creation");
  if (subject.kind === "FluxInstance") return false;
  const isForced = [before, after].some((object) => hasFluxMark(object, "force", "enabled"));
  return isForced || valueAt(subject.owner, "spec", "force") === true;
}

export function byIdentity(manifests: readonly RenderedObject[]): Map<string, KubeObject> {
  return new Map(manifests.map(({ object }) => [identityOf(object), object]));
}

export function updatesOf(subject: Subject): Update[] {
  const { base, again } = subject;
  if (!base || isReinstalled(subject)) return [];
  const isHelmHook = (object: KubeObject): boolean => subject.kind === "HelmRelease" && isHook(object);
  // Where a hook has a twin among the templates, the twin is what the cluster keeps.
  const hooksFirst = base.manifests.toSorted((a, b) => Number(isHelmHook(b.object)) - Number(isHelmHook(a.object)));
  const existing = byIdentity([...base.crds, ...hooksFirst]);

  const pair = (
    { object: after, template }: RenderedObject,
    origin: Update["origin"],
    conditions: string[],
  ): Update[] => {
    const before = existing.get(identityOf(after));
    const presence = before && presenceOf(subject, base, before);
    return before && presence ? [{ before, after, template, origin, conditions: [...presence, ...conditions] }] : [];
  };

  const stableNames = again && byIdentity(again);
  const updates = subject.manifests
    .filter(({ object }) => stableNames?.has(identityOf(object)) ?? true)
    .flatMap((manifest) => pair(manifest, isHelmHook(manifest.object) ? "hook" : "manifest", []))
    .filter(({ before, after }) => !escapesUpdate(subject, before, after));
  const crdConditions = crdsAreUpdated(subject);
  if (!crdConditions) return updates;
  const crds = subject.crds.filter(({ object }) => isCrd(object));
  return [...updates, ...crds.flatMap((manifest) => pair(manifest, "crds", crdConditions))];
}

/** `The API server will refuse to update X`, or the same with its conditions. */
export function onCondition(conditions: readonly string[], sentence: string): string {
  if (conditions.length > 0) return `If ${conditions.join(", and ")}, ${sentence}`;
  return `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}`;
}
