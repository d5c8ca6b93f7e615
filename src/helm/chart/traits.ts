import { apisOfCrd } from "../../kube/apis.ts";
import { groupOf, isKubeObject } from "../../kube/object.ts";
import { documentsOf, textOf, textToSearch } from "../../repo/content.ts";
import { mayHoldAliases } from "../../yaml/parse.ts";
import type { ChartTraits } from "./chart.ts";
import { type ChartFiles, readMap } from "./files.ts";
import { actionsIn, withoutStrings } from "./template-text.ts";
import { isSchemaFile, schemaUrlsOf } from "./values-schema.ts";

type TextTraits = Pick<ChartTraits, "lookup" | "volatile" | "clock" | "observes">;

const call = (names: string): RegExp => new RegExp(`(?<![\\w.$])(?:${names})\\b`);
const LOOKUP = call("lookup");
const VOLATILE = call(
  "rand[A-Z]\\w*|uuidv4|shuffle|now|ago|gen(?:PrivateKey|CA|SelfSignedCert|SignedCert)(?:WithKey)?|htpasswd|bcrypt|encryptAES",
);
const CLOCK = call("now|ago");
const MAP_ORDER = call("keys|values");
const REVISION = /[."]Revision\b|\bto(?:Yaml|\w*Json)\s+\$?\.Release(?![\w.])|\.Release\s*\|\s*to(?:Yaml|\w*Json)/;

const API = /(?<![\w./-])(?:[a-z][a-z\d.-]*\/v\d+(?:(?:alpha|beta)\d+)?(?:\/[A-Z]\w*)?|v1\/[A-Z]\w*)(?![\w/])/g;

const LITERAL_QUESTION = /Capabilities\.APIVersions\.Has\s+"[\w./-]+"/g;
const API_QUESTION = /\bCapabilities(?!\.(?:KubeVersion|HelmVersion))/;
const CRD_FILE = /^(?:charts\/[^/]+\/)*crds\/.*\.(?:ya?ml|json)$/;

/** A template prints its own `apiVersion`, and does not ask the cluster about it. */
const PRINTED_API = /^apiVersion:[^{\n]*$/gm;

/** A chart may pass any other file through `tpl`, as many do with `values.yaml`. */
const NEVER_RENDERED = /^(?:charts\/[^/]+\/)*(?:crds\/.*|(?:README|CHANGELOG|UPGRADE)[^/]*|values\.schema\.json)$/;

const DEFAULT_VALUES = /^(?:charts\/[^/]+\/)*values\.yaml$/;

const codeIn = (text: string): string[] => actionsIn(text).map(({ code }) => code);

/** Go lists a map's keys in a new order each time. */
function usesMapOrder(code: string): boolean {
  return MAP_ORDER.test(code) && /\b(?:range|join|first|last|toYaml|toJson)\b/.test(code) && !/sortAlpha/.test(code);
}

function traitsOfActions(actions: readonly string[]): TextTraits {
  const text = actions.join("\n");
  const code = actions.map(withoutStrings);
  const observes: TextTraits["observes"][number][] = [];
  if (/Capabilities(?!\.(?:APIVersions|HelmVersion))/.test(text)) observes.push("kube-version");
  if (API_QUESTION.test(text)) observes.push("apis");
  if (REVISION.test(text)) observes.push("revision");
  if (REVISION.test(text) || /Is(?:Upgrade|Install)/.test(text)) observes.push("action");
  return {
    lookup: code.some((action) => LOOKUP.test(action)),
    volatile: observes.includes("revision") || code.some((action) => VOLATILE.test(action) || usesMapOrder(action)),
    clock: code.some((action) => CLOCK.test(action)),
    observes,
  };
}

/** The traits of templates inside a release's values, which a chart may evaluate with `tpl`. */
export function traitsOfText(text: string): TextTraits {
  return traitsOfActions(codeIn(text));
}

/** The APIs that the chart passes to `APIVersions.Has`. If it computes one, every API in its text counts. */
function askedIn(texts: readonly string[]): string[] {
  const onlyLiterals = texts.every((text) => !API_QUESTION.test(text.replace(LITERAL_QUESTION, "")));
  const places = texts.flatMap((text) =>
    onlyLiterals ? (text.match(LITERAL_QUESTION) ?? []) : text.replace(PRINTED_API, ""),
  );
  return [...new Set(places.flatMap((text) => text.match(API) ?? []))].sort();
}

/** A CRD's names and versions, without the schemas that make up nearly all of its text. */
const withoutSchemas = (content: Buffer): Buffer =>
  mayHoldAliases(textOf(content)) ? content : Buffer.from(textToSearch(content));

function ownApisOf(files: ChartFiles, asked: readonly string[]): string[] {
  const groups = asked.map((apiVersion) => groupOf({ apiVersion })).filter((group) => group.includes("."));
  return [...files]
    .filter(([path, content]) => CRD_FILE.test(path) && groups.some((group) => content.includes(`group: ${group}`)))
    .flatMap(([, content]) => documentsOf(withoutSchemas(content)).filter(isKubeObject))
    .flatMap(apisOfCrd);
}

export function traitsOf(files: ChartFiles): ChartTraits {
  const texts = new Map<string, string>();
  for (const [path, content] of files) {
    if (NEVER_RENDERED.test(path) || !(content.includes("{{") || DEFAULT_VALUES.test(path))) continue;
    const text = content.toString("latin1");
    texts.set(path, DEFAULT_VALUES.test(path) ? text.replace(/^[ \t]*#.*/gm, "") : text);
  }
  const actions = { notes: [] as string[][], others: [] as string[][] };
  for (const [path, text] of texts) actions[path.endsWith("NOTES.txt") ? "notes" : "others"].push(codeIn(text));
  const { lookup, volatile, clock, observes } = traitsOfActions(actions.others.flat());
  // NOTES.txt adds no object, but it can fail the render.
  const observed = new Set([...observes, ...traitsOfActions(actions.notes.flat()).observes]);
  if (readMap(files, "Chart.yaml")?.kubeVersion) observed.add("kube-version");
  const askedApis = observed.has("apis") ? askedIn([...texts.values()]) : [];
  return {
    lookup,
    volatile,
    clock,
    askedApis,
    ownApis: ownApisOf(files, askedApis),
    observes: [...observed],
    ownBytes: [...files].reduce((sum, [path, content]) => sum + (path.startsWith("charts/") ? 0 : content.length), 0),
    hasSchema: [...files.keys()].some(isSchemaFile),
    schemaUrls: schemaUrlsOf(files),
  };
}
