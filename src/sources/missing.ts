import { quote, quoteValue } from "../util/quote.ts";
import type { Missing } from "./types.ts";
import { compareVersions, isValidRange, parseVersion, sortVersions } from "./version.ts";

/** The source answered that it has no such thing, or no source could. `createSources` turns it into a value. */
export class MissingError extends Error {
  readonly answer: Missing;

  constructor(reason: string, more: Pick<Missing, "fix" | "mayBeHidden"> = {}) {
    super(reason);
    this.answer = { kind: "missing", reason, ...more };
  }
}

const NEAREST_COUNT = 5;

function nearest(wanted: string, available: readonly string[]): string[] {
  const sorted = sortVersions(available);
  if (sorted.length === 0) return available.slice(0, NEAREST_COUNT);
  const pivot = parseVersion(/\d+(\.\d+){0,2}/.exec(wanted)?.[0] ?? "");
  const higher = pivot ? sorted.filter(({ version }) => compareVersions(version, pivot) > 0).length : 0;
  const start = Math.max(0, Math.min(higher - 2, sorted.length - NEAREST_COUNT));
  return sorted.slice(start, start + NEAREST_COUNT).map(({ text }) => text);
}

/** `sentence`, followed by what is there instead. */
export function missingVersion(sentence: string, wanted: string, available: readonly string[]): MissingError {
  const others = nearest(wanted, available);
  if (others.length === 0) return new MissingError(sentence, { mayBeHidden: true });
  return new MissingError(`${sentence} The nearest ${others.length > 1 ? "are" : "is"} ${quote(others.join(", "))}.`);
}

export function requireValidRange(range: string): void {
  if (!isValidRange(range)) throw new MissingError(`${quoteValue(range)} is neither a version nor a valid range.`);
}
