import type { ClusterChange, RemovedTarget, TargetChange } from "../cluster/change.ts";
import { liveKey } from "../flux/destination.ts";
import { isPruned } from "../flux/prune.ts";
import type { Resource } from "../flux/resource.ts";
import { isReinstall } from "../helm/release-identity.ts";
import { idKey } from "../kube/id.ts";
import { isHook, valueAt } from "../kube/object.ts";
import { groupBy } from "../util/group-by.ts";
import { memoize } from "../util/memoize.ts";
import { survivesDropping, survivesUninstall } from "./stateful.ts";

interface Held {
  readonly resource: Resource;
  readonly holder: TargetChange | RemovedTarget;
}

const held = new WeakMap<ClusterChange["resources"], Map<string, Held[]>>();

const isReplaced = ({ base, head }: TargetChange): boolean =>
  head.target.kind === "HelmRelease" && base !== undefined && isReinstall(base, head, head.conditions.platform.flux);

/** Whether the object stays in the cluster, whatever its holder at base does at head. */
function stays({ resource, holder }: Held, change: ClusterChange): boolean {
  const { object } = resource;
  const isRelease = holder.base?.target.kind === "HelmRelease";
  if (isRelease && isHook(object)) return false;
  if (holder.head) {
    if (isReplaced(holder)) return survivesUninstall(object);
    if (!holder.head.rendered || holder.head.resources.some((each) => liveKey(each) === liveKey(resource))) return true;
    if (isRelease) return survivesDropping(object);
  } else if (isRelease) {
    return !holder.pruned || valueAt(holder.base.owner, "spec", "suspend") === true || survivesUninstall(object);
  }
  return holder.base?.target.kind === "Kustomization" && !isPruned(resource, change.head.graph);
}

/**
 * The live objects that a target takes over, by identity: those that another target of the change leaves in the cluster,
 * and those that its own uninstall keeps. Sending one is an update.
 */
export function adoptedBy(change: ClusterChange, target: TargetChange): Map<string, Resource> {
  if (!change.base || target.history === "unknown") return new Map();
  const all = memoize(held, change.resources, () => {
    const holders = [...change.targets, ...change.removedTargets];
    const objects = holders.flatMap((holder) =>
      (holder.base?.resources ?? []).map((resource) => ({ resource, holder })),
    );
    return groupBy(objects, ({ resource }) => liveKey(resource));
  });
  const own = new Set(isReplaced(target) ? [] : target.base?.resources.map(liveKey));
  const arriving = target.head.resources.filter((resource) => !own.has(liveKey(resource)) && !isHook(resource.object));
  const found = arriving.flatMap((resource) => all.get(liveKey(resource))?.find((each) => stays(each, change)) ?? []);
  return new Map(found.map(({ resource }) => [idKey(resource.id), resource]));
}
