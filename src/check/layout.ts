import { type Fleet, filesReadBy, manifestsReadBy, type Walker } from "../flux/discover.ts";
import type { KustomizationGraph, Start } from "../flux/graph.ts";
import { KUSTOMIZATION_API } from "../kube/flux-kinds.ts";
import { textOf, tryRead } from "../repo/content.ts";
import { isYaml, nameOf } from "../repo/paths.ts";
import type { Tree } from "../repo/repository.ts";
import type { Cache } from "../runtime/types.ts";
import { digestOf } from "../util/digest.ts";
import type { Ends, RepositoryChange } from "./ends.ts";
import { changedCharts } from "./scope.ts";

/** Which cluster reads which files. It holds no content, so it can be cached even where no build can. */
interface Layout {
  readonly clusters: readonly {
    readonly start: Omit<Start, "deployed">;
    readonly reads: readonly string[];
    /** What else it may read: any file, or any that is no manifest. */
    readonly beyond?: "anything" | "values";
  }[];
  readonly manifests: readonly string[];
}

function layoutOf({ clusters }: Pick<Fleet, "clusters">): Layout {
  const beyondOf = ({ kustomizations }: KustomizationGraph): "anything" | "values" | undefined => {
    const indexes = kustomizations.map(({ inputIndex }) => inputIndex);
    if (
      indexes.some((index) => index.mayYield("ArtifactGenerator") || (index.hasRemotes && index.mayYieldKustomizations))
    )
      return "anything";
    return indexes.some((index) => index.mentions("valuesFiles")) ? "values" : undefined;
  };
  return {
    clusters: clusters.map((graph) => {
      const { deployed: _, ...start } = graph.parts.start;
      return { start, reads: [...filesReadBy(graph)], beyond: beyondOf(graph) };
    }),
    manifests: [...new Set(clusters.flatMap(({ kustomizations }) => kustomizations.flatMap(manifestsReadBy)))],
  };
}

/** Whether a change only edits files, and none by which a cluster is found or which reaches one in another way. */
export function mayKeepLayout({ base, head, files, baseConfig }: RepositoryChange): boolean {
  const isPlainEdit = (tree: Tree, file: string): boolean => {
    const text = tree.files.has(file) ? textOf(tryRead(tree.files, file)) : KUSTOMIZATION_API;
    return !text.includes(KUSTOMIZATION_API) && !/\bsync["']?:/.test(text) && nameOf(file) !== ".sourceignore";
  };
  if (!base || baseConfig || changedCharts([base, head], files).length > 0) return false;
  return files.every((file) => isPlainEdit(base, file) && isPlainEdit(head, file));
}

/** The layouts of a repository's trees, across runs. */
export class Layouts {
  readonly #cache: Cache;
  readonly #change: RepositoryChange;

  constructor(cache: Cache, change: RepositoryChange) {
    this.#cache = cache;
    this.#change = change;
  }

  #key(tree: Tree | undefined): string | undefined {
    const id = tree?.id?.();
    return id && `layout:${digestOf([id, JSON.stringify([this.#change.config, this.#change.home])])}`;
  }

  #put(tree: Tree | undefined, layout: Layout): void {
    const key = layout.clusters.length > 1 && this.#key(tree);
    if (key) this.#cache.put(key, JSON.stringify(layout));
  }

  /** For the changes that will have this tree as their base. */
  keep(tree: Tree, fleet: Fleet): void {
    if (fleet.clusters.length > 1) this.#put(tree, layoutOf(fleet));
  }

  /**
   * Both ends of just the clusters that read a changed file, by base's layout, or else by that of `head`.
   * Undefined if the change alters what any cluster reads, or edits a manifest that none does.
   */
  async reached(
    walkers: Required<Ends<Walker>>,
    head: () => Promise<Fleet>,
  ): Promise<{ graphs: Required<Ends<KustomizationGraph>>[]; leftOut: number } | undefined> {
    const { files } = this.#change;
    const key = this.#key(walkers.base.tree);
    const cached = key && this.#cache.get(key);
    const layout: Layout = cached ? JSON.parse(cached.toString()) : layoutOf(await head());
    const [changed, manifests] = [new Set(files), new Set(layout.manifests)];
    const read = new Set(layout.clusters.flatMap(({ reads }) => reads.filter((file) => changed.has(file))));
    if (files.some((file) => isYaml(file) && !read.has(file))) return undefined;
    const mayBeValues = files.some((file) => !manifests.has(file));
    const reached = layout.clusters.filter(
      ({ reads, beyond }) =>
        beyond === "anything" || (beyond === "values" && mayBeValues) || reads.some((file) => changed.has(file)),
    );
    const graphs = await Promise.all(
      reached.map(async ({ start }) => {
        const [base, head] = await Promise.all([walkers.base.walk(start), walkers.head.walk(start)]);
        return { base, head };
      }),
    );
    const outline = (graph: KustomizationGraph): string => JSON.stringify(layoutOf({ clusters: [graph] }));
    if (graphs.some(({ base, head }) => outline(base) !== outline(head))) return undefined;
    for (const { tree } of cached ? [walkers.head] : [walkers.base, walkers.head]) this.#put(tree, layout);
    return { graphs, leftOut: layout.clusters.length - reached.length };
  }
}
