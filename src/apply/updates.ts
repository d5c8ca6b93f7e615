import { isDeepStrictEqual } from "node:util";
import type { ClusterChange, TargetChange } from "../cluster/change.ts";
import { destinationBehind, destinationOf } from "../flux/destination.ts";
import { byIdentity, identityOf } from "../kube/id.ts";
import { isCrd, isHook, type KubeObject, type RenderedObject, valueAt } from "../kube/object.ts";
import { hookIsDeleted } from "./hooks.ts";
import { dependsOnClasses } from "./immutability/storage.ts";
import { applyMethod, isDisowned, isForced, isReinstalled, isSent } from "./method.ts";
import type { Applied, ApplyPlan } from "./plan.ts";
import { crdPolicy } from "./requests.ts";

/** An object that the cluster holds from base, and that head sends again. */
export interface Update {
  before: KubeObject;
  after: KubeObject;
  template: string | undefined;
  origin: "manifest" | "hook" | "crds";
  /** The object is deleted and created anew if the server finds the update invalid. */
  forced: boolean;
  /** What must hold in the cluster for the update to happen at all. Each completes "if". */
  conditions: string[];
}

export const IF_SERVER_SIDE = "the release was first installed with server-side apply, the default from Flux 2.8";
export const IF_CLIENT_SIDE = "the release was first installed with client-side apply, as by Flux 2.7 or older";

/** What must hold for an object of base to be in the cluster; undefined if it is not there. */
export function presenceOf(plan: ApplyPlan, base: Pick<Applied, "owner">, object: KubeObject): string[] | undefined {
  const expires = object.kind === "Job" && typeof valueAt(object, "spec", "ttlSecondsAfterFinished") === "number";
  const conditions = expires ? ["the Job has not yet been removed under its ttlSecondsAfterFinished"] : [];
  if (plan.kind !== "HelmRelease" || !isHook(object)) return conditions;
  if (hookIsDeleted(object, "hook-succeeded")) return undefined;
  const ranOn = (history: ApplyPlan["history"]): boolean =>
    isSent({ ...plan, owner: base.owner, base: undefined, history }, object);
  if (ranOn("new")) return conditions;
  return ranOn("existing") ? [...conditions, "an earlier upgrade has run the hook"] : undefined;
}

/** What must hold for the controller to overwrite an existing CRD with the one in `crds/`; undefined if it never does. */
export function crdsAreUpdated(plan: ApplyPlan): string[] | undefined {
  const { method } = applyMethod(plan);
  const policy = crdPolicy(plan);
  if (policy === "CreateReplace" || (policy === "Create" && method === "ssa")) return [];
  return policy === "Create" && method === "undetermined" ? [IF_SERVER_SIDE] : undefined;
}

function escapesUpdate(plan: ApplyPlan, after: KubeObject): boolean {
  if (!isSent(plan, after) || isDisowned(plan, after)) return true;
  if (plan.kind === "HelmRelease") return isHook(after) && hookIsDeleted(after, "before-hook-creation");
  // The operator migrates the stored versions of Flux's CRDs before it applies them.
  return plan.kind === "FluxInstance" && isCrd(after);
}

export function updatesOf(plan: ApplyPlan): Update[] {
  const base = isReinstalled(plan) ? undefined : plan.base;
  if (!base && plan.adopted.size === 0) return [];
  const isHelmHook = (object: KubeObject): boolean => plan.kind === "HelmRelease" && isHook(object);
  // Where a hook has a twin among the templates, the twin is what the cluster keeps.
  const hooksFirst = base?.resources.toSorted((a, b) => Number(isHelmHook(b.object)) - Number(isHelmHook(a.object)));
  const existing = byIdentity([...plan.adopted.values(), ...(base?.crds ?? []), ...(hooksFirst ?? [])]);

  const pair = ({ object: after, template }: RenderedObject, origin: Update["origin"], clauses: string[]): Update[] => {
    const before = existing.get(identityOf(after));
    const presence = before && presenceOf(plan, base ?? plan, before);
    if (!before || !presence) return [];
    const forced = isForced(plan, before, after);
    return [{ before, after, template, origin, forced, conditions: [...presence, ...clauses] }];
  };

  const updates = plan.resources
    .flatMap((resource) => pair(resource, isHelmHook(resource.object) ? "hook" : "manifest", []))
    .filter(({ after }) => !escapesUpdate(plan, after));
  const crdConditions = crdsAreUpdated(plan);
  if (!crdConditions) return updates;
  const crds = plan.crds.filter(({ object }) => isCrd(object));
  return [...updates, ...crds.flatMap((resource) => pair(resource, "crds", crdConditions))];
}

/** The edited CRDs of a `crds/` folder that Flux does not apply again, each with the one that the cluster keeps. */
export function crdsLeftInPlace({ installers, definitions }: ApplyPlan): Map<KubeObject, KubeObject> {
  const pairs = installers
    .filter((installer) => crdPolicy(installer) === "Create" && !crdsAreUpdated(installer))
    .flatMap(({ base, crds }) => {
      const live = byIdentity(base?.crds ?? []);
      return crds.flatMap(({ object }): [KubeObject, KubeObject][] => {
        const kept = definitions.includes(object) && live.get(identityOf(object));
        return kept && !isDeepStrictEqual(kept.spec, object.spec) ? [[object, kept]] : [];
      });
    });
  return new Map(pairs);
}

/** The StorageClasses of the target's cluster, if one of these updates depends on them. This may cost the whole cluster. */
export async function storageClassesFor(
  { head }: ClusterChange,
  target: TargetChange,
  updates: readonly Pick<Update, "before" | "after">[],
): Promise<KubeObject[]> {
  if (!updates.some(({ before, after }) => dependsOnClasses(before, after))) return [];
  const { items } = await head.list({ group: "storage.k8s.io", kind: "StorageClass" });
  const remote = destinationBehind(target.head.target.resource);
  return items.filter((each) => destinationOf(each) === remote).map(({ object }) => object);
}
