import { atLeast, type Platform } from "../../config/platform.ts";
import { stoppedBy, unreachable, unverified } from "../../findings/open-problems.ts";
import type { Place, Problem } from "../../findings/problem.ts";
import { describeRef } from "../../findings/report.ts";
import { buildFailed, placeIn } from "../../flux/build-problems.ts";
import { specPatches } from "../../flux/plan.ts";
import { isPlainFolder, type Output, type Unit } from "../../flux/unit.ts";
import { isNamespaced } from "../../kube/apis.ts";
import { fieldsAt, listAt, type Manifest, refOf, textAt } from "../../kube/object.ts";
import type { PatchOutcome } from "../../kustomize/patch-outcome.ts";
import { unmatchedPatches } from "../../kustomize/probe.ts";
import { patchFailed } from "../../rules/patch-failed.ts";
import { remember } from "../../tools/memo.ts";
import { knownApis } from "./apis.ts";
import { unknownIn } from "./doubts.ts";
import { type Evaluation, type Role, renderRelease, stopped } from "./render-release.ts";
import type { Run } from "./run.ts";
import type { Target } from "./target.ts";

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
  return remember(
    remember(evaluations, target, () => new Map()),
    key,
    () =>
      evaluateAfresh(run, target, conditions).catch((error) => stopped(stoppedBy(error, { kind: "field", path: [] }))),
  );
}

/** The lists of a target that hold patches or images. */
export function hasPatches({ kind, object }: Pick<Target, "kind" | "object">): boolean {
  const path = { HelmRelease: ["postRenderers"], FluxInstance: ["kustomize", "patches"], Kustomization: ["patches"] }[
    kind
  ];
  return listAt(object, "spec", ...path).length > 0;
}

async function evaluateAfresh(run: Run, target: Target, conditions: Conditions): Promise<Evaluation> {
  if (target.kind === "Kustomization") return evaluateUnit(target.unit, conditions);
  if (target.kind === "FluxInstance") return evaluateInstance(run, target, conditions);
  const { entry, inputs, related, cluster } = target;
  const fromSecret = inputs.values.some(({ ref, source }) => ref.kind === "Secret" && source.kind === "text");
  return renderRelease(run.session, {
    ...conditions,
    release: target.object,
    inputs,
    holdsSecret: fromSecret || [entry, ...related].some(({ holdsSecret }) => holdsSecret),
    apis: async (chart) => [...conditions.apis, ...(await knownApis(cluster, chart, conditions.platform))],
    unknownIn: (value) => unknownIn(run, target, value),
  });
}

async function evaluateInstance(run: Run, target: Target, { probe }: Conditions): Promise<Evaluation> {
  const { object } = target;
  const distribution: Place = { kind: "field", path: ["spec", "distribution"] };
  const { version, artifact } = fieldsAt(object, "spec", "distribution");
  const unknown = unknownIn(run, target, [version, artifact]);
  if (unknown.length > 0) {
    const message = `This instance was not built: its distribution depends on ${unknown.join(" and ")}.`;
    return stopped(
      unverified("distribution", distribution, message, "Give the value under variables in .flux-preflight.yaml."),
    );
  }
  const { buildInstance } = await import("../../render/instance.ts");
  const result = await buildInstance(run.session, object, { probe, cacheable: !target.entry?.holdsSecret });
  if (result.kind === "done")
    return {
      snapshot: { owner: object, manifests: result.manifests, crds: [] },
      patches: result.patches,
      problems: [],
    };
  if (result.kind === "failed") return stopped(patchFailed(object, result.failure), { failure: result.failure });
  const at: Place = { kind: "field", path: result.path };
  if (result.kind === "unreachable") {
    return stopped(
      unreachable(
        "distribution",
        at,
        `This instance was not checked: its distribution could not be fetched. ${result.reason}`,
      ),
    );
  }
  return stopped({
    rule: result.kind === "missing" ? "source-missing" : "render-failed",
    severity: "error",
    blocking: true,
    key: "distribution",
    at,
    message: `flux-operator cannot build this instance. ${result.reason}`,
    fix: "Correct the field at this line.",
    evidence: [result.reason],
  });
}

