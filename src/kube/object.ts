export type KeyPath = readonly (string | number)[];

export type Fields = Record<string, unknown>;

/** An object whose identity has been checked. Everything else in it is foreign, and is read with the accessors below. */
export interface KubeObject extends Fields {
  apiVersion: string;
  kind: string;
  metadata: Fields & { name: string; namespace?: string };
}

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isKubeObject(value: unknown): value is KubeObject {
  return (
    isFields(value) &&
    typeof value.apiVersion === "string" &&
    typeof value.kind === "string" &&
    isFields(value.metadata) &&
    typeof value.metadata.name === "string"
  );
}

export function valueAt(value: unknown, ...path: KeyPath): unknown {
  let node = value;
  for (const key of path) {
    if (typeof node !== "object" || node === null || !Object.hasOwn(node, key)) return undefined;
    node = (node as Fields)[key];
  }
  return node;
}

/** Undefined for an empty string too, as Go's zero value means unset. */
export function textAt(value: unknown, ...path: KeyPath): string | undefined {
  const found = valueAt(value, ...path);
  return typeof found === "string" && found !== "" ? found : undefined;
}

export function listAt(value: unknown, ...path: KeyPath): unknown[] {
  const found = valueAt(value, ...path);
  return Array.isArray(found) ? found : [];
}

export function fieldsAt(value: unknown, ...path: KeyPath): Fields {
  const found = valueAt(value, ...path);
  return isFields(found) ? found : {};
}

/** Calls `visit` on every scalar, empty list and empty map. */
export function forEachLeaf(value: unknown, visit: (leaf: unknown, path: KeyPath) => void, path: KeyPath = []): void {
  const keys = Array.isArray(value) ? [...value.keys()] : isFields(value) ? Object.keys(value) : [];
  if (keys.length === 0) visit(value, path);
  for (const key of keys) forEachLeaf((value as Fields)[key], visit, path.concat(key));
}

/** Empty for the core group. */
export function groupOf({ apiVersion }: { apiVersion: string }): string {
  return apiVersion.slice(0, Math.max(0, apiVersion.indexOf("/")));
}

export function isKind(object: KubeObject, group: string, kind: string): boolean {
  return object.kind === kind && groupOf(object) === group;
}

export const isCrd = (object: KubeObject): boolean =>
  isKind(object, "apiextensions.k8s.io", "CustomResourceDefinition");

export function annotationOf(object: KubeObject, key: string): string | undefined {
  return textAt(object.metadata, "annotations", key);
}

/** `spec.containers[0].image` */
export function describePath(path: KeyPath): string {
  return path.map((key, index) => (typeof key === "number" ? `[${key}]` : index === 0 ? key : `.${key}`)).join("");
}

export function mapFields(fields: Fields, map: (value: unknown, key: string) => unknown): Fields {
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, map(value, key)]));
}

export function omit(fields: Fields, ...keys: string[]): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([key]) => !keys.includes(key)));
}

/** A copy of `value` with each scalar passed through `map`, which also gets the nearest key above it. */
export function mapLeaves(value: unknown, map: (leaf: unknown, key: string) => unknown, key = ""): unknown {
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, map, key));
  return isFields(value) ? mapFields(value, (child, name) => mapLeaves(child, map, name)) : map(value, key);
}

/** An object as a build or a render gave it. */
export interface RenderedObject {
  readonly object: KubeObject;
  /** The template that printed it, from the chart's root: `templates/web.yaml`, `charts/db/templates/db.yaml`. */
  readonly template?: string;
  /** Gives the object as kustomize built it, if Flux then substituted variables in it. */
  readonly unsubstituted?: () => KubeObject;
  /** Set if a Secret's value went into the object. Neither form holds that value. */
  readonly sensitive?: {
    /** The object as it renders when every such value is replaced by a dummy. Further twins are rendered from it. */
    readonly twin: KubeObject;
    /** What may be shown: the object with a mask wherever it differs from its twin. */
    readonly redacted: KubeObject;
  };
}

export const twinOf = ({ object, sensitive }: RenderedObject): KubeObject => sensitive?.twin ?? object;

export const redactedOf = ({ object, sensitive }: RenderedObject): KubeObject => sensitive?.redacted ?? object;

export function startsWith(path: KeyPath, prefix: KeyPath): boolean {
  return prefix.every((key, index) => path[index] === key);
}

/** Whether one path lies at or below the other. */
export const pathsOverlap = (a: KeyPath, b: KeyPath): boolean => startsWith(a, b) || startsWith(b, a);

export const isHook = (object: unknown): boolean =>
  valueAt(object, "metadata", "annotations", "helm.sh/hook") !== undefined;

/** The items of one of Helm's annotations that hold a list. */
export const listedIn = (object: KubeObject, annotation: string): string[] | undefined =>
  annotationOf(object, annotation)
    ?.split(",")
    .map((item) => item.trim().toLowerCase());

export const isTestHook = (object: KubeObject): boolean =>
  listedIn(object, "helm.sh/hook")?.every((event) => event.startsWith("test")) ?? false;
