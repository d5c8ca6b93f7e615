// Private-use characters, which mark a span of foreign text until the report masks it.
const OPEN = "\uE000";
const CLOSE = "\uE001";

const QUOTE_LENGTH = 1200;

/**
 * Marks a tool's words, or a value from a manifest, inside a message. The report masks Secret values in the span
 * and only then shortens it, so callers must not cut it first: half a value would go unmasked.
 */
export function quote(text: string): string {
  return `${OPEN}${text.replaceAll(OPEN, "").replaceAll(CLOSE, "").trim()}${CLOSE}`;
}

export function quoteValue(value: unknown): string {
  return value === undefined ? "unset" : quote(JSON.stringify(value));
}

/** Passes each marked span through `mask`, shortens it and drops the marks. */
export function resolveQuotes(message: string, mask: (text: string) => string): string {
  return message.replace(/\uE000([^\uE000\uE001]*)\uE001/g, (_, text: string) => {
    const masked = mask(text);
    // A nested error starts with where it happened, and ends with its cause.
    const half = QUOTE_LENGTH / 2;
    return masked.length > QUOTE_LENGTH ? `${masked.slice(0, half)} … ${masked.slice(-half)}` : masked;
  });
}

/** It never ends inside a marked span. */
export const firstSentence = (message: string): string =>
  /^(?:\uE000[^\uE001]*\uE001|[^\uE000])*?[.?](?=\s|$)/.exec(message)?.[0] ?? message;

const LISTED = 5;

/** `a, b, c, d, e and 2 more` */
export function listWords(words: readonly string[], limit = LISTED, separator = ", "): string {
  const more = words.length - limit;
  return more > 0 ? `${words.slice(0, limit).join(separator)} and ${more} more` : words.join(separator);
}

export const capitalised = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}`;
