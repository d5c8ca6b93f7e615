import type { ObjectRef } from "../findings/report.ts";
import { standInFor, standInsIn } from "../kube/stand-in.ts";

/** A value that the repository cannot supply. */
interface Unknown {
  /** A noun phrase, such as "the encrypted key password of Secret apps/web". */
  readonly description: string;
  readonly variable?: string;
  /** Objects that would supply it, must exist, and are defined nowhere. */
  readonly undefinedSources?: readonly ObjectRef[];
}

/** Hands out stand-ins, and says later what each stood for. */
export class Unknowns {
  readonly #byStandIn = new Map<string, Unknown>();

  standIn(identity: string, unknown: Unknown): string {
    const word = standInFor(`${identity}\n${unknown.description}`);
    this.#byStandIn.set(word, unknown);
    return word;
  }

  within(value: unknown): Unknown[] {
    return standInsIn(value).flatMap((word) => this.#byStandIn.get(word) ?? []);
  }
}
