import { type Fields, forEachLeaf, groupOf, isFields, textAt, valueAt } from "../../kube/object.ts";
import { catching, LimitError } from "../../util/errors.ts";
import { type Dialect, mayHoldAliases, parseYamlDocuments, splitDocuments, YamlError } from "../../yaml/parse.ts";

/** The selectors of a target, from the widest to the narrowest. */
export const SELECTORS = [
  "kind",
  "group",
  "version",
  "name",
  "namespace",
  "labelSelector",
  "annotationSelector",
] as const;
const IMAGE_FIELDS = ["name", "newName", "newTag", "digest"] as const;

export type Selector = (typeof SELECTORS)[number];
export type PatchTarget = { [Key in Selector]?: string };
export type Image = { [Key in (typeof IMAGE_FIELDS)[number]]?: string };

/** An entry of `patches` with only the fields that Flux passes on. Kustomize's `path` would read a file. */
export interface Patch {
  readonly patch: string;
  readonly target?: PatchTarget;
}

type PatchBody =
  | { kind: "json"; operations: readonly unknown[] }
  | { kind: "merge"; documents: readonly Fields[] }
  /** Nothing but comments. */
  | { kind: "empty" }
  | { kind: "unreadable" };

function pickText<Key extends string>(value: unknown, keys: readonly Key[]): { [Name in Key]?: string } {
  const picked: { [Name in Key]?: string } = {};
  for (const key of keys) {
    const text = String(valueAt(value, key) ?? "");
    if (text !== "") picked[key] = text;
  }
  return picked;
}

export function patchOf(entry: unknown): Patch {
  const patch = textAt(entry, "patch") ?? "";
  const target = valueAt(entry, "target");
  return isFields(target) ? { patch, target: pickText(target, SELECTORS) } : { patch };
}

export const imageOf = (entry: unknown): Image => pickText(entry, IMAGE_FIELDS);

/** Reads foreign YAML before kustomize does, which sets no limit on aliases. Undefined if it does not parse. */
export function readBounded(text: string, dialect: Dialect, name: string): unknown[] | undefined {
  const parsed = catching(YamlError, () => parseYamlDocuments(text, dialect, name));
  if (!(parsed instanceof YamlError)) return parsed;
  if (!mayHoldAliases(text)) return undefined;
  throw new LimitError(`The aliases of ${name} cannot be held to the limit, as it does not parse: ${parsed.message}.`);
}

export function bodyOf({ patch }: Patch): PatchBody {
  const documents = readBounded(patch, "helm", "a patch")?.filter((document) => document !== null);
  if (!documents) return { kind: "unreadable" };
  if (documents.length === 0) return { kind: "empty" };
  if (Array.isArray(documents[0])) return { kind: "json", operations: documents[0] };
  return documents.every(isFields) ? { kind: "merge", documents } : { kind: "unreadable" };
}

export function operationsOf(patch: Patch): readonly unknown[] {
  const body = bodyOf(patch);
  return body.kind === "json" ? body.operations : [];
}

export function mergesOf(patch: Patch): readonly Fields[] {
  const body = bodyOf(patch);
  return body.kind === "merge" ? body.documents : [];
}

export function onlyTests(patch: Patch): boolean {
  const operations = operationsOf(patch);
  return operations.length > 0 && operations.every((operation) => textAt(operation, "op") === "test");
}

/** Fields that stop a workload, or give up its data, at one of these values. */
const HARMFUL_SETTING =
  /(replicas|instances|parallelism)=0$|(suspend|paused?|prune|force)=(true|enabled)$|enabled=false$|(policy|whenDeleted|whenScaled)=Delete$/i;

/** Whether a patch says to delete, empty or switch off something, whatever object it is given. */
export function isDestructive(patch: Patch): boolean {
  const operations = operationsOf(patch).filter((operation) => textAt(operation, "op") !== "test");
  let found = operations.some((operation) => /^(remove|move)$/.test(textAt(operation, "op") ?? ""));
  const written = operations.map((operation) => ({ [textAt(operation, "path") ?? ""]: valueAt(operation, "value") }));
  forEachLeaf([...written, ...mergesOf(patch)], (leaf, path) => {
    const key = String(path.at(-1));
    found ||= leaf === null || (key.startsWith("$") && leaf !== "merge") || HARMFUL_SETTING.test(`${key}=${leaf}`);
  });
  return found;
}

export function jsonPatch(target: PatchTarget, operations: readonly unknown[]): Patch {
  return { target, patch: JSON.stringify(operations) };
}

/** A target for the object that a manifest, or a merge without target, names. */
export function targetFor(document: Fields): PatchTarget {
  const literals = {
    kind: textAt(document, "kind"),
    group: groupOf({ apiVersion: textAt(document, "apiVersion") ?? "" }),
    name: textAt(document, "metadata", "name"),
    namespace: textAt(document, "metadata", "namespace"),
  };
  const escaped = Object.entries(literals).map(([key, text]) => [key, text?.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")]);
  return pickText(Object.fromEntries(escaped), SELECTORS);
}

/** A merge without target counts as one patch for each of its documents; any other patch as itself. */
export function targetedParts(patch: Patch): Required<Patch>[] {
  if (patch.target) return [{ patch: patch.patch, target: patch.target }];
  return splitDocuments(patch.patch).flatMap(({ text }) =>
    mergesOf({ patch: text }).map((document) => ({ patch: text, target: targetFor(document) })),
  );
}

/** As kustomize reads a pointer: whatever precedes the first slash is dropped. */
export function pointerParts(pointer: string): string[] {
  const [, ...parts] = pointer.split("/");
  return parts.map((part) => part.replaceAll("~1", "/").replaceAll("~0", "~"));
}

export function pointerTo(parts: readonly string[]): string {
  return parts.map((part) => `/${part.replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
}
