import type { Version } from "../config/platform.ts";
import { splitImage } from "../kube/image.ts";
import { type Fields, fieldsAt, isFields, listAt, omit, textAt, valueAt } from "../kube/object.ts";
import { lazyTable } from "../kube/tables.ts";

interface StorageTable {
  readonly freeMaps: readonly string[];
  readonly pointers: readonly string[];
  readonly gatedUntil: Readonly<Record<string, number | null>>;
  readonly defaults: Readonly<Record<string, Fields>>;
}

const table = lazyTable<StorageTable>("kube-defaults.yaml");

function isGated(field: string, kube: Version): boolean {
  const minor = valueAt(table().gatedUntil, field);
  return minor === null || (typeof minor === "number" && kube.minor < minor);
}

function isZero(value: unknown): boolean {
  return typeof value === "object" && value !== null ? Object.keys(value).length === 0 : !value;
}

/** A copy of a built-in object's fields as the server stores them: zero values out, common defaults in. */
export function stored(fields: Fields, kube: Version, name = ""): Fields {
  const result: Fields = {};
  for (const [key, value] of Object.entries(fields)) {
    if (value === null || value === undefined || isGated(key, kube)) continue;
    const child = storedValue(value, kube, key);
    if (!isZero(child) || table().pointers.includes(key)) result[key] = child;
  }
  return withDefaults(result, fieldsAt(table().defaults, name));
}

function storedValue(value: unknown, kube: Version, name: string): unknown {
  if (Array.isArray(value)) return value.map((item) => storedValue(item ?? "", kube, name));
  if (!isFields(value)) return value;
  return table().freeMaps.includes(name) ? value : stored(value, kube, name);
}

/** Stated fields stay first, so that the first reported difference is in a field that the user wrote. */
export function withDefaults(fields: Fields, defaults: Fields): Fields {
  return { ...fields, ...Object.fromEntries(Object.entries(defaults).filter(([key]) => fields[key] === undefined)) };
}

export function withClaimDefaults(spec: Fields): Fields {
  return withDefaults(spec, { volumeMode: "Filesystem" });
}

function pullPolicyFor(image: string): string {
  const { digest, tag = digest ? "" : "latest" } = splitImage(image);
  return tag === "latest" ? "Always" : "IfNotPresent";
}

function withVolumeDefaults(volume: Fields): Fields {
  if (Object.keys(volume).length === 1) return { ...volume, emptyDir: {} };
  if (isFields(volume.image)) {
    const pullPolicy = pullPolicyFor(textAt(volume.image, "reference") ?? "");
    return { ...volume, image: withDefaults(volume.image, { pullPolicy }) };
  }
  if (!isFields(volume.ephemeral)) return volume;
  const template = fieldsAt(volume.ephemeral, "volumeClaimTemplate");
  const spec = withClaimDefaults(fieldsAt(template, "spec"));
  return { ...volume, ephemeral: { volumeClaimTemplate: { ...template, spec } } };
}

export function mapContainers(spec: Fields, change: (container: Fields) => Fields): Fields {
  const lists = ["initContainers", "containers"].filter((key) => key in spec);
  const changed = lists.map((key) => [key, listAt(spec, key).filter(isFields).map(change)]);
  return { ...spec, ...Object.fromEntries(changed) };
}

/** Takes a pod's spec that has been through `stored`. */
export function withPodDefaults(spec: Fields): Fields {
  const filled = mapContainers(omit(spec, "serviceAccount"), (container) =>
    withDefaults(container, {
      imagePullPolicy: pullPolicyFor(textAt(container, "image") ?? ""),
      terminationMessagePath: "/dev/termination-log",
      terminationMessagePolicy: "File",
    }),
  );
  if (filled.volumes) filled.volumes = listAt(spec, "volumes").filter(isFields).map(withVolumeDefaults);
  return withDefaults(filled, {
    serviceAccountName: spec.serviceAccount,
    dnsPolicy: "ClusterFirst",
    restartPolicy: "Always",
    schedulerName: "default-scheduler",
    securityContext: {},
    terminationGracePeriodSeconds: 30,
  });
}
