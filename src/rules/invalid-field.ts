import type { ApplyPlan } from "../apply/plan.ts";
import type { RequestError } from "../apply/request-errors.ts";
import type { TargetChange } from "../cluster/change.ts";
import { describePath, forEachLeaf, type KeyPath, type RenderedObject, textAt, valueAt } from "../kube/object.ts";
import { quote } from "../util/quote.ts";
import { eachPlan, type Rule } from "./rule.ts";
import { describeErrors } from "./words/field-errors.ts";

/** Kustomize drops the quotes around `"${NAME}"`, so the value alone decides the type. */
const quoteVariable = (variable: string): string =>
  `Flux substitutes ${variable} after kustomize has dropped the quotes around it. Add the variable quote: '"' to postBuild.substitute, and write \${quote}${variable}\${quote}.`;

function variableAt({ unsubstituted }: RenderedObject, path: KeyPath): string | undefined {
  return /^\$\{[^}]+\}$/.exec(textAt(unsubstituted?.(), ...path) ?? "")?.[0];
}

/** The variable that gives a release this value. */
function variableBehind(release: RenderedObject | undefined, value: unknown): string | undefined {
  let variable: string | undefined;
  forEachLeaf(valueAt(release?.object, "spec", "values"), (leaf, path) => {
    if (release && leaf === value) variable ??= variableAt(release, ["spec", "values", ...path]);
  });
  return variable;
}

function remedy({ request, error }: RequestError, plan: ApplyPlan, { head }: TargetChange): string {
  const { kind, path, value, reason, strayField } = error;
  const variable =
    plan.kind === "Kustomization" ? variableAt(request, path) : variableBehind(head.target.resource, value);
  if (variable && kind === "type")
    return reason === "must be a string"
      ? quoteVariable(quote(variable))
      : `Give ${quote(variable)} a value of that type, with no quotes inside it.`;
  if (strayField)
    return `The unknown field ${quote(describePath(strayField))} was probably meant for this; correct it.`;
  if (kind === "null") return "Leave it out, or give it a value.";
  if (kind === "missing" && path.at(-1) === "image" && plan.patches.length > 0) {
    return "Set the image. If a patch was meant for an existing container, correct the name in it: a merge adds a new container for a name that matches none.";
  }
  if (kind === "missing") return "Add what is missing, or remove what conflicts.";
  if (kind === "type" && typeof value !== "object" && reason === "must be a string") return "Put the value in quotes.";
  const isQuotedScalar = typeof value === "string" && /^(-?[\d.]+|true|false)$/.test(value);
  if (kind === "type" && isQuotedScalar && !reason.includes("base64")) return "Write the value without quotes.";
  return "Give the field a value that the API server allows.";
}

const IN_CHART = " If the chart prints it, change the value behind it, or correct it with a post-renderer.";

export const invalidField: Rule = {
  id: "invalid-field",
  level: "error",
  summary: "A field has a wrong type or value, or a required one is missing",
  commands: ["check", "audit"],
  check: eachPlan((plan, target) => {
    const inChart = plan.kind === "HelmRelease" ? IN_CHART : "";
    return describeErrors(plan, ["type", "null", "value", "missing"], (found) => remedy(found, plan, target) + inChart);
  }),
};
