import { isDeepStrictEqual } from "node:util";
import type { ClusterChange, RemovedTarget, TargetChange } from "../cluster/change.ts";
import { isUnread, type RenderResult } from "../cluster/render.ts";
import { applierOf, hasMark, isApplier, leavesAlone, sameApplier } from "../flux/applier.ts";
import { liveKey } from "../flux/destination.ts";
import { buildUnderOldSpec, shareEntryFolder, shareSource, waitsFor } from "../flux/handover.ts";
import { isProtected, takesItsObjects } from "../flux/prune.ts";
import type { Resource } from "../flux/resource.ts";
import { FLUX_SYSTEM, fluxId } from "../kube/flux-kinds.ts";
import { describeId, identityOf, idKey, idOf, sameId } from "../kube/id.ts";
import { type KubeObject, textAt, valueAt } from "../kube/object.ts";
import { groupBy } from "../util/group-by.ts";
import { memoized } from "../util/memoize.ts";
import { chainOf, type Deletion } from "./deletion.ts";
import { lostWith } from "./stateful.ts";

/** What must hold for a deletion to happen, or undefined if it never does. */
type Outcome = readonly string[] | undefined;

const nameOf = (object: KubeObject): string => describeId(idOf(object));
const isSuspended = (object: KubeObject): boolean => valueAt(object, "spec", "suspend") === true;
const prunes = (object: KubeObject): boolean => valueAt(object, "spec", "prune") === true;

/** The condition for a folder that is applied from outside the repository. */
const IF_PRUNED = "whatever applies this folder prunes it";

/** The objects of the change's targets at head, by `liveKey`. */
export const appliedAtHead = memoized(({ targets }: ClusterChange) => {
  const resources = targets.flatMap(({ head }) => head.resources);
  return groupBy(resources, liveKey);
});

/** The same object at head, preferably under another applier. Untouched targets are searched only where data may be at stake. */
async function heirOf(change: ClusterChange, resource: Resource): Promise<Resource | undefined> {
  const { head } = change;
  const near = appliedAtHead(change).get(liveKey(resource)) ?? [];
  const isOther = (other: Resource): boolean => !sameApplier(other, resource);
  if (near.length > 0 || !(isApplier(resource) || lostWith(resource.object))) return near.find(isOther) ?? near[0];
  const mayBeOperators = resource.id.name === FLUX_SYSTEM || resource.id.name.endsWith(".toolkit.fluxcd.io");
  const found = mayBeOperators
    ? (await head.list(resource.id)).items
    : [(await head.graph.find(resource.id)) ?? []].flat();
  return found.findLast((other) => liveKey(other) === liveKey(resource) && shareEntryFolder(other, resource));
}

/** Whether a Kustomization waits for `other` under each spec with which it may meet the new revision. */
function alwaysWaits({ head, base }: ClusterChange, object: KubeObject, other: KubeObject): boolean {
  const [earlier, now] = [base, head].map((end) => end?.graph.counterpart({ object }));
  if (!now || !waitsFor(head.graph, now.object, other)) return false;
  const parent = earlier?.resource?.kustomization.object;
  return !base || !parent || [other, parent].some((each) => waitsFor(base.graph, earlier.object, each));
}

/**
 * A controller deletes only what still bears its labels, so an object is safe once its heir has relabelled it.
 * `first` is the applier whose prune starts the deletion.
 */
