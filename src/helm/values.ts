import { mergeValues } from "../kube/merge.ts";
import {
  type Fields,
  fieldsAt,
  isFields,
  type KeyPath,
  type KubeObject,
  listAt,
  textAt,
  valueAt,
} from "../kube/object.ts";
import { placeholderFor } from "../kube/placeholder.ts";
import { LimitError } from "../util/errors.ts";
import { quote, quoteValue } from "../util/quote.ts";
import { parseYaml, YamlError } from "../yaml/parse.ts";
import { applySet, SetError } from "./set-parser.ts";

/** What one entry of `valuesFrom` refers to. */
export type ValuesSource =
  | { kind: "text"; text: string }
  /** Encrypted, or made outside Git: a placeholder under `targetPath`, which changes with `identity`; else skipped. */
  | { kind: "opaque"; identity?: string }
  | { kind: "no-object" }
  | { kind: "no-key" };

export interface Values {
  readonly tree: Fields;
  /** The numbers of `tree` that a `targetPath` made int64. Every other one reaches the templates as float64. */
  readonly integers?: readonly { path: KeyPath; digits: string }[];
}

type ComposedValues =
  | { kind: "composed"; values: Values }
  /** `reason` is a clause that names the object. `line` counts in the text of the entry's source. */
  | { kind: "failed"; entry: number; reason: string; line?: number };

/** The first document of a values file; Flux does not look at the others. Throws `YamlError`. */
export function readValues(text: string, name: string): Fields {
  const content = text.search(/^(?!\uFEFF?(?:---|%))[ \t]*[^\s#]/m);
  const next = content < 0 ? -1 : text.slice(content).search(/^---(?=\s|$)/m);
  const values = parseYaml(next < 0 ? text : text.slice(0, content + next), "helm", name) ?? {};
  if (!isFields(values)) throw new YamlError("the document is not a map", undefined);
  return values;
}

/** The values that helm-controller hands to Helm. `sources` has one item for each entry of `spec.valuesFrom`. */
export function composeValues(release: KubeObject, sources: readonly ValuesSource[]): ComposedValues {
  // A `targetPath` writes through the maps that the merge shares with this copy, and thereby sometimes beats it.
  const inline = structuredClone(fieldsAt(release, "spec", "values"));
  let result: Fields = {};
  for (const [entry, reference] of listAt(release, "spec", "valuesFrom").entries()) {
    const source = sources[entry] ?? { kind: "no-object" };
    const kind = textAt(reference, "kind");
    const object = `${kind} ${textAt(release, "metadata", "namespace") ?? "default"}/${textAt(reference, "name")}`;
    const key = textAt(reference, "valuesKey") ?? "values.yaml";
    const path = textAt(reference, "targetPath");
    const name = `the key ${key} of ${object}`;
    if (source.kind === "no-object" || source.kind === "no-key") {
      if (valueAt(reference, "optional") === true) continue;
      const reason = source.kind === "no-key" ? `${object} has no key ${key}` : `${object} does not exist`;
      return { kind: "failed", entry, reason };
    }
    try {
      if (path !== undefined) {
        const text = source.kind === "text" ? source.text : placeholderFor(source.identity ?? name);
        result = mergeValues(result, inline);
        setPath(result, path, text, valueAt(reference, "literal") === true);
      } else if (source.kind === "text") {
        result = mergeValues(result, readValues(source.text, name));
      }
    } catch (error) {
      return { kind: "failed", entry, ...explain(error, name, path, kind === "Secret") };
    }
  }
  return { kind: "composed", values: separateIntegers(mergeValues(result, inline)) };
}

/** The same values, or none where they cannot be composed. The release's render reports why. */
export function valuesOrNone(release: KubeObject, inputs: readonly { source: ValuesSource }[]): Fields {
  const sources = inputs.map(({ source }) => source);
  try {
    return fieldsAt(composeValues(release, sources), "values", "tree");
  } catch (error) {
    if (error instanceof LimitError) return {};
    throw error;
  }
}

function setPath(tree: Fields, path: string, text: string, literal: boolean): void {
  if (literal) applySet(tree, `${path}=${text.replace(/[\\,[\]{}]/g, "\\$&")}`, "strings");
  else if (/^['"]/.test(text) && text.endsWith(text.charAt(0))) {
    applySet(tree, `${path}=${text.replace(/^['"]+|(?<!['"])['"]+$/g, "")}`, "strings");
  } else applySet(tree, `${path}=${text}`, "typed");
}

/** The parser's words are left out for a Secret, since they may quote a piece of it. */
function explain(
  error: unknown,
  name: string,
  path: string | undefined,
  secret: boolean,
): { reason: string; line?: number } {
  if (error instanceof YamlError) {
    return { reason: `${name} is not a YAML map${secret ? "" : `: ${quote(error.message)}`}`, line: error.line };
  }
  if (!(error instanceof SetError)) throw error;
  const fragment = secret || error.fragment === undefined ? "" : ` (${quoteValue(error.fragment)})`;
  return {
    reason: `${name} cannot be set at targetPath ${path}, where Helm reads it like --set, commas included: ${error.message}${fragment}`,
  };
}

function separateIntegers(mixed: Fields): Values {
  const integers: { path: KeyPath; digits: string }[] = [];
  const convert = (node: unknown, path: KeyPath): unknown => {
    if (Array.isArray(node)) return node.map((item, index) => convert(item, [...path, index]));
    if (isFields(node)) {
      return Object.fromEntries(Object.entries(node).map(([key, value]) => [key, convert(value, [...path, key])]));
    }
    if (typeof node !== "bigint") return node;
    integers.push({ path, digits: String(node) });
    return Number(node);
  };
  return { tree: convert(mixed, []) as Fields, integers };
}
