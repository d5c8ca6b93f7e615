import type { ResourceId } from "../kube/id.ts";
import { placeholderFor, placeholdersIn } from "../kube/placeholder.ts";

/** A value that the repository cannot supply. */
interface Unknown {
  /** A noun phrase, such as "the encrypted key password of Secret apps/web". */
  readonly description: string;
  readonly variable?: string;
  /** Objects that would supply it, must exist, and are defined nowhere. */
  readonly undefinedSources?: readonly ResourceId[];
}

/** Hands out placeholders, and says later what each stood for. */
export class Placeholders {
  readonly #byPlaceholder = new Map<string, Unknown>();

  placeholder(identity: string, unknown: Unknown): string {
    const word = placeholderFor(`${identity}\n${unknown.description}`);
    this.#byPlaceholder.set(word, unknown);
    return word;
  }

  within(value: unknown): Unknown[] {
    return placeholdersIn(value).flatMap((word) => this.#byPlaceholder.get(word) ?? []);
  }
}
