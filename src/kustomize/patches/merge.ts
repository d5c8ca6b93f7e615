import { applyPatch } from "rfc6902";
import {
  type Fields,
  fieldsAt,
  groupOf,
  isFields,
  type KubeObject,
  startsWith,
  textAt,
  valueAt,
} from "../../kube/object.ts";
import { attempt } from "../../util/errors.ts";
import { pointerTo } from "./entry.ts";
import { walkPointer } from "./gap.ts";

// Proposes a strategic merge for the `add` operations that lack a parent. Kustomize decides whether it is right.

/** The lists of built-in kinds whose items merge by something other than `name`. */
const MERGE_KEYS: Record<string, readonly string[]> = {
  ports: ["containerPort", "port", "protocol"],
  volumeMounts: ["mountPath"],
  volumeDevices: ["devicePath"],
  hostAliases: ["ip"],
  topologySpreadConstraints: ["topologyKey", "whenUnsatisfiable"],
};

const MERGED_BY_NAME = ["containers", "initContainers", "env", "volumes", "imagePullSecrets"];

interface MergePlan {
  /** The indices of the operations that write under a parent which the object lacks. */
  readonly moved: number[];
  /** The patch's operations, with an `add` of each missing parent first. */
  readonly operations: unknown[];
  /** The object after those operations, computed without kustomize. */
  readonly result: KubeObject;
  /** An operation did not apply, so `result` proves nothing. */
  refused: boolean;
  /** The paths of the missing parents, and the field names of the lists among them. */
  readonly written: string[][];
  readonly lists: string[];
}

/** Edits `object`. The library throws on some operations, and returns an error for others. */
const applies = (object: KubeObject, operation: unknown): boolean =>
  attempt(() => applyPatch(object, [structuredClone(operation) as never])[0]) === null;

export function planMerge(object: KubeObject, operations: readonly unknown[]): MergePlan {
  const result = structuredClone(object);
  result.metadata.annotations = fieldsAt(result.metadata, "annotations");
  const plan: MergePlan = { moved: [], operations: [], result, refused: false, written: [], lists: [] };
  const follow = (operation: Fields): void => {
    if (!applies(result, operation)) plan.refused = true;
  };

  for (const [index, operation] of operations.entries()) {
    const { gap, parts, depth } = walkPointer(result, textAt(operation, "path") ?? "");
    const op = textAt(operation, "op");
    const orphaned = gap && !gap.last && (gap.found.kind === "map" || gap.found.kind === "null");
    // An index after the gap means a list item that is not there, which no parent can supply.
    if (op === "add" && orphaned && !parts.slice(depth, -1).some((part) => /^(-|-?\d+)$/.test(part))) {
      for (let length = depth; length < parts.length; length++) {
        const value = /^(-|0)$/.test(parts[length] as string) ? [] : {};
        const parent = { op: "add", path: pointerTo(parts.slice(0, length)), value };
        if (Array.isArray(value)) plan.lists.push(parts[length - 1] ?? "");
        plan.operations.push(parent);
        follow(parent);
      }
      plan.written.push(parts.slice(0, depth));
    }
    if (op === "add" && plan.written.some((parent) => startsWith(parts, parent))) plan.moved.push(index);
    plan.operations.push(operation);
    follow({ ...fieldsAt(operation), op: op === "replace" && gap ? "add" : op, path: pointerTo(parts) });
  }
  return plan;
}

/** How many of the operations apply in turn, by the letter of RFC 6902, and the object after them. */
export function applyUntilRefused(
  object: KubeObject,
  operations: readonly unknown[],
): { state: KubeObject; applied: number } {
  const state = structuredClone(object);
  state.metadata.annotations = fieldsAt(state.metadata, "annotations");
  const refused = operations.findIndex((operation) => !applies(state, operation));
  return { state, applied: refused < 0 ? operations.length : refused };
}

/** The part of `node` that leads to `paths`, as a merge addresses it. Undefined where a merge cannot. */
function excerpt(node: unknown, paths: readonly (readonly string[])[], field: string, builtIn: boolean): unknown {
  if (paths.some((path) => path.length === 0)) return node;
  const below = (key: string): string[][] => paths.filter(([first]) => first === key).map((path) => path.slice(1));
  if (isFields(node)) {
    const keys = [...new Set(paths.map(([first]) => first as string))];
    const entries = keys.map((key) => [key, excerpt(valueAt(node, key), below(key), key, builtIn)] as const);
    return entries.some(([, value]) => value === undefined) ? undefined : Object.fromEntries(entries);
  }
  // In a custom resource, a merge replaces every list whole.
  if (!Array.isArray(node) || !builtIn) return undefined;
  const keys = Object.hasOwn(MERGE_KEYS, field) ? (MERGE_KEYS[field] as string[]) : ["name"];
  // A merge puts its own items first, so it names every item up to the last that it changes.
  const items = node.slice(0, Math.max(...paths.map(([first]) => Number(first))) + 1).map((item, index) => {
    const identity = Object.entries(fieldsAt(item)).filter(([key]) => keys.includes(key));
    const changes = excerpt(item, below(String(index)), field, builtIn);
    return identity.length > 0 && isFields(changes) ? { ...Object.fromEntries(identity), ...changes } : undefined;
  });
  return items.includes(undefined) ? undefined : items;
}

export function mergeDocument({ result, written, lists }: MergePlan): Fields | undefined {
  const group = groupOf(result);
  const builtIn = !group.includes(".") || group.endsWith(".k8s.io");
  // A list that a merge replaces whole would wipe the chart's own on the day that it prints one.
  const merges = (field: string): boolean =>
    builtIn && (MERGED_BY_NAME.includes(field) || Object.hasOwn(MERGE_KEYS, field));
  const body = lists.every(merges) ? excerpt(result, written, "", builtIn) : undefined;
  if (!isFields(body)) return undefined;
  const { metadata, ...fields } = body;
  const { apiVersion, kind } = result;
  return { apiVersion, kind, metadata: { name: "chosen-by-target", ...fieldsAt(metadata) }, ...fields };
}
