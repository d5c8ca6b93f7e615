import { isDeepStrictEqual } from "node:util";
import type { ClusterChange, History, UnlistedManifest } from "../cluster/change.ts";
import { isUnreachable } from "../cluster/render.ts";
import { inputsDiffer, kustomizationTarget, renderable, type Target } from "../cluster/target.ts";
import { leavesAlone } from "../flux/applier.ts";
import { destinationOf } from "../flux/destination.ts";
import { type KustomizationGraph, resourcesOf } from "../flux/graph.ts";
import { isPruned } from "../flux/prune.ts";
import type { BuildResult, Kustomization, Resource } from "../flux/resource.ts";
import { schemaLinesOf } from "../flux/schema-lines.ts";
import { idKey } from "../kube/id.ts";
import { memoize, memoized, once } from "../util/memoize.ts";
import type { DiscoveredCluster } from "./discover.ts";
import { atEnd, type Ends, type KustomizationPair, pairKustomizations, type RepositoryChange } from "./ends.ts";
import { changedCharts, editsUnapplied, kustomizationsInScope, unreadManifests } from "./scope.ts";
import { unlistedManifests } from "./unlisted.ts";

/** One target at both ends, before it is rendered. */
export interface TargetPair {
  readonly head: Target;
  readonly base?: Target;
  readonly history: History;
  /** Its own inputs are the same at both ends. */
  readonly dependent?: boolean;
}

/** What a change reaches in one cluster. */
export interface Selection extends Ends {
  readonly discovered: DiscoveredCluster;
  readonly scope: readonly KustomizationPair[];
  readonly pairs: readonly TargetPair[];
  readonly removed: readonly { base: Target; pruned: boolean }[];
  /** What is rendered already. `pairs` are further targets. */
  readonly earlier?: ClusterChange;
  readonly unlisted?: readonly UnlistedManifest[];
}

/** The targets whose own inputs a change edits, in each cluster that it reaches. */
export async function select(
  clusters: readonly DiscoveredCluster[],
  change: RepositoryChange,
  wanted: (target: Target) => boolean,
): Promise<Selection[]> {
  const heads = clusters.map(({ graphs }) => graphs.head);
  const unread = unreadManifests(change, heads);
  const unlistedIn = await unlistedManifests(change, heads, unread);
  const isUnapplied = once(() => editsUnapplied(change, clusters));
  const selections = clusters.map(async (discovered): Promise<Selection[]> => {
    const { graphs, vanished, isNew } = discovered;
    // A Kustomization in another repository may apply a folder of this one.
    if (unread.length > 0 || (graphs.head.deferred.length > 0 && isUnapplied())) graphs.head.needEverything();
    const scopeIn = async (each: Ends<KustomizationGraph>): Promise<KustomizationPair[]> =>
      vanished ? [] : kustomizationsInScope(each, change.files, unread);
    const unlisted = unlistedIn.get(graphs.head);
    const isReached =
      unlisted ||
      vanished ||
      change.baseConfig ||
      mayReachEmitted(graphs, change) ||
      pairKustomizations(graphs).some(({ changed }) => changed) ||
      (await scopeIn(graphs)).length > 0;
    if (!isReached) return [];
    // Opening may walk the cluster again, so the builds of the scope wait for it.
    const ends = await discovered.open();
    const scope = await scopeIn({ head: ends.head.graph, base: ends.base?.graph });
    const { pairs, removed } = await pairTargets(ends, scope, isNew);
    return [
      {
        ...ends,
        discovered,
        scope,
        removed,
        unlisted,
        pairs: pairs.filter(({ head, dependent }) => !dependent && wanted(head)),
      },
    ];
  });
  return (await Promise.all(selections)).flat();
}

/** A release that a chart renders may use a chart of the repository that no manifest names. */
function mayReachEmitted({ base, head }: Ends<KustomizationGraph>, { files }: RepositoryChange): boolean {
  return base !== undefined && changedCharts([base.parts.tree, head.parts.tree], files).length > 0;
}

