import { UsageError } from "../util/errors.ts";

export interface Route {
  /** Where the request really goes. */
  target: URL;
  /** The user chose the target, so the address guard does not apply. */
  mirrored: boolean;
}

export type Router = (url: URL) => Route;

export const HOST_PATTERN = /^(?:[\w.-]+|\[[\da-f:.]+\])(?::\d+)?$/i;

export function parseUrl(text: string, base?: URL): URL | undefined {
  return URL.canParse(text, base?.href) ? new URL(text, base) : undefined;
}

export function isHttp(url: URL | undefined): url is URL {
  return url?.protocol === "https:" || url?.protocol === "http:";
}

function parseMirror(entry: string): [string, URL] {
  const [, host = "", origin = ""] = /^\s*([^=\s]+)\s*=\s*(\S+)\s*$/.exec(entry) ?? [];
  const url = parseUrl(origin.includes("://") ? origin : `https://${origin}`);
  if (entry.includes("@")) throw new UsageError("A mirror cannot hold a login: give it as a credential for its host.");
  if ((host !== "*" && !HOST_PATTERN.test(host)) || !isHttp(url) || url.search || url.hash) {
    throw new UsageError(`The mirror "${entry}" is not HOST=ORIGIN, as in ghcr.io=https://registry.example.com.`);
  }
  return [host.toLowerCase(), url];
}

const prefixOf = (origin: URL): string => `${origin.origin}${origin.pathname.replace(/\/+$/, "")}`;

export function parseMirrors(entries: readonly string[]): Router {
  const mirrors = new Map(entries.filter((entry) => entry.trim() !== "").map(parseMirror));
  return (url) => {
    const hostname = url.hostname.toLowerCase();
    const port = url.port || { "https:": "443", "http:": "80" }[url.protocol];
    const named = mirrors.get(`${hostname}:${port}`) ?? mirrors.get(hostname);
    // A mirror names itself in its redirects, its index and its token realm.
    const address = `${url.origin}${url.pathname}/`;
    if (!named && [...mirrors.values()].some((origin) => address.startsWith(`${prefixOf(origin)}/`))) {
      return { target: url, mirrored: true };
    }
    const origin = named ?? mirrors.get("*");
    if (!origin) return { target: url, mirrored: false };
    return { target: new URL(`${prefixOf(origin)}${url.pathname}${url.search}`), mirrored: true };
  };
}

/** Whether `url` is on the host of `home`: by its name, by a move to HTTPS, or by the address of its mirror. */
export function isSameHost(url: URL, home: URL, route: Router): boolean {
  const upgraded = url.protocol === "https:" && url.host === home.host;
  return upgraded || url.origin === home.origin || url.origin === route(home).target.origin;
}

/** For messages: a login or a query may be a secret. */
export function addressOf({ protocol, host, pathname }: URL): string {
  return `${protocol}//${host}${pathname}`;
}

export function describeHost(url: URL, route: Router): string {
  return route(url).target.host === url.host ? url.host : `${url.host} (through its mirror)`;
}
