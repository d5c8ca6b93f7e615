import { forEachLeaf, type KeyPath, valueAt } from "../kube/object.ts";
import { placeholderFor } from "../kube/placeholder.ts";
import { memoized } from "../util/memoize.ts";
import { envsubst } from "./envsubst.ts";
import type { Resource } from "./resource.ts";

/** A field in which substitution left nothing in place of a variable. */
export interface Blank {
  readonly name: string;
  /** If not, nothing sets it. */
  readonly isSet: boolean;
  readonly path: KeyPath;
  /** The field as it is written. */
  readonly written: string;
}

/** Empty for a Secret, whose written form is not kept. */
export const blanksIn = memoized((resource: Resource): Blank[] => {
  const { values, unseen } = resource.kustomization.variables;
  const blanks: Blank[] = [];
  const substitute = (text: string, filled?: string): ReturnType<typeof envsubst> =>
    envsubst(text, (name) => (name === filled ? placeholderFor(name) : values.get(name)?.value));
  forEachLeaf(resource.unsubstituted?.(), (leaf, path) => {
    for (const written of [leaf, ...path]) {
      if (typeof written !== "string" || !written.includes("${")) continue;
      const result = substitute(written);
      if (result.kind === "failed") continue;
      const empty = result.used.filter((name) => values.get(name)?.value === "" && written.includes(`\${${name}}`));
      for (const name of [...(unseen.length > 0 ? [] : result.unset), ...empty]) {
        // A variable inside a default that is not needed changes nothing.
        if (valueAt(substitute(written, name), "text") !== result.text)
          blanks.push({ name, isSet: values.has(name), path, written });
      }
    }
  });
  return blanks;
});
