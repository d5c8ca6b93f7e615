import { setMaxListeners } from "node:events";
import type { Processes } from "../exec/processes.ts";
import type { Secrets } from "../secrets/secrets.ts";
import { LIMITS } from "../util/limits.ts";
import { once } from "../util/memoize.ts";
import { parseCredentials } from "./credentials.ts";
import type { HttpGet } from "./http-client.ts";
import type { Logins } from "./logins.ts";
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
  /** The retries and the per-host bookkeeping of `get`, for a request that another program makes. */
  readonly retry: Retry;
  logins(): Promise<Logins>;
  close(): void;
}

/** Checks the settings at once, and loads the rest on first use. */
export function createNetwork(
  options: NetworkOptions,
  { secrets, processes }: { secrets: Secrets; processes: Processes },
): Network {
  const { env, github } = options;
  const { backoffMs, idleMs, totalMs } = { ...TIMING, ...options.timing };
  const route = parseMirrors(options.mirrors);
  const given = parseCredentials(options.credentials, secrets);
  if (github) secrets.add(github.token);
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const retry = createRetry(backoffMs, closing.signal);

  const client = once(async () => {
    const { createHttpGet } = await import("./http-client.ts");
    return createHttpGet({ env, route, secrets, retry, idleMs, totalMs, signal: closing.signal });
  });
  return {
    env,
    route,
    idleMs,
    get: async (url, request) => (await client())(url, request),
    retry,
    logins: once(async () => {
      const { createLogins } = await import("./logins.ts");
      return createLogins({ env, route, given, github, processes });
    }),
    close: () => closing.abort(),
  };
}
