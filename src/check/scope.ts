import { mayReferTo } from "../cluster/target.ts";
import { filesReadBy, manifestsReadBy } from "../flux/discover.ts";
import { type KustomizationGraph, kindsProviding, providedName, resourcesOf } from "../flux/graph.ts";
import { chartFoldersAbove } from "../flux/relevance.ts";
import { type Kustomization, ofKind, type Resource } from "../flux/resource.ts";
import { renderingFields } from "../helm/chart/local.ts";
import { RELEASE_INPUT_KINDS, SOURCE_GROUP } from "../kube/flux-kinds.ts";
import { idKey } from "../kube/id.ts";
import { fieldsAt } from "../kube/object.ts";
import { kustomizationIn } from "../kustomize/kustomization-file.ts";
import { kindsOf, mentions, textOf, tryRead } from "../repo/content.ts";
import { folderOf, foldersAbove, isWithin, isYaml, nameOf } from "../repo/paths.ts";
import type { Tree } from "../repo/repository.ts";
import { includedFolders } from "../sources/artifact.ts";
import { atEnd, type Ends, type KustomizationPair, pairKustomizations, type RepositoryChange } from "./ends.ts";

const INPUT_KINDS = [...new Set(RELEASE_INPUT_KINDS.flatMap(kindsProviding))];

/**
 * The Kustomizations that must be built to find every affected target: those whose inputs changed, those whose releases
 * may refer to a changed source, values object or chart, and those whose failure may hide a changed file.
 */
export async function kustomizationsInScope(
  graphs: Ends<KustomizationGraph>,
  files: readonly string[],
  unread: readonly string[],
): Promise<KustomizationPair[]> {
  const { base, head } = graphs;
  const pairs = pairKustomizations(graphs);
  const scope = new Set(pairs.filter(({ changed }) => changed));
  if (!base || scope.size === pairs.length) return pairs;

  const charts = changedCharts([base.parts.tree, head.parts.tree], files);
  const manifests = new Set(atEnd("head", [...scope]).flatMap(manifestsReadBy));
  const mayBeValues = files.filter((file) => !manifests.has(file)).map(nameOf);
  const readsChangedFiles = (kustomization: Kustomization): boolean => {
    const { inputIndex, variables } = kustomization;
    return (
      inputIndex.mentions("ExternalArtifact") ||
      (mayBeValues.includes(".sourceignore") && inputIndex.mentions("GitRepository")) ||
      charts.some((chart) => mayReferTo(kustomization, chart)) ||
      (inputIndex.mentions("valuesFiles") &&
        mayBeValues.some((name) => variables.active || mayReferTo(kustomization, name)))
    );
  };
  const holdsChartUsers = ({ inputIndex }: Kustomization): boolean =>
    inputIndex.hasRemotes || inputIndex.mayYield("HelmRelease") || inputIndex.mayYield("HelmChart");

  const inputs = await changedInputs([...scope]);
  const mayBeIncluded = charts.length > 0 || inputs.some(({ kind }) => kind === "GitRepository");
  let names = [...inputs, ...(mayBeIncluded ? await includingSources(head) : [])].map(providedName);
  for (let first = true; first || names.length > 0; first = false) {
    const isReached = (each: Kustomization): boolean =>
      holdsChartUsers(each) && ((first && readsChangedFiles(each)) || names.some((name) => mayReferTo(each, name)));
    const reached = pairs.filter((pair) => !scope.has(pair) && pair.head && isReached(pair.head));
    for (const pair of reached) scope.add(pair);
    // A HelmChart passes a change on to the releases that refer to it.
    const passing = atEnd("head", first ? [...scope] : reached).filter(
      ({ inputIndex }) => inputIndex.hasRemotes || inputIndex.mayYield("HelmChart"),
    );
    names = ofKind(await resourcesOf(passing), "HelmChart").map(providedName);
  }
  const isInScope = await Promise.all(
    pairs.map((pair) => scope.has(pair) || (pair.head && mayHide(pair.head, unread))),
  );
  return pairs.filter((_, index) => isInScope[index]);
}

