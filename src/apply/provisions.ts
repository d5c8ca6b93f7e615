import { perChange } from "../cluster/change.ts";
import { namespaceOf, type Provider, providedBy } from "../cluster/needs.ts";
import type { RenderResult } from "../cluster/render.ts";
import { installedBy } from "../cluster/summary.ts";
import type { Target } from "../cluster/target.ts";
import { destinationOf, liveKey } from "../flux/destination.ts";
import type { Resource } from "../flux/resource.ts";
import { idKey } from "../kube/id.ts";
import { groupBy } from "../util/group-by.ts";
import { goesOnceDropped, type Held } from "./adoption.ts";

/** What base provided and head does not, or only with fewer keys or ports. */
export interface Loss extends Provider {
  /** The object stays in the cluster. */
  readonly stays: boolean;
  /** The target that applied the provider, if head still has that target. */
  readonly target?: Target;
}

interface ProvisionChanges {
  readonly lost: readonly Loss[];
  /** What is known to be new, or to have new keys. */
  readonly gained: readonly Provider[];
  /** The objects that the change adds or edits. */
  readonly pending: ReadonlySet<Resource>;
}

/** Compares only what is rendered already. */
export const provisionChanges = perChange((change): ProvisionChanges => {
  // A target that does not render at head leaves its objects as they are.
  const targets = [...change.targets.filter(({ head }) => head.rendered), ...change.removedTargets];
  const at = (end: "base" | "head"): Map<Resource, Held["holder"]> =>
    new Map(targets.flatMap((target) => installedIn(target[end]).map((resource) => [resource, target] as const)));
  const [before, after] = [at("base"), at("head")];
  const old = except([...before.keys()], [...after.keys()]);
  const pending = except([...after.keys()], [...before.keys()]);
  const isNew = ({ resource }: Provider): boolean => {
    const target = after.get(resource);
    return Boolean(target?.head && (target.history === "new" || target.base?.rendered));
  };
  const edited = new Set(pending.map(liveKey));
  const lost = exceeding(old, pending).map((provider): Loss => {
    const { resource, outlives, guess } = provider;
    const holder = before.get(resource) as Held["holder"];
    // A provider that is edited in place drops what it no longer names.
    const goes = edited.has(liveKey(resource)) || goesOnceDropped({ resource, holder }, change);
    return { ...provider, stays: Boolean(outlives || guess) || !goes, target: holder.head?.target };
  });
  return { lost, gained: exceeding(pending, old).filter(isNew), pending: new Set(pending) };
});

const installedIn = (result: RenderResult | undefined): Resource[] => (result ? installedBy(result) : []);

/** Compares by text, which spares the parsing. The text of a chart's object may leave out its namespace. */
function except(resources: readonly Resource[], others: readonly Resource[]): Resource[] {
  if (resources.length === 0 || others.length === 0) return [...resources];
  const placeOf = (resource: Resource): string =>
    `${resource.emitted ? namespaceOf(resource) : ""} ${destinationOf(resource)}`;
  const byText = groupBy(others, ({ text }) => text);
  return resources.filter((each) => !byText.get(each.text)?.some((other) => placeOf(other) === placeOf(each)));
}

/** What `resources` provide beyond `others`. What is guessed from a mere word is left out. */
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
