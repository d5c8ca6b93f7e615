import { startsWith } from "../apply/validate/field-error.ts";
import { describePath } from "../kube/object.ts";
import { quote } from "../secrets/quote.ts";
import { unknownFieldFix } from "./advice.ts";
import { defectProblems } from "./defect-problems.ts";
import type { Defect } from "./inspection.ts";
import type { Rule } from "./subject.ts";

function suggestion({ error: { path, meant } }: Defect): string {
  if (!meant) return "";
  const isBeside = meant.length === path.length && startsWith(meant, path.slice(0, -1));
  return isBeside
    ? `Did you mean ${quote(String(meant.at(-1)))}? `
    : `A field of that name belongs at ${quote(describePath(meant))}. `;
}

export const unknownField: Rule = (subject) => {
  const advice =
    subject.kind === "HelmRelease" ? unknownFieldFix() : "Correct the field's name or indentation, or remove it.";
  return defectProblems(subject, "unknown-field", ["unknown"], (defect) => `${suggestion(defect)}${advice}`);
};
