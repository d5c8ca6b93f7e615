import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  isFields,
  textAt
} from "./chunk-QR6WMCBJ.js";

// src/commands/changes/secret-values.ts
import { isUtf8 } from "node:buffer";
var REDACTED = "REDACTED";
var VALUE_FIELDS = ["data", "stringData"];
var SECRET_IN_TEXT = /\bkind["']?\s*:\s*["']?Secret\b/;
var VALUES_IN_TEXT = /\b(?:data|stringData)["']?\s*:/;
function mapFields(fields, change) {
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, change(value, key)]));
}
function hideInText(text) {
  let valuesIndent;
  let keyIndent;
  const lines = text.split("\n").map((line) => {
    const indent = line.search(/\S/);
    if (indent < 0) return line;
    if (valuesIndent !== void 0 && indent > valuesIndent) {
      keyIndent ??= indent;
      const key = indent === keyIndent ? /^\s*["']?[\w.-]+["']?:\s/.exec(line)?.[0] : void 0;
      return `${key ?? " ".repeat(indent)}${REDACTED}`;
    }
    const values = VALUES_IN_TEXT.exec(line);
    valuesIndent = values ? indent : void 0;
    keyIndent = void 0;
    const end = values ? values.index + values[0].length : line.length;
    return /^\{?$/.test(line.slice(end).trim()) ? line : `${line.slice(0, end)} ${REDACTED}`;
  });
  return lines.join("\n");
}
function replaceSecretValues(node, hide) {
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
function hideSecretValues(object) {
  return replaceSecretValues(object, (shown) => shown);
}
function decodeSecret(object) {
  if (object.kind !== "Secret" || !isFields(object.data)) return object;
  const decode = (value) => {
    const bytes = Buffer.from(typeof value === "string" ? value : "", "base64");
    return bytes.toString("base64") === value && isUtf8(bytes) ? bytes.toString() : value;
  };
  return { ...object, data: mapFields(object.data, decode) };
}

export {
  replaceSecretValues,
  hideSecretValues,
  decodeSecret
};
