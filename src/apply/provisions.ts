import type { ClusterChange, RemovedTarget, TargetChange } from "../cluster/change.ts";
import { namespaceOf, type Provider, providedBy } from "../cluster/needs.ts";
import type { RenderResult } from "../cluster/render.ts";
import { installedBy } from "../cluster/summary.ts";
import { destinationOf } from "../flux/destination.ts";
import { isPruned, takesItsObjects } from "../flux/prune.ts";
import type { Resource } from "../flux/resource.ts";
import { idKey } from "../kube/id.ts";
import { isHook } from "../kube/object.ts";
import { memoize } from "../util/memoize.ts";
import { survivesDropping, survivesUninstall } from "./stateful.ts";

/** What base provided and head does not, or only with fewer keys or ports. */
export interface Loss extends Provider {
  /** The object stays in the cluster. */
  readonly stays: boolean;
}

export interface ProvisionChanges {
  readonly lost: readonly Loss[];
  /** What is known to be new, or to have new keys. */
  readonly gained: readonly Provider[];
  /** The objects that the change adds or edits. */
  readonly pending: ReadonlySet<Resource>;
}

const changes = new WeakMap<ClusterChange["resources"], ProvisionChanges>();

/** This looks only at what is rendered already. */
export function provisionChanges(change: ClusterChange): ProvisionChanges {
  return memoize(changes, change.resources, () => {
    // A target that does not render at head leaves its objects as they are.
    const targets = [...change.targets.filter(({ head }) => head.rendered), ...change.removedTargets];
    const at = (end: "base" | "head"): Map<Resource, TargetChange | RemovedTarget> =>
      new Map(targets.flatMap((target) => resourcesOf(target[end]).map((resource) => [resource, target] as const)));
    const [before, after] = [at("base"), at("head")];
    const [old, pending] = [
      except([...before.keys()], [...after.keys()]),
      except([...after.keys()], [...before.keys()]),
    ];
    const isNew = ({ resource }: Provider): boolean => {
      const target = after.get(resource);
      return Boolean(target?.head && (target.history === "new" || target.base?.rendered));
    };
    const lost = exceeding(old, pending).map((provider) => ({
      ...provider,
      stays:
        Boolean(provider.outlives || provider.guess) ||
        !isDeleted(provider, before.get(provider.resource), pending, change),
    }));
    return { lost, gained: exceeding(pending, old).filter(isNew), pending: new Set(pending) };
  });
}

const resourcesOf = (result: RenderResult | undefined): Resource[] => (result ? installedBy(result) : []);

/** Equal text spares the parsing. Only a chart's object depends on its applier for its namespace. */
function except(resources: readonly Resource[], others: readonly Resource[]): Resource[] {
  const placeOf = (resource: Resource): string =>
    `${resource.emitted ? namespaceOf(resource) : ""} ${destinationOf(resource)}`;
  const places = new Map<string, string[]>();
  for (const other of others) memoize(places, other.text, () => []).push(placeOf(other));
  return resources.filter((resource) => !places.get(resource.text)?.includes(placeOf(resource)));
}

/** What `resources` provide beyond `others`. A stray word is too weak a sign to follow up. */
function exceeding(resources: readonly Resource[], others: readonly Resource[]): Provider[] {
  const keyOf = ({ id, remote }: Provider): string => `${idKey(id)} ${remote}`;
  const known = new Map(others.flatMap(providedBy).map((provider) => [keyOf(provider), provider]));
  const within = (own?: readonly unknown[], other?: readonly unknown[]): boolean =>
    !other || (own?.every((item) => other.includes(item)) ?? false);
  return resources.flatMap(providedBy).filter((provider) => {
    const other = known.get(keyOf(provider));
    return (
      provider.guess !== "word" && !(other && within(provider.keys, other.keys) && within(provider.ports, other.ports))
    );
  });
}

function isDeleted(
  { resource }: Provider,
  target: TargetChange | RemovedTarget | undefined,
  pending: readonly Resource[],
  { head }: ClusterChange,
): boolean {
  // A provider that is edited in place drops what it no longer names.
  const isIt = (other: Resource): boolean =>
    idKey(other.id) === idKey(resource.id) && destinationOf(other) === destinationOf(resource);
  if (pending.some(isIt)) return true;
  const base = target?.base;
  if (!target || base?.target.kind !== "HelmRelease") return isPruned(resource, head.graph);
  if (isHook(resource.object) || base.crds.includes(resource)) return false;
  if (target.head) return !survivesDropping(resource.object);
  return target.pruned && takesItsObjects(base.owner) && !survivesUninstall(resource.object);
}
