import { idKey } from "../../kube/id.ts";
import { sha256 } from "../../util/digest.ts";
import { memoize } from "../../util/memoize.ts";
import { type DiagnosticInit, isConditional, objectsOf } from "../rule.ts";

/** A diagnostic of one object. Those that share a `cause` are mended by one edit. */
export interface Foldable {
  readonly diagnostic: DiagnosticInit;
  readonly cause: string;
  /** What another diagnostic's message calls this one. */
  readonly label: string;
}

const MOST_DIAGNOSTICS = 20;
const MOST_LABELS = 5;

const isCertain = ({ diagnostic }: Foldable): boolean => diagnostic.blocking === true && !isConditional(diagnostic);
const errorsFirst = (a: Foldable, b: Foldable): number => Number(isCertain(b)) - Number(isCertain(a));

function merge(foldables: readonly Foldable[], introduction: string): Foldable {
  const [first, ...others] = foldables.toSorted(errorsFirst) as [Foldable, ...Foldable[]];
  if (others.length === 0) return first;
  const labels = [...new Set(others.map(({ label }) => label))].filter((label) => label !== first.label);
  const rest = labels.length > MOST_LABELS ? ` and ${labels.length - MOST_LABELS} more` : "";
  const more = labels.length > 0 ? ` ${introduction} ${labels.slice(0, MOST_LABELS).join(", ")}${rest}.` : "";
  const keys = [...new Set(foldables.flatMap(({ diagnostic }) => diagnostic.parts ?? diagnostic.key))].sort();
  const objects = [
    ...new Map(foldables.flatMap(({ diagnostic }) => objectsOf(diagnostic)).map((id) => [idKey(id), id])).values(),
  ];
  const key = keys.length === 1 ? first.diagnostic.key : sha256(keys.join("\n"));
  return {
    ...first,
    diagnostic: { ...first.diagnostic, key, parts: keys, objects, message: `${first.diagnostic.message}${more}` },
  };
}

/** One diagnostic for each cause, and one for all that are past a number that a person would read. */
export function fold(foldables: readonly Foldable[]): DiagnosticInit[] {
  const groups = new Map<string, Foldable[]>();
  for (const foldable of foldables) memoize(groups, foldable.cause, () => []).push(foldable);
  const causes = [...groups.values()].map((group) => merge(group, "The same goes for")).sort(errorsFirst);
  const flood = causes.splice(MOST_DIAGNOSTICS - 1);
  if (flood.length > 0) causes.push(merge(flood, "There is more of the kind in"));
  return causes.map(({ diagnostic }) => diagnostic);
}
