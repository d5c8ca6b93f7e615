import { idKey } from "../../kube/id.ts";
import { sha256 } from "../../util/digest.ts";
import { groupBy } from "../../util/group-by.ts";
import { listWords } from "../../util/quote.ts";
import { type DiagnosticInit, isConditional, objectsOf } from "../rule.ts";

/** A diagnostic of one object. One edit fixes all that share a `cause`. */
export interface Foldable {
  readonly diagnostic: DiagnosticInit;
  readonly cause: string;
  /** What another diagnostic's message calls this one. */
  readonly label: string;
}

const MOST_DIAGNOSTICS = 20;

const isCertain = ({ diagnostic }: Foldable): boolean => diagnostic.blocking === true && !isConditional(diagnostic);
const errorsFirst = (a: Foldable, b: Foldable): number => Number(isCertain(b)) - Number(isCertain(a));

export const keyOfParts = (parts: readonly string[]): string => sha256(parts.join("\n"));

function merge(foldables: readonly Foldable[], introduction: string): Foldable {
  const [first, ...others] = foldables.toSorted(errorsFirst) as [Foldable, ...Foldable[]];
  if (others.length === 0) return first;
  const labels = [...new Set(others.map(({ label }) => label))].filter((label) => label !== first.label);
  const more = labels.length > 0 ? ` ${introduction} ${listWords(labels)}.` : "";
  const keys = [...new Set(foldables.flatMap(({ diagnostic }) => diagnostic.parts ?? diagnostic.key))].sort();
  const objects = [
    ...new Map(foldables.flatMap(({ diagnostic }) => objectsOf(diagnostic)).map((id) => [idKey(id), id])).values(),
  ];
  const key = keys.length === 1 ? first.diagnostic.key : keyOfParts(keys);
  const message = `${first.diagnostic.message}${more}`;
  return { ...first, diagnostic: { ...first.diagnostic, key, parts: keys, objects, message } };
}

/** One diagnostic for each cause, up to a number that a person would read. The last stands for all the rest. */
export function fold(foldables: readonly Foldable[]): DiagnosticInit[] {
  const groups = groupBy(foldables, ({ cause }) => cause);
  const causes = [...groups.values()].map((group) => merge(group, "The same goes for")).sort(errorsFirst);
  const flood = causes.splice(MOST_DIAGNOSTICS - 1);
  if (flood.length > 0) causes.push(merge(flood, "There are more such findings for"));
  return causes.map(({ diagnostic }) => diagnostic);
}
