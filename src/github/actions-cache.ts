import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PINS } from "../config/pins.ts";
import { digestOf } from "../util/digest.ts";
import { messageOf } from "../util/errors.ts";
import { log } from "./log.ts";

const PREFIX = `flux-preflight-${process.platform}-${process.arch}-`;
const RESTORE_MS = 60_000;
const SAVE_MS = 120_000;

/** Smaller files are bookkeeping, which differs on every run and is not worth an upload. */
const SMALLEST_CONTENT = 512;

interface ActionsCache {
  restore(): Promise<void>;
  /** Only what a restore has gone before, and only if it has grown or changed since. */
  save(): Promise<void>;
}

/** Entries are named by their keys, so names and sizes tell whether anything is new. */
function contentKey(folders: readonly string[]): string {
  const files = folders.filter(existsSync).flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).flatMap((name) => {
      const stats = statSync(path.join(folder, name));
      return stats.isFile() && stats.size >= SMALLEST_CONTENT ? `${name} ${stats.size}` : [];
    }),
  );
  return `${PREFIX}${digestOf(files.sort())}`;
}

/** A cache fault is never a failure, and never holds the job for long. */
async function attempt(verb: string, milliseconds: number, work: () => Promise<void>): Promise<void> {
  const deadline = sleep(milliseconds, undefined, { ref: false }).then(() => {
    throw new Error(`no answer in ${milliseconds / 1000} s`);
  });
  try {
    await Promise.race([work(), deadline]);
  } catch (error) {
    log(`The Actions cache was not ${verb}: ${messageOf(error)}`);
  }
}

/** Undefined on a runner that has no cache service. */
export function actionsCache(cacheFolder: string, env: NodeJS.ProcessEnv): ActionsCache | undefined {
  if (!env.ACTIONS_RESULTS_URL && !env.ACTIONS_CACHE_URL) return undefined;
  const { RUNNER_TOOL_CACHE: tools } = env;
  const toolFolders = tools ? Object.entries(PINS).map(([name, { version }]) => path.join(tools, name, version)) : [];
  const folders = [cacheFolder, ...toolFolders];
  let used = false;
  let restored: string | undefined;
  return {
    restore: () =>
      attempt("restored", RESTORE_MS, async () => {
        const cache = await import("@actions/cache");
        used = cache.isFeatureAvailable();
        if (used) restored = await cache.restoreCache(folders, `${PREFIX}newest`, [PREFIX]);
      }),
    save: () =>
      attempt("saved", SAVE_MS, async () => {
        if (!used) return;
        const key = contentKey(folders);
        if (key !== restored) await (await import("@actions/cache")).saveCache(folders, key);
      }),
  };
}
