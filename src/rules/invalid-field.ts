import type { ApplyPlan } from "../apply/plan.ts";
import type { RequestError } from "../apply/request-errors.ts";
import { syntaxErrorIn } from "../apply/validate/cel.ts";
import { builtInErrorsOf } from "../apply/validate/validate.ts";
import type { TargetChange } from "../cluster/change.ts";
import { unknownGatesOf } from "../flux/feature-gates.ts";
import { idKey } from "../kube/id.ts";
import {
  describePath,
  forEachLeaf,
  groupOf,
  type KeyPath,
  listAt,
  type RenderedObject,
  textAt,
  valueAt,
} from "../kube/object.ts";
import { atField, atObject } from "../repo/place.ts";
import { quote } from "../util/quote.ts";
import { combine, type DiagnosticInit, eachPlan, eachTarget, knownValues, type Rule } from "./rule.ts";
import { CORRECT_VALUE, IN_CHART } from "./words/advice.ts";
import { describeErrors } from "./words/field-errors.ts";
import { sentences, yamlBlock } from "./words/sentences.ts";

/** Kustomize drops the quotes around `"${NAME}"`, so the value alone decides the type. */
const quoteVariable = (variable: string): string =>
  yamlBlock(
    `Kustomize drops the quotes around ${variable} before Flux substitutes it. Write \${quote}${variable}\${quote}, and add this to postBuild.substitute`,
    [`quote: '"'`],
  );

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
    return `Correct the unknown field ${quote(describePath(strayField))}, which was probably meant for this.`;
  if (kind === "null") return "Leave it out, or give it a value.";
  if (kind === "missing" && path.at(-1) === "image" && plan.patches.length > 0) {
    return "Set the image. If a patch was meant for an existing container, correct the name in the patch, since a merge adds a container for a name that matches none.";
  }
  if (kind === "missing") return "Add what is missing, or remove what conflicts.";
  if (kind === "type" && typeof value !== "object" && reason === "must be a string") return "Put the value in quotes.";
  const isQuotedScalar = typeof value === "string" && /^(-?[\d.]+|true|false)$/.test(value);
  if (kind === "type" && isQuotedScalar && !reason.includes("base64")) return "Write the value without quotes.";
  return CORRECT_VALUE;
}

function unknownGates({ resources }: ApplyPlan): DiagnosticInit[] {
  return resources
    .filter(({ kind }) => kind === "Deployment")
    .flatMap((resource) =>
      unknownGatesOf(resource.object).map(({ controller, gate, minor, since, path, argument }) => ({
        key: `${idKey(resource.id)} gate ${gate}`,
        at: atObject(resource, path, argument),
        message: `${controller} will exit at start, because in Flux 2.${minor} it has no feature gate ${quote(gate)}.`,
        fix: since
          ? `Remove the gate until the cluster runs Flux 2.${since}.`
          : "Correct the gate's name, or give it only to a controller that has it.",
        blocking: true,
        assumes: [knownValues(gate)],
      })),
    );
}

const LONGEST_LABEL = 63;

function overlongName({ kind, owner, resources }: ApplyPlan, { head }: TargetChange): DiagnosticInit[] {
  const { name } = owner.metadata;
  if (kind !== "Kustomization" || !head.target.resource || name.length <= LONGEST_LABEL || resources.length === 0)
    return [];
  const message = `This Kustomization's name is longer than ${LONGEST_LABEL} characters. Flux puts the name in a label on every object, so it cannot apply any.`;
  const at = atField("metadata", "name");
  return [{ key: "owner label", at, message, fix: "Shorten the name.", blocking: true, assumes: [knownValues(name)] }];
}

function fieldErrors(plan: ApplyPlan, target: TargetChange): Promise<DiagnosticInit[]> {
  const inChart = plan.kind === "HelmRelease" && IN_CHART;
  return describeErrors(plan, ["type", "null", "value", "missing"], (found) =>
    sentences(remedy(found, plan, target), inChart),
  );
}

/** The CRD accepts any text here, and the controller compiles it before it does anything else. */
async function brokenHealthExpressions({ head: { owner, target } }: TargetChange): Promise<DiagnosticInit[]> {
  const entries = listAt(owner, "spec", "healthCheckExprs");
  const kinds = entries.map(
    (entry) => `${textAt(entry, "kind") ?? ""}.${groupOf({ apiVersion: textAt(entry, "apiVersion") ?? "" })}`,
  );
  const found = entries.flatMap((entry, index) =>
    ["kind", "current", "inProgress", "failed"].map(async (field) => {
      const text = textAt(entry, field) ?? "";
      const isRepeat = field === "kind" && kinds.indexOf(kinds[index] as string) < index;
      const error = field !== "kind" && text !== "" && (await syntaxErrorIn(text));
      if (!isRepeat && !error) return [];
      const path = ["spec", "healthCheckExprs", index, field];
      const fault = error ? "does not parse" : "repeats the kind of an earlier entry";
      const opening = `This ${target.kind} will stall, because ${describePath(path)} ${fault}.`;
      return {
        key: `healthCheckExprs:${kinds[index]}:${field}`,
        at: atField(...path),
        objects: [target.id],
        message: sentences(`${opening} Flux applies nothing of it.`, error && `The parser says: ${quote(error)}`),
        fix: error ? "Correct the expression." : "Keep one entry for each kind.",
        assumes: [knownValues(text)],
      };
    }),
  );
  return (await Promise.all(found)).flat();
}

export const invalidField: Rule = {
  id: "invalid-field",
  level: "error",
  summary: "A field has a wrong type or value, or a required one is missing",
  commands: ["check", "audit"],
  prefetch({ head: { target, resources, conditions } }) {
    if (target.kind === "HelmRelease")
      for (const { object } of resources) builtInErrorsOf(object, conditions.platform.kube);
  },
  check: combine(
    eachPlan(fieldErrors),
    eachPlan(unknownGates),
    eachPlan(overlongName),
    eachTarget(brokenHealthExpressions),
  ),
};
