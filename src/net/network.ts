import { setMaxListeners } from "node:events";
import type { Processes } from "../exec/processes.ts";
import type { Secrets } from "../secrets/secrets.ts";
import { LIMITS } from "../util/errors.ts";
import { createHttpGet, type HttpGet } from "./http-client.ts";
import { createLogins, type Logins, parseCredentials } from "./logins.ts";
import { parseMirrors, type Router } from "./mirrors.ts";
import { createRetry, type Retry } from "./retry.ts";

const TIMING = { backoffMs: 250, idleMs: LIMITS.requestIdleMs as number, totalMs: LIMITS.requestMs as number };

export interface NetworkOptions {
  env: NodeJS.ProcessEnv;
  /** `HOST=ORIGIN` */
  mirrors: readonly string[];
  /** `HOST=USER:PASSWORD` */
  credentials: readonly string[];
  github?: { serverUrl: string; token: string };
  timing?: Partial<typeof TIMING>;
}

export interface Network {
  readonly env: NodeJS.ProcessEnv;
  readonly route: Router;
  /** How long a connection may keep silent. */
  readonly idleMs: number;
  /**
   * Follows redirects and retries. Resolves with any final status but 408, 429 and 5xx, which reject with
   * `UnreachableError` like a host that does not answer.
   */
  readonly get: HttpGet;
  /**
   * `get` for a question whose answer is optional and never cached. It tries only twice, and keeps its own queues and
   * bookkeeping, so that its failures cannot fail a download.
   */
  readonly ask: HttpGet;
  /** The retries and the per-host bookkeeping of `get`, for a request that another program makes. */
  readonly retry: Retry;
  readonly logins: Logins;
  close(): void;
}

/** `onLogin` is called before each request that carries a login. */
export function createNetwork(
  options: NetworkOptions,
  { secrets, processes, onLogin }: { secrets: Secrets; processes: Processes; onLogin(): void },
): Network {
  const { env, github } = options;
  const { backoffMs, idleMs, totalMs } = { ...TIMING, ...options.timing };
  const route = parseMirrors(options.mirrors);
  const given = parseCredentials(options.credentials, secrets);
  if (github) secrets.add(github.token);
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const retry = createRetry(backoffMs, closing.signal);
  const client = { env, route, secrets, idleMs, totalMs, signal: closing.signal };

  return {
    env,
    route,
    idleMs,
    get: createHttpGet({ ...client, retry, onLogin }),
    ask: createHttpGet({ ...client, retry: createRetry(backoffMs, closing.signal, 2), onLogin: () => {} }),
    retry,
    logins: createLogins({ env, route, given, github, processes }),
    close: () => closing.abort(),
  };
}
