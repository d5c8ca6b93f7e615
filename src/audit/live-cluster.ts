import { parseKubeVersion } from "../config/platform.ts";
import type { ResourceId } from "../kube/id.ts";
import { isKubeObject, type KubeObject, listAt, textAt, valueAt } from "../kube/object.ts";
import { UnreachableError, UsageError } from "../util/errors.ts";
import { memoize, once } from "../util/memoize.ts";
import type { ApiClient, Reply } from "./api-client.ts";
import { type AuditedCluster, type Found, HELM_GROUP, itemsOf } from "./cluster.ts";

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

async function list(
  client: ApiClient,
  path: string,
  query: Record<string, string> = {},
): Promise<KubeObject[] | "absent" | "forbidden"> {
  let items: KubeObject[] = [];
  let next: string | undefined;
  for (let attempt = 1; attempt <= LIST_ATTEMPTS; ) {
    const { status, body } = await client(path, { ...query, limit: `${PAGE_SIZE}`, ...(next && { continue: next }) });
    if (status === 403) return "forbidden";
    if (status === 404) return "absent";
    if (status === 410) {
      // The server has dropped the snapshot that the earlier pages came from.
      [items, next] = [[], undefined];
      attempt++;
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
