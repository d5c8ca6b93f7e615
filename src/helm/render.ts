import { isDeepStrictEqual } from "node:util";
import { atLeast, fluxMinor, type Version } from "../config/platform.ts";
import { isNamespaced } from "../kube/apis.ts";
import { mergeValues } from "../kube/merge.ts";
import { type Fields, isCrd, type KubeObject, type RenderedObject, twinOf, valueAt } from "../kube/object.ts";
import type { PatchFailure, PatchOutcome } from "../kustomize/patches/outcome.ts";
import { textOf } from "../repo/content.ts";
import { atField, type Place } from "../repo/place.ts";
import { differingLeaves, Redactor } from "../secrets/redact.ts";
import { maskSecret } from "../secrets/secret-data.ts";
import type { Context } from "../sources/types.ts";
import type { Chart } from "./chart/chart.ts";
import { readCrds } from "./chart/crds.ts";
import type { ChartFailure } from "./chart/failure.ts";
import { type ChartContext, resolveChart } from "./chart/resolve.ts";
import { postRender } from "./post-render/post-render.ts";
import { releaseIdentity } from "./release-identity.ts";
import type { ReleaseInputs } from "./release-inputs.ts";
import { withDefaultsOf } from "./stored-release.ts";
import type { HelmError } from "./template/error.ts";
import { helmTemplate, type TemplateResult, traitsWithValues } from "./template/template.ts";
import type { ValuesProbe } from "./unread-values.ts";
import { composeValues, type Values } from "./values.ts";

/** Which of a target's renders this is. `again` repeats head, to show what differs by chance. */
export type RenderRole = "base" | "head" | "again";

/** Why a release did not render. `rules/` puts each into words. */
export type ReleaseFailure =
  | ChartFailure
  | ({ at: Place } & (
      | { kind: "values"; name: string; reason: string }
      | { kind: "helm"; error: HelmError }
      | { kind: "schema-unreachable"; reason: string }
      | { kind: "patch"; failure: PatchFailure }
    ));

/** What an upgrade takes from the chart that the cluster already holds. */
export interface StoredChart {
  readonly chart: Chart;
  readonly gives: "package" | "defaults";
}

interface RenderRequest extends Pick<ChartContext, "platform" | "hiddenIn"> {
  readonly stored?: StoredChart;
  readonly release: RenderedObject;
  readonly inputs: ReleaseInputs;
  readonly role: RenderRole;
  readonly upgrade: boolean;
  /** Whether to learn what each patch did. */
  readonly probe: boolean;
  /** What to suppose that the values which Git lacks hold. Every other source of values overrides them. */
  readonly hiddenValues?: Fields;
  /** Set for a release of a live cluster, of which nothing is cached. Its stored `values` replace those of its spec. */
  readonly live?: { values?: Fields };
  /** The APIs that the cluster serves beyond the built-in ones. */
  apis(chart: Chart): Promise<readonly string[]>;
}

/** How far a release got. Without `objects`, `failures` says why. */
export interface ReleaseRender {
  /** Post-rendered, hooks included, and with the namespaces that Helm gives them. */
  readonly objects?: readonly RenderedObject[];
  /** The chart's `crds/` folder, which Helm does not own. */
  readonly crds?: readonly RenderedObject[];
  readonly patches?: readonly PatchOutcome[];
  readonly failures: readonly ReleaseFailure[];
  readonly chart?: Chart;
  readonly values?: Fields;
  readonly probe?: ValuesProbe;
  readonly apis?: readonly string[];
}

const REVISIONS: Record<RenderRole, number> = { base: 2, head: 3, again: 4 };
const COMMITS: Record<RenderRole, string> = { base: "0".repeat(12), head: "1".repeat(12), again: "1".repeat(12) };
const IN_SOURCE: Place = { kind: "chart", values: [], text: "", source: true };

/** Chart, values, Helm, post-renderers: what helm-controller does before it applies anything. */
export async function renderRelease(
  context: Context,
  request: RenderRequest,
  inTurn = (render: () => Promise<ReleaseRender>): Promise<ReleaseRender> => render(),
): Promise<ReleaseRender> {
  const { inputs, platform, hiddenIn } = request;
  const resolved = await resolveChart(
    { ...context, platform, hiddenIn, revision: COMMITS[request.role] },
    inputs.supply,
  );
  // A release that waits for its chart holds no turn, so slow hosts delay nothing else.
  return inTurn(() => renderChart(context, request, resolved));
}

