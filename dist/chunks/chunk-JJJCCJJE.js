import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  HOST_PATTERN
} from "./chunk-MRWVKNJF.js";
import {
  UsageError
} from "./chunk-AK7WFAKL.js";

// src/tools/credentials.ts
import { unescape as decode } from "node:querystring";
function basicAuthorization({ username, password }, secrets) {
  secrets.add(password);
  secrets.add(`${username}:${password}`);
  return `Basic ${Buffer.from(`${username}:${password}`).toString("base64")}`;
}
function loginOfUrl({ username, password }) {
  return username || password ? { username: decode(username), password: decode(password) } : void 0;
}
function parseCredentials(entries, secrets) {
  const logins = /* @__PURE__ */ new Map();
  for (const [index, entry] of entries.entries()) {
    if (entry.trim() === "") continue;
    const [, host = "", username = "", password = ""] = /^([^=]+)=([^:]*):(.+)$/.exec(entry.trim()) ?? [];
    if (!HOST_PATTERN.test(host))
      throw new UsageError(`Entry ${index + 1} of the credentials is not HOST=USER:PASSWORD.`);
    basicAuthorization({ username, password }, secrets);
    logins.set(host.toLowerCase().replace(/:443$/, ""), { username, password });
  }
  return logins;
}

export {
  basicAuthorization,
  loginOfUrl,
  parseCredentials
};
