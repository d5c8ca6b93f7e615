import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  download,
  getWithLogin,
  quoteUrl
} from "./chunk-WM2YTFWE.js";
import {
  requireShortAddress
} from "./chunk-CR7HLDF3.js";
import "./chunk-JJJCCJJE.js";
import {
  addressOf,
  isHttp,
  parseUrl
} from "./chunk-MRWVKNJF.js";
import {
  MissingError,
  missingVersion,
  requireValidRange
} from "./chunk-HNDP5EME.js";
import {
  require_mod
} from "./chunk-DCU5ZGOV.js";
import {
  quote,
  quoteValue
} from "./chunk-ITJGERHY.js";
import {
  highestMatch
} from "./chunk-DZ5XJ3T6.js";
import {
  decodeText
} from "./chunk-TFY3PG7N.js";
import {
  sha256
} from "./chunk-XNCP2DN5.js";
import {
  YamlError,
  parseYaml
} from "./chunk-TM26BSKM.js";
import "./chunk-MAGNOE64.js";
import {
  UnreachableError
} from "./chunk-AK7WFAKL.js";
import {
  once,
  remember
} from "./chunk-7QPQH3XK.js";
import {
  __toESM
} from "./chunk-6E5ESL5F.js";

// src/sources/helm-repository.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);

// src/sources/helm-index.ts
var KEY_LINE = /^(["']?)(\w[\w.-]*)\1:(?: +(?:\[\]|null))? *\r?$/;
function outline(text) {
  const heading = /(?:^|\n)entries: *\r?(?=\n( +)[\w"'])/.exec(text);
  const indent = heading?.[1]?.length;
  if (!heading || !indent || /\n(?:---|\.\.\.)/.test(text.slice(0, heading.index + 1))) return void 0;
  const sections = /* @__PURE__ */ new Map();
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
  const items = section.split(marker).filter((item, index) => index === 0 || item.includes(needle));
  return items.join(marker);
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
    index = parseYaml(text, "helm", name);
  }
  if (!index?.apiVersion || typeof index.entries !== "object") throw new YamlError("it lists no charts", void 0);
  return new Map(Object.entries(index.entries ?? {}));
}
function readHelmIndex(content, name) {
  const sections = once(() => outline(content.toString("latin1")));
  const whole = once(() => parseWhole(decodeText(content), name));
  function cut(chart, narrow) {
    const place = sections()?.get(chart);
    if (!place) return void 0;
    try {
      const parsed = parseYaml(narrow(content.toString("utf8", ...place)), "helm", name);
      return toEntries(parsed[chart]);
    } catch (error) {
      if (error instanceof YamlError) return void 0;
      throw error;
    }
  }
  return {
    // Only the whole index can say that a chart is not there.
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
  const url = parseUrl(reference, folder);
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
    const hint = names.length > 0 ? ` The nearest name is ${quote((0, import_fastest_levenshtein.closest)(chart, names))}.` : "";
    throw new MissingError(`${where} has no chart ${quote(chart)}.${hint}`);
  }
  const exact = entries.find((entry) => entry.version === wanted);
  if (exact) return exact;
  requireValidRange(wanted);
  const versions = entries.sort((a, b) => b.created - a.created).map((entry) => entry.version);
  const highest = highestMatch(wanted, versions);
  if (highest) return entries[versions.indexOf(highest)];
  throw missingVersion(`${where} has no version of chart ${quote(chart)} for ${quoteValue(wanted)}.`, wanted, versions);
}
function createHelmRepositories(runtime, registry) {
  const indexes = /* @__PURE__ */ new Map();
  const archives = /* @__PURE__ */ new Map();
  async function fromRegistry(url, version, insecure) {
    const { ociChart } = await import("./oci-layer-M4BUO7AW.js");
    return ociChart(await registry(), url, version, insecure);
  }
  async function fetchArchive(url, home, digest) {
    if (!digest) return download(runtime, url, { home });
    const key = `content sha256:${digest}`;
    const known = runtime.cache.get(key);
    if (known) return known;
    const { body } = await getWithLogin(runtime, url, { home });
    if (sha256(body) !== digest) {
      throw new UnreachableError(`${addressOf(url)} does not have the digest that the repository's index states.`);
    }
    runtime.cache.put(key, body);
    return body;
  }
  async function fromIndex(repository, request) {
    const indexUrl = below(repository, "index.yaml");
    const index = await remember(
      indexes,
      indexUrl.href,
      async () => readHelmIndex(await download(runtime, indexUrl, { compressed: true }), addressOf(indexUrl))
    );
    const where = `The repository ${addressOf(repository)}`;
    const { version, urls, digest } = await chooseEntry(index, request, where).catch((error) => {
      if (!(error instanceof YamlError)) throw error;
      throw new UnreachableError(`${addressOf(indexUrl)} is not a Helm repository's index: ${quote(error.message)}.`);
    });
    const [reference] = urls;
    requireShortAddress(reference ?? "");
    if (reference?.startsWith("oci://")) {
      const [, untagged = reference, tag = version] = /^(oci:\/\/.+\/[^/:]+):([^/]+)$/.exec(reference) ?? [];
      return { ...await fromRegistry(untagged, tag, request.insecure), version };
    }
    const url = reference ? below(repository, reference) : void 0;
    if (!isHttp(url)) throw new MissingError(`${where} gives no URL for ${quote(`${request.chart} ${version}`)}.`);
    const stated = /^(?:sha256:)?([\da-f]{64})$/.exec(digest?.toLowerCase() ?? "")?.[1];
    const archive = await remember(archives, `${url.href} ${stated}`, () => fetchArchive(url, repository, stated));
    return { archive, digest: stated ?? sha256(archive), version };
  }
  return async (request) => {
    const { url, chart, version, insecure } = request;
    if (url.startsWith("oci://")) return fromRegistry(`${url.replace(/\/+$/, "")}/${chart}`, version, insecure);
    const repository = parseUrl(url);
    if (isHttp(repository)) return fromIndex(repository, request);
    throw new UnreachableError(`${quoteUrl(url)} is not an http://, https:// or oci:// URL.`);
  };
}
export {
  createHelmRepositories
};
