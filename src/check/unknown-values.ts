import type { Diagnostic, Place } from "../findings/problem.ts";
import type { Chart } from "../helm/chart/chart.ts";
import { linesWhere, templateText } from "../helm/chart/template-text.ts";
import type { KeyPath } from "../kube/object.ts";
import { forEachLeaf, isFields, textAt, valueAt } from "../kube/object.ts";
import { mentions } from "../repo/content.ts";
import type { Evaluation } from "./render-release.ts";
import type { Run } from "./run.ts";
import type { ReleaseTarget, Target } from "./target.ts";

/** What each placeholder inside `value` stands for. */
export function unknownIn({ reader }: Run, { unit }: Target, value: unknown): string[] {
  const descriptions = reader.placeholders.within(value).map(({ description }) => description);
  // Whatever applies this folder may substitute in it.
  const left = unit.assumed ? (JSON.stringify(value) ?? "").match(/\$\{\w+/g) : [];
  return [
    ...descriptions,
    ...(left ?? []).map((start) => `the variable ${start.slice(2)}, which nothing in the repository defines`),
  ];
}

/** What is not known of the values of a release that got as far as Helm. */
interface Blanks {
  readonly target: ReleaseTarget;
  readonly evaluation: Evaluation;
  readonly chart: Chart;
  /** Whole values files, which may set anything. */
  readonly files: readonly string[];
  /** What the placeholders among these values stand for. */
  leaves(wanted: (path: KeyPath, key: string) => boolean): string[];
  within(value: unknown): string[];
}

function behindRefusal({ target, chart, files, leaves, within }: Blanks, at: Place, key: string): string[] {
  if (at.kind !== "chart" || at.source) return [];
  // spec.values is merged last, so no hidden file can change a value that it sets.
  const isSettled = (path: KeyPath): boolean => {
    const own = valueAt(target.object, "spec", "values", ...path);
    return own !== undefined && !isFields(own) && within(own).length === 0;
  };
  const isSchema = key.startsWith("helm:schema");
  if (at.values.length > 0 && (isSchema ? at.values.some(isSettled) : at.values.every(isSettled))) return [];
  const named = leaves((path, name) =>
    at.values.length > 0
      ? at.values.some((prefix) => prefix.every((part, index) => String(part) === String(path[index])))
      : mentions(`${at.text} ${templateText(chart, at.template)}`, name),
  );
  return [...files, ...named];
}

/** Values reach a missing key where the text names it, or prints a whole map at or around the place. */
function valuesCouldAdd(text: string, sought: string, parent: string | undefined): boolean {
  if (!text.includes(".Values")) return false;
  if (text.includes(sought)) return true;
  const holders = linesWhere(text, (line) => /\b(toYaml|toJson|tpl)\b/.test(line));
  // `key: {{ toJson … }}` fills that key and no other.
  return holders.some(({ text: line }) => {
    const key = /^[\s-]*([\w./-]+): *\{\{/.exec(line)?.[1];
    return key === undefined || key === "spec" || parent?.split("/").includes(key);
  });
}

function behindPatch({ target, evaluation, chart, files, leaves, within }: Blanks, { at, rule }: Diagnostic): string[] {
  const { failure, snapshot } = evaluation;
  const entry = at.kind === "field" ? valueAt(target.object, ...at.path) : undefined;
  const own = templateText(chart, failure?.template);
  const text = /\b(include|template)\b/.test(own) ? templateText(chart) : own;
  const sought = failure?.missingKey ?? textAt(entry, "kind") ?? "";
  const tests = (text.match(/\{\{-?\s*(?:else )?if\b[^}]*\b(?:eq|ne|not|has|contains|gt|lt)\b[^}]*/g) ?? []).join("\n");
  const names = rule === "patch-unmatched" ? snapshot?.manifests.map(({ object }) => object.metadata.name) : [];
  return [
    ...(valuesCouldAdd(text, sought, failure?.gap?.pointer) ? files : []),
    ...leaves((_, key) => mentions(tests, `Values.${key}`) || tests.includes(`.${key} `)),
    ...within(failure?.sought?.nearest ?? names),
  ];
}

/** Unknown values that the problem does not quote, but that may have brought it about. */
export function hiddenCauses(run: Run, target: Target, evaluation: Evaluation, problem: Diagnostic): string[] {
  const { chart, values } = evaluation;
  if (target.kind !== "HelmRelease" || !chart) return [];
  const within = (value: unknown): string[] => unknownIn(run, target, value);
  const files = target.inputs.values.flatMap(({ description }) => description ?? []);
  const holdsPlaceholders = within(values).length > 0;
  if (files.length === 0 && !holdsPlaceholders) return [];
  const leaves: Blanks["leaves"] = (wanted) => {
    const causes: string[] = [];
    forEachLeaf(holdsPlaceholders ? values : {}, (leaf, path) => {
      const unknown = within(leaf);
      if (unknown.length > 0 && wanted(path, String(path.findLast((part) => typeof part === "string"))))
        causes.push(...unknown);
    });
    return causes;
  };

  const blanks: Blanks = { target, evaluation, chart, files, leaves, within };
  const { rule, at, key } = problem;
  if (rule === "render-failed") return behindRefusal(blanks, at, key);
  if (rule.startsWith("patch-")) return behindPatch(blanks, problem);
  // A field that is missing or empty may be filled by the hidden values.
  const absent = at.kind === "object" && rule === "invalid-field" && (at.value ?? "") === "";
  return absent && templateText(chart, at.template).includes(".Values") ? files : [];
}

/** Under `upgrade.preserveValues`, a value that the change takes out stays in the stored release. */
export function preservedValues({ object }: Target, head: Evaluation, base: Evaluation | undefined): string[] {
  if (valueAt(object, "spec", "upgrade", "preserveValues") !== true || !head.values || !base?.values) return [];
  let dropsOne = false;
  forEachLeaf(base.values, (_, path) => {
    dropsOne ||= valueAt(head.values, ...path) === undefined;
  });
  return dropsOne ? ["the values of the stored release, which upgrade.preserveValues keeps"] : [];
}
