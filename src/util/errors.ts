/** The user asked for something that cannot be done. Exit 2, one line, no report. */
export class UsageError extends Error {}

/** Input passed a stated limit. The message names the input and the limit. */
export class LimitError extends Error {}

/** Something that the answer needs did not answer: a host, a pinned tool, a killed child. Never a pass. */
export class UnreachableError extends Error {}

/** The fleet gives no cluster in which to judge this repository. */
export class FleetError extends UnreachableError {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Work that ended at a limit, or for want of a tool. It says nothing about the input, and is never a pass. */
export type Stop = { kind: "limit"; reason: string } | { kind: "tool"; reason: string };

/** Rethrows any other error, which is a bug. */
export function stopFor(error: unknown): Stop {
  if (error instanceof LimitError) return { kind: "limit", reason: error.message };
  if (error instanceof UnreachableError) return { kind: "tool", reason: error.message };
  throw error;
}

const MIB = 1024 * 1024;
const SECOND = 1000;

/** Every limit on foreign input, each far above real use. docs/limits.md states them. */
export const LIMITS = {
  fileBytes: 64 * MIB,
  downloadBytes: 256 * MIB,
  manifestBytes: 4 * MIB,
  unpackedBytes: 512 * MIB,
  archiveEntries: 100_000,
  outputBytes: 128 * MIB,
  toolMemoryBytes: 2048 * MIB,
  cacheBytes: 512 * MIB,
  aliasNodes: 1_000_000,
  nesting: 200,
  kustomizationDepth: 32,
  parentsOnLevel: 5000,
  emittedDepth: 8,
  emittedReleases: 2000,
  submoduleDepth: 10,
  addressLength: 8192,
  redirects: 10,
  tagPages: 1000,
  imageWaitMs: 4 * SECOND,
  schemaWaitMs: 10 * SECOND,
  retryWaitMs: 30 * SECOND,
  requestIdleMs: 30 * SECOND,
  requestMs: 300 * SECOND,
  renderMs: 60 * SECOND,
  processMs: 300 * SECOND,
  serverWaitMs: 90 * SECOND,
  rehearsalMs: 900 * SECOND,
} as const;

export const nestingLimit = (what: string): LimitError =>
  new LimitError(`The nesting of ${what} is past the limit of ${LIMITS.nesting} levels.`);

/** Stops a recursion over foreign input before it overflows the stack. */
export function checkNesting(depth: number, what: string): void {
  if (depth > LIMITS.nesting) throw nestingLimit(what);
}

/** The result of `action`, or undefined if it throws. Only for work whose failure needs no report. */
export function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** The result of `action`, or the error of this class that it throws. Any other error is rethrown. */
export function catching<Value, Caught>(
  expected: new (...args: never[]) => Caught,
  action: () => Value,
): Value | Caught {
  try {
    return action();
  } catch (error) {
    if (error instanceof expected) return error;
    throw error;
  }
}

/** Whether the error was thrown on purpose, and so is no bug. */
export const isExpected = (error: unknown): error is Error =>
  error instanceof UsageError || error instanceof LimitError || error instanceof UnreachableError;
