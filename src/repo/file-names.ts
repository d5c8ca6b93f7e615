import { isUtf8 } from "node:buffer";
import { existsSync } from "node:fs";
import path from "node:path";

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
