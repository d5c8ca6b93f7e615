import { atLeast, type Version } from "../config/platform.ts";
import { type Fields, fieldsAt, isFields, listAt, textAt } from "../kube/object.ts";

/** Maps with free keys. The server keeps their empty values. */
const FREE_MAPS = new Set(
  "labels annotations matchLabels nodeSelector parameters volumeAttributes limits requests overhead".split(" "),
);

/** Pointers in Go, so that `false`, `0`, `""` or `{}` differs from an absent field. Other zero values are dropped. */
const POINTERS = new Set(
  `affinity nodeAffinity podAffinity podAntiAffinity labelSelector namespaceSelector selector storageClassName
   securityContext capabilities seLinuxOptions windowsOptions lifecycle dnsConfig emptyDir optional
   privileged allowPrivilegeEscalation readOnlyRootFilesystem runAsNonRoot runAsUser runAsGroup fsGroup
   automountServiceAccountToken enableServiceLinks shareProcessNamespace setHostnameAsFQDN hostUsers
   terminationGracePeriodSeconds tolerationSeconds defaultMode mode
   completions parallelism backoffLimitPerIndex revisionHistoryLimit attachRequired`.split(/\s+/),
);

/** The minor from which a field's feature gate is open by default. Until then the server drops the field. */
const GATED_UNTIL = new Map([
  ["appArmorProfile", 30],
  ["recursiveReadOnly", 31],
  ["managedBy", 32],
  ["hostUsers", 33],
  ["procMount", 33],
  ["resizePolicy", 33],
  ["supplementalGroupsPolicy", 33],
  ["seLinuxChangePolicy", 33],
  ["resourceClaims", 34],
  ["claims", 34],
  ["volumeAttributesClassName", 34],
  ["hostnameOverride", 35],
  ["restartPolicyRules", 35],
  ["fileKeyRef", 35],
  ["stopSignal", Number.POSITIVE_INFINITY],
  ["workloadRef", Number.POSITIVE_INFINITY],
]);

const PROBE = { timeoutSeconds: 1, periodSeconds: 10, successThreshold: 1, failureThreshold: 3 };
const FILE_MODE = { defaultMode: 0o644 };

/** Defaults that follow from the name of the field that holds them. */
const DEFAULTS_BY_FIELD = new Map<string, Fields>(
  Object.entries({
    livenessProbe: PROBE,
    readinessProbe: PROBE,
    startupProbe: PROBE,
    httpGet: { path: "/", scheme: "HTTP" },
    ports: { protocol: "TCP" },
    fieldRef: { apiVersion: "v1" },
    resourceFieldRef: { divisor: "0" },
    secret: FILE_MODE,
    configMap: FILE_MODE,
    downwardAPI: FILE_MODE,
    projected: FILE_MODE,
    serviceAccountToken: { expirationSeconds: 3600 },
    iscsi: { iscsiInterface: "default" },
    rbd: { pool: "rbd", user: "admin", keyring: "/etc/ceph/keyring" },
    azureDisk: { cachingMode: "ReadWrite", kind: "Shared", fsType: "ext4" },
    scaleIO: { storageMode: "ThinProvisioned", fsType: "xfs" },
    onPodConditions: { status: "True" },
    roleRef: { apiGroup: "rbac.authorization.k8s.io" },
  }),
);

function isZero(value: unknown): boolean {
  return typeof value === "object" && value !== null ? Object.keys(value).length === 0 : !value;
}

/** A copy of a built-in object's fields as the server stores them: zero values out, common defaults in. */
export function stored(fields: Fields, kube: Version, name = ""): Fields {
  const result: Fields = {};
  for (const [key, value] of Object.entries(fields)) {
    if (value === null || value === undefined || !atLeast(kube, GATED_UNTIL.get(key) ?? 0)) continue;
    const child = storedValue(value, kube, key);
    if (!isZero(child) || POINTERS.has(key)) result[key] = child;
  }
  return withDefaults(result, DEFAULTS_BY_FIELD.get(name) ?? {});
}

function storedValue(value: unknown, kube: Version, name: string): unknown {
  if (Array.isArray(value)) return value.map((item) => storedValue(item ?? "", kube, name));
  if (!isFields(value)) return value;
  return FREE_MAPS.has(name) ? value : stored(value, kube, name);
}

/** Stated fields stay first, so that the first reported difference is in a field that the user wrote. */
export function withDefaults(fields: Fields, defaults: Fields): Fields {
  return { ...fields, ...Object.fromEntries(Object.entries(defaults).filter(([key]) => fields[key] === undefined)) };
}

export function without(fields: Fields, ...keys: string[]): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([key]) => !keys.includes(key)));
}

export function withClaimDefaults(spec: Fields): Fields {
  return withDefaults(spec, { volumeMode: "Filesystem" });
}

function pullPolicyFor(image: string): string {
  const [name = "", digest] = image.split("@");
  const tag = /:([^:/]+)$/.exec(name)?.[1] ?? (digest ? "" : "latest");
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
  const filled = mapContainers(without(spec, "serviceAccount"), (container) =>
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
