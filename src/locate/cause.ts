import type { TargetChange } from "../cluster/change.ts";
import { linesWhere, templateText } from "../helm/chart/template-text.ts";
import { pathsOverlap, startsWith } from "../kube/object.ts";
import { mentions } from "../repo/content.ts";
import type { Place } from "../repo/place.ts";
import { memoize } from "../util/memoize.ts";
import { type Edit, editsOf } from "./edits.ts";
import { asText, byPreference, lastKey } from "./match.ts";

export type InsideChart = Extract<Place, { kind: "object" | "chart" }>;

const PARTS: readonly Edit["part"][] = ["chart", "file", "value", "patch", "setting"];

/** A release's edits, one for each scope, with the likeliest cause first. Unless a render tests them, the first is reported. */
export function likelyEdits({ head, base }: TargetChange, place: InsideChart): Edit[] {
  if (head.target.kind !== "HelmRelease") return [];
  const [error, field] = place.kind === "chart" ? [place, undefined] : [undefined, place];
  const [key, fault] = [lastKey(field?.path ?? error?.values[0] ?? []), error?.text ?? asText(field?.value)];
  const template = [head, base].map((end) => (end?.chart ? templateText(end.chart, place.template) : "")).join("\n");
  const printing = linesWhere(template, (line) => line.includes(key ? `${key}:` : `kind: ${field?.object.kind}`));
  const read = printing.flatMap(({ guards, text }) => `${guards} ${text}`.match(/(?<=\.Values\.)[\w.]+/g) ?? []);
  const about = field
    ? [field.object.kind, field.object.name, place.template, ...field.path].join(" ").toLowerCase()
    : "";

  const merits = ({ part, path, text, valuePath = [], chartPath, line, removed }: Edit): unknown[] => {
    const isSource = part === "patch" || part === "file";
    const isValue = valuePath.length > 0;
    const isNamed = (named: typeof path): boolean => isValue && pathsOverlap(valuePath, named);
    const inTemplate =
      chartPath && line !== undefined && (chartPath === place.template || error?.text.includes(chartPath));
    const keyFits = isSource
      ? key && mentions(text, key)
      : valuePath.includes(key) || (isValue && error && mentions(fault, lastKey(valuePath)));
    const textFits = isSource ? mentions(text, fault) : text === fault || (text.length > 1 && mentions(fault, text));
    const valueFits = textFits && text && fault && (isSource || isValue || error?.source);
    return [
      error?.values.slice(0, 1).some(isNamed) || (inTemplate && line === error?.line),
      error?.values.some(isNamed),
      keyFits && valueFits,
      inTemplate,
      keyFits || valueFits,
      base && field?.otherwise && startsWith(path, field.otherwise),
      read.some((other) => isNamed(other.split("."))) || (isValue && text === field?.object.name),
      // A switch is often named after what it turns on.
      valuePath.some((step) => `${step}`.length > 2 && about.includes(`${step}`.toLowerCase())),
      part === "patch" && lastKey(path) === "patch" && mentions(text, lastKey(field?.path.slice(0, -1) ?? ["patch"])),
      // Without a base, the failing template is a better place than the chart's name.
      part === "file" && line === undefined,
      -PARTS.indexOf(part),
      !removed && chartPath !== "Chart.yaml",
      part === "chart" && /^(version|tag|semver|digest|commit)$/.test(lastKey(path)),
    ];
  };
  const all = editsOf(head.target, base?.target.kind === "HelmRelease" ? base.target : undefined).filter(
    ({ part, line, chartPath }) =>
      part !== "file" || line !== undefined || (chartPath === place.template && error?.line),
  );
  const inSource = error?.source ? all.filter(({ part }) => part === "chart" || part === "file") : [];
  const scopes = new Map<string, Edit>();
  for (const edit of byPreference(inSource.length > 0 ? inSource : all, merits))
    memoize(scopes, JSON.stringify(edit.scope), () => edit);
  return [...scopes.values()];
}
