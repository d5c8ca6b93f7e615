import { notChecked } from "../findings/open-problems.ts";
import type { Diagnostic } from "../findings/problem.ts";
import { isOfKind } from "../flux/kinds.ts";
import type { ResourceId } from "../kube/id.ts";
import { describeId, formatId, idOf } from "../kube/id.ts";
import { once } from "../util/memoize.ts";
import type { Case } from "./affected.ts";
import { firstSupposition, isDeadPatch, type Judgement, judge, problemsAtBase } from "./judge.ts";
import { locating } from "./locating.ts";
import { withOtherCharts } from "./other-charts.ts";
import { withOtherVersions } from "./other-versions.ts";
import type { Draft } from "./policy.ts";
import type { Run } from "./run.ts";
import type { SharedPatches } from "./shared-patches.ts";
import { withUndefinedInputs } from "./undefined-inputs.ts";

/** Every cause that the problem stands for is among those that base has under the same rule. */
function holdsAt(base: readonly Diagnostic[], problem: Diagnostic): boolean {
  const partsOf = ({ key, parts }: Diagnostic): readonly string[] => parts ?? [key];
  const old = new Set(base.filter(({ rule }) => rule === problem.rule).flatMap(partsOf));
  return partsOf(problem).every((part) => old.has(part));
}

/** Judges one affected target, tries each finding against what is not known, and gives it its place. */
export async function verdictOn(
  run: Run,
  subject: Case,
  shared: () => Promise<SharedPatches>,
): Promise<{ judgement: Judgement; drafts: Draft[] }> {
  let judgement = await judge(run, subject, await firstSupposition(run, subject));
  for (const refine of [withOtherCharts, withOtherVersions, withUndefinedInputs])
    judgement = await refine(run, subject, judgement);

  const atBase = once(() => problemsAtBase(run, subject, judgement));
  const charts = [judgement.head.chart, judgement.base?.chart].flatMap((chart) => chart ?? []);
  const drafts: Draft[] = [];
  for (const found of [...judgement.problems, ...remarksOn(subject, judgement)]) {
    const weighed = isDeadPatch(found)
      ? await (await shared()).weigh(subject, judgement, found)
      : { problem: found, old: false };
    if (!weighed) continue;
    const { problem, old } = weighed;
    const preexisting = old || holdsAt(await atBase(), problem);
    const { file, line } = (await (await locating()).locate(subject, problem.at, charts)) ?? {};
    drafts.push({
      problem,
      preexisting,
      cluster: subject.site.head.path,
      target: blamed(subject, problem),
      file,
      line,
    });
  }
  return { judgement, drafts };
}

/** A fault in a Flux object is reported on that object, which is where people look for it, not on what applies it. */
function blamed({ head }: Case, { at, rule }: Diagnostic): ResourceId {
  const ownFault = head.kind === "Kustomization" && at.kind === "object" && rule !== "apply-refused";
  return ownFault && ["HelmRelease", "FluxInstance", "Kustomization"].includes(at.object.kind)
    ? at.object
    : idOf(head.object);
}

/** What was left out of a check that otherwise ran. */
function remarksOn({ head, history }: Case, judgement: Judgement): Diagnostic[] {
  const { snapshot } = judgement.head;
  if (!snapshot) return [];
  const whole = { kind: "field", path: [] } as const;
  const remarks: Diagnostic[] = [];
  if (history === "existing" && !judgement.base?.snapshot) {
    const message =
      "Base could not be fetched or rendered, so what this change makes immutable or deletes was not checked.";
    remarks.push(notChecked("base", whole, message, "Nothing, if this change is the repair."));
  }
  for (const { object } of head.kind === "HelmRelease" ? snapshot.manifests : []) {
    const ref = idOf(object);
    if (isOfKind(object, "Kustomization")) {
      const fix = "If it applies a folder of this repository, list that under clusters in .flux-preflight.yaml.";
      remarks.push(
        notChecked(formatId(ref), whole, `The chart renders ${describeId(ref)}, which is not followed.`, fix),
      );
    } else if (isOfKind(object, "ResourceSet")) {
      const message = `The chart renders ${describeId(ref)}. Only the releases that it yields from the chart's own static inputs are checked.`;
      remarks.push(notChecked(formatId(ref), whole, message, "Check the rest with flux-operator build resourceset."));
    }
  }
  return remarks;
}
