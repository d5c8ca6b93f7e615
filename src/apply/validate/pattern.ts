import { RE2JS } from "re2js";
import { attempt } from "../../util/errors.ts";
import { memoize } from "../../util/memoize.ts";

/** RE2 takes time in proportion to the compiled pattern times the text, so each has a bound. */
const LONGEST_PATTERN = 4096;
const MOST_STEPS = 20_000_000;

const compiled = new Map<string, RE2JS | undefined>();

/** Whether a Go regular expression matches anywhere in the text, if that can be told. */
export function matchesPattern(pattern: string, text: string): boolean | undefined {
  if (pattern.length > LONGEST_PATTERN) return undefined;
  const expression = memoize(compiled, pattern, () => attempt(() => RE2JS.compile(pattern)));
  return expression && expression.programSize() * text.length <= MOST_STEPS ? expression.test(text) : undefined;
}
