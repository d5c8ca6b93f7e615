import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);

// src/kube/object.ts
function isFields(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function isKubeObject(value) {
  return isFields(value) && typeof value.apiVersion === "string" && typeof value.kind === "string" && isFields(value.metadata) && typeof value.metadata.name === "string";
}
function valueAt(value, ...path) {
  let node = value;
  for (const key of path) {
    if (typeof node !== "object" || node === null || !Object.hasOwn(node, key)) return void 0;
    node = node[key];
  }
  return node;
}
function textAt(value, ...path) {
  const found = valueAt(value, ...path);
  return typeof found === "string" && found !== "" ? found : void 0;
}
function listAt(value, ...path) {
  const found = valueAt(value, ...path);
  return Array.isArray(found) ? found : [];
}
function fieldsAt(value, ...path) {
  const found = valueAt(value, ...path);
  return isFields(found) ? found : {};
}
function forEachLeaf(value, visit, path = []) {
  const entries = Array.isArray(value) ? [...value.entries()] : isFields(value) ? Object.entries(value) : [];
  if (entries.length === 0) visit(value, path);
  for (const [key, child] of entries) forEachLeaf(child, visit, [...path, key]);
}
function groupOf({ apiVersion }) {
  return apiVersion.slice(0, Math.max(0, apiVersion.indexOf("/")));
}
function isKind(object, group, kind) {
  return object.kind === kind && groupOf(object) === group;
}
var isCrd = (object) => isKind(object, "apiextensions.k8s.io", "CustomResourceDefinition");
function refOf(object) {
  return { kind: object.kind, namespace: textAt(object.metadata, "namespace") ?? "", name: object.metadata.name };
}
function identityOf(object) {
  return `${groupOf(object)}/${object.kind}/${refOf(object).namespace}/${object.metadata.name}`;
}
function annotationOf(object, key) {
  return textAt(object.metadata, "annotations", key);
}
function describePath(path) {
  return path.map((key, index) => typeof key === "number" ? `[${key}]` : index === 0 ? key : `.${key}`).join("");
}

export {
  isFields,
  isKubeObject,
  valueAt,
  textAt,
  listAt,
  fieldsAt,
  forEachLeaf,
  groupOf,
  isKind,
  isCrd,
  refOf,
  identityOf,
  annotationOf,
  describePath
};
