import type { Rule } from "./rule.ts";
import { eachUnmet } from "./words/unmet.ts";

export const namespaceMissing: Rule = {
  id: "namespace-missing",
  level: "error",
  summary: "A namespace is not there when Flux needs it",
  check: eachUnmet(["namespace"], ({ need: { id, path, user } }) => ({
    needs: `needs the namespace ${id.name}`,
    effect:
      path[0] === "spec" || user.emitted?.byChart
        ? "Helm cannot install the release without it."
        : "Without it, the API server refuses the object, and Flux holds back the other objects that it applies at the same time.",
  })),
};
