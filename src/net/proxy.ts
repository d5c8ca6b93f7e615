import { UnreachableError } from "../util/errors.ts";
import { refusedKind } from "./address-guard.ts";
import { isHttp, parseUrl } from "./mirrors.ts";

function isExempt(url: URL, noProxy: string): boolean {
  const names = [url.hostname, `${url.hostname}:${url.port || (url.protocol === "https:" ? 443 : 80)}`];
  return noProxy
    .toLowerCase()
    .split(/[\s,]+/)
    .map((entry) => entry.replace(/^\*?\./, ""))
    .some((entry) => entry === "*" || (entry !== "" && names.some((name) => `.${name}`.endsWith(`.${entry}`))));
}

/** As the Actions toolkit chooses: either case, host suffixes and `*` in `no_proxy`, and loopback always direct. */
export function proxyFor(url: URL, env: NodeJS.ProcessEnv): URL | undefined {
  const name = url.protocol === "https:" ? "https_proxy" : "http_proxy";
  const setting = env[name] || env[name.toUpperCase()];
  if (!setting || refusedKind(url.hostname) === "loopback") return undefined;
  if (isExempt(url, env.no_proxy || env.NO_PROXY || "")) return undefined;
  const proxy = parseUrl(setting.includes("://") ? setting : `http://${setting}`);
  if (!isHttp(proxy)) throw new UnreachableError(`${name} is not an http:// or https:// URL.`);
  return proxy;
}
