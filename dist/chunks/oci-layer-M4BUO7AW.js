import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  MissingError,
  missingVersion,
  requireValidRange
} from "./chunk-HNDP5EME.js";
import {
  quote,
  quoteValue
} from "./chunk-ITJGERHY.js";
import {
  highestMatch,
  isFullVersion,
  isStrictVersion
} from "./chunk-DZ5XJ3T6.js";
import {
  sha256
} from "./chunk-XNCP2DN5.js";
import {
  UnreachableError
} from "./chunk-AK7WFAKL.js";
import "./chunk-6E5ESL5F.js";

// src/sources/oci-layer.ts
var CHART_TYPES = ["application/vnd.cncf.helm.chart.content.v1.tar+gzip", "application/tar+gzip"];
var versionOfTag = (tag) => tag.replaceAll("_", "+");
async function requireTags(repository) {
  const tags = await repository.tags();
  if (!tags) throw new MissingError(`The repository ${repository.name} does not exist.`);
  return tags;
}
function noMatch({ name }, range, tags) {
  return missingVersion(`${name} has no tag that matches ${quoteValue(range)}.`, range, tags);
}
async function requireManifest(repository, reference) {
  const manifest = await repository.manifest(reference);
  if (!manifest) {
    const tags = await repository.tags().catch(() => void 0);
    const what = reference.includes(":") ? "digest" : "tag";
    throw missingVersion(`${repository.name} has no ${what} ${quoteValue(reference)}.`, reference, tags ?? []);
  }
  const isDefault = ({ platform }) => !platform || platform.os === "linux" && platform.architecture === "amd64";
  const child = manifest.manifests.find(isDefault) ?? manifest.manifests[0];
  if (!child) return manifest;
  const inner = await repository.manifest(child.digest);
  if (!inner) throw new UnreachableError(`${repository.name} lacks a manifest that its image index lists.`);
  return { ...inner, digest: manifest.digest };
}
async function filterTags(tags, filter) {
  if (!filter) return tags;
  const { RE2JS } = await import("./build-D3G22HJD.js");
  try {
    const pattern = RE2JS.compile(filter);
    return tags.filter((tag) => pattern.matcher(tag).find());
  } catch {
    throw new MissingError(`The semverFilter ${quoteValue(filter)} is not a valid regular expression.`);
  }
}
async function tagInRange(repository, range, { ref, helmTags }) {
  requireValidRange(range);
  const tags = await filterTags(await requireTags(repository), ref?.semverFilter);
  const versions = helmTags ? tags.map(versionOfTag) : tags;
  const highest = highestMatch(range, versions);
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
    const wanted = mediaType ? ` of type ${quote(mediaType)}` : "";
    throw new MissingError(`The artifact ${repository.name}@${manifest.digest} has no layer${wanted}.`);
  }
  const content = await repository.blob(layer.digest);
  return { content, digest: sha256(content), manifestDigest: manifest.digest, tag };
}
async function chartVersion(repository, wanted) {
  if (isFullVersion(versionOfTag(wanted))) return wanted;
  requireValidRange(wanted);
  const tags = await requireTags(repository);
  const highest = highestMatch(wanted, tags.map(versionOfTag).filter(isStrictVersion));
  if (!highest) throw noMatch(repository, wanted, tags);
  return highest;
}
async function ociChart(registry, url, wanted, insecure) {
  const repository = registry(url, insecure);
  const version = await chartVersion(repository, wanted || "*");
  const { layers } = await requireManifest(repository, version.replaceAll("+", "_"));
  const layer = layers.find(({ mediaType = "" }) => CHART_TYPES.includes(mediaType));
  if (!layer) throw new MissingError(`The artifact ${quote(`${repository.name}:${version}`)} is not a Helm chart.`);
  const archive = await repository.blob(layer.digest);
  return { archive, digest: sha256(archive), version };
}
export {
  ociChart,
  ociLayer
};
