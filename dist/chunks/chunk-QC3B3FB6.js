import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  listCommit,
  listFolder,
  listWorkingTree
} from "./chunk-JN4I6A44.js";
import {
  lazyFileSet
} from "./chunk-TFY3PG7N.js";
import {
  LIMITS
} from "./chunk-MAGNOE64.js";
import {
  LimitError,
  UsageError,
  messageOf
} from "./chunk-AK7WFAKL.js";
import {
  once,
  remember
} from "./chunk-7QPQH3XK.js";

// src/repo/repository.ts
import { closeSync, constants, fstatSync, openSync, readSync } from "node:fs";
import path from "node:path";

// src/repo/git.ts
var Git = class {
  #tool;
  #cwd;
  constructor(tool, cwd) {
    this.#tool = tool;
    this.#cwd = cwd;
  }
  run(args, stdin) {
    return this.#tool(args, { cwd: this.#cwd, stdin, env: { GIT_OPTIONAL_LOCKS: "0", LC_ALL: "C" } });
  }
  /** The trimmed output, or undefined if Git says no. */
  async ask(...args) {
    const { code, stdout } = await this.run(args);
    return code === 0 ? stdout.toString().trim() : void 0;
  }
  async output(args, stdin) {
    const { code, stdout, stderr } = await this.run(args, stdin);
    if (code !== 0) throw new UsageError(`git ${args[0]} failed: ${stderr.trim()}`);
    return stdout;
  }
  /** The records of a command that was given `-z`. */
  async records(...args) {
    return (await this.output(args)).toString().split("\0").slice(0, -1);
  }
  /** Blobs by id. One past the file limit is left out, and fails only if it is read. */
  async blobs(ids) {
    const blobs = /* @__PURE__ */ new Map();
    if (ids.length === 0) return blobs;
    const headers = (await this.output(["cat-file", "--batch-check"], `${ids.join("\n")}
`)).toString();
    const batches = [];
    let room = -1;
    for (const header of headers.trim().split("\n")) {
      const [id = "", type, bytes] = header.split(" ");
      if (type !== "blob") throw new UsageError(`This clone lacks the Git object ${id}. Fetch it, and try again.`);
      const size = Number(bytes);
      if (size > LIMITS.fileBytes) continue;
      if (size > room) {
        batches.push([]);
        room = LIMITS.fileBytes;
      }
      room -= size;
      batches.at(-1)?.push({ id, size });
    }
    for (const batch of batches) {
      const stream = await this.output(["cat-file", "--batch"], batch.map(({ id }) => `${id}
`).join(""));
      let end = -1;
      for (const { id, size } of batch) {
        const start = stream.indexOf("\n", end + 1) + 1;
        end = start + size;
        blobs.set(id, stream.subarray(start, end));
      }
    }
    return blobs;
  }
};

// src/repo/repository.ts
var Repository = class _Repository {
  root;
  /** Undefined in a folder that is no Git repository. */
  git;
  working;
  #disk = /* @__PURE__ */ new Map();
  #blobs = /* @__PURE__ */ new Map();
  #autocrlf = once(async () => await this.git?.ask("config", "--bool", "core.autocrlf") === "true");
  constructor(root, git, working) {
    this.root = root;
    this.git = git;
    this.working = working;
  }
  static async open(tool, cwd) {
    const { code, stdout, stderr } = await new Git(tool, cwd).run(["rev-parse", "--show-toplevel"]);
    if (code !== 0) {
      if (!stderr.includes("not a git repository")) throw new UsageError(`Git cannot read ${cwd}: ${stderr.trim()}`);
      return new _Repository(cwd, void 0, listFolder(cwd));
    }
    const root = stdout.toString().replace(/\r?\n$/, "");
    const git = new Git(tool, root);
    return new _Repository(root, git, await listWorkingTree(git, root));
  }
  requireGit() {
    if (this.git) return this.git;
    throw new UsageError(`${this.root} is not a Git repository, so it has no base to compare with. Use check --all.`);
  }
  list(commit) {
    return listCommit(this.requireGit(), commit);
  }
  /** Only what the disk lacks is taken from Git, so the cost follows the distance from the working tree. */
  async tree(listing) {
    const onDisk = (file, id) => id === this.working.files.get(file) && !this.working.absent.has(file);
    const wanted = /* @__PURE__ */ new Set();
    for (const [file, id] of listing.files) if (id && !onDisk(file, id) && !this.#blobs.has(id)) wanted.add(id);
    const [blobs = [], autocrlf] = await Promise.all([
      this.git?.blobs([...wanted]),
      wanted.size > 0 && this.#autocrlf()
    ]);
    for (const [id, blob] of blobs) this.#blobs.set(id, autocrlf ? withCrlf(blob) : blob);
    const read = (file) => {
      const id = listing.files.get(file);
      if (onDisk(file, id)) return remember(this.#disk, file, () => this.#readDisk(file));
      const blob = this.#blobs.get(id ?? "");
      if (!blob) throw tooLarge(file);
      return blob;
    };
    return { files: lazyFileSet(listing.files.keys(), read), submodules: listing.submodules };
  }
  #readDisk(file) {
    let descriptor;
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
};
function withCrlf(blob) {
  if (blob.includes(0) || blob.includes("\r")) return blob;
  return Buffer.from(blob.toString("latin1").replaceAll("\n", "\r\n"), "latin1");
}
function tooLarge(file) {
  return new LimitError(`${file} is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MiB for one file.`);
}
function editedTree({ files, submodules }, edits) {
  return { files: lazyFileSet(files.paths, (file) => edits.get(file) ?? files.read(file)), submodules };
}

export {
  Git,
  Repository,
  editedTree
};
