import { remediationOf } from "../apply/remediation.ts";
import type { TargetChange } from "../cluster/change.ts";
import { valueAt } from "../kube/object.ts";
import { type DiagnosticInit, eachTarget, type Rule } from "./rule.ts";
import { retryInPlace } from "./words/advice.ts";
import { sentences } from "./words/sentences.ts";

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
  const message = `Flux does not keep retrying a failed ${actions.join(" or ")} of this release. A passing fault can leave it stalled until somebody steps in.`;
  const fix = sentences(
    retryInPlace("To retry in place,", actions),
    "Setting remediation.retries to -1 also retries, but uninstalls each failed install, with its claims and CRDs.",
  );
  return [{ key: "retries", parts: actions, at: { kind: "field", path: stated ?? ["spec"] }, message, fix }];
}

export const remediationMissing: Rule = {
  id: "remediation-missing",
  level: "off",
  summary: "A failed install or upgrade is not retried without limit",
  check: eachTarget(limitedRetries),
};
