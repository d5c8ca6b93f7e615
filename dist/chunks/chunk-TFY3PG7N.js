import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);

// src/tools/file-set.ts
function lazyFileSet(paths, read) {
  const known = new Set(paths);
  let sorted;
  return {
    get paths() {
      sorted ??= [...known].sort();
      return sorted;
    },
    has: (path) => known.has(path),
    read: (path) => {
      if (!known.has(path)) throw new Error(`no file ${path}`);
      return read(path);
    }
  };
}
function memoryFileSet(files) {
  return lazyFileSet(files.keys(), (path) => files.get(path));
}
var decoder = new TextDecoder();
function decodeText(bytes) {
  return decoder.decode(bytes);
}
function pathsUnder({ paths }, folder) {
  if (folder === "") return paths;
  const firstFrom = (text) => {
    let [low, high] = [0, paths.length];
    while (low < high) {
      const middle = low + high >>> 1;
      if (paths[middle] < text) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return paths.slice(firstFrom(`${folder}/`), firstFrom(`${folder}0`));
}

export {
  lazyFileSet,
  memoryFileSet,
  decodeText,
  pathsUnder
};
