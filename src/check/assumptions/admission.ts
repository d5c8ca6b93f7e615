import { mutatorsOf } from "../../apply/mutators.ts";
import { describeId, sameId } from "../../kube/id.ts";
import { assumed, lowered, type Test } from "./trial.ts";

const REFUSED_AT_BASE =
  "Base's version is refused too. Either it already fails, or the cluster exempts or changes it in a way that Git does not show.";

/** A refusal is certain only if the cluster enforces what Git says, on the object as it was judged. */
export const testAdmission: Test = async (diagnostic, { change }) => {
  const [admission] = assumed(diagnostic, "admission");
  if (!admission || diagnostic.severity !== "error") return diagnostic;
  const { objects, namespace, evaluated = [], refusedAtBase } = admission;
  // An edited object is sent again, so it stays a warning. An untouched one drops to a notice.
  if (refusedAtBase) return { ...lowered(diagnostic, REFUSED_AT_BASE), blocking: refusedAtBase === "edited" };
  const mutator = (await mutatorsOf(change.head, objects, namespace)).find(
    ({ id }) => !evaluated.some((other) => sameId(other, id)),
  );
  return mutator
    ? lowered(diagnostic, `${describeId(mutator.id)} may change the object first, and was not evaluated.`)
    : diagnostic;
};
