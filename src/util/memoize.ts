/** The value under `key`, computed on first need. With promises, concurrent callers share one computation. */
export function memoize<Key, Value>(
  store: { has(key: Key): boolean; get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  compute: () => Value,
): Value {
  if (store.has(key)) return store.get(key) as Value;
  const value = compute();
  store.set(key, value);
  return value;
}

export function once<Value>(compute: () => Value): () => Value {
  let result: { value: Value } | undefined;
  return () => {
    result ??= { value: compute() };
    return result.value;
  };
}
