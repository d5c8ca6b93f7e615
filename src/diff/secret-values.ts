import { isUtf8 } from "node:buffer";
import {
  fieldsAt,
  isFields,
  isKubeObject,
  type KubeObject,
  mapFields,
  type RenderedObject,
  redactedOf,
  textAt,
} from "../kube/object.ts";
import { isSecret } from "../secrets/secret-data.ts";
import type { Secrets } from "../secrets/secrets.ts";

/** Valid base64, so that a Secret whose values are hidden still passes a validator. */
const REDACTED = "REDACTED";

const VALUE_FIELDS = ["data", "stringData"];
/** Any other field of a Secret is a misspelt `stringData`, or a value that slipped out of it. */
const OTHER_FIELDS = ["apiVersion", "kind", "metadata", "type", "immutable"];
const SECRET_IN_TEXT = /\bkind["']?\s*:\s*["']?Secrets?\b|\bstringData\b/i;
const VALUES_IN_TEXT = /\b(?:data|stringData)["']?\s*:/;

/** What takes the place of `original`, given the text that may be shown for it. */
type Hide = (shown: string, original: unknown) => unknown;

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
  // A patch whose target gives no kind may select a Secret too.
  const mayPatchSecret = /secret/i.test(textAt(node, "target", "kind") ?? (node.target ? "secret" : ""));
  return mapFields(node, (value, key) => {
    if (mayPatchSecret && key === "patch" && /\b(?:data|stringData)\b/.test(JSON.stringify(value)))
      return hide(REDACTED, value);
    const holdsValues =
      isSecret(node) && (VALUE_FIELDS.includes(key) || (isKubeObject(node) && !OTHER_FIELDS.includes(key)));
    if (!holdsValues || value === null) return replaceSecretValues(value, hide);
    return isFields(value) ? mapFields(value, (secret) => hide(REDACTED, secret)) : hide(REDACTED, value);
  });
}

/** The object as `render` prints it. */
export function withoutSecrets(resource: RenderedObject, secrets: Secrets): unknown {
  const hidden = replaceSecretValues(redactedOf(resource), (shown) => shown) as KubeObject;
  return maskStrings(validPlaceholders(hidden), secrets);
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

/** The API server wants base64 under `data`, and JSON under the keys of a registry login. */
function validPlaceholders(object: KubeObject): KubeObject {
  if (object.kind !== "Secret") return object;
  const fields = ["data", "stringData"].filter((field) => object[field]);
  const valid = fields.map((field) => {
    const entries = Object.entries(fieldsAt(object, field)).map(([key, value]) => {
      const text = /^\.docker(?:configjson|cfg)$/.test(key) ? JSON.stringify({ [String(value)]: {} }) : String(value);
      return [key, field === "data" ? Buffer.from(text).toString("base64") : text];
    });
    return [field, Object.fromEntries(entries)];
  });
  return { ...object, ...Object.fromEntries(valid) };
}

function maskStrings(value: unknown, secrets: Secrets, key = ""): unknown {
  if (typeof value === "string") return key === "apiVersion" || key === "kind" ? value : secrets.mask(value);
  if (typeof value === "number")
    return secrets.mask(String(value)) === String(value) ? value : secrets.mask(String(value));
  if (Array.isArray(value)) return value.map((item) => maskStrings(item, secrets));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, child]) => [secrets.mask(name), maskStrings(child, secrets, name)]),
  );
}
