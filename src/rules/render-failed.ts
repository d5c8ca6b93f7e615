import { type ClusterChange, keepsOldChart, type TargetChange } from "../cluster/change.ts";
import type { StoredChart } from "../helm/render.ts";
import type { HelmError } from "../helm/template/error.ts";
import { describeId } from "../kube/id.ts";
import { atField } from "../repo/place.ts";
import { capitalised, quote } from "../util/quote.ts";
import { combine, type DiagnosticInit, eachFailure, eachTarget, knownValues, type Rule } from "./rule.ts";
import { sentences } from "./words/sentences.ts";

const CAUSES: Record<HelmError["cause"], [verdict: string, fix: string]> = {
  schema: ["refuses these values", "Correct the value. The chart's values.schema.json says what it takes."],
  template: ["fails to render with these values", "Set or correct the value that the error names, or the template."],
  yaml: [
    "renders invalid YAML",
    "Look for a value of the wrong type or shape. `helm template --debug` shows the YAML.",
  ],
  "kube-version": ["does not support this Kubernetes version", "Use a chart version that does, or upgrade Kubernetes."],
  chart: ["is not valid", "Correct the chart, or use another version of it."],
};

const STORED: Record<StoredChart["gives"], { why: string; fix: string }> = {
  package: {
    why: "The edited chart keeps its version, so Flux upgrades with the chart as it was before this change.",
    fix: "Raise the version in Chart.yaml.",
  },
  defaults: {
    why: "Under upgrade.preserveValues, the new chart gets the old chart's defaults.",
    fix: "If the error names a default that is new in the chart, set it in spec.values.",
  },
};

const NOT_PACKAGED =
  "The edited chart keeps its version, so a running cluster fails only once that is raised. A new cluster fails at once.";

const failures = eachFailure(
  {
    helm: ({ error }, { head, base }) => {
      const stored = head.conditions.stored && STORED[head.conditions.stored.gives];
      const why = stored?.why ?? (keepsOldChart(base, head) ? NOT_PACKAGED : "");
      const [verdict, fix] = CAUSES[error.cause];
      const opening = `Chart ${head.chart?.name} ${head.chart?.version} ${verdict}.`;
      return {
        key: `helm:${error.cause}:${error.template ?? ""}`,
        message: sentences(opening, "Flux cannot apply this release.", why, `Helm says: ${quote(error.text)}`),
        fix: stored ? `${stored.fix} Otherwise: ${fix}` : fix,
        assumes: [knownValues(error.text), { kind: "helm-error", error }],
      };
    },
    values: ({ name, reason }) => ({
      key: `values:${name}`,
      message: `Flux cannot compose this release's values. ${capitalised(reason)}.`,
      fix: "Correct the values, or the valuesFrom entry that names them.",
      assumes: [knownValues(reason)],
    }),
    "chart-invalid": ({ reason }) => ({
      key: "chart",
      message: `Flux cannot build this release's chart. ${reason}`,
      fix: "Correct the chart, or the values files that the release lists.",
    }),
    "tag-mismatch": ({ tag, version }) => ({
      key: "tag",
      message: `The tag ${tag} holds version ${version} of the chart. Flux refuses that with ChartMutateError.`,
      fix: "Use a tag that equals the chart's version, or pin a digest.",
    }),
    "distribution-invalid": ({ reason }) => ({
      key: "distribution",
      message: `flux-operator cannot build this instance. ${reason}`,
      fix: "Correct the field at this line.",
      assumes: [knownValues(reason)],
    }),
  },
  { blocking: true },
);

async function removedValues({ head: { target } }: TargetChange, { base }: ClusterChange): Promise<DiagnosticInit[]> {
  if (target.kind !== "HelmRelease") return [];
  for (const [index, { id, undefined: isUndefined }] of target.inputs.values.entries()) {
    if (!isUndefined || !(await base?.graph.find(id))) continue;
    const message = `This change removes or renames ${describeId(id)}, which valuesFrom names. Flux cannot compose this release's values.`;
    const at = atField("spec", "valuesFrom", index, "name");
    const fix = "Restore the object, or update this reference.";
    return [{ key: `values:${id.name}`, at, message, fix, blocking: true, stopsTarget: true }];
  }
  return [];
}

export const renderFailed: Rule = {
  id: "render-failed",
  level: "error",
  summary: "Values cannot be composed, or Helm refuses to render the chart",
  commands: ["check", "audit"],
  checkRender: combine(failures, eachTarget(removedValues)),
};
