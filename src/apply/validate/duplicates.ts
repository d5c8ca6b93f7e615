import { type Fields, type KeyPath, valueAt } from "../../kube/object.ts";
import { quoteValue } from "../../util/quote.ts";
import type { FieldError, Method } from "./field-error.ts";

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
