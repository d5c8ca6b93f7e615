import type { Chart } from "../../helm/chart/chart.ts";
import { drawsOnLookup, kindsLookedUp } from "../../helm/chart/lookup.ts";
import { isTemplatePath, linesWhere, templateText } from "../../helm/chart/template-text.ts";
import type { HelmError } from "../../helm/template/error.ts";
import { mentions } from "../../repo/content.ts";
import type { Assumption } from "../../rules/rule.ts";
import { assumed, lowered, type Test } from "./trial.ts";

/** Offline, a chart's `lookup` finds nothing. An error that depends on what it would find is a warning. */
export const testLookup: Test = (diagnostic, { target }) => {
  const { chart } = target.head;
  if (!chart?.traits.lookup) return diagnostic;
  const hangs =
    assumed(diagnostic, "not-printed").some((assumption) => absenceHangs(chart, assumption)) ||
    assumed(diagnostic, "helm-error").some(({ error }) => refusalHangs(chart, error));
  return hangs
    ? lowered(diagnostic, "This assumes that the chart's lookup finds nothing. In the cluster it may find something.")
    : diagnostic;
};

/** Whether a wanted line of the template, or what decides that it is printed, draws on `lookup`. */
function anyLineHangs(chart: Chart, template: string, wanted: (text: string) => boolean): boolean {
  const text = templateText(chart, template);
  return linesWhere(text, wanted).some((line) => drawsOnLookup(text, `${line.guards}\n${line.text}`));
}

function absenceHangs(
  chart: Chart,
  { template, key, objectKind }: Extract<Assumption, { kind: "not-printed" }>,
): boolean {
  if (objectKind === undefined)
    return template !== undefined && key !== undefined && anyLineHangs(chart, template, (line) => mentions(line, key));
  const printsKind = (line: string): boolean => /^kind:/.test(line) && mentions(line, objectKind);
  return chart.files.paths.some(
    (file) => isTemplatePath(file) && (template ?? file) === file && anyLineHangs(chart, file, printsKind),
  );
}

function refusalHangs(chart: Chart, { template, line }: HelmError): boolean {
  if (template === undefined || kindsLookedUp(chart, template).size === 0) return false;
  const text = templateText(chart, template);
  // A variable may have been set under a lookup's condition, so only a line that reads plain values is clear of it.
  const [failing] = linesWhere(text, (_, number) => number === line);
  const isPlain = failing?.text.includes(".Values") && !/\$\w|\b(include|template)\b/.test(failing.text);
  return /\blookup\b/.test(text) && (!isPlain || anyLineHangs(chart, template, (other) => other === failing?.text));
}
