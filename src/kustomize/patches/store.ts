import type { Runtime } from "../../runtime/types.ts";
import { digestOf } from "../../util/digest.ts";
import { memoizeByOwner } from "../../util/memoize.ts";

const memoizeInRun = memoizeByOwner<Promise<unknown>>();

/** Computes once a run for equal `inputs`, and once for good where `compute` says to keep it. The value is shared. */
export function memoizeResult<Value>(
  runtime: Runtime,
  inputs: readonly string[],
  compute: () => Promise<{ value: Value; keep: boolean }>,
  mayBeKept: boolean,
): Promise<Value> {
  const key = digestOf(inputs);
  return memoizeInRun(runtime, key, async () => {
    const kept = mayBeKept ? runtime.cache.get(key) : undefined;
    if (kept) return JSON.parse(kept.toString());
    const { value, keep } = await compute();
    if (keep) runtime.cache.put(key, JSON.stringify(value));
    return value;
  }) as Promise<Value>;
}
