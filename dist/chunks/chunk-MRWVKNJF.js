import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  UsageError
} from "./chunk-AK7WFAKL.js";

// src/tools/mirrors.ts
var HOST_PATTERN = /^(?:[\w.-]+|\[[\da-f:.]+\])(?::\d+)?$/i;
function parseUrl(text, base) {
  return URL.canParse(text, base?.href) ? new URL(text, base) : void 0;
}
function isHttp(url) {
  return url?.protocol === "https:" || url?.protocol === "http:";
}
function parseMirror(entry) {
  const [, host = "", origin = ""] = /^\s*([^=\s]+)\s*=\s*(\S+)\s*$/.exec(entry) ?? [];
  const url = parseUrl(origin.includes("://") ? origin : `https://${origin}`);
  if (entry.includes("@")) throw new UsageError("A mirror cannot hold a login: give it as a credential for its host.");
  if (host !== "*" && !HOST_PATTERN.test(host) || !isHttp(url) || url.search || url.hash) {
    throw new UsageError(`The mirror "${entry}" is not HOST=ORIGIN, as in ghcr.io=https://registry.example.com.`);
  }
  return [host.toLowerCase(), url];
}
var prefixOf = (origin) => `${origin.origin}${origin.pathname.replace(/\/+$/, "")}`;
function parseMirrors(entries) {
  const mirrors = new Map(entries.filter((entry) => entry.trim() !== "").map(parseMirror));
  return (url) => {
    const hostname = url.hostname.toLowerCase();
    const port = url.port || { "https:": "443", "http:": "80" }[url.protocol];
    const named = mirrors.get(`${hostname}:${port}`) ?? mirrors.get(hostname);
    const address = `${url.origin}${url.pathname}/`;
    if (!named && [...mirrors.values()].some((origin2) => address.startsWith(`${prefixOf(origin2)}/`))) {
      return { target: url, mirrored: true };
    }
    const origin = named ?? mirrors.get("*");
    if (!origin) return { target: url, mirrored: false };
    return { target: new URL(`${prefixOf(origin)}${url.pathname}${url.search}`), mirrored: true };
  };
}
function isSameHost(url, home, route) {
  const upgraded = url.protocol === "https:" && url.host === home.host;
  return upgraded || url.origin === home.origin || url.origin === route(home).target.origin;
}
function addressOf({ protocol, host, pathname }) {
  return `${protocol}//${host}${pathname}`;
}
function describeHost(url, route) {
  return route(url).target.host === url.host ? url.host : `${url.host} (through its mirror)`;
}

export {
  HOST_PATTERN,
  parseUrl,
  isHttp,
  parseMirrors,
  isSameHost,
  addressOf,
  describeHost
};