async function evaluateUnit(unit: Unit, { platform, probe }: Conditions): Promise<Evaluation> {
  const output = await unit.output();
  const refusals = refusalsOf(unit, output, platform);
  if (output.failed || refusals.length > 0) return { patches: [], problems: [...output.problems, ...refusals] };
  const snapshot = {
    owner: unit.object,
    manifests: output.entries.map(isPlainFolder(unit) ? inSomeNamespace : ({ object }) => ({ object })),
    crds: [],
  };
  const whole = !output.problems.some(({ rule }) => rule === "unreachable");
  return { snapshot, patches: probe && whole ? await ownPatches(unit, output) : [], problems: output.problems };
}

/** Whatever applies a plain folder may give it a namespace, so none is no fault. */
function inSomeNamespace({ object }: Manifest): Manifest {
  if (object.metadata.namespace || !isNamespaced(object, [])) return { object };
  return { object: { ...object, metadata: { ...object.metadata, namespace: "default" } } };
}

/** What the controller's version and flags make of a build that is otherwise sound. */
export function refusalsOf(unit: Unit, { unset }: Output, { flux, gates }: Platform): Problem[] {
  const problems: Problem[] = [];
  const remote = unit.plan.closure.remotes[0];
  if (gates.noRemoteBases && remote) {
    const message =
      "Flux cannot build this Kustomization: it uses a remote resource, and kustomize-controller runs with --no-remote-bases.";
    problems.push(
      buildFailed(
        "remote-bases",
        placeIn(unit, remote.file, remote.url),
        message,
        "Copy the resource into the repository, or give it a source and a Kustomization of its own.",
      ),
    );
  }
  const strict = unit.entry && (gates.strictSubstitution ?? atLeast(flux, 9));
  const failing = strict ? unset.filter(({ plain }) => plain || atLeast(flux, 9)) : [];
  for (const { name, object } of failing.filter(
    (use, index) => failing.findIndex((other) => other.name === use.name) === index,
  )) {
    const message = `Flux cannot build this Kustomization: ${describeRef(refOf(object))} uses the variable ${name}, which is not set, and substitution is strict.`;
    const fix = `Define ${name}, give it a default as in \${${name}:=value}, or write $\${${name}} to keep it as text.`;
    problems.push(
      buildFailed(
        `unset:${name}`,
        { kind: "input", object: refOf(object), path: [], text: `\${${name}` },
        message,
        fix,
      ),
    );
  }
  return problems;
}

/** Only a target that gives a name is judged. Where the output plainly holds that object, no build is spent on it. */
async function ownPatches(unit: Unit, { entries }: Output): Promise<PatchOutcome[]> {
  const patches = specPatches(unit.object);
  const named = [...patches.entries()].filter(([, patch]) => textAt(patch, "target", "name"));
  const renames = ["namePrefix", "nameSuffix"].some((field) => field in unit.plan.top);
  const evident = (patch: unknown): boolean => {
    const { kind, name, ...others } = fieldsAt(patch, "target");
    const found = entries.some((entry) => entry.kind === kind && !entry.emitted && entry.object.metadata.name === name);
    return found && !renames && Object.keys(others).length === 0;
  };
  const earlier = listAt(unit.plan.top, "patches").slice(0, -patches.length);
  const unmatched = named.every(([, patch]) => evident(patch))
    ? []
    : await unmatchedPatches(patches, (probes) => unit.buildWith([...earlier, ...probes]));
  return named.map(([index, entry]) => {
    const selected = unmatched.includes(index) ? [] : [refOf(unit.object)];
    return { type: "patch", path: ["spec", "patches", index], entry, selected, changed: selected };
  });
}
