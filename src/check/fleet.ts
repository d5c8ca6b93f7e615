import type { ClusterContext } from "../cluster/render.ts";
import type { Target } from "../cluster/target.ts";
import { CONFIG_FILE, type Config, layered, settingsFor } from "../config/config.ts";
import { discover, walkerOf } from "../flux/discover.ts";
import type { KustomizationGraph } from "../flux/graph.ts";
import type { Kustomization } from "../flux/resource.ts";
import { ownArtifact } from "../flux/source.ts";
import { walkCluster } from "../flux/walk.ts";
import { localChart } from "../helm/chart/local.ts";
import type { Home } from "../repo/history.ts";
import { isFolder } from "../repo/paths.ts";
import type { Tree } from "../repo/repository.ts";
import { quoteUrl } from "../sources/download.ts";
import { contextOf } from "../sources/sources.ts";
import { FleetError, UsageError } from "../util/errors.ts";
import { type CommandContext, configAt } from "./context.ts";
import type { Ends, RepositoryChange } from "./ends.ts";
import { followToo } from "./follow.ts";

/** Fetches the fleet that `--fleet` names. Its config describes the clusters, but its rules and waivers are its own. */
export async function withFleet(
  { options, runtime }: CommandContext,
  change: RepositoryChange,
): Promise<RepositoryChange> {
  if (options.fleet === undefined) return change;
  const [, url = "", revision] = /^([^#]*)(?:#(.+)?)?$/s.exec(options.fleet) ?? [];
  const answer = await contextOf(runtime).sources.gitCheckout({ url, revision: revision ?? "" });
  if (answer.kind !== "found") throw new FleetError(`The fleet could not be fetched. ${answer.reason}`);
  const tree = { ...answer.value, foreign: true };
  const home = { urls: [url], branches: revision ? [revision] : ["main", "master"], hasMaster: true };

  const theirs = await configAt(tree, { file: CONFIG_FILE, flags: change.config.flags });
  if (!theirs) throw new FleetError(`The fleet's ${CONFIG_FILE} is not valid for this version.`);
  const { rules: _rules, waivers: _waivers, ...shared } = theirs;
  const merged = (own: Config): Config => ({
    ...layered(shared, own),
    clusters: (own.clusters.length > 0 ? own : shared).clusters.map(({ path }) => {
      const entryIn = ({ clusters }: Config): Config["clusters"][number] =>
        clusters.find((cluster) => cluster.path === path) ?? { path };
      return layered(entryIn(shared), entryIn(own));
    }),
  });
  const config = merged(change.config);
  const absent = config.clusters.find(({ path }) => path !== "." && !isFolder(tree.files, path));
  if (absent) throw new UsageError(`The cluster folder ${absent.path} does not exist in the fleet.`);
  return { ...change, fleet: { tree, home }, config, baseConfig: change.baseConfig && merged(change.baseConfig) };
}

/** The fleet's clusters that have a source for this repository, each walked with its base and with its head. */
export async function clustersOfFleet(
  context: ClusterContext,
  change: RepositoryChange,
  fleet: NonNullable<RepositoryChange["fleet"]>,
): Promise<Ends<KustomizationGraph>[]> {
  const { config, baseConfig = config, home } = change;
  // Discovery compares the repository paths that each candidate reads, and a foreign tree has none.
  const asOwn = { tree: { ...fleet.tree, foreign: false }, config, deployed: true };
  const { clusters } = await discover(walkerOf({ ...context, home: fleet.home }, asOwn));
  const all = await Promise.all(
    clusters.map(async ({ parts, path }) => {
      const walk = (tree: Tree, own: Config, base?: KustomizationGraph): Promise<KustomizationGraph> =>
        walkCluster(context, {
          tree,
          fleet,
          start: { ...parts.start, deployed: tree === change.base },
          settings: settingsFor(own, path),
          demand: { everything: false },
          previous: async () => base,
        });
      const base = change.base && (await walk(change.base, baseConfig));
      return { base, head: await walk(change.head, config, base) };
    }),
  );
  const found = await withSourceFor(home, all);
  if (found.length > 0) return found;
  // A tenant of the fleet may have tenants of its own.
  const nested = await withSourceFor(home, await Promise.all(all.map((graphs) => followToo(context, graphs, "all"))));
  if (nested.length > 0) return nested;
  const own = home.urls[0]
    ? `the URL of this repository, ${quoteUrl(home.urls[0])}`
    : "a known URL: this checkout has no remote origin";
  throw new FleetError(`No GitRepository in the fleet's clusters has ${own}.`);
}

async function withSourceFor(home: Home, clusters: Ends<KustomizationGraph>[]): Promise<Ends<KustomizationGraph>[]> {
  const sources = await Promise.all(clusters.map(({ head }) => head.all("GitRepository")));
  // Only an artifact of this repository has paths in it.
  return clusters.filter(({ head }, index) =>
    sources[index]?.some(({ id, object }) => ownArtifact(head.parts, home, id, object)?.repoPath("") !== undefined),
  );
}

/** Whether a Kustomization's files lie in this repository, or in one that this repository brings in. */
export function isOwn({ artifact, plan, resource }: Kustomization): boolean {
  return artifact.repoPath(plan.file) !== undefined || (resource !== undefined && isOwn(resource.kustomization));
}

/** Whether a target, or its chart, comes from this repository. */
export function isTenants(target: Target): boolean {
  const chart = target.kind === "HelmRelease" ? localChart(target.inputs.supply) : undefined;
  return isOwn(target.kustomization) || Boolean(chart?.files.some((file) => chart.artifact.repoPath(file)));
}
