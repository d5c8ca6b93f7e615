import { idOf } from "../kube/id.ts";
import { fieldsAt, listAt, textAt } from "../kube/object.ts";
import type { PatchOutcome } from "../kustomize/patches/outcome.ts";
import { unmatchedPatches } from "../kustomize/patches/probe.ts";
import { specPatches } from "./plan.ts";
import type { Kustomization, Resource } from "./resource.ts";

/** Which of a Kustomization's own patches select something. Only one whose target gives a name is judged. */
export async function specPatchOutcomes(
  { object, plan, buildWith }: Kustomization,
  resources: readonly Resource[],
): Promise<PatchOutcome[]> {
  const patches = specPatches(object);
  const named = [...patches.entries()].filter(([, patch]) => textAt(patch, "target", "name"));
  const renames = ["namePrefix", "nameSuffix"].some((field) => field in plan.top);
  // No build is spent on a patch whose object is plainly in the output.
  const plainlyMatches = (patch: unknown): boolean => {
    const { kind, name, ...others } = fieldsAt(patch, "target");
    const isTarget = (resource: Resource): boolean =>
      resource.kind === kind && !resource.emitted && resource.id.name === name;
    return !renames && Object.keys(others).length === 0 && resources.some(isTarget);
  };
  const earlier = listAt(plan.top, "patches").slice(0, -patches.length);
  const unmatched = named.every(([, patch]) => plainlyMatches(patch))
    ? []
    : await unmatchedPatches(patches, (probes) => buildWith([...earlier, ...probes]));
  return named.map(([index, entry]) => {
    const selected = unmatched.includes(index) ? [] : [idOf(object)];
    return { type: "patch", path: ["spec", "patches", index], entry, selected, changed: selected };
  });
}
