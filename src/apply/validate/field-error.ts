import { type Fields, type KeyPath, valueAt } from "../../kube/object.ts";
import { quoteValue } from "../../util/quote.ts";

/** Server-side apply; a create or patch, which drops unknown fields; or the strict replace of `upgrade.force`. */
export type Method = "ssa" | "csa" | "put";

export const EVERY_METHOD: readonly Method[] = ["ssa", "csa", "put"];

/** Something in one object that the API server refuses or drops. */
export interface FieldError {
  /**
   * - `unknown`: the schema lacks the field. `duplicate`: two list items share a key.
   * - `type`: the value cannot be decoded. `null`: only server-side apply refuses the null.
   * - `value`: validation refuses what is there. `missing`: validation requires a field that is absent.
   */
  readonly kind: "unknown" | "duplicate" | "type" | "null" | "value" | "missing";
  readonly path: KeyPath;
  readonly value: unknown;
  /** Follows the field's name in a message: "must be a string". */
  readonly reason: string;
  readonly refusedBy: readonly Method[];
  /** A sentence that says why the server may accept it after all. */
  readonly doubt?: string;
  /** An update that leaves the value as it was is accepted. */
  readonly ratchets?: boolean;
  /** The field that was probably meant. */
  readonly meant?: KeyPath;
  /** For a missing field, the unknown one that was meant to be it. */
  readonly strayField?: KeyPath;
  /** Other values that the error depends on. */
  readonly related?: unknown;
}

export function fieldError(kind: FieldError["kind"], path: KeyPath, value: unknown, reason: string): FieldError {
  return { kind, path: [...path], value, reason, refusedBy: EVERY_METHOD };
}

/** The only key of a built-in list that has a default. */
export const KEY_DEFAULTS: Fields = { protocol: "TCP" };

/** The items of a list that repeat an earlier item's keys. Without `keys`, the list is a set. */
export function duplicatesIn(
  list: readonly unknown[],
  path: KeyPath,
  { keys, defaults = {}, refusedBy }: { keys: readonly string[]; defaults?: Fields; refusedBy: readonly Method[] },
): FieldError[] {
  const seen = new Set<string>();
  return list.flatMap((item, index): FieldError[] => {
    const values = keys.length === 0 ? [item] : keys.map((key) => valueAt(item, key) ?? defaults[key]);
    if (values.some((value) => value === undefined || value === null)) return [];
    const identity = JSON.stringify(values);
    if (!seen.has(identity)) {
      seen.add(identity);
      return [];
    }
    const repeated = values.map((value, at) => `${keys[at] ?? "value"} ${quoteValue(value)}`).join(" and ");
    const reason = `repeats the ${repeated} of an earlier item`;
    return [{ kind: "duplicate", path: [...path, index, ...keys.slice(0, 1)], value: values[0], reason, refusedBy }];
  });
}
