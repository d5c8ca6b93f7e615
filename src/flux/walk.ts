import { type ClusterSettings, settingsFor } from "../config/config.ts";
import { atLeast } from "../config/platform.ts";
import { limitExceeded } from "../findings/open-problems.ts";
import { formatId } from "../kube/id.ts";
import { isKubeObject, type KubeObject, textAt } from "../kube/object.ts";
import { documentsOf, kindsOf, textOf } from "../repo/content.ts";
import { childOf, foldersAbove, isFolder } from "../repo/paths.ts";
import type { Tree } from "../repo/repository.ts";
import { LIMITS } from "../util/limits.ts";
import { repositoryArtifact } from "./artifact.ts";
import type { BuildContext } from "./context.ts";
import { Cluster } from "./graph.ts";
import { inputIndexOf } from "./input-index.ts";
import { FLUX_SYSTEM } from "./kinds.ts";
import { createUnit, type Unit } from "./kustomization.ts";
import type { Place } from "./local-source.ts";
import { folderOfKustomization, planOf } from "./plan.ts";
import { type Entry, sourceOf } from "./resource.ts";
import { childrenOf, Rounds, SOURCE_REF } from "./rounds.ts";
import { variablesOf } from "./variables.ts";

/** An artifact that is pushed, not cloned, may be of a sub-folder. */
const PUSHED = ["OCIRepository", "Bucket"];

/** Where a walk starts. */
export interface Start {
  /** The cluster's name in reports. */
  readonly path: string;
  /** The folders that something outside the repository applies; `only` names the files, where not all. */
  readonly seeds: readonly { folder: string; only?: readonly string[] }[];
  /** A FluxInstance says that it applies the folder as it is. */
  readonly synced?: boolean;
  /** No Flux Kustomization of the repository leads here, so the folders are named after themselves. */
  readonly plain?: boolean;
  readonly root?: string;
}

/** Finds every Flux Kustomization of a cluster, building only those that may yield more of them. */
export async function walkCluster(
  reader: BuildContext,
  tree: Tree,
  start: Start,
  previous: () => Promise<Cluster | undefined>,
): Promise<Cluster> {
  const settings = settingsFor(reader.config, start.path);
  const cluster = await walkUnder(settings, reader, tree, start, previous);
  if (settings.flux || !cluster.units.some(({ plan }) => plan.sharesImage)) return cluster;
  // Only a walk tells which Flux the cluster runs.
  const flux = await reader.installedFlux(cluster);
  return flux && !atLeast(flux, 9) ? walkUnder({ ...settings, flux }, reader, tree, start, previous) : cluster;
}

async function walkUnder(
  settings: ClusterSettings,
  reader: BuildContext,
  tree: Tree,
  start: Start,
  previous: () => Promise<Cluster | undefined>,
): Promise<Cluster> {
  const seeds = start.seeds.map((seed) => seedUnit(reader, tree, start, seed, settings));
  const first = start.plain ? [] : await childrenOf(seeds);
  const root = start.root ?? likeliestRoot(tree, [...foldersAbove(start.path), start.path], first, PUSHED);
  const gitRoot = start.root ? likeliestRoot(tree, ["", start.root], first, ["GitRepository"]) : "";
  const self = first.find(({ object }) => pointsAt(object, { root, gitRoot }, start.seeds[0]?.folder));
  const ownSources = new Set(self?.object.metadata.name === FLUX_SYSTEM ? [formatId(sourceOf(self.object))] : []);
  const rounds = new Rounds(reader, { tree, root, gitRoot, ownSources }, settings);

  for (let round = 0; ; round++) {
    const { units, skipped } = await rounds.run(seeds, self);
    const cluster = new Cluster({
      path: start.path,
      root,
      gitRoot,
      tree,
      settings,
      units,
      skipped,
      ownSources,
      previous,
    });
    if (!(await rounds.learn(cluster))) return cluster;
    if (round > 2 * LIMITS.kustomizationDepth && first[0]) {
      const problem = limitExceeded(
        SOURCE_REF,
        "The sources and variables of these Kustomizations depend on each other without end.",
      );
      return new Cluster({ ...cluster.parts, skipped: [...skipped, { entry: first[0], problem }] });
    }
  }
}

/** Stands for whatever applies a folder from outside the repository. */
function seedUnit(
  reader: BuildContext,
  tree: Tree,
  start: Start,
  seed: Start["seeds"][number],
  settings: ClusterSettings,
): Unit {
  const object = {
    apiVersion: "kustomize.toolkit.fluxcd.io/v1",
    kind: "Kustomization",
    metadata: start.plain ? { name: seed.folder || "." } : { name: FLUX_SYSTEM, namespace: FLUX_SYSTEM },
    spec: { path: seed.folder },
  };
  const through = (source?: KubeObject): Pick<Unit, "artifact" | "plan"> => {
    const artifact = repositoryArtifact(tree, "", source);
    return { artifact, plan: planOf(artifact, object, settings.flux, seed.only) };
  };
  const unfiltered = through();
  const source = start.plain ? undefined : filteringSource(unfiltered);
  const { artifact, plan } = source ? through(source) : unfiltered;
  return createUnit(reader, {
    object,
    entry: undefined,
    assumed: !start.synced,
    guessedSource: false,
    artifact,
    plan,
    inputIndex: inputIndexOf(artifact.files, plan),
    variables: variablesOf({ object, entry: undefined }, [], settings.variables, reader.placeholders),
    providers: [],
  });
}

/** The root may build only without the files that its own source ignores, so that is read before any build. */
function filteringSource({ artifact, plan }: Pick<Unit, "artifact" | "plan">): KubeObject | undefined {
  return [...plan.closure.files.keys()]
    .map((file) => artifact.files.read(file))
    .filter((content) => textOf(content).includes("ignore") && kindsOf(content).has("GitRepository"))
    .flatMap(documentsOf)
    .filter(isKubeObject)
    .find(
      (object) =>
        object.kind === "GitRepository" && object.metadata.name === FLUX_SYSTEM && textAt(object, "spec", "ignore"),
    );
}

function pointsAt(
  kustomization: KubeObject,
  { root, gitRoot }: Pick<Place, "root" | "gitRoot">,
  folder: string | undefined,
): boolean {
  const { kind } = sourceOf(kustomization);
  return (
    kind !== "ExternalArtifact" &&
    childOf(kind === "GitRepository" ? gitRoot : root, folderOfKustomization(kustomization)) === folder
  );
}

/** The first of `roots` under which most of the paths into sources of these kinds exist. */
function likeliestRoot(
  { files }: Tree,
  roots: readonly string[],
  children: readonly Entry[],
  kinds: readonly string[],
): string {
  const paths = children
    .filter(({ object }) => kinds.includes(sourceOf(object).kind))
    .map(({ object }) => folderOfKustomization(object));
  const existing = (root: string): number => paths.filter((path) => isFolder(files, childOf(root, path))).length;
  return roots.reduce((best, root) => (existing(root) > existing(best) ? root : best));
}
