import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  basicAuthorization
} from "./chunk-JJJCCJJE.js";
import {
  addressOf,
  isHttp,
  parseUrl
} from "./chunk-MRWVKNJF.js";
import {
  MissingError
} from "./chunk-HNDP5EME.js";
import {
  quote
} from "./chunk-ITJGERHY.js";
import {
  LIMITS
} from "./chunk-MAGNOE64.js";
import {
  UnreachableError
} from "./chunk-AK7WFAKL.js";

// src/sources/holds-secret.ts
var SECRET_MANIFEST = /(?:^|[\s{,])["']?(?:kind["']?: *["']?Secret["']?\s*(?:[,}#]|$)|secretGenerator["']?:)/m;
function holdsSecret(content) {
  return content.includes("ecret") && SECRET_MANIFEST.test(content.toString("latin1"));
}

// src/sources/download.ts
function quoteUrl(text) {
  return quote(text.replace(/(?<![^/])[^/]*@|[?#].*/gs, ""));
}
var isAbsent = ({ status }) => status === 404 || status === 410;
function refusedBy({ url, status }) {
  const hint = status === 401 || status === 403 ? ": it wants a login that is missing, wrong or not allowed there" : "";
  return new UnreachableError(`${url.host} answered ${status} for ${url.pathname}${hint}.`);
}
function validatorsOf({ headers }) {
  const { etag, date, "last-modified": modified } = headers;
  if (etag) return { "if-none-match": etag };
  return modified && !(Date.parse(date ?? "") <= Date.parse(modified)) ? { "if-modified-since": modified } : void 0;
}
async function getWithLogin({ network, secrets }, url, { home = url, ...options }) {
  const logins = await network.logins();
  const authorize = (hop) => {
    const login = logins.forFile(hop, home);
    return login && basicAuthorization(login, secrets);
  };
  const response = await network.get(url, { ...options, authorize });
  if (response.status === 200 || response.status === 304 && options.headers) return response;
  if (!isAbsent(response)) throw refusedBy(response);
  throw new MissingError(`${addressOf(url)} does not exist: the server answered ${response.status}.`);
}
async function download(runtime, url, options) {
  const key = `download ${url.href} ${runtime.network.route(url).target.href}`;
  const stored = runtime.cache.get(key);
  const split = stored?.indexOf("\n") ?? 0;
  const headers = stored && JSON.parse(stored.toString("utf8", 0, split));
  const response = await getWithLogin(runtime, url, { ...options, headers });
  if (stored && response.status === 304) return stored.subarray(split + 1);
  const validators = validatorsOf(response);
  if (validators && options.cacheable?.(response.body) !== false)
    runtime.cache.put(key, Buffer.concat([Buffer.from(`${JSON.stringify(validators)}
`), response.body]));
  return response.body;
}
async function downloadFile(runtime, text) {
  const url = parseUrl(text);
  if (!isHttp(url)) throw new UnreachableError(`${quoteUrl(text)} is not an http:// or https:// URL.`);
  return download(runtime, url, { maxBytes: LIMITS.fileBytes, cacheable: (content) => !holdsSecret(content) });
}

export {
  holdsSecret,
  quoteUrl,
  isAbsent,
  refusedBy,
  getWithLogin,
  download,
  downloadFile
};
