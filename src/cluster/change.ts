import { isDeepStrictEqual } from "node:util";
import { destinationOf, liveKey } from "../flux/destination.ts";
import type { Resource } from "../flux/resource.ts";
import { keepsOldPackage } from "../helm/stored-release.ts";
import type { ResourceId } from "../kube/id.ts";
import { forEachLeaf, valueAt } from "../kube/object.ts";
import { memoize, memoized, once } from "../util/memoize.ts";
import { crdsAmong } from "./apis.ts";
import type { Cluster } from "./cluster.ts";
import type { RenderResult } from "./render.ts";
import { isResumed } from "./target.ts";

/** `new`: absent at base. `existing`: present at base. `unknown`: judged without regard to base, as under `--all`. */
export type History = "new" | "existing" | "unknown";

/** One target at both ends of a change. */
export interface TargetChange {
  readonly head: RenderResult;
  /** Absent if base lacks the target. */
  readonly base?: RenderResult;
  readonly history: History;
  /** The release whose chart renders it. */
  readonly parent?: TargetChange;
  /** Its own inputs are unchanged, and it is checked only because something that it relies on has changed. */
  readonly dependent?: boolean;
  /** Set when the rules run again to test what they found: its keys and parts. A costly rule need look for no others. */
  readonly sought?: ReadonlySet<string>;
}

/** A target that exists at base alone. */
export interface RemovedTarget {
  readonly head?: undefined;
  readonly base: RenderResult;
  /** Flux deletes it from the cluster. */
  readonly pruned: boolean;
}

export interface ResourceChanges {
  readonly added: readonly Resource[];
  readonly changed: readonly { base: Resource; head: Resource }[];
  readonly removed: readonly Resource[];
}

/** A new manifest that nothing reads. All paths are the repository's. */
export interface UnlistedManifest {
  readonly file: string;
  /** What `kustomization` would have to list: the file, or its new folder. */
  readonly entry: string;
  readonly kustomization: string;
  /** The Flux Kustomization that reads `kustomization`. */
  readonly owner?: ResourceId;
}

/** One cluster at both ends of a change. This is all that a rule sees. */
export interface ClusterChange {
  readonly head: Cluster;
  /** Absent under `--all`, and for a new cluster. */
  readonly base?: Cluster;
  readonly targets: readonly TargetChange[];
  readonly removedTargets: readonly RemovedTarget[];
  readonly unlisted?: readonly UnlistedManifest[];
  /** What the targets add, change and remove, whichever of them applies it at either end. */
  resources(): ResourceChanges;
  /** The CRDs that the targets render at head, changed or not. */
  renderedCrds(): readonly Resource[];
  /** Set if the change removes the cluster's entry folder. `head` is then empty. */
  readonly vanished?: { stillSynced: boolean };
}

export function clusterChange(parts: Omit<ClusterChange, "resources" | "renderedCrds">): ClusterChange {
  return {
    ...parts,
    resources: once(() => resourceChanges(parts.targets, parts.removedTargets)),
    renderedCrds: once(() => parts.targets.flatMap(({ head }) => crdsAmong([...head.resources, ...head.crds]))),
  };
}

const allOf = (result: RenderResult | undefined): Resource[] => (result ? [...result.resources, ...result.crds] : []);

/** Those of `resources` whose text no other in the same cluster has, which spares parsing the rest. */
export function without(resources: readonly Resource[], others: readonly Resource[]): Resource[] {
  if (resources.length === 0 || others.length === 0) return [...resources];
  const texts = new Map<string, Set<string>>();
  for (const other of others) memoize(texts, destinationOf(other), () => new Set()).add(other.text);
  return resources.filter((resource) => !texts.get(destinationOf(resource))?.has(resource.text));
}

function resourceChanges(targets: readonly TargetChange[], removedTargets: readonly RemovedTarget[]): ResourceChanges {
  // A target that does not render at head leaves its objects as they are.
  const before = [...targets.filter(({ head }) => head.rendered), ...removedTargets].flatMap(({ base }) => allOf(base));
  const after = targets.flatMap(({ head }) => allOf(head));
  const earlier = new Map(without(before, after).map((resource) => [liveKey(resource), resource]));
  const later = without(after, before);
  const kept = new Set(later.map(liveKey));
  return {
    added: later.filter((resource) => !earlier.has(liveKey(resource))),
    changed: later.flatMap((head) => [earlier.get(liveKey(head)) ?? []].flat().map((base) => ({ base, head }))),
    removed: [...earlier.values()].filter((resource) => !kept.has(liveKey(resource))),
  };
}

/** Whether even an unchanged object may fare differently at head. */
export function isJudgedAnew({ base, head }: ClusterChange, target: TargetChange): boolean {
  return (
    base?.config !== head.config ||
    !isDeepStrictEqual(base.platform, head.platform) ||
    isResumed(target.base?.target, target.head.target)
  );
}

export function outputDiffers({ base, head }: TargetChange): boolean {
  const [before, after] = [allOf(base), allOf(head)];
  return base?.rendered !== head.rendered || before.length !== after.length || without(after, before).length > 0;
}

/** A second render of a chart whose output may differ by chance. */
export async function renderAgain(result: RenderResult): Promise<RenderResult | undefined> {
  const again = result.chart?.traits.volatile ? await result.rerender({ role: "again", probe: false }) : undefined;
  return again?.rendered ? again : undefined;
}

/** Whether head's output is base's with the edited values in place of the old ones, so that nothing in it is random. */
export function followsValues(base: RenderResult, head: RenderResult): boolean {
  const edits: [string, string][] = [];
  forEachLeaf(head.values, (leaf, path) => {
    const earlier = valueAt(base.values, ...path);
    if (earlier !== undefined && earlier !== leaf && leaf !== "") edits.push([String(leaf), String(earlier)]);
  });
  const reverted = ({ text }: Resource): string => edits.reduce((all, [now, was]) => all.split(now).join(was), text);
  return (
    base.resources.length === head.resources.length &&
    head.resources.every((resource, index) =>
      [resource.text, reverted(resource)].includes(base.resources[index]?.text ?? ""),
    )
  );
}

/** Whether a release's chart is edited in a way that source-controller will not package. */
export function keepsOldChart(base: RenderResult | undefined, head: RenderResult): boolean {
  const [before, after] = [base, head].map(
    (end) =>
      end?.chart &&
      end.target.kind === "HelmRelease" && { owner: end.owner, supply: end.target.inputs.supply, chart: end.chart },
  );
  return before && after ? keepsOldPackage(before, after) : false;
}

/** `compute`, run once for a change. A second run of the rules on one of its targets gets the same result. */
export const perChange = <Value>(compute: (change: ClusterChange) => Value): ((change: ClusterChange) => Value) =>
  memoized(compute, ({ resources }) => resources);
