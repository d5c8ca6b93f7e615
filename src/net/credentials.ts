import { unescape as decode } from "node:querystring";
import type { Secrets } from "../secrets/secrets.ts";
import { UsageError } from "../util/errors.ts";
import { HOST_PATTERN } from "./mirrors.ts";

export interface Login {
  username: string;
  password: string;
}

/** The value of an `Authorization` header. Whatever passes through here is masked from then on. */
export function basicAuthorization({ username, password }: Login, secrets: Secrets): string {
  secrets.add(password);
  secrets.add(`${username}:${password}`);
  return `Basic ${Buffer.from(`${username}:${password}`).toString("base64")}`;
}

/** The login written into a URL. */
export function loginOfUrl({ username, password }: URL): Login | undefined {
  return username || password ? { username: decode(username), password: decode(password) } : undefined;
}

/** By host. A message never quotes an entry, since any part of a malformed one may be the password. */
export function parseCredentials(entries: readonly string[], secrets: Secrets): Map<string, Login> {
  const logins = new Map<string, Login>();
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
