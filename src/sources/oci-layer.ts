import { RE2JS } from "re2js";
import { sha256 } from "../util/digest.ts";
import { UnreachableError } from "../util/errors.ts";
import { quote, quoteValue } from "../util/quote.ts";
import { MissingError, missingVersion, requireValidRange } from "./missing.ts";
import type { Descriptor, OciManifest, Registry, Repository } from "./registry.ts";
import type { ChartArchive, ChartRequest, OciLayer, OciRequest } from "./types.ts";
import { highestMatch, isFullVersion, isStrictVersion } from "./version.ts";

const CHART_TYPES = ["application/vnd.cncf.helm.chart.content.v1.tar+gzip", "application/tar+gzip"];
const PROVENANCE_TYPE = "application/vnd.cncf.helm.chart.provenance.v1.prov";

/** A tag cannot hold `+`, so Helm writes it as `_`. */
const versionOfTag = (tag: string): string => tag.replaceAll("_", "+");

async function requireTags(repository: Repository): Promise<string[]> {
  const tags = await repository.tags();
  if (!tags) throw new MissingError(`The repository ${repository.name} does not exist.`, { mayBeHidden: true });
  return tags;
}

function noMatch({ name }: Repository, range: string, tags: readonly string[]): MissingError {
  return missingVersion(`${name} has no tag that matches ${quoteValue(range)}.`, range, tags);
}

/** The manifest under a tag or digest. Of an image index, the one for the platform that Flux asks for. */
async function requireManifest(repository: Repository, reference: string): Promise<OciManifest> {
  const manifest = await repository.manifest(reference);
  if (!manifest) {
    // The answer is certain already; the tags only help the reader.
    const tags = await repository.tags().catch(() => undefined);
    const what = reference.includes(":") ? "digest" : "tag";
    throw missingVersion(`${repository.name} has no ${what} ${quoteValue(reference)}.`, reference, tags ?? []);
  }
  const isDefault = ({ platform }: Descriptor): boolean =>
    !platform || (platform.os === "linux" && platform.architecture === "amd64");
  const child = manifest.manifests.find(isDefault) ?? manifest.manifests[0];
  if (!child) return manifest;
  const inner = await repository.manifest(child.digest);
  if (!inner) throw new UnreachableError(`${repository.name} lacks a manifest that its image index lists.`);
  return { ...inner, digest: manifest.digest };
}

function filterTags(tags: string[], filter: string | undefined): string[] {
  if (!filter) return tags;
  // RE2 has Go's syntax, and a hostile pattern cannot make it backtrack.
  try {
    const pattern = RE2JS.compile(filter);
    return tags.filter((tag) => pattern.matcher(tag).find());
  } catch {
    throw new MissingError(`The semverFilter ${quoteValue(filter)} is not a valid regular expression.`);
  }
}

async function tagInRange(repository: Repository, range: string, { ref, helmTags }: OciRequest): Promise<string> {
  requireValidRange(range);
  const tags = filterTags(await requireTags(repository), ref?.semverFilter);
  const versions = helmTags ? tags.map(versionOfTag) : tags;
  const highest = highestMatch(range, versions);
  if (!highest) throw noMatch(repository, range, tags);
  return tags[versions.indexOf(highest)] as string;
}

/** The layer that an OCIRepository selects. */
export async function ociLayer(registry: Registry, request: OciRequest): Promise<OciLayer> {
  const { url, insecure, mediaType, ref: { digest, semver, tag: given } = {} } = request;
  const repository = registry(url, insecure);
  const tag = digest ? undefined : semver ? await tagInRange(repository, semver, request) : given || "latest";
  const manifest = await requireManifest(repository, tag ?? (digest as string));
  const layer = manifest.layers.find((candidate) => !mediaType || candidate.mediaType === mediaType);
  if (!layer) {
    const wanted = mediaType ? ` of type ${quote(mediaType)}` : "";
    throw new MissingError(`The artifact ${repository.name}@${manifest.digest} has no layer${wanted}.`);
  }
  if (layer.mediaType === PROVENANCE_TYPE) {
    const reason = `Flux takes the layer of ${repository.name} that holds the chart's provenance, not the chart.`;
    const fix = `Give the OCIRepository layerSelector: {mediaType: ${CHART_TYPES[0]}, operation: copy}.`;
    throw new MissingError(reason, { fix });
  }
  const content = await repository.blob(layer.digest);
  return { content, digest: sha256(content), manifestDigest: manifest.digest, tag };
}

async function chartVersion(repository: Repository, wanted: string): Promise<string> {
  if (isFullVersion(versionOfTag(wanted))) return wanted;
  requireValidRange(wanted);
  const tags = await requireTags(repository);
  const highest = highestMatch(wanted, tags.map(versionOfTag).filter(isStrictVersion));
  if (!highest) throw noMatch(repository, wanted, tags);
  return highest;
}

/** A chart of an OCI HelmRepository. */
export async function ociChart(registry: Registry, request: ChartRequest): Promise<ChartArchive> {
  const repository = registry(`${request.url.replace(/\/+$/, "")}/${request.chart}`, request.insecure);
  const version = await chartVersion(repository, request.version || "*");
  const { layers } = await requireManifest(repository, version.replaceAll("+", "_"));
  const layer = layers.find(({ mediaType = "" }) => CHART_TYPES.includes(mediaType));
  if (!layer) throw new MissingError(`The artifact ${quote(`${repository.name}:${version}`)} is not a Helm chart.`);
  const archive = await repository.blob(layer.digest);
  return { archive, digest: sha256(archive), version };
}
