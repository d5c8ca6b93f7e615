import { unverified } from "../findings/open-problems.ts";
import type { Diagnostic } from "../findings/problem.ts";
import { drawsOnLookup, kindsLookedUp } from "../helm/chart/lookup.ts";
import { linesWhere, templateText } from "../helm/chart/template-text.ts";
import { textAt, valueAt } from "../kube/object.ts";
import { mentions } from "../repo/content.ts";
import type { Evaluation } from "./render-release.ts";
import type { Run } from "./run.ts";
import type { Target } from "./target.ts";
import { hiddenCauses, preservedValues, unknownIn } from "./unknown-values.ts";

const OUTSIDE_FIX =
  "Nothing, if the real value is right. A variable can be given under variables in .flux-preflight.yaml; a waiver silences this.";

/** Whether the failing line, the missing key, or an object that a patch misses, hangs on what `lookup` finds. */
function mayFollowLookup({ object }: Target, { chart, failure }: Evaluation, { rule, at }: Diagnostic): boolean {
  if (!chart?.traits.lookup) return false;
  const hangs = (template: string, wanted: (text: string, line: number) => boolean): boolean => {
    const text = templateText(chart, template);
    return linesWhere(text, wanted).some((line) => drawsOnLookup(text, `${line.guards}\n${line.text}`));
  };
  if (rule === "patch-unmatched" && at.kind === "field") {
    const kind = textAt(valueAt(object, ...at.path), "kind");
    const printsKind = (line: string): boolean => /^kind:/.test(line) && (!kind || mentions(line, kind));
    return chart.files.paths.some((file) => /(^|\/)templates\//.test(file) && hangs(file, printsKind));
  }
  const template = at.kind === "chart" ? at.template : failure?.template;
  if (template === undefined || kindsLookedUp(chart, template).size === 0) return false;
  const { missingKey } = failure ?? {};
  if (failure) return missingKey !== undefined && hangs(template, (line) => mentions(line, missingKey));
  const text = templateText(chart, template);
  // A variable may have been set under a lookup's condition, so only a line that reads plain values is clear of it.
  const [failing] = linesWhere(text, (_, line) => at.kind === "chart" && line === at.line);
  const isPlain = failing?.text.includes(".Values") && !/\$\w|\b(include|template)\b/.test(failing.text);
  return /\blookup\b/.test(text) && (!isPlain || hangs(template, (line) => line === failing?.text));
}

/** The problem as it stands, or as `unverified` or a warning where the outcome rests on something that is not known. */
export function withDoubts(
  run: Run,
  target: Target,
  problem: Diagnostic,
  evaluation: Evaluation,
  before?: Evaluation,
): Diagnostic {
  const { rule, key, at, severity } = problem;
  if (rule === "unverified" || rule === "unreachable" || severity === "notice") return problem;
  const causes = new Set([
    ...unknownIn(run, target, problem.evidence ?? []),
    ...hiddenCauses(run, target, evaluation, problem),
    ...(at.kind === "field" ? [] : preservedValues(target, evaluation, before)),
  ]);
  if (causes.size > 0) {
    const message = `The outcome depends on ${[...causes].join(" and ")}. With a placeholder for it, this is what happens:\n${problem.message}`;
    return unverified(`${rule}:${key}`, at, message, OUTSIDE_FIX);
  }
  if (severity !== "error" || !mayFollowLookup(target, evaluation, problem)) return problem;
  const message = `${problem.message}\nThis holds only if the chart's lookup finds nothing, as it does here; in the cluster it may.`;
  return { ...problem, severity: "warning", blocking: false, message };
}
