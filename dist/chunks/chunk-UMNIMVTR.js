import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  YamlError,
  mayHoldAliases,
  parseYamlDocuments,
  splitDocuments
} from "./chunk-TM26BSKM.js";
import {
  LimitError
} from "./chunk-AK7WFAKL.js";
import {
  groupOf,
  isFields,
  textAt,
  valueAt
} from "./chunk-QR6WMCBJ.js";

// src/kustomize/patch-entry.ts
var SELECTORS = [
  "kind",
  "group",
  "version",
  "name",
  "namespace",
  "labelSelector",
  "annotationSelector"
];
var IMAGE_FIELDS = ["name", "newName", "newTag", "digest"];
function pickText(value, keys) {
  const picked = {};
  for (const key of keys) {
    const text = String(valueAt(value, key) ?? "");
    if (text !== "") picked[key] = text;
  }
  return picked;
}
function patchOf(entry) {
  const patch = textAt(entry, "patch") ?? "";
  const target = valueAt(entry, "target");
  return isFields(target) ? { patch, target: pickText(target, SELECTORS) } : { patch };
}
var imageOf = (entry) => pickText(entry, IMAGE_FIELDS);
function readBounded(text, dialect, name) {
  try {
    return parseYamlDocuments(text, dialect, name);
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    if (!mayHoldAliases(text)) return void 0;
    throw new LimitError(`The aliases of ${name} cannot be held to the limit, as it does not parse: ${error.message}.`);
  }
}
function bodyOf({ patch }) {
  const documents = readBounded(patch, "helm", "a patch")?.filter((document) => document !== null);
  if (!documents) return { kind: "unreadable" };
  if (documents.length === 0) return { kind: "empty" };
  if (Array.isArray(documents[0])) return { kind: "json", operations: documents[0] };
  return documents.every(isFields) ? { kind: "merge", documents } : { kind: "unreadable" };
}
function operationsOf(patch) {
  const body = bodyOf(patch);
  return body.kind === "json" ? body.operations : [];
}
function mergesOf(patch) {
  const body = bodyOf(patch);
  return body.kind === "merge" ? body.documents : [];
}
function onlyTests(patch) {
  const operations = operationsOf(patch);
  return operations.length > 0 && operations.every((operation) => textAt(operation, "op") === "test");
}
var jsonPatch = (target, operations) => ({
  target,
  patch: JSON.stringify(operations)
});
function targetFor(document) {
  const literals = {
    kind: textAt(document, "kind"),
    group: groupOf({ apiVersion: textAt(document, "apiVersion") ?? "" }),
    name: textAt(document, "metadata", "name"),
    namespace: textAt(document, "metadata", "namespace")
  };
  const escaped = Object.entries(literals).map(([key, text]) => [key, text?.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")]);
  return pickText(Object.fromEntries(escaped), SELECTORS);
}
function targetedParts(patch) {
  if (patch.target) return [{ patch: patch.patch, target: patch.target }];
  return splitDocuments(patch.patch).flatMap(
    ({ text }) => mergesOf({ patch: text }).map((document) => ({ patch: text, target: targetFor(document) }))
  );
}
function pointerParts(pointer) {
  const [, ...parts] = pointer.split("/");
  return parts.map((part) => part.replaceAll("~1", "/").replaceAll("~0", "~"));
}
function pointerTo(parts) {
  return parts.map((part) => `/${part.replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
}

export {
  SELECTORS,
  patchOf,
  imageOf,
  readBounded,
  bodyOf,
  operationsOf,
  mergesOf,
  onlyTests,
  jsonPatch,
  targetFor,
  targetedParts,
  pointerParts,
  pointerTo
};
