import { type ClusterChange, perChange, type RemovedTarget, type TargetChange } from "../cluster/change.ts";
import { liveKey } from "../flux/destination.ts";
import { isPruned, takesItsObjects } from "../flux/prune.ts";
import type { Resource } from "../flux/resource.ts";
import { isReinstall } from "../helm/release-identity.ts";
import { idKey } from "../kube/id.ts";
import { isHook } from "../kube/object.ts";
import { groupBy } from "../util/group-by.ts";
import { survivesDropping, survivesUninstall } from "./stateful.ts";

/** An object of base, with the target that applied it. */
export interface Held {
  readonly resource: Resource;
  readonly holder: TargetChange | RemovedTarget;
}

/** The objects of the change's targets at base, by `liveKey`. */
export const heldAtBase = perChange(({ targets, removedTargets }) => {
  const held = [...targets, ...removedTargets].flatMap((holder) =>
    (holder.base?.resources ?? []).map((resource): Held => ({ resource, holder })),
  );
  return groupBy(held, ({ resource }) => liveKey(resource));
});

const isReplaced = ({ base, head }: Held["holder"]): boolean =>
  head?.target.kind === "HelmRelease" && base !== undefined && isReinstall(base, head, head.conditions.platform.flux);

/** Whether marks and settings let an object be deleted once its holder no longer applies it. */
export function goesOnceDropped({ resource, holder }: Held, { head }: ClusterChange): boolean {
  const { object } = resource;
  if (holder.base?.target.kind !== "HelmRelease") return isPruned(resource, head.graph);
  if (isHook(object) || holder.base.crds.includes(resource)) return false;
  if (holder.head) return !(isReplaced(holder) ? survivesUninstall(object) : survivesDropping(object));
  return holder.pruned && takesItsObjects(holder.base.owner) && !survivesUninstall(object);
}

/** Whether the object stays in the cluster, whatever its holder does at head. */
function stays({ resource, holder }: Held, change: ClusterChange): boolean {
  const { base, head } = holder;
  if (base?.target.kind === "HelmRelease" && isHook(resource.object)) return false;
  const isKept = head && (!head.rendered || head.resources.some((each) => liveKey(each) === liveKey(resource)));
  return (isKept && !isReplaced(holder)) || !goesOnceDropped({ resource, holder }, change);
}

/**
 * The live objects that a target takes over, by identity: those that another target of the change leaves in the cluster,
 * and those that its own uninstall keeps. Sending one is an update.
 */
export function adoptedBy(change: ClusterChange, target: TargetChange): Map<string, Resource> {
  if (!change.base || target.history === "unknown") return new Map();
  const all = heldAtBase(change);
  const own = new Set(isReplaced(target) ? [] : target.base?.resources.map(liveKey));
  const arriving = target.head.resources.filter((resource) => !own.has(liveKey(resource)) && !isHook(resource.object));
  const found = arriving.flatMap((resource) => all.get(liveKey(resource))?.find((each) => stays(each, change)) ?? []);
  return new Map(found.map(({ resource }) => [idKey(resource.id), resource]));
}
