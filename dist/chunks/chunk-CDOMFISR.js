import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  holdsStandIn
} from "./chunk-PJU3D5QI.js";
import {
  YamlError,
  parseYamlDocuments
} from "./chunk-PLBJGI7B.js";
import {
  LimitError
} from "./chunk-AK7WFAKL.js";
import {
  fieldsAt,
  forEachLeaf
} from "./chunk-BVOG3BJ6.js";

// src/kube/secret-data.ts
function dataOf(object) {
  const encoding = object.kind === "Secret" ? "base64" : "utf8";
  const data = /* @__PURE__ */ new Map();
  for (const [key, value] of Object.entries(fieldsAt(object, "data"))) {
    data.set(key, Buffer.from(String(value ?? ""), encoding).toString());
  }
  for (const [key, value] of Object.entries(fieldsAt(object, "stringData"))) data.set(key, String(value ?? ""));
  return data;
}
var SENSITIVE_KEY = /pass|secret|token|key|credential|auth|dsn|webhook|private|salt/i;
function maskValue(secrets, value, parts) {
  if (!holdsStandIn(value)) secrets.add(value);
  for (const line of value.split("\n")) {
    const [, key = "", rest = ""] = /^\s*(?:- )?["']?([\w.-]+)["']?\s*(?:=|: )\s*["']?(.*?)["',]*\s*$/.exec(line) ?? [];
    if (SENSITIVE_KEY.test(key) && !/^(true|false|[|>]-?)$/.test(rest) && !holdsStandIn(rest)) secrets.add(rest);
    else if (/^\s*[\w+/=-]{24,}\s*$/.test(line)) secrets.add(line);
    const password = /:\/\/[^\s:/@]*:([^\s/@]+)@/.exec(line)?.[1];
    if (password) secrets.add(password);
  }
  if (parts === "sensitive" || !/: |^[[{]/.test(value)) return;
  try {
    forEachLeaf(parseYamlDocuments(value, "helm"), (leaf) => {
      const telling = typeof leaf === "string" || typeof leaf === "number" && Math.abs(leaf) >= 1e3;
      if (telling && !holdsStandIn(leaf)) secrets.add(String(leaf));
    });
  } catch (error) {
    if (!(error instanceof YamlError || error instanceof LimitError)) throw error;
    maskUnparsable(secrets, value);
  }
}
function maskUnparsable(secrets, text) {
  for (const line of text.split("\n")) {
    if (/^\s*(apiVersion|kind|name|namespace|type):/.test(line)) continue;
    const value = line.replace(/^\s*(- )?([\w.-]+(=|:(\s+|$)))?/, "");
    for (const part of [value, ...value.split(/[\s"'{}[\],*&!]+/).filter((word) => word.length >= 6)])
      secrets.add(part);
  }
}
function maskSecret(secrets, object, parts) {
  if (object.kind !== "Secret") return;
  for (const value of dataOf(object).values()) maskValue(secrets, value, parts);
  for (const value of Object.values(fieldsAt(object, "data"))) if (typeof value === "string") secrets.add(value);
}

export {
  dataOf,
  maskValue,
  maskUnparsable,
  maskSecret
};
