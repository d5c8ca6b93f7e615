import { applyMethod } from "../../apply/method.ts";
import type { ApplyPlan } from "../../apply/plan.ts";
import { remediationOf } from "../../apply/remediation.ts";
import { RESOURCE_POLICY } from "../../apply/stateful.ts";
import type { Update } from "../../apply/updates.ts";
import type { Platform } from "../../config/platform.ts";
import { isOfKind } from "../../kube/flux-kinds.ts";
import { describeId, idOf, type ResourceId } from "../../kube/id.ts";
import type { KubeObject } from "../../kube/object.ts";
import { groupBy } from "../../util/group-by.ts";
import { capitalised, listWords } from "../../util/quote.ts";

export const describeObject = (object: KubeObject): string => describeId(idOf(object));

/** How a message starts when the server is certain to refuse. */
export function cannotApply(plan: ApplyPlan): string {
  if (plan.kind === "HelmRelease") return `Flux cannot ${applyMethod(plan).action} this release`;
  return plan.kind === "FluxInstance" ? "The operator cannot apply this instance" : "Flux cannot apply this change";
}

/** `The API server will refuse to update X`, or the same with its conditions. */
export function onCondition(conditions: readonly string[], sentence: string): string {
  return conditions.length > 0 ? `If ${conditions.join(", and ")}, ${sentence}` : capitalised(sentence);
}

/** A sentence on what follows an upgrade that can never succeed. */
function afterRefusedUpgrade(release: KubeObject, platform: Platform): string {
  const { response, endless } = remediationOf(release, "upgrade", platform);
  if (response === "uninstall") return "Flux will then uninstall the release, as upgrade.remediation.strategy asks.";
  if (response === "retry") return "The release will loop, retrying the upgrade without end.";
  if (endless) return "The release will loop between upgrade and rollback without end.";
  return `The release will ${response === "rollback" ? "roll back and stall" : "stall"} until somebody steps in.`;
}

/** What the target does once the server has refused one of its objects. */
export function afterRefusal({ kind, owner, platform }: ApplyPlan, { origin }: Update): string {
  if (kind !== "HelmRelease") return `The ${kind} will loop, failing at every retry.`;
  if (origin === "crds") return "The release will loop, since a failure in crds/ is retried without limit.";
  return afterRefusedUpgrade(owner, platform);
}

/** `CustomResourceDefinition a, b, c, d, e and 17 more; Namespace f` */
export function describeObjects(objects: readonly KubeObject[]): string {
  const nameOf = ({ namespace, name }: ResourceId): string => (namespace ? `${namespace}/${name}` : name);
  const byKind = groupBy(objects.map(idOf), ({ kind }) => kind);
  return [...byKind].map(([kind, ids]) => `${kind} ${listWords(ids.map(nameOf))}`).join("; ");
}

/** An entry to add, since a whole `postRenderers` key would replace the release's own. One line pastes at any indentation. */
export function keepPostRenderer(objects: readonly KubeObject[]): string {
  const patches = [...new Map(objects.map(({ kind, apiVersion }) => [kind, apiVersion]))].map(([kind, apiVersion]) => {
    const patch = `{apiVersion: ${apiVersion}, kind: ${kind}, metadata: {name: any, annotations: {${RESOURCE_POLICY}: keep}}}`;
    return `{target: {kind: ${kind}}, patch: "${patch}"}`;
  });
  return `add \`{kustomize: {patches: [${patches.join(", ")}]}}\` to the list spec.postRenderers`;
}

/** An error in a Flux object is reported on that object, and not on the Kustomization that applies it. */
export function reportedOn({ kind }: ApplyPlan, object: KubeObject): ResourceId | undefined {
  const isTarget = ["HelmRelease", "FluxInstance", "Kustomization"].some((each) => isOfKind(object, each));
  return kind === "Kustomization" && isTarget ? idOf(object) : undefined;
}
