import type { RuleId } from "../findings/catalog.ts";
import type { ResourceId } from "../kube/id.ts";
import { formatId } from "../kube/id.ts";

const OLD_PODS_STAY = "its pods keep running; remove those that the new selector misses afterwards";

/** What `--cascade=orphan` leaves in place, for the kinds where that is the point. */
const ORPHANED = new Map([
  ["StatefulSet", "its pods and claims stay, and existing claims keep their size and class"],
  ["Deployment", "its pods keep running; remove the old ReplicaSets afterwards"],
  ["DaemonSet", OLD_PODS_STAY],
  ["ReplicaSet", OLD_PODS_STAY],
]);

const COST_OF_DELETING = new Map([
  ["PersistentVolumeClaim", "this can destroy its data, so copy that first"],
  ["PersistentVolume", "set its reclaim policy to Retain first"],
  ["CustomResourceDefinition", "this deletes every custom resource of the kind, so back them up first"],
  ["Service", "it is unreachable until then, and may get new addresses"],
  ["Job", "it then runs again"],
]);

function deleteAdvice({ kind, namespace, name }: ResourceId): string {
  const scope = namespace ? ` -n ${namespace}` : "";
  const cascade = ORPHANED.has(kind) ? " --cascade=orphan" : "";
  const note = ORPHANED.get(kind) ?? COST_OF_DELETING.get(kind);
  return `\`kubectl delete ${kind.toLowerCase()} ${name}${scope}${cascade}\`${note ? ` (${note})` : ""}`;
}

export function waiverAdvice(rule: RuleId, target: ResourceId, reason: string): string {
  const waiver = `{rule: ${rule}, target: ${formatId(target)}, reason: "${reason}"}`;
  return `add \`${waiver}\` to \`waivers\` in .flux-preflight.yaml`;
}

export function immutableFix(object: ResourceId, target: ResourceId): string {
  const ways = [
    "Revert the change to this field.",
    `Or have Flux create the ${object.kind} anew: as the change lands, run ${deleteAdvice(object)}, and`,
    `${waiverAdvice("immutable-field", target, "recreated by hand")}.`,
  ];
  if (target.kind === "HelmRelease")
    ways.push(`If the upgrade has failed by then, follow with ${forceCommand(target)}.`);
  if (object.kind !== "CustomResourceDefinition") ways.push("Or give it a new name, which makes it a new object.");
  if (target.kind === "HelmRelease")
    ways.push("`upgrade.force` does not help: it replaces in place and never recreates.");
  if (target.kind === "Kustomization") {
    ways.push(
      "With the annotation `kustomize.toolkit.fluxcd.io/force: enabled`, Flux deletes and recreates it itself.",
    );
  }
  return ways.join(" ");
}

export function unknownFieldFix(): string {
  return (
    "Correct the field's name or indentation, or remove it. If a chart prints it, change the value behind it, " +
    "move to a chart version without it, or remove it with a post-renderer. `disableOpenAPIValidation` does not help."
  );
}

export function invalidFieldFix(): string {
  return (
    "Give the field a value that its schema allows; put quotes around a number or boolean that must be a string. " +
    "If a chart prints it, change the value behind it, or correct it with a post-renderer."
  );
}

export function forceCommand({ name, namespace }: ResourceId): string {
  return `\`flux reconcile helmrelease ${name} -n ${namespace} --force\``;
}
