import type { Need } from "../cluster/needs.ts";
import { describeId } from "../kube/id.ts";
import type { Rule } from "./rule.ts";
import { eachUnmet } from "./words/unmet.ts";

function effectOf({ role, soft, path, user }: Need): string {
  if (path[1] === "values") return "The chart could not be read, so this is judged from the release's values.";
  if (soft) return "Whatever uses it will fail.";
  if (role === "pod") return "New pods cannot start without it.";
  if (role === "input") return `Flux applies nothing of this ${user.kind} without it.`;
  return path[0] === "subjects" ? "The binding grants it nothing." : `The ${user.kind} cannot work without it.`;
}

export const referenceMissing: Rule = {
  id: "reference-missing",
  level: "error",
  summary: "An object names a Secret, ConfigMap, key, account, claim, Service or port that nothing provides",
  check: eachUnmet(["pod", "input", "field"], ({ need }) => ({
    needs: `needs ${describeId(need.id)}`,
    effect: effectOf(need),
  })),
};
