import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { git } from "../__tests__/github/mock-github.ts";
import type { Files } from "./fleet.ts";

/** A checkout of the branch `change`, which is also pull request 1 against `main`. */
export interface Repository {
  name: string;
  folder: string;
  url: string;
  base: string;
  head: string;
  merge: string;
  changedFiles: string[];
}

export function writeFiles(folder: string, files: Files): void {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    writeFileSync(path.join(folder, file), text);
  }
}

/** `main` holds `files`, and each of `changes` is a commit after it. */
export function createRepository(folder: string, url: string, files: Files, changes: readonly Files[]): Repository {
  const commit = (written: Files): string => {
    writeFiles(folder, written);
    git(folder, "add", "--all");
    git(folder, "commit", "--quiet", "--message", "Change the fleet");
    return git(folder, "rev-parse", "HEAD");
  };
  mkdirSync(folder, { recursive: true });
  git(folder, "init", "--quiet", "--initial-branch=main");
  git(folder, "config", "uploadpack.allowAnySHA1InWant", "true");
  git(folder, "config", "gc.auto", "0");
  git(folder, "remote", "add", "origin", url);
  const base = commit(files);
  git(folder, "checkout", "--quiet", "-b", "change");
  const head = changes.map(commit).at(-1) ?? base;
  const merge = git(folder, "commit-tree", "-m", "Merge", "-p", base, "-p", head, "HEAD^{tree}");
  git(folder, "update-ref", "refs/pull/1/merge", merge);
  // A clone has its objects in one pack.
  git(folder, "repack", "-adq");

  const changedFiles = git(folder, "diff", "--name-only", base, head).match(/.+/g) ?? [];
  const listed = changedFiles.map((filename) => ({
    filename,
    status: "modified",
    contents_url: `contents?ref=${head}`,
  }));
  writeFileSync(`${folder}.files.json`, JSON.stringify(listed));
  return { name: path.basename(folder), folder, url, base, head, merge, changedFiles };
}
