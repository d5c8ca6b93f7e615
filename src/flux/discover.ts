import { setTimeout } from "node:timers/promises";
import { type Config, settingsFor } from "../config/config.ts";
import { isText } from "../kustomize/kustomization-file.ts";
import { cleanPath, folderOf, isWithin, nameOf } from "../repo/paths.ts";
import type { Tree } from "../repo/repository.ts";
import { repositoryArtifact } from "../sources/artifact.ts";
import { memoize, memoized, once } from "../util/memoize.ts";
import { type Candidate, Survey } from "./candidates.ts";
import type { BuildContext } from "./context.ts";
import type { KustomizationGraph, Start } from "./graph.ts";
import type { Kustomization } from "./resource.ts";
import { walkCluster } from "./walk.ts";

/** The clusters of a repository at one end of a change. */
export interface Fleet {
  readonly clusters: readonly KustomizationGraph[];
  /** The folders that a FluxInstance says are applied, whether they exist or not. */
  syncPaths(): readonly string[];
}

interface Walked {
  readonly candidate: Candidate;
  readonly graph: KustomizationGraph;
  /** Every file of the repository that the cluster's Kustomizations read. */
  reads(): ReadonlySet<string>;
}

const nameFor = (folder: string): string => folder || ".";

/** Walks the clusters of one tree, each once. */
export interface Walker {
  readonly tree: Tree;
  readonly config: Config;
  walk(start: Omit<Start, "deployed">): Promise<KustomizationGraph>;
}

/** `previous` gives the same cluster at base. */
export function walkerOf(
  context: BuildContext,
  { tree, config, deployed = false }: { tree: Tree; config: Config; deployed?: boolean },
  previous?: (start: Omit<Start, "deployed">) => Promise<KustomizationGraph | undefined>,
): Walker {
  const walks = new Map<string, Promise<KustomizationGraph>>();
  const walk: Walker["walk"] = (start) =>
    memoize(walks, JSON.stringify(start), () =>
      walkCluster(context, {
        tree,
        start: { ...start, deployed },
        settings: settingsFor(config, start.path),
        demand: { everything: false },
        previous: async () => previous?.(start),
      }),
    );
  return { tree, config, walk };
}

export const clusterAt = (fleet: Fleet | undefined, path: string): KustomizationGraph | undefined =>
  fleet?.clusters.find((graph) => graph.path === path);

const surveyOf = memoized((tree: Tree) => new Survey(repositoryArtifact(tree, "").files));

/** About how many clusters there are, without a build. */
export function countLikelyClusters({ tree, config }: Walker): number {
  if (config.clusters.length > 0) return config.clusters.length;
  const survey = surveyOf(tree);
  // An app's Kustomization may name its own folder too, which says nothing of the clusters.
  const named = [...survey.named()].filter(([folder, { synced }]) => synced || inClustersFolder({ folder }));
  return named.length || tiersOf(survey.candidates()).slice(0, 2).flat().length;
}

