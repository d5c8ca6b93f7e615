import type { ClusterChange } from "../cluster/change.ts";
import { Cluster } from "../cluster/cluster.ts";
import type { ClusterContext } from "../cluster/render.ts";
import type { Target } from "../cluster/target.ts";
import { discover, type Fleet } from "../flux/discover.ts";
import { KustomizationGraph } from "../flux/graph.ts";
import type { Resource } from "../flux/resource.ts";
import { once } from "../util/memoize.ts";
import type { Ends, RepositoryChange } from "./ends.ts";
import { clustersOfFleet } from "./fleet.ts";
import { followDemanded, followEdited, followRendered } from "./follow.ts";

export interface DiscoveredCluster {
  readonly graphs: Ends<KustomizationGraph>;
  /** There is a base, and it lacks this cluster. */
  readonly isNew: boolean;
  readonly vanished?: ClusterChange["vanished"];
  /** Learns what the cluster runs, which may take builds. So a cluster that a change does not reach stays closed. */
  open(): Promise<Ends>;
  /** The same cluster with these Kustomizations of charts, or with all that a question has needed, if it lacks either. */
  widen(rendered: Required<Ends<Resource[]>>): Promise<DiscoveredCluster | undefined>;
}

/** Finds the clusters at both ends, and pairs them. */
export async function discoverClusters(
  context: ClusterContext,
  change: RepositoryChange,
  wanted: (target: Target) => boolean = () => true,
): Promise<DiscoveredCluster[]> {
  context.progress("Reading the repository");
  const { config, baseConfig = config } = change;
  const pair = (graphs: Ends<KustomizationGraph>, vanished?: ClusterChange["vanished"]): DiscoveredCluster => ({
    graphs,
    vanished,
    isNew: change.base !== undefined && !graphs.base,
    widen: async (rendered) => {
      if (vanished) return undefined;
      const wider = (await followRendered(context, graphs, rendered)) ?? (await followDemanded(context, graphs));
      return wider && follow(wider);
    },
    open: once(async () => {
      const [now, earlier] = await Promise.all([
        Cluster.open(context, graphs.head, config, graphs.base),
        graphs.base && Cluster.open(context, graphs.base, baseConfig),
      ]);
      return { head: now, base: earlier };
    }),
  });
  const follow = async (graphs: Ends<KustomizationGraph>): Promise<DiscoveredCluster> =>
    pair(await followEdited(context, graphs, wanted));
  if (change.fleet) return Promise.all((await clustersOfFleet(context, change, change.fleet)).map(follow));

  // Base is walked from head's list of clusters, so that listing a cluster does not make its releases new.
  const clusters = config.clusters.map(({ path, root }) => ({
    ...baseConfig.clusters.find((other) => other.path === path),
    path,
    root,
  }));
  const before =
    change.base && discover(context, { tree: change.base, config: { ...baseConfig, clusters }, deployed: true });
  const [base, head] = await Promise.all([before, discover(context, { tree: change.head, config }, before)]);
  const named = (fleet: Fleet | undefined, { path }: KustomizationGraph): KustomizationGraph | undefined =>
    fleet?.clusters.find((other) => other.path === path);
  const removed = base?.clusters.filter((graph) => !named(head, graph)) ?? [];
  const added = head.clusters.filter((graph) => !named(base, graph));
  // One removed and one added cluster folder is a rename, so its releases count as upgrades.
  const renamed = removed.length === 1 && added.length === 1 ? removed[0] : undefined;
  const followed = await Promise.all(
    head.clusters.map((graph) => follow({ head: graph, base: named(base, graph) ?? renamed })),
  );
  return [
    ...followed,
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
