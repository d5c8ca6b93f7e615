import { LIMITS } from "../config/limits.ts";
import { LimitError } from "../findings/errors.ts";

/** Bounds the work of every pattern that reads a URL, a name or a ref. */
export function requireShortAddress(text: string): void {
  if (text.length > LIMITS.addressLength)
    throw new LimitError(`The address of a source is past the limit of ${LIMITS.addressLength} characters.`);
}
