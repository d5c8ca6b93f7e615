import { sha256 } from "../util/digest.ts";

const PLACEHOLDER = /unknown[0-9a-f]{8}/gi;

/**
 * A plain word for a value that the repository cannot supply. It is valid as a name, a label and a host, and it
 * changes with `identity`, so that a re-encrypted value counts as a change.
 */
export function placeholderFor(identity: string): string {
  return `unknown${sha256(identity).slice(0, 8)}`;
}

export function placeholdersIn(value: unknown): string[] {
  const text = typeof value === "string" ? value : (JSON.stringify(value) ?? "");
  return [...new Set(text.match(PLACEHOLDER)?.map((word) => word.toLowerCase()))];
}

export function holdsPlaceholder(value: unknown): boolean {
  return placeholdersIn(value).length > 0;
}