/** A GitRepository with `include` passes a change of another on to its releases. */
async function includingSources(graph: KustomizationGraph): Promise<Resource[]> {
  const sources = await graph.all("GitRepository", (index) => index.matches(/\binclude["']?:/));
  return sources.filter(({ object }) => includedFolders(object).length > 0);
}

/** A Kustomization that fails to build may hide a changed file that no other reads. */
async function mayHide(
  { inputIndex, plan, artifact, skipped, build }: Kustomization,
  unread: readonly string[],
): Promise<boolean> {
  if (unread.length === 0) return false;
  if (skipped) return !["foreign-source", "revision-missing"].includes(skipped.kind);
  const isAbove = unread.some((file) => isWithin(file, artifact.repoPath(plan.folder) ?? "\0"));
  const isSuspect =
    inputIndex.mayYieldKustomizations || (isAbove && plan.closure.flaws.some(({ kind }) => kind !== "missing"));
  return isSuspect && (await build()).failed;
}

/** The changed manifests that no Kustomization of any cluster reads. */
export function unreadManifests(
  { base, head, files }: RepositoryChange,
  graphs: readonly KustomizationGraph[],
): string[] {
  const read = base ? graphs.map(filesReadBy) : [];
  return files.filter(
    (file) =>
      isYaml(file) &&
      head.files.has(file) &&
      !read.some((each) => each.has(file)) &&
      kindsOf(tryRead(head.files, file)).size > 0,
  );
}

/** Whether the change removes a manifest, or edits a kustomization file or its input, that no known Kustomization reads. */
export function editsUnapplied(
  { base, head, files }: RepositoryChange,
  clusters: readonly { graphs: Ends<KustomizationGraph> }[],
): boolean {
  const read = clusters.flatMap(({ graphs }) => [graphs.head, graphs.base ?? []].flat().map(filesReadBy));
  const isInput = (file: string, { files: all }: Tree): boolean =>
    (isYaml(file) && all.has(file) && kindsOf(tryRead(all, file)).size > 0) ||
    foldersAbove(file)
      .flatMap((folder) => kustomizationIn(all, folder) ?? [])
      .some((listing) => listing === file || textOf(tryRead(all, listing)).includes(nameOf(file)));
  return files.some(
    (file) => !read.some((each) => each.has(file)) && [head, base ?? head].some((tree) => isInput(file, tree)),
  );
}

/** The sources and values objects, of either end, that differ in something that a release is rendered from. */
export async function changedInputs(pairs: readonly KustomizationPair[]): Promise<Resource[]> {
  const inputsAt = async (end: "base" | "head"): Promise<Map<string, Resource>> => {
    const resources = await resourcesOf(
      atEnd(
        end,
        pairs.filter(({ changed }) => changed),
      ),
    );
    const versionOf = ({ id, object, text }: Resource): string =>
      id.group === SOURCE_GROUP ? JSON.stringify(renderingFields(fieldsAt(object, "spec"))) : text;
    return new Map(
      INPUT_KINDS.flatMap((kind) => ofKind(resources, kind)).map((input) => [
        `${idKey(input.id)}\n${versionOf(input)}`,
        input,
      ]),
    );
  };
  const [before, after] = await Promise.all([inputsAt("base"), inputsAt("head")]);
  return [...before, ...after]
    .filter(([version]) => !(before.has(version) && after.has(version)))
    .map(([, input]) => input);
}

/** The names of the charts that hold a changed file, of moved submodules, and of the charts that depend on either. */
export function changedCharts(trees: readonly Tree[], changedFiles: readonly string[]): string[] {
  const folders = trees.flatMap((tree) => changedFiles.flatMap((file) => chartFoldersAbove(tree, file)));
  const isWhole = (file: string): boolean =>
    file.endsWith(".tgz") || trees.some(({ submodules }) => submodules.has(file));
  const names = new Set([...folders, ...changedFiles.filter(isWhole)].map(nameOf));
  if (names.size === 0) return [];
  const declarations = trees.flatMap(({ files }) =>
    files.paths
      .filter((file) => /^(Chart|requirements)\.(yaml|lock)$/.test(nameOf(file)))
      .map((file) => ({
        name: nameOf(folderOf(file)),
        paths: textOf(files.read(file))
          .match(/file:\/\/\S*/g)
          ?.join("\n"),
      })),
  );
  // The set grows while it is walked, which follows dependencies of dependencies.
  for (const changed of names) {
    for (const { name, paths } of declarations)
      if (paths && (mentions(paths, changed) || /\.\.\/?["']?$/m.test(paths))) names.add(name);
  }
  return [...names];
}
