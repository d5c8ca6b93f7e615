import type { Diagnostic } from "../findings/problem.ts";
import { sha256 } from "../util/digest.ts";
import { memoize } from "../util/memoize.ts";

/** A problem in one object. Those that share a `cause` are mended by one edit. */
export interface Symptom {
  readonly problem: Diagnostic;
  readonly cause: string;
  /** What another symptom's message calls this one. */
  readonly label: string;
}

const MOST_PROBLEMS = 20;
const MOST_LABELS = 5;

const errorsFirst = (a: Symptom, b: Symptom): number => Number(b.problem.blocking) - Number(a.problem.blocking);

function merge(symptoms: readonly Symptom[], introduction: string): Symptom {
  const [first, ...others] = symptoms.toSorted(errorsFirst) as [Symptom, ...Symptom[]];
  if (others.length === 0) return first;
  const labels = [...new Set(others.map(({ label }) => label))].filter((label) => label !== first.label);
  const rest = labels.length > MOST_LABELS ? ` and ${labels.length - MOST_LABELS} more` : "";
  const more = labels.length > 0 ? ` ${introduction} ${labels.slice(0, MOST_LABELS).join(", ")}${rest}.` : "";
  const keys = [...new Set(symptoms.flatMap(({ problem }) => problem.parts ?? problem.key))].sort();
  const key = keys.length === 1 ? first.problem.key : sha256(keys.join("\n"));
  return { ...first, problem: { ...first.problem, key, parts: keys, message: `${first.problem.message}${more}` } };
}

/** One problem for each cause, and one for all that are past a number that a person would read. */
export function fold(symptoms: readonly Symptom[]): Diagnostic[] {
  const groups = new Map<string, Symptom[]>();
  for (const symptom of symptoms) memoize(groups, symptom.cause, () => []).push(symptom);
  const causes = [...groups.values()].map((group) => merge(group, "The same goes for")).sort(errorsFirst);
  const flood = causes.splice(MOST_PROBLEMS - 1);
  if (flood.length > 0) causes.push(merge(flood, "There is more of the kind in"));
  return causes.map(({ problem }) => problem);
}
