/** The user asked for something that cannot be done. Exit 2, one line, no report. */
export class UsageError extends Error {}

/** Input passed a stated limit. The message names the input and the limit. */
export class LimitError extends Error {}

/** Something that the answer needs did not answer: a host, a pinned tool, a killed child. Never a pass. */
export class UnreachableError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
