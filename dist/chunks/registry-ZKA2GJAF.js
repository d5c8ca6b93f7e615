import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  isAbsent,
  quoteUrl,
  refusedBy
} from "./chunk-WM2YTFWE.js";
import {
  basicAuthorization
} from "./chunk-JJJCCJJE.js";
import {
  isHttp,
  isSameHost,
  parseUrl
} from "./chunk-MRWVKNJF.js";
import {
  MissingError
} from "./chunk-HNDP5EME.js";
import "./chunk-ITJGERHY.js";
import "./chunk-DZ5XJ3T6.js";
import {
  sha256
} from "./chunk-XNCP2DN5.js";
import {
  LIMITS
} from "./chunk-MAGNOE64.js";
import {
  LimitError,
  UnreachableError
} from "./chunk-AK7WFAKL.js";
import {
  once,
  remember
} from "./chunk-7QPQH3XK.js";
import "./chunk-6E5ESL5F.js";

// src/sources/registry.ts
import { createHash } from "node:crypto";

// src/sources/registry-auth.ts
var TOKEN_SERVICES = /* @__PURE__ */ new Map([
  ["https://registry-1.docker.io", "https://auth.docker.io"],
  ["https://registry.gitlab.com", "https://gitlab.com"]
]);
function parameterOf(challenge, name) {
  const parameters = [...challenge.matchAll(/(\w+)\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^\s,]*))/g)];
  const [, , quoted, bare] = parameters.find(([, key]) => key?.toLowerCase() === name) ?? [];
  return quoted?.replace(/\\(.)/g, "$1") ?? bare;
}
function parseToken(body) {
  try {
    const { token, access_token: accessToken } = JSON.parse(body.toString());
    return /^[!-~]+$/.exec(token || accessToken || "")?.[0];
  } catch {
    return void 0;
  }
}
async function answerChallenge({ network, secrets }, registry, repository, challenge) {
  const logins = await network.logins();
  const login = await logins.forRegistry(registry);
  if (!/(^|,)\s*bearer\s/i.test(challenge)) return login && basicAuthorization(login, secrets);
  const realm = parseUrl(parameterOf(challenge, "realm") ?? "", registry);
  if (!isHttp(realm)) throw new UnreachableError(`${registry.host} names no HTTP URL at which to get a token.`);
  const service = parameterOf(challenge, "service");
  if (service) realm.searchParams.set("service", service);
  realm.searchParams.set("scope", parameterOf(challenge, "scope") || `repository:${repository}:pull`);
  const loginAt = (url) => {
    if (isSameHost(url, registry, network.route) || url.origin === TOKEN_SERVICES.get(registry.origin)) return login;
    return login && logins.given(url);
  };
  const authorize = (url) => {
    const allowed = loginAt(url);
    return allowed && basicAuthorization(allowed, secrets);
  };
  let response = await network.get(realm, { authorize, maxBytes: LIMITS.manifestBytes });
  if ([401, 403].includes(response.status) && loginAt(realm))
    response = await network.get(realm, { maxBytes: LIMITS.manifestBytes });
  if (response.status !== 200) {
    throw new UnreachableError(`${registry.host} gave no token for ${repository}. ${refusedBy(response).message}`);
  }
  const token = parseToken(response.body);
  if (!token) throw new UnreachableError(`${realm.host} answered without a token.`);
  secrets.add(token);
  return `Bearer ${token}`;
}

