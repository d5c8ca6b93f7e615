import { remediationOf } from "../apply/remediation.ts";
import type { TargetChange } from "../cluster/change.ts";
import { valueAt } from "../kube/object.ts";
import { type DiagnosticInit, eachTarget, type Rule } from "./rule.ts";

function limitedRetries({ head }: TargetChange): DiagnosticInit[] {
  const { target, owner } = head;
  const { platform } = head.conditions;
  if (target.kind !== "HelmRelease") return [];
  const actions = (["install", "upgrade"] as const).filter((action) => !remediationOf(owner, action, platform).endless);
  if (actions.length === 0) return [];
  const stated = actions
    .flatMap((action) => [
      ["spec", action, "remediation", "retries"],
      ["spec", action],
    ])
    .find((path) => valueAt(owner, ...path) !== undefined);
  const message =
    `A failed ${actions.join(" or ")} is not retried without limit, so a passing fault can leave this release ` +
    "stalled until somebody steps in.";
  const fix =
    `Under ${actions.map((action) => `spec.${action}`).join(" and ")}, set \`strategy: {name: RetryOnFailure}\` ` +
    "(Flux 2.7 or later). `remediation: {retries: -1}` also retries, but it uninstalls a failed install each time, with its claims and CRDs.";
  return [{ key: "retries", parts: actions, at: { kind: "field", path: stated ?? ["spec"] }, message, fix }];
}

export const remediationMissing: Rule = {
  id: "remediation-missing",
  level: "off",
  summary: "A failed install or upgrade is not retried without limit",
  check: eachTarget(limitedRetries),
};
