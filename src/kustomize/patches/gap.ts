import type { Fields } from "../../kube/object.ts";
import { pointerParts, pointerTo } from "./entry.ts";
import type { PointerGap } from "./outcome.ts";

interface Walk {
  /** The pointer's parts, with each negative index counted from the end of its list, as kustomize does. */
  readonly parts: readonly string[];
  /** The value at the pointer, where it has one. */
  readonly value?: unknown;
  readonly gap?: PointerGap;
  /** How many parts `gap.pointer` has. */
  readonly depth: number;
}

/** Follows a JSON pointer as far as the object allows. */
export function walkPointer(object: unknown, pointer: string): Walk {
  const written = pointerParts(pointer);
  const parts = [...written];
  let node = object;
  for (const [index, part] of written.entries()) {
    const stop = (depth: number, found: PointerGap["found"]): Walk => {
      const gap = { pointer: pointerTo(written.slice(0, depth)), last: depth === written.length, found };
      return { parts, gap, depth };
    };
    if (node === null) return stop(index, { kind: "null" });
    if (typeof node !== "object") return stop(index, { kind: "scalar", type: typeof node });
    if (Array.isArray(node) && /^-\d+$/.test(part)) parts[index] = String(node.length + Number(part));
    const key = parts[index] as string;
    if (Array.isArray(node) && !(key !== "length" && Object.hasOwn(node, key)))
      return stop(index + 1, { kind: "list", length: node.length });
    if (!Object.hasOwn(node, key)) return stop(index + 1, { kind: "map", keys: Object.keys(node) });
    node = (node as Fields)[key];
  }
  return { parts, value: node, depth: parts.length };
}
