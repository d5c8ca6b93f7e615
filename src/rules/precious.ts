import { idOf } from "../kube/id.ts";
import { annotationOf, isCrd, isKind, type KubeObject, listAt, textAt, valueAt } from "../kube/object.ts";
import { memoize } from "../util/memoize.ts";

const POLICY = "helm.sh/resource-policy";
const NAMED_AT_MOST = 5;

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
  valueAt(object.metadata, "annotations", POLICY) !== undefined;

/** An upgrade that drops an object spares it only for this exact value. */
export const survivesDropping = (object: KubeObject): boolean => annotationOf(object, POLICY) === "keep";

/** `CustomResourceDefinition a, b, c, d, e and 17 more; Namespace f` */
export function describeObjects(objects: readonly KubeObject[]): string {
  const byKind = new Map<string, string[]>();
  for (const { kind, namespace, name } of objects.map(idOf))
    memoize(byKind, kind, () => []).push(namespace ? `${namespace}/${name}` : name);
  const lists = [...byKind].map(([kind, names]) => {
    const rest = names.length - NAMED_AT_MOST;
    return `${kind} ${names.slice(0, NAMED_AT_MOST).join(", ")}${rest > 0 ? ` and ${rest} more` : ""}`;
  });
  return lists.join("; ");
}

/** One line of YAML, so that it pastes at any indentation and survives every report format. */
export function keepPostRenderer(objects: readonly KubeObject[]): string {
  const patches = [...new Map(objects.map(({ kind, apiVersion }) => [kind, apiVersion]))].map(([kind, apiVersion]) => {
    const patch = `{apiVersion: ${apiVersion}, kind: ${kind}, metadata: {name: any, annotations: {${POLICY}: keep}}}`;
    return `{target: {kind: ${kind}}, patch: "${patch}"}`;
  });
  return `\`postRenderers: [{kustomize: {patches: [${patches.join(", ")}]}}]\``;
}
