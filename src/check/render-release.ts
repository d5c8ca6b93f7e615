import type { Platform } from "../config/platform.ts";
import { unreachable } from "../findings/open-problems.ts";
import type { Diagnostic, Place } from "../findings/problem.ts";
import type { Chart } from "../helm/chart/chart.ts";
import { readCrds } from "../helm/chart/crds.ts";
import { renderFailed } from "../helm/chart/problems.ts";
import { resolveChart } from "../helm/chart/resolve.ts";
import { postRender } from "../helm/post-render/post-render.ts";
import { releaseIdentity } from "../helm/release-identity.ts";
import type { ReleaseInputs } from "../helm/release-inputs.ts";
import { helmTemplate, type TemplateResult, traitsWithValues } from "../helm/template/template.ts";
import { composeValues, type Values } from "../helm/values.ts";
import { isNamespaced } from "../kube/apis.ts";
import { type Fields, type KubeObject, type RenderedObject, textAt, valueAt } from "../kube/object.ts";
import { maskSecret } from "../kube/secret-data.ts";
import type { PatchFailure, PatchOutcome } from "../kustomize/patches/outcome.ts";
import { patchFailed } from "../rules/patch-failed.ts";
import { helmRefused } from "../rules/render-failed.ts";
import type { Snapshot } from "../rules/subject.ts";
import type { Context } from "../sources/context.ts";
import { crdsAmong } from "./apis.ts";

/** Which of a target's renders this is. `again` repeats head, to show what differs by chance. */
export type Role = "base" | "head" | "again";

interface RenderRequest {
  readonly release: KubeObject;
  readonly inputs: ReleaseInputs;
  readonly platform: Platform;
  readonly role: Role;
  readonly upgrade: boolean;
  readonly probe: boolean;
  /** A Secret's value is among its inputs, so nothing of it is stored. */
  readonly holdsSecret: boolean;
  /** A second render will be asked for if the chart is volatile, so Helm starts on it beside this one. */
  readonly willRepeat?: boolean;
  /** In place of those that the release composes. */
  readonly values?: Fields;
  apis(chart: Chart): Promise<readonly string[]>;
  unknownIn(value: unknown): readonly string[];
}

/** How far a target got. Without a snapshot, `problems` says why. */
export interface Evaluation {
  readonly snapshot?: Snapshot;
  readonly patches: readonly PatchOutcome[];
  readonly problems: readonly Diagnostic[];
  readonly chart?: Chart;
  readonly values?: Fields;
  readonly apis?: readonly string[];
  readonly failure?: PatchFailure;
  readonly holdsSecret?: boolean;
}

const REVISIONS: Record<Role, number> = { base: 2, head: 3, again: 4 };
const COMMITS: Record<Role, string> = { base: "0".repeat(12), head: "1".repeat(12), again: "1".repeat(12) };

export const stopped = (problem: Diagnostic, reached: Partial<Evaluation> = {}): Evaluation => ({
  ...reached,
  patches: [],
  problems: [problem],
});

