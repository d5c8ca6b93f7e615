import type { RequestError } from "../apply/request-errors.ts";
import { describePath, startsWith } from "../kube/object.ts";
import { quote } from "../util/quote.ts";
import { eachPlan, type Rule } from "./rule.ts";
import { CORRECT_NAME, UNKNOWN_FIELD_FIX } from "./words/advice.ts";
import { describeErrors } from "./words/field-errors.ts";

function suggestion({ error: { path, meant } }: RequestError): string {
  if (!meant) return "";
  const isBeside = meant.length === path.length && startsWith(meant, path.slice(0, -1));
  return isBeside
    ? `Did you mean ${quote(String(meant.at(-1)))}? `
    : `A field of that name belongs at ${quote(describePath(meant))}. `;
}

export const unknownField: Rule = {
  id: "unknown-field",
  level: "error",
  summary: "An object holds a field that its schema lacks",
  commands: ["check", "audit"],
  check: eachPlan((plan) => {
    const fix = plan.kind === "HelmRelease" ? UNKNOWN_FIELD_FIX : CORRECT_NAME;
    return describeErrors(plan, ["unknown"], (found) => suggestion(found) + fix);
  }),
};
