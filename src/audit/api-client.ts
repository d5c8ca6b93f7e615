import { once } from "node:events";
import type { RequestOptions } from "node:https";
import { pipeline } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { createGunzip } from "node:zlib";
import { type Fields, isFields, textAt } from "../kube/object.ts";
import type { Secrets } from "../secrets/secrets.ts";
import { LIMITS, LimitError, messageOf, UnreachableError } from "../util/errors.ts";
import { readLimited } from "./cluster.ts";
import type { KubeContext } from "./kubeconfig.ts";
import { logIn } from "./login.ts";
import { moduleFor } from "./proxy-agent.ts";

const ATTEMPTS = 3;
const LONGEST_WAIT_SECONDS = 10;

export interface Reply {
  status: 200 | 403 | 404 | 410;
  body: Fields;
}

/** Sends only GET requests. Any answer that `Reply` does not list rejects with `UnreachableError`. */
export type ApiClient = (path: string, query?: Record<string, string>) => Promise<Reply>;

export async function connect(
  context: KubeContext,
  { env, secrets, idleMs = LIMITS.requestIdleMs }: { env: NodeJS.ProcessEnv; secrets: Secrets; idleMs?: number },
): Promise<ApiClient> {
  const unreachable = (text: string): UnreachableError =>
    new UnreachableError(secrets.mask(text).replace(/\s+/g, " ").trim());
  const login = await logIn(context, env, secrets).catch((error) => {
    throw unreachable(`Cannot log in to context "${context.name}": ${messageOf(error)}`);
  });
  const server = context.cluster.server.replace(/\/$/, "");
  const cluster = `the cluster of context "${context.name}" at ${server.replace(/\/\/[^/]*@/, "//")}`;

  return async (path, query) => {
    const url = `${server}${path}${query ? `?${new URLSearchParams(query)}` : ""}`;
    for (let attempt = 1; ; attempt++) {
      const { status, retryAfter, text } = await send(url, login, idleMs).catch((error) => {
        if (error instanceof LimitError) throw error;
        throw unreachable(`Cannot reach ${cluster}: ${messageOf(error) || textAt(error, "code")}`);
      });
      if (status === 403 || status === 404 || status === 410) return { status, body: {} };
      if (status === 401) throw unreachable(`The login to ${cluster} has expired or is not valid (401). Log in again.`);
      const body = parseBody(text);
      if (status === 200 && body) return { status, body };
      if (attempt === ATTEMPTS || (status !== 429 && status < 500)) {
        const said = textAt(body, "message") ?? "not as a Kubernetes API server does";
        throw unreachable(`Cannot read ${cluster}: it answers ${status}, ${said}`);
      }
      await sleep(1000 * Math.min(Number.isNaN(retryAfter) ? attempt : retryAfter, LONGEST_WAIT_SECONDS));
    }
  };
}

type RawReply = { status: number; retryAfter: number; text: string };

async function send(url: string, login: RequestOptions, idleMs: number): Promise<RawReply> {
  const signal = AbortSignal.timeout(LIMITS.requestMs);
  const request = moduleFor(new URL(url)).get(url, { ...login, signal });
  // The socket's own timer does not run during a proxy's or a TLS handshake.
  let idle: NodeJS.Timeout | undefined;
  const failed = new Promise<never>((_, reject) => {
    request.on("error", reject);
    idle = setTimeout(() => reject(new Error(`no answer for ${idleMs / 1000} s`)), idleMs);
  });
  const read = async (): Promise<RawReply> => {
    const [response] = await once(request, "response");
    const body =
      response.headers["content-encoding"] === "gzip" ? pipeline(response, createGunzip(), () => {}) : response;
    const text = (await readLimited(body, "An answer of the API server", () => idle?.refresh())).toString();
    return { status: response.statusCode, retryAfter: Number(response.headers["retry-after"]), text };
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
