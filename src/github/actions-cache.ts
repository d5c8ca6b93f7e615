import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PINS } from "../config/pins.ts";
import { CACHE_AREAS } from "../runtime/cache.ts";
import { digestOf } from "../util/digest.ts";
import { messageOf } from "../util/errors.ts";
import { log } from "./log.ts";

const RESTORE_MS = 60_000;
const SAVE_MS = 120_000;

/** Smaller files are bookkeeping, which differs on every run and is not worth an upload. */
const SMALLEST_CONTENT = 512;

interface ActionsCache {
  restore(): Promise<void>;
  /** Saves only after a restore, and only if the content has changed since. */
  save(): Promise<void>;
}

/** Entries are named by their keys, so names and sizes tell whether anything is new. */
function contentKey(prefix: string, folders: readonly string[]): string {
  const files = folders.filter(existsSync).flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).flatMap((name) => {
      const stats = statSync(path.join(folder, name));
      return stats.isFile() && stats.size >= SMALLEST_CONTENT ? `${name} ${stats.size}` : [];
    }),
  );
  return `${prefix}${digestOf(files.sort())}`;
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

/** Undefined on a runner that has no cache service. Every pull request can restore what is saved, a fork's too. */
export function actionsCache(
  cacheFolder: string,
  env: NodeJS.ProcessEnv,
  withPrivate: boolean,
): ActionsCache | undefined {
  if (!env.ACTIONS_RESULTS_URL && !env.ACTIONS_CACHE_URL) return undefined;
  const { RUNNER_TOOL_CACHE: tools } = env;
  const toolFolders = tools ? Object.entries(PINS).map(([name, { version }]) => path.join(tools, name, version)) : [];
  const areas = withPrivate ? Object.values(CACHE_AREAS) : [CACHE_AREAS.public];
  const folders = [...areas.map((area) => path.join(cacheFolder, area)), ...toolFolders];
  const prefix = `flux-preflight-${withPrivate ? "all" : "public"}-${process.platform}-${process.arch}-`;
  let used = false;
  let restored: string | undefined;
  return {
    restore: () =>
      attempt("restored", RESTORE_MS, async () => {
        const cache = await import("@actions/cache");
        used = cache.isFeatureAvailable();
        if (used) restored = await cache.restoreCache(folders, `${prefix}newest`, [prefix]);
      }),
    save: () =>
      attempt("saved", SAVE_MS, async () => {
        if (!used) return;
        const key = contentKey(prefix, folders);
        if (key !== restored) await (await import("@actions/cache")).saveCache(folders, key);
      }),
  };
}
