import { LimitError } from "./errors.ts";
import { LIMITS } from "./limits.ts";

export const nestingLimit = (what: string): LimitError =>
  new LimitError(`The nesting of ${what} is past the limit of ${LIMITS.nesting} levels.`);

/** Stops a recursion over foreign input before it overflows the stack. */
export function checkNesting(depth: number, what: string): void {
  if (depth > LIMITS.nesting) throw nestingLimit(what);
}
