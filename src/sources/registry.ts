import { createHash } from "node:crypto";
import type { HttpOptions, HttpResponse } from "../net/http-client.ts";
import { basicAuthorization, type Login } from "../net/logins.ts";
import { isHttp, isSameHost, parseUrl } from "../net/mirrors.ts";
import type { NetworkRuntime } from "../runtime/runtime.ts";
import { sha256 } from "../util/digest.ts";
import { attempt, LIMITS, LimitError, UnreachableError } from "../util/errors.ts";
import { memoize, once } from "../util/memoize.ts";
import { isAbsent, quoteUrl, refusedBy } from "./download.ts";
import { MissingError } from "./missing.ts";

const TAGS_A_PAGE = 1000;
const FIRST_TAGS = `tags/list?n=${TAGS_A_PAGE}`;
const MANIFEST_TYPES = [
  "application/vnd.oci.image.manifest.v1+json",
  "application/vnd.oci.image.index.v1+json",
  "application/vnd.docker.distribution.manifest.v2+json",
  "application/vnd.docker.distribution.manifest.list.v2+json",
].join(", ");

const DIGEST = /^(?:sha256:[\da-f]{64}|sha512:[\da-f]{128})$/;
const TAG = /^\w[\w.-]{0,127}$/;
const REPOSITORY_URL = /^oci:\/\/([^/@?#\\]+)((?:\/\w[\w.-]*)+)\/*$/;

export interface Descriptor {
  mediaType?: string;
  digest: string;
  platform?: { os?: string; architecture?: string };
}

export interface OciManifest {
  digest: string;
  layers: Descriptor[];
  /** Of an image index. */
  manifests: Descriptor[];
}

/** One repository of a registry, by the OCI distribution API. Undefined is the registry's own "not found". */
export interface Repository {
  /** `oci://host/path` */
  readonly name: string;
  tags(): Promise<string[] | undefined>;
  manifest(reference: string): Promise<OciManifest | undefined>;
  /** Asks with a HEAD, which Docker Hub does not count as a pull. */
  has(reference: string): Promise<boolean>;
  blob(digest: string): Promise<Buffer>;
}

export type Registry = (url: string, insecure?: boolean) => Repository;

function locate(url: string, insecure: boolean): { origin: URL; path: string } {
  const [, host = "", path = ""] = REPOSITORY_URL.exec(url) ?? [];
  const hub = /^(index\.)?docker\.io$/.test(host);
  const origin = parseUrl(`${insecure ? "http" : "https"}://${hub ? "registry-1.docker.io" : host}`);
  if (!origin) throw new MissingError(`${quoteUrl(url)} is not oci://HOST/REPOSITORY, without a tag.`);
  return { origin, path: hub && path.lastIndexOf("/") === 0 ? `library${path}` : path.slice(1) };
}

function openRepository(runtime: NetworkRuntime, name: string, insecure: boolean): Repository {
  const { network, cache } = runtime;
  const { origin: usual, path } = locate(name, insecure);
  // A mirror of Docker Hub is named as the repository writes it.
  const written = new URL(`${usual.protocol}//${name.split("/")[2]}`);
  const origin = network.route(written).mirrored ? written : usual;
  const endpoint = (suffix: string): URL => new URL(`/v2/${path}/${suffix}`, origin);
  let granted: Promise<string | undefined> | undefined;

  const store = async (key: string, content: Buffer): Promise<void> =>
    cache.put(key, content, !granted || !(await network.logins.forRegistry(origin)));

  async function get(url: URL, options: HttpOptions = {}): Promise<HttpResponse | undefined> {
    const isOwn = (hop: URL): boolean => isSameHost(hop, origin, network.route);
    const send = (): Promise<HttpResponse> =>
      network.get(url, { ...options, authorize: (hop) => (isOwn(hop) ? granted : undefined) });
    const before = granted;
    let response = await send();
    if (response.status === 401) {
      // Requests that were refused together share one new token.
      const challenge = response.headers["www-authenticate"] ?? "";
      if (granted === before && isOwn(response.url)) granted = answerChallenge(runtime, origin, path, challenge);
      if (granted !== before && (await granted)) response = await send();
    }
    if (response.status === 200) return response;
    if (isAbsent(response)) return undefined;
    throw refusedBy(response);
  }

  const unexpected = (what: string): Error =>
    new UnreachableError(`${origin.host} answered with something other than ${what} of ${name}.`);
  const parse = (body: Buffer): Record<string, unknown> => ({ ...attempt(() => JSON.parse(body.toString())) });

  function verify(content: Buffer, digest: string): Buffer {
    const [algorithm, hex] = digest.split(":") as [string, string];
    if (createHash(algorithm).update(content).digest("hex") === hex) return content;
    throw new UnreachableError(`What ${origin.host} sent for ${name} does not have the digest ${digest}.`);
  }

  async function listTags(): Promise<string[] | undefined> {
    const pages: string[][] = [];
    let bytes = 0;
    for (let url = endpoint(FIRST_TAGS); pages.length < LIMITS.tagPages; ) {
      const response = await get(url, { maxBytes: LIMITS.fileBytes });
      if (!response && pages.length === 0) return undefined;
      if (!response) throw new UnreachableError(`${origin.host} lost a page of the tags of ${name}.`);
      bytes += response.body.length;
      if (bytes > LIMITS.fileBytes)
        throw new LimitError(`The tags of ${name} are past the limit of ${LIMITS.fileBytes / 2 ** 20} MiB.`);
      const { tags } = parse(response.body);
      // An empty list may be null. Anything else is no proof that a version is missing.
      if (tags !== null && !Array.isArray(tags)) throw unexpected("the tags");
      const page = tags?.map(String) ?? [];
      // A registry that ignores `last` gives the same page again.
      if (page.length > 0 && page.at(-1) === pages.at(-1)?.at(-1) && !response.headers.link) return pages.flat();
      pages.push(page);
      const link = /<([^<>]+)>[^,<]*rel="?next/.exec(String(response.headers.link ?? ""))?.[1];
      // The Link header is optional, so a full page may have more after it.
      const after =
        page.length === TAGS_A_PAGE ? `${FIRST_TAGS}&last=${encodeURIComponent(page.at(-1) as string)}` : "";
      const next = link ? parseUrl(link, response.url) : after ? endpoint(after) : undefined;
      if (!isHttp(next)) return pages.flat();
      url = next;
    }
    throw new LimitError(`The tags of ${name} are past the limit of ${LIMITS.tagPages} pages.`);
  }

  async function fetchManifest(reference: string): Promise<OciManifest | undefined> {
    const byDigest = DIGEST.test(reference);
    if (!byDigest && !TAG.test(reference)) return undefined;
    const url = endpoint(`manifests/${reference}`);
    const key = `manifest ${network.route(url).target.href} ${name}`;
    const options = { headers: { accept: MANIFEST_TYPES }, maxBytes: LIMITS.manifestBytes };
    const known = cache.get(key);
    // Docker Hub counts a GET as a pull, but not a HEAD. If the HEAD fails, the GET decides.
    const head = known && (await get(url, { ...options, method: "HEAD" }).catch(() => undefined));
    const current = head && (byDigest || head.headers["docker-content-digest"] === `sha256:${sha256(known)}`);
    const body = current ? known : (await get(url, options))?.body;
    if (!body) return undefined;
    // Like Flux, this trusts a tag's content over the digest that the registry states for it.
    if (byDigest) verify(body, reference);
    const { layers = [], manifests = [], schemaVersion } = parse(body);
    const isValid = (list: unknown): list is Descriptor[] =>
      Array.isArray(list) && list.every((item) => DIGEST.test(item?.digest));
    if (schemaVersion !== 2 || !isValid(layers) || !isValid(manifests)) throw unexpected("a manifest");
    if (!current) await store(key, body);
    return { digest: byDigest ? reference : `sha256:${sha256(body)}`, layers, manifests };
  }

  async function fetchBlob(digest: string): Promise<Buffer> {
    const known = cache.get(`content ${digest}`);
    if (known) return known;
    const response = await get(endpoint(`blobs/${digest}`));
    if (!response) throw new UnreachableError(`${origin.host} answered 404 for a layer that ${name} lists.`);
    await store(`content ${digest}`, verify(response.body, digest));
    return response.body;
  }

  const manifests = new Map<string, Promise<OciManifest | undefined>>();
  const blobs = new Map<string, Promise<Buffer>>();
  return {
    name,
    tags: once(listTags),
    manifest: (reference) => memoize(manifests, reference, () => fetchManifest(reference)),
    has: async (reference) =>
      (await get(endpoint(`manifests/${reference}`), { method: "HEAD", headers: { accept: MANIFEST_TYPES } })) !==
      undefined,
    blob: (digest) => memoize(blobs, digest, () => fetchBlob(digest)),
  };
}

export function createRegistry(runtime: NetworkRuntime): Registry {
  const repositories = new Map<string, Repository>();
  return (url, insecure = false) =>
    memoize(repositories, `${insecure} ${url}`, () => openRepository(runtime, url, insecure));
}

/** Registries whose own token service has another name. */
const TOKEN_SERVICES = new Map([
  ["https://registry-1.docker.io", "https://auth.docker.io"],
  ["https://registry.gitlab.com", "https://gitlab.com"],
]);

function parameterOf(challenge: string, name: string): string | undefined {
  const parameters = [...challenge.matchAll(/(\w+)\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^\s,]*))/g)];
  const [, , quoted, bare] = parameters.find(([, key]) => key?.toLowerCase() === name) ?? [];
  return quoted?.replace(/\\(.)/g, "$1") ?? bare;
}

