import type { ResourceId } from "../../kube/id.ts";
import type { KeyPath } from "../../kube/object.ts";
import type { Selector } from "./entry.ts";

/** An entry of `patches` or `images` in its owner. */
export interface PlacedEntry {
  /** Where the entry stands in its owner, such as `spec.postRenderers[0].kustomize.patches[1]`. */
  readonly path: KeyPath;
  /** The entry as written. */
  readonly entry: unknown;
}

/** What one entry of `patches` or `images` did. */
export interface PatchOutcome extends PlacedEntry {
  readonly type: "patch" | "image";
  readonly selected: readonly ResourceId[];
  /** For an image, the same as `selected`. */
  readonly changed: readonly ResourceId[];
  /** Why a target selected nothing. */
  readonly miss?: Miss;
  /** For an image that matched nothing: the image names that are there, nearest first. */
  readonly images?: readonly string[];
  /** Present only once kustomize has confirmed it. */
  readonly repair?: PatchRepair;
}

export interface Miss {
  /** The selector that ruled out the last objects. Absent if there was no object at all. */
  readonly selector?: Selector;
  /** The objects that it ruled out, nearest first. */
  readonly nearest: readonly (ResourceId & { apiVersion: string })[];
  /** Whether those objects pass every other selector. */
  readonly alone: boolean;
  /** The one value of `selector` that the author evidently meant. */
  readonly meant?: string;
  /** The patch deletes or switches off what it selects, so no other object may be suggested for it. */
  readonly destructive: boolean;
  /** An object that the target would select, had an earlier patch not deleted or changed it. */
  readonly lost?: ResourceId;
  /** An object whose pods, unlike itself, carry what a label or annotation selector asks for. */
  readonly onPods?: ResourceId;
}

/** Where a JSON pointer leaves an object. */
export interface PointerGap {
  /** The pointer up to and including its first part that cannot be followed. */
  readonly pointer: string;
  /** Whether that part is the pointer's last. */
  readonly last: boolean;
  /** What is there instead: the keys or length of the parent that lacks it, or its own null or scalar value. */
  readonly found:
    | { kind: "map"; keys: readonly string[] }
    | { kind: "list"; length: number }
    | { kind: "null" }
    | { kind: "scalar"; type: string };
}

/** Why a build with patches failed, narrowed as far as kustomize confirms. */
export interface PatchFailure {
  /** `stream`: the objects fail by themselves. `output`: the build gave something that cannot be applied. */
  readonly cause: "stream" | "patch" | "image" | "output";
  /** Kustomize's words. */
  readonly reason: string;
  /** The entry that fails, for `patch` and `image`. */
  readonly path?: KeyPath;
  readonly entry?: unknown;
  /** The index of the failing JSON operation. */
  readonly operation?: number;
  readonly object?: ResourceId;
  /** The template that printed `object`, or the document that cannot be read. */
  readonly template?: string;
  readonly gap?: PointerGap;
  /** The map key that is absent or null, unescaped. */
  readonly missingKey?: string;
  /** For a failed `test`: what the path holds. Never set for a Secret. */
  readonly actual?: unknown;
  /** For a merge without target: the object that it names, and the nearest that are there. */
  readonly sought?: { id: ResourceId; nearest: readonly ResourceId[] };
  /** Present only once kustomize has confirmed it. */
  readonly repair?: PatchRepair;
}

/** An edit to one entry of `patches`, as plain data. `fix/repair-text.ts` writes it. */
export type PatchRepair = TargetRepair | MergeRepair;

/** Corrects one selector of the target, or drops it where there is no `to`. */
export interface TargetRepair {
  kind: "target";
  description: string;
  selector: "namespace" | "name" | "kind";
  from: string;
  to?: string;
}

/** Moves `add` operations out of a JSON patch, into a strategic merge with the same target. */
export interface MergeRepair {
  kind: "merge";
  description: string;
  /** Every operation of the patch as it ran. A file that says otherwise, through a variable, is not edited. */
  operations: readonly unknown[];
  /** The indices of the operations that the merge replaces. */
  moved: readonly number[];
  /** The merge's text. */
  patch: string;
  /** Where the merge goes, beside the operations that stay. */
  position: "before" | "after";
}
