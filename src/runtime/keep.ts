import type { Cache } from "./types.ts";

/** The value under `key` in the cache, computed and stored as JSON if no earlier run did. */
export function keep<Value extends object | number | null>(cache: Cache, key: string, compute: () => Value): Value {
  const kept = cache.get(key);
  if (kept) return JSON.parse(kept.toString());
  const value = compute();
  cache.put(key, JSON.stringify(value));
  return value;
}
