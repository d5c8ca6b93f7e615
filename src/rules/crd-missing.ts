import { COMPONENT_OF } from "../kube/reference-table.ts";
import type { Rule } from "./rule.ts";
import { eachUnmet } from "./words/unmet.ts";

export const crdMissing: Rule = {
  id: "crd-missing",
  level: "error",
  summary: "A kind's CRD is not there when Flux needs it",
  check: eachUnmet(["kind"], (unmet) => {
    const { id, user } = unmet.need;
    const needs = "needs its CRD";
    const outcome = user.emitted?.byChart
      ? "Helm cannot apply the release"
      : "the dry run fails, and Flux holds back the other objects that it applies at the same time";
    const effect = `Without a CRD for the kind ${user.kind} in ${user.object.apiVersion}, ${outcome}.`;
    const component = COMPONENT_OF.get(id.name);
    if (component && unmet.kind !== "deadlock") {
      return {
        needs,
        effect: `The FluxInstance leaves that component out. ${effect}`,
        lack: `comes with ${component}`,
        fix: `List ${component} under spec.components of the FluxInstance, beside those that it runs now, and merge that first.`,
      };
    }
    if (unmet.kind !== "absent" || unmet.loss) return { needs, effect };
    return {
      needs,
      effect,
      lack: "is not among this cluster's CRDs of that group",
      fix: `Correct the kind, or install its CRD. If something outside Git does, list ${user.object.apiVersion}/${user.kind} under apiVersions in .flux-preflight.yaml.`,
    };
  }),
};
