import { annotationOf, isCrd, isKind, type KubeObject, listAt, textAt, valueAt } from "../kube/object.ts";

export const RESOURCE_POLICY = "helm.sh/resource-policy";

/** What is lost with an object, as a sentence's end; undefined if deleting it destroys no data. */
export function lostWith(object: KubeObject): string | undefined {
  if (isCrd(object)) return "every custom resource of a CRD, in every namespace, is deleted with it";
  if (isKind(object, "", "Namespace")) return "everything in a Namespace is deleted with it";
  if (isKind(object, "", "PersistentVolumeClaim")) {
    return "a claim's volume and its data go with it, unless the volume's reclaim policy is Retain";
  }
  const deletesClaims =
    isKind(object, "apps", "StatefulSet") &&
    textAt(object, "spec", "persistentVolumeClaimRetentionPolicy", "whenDeleted") === "Delete" &&
    listAt(object, "spec", "volumeClaimTemplates").length > 0;
  return deletesClaims
    ? "under whenDeleted: Delete, each PersistentVolumeClaim of a StatefulSet goes with it"
    : undefined;
}

/** An uninstall spares an object with any policy at all. */
export const survivesUninstall = (object: KubeObject): boolean =>
  valueAt(object.metadata, "annotations", RESOURCE_POLICY) !== undefined;

/** An upgrade that drops an object spares it only for this exact value. */
export const survivesDropping = (object: KubeObject): boolean => annotationOf(object, RESOURCE_POLICY) === "keep";
