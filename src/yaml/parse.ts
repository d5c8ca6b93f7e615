import {
  boolCoreTag,
  defineMappingTag,
  defineScalarTag,
  dump,
  FAILSAFE_SCHEMA,
  loadAll,
  mapTag,
  mergeTag,
  NOT_RESOLVED,
  nullCoreTag,
  type ScalarTagDefinition,
  type Schema,
  YAMLException,
} from "js-yaml";
import { catching, checkNesting, LIMITS, LimitError, nestingLimit } from "../util/errors.ts";

/**
 * Which Go library's reading to follow.
 * - `helm`: YAML 1.1, as Helm, a JSON patch and Flux's substitution read it. `yes` is true; the last duplicate key wins.
 * - `kustomize`: `yes` is a string and a date is a timestamp. A duplicate key, or one that is no string, is an error.
 * - `lenient`: kustomize's scalars with Helm's tolerance, to inspect a file before kustomize or Helm reads it.
 */
export type Dialect = "helm" | "kustomize" | "lenient";

export class YamlError extends Error {
  /** 1-based, from the start of the text. */
  readonly line: number | undefined;

  constructor(reason: string, line: number | undefined) {
    super(reason);
    this.line = line;
  }
}

const DIGITS = [..."0123456789"];

function scalarTag(name: string, firstCharacters: string[], resolve: (text: string) => unknown): ScalarTagDefinition {
  return defineScalarTag(`tag:yaml.org,2002:${name}`, {
    implicit: true,
    implicitFirstChars: firstCharacters,
    resolve,
    identify: () => false,
  });
}

const goInteger = scalarTag("int", [...DIGITS, "+", "-"], (text) => {
  const match = /^([-+]?)(0x[\da-f]+|0o[0-7]+|0b[01]+|\d+)$/i.exec(text.replaceAll("_", ""));
  if (!match) return NOT_RESOLVED;
  const digits = match[2] as string;
  const value = /^0[0-7]+$/.test(digits) ? Number.parseInt(digits, 8) : Number(digits);
  if (!Number.isFinite(value)) return NOT_RESOLVED;
  return match[1] === "-" && value !== 0 ? -value : value;
});

const goFloat = scalarTag("float", [...DIGITS, "+", "-", "."], (text) => {
  const plain = text.replaceAll("_", "");
  const value = /^[-+]?(\.\d+|\d+(\.\d*)?)(e[-+]?\d+)?$/i.test(plain) ? Number(plain) : Number.NaN;
  return Number.isFinite(value) ? value : NOT_RESOLVED;
});

const yaml11Boolean = scalarTag("bool", [..."yYnNtTfFoO"], (text) => {
  if (/^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/.test(text)) return true;
  return /^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/.test(text) ? false : NOT_RESOLVED;
});

const goTimestamp = scalarTag("timestamp", DIGITS, (text) => {
  const match = /^(\d{4}-\d\d-\d\d)(?: (\d\d:\d\d:\d\d))?$/.exec(text);
  if (!match) return /^\d{4}-\d\d-\d\dT/.test(text) ? text : NOT_RESOLVED;
  const stamp = `${match[1]}T${match[2] ?? "00:00:00"}Z`;
  return Number.isNaN(Date.parse(stamp)) ? NOT_RESOLVED : stamp;
});

const stringKeyedMap = defineMappingTag(mapTag.tagName, {
  create: mapTag.create,
  has: mapTag.has,
  keys: mapTag.keys,
  get: mapTag.get,
  identify: mapTag.identify,
  addPair: (map, key, value) =>
    typeof key === "string" ? mapTag.addPair(map, key, value) : "a key is not a string; put it in quotes",
});

const binary = defineScalarTag("tag:yaml.org,2002:binary", {
  resolve: (text) => Buffer.from(text, "base64").toString(),
  identify: () => false,
});

const common = FAILSAFE_SCHEMA.withTags(nullCoreTag, mergeTag, goInteger, goFloat, binary);
const lenient = common.withTags(boolCoreTag, goTimestamp);
const SCHEMAS: Record<Dialect, Schema> = {
  helm: common.withTags(yaml11Boolean),
  kustomize: lenient.withTags(stringKeyedMap),
  lenient,
};

const MAX_REINDENTED_LINES = 500;

/** Each re-indented line makes the parser read the text before it again. */
const MAX_REREAD_CHARACTERS = 64 * 2 ** 20;

