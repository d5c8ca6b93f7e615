import { isNamespaced } from "../../kube/apis.ts";
import {
  type Fields,
  fieldsAt,
  isFields,
  isKubeObject,
  type KubeObject,
  type RenderedObject,
} from "../../kube/object.ts";
import { catching } from "../../util/errors.ts";
import { sharingSchemas } from "../../yaml/crd-schemas.ts";
import { splitDocuments, YamlError } from "../../yaml/parse.ts";
import { readBounded } from "./entry.ts";

/** A document on its way through kustomize. */
export interface Item {
  /** Absent where the text holds no readable object. */
  readonly object?: KubeObject;
  /** Kustomize tells `key:` from `key: null`, so it is given the text wherever there is one. */
  readonly text?: string;
  readonly template?: string;
  /** The object as it entered the build, where that is known. */
  readonly first?: KubeObject;
  /** Kustomize is likely to refuse the document. */
  readonly doubtful?: boolean;
}

/** A document that holds an object. */
export type KustomizeResource = Item & RenderedObject;

export const isRead = (item: Item): item is KustomizeResource => item.object !== undefined;

const isObject = (value: unknown): value is KubeObject =>
  isKubeObject(value) && value.kind !== "" && value.metadata.name !== "";

/** Kustomize takes any kind that ends in `List` and has `items` for its items. */
export function unwrapLists(document: unknown): unknown[] {
  if (document === null) return [];
  const isList = isFields(document) && typeof document.kind === "string" && document.kind.endsWith("List");
  if (!isList || (document.items !== null && !Array.isArray(document.items))) return [document];
  return (document.items ?? []).flatMap(unwrapLists);
}

/** Reads a document as kustomize would, without starting it. */
export function readItems(text: string, template?: string, parse = sharingSchemas("kustomize")): Item[] {
  const name = template ?? "a rendered document";
  const documents = catching(YamlError, () => parse(text, name));
  if (documents instanceof YamlError) {
    const object = readBounded(text, "lenient", name)?.find(isObject);
    return [{ object, text, template, doubtful: true }];
  }
  const objects = documents.flatMap(unwrapLists);
  if (!objects.every(isObject)) return [{ text, template, doubtful: true }];
  const isAlone = (object: KubeObject): boolean => documents.length === 1 && object === documents[0];
  return objects.map((object) => ({ object, template, text: isAlone(object) ? text : undefined }));
}

export function readStream(stream: string): Item[] {
  return splitDocuments(stream).flatMap(({ text }) => readItems(text));
}

/** The namespace by which kustomize selects an object and tells it from others. */
export function effectiveNamespace(object: KubeObject): string | undefined {
  return isNamespaced(object, []) === false ? undefined : object.metadata.namespace || "default";
}

/** The first item that kustomize is likely to refuse: an unreadable one, or the second with one id. */
export function firstDoubt(items: readonly Item[]): Item | undefined {
  const seen = new Map<string, KubeObject[]>();
  return items.find(({ object, doubtful }) => {
    if (!object || doubtful) return true;
    const key = `${object.apiVersion}/${object.kind}/${object.metadata.name}`;
    const namesakes = seen.get(key) ?? [];
    seen.set(key, [...namesakes, object]);
    return namesakes.some((other) => effectiveNamespace(other) === effectiveNamespace(object));
  });
}

/** A copy with more top-level labels and annotations, which overwrite. */
export function withMetadata(object: KubeObject, additions: { labels?: Fields; annotations?: Fields }): KubeObject {
  const metadata = { ...object.metadata };
  for (const [field, added] of Object.entries(additions)) {
    if (Object.keys(added).length > 0) metadata[field] = { ...fieldsAt(metadata, field), ...added };
  }
  return { ...object, metadata };
}

export function withoutAnnotations(object: KubeObject, drop: (key: string) => boolean): KubeObject {
  const { annotations: _, ...metadata } = object.metadata;
  const kept = Object.entries(fieldsAt(object.metadata, "annotations")).filter(([key]) => !drop(key));
  return { ...object, metadata: kept.length > 0 ? { ...metadata, annotations: Object.fromEntries(kept) } : metadata };
}

/** JSON that is equal for equal values, whatever their key order. A null field counts as absent. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_, node: unknown) => {
    if (!isFields(node)) return node;
    const entries = Object.entries(node).filter(([, child]) => child !== null);
    return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/** Equal for two states of an object between which no patch has changed anything. */
export function stateOf(object: Fields): string {
  const annotations = Object.entries(fieldsAt(object, "metadata", "annotations"))
    .filter(([key]) => !key.startsWith("internal.config.kubernetes.io/"))
    .map(([key, value]) => [key, String(value ?? "")]);
  const metadata = { ...fieldsAt(object, "metadata"), annotations: Object.fromEntries(annotations) };
  return canonicalJson({ ...object, metadata });
}
