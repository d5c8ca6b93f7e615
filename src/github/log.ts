import { type AnnotationProperties, error, info, notice, warning } from "@actions/core";
import type { Severity } from "../config/config.ts";
import { cutToBytes, plainText } from "../report/plain-text.ts";

const MESSAGE_BYTES = 4096;
const COMMANDS = { error, warning, notice };

/** The runner shows ten of each level for a step. One error is reserved for the verdict. */
const left: Record<Severity, number> = { error: 9, warning: 10, notice: 10 };

export function log(text: string): void {
  info(plainText(text));
}

/** False once the runner would show no more of this level. */
export function annotate(severity: Severity, message: string, properties?: AnnotationProperties): boolean {
  if (left[severity] === 0) return false;
  left[severity]--;
  COMMANDS[severity](cutToBytes(plainText(message), MESSAGE_BYTES), properties);
  return true;
}

export function warn(message: string): void {
  if (!annotate("warning", message)) log(message);
}

export function logFailure(message: string): void {
  error(cutToBytes(plainText(message), MESSAGE_BYTES));
}
