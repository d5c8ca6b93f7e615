import { lstatSync, readdirSync } from "node:fs";
import path from "node:path";
import type { Git } from "./git.ts";

/** The regular files of a tree. Symlinks are left out, as Flux leaves them out of an artifact. */
export interface Listing {
  /** Path to blob id; null where the file on disk is not what Git has. */
  readonly files: ReadonlyMap<string, string | null>;
  /** Folder to commit. */
  readonly submodules: ReadonlyMap<string, string>;
}

export interface WorkingListing extends Listing {
  /** Tracked, but left off the disk by a sparse checkout. */
  readonly absent: ReadonlySet<string>;
}

const SUBMODULE_MODE = "160000";
const isRegularMode = (mode: string): boolean => mode.startsWith("100");

export async function listCommit(git: Git, commit: string): Promise<Listing> {
  const files = new Map<string, string | null>();
  const submodules = new Map<string, string>();
  for (const record of await git.records("ls-tree", "-r", "-z", "--full-tree", commit)) {
    const tab = record.indexOf("\t");
    const [mode = "", , id = ""] = record.slice(0, tab).split(" ");
    if (isRegularMode(mode)) files.set(record.slice(tab + 1), id);
    else if (mode === SUBMODULE_MODE) submodules.set(record.slice(tab + 1), id);
  }
  return { files, submodules };
}

export async function listWorkingTree(git: Git, root: string): Promise<WorkingListing> {
  const files = new Map<string, string | null>();
  const submodules = new Map<string, string>();
  const absent = new Set<string>();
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
    if (tag === "S") absent.add(file);
  }
  for (const file of touched) {
    if (isFileOnDisk(root, file)) files.set(file, null);
    else files.delete(file);
    if (!submodules.has(file)) continue;
    const commit = await git.ask(`--git-dir=${file}/.git`, "rev-parse", "HEAD");
    if (commit) submodules.set(file, commit);
  }
  return { files, submodules, absent };
}

/** True only if no part of the path is a symlink. */
function isFileOnDisk(root: string, file: string): boolean {
  const parts = file.split("/");
  return parts.every((_, index) => {
    const stats = lstatSync(path.join(root, ...parts.slice(0, index + 1)), { throwIfNoEntry: false });
    return index === parts.length - 1 ? stats?.isFile() : stats?.isDirectory();
  });
}

export function listFolder(root: string): WorkingListing {
  const files = new Map<string, null>();
  const visit = (folder: string): void => {
    for (const item of readdirSync(path.join(root, folder), { withFileTypes: true })) {
      const child = path.posix.join(folder, item.name);
      if (item.isFile()) files.set(child, null);
      else if (item.isDirectory() && item.name !== ".git" && item.name !== "node_modules") visit(child);
    }
  };
  visit("");
  return { files, submodules: new Map(), absent: new Set() };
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
