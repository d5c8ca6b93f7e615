import type { Version } from "../../config/platform.ts";
import { describePath, type Fields, isFields, type KeyPath, type KubeObject, valueAt } from "../../kube/object.ts";
import { parseQuantity, thousandthsOf } from "../../kube/quantity.ts";

/** A leaf that an update changes and the API server will not let change. */
export interface Refusal {
  path: KeyPath;
  from: unknown;
  to: unknown;
  /** Completes "…, and": `spec.selector is immutable`. Leaves of one immutable field share it. */
  reason: string;
  /** Set where the outcome depends on the cluster. Completes "if". */
  condition?: string;
  /** The repository gives no sign that the condition holds. */
  remote?: boolean;
  /** Admission refuses it as Forbidden, on which force does not act. */
  forbidden?: boolean;
}

export interface UpdateContext {
  kube: Version;
  crds: readonly KubeObject[];
  storageClasses: readonly KubeObject[];
}

/** Finds the refused changes between two versions of an object of one kind. */
export type Judge = (before: Fields, after: Fields, cluster: UpdateContext) => Refusal[];

type Leaf = Pick<Refusal, "path" | "from" | "to">;

const QUANTITY_MAPS = new Set<unknown>(["limits", "requests", "overhead"]);
const QUANTITY_FIELDS = new Set<unknown>(["sizeLimit", "divisor"]);

function isSameLeaf(from: unknown, to: unknown, path: KeyPath): boolean {
  if (from === to) return true;
  // A null in a map is stored as a zero value or removes the key, depending on the request.
  if (from === null || to === null) return !(from ?? to) || parseQuantity(from ?? to) === 0n;
  if (!QUANTITY_MAPS.has(path.at(-2)) && !QUANTITY_FIELDS.has(path.at(-1))) return false;
  return thousandthsOf(from) !== undefined && thousandthsOf(from) === thousandthsOf(to);
}

function keysOf(value: unknown): (string | number)[] | undefined {
  return Array.isArray(value) ? [...value.keys()] : isFields(value) ? Object.keys(value) : undefined;
}

/** The leaves that differ, in the new value's order. The order of keys does not count, but that of a list does. */
function changedLeaves(from: unknown, to: unknown, path: KeyPath = []): Leaf[] {
  const [oldKeys, newKeys] = [keysOf(from), keysOf(to)];
  if (!oldKeys && !newKeys) return isSameLeaf(from, to, path) ? [] : [{ path, from, to }];
  const keys = [...new Set([...(newKeys ?? []), ...(oldKeys ?? [])])];
  if (keys.length === 0) return oldKeys && newKeys ? [] : [{ path, from, to }];
  return keys.flatMap((key) => changedLeaves(valueAt(from, key), valueAt(to, key), [...path, key]));
}

export function immutable(path: KeyPath, from: unknown, to: unknown, why?: string): Refusal[] {
  const reason = why ?? `${describePath(path)} is immutable`;
  return changedLeaves(from, to, path).map((leaf) => ({ ...leaf, reason }));
}

/** Compares fields, given by dotted path, each with its default. */
export function immutableFields(before: Fields, after: Fields, defaults: Fields): Refusal[] {
  return Object.entries(defaults).flatMap(([field, fallback]) => {
    const path = field.split(".");
    return immutable(path, valueAt(before, ...path) ?? fallback, valueAt(after, ...path) ?? fallback);
  });
}
