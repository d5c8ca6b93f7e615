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
