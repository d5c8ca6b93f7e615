import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  isNamespaced
} from "./chunk-UO6IBQKV.js";
import {
  YamlError,
  mayHoldAliases,
  parseYamlDocuments,
  splitDocuments
} from "./chunk-PLBJGI7B.js";
import {
  LimitError
} from "./chunk-AK7WFAKL.js";
import {
  fieldsAt,
  groupOf,
  isFields,
  isKubeObject,
  textAt,
  valueAt
} from "./chunk-BVOG3BJ6.js";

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

// src/kustomize/patch-stream.ts
var isRead = (item) => item.object !== void 0;
var isObject = (value) => isKubeObject(value) && value.kind !== "" && value.metadata.name !== "";
function unwrapLists(document) {
  if (document === null) return [];
  const isList = isFields(document) && typeof document.kind === "string" && document.kind.endsWith("List");
  if (!isList || document.items !== null && !Array.isArray(document.items)) return [document];
  return (document.items ?? []).flatMap(unwrapLists);
}
function readItems(text, template) {
  const name = template ?? "a rendered document";
  let documents;
  try {
    documents = parseYamlDocuments(text, "kustomize", name);
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    const object = readBounded(text, "lenient", name)?.find(isObject);
    return [{ object, text, template, doubtful: true }];
  }
  const objects = documents.flatMap(unwrapLists);
  if (!objects.every(isObject)) return [{ text, template, doubtful: true }];
  return objects.map((object) => ({
    object,
    template,
    text: documents.length === 1 && object === documents[0] ? text : void 0
  }));
}
function readStream(stream) {
  return splitDocuments(stream).flatMap(({ text }) => readItems(text));
}
function effectiveNamespace(object) {
  return isNamespaced(object, []) === false ? void 0 : object.metadata.namespace || "default";
}
function firstDoubt(items) {
  const seen = /* @__PURE__ */ new Map();
  return items.find(({ object, doubtful }) => {
    if (!object || doubtful) return true;
    const key = `${object.apiVersion}/${object.kind}/${object.metadata.name}`;
    const namesakes = seen.get(key) ?? [];
    seen.set(key, [...namesakes, object]);
    return namesakes.some((other) => effectiveNamespace(other) === effectiveNamespace(object));
  });
}
function withMetadata(object, additions) {
  const metadata = { ...object.metadata };
  for (const [field, added] of Object.entries(additions)) {
    if (Object.keys(added).length > 0) metadata[field] = { ...fieldsAt(metadata, field), ...added };
  }
  return { ...object, metadata };
}
function withoutAnnotations(object, drop) {
  const { annotations: _, ...metadata } = object.metadata;
  const kept = Object.entries(fieldsAt(object.metadata, "annotations")).filter(([key]) => !drop(key));
  return { ...object, metadata: kept.length > 0 ? { ...metadata, annotations: Object.fromEntries(kept) } : metadata };
}
function canonicalJson(value) {
  return JSON.stringify(value, (_, node) => {
    if (!isFields(node)) return node;
    const entries = Object.entries(node).filter(([, child]) => child !== null);
    return Object.fromEntries(entries.sort(([a], [b]) => a < b ? -1 : 1));
  });
}
function stateOf(object) {
  const annotations = Object.entries(fieldsAt(object, "metadata", "annotations")).filter(([key]) => !key.startsWith("internal.config.kubernetes.io/")).map(([key, value]) => [key, String(value ?? "")]);
  const metadata = { ...fieldsAt(object, "metadata"), annotations: Object.fromEntries(annotations) };
  return canonicalJson({ ...object, metadata });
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
  pointerTo,
  isRead,
  unwrapLists,
  readItems,
  readStream,
  effectiveNamespace,
  firstDoubt,
  withMetadata,
  withoutAnnotations,
  canonicalJson,
  stateOf
};