/** Every target of these Kustomizations, and the Kustomizations themselves. */
export async function pairTargets(
  ends: Ends,
  scope: readonly KustomizationPair[],
  isNew = false,
): Promise<Pick<Selection, "pairs" | "removed">> {
  const { head, base } = ends;
  const historyOf = async (target: Target, existed: boolean): Promise<History> => {
    if (existed || !base) return existed ? "existing" : isNew ? "new" : "unknown";
    // What a Kustomization that did not build at base had applied before cannot be told.
    return (await base.graph.hasStalled(target.kustomization)) ? "unknown" : "new";
  };
  const [before, after] = await Promise.all([resourcesOf(atEnd("base", scope)), resourcesOf(atEnd("head", scope))]);
  const candidates = await Promise.all([
    ...scope.map(async (pair) => ({
      base: pair.base && kustomizationTarget(pair.base),
      head: pair.head && kustomizationTarget(pair.head),
      differs: await buildDiffers(pair),
    })),
    ...(await pairReleases(ends, renderable(before), renderable(after))).map((pair) => ({
      ...pair,
      differs: !pair.head || inputsDiffer(pair.base, pair.head),
    })),
  ]);
  const pairs: TargetPair[] = [];
  const removed: Selection["removed"][number][] = [];
  for (const { base: earlier, head: now, differs } of candidates) {
    if (now)
      pairs.push({
        head: now,
        base: earlier,
        dependent: !differs,
        history: differs ? await historyOf(now, earlier !== undefined) : "unknown",
      });
    else if (earlier && !earlier.kustomization.skipped && !(await head.graph.hasStalled(earlier.kustomization))) {
      removed.push({
        base: earlier,
        pruned: earlier.kind !== "Kustomization" && isPruned(earlier.resource, head.graph),
      });
    }
  }
  return { pairs, removed };
}

/** One that fails, or lacks a remote resource, always counts: what it would apply is not known. */
async function buildDiffers({ base, head, changed }: KustomizationPair): Promise<boolean> {
  if (!base || !head) return true;
  const [before, after] = await Promise.all([base.build(), head.build()]);
  if (after.failed || after.failures.some(isUnreachable)) return true;
  const outcomeOf = (end: Kustomization, { failures, unset, resources }: BuildResult): unknown => [
    [end.resource?.text, end.variables.unseen, end.plan.closure.remotes, schemaLinesOf(end)],
    [failures.map(({ kind }) => kind), unset.map(({ name }) => name), resources.map(({ text }) => text).sort()],
  ];
  return changed && !isDeepStrictEqual(outcomeOf(base, before), outcomeOf(head, after));
}

/** By identity. Where overlays that are applied from elsewhere repeat one, those of the same folder are paired first. */
export function pairReleases(
  ends: Ends,
  before: readonly Resource[],
  after: readonly Resource[],
): Promise<Partial<Ends<Target>>[]> {
  const waiting = new Map<string, Resource[]>();
  for (const resource of before) memoize(waiting, idKey(resource.id), () => []).push(resource);
  const take = (head: Resource, wanted: (base: Resource) => boolean): Resource | undefined => {
    const namesakes = waiting.get(idKey(head.id)) ?? [];
    const index = namesakes.findIndex(wanted);
    return index < 0 ? undefined : namesakes.splice(index, 1)[0];
  };
  const inSameFolder = after.map((head) =>
    take(
      head,
      (base) =>
        base.kustomization.plan.folder === head.kustomization.plan.folder &&
        destinationOf(base) === destinationOf(head),
    ),
  );
  const pairs: Partial<Ends<Resource>>[] = after.map((head, index) => ({
    head,
    base: inSameFolder[index] ?? take(head, () => true),
  }));
  pairs.push(...[...waiting.values()].flat().map((base) => ({ base })));
  return Promise.all(
    pairs.map(async ({ base, head }) => ({
      base: base && (await ends.base?.targetOf(base)),
      head: head && (await ends.head.targetOf(asLive(base, head))),
    })),
  );
}

const unsent = memoized((head: Resource, base: Resource): Resource => ({ ...base, kustomization: head.kustomization }));

/** An edit that kustomize-controller does not send leaves the object as it is. Its sources and values may still change. */
function asLive(base: Resource | undefined, head: Resource): Resource {
  if (!base || base.text === head.text || base.emitted || head.emitted || !leavesAlone(head)) return head;
  return unsent(head, base);
}