// src/sources/registry.ts
var TAGS_A_PAGE = 1e3;
var FIRST_TAGS = `tags/list?n=${TAGS_A_PAGE}`;
var MANIFEST_TYPES = [
  "application/vnd.oci.image.manifest.v1+json",
  "application/vnd.oci.image.index.v1+json",
  "application/vnd.docker.distribution.manifest.v2+json",
  "application/vnd.docker.distribution.manifest.list.v2+json"
].join(", ");
var DIGEST = /^(?:sha256:[\da-f]{64}|sha512:[\da-f]{128})$/;
var TAG = /^\w[\w.-]{0,127}$/;
var REPOSITORY_URL = /^oci:\/\/([^/@?#\\]+)((?:\/\w[\w.-]*)+)\/*$/;
function locate(url, insecure) {
  const [, host = "", path = ""] = REPOSITORY_URL.exec(url) ?? [];
  const hub = /^(index\.)?docker\.io$/.test(host);
  const origin = parseUrl(`${insecure ? "http" : "https"}://${hub ? "registry-1.docker.io" : host}`);
  if (!origin) throw new MissingError(`${quoteUrl(url)} is not oci://HOST/REPOSITORY, without a tag.`);
  return { origin, path: hub && path.lastIndexOf("/") === 0 ? `library${path}` : path.slice(1) };
}
function openRepository(runtime, name, insecure) {
  const { network, cache } = runtime;
  const { origin: usual, path } = locate(name, insecure);
  const written = new URL(`${usual.protocol}//${name.split("/")[2]}`);
  const origin = network.route(written).mirrored ? written : usual;
  const endpoint = (suffix) => new URL(`/v2/${path}/${suffix}`, origin);
  let granted;
  async function get(url, options = {}) {
    const isOwn = (hop) => isSameHost(hop, origin, network.route);
    const send = () => network.get(url, { ...options, authorize: (hop) => isOwn(hop) ? granted : void 0 });
    const before = granted;
    let response = await send();
    if (response.status === 401) {
      const challenge = response.headers["www-authenticate"] ?? "";
      if (granted === before && isOwn(response.url)) granted = answerChallenge(runtime, origin, path, challenge);
      if (granted !== before && await granted) response = await send();
    }
    if (response.status === 200) return response;
    if (isAbsent(response)) return void 0;
    throw refusedBy(response);
  }
  function parse(body, what) {
    try {
      return { ...JSON.parse(body.toString()) };
    } catch {
      throw new UnreachableError(`${origin.host} answered with something other than ${what} of ${name}.`);
    }
  }
  function verify(content, digest) {
    const [algorithm, hex] = digest.split(":");
    if (createHash(algorithm).update(content).digest("hex") === hex) return content;
    throw new UnreachableError(`What ${origin.host} sent for ${name} does not have the digest ${digest}.`);
  }
  async function listTags() {
    const pages = [];
    let bytes = 0;
    for (let url = endpoint(FIRST_TAGS); pages.length < LIMITS.tagPages; ) {
      const response = await get(url, { maxBytes: LIMITS.fileBytes });
      if (!response && pages.length === 0) return void 0;
      if (!response) throw new UnreachableError(`${origin.host} lost a page of the tags of ${name}.`);
      bytes += response.body.length;
      if (bytes > LIMITS.fileBytes)
        throw new LimitError(`The tags of ${name} are past the limit of ${LIMITS.fileBytes / 2 ** 20} MiB.`);
      const { tags } = parse(response.body, "the tags");
      if (tags !== null && !Array.isArray(tags))
        throw new UnreachableError(`${origin.host} answered with something other than the tags of ${name}.`);
      const page = tags?.map(String) ?? [];
      if (page.length > 0 && page.at(-1) === pages.at(-1)?.at(-1) && !response.headers.link) return pages.flat();
      pages.push(page);
      const link = /<([^<>]+)>[^,<]*rel="?next/.exec(String(response.headers.link ?? ""))?.[1];
      const after = page.length === TAGS_A_PAGE ? `${FIRST_TAGS}&last=${encodeURIComponent(page.at(-1))}` : "";
      const next = link ? parseUrl(link, response.url) : after ? endpoint(after) : void 0;
      if (!isHttp(next)) return pages.flat();
      url = next;
    }
    throw new LimitError(`The tags of ${name} are past the limit of ${LIMITS.tagPages} pages.`);
  }
  async function fetchManifest(reference) {
    const byDigest = DIGEST.test(reference);
    if (!byDigest && !TAG.test(reference)) return void 0;
    const options = { headers: { accept: MANIFEST_TYPES }, maxBytes: LIMITS.manifestBytes };
    const response = await get(endpoint(`manifests/${reference}`), options);
    if (!response) return void 0;
    const stated = byDigest ? reference : String(response.headers["docker-content-digest"]);
    if (DIGEST.test(stated)) verify(response.body, stated);
    const { layers = [], manifests: manifests2 = [], schemaVersion } = parse(response.body, "a manifest");
    const isValid = (list) => Array.isArray(list) && list.every((item) => DIGEST.test(item?.digest));
    if (schemaVersion !== 2 || !isValid(layers) || !isValid(manifests2)) {
      throw new UnreachableError(`${origin.host} answered with something other than a manifest of ${name}.`);
    }
    return { digest: byDigest ? reference : `sha256:${sha256(response.body)}`, layers, manifests: manifests2 };
  }
  async function fetchBlob(digest) {
    const known = cache.get(`content ${digest}`);
    if (known) return known;
    const response = await get(endpoint(`blobs/${digest}`));
    if (!response) throw new UnreachableError(`${origin.host} answered 404 for a layer that ${name} lists.`);
    cache.put(`content ${digest}`, verify(response.body, digest));
    return response.body;
  }
  const manifests = /* @__PURE__ */ new Map();
  const blobs = /* @__PURE__ */ new Map();
  return {
    name,
    tags: once(listTags),
    manifest: (reference) => remember(manifests, reference, () => fetchManifest(reference)),
    blob: (digest) => remember(blobs, digest, () => fetchBlob(digest))
  };
}
function createRegistry(runtime) {
  const repositories = /* @__PURE__ */ new Map();
  return (url, insecure = false) => remember(repositories, `${insecure} ${url}`, () => openRepository(runtime, url, insecure));
}
export {
  createRegistry
};
