import { readFileSync } from "node:fs";
import { closest } from "fastest-levenshtein";
import { readableText } from "../report/readable.ts";
import { RULES } from "../rules/index.ts";
import { UsageError } from "../util/errors.ts";

/** scripts/bundle.mjs points this at the bundle's own copy. */
const PAGES = "../../docs/rules";

/** A rule's page as text, or without a name, the list of rules. */
export function explain(name: string | undefined): string {
  const ids = RULES.map(({ id }) => id);
  if (name === undefined) {
    const width = Math.max(...ids.map((id) => id.length));
    const rows = RULES.map(({ id, level, summary }) => `${id.padEnd(width)}  ${level.padEnd(7)}  ${summary}\n`);
    return `${rows.join("")}\nflux-preflight explain RULE prints a rule's page.\n`;
  }
  if (!ids.includes(name)) {
    const word = name.toLowerCase();
    const nearest = ids.find((id) => id.includes(word)) ?? closest(word, ids);
    throw new UsageError(`There is no rule ${name}. Did you mean ${nearest}? flux-preflight explain lists them all.`);
  }
  return readableText(readFileSync(new URL(`${PAGES}/${name}.md`, import.meta.url), "utf8"));
}
