import { applyMethod, resourceSetOf } from "../../apply/method.ts";
import type { ApplyPlan } from "../../apply/plan.ts";
import { type Action, remediationOf } from "../../apply/remediation.ts";
import { RESOURCE_POLICY } from "../../apply/stateful.ts";
import { crdsLeftInPlace, type Update } from "../../apply/updates.ts";
import type { Platform } from "../../config/platform.ts";
import { definesKindOf } from "../../kube/apis.ts";
import { isOfKind } from "../../kube/flux-kinds.ts";
import { describeId, idOf, type ResourceId } from "../../kube/id.ts";
import type { KubeObject } from "../../kube/object.ts";
import { groupBy } from "../../util/group-by.ts";
import { listWords } from "../../util/quote.ts";
import { yamlBlock } from "./sentences.ts";

export const describeObject = (object: KubeObject): string => describeId(idOf(object));

/** What follows when the server is certain to refuse. */
export function cannotApply(plan: ApplyPlan): string {
  if (plan.kind === "HelmRelease") return `Flux cannot ${applyMethod(plan).action} this release.`;
  return plan.kind === "FluxInstance" ? "flux-operator cannot apply this instance." : "Flux cannot apply this change.";
}

/** A sentence on what follows an install or upgrade that can never succeed. */
function afterRefusedAction(release: KubeObject, action: Action, platform: Platform): string {
  const { response, endless } = remediationOf(release, action, platform);
  if (response === "uninstall") {
    const setting = action === "install" ? "install.remediation" : "upgrade.remediation.strategy";
    return `Flux will then uninstall the release, as ${setting} asks.`;
  }
  if (response === "retry") return `The release will loop, retrying the ${action} without end.`;
  if (endless) return "The release will loop between upgrade and rollback without end.";
  return `The release will ${response === "rollback" ? "roll back and stall" : "stall"} until somebody steps in.`;
}

/** What the target does once the server has refused one of its objects. */
export function afterRefusal(plan: ApplyPlan, { origin, after }: Update): string {
  const { kind, owner, platform } = plan;
  if (kind !== "HelmRelease")
    return `The ${resourceSetOf(plan, after)?.kind ?? kind} will loop, failing at every retry.`;
  if (origin === "crds") return "The release will loop, since a failure in crds/ is retried without limit.";
  return afterRefusedAction(owner, applyMethod(plan).action, platform);
}

/** `CustomResourceDefinition a, b, c, d, e and 17 more; Namespace f` */
export function describeObjects(objects: readonly KubeObject[]): string {
  const nameOf = ({ namespace, name }: ResourceId): string => (namespace ? `${namespace}/${name}` : name);
  const byKind = groupBy(objects.map(idOf), ({ kind }) => kind);
  return [...byKind].map(([kind, ids]) => `${kind} ${listWords(ids.map(nameOf))}`).join("; ");
}

/** The block is one entry, since a whole `postRenderers` key would replace the release's own. */
export function keepPostRenderer(lead: string, objects: readonly KubeObject[]): string {
  const patches = [...new Map(objects.map(({ kind, apiVersion }) => [kind, apiVersion]))].flatMap(([kind, api]) => [
    `      - target: {kind: ${kind}}`,
    "        patch: |",
    `          apiVersion: ${api}`,
    `          kind: ${kind}`,
    `          metadata: {name: any, annotations: {${RESOURCE_POLICY}: keep}}`,
  ]);
  return yamlBlock(`${lead} this entry to spec.postRenderers`, ["- kustomize:", "    patches:", ...patches]);
}

/** An error in a Flux object is reported on that object, and not on the Kustomization that applies it. */
export function reportedOn({ kind }: ApplyPlan, object: KubeObject): ResourceId | undefined {
  const isTarget = ["HelmRelease", "FluxInstance", "Kustomization"].some((each) => isOfKind(object, each));
  return kind === "Kustomization" && isTarget ? idOf(object) : undefined;
}

/** Advice for an object whose CRD this change edits in vain, and otherwise "". */
export function staleCrdAdvice(plan: ApplyPlan, object: KubeObject): string {
  return [...crdsLeftInPlace(plan).keys()].some((crd) => definesKindOf(crd, object))
    ? "The upgrade leaves the old CRD in place, so set upgrade.crds to CreateReplace on the release that installs it. Otherwise:"
    : "";
}
