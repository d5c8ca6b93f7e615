import { closeSync, constants, fstatSync, openSync, readSync } from "node:fs";
import path from "node:path";
import { type FileSet, lazyFileSet } from "../files/file-set.ts";
import type { Tool } from "../runtime/types.ts";
import { LimitError, messageOf, UsageError } from "../util/errors.ts";
import { LIMITS } from "../util/limits.ts";
import { memoize, once } from "../util/memoize.ts";
import { Git } from "./git.ts";
import { type Listing, listCommit, listFolder, listWorkingTree, type WorkingListing } from "./listing.ts";

/** The repository at a commit or on disk. A file that two trees share is one Buffer, so work on it is done once. */
export interface Tree {
  readonly files: FileSet;
  /** Folder to commit. */
  readonly submodules: ReadonlyMap<string, string>;
}

/** The user's repository, which is only ever read. */
export class Repository {
  readonly root: string;
  /** Undefined in a folder that is no Git repository. */
  readonly git: Git | undefined;
  readonly working: WorkingListing;
  readonly #disk = new Map<string, Buffer>();
  readonly #blobs = new Map<string, Buffer>();

  readonly #autocrlf = once(async () => (await this.git?.ask("config", "--bool", "core.autocrlf")) === "true");

  private constructor(root: string, git: Git | undefined, working: WorkingListing) {
    this.root = root;
    this.git = git;
    this.working = working;
  }

  static async open(tool: Tool, cwd: string): Promise<Repository> {
    const { code, stdout, stderr } = await new Git(tool, cwd).run(["rev-parse", "--show-toplevel"]);
    if (code !== 0) {
      if (!stderr.includes("not a git repository")) throw new UsageError(`Git cannot read ${cwd}: ${stderr.trim()}`);
      return new Repository(cwd, undefined, listFolder(cwd));
    }
    const root = stdout.toString().replace(/\r?\n$/, "");
    const git = new Git(tool, root);
    return new Repository(root, git, await listWorkingTree(git, root));
  }

  requireGit(): Git {
    if (this.git) return this.git;
    throw new UsageError(`${this.root} is not a Git repository, so it has no base to compare with. Use check --all.`);
  }

  list(commit: string): Promise<Listing> {
    return listCommit(this.requireGit(), commit);
  }

  /** Only what the disk lacks is taken from Git, so the cost follows the distance from the working tree. */
  async tree(listing: Listing): Promise<Tree> {
    const onDisk = (file: string, id: string | null | undefined): boolean =>
      id === this.working.files.get(file) && !this.working.absent.has(file);
    const wanted = new Set<string>();
    for (const [file, id] of listing.files) if (id && !onDisk(file, id) && !this.#blobs.has(id)) wanted.add(id);
    const [blobs = [], autocrlf] = await Promise.all([
      this.git?.blobs([...wanted]),
      wanted.size > 0 && this.#autocrlf(),
    ]);
    // Git gave the files on disk CRLF, which must not look like a change.
    for (const [id, blob] of blobs) this.#blobs.set(id, autocrlf ? withCrlf(blob) : blob);

    const read = (file: string): Buffer => {
      const id = listing.files.get(file);
      if (onDisk(file, id)) return memoize(this.#disk, file, () => this.#readDisk(file));
      const blob = this.#blobs.get(id ?? "");
      if (!blob) throw tooLarge(file);
      return blob;
    };
    return { files: lazyFileSet(listing.files.keys(), read), submodules: listing.submodules };
  }

  #readDisk(file: string): Buffer {
    let descriptor: number;
    try {
      descriptor = openSync(`${this.root}${path.sep}${file}`, constants.O_RDONLY | constants.O_NOFOLLOW);
    } catch (error) {
      throw new UsageError(`Cannot read ${file}: ${messageOf(error)}`);
    }
    try {
      const { size } = fstatSync(descriptor);
      if (size > LIMITS.fileBytes) throw tooLarge(file);
      const content = Buffer.allocUnsafe(size);
      return content.subarray(0, readSync(descriptor, content));
    } finally {
      closeSync(descriptor);
    }
  }
}

/** As Git does, it leaves alone what is binary or has a CR already. */
function withCrlf(blob: Buffer): Buffer {
  if (blob.includes(0) || blob.includes("\r")) return blob;
  return Buffer.from(blob.toString("latin1").replaceAll("\n", "\r\n"), "latin1");
}

function tooLarge(file: string): LimitError {
  return new LimitError(`${file} is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MiB for one file.`);
}

/** The tree with some files replaced. */
export function editedTree({ files, submodules }: Tree, edits: ReadonlyMap<string, Buffer>): Tree {
  return { files: lazyFileSet(files.paths, (file) => edits.get(file) ?? files.read(file)), submodules };
}
