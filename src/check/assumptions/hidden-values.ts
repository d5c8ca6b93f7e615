import { isDeepStrictEqual } from "node:util";
import type { Conditions, RenderResult } from "../../cluster/render.ts";
import { hiddenIn } from "../../cluster/target.ts";
import type { BuildContext } from "../../flux/context.ts";
import type { Chart } from "../../helm/chart/chart.ts";
import { linesWhere, templateText } from "../../helm/chart/template-text.ts";
import type { HelmError } from "../../helm/template/error.ts";
import { mergeValues } from "../../kube/merge.ts";
import { type Fields, forEachLeaf, isFields, type KeyPath, type KubeObject, valueAt } from "../../kube/object.ts";
import { mentions } from "../../repo/content.ts";
import type { Assumption, Diagnostic } from "../../rules/rule.ts";
import { sentences } from "../../rules/words/sentences.ts";
import { assumed, asUnverified, sameCause, type Test } from "./trial.ts";

const FIX =
  "If the real value is right, waive this. For a variable, give a value under variables in .flux-preflight.yaml, and a made-up one for a secret.";

export function dependingOn(diagnostic: Diagnostic, causes: readonly string[]): Diagnostic {
  if (causes.length === 0) return diagnostic;
  const [first, ...others] = new Set(causes);
  const message = sentences(
    `The outcome depends on ${first}.`,
    others.length > 0 && `It also depends on ${others.join(" and ")}.`,
    `With a placeholder, the finding is: ${diagnostic.message}`,
  );
  return asUnverified(diagnostic, { key: `${diagnostic.rule}:${diagnostic.key}`, message, fix: FIX });
}

/** The whole values files that Git lacks. Each may set anything that `spec.values` does not. */
const hiddenFiles = ({ target }: RenderResult): string[] =>
  target.kind === "HelmRelease" ? target.inputs.values.flatMap(({ description }) => description ?? []) : [];

/** What is not known of the values of a release that got as far as Helm. */
interface Blanks {
  readonly result: RenderResult;
  readonly chart: Chart;
  within(value: unknown): string[];
  /** What the placeholders among the wanted values stand for. */
  leaves(wanted: (path: KeyPath, key: string) => boolean): string[];
}

/** Whatever rests on a placeholder, or on a values file that Git lacks, is unverified. */
export function testHiddenValues(diagnostic: Diagnostic, context: BuildContext, result: RenderResult): Diagnostic {
  const { target, chart, values } = result;
  const within = (value: unknown): string[] => hiddenIn(context, target, value);
  const causes = assumed(diagnostic, "values").flatMap((assumption) => within(assumption.values));
  const holdsPlaceholders = within(values).length > 0;
  if (!chart || (!holdsPlaceholders && hiddenFiles(result).length === 0)) return dependingOn(diagnostic, causes);
  const leaves: Blanks["leaves"] = (wanted) => {
    const found: string[] = [];
    forEachLeaf(holdsPlaceholders ? values : {}, (leaf, path) => {
      const hidden = within(leaf);
      if (hidden.length > 0 && wanted(path, String(path.findLast((part) => typeof part === "string"))))
        found.push(...hidden);
    });
    return found;
  };
  const blanks = { result, chart, within, leaves };
  return dependingOn(diagnostic, [
    ...causes,
    ...assumed(diagnostic, "helm-error").flatMap(({ error }) => behindRefusal(blanks, error)),
    ...assumed(diagnostic, "unread-value").flatMap(({ named }) => (named ? hiddenFiles(result) : [])),
    ...assumed(diagnostic, "not-printed").flatMap((assumption) => behindAbsence(blanks, assumption)),
  ]);
}

