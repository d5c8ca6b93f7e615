import type { Applied, ApplyPlan } from "../apply/plan.ts";
import { remediationOf } from "../apply/remediation.ts";
import { survivesUninstall } from "../apply/stateful.ts";
import { idOf } from "../kube/id.ts";
import { isCrd, isHook, type KeyPath, type RenderedObject } from "../kube/object.ts";
import type { Place } from "../repo/place.ts";
import { type DiagnosticInit, eachPlan, type Rule } from "./rule.ts";
import { retryInPlace } from "./words/advice.ts";
import { describeObject, keepPostRenderer } from "./words/objects.ts";
import { naming, sentences } from "./words/sentences.ts";

const WHY =
  "Flux will remediate by uninstalling the release, and Helm owns the CRDs without helm.sh/resource-policy: keep. " +
  "Deleting a CRD deletes every custom resource of its kind in the cluster.";

function unprotectedCrds({ resources }: Applied): RenderedObject[] {
  return resources.filter(({ object }) => isCrd(object) && !isHook(object) && !survivesUninstall(object));
}

/** The finding points at the setting, unless this change brings in the CRDs. */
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
  const loss = naming(crds.map(describeObject), (names) => `A failed ${action} will delete ${names}.`);
  const keep = keepPostRenderer("To have Helm keep the CRDs, add", crds);
  return [
    {
      // A release that upgrades has custom resources to lose; one that installs seldom has.
      severity: action === "upgrade" ? "error" : "warning",
      key: action,
      parts: actions,
      at: placeOf(plan, resources[0], remediationOf(owner, action, platform).path),
      message: `${loss} ${WHY}`,
      fix: sentences(keep, retryInPlace("Or, to retry in place,", actions)),
    },
  ];
}

export const crdUninstallRisk: Rule = {
  id: "crd-uninstall-risk",
  level: "error",
  summary: "Remediation can uninstall CRDs, with all their custom resources",
  check: eachPlan(uninstallRisk),
};
