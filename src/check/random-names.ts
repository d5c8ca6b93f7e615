import { renderAgain } from "../cluster/change.ts";
import type { RenderResult } from "../cluster/render.ts";
import { RANDOM } from "../kube/placeholder.ts";
import { textOf } from "../repo/content.ts";
import { type Diagnostic, objectsOf } from "../rules/rule.ts";
import { keyOfParts } from "../rules/words/fold.ts";

/** A shorter word, such as a revision, is taken to be the same on every run. */
const WORD = /[a-z0-9]{3,}/gi;
const TIMESTAMP = /^\d{8,}$/;

/** The words that chance put into the names which `text` holds. Only a word that no input spells costs a render. */
async function randomWords(result: RenderResult | undefined, text: string): Promise<string[]> {
  const chart = result?.chart;
  if (!chart?.traits.volatile || !result) return [];
  const wordsIn = (names: readonly string[]): Set<string> => new Set(names.join(" ").match(WORD));
  const namesOf = ({ resources }: RenderResult): string[] => resources.map(({ id }) => id.name);
  const suspects = [...wordsIn(namesOf(result).filter((name) => text.includes(name)))].filter((word) => {
    const spells = (input: string): boolean => new RegExp(`\\b${word}\\b`).test(input);
    return (
      !spells(JSON.stringify([result.owner, result.values])) &&
      !chart.files.paths.some((file) => spells(textOf(chart.files.read(file))))
    );
  });
  const again = suspects.length > 0 && (await renderAgain(result));
  const steady = again && wordsIn(namesOf(again));
  // Two renders of one run may read the same time.
  return suspects.filter((word) => steady && (!steady.has(word) || (chart.traits.clock && TIMESTAMP.test(word))));
}

/** Writes `RANDOM` for the random part of an object's name, so that a diagnostic is the same on every run and at base. */
export async function withoutRandomNames(diagnostic: Diagnostic): Promise<Diagnostic> {
  const { target, key, parts, message, fix } = diagnostic;
  const text = [key, parts, message, fix].join(" ");
  const words = (await Promise.all([target?.head, target?.base].map((end) => randomWords(end, text)))).flat();
  if (words.length === 0) return diagnostic;
  const steady = (given: string): string => given.replace(WORD, (word) => (words.includes(word) ? RANDOM : word));
  const steadyParts = parts && [...new Set(parts.map(steady))].sort();
  return {
    ...diagnostic,
    key: parts && steadyParts && key === keyOfParts(parts) ? keyOfParts(steadyParts) : steady(key),
    parts: steadyParts,
    objects: objectsOf(diagnostic).map((id) => ({ ...id, name: steady(id.name) })),
    message: steady(message),
    fix: steady(fix),
  };
}
