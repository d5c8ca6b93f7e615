import type { LimitFunction } from "p-limit";
import type { Platform } from "../config/platform.ts";
import type { BuildFailure } from "../flux/build-failure.ts";
import type { BuildContext } from "../flux/context.ts";
import type { KustomizationGraph } from "../flux/graph.ts";
import { emittedResources, isPlainFolder, type Kustomization, type Resource } from "../flux/resource.ts";
import { specPatchOutcomes } from "../flux/spec-patches.ts";
import type { Chart } from "../helm/chart/chart.ts";
import { type ReleaseFailure, type RenderRole, renderRelease, type StoredChart } from "../helm/render.ts";
import type { ValuesProbe } from "../helm/unread-values.ts";
import { isNamespaced } from "../kube/apis.ts";
import { describeId, idOf } from "../kube/id.ts";
import { type Fields, fieldsAt, type KubeObject } from "../kube/object.ts";
import type { PatchOutcome } from "../kustomize/patches/outcome.ts";
import { buildInstance } from "../operator/instance.ts";
import { atField, type Place } from "../repo/place.ts";
import { differingLeaves, Redactor } from "../secrets/redact.ts";
import { stopFor } from "../util/errors.ts";
import { memoizeByOwner } from "../util/memoize.ts";
import type { WaitBudget } from "../util/wait-budget.ts";
import { apisInGit, customApisAskedBy } from "./apis.ts";
import { hiddenIn, patchPathsOf, type ReleaseTarget, type Target } from "./target.ts";

export interface ClusterContext extends BuildContext {
  /** Lets enough releases render at once to keep the cores busy, and few enough to bound the memory. */
  readonly limit: LimitFunction;
  /** Every target is rendered in this run, so a question about the whole cluster costs nothing more. */
  readonly whole: boolean;
  /** No rule judges what is rendered. */
  readonly renderOnly: boolean;
  /** How long the run may wait for answers that it can do without. */
  readonly waits: Record<"images" | "schemas", WaitBudget>;
  progress(text: string): void;
}

/** What a render supposes of the cluster. */
export interface Conditions {
  readonly platform: Platform;
  readonly role: RenderRole;
  readonly upgrade: boolean;
  /** Whether to learn what each patch did. */
  readonly probe: boolean;
  /** APIs that are served beyond those whose CRDs are manifests in Git. */
  readonly apis: readonly string[];
  /** What the values that Git lacks hold. */
  readonly hiddenValues?: Fields;
  readonly stored?: StoredChart;
}

type InstanceFailure = { at: Place } & (
  | { kind: "distribution-missing" | "distribution-unreachable" | "distribution-invalid"; reason: string }
  | { kind: "distribution-hidden"; causes: readonly string[] }
);

/** Why a target, or a part of it, was not rendered. */
export type Failure = BuildFailure | ReleaseFailure | InstanceFailure;

const UNREACHABLE: readonly Failure["kind"][] = [
  "tool",
  "remote-unreachable",
  "chart-unreachable",
  "schema-unreachable",
  "distribution-unreachable",
];
const UNKNOWN: readonly Failure["kind"][] = [
  "limit",
  "input-unsupported",
  "input-elsewhere",
  "patch-encrypted",
  "set-unsupported",
  "set-live-inputs",
  "foreign-source",
  "revision-missing",
  "path-variable",
  "chart-hidden",
  "chart-elsewhere",
  "source-opaque",
  "distribution-hidden",
];

export const isUnreachable = ({ kind }: Failure): boolean => UNREACHABLE.includes(kind);

/** Whether Flux may well apply what this run could not read. */
export const isUnread = (failure: Failure): boolean => isUnreachable(failure) || UNKNOWN.includes(failure.kind);

/** What Flux would apply for a target at one end of a change, or why it would not. */
export interface RenderResult {
  readonly target: Target;
  /** The target's own object. */
  readonly owner: KubeObject;
  readonly conditions: Conditions;
  /** If not, `failures` says why. */
  readonly rendered: boolean;
  /** For a release: post-rendered, hooks included. For a Kustomization: as built, less any `sops` block. */
  readonly resources: readonly Resource[];
  /** A chart's `crds/` folder, which Helm does not own. */
  readonly crds: readonly Resource[];
  readonly patches: readonly PatchOutcome[];
  readonly failures: readonly Failure[];
  readonly chart?: Chart;
  readonly values?: Fields;
  readonly probe?: ValuesProbe;
  /** The APIs that the chart was told of, beyond the built-in ones. */
  readonly apis?: readonly string[];
  readonly milliseconds?: number;
  /** The same target under other conditions. */
  rerender(changes: Partial<Conditions>): Promise<RenderResult>;
}

type Output = Partial<Omit<RenderResult, "target" | "owner" | "conditions" | "rendered" | "rerender">>;

const memoizeRender = memoizeByOwner<Promise<RenderResult>>();

