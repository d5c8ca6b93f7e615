import { isUtf8 } from "node:buffer";
import { type Fields, isFields, type KubeObject, textAt } from "../kube/object.ts";

/** Valid base64, so that a Secret whose values are hidden still passes a validator. */
const REDACTED = "REDACTED";

const VALUE_FIELDS = ["data", "stringData"];
const SECRET_IN_TEXT = /\bkind["']?\s*:\s*["']?Secret\b/;
const VALUES_IN_TEXT = /\b(?:data|stringData)["']?\s*:/;

/** What takes the place of `original`, given the text that may be shown for it. */
type Hide = (shown: string, original: unknown) => unknown;

function mapFields(fields: Fields, change: (value: unknown, key: string) => unknown): Fields {
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, change(value, key)]));
}

/** A manifest or a patch kept in a string. It may be a template that does not parse, so this goes by indentation. */
function hideInText(text: string): string {
  let valuesIndent: number | undefined;
  let keyIndent: number | undefined;
  const lines = text.split("\n").map((line) => {
    const indent = line.search(/\S/);
    if (indent < 0) return line;
    if (valuesIndent !== undefined && indent > valuesIndent) {
      keyIndent ??= indent;
      const key = indent === keyIndent ? /^\s*["']?[\w.-]+["']?:\s/.exec(line)?.[0] : undefined;
      return `${key ?? " ".repeat(indent)}${REDACTED}`;
    }
    const values = VALUES_IN_TEXT.exec(line);
    valuesIndent = values ? indent : undefined;
    keyIndent = undefined;
    const end = values ? values.index + values[0].length : line.length;
    return /^\{?$/.test(line.slice(end).trim()) ? line : `${line.slice(0, end)} ${REDACTED}`;
  });
  return lines.join("\n");
}

/** Replaces the values of every Secret in `node`: itself, one nested in it, one in a string, and a patch aimed at one. */
export function replaceSecretValues(node: unknown, hide: Hide): unknown {
  if (typeof node === "string") {
    return SECRET_IN_TEXT.test(node) && VALUES_IN_TEXT.test(node) ? hide(hideInText(node), node) : node;
  }
  if (Array.isArray(node)) return node.map((item) => replaceSecretValues(item, hide));
  if (!isFields(node)) return node;
  const patchesSecret = textAt(node, "target", "kind") === "Secret";
  return mapFields(node, (value, key) => {
    if (patchesSecret && key === "patch" && /\b(?:data|stringData)\b/.test(JSON.stringify(value))) {
      return hide(REDACTED, value);
    }
    if (node.kind !== "Secret" || !VALUE_FIELDS.includes(key) || value === null)
      return replaceSecretValues(value, hide);
    return isFields(value) ? mapFields(value, (secret) => hide(REDACTED, secret)) : hide(REDACTED, value);
  });
}

export function hideSecretValues(object: KubeObject): KubeObject {
  return replaceSecretValues(object, (shown) => shown) as KubeObject;
}

/** With `data` decoded, a random line in a Secret's file no longer hides a real change to another of its lines. */
export function decodeSecret(object: KubeObject): KubeObject {
  if (object.kind !== "Secret" || !isFields(object.data)) return object;
  const decode = (value: unknown): unknown => {
    const bytes = Buffer.from(typeof value === "string" ? value : "", "base64");
    return bytes.toString("base64") === value && isUtf8(bytes) ? bytes.toString() : value;
  };
  return { ...object, data: mapFields(object.data, decode) };
}
