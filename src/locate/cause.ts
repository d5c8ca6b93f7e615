import type { ReleaseTarget } from "../cluster/target.ts";
import type { Kustomization, Resource } from "../flux/resource.ts";
import type { Chart } from "../helm/chart/chart.ts";
import { linesWhere, templateText } from "../helm/chart/template-text.ts";
import { fieldsAt, type KeyPath, listAt, valueAt } from "../kube/object.ts";
import { mentions } from "../repo/content.ts";
import type { Place } from "../repo/place.ts";
import { type FieldEdit, type FileEdit, fieldEdits, fileEdits } from "./edits.ts";
import { findField, type Location, locateField } from "./field.ts";

type InsideChart = Extract<Place, { kind: "object" | "chart" }>;

/** What a person would look at first, where nothing ties an edit to the fault. */
const PRIOR: Record<FieldEdit["part"], number> = { chart: 2, value: 1, patch: 0.8, setting: 0.5 };

const startsWith = (path: KeyPath, prefix: KeyPath): boolean =>
  prefix.every((key, index) => String(key) === String(path[index]));
const lastKey = (path: KeyPath): string => String(path.findLast((key) => typeof key === "string") ?? "");
const asText = (value: unknown): string => (typeof value === "string" ? value : (JSON.stringify(value) ?? ""));

/** How strongly a changed field is tied to what went wrong. */
function weigh(edit: FieldEdit, place: InsideChart, isNew: boolean): number {
  const { part, valuePath, value, path } = edit;
  const selectsVersion = !edit.removed && ["version", "tag", "semver", "digest", "commit"].includes(lastKey(path));
  let points = PRIOR[part] + (part === "chart" && selectsVersion ? 0.5 : 0) - (edit.removed ? 0.3 : 0);
  const text = typeof value === "boolean" ? "" : asText(value);

  if (place.kind === "chart") {
    if (place.source) return part === "chart" ? points + 10 + (text && mentions(place.text, text) ? 1 : 0) : points;
    const named = valuePath
      ? place.values.findIndex((other) => startsWith(valuePath, other) || startsWith(other, valuePath))
      : -1;
    if (named >= 0 && valuePath?.length) points += 10 - Math.min(named, 4) / 2;
    if (valuePath && text.length > 1 && mentions(place.text, text)) points += 4;
    if (valuePath?.length && mentions(place.text, lastKey(valuePath))) points += 3;
    return points;
  }

  const shown = asText(place.value);
  const key = lastKey(place.path);
  if (place.otherwise && startsWith(path, place.otherwise) && !isNew) points += 3;
  if (part === "patch" && lastKey(path) === "patch") {
    // A missing field is nowhere written, but the patch that made its parent is.
    const near = place.path.filter((step) => typeof step === "string").slice(-2);
    if (mentions(text, key)) points += 7;
    else if (near.some((step) => step !== "spec" && mentions(text, step))) points += 4;
    if (mentions(text, key) && shown !== "" && mentions(text, shown)) points += 2;
  }
  if (valuePath) {
    if (text !== "" && shown !== "" && (text === shown || (text.length > 1 && shown.includes(text))))
      points += text === shown ? 6 : 4;
    if (valuePath.includes(key)) points += 4;
    else if (place.path.includes(lastKey(valuePath)) && lastKey(valuePath) !== "name") points += 2;
    if (text.length > 1 && text === place.object.name) points += 3;
    // A switch is often named after what it turns on.
    const about = `${place.object.kind} ${place.object.name} ${place.template}`.toLowerCase();
    if (valuePath.some((step) => typeof step === "string" && step.length > 2 && about.includes(step.toLowerCase())))
      points += 2;
  }
  return points;
}

/** How strongly the text of the template ties a value to the fault: it prints the field, decides on it, or is merely read. */
function readingOf(charts: readonly Chart[], place: InsideChart): (valuePath: KeyPath | undefined) => number {
  const text = charts.map((chart) => templateText(chart, place.template)).join("\n");
  const key = place.kind === "object" ? lastKey(place.path) : "";
  const kind = place.kind === "object" ? place.object.kind : "";
  const lines = linesWhere(text, (line) =>
    key ? line.includes(`${key}:`) : /^kind:/.test(line) && line.includes(kind),
  );
  const deciding = lines.map((line) => `${line.guards}\n${line.text}`).join("\n");
  const readIn = (code: string): string[][] =>
    [...code.matchAll(/\.Values((?:\.\w+)+)/g)].map(([, path = ""]) => path.split(".").slice(1));
  const [near, anywhere] = [readIn(deciding), readIn(text)];
  return (valuePath) => {
    const isAmong = (paths: KeyPath[]): boolean => paths.some((path) => valuePath && startsWith(valuePath, path));
    return isAmong(near) ? 3 : isAmong(anywhere) ? 0.4 : 0;
  };
}

