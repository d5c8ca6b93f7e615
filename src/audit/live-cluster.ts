import { once as nextEvent } from "node:events";
import type { RequestOptions } from "node:https";
import { pipeline } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { createGunzip } from "node:zlib";
import { parseKubeVersion } from "../config/platform.ts";
import type { ResourceId } from "../kube/id.ts";
import { type Fields, isFields, isKubeObject, type KubeObject, listAt, textAt, valueAt } from "../kube/object.ts";
import { moduleFor } from "../net/connections.ts";
import type { Secrets } from "../secrets/secrets.ts";
import { attempt, LIMITS, LimitError, messageOf, UnreachableError, UsageError } from "../util/errors.ts";
import { memoize, once } from "../util/memoize.ts";
import { type AuditedCluster, type Found, HELM_GROUP, itemsOf, readLimited } from "./cluster.ts";
import type { KubeContext } from "./kubeconfig.ts";
import { logIn } from "./login.ts";

const ATTEMPTS = 3;
const LONGEST_WAIT_SECONDS = 10;

export interface Reply {
  status: 200 | 403 | 404 | 410;
  body: Fields;
}

/** Sends only GET requests. Any answer that `Reply` does not list rejects with `UnreachableError`. */
type ApiClient = (path: string, query?: Record<string, string>) => Promise<Reply>;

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
    for (let tries = 1; ; tries++) {
      const { status, retryAfter, text } = await send(url, login, idleMs).catch((error) => {
        if (error instanceof LimitError) throw error;
        throw unreachable(`Cannot reach ${cluster}: ${messageOf(error) || textAt(error, "code")}`);
      });
      if (status === 403 || status === 404 || status === 410) return { status, body: {} };
      if (status === 401) throw unreachable(`The login to ${cluster} has expired or is not valid (401). Log in again.`);
      const body: unknown = attempt(() => JSON.parse(text));
      if (status === 200 && isFields(body)) return { status, body };
      if (tries === ATTEMPTS || (status !== 429 && status < 500)) {
        const said = textAt(body, "message") ?? "not as a Kubernetes API server does";
        throw unreachable(`Cannot read ${cluster}: it answers ${status}, ${said}`);
      }
      await sleep(1000 * Math.min(Number.isNaN(retryAfter) ? tries : retryAfter, LONGEST_WAIT_SECONDS));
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
    const [response] = await nextEvent(request, "response");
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

const RELEASE_VERSIONS = ["v2", "v2beta2", "v2beta1"];
const PAGE_SIZE = 1000;
const LIST_ATTEMPTS = 3;

/** Field selectors have no "or". These two leave out the successes, which are most of a busy cluster's events. */
const EVENT_SELECTORS = ["type=Warning", "reason=UninstallSucceeded"].map(
  (selector) => `involvedObject.kind=HelmRelease,${selector}`,
);

const rootOf = (apiVersion: string): string =>
  `/${apiVersion.includes("/") ? "apis" : "api"}/${apiVersion.split("/").map(encodeURIComponent).join("/")}`;
const scopeOf = (namespace?: string): string => (namespace ? `/namespaces/${encodeURIComponent(namespace)}` : "");

export async function readCluster(client: ApiClient, name: string, namespace?: string): Promise<AuditedCluster> {
  const releases = await listReleases(client, name, namespace);
  const events = await Promise.all(
    EVENT_SELECTORS.map((fieldSelector) => list(client, `/api/v1${scopeOf(namespace)}/events`, { fieldSelector })),
  );
  const replies = new Map<string, Promise<Reply>>();
  const cachedClient: ApiClient = (path) => memoize(replies, path, () => client(path));
  return {
    name,
    live: true,
    releases,
    events: events.every(Array.isArray) ? events.flat() : "forbidden",
    get: (apiVersion, id) => get(cachedClient, apiVersion, id),
    kubeVersion: once(async () => parseKubeVersion(textAt((await client("/version")).body, "gitVersion") ?? "")),
  };
}

async function listReleases(client: ApiClient, name: string, namespace?: string): Promise<KubeObject[]> {
  for (const version of RELEASE_VERSIONS) {
    const releases = await list(client, `/apis/${HELM_GROUP}/${version}${scopeOf(namespace)}/helmreleases`);
    if (releases === "absent") continue;
    if (releases !== "forbidden") return releases;
    const where = namespace ? `in namespace ${namespace}` : "in all namespaces";
    const advice = `Grant it list on helmreleases.${HELM_GROUP}${namespace ? "" : ", or pass --namespace"}`;
    throw new UnreachableError(`The account of context "${name}" may not list HelmReleases ${where} (403). ${advice}.`);
  }
  throw new UsageError(
    `The cluster of context "${name}" serves no HelmRelease API, so Flux's helm-controller is not installed there. ` +
      "Choose another with --context.",
  );
}

type Listed = KubeObject[] | "absent" | "forbidden";

async function list(client: ApiClient, path: string, query: Record<string, string> = {}): Promise<Listed> {
  let items: KubeObject[] = [];
  let next: string | undefined;
  for (let tries = 1; tries <= LIST_ATTEMPTS; ) {
    const { status, body } = await client(path, { ...query, limit: `${PAGE_SIZE}`, ...(next && { continue: next }) });
    if (status === 403) return "forbidden";
    if (status === 404) return "absent";
    if (status === 410) {
      // The server has dropped the snapshot that the earlier pages came from.
      [items, next] = [[], undefined];
      tries++;
      continue;
    }
    if (!textAt(body, "kind")?.endsWith("List"))
      throw new UnreachableError(`The cluster answers ${path} with no list.`);
    for (const object of itemsOf(body).filter(isKubeObject)) {
      object.metadata.managedFields = undefined;
      items.push(object);
    }
    next = textAt(body, "metadata", "continue");
    if (!next) return items;
  }
  throw new UnreachableError(`The cluster's list of ${path} expired ${LIST_ATTEMPTS} times before its last page.`);
}

async function get(client: ApiClient, apiVersion: string, { kind, namespace, name }: ResourceId): Promise<Found> {
  const root = rootOf(apiVersion);
  const discovery = await client(root);
  if (discovery.status === 403) return "forbidden";
  const resource = listAt(discovery.body, "resources").find(
    (entry) => textAt(entry, "kind") === kind && !textAt(entry, "name")?.includes("/"),
  );
  if (!resource) return "absent";
  const scope = scopeOf(valueAt(resource, "namespaced") ? namespace : undefined);
  const { status, body } = await client(`${root}${scope}/${textAt(resource, "name")}/${encodeURIComponent(name)}`);
  if (status === 403) return "forbidden";
  return isKubeObject(body) ? body : "absent";
}
