import { existsSync } from "node:fs";
import path from "node:path";
import { executableName } from "../exec/environment.ts";
import type { ToolStore } from "../runtime/pinned-tool.ts";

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
