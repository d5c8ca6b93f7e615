import type { ProcessResult } from "../exec/processes.ts";
import type { Secrets } from "../secrets/secrets.ts";

interface ProcessOptions {
  cwd?: string;
  stdin?: string | Uint8Array;
  /** Added to the minimal environment that every child gets. */
  env?: Record<string, string>;
  signal?: AbortSignal;
  /** Writes its input when its turn comes, so that the first child does not wait for the inputs of all. */
  prepare?: () => void;
}

/** Resolves with any exit code. Rejects with `LimitError` past a limit, and with `UnreachableError` if the child cannot start or is killed. */
export type Tool = (args: readonly string[], options?: ProcessOptions) => Promise<ProcessResult>;

/** Content by key, across runs. It never throws: a damaged entry is a miss, and a failed write is dropped. */
export interface Cache {
  /** `key` covers every input; the cache adds the versions of the product and of the pinned tools. */
  get(key: string): Buffer | undefined;
  /** `anonymous` content was served without a login, so it is public even after `turnPrivate`. */
  put(key: string, content: Uint8Array | string, anonymous?: boolean): void;
  /** Sends all later entries to the private area, since they may be made from private content. Reading one does so too. */
  turnPrivate(): void;
}

/** The tools, cache and temporary folders of one run, made by `createRuntime`. */
export interface Runtime {
  /** Pinned, provided on first need, and bounded by the cores. */
  readonly helm: Tool;
  /** For Flux 2.7 and older. */
  readonly helm3: Tool;
  readonly kustomize: Tool;
  /** kube-apiserver of a minor version and etcd, under the limits of a rehearsal. */
  serverTools(minor: number): Promise<{ apiServer: Tool; etcd: Tool }>;
  /** The user's Git with the user's configuration, for the repository under check. */
  readonly git: Tool;
  /** Starts looking for helm and kustomize, so that their versions are known by the time they are needed. Downloads nothing. */
  expectTools(): void;
  readonly cache: Cache;
  readonly secrets: Secrets;
  /** A new private folder, which `dispose` removes. */
  scratch(): string;
  /** Starts to remove a scratch folder. Some disks take longer over that than the tool took over its work. */
  discard(folder: string): void;
  /** Ends every child, removes every scratch folder and trims the cache. */
  dispose(): Promise<void>;
}
