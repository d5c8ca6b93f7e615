import type { ClusterChange } from "../cluster/change.ts";
import type { RenderResult } from "../cluster/render.ts";
import { mayReferTo } from "../cluster/target.ts";
import { chartFoldersAbove } from "../flux/relevance.ts";
import { ofKind, type Resource } from "../flux/resource.ts";
import { localChart } from "../helm/chart/local.ts";
import { KUSTOMIZATION_API } from "../kube/flux-kinds.ts";
import { textOf, tryRead } from "../repo/content.ts";
import { foldersAbove, nameOf } from "../repo/paths.ts";
import type { DiscoveredCluster } from "./discover.ts";
import type { Ends } from "./ends.ts";

/** The renders of the releases that may apply a changed file which no known Kustomization reads. */
async function suspectsOf({ graphs, open }: DiscoveredCluster, unread: readonly string[]): Promise<RenderResult[]> {
  if (unread.length === 0) return [];
  const { tree } = graphs.head.parts;
  const folders = [...new Set(unread.flatMap(foldersAbove))].filter(Boolean).map((each) => each.replace(/\W/g, "."));
  const asPath = new RegExp(`path\\W+(${folders.join("|") || "\\0"})/?(?![\\w/-])`, "i");
  const templates = tree.files.paths.filter(
    (file) => file.includes("templates/") && textOf(tryRead(tree.files, file)).includes(KUSTOMIZATION_API),
  );
  const charts = templates.flatMap((file) => chartFoldersAbove(tree, file).map(nameOf));
  const holders = graphs.head
    .mayYield("HelmRelease")
    .filter((each) => each.inputIndex.matches(asPath) || charts.some((chart) => mayReferTo(each, chart)));
  if (holders.length === 0) return [];
  const { head } = await open();
  const suspects = (await head.releases(holders)).filter((target) => {
    if (target.kind !== "HelmRelease") return false;
    const chart = localChart(target.inputs.supply);
    const values = target.inputs.values.map(({ source }) => (source.kind === "text" ? source.text : ""));
    return (
      [target.resource.text, ...values].some((text) => asPath.test(text)) ||
      chart?.files.some((file) => templates.includes(chart.artifact.repoPath(file) ?? ""))
    );
  });
  return Promise.all(suspects.map((target) => head.render(target)));
}

/** The Flux Kustomizations that charts render, as far as the change bears on them. */
export async function renderedKustomizations(
  cluster: DiscoveredCluster,
  change: ClusterChange | undefined,
  unread: readonly string[],
): Promise<Required<Ends<Resource[]>>> {
  const { targets = [], removedTargets = [] } = change ?? {};
  // What a release that fails at either end applied there is not known, so neither end is followed.
  const known = targets.filter(({ head, base }) => head.rendered && base?.rendered !== false);
  const isTarget = ({ target }: RenderResult): boolean =>
    targets.some(({ head }) => head.target.resource?.text === target.resource?.text);
  const untouched = (await suspectsOf(cluster, unread)).filter((result) => !isTarget(result));
  const among = (results: readonly (RenderResult | undefined)[]): Resource[] =>
    results.flatMap((result) =>
      result?.target.kind === "HelmRelease" ? ofKind(result.resources, "Kustomization") : [],
    );
  return {
    head: among([...untouched, ...known.map(({ head }) => head)]),
    base: among([
      ...untouched,
      ...[...known, ...removedTargets.filter(({ pruned }) => pruned)].map(({ base }) => base),
    ]),
  };
}
