import { accessDenied } from "./access-denied.ts";
import { admissionDenied } from "./admission-denied.ts";
import { apiRemoved } from "./api-removed.ts";
import { applyRefused } from "./apply-refused.ts";
import { buildFailed } from "./build-failed.ts";
import { changeIgnored } from "./change-ignored.ts";
import { crdMissing } from "./crd-missing.ts";
import { crdUninstallRisk } from "./crd-uninstall-risk.ts";
import { dataLoss } from "./data-loss.ts";
import { dependencyBroken } from "./dependency-broken.ts";
import { imageMissing } from "./image-missing.ts";
import { immutableField } from "./immutable-field.ts";
import { invalidField } from "./invalid-field.ts";
import { limitExceeded } from "./limit-exceeded.ts";
import { namespaceMissing } from "./namespace-missing.ts";
import { notChecked } from "./not-checked.ts";
import { ownershipConflict } from "./ownership-conflict.ts";
import { patchFailed } from "./patch-failed.ts";
import { patchNoEffect } from "./patch-no-effect.ts";
import { patchUnmatched } from "./patch-unmatched.ts";
import { referenceMissing } from "./reference-missing.ts";
import { releaseFailing } from "./release-failing.ts";
import { remediationMissing } from "./remediation-missing.ts";
import { renderFailed } from "./render-failed.ts";
import type { Rule } from "./rule.ts";
import { sourceMissing } from "./source-missing.ts";
import { uninstallRemediated } from "./uninstall-remediated.ts";
import { unknownField } from "./unknown-field.ts";
import { unreachable } from "./unreachable.ts";
import { unverified } from "./unverified.ts";
import { upgradeLatched } from "./upgrade-latched.ts";
import { valueIgnored } from "./value-ignored.ts";
import { variableUnset } from "./variable-unset.ts";
import { waiverUnused } from "./waiver-unused.ts";

/** Every rule, in the order of the manual. */
export const RULES: readonly Rule[] = [
  buildFailed,
  sourceMissing,
  dependencyBroken,
  namespaceMissing,
  crdMissing,
  referenceMissing,
  renderFailed,
  patchFailed,
  patchUnmatched,
  patchNoEffect,
  valueIgnored,
  variableUnset,
  changeIgnored,
  immutableField,
  unknownField,
  invalidField,
  applyRefused,
  admissionDenied,
  apiRemoved,
  accessDenied,
  imageMissing,
  crdUninstallRisk,
  dataLoss,
  ownershipConflict,
  remediationMissing,
  unverified,
  unreachable,
  limitExceeded,
  notChecked,
  waiverUnused,
  upgradeLatched,
  releaseFailing,
  uninstallRemediated,
];

export function ruleOf(id: string): Rule {
  const rule = RULES.find((candidate) => candidate.id === id);
  if (!rule) throw new Error(`There is no rule ${id}.`);
  return rule;
}
