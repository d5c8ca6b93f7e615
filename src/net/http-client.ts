import type { ClientRequest, IncomingHttpHeaders, IncomingMessage } from "node:http";
import { gunzip } from "../files/archive.ts";
import type { Secrets } from "../secrets/secrets.ts";
import { LIMITS, LimitError, UnreachableError } from "../util/errors.ts";
import { createConnections } from "./connections.ts";
import { addressOf, describeHost, isHttp, parseUrl, type Router } from "./mirrors.ts";
import { parseRetryAfter, type Retry, TransientError } from "./retry.ts";

const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const CERTIFICATE_ERROR = /CERT|UNABLE_TO_VERIFY|ERR_SSL|EPROTO/;

export interface HttpOptions {
  method?: "HEAD";
  headers?: Record<string, string>;
  /** The `Authorization` header. It is asked anew for each redirect, so that none follows one to another host. */
  authorize?(url: URL): Promise<string | undefined> | string | undefined;
  /** Asks for gzip, and undoes it. Not for archives, which some servers label as encoded. */
  compressed?: boolean;
  maxBytes?: number;
}

export interface HttpResponse {
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
  /** After redirects. */
  url: URL;
}

export type HttpGet = (url: URL, options?: HttpOptions) => Promise<HttpResponse>;

interface ClientContext {
  env: NodeJS.ProcessEnv;
  route: Router;
  secrets: Secrets;
  retry: Retry;
  signal: AbortSignal;
  onLogin(): void;
  idleMs: number;
  totalMs: number;
}

interface Exchange {
  url: URL;
  /** As messages name it. */
  host: string;
  idleMs: number;
  totalMs: number;
  maxBytes: number;
}

function networkFailure(error: NodeJS.ErrnoException, host: string): Error {
  if (error instanceof UnreachableError) return error;
  const code = error.code ?? error.name;
  return CERTIFICATE_ERROR.test(code)
    ? new UnreachableError(`The TLS certificate or handshake of ${host} was refused (${code}).`)
    : new TransientError(`${host} could not be reached (${code}).`, "no-connection");
}

/** One request and its whole answer, within the limits of time and size. */
function exchange(request: ClientRequest, { url, host, idleMs, totalMs, maxBytes }: Exchange): Promise<HttpResponse> {
  const timers: NodeJS.Timeout[] = [];
  return new Promise<HttpResponse>((resolve, reject) => {
    const fail = (error: Error): void => {
      reject(error);
      request.destroy();
    };
    const stall = (): void => fail(new TransientError(`${host} timed out: it went silent.`, "stalled"));
    const overrun = (): void => fail(new UnreachableError(`${host} timed out at the limit of ${totalMs / 1000} s.`));
    const overflow = (): void =>
      fail(new LimitError(`The download of ${addressOf(url)} is past the limit of ${maxBytes / 2 ** 20} MiB.`));
    const idle = setTimeout(stall, idleMs);
    timers.push(idle, setTimeout(overrun, totalMs));

    const read = (response: IncomingMessage): void => {
      const { statusCode: status = 0, headers } = response;
      const chunks: Buffer[] = [];
      let bytes = 0;
      idle.refresh();
      response.on("error", () => fail(new TransientError(`${host} cut short ${url.pathname}.`, "answered")));
      response.on("end", () => resolve({ status, headers, body: Buffer.concat(chunks), url }));
      response.on("data", (chunk: Buffer) => {
        idle.refresh();
        bytes += chunk.length;
        if (bytes > maxBytes) overflow();
        else chunks.push(chunk);
      });
      if (Number(headers["content-length"]) > maxBytes) overflow();
    };
    request.on("response", read).on("error", (error) => fail(networkFailure(error, host)));
    // The proxy's refusal would otherwise pass for the host's answer, and its 404 for a missing chart.
    request.on("proxyConnect", ({ statusCode }: { statusCode: number }) => {
      if (statusCode !== 200)
        fail(new TransientError(`The proxy answered ${statusCode} for ${host}.`, "no-connection"));
    });
    request.end();
  }).finally(() => timers.forEach(clearTimeout));
}

function decode(response: HttpResponse, { url, host, maxBytes }: Exchange): HttpResponse {
  if (response.status !== 200 || !/^(x-)?gzip$/i.test(response.headers["content-encoding"] ?? "")) return response;
  try {
    return { ...response, body: gunzip(response.body, addressOf(url), maxBytes) };
  } catch (error) {
    throw error instanceof LimitError ? error : new TransientError(`${host} cut short ${url.pathname}.`, "answered");
  }
}

export function createHttpGet(context: ClientContext): HttpGet {
  const { env, route, secrets, retry, signal, idleMs, totalMs, onLogin } = context;
  const open = createConnections(env, secrets, signal);

  async function getOnce(url: URL, options: HttpOptions, first: boolean): Promise<HttpResponse> {
    const authorization = await options.authorize?.(url);
    // A bearer token may be anonymous. If it is not, the request for it carried the login.
    if (authorization?.startsWith("Basic ")) onLogin();
    const sent = {
      "user-agent": "flux-preflight",
      ...options.headers,
      ...(options.compressed && { "accept-encoding": "gzip" }),
      ...(authorization && { authorization }),
    };
    const request = await open(route(url), { method: options.method, headers: sent });
    const host = describeHost(url, route);
    const maxBytes = options.maxBytes ?? LIMITS.downloadBytes;
    // A silent connection is more often dead than slow, so only the second try gets the whole wait.
    const limits = { url, host, idleMs: first ? idleMs / 3 : idleMs, totalMs, maxBytes };
    const response = await exchange(request, limits);
    const { status, headers } = response;
    if (status >= 500 || status === 429 || status === 408) {
      const wait = parseRetryAfter(headers["retry-after"], Date.now());
      const failure = status === 429 ? "throttled" : "answered";
      throw new TransientError(`${host} answered ${status} for ${url.pathname}.`, failure, wait);
    }
    return options.compressed ? decode(response, limits) : response;
  }

  return async (start, options = {}) => {
    for (let url = start, hops = 0; hops <= LIMITS.redirects; hops++) {
      const response = await retry(url, (first) => getOnce(url, options, first));
      const { location } = response.headers;
      if (!REDIRECTS.has(response.status) || !location) return response;
      const next = parseUrl(location, route(url).target);
      if (!isHttp(next)) throw new UnreachableError(`${url.host} redirected to something that is no HTTP URL.`);
      url = next;
    }
    throw new UnreachableError(
      `${start.host} redirected more than the limit of ${LIMITS.redirects} times for ${start.pathname}.`,
    );
  };
}
