import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { rm } from "node:fs/promises";
import { availableParallelism, tmpdir } from "node:os";
import path from "node:path";
import pLimit from "p-limit";
import { findOnPath, gitEnvironment, remoteGitEnvironment, sealedEnvironment } from "../exec/environment.ts";
import { createProcesses, type Launch, type ProcessResult, requireNoCrash } from "../exec/processes.ts";
import { createNetwork, type Network, type NetworkOptions } from "../net/network.ts";
import { Secrets } from "../secrets/secrets.ts";
import { LIMITS, UnreachableError } from "../util/errors.ts";
import { memoize, once } from "../util/memoize.ts";
import { cacheFolder, createCache } from "./cache.ts";
import { folderToolStore, type PinnedTool, pinnedTool, type ToolStore } from "./pinned-tool.ts";
import { provideServer, type ServerFiles } from "./server-tools.ts";
import type { Runtime, Tool } from "./types.ts";

export interface RuntimeOptions extends NetworkOptions {
  toolStore?: ToolStore;
  /** Awaited once, before the first download or pinned tool. */
  beforeWork?: () => Promise<void>;
}

/** The runtime with its network, which only `sources/` uses. */
export interface NetworkRuntime extends Runtime {
  readonly network: Network;
  /** The user's Git and logins, apart from the repository under check, and with network transports only. */
  readonly remoteGit: Tool;
  /** Resolves once `beforeWork` has. */
  ready(): Promise<void>;
}

function createScratch(): { make(): string; discard(folder: string): void; remove(): Promise<void> } {
  const removals: Promise<void>[] = [];
  let root: string | undefined;
  let count = 0;
  let removed = false;
  return {
    make(): string {
      if (removed) throw new UnreachableError("The run has ended.");
      try {
        // kustomize resolves links, so its messages match only the real path.
        root ??= realpathSync(mkdtempSync(path.join(tmpdir(), "flux-preflight-")));
        const folder = path.join(root, String(count++));
        mkdirSync(folder);
        return folder;
      } catch (error) {
        const { code } = error as NodeJS.ErrnoException;
        throw new UnreachableError(
          `The temporary folder ${tmpdir()} cannot be written (${code}). Set TMPDIR to another.`,
        );
      }
    },
    // What this leaves goes with the root.
    discard: (folder) => void removals.push(rm(folder, { recursive: true, force: true }).catch(() => {})),
    async remove(): Promise<void> {
      removed = true;
      await Promise.all(removals);
      if (root) rmSync(root, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

/** Touches neither the disk nor the network until something is asked of it. */
export function createRuntime(options: RuntimeOptions): NetworkRuntime {
  const { env } = options;
  const secrets = new Secrets();
  const processes = createProcesses();
  const scratch = createScratch();
  const cache = createCache(cacheFolder(env));
  const ready = once(async () => options.beforeWork?.());
  const network = createNetwork(options, { secrets, processes, onLogin: cache.turnPrivate });

  const home = once(scratch.make);
  const sealed = once(() => sealedEnvironment(env, home()));
  const run = (file: string, args: readonly string[], given: Partial<Launch> = {}): Promise<ProcessResult> =>
    processes.run(file, args, { ...given, cwd: given.cwd ?? home(), env: { ...sealed(), ...given.env } });
  const store = options.toolStore ?? folderToolStore(path.join(cacheFolder(env), "tools"));
  const context = { env, cache, store, network, ready, run, scratch: scratch.make };
  const helm = pinnedTool("helm", context);
  const kustomize = pinnedTool("kustomize", context);

  // One more keeps the cores busy while this process is too busy to start the next.
  const cores = pLimit(availableParallelism() + 1);
  const bounded =
    (tool: PinnedTool, maxMs: number): Tool =>
    async (args, given) => {
      const file = await tool.provide();
      const launch = { ...given, maxMs, maxMemoryBytes: LIMITS.toolMemoryBytes };
      const result = await cores(() => {
        given?.prepare?.();
        return run(file, args, launch);
      });
      return requireNoCrash(path.basename(file, ".exe"), result);
    };

  const servers = new Map<number, Promise<ServerFiles>>();
  const serving =
    (file: string): Tool =>
    (args, given) => {
      // Unlike helm and kustomize, a server lives long and answers several requests at once.
      const tuning = { GOGC: "200", GOMAXPROCS: String(availableParallelism()) };
      return run(file, args, {
        ...given,
        env: tuning,
        maxMs: LIMITS.rehearsalMs,
        maxMemoryBytes: LIMITS.toolMemoryBytes,
      });
    };

  const gitFile = once(() => findOnPath("git", env)[0]);
  const git =
    (base: NodeJS.ProcessEnv): Tool =>
    async (args, given = {}) => {
      const file = gitFile();
      if (!file) throw new UnreachableError("git is not on PATH.");
      const launch = { ...given, env: { ...base, ...given.env }, group: true, maxBytes: LIMITS.unpackedBytes };
      return processes.run(file, args, launch);
    };

  return {
    helm: bounded(helm, LIMITS.renderMs),
    helm3: bounded(pinnedTool("helm3", context), LIMITS.renderMs),
    kustomize: bounded(kustomize, LIMITS.processMs),
    async serverTools(minor) {
      const files = await memoize(servers, minor, () => provideServer(minor, context));
      return { apiServer: serving(files.apiServer), etcd: serving(files.etcd) };
    },
    git: git(gitEnvironment(env)),
    remoteGit: git(remoteGitEnvironment(env)),
    cache,
    secrets,
    network,
    ready,
    scratch: scratch.make,
    discard: scratch.discard,
    expectTools: () => {
      // Prefetch; the later await reports the error.
      for (const tool of [kustomize, helm]) tool.installed().catch(() => {});
    },
    dispose: once(async () => {
      network.close();
      await processes.end();
      await scratch.remove();
      cache.trim();
    }),
  };
}
