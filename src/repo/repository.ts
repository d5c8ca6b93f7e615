import { closeSync, constants, fstatSync, openSync, readSync } from "node:fs";
import { type FileSet, lazyFileSet } from "../files/file-set.ts";
import { sha256 } from "../util/digest.ts";
import { LIMITS, LimitError, messageOf, UsageError } from "../util/errors.ts";
import { memoize, once } from "../util/memoize.ts";
import type { Git } from "./git.ts";
import { type Listing, listCommit, listFolder, listWorkingTree, type WorkingListing } from "./listing.ts";
import { diskPath } from "./paths.ts";

/** The repository at a commit or on disk. A file that two trees share is one Buffer, so work on it is done once. */
export interface Tree {
  readonly files: FileSet;
  /** Folder to commit. */
  readonly submodules: ReadonlyMap<string, string>;
  /** They are not among `files`. */
  readonly symlinks?: readonly string[];
  /** It is another repository, so no finding can point into it. */
  readonly foreign?: boolean;
  /** Equal only for equal trees. Undefined while a file has edits that Git has not seen. */
  id?(): string | undefined;
}

/** The user's repository, which is only ever read. */
export class Repository {
  readonly root: string;
  /** Undefined outside a Git repository, and on a machine without Git. */
  readonly git: Git | undefined;
  readonly working: WorkingListing;
  readonly #disk = new Map<string, Buffer>();
  readonly #blobs = new Map<string, Buffer>();

  private constructor(root: string, git: Git | undefined, working: WorkingListing) {
    this.root = root;
    this.git = git;
    this.working = working;
  }

  static async open(found: Git | undefined, cwd: string): Promise<Repository> {
    if (!found) return new Repository(cwd, undefined, listFolder(cwd));
    const { code, stdout, stderr } = await found.run(["rev-parse", "--show-toplevel"]);
    if (code !== 0) {
      if (!stderr.includes("not a git repository")) throw new UsageError(`Git cannot read ${cwd}: ${stderr.trim()}`);
      return new Repository(cwd, undefined, listFolder(cwd));
    }
    const root = stdout.toString().replace(/\r?\n$/, "");
    const git = found.in(root);
    return new Repository(root, git, await listWorkingTree(git, root));
  }

  requireGit(): Git {
    if (this.git) return this.git;
    throw new UsageError(
      `${this.root} is not a Git repository, or Git is not on PATH, so there is no base to compare with. Use check --all.`,
    );
  }

  list(commit: string): Promise<Listing> {
    return listCommit(this.requireGit(), commit);
  }

  /** The committed bytes, which Flux reads. Git is asked only for the files that differ from those on disk. */
  async tree(listing: Listing): Promise<Tree> {
    const onDisk = (file: string, id: string | null | undefined): boolean =>
      id === this.working.files.get(file) && !this.working.onlyInGit.has(file);
    const wanted = new Set<string>();
    for (const [file, id] of listing.files) if (id && !onDisk(file, id) && !this.#blobs.has(id)) wanted.add(id);
    await this.git?.prefetch(listing.commit, wanted);
    for (const [id, blob] of (await this.git?.blobs(wanted)) ?? []) this.#blobs.set(id, blob);

    const read = (file: string): Buffer => {
      const id = listing.files.get(file);
      if (onDisk(file, id)) return memoize(this.#disk, file, () => this.#readDisk(file));
      const blob = this.#blobs.get(id ?? "");
      if (!blob) throw tooLarge(file);
      return blob;
    };
    const files = lazyFileSet(listing.files.keys(), read);
    const id = once(() => {
      const blobs = files.paths.map((file) => listing.files.get(file));
      return blobs.includes(null) ? undefined : sha256(JSON.stringify([files.paths, blobs, [...listing.submodules]]));
    });
    return { files, submodules: listing.submodules, symlinks: listing.symlinks, id };
  }

  #readDisk(file: string): Buffer {
    let descriptor: number;
    try {
      descriptor = openSync(diskPath(this.root, file), constants.O_RDONLY | constants.O_NOFOLLOW);
    } catch (error) {
      throw new UsageError(`Cannot read ${file}: ${messageOf(error)}`);
    }
    try {
      const { size } = fstatSync(descriptor);
      if (size > LIMITS.fileBytes) throw tooLarge(file);
      const buffer = Buffer.allocUnsafe(size);
      const content = buffer.subarray(0, readSync(descriptor, buffer));
      if (!this.working.normalized.has(file)) return content;
      return Buffer.from(content.toString("latin1").replaceAll("\r\n", "\n"), "latin1");
    } finally {
      closeSync(descriptor);
    }
  }
}

function tooLarge(file: string): LimitError {
  return new LimitError(`${file} is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MiB for one file.`);
}

/** The tree with some files replaced. */
export function editedTree({ files, submodules, symlinks }: Tree, edits: ReadonlyMap<string, Buffer>): Tree {
  return { files: lazyFileSet(files.paths, (file) => edits.get(file) ?? files.read(file)), submodules, symlinks };
}
