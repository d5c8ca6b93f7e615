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

/** `compute`, run once for each object that is its first argument, or that `ownerOf` gives for its arguments. */
export function memoized<Args extends [object, ...unknown[]], Value>(
  compute: (...args: Args) => Value,
  ownerOf: (...args: NoInfer<Args>) => object = (...[first]) => first,
): (...args: Args) => Value {
  const known = new WeakMap<object, Value>();
  return (...args) => memoize(known, ownerOf(...args), () => compute(...args));
}

/** Makes a `memoize` with a store for each owner, which is freed with that owner. */
export function memoizeByOwner<Value>(): (owner: object, key: string, compute: () => Value) => Value {
  const storeOf = memoized((_: object) => new Map<string, Value>());
  return (owner, key, compute) => memoize(storeOf(owner), key, compute);
}