/** Chart, values, Helm, post-renderers: what helm-controller does before it applies anything. */
export async function renderRelease(services: Context, request: RenderRequest): Promise<Evaluation> {
  const { release, inputs, platform, role, probe } = request;
  const resolved = await resolveChart(
    { services, platform, revision: COMMITS[role], unknownIn: request.unknownIn },
    inputs.supply,
  );
  if ("problem" in resolved) return stopped(resolved.problem);

  const composed = request.values ? { tree: request.values } : valuesOf(request);
  if ("rule" in composed) return stopped(composed, resolved);
  const chart = withTraits(resolved.chart, composed);
  const apis = [...new Set(await request.apis(chart))].sort();
  const reached = { chart, values: composed.tree, apis, holdsSecret: request.holdsSecret };

  const rendering = template(services, request, chart, composed, apis);
  if (request.willRepeat && chart.traits.volatile) {
    // Whoever asks for it meets any failure.
    template(services, { ...request, role: "again" }, chart, composed, apis).catch(() => {});
  }
  const rendered = await rendering;
  if (rendered.kind === "failed") return stopped(helmRefused(rendered.error, chart), reached);
  if (rendered.kind === "unreachable") {
    const at: Place = { kind: "chart", values: [], text: "", source: true };
    return stopped(
      unreachable(
        "schema",
        at,
        `This release was not checked: its chart's values schema needs a file that could not be fetched. ${rendered.reason}`,
      ),
      reached,
    );
  }

  const cacheable = !request.holdsSecret && !chart.traits.clock;
  const result = await postRender(services, release, rendered.documents, platform, {
    cacheable,
    probe,
    chartName: chart.name,
  });
  if (result.kind === "failed")
    return stopped(patchFailed(release, result.failure, chart), { ...reached, failure: result.failure });

  const { secrets } = services.runtime;
  for (const { object } of result.manifests) {
    maskSecret(secrets, object, "sensitive");
    if (!request.holdsSecret) secrets.allow(object.metadata.name);
  }
  const crds = readCrds(services.runtime, rendered.crds);
  const manifests = withNamespaces(
    result.manifests,
    releaseIdentity(release).namespace,
    crdsAmong([...crds, ...result.manifests]),
  );
  return { ...reached, snapshot: { owner: release, manifests, crds, chart }, patches: result.patches, problems: [] };
}

/** Values can hold templates of their own, for `tpl`. */
function withTraits(chart: Chart, values: Values): Chart {
  const traits = traitsWithValues(chart, values);
  return (["lookup", "volatile", "clock"] as const).every((trait) => traits[trait] === chart.traits[trait])
    ? chart
    : Object.create(chart, { traits: { value: traits } });
}

function valuesOf({ release, inputs }: RenderRequest): Values | Diagnostic {
  const composed = composeValues(
    release,
    inputs.values.map(({ source }) => source),
  );
  if (composed.kind === "composed") return composed.values;
  const input = inputs.values[composed.entry];
  const at: Place =
    input?.source.kind === "text"
      ? { kind: "input", object: input.ref, path: input.path, line: composed.line }
      : { kind: "field", path: ["spec", "valuesFrom", composed.entry, "valuesKey"] };
  const message = `Flux cannot compose this release's values: ${composed.reason}.`;
  return renderFailed(
    `values:${input?.ref.name}`,
    at,
    message,
    "Correct the values, or the valuesFrom entry that names them.",
    [composed.reason],
  );
}

async function template(
  services: Context,
  request: RenderRequest,
  chart: Chart,
  values: Values,
  apis: readonly string[],
): Promise<TemplateResult> {
  const { release, platform, role } = request;
  const render = (upgrade: boolean): Promise<TemplateResult> =>
    helmTemplate(services, {
      ...releaseIdentity(release),
      chart,
      values,
      platform,
      apis,
      upgrade,
      revision: request.upgrade ? REVISIONS[role] : 1,
      skipSchema: valueAt(release, "spec", request.upgrade ? "upgrade" : "install", "disableSchemaValidation") === true,
      cacheable: !request.holdsSecret,
      sample: role,
    });
  const result = await render(request.upgrade);
  // Many charts refuse an upgrade unless `lookup` finds what the install made, and offline it finds nothing.
  const mayNeedCluster =
    result.kind === "failed" && request.upgrade && chart.traits.lookup && chart.traits.observes.includes("action");
  const asInstall = mayNeedCluster ? await render(false) : undefined;
  return asInstall?.kind === "rendered" ? asInstall : result;
}

/** Helm fills in the release's namespace only as it applies, after every patch. */
function withNamespaces(
  manifests: readonly RenderedObject[],
  namespace: string,
  crds: readonly KubeObject[],
): RenderedObject[] {
  return manifests.map((manifest) => {
    const { object } = manifest;
    const { namespace: _, ...metadata } = object.metadata;
    const written = textAt(object.metadata, "namespace");
    if (isNamespaced(object, crds) === false)
      return written ? { ...manifest, object: { ...object, metadata } } : manifest;
    return object.metadata.namespace
      ? manifest
      : { ...manifest, object: { ...object, metadata: { ...metadata, namespace } } };
  });
}
