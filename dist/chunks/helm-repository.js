"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_fastest_levenshtein$1 = require("./fastest-levenshtein.js");
const require_format = require("./format.js");
const require_download = require("./download.js");
// src/sources/helm-index.ts
var import_fastest_levenshtein = require_fastest_levenshtein$1.require_fastest_levenshtein();
const KEY_LINE = /^(["']?)(\w[\w.-]*)\1:(?: +(?:\[\]|null))? *\r?$/;
function inputIndex(text) {
	const heading = /(?:^|\n)entries: *\r?(?=\n( +)[\w"'])/.exec(text);
	const indent = heading?.[1]?.length;
	if (!heading || !indent || /\n(?:---|\.\.\.)/.test(text.slice(0, heading.index + 1))) return void 0;
	const sections = new Map();
	const shallowLines = new RegExp(String.raw`\n( {0,${indent}})(?!- )([^ \r\n#][^\n]*)`, "g");
	shallowLines.lastIndex = heading.index + heading[0].length;
	let section = [0, 0];
	for (let line = shallowLines.exec(text); line; line = shallowLines.exec(text)) {
		const [, spaces = "", content = ""] = line;
		section[1] = line.index + 1;
		if (spaces === "") return /^\w+:/.test(content) && !text.includes("\nentries:", line.index) ? sections : void 0;
		const name = spaces.length === indent ? KEY_LINE.exec(content)?.[2] : void 0;
		if (name === void 0) return void 0;
		section = [line.index + 1, text.length];
		sections.set(name, section);
	}
	return sections;
}
function itemsHolding(section, needle) {
	const [, marker] = /^[^\n]*(\n *- )/.exec(section) ?? [];
	if (!marker) return section;
	return section.split(marker).filter((item, index) => index === 0 || item.includes(needle)).join(marker);
}
function toEntries(list) {
	if (!Array.isArray(list)) return void 0;
	return list.filter((item) => (item?.version ?? void 0) !== void 0).map(({ version, urls, digest, created }) => ({
		version: String(version),
		urls: Array.isArray(urls) ? urls.map(String) : [],
		digest: typeof digest === "string" ? digest : void 0,
		created: Date.parse(String(created)) || 0
	}));
}
function parseWhole(text, name) {
	let index;
	try {
		index = JSON.parse(text);
	} catch {
		index = require_format.parseYaml(text, "helm", name);
	}
	if (!index?.apiVersion || typeof index.entries !== "object") throw new require_format.YamlError("it lists no charts", void 0);
	return new Map(Object.entries(index.entries ?? {}));
}
function readHelmIndex(content, name) {
	const sections = require_format.once(() => inputIndex(content.toString("latin1")));
	const whole = require_format.once(() => parseWhole(require_format.decodeText(content), name));
	function cut(chart, narrow) {
		const place = sections()?.get(chart);
		if (!place) return void 0;
		try {
			return toEntries(require_format.parseYaml(narrow(content.toString("utf8", ...place)), "helm", name)[chart]);
		} catch (error) {
			if (error instanceof require_format.YamlError) return void 0;
			throw error;
		}
	}
	return {
		entries: (chart) => cut(chart, (section) => section) ?? toEntries(whole().get(chart)),
		exactly: (chart, version) => cut(chart, (section) => itemsHolding(section, version))?.find((entry) => entry.version === version),
		charts: () => [...whole().keys()]
	};
}
// src/sources/helm-repository.ts
function below(repository, reference) {
	if (URL.canParse(reference)) return new URL(reference);
	const folder = new URL(repository);
	folder.pathname = `${folder.pathname.replace(/\/+$/, "")}/`;
	const url = require_format.parseUrl(reference, folder);
	if (url?.origin === repository.origin) url.search = repository.search;
	return url;
}
async function chooseEntry(index, { chart, version }, where) {
	const wanted = version || "*";
	const pinned = /^v?\d/.test(wanted) ? index.exactly(chart, wanted) : void 0;
	if (pinned) return pinned;
	const entries = index.entries(chart);
	if (!entries) {
		const names = index.charts();
		const hint = names.length > 0 ? ` The nearest name is ${require_format.quote((0, import_fastest_levenshtein.closest)(chart, names))}.` : "";
		throw new require_format.MissingError(`${where} has no chart ${require_format.quote(chart)}.${hint}`);
	}
	const exact = entries.find((entry) => entry.version === wanted);
	if (exact) return exact;
	require_format.requireValidRange(wanted);
	const versions = entries.sort((a, b) => b.created - a.created).map((entry) => entry.version);
	const highest = require_format.highestMatch(wanted, versions);
	if (highest) return entries[versions.indexOf(highest)];
	throw require_format.missingVersion(`${where} has no version of chart ${require_format.quote(chart)} for ${require_format.quoteValue(wanted)}.`, wanted, versions);
}
function createHelmRepositories(runtime, registry) {
	const indexes = new Map();
	const archives = new Map();
	async function fromRegistry(url, version, insecure) {
		const { ociChart } = await Promise.resolve().then(() => require("./oci-layer.js"));
		return ociChart(await registry(), url, version, insecure);
	}
	async function fetchArchive(url, home, digest) {
		if (!digest) return require_download.download(runtime, url, { home });
		const key = `content sha256:${digest}`;
		const known = runtime.cache.get(key);
		if (known) return known;
		const { body } = await require_download.getWithLogin(runtime, url, { home });
		if (require_format.sha256(body) !== digest) throw new require_format.UnreachableError(`${require_format.addressOf(url)} does not have the digest that the repository's index states.`);
		runtime.cache.put(key, body);
		return body;
	}
	async function fromIndex(repository, request) {
		const indexUrl = below(repository, "index.yaml");
		const index = await require_format.memoize(indexes, indexUrl.href, async () => readHelmIndex(await require_download.download(runtime, indexUrl, { compressed: true }), require_format.addressOf(indexUrl)));
		const where = `The repository ${require_format.addressOf(repository)}`;
		const { version, urls, digest } = await chooseEntry(index, request, where).catch((error) => {
			if (!(error instanceof require_format.YamlError)) throw error;
			throw new require_format.UnreachableError(`${require_format.addressOf(indexUrl)} is not a Helm repository's index: ${require_format.quote(error.message)}.`);
		});
		const [reference] = urls;
		require_format.requireShortAddress(reference ?? "");
		if (reference?.startsWith("oci://")) {
			const [, untagged = reference, tag = version] = /^(oci:\/\/.+\/[^/:]+):([^/]+)$/.exec(reference) ?? [];
			return {
				...await fromRegistry(untagged, tag, request.insecure),
				version
			};
		}
		const url = reference ? below(repository, reference) : void 0;
		if (!require_format.isHttp(url)) throw new require_format.MissingError(`${where} gives no URL for ${require_format.quote(`${request.chart} ${version}`)}.`);
		const stated = /^(?:sha256:)?([\da-f]{64})$/.exec(digest?.toLowerCase() ?? "")?.[1];
		const archive = await require_format.memoize(archives, `${url.href} ${stated}`, () => fetchArchive(url, repository, stated));
		return {
			archive,
			digest: stated ?? require_format.sha256(archive),
			version
		};
	}
	return async (request) => {
		const { url, chart, version, insecure } = request;
		if (url.startsWith("oci://")) return fromRegistry(`${url.replace(/\/+$/, "")}/${chart}`, version, insecure);
		const repository = require_format.parseUrl(url);
		if (require_format.isHttp(repository)) return fromIndex(repository, request);
		throw new require_format.UnreachableError(`${require_download.quoteUrl(url)} is not an http://, https:// or oci:// URL.`);
	};
}
exports.createHelmRepositories = createHelmRepositories;
