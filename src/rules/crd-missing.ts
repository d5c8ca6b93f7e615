import { COMPONENT_OF } from "../kube/reference-table.ts";
import type { Rule } from "./rule.ts";
import { eachUnmet } from "./words/unmet.ts";

export const crdMissing: Rule = {
  id: "crd-missing",
  level: "error",
  summary: "A kind's CRD is not there when Flux needs it",
  check: eachUnmet(["kind"], (unmet, name) => {
    const { id, user } = unmet.need;
    const needs = `${name} needs the CRD of kind ${user.kind} (${user.object.apiVersion})`;
    const effect = user.emitted?.byChart
      ? "Helm cannot apply the release without it."
      : "Without it, the dry run fails, and Flux applies nothing of the same stage.";
    const component = COMPONENT_OF.get(id.name);
    if (component && unmet.kind !== "deadlock") {
      const fix = `List ${component} under spec.components of the FluxInstance, beside those that it runs, and merge that first.`;
      return { needs, effect, lack: `comes with ${component}, and the FluxInstance leaves that out`, fix };
    }
    if (unmet.kind !== "absent" || unmet.loss) return { needs, effect };
    return {
      needs,
      effect,
      lack: "is not among the CRDs of that group in this cluster",
      fix: `Correct the kind, or install its CRD. If something outside Git does, list ${user.object.apiVersion}/${user.kind} under apiVersions in .flux-preflight.yaml.`,
    };
  }),
};
