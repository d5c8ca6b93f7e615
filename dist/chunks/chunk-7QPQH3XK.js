import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);

// src/tools/memo.ts
function remember(store, key, compute) {
  if (store.has(key)) return store.get(key);
  const value = compute();
  store.set(key, value);
  return value;
}
function once(compute) {
  let result;
  return () => {
    result ??= { value: compute() };
    return result.value;
  };
}

export {
  remember,
  once
};