async function renderChart(
  context: Context,
  request: RenderRequest,
  resolved: Awaited<ReturnType<typeof resolveChart>>,
): Promise<ReleaseRender> {
  const { release } = request;
  const values = valuesOf(request, release.object, "source");
  if ("kind" in values) return { ...resolved, failures: [...resolved.failures, values] };
  if (!resolved.chart) return resolved;

  const { stored } = request;
  const chart = withTraits(stored?.gives === "package" ? stored.chart : resolved.chart, values);
  const apis = [...new Set(await request.apis(chart))].sort();
  const twinValues = valuesOf(request, twinOf(release), "twin");
  const dummies = "kind" in twinValues ? { tree: {} } : twinValues;
  const secretValues = differingLeaves([release.object, values.tree], [twinOf(release), dummies.tree]);
  const rendered = stored?.gives === "defaults" ? withTraits(withDefaultsOf(stored.chart, chart), values) : chart;
  const job = { ...request, chart: rendered, apis, cacheable: secretValues.length === 0 && !request.live };
  const real = await run(context, job, release.object, values);
  // A dummy seldom satisfies a values schema, so the twin meets the schema only to compare two refusals.
  const skipSchema = !real.failures.some((failure) => failure.kind === "helm" && failure.error.cause === "schema");
  const twinJob = { ...job, probe: false, skipSchema };
  const twin = secretValues.length > 0 ? await run(context, twinJob, twinOf(release), dummies) : undefined;
  const chartText = (): string[] => chart.files.paths.flatMap((file) => [file, textOf(chart.files.read(file))]);
  const publicText = (): string => [JSON.stringify([twinOf(release), dummies, twin?.objects]), chartText()].join();
  const result = twin ? redact(new Redactor(context.runtime.secrets, secretValues, publicText), real, twin) : real;
  for (const { object, sensitive } of result.objects ?? []) {
    maskSecret(context.runtime.secrets, object, sensitive !== undefined);
    if (sensitive) maskSecret(context.runtime.secrets, sensitive.twin);
    if (!sensitive) context.runtime.secrets.allow(object.metadata.name);
  }
  const probe = { ...probeOf(context, job, values), twin: dummies.tree };
  return { ...result, chart, apis, probe, values: values.tree, failures: [...resolved.failures, ...result.failures] };
}

function probeOf(context: Context, job: Job, values: Values): Omit<ValuesProbe, "twin"> {
  const outputOf = async (changes: Partial<Job>, given: Values): Promise<string | undefined> => {
    const result = await template(context, { ...job, ...changes }, job.release.object, given);
    return result.kind === "rendered"
      ? [...result.documents, ...result.crds].map(({ text }) => text).join("---\n")
      : undefined;
  };
  return {
    output: () => outputOf({}, values),
    outputWith: (tree, role) => {
      const integers = values.integers?.filter(({ path }) => valueAt(tree, ...path) === valueAt(values.tree, ...path));
      return outputOf({ skipSchema: true, role: role ?? job.role }, { tree, integers });
    },
  };
}

function redact(redactor: Redactor, real: ReleaseRender, twin: ReleaseRender): ReleaseRender {
  const [other] = twin.failures;
  const failures = real.failures.map((failure): ReleaseFailure => {
    if (isDeepStrictEqual(failure, other)) return failure;
    if (failure.kind === "helm")
      return { ...failure, error: { ...failure.error, text: redactor.error(failure.error.text) } };
    if (failure.kind !== "patch") return failure;
    // These parts come from the objects before post-rendering.
    const partsOf = ({ object, actual, sought, gap }: PatchFailure): unknown => ({ object, actual, sought, gap });
    const twinParts = other?.kind === "patch" ? partsOf(other.failure) : undefined;
    const parts = redactor.value(partsOf(failure.failure), twinParts) as Partial<PatchFailure>;
    const { gap, reason } = failure.failure;
    // Only the keys of a map can hold a value. The words that say what was found must stay.
    const found = gap?.found.kind === "map" && parts.gap ? { ...parts.gap.found, kind: "map" } : gap?.found;
    const shown = { ...parts, gap: gap && ({ ...gap, found } as typeof gap), reason: redactor.error(reason) };
    return { ...failure, failure: { ...failure.failure, ...shown } };
  });
  const twins = twin.objects?.map(({ object }) => object);
  return { ...real, failures, objects: real.objects && redactor.objects(real.objects, twins) };
}

/** Values can hold templates of their own, for `tpl`. */
function withTraits(chart: Chart, values: Values): Chart {
  const traits = traitsWithValues(chart, values);
  const isSame = (["lookup", "volatile", "clock"] as const).every((trait) => traits[trait] === chart.traits[trait]);
  return isSame ? chart : Object.create(chart, { traits: { value: traits } });
}