/** Go lets a `[…]`, a `{…}` or a quoted string go on at any indentation, where YAML 1.2 does not. */
function load(text: string, dialect: Dialect, name: string): unknown[] {
  const options = {
    schema: SCHEMAS[dialect],
    json: dialect !== "kustomize",
    maxDepth: LIMITS.nesting,
    maxTotalMergeKeys: LIMITS.aliasNodes,
  };
  for (let source = text, tries = 0, reread = 0; ; tries++) {
    try {
      return loadAll(source, options);
    } catch (error) {
      const shallow = error instanceof YAMLException && error.reason === "deficient indentation" && error.mark;
      if (!shallow || tries === MAX_REINDENTED_LINES) throw error;
      reread += shallow.position;
      if (reread > MAX_REREAD_CHARACTERS)
        throw new LimitError(`The under-indented lines of ${name} are past the limit for a text of its size.`);
      const start = source.lastIndexOf("\n", shallow.position - 1) + 1;
      if (start === source.length) throw error;
      source = `${source.slice(0, start)}${" ".repeat(64)}${source.slice(start)}`;
    }
  }
}

/** Every document of the text; an empty one is null. `name` names the text in a LimitError. */
export function parseYamlDocuments(text: string, dialect: Dialect, name = "a YAML document"): unknown[] {
  let documents: unknown[];
  try {
    documents = load(text, dialect, name);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    if (error.reason.includes("maxDepth")) throw nestingLimit(name);
    if (error.reason.includes("maxTotalMergeKeys")) throw aliasLimit(name);
    throw new YamlError(error.reason, error.mark ? error.mark.line + 1 : undefined);
  }

  return mayHoldAliases(text) ? expandAliases(documents, name) : documents;
}

/** As `parseYamlDocuments`, but returns the error for text that is invalid or past a limit. */
export function tryParseYaml(text: string, dialect: Dialect, name?: string): unknown[] | YamlError | LimitError {
  try {
    return parseYamlDocuments(text, dialect, name);
  } catch (error) {
    if (error instanceof YamlError || error instanceof LimitError) return error;
    throw error;
  }
}

/** The first document, as Helm reads a values file. */
export function parseYaml(text: string, dialect: Dialect, name?: string): unknown {
  return parseYamlDocuments(text, dialect, name)[0] ?? null;
}

/** YAML that every dialect reads back as `value`. */
export function toYaml(value: unknown, options: { sortKeys?: boolean } = {}): string {
  // The library's patterns overflow the stack on a line of megabytes.
  const yaml = catching(RangeError, () => dump(value, { noRefs: true, lineWidth: -1, skipInvalid: true, ...options }));
  return typeof yaml === "string" ? yaml : `${JSON.stringify(value)}\n`;
}

export function mayHoldAliases(text: string): boolean {
  return text.includes("&") && /(?:^|[\s,[{:?])&[^\s&]/.test(text) && /(?:^|[\s,[{:?])\*[^\s*]/.test(text);
}

const aliasLimit = (name: string): LimitError =>
  new LimitError(`The aliases of ${name} expand past the limit of ${LIMITS.aliasNodes} nodes.`);

/** The library shares an anchor's node among its aliases. Callers edit the result, so copy it, as Go does. */
function expandAliases(documents: unknown[], name: string): unknown[] {
  const seen = new Set<object>();
  let copied = 0;
  const expand = (node: unknown, depth: number, inAlias: boolean): unknown => {
    if (inAlias) copied += typeof node === "string" ? 1 + (node.length >> 7) : 1;
    if (copied > LIMITS.aliasNodes) throw aliasLimit(name);
    if (typeof node !== "object" || node === null) return node;
    checkNesting(depth, name);
    const repeated = inAlias || seen.has(node);
    seen.add(node);
    if (Array.isArray(node)) return node.map((item) => expand(item, depth + 1, repeated));
    return Object.fromEntries(Object.entries(node).map(([key, value]) => [key, expand(value, depth + 1, repeated)]));
  };
  return documents.map((document) => expand(document, 0, false));
}

interface DocumentText {
  text: string;
  /** The 1-based line of the stream at which `text` starts. */
  line: number;
}

/** Cuts a stream at its `---` lines without parsing it. */
export function splitDocuments(stream: string): DocumentText[] {
  let line = 1;
  return stream.split(/^---(?=\s|$)/m).map((text) => {
    const document = { text, line };
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) line++;
    return document;
  });
}
