import { cleanPath, folderOf, isWithin, nameOf } from "../repo/paths.ts";
import type { Tree } from "../repo/repository.ts";
import { once } from "../util/memoize.ts";
import { repositoryArtifact } from "./artifact.ts";
import { type Candidate, Survey } from "./candidates.ts";
import type { BuildContext } from "./context.ts";
import type { Cluster } from "./graph.ts";
import { type Start, walkCluster } from "./walk.ts";

/** The clusters of a repository at one end of a change. */
export interface Fleet {
  readonly clusters: readonly Cluster[];
  /** The folders that a FluxInstance says are applied, whether they exist or not. */
  syncPaths(): readonly string[];
}

interface Walked {
  readonly candidate: Candidate;
  readonly cluster: Cluster;
  /** Every file of the repository that the cluster's Kustomizations read. */
  reads(): ReadonlySet<string>;
}

const nameFor = (folder: string): string => folder || ".";

/** Finds and walks the clusters. `base` is the fleet at the other end, which tells what used to be one. */
export async function discover(reader: BuildContext, tree: Tree, base?: Promise<Fleet>): Promise<Fleet> {
  const survey = once(() => new Survey(repositoryArtifact(tree, "").files));
  const atBase = async (path: string): Promise<Cluster | undefined> =>
    (await base)?.clusters.find((cluster) => cluster.path === path);
  const walk = (start: Start): Promise<Cluster> => walkCluster(reader, tree, start, () => atBase(start.path));
  const fleet = (clusters: readonly Cluster[]): Fleet => ({ clusters, syncPaths: () => survey().syncPaths() });

  const configured = reader.config.clusters.map(({ path, root }) => {
    const folder = cleanPath(path);
    return walk({ path: nameFor(folder), seeds: [{ folder }], root: root === undefined ? undefined : cleanPath(root) });
  });
  if (configured.length > 0) return fleet(await Promise.all(configured));

  const walked: Walked[] = [];
  const declared = (): Walked[] => walked.filter(isDeclared);
  const besideDeclared = ({ folder }: Candidate): boolean =>
    declared().some(({ candidate }) => folder !== "" && folderOf(candidate.folder) === folderOf(folder));
  // The likeliest come first, so that most of the rest are found to be reached without a build of their own.
  for (const tier of tiersOf(survey().candidates())) {
    const unreached = tier.filter((candidate) => !isReached(candidate, walked));
    const clusters = await Promise.all(
      unreached.map(({ folder, synced }) =>
        walk({ path: nameFor(folder), seeds: [{ folder }], synced: synced && !survey().substitutesAtRoot() }),
      ),
    );
    walked.push(...unreached.map((candidate, index) => withReads(candidate, clusters[index] as Cluster)));
  }
  for (const item of [...walked].reverse()) {
    const others = walked.filter((other) => other !== item);
    if (isReached(item.candidate, others) || (!isDeclared(item) && liesInside(item.candidate, others)))
      walked.splice(walked.indexOf(item), 1);
  }

  const kept: Cluster[] = [];
  for (const item of walked) {
    const { candidate, cluster } = item;
    const broken = (await cluster.units[0]?.output())?.failed === true;
    const expected =
      besideDeclared(candidate) ||
      (declared().length === 0 && (!broken || walked.length === 1 || inClustersFolder(candidate)));
    const leadsOn = cluster.units.length > 1 || broken;
    const wasOne = async (): Promise<boolean> => broken && (await atBase(cluster.path)) !== undefined;
    if (
      isDeclared(item) ||
      (expected && (leadsOn || besideDeclared(candidate) || inClustersFolder(candidate))) ||
      (await wasOne())
    )
      kept.push(cluster);
  }
  if (kept.length > 0) return fleet(kept.sort((a, b) => (a.path < b.path ? -1 : 1)));
  const seeds = survey().plainSeeds();
  // With its last manifest gone, a plain repository still has releases to account for.
  return fleet(
    seeds.length > 0 || (await atBase("."))?.units[0]?.assumed
      ? [await walk({ path: ".", seeds, plain: true, root: "" })]
      : [],
  );
}

const inClustersFolder = ({ folder }: Candidate): boolean =>
  folder
    .split("/")
    .slice(0, -1)
    .some((name) => /^clusters?$/.test(name)) || nameOf(folder) === "cluster";

function tiersOf(candidates: readonly Candidate[]): Candidate[][] {
  const tierOf = (candidate: Candidate): number => (candidate.named ? 0 : inClustersFolder(candidate) ? 1 : 2);
  return [0, 1, 2].map((tier) => candidates.filter((candidate) => tierOf(candidate) === tier));
}

/** A FluxInstance names it, or it holds a Kustomization that applies it. */
function isDeclared({ candidate, cluster }: Walked): boolean {
  return candidate.synced || cluster.units[0]?.entry !== undefined;
}

function withReads(candidate: Candidate, cluster: Cluster): Walked {
  return { candidate, cluster, reads: once(() => filesReadBy(cluster)) };
}

export function filesReadBy({ units }: Cluster): Set<string> {
  return new Set(
    units.flatMap(({ plan, artifact }) =>
      [...plan.closure.files.keys()].flatMap((file) => artifact.repoPath(file) ?? []),
    ),
  );
}

function foldersBuiltBy({ cluster }: Walked): string[] {
  return cluster.units.flatMap(({ plan, artifact }) => {
    const file = artifact.repoPath(plan.file);
    return file === undefined || plan.refusal ? [] : [folderOf(file)];
  });
}

function isReached({ folder, files }: Candidate, others: readonly Walked[]): boolean {
  if (files.length === 0) return others.some((other) => foldersBuiltBy(other).includes(folder));
  return files.every((file) => others.some((other) => other.reads().has(file)));
}

/** Inside a folder that another cluster builds, yet left out of that build: an app that is switched off. */
function liesInside({ folder }: Candidate, others: readonly Walked[]): boolean {
  return others.some((other) =>
    foldersBuiltBy(other).some(
      (built) => built !== folder && built !== other.candidate.folder && built !== "" && isWithin(folder, built),
    ),
  );
}
