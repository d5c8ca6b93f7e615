import type { ResourceId } from "../kube/id.ts";
import type { KeyPath } from "../kube/object.ts";
import type { PatchRepair } from "../kustomize/patches/repair-types.ts";
import type { RuleId, Severity } from "./catalog.ts";

/** What a rule knows of where a person would edit. `commands/locate/` turns it into a file and a line. */
export type Place =
  /** A field of the target's own effective object. `inner` goes on inside a string that holds YAML, such as a patch. */
  | { kind: "field"; path: KeyPath; inner?: KeyPath }
  /**
   * A field of an object that the target applies. For a release, that is the changed line which brought it in.
   * `otherwise` is a field of the target that takes the blame if the change touched it and not the object.
   */
  | { kind: "object"; object: ResourceId; path: KeyPath; value?: unknown; template?: string; otherwise?: KeyPath }
  /** Helm's refusal: the template and line, or the values, that it names. With `source`, no value can be the cause. */
  | { kind: "chart"; template?: string; line?: number; values: readonly KeyPath[]; text: string; source?: boolean }
  /** A field of another object of the repository, such as a source: `line` counts in its string, and `text` is sought in the object. */
  | { kind: "input"; object: ResourceId; path: KeyPath; line?: number; text?: string }
  /** Kustomize's refusal of a Kustomization, whose words may name a file or an object. */
  | { kind: "build"; text: string }
  | { kind: "file"; file: string; line?: number };

/** What a rule reports: a finding before it has a line, a waiver or a comparison with base. */
export interface Diagnostic {
  rule: RuleId;
  /** `error` only where it is certain. */
  severity: Severity;
  /** Tells this cause from the rule's others on one target, and is equal at base and head: no index, version or line. */
  key: string;
  /** For a problem that stands for several causes, the key of each. It is pre-existing if base has them all. */
  parts?: readonly string[];
  at: Place;
  message: string;
  fix: string;
  /** It stops the change from being applied at all, so it keeps its severity even if base has it too. */
  blocking: boolean;
  /** The values on which the verdict rests. If one holds a placeholder, the problem becomes `unverified`. */
  evidence?: readonly unknown[];
  /** An edit to the patch entry at `entry` in the target, which kustomize has confirmed for this target. */
  repair?: PatchRepair & { entry: KeyPath };
}
