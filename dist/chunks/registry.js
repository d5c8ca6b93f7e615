"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_crypto = require("node:crypto");
const require_format = require("./format.js");
const require_download = require("./download.js");
// src/sources/registry-auth.ts
const TOKEN_SERVICES = new Map([["https://registry-1.docker.io", "https://auth.docker.io"], ["https://registry.gitlab.com", "https://gitlab.com"]]);
function parameterOf(challenge, name) {
	const [, , quoted, bare] = [...challenge.matchAll(/(\w+)\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^\s,]*))/g)].find(([, key]) => key?.toLowerCase() === name) ?? [];
	return quoted?.replace(/\\(.)/g, "$1") ?? bare;
}
function parseToken(body) {
	try {
		const { token, access_token: accessToken } = JSON.parse(body.toString());
		return /^[!-~]+$/.exec(token || accessToken || "")?.[0];
	} catch {
		return;
	}
}
async function answerChallenge({ network, secrets }, registry, repository, challenge) {
	const logins = await network.logins();
	const login = await logins.forRegistry(registry);
	if (!/(^|,)\s*bearer\s/i.test(challenge)) return login && require_format.basicAuthorization(login, secrets);
	const realm = require_format.parseUrl(parameterOf(challenge, "realm") ?? "", registry);
	if (!require_format.isHttp(realm)) throw new require_format.UnreachableError(`${registry.host} names no HTTP URL at which to get a token.`);
	const service = parameterOf(challenge, "service");
	if (service) realm.searchParams.set("service", service);
	realm.searchParams.set("scope", parameterOf(challenge, "scope") || `repository:${repository}:pull`);
	const loginAt = (url) => {
		if (require_format.isSameHost(url, registry, network.route) || url.origin === TOKEN_SERVICES.get(registry.origin)) return login;
		return login && logins.given(url);
	};
	const authorize = (url) => {
		const allowed = loginAt(url);
		return allowed && require_format.basicAuthorization(allowed, secrets);
	};
	let response = await network.get(realm, {
		authorize,
		maxBytes: require_format.LIMITS.manifestBytes
	});
	if ([401, 403].includes(response.status) && loginAt(realm)) response = await network.get(realm, { maxBytes: require_format.LIMITS.manifestBytes });
	if (response.status !== 200) throw new require_format.UnreachableError(`${registry.host} gave no token for ${repository}. ${require_download.refusedBy(response).message}`);
	const token = parseToken(response.body);
	if (!token) throw new require_format.UnreachableError(`${realm.host} answered without a token.`);
	secrets.add(token);
	return `Bearer ${token}`;
}
// src/sources/registry.ts
const TAGS_A_PAGE = 1e3;
const FIRST_TAGS = `tags/list?n=${TAGS_A_PAGE}`;
const MANIFEST_TYPES = [
	"application/vnd.oci.image.manifest.v1+json",
	"application/vnd.oci.image.index.v1+json",
	"application/vnd.docker.distribution.manifest.v2+json",
	"application/vnd.docker.distribution.manifest.list.v2+json"
].join(", ");
const DIGEST = /^(?:sha256:[\da-f]{64}|sha512:[\da-f]{128})$/;
const TAG = /^\w[\w.-]{0,127}$/;
const REPOSITORY_URL = /^oci:\/\/([^/@?#\\]+)((?:\/\w[\w.-]*)+)\/*$/;
function locate(url, insecure) {
	const [, host = "", path = ""] = REPOSITORY_URL.exec(url) ?? [];
	const hub = /^(index\.)?docker\.io$/.test(host);
	const origin = require_format.parseUrl(`${insecure ? "http" : "https"}://${hub ? "registry-1.docker.io" : host}`);
	if (!origin) throw new require_format.MissingError(`${require_download.quoteUrl(url)} is not oci://HOST/REPOSITORY, without a tag.`);
	return {
		origin,
		path: hub && path.lastIndexOf("/") === 0 ? `library${path}` : path.slice(1)
	};
}
function openRepository(runtime, name, insecure) {
	const { network, cache } = runtime;
	const { origin: usual, path } = locate(name, insecure);
	const written = new URL(`${usual.protocol}//${name.split("/")[2]}`);
	const origin = network.route(written).mirrored ? written : usual;
	const endpoint = (suffix) => new URL(`/v2/${path}/${suffix}`, origin);
	let granted;
	async function get(url, options = {}) {
		const isOwn = (hop) => require_format.isSameHost(hop, origin, network.route);
		const send = () => network.get(url, {
			...options,
			authorize: (hop) => isOwn(hop) ? granted : void 0
		});
		const before = granted;
		let response = await send();
		if (response.status === 401) {
			const challenge = response.headers["www-authenticate"] ?? "";
			if (granted === before && isOwn(response.url)) granted = answerChallenge(runtime, origin, path, challenge);
			if (granted !== before && await granted) response = await send();
		}
		if (response.status === 200) return response;
		if (require_download.isAbsent(response)) return void 0;
		throw require_download.refusedBy(response);
	}
	function parse(body, what) {
		try {
			return { ...JSON.parse(body.toString()) };
		} catch {
			throw new require_format.UnreachableError(`${origin.host} answered with something other than ${what} of ${name}.`);
		}
	}
	function verify(content, digest) {
		const [algorithm, hex] = digest.split(":");
		if ((0, node_crypto.createHash)(algorithm).update(content).digest("hex") === hex) return content;
		throw new require_format.UnreachableError(`What ${origin.host} sent for ${name} does not have the digest ${digest}.`);
	}
	async function listTags() {
		const pages = [];
		let bytes = 0;
		for (let url = endpoint(FIRST_TAGS); pages.length < require_format.LIMITS.tagPages;) {
			const response = await get(url, { maxBytes: require_format.LIMITS.fileBytes });
			if (!response && pages.length === 0) return void 0;
			if (!response) throw new require_format.UnreachableError(`${origin.host} lost a page of the tags of ${name}.`);
			bytes += response.body.length;
			if (bytes > require_format.LIMITS.fileBytes) throw new require_format.LimitError(`The tags of ${name} are past the limit of ${require_format.LIMITS.fileBytes / 2 ** 20} MiB.`);
			const { tags } = parse(response.body, "the tags");
			if (tags !== null && !Array.isArray(tags)) throw new require_format.UnreachableError(`${origin.host} answered with something other than the tags of ${name}.`);
			const page = tags?.map(String) ?? [];
			if (page.length > 0 && page.at(-1) === pages.at(-1)?.at(-1) && !response.headers.link) return pages.flat();
			pages.push(page);
			const link = /<([^<>]+)>[^,<]*rel="?next/.exec(String(response.headers.link ?? ""))?.[1];
			const after = page.length === TAGS_A_PAGE ? `${FIRST_TAGS}&last=${encodeURIComponent(page.at(-1))}` : "";
			const next = link ? require_format.parseUrl(link, response.url) : after ? endpoint(after) : void 0;
			if (!require_format.isHttp(next)) return pages.flat();
			url = next;
		}
		throw new require_format.LimitError(`The tags of ${name} are past the limit of ${require_format.LIMITS.tagPages} pages.`);
	}
	async function fetchManifest(reference) {
		const byDigest = DIGEST.test(reference);
		if (!byDigest && !TAG.test(reference)) return void 0;
		const options = {
			headers: { accept: MANIFEST_TYPES },
			maxBytes: require_format.LIMITS.manifestBytes
		};
		const response = await get(endpoint(`manifests/${reference}`), options);
		if (!response) return void 0;
		const stated = byDigest ? reference : String(response.headers["docker-content-digest"]);
		if (DIGEST.test(stated)) verify(response.body, stated);
		const { layers = [], manifests = [], schemaVersion } = parse(response.body, "a manifest");
		const isValid = (list) => Array.isArray(list) && list.every((item) => DIGEST.test(item?.digest));
		if (schemaVersion !== 2 || !isValid(layers) || !isValid(manifests)) throw new require_format.UnreachableError(`${origin.host} answered with something other than a manifest of ${name}.`);
		return {
			digest: byDigest ? reference : `sha256:${require_format.sha256(response.body)}`,
			layers,
			manifests
		};
	}
	async function fetchBlob(digest) {
		const known = cache.get(`content ${digest}`);
		if (known) return known;
		const response = await get(endpoint(`blobs/${digest}`));
		if (!response) throw new require_format.UnreachableError(`${origin.host} answered 404 for a layer that ${name} lists.`);
		cache.put(`content ${digest}`, verify(response.body, digest));
		return response.body;
	}
	const manifests = new Map();
	const blobs = new Map();
	return {
		name,
		tags: require_format.once(listTags),
		manifest: (reference) => require_format.memoize(manifests, reference, () => fetchManifest(reference)),
		blob: (digest) => require_format.memoize(blobs, digest, () => fetchBlob(digest))
	};
}
function createRegistry(runtime) {
	const repositories = new Map();
	return (url, insecure = false) => require_format.memoize(repositories, `${insecure} ${url}`, () => openRepository(runtime, url, insecure));
}
exports.createRegistry = createRegistry;
