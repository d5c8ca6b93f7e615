import type { ClusterChange } from "../cluster/change.ts";
import { Cluster } from "../cluster/cluster.ts";
import type { ClusterContext } from "../cluster/render.ts";
import type { Target } from "../cluster/target.ts";
import { withoutCommentEdits } from "../flux/comments.ts";
import { outlining } from "../flux/context.ts";
import { clusterAt, countLikelyClusters, discover, type Fleet, walkerOf } from "../flux/discover.ts";
import { KustomizationGraph } from "../flux/graph.ts";
import { canMatter } from "../flux/relevance.ts";
import type { Resource } from "../flux/resource.ts";
import { once } from "../util/memoize.ts";
import type { Ends, RepositoryChange } from "./ends.ts";
import { clustersOfFleet } from "./fleet.ts";
import { followDemanded, followEdited, followRendered } from "./follow.ts";
import { Layouts, mayKeepLayout } from "./layout.ts";

/** From this many on, it pays to outline every cluster first, and then to build only those that a change reaches. */
const MANY_CLUSTERS = 5;

export interface DiscoveredCluster {
  readonly graphs: Ends<KustomizationGraph>;
  /** There is a base, and it lacks this cluster. */
  readonly isNew: boolean;
  readonly vanished?: ClusterChange["vanished"];
  /** Set if the clusters that read no changed file were left out. A question that needs them says so here. */
  readonly others?: { needed: boolean };
  /** Learns what the cluster runs, which may take builds. So a cluster that a change does not reach stays closed. */
  open(): Promise<Ends>;
  /** The same cluster with these Kustomizations of charts, or with all that a question has needed, if it lacks either. */
  widen(rendered: Required<Ends<Resource[]>>): Promise<DiscoveredCluster | undefined>;
}

/** Finds the clusters at both ends, and pairs them. Unless `all`, it may leave out those that the change cannot reach. */
export async function discoverClusters(
  context: ClusterContext,
  change: RepositoryChange,
  wanted: (target: Target) => boolean = () => true,
  all = false,
): Promise<DiscoveredCluster[]> {
  context.progress("Reading the repository");
  const { config, baseConfig = config } = change;
  let others: DiscoveredCluster["others"];
  const pair = (graphs: Ends<KustomizationGraph>, vanished?: ClusterChange["vanished"]): DiscoveredCluster => ({
    graphs,
    vanished,
    others,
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
  const files = change.base ? withoutCommentEdits(change.base, change.head, change.files) : change.files;
  if (files.length < change.files.length && !canMatter(change.head, files, change.base)) return [];
  const isNarrow = !all && mayKeepLayout(change);
  const atBase =
    change.base && walkerOf(context, { tree: change.base, config: { ...baseConfig, clusters }, deployed: true });
  const before = atBase && once(() => discover(atBase));
  const atHead = walkerOf(context, { tree: change.head, config }, async (start) =>
    isNarrow ? atBase?.walk(start) : clusterAt(await before?.(), start.path),
  );
  const after = once(() => discover(atHead, before));
  const outlined = (): Promise<Fleet> =>
    countLikelyClusters(atHead) < MANY_CLUSTERS
      ? after()
      : discover(walkerOf(outlining(context), { tree: change.head, config }), before);
  const layouts = new Layouts(context.runtime.cache, change);
  const reached = isNarrow && atBase && (await layouts.walkReached({ base: atBase, head: atHead }, outlined));
  if (reached) {
    if (reached.leftOut > 0) others = { needed: false };
    return Promise.all(reached.graphs.map(follow));
  }

  const [base, head] = await Promise.all([before?.(), after()]);
  await layouts.keep(change.head, head);
  const named = (fleet: Fleet | undefined, { path }: KustomizationGraph): KustomizationGraph | undefined =>
    clusterAt(fleet, path);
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
  for (const { others } of clusters) if (others) others.needed = true;
}
