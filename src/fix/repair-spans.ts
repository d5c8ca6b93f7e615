import type { Node } from "yaml";

/** A start and an end offset in a text. */
export type Span = readonly [number, number];

/** A parsed node's own source, less any comment after it. */
export function spanOf({ range }: Node): Span {
  return [range?.[0] ?? 0, range?.[1] ?? 0];
}

export function splice(text: string, [start, end]: Span, replacement: string): string {
  return `${text.slice(0, start)}${replacement}${text.slice(end)}`;
}

export const columnOf = (text: string, offset: number): number =>
  offset - (text.slice(0, offset).lastIndexOf("\n") + 1);

/** Where the line's content ends, before any carriage return. */
export function lineEndOf(text: string, offset: number): number {
  const rest = text.slice(offset).search(/\r?\n/);
  return rest < 0 ? text.length : offset + rest;
}

/** Removes the whole lines that hold `span`, leaving `comment` in their place if there is one. Undefined if they hold more. */
export function removeLines(text: string, [start, end]: Span, comment = ""): string | undefined {
  const lineStart = start - columnOf(text, start);
  if (text.slice(lineStart, start).trim() !== "") return undefined;
  const lineEnd = lineEndOf(text, end);
  if (comment !== "") return splice(text, [start, lineEnd], comment);
  const next = text.indexOf("\n", lineEnd);
  if (next >= 0) return splice(text, [lineStart, next + 1], "");
  return text.slice(0, lineStart).replace(/\r?\n$/, "");
}

/** Removes one item of a `[…]` or `{…}` with its comma. Undefined if a comment would go with it. */
export function removeFlowItem(text: string, items: readonly Span[], index: number): string | undefined {
  const [previous, item, next] = [items[index - 1], items[index], items[index + 1]];
  if (!item) return undefined;
  const gap: Span = next ? [item[1], next[0]] : [previous?.[1] ?? item[0], item[0]];
  if (text.slice(...gap).includes("#")) return undefined;
  return splice(text, [Math.min(gap[0], item[0]), Math.max(gap[1], item[1])], "");
}