function parseToken(body: Buffer): string | undefined {
  const { token, access_token: accessToken } = JSON.parse(body.toString());
  return /^[!-~]+$/.exec(token || accessToken || "")?.[0];
}

/** The `Authorization` header that answers a registry's challenge for one repository, if there is any. */
async function answerChallenge(
  { network, secrets }: NetworkRuntime,
  registry: URL,
  repository: string,
  challenge: string,
): Promise<string | undefined> {
  const { logins } = network;
  const login = await logins.forRegistry(registry);
  if (!/(^|,)\s*bearer\s/i.test(challenge)) return login && basicAuthorization(login, secrets);

  const realm = parseUrl(parameterOf(challenge, "realm") ?? "", registry);
  if (!isHttp(realm)) throw new UnreachableError(`${registry.host} names no HTTP URL at which to get a token.`);
  const service = parameterOf(challenge, "service");
  if (service) realm.searchParams.set("service", service);
  realm.searchParams.set("scope", parameterOf(challenge, "scope") || `repository:${repository}:pull`);

  const loginAt = (url: URL): Login | undefined => {
    if (isSameHost(url, registry, network.route) || url.origin === TOKEN_SERVICES.get(registry.origin)) return login;
    // The registry receives the token, so a registry without a login must not obtain one with another host's.
    return login && logins.given(url);
  };
  const authorize = (url: URL): string | undefined => {
    const allowed = loginAt(url);
    return allowed && basicAuthorization(allowed, secrets);
  };
  let response = await network.get(realm, { authorize, maxBytes: LIMITS.manifestBytes });
  // An expired login must not hide a public repository.
  if ([401, 403].includes(response.status) && loginAt(realm))
    response = await network.get(realm, { maxBytes: LIMITS.manifestBytes });
  if (response.status !== 200) {
    throw new UnreachableError(`${registry.host} gave no token for ${repository}. ${refusedBy(response).message}`);
  }
  const token = attempt(() => parseToken(response.body));
  if (!token) throw new UnreachableError(`${realm.host} answered without a token.`);
  secrets.add(token);
  return `Bearer ${token}`;
}
