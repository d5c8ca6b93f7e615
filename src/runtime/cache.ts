import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { version } from "../../package.json";
import { PINS } from "../config/pins.ts";
import { digestOf, sha256 } from "../util/digest.ts";
import { attempt, LIMITS } from "../util/errors.ts";
import type { Cache } from "./types.ts";

/** Trimming leaves room, so that the next run need not trim again. */
const TRIMMED_SHARE = 0.75;

const BLOCK_BYTES = 4096;
const CHECKSUM_LENGTH = 64;

/** The public area holds nothing that a login fetched or that was made from it, so anyone may read it. */
export const CACHE_AREAS = { public: "entries-public", private: "entries-private" } as const;

export function cacheFolder(env: NodeJS.ProcessEnv): string {
  if (env.FLUX_PREFLIGHT_CACHE) return path.resolve(env.FLUX_PREFLIGHT_CACHE);
  const usual = path.join(env.HOME || homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache");
  return path.resolve(env.XDG_CACHE_HOME || env.LOCALAPPDATA || usual, "flux-preflight");
}

type Content = Uint8Array | string;

/** Equal for a text and its bytes, so that no Buffer of a large render waits for the garbage collector. */
const checksum = (name: string, content: Content): string => digestOf([name, sha256(content)]);

/** Another run never sees a file that is half written. */
export function writeAtomically(file: string, content: Content | readonly Content[], mode = 0o600): void {
  const draft = `${file}.${process.pid}-${Math.random().toString(36).slice(2)}`;
  mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  try {
    for (const [index, part] of [content].flat().entries())
      writeFileSync(draft, part, { mode, flag: index === 0 ? "wx" : "a" });
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** Removes the entries that have gone unused for longest, and gives the size of the rest. */
function evict(folder: string, keepBytes: number): number {
  // Version 1 wrote to `entries`, which is never read but must age out.
  const areas = [...Object.values(CACHE_AREAS), "entries"].map((area) => path.join(folder, area));
  const listed = areas.flatMap((area) => attempt(() => readdirSync(area).map((name) => path.join(area, name))) ?? []);
  const files = listed.flatMap((file) => {
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats ? [{ file, size: stats.size + BLOCK_BYTES, used: stats.mtimeMs }] : [];
  });
  let total = files.reduce((sum, { size }) => sum + size, 0);
  for (const { file, size } of files.sort((a, b) => a.used - b.used)) {
    if (total <= keepBytes) break;
    rmSync(file, { force: true, recursive: true });
    total -= size;
  }
  return total;
}

export function createCache(folder: string, maxBytes: number = LIMITS.cacheBytes): Cache & { trim(): void } {
  const nameOf = (key: string): string => digestOf([version, ...Object.values(PINS).map((pin) => pin.version), key]);
  let written = 0;
  let area: string = CACHE_AREAS.public;
  const turnPrivate = (): void => {
    area = CACHE_AREAS.private;
  };

  const read = (from: string, name: string): Buffer | undefined =>
    attempt(() => {
      const file = path.join(folder, from, name);
      const stored = readFileSync(file);
      const content = stored.subarray(CHECKSUM_LENGTH);
      if (stored.toString("latin1", 0, CHECKSUM_LENGTH) !== checksum(name, content)) return undefined;
      attempt(() => utimesSync(file, new Date(), new Date()));
      if (from === CACHE_AREAS.private) turnPrivate();
      return content;
    });

  return {
    turnPrivate,
    get: (key) => read(CACHE_AREAS.public, nameOf(key)) ?? read(CACHE_AREAS.private, nameOf(key)),

    put: (key, content, anonymous) =>
      attempt(() => {
        const name = nameOf(key);
        const bytes = Buffer.byteLength(content);
        if (bytes > maxBytes * TRIMMED_SHARE) return;
        const into = anonymous ? CACHE_AREAS.public : area;
        // `get` would find an older public entry first.
        if (into === CACHE_AREAS.private) rmSync(path.join(folder, CACHE_AREAS.public, name), { force: true });

        writeAtomically(path.join(folder, into, name), [checksum(name, content), content]);
        written += bytes + BLOCK_BYTES;
      }),

    // A running total spares most runs the walk over every entry.
    trim: () =>
      attempt(() => {
        if (written === 0) return;
        const ledger = path.join(folder, "size");
        const total = Number(attempt(() => readFileSync(ledger, "utf8"))) + written;
        writeAtomically(ledger, String(total <= maxBytes ? total : evict(folder, maxBytes * TRIMMED_SHARE)));
        written = 0;
      }),
  };
}
