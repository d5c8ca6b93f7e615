import { stripVTControlCharacters } from "node:util";

/** Control, format and bidi characters; but not tab, line feed, or the two joiners that scripts and emoji need. */
const INVISIBLE = /(?![\t\n\u200c\u200d])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

// The runner obeys `::name::` after any white space and `##[name]` anywhere; Azure Pipelines obeys `##vso[name]`.
const LEADING_COMMAND = /^((?:[^\S\n]|\u200c|\u200d)*:)(?=(?:\u200c|\u200d)*:)/gm;
const INLINE_COMMAND = /#((?:\u200c|\u200d)*#(?:\u200c|\u200d)*(?:vso)?)\[/gi;

function unicodeEscape(character: string): string {
  return character
    .split("")
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
    .join("");
}

/** Text that a terminal and a CI runner can only display. An invisible character is spelt out, so that it can be seen. */
export function plainText(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?/g, "\n")
    .replace(INVISIBLE, unicodeEscape)
    .replace(LEADING_COMMAND, "$1 ")
    .replace(INLINE_COMMAND, "#$1 [");
}

/** For a name or a path, which must not start a line of its own. */
export function plainLine(text: string): string {
  return plainText(text.replace(/[\r\n]/g, unicodeEscape));
}

/** A diff keeps its lines and shows every change: a carriage return or an escape sequence is spelt out too. */
export function plainDiff(diff: string): string {
  return plainText(diff.replace(INVISIBLE, unicodeEscape)).replace(/\n$/, "");
}

/** JSON that is as inert as `plainText`, and parses back to exactly `value`. */
export function plainJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2).replace(INVISIBLE, unicodeEscape).replace(INLINE_COMMAND, "\\u0023$1[")}\n`;
}

/** At most `maxBytes` of UTF-8, the closing ellipsis included. */
export function cutToBytes(text: string, maxBytes: number): string {
  if (Buffer.byteLength(text) <= maxBytes) return text;
  const room = maxBytes - Buffer.byteLength("…");
  if (room < 0) return "";
  const start = Buffer.from(text).subarray(0, room).toString();
  return `${start.replace(/\uFFFD$/, "")}…`;
}
