import type { FieldError } from "../apply/validate/field-error.ts";
import { describePath } from "../kube/object.ts";
import { quote } from "../secrets/quote.ts";
import { defectProblems } from "./defect-problems.ts";
import type { Rule, Subject } from "./subject.ts";

function remedy({ kind, path, value, reason, strayField }: FieldError, subject: Subject): string {
  if (strayField)
    return `The unknown field ${quote(describePath(strayField))} was probably meant for this; correct it.`;
  if (kind === "null") return "Leave it out, or give it a value.";
  if (kind === "missing" && path.at(-1) === "image" && subject.patches.length > 0) {
    return "Set the image. If a patch was meant for an existing container, correct the name in it: a merge adds a new container for a name that matches none.";
  }
  if (kind === "missing") return "Add what is missing, or remove what conflicts.";
  if (kind === "type" && typeof value !== "object" && reason === "must be a string") return "Put the value in quotes.";
  if (
    kind === "type" &&
    typeof value === "string" &&
    /^(-?[\d.]+|true|false)$/.test(value) &&
    !reason.includes("base64")
  ) {
    return "Write the value without quotes.";
  }
  return "Give the field a value that the API server allows.";
}

export const invalidField: Rule = (subject) => {
  const inChart = " If the chart prints it, change the value behind it, or correct it with a post-renderer.";
  return defectProblems(
    subject,
    "invalid-field",
    ["type", "null", "value", "missing"],
    ({ error }) => `${remedy(error, subject)}${subject.kind === "HelmRelease" ? inChart : ""}`,
  );
};
