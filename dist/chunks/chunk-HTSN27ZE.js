import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  holdsStandIn
} from "./chunk-PJU3D5QI.js";
import {
  LONGEST_WORD
} from "./chunk-2ITSXZGF.js";
import {
  YamlError,
  parseYamlDocuments
} from "./chunk-TM26BSKM.js";
import {
  LimitError
} from "./chunk-AK7WFAKL.js";
import {
  fieldsAt,
  forEachLeaf
} from "./chunk-QR6WMCBJ.js";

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
var KEY_AND_VALUE = /^(?:- )?["']?([\w.-]+)["']?\s*(?:=|: )\s*["']?(.*[^"',])?/;
var SENSITIVE_KEY = /pass|pwd|secret|token|key|credential|auth|dsn|webhook|private|salt/i;
var SETTING = /^(default|enabled?|disabled?|standard|cluster|(kube|flux)-system|kubernetes|localhost|0\.0\.0\.0|127\.0\.0\.1|latest|always|ifnotpresent|clusterip|nodeport|loadbalancer|readwrite(once|many)|prefix|memory|warning|metrics|true|false)$/i;
function maskUnder(secrets, key, value, parts) {
  if (holdsStandIn(value)) return;
  const isWord = parts === "sensitive" && value.length <= LONGEST_WORD && /^[a-z]+$/i.test(value);
  if (SETTING.test(value) || isWord && !SENSITIVE_KEY.test(key)) secrets.addWord(value);
  else secrets.add(value);
}
function itemsAtTargetPath(value) {
  if (value.trim().includes("\n")) return [];
  const quoted = /^(["'])(.*)\1$/.exec(value)?.[2];
  if (quoted !== void 0) return [quoted];
  if (/^\{\s*"/.test(value)) return [];
  const items = value.replace(/^\{|\}$/g, "").split(/(?<!\\),(?:[\w.-]+=)?/);
  return items.map((item) => item.replace(/\\(.)/g, "$1"));
}
function maskValue(secrets, value, parts, name = "secret") {
  maskUnder(secrets, name, value, parts);
  for (const line of value.split("\n")) {
    const [, key = "", rest = ""] = KEY_AND_VALUE.exec(line.trim()) ?? [];
    if (SENSITIVE_KEY.test(key) && !/^(true|false|[|>]-?)$/.test(rest)) maskUnder(secrets, key, rest, parts);
    else if (/^\s*[\w+/=-]{24,}\s*$/.test(line)) secrets.add(line);
    const password = /:\/\/[^\s:/@]*:([^\s/@]+)@/.exec(line)?.[1];
    if (password) secrets.add(password);
  }
  if (parts === "all") for (const item of itemsAtTargetPath(value)) maskUnder(secrets, name, item, parts);
  if (parts === "sensitive" || !/: |^[[{]/.test(value)) return;
  try {
    forEachLeaf(parseYamlDocuments(value, "helm"), (leaf) => {
      const telling = typeof leaf === "string" || typeof leaf === "number" && Math.abs(leaf) >= 1e3;
      if (telling) maskUnder(secrets, name, String(leaf), parts);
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
      maskUnder(secrets, "", part, "all");
  }
}
function maskSecret(secrets, object, parts) {
  if (object.kind !== "Secret") return;
  for (const [key, value] of dataOf(object)) maskValue(secrets, value, parts, key);
  const { apiVersion: _version, kind: _kind, metadata: _metadata, type: _type, sops: _sops, ...rest } = object;
  forEachLeaf(rest, (leaf, path) => {
    const isData = path.length === 2 && (path[0] === "data" || path[0] === "stringData");
    if (!isData && typeof leaf === "string") maskValue(secrets, leaf, parts);
  });
  for (const value of Object.values(fieldsAt(object, "data"))) if (typeof value === "string") secrets.add(value);
}

export {
  dataOf,
  maskValue,
  maskUnparsable,
  maskSecret
};
