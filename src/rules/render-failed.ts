import type { Diagnostic } from "../findings/problem.ts";
import type { Chart } from "../helm/chart/chart.ts";
import { renderFailed } from "../helm/chart/problems.ts";
import type { HelmError } from "../helm/template/error.ts";
import { quote } from "../secrets/quote.ts";

const FIXES: Record<HelmError["cause"], string> = {
  schema: "Correct the value. The chart's values.schema.json says what it takes.",
  template: "Set or correct the value that the error names, or the template if the fault is the chart's.",
  yaml: "A value is likely of a type or shape that this template does not expect. helm template --debug shows what it prints.",
  "kube-version": "Use a version of the chart that supports this cluster, or upgrade Kubernetes first.",
  chart: "Correct the chart, or use another version of it.",
};

export function helmRefused(error: HelmError, chart: Chart): Diagnostic {
  const { cause, template, line, values, text } = error;
  const at = {
    kind: "chart",
    template,
    line,
    values,
    text,
    source: cause === "kube-version" || cause === "chart",
  } as const;
  const message = `Flux cannot apply this release: Helm refuses to render chart ${chart.name} ${chart.version}.\n${quote(text)}`;
  return renderFailed(`helm:${cause}:${template ?? ""}`, at, message, FIXES[cause], [text]);
}
