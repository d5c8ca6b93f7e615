import { isFields, type KeyPath, valueAt } from "../../kube/object.ts";
import type { Values } from "../values.ts";

/**
 * A template that sets what `helm template` cannot be told: the revision, and which numbers are int64. `--set` could
 * say the latter, but a command line is open to every process of the machine, and the number may be a Secret's.
 */
export function preludeFor(revision: number, { tree, integers = [] }: Values): string {
  const digitsAt = new Map(integers.map(({ path, digits }) => [JSON.stringify(path), digits]));
  const expression = (node: unknown, path: KeyPath): string => {
    const digits = digitsAt.get(JSON.stringify(path));
    if (digits) return `(int64 "${digits}")`;
    if (Array.isArray(node)) return `(list ${node.map((item, index) => expression(item, [...path, index])).join(" ")})`;
    if (!isFields(node)) return `(first (fromJsonArray ${literal(JSON.stringify([node]))}))`;
    return `(dict ${Object.entries(node)
      .map(([key, child]) => `${literal(key)} ${expression(child, [...path, key])}`)
      .join(" ")})`;
  };
  const actions = integers.map(({ path: whole }, index) => {
    // A template cannot set an item of a list, so the outermost list is replaced whole.
    const firstIndex = whole.findIndex((key) => typeof key === "number");
    const path = firstIndex < 0 ? whole : whole.slice(0, firstIndex);
    const keys = path.map((key) => literal(String(key)));
    const set = `{{- $_ := set (index .Values ${keys.slice(0, -1).join(" ")}) ${keys.at(-1)} ${expression(valueAt(tree, ...path), path)} -}}`;
    if (path[0] !== "global") return set;
    // Each subchart has its own copy of `global`.
    const name = `"flux-preflight.global-${index}"`;
    return `{{- define ${name} }}${set}{{ range .Subcharts }}{{ template ${name} . }}{{ end }}{{ end }}{{ template ${name} . -}}`;
  });
  return [...(revision === 1 ? [] : [`{{- $_ := set .Release "Revision" ${revision} -}}`]), ...actions].join("");
}

/** Go reads JSON's escapes, but not half of a surrogate pair. */
const literal = (text: string): string => JSON.stringify(Buffer.from(text).toString());
