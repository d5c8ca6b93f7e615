import { identityOf } from "../kube/id.ts";
import { mentions, textOf } from "../repo/content.ts";
import { folderOf, nameOf } from "../repo/paths.ts";
import type { Tree } from "../repo/repository.ts";
import { type Cluster, entriesOf, kindsProviding, providedName } from "./graph.ts";
import { RELEASE_INPUT_KINDS } from "./kinds.ts";
import type { Unit } from "./kustomization.ts";
import { chartFoldersAbove } from "./relevance.ts";
import { type Entry, entriesOfKind } from "./resource.ts";

/** One Flux Kustomization at both ends of a change. */
export interface UnitPair {
  readonly base: Unit | undefined;
  readonly head: Unit | undefined;
  /** Something that its build or substitution reads differs. */
  readonly changed: boolean;
}

export function pairUnits(base: Cluster | undefined, head: Cluster): UnitPair[] {
  const ids = new Set([...head.parts.units.keys(), ...(base?.parts.units.keys() ?? [])]);
  return [...ids].map((id) => {
    const pair = { base: base?.parts.units.get(id), head: head.parts.units.get(id) };
    return { ...pair, changed: !pair.base || !pair.head || pair.base.key() !== pair.head.key() };
  });
}

export const unitsAt = (end: "base" | "head", pairs: readonly UnitPair[]): Unit[] =>
  pairs.flatMap((pair) => pair[end] ?? []);

const INPUT_KINDS = [...new Set(RELEASE_INPUT_KINDS.flatMap(kindsProviding))];

/**
 * The Kustomizations that must be built to find every affected target: those whose inputs changed, and those whose
 * releases may refer to a changed source, values object or chart.
 */
export async function pairsInScope(
  base: Cluster | undefined,
  head: Cluster,
  changedFiles: readonly string[],
): Promise<UnitPair[]> {
  const pairs = pairUnits(base, head);
  const scope = new Set(pairs.filter(({ changed }) => changed));
  if (!base || scope.size === pairs.length) return pairs;

  const [before, after] = await Promise.all([
    entriesOf(unitsAt("base", [...scope])),
    entriesOf(unitsAt("head", [...scope])),
  ]);
  const charts = changedCharts([base.parts.tree, head.parts.tree], changedFiles);
  const fileNames = [...new Set(changedFiles.map(nameOf))];
  const manifests = new Set(unitsAt("head", [...scope]).flatMap(resourcesOf));
  const mayBeValues = changedFiles.filter((file) => !manifests.has(file)).map(nameOf);
  const readsChangedFiles = (unit: Unit): boolean =>
    unit.inputIndex.mentions("ExternalArtifact") ||
    (fileNames.includes(".sourceignore") && unit.inputIndex.mentions("GitRepository")) ||
    charts.some((chart) => refersTo(unit, chart)) ||
    (unit.inputIndex.mentions("valuesFiles") &&
      mayBeValues.some((name) => refersTo(unit, name) || unit.variables.active));

  const holdsReleases = ({ inputIndex }: Unit): boolean =>
    inputIndex.hasRemotes || inputIndex.mayYield("HelmRelease") || inputIndex.mayYield("HelmChart");
  let names = changedNames(before, after);
  for (let first = true; first || names.length > 0; first = false) {
    const reached = pairs.filter(
      (pair) =>
        !scope.has(pair) &&
        pair.head &&
        holdsReleases(pair.head) &&
        ((first && readsChangedFiles(pair.head)) || names.some((name) => refersTo(pair.head as Unit, name))),
    );
    for (const pair of reached) scope.add(pair);
    // A HelmChart passes a change on to the releases that refer to it.
    const passing = unitsAt("head", first ? [...scope] : reached).filter(
      ({ inputIndex }) => inputIndex.hasRemotes || inputIndex.mayYield("HelmChart"),
    );
    names = entriesOfKind(await entriesOf(passing), "HelmChart").map(providedName);
  }
  return pairs.filter((pair) => scope.has(pair));
}

function resourcesOf({ plan, artifact }: Unit): (string | undefined)[] {
  return [...plan.closure.files].flatMap(([file, role]) => (role === "resource" ? [artifact.repoPath(file)] : []));
}

function refersTo({ inputIndex, variables }: Unit, name: string): boolean {
  // What a remote resource refers to is known only once it is built.
  if (inputIndex.hasRemotes || inputIndex.mentions(name) || inputIndex.mayRefer(name, variables.values)) return true;
  return (
    variables.active &&
    [...inputIndex.variables()].some((used) => mentions(variables.values.get(used)?.value ?? "", name))
  );
}

function changedNames(before: readonly Entry[], after: readonly Entry[]): string[] {
  const inputs = (entries: readonly Entry[]): Entry[] => INPUT_KINDS.flatMap((kind) => entriesOfKind(entries, kind));
  const versionsOf = (entries: Entry[]): Set<string> =>
    new Set(entries.map((entry) => `${identityOf(entry.object)}\n${entry.text}`));
  const onlyIn = (entries: Entry[], others: Set<string>): Entry[] =>
    entries.filter((entry) => !others.has(`${identityOf(entry.object)}\n${entry.text}`));
  const [old, fresh] = [inputs(before), inputs(after)];
  return [...new Set([...onlyIn(old, versionsOf(fresh)), ...onlyIn(fresh, versionsOf(old))].map(providedName))];
}

/** The folder names of the charts that hold a changed file, and of those that depend on one of them. */
function changedCharts(trees: readonly Tree[], changedFiles: readonly string[]): string[] {
  const folders = trees.flatMap((tree) => changedFiles.flatMap((file) => chartFoldersAbove(tree, file)));
  const names = new Set([...folders, ...changedFiles.filter((file) => file.endsWith(".tgz"))].map(nameOf));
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
