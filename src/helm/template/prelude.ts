import { isFields, type KeyPath, valueAt } from "../../kube/object.ts";
import type { Values } from "../values.ts";

/**
 * A template that sets fields of `.Release`, and says which numbers are int64. `--set` could say the latter, but
 * every process of the machine can read a command line, and the number may be a Secret's.
 */
export function preludeFor(release: Record<string, string | number>, { tree, integers = [] }: Values): string {
  const digitsAt = new Map(integers.map(({ path, digits }) => [JSON.stringify(path), digits]));
  const expression = (node: unknown, path: KeyPath): string => {
    const digits = digitsAt.get(JSON.stringify(path));
    if (digits) return `(int64 "${digits}")`;
    if (Array.isArray(node)) return `(list ${node.map((item, index) => expression(item, [...path, index])).join(" ")})`;
    if (!isFields(node)) return asFloats(node);
    const pairs = Object.entries(node).map(([key, child]) => `${literal(key)} ${expression(child, [...path, key])}`);
    return `(dict ${pairs.join(" ")})`;
  };
  const actions = integers.map(({ path: whole }, index) => {
    // A template cannot set an item of a list, so the outermost list is replaced whole.
    const firstIndex = whole.findIndex((key) => typeof key === "number");
    const path = firstIndex < 0 ? whole : whole.slice(0, firstIndex);
    const keys = path.map((key) => literal(String(key)));
    const node = valueAt(tree, ...path);
    // A parent's global may have overridden the value, so only an equal one is replaced.
    const set = (from: number): string =>
      `{{- $m := .Values }}{{ range list ${keys.slice(from, -1).join(" ")} }}{{ $m = and (kindIs "map" $m) (index $m .) }}{{ end }}` +
      `{{ if and (kindIs "map" $m) (eq (toJson (index $m ${keys.at(-1)})) (toJson ${asFloats(node)})) }}` +
      `{{ $_ := set $m ${keys.at(-1)} ${expression(node, path)} }}{{ end -}}`;
    if (!path.includes("global")) return set(0);
    // Each subchart has its own copy of `global`.
    const name = `"flux-preflight.global-${index}"`;
    return `${set(0)}{{- define ${name} }}${set(path.indexOf("global"))}{{ range .Subcharts }}{{ template ${name} . }}{{ end }}{{ end }}{{ template ${name} . -}}`;
  });
  const fields = Object.entries(release).map(
    ([key, value]) => `{{- $_ := set .Release "${key}" ${JSON.stringify(value)} -}}`,
  );
  return [...fields, ...actions].join("");
}

const asFloats = (node: unknown): string => `(first (fromJsonArray ${literal(JSON.stringify([node]))}))`;

/** Go reads JSON's escapes, but not half of a surrogate pair. */
const literal = (text: string): string => JSON.stringify(Buffer.from(text).toString());
