import { isUtf8 } from "node:buffer";
import { existsSync } from "node:fs";
import path from "node:path";
import { type FileSet, pathsUnder } from "../files/file-set.ts";

/** "" for the root. */
export function folderOf(file: string): string {
  return file.slice(0, Math.max(0, file.lastIndexOf("/")));
}

export function nameOf(file: string): string {
  return file.slice(file.lastIndexOf("/") + 1);
}

export function childOf(folder: string, name: string): string {
  return folder === "" || name === "" ? folder + name : `${folder}/${name}`;
}

/** `reference` from `folder`; undefined if it is absolute or leaves the root. */
export function resolveWithin(folder: string, reference: string): string | undefined {
  if (path.win32.isAbsolute(reference) || /(^|\\)\.\.\\|\\\.\.(\/|$)|\/\.\.\\/.test(reference)) return undefined;
  const joined = path.posix.join(folder, reference).replace(/\/$/, "");
  if (joined === ".." || joined.startsWith("../")) return undefined;
  return joined === "." ? "" : joined;
}

/** As Flux joins `spec.path` to an artifact: whatever would leave the root stops at it. */
export function cleanPath(text: string): string {
  return path.posix.join("/", text).replace(/^\/|\/$/g, "");
}

/** True for the folder itself too. */
export function isWithin(file: string, folder: string): boolean {
  return folder === "" || file === folder || file.startsWith(`${folder}/`);
}

/** The folders above a path, from the root down. */
export function foldersAbove(file: string): string[] {
  const folders = [""];
  for (let at = file.indexOf("/"); at >= 0; at = file.indexOf("/", at + 1)) folders.push(file.slice(0, at));
  return folders;
}

export function relativeTo(folder: string, file: string): string {
  return folder === "" ? file : file.slice(folder.length + 1);
}

export function isFolder(files: FileSet, folder: string): boolean {
  return folder === "" || pathsUnder(files, folder).length > 0;
}

export function isYaml(file: string): boolean {
  return file.endsWith(".yaml") || file.endsWith(".yml");
}

const ESCAPED_BYTE = /%[89A-F][\dA-F]/g;

/** Decodes paths. A name that is not UTF-8 gets escapes such as `%E9`, so that two such names stay distinct. */
export function decodeNames(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes.toString("latin1").replace(/[^/\0]+/g, (name) => {
    const raw = Buffer.from(name, "latin1");
    return isUtf8(raw) ? raw.toString() : name.replace(/[\x80-\xff]/g, escape);
  });
}

/** The path on disk of a file that `decodeNames` named. */
export function diskPath(root: string, file: string): string | Buffer {
  const plain = `${root}${path.sep}${file}`;
  if (file.search(ESCAPED_BYTE) < 0 || existsSync(plain)) return plain;
  const raw = Buffer.from(file).toString("latin1").replace(ESCAPED_BYTE, unescape);
  return Buffer.concat([Buffer.from(root + path.sep), Buffer.from(raw, "latin1")]);
}
