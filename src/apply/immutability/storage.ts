import { atLeast } from "../../config/platform.ts";
import {
  annotationOf,
  type Fields,
  fieldsAt,
  isKind,
  type KubeObject,
  omit,
  textAt,
  valueAt,
} from "../../kube/object.ts";
import { parseQuantity } from "../../kube/quantity.ts";
import { quote } from "../../util/quote.ts";
import { immutable, immutableFields, type Judge, type Refusal, type UpdateContext } from "./difference.ts";

const CLASS = ["spec", "storageClassName"];
const CLASS_ANNOTATION = ["metadata", "annotations", "volume.beta.kubernetes.io/storage-class"];
const SIZE = ["spec", "resources", "requests", "storage"];
const VOLUME = ["spec", "volumeName"];

const provided = (condition: string, refusals: Refusal[]): Refusal[] =>
  refusals.map((refusal) => ({ ...refusal, condition }));

function defaultClass({ storageClasses }: UpdateContext): KubeObject | undefined {
  return storageClasses.find((each) => annotationOf(each, "storageclass.kubernetes.io/is-default-class") === "true");
}

/** Whether the update resizes a claim, or names a class where it had the default. */
export function dependsOnClasses(before: KubeObject, after: KubeObject): boolean {
  const gainsClass = valueAt(before, ...CLASS) === undefined && valueAt(after, ...CLASS) !== undefined;
  return (
    isKind(after, "", "PersistentVolumeClaim") && (gainsClass || valueAt(before, ...SIZE) !== valueAt(after, ...SIZE))
  );
}

function claimClass(before: Fields, after: Fields, cluster: UpdateContext): Refusal[] {
  const [from, to] = [valueAt(before, ...CLASS), valueAt(after, ...CLASS)];
  const refusals = immutable(CLASS, from, to);
  if (from !== undefined) return refusals;
  if (to === (valueAt(before, ...CLASS_ANNOTATION) ?? defaultClass(cluster)?.metadata.name)) return [];
  return provided("the cluster gave the claim another storage class by default", refusals);
}

function claimSize(before: Fields, after: Fields, cluster: UpdateContext): Refusal[] {
  const [from, to] = [valueAt(before, ...SIZE), valueAt(after, ...SIZE)];
  const [oldSize, newSize] = [parseQuantity(from), parseQuantity(to)];
  if (oldSize === undefined || newSize === undefined) return [];
  if (newSize <= oldSize) return immutable(SIZE, from, to, "a claim cannot shrink");
  return claimGrowth(before, after, cluster).map((refusal) => ({ ...refusal, forbidden: true }));
}

function claimGrowth(before: Fields, after: Fields, cluster: UpdateContext): Refusal[] {
  const [from, to] = [valueAt(before, ...SIZE), valueAt(after, ...SIZE)];
  const name = valueAt(before, ...CLASS_ANNOTATION) ?? valueAt(before, ...CLASS) ?? valueAt(after, ...CLASS);
  if (name === "") return immutable(SIZE, from, to, "a claim without a storage class cannot grow");
  const known = name ? cluster.storageClasses.find((each) => each.metadata.name === name) : defaultClass(cluster);
  if (known?.allowVolumeExpansion === true) return [];
  const className = name ? `storage class ${quote(String(name))}` : "the default storage class";
  if (known && name) return immutable(SIZE, from, to, `${className} does not set allowVolumeExpansion`);
  return provided(
    `${className}${known ? "" : ", which this repository does not define,"} lacks allowVolumeExpansion`,
    immutable(SIZE, from, to, "only a bound claim of an expandable class can grow"),
  );
}

/** The server mirrors the two fields, and drops a `dataSource` of any other kind. */
function dataSource(claim: Fields): { field: string; source: Fields } | undefined {
  const spec = fieldsAt(claim, "spec");
  if (spec.dataSourceRef) return { field: "dataSourceRef", source: fieldsAt(spec, "dataSourceRef") };
  const source = fieldsAt(spec, "dataSource");
  const isKept = source.kind === "PersistentVolumeClaim" || source.kind === "VolumeSnapshot";
  return isKept ? { field: "dataSource", source } : undefined;
}

export const claim: Judge = (before, after, cluster) => {
  const volume = immutable(VOLUME, valueAt(before, ...VOLUME), valueAt(after, ...VOLUME));
  // The server restores a removed data source from the other field.
  const source = dataSource(after);
  return [
    ...claimClass(before, after, cluster),
    ...immutableFields(before, after, {
      "spec.accessModes": undefined,
      "spec.volumeMode": "Filesystem",
      "spec.selector": undefined,
      "spec.resources.limits": undefined,
    }),
    ...(source ? immutable(["spec", source.field], dataSource(before)?.source, source.source) : []),
    ...(textAt(before, ...VOLUME) ? volume : provided("the claim is bound to another volume", volume)),
    ...claimSize(before, after, cluster),
  ];
};

const BESIDE_THE_SOURCE = `capacity accessModes claimRef persistentVolumeReclaimPolicy storageClassName mountOptions
  volumeMode nodeAffinity volumeAttributesClassName`.split(/\s+/);

export const volume: Judge = (before, after) => {
  const source = (object: Fields): Fields => omit(fieldsAt(object, "spec"), ...BESIDE_THE_SOURCE);
  const mayGainSecret = valueAt(before, "spec", "csi", "controllerExpandSecretRef") === undefined;
  const affinity = valueAt(before, "spec", "nodeAffinity");
  // The server lets a beta node label be replaced by its successor.
  const isPinned = affinity !== undefined && !JSON.stringify(affinity).includes("beta.kubernetes.io/");
  return [
    ...immutable(["spec"], source(before), source(after), "the volume source is immutable").filter(
      ({ path }) => !(mayGainSecret && path[2] === "controllerExpandSecretRef"),
    ),
    ...immutableFields(before, after, {
      "spec.volumeMode": "Filesystem",
      ...(isPinned ? { "spec.nodeAffinity": undefined } : {}),
    }),
  ];
};

export const csiDriver: Judge = (before, after, { kube }) =>
  immutableFields(before, after, {
    "spec.attachRequired": true,
    "spec.volumeLifecycleModes": ["Persistent"],
    ...(atLeast(kube, 29) ? {} : { "spec.podInfoOnMount": false, "spec.fsGroupPolicy": "ReadWriteOnceWithFSType" }),
  });

/** Takes the objects as written, because the server tells empty `parameters` from absent ones. */
export const storageClass: Judge = (before, after) => {
  const oldParameters = Object.keys(fieldsAt(before, "parameters")).length > 0 ? before.parameters : undefined;
  const unchanged = JSON.stringify(before.parameters) === JSON.stringify(after.parameters);
  const parameters = unchanged ? [] : immutable(["parameters"], oldParameters, after.parameters ?? undefined);
  const defaults = { provisioner: undefined, reclaimPolicy: "Delete", volumeBindingMode: "Immediate" };
  return [...parameters, ...immutableFields(before, after, defaults)];
};
