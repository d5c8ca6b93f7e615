import { formatId, type ResourceId } from "../../kube/id.ts";
import { sentences, yamlBlock } from "./sentences.ts";

const OLD_PODS_STAY = "Its pods keep running; afterwards, remove those that the new selector misses.";
const LOCKS_OUT = "Its subjects lose access meanwhile, so if Flux is one of them, use a new name instead.";

/** What deleting an object costs, for the kinds that hold no data. An unlisted kind is assumed to hold some. */
const COST_OF_DELETING = new Map([
  ["Deployment", "Its pods keep running; remove the old ReplicaSets afterwards."],
  ["DaemonSet", OLD_PODS_STAY],
  ["ReplicaSet", OLD_PODS_STAY],
  ["Job", "The Job stops and then runs again, so do this only if a second run is safe."],
  ["Pod", "The Pod stops, and loses its emptyDir and ephemeral volumes."],
  ["Service", "The Service is unreachable meanwhile, and may get new addresses."],
  ["ConfigMap", "Keys that are not in Git are lost."],
  ["RoleBinding", LOCKS_OUT],
  ["ClusterRoleBinding", LOCKS_OUT],
  ["StorageClass", "Existing volumes stay as they are."],
  ...["PriorityClass", "IngressClass", "RuntimeClass", "CSIDriver", "ResourceQuota", "EndpointSlice"].map(
    (kind) => [kind, "What uses it must do without it meanwhile."] as const,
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

/** An id for YAML that will be pasted. */
export const pastedId = (id: ResourceId): string =>
  formatId({ ...id, namespace: id.namespace && shellName(id.namespace), name: shellName(id.name) });

const MOST_WAIVERS = 5;

/** Each waiver names its object, so that it cannot hide a later finding about another. */
export function waiverAdvice(
  lead: string,
  rule: string,
  target: ResourceId,
  objects: readonly ResourceId[],
  reason: string,
): string {
  const ids = objects.map((id) => (objects.length > MOST_WAIVERS ? pastedId(id).replace(/[^/]*$/, "*") : pastedId(id)));
  return yamlBlock(
    `${lead} add this under waivers in .flux-preflight.yaml`,
    [...new Set(ids)].map((id) => `- {rule: ${rule}, target: ${pastedId(target)}, object: "${id}", reason: ${reason}}`),
  );
}

export const retryInPlace = (lead: string, actions: readonly string[]): string =>
  yamlBlock(
    `${lead} merge this into spec (Flux 2.7 or later)`,
    actions.flatMap((action) => [`${action}:`, "  strategy: {name: RetryOnFailure}"]),
  );

/** The safe order of steps to the new value. */
function stepsFor(object: ResourceId, target: ResourceId, applier: string): string {
  const { group, kind, name } = object;
  const waive = (reason: string): string => waiverAdvice("Also", "immutable-field", target, [object], reason);
  // A custom resource may share the name of a built-in kind.
  const builtInKind = !group.includes(".") || group.endsWith(".k8s.io") ? kind : "";
  if (builtInKind === "CustomResourceDefinition") {
    const steps = name.endsWith(".toolkit.fluxcd.io")
      ? "Before this change lands, run `flux migrate` against the cluster; flux-operator does that by itself."
      : "To change a field, add a second CRD beside it. To drop a version, first merge a change that keeps it and stores " +
        "another, rewrite every custom resource, and remove the version from the CRD's status.storedVersions.";
    return `Never delete the CRD: every custom resource of its kind goes with it. ${steps} ${waive("stored versions migrated")}`;
  }
  const recreate = (cost: string): string =>
    sentences(
      `run ${deleteCommand(object)} as the change lands. ${cost}`,
      target.kind === "HelmRelease" && `If the upgrade has failed by then, run ${forceCommand(target)}.`,
      waive("recreated by hand"),
    );
  if (builtInKind === "StatefulSet") {
    return (
      "Or recreate the StatefulSet and keep its data. If its persistentVolumeClaimRetentionPolicy has whenDeleted: Delete, " +
      "first merge Retain. Keep its name and those of its volumeClaimTemplates, or it starts with empty volumes. " +
      `Then ${recreate("Its pods and claims stay, and existing claims keep their size and class. Delete any pod that a new selector misses.")}`
    );
  }
  const cost = COST_OF_DELETING.get(builtInKind);
  if (!cost) {
    const lost = builtInKind === "Secret" ? "values that were generated once" : "the data behind it";
    return (
      `Do not delete, rename or force the ${kind}: that can destroy ${lost}. To get the new value, add a second one, ` +
      "copy the data, and switch its users over. Remove the old one in a later change, once you have a backup."
    );
  }
  // Force deletes a workload's pods with it.
  const annotation = ORPHANS_PODS.includes(kind) || cost === LOCKS_OUT ? undefined : FORCE_ANNOTATIONS.get(applier);
  return sentences(
    `Or, to have Flux recreate the ${kind}, ${recreate(cost)}`,
    annotation &&
      yamlBlock("Or give it this annotation, and Flux deletes it itself, at the same cost", [`${annotation}: enabled`]),
  );
}

export const FORCE_IS_NO_HELP = "upgrade.force does not help, since it never recreates an object.";

/** `applier` is the kind that sends the object, which is a ResourceSet for some objects of a Kustomization. */
export function immutableFix(object: ResourceId, target: ResourceId, applier = target.kind): string {
  const steps = stepsFor(object, target, applier);
  return sentences("Revert the change to this field.", steps, target.kind === "HelmRelease" && FORCE_IS_NO_HELP);
}

export const GIVE_ACCESS = "Give a login if the source is private, or a mirror if the runner cannot reach its host.";

export const GIVE_VARIABLE =
  "Give the variable a value under variables in .flux-preflight.yaml. For a secret, give a made-up one.";

/** For a patch whose `Miss` is `destructive`. It names no other object, as the reader might aim the patch there. */
export const DESTRUCTIVE_PATCH_FIX =
  "Remove the patch if its object is gone. It deletes or switches off what it selects, so aim it only at an object that must go too.";

export const CORRECT_NAME = "Correct the field's name or indentation, or remove it.";
export const CORRECT_VALUE = "Give the field a value that the API server allows.";
export const IN_CHART = "If the chart prints it, change the value behind it, or correct it with a post-renderer.";
export const UNKNOWN_FIELD_FIX = `${CORRECT_NAME} ${IN_CHART} Another chart version may lack it. disableOpenAPIValidation does not help.`;

export function forceCommand({ name, namespace }: ResourceId): string {
  return `\`flux reconcile helmrelease ${shellName(name)} -n ${shellName(namespace)} --force\``;
}
