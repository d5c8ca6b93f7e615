import { closest } from "fastest-levenshtein";
import { ArchiveError, unpackTarGz } from "../files/archive.ts";
import { addressOf, isHttp, parseUrl } from "../net/mirrors.ts";
import type { NetworkRuntime } from "../runtime/runtime.ts";
import { sha256 } from "../util/digest.ts";
import { catching, UnreachableError } from "../util/errors.ts";
import { memoize } from "../util/memoize.ts";
import { quote, quoteValue } from "../util/quote.ts";
import { YamlError } from "../yaml/parse.ts";
import { type Download, download, isWebPage, quoteUrl, requireShortAddress } from "./download.ts";
import { type HelmIndex, type IndexEntry, readHelmIndex } from "./helm-index.ts";
import { MissingError, missingVersion, requireValidRange } from "./missing.ts";
import { ociChart } from "./oci-layer.ts";
import type { Registry } from "./registry.ts";
import type { ChartArchive, ChartRequest } from "./types.ts";
import { highestMatch } from "./version.ts";

/** Helm resolves a URL against the repository as a folder, and keeps the query, which may be a signature. */
function below(repository: URL, reference: string): URL | undefined {
  if (URL.canParse(reference)) return new URL(reference);
  const folder = new URL(repository);
  folder.pathname = `${folder.pathname.replace(/\/+$/, "")}/`;
  const url = parseUrl(reference, folder);
  if (url?.origin === repository.origin) url.search = repository.search;
  return url;
}

async function chooseEntry(index: HelmIndex, { chart, version }: ChartRequest, where: string): Promise<IndexEntry> {
  const wanted = version || "*";
  const pinned = /^v?\d/.test(wanted) ? index.exactly(chart, wanted) : undefined;
  if (pinned) return pinned;
  const entries = index.entries(chart);
  if (!entries) {
    const names = index.charts();
    const hint = names.length > 0 ? ` The nearest name is ${quote(closest(chart, names))}.` : "";
    throw new MissingError(`${where} has no chart ${quote(chart)}.${hint}`);
  }
  const exact = entries.find((entry) => entry.version === wanted);
  if (exact) return exact;
  requireValidRange(wanted);
  const versions = entries.sort((a, b) => b.created - a.created).map((entry) => entry.version);
  const highest = highestMatch(wanted, versions);
  if (highest) return entries[versions.indexOf(highest)] as IndexEntry;
  throw missingVersion(`${where} has no version of chart ${quote(chart)} for ${quoteValue(wanted)}.`, wanted, versions);
}

function requireArchive(body: Buffer, url: URL): void {
  const unpacked = catching(ArchiveError, () => unpackTarGz(body, addressOf(url)));
  if (unpacked instanceof ArchiveError)
    throw new UnreachableError(`${unpacked.message}. It may be a sign-in page, or cut short.`);
}

type FetchChart = (request: ChartRequest) => Promise<ChartArchive>;

export function createHelmRepositories(runtime: NetworkRuntime, registry: Registry): FetchChart {
  const indexes = new Map<string, Promise<HelmIndex>>();
  const archives = new Map<string, Promise<Buffer>>();

  /** Flux never compares the index's digest with the archive, so here it serves only as a cache key. */
  async function fetchArchive(url: URL, home: URL, digest: string | undefined): Promise<Buffer> {
    const key = `content sha256:${digest}`;
    const inspect = ({ body, anonymous }: Download): boolean => {
      const isListed = sha256(body) === digest;
      if (isListed) runtime.cache.put(key, body, anonymous);
      else requireArchive(body, url);
      return !isListed;
    };
    return runtime.cache.get(key) ?? (await download(runtime, url, { home, inspect })).body;
  }

  async function fromIndex(repository: URL, request: ChartRequest): Promise<ChartArchive> {
    const indexUrl = below(repository, "index.yaml") as URL;
    const index = await memoize(indexes, indexUrl.href, async () => {
      const inspect = ({ body }: Download): boolean => !isWebPage(body);
      const { body, unframed } = await download(runtime, indexUrl, { compressed: true, inspect });
      return readHelmIndex(body, addressOf(indexUrl), unframed);
    });
    const where = `The repository ${addressOf(repository)}`;
    const { version, urls, digest } = await chooseEntry(index, request, where).catch((error: unknown) => {
      if (error instanceof MissingError && index.mayBeCut())
        throw new UnreachableError(`${addressOf(indexUrl)} seems to be cut short. ${error.message}`);
      if (!(error instanceof YamlError)) throw error;
      // This is often a sign-in page or an outage page.
      throw new UnreachableError(`${addressOf(indexUrl)} is not a Helm repository's index: ${quote(error.message)}.`);
    });

    const [reference] = urls;
    const chart = quote(`${request.chart} ${version}`);
    requireShortAddress(reference ?? "");
    if (reference?.startsWith("oci://")) {
      const registryUrl = quoteUrl(reference.replace(/\/[^/]*$/, ""));
      const reason = `${where} points to a registry for ${chart}, and Flux follows no oci:// URL in an index.`;
      const fix = `Use ${registryUrl} itself: as the url of a HelmRepository with type: oci, or as a dependency's repository.`;
      throw new MissingError(reason, { fix });
    }
    const url = reference ? below(repository, reference) : undefined;
    if (!isHttp(url)) throw new MissingError(`${where} gives no URL for ${chart}.`);
    const stated = /^(?:sha256:)?([\da-f]{64})$/.exec(digest?.toLowerCase() ?? "")?.[1];
    const archive = await memoize(archives, `${url.href} ${stated}`, () => fetchArchive(url, repository, stated));
    return { archive, digest: sha256(archive), version, indexBytes: index.bytes };
  }

  return async (request) => {
    const { url } = request;
    if (url.startsWith("oci://")) return ociChart(registry, request);
    const repository = parseUrl(url);
    if (isHttp(repository)) return fromIndex(repository, request);
    throw new UnreachableError(`${quoteUrl(url)} is not an http://, https:// or oci:// URL.`);
  };
}