async function handover(change: ClusterChange, deletion: Deletion, first: KubeObject): Promise<Outcome> {
  const { base, targets } = change;
  const { resource, heir, by, cause } = deletion;
  if (!heir) {
    const isNew = ({ base: was, head: is }: TargetChange): boolean => !isDeepStrictEqual(was?.owner, is.owner);
    const unread = targets.find(
      (each) => each.head.target.kind === "Kustomization" && each.head.failures.some(isUnread) && isNew(each),
    );
    return unread ? [`${nameOf(unread.head.owner)}, which could not be read, does not take it over first`] : [];
  }
  if (sameApplier(heir, resource)) return [];
  const next = applierOf(heir);
  // A folder that is applied from outside the repository was renamed, and nothing tells what its applier does then.
  if (resource.kustomization.assumed && !shareEntryFolder(heir, resource)) return undefined;
  // Helm leaves any other owner's labels in place, and kustomize-controller leaves the operator's.
  const keepsLabels = next.kind === "HelmRelease" || (next.kind === "Kustomization" && by.kind !== next.kind);
  if (keepsLabels || isSuspended(next) || (next.kind !== "FluxInstance" && leavesAlone(heir))) return [];
  const wasOwner =
    next.kind === "FluxInstance"
      ? (await base?.list(idOf(next)))?.items.some(({ object }) => identityOf(object) === identityOf(next))
      : (await base?.graph.counterpart(heir.kustomization)?.build())?.resources.some(
          (other) => other.kind === heir.kind && liveKey(other) === liveKey(heir) && sameApplier(other, heir),
        );
  // The operator marks all that an instance applies, so that kustomize-controller leaves it alone.
  if (wasOwner && next.kind === "FluxInstance") return undefined;
  if (next.kind === "Kustomization" && alwaysWaits(change, first, next)) return undefined;
  if (wasOwner) return [`${nameOf(by)} applied ${describeId(resource.id)} more recently than ${nameOf(next)}`];
  if (cause === "pruned" && next.kind === "Kustomization" && alwaysWaits(change, next, by)) return [];
  return [`${nameOf(by)} acts before ${nameOf(next)} has taken over ${describeId(resource.id)}`];
}

/** The deletion, unless a mark or a new owner spares the object. */
async function unlessSpared(change: ClusterChange, deletion: Deletion): Promise<Deletion[]> {
  const { resource, conditions } = deletion;
  if (isProtected(resource, change.head.platform.flux)) return [];
  const heir = await heirOf(change, resource);
  const more = await handover(change, { ...deletion, heir }, applierOf(chainOf(deletion)[0].resource));
  if (!more) return [];
  // The race that its applier lost has decided this one too.
  const isDecided = deletion.after?.heir && conditions.length > 0;
  return [{ ...deletion, heir, conditions: isDecided ? conditions : [...conditions, ...more] }];
}

/**
 * For each object of base, whether a Kustomization that stays prunes it. Its spec and its files arrive apart,
 * so unless it waits for its parent, the old spec may meet the new revision first.
 */
async function pruningOf(
  { head, base }: ClusterChange,
  before: RenderResult,
  after: RenderResult,
  gone: ReadonlySet<Resource>,
): Promise<(resource: Resource) => Outcome> {
  const [earlier, now] = [before.target.kustomization, after.target.kustomization];
  if (!earlier.resource) return (resource) => (gone.has(resource) ? (earlier.assumed ? [IF_PRUNED] : []) : undefined);
  const [old, next] = [earlier.object, now.resource ? now.object : earlier.object];
  const parent = earlier.resource.kustomization;
  const isEdited = (...fields: string[]): boolean =>
    fields.some((field) => !isDeepStrictEqual(valueAt(old, "spec", field), valueAt(next, "spec", field)));
  const mayRace =
    (isEdited("path", "components") || (gone.size > 0 && isEdited("prune", "suspend"))) &&
    !isSuspended(old) &&
    shareSource(old, next) &&
    !(base && waitsFor(base.graph, old, parent.object));
  const stale = mayRace ? await buildUnderOldSpec(head.context, head.graph, earlier, now) : undefined;
  const kept = stale && !stale.failed && stale.failures.length === 0 && new Set(stale.resources.map(liveKey));
  // The root gets its new spec from the very build that prunes.
  const appliesItself = identityOf(parent.object) === identityOf(old);
  return (resource) => {
    const byNewSpec = gone.has(resource) && prunes(next);
    const resumed = isSuspended(next) ? [`${nameOf(next)} is resumed`] : [];
    if (!kept || kept.has(liveKey(resource))) return byNewSpec ? resumed : undefined;
    if (!prunes(old))
      return byNewSpec && !appliesItself ? [`${nameOf(next)} gets its new spec before the new revision`] : undefined;
    if (appliesItself || (byNewSpec && !isSuspended(next))) return [];
    return [`${nameOf(old)} gets the new revision before its new spec`];
  };
}

