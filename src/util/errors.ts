/** The user asked for something that cannot be done. Exit 2, one line, no report. */
export class UsageError extends Error {}

/** Input passed a stated limit. The message names the input and the limit. */
export class LimitError extends Error {}

/** Something that the answer needs did not answer: a host, a pinned tool, a killed child. Never a pass. */
export class UnreachableError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Work that ended at a limit, or for want of a tool. It says nothing about the input, and is never a pass. */
export type Stop = { kind: "limit"; reason: string } | { kind: "tool"; reason: string };

/** Rethrows any other error, which is a fault of ours. */
export function stopFor(error: unknown): Stop {
  if (error instanceof LimitError) return { kind: "limit", reason: error.message };
  if (error instanceof UnreachableError) return { kind: "tool", reason: error.message };
  throw error;
}
