import pLimit from "p-limit";
import { escapesFolder, packTarGz, unpackTarGz } from "../files/archive.ts";
import { memoryFileSet } from "../files/file-set.ts";
import { FETCH } from "../repo/git.ts";
import type { NetworkRuntime } from "../runtime/runtime.ts";
import type { Cache } from "../runtime/types.ts";
import { LIMITS, LimitError } from "../util/errors.ts";
import { memoize } from "../util/memoize.ts";
import { holdsSecret } from "./download.ts";
import { listRefs, type Refs, type Revision, resolveRevision } from "./git-refs.ts";
import { type GitRemote, openGitRemote } from "./git-remote.ts";
import { resolveGitUrl } from "./git-url.ts";
import { MissingError } from "./missing.ts";
import type { GitCheckout, GitRequest } from "./types.ts";

interface GitTree {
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
async function readTree(remote: GitRemote, commit: string): Promise<GitTree> {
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

const EVERY_REF = ["+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*"];

/** The server answered, but will not hand out that object by itself. */
const NO_SUCH_OBJECT = /not our ref|unadvertised object|couldn't find remote ref|does not support shallow/i;

/** Brings a revision into the private repository, and gives its full SHA. */
async function fetchCommit(remote: GitRemote, { commit, ref }: Revision): Promise<string> {
  const present = async (name: string): Promise<string | undefined> => {
    const { code, stdout } = await remote.local(["rev-parse", "--quiet", "--verify", `${name}^{commit}`]);
    return code === 0 ? stdout.toString().trim() : undefined;
  };
  if (ref || commit.length === 40) {
    const result = await remote.ask([...FETCH, "--depth=1"], [ref ?? commit]);
    if (result.code !== 0 && !NO_SUCH_OBJECT.test(result.stderr)) throw remote.failure(result);
    const fetched = result.code === 0 && (await present("FETCH_HEAD"));
    if (fetched) return fetched;
  }
  // Only the whole history holds an abbreviated commit, or one that the server will not hand out by itself.
  const { stdout: shallow } = await remote.local(["rev-parse", "--is-shallow-repository"]);
  const result = await remote.ask(shallow.includes("true") ? [...FETCH, "--unshallow"] : FETCH, EVERY_REF);
  if (result.code !== 0) throw remote.failure(result);
  const found = await present(commit);
  if (!found) throw new MissingError(`The Git repository ${remote.name} has no commit ${commit}.`);
  return found;
}

const cacheKey = ({ key }: GitRemote, commit: string, anonymous: boolean): string =>
  `${anonymous ? "git" : "private git"} ${key} ${commit}`;

function storedTree(cache: Cache, remote: GitRemote, commit: string, anonymous: boolean): GitTree | undefined {
  const stored = cache.get(cacheKey(remote, commit, anonymous));
  if (!stored) return undefined;
  const split = stored.indexOf("\n");
  const submodules = JSON.parse(stored.toString("utf8", 0, split));
  return { commit, submodules, files: unpackTarGz(stored.subarray(split + 1), remote.name) };
}

function storeTree(cache: Cache, remote: GitRemote, { commit, files, submodules }: GitTree, anonymous: boolean): void {
  // A chart's template of a Secret holds no value.
  const isManifest = (file: string): boolean => /\.(ya?ml|json)$/.test(file) && !/(^|\/)templates\//.test(file);
  if ([...files].some(([file, content]) => isManifest(file) && holdsSecret(content))) return;
  const archive = packTarGz(memoryFileSet(files), "");
  const header = Buffer.from(`${JSON.stringify(submodules)}\n`);
  cache.put(cacheKey(remote, commit, anonymous), Buffer.concat([header, archive]), anonymous);
}

function openRepository(runtime: NetworkRuntime, url: string): (request: GitRequest) => Promise<GitTree> {
  const remote = openGitRemote(runtime, url);
  const refs = new Map<string, Promise<Refs>>();
  const trees = new Map<string, Promise<GitTree>>();
  // Two fetches into one repository would fight over its locks and FETCH_HEAD.
  const inTurn = pLimit(1);

  async function fetchTree(revision: Revision): Promise<GitTree> {
    const tree = await readTree(remote, await inTurn(fetchCommit, remote, revision));
    const anonymous = await remote.isPublic();
    if (!anonymous) runtime.cache.turnPrivate();
    storeTree(runtime.cache, remote, tree, anonymous);
    return tree;
  }

  return async (request) => {
    const list = (which: "named" | "all"): Promise<Refs> => memoize(refs, which, () => listRefs(remote, which));
    const revision = await resolveRevision(request, remote.name, list);
    const { commit } = revision;
    return memoize(trees, commit, async () => {
      const open = storedTree(runtime.cache, remote, commit, true);
      const guarded = open ? undefined : storedTree(runtime.cache, remote, commit, false);
      // A pinned commit needs no request, so the server must first show that this run may read the repository.
      if (guarded) await list("named");
      return open ?? guarded ?? fetchTree(revision);
    });
  };
}

export function createGitCheckouts(runtime: NetworkRuntime): (request: GitRequest) => Promise<GitCheckout> {
  const repositories = new Map<string, (request: GitRequest) => Promise<GitTree>>();

  async function checkOut(request: GitRequest, depth: number): Promise<GitTree> {
    const { url } = request;
    const tree = await memoize(repositories, url, () => openRepository(runtime, url))(request);
    if (!request.submodules || tree.submodules.length === 0) return tree;
    if (depth === LIMITS.submoduleDepth)
      throw new LimitError(`Submodules nest past the limit of ${LIMITS.submoduleDepth} levels.`);
    const files = new Map(tree.files);
    for (const { path, url: written, commit } of tree.submodules) {
      const inner = await checkOut({ url: resolveGitUrl(written, url), ref: { commit }, submodules: true }, depth + 1);
      for (const [file, content] of inner.files) files.set(`${path}/${file}`, content);
      if (files.size > LIMITS.archiveEntries) {
        throw new LimitError(
          `The files of a repository and its submodules are past the limit of ${LIMITS.archiveEntries}.`,
        );
      }
    }
    return { commit: tree.commit, files, submodules: [] };
  }

  return async (request) => {
    const { commit, files, submodules } = await checkOut(request, 0);
    return {
      commit,
      files: memoryFileSet(files),
      submodules: new Map(submodules.map((each) => [each.path, each.commit])),
    };
  };
}
