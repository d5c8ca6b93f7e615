import { mutatesKustomizations, mutatorsIn } from "../../apply/mutators.ts";
import type { ClusterChange } from "../../cluster/change.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { hasStrictSubstitution } from "../../cluster/platform.ts";
import type { Resource } from "../../flux/resource.ts";
import { describeId } from "../../kube/id.ts";
import { GIVE_VARIABLE } from "../../rules/words/advice.ts";
import { dependingOn } from "./hidden-values.ts";
import { assumed, asUnverified, type Test } from "./trial.ts";

/** A diagnostic is unverified if something outside Git may well provide what it misses. */
export const testOutsideGit: Test = (diagnostic) => {
  const [outside] = assumed(diagnostic, "outside-git");
  return outside ? asUnverified(diagnostic, outside.otherwise) : diagnostic;
};

/** An unset variable fails the build, unless the running cluster shows that something outside Git sets variables. */
export const testUnsetVariable: Test = async (diagnostic, { change, target }) => {
  if (assumed(diagnostic, "unset-variable").length === 0) return diagnostic;
  const deployed = change.head.graph.parts.start.deployed ? target.head : target.base;
  const wasUnset =
    deployed &&
    !removesMutator(change) &&
    hasStrictSubstitution(deployed.conditions.platform) &&
    (await deployed.target.kustomization.build()).unset.length > 0;
  const mutator = wasUnset ? undefined : await kustomizationMutatorIn(change.head);
  if (!wasUnset && !mutator) return diagnostic;
  const names = new Set((await target.head.target.kustomization.build()).unset.map(({ name }) => name));
  const evidence = mutator
    ? `${describeId(mutator.id)} may add variables to a Kustomization.`
    : "The running cluster lacks such a variable too, so something outside Git must set them.";
  const isStrict = hasStrictSubstitution(change.head.platform);
  return asUnverified(diagnostic, {
    key: "unset",
    message: `This Kustomization uses variables that nothing in the repository sets. It was checked with ${isStrict ? "a placeholder" : "no value"} for ${[...names].sort().join(", ")}. ${evidence}`,
    fix: `${GIVE_VARIABLE} If nothing sets it, Flux ${isStrict ? "cannot build this Kustomization" : "replaces it with nothing"}.`,
  });
};

/** A webhook may also turn substitution on, so a `${NAME}` that Git leaves as it is may never reach the cluster. */
export const testLiteralVariable: Test = async (diagnostic, { change }) => {
  const [name] = JSON.stringify(assumed(diagnostic, "values")).match(/(?<=\$\{)\w+/) ?? [];
  const mutator = name && (await kustomizationMutatorIn(change.head));
  return mutator
    ? dependingOn(diagnostic, [`the variable ${name}, which ${describeId(mutator.id)} may supply`])
    : diagnostic;
};

/** Whether the change takes away something that may have given variables to Kustomizations. */
export function removesMutator({ targets, removedTargets }: ClusterChange): boolean {
  const has = (end: "base" | "head"): boolean =>
    [...targets.filter(({ head }) => head.rendered), ...removedTargets].some((target) =>
      target[end]?.resources.some(mutatesKustomizations),
    );
  return has("base") && !has("head");
}

const kustomizationMutatorIn = async (cluster: Cluster): Promise<Resource | undefined> =>
  (await mutatorsIn(cluster)).find(mutatesKustomizations);
