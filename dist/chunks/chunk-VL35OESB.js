import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  isNamespaced
} from "./chunk-VEO5VPFG.js";
import {
  readBounded
} from "./chunk-UMNIMVTR.js";
import {
  YamlError,
  parseYamlDocuments,
  splitDocuments
} from "./chunk-TM26BSKM.js";
import {
  fieldsAt,
  isFields,
  isKubeObject
} from "./chunk-QR6WMCBJ.js";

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
