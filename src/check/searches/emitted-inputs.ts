import { yieldsTargets } from "../../cluster/release-search.ts";
import { mayReferTo } from "../../cluster/target.ts";
import { providedName } from "../../flux/graph.ts";
import { chartFoldersAbove } from "../../flux/relevance.ts";
import type { Resource } from "../../flux/resource.ts";
import { localChart } from "../../helm/chart/local.ts";
import { SOURCE_GROUP } from "../../kube/flux-kinds.ts";
import { valueAt } from "../../kube/object.ts";
import { mentions, textOf, tryRead } from "../../repo/content.ts";
import { nameOf } from "../../repo/paths.ts";
import type { Tree } from "../../repo/repository.ts";
import { dataOf } from "../../secrets/secret-data.ts";
import { memoized } from "../../util/memoize.ts";
import type { RepositoryChange } from "../ends.ts";
import { changedCharts, changedInputs } from "../scope.ts";
import type { Selection } from "../select.ts";
import { holdsReleases, type Search, type Wanted } from "./search.ts";

/** The folder names of the repository's own charts that may render a release. */
const emittingChartsIn = memoized((tree: Tree): string[] => {
  const emits = (file: string): boolean =>
    file.includes("templates/") && /HelmRelease|ResourceSet/.test(textOf(tryRead(tree.files, file)));
  return [...new Set(tree.files.paths.filter(emits).flatMap((file) => chartFoldersAbove(tree, file).map(nameOf)))];
});

/**
 * A release that a chart renders relies on sources, values and charts as any other does, but no manifest names them.
 * Published charts are all searched, unless the input plainly belongs to one release that is a manifest.
 */
export async function onEmittedInputs(
  { head, base, scope }: Selection,
  { files }: RepositoryChange,
): Promise<Search[]> {
  const { tree } = head.graph.parts;
  const inputs = await changedInputs(scope);
  const names = [...inputs.map(providedName), ...changedCharts([tree, base?.graph.parts.tree ?? tree], files)];
  if (names.length === 0) return [];
  const mayBeShared = async ({ id, kind, object, kustomization }: Resource): Promise<boolean> => {
    if (kind === "HelmRepository" || kind === "GitRepository") return (await base?.graph.find(id)) !== undefined;
    const holdsValues =
      ["ConfigMap", "Secret"].includes(kind) && [...dataOf(object).keys()].some((key) => /values/i.test(key));
    if (!holdsValues && !(id.group === SOURCE_GROUP && (await base?.graph.find(id)))) return false;
    const isNamedBeside = (await kustomization.build()).resources.some(
      (other) => other.kind !== kind && other.text.includes(`name: ${id.name}\n`),
    );
    if (isNamedBeside) return false;
    const [now, earlier = []] = await Promise.all([head.referrers(id), base?.referrers(id)]);
    return Math.max(now.length, earlier.length) !== 1;
  };
  const everywhere = (await Promise.all(inputs.map(mayBeShared))).includes(true);
  const charts = emittingChartsIn(tree);
  const wanted: Wanted = async ({ head: target }) => {
    if (target.kind !== "HelmRelease") return false;
    const values = JSON.stringify([
      valueAt(target.object, "spec", "values"),
      target.inputs.values.map(({ source }) => source),
    ]);
    const isSuspect =
      everywhere ||
      names.some((name) => mentions(values, name)) ||
      (charts.length > 0 &&
        localChart(target.inputs.supply)?.files.some((file) => charts.some((chart) => file.includes(`${chart}/`))));
    return Boolean(isSuspect) && yieldsTargets(await head.summaryOf(target));
  };
  return [
    {
      holders: (each) =>
        holdsReleases(each) && (everywhere || [...charts, ...names].some((name) => mayReferTo(each, name))),
      wanted,
    },
  ];
}
