"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_format = require("./format.js");
// src/sources/oci-layer.ts
const CHART_TYPES = ["application/vnd.cncf.helm.chart.content.v1.tar+gzip", "application/tar+gzip"];
const versionOfTag = (tag) => tag.replaceAll("_", "+");
async function requireTags(repository) {
	const tags = await repository.tags();
	if (!tags) throw new require_format.MissingError(`The repository ${repository.name} does not exist.`);
	return tags;
}
function noMatch({ name }, range, tags) {
	return require_format.missingVersion(`${name} has no tag that matches ${require_format.quoteValue(range)}.`, range, tags);
}
async function requireManifest(repository, reference) {
	const manifest = await repository.manifest(reference);
	if (!manifest) {
		const tags = await repository.tags().catch(() => void 0);
		const what = reference.includes(":") ? "digest" : "tag";
		throw require_format.missingVersion(`${repository.name} has no ${what} ${require_format.quoteValue(reference)}.`, reference, tags ?? []);
	}
	const isDefault = ({ platform }) => !platform || platform.os === "linux" && platform.architecture === "amd64";
	const child = manifest.manifests.find(isDefault) ?? manifest.manifests[0];
	if (!child) return manifest;
	const inner = await repository.manifest(child.digest);
	if (!inner) throw new require_format.UnreachableError(`${repository.name} lacks a manifest that its image index lists.`);
	return {
		...inner,
		digest: manifest.digest
	};
}
async function filterTags(tags, filter) {
	if (!filter) return tags;
	const { RE2JS } = await Promise.resolve().then(() => require("./build.js")).then((n) => n.build_exports);
	try {
		const pattern = RE2JS.compile(filter);
		return tags.filter((tag) => pattern.matcher(tag).find());
	} catch {
		throw new require_format.MissingError(`The semverFilter ${require_format.quoteValue(filter)} is not a valid regular expression.`);
	}
}
async function tagInRange(repository, range, { ref, helmTags }) {
	require_format.requireValidRange(range);
	const tags = await filterTags(await requireTags(repository), ref?.semverFilter);
	const versions = helmTags ? tags.map(versionOfTag) : tags;
	const highest = require_format.highestMatch(range, versions);
	if (!highest) throw noMatch(repository, range, tags);
	return tags[versions.indexOf(highest)];
}
async function ociLayer(registry, request) {
	const { url, insecure, mediaType, ref: { digest, semver, tag: given } = {} } = request;
	const repository = registry(url, insecure);
	const tag = digest ? void 0 : semver ? await tagInRange(repository, semver, request) : given || "latest";
	const manifest = await requireManifest(repository, tag ?? digest);
	const layer = manifest.layers.find((candidate) => !mediaType || candidate.mediaType === mediaType);
	if (!layer) {
		const wanted = mediaType ? ` of type ${require_format.quote(mediaType)}` : "";
		throw new require_format.MissingError(`The artifact ${repository.name}@${manifest.digest} has no layer${wanted}.`);
	}
	const content = await repository.blob(layer.digest);
	return {
		content,
		digest: require_format.sha256(content),
		manifestDigest: manifest.digest,
		tag
	};
}
async function chartVersion(repository, wanted) {
	if (require_format.isFullVersion(versionOfTag(wanted))) return wanted;
	require_format.requireValidRange(wanted);
	const tags = await requireTags(repository);
	const highest = require_format.highestMatch(wanted, tags.map(versionOfTag).filter(require_format.isStrictVersion));
	if (!highest) throw noMatch(repository, wanted, tags);
	return highest;
}
async function ociChart(registry, url, wanted, insecure) {
	const repository = registry(url, insecure);
	const version = await chartVersion(repository, wanted || "*");
	const { layers } = await requireManifest(repository, version.replaceAll("+", "_"));
	const layer = layers.find(({ mediaType = "" }) => CHART_TYPES.includes(mediaType));
	if (!layer) throw new require_format.MissingError(`The artifact ${require_format.quote(`${repository.name}:${version}`)} is not a Helm chart.`);
	const archive = await repository.blob(layer.digest);
	return {
		archive,
		digest: require_format.sha256(archive),
		version
	};
}
exports.ociChart = ociChart;
exports.ociLayer = ociLayer;
