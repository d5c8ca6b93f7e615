import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { Header } from "tar/header";
import { Pax } from "tar/pax";
import { LIMITS, LimitError, messageOf } from "../util/errors.ts";
import { quote } from "../util/quote.ts";
import type { FileSet } from "./file-set.ts";

// Loading zlib takes milliseconds, which a run that checks nothing should not pay.
const zlib = (): typeof import("node:zlib") => createRequire(import.meta.url)("node:zlib");

const BLOCK = 512;
const REGULAR_TYPES = new Set(["File", "OldFile", "ContiguousFile"]);

/** The bytes are no archive that Helm or Flux would unpack. */
export class ArchiveError extends Error {}

const padded = (size: number): number => Math.ceil(size / BLOCK) * BLOCK;

export function escapesFolder(file: string): boolean {
  return /^([/\\]|[a-z]:[/\\])|(^|[/\\])\.\.([/\\]|$)|\0/i.test(file);
}

/** Throws `LimitError` past `maxBytes`, and zlib's own error for anything else. */
export function gunzip(content: Buffer, name: string, maxBytes: number): Buffer {
  try {
    return zlib().gunzipSync(content, { maxOutputLength: maxBytes, chunkSize: 256 * 1024 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_BUFFER_TOO_LARGE") throw error;
    throw new LimitError(`The unpacked size of ${name} is past the limit of ${maxBytes / 2 ** 20} MiB.`);
  }
}

function readEntries(tar: Buffer, name: string): Map<string, Buffer> {
  const files = new Map<string, Buffer>();
  let extended: { path?: string; size?: number } | undefined;
  for (let offset = 0, count = 1; offset < tar.length; count++) {
    const header = new Header(tar, offset);
    if (header.nullBlock) break;
    if (!header.cksumValid) throw new Error("a header is damaged");
    // An entry with a long name takes two headers.
    if (count > 2 * LIMITS.archiveEntries || files.size === LIMITS.archiveEntries) {
      throw new LimitError(`The entries of ${name} are past the limit of ${LIMITS.archiveEntries}.`);
    }
    const size = Number(extended?.size ?? header.size ?? 0);
    const body = tar.subarray(offset + BLOCK, offset + BLOCK + size);
    if (body.length !== size) throw new Error("it ends in the middle of a file");
    offset += BLOCK + padded(size);

    if (header.type === "ExtendedHeader") extended = Pax.parse(body.toString());
    else if (header.type === "NextFileHasLongPath") extended = { path: body.toString().split("\0")[0] };
    else if (header.type !== "NextFileHasLongLinkpath") {
      const file = String(extended?.path ?? header.path ?? "");
      extended = undefined;
      if (!REGULAR_TYPES.has(header.type)) continue;
      if (escapesFolder(file)) throw new Error(`the entry ${quote(file)} lies outside it`);
      files.set(path.posix.normalize(file), body);
    }
  }
  return files;
}

/** The regular files of an archive; links and devices are dropped. `name` says what it is, for messages. */
export function unpackTarGz(content: Buffer, name: string): Map<string, Buffer> {
  try {
    return readEntries(gunzip(content, name, LIMITS.unpackedBytes), name);
  } catch (error) {
    if (error instanceof LimitError) throw error;
    throw new ArchiveError(`${name} is not a valid .tar.gz archive: ${messageOf(error)}`);
  }
}

/** The files below the folder `prefix` ("" for none). The same files give the same bytes. */
export function packTarGz(files: FileSet, prefix: string, level = 1): Buffer {
  const blocks: Buffer[] = [];
  for (const file of files.paths) {
    const body = files.read(file);
    const name = path.posix.join(prefix, file);
    const plain = /^[ -~]{1,99}$/.test(name);
    if (!plain) blocks.push(new Pax({ path: name }).encode());
    const block = Buffer.alloc(BLOCK);
    const fields = { type: "File", size: body.length, mode: 0o644, mtime: new Date(0) } as const;
    new Header({ ...fields, path: plain ? name : "extended" }).encode(block);
    blocks.push(block, body, Buffer.alloc(padded(body.length) - body.length));
  }
  return zlib().gzipSync(Buffer.concat([...blocks, Buffer.alloc(2 * BLOCK)]), { level });
}

export function writeFileSet(files: FileSet, paths: Iterable<string>, folder: string): void {
  const root = path.resolve(folder) + path.sep;
  const made = new Set<string>();
  for (const file of paths) {
    const target = path.join(root, file);
    if (!target.startsWith(root)) throw new ArchiveError(`the path ${quote(file)} lies outside its folder`);
    const parent = path.dirname(target);
    if (!made.has(parent)) mkdirSync(parent, { recursive: true });
    made.add(parent);
    writeFileSync(target, files.read(file));
  }
}
