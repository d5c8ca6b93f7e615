import type { CommandContext } from "../check/context.ts";
import { customApisAskedBy } from "../cluster/apis.ts";
import type { Platform } from "../config/platform.ts";
import { createBuildContext } from "../flux/context.ts";
import { discover, walkerOf } from "../flux/discover.ts";
import type { Resource } from "../flux/resource.ts";
import { releaseInputs } from "../helm/release-inputs.ts";
import { type ReleaseRender, renderRelease } from "../helm/render.ts";
import { formatId, idOf, type ResourceId } from "../kube/id.ts";
import { type Fields, fieldsAt, type KubeObject, omit, type RenderedObject } from "../kube/object.ts";
import { Placeholders } from "../kube/placeholder.ts";
import { type Location, locateField } from "../locate/field.ts";
import { homeOf } from "../repo/history.ts";
import type { Place } from "../repo/place.ts";
import { describePatchFailure, patchFailed } from "../rules/patch-failed.ts";
import { type Diagnostic, diagnose } from "../rules/rule.ts";
import { contextOf } from "../sources/sources.ts";
import { isExpected } from "../util/errors.ts";
import { memoized } from "../util/memoize.ts";
import { quote } from "../util/quote.ts";
import type { Found } from "./cluster.ts";

export interface LiveRequest {
  release: KubeObject;
  find(id: ResourceId): Promise<Found>;
  platform: Platform;
  /** Those of Helm's stored release, in place of the spec's. */
  values?: Fields;
  chartVersion?: string;
  /** Renders afresh, so that the chart's random values differ. */
  again?: boolean;
}

export type LiveRender =
  /** One output of Helm, without the release's post-renderers and with them. */
  | { kind: "rendered"; before: RenderedObject[]; after: RenderedObject[] }
  | { kind: "failed"; diagnostic: Diagnostic }
  | { kind: "not-checked"; reason: string };

/** Renders a release of a live cluster as `check` renders one of a repository. */
export async function renderLive(context: CommandContext, request: LiveRequest): Promise<LiveRender> {
  const { platform, values, chartVersion } = request;
  const find = async (id: ResourceId): Promise<RenderedObject | undefined> => {
    const object = await request.find(id);
    return typeof object === "string" ? undefined : { object };
  };
  const inputs = await releaseInputs({ find, own: () => undefined, placeholders: new Placeholders() }, request.release);
  const unread = values ? undefined : inputs.values.find((input) => input.undefined);
  if (unread)
    return { kind: "not-checked", reason: `its values in ${unread.id.kind} ${unread.id.name} could not be read.` };
  const { supply } = inputs;
  const pinned =
    supply.kind === "chart" && chartVersion ? { ...supply, spec: { ...supply.spec, version: chartVersion } } : supply;

  const render = (object: KubeObject, served: boolean): Promise<ReleaseRender> =>
    renderRelease(contextOf(context.runtime), {
      release: { object },
      inputs: { ...inputs, supply: pinned },
      platform,
      live: { values },
      role: request.again ? "again" : "head",
      upgrade: true,
      probe: false,
      apis: async (chart) => (served ? customApisAskedBy(chart) : []),
      hiddenIn: () => [],
    });
  const { release } = request;
  let after = await render(release, false);
  // Which CRDs the cluster serves is not read, so a failure counts only if it holds either way.
  const served = !after.objects && after.chart !== undefined && customApisAskedBy(after.chart).length > 0;
  if (served) after = await render(release, true);
  const failure = after.failures.find(({ kind }) => kind === "patch");
  const refusal = failure?.kind === "patch" && describePatchFailure(release, failure.failure, after.chart);
  if (refusal) return { kind: "failed", diagnostic: diagnose(patchFailed, refusal) };
  const spec = omit(fieldsAt(release, "spec"), "postRenderers", "commonMetadata");
  const before = after.objects && (await render({ ...release, spec }, served));
  if (before?.objects && after.objects)
    return { kind: "rendered", before: [...before.objects], after: [...after.objects] };
  const [stop] = [...after.failures, ...(before?.failures ?? [])];
  if (stop?.kind === "helm")
    return { kind: "not-checked", reason: `Helm refuses to render its chart: ${quote(stop.error.text)}` };
  return { kind: "not-checked", reason: stop && "reason" in stop ? stop.reason : "its chart could not be read." };
}

const releasesInCheckout = memoized(async (context: CommandContext): Promise<Map<string, Resource>> => {
  try {
    const repository = await context.repository();
    if (!repository.git) return new Map();
    const home = await homeOf(repository.git, undefined);
    const [tree, config] = await Promise.all([context.workingTree(), context.config()]);
    const { clusters } = await discover(walkerOf(createBuildContext(context, home), { tree, config }));
    const releases = await Promise.all(clusters.map((cluster) => cluster.all("HelmRelease")));
    const reversed = releases.flat().reverse();
    return new Map(reversed.map((resource) => [formatId(idOf(resource.object)), resource]));
  } catch (error) {
    // A line is a convenience, and the cluster's state is worth reporting without one.
    if (isExpected(error)) return new Map();
    throw error;
  }
});

/** Where the checkout, if there is one, defines a live release. */
export async function locateLive(
  context: CommandContext,
  target: ResourceId,
  at?: Place,
): Promise<Location | undefined> {
  const resource = (await releasesInCheckout(context)).get(formatId(target));
  const { path = [], inner } = at?.kind === "field" ? at : {};
  const place = resource && locateField(resource, path, inner);
  return place && { file: place.file, line: place.line };
}
