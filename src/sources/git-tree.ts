import { escapesFolder } from "../files/archive.ts";
import { LIMITS, LimitError } from "../util/errors.ts";
import type { GitRemote } from "./git-remote.ts";

export interface GitTree {
  commit: string;
  /** Regular files only: a symbolic link is dropped, as Flux drops it from an artifact. */
  files: Map<string, Buffer>;
  submodules: { path: string; url: string; commit: string }[];
}

async function output(remote: GitRemote, args: readonly string[], stdin?: string): Promise<Buffer> {
  const result = await remote.local(args, stdin);
  if (result.code !== 0) throw remote.failure(result);
  return result.stdout;
}

/** By path. */
async function submoduleUrls(remote: GitRemote, commit: string): Promise<Map<string, string | undefined>> {
  const { stdout } = await remote.local(["config", "--blob", `${commit}:.gitmodules`, "--no-includes", "-z", "--list"]);
  const records = stdout.toString().split("\0");
  const settings = new Map(records.map((record) => record.split("\n", 2) as [string, string]));
  const paths = [...settings].filter(([key]) => key.endsWith(".path"));
  return new Map(paths.map(([key, path]) => [path, settings.get(key.replace(/path$/, "url"))]));
}

/** Reads objects and never checks out, so no filter, hook or attribute of the remote's comes into play. */
export async function readTree(remote: GitRemote, commit: string): Promise<GitTree> {
  const listing = (await output(remote, ["ls-tree", "-r", "-z", "--long", commit])).toString();
  const entries = [...listing.matchAll(/(\d+) \w+ (\w+) +(\S+)\t([^\0]+)\0/g)]
    .map(([, mode = "", id = "", size, path = ""]) => ({ mode, id, size: Number(size), path }))
    .filter(({ path }) => !escapesFolder(path));
  const blobs = entries.filter(({ mode }) => mode.startsWith("100"));
  if (entries.length > LIMITS.archiveEntries) {
    throw new LimitError(`The files of ${remote.name} are past the limit of ${LIMITS.archiveEntries}.`);
  }
  if (blobs.reduce((sum, { size }) => sum + size, 0) > LIMITS.downloadBytes) {
    throw new LimitError(`The files of ${remote.name} are past the limit of ${LIMITS.downloadBytes / 2 ** 20} MiB.`);
  }

  const contents = await output(remote, ["cat-file", "--batch"], blobs.map(({ id }) => `${id}\n`).join(""));
  const files = new Map<string, Buffer>();
  let offset = 0;
  for (const { path, size } of blobs) {
    const start = contents.indexOf("\n", offset) + 1;
    files.set(path, contents.subarray(start, start + size));
    offset = start + size + 1;
  }

  const links = entries.filter(({ mode }) => mode === "160000");
  const urls = links.length > 0 ? await submoduleUrls(remote, commit) : undefined;
  const submodules = links.flatMap(({ path, id }) => {
    const url = urls?.get(path);
    return url ? [{ path, url, commit: id }] : [];
  });
  return { commit, files, submodules };
}
