import type { RE2JS } from "re2js";
import { attempt } from "../../util/errors.ts";
import { memoize } from "../../util/memoize.ts";

/** RE2 takes time in proportion to the compiled pattern times the text, so each has a bound. */
const LONGEST_PATTERN = 4096;
const MOST_STEPS = 20_000_000;

const compiled = new Map<string, RE2JS | undefined>();
let library: typeof RE2JS | undefined;
let wasNeeded = false;

/** Whether a Go regular expression matches anywhere in the text, if that can be told. Call it inside `withPatterns`. */
export function matchesPattern(pattern: string, text: string): boolean | undefined {
  wasNeeded = true;
  if (!library || pattern.length > LONGEST_PATTERN) return undefined;
  const expression = memoize(compiled, pattern, () => attempt(() => library?.compile(pattern)));
  return expression && expression.programSize() * text.length <= MOST_STEPS ? expression.test(text) : undefined;
}

/** re2js is slow to load and most objects need no pattern, so `run` is first tried without it, and repeated if it must. */
export async function withPatterns<Result>(run: () => Result): Promise<Result> {
  if (!library) {
    wasNeeded = false;
    const result = run();
    if (!wasNeeded) return result;
    library = (await import("re2js")).RE2JS;
  }
  return run();
}
