import { unverified } from "../../findings/open-problems.ts";
import type { KeyPath, Problem } from "../../findings/problem.ts";
import { describeRef } from "../../findings/report.ts";
import { forEachLeaf, isFields, textAt, valueAt } from "../../kube/object.ts";
import type { Chart } from "../../render/types.ts";
import { mentions, textOf } from "../../repo/content.ts";
import { kindsLookedUp } from "../../rules/lookup.ts";
import type { Evaluation } from "./render-release.ts";
import type { Run } from "./run.ts";
import type { Target } from "./target.ts";

/** What each stand-in inside `value` stands for. */
export function unknownIn({ reader }: Run, { unit }: Target, value: unknown): string[] {
  const descriptions = reader.unknowns.within(value).map(({ description }) => description);
  // Whatever applies this folder may substitute in it.
  const left = unit.assumed ? (JSON.stringify(value) ?? "").match(/\$\{\w+/g) : [];
  return [
    ...descriptions,
    ...(left ?? []).map((start) => `the variable ${start.slice(2)}, which nothing in the repository defines`),
  ];
}

const OUTSIDE_FIX =
  "Nothing, if the real value is right. A variable can be given under variables in .flux-preflight.yaml; a waiver silences this.";

/** The problem as it stands, or as `unverified` or a warning where the outcome rests on something that is not known. */
export function withDoubts(run: Run, target: Target, evaluation: Evaluation, problem: Problem): Problem {
  if (problem.rule === "unverified" || problem.rule === "unreachable" || problem.severity === "notice") return problem;
  const causes = [
    ...new Set([...unknownIn(run, target, problem.evidence ?? []), ...hiddenCauses(run, target, evaluation, problem)]),
  ];
  if (causes.length > 0) {
    const message = `The outcome depends on ${causes.join(" and ")}. With a stand-in for it, this is what happens:\n${problem.message}`;
    return unverified(`${problem.rule}:${problem.key}`, problem.at, message, OUTSIDE_FIX);
  }
  const template = problem.at.kind === "chart" ? problem.at.template : evaluation.failure?.template;
  if (template === undefined || problem.severity !== "error" || !mayFollowLookup(evaluation, template)) return problem;
  const message = `${problem.message}\nThis holds only if the chart's lookup finds nothing, as it does here; in the cluster it may.`;
  return { ...problem, severity: "warning", blocking: false, message };
}

function mayFollowLookup({ chart, failure }: Evaluation, template: string): boolean {
  if (!chart || kindsLookedUp(chart, template).size === 0) return false;
  const text = templateText(chart, template);
  if (!failure) return /\blookup\b/.test(text);
  // A helper's lookup nearly always fills in a value, and seldom decides whether a key is printed.
  return /\blookup\b/.test(text) && failure.missingKey !== undefined && mentions(text, failure.missingKey);
}

function templateText({ files }: Chart, template?: string): string {
  const known = template !== undefined && files.has(template);
  const wanted = files.paths.filter((file) => (known ? file === template : /(^|\/)templates\//.test(file)));
  return wanted.map((file) => textOf(files.read(file))).join("\n");
}

/** Unknown values that the problem does not quote, but that may have brought it about. */
function hiddenCauses(run: Run, target: Target, evaluation: Evaluation, problem: Problem): string[] {
  const { chart, values, failure, snapshot } = evaluation;
  if (target.kind !== "HelmRelease" || !chart) return [];
  const opaque = target.inputs.values.flatMap(({ description }) => description ?? []);
  const unknownLeaves: { path: KeyPath; key: string; causes: string[] }[] = [];
  if (unknownIn(run, target, values).length > 0) {
    forEachLeaf(values, (leaf, path) => {
      const causes = unknownIn(run, target, leaf);
      if (causes.length > 0)
        unknownLeaves.push({ path, key: String(path.findLast((part) => typeof part === "string")), causes });
    });
  }
  if (opaque.length === 0 && unknownLeaves.length === 0) return [];
  const causesOf = (wanted: (leaf: (typeof unknownLeaves)[number]) => boolean): string[] =>
    unknownLeaves.filter(wanted).flatMap(({ causes }) => causes);

  const { at } = problem;
  if (problem.rule === "render-failed" && at.kind === "chart") {
    if (at.source) return [];
    // spec.values is merged last, so no hidden file can change a value that it sets.
    const isSettled = (path: KeyPath): boolean => {
      const own = valueAt(target.object, "spec", "values", ...path);
      return own !== undefined && !isFields(own) && unknownIn(run, target, own).length === 0;
    };
    const isSchema = problem.key.startsWith("helm:schema");
    if (at.values.length > 0 && (isSchema ? at.values.some(isSettled) : at.values.every(isSettled))) return [];
    const named = causesOf(({ path, key }) =>
      at.values.length > 0
        ? at.values.some((prefix) => prefix.every((part, index) => String(part) === String(path[index])))
        : mentions(`${at.text} ${templateText(chart, at.template)}`, key),
    );
    return [...opaque, ...named];
  }

  if (problem.rule.startsWith("patch-")) {
    const entry = at.kind === "field" ? valueAt(target.object, ...at.path) : undefined;
    const text = templateText(chart, failure?.template);
    const all = /\b(include|template)\b/.test(text) ? templateText(chart) : text;
    const sought = failure?.missingKey ?? textAt(entry, "kind") ?? "";
    const valuesCouldAdd = all.includes(".Values") && (all.includes(sought) || /\b(toYaml|toJson|tpl)\b/.test(all));
    const tested = [...all.matchAll(/\{\{-?\s*(?:else )?if\b[^}]*\b(?:eq|ne|not|has|contains|gt|lt)\b[^}]*/g)].join(
      "\n",
    );
    const names = failure
      ? failure.sought?.nearest
      : problem.rule === "patch-unmatched"
        ? snapshot?.manifests.map(({ object }) => object.metadata.name)
        : [];
    return [
      ...(valuesCouldAdd ? opaque : []),
      ...causesOf(({ key }) => mentions(tested, `Values.${key}`) || tested.includes(`.${key} `)),
      ...unknownIn(run, target, names),
    ];
  }

  // A field that is missing or empty may be filled by the hidden values.
  const absent = at.kind === "object" && problem.rule === "invalid-field" && (at.value ?? "") === "";
  return absent && templateText(chart, at.template).includes(".Values") ? opaque : [];
}

/** One warning for each object that the target takes values or variables from, and that is defined nowhere. */
export function undefinedInputs(run: Run, target: Target, used: unknown): Problem[] {
  const variables = new Map<string, string[]>();
  for (const { variable = "", undefinedSources = [] } of run.reader.unknowns.within(used)) {
    const sources = undefinedSources.map(describeRef).join(" or ");
    if (sources) variables.set(sources, [...(variables.get(sources) ?? []), variable]);
  }
  const problems = [...variables].map(([sources, names]) =>
    unverified(
      `variables:${sources}`,
      target.kind === "Kustomization"
        ? { kind: "field", path: ["spec", "postBuild", "substituteFrom"] }
        : {
            kind: "input",
            object: {
              kind: target.kind,
              namespace: target.object.metadata.namespace ?? "",
              name: target.object.metadata.name,
            },
            path: [],
            text: `\${${names[0]}`,
          },
      `This was checked with a stand-in for ${names.sort().join(", ")}: ${sources}, which must supply that, is defined nowhere in the repository.`,
      "Give the values under variables in .flux-preflight.yaml.",
    ),
  );
  const values =
    target.kind === "HelmRelease" ? [...target.inputs.values.entries()].filter(([, input]) => input.undefined) : [];
  return problems.concat(
    values.map(([index, { ref }]) =>
      unverified(
        `values:${describeRef(ref)}`,
        { kind: "field", path: ["spec", "valuesFrom", index] },
        `This release was checked without the values of ${describeRef(ref)}, which is defined nowhere in the repository. If the cluster lacks it too, the release fails.`,
        "Add the object, correct its name, or mark the entry optional. If it is made outside Git, waive this.",
      ),
    ),
  );
}
