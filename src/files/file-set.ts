/** A read-only folder of regular files, by relative POSIX path: a repository at a commit, an artifact, a chart. */
export interface FileSet {
  /** Sorted. */
  readonly paths: readonly string[];
  has(path: string): boolean;
  /** Throws for a path that the set lacks. */
  read(path: string): Buffer;
}

/** A set whose files are each read on demand. */
export function lazyFileSet(paths: Iterable<string>, read: (path: string) => Buffer): FileSet {
  const known = new Set(paths);
  let sorted: string[] | undefined;
  return {
    get paths(): string[] {
      sorted ??= [...known].sort();
      return sorted;
    },
    has: (path) => known.has(path),
    read: (path) => {
      if (!known.has(path)) throw new Error(`no file ${path}`);
      return read(path);
    },
  };
}

export function memoryFileSet(files: ReadonlyMap<string, Buffer>): FileSet {
  return lazyFileSet(files.keys(), (path) => files.get(path) as Buffer);
}

const decoder = new TextDecoder();

/** Drops a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

/** The paths below a folder ("" is the root), found by bisection so that the cost follows the folder's size. */
export function pathsUnder({ paths }: FileSet, folder: string): readonly string[] {
  if (folder === "") return paths;
  const firstFrom = (text: string): number => {
    let [low, high] = [0, paths.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((paths[middle] as string) < text) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  // "0" is the character after "/".
  return paths.slice(firstFrom(`${folder}/`), firstFrom(`${folder}0`));
}
