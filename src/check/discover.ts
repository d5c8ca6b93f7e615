import type { ClusterChange } from "../cluster/change.ts";
import { Cluster } from "../cluster/cluster.ts";
import type { ClusterContext } from "../cluster/render.ts";
import type { Config } from "../config/config.ts";
import { discover, type Fleet } from "../flux/discover.ts";
import { KustomizationGraph } from "../flux/graph.ts";
import type { Home } from "../repo/history.ts";
import type { Tree } from "../repo/repository.ts";
import { once } from "../util/memoize.ts";

/** A change to a repository. */
export interface RepositoryChange {
  /** Undefined to check everything. */
  readonly base: Tree | undefined;
  readonly head: Tree;
  readonly files: readonly string[];
  readonly home: Home;
  readonly config: Config;
  /** The config at base, where the change edits it. */
  readonly baseConfig?: Config;
}

/** One cluster at both ends. `base` is absent under `--all`, and for a new cluster. */
export interface Ends<End = Cluster> {
  readonly head: End;
  readonly base?: End;
}

export interface DiscoveredCluster {
  readonly graphs: Ends<KustomizationGraph>;
  /** There is a base, and it lacks this cluster. */
  readonly isNew: boolean;
  readonly vanished?: ClusterChange["vanished"];
  /** Learns what the cluster runs, which may take builds. So a cluster that a change does not reach stays closed. */
  open(): Promise<Ends>;
}

/** Finds the clusters at both ends, and pairs them. */
export async function discoverClusters(
  context: ClusterContext,
  change: RepositoryChange,
): Promise<DiscoveredCluster[]> {
  context.progress("Reading the repository");
  const { config, baseConfig = config } = change;
  // Base is walked from head's list of clusters, so that listing a cluster does not make its releases new.
  const clusters = config.clusters.map(({ path, root }) => ({
    ...baseConfig.clusters.find((other) => other.path === path),
    path,
    root,
  }));
  const before =
    change.base && discover(context, { tree: change.base, config: { ...baseConfig, clusters }, deployed: true });
  const [base, head] = await Promise.all([before, discover(context, { tree: change.head, config }, before)]);

  const pair = (graphs: Ends<KustomizationGraph>, vanished?: ClusterChange["vanished"]): DiscoveredCluster => ({
    graphs,
    vanished,
    isNew: base !== undefined && !graphs.base,
    open: once(async () => {
      const [now, earlier] = await Promise.all([
        Cluster.open(context, graphs.head, config, graphs.base),
        graphs.base && Cluster.open(context, graphs.base, baseConfig),
      ]);
      return { head: now, base: earlier };
    }),
  });
  const named = (fleet: Fleet | undefined, { path }: KustomizationGraph): KustomizationGraph | undefined =>
    fleet?.clusters.find((other) => other.path === path);
  const removed = base?.clusters.filter((graph) => !named(head, graph)) ?? [];
  const added = head.clusters.filter((graph) => !named(base, graph));
  // One removed and one added cluster folder is a rename, so its releases count as upgrades.
  const renamed = removed.length === 1 && added.length === 1 ? removed[0] : undefined;
  return [
    ...head.clusters.map((graph) => pair({ head: graph, base: named(base, graph) ?? renamed })),
    ...removed
      .filter(({ path }) => path !== ".")
      .map((graph) =>
        pair(
          { head: new KustomizationGraph({ ...graph.parts, byName: new Map() }), base: graph },
          { stillSynced: head.syncPaths().includes(graph.path) },
        ),
      ),
  ];
}

export async function* openClusters(clusters: readonly DiscoveredCluster[], end: keyof Ends): AsyncGenerator<Cluster> {
  for (const { open } of clusters) {
    const cluster = (await open())[end];
    if (cluster) yield cluster;
  }
}
