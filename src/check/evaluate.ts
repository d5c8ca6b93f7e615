import type { Platform } from "../config/platform.ts";
import { stoppedBy } from "../findings/open-problems.ts";
import { listAt } from "../kube/object.ts";
import { memoize } from "../util/memoize.ts";
import { knownApis } from "./apis.ts";
import { evaluateInstance } from "./evaluate-instance.ts";
import { evaluateKustomization } from "./evaluate-kustomization.ts";
import { type Evaluation, type Role, renderRelease, stopped } from "./render-release.ts";
import type { Run } from "./run.ts";
import type { Site } from "./site.ts";
import type { Target } from "./target.ts";
import { unknownIn } from "./unknown-values.ts";

export interface Conditions {
  readonly platform: Platform;
  readonly role: Role;
  readonly upgrade: boolean;
  /** Whether to learn what each patch did. */
  readonly probe: boolean;
  /** Served by CRDs that other charts install. */
  readonly apis: readonly string[];
}

const evaluations = new WeakMap<Target, Map<string, Promise<Evaluation>>>();

/** What Flux would apply for a target, or why it would not. */
export function evaluate(run: Run, target: Target, conditions: Conditions): Promise<Evaluation> {
  const { platform, ...rest } = conditions;
  const key = JSON.stringify([
    platform.kube,
    platform.flux,
    rest.role,
    rest.upgrade,
    rest.probe && hasPatches(target),
    rest.apis,
  ]);
  return memoize(
    memoize(evaluations, target, () => new Map()),
    key,
    () =>
      evaluateAfresh(run, target, conditions).catch((error) => stopped(stoppedBy(error, { kind: "field", path: [] }))),
  );
}

function hasPatches({ kind, object }: Pick<Target, "kind" | "object">): boolean {
  const path = { HelmRelease: ["postRenderers"], FluxInstance: ["kustomize", "patches"], Kustomization: ["patches"] }[
    kind
  ];
  return listAt(object, "spec", ...path).length > 0;
}

async function evaluateAfresh(run: Run, target: Target, conditions: Conditions): Promise<Evaluation> {
  if (target.kind === "Kustomization") return evaluateKustomization(target.unit, conditions.platform, conditions.probe);
  if (target.kind === "FluxInstance") return evaluateInstance(run, target, conditions.probe);
  const { entry, inputs, related, cluster } = target;
  const fromSecret = inputs.values.some(({ ref, source }) => ref.kind === "Secret" && source.kind === "text");
  return renderRelease(run.session, {
    ...conditions,
    release: target.object,
    inputs,
    willRepeat: run.diff && conditions.role === "head" && conditions.probe,
    holdsSecret: fromSecret || [entry, ...related].some(({ holdsSecret }) => holdsSecret),
    apis: async (chart) => [...conditions.apis, ...(await knownApis(cluster, chart, conditions.platform))],
    unknownIn: (value) => unknownIn(run, target, value),
  });
}

/** A target as it stands in the cluster, where no change of its own is judged. */
export async function evaluateStanding(
  run: Run,
  site: Pick<Site, "platform">,
  target: Target,
  { role = "head", probe = false }: Partial<Pick<Conditions, "role" | "probe">> = {},
): Promise<Evaluation> {
  return evaluate(run, target, { platform: await site.platform(), role, upgrade: true, probe, apis: [] });
}
