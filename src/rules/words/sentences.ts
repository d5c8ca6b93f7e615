// A message opens with one short sentence that stands alone, since reports use it as a title.
import { listWords } from "../../util/quote.ts";

/** Joins the parts that are present with spaces. Text after a YAML block starts a new line. */
export function sentences(...parts: readonly (string | false | undefined)[]): string {
  const append = (text: string, part: string | false | undefined): string =>
    part ? `${text}${text && (/\n {2}.*$/.test(text) ? "\n" : " ")}${part}` : text;
  return parts.reduce(append, "");
}

/** A lead-in, and under it YAML to paste. */
export const yamlBlock = (lead: string, lines: readonly string[]): string => [`${lead}:`, ...lines].join("\n  ");

export const willOrMay = (conditions: readonly string[]): string => (conditions.length > 0 ? "may" : "will");

export const happensIf = (conditions: readonly string[]): string =>
  conditions.length > 0 ? `That happens if ${conditions.join(", and ")}.` : "";

/** A first sentence that names only `a and 2 more`, and a second that names the rest. */
export function naming(names: readonly string[], opening: (brief: string) => string): string {
  const others = `The ${names.length > 2 ? "others are" : "other is"} ${listWords(names.slice(1))}.`;
  return sentences(opening(listWords(names, 1)), names.length > 1 && others);
}
