import { fieldsAt, isFields, textAt, valueAt } from "../../kube/object.ts";
import type { Runtime } from "../../runtime/types.ts";
import { digestOf } from "../../util/digest.ts";
import { memoize } from "../../util/memoize.ts";
import { mergesOf, operationsOf, patchOf, readBounded } from "./entry.ts";
import type { PlacedEntry } from "./outcome.ts";
import { type Item, unwrapLists } from "./stream.ts";

const results = new WeakMap<Runtime, Map<string, Promise<unknown>>>();

/** Computes once a run for equal `inputs`, and once for good where `compute` says to keep it. The value is shared. */
export function memoizeResult<Value>(
  runtime: Runtime,
  inputs: readonly string[],
  compute: () => Promise<{ value: Value; keep: boolean }>,
  mayBeKept: boolean,
): Promise<Value> {
  const key = digestOf(inputs);
  const ofRun = memoize(results, runtime, () => new Map<string, Promise<unknown>>());
  return memoize(ofRun, key, async () => {
    const kept = mayBeKept ? runtime.cache.get(key) : undefined;
    if (kept) return JSON.parse(kept.toString());
    const { value, keep } = await compute();
    if (keep) runtime.cache.put(key, JSON.stringify(value));
    return value;
  }) as Promise<Value>;
}

function secretValues(document: unknown): unknown[] {
  if (textAt(document, "kind") !== "Secret") return [];
  return ["data", "stringData"].flatMap((field) => Object.values(fieldsAt(document, field)));
}

function valuesWrittenBy({ entry }: PlacedEntry): unknown[] {
  const patch = patchOf(entry);
  const aimed = patch.target?.kind === "Secret";
  const merged = mergesOf(patch).flatMap((merge) => secretValues(aimed ? { ...merge, kind: "Secret" } : merge));
  const added = (aimed ? operationsOf(patch) : [])
    .filter((operation) => /^\/(data|stringData)\b/.test(textAt(operation, "path") ?? ""))
    .map((operation) => valueAt(operation, "value"));
  return [...merged, ...added.flatMap((value) => (isFields(value) ? Object.values(value) : [value]))];
}

/** The Secret values that a stream holds or its patches write. */
export function secretValuesIn(items: readonly Item[], patches: readonly PlacedEntry[] = []): string[] {
  const documents = items.flatMap(({ object, text = "" }) =>
    object ? [object] : (readBounded(text, "lenient", "a rendered document") ?? []).flatMap(unwrapLists),
  );
  const values = [...documents.flatMap(secretValues), ...patches.flatMap(valuesWrittenBy)];
  return values.map((value) => String(value ?? "")).filter((text) => text !== "");
}
