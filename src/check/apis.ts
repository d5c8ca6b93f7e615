import type { Platform } from "../config/platform.ts";
import type { Cluster } from "../flux/graph.ts";
import type { Unit } from "../flux/kustomization.ts";
import type { Chart } from "../helm/chart/chart.ts";
import { apisOfCrd, fluxApis, isBuiltInGroup } from "../kube/apis.ts";
import { groupOf, type KubeObject, type RenderedObject, textAt } from "../kube/object.ts";
import { memoize } from "../util/memoize.ts";

const CRD = "CustomResourceDefinition";

export const crdsAmong = (manifests: readonly RenderedObject[]): KubeObject[] =>
  manifests.map(({ object }) => object).filter(({ kind }) => kind === CRD);

export const groupOfCrd = (crd: KubeObject): string => textAt(crd, "spec", "group") ?? "";

const groupOfApi = (api: string): string => groupOf({ apiVersion: api });

/** The APIs beyond the built-in ones whose presence a chart may test. */
export function customApisAskedBy(chart: Chart): string[] {
  return chart.traits.askedApis.filter((api) => groupOfApi(api).includes(".") && !isBuiltInGroup(groupOfApi(api)));
}

/** What `crds` serve of the groups that the chart asks about. */
export function apisFor(chart: Chart, crds: readonly KubeObject[]): string[] {
  const groups = customApisAskedBy(chart).map(groupOfApi);
  return crds.filter((crd) => groups.includes(groupOfCrd(crd))).flatMap(apisOfCrd);
}

const definers = new WeakMap<Cluster, Map<string, Unit[]>>();

/** The CRDs of a group that the repository's own files hold. With `kind`, no other is parsed. */
export async function crdsInCluster(cluster: Cluster, group: string, kind?: string): Promise<KubeObject[]> {
  const units = memoize(
    memoize(definers, cluster, () => new Map()),
    group,
    () => cluster.mayYield(CRD).filter(({ inputIndex }) => inputIndex.likelyYields(CRD, group)),
  );
  const outputs = await Promise.all(units.map((unit: Unit) => unit.output()));
  return outputs
    .flatMap(({ entries }) => entries)
    .filter((entry) => entry.kind === CRD && entry.text.includes(group) && entry.text.includes(kind ?? ""))
    .map(({ object }) => object)
    .filter((crd) => groupOfCrd(crd) === group);
}

/** What discovery would tell this chart, as far as that is known without rendering other charts. */
export async function knownApis(cluster: Cluster, chart: Chart, platform: Platform): Promise<string[]> {
  const groups = [...new Set(customApisAskedBy(chart).map(groupOfApi))];
  const declared = cluster.parts.settings.apiVersions.flatMap((api) => [api, api.split("/").slice(0, 2).join("/")]);
  if (groups.length === 0) return declared;
  const crds = await Promise.all(groups.map((group) => crdsInCluster(cluster, group)));
  // An API that is declared without a kind is taken to serve each kind that the chart asks for.
  const kinds = chart.traits.askedApis.filter((api) =>
    cluster.parts.settings.apiVersions.includes(api.split("/").slice(0, 2).join("/")),
  );
  return [
    ...declared,
    ...kinds,
    ...fluxApis(platform.flux).filter((api) => groups.includes(groupOfApi(api))),
    ...apisFor(chart, crds.flat()),
    ...chart.traits.ownApis,
  ];
}
