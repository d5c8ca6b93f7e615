import { type Fields, isFields } from "./object.ts";

/** Helm's merge: maps merge deeply, anything else replaces. A map that only one side has is shared, not copied. */
export function mergeValues(base: Fields, over: Fields): Fields {
  const merged = new Map(Object.entries(base));
  for (const [key, value] of Object.entries(over)) {
    const present = merged.get(key);
    merged.set(key, isFields(present) && isFields(value) ? mergeValues(present, value) : value);
  }
  return Object.fromEntries(merged);
}
