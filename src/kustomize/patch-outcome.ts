import type { KeyPath } from "../findings/problem.ts";
import type { ObjectRef } from "../findings/report.ts";

/** What one entry of `patches` or `images` did. */
export interface PatchOutcome {
  readonly type: "patch" | "image";
  /** Where the entry stands in its owner, such as `spec.postRenderers[0].kustomize.patches[1]`. */
  readonly path: KeyPath;
  /** The entry as written. */
  readonly entry: unknown;
  readonly selected: readonly ObjectRef[];
  readonly changed: readonly ObjectRef[];
}
