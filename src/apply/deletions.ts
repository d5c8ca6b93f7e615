import { kindDefinedBy } from "../cluster/apis.ts";
import type { ClusterChange, RemovedTarget, TargetChange } from "../cluster/change.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { contentsOf } from "../cluster/contents.ts";
import { isUnread, type RenderResult } from "../cluster/render.ts";
import { kustomizationTarget, type Target } from "../cluster/target.ts";
import { isApplier } from "../flux/applier.ts";
import { destinationOf, liveKey } from "../flux/destination.ts";
import { shareEntryFolder } from "../flux/handover.ts";
import { ofKind, type Resource } from "../flux/resource.ts";
import { expandSet } from "../flux/resource-set-output.ts";
import { isCrd } from "../kube/object.ts";
import { groupBy } from "../util/group-by.ts";
import { memoized } from "../util/memoize.ts";
import type { Deletion } from "./deletion.ts";
import { deletedByForce } from "./force.ts";
import { deletedByHelm, uninstalledWith } from "./helm-deletions.ts";
import { applyPlanOf } from "./plan.ts";
import { deletedByFinalizer, deletedByPruning, deletedWithFolder, finalizing, type Inventory } from "./prune.ts";

/** The API server refuses to delete these. */
const PERMANENT_NAMESPACES = ["default", "kube-system", "kube-public"];

/**
 * Every object that the change deletes or recreates, once each, and after the deletion that leads to it.
 * Nothing more is built or rendered unless an object goes, or a Kustomization's path or components change.
 */
export const deletionsOf = memoized(async (change: ClusterChange): Promise<Deletion[]> => {
  const all = new Map<string, Deletion>();
  const follow = async (first: readonly Deletion[]): Promise<void> => {
    for (let level = first; level.length > 0; ) {
      const surest = level.toSorted((a, b) => a.conditions.length - b.conditions.length);
      const fresh = [...groupBy(surest, ({ resource }) => liveKey(resource))].filter(
        ([key, [{ resource }]]) => !all.has(key) && !isPermanent(resource),
      );
      const steps = await Promise.all(fresh.map(([, [deletion]]) => followApplier(change, deletion)));
      for (const { deletion } of steps) all.set(liveKey(deletion.resource), deletion);
      level = steps.flatMap(({ next }) => next);
    }
  };
  const folders = change.removedTargets.filter(
    ({ base }) => !base.target.resource && base.target.kustomization.assumed,
  );
  const direct = [
    ...change.targets.map((target) => deletedByTarget(change, target)),
    ...folders.map((target) => deletedWithFolder(change, target)),
  ];
  await follow((await Promise.all(direct)).flat());
  // Contents come last, so that an object which is deleted in its own right says so. The map grows meanwhile.
  for (const deletion of all.values()) await follow(await deletedWithContainer(change, deletion));
  return [...all.values()];
});

const isPermanent = ({ kind, id }: Resource): boolean => kind === "Namespace" && PERMANENT_NAMESPACES.includes(id.name);

/** A render, with what the ResourceSets that its chart prints yield. */
async function inventoryOf({ context }: Cluster, result: RenderResult): Promise<Inventory> {
  const { target, resources, failures } = result;
  const printed = target.kind === "HelmRelease" ? ofKind(resources, "ResourceSet") : [];
  const parts = [
    { resources, failures },
    ...(await Promise.all(printed.map((set) => expandSet(context, set, resources)))),
  ];
  return { resources: parts.flatMap((part) => part.resources), failures: parts.flatMap((part) => part.failures) };
}

async function deletedByTarget(change: ClusterChange, target: TargetChange): Promise<Deletion[]> {
  const { base, head } = target;
  if (target.history === "unknown" || (!head.rendered && head.target.kind !== "HelmRelease")) return [];
  const plan = await applyPlanOf(change, target);
  const byUpdate =
    plan.kind === "HelmRelease" ? deletedByHelm(plan, target) : await deletedByForce(change, plan, target);
  if (!change.base || !base?.rendered || !head.rendered) return byUpdate;
  const inventories = await Promise.all([inventoryOf(change.base, base), inventoryOf(change.head, head)]);
  return [...byUpdate, ...(await deletedByPruning(change, target, inventories))];
}

/** A target of base as a removed one: the change's own entry, or else a new render. */
async function targetAtBase({ removedTargets }: ClusterChange, base: Cluster, target: Target): Promise<RemovedTarget> {
  const listed = removedTargets.find((each) => each.base.target === target);
  return listed ?? { base: await base.render(target, { role: "base", probe: false }), pruned: true };
}

/** What a deleted Kustomization, ResourceSet, FluxInstance or release deletes in turn. */
async function followApplier(
  change: ClusterChange,
  deletion: Deletion,
): Promise<{ deletion: Deletion; next: Deletion[] }> {
  const { base } = change;
  const { resource } = deletion;
  // Without their CRD or the instance, Flux's objects have no controller left to act on their deletion.
  const isOrphaned = isCrd(deletion.by) || (deletion.cause === "finalized" && deletion.by.kind === "FluxInstance");
  const more = isApplier(resource) && !isOrphaned && finalizing(change, resource.object);
  if (!base || !more) return { deletion, next: [] };
  const common = { by: resource.object, after: deletion, conditions: [...deletion.conditions, ...more] };
  const finalize = async (target: Deletion["target"], own: readonly Resource[]) => ({
    deletion,
    next: await deletedByFinalizer(change, own, { ...common, target }),
  });
  if (resource.kind === "ResourceSet") {
    const siblings = resource.emitted?.siblings ?? (await resource.kustomization.build()).resources;
    return finalize(deletion.target, (await expandSet(base.context, resource, siblings)).resources);
  }
  if (resource.kind === "Kustomization") {
    const kustomization = base.graph.counterpart(resource);
    const target = kustomization && (await targetAtBase(change, base, kustomizationTarget(kustomization)));
    if (target && !target.base.rendered && target.base.failures.some(isUnread))
      return { deletion: { ...deletion, unread: target }, next: [] };
    return finalize(target ?? deletion.target, target?.base.resources.filter(({ emitted }) => !emitted) ?? []);
  }
  const target = await targetAtBase(change, base, await base.targetOf(resource));
  if (resource.kind === "FluxInstance") return finalize(target, target.base.resources);
  return {
    deletion: target.base.rendered ? deletion : { ...deletion, unread: target },
    next: uninstalledWith(target.base).map((each) => ({ ...common, target, resource: each, cause: "uninstalled" })),
  };
}

/** A Namespace or CRD takes its contents along, whatever marks they have. */
async function deletedWithContainer(change: ClusterChange, after: Deletion): Promise<Deletion[]> {
  const { resource: container, target, conditions } = after;
  const { object: by, kind, id } = container;
  if (!change.base || (kind !== "Namespace" && kind !== "CustomResourceDefinition")) return [];
  const defined = isCrd(by) && kindDefinedBy(by);
  const isInside = (each: Resource): boolean =>
    (defined ? each.kind === defined.kind && each.id.group === defined.group : each.id.namespace === id.name) &&
    destinationOf(each) === destinationOf(container) &&
    shareEntryFolder(each, container);
  // What the change does not touch is the same at both ends, so head answers for it.
  const { added, removed } = change.resources();
  const isNew = new Set(added.map(liveKey));
  const staying = (await contentsOf(change.head, container)).filter((each) => !isNew.has(liveKey(each)));
  return [...removed, ...staying]
    .filter(isInside)
    .map((resource) => ({ resource, target, by, cause: "contained", after, conditions }));
}