/** What the Kustomization, FluxInstance or ResourceSets of a target prune. Each of them is still there at head. */
export async function deletedByPruning(
  change: ClusterChange,
  target: TargetChange,
  [before, after]: readonly [Inventory, Inventory],
): Promise<Deletion[]> {
  const remaining = groupBy(after.resources, ({ id }) => idKey(id));
  const stays = (resource: Resource): boolean =>
    remaining
      .get(idKey(resource.id))
      ?.some((other) => sameApplier(other, resource) || !(other.emitted || resource.emitted)) ?? false;
  const gone = new Set(before.resources.filter((resource) => !stays(resource)));
  const isWhole = !after.failures.some(({ kind }) => !kind.startsWith("set-"));
  const byKustomization =
    target.base && target.head.target.kind === "Kustomization" && isWhole
      ? await pruningOf(change, target.base, target.head, gone)
      : undefined;
  const byOperator = (resource: Resource, { id, kind }: Resource): Outcome => {
    const now = kind === "FluxInstance" ? target.head.owner : remaining.get(idKey(id))?.[0]?.object;
    const isUnknown = after.failures.some((failure) => "id" in failure && failure.id && sameId(failure.id, id));
    if (!gone.has(resource) || !now || isUnknown) return undefined;
    return hasMark(now, now, "reconcile", "disabled") ? [`${nameOf(now)} is resumed`] : [];
  };
  const found = before.resources.map((resource) => {
    const { emitted } = resource;
    if (emitted?.by.kind === "HelmRelease") return [];
    const conditions = emitted ? byOperator(resource, emitted.by) : byKustomization?.(resource);
    return conditions
      ? unlessSpared(change, { resource, target, by: applierOf(resource), cause: "pruned", conditions })
      : [];
  });
  return (await Promise.all(found)).flat();
}

/** What a target applies, with what its ResourceSets yield. */
export type Inventory = Pick<RenderResult, "resources" | "failures">;

/** What must hold for a deleted applier to take its objects with it. */
export function finalizing({ resources }: ClusterChange, applier: KubeObject): Outcome {
  if (!takesItsObjects(applier)) return undefined;
  const serviceAccountName = textAt(applier, "spec", "serviceAccountName");
  const account = idKey(fluxId("ServiceAccount", idOf(applier).namespace, String(serviceAccountName)));
  const losesAccount = serviceAccountName && resources().removed.some(({ id }) => idKey(id) === account);
  return losesAccount ? [`${nameOf(applier)} acts before its ServiceAccount is deleted`] : [];
}

/** What a deleted Kustomization, ResourceSet or FluxInstance deletes of these objects of its own. */
export async function deletedByFinalizer(
  change: ClusterChange,
  resources: readonly Resource[],
  common: Pick<Deletion, "target" | "by" | "after" | "conditions">,
): Promise<Deletion[]> {
  const found = resources.map((resource) => unlessSpared(change, { ...common, resource, cause: "finalized" }));
  return (await Promise.all(found)).flat();
}

/** What goes with a folder that was applied from outside the repository. */
export function deletedWithFolder(change: ClusterChange, target: RemovedTarget): Promise<Deletion[]> {
  const { owner: by, resources } = target.base;
  const own = resources.filter(({ emitted }) => !emitted);
  return deletedByFinalizer(change, own, { target, by, conditions: [IF_PRUNED] });
}