function valuesOf(
  { inputs, hiddenValues, live }: RenderRequest,
  release: KubeObject,
  side: "source" | "twin",
): Values | ReleaseFailure {
  if (live?.values) return { tree: live.values };
  const sources = inputs.values.map((input) => input[side]);
  const composed = composeValues(release, sources);
  if (composed.kind === "composed")
    return hiddenValues
      ? { ...composed.values, tree: mergeValues(hiddenValues, composed.values.tree) }
      : composed.values;
  const { entry, line, reason } = composed;
  const input = inputs.values[entry];
  const at: Place =
    input?.source.kind === "text"
      ? { kind: "input", object: input.id, path: input.path, line }
      : atField("spec", "valuesFrom", entry, "valuesKey");
  return { kind: "values", at, name: input?.id.name ?? "", reason };
}

interface Job extends Omit<RenderRequest, "apis"> {
  readonly chart: Chart;
  readonly apis: readonly string[];
  readonly cacheable: boolean;
  readonly skipSchema?: boolean;
}

async function run(context: Context, job: Job, release: KubeObject, values: Values): Promise<ReleaseRender> {
  const { chart, platform, probe } = job;
  const rendered = await template(context, job, release, values);
  if (rendered.kind === "unreachable")
    return { failures: [{ kind: "schema-unreachable", at: IN_SOURCE, reason: rendered.reason }] };
  if (rendered.kind === "failed") {
    const { cause, ...place } = rendered.error;
    const at: Place = { kind: "chart", ...place, source: cause === "kube-version" || cause === "chart" };
    return { failures: [{ kind: "helm", at, error: rendered.error }] };
  }
  const options = { cacheable: job.cacheable && !chart.traits.clock, probe, chartName: chart.name };
  const result = await postRender(context, release, rendered.documents, platform, options);
  if (result.kind === "failed") return { failures: [{ kind: "patch", at: atField(), failure: result.failure }] };
  const crds = readCrds(context.runtime, rendered.crds);
  const definitions = [...crds, ...result.manifests].map(({ object }) => object).filter(isCrd);
  const objects = result.manifests.map((each) => ({ ...each, object: inNamespace(each.object, release, definitions) }));
  return { objects, crds, patches: result.patches, failures: [] };
}

async function template(context: Context, job: Job, release: KubeObject, values: Values): Promise<TemplateResult> {
  const { chart, role } = job;
  const render = (upgrade: boolean, flux = job.platform.flux): Promise<TemplateResult> =>
    helmTemplate(context, {
      ...job,
      platform: { ...job.platform, flux },
      ...releaseIdentity(release),
      hidesName: !isDeepStrictEqual(releaseIdentity(release), releaseIdentity(twinOf(job.release))),
      values,
      upgrade,
      revision: job.upgrade ? REVISIONS[role] : 1,
      skipSchema:
        job.skipSchema ||
        valueAt(release, "spec", job.upgrade ? "upgrade" : "install", "disableSchemaValidation") === true,
      sample: role,
    });
  const result = await render(job.upgrade);
  if (mayLackNullDefault(result, job.platform.flux)) {
    const withNulls = await render(job.upgrade, fluxMinor(7));
    if (withNulls.kind === "rendered") return withNulls;
  }
  // Many charts refuse an upgrade unless `lookup` finds what the install made, and offline it finds nothing.
  const mayNeedCluster =
    result.kind === "failed" && job.upgrade && chart.traits.lookup && chart.traits.observes.includes("action");
  const asInstall = mayNeedCluster ? await render(false) : undefined;
  return asInstall?.kind === "rendered" ? asInstall : result;
}

/** The pinned Helm 4 drops a chart's null defaults. The one in Flux 2.8.0 to 2.8.7 keeps them, as Helm 3 does. */
function mayLackNullDefault(result: TemplateResult, flux: Version): boolean {
  const keepsNulls = atLeast(flux, 8) && !atLeast(flux, 8, 8);
  return keepsNulls && result.kind === "failed" && /missing propert/.test(result.error.text);
}

/** Helm fills in the release's namespace only as it applies, after every patch. */
function inNamespace(object: KubeObject, release: KubeObject, crds: readonly KubeObject[]): KubeObject {
  const { namespace, ...metadata } = object.metadata;
  if (isNamespaced(object, crds) === false) return namespace ? { ...object, metadata } : object;
  return namespace ? object : { ...object, metadata: { ...metadata, namespace: releaseIdentity(release).namespace } };
}
