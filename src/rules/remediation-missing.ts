import type { Diagnostic } from "../findings/problem.ts";
import { valueAt } from "../kube/object.ts";
import { remediationOf } from "./remediation.ts";
import type { Spec } from "./subject.ts";

export function remediationMissing({ kind, owner, platform }: Spec): Diagnostic[] {
  if (kind !== "HelmRelease") return [];
  const actions = (["install", "upgrade"] as const).filter((action) => !remediationOf(owner, action, platform).endless);
  if (actions.length === 0) return [];
  const stated = actions
    .flatMap((action) => [
      ["spec", action, "remediation", "retries"],
      ["spec", action],
    ])
    .find((path) => valueAt(owner, ...path) !== undefined);
  return [
    {
      rule: "remediation-missing",
      severity: "error",
      key: "retries",
      parts: actions,
      at: { kind: "field", path: stated ?? ["spec"] },
      message:
        `A failed ${actions.join(" or ")} is not retried without limit, so a passing fault can leave this release ` +
        "stalled until somebody steps in.",
      fix:
        `Under ${actions.map((action) => `spec.${action}`).join(" and ")}, set \`strategy: {name: RetryOnFailure}\` ` +
        "(Flux 2.7 or later) or `remediation: {retries: -1}`.",
      blocking: false,
    },
  ];
}
