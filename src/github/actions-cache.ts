import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PINS } from "../config/pins.ts";
import { executableName } from "../exec/environment.ts";
import { CACHE_AREAS, cacheFolder } from "../runtime/cache.ts";
import type { ToolStore } from "../runtime/pinned-tool.ts";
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

/** An error of the cache never fails the job, nor holds it for long. */
async function withDeadline(verb: string, milliseconds: number, work: () => Promise<void>): Promise<void> {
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
export function actionsCache(env: NodeJS.ProcessEnv, withPrivate: boolean): ActionsCache | undefined {
  if (!env.ACTIONS_RESULTS_URL && !env.ACTIONS_CACHE_URL) return undefined;
  const { RUNNER_TOOL_CACHE: tools } = env;
  const toolFolders = tools ? Object.entries(PINS).map(([name, { version }]) => path.join(tools, name, version)) : [];
  const areas = withPrivate ? Object.values(CACHE_AREAS) : [CACHE_AREAS.public];
  const folders = [...areas.map((area) => path.join(cacheFolder(env), area)), ...toolFolders];
  const prefix = `flux-preflight-${withPrivate ? "all" : "public"}-${process.platform}-${process.arch}-`;
  let used = false;
  let restored: string | undefined;
  return {
    restore: () =>
      withDeadline("restored", RESTORE_MS, async () => {
        const cache = await import("@actions/cache");
        used = cache.isFeatureAvailable();
        if (used) restored = await cache.restoreCache(folders, `${prefix}newest`, [prefix]);
      }),
    save: () =>
      withDeadline("saved", SAVE_MS, async () => {
        if (!used) return;
        const key = contentKey(prefix, folders);
        if (key !== restored) await (await import("@actions/cache")).saveCache(folders, key);
      }),
  };
}

/** The runner's tool cache. `load` must have resolved before the store is used. */
export function runnerToolStore(): ToolStore & { load(): Promise<void> } {
  let toolCache: typeof import("@actions/tool-cache");
  return {
    async load(): Promise<void> {
      toolCache = await import("@actions/tool-cache");
    },
    find(name, version): string | undefined {
      const folder = toolCache.find(name, version);
      return folder ? [path.join(folder, executableName(name))].find(existsSync) : undefined;
    },
    async keep(file, name, version): Promise<string> {
      return path.join(await toolCache.cacheFile(file, executableName(name), name, version), executableName(name));
    },
  };
}
