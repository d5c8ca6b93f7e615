import type { Secrets } from "../secrets/secrets.ts";

export interface ProcessOptions {
  cwd?: string;
  stdin?: string | Uint8Array;
  /** Added to the minimal environment that every child gets. */
  env?: Record<string, string>;
}

export interface ProcessResult {
  code: number;
  stdout: Buffer;
  stderr: string;
}

/** Resolves with any exit code. Rejects with `LimitError` past a limit, and with `UnreachableError` if the child cannot start or is killed. */
export type Tool = (args: readonly string[], options?: ProcessOptions) => Promise<ProcessResult>;

/** Content by key, across runs. It never throws: a damaged entry is a miss, and a failed write is dropped. */
export interface Cache {
  /** `key` covers every input; the cache adds the versions of the product and of the pinned tools. */
  get(key: string): Buffer | undefined;
  put(key: string, content: Uint8Array | string): void;
}

/** The edges of the program, made once a run by `createRuntime` and passed in. */
export interface Runtime {
  /** Pinned, provided on first need, and bounded by the cores. */
  readonly helm: Tool;
  readonly kustomize: Tool;
  /** The user's Git with the user's configuration, for the repository under check. */
  readonly git: Tool;
  /** Starts looking for helm and kustomize, so that their versions are known by the time they are needed. Downloads nothing. */
  expectTools(): void;
  readonly cache: Cache;
  readonly secrets: Secrets;
  /** A new private folder, which `dispose` removes. */
  scratch(): string;
  /** Ends every child, removes every scratch folder and trims the cache. */
  dispose(): Promise<void>;
}
