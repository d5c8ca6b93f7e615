import { sha256 } from "../util/digest.ts";
import type { ResourceId } from "./id.ts";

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

/** A value that the repository cannot supply. */
interface HiddenValue {
  /** A noun phrase, such as "the encrypted key password of Secret apps/web". */
  readonly description: string;
  readonly variable?: string;
  /** Objects that would supply it, must exist, and are defined nowhere. */
  readonly undefinedSources?: readonly ResourceId[];
}

/** Hands out placeholders, and says later what each stood for. */
export class Placeholders {
  readonly #hidden = new Map<string, HiddenValue>();

  placeholder(identity: string, value: HiddenValue): string {
    const word = placeholderFor(`${identity}\n${value.description}`);
    this.#hidden.set(word, value);
    return word;
  }

  within(value: unknown): HiddenValue[] {
    return placeholdersIn(value).flatMap((word) => this.#hidden.get(word) ?? []);
  }
}

/** Shown for what differs between two renders of one input, so that one input gives one report. */
export const RANDOM = "(random)";
