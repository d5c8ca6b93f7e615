import { LimitError, UnreachableError } from "../util/errors.ts";
import type { ProcessResult } from "./processes.ts";

/** Go's runtime exits with this code. A `panic` does too, but Flux's controllers report that as a failed build. */
const CRASHED = 2;

/** A crash says nothing about the input, so it must not read as the tool's refusal of it. */
export function requireNoCrash(name: string, result: ProcessResult): ProcessResult {
  const cause =
    result.code === CRASHED && /^(?:fatal error: |SIG[A-Z]+: |runtime\/cgo: ).{0,80}/m.exec(result.stderr)?.[0];
  if (!cause) return result;
  if (cause.includes("stack overflow")) throw new LimitError(`${name} recursed past the limit of its stack.`);
  if (cause.includes("memory")) throw new LimitError(`${name} ran past the limit of this machine's memory.`);
  throw new UnreachableError(`${name} crashed (${cause}).`);
}
