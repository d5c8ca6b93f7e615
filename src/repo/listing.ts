import { lstatSync, readdirSync, readFileSync, type Stats } from "node:fs";
import { attempt } from "../util/errors.ts";
import type { Git } from "./git.ts";
import { childOf, decodeNames, diskPath, foldersAbove } from "./paths.ts";

/** The regular files of a tree. Symlinks are left out, as Flux leaves them out of an artifact. */
export interface Listing {
  /** HEAD for the working tree. */
  readonly commit: string;
  /** Path to blob id; null for a file that is untracked or has unstaged edits. */
  readonly files: ReadonlyMap<string, string | null>;
  /** Folder to commit. */
  readonly submodules: ReadonlyMap<string, string>;
  readonly symlinks: readonly string[];
}

export interface WorkingListing extends Listing {
  /** Unedited files whose committed bytes are not on disk: Git converted them, or a sparse checkout left them out. */
  readonly onlyInGit: ReadonlySet<string>;
  /** Edited files whose CRLF a commit would turn into LF. */
  readonly normalized: ReadonlySet<string>;
}

const SNIFFED = { files: 100, bytes: 2 ** 20 };
const SUBMODULE_MODE = "160000";
const SYMLINK_MODE = "120000";
const isRegularMode = (mode: string): boolean => mode.startsWith("100");

export async function listCommit(git: Git, commit: string): Promise<Listing> {
  const files = new Map<string, string | null>();
  const submodules = new Map<string, string>();
  const symlinks: string[] = [];
  for (const record of await git.records("ls-tree", "-r", "-z", "--full-tree", commit)) {
    const tab = record.indexOf("\t");
    const [mode = "", , id = ""] = record.slice(0, tab).split(" ");
    if (isRegularMode(mode)) files.set(record.slice(tab + 1), id);
    else if (mode === SUBMODULE_MODE) submodules.set(record.slice(tab + 1), id);
    else if (mode === SYMLINK_MODE) symlinks.push(record.slice(tab + 1));
  }
  return { commit, files, submodules, symlinks };
}

export async function listWorkingTree(git: Git, root: string): Promise<WorkingListing> {
  const files = new Map<string, string | null>();
  const submodules = new Map<string, string>();
  const onlyInGit = new Set<string>();
  const symlinks = new Set<string>();
  const touched: string[] = [];
  const flags = ["-z", "-t", "--stage", "--cached", "--modified", "--others", "--exclude-standard"];
  for (const record of await git.records("ls-files", ...flags)) {
    if (record.startsWith("?")) {
      touched.push(record.slice(2));
      continue;
    }
    const tab = record.indexOf("\t");
    const [tag, mode = "", id = ""] = record.slice(0, tab).split(" ");
    const file = record.slice(tab + 1);
    if (tag !== "H" && tag !== "S") touched.push(file);
    else if (mode === SUBMODULE_MODE) submodules.set(file, id);
    else if (isRegularMode(mode)) files.set(file, id);
    else if (mode === SYMLINK_MODE) symlinks.add(file);
    if (tag === "S") onlyInGit.add(file);
  }
  for (const file of touched) {
    if (isFileOnDisk(root, file)) files.set(file, null);
    else files.delete(file);
    if (!files.has(file) && attempt(() => statOf(root, file)?.isSymbolicLink())) symlinks.add(file);
    else symlinks.delete(file);
    if (!submodules.has(file)) continue;
    const commit = await git.ask(`--git-dir=${file}/.git`, "rev-parse", "HEAD");
    if (commit) submodules.set(file, commit);
  }
  // Git compares every file again to list line ends, so it is asked only if an edited file may have CRLF.
  const mayHoldCr = (file: string): boolean =>
    files.has(file) &&
    ((statOf(root, file)?.size ?? 0) > SNIFFED.bytes ||
      attempt(() => readFileSync(diskPath(root, file)).includes("\r")) !== false);
  const holdsCrlf = touched.length > SNIFFED.files || touched.some(mayHoldCr);
  const checkedOut = [...files].filter((pair): pair is [string, string] => pair[1] !== null && !onlyInGit.has(pair[0]));
  const [sizes, normalized] = await Promise.all([
    git.blobSizes(new Set(checkedOut.map(([, id]) => id))),
    holdsCrlf ? normalizedFiles(git) : [],
  ]);
  // Line ends, encodings, `ident` and LFS all change a file's size.
  for (const [file, id] of checkedOut) if (statOf(root, file)?.size !== sizes.get(id)) onlyInGit.add(file);
  return { commit: "HEAD", files, submodules, symlinks: [...symlinks], onlyInGit, normalized: new Set(normalized) };
}

async function normalizedFiles(git: Git): Promise<string[]> {
  const [records, autocrlf] = await Promise.all([
    git.records("ls-files", "-z", "--eol", "--modified", "--others", "--exclude-standard"),
    git.ask("config", "core.autocrlf"),
  ]);
  const byDefault = /^(true|yes|on|1|input)$/i.test(autocrlf ?? "") ? "text=auto" : "-text";
  return records.flatMap((record) => {
    const [, staged, attribute, file] = /^i\/(\S*) +w\/(?:crlf|mixed) +attr\/(\S*)[^\t]*\t(.*)/s.exec(record) ?? [];
    const text = attribute || byDefault;
    // Under text=auto, Git leaves a file alone that was committed with CRLF.
    return file && (text === "text" || (text === "text=auto" && staged !== "crlf" && staged !== "mixed")) ? file : [];
  });
}

const statOf = (root: string, file: string): Stats | undefined =>
  lstatSync(diskPath(root, file), { throwIfNoEntry: false });

/** True only if no part of the path is a symlink. */
function isFileOnDisk(root: string, file: string): boolean {
  return foldersAbove(file).every((folder) => statOf(root, folder)?.isDirectory()) && !!statOf(root, file)?.isFile();
}

export function listFolder(root: string): WorkingListing {
  const files = new Map<string, null>();
  const symlinks: string[] = [];
  const visit = (folder: string): void => {
    for (const item of readdirSync(diskPath(root, folder), { withFileTypes: true, encoding: "buffer" })) {
      const name = decodeNames(item.name);
      if (item.isFile()) files.set(childOf(folder, name), null);
      else if (item.isSymbolicLink()) symlinks.push(childOf(folder, name));
      else if (item.isDirectory() && name !== ".git" && name !== "node_modules") visit(childOf(folder, name));
    }
  };
  visit("");
  return { commit: "HEAD", files, submodules: new Map(), symlinks, onlyInGit: new Set(), normalized: new Set() };
}

/** The files, and the folders of submodules, that were added, changed or removed. */
export function changedBetween(base: Listing, head: Listing): string[] {
  const changed = new Set<string>();
  for (const kind of ["files", "submodules"] as const) {
    for (const file of base[kind].keys()) if (!head[kind].has(file)) changed.add(file);
    for (const [file, id] of head[kind]) if (id === null || id !== base[kind].get(file)) changed.add(file);
  }
  return [...changed].sort();
}