function weighFile(
  { file, chartPath, lines }: FileEdit,
  place: InsideChart,
): (Location & { points: number }) | undefined {
  const isTemplate = place.template === chartPath;
  const words = place.kind === "object" ? [lastKey(place.path), asText(place.value)] : place.values.map(lastKey);
  const telling =
    lines.findLast(({ text }) => words.every((word) => word !== "" && mentions(text, word))) ??
    lines.find(({ text }) => words.some((word) => word !== "" && mentions(text, word)));
  const errorLine = place.kind === "chart" && isTemplate ? place.line : undefined;
  if (lines.length === 0) return errorLine ? { file, line: errorLine, points: 0.1 } : undefined;
  const named = place.kind === "chart" && place.text.includes(chartPath);
  const line =
    lines.find((changed) => changed.line === errorLine)?.line ?? telling?.line ?? errorLine ?? lines[0]?.line;
  const prior = chartPath === "Chart.yaml" ? 1.2 : 1.5;
  return { file, line: line || undefined, points: prior + (isTemplate || named ? 9 : 0) + (telling ? 4 : 0) };
}

/** If the line only names a variable whose value has changed, the definition is what was edited. */
export function throughVariables(
  location: Location | undefined,
  kustomization: Kustomization,
  before: Kustomization | undefined,
): Location | undefined {
  return changedDefinition(location?.node?.value, kustomization, before) ?? location;
}

/** Where a variable that `written` uses was given a new value, which may be in a parent's variables in turn. */
export function changedDefinition(
  written: unknown,
  kustomization: Kustomization,
  before: Kustomization | undefined,
): Location | undefined {
  for (const [, name = ""] of typeof written === "string" && before ? written.matchAll(/\$\{(\w+)/g) : []) {
    const [now, earlier] = [kustomization, before].map((end) => end?.variables.values.get(name));
    const { resource, path = [] } = now?.definedAt ?? {};
    if (!resource || now?.value === earlier?.value) continue;
    const above =
      resource.kustomization.plan === kustomization.plan ? undefined : earlier?.definedAt?.resource?.kustomization;
    return throughVariables(locateField(resource, path), resource.kustomization, above);
  }
  return undefined;
}

/** If the line only names an input of a ResourceSet, the input that gave this object its value is what was edited. */
function throughInputs(
  location: Location | undefined,
  { object, emitted }: Resource,
  path: KeyPath,
): Location | undefined {
  const name = /<<[^>]*\binputs\.(\w+)/.exec(asText(location?.node?.value))?.[1];
  if (!name || !emitted) return undefined;
  const [value, whole] = [asText(valueAt(object, ...path)), asText(object)];
  const [best] = listAt(emitted.by.object, "spec", "inputs")
    .map((input, index) => ({ index, given: valueAt(input, name), own: Object.values(fieldsAt(input)).map(asText) }))
    .filter(({ given }) => given !== undefined && value.includes(asText(given)))
    .map(({ index, own }) => ({ index, fit: own.filter((text) => mentions(whole, text)).length }))
    .sort((a, b) => b.fit - a.fit);
  return best && findField(emitted.by, ["spec", "inputs", best.index, name]);
}

/** The changed line that most likely brought about a fault inside a chart. `field` finds a field of any input. */
export function locateCause(
  head: ReleaseTarget,
  base: ReleaseTarget | undefined,
  place: InsideChart,
  field: (resource: Resource, path: KeyPath, inner: KeyPath) => Location | undefined,
  charts: readonly Chart[] = [],
): Location | undefined {
  const reading = readingOf(charts, place);
  const edits = fieldEdits(head, base).map((edit) => ({
    edit,
    points: weigh(edit, place, !base) + reading(edit.valuePath),
  }));
  const files = fileEdits(head, base).flatMap((edit) => weighFile(edit, place) ?? []);
  const [best] = edits.sort((a, b) => b.points - a.points);
  const [bestFile] = files.sort((a, b) => b.points - a.points);
  // With no base and no value to blame, the failing template says more than the chart's name.
  if (bestFile && (bestFile.points > (best?.points ?? 0) || (!base && (best?.points ?? 0) < 4))) return bestFile;
  if (!best) return field(head.resource, [], []);

  const { resource, inner, part } = best.edit;
  let { path } = best.edit;
  if (place.kind === "object" && best.edit.valuePath && !best.edit.removed) {
    // For a misplaced key, the key's own line rather than that of a leaf below it.
    const depth = path.lastIndexOf(lastKey(place.path));
    if (depth > 1 && typeof place.value === "object") path = path.slice(0, depth + 1);
  }
  const location = field(resource, path, inner);
  if (part === "patch" && place.kind === "object" && location?.node)
    return { ...location, line: lineOfKey(location.node, lastKey(place.path)) ?? location.line };
  const before =
    resource === head.resource
      ? base?.kustomization
      : base?.related.find(({ kind }) => kind === resource.kind)?.kustomization;
  return throughInputs(location, resource, path) ?? throughVariables(location, resource.kustomization, before);
}

function lineOfKey(node: NonNullable<Location["node"]>, key: string): number | undefined {
  for (const child of node.children.values()) {
    const isKey =
      lastKey(child.path) === key || (lastKey(child.path) === "path" && String(child.value).endsWith(`/${key}`));
    const line = isKey ? child.line : lineOfKey(child, key);
    if (line !== undefined) return line;
  }
  return undefined;
}
