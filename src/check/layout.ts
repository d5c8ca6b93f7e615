import { type Fleet, filesReadBy, manifestsReadBy, type Walker } from "../flux/discover.ts";
import type { KustomizationGraph, Start } from "../flux/graph.ts";
import { canMatter } from "../flux/relevance.ts";
import { KUSTOMIZATION_API } from "../kube/flux-kinds.ts";
import { textOf, tryRead } from "../repo/content.ts";
import { nameOf } from "../repo/paths.ts";
import type { Tree } from "../repo/repository.ts";
import type { Cache } from "../runtime/types.ts";
import { digestOf } from "../util/digest.ts";
import type { Ends, RepositoryChange } from "./ends.ts";
import { changedCharts } from "./scope.ts";

// Walking a cluster takes builds. A layout says which cluster reads which files, so that a change walks only the
// clusters that it reaches. It holds only paths, so it can be cached even where no build can.

interface ClusterLayout {
  readonly start: Omit<Start, "deployed">;
  readonly reads: readonly string[];
  /** What it may read beyond `reads`: any file, or any file that can be a chart's values. */
  readonly beyond?: "anything" | "values";
}

interface Layout {
  readonly clusters: readonly ClusterLayout[];
  /** The files that some cluster reads as objects, patches or kustomizations. They are no chart's values. */
  readonly manifests: readonly string[];
}

/** Whether another walk of the same tree may find more: this one met a remote base, a failure or a hidden path. */
async function mayBeIncomplete({ kustomizations, skipped }: KustomizationGraph): Promise<boolean> {
  const parents = kustomizations.filter(({ inputIndex }) => inputIndex.mayYieldKustomizations);
  if (parents.some(({ inputIndex }) => inputIndex.hasRemotes)) return true;
  if (skipped.some((each) => each.skipped?.kind === "path-variable")) return true;
  // The walk has built the parents already.
  const builds = await Promise.all(parents.map(({ build }) => build()));
  return builds.some(({ failures }) => failures.length > 0);
}

async function layoutOfCluster(graph: KustomizationGraph): Promise<ClusterLayout> {
  const { deployed: _, ...start } = graph.parts.start;
  const known = { start, reads: [...filesReadBy(graph)] };
  if (graph.mayYield("ArtifactGenerator").length > 0 || (await mayBeIncomplete(graph)))
    return { ...known, beyond: "anything" };
  const namesValues = graph.kustomizations.some(({ inputIndex }) => inputIndex.mentions("valuesFiles"));
  return namesValues ? { ...known, beyond: "values" } : known;
}

async function layoutOf(clusters: readonly KustomizationGraph[]): Promise<Layout> {
  return {
    clusters: await Promise.all(clusters.map(layoutOfCluster)),
    manifests: [...new Set(clusters.flatMap(({ kustomizations }) => kustomizations.flatMap(manifestsReadBy)))],
  };
}

/** Undefined if the layout cannot tell. */
function clustersReached(layout: Layout, { head, files }: RepositoryChange): ClusterLayout[] | undefined {
  // Without a Flux Kustomization, any edit may alter which folders are built.
  if (layout.clusters.some(({ start }) => start.plain)) return undefined;
  const changed = new Set(files);
  const read = new Set(layout.clusters.flatMap(({ reads }) => reads.filter((file) => changed.has(file))));
  const unread = files.filter((file) => !read.has(file));
  // A chart or another repository may apply a file that no walk has found.
  if (canMatter(head, unread)) return undefined;
  const manifests = new Set(layout.manifests);
  const mayBeValues = files.some((file) => !manifests.has(file));
  return layout.clusters.filter(
    ({ reads, beyond }) =>
      beyond === "anything" || (beyond === "values" && mayBeValues) || reads.some((file) => changed.has(file)),
  );
}

async function haveSameLayout({ base, head }: Required<Ends<KustomizationGraph>>): Promise<boolean> {
  const [before, after] = await Promise.all([layoutOf([base]), layoutOf([head])]);
  return JSON.stringify(before) === JSON.stringify(after);
}

/**
 * False if the change adds or removes a file, or edits the config, a chart, an ignore file, or a file by which clusters
 * are found: one with a Flux Kustomization or a FluxInstance's `sync`.
 */
export function mayKeepLayout({ base, head, files, baseConfig }: RepositoryChange): boolean {
  if (!base || baseConfig || changedCharts([base, head], files).length > 0) return false;
  const isOrdinary = (tree: Tree, file: string): boolean => {
    if (!tree.files.has(file) || nameOf(file) === ".sourceignore") return false;
    const text = textOf(tryRead(tree.files, file));
    return !text.includes(KUSTOMIZATION_API) && !/\bsync["']?:/.test(text);
  };
  return files.every((file) => isOrdinary(base, file) && isOrdinary(head, file));
}

/** The layouts of a repository's trees, across runs. */
export class Layouts {
  readonly #cache: Cache;
  readonly #change: RepositoryChange;

  constructor(cache: Cache, change: RepositoryChange) {
    this.#cache = cache;
    this.#change = change;
  }

  /** The config holds the flags too. A tree with unstaged edits has no key. */
  #key(tree: Tree): string | undefined {
    const { config, home } = this.#change;
    const branches = [...home.branches].sort();
    const id = tree.id?.();
    return id && `layout:${digestOf([id, JSON.stringify([config, { ...home, branches }])])}`;
  }

  #put(tree: Tree, layout: Layout): void {
    const key = layout.clusters.length > 1 && this.#key(tree);
    if (key) this.#cache.put(key, JSON.stringify(layout));
  }

  /** Stores a tree's layout for the changes that will have it as their base. */
  async keep(tree: Tree, { clusters }: Fleet): Promise<void> {
    if (clusters.length > 1) this.#put(tree, await layoutOf(clusters));
  }

  /**
   * Walks both ends of the clusters that read a changed file. It goes by base's cached layout, or else by that of
   * `discoverHead`. Undefined if every cluster must be walked.
   */
  async walkReached(
    walkers: Required<Ends<Walker>>,
    discoverHead: () => Promise<Fleet>,
  ): Promise<{ graphs: Required<Ends<KustomizationGraph>>[]; leftOut: number } | undefined> {
    const key = this.#key(walkers.base.tree);
    const cached = key && this.#cache.get(key);
    const layout: Layout = cached ? JSON.parse(cached.toString()) : await layoutOf((await discoverHead()).clusters);
    const reached = clustersReached(layout, this.#change);
    if (!reached) return undefined;
    const graphs = await Promise.all(
      reached.map(async ({ start }) => {
        const [base, head] = await Promise.all([walkers.base.walk(start), walkers.head.walk(start)]);
        return { base, head };
      }),
    );
    // A cluster that reads other files than before may take in, or give up, a folder that is a cluster of its own.
    const readsAsLaidOut = graphs.every(
      ({ head }, index) => String([...filesReadBy(head)]) === String(reached[index]?.reads),
    );
    if (!readsAsLaidOut || (await Promise.all(graphs.map(haveSameLayout))).includes(false)) return undefined;
    this.#put(walkers.head.tree, layout);
    if (!cached) this.#put(walkers.base.tree, layout);
    return { graphs, leftOut: layout.clusters.length - reached.length };
  }
}
