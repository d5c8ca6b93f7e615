import type { Applied, ApplyPlan } from "../apply/plan.ts";
import { remediationOf } from "../apply/remediation.ts";
import { survivesUninstall } from "../apply/stateful.ts";
import { idOf } from "../kube/id.ts";
import { isCrd, isHook, type KeyPath, type RenderedObject } from "../kube/object.ts";
import type { Place } from "../repo/place.ts";
import { type DiagnosticInit, eachPlan, type Rule } from "./rule.ts";
import { describeObjects, keepPostRenderer } from "./words/objects.ts";

function unprotectedCrds({ resources }: Applied): RenderedObject[] {
  return resources.filter(({ object }) => isCrd(object) && !isHook(object) && !survivesUninstall(object));
}

/** The setting takes the blame, unless it is the CRDs that this change brings in. */
function placeOf({ base }: ApplyPlan, { object, template }: RenderedObject, setting: KeyPath): Place {
  if (!base || unprotectedCrds(base).length > 0) return { kind: "field", path: setting };
  return { kind: "object", object: idOf(object), path: [], template, otherwise: setting };
}

function uninstallRisk(plan: ApplyPlan): DiagnosticInit[] {
  const { kind, owner, platform } = plan;
  if (kind !== "HelmRelease") return [];
  const actions = (["upgrade", "install"] as const).filter(
    (action) => remediationOf(owner, action, platform).response === "uninstall",
  );
  const [action] = actions;
  const resources = action ? unprotectedCrds(plan) : [];
  if (!action || !resources[0]) return [];

  const crds = resources.map(({ object }) => object);
  return [
    {
      // A release that upgrades has custom resources to lose; one that installs seldom has.
      severity: action === "upgrade" ? "error" : "warning",
      key: action,
      parts: actions,
      at: placeOf(plan, resources[0], remediationOf(owner, action, platform).path),
      message:
        `If an ${action} fails, Flux will remediate by uninstalling the release. That deletes ${describeObjects(crds)}, ` +
        "which Helm owns without helm.sh/resource-policy: keep, and so every custom resource of theirs in the cluster.",
      fix:
        `To have Helm keep the CRDs, ${keepPostRenderer(crds)}. Or retry in place, with ` +
        `\`strategy: {name: RetryOnFailure}\` under ${actions.map((each) => `spec.${each}`).join(" and ")} ` +
        "(Flux 2.7 or later).",
    },
  ];
}

export const crdUninstallRisk: Rule = {
  id: "crd-uninstall-risk",
  level: "error",
  summary: "Remediation can uninstall CRDs, with all their custom resources",
  check: eachPlan(uninstallRisk),
};
