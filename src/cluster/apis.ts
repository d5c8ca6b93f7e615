import type { Platform } from "../config/platform.ts";
import { type KustomizationGraph, resourcesOf } from "../flux/graph.ts";
import type { Kustomization, Resource } from "../flux/resource.ts";
import type { Chart } from "../helm/chart/chart.ts";
import { apisOfCrd, fluxApis, isBuiltInGroup } from "../kube/apis.ts";
import type { GroupKind } from "../kube/id.ts";
import { groupOf, isCrd, type KubeObject, textAt } from "../kube/object.ts";
import { CRD } from "../kube/reference-table.ts";
import { memoizeByOwner } from "../util/memoize.ts";

export const groupOfApi = (api: string): string => groupOf({ apiVersion: api });

/** The kind that a CRD defines. */
export function kindDefinedBy(crd: KubeObject): GroupKind {
  return { group: textAt(crd, "spec", "group") ?? "", kind: textAt(crd, "spec", "names", "kind") ?? "" };
}

export const crdsAmong = (resources: readonly Resource[]): Resource[] =>
  resources.filter((resource) => resource.kind === CRD.kind && isCrd(resource.object));

/** The APIs beyond the built-in ones whose presence a chart may test. */
export function customApisAskedBy(chart: Chart): string[] {
  return chart.traits.askedApis.filter((api) => groupOfApi(api).includes(".") && !isBuiltInGroup(groupOfApi(api)));
}

const memoizeDefiners = memoizeByOwner<Kustomization[]>();

/** The CRDs of a group that are manifests of the cluster. An empty `kind` stands for any; with another, no other CRD is parsed. */
export async function crdsInGit(graph: KustomizationGraph, { group, kind }: GroupKind): Promise<Resource[]> {
  const likely = memoizeDefiners(graph, group, () =>
    graph.mayYield(CRD.kind).filter(({ inputIndex }) => inputIndex.likelyYields(CRD.kind, group)),
  );
  return (await resourcesOf(likely)).filter(
    (resource) =>
      resource.kind === CRD.kind &&
      resource.text.includes(group) &&
      resource.text.includes(kind) &&
      defines(resource.object, { group, kind }),
  );
}

export function defines(crd: KubeObject, { group, kind }: GroupKind): boolean {
  const defined = kindDefinedBy(crd);
  return defined.group === group && (kind === "" || defined.kind === kind);
}

/** What discovery would tell this chart, as far as that is known without rendering other charts. */
export async function apisInGit(
  graph: KustomizationGraph,
  chart: Chart,
  { flux, declaredApis = [] }: Platform,
): Promise<string[]> {
  const versionOf = (api: string): string => api.split("/").slice(0, 2).join("/");
  const groups = [...new Set(customApisAskedBy(chart).map(groupOfApi))];
  const declared = declaredApis.flatMap((api) => [api, versionOf(api)]);
  if (groups.length === 0) return declared;
  const crds = await Promise.all(groups.map((group) => crdsInGit(graph, { group, kind: "" })));
  return [
    ...declared,
    // An API that is declared without a kind is taken to serve each kind that the chart asks for.
    ...chart.traits.askedApis.filter((api) => declaredApis.includes(versionOf(api))),
    ...fluxApis(flux).filter((api) => groups.includes(groupOfApi(api))),
    ...crds.flat().flatMap(({ object }) => apisOfCrd(object)),
    ...chart.traits.ownApis,
  ];
}