function behindRefusal(
  { result, chart, leaves, within }: Blanks,
  { cause, values, text, template }: HelmError,
): string[] {
  if (cause === "kube-version" || cause === "chart") return [];
  // spec.values is merged last, so no hidden file can change a value that it sets.
  const isPinned = (path: KeyPath): boolean => {
    const own = valueAt(result.owner, "spec", "values", ...path);
    return own !== undefined && !isFields(own) && within(own).length === 0;
  };
  if (values.length > 0 && (cause === "schema" ? values.some(isPinned) : values.every(isPinned))) return [];
  const isNamed = (path: KeyPath, key: string): boolean =>
    values.length > 0
      ? values.some((prefix) => prefix.every((part, index) => String(part) === String(path[index])))
      : mentions(`${text} ${templateText(chart, template)}`, key);
  return [...hiddenFiles(result), ...leaves(isNamed)];
}

function behindAbsence(
  { result, chart, leaves }: Blanks,
  { template, key, parent, objectKind }: Extract<Assumption, { kind: "not-printed" }>,
): string[] {
  const own = templateText(chart, template);
  const printers = objectKind ? linesWhere(own, (line) => /^kind:/.test(line) && mentions(line, objectKind)) : [];
  if (printers.length > 0 && printers.every(({ guards }) => isSwitchedOff(result.owner, guards))) return [];
  const text = /\b(include|template)\b/.test(own) ? templateText(chart) : own;
  const comparisons = (text.match(/\{\{-?\s*(?:else )?if\b[^}]*\b(?:eq|ne|not|has|contains|gt|lt)\b[^}]*/g) ?? []).join(
    "\n",
  );
  return [
    ...(valuesCouldAdd(text, key ?? objectKind ?? "", parent) ? hiddenFiles(result) : []),
    ...leaves((_, name) => mentions(comparisons, `Values.${name}`) || comparisons.includes(`.${name} `)),
  ];
}

/** Whether `spec.values` sets a value to false that these guards need to be true. */
function isSwitchedOff(release: KubeObject, guards: string): boolean {
  const needed = guards.split("\n").filter((guard) => !/\b(or|not|else|default)\b/.test(guard));
  return [...needed.join(" ").matchAll(/\.Values((?:\.\w+)+)/g)].some(
    ([, path = ""]) => valueAt(release, "spec", "values", ...path.split(".").slice(1)) === false,
  );
}

/** Values could add a missing key if the template names the key, or prints a whole map at or around its place. */
function valuesCouldAdd(text: string, sought: string, parent: string | undefined): boolean {
  if (!text.includes(".Values")) return false;
  if (text.includes(sought)) return true;
  return linesWhere(text, (line) => /\b(toYaml|toJson|tpl)\b/.test(line)).some(({ text: line }) => {
    // `key: {{ toJson … }}` fills that key and no other.
    const key = /^[\s-]*([\w./-]+): *\{\{/.exec(line)?.[1];
    return key === undefined || key === "spec" || parent?.split("/").includes(key);
  });
}

/** A value that moves into a hidden values file, or out of one, may be unchanged. A second render tests that. */
export const testMovedValues: Test = async (diagnostic, { target: { head, base }, rerun }) => {
  if (!head.values || !base?.values) return diagnostic;
  const isPreserved = valueAt(head.owner, "spec", "upgrade", "preserveValues") === true;
  const hiddenAtHead = [
    ...hiddenFiles(head),
    ...(isPreserved ? ["the values of the stored release, which upgrade.preserveValues keeps"] : []),
  ];
  const hiddenAtBase = hiddenFiles(base).filter((file) => !hiddenAtHead.includes(file));
  const fill = (causes: readonly string[], own: Fields, other: Fields): Partial<Conditions> =>
    causes.length > 0 && !isDeepStrictEqual(mergeValues(other, own), own) ? { hiddenValues: other } : {};
  const [atHead, atBase] = [fill(hiddenAtHead, head.values, base.values), fill(hiddenAtBase, base.values, head.values)];
  if (!atHead.hiddenValues && !atBase.hiddenValues) return diagnostic;
  const { diagnostics, rendered } = await rerun(atHead, atBase);
  const stands = diagnostics.some((other) => sameCause(diagnostic, other)) || (head.rendered && !rendered);
  return stands
    ? diagnostic
    : dependingOn(diagnostic, [
        ...(atHead.hiddenValues ? hiddenAtHead : []),
        ...(atBase.hiddenValues ? hiddenAtBase : []),
      ]);
};