/** Renders once for equal conditions. */
export function renderTarget(
  context: ClusterContext,
  graph: KustomizationGraph,
  target: Target,
  given: Conditions,
): Promise<RenderResult> {
  const conditions = { ...given, probe: given.probe && patchPathsOf(target).length > 0 };
  const { platform, role, upgrade, probe, apis, hiddenValues, stored } = conditions;
  const key = JSON.stringify([platform, role, upgrade, probe, apis, hiddenValues, stored?.gives, stored?.chart.digest]);
  return memoizeRender(target, key, async (): Promise<RenderResult> => {
    const output = await outputOf(context, graph, target, conditions).catch(
      (error): Output => ({ failures: [{ ...stopFor(error), at: atField() }] }),
    );
    return {
      target,
      owner: target.object,
      conditions,
      ...output,
      rendered: output.resources !== undefined,
      resources: output.resources ?? [],
      crds: output.crds ?? [],
      patches: output.patches ?? [],
      failures: output.failures ?? [],
      rerender: (changes) => renderTarget(context, graph, target, { ...conditions, ...changes }),
    };
  });
}

async function outputOf(
  context: ClusterContext,
  graph: KustomizationGraph,
  target: Target,
  conditions: Conditions,
): Promise<Output> {
  if (target.kind === "Kustomization") return kustomizationOutput(target.kustomization, conditions.probe);
  const output = await (target.kind === "HelmRelease"
    ? releaseOutput(context, graph, target, conditions)
    : timedTurn(context, () => instanceOutput(context, target, target.resource, conditions.probe)));
  context.progress(`Rendered ${describeId(target.id)}`);
  return output;
}

const timedTurn = <Result>(
  context: ClusterContext,
  render: () => Promise<Result>,
): Promise<Result & { milliseconds: number }> =>
  context.limit(async () => {
    const start = performance.now();
    return { ...(await render()), milliseconds: performance.now() - start };
  });

async function releaseOutput(
  context: ClusterContext,
  graph: KustomizationGraph,
  target: ReleaseTarget,
  conditions: Conditions,
): Promise<Output> {
  const { resource, inputs } = target;
  const {
    objects,
    crds = [],
    ...rest
  } = await renderRelease(
    context,
    {
      ...conditions,
      release: resource,
      inputs,

      apis: async (chart) => [...conditions.apis, ...(await apisInGit(graph, chart, conditions.platform))],
      hiddenIn: (value) => hiddenIn(context, target, value),
    },
    (render) => timedTurn(context, render),
  );
  return { ...rest, resources: objects && emittedResources(resource, objects), crds: emittedResources(resource, crds) };
}

async function instanceOutput(
  context: ClusterContext,
  target: Target,
  resource: Resource,
  probe: boolean,
): Promise<Output> {
  const { object, sensitive } = resource;
  const { version, artifact } = fieldsAt(object, "spec", "distribution");
  const causes = hiddenIn(context, target, [version, artifact]);
  if (causes.length > 0)
    return { failures: [{ kind: "distribution-hidden", at: atField("spec", "distribution"), causes }] };
  const result = await buildInstance(context, object, { probe, cacheable: !sensitive });
  const redactor =
    sensitive &&
    new Redactor(context.runtime.secrets, differingLeaves(object, sensitive.twin), () =>
      JSON.stringify(sensitive.twin),
    );
  if (result.kind === "failed") {
    const reason = redactor?.error(result.failure.reason) ?? result.failure.reason;
    return { failures: [{ kind: "patch", at: atField(), failure: { ...result.failure, reason } }] };
  }
  if (result.kind !== "done")
    return { failures: [{ kind: `distribution-${result.kind}`, at: atField(...result.path), reason: result.reason }] };
  // The twin builds the same distribution, even if a Secret's value names it.
  const spec = {
    ...fieldsAt(sensitive?.twin, "spec"),
    distribution: { ...fieldsAt(sensitive?.twin, "spec", "distribution"), version, artifact },
  };
  const twin = sensitive && (await buildInstance(context, { ...sensitive.twin, spec }, { probe: false }));
  const twins = twin?.kind === "done" ? twin.manifests.map((each) => each.object) : [];
  return {
    resources: emittedResources(resource, redactor?.objects(result.manifests, twins) ?? result.manifests),
    patches: result.patches,
  };
}

async function kustomizationOutput(kustomization: Kustomization, probe: boolean): Promise<Output> {
  const { failed, resources, failures } = await kustomization.build();
  if (failed) return { failures };
  return {
    resources: isPlainFolder(kustomization) ? resources.map(inSomeNamespace) : resources,
    patches: probe && !failures.some(isUnreachable) ? await specPatchOutcomes(kustomization, resources) : [],
    failures,
  };
}

/** Whatever applies a plain folder may give it a namespace, so the lack of one is no fault. */
function inSomeNamespace(resource: Resource): Resource {
  if (resource.object.metadata.namespace || !isNamespaced(resource.object, [])) return resource;
  const move = (object: KubeObject): KubeObject => ({
    ...object,
    metadata: { ...object.metadata, namespace: "default" },
  });
  const { object, sensitive } = resource;
  return {
    ...resource,
    id: idOf(move(object)),
    object: move(object),
    sensitive: sensitive && { twin: move(sensitive.twin), redacted: move(sensitive.redacted) },
  };
}

/** The APIs that the chart may ask about, and was not told of. */
export function unservedApis({ chart, apis }: RenderResult): string[] {
  return chart && apis ? customApisAskedBy(chart).filter((api) => !apis.includes(api)) : [];
}
