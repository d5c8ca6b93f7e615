import { basicAuthorization } from "../net/credentials.ts";
import type { HttpOptions, HttpResponse } from "../net/http-client.ts";
import { addressOf, isHttp, parseUrl } from "../net/mirrors.ts";
import type { NetworkRuntime } from "../runtime/runtime.ts";
import { quote } from "../secrets/quote.ts";
import { UnreachableError } from "../util/errors.ts";
import { LIMITS } from "../util/limits.ts";
import { holdsSecret } from "./holds-secret.ts";
import { MissingError } from "./missing.ts";

interface DownloadOptions extends Pick<HttpOptions, "compressed" | "maxBytes"> {
  /** The repository that named the URL, whose login serves for its own host. */
  home?: URL;
  cacheable?(content: Buffer): boolean;
}

/** A URL that does not parse, as a message may show it. */
export function quoteUrl(text: string): string {
  return quote(text.replace(/(?<![^/])[^/]*@|[?#].*/gs, ""));
}

export const isAbsent = ({ status }: HttpResponse): boolean => status === 404 || status === 410;

/** For any status that is neither the thing asked for nor its certain absence. */
export function refusedBy({ url, status }: HttpResponse): UnreachableError {
  const hint = status === 401 || status === 403 ? ": it wants a login that is missing, wrong or not allowed there" : "";
  return new UnreachableError(`${url.host} answered ${status} for ${url.pathname}${hint}.`);
}

/** The headers that ask whether this answer still holds. */
function validatorsOf({ headers }: HttpResponse): Record<string, string> | undefined {
  const { etag, date, "last-modified": modified } = headers;
  if (etag) return { "if-none-match": etag };
  // A file that was written within the second of the answer can change again under the same date.
  return modified && !(Date.parse(date ?? "") <= Date.parse(modified)) ? { "if-modified-since": modified } : undefined;
}

export async function getWithLogin(
  { network, secrets }: NetworkRuntime,
  url: URL,
  { home = url, ...options }: DownloadOptions & Pick<HttpOptions, "headers">,
): Promise<HttpResponse> {
  const logins = await network.logins();
  const authorize = (hop: URL): string | undefined => {
    const login = logins.forFile(hop, home);
    return login && basicAuthorization(login, secrets);
  };
  const response = await network.get(url, { ...options, authorize });
  if (response.status === 200 || (response.status === 304 && options.headers)) return response;
  if (!isAbsent(response)) throw refusedBy(response);
  throw new MissingError(`${addressOf(url)} does not exist: the server answered ${response.status}.`, {
    mayBeHidden: true,
  });
}

/** Asks on every run, and downloads only what has changed. */
export async function download(runtime: NetworkRuntime, url: URL, options: DownloadOptions): Promise<Buffer> {
  const key = `download ${url.href} ${runtime.network.route(url).target.href}`;
  // One entry, so that runs which share a cache cannot pair one's validators with another's content.
  const stored = runtime.cache.get(key);
  const split = stored?.indexOf("\n") ?? 0;
  const headers = stored && JSON.parse(stored.toString("utf8", 0, split));
  const response = await getWithLogin(runtime, url, { ...options, headers });
  if (stored && response.status === 304) return stored.subarray(split + 1);
  const validators = validatorsOf(response);
  if (validators && options.cacheable?.(response.body) !== false)
    runtime.cache.put(key, Buffer.concat([Buffer.from(`${JSON.stringify(validators)}\n`), response.body]));
  return response.body;
}

export async function downloadFile(runtime: NetworkRuntime, text: string): Promise<Buffer> {
  const url = parseUrl(text);
  if (!isHttp(url)) throw new UnreachableError(`${quoteUrl(text)} is not an http:// or https:// URL.`);
  return download(runtime, url, { maxBytes: LIMITS.fileBytes, cacheable: (content) => !holdsSecret(content) });
}