/** Finds and walks the clusters. `base` is the fleet at the other end, which tells what used to be one. */
export async function discover({ tree, config, walk }: Walker, base?: () => Promise<Fleet>): Promise<Fleet> {
  const survey = (): Survey => surveyOf(tree);
  const atBase = async (path: string): Promise<KustomizationGraph | undefined> => clusterAt(await base?.(), path);
  const fleet = (clusters: readonly KustomizationGraph[]): Fleet => ({
    clusters,
    syncPaths: () => survey().syncPaths(),
  });

  const configured = config.clusters.map(({ path, root }) => {
    const folder = cleanPath(path);
    return walk({ path: nameFor(folder), seeds: [{ folder }], root: root === undefined ? undefined : cleanPath(root) });
  });
  if (configured.length > 0) return fleet(await Promise.all(configured));

  const walkFrom = (folder: string, synced: boolean): Promise<KustomizationGraph> =>
    walk({ path: nameFor(folder), seeds: [{ folder }], synced: synced && !survey().substitutesAtRoot() });
  // Prefetch while the other candidates are sought; the later await reports the error.
  for (const [folder, { synced }] of survey().named()) walkFrom(folder, synced).catch(() => {});
  await setTimeout(0);

  const walked: Walked[] = [];
  const declared = (): Walked[] => walked.filter(isDeclared);
  const besideDeclared = ({ folder }: Candidate): boolean =>
    declared().some(({ candidate }) => folder !== "" && folderOf(candidate.folder) === folderOf(folder));
  // The likeliest come first, so that most of the rest are found to be reached without a build of their own.
  for (const tier of tiersOf(survey().candidates())) {
    const unreached = tier.filter((candidate) => !isReached(candidate, walked));
    const clusters = await Promise.all(unreached.map(({ folder, synced }) => walkFrom(folder, synced)));
    walked.push(...unreached.map((candidate, index) => withReads(candidate, clusters[index] as KustomizationGraph)));
  }
  for (const item of [...walked].reverse()) {
    const others = walked.filter((other) => other !== item);
    if (isReached(item.candidate, others) || (!isDeclared(item) && liesInside(item.candidate, others)))
      walked.splice(walked.indexOf(item), 1);
  }

  const kept: KustomizationGraph[] = [];
  for (const item of walked) {
    const { candidate, graph } = item;
    const broken = (await graph.kustomizations[0]?.build())?.failed === true;
    const expected =
      besideDeclared(candidate) ||
      (declared().length === 0 && (!broken || walked.length === 1 || inClustersFolder(candidate)));
    const leadsOn = graph.kustomizations.length > 1 || broken;
    const wasOne = async (): Promise<boolean> => broken && (await atBase(graph.path)) !== undefined;
    if (
      isDeclared(item) ||
      (expected && (leadsOn || besideDeclared(candidate) || inClustersFolder(candidate))) ||
      (await wasOne())
    )
      kept.push(graph);
  }
  if (kept.length > 0) return fleet(kept.sort((a, b) => (a.path < b.path ? -1 : 1)));
  const seeds = survey().plainSeeds();
  // With its last manifest gone, a plain repository still has releases to account for.
  return fleet(
    seeds.length > 0 || (await atBase("."))?.kustomizations[0]?.assumed
      ? [await walk({ path: ".", seeds, plain: true, root: "" })]
      : [],
  );
}

const inClustersFolder = ({ folder }: Pick<Candidate, "folder">): boolean =>
  folder
    .split("/")
    .slice(0, -1)
    .some((name) => /^clusters?$/.test(name)) || nameOf(folder) === "cluster";

function tiersOf(candidates: readonly Candidate[]): Candidate[][] {
  const tierOf = (candidate: Candidate): number => (candidate.named ? 0 : inClustersFolder(candidate) ? 1 : 2);
  return [0, 1, 2].map((tier) => candidates.filter((candidate) => tierOf(candidate) === tier));
}

/** A FluxInstance names it, or it holds a Kustomization that applies it. */
function isDeclared({ candidate, graph }: Walked): boolean {
  return candidate.synced || graph.kustomizations[0]?.resource !== undefined;
}

function withReads(candidate: Candidate, graph: KustomizationGraph): Walked {
  return { candidate, graph, reads: once(() => filesReadBy(graph)) };
}

export function filesReadBy({ kustomizations }: KustomizationGraph): Set<string> {
  return new Set(
    kustomizations.flatMap(({ plan, artifact }) =>
      [...plan.closure.files.keys()].flatMap((file) => artifact.repoPath(file) ?? []),
    ),
  );
}

/** The files of the repository that kustomize reads as objects, patches or its own settings, and not as data. */
export function manifestsReadBy({ plan, artifact }: Kustomization): string[] {
  return [...plan.closure.files].flatMap(([file, role]) => (isText(role) ? [] : (artifact.repoPath(file) ?? [])));
}

function foldersBuiltBy({ graph }: Walked): string[] {
  return graph.kustomizations.flatMap(({ plan, artifact }) => {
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
