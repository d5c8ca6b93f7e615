import { decodeText } from "../files/file-set.ts";
import { attempt, catching } from "../util/errors.ts";
import { once } from "../util/memoize.ts";
import { parseYaml, YamlError } from "../yaml/parse.ts";

export interface IndexEntry {
  version: string;
  urls: string[];
  digest?: string;
  /** In milliseconds; 0 where it is not stated. */
  created: number;
}

/** A repository's `index.yaml`. Parsing 20 MB takes a second, so only what is asked for is cut out and parsed. */
export interface HelmIndex {
  readonly bytes: number;
  /** YAML that is cut at a line end still parses, so what it lacks may exist all the same. */
  mayBeCut(): boolean;
  /** Every version of a chart, if the index lists it. Throws `YamlError` if the text is no index. */
  entries(chart: string): IndexEntry[] | undefined;
  /** Quicker, since it parses only the entries that hold the version's text. */
  exactly(chart: string, version: string): IndexEntry | undefined;
  charts(): string[];
}

const KEY_LINE = /^(["']?)(\w[\w.-]*)\1:(?: +(?:\[\]|null))? *\r?$/;

/**
 * Where each chart's list lies in the text, for the block style that every known generator writes.
 * Any other layout gives undefined, and is parsed whole.
 */
function sectionsOf(text: string): Map<string, [number, number]> | undefined {
  const heading = /(?:^|\n)entries: *\r?(?=\n( +)[\w"'])/.exec(text);
  const indent = heading?.[1]?.length;
  // A second document, or a second `entries`, is for the parser to judge.
  if (!heading || !indent || /\n(?:---|\.\.\.)/.test(text.slice(0, heading.index + 1))) return undefined;
  const sections = new Map<string, [number, number]>();
  const shallowLines = new RegExp(String.raw`\n( {0,${indent}})(?!- )([^ \r\n#][^\n]*)`, "g");
  shallowLines.lastIndex = heading.index + heading[0].length;
  let section = [0, 0] as [number, number];
  for (let line = shallowLines.exec(text); line; line = shallowLines.exec(text)) {
    const [, spaces = "", content = ""] = line;
    section[1] = line.index + 1;
    if (spaces === "") return /^\w+:/.test(content) && !text.includes("\nentries:", line.index) ? sections : undefined;
    const name = spaces.length === indent ? KEY_LINE.exec(content)?.[2] : undefined;
    if (name === undefined) return undefined;
    section = [line.index + 1, text.length];
    sections.set(name, section);
  }
  return sections;
}

/** The section with only those of its items that hold `needle`. */
function itemsHolding(section: string, needle: string): string {
  const [, marker] = /^[^\n]*(\n *- )/.exec(section) ?? [];
  if (!marker) return section;
  const items = section.split(marker).filter((item, index) => index === 0 || item.includes(needle));
  return items.join(marker);
}

function toEntries(list: unknown): IndexEntry[] | undefined {
  if (!Array.isArray(list)) return undefined;
  return list
    .filter((item) => (item?.version ?? undefined) !== undefined)
    .map(({ version, urls, digest, created }) => ({
      version: String(version),
      urls: Array.isArray(urls) ? urls.map(String) : [],
      digest: typeof digest === "string" ? digest : undefined,
      created: Date.parse(String(created)) || 0,
    }));
}

function parseWhole(text: string, name: string): Map<string, unknown> {
  const json: unknown = attempt(() => JSON.parse(text));
  const index = (json ?? parseYaml(text, "helm", name)) as { apiVersion?: unknown; entries?: object } | null;
  if (!index?.apiVersion || typeof index.entries !== "object") throw new YamlError("it lists no charts", undefined);
  return new Map(Object.entries(index.entries ?? {}));
}

export function readHelmIndex(content: Buffer, name: string, unframed = false): HelmIndex {
  // One character a byte, so that an offset in the text is one in the buffer.
  const sections = once(() => sectionsOf(content.toString("latin1")));
  const whole = once(() => parseWhole(decodeText(content), name));

  function cut(chart: string, narrow: (section: string) => string): IndexEntry[] | undefined {
    const place = sections()?.get(chart);
    if (!place) return undefined;
    const parsed = catching(YamlError, () => parseYaml(narrow(content.toString("utf8", ...place)), "helm", name));
    // An alias may refer to an anchor in another section, so the caller parses the whole index.
    return parsed instanceof YamlError ? undefined : toEntries((parsed as Record<string, unknown>)[chart]);
  }

  return {
    bytes: content.length,
    // A generated index dates each entry, and has `generated` after the last. Cut JSON does not parse.
    mayBeCut: () =>
      !/^\s*\{/.test(content.toString("utf8", 0, 64)) &&
      !content.includes("\ngenerated:") &&
      (unframed || content.includes(" created: ")),
    // Only the whole index can say that a chart is not there.
    entries: (chart) => cut(chart, (section) => section) ?? toEntries(whole().get(chart)),
    exactly: (chart, version) =>
      cut(chart, (section) => itemsHolding(section, version))?.find((entry) => entry.version === version),
    charts: () => [...whole().keys()],
  };
}
