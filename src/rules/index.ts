import type { Diagnostic } from "../findings/problem.ts";
import { apiRemoved } from "./api-removed.ts";
import { applyRefused } from "./apply-refused.ts";
import { crdUninstallRisk } from "./crd-uninstall-risk.ts";
import { dataLoss, lossByReinstall } from "./data-loss.ts";
import { immutableField } from "./immutable-field.ts";
import { prepareRules } from "./inspection.ts";
import { instanceDowngrade } from "./instance-downgrade.ts";
import { invalidField } from "./invalid-field.ts";
import { patchNoEffect } from "./patch-no-effect.ts";
import { patchUnmatched } from "./patch-unmatched.ts";
import { remediationMissing } from "./remediation-missing.ts";
import type { Rule, Spec, Subject } from "./subject.ts";
import { unknownField } from "./unknown-field.ts";
import { updateRefused } from "./update-refused.ts";

const RULES: readonly Rule[] = [
  patchUnmatched,
  patchNoEffect,
  apiRemoved,
  unknownField,
  invalidField,
  applyRefused,
  updateRefused,
  instanceDowngrade,
  immutableField,
  crdUninstallRisk,
  dataLoss,
  remediationMissing,
];

export async function runRules(subject: Subject): Promise<Diagnostic[]> {
  await prepareRules(subject);
  return RULES.flatMap((rule) => rule(subject));
}

/** What can be said of a target that does not render. Flux uninstalls a renamed release before it renders the new one. */
export function runSpecRules(spec: Spec): Diagnostic[] {
  return [...lossByReinstall(spec), ...remediationMissing(spec)];
}
