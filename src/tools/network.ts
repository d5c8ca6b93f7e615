import type { Secrets } from "../findings/secrets.ts";
import { parseCredentials } from "./credentials.ts";
import type { HttpClient, HttpOptions, HttpResponse, Timing } from "./http-client.ts";
import type { Logins } from "./logins.ts";
import { once } from "./memo.ts";
import { parseMirrors, type Router } from "./mirrors.ts";
import type { Processes } from "./processes.ts";

export interface NetworkOptions {
  env: NodeJS.ProcessEnv;
  /** `HOST=ORIGIN` */
  mirrors: readonly string[];
  /** `HOST=USER:PASSWORD` */
  credentials: readonly string[];
  github?: { serverUrl: string; token: string };
  timing?: Partial<Timing>;
}

export interface Network {
  readonly env: NodeJS.ProcessEnv;
  readonly route: Router;
  /**
   * Follows redirects and retries. Resolves with any final status but 408, 429 and 5xx, which reject with
   * `UnreachableError` like a host that does not answer.
   */
  get(url: URL, options?: HttpOptions): Promise<HttpResponse>;
  /** The retries and the per-host bookkeeping of `get`, for a request that another program makes. */
  retry: HttpClient["retry"];
  logins(): Promise<Logins>;
  close(): void;
}

/** Checks the settings at once, and loads the rest on first use. */
export function createNetwork(
  options: NetworkOptions,
  { secrets, processes }: { secrets: Secrets; processes: Processes },
): Network {
  const { env, github, timing } = options;
  const route = parseMirrors(options.mirrors);
  const given = parseCredentials(options.credentials, secrets);
  if (github) secrets.add(github.token);
  const closing = new AbortController();

  const client = once(async () => {
    const { createHttpClient } = await import("./http-client.ts");
    return createHttpClient({ env, route, secrets, timing, signal: closing.signal });
  });
  return {
    env,
    route,
    get: async (url, request) => (await client()).get(url, request),
    retry: async (url, attempt) => (await client()).retry(url, attempt),
    logins: once(async () => {
      const { createLogins } = await import("./logins.ts");
      return createLogins({ env, route, given, github, processes });
    }),
    close: () => closing.abort(),
  };
}
