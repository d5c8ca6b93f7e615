import { LimitError, UnreachableError } from "../util/errors.ts";
import type { Diagnostic, Place } from "./problem.ts";

export function unverified(key: string, at: Place, message: string, fix: string): Diagnostic {
  return { rule: "unverified", severity: "warning", blocking: false, key, at, message, fix };
}

export function notChecked(key: string, at: Place, message: string, fix: string): Diagnostic {
  return { rule: "not-checked", severity: "notice", blocking: false, key, at, message, fix };
}

export function unreachable(key: string, at: Place, message: string): Diagnostic {
  const fix =
    "Run the check again. For a private source, give a login; for a host that the runner cannot reach, a mirror.";
  return { rule: "unreachable", severity: "warning", blocking: true, key, at, message, fix };
}

export function limitExceeded(at: Place, reason: string): Diagnostic {
  const fix = "Make the input smaller. The limits are set far above real use, and cannot be raised.";
  return {
    rule: "limit-exceeded",
    severity: "warning",
    blocking: true,
    key: "limit",
    at,
    message: `This was not checked. ${reason}`,
    fix,
  };
}

/** What an expected throw means for the target that met it. Any other is a fault of ours, and goes on. */
export function stoppedBy(error: unknown, at: Place): Diagnostic {
  if (error instanceof LimitError) return limitExceeded(at, error.message);
  if (error instanceof UnreachableError) return unreachable("tool", at, `This was not checked. ${error.message}`);
  throw error;
}
