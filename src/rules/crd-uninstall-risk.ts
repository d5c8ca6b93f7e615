import type { Place } from "../findings/problem.ts";
import { isHook } from "../kube/helm-marks.ts";
import { idOf } from "../kube/id.ts";
import type { KeyPath } from "../kube/object.ts";
import { isCrd, type RenderedObject } from "../kube/object.ts";
import { describeObjects, keepPostRenderer, survivesUninstall } from "./precious.ts";
import { remediationOf } from "./remediation.ts";
import type { Rule, Snapshot, Subject } from "./subject.ts";

function unprotectedCrds({ manifests }: Snapshot): RenderedObject[] {
  return manifests.filter(({ object }) => isCrd(object) && !isHook(object) && !survivesUninstall(object));
}

/** The setting takes the blame, unless it is the CRDs that this change brings in. */
function placeOf({ base }: Subject, { object, template }: RenderedObject, setting: KeyPath): Place {
  if (!base || unprotectedCrds(base).length > 0) return { kind: "field", path: setting };
  return { kind: "object", object: idOf(object), path: [], template, otherwise: setting };
}

export const crdUninstallRisk: Rule = (subject) => {
  const { kind, owner, platform } = subject;
  if (kind !== "HelmRelease") return [];
  const actions = (["upgrade", "install"] as const).filter(
    (action) => remediationOf(owner, action, platform).response === "uninstall",
  );
  const [action] = actions;
  const manifests = action ? unprotectedCrds(subject) : [];
  if (!action || !manifests[0]) return [];

  const crds = manifests.map(({ object }) => object);
  return [
    {
      rule: "crd-uninstall-risk",
      // A release that upgrades has custom resources to lose; one that installs seldom has.
      severity: action === "upgrade" ? "error" : "warning",
      key: action,
      parts: actions,
      at: placeOf(subject, manifests[0], remediationOf(owner, action, platform).path),
      message:
        `If an ${action} fails, Flux will remediate by uninstalling the release. That deletes ${describeObjects(crds)}, ` +
        "which Helm owns without helm.sh/resource-policy: keep, and so every custom resource of theirs in the cluster.",
      fix:
        `Have Helm keep the CRDs, by adding under spec: ${keepPostRenderer(crds)}. Or retry in place, with ` +
        `\`strategy: {name: RetryOnFailure}\` under ${actions.map((each) => `spec.${each}`).join(" and ")} ` +
        "(Flux 2.7 or later).",
      blocking: false,
    },
  ];
};
