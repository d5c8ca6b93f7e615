import { LimitError } from "../util/errors.ts";
import { LIMITS } from "../util/limits.ts";

/** Bounds the work of every pattern that reads a URL, a name or a ref. */
export function requireShortAddress(text: string): void {
  if (text.length > LIMITS.addressLength)
    throw new LimitError(`The address of a source is past the limit of ${LIMITS.addressLength} characters.`);
}
