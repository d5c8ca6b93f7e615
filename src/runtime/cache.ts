import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { version } from "../../package.json";
import { PINS } from "../config/pins.ts";
import { digestOf } from "../util/digest.ts";
import { LIMITS } from "../util/limits.ts";
import type { Cache } from "./types.ts";

/** Trimming leaves room, so that the next run need not trim again. */
const TRIMMED_SHARE = 0.75;

const BLOCK_BYTES = 4096;
const CHECKSUM_LENGTH = 64;

export function cacheFolder(env: NodeJS.ProcessEnv): string {
  if (env.FLUX_PREFLIGHT_CACHE) return path.resolve(env.FLUX_PREFLIGHT_CACHE);
  const usual = path.join(env.HOME || homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache");
  return path.resolve(env.XDG_CACHE_HOME || env.LOCALAPPDATA || usual, "flux-preflight");
}

/** A cache fault is never a failure. */
function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Other runs see the old file or the new one, never a part. */
export function writeAtomically(file: string, content: Uint8Array | string, mode = 0o600): void {
  const draft = `${file}.${process.pid}-${Math.random().toString(36).slice(2)}`;
  mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  try {
    writeFileSync(draft, content, { mode, flag: "wx" });
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** Removes the entries that have gone unused for longest, and gives the size of the rest. */
function evict(entries: string, keepBytes: number): number {
  const files = readdirSync(entries).flatMap((name) => {
    const file = path.join(entries, name);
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
  const entries = path.join(folder, "entries");
  const nameOf = (key: string): string => digestOf([version, PINS.helm.version, PINS.kustomize.version, key]);
  let written = 0;

  return {
    get: (key) =>
      attempt(() => {
        const name = nameOf(key);
        const stored = readFileSync(path.join(entries, name));
        const content = stored.subarray(CHECKSUM_LENGTH);
        if (stored.toString("latin1", 0, CHECKSUM_LENGTH) !== digestOf([name, content])) return undefined;
        attempt(() => utimesSync(path.join(entries, name), new Date(), new Date()));
        return content;
      }),

    put: (key, given) =>
      attempt(() => {
        const name = nameOf(key);
        const content = typeof given === "string" ? Buffer.from(given) : given;
        if (content.length > maxBytes * TRIMMED_SHARE) return;
        writeAtomically(path.join(entries, name), Buffer.concat([Buffer.from(digestOf([name, content])), content]));
        written += content.length + BLOCK_BYTES;
      }),

    // A running total spares most runs the walk over every entry.
    trim: () =>
      attempt(() => {
        if (written === 0) return;
        const ledger = path.join(folder, "size");
        const total = Number(attempt(() => readFileSync(ledger, "utf8"))) + written;
        writeAtomically(ledger, String(total <= maxBytes ? total : evict(entries, maxBytes * TRIMMED_SHARE)));
        written = 0;
      }),
  };
}
