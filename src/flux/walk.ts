import type { ClusterSettings } from "../config/config.ts";
import { FLUX_SYSTEM, sourceOf } from "../kube/flux-kinds.ts";
import { idKey } from "../kube/id.ts";
import { isKubeObject, type KubeObject, textAt } from "../kube/object.ts";
import { documentsOf, kindsOf, textOf } from "../repo/content.ts";
import { childOf, foldersAbove, isFolder } from "../repo/paths.ts";
import type { Tree } from "../repo/repository.ts";
import { repositoryArtifact } from "../sources/artifact.ts";
import { LIMITS } from "../util/errors.ts";
import { SOURCE_REF } from "./build-failure.ts";
import type { BuildContext } from "./context.ts";
import { type GraphParts, KustomizationGraph, type Start } from "./graph.ts";
import { inputIndexOf } from "./input-index.ts";
import { createKustomization } from "./kustomization.ts";
import { folderOfKustomization, planOf } from "./plan.ts";
import type { Kustomization, Resource } from "./resource.ts";
import { childrenOf, Rounds } from "./rounds.ts";
import type { Roots } from "./source.ts";
import { variablesOf } from "./variables.ts";

/** An artifact that is pushed, not cloned, may be of a sub-folder. */
const PUSHED = ["OCIRepository", "Bucket"];

/** Finds every Flux Kustomization of a cluster, building only those that may yield more of them. */
export async function walkCluster(
  context: BuildContext,
  given: Pick<GraphParts, "tree" | "start" | "settings" | "previous" | "fleet" | "follows" | "rendered" | "demand">,
): Promise<KustomizationGraph> {
  const { start, settings } = given;
  const { tree } = given.fleet ?? given;
  const seeds = start.seeds.map((seed) => seedKustomization(context, tree, start, seed, settings));
  const first = start.plain ? [] : await childrenOf(seeds);
  const root = start.root ?? likeliestRoot(tree, [...foldersAbove(start.path), start.path], first, PUSHED);
  const gitRoot = start.root ? likeliestRoot(tree, ["", start.root], first, ["GitRepository"]) : "";
  const self = first.find(({ object }) => pointsAt(object, { root, gitRoot }, start.seeds[0]?.folder));
  const ownSources = new Set(self?.id.name === FLUX_SYSTEM ? [idKey(sourceOf(self.object))] : []);
  const parts = { ...given, root, gitRoot, ownSources };
  const rounds = new Rounds(context, parts);
  for (let round = 0; ; round++) {
    const byName = await rounds.run(seeds, self);
    const isEndless = round > 2 * LIMITS.kustomizationDepth;
    const reason = "The sources and variables of these Kustomizations depend on each other without end.";
    if (isEndless && first[0]) byName.set("endless", rounds.skip(first[0], { kind: "limit", at: SOURCE_REF, reason }));
    const graph = new KustomizationGraph({ ...parts, byName });
    if (isEndless || !(await rounds.learn(graph))) return graph;
  }
}

/** Stands for whatever applies a folder from outside the repository. */
function seedKustomization(
  context: BuildContext,
  tree: Tree,
  start: Start,
  seed: Start["seeds"][number],
  settings: ClusterSettings,
): Kustomization {
  const object = {
    apiVersion: "kustomize.toolkit.fluxcd.io/v1",
    kind: "Kustomization",
    metadata: start.plain ? { name: seed.folder || "." } : { name: FLUX_SYSTEM, namespace: FLUX_SYSTEM },
    spec: { path: seed.folder },
  };
  const through = (source?: KubeObject): Pick<Kustomization, "artifact" | "plan"> => {
    const artifact = repositoryArtifact(tree, "", source);
    return { artifact, plan: planOf(artifact, object, settings.flux, seed.only) };
  };
  const unfiltered = through();
  const source = start.plain ? undefined : filteringSource(unfiltered);
  const { artifact, plan } = source ? through(source) : unfiltered;
  return createKustomization(context, {
    object,
    resource: undefined,
    assumed: !start.synced,
    guessedSource: false,
    origins: [],
    artifact,
    plan,
    inputIndex: inputIndexOf(artifact.files, plan),
    variables: variablesOf({ object, resource: undefined }, [], settings.variables, context.placeholders),
    providers: [],
    needsEveryVariable: async () => false,
  });
}

/** The root may build only without the files that its own source ignores, so that is read before any build. */
function filteringSource({ artifact, plan }: Pick<Kustomization, "artifact" | "plan">): KubeObject | undefined {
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
  object: KubeObject,
  { root, gitRoot }: Pick<Roots, "root" | "gitRoot">,
  folder: string | undefined,
): boolean {
  const { kind } = sourceOf(object);
  return (
    kind !== "ExternalArtifact" &&
    childOf(kind === "GitRepository" ? gitRoot : root, folderOfKustomization(object)) === folder
  );
}

/** The first of `roots` under which most of the paths into sources of these kinds exist. */
function likeliestRoot(
  { files }: Tree,
  roots: readonly string[],
  children: readonly Resource[],
  kinds: readonly string[],
): string {
  const paths = children
    .filter(({ object }) => kinds.includes(sourceOf(object).kind))
    .map(({ object }) => folderOfKustomization(object));
  const existing = (root: string): number => paths.filter((path) => isFolder(files, childOf(root, path))).length;
  return roots.reduce((best, root) => (existing(root) > existing(best) ? root : best));
}
