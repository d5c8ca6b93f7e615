import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { PINS, type PinnedName, reportsVersion } from "../config/pins.ts";
import { executableName, findOnPath } from "../exec/environment.ts";
import type { ProcessResult } from "../exec/processes.ts";
import type { Network } from "../net/network.ts";
import { once } from "../util/memoize.ts";
import { writeAtomically } from "./cache.ts";
import { downloadTool } from "./download-tool.ts";
import type { Cache } from "./types.ts";

/** Where downloaded binaries are kept between runs. Both methods give the path of the binary itself. */
export interface ToolStore {
  find(name: string, version: string): string | undefined;
  keep(file: string, name: string, version: string): Promise<string>;
}

interface ToolContext {
  env: NodeJS.ProcessEnv;
  cache: Cache;
  store: ToolStore;
  network: Network;
  ready(): Promise<void>;
  scratch(): string;
  run(file: string, args: readonly string[]): Promise<ProcessResult>;
}

export interface PinnedTool {
  /** A binary of the pinned version that is on this machine already. */
  installed(): Promise<string | undefined>;
  /** The same, or else a download. */
  provide(): Promise<string>;
}

/** A smaller file is a wrapper script, whose version can change while the file stays the same. */
const SMALLEST_BINARY = 2 ** 20;

export function folderToolStore(folder: string): ToolStore {
  const place = (name: string, version: string): string =>
    path.join(folder, `${name}-${version}-${process.platform}-${process.arch}`, executableName(name));
  return {
    find: (name, version) => [place(name, version)].find(existsSync),
    async keep(file, name, version): Promise<string> {
      writeAtomically(place(name, version), readFileSync(file), 0o755);
      return place(name, version);
    },
  };
}

/** Asking a tool for its version costs as much as a render, so the answer is cached until the file changes. */
async function isPinned(name: PinnedName, file: string, { cache, run }: ToolContext): Promise<boolean> {
  const { version, versionArgs } = PINS[name];
  try {
    const real = realpathSync(file);
    const { size, mtimeMs, ctimeMs } = statSync(real);
    const key = `tool version ${JSON.stringify([real, size, mtimeMs, ctimeMs])}`;
    const known = cache.get(key);
    if (known) return reportsVersion(known.toString(), version);
    const { code, stdout } = await run(file, versionArgs);
    if (code !== 0) return false;
    if (size >= SMALLEST_BINARY && path.basename(real).startsWith(name)) cache.put(key, stdout);
    return reportsVersion(stdout.toString(), version);
  } catch {
    return false;
  }
}

export function pinnedTool(name: PinnedName, context: ToolContext): PinnedTool {
  const { version } = PINS[name];
  const installed = once(async () => {
    await context.ready();
    for (const file of findOnPath(name, context.env)) if (await isPinned(name, file, context)) return file;
    const stored = context.store.find(name, version);
    return stored && (await isPinned(name, stored, context)) ? stored : undefined;
  });
  const download = async (): Promise<string> => {
    const file = await downloadTool(context.network, name, PINS[name], context.scratch());
    // If the store cannot be written, this run uses the scratch copy.
    return context.store.keep(file, name, version).catch(() => file);
  };
  return { installed, provide: once(async () => (await installed()) ?? download()) };
}
