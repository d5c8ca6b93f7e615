import { formatId, type ResourceId } from "../../kube/id.ts";

const OLD_PODS_STAY = "its pods keep running; afterwards, remove those that the new selector misses";
const LOCKS_OUT = "its subjects lose access until then, so if Flux is one of them, use a new name instead";

/** What deleting an object costs, for the kinds that hold no data. An unlisted kind is assumed to hold some. */
const COST_OF_DELETING = new Map([
  ["Deployment", "its pods keep running; remove the old ReplicaSets afterwards"],
  ["DaemonSet", OLD_PODS_STAY],
  ["ReplicaSet", OLD_PODS_STAY],
  ["Job", "it stops if it is running, and then runs again, so do this only if a second run is safe"],
  ["Pod", "it stops, and its emptyDir and ephemeral volumes are lost"],
  ["Service", "it is unreachable until then, and may get new addresses"],
  ["ConfigMap", "keys that are not in Git are lost"],
  ["RoleBinding", LOCKS_OUT],
  ["ClusterRoleBinding", LOCKS_OUT],
  ["StorageClass", "existing volumes stay as they are"],
  ...["PriorityClass", "IngressClass", "RuntimeClass", "CSIDriver", "ResourceQuota", "EndpointSlice"].map(
    (kind) => [kind, "what uses it must do without until then"] as const,
  ),
]);

const ORPHANS_PODS = ["StatefulSet", "Deployment", "DaemonSet", "ReplicaSet"];

const FORCE_ANNOTATIONS = new Map([
  ["Kustomization", "kustomize.toolkit.fluxcd.io/force"],
  ["ResourceSet", "fluxcd.controlplane.io/force"],
]);

/** A name for a command that will be pasted. A name that a shell or kubectl could misread is left to the reader. */
export const shellName = (name: string): string => (/^\w[\w.:@-]*$/.test(name) ? name : "NAME");

function deleteCommand({ kind, namespace, name }: ResourceId): string {
  const scope = namespace ? ` -n ${shellName(namespace)}` : "";
  const cascade = ORPHANS_PODS.includes(kind) ? " --cascade=orphan" : "";
  return `\`kubectl delete ${kind.toLowerCase()} ${shellName(name)}${scope}${cascade}\``;
}

const MOST_WAIVERS = 5;

/** Each waiver names its object, so that it cannot hide a later finding about another. */
export function waiverAdvice(rule: string, target: ResourceId, objects: readonly ResourceId[], reason: string): string {
  const written = (id: ResourceId): string =>
    formatId({ ...id, namespace: id.namespace && shellName(id.namespace), name: shellName(id.name) });
  const ids =
    objects.length > MOST_WAIVERS ? objects.map((id) => written(id).replace(/[^/]*$/, "*")) : objects.map(written);
  const waivers = [...new Set(ids)].map(
    (id) => `\`{rule: ${rule}, target: ${written(target)}, object: "${id}", reason: "${reason}"}\``,
  );
  return `add ${waivers.join(" and ")} to \`waivers\` in .flux-preflight.yaml`;
}

function crdSteps(crd: ResourceId, target: ResourceId): string {
  const waive = waiverAdvice("immutable-field", target, [crd], "stored versions migrated");
  const steps = crd.name.endsWith(".toolkit.fluxcd.io")
    ? `Before this change lands, run \`flux migrate\` against the cluster (flux-operator does that by itself), and ${waive}.`
    : "To drop a version, first merge a change that keeps it and stores another; then rewrite every custom resource, " +
      `remove the version from the CRD's status.storedVersions, and ${waive}. For any other field, add a second CRD beside it.`;
  return `Never delete the CRD: every custom resource of its kind goes with it. ${steps}`;
}

/** The safe order of steps to the new value. */
function stepsFor(object: ResourceId, target: ResourceId, applier: string): string {
  const { group, kind } = object;
  // A custom resource may share the name of a built-in kind.
  const builtInKind = !group.includes(".") || group.endsWith(".k8s.io") ? kind : "";
  if (builtInKind === "CustomResourceDefinition") return crdSteps(object, target);
  const retry =
    target.kind === "HelmRelease" ? ` If the upgrade has failed by then, follow with ${forceCommand(target)}.` : "";
  const recreate = (cost: string): string =>
    `as the change lands, run ${deleteCommand(object)} (${cost}), and ` +
    `${waiverAdvice("immutable-field", target, [object], "recreated by hand")}.${retry}`;
  if (builtInKind === "StatefulSet") {
    return (
      "Or recreate it around its data. If its persistentVolumeClaimRetentionPolicy has whenDeleted: Delete, first merge " +
      `Retain. Then, ${recreate("its pods and claims stay, and existing claims keep their size and class")} ` +
      "Keep its name and those of its volumeClaimTemplates: under new names it starts with empty volumes."
    );
  }
  const cost = COST_OF_DELETING.get(builtInKind);
  if (!cost) {
    const lost = builtInKind === "Secret" ? "values that were generated once" : "the data behind it";
    return (
      `Do not delete, rename or force it: that can destroy ${lost}. To get the new value, add a second ${kind} ` +
      "beside it, copy the data, and switch its users over. Remove the old one in a later change, once you have a backup."
    );
  }
  // Force deletes a workload's pods with it.
  const annotation = ORPHANS_PODS.includes(kind) || cost === LOCKS_OUT ? undefined : FORCE_ANNOTATIONS.get(applier);
  const force = annotation
    ? ` With the annotation \`${annotation}: enabled\`, Flux does that itself, at the same cost.`
    : "";
  return `Or have Flux create the ${kind} anew: ${recreate(cost)}${force}`;
}

/** `applier` is the kind that sends the object, which is a ResourceSet for some objects of a Kustomization. */
export function immutableFix(object: ResourceId, target: ResourceId, applier = target.kind): string {
  const force =
    target.kind === "HelmRelease" ? " `upgrade.force` does not help: it replaces in place and never recreates." : "";
  return `Revert the change to this field. ${stepsFor(object, target, applier)}${force}`;
}

/** For a patch whose `Miss` is `destructive`. It names no other object, as the reader might aim the patch there. */
export const DESTRUCTIVE_PATCH_FIX =
  "Remove the patch if its object is gone. It deletes or switches off what it selects, so aim it only at an object that must go too.";

export const UNKNOWN_FIELD_FIX =
  "Correct the field's name or indentation, or remove it. If a chart prints it, change the value behind it, " +
  "move to a chart version without it, or remove it with a post-renderer. `disableOpenAPIValidation` does not help.";

export const INVALID_FIELD_FIX =
  "Give the field a value that its schema allows; put quotes around a number or boolean that must be a string. " +
  "If a chart prints it, change the value behind it, or correct it with a post-renderer.";

export function forceCommand({ name, namespace }: ResourceId): string {
  return `\`flux reconcile helmrelease ${shellName(name)} -n ${shellName(namespace)} --force\``;
}
