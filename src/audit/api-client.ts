import { readFileSync } from "node:fs";
import http, { type IncomingMessage } from "node:http";
import https, { type RequestOptions } from "node:https";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { createGunzip } from "node:zlib";
import { KubeConfig } from "@kubernetes/client-node/dist/config.js";
import { type Fields, isFields, listAt, textAt } from "../kube/object.ts";
import { proxyFor } from "../net/proxy.ts";
import type { Secrets } from "../secrets/secrets.ts";
import { LimitError, messageOf, UnreachableError } from "../util/errors.ts";
import { LIMITS } from "../util/limits.ts";
import { runExecPlugin } from "./exec-plugin.ts";
import type { KubeContext } from "./kubeconfig.ts";

const ATTEMPTS = 3;
const LONGEST_WAIT_SECONDS = 10;

export interface Reply {
  status: 200 | 403 | 404 | 410;
  body: Fields;
}

/** GET is all that it can do. Any answer that `Reply` does not list rejects with `UnreachableError`. */
export type ApiClient = (path: string, query?: Record<string, string>) => Promise<Reply>;

interface ClientOptions {
  env: NodeJS.ProcessEnv;
  secrets: Secrets;
  idleMs?: number;
}

interface RawReply {
  status: number;
  retryAfter: number;
  text: string;
}

export async function connect(context: KubeContext, options: ClientOptions): Promise<ApiClient> {
  const { env, secrets, idleMs = LIMITS.requestIdleMs } = options;
  const fault = (text: string): UnreachableError =>
    new UnreachableError(secrets.mask(text).replace(/\s+/g, " ").trim());
  const login = await logIn(context, env, secrets).catch((error) => {
    throw fault(`Cannot log in to context "${context.name}": ${messageOf(error)}`);
  });
  const server = context.cluster.server.replace(/\/$/, "");
  const cluster = `the cluster of context "${context.name}" at ${server.replace(/\/\/[^/]*@/, "//")}`;

  return async (path, query) => {
    const url = `${server}${path}${query ? `?${new URLSearchParams(query)}` : ""}`;
    for (let attempt = 1; ; attempt++) {
      const { status, retryAfter, text } = await send(url, login, idleMs).catch((error) => {
        if (error instanceof LimitError) throw error;
        throw fault(`Cannot reach ${cluster}: ${messageOf(error) || textAt(error, "code")}`);
      });
      if (status === 403 || status === 404 || status === 410) return { status, body: {} };
      if (status === 401) throw fault(`The login to ${cluster} has expired or is not valid (401). Log in again.`);
      const body = parseBody(text);
      if (status === 200 && body) return { status, body };
      if (attempt === ATTEMPTS || (status !== 429 && status < 500)) {
        const said = textAt(body, "message") ?? "not as a Kubernetes API server does";
        throw fault(`Cannot read ${cluster}: it answers ${status}, ${said}`);
      }
      await sleep(1000 * Math.min(Number.isNaN(retryAfter) ? attempt : retryAfter, LONGEST_WAIT_SECONDS));
    }
  };
}

async function logIn(context: KubeContext, env: NodeJS.ProcessEnv, secrets: Secrets): Promise<RequestOptions> {
  const { exec, tokenFile, ...user } = context.user;
  if (typeof tokenFile === "string") user.token = readFileSync(tokenFile, "utf8").trim();
  if (isFields(exec) && !user.token) Object.assign(user, await runExecPlugin(exec, context.cluster, env));
  if (typeof user.token === "string") secrets.add(user.token);

  const server = new URL(context.cluster.server);
  const cluster = {
    ...context.cluster,
    "proxy-url": textAt(context.cluster, "proxy-url") ?? proxyFor(server, env)?.href,
    // The library takes plain HTTP, as `kubectl proxy` serves it, only with this key set.
    ...(server.protocol === "http:" && { "insecure-skip-tls-verify": true }),
  };
  const config = new KubeConfig();
  config.loadFromString(
    JSON.stringify({
      "current-context": "chosen",
      contexts: [{ name: "chosen", context: { cluster: "chosen", user: "chosen" } }],
      clusters: [{ name: "chosen", cluster }],
      users: [{ name: "chosen", user }],
    }),
  );
  const groups = listAt(user, "as-groups").map(String);
  const login: RequestOptions = {
    headers: {
      accept: "application/json",
      "accept-encoding": "gzip",
      "user-agent": "flux-preflight",
      ...(groups.length > 0 && { "impersonate-group": groups }),
    },
  };
  await config.applyToHTTPSOptions(login);
  return login;
}

async function send(url: string, login: RequestOptions, idleMs: number): Promise<RawReply> {
  const signal = AbortSignal.timeout(LIMITS.requestMs);
  const request = (url.startsWith("http:") ? http : https).get(url, { ...login, signal });
  // A timer of our own, as the socket's does not run while a proxy or a TLS handshake keeps us waiting.
  let idle: NodeJS.Timeout | undefined;
  const failed = new Promise<never>((_, reject) => {
    request.on("error", reject);
    idle = setTimeout(() => reject(new Error(`no answer for ${idleMs / 1000} s`)), idleMs);
  });
  const read = async (): Promise<RawReply> => {
    const response = await new Promise<IncomingMessage>((resolve) => request.on("response", resolve));
    const chunks: Buffer[] = [];
    let size = 0;
    const collect = async (body: AsyncIterable<Buffer>): Promise<void> => {
      for await (const chunk of body) {
        idle?.refresh();
        size += chunk.length;
        if (size > LIMITS.downloadBytes) {
          throw new LimitError(`An answer of the API server is past the limit of ${LIMITS.downloadBytes} bytes.`);
        }
        chunks.push(chunk);
      }
    };
    if (response.headers["content-encoding"] === "gzip") await pipeline(response, createGunzip(), collect);
    else await collect(response);
    const retryAfter = Number(response.headers["retry-after"]);
    return { status: response.statusCode ?? 0, retryAfter, text: Buffer.concat(chunks).toString() };
  };
  try {
    return await Promise.race([read(), failed]);
  } finally {
    clearTimeout(idle);
    request.destroy();
  }
}

function parseBody(text: string): Fields | undefined {
  try {
    const body: unknown = JSON.parse(text);
    return isFields(body) ? body : undefined;
  } catch {
    return undefined;
  }
}
