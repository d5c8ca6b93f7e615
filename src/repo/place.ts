import { idOf, type ResourceId } from "../kube/id.ts";
import type { KeyPath, KubeObject, RenderedObject } from "../kube/object.ts";

/** What is known of where a person would edit. `locate/` turns it into a file and a line. */
export type Place =
  /** A field of the target's own object. `inner` goes on inside a string that holds YAML, such as a patch. */
  | { kind: "field"; path: KeyPath; inner?: KeyPath }
  /**
   * A field of an object that the target applies. For a release, that is the changed line which brought it in.
   * `otherwise` is a field of the target that takes the blame if the change touched it and not the object.
   */
  | { kind: "object"; object: ResourceId; path: KeyPath; value?: unknown; template?: string; otherwise?: KeyPath }
  /** Helm's refusal: the template and line, or the values, that it names. With `source`, no value can be the cause. */
  | { kind: "chart"; template?: string; line?: number; values: readonly KeyPath[]; text: string; source?: boolean }
  /** A field of another object of the repository. `line` counts in its string, and `text` is sought in the object. */
  | { kind: "input"; object: ResourceId; path: KeyPath; inner?: KeyPath; line?: number; text?: string }
  /** Kustomize's refusal of a Kustomization, whose words may name a file or an object. */
  | { kind: "build"; text: string }
  | { kind: "file"; file: string; line?: number };

export const atField = (...path: KeyPath): Place => ({ kind: "field", path });

export const atInput = (object: KubeObject, ...path: KeyPath): Place => ({ kind: "input", object: idOf(object), path });

export function atObject({ object, template }: RenderedObject, path: KeyPath, value?: unknown): Place {
  return { kind: "object", object: idOf(object), path, value, template };
}
