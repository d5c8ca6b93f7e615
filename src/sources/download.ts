import type { HttpOptions, HttpResponse } from "../net/http-client.ts";
import { basicAuthorization } from "../net/logins.ts";
import { addressOf, isHttp, parseUrl } from "../net/mirrors.ts";
import type { NetworkRuntime } from "../runtime/runtime.ts";
import { catching, LIMITS, LimitError, UnreachableError } from "../util/errors.ts";
import { quote } from "../util/quote.ts";
import { parseYamlDocuments, YamlError } from "../yaml/parse.ts";
import { MissingError } from "./missing.ts";

interface DownloadOptions extends Pick<HttpOptions, "compressed" | "maxBytes"> {
  /** The repository that named the URL, whose login serves for its own host. */
  home?: URL;
  /** Whether a new body may be cached under its URL. It throws for one that is no answer. */
  inspect(download: Download): boolean;
}

export interface Download {
  body: Buffer;
  /** The server marked the end of the body only by closing the connection, so the body may be cut. */
  unframed?: boolean;
  /** No login, and no query that could be a signature, went into the request. */
  anonymous?: boolean;
}

/** Quotes a URL, even a malformed one, without its login and query. */
export function quoteUrl(text: string): string {
  return quote(text.replace(/(?<![^/])[^/]*@|[?#].*/gs, ""));
}

export const isAbsent = ({ status }: HttpResponse): boolean => status === 404 || status === 410;

/** ghcr.io, Docker Hub, quay.io and GitHub give one answer for a wrong name and for a private one. */
export const MISSING_OR_PRIVATE = "either the name is wrong, or it is private and no login here opens it";

/** The error for a status that is neither success nor "not found". */
export function refusedBy({ url, status }: HttpResponse): UnreachableError {
  const hint = status === 401 || status === 403 ? `: ${MISSING_OR_PRIVATE}` : "";
  return new UnreachableError(`${url.host} answered ${status} for ${url.pathname}${hint}.`);
}

/** The headers that ask whether this answer still holds. */
function validatorsOf({ headers }: HttpResponse): Record<string, string> | undefined {
  const { etag, date, "last-modified": modified } = headers;
  if (etag) return { "if-none-match": etag };
  // A file that was written within the second of the answer can change again under the same date.
  return modified && !(Date.parse(date ?? "") <= Date.parse(modified)) ? { "if-modified-since": modified } : undefined;
}

/** Asks the server on every run, and takes the cached body if that has not changed. */
export async function download(
  { network, secrets, cache }: NetworkRuntime,
  url: URL,
  { home = url, inspect, ...options }: DownloadOptions,
): Promise<Download> {
  const key = `download ${url.href} ${network.route(url).target.href}`;
  // Validators and body share one entry, so that concurrent runs cannot mix them up.
  const stored = cache.get(key);
  const split = stored?.indexOf("\n") ?? 0;
  const headers = stored && JSON.parse(stored.toString("utf8", 0, split));
  // A private index may list URLs that need no login, but that only its readers know.
  let anonymous = !url.search && !network.logins.forFile(home, home);
  const authorize = (hop: URL): string | undefined => {
    const login = network.logins.forFile(hop, home);
    anonymous &&= !login;
    return login && basicAuthorization(login, secrets);
  };
  const response = await network.get(url, { ...options, headers, authorize });
  const { status, body } = response;
  if (stored && status === 304) return { body: stored.subarray(split + 1) };
  if (isAbsent(response))
    throw new MissingError(`${addressOf(url)} does not exist: the server answered ${status}.`, { mayBeHidden: true });
  if (status !== 200) throw refusedBy(response);

  const unframed = !response.headers["content-length"] && !response.headers["transfer-encoding"];
  const validators = inspect({ body, unframed, anonymous }) && !unframed && validatorsOf(response);
  if (validators) cache.put(key, Buffer.concat([Buffer.from(`${JSON.stringify(validators)}\n`), body]), anonymous);
  return { body, unframed };
}

export const isWebPage = (body: Buffer): boolean =>
  /^\s*(<!--.*?-->\s*)?<(!doctype html|html|head|body)\b/is.test(body.toString("utf8", 0, 1024));

const parses = (body: Buffer): boolean =>
  !(catching(YamlError, () => parseYamlDocuments(body.toString(), "lenient")) instanceof YamlError);

export async function downloadFile(runtime: NetworkRuntime, text: string): Promise<Buffer> {
  const url = parseUrl(text);
  if (!isHttp(url)) throw new UnreachableError(`${quoteUrl(text)} is not an http:// or https:// URL.`);
  const inspect = ({ body, unframed }: Download): boolean => {
    // These paths name a web page, such as a forge's view of a file, and Flux gets that page too.
    if (isWebPage(body) && !/\.html?$|\/blob\//.test(url.pathname))
      throw new UnreachableError(`${addressOf(url)} answered with a web page, such as a sign-in page.`);
    if (unframed && /\.(ya?ml|json)$/.test(url.pathname) && !parses(body))
      throw new UnreachableError(`${addressOf(url)} seems to be cut short.`);
    return !holdsSecret(body);
  };
  return (await download(runtime, url, { maxBytes: LIMITS.fileBytes, inspect })).body;
}

const SECRET_MANIFEST = /(?:^|[\s{,])["']?(?:kind["']?: *["']?Secret["']?\s*(?:[,}#]|$)|secretGenerator["']?:)/m;

/** Whether a remote file may define a Secret, and so must stay out of the cache. */
export function holdsSecret(content: Buffer): boolean {
  return content.includes("ecret") && SECRET_MANIFEST.test(content.toString("latin1"));
}

/** Bounds the work of every pattern that reads a URL, a name or a ref. */
export function requireShortAddress(text: string): void {
  if (text.length > LIMITS.addressLength)
    throw new LimitError(`The address of a source is past the limit of ${LIMITS.addressLength} characters.`);
}
