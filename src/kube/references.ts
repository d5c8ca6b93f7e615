import { isBuiltInGroup, isNamespaced } from "./apis.ts";
import { FLUX_SYSTEM, fluxId, SOURCE_GROUP } from "./flux-kinds.ts";
import { idOf, matchesId, type ResourceId } from "./id.ts";
import { forEachLeaf, groupOf, isHook, type KeyPath, type KubeObject, listAt, textAt, valueAt } from "./object.ts";
import { holdsPlaceholder, placeholdersIn } from "./placeholder.ts";
import {
  ANYWHERE,
  copiedTo,
  crdIdOf,
  type Field,
  IN_VALUES,
  idOfMade,
  keysOf,
  type Made,
  type Provision,
  portsOf,
  rowOf,
  type Usage,
} from "./reference-table.ts";

/** Something that must exist for an object to work. Optional ones are left out. */
export interface Reference extends Usage {
  readonly id: ResourceId;
  /** The field that holds the name. */
  readonly path: KeyPath;
  /** A key of a Secret or ConfigMap, or a version of a CRD. */
  readonly key?: string;
  readonly keyPath?: KeyPath;
  readonly port?: string | number;
}

/** Anything else is a template, which some controller fills in. */
const NAME = /^[a-z\d][\w.:-]*$/i;
const PROVIDED_KINDS = ["Secret", "ConfigMap", "Service", "ServiceAccount", "PersistentVolumeClaim"];
/** These hold templates of objects, which may end up in any namespace. */
const TEMPLATES =
  /(fluxcd\.io|fluxcd\.controlplane\.io|kyverno\.io|crossplane\.io|kro\.run|gatekeeper\.sh|argoproj\.io)$/;

export const isCoreKind = ({ group, kind }: ResourceId): boolean => group === "" && PROVIDED_KINDS.includes(kind);

/** A kind that no table knows is judged by its name. */
export const livesInNamespace = (object: KubeObject, crds: readonly KubeObject[] = []): boolean =>
  isNamespaced(object, crds) ?? !/^Cluster./.test(object.kind);

function readFields(root: unknown, fields: readonly Field[], namespace: string): Reference[] {
  const found: Reference[] = [];
  forEachLeaf(fields.length > 0 ? root : {}, (name, path) => {
    if (typeof name !== "string" || !NAME.test(name) || path[0] === "status") return;
    const written = path.map((key) => (typeof key === "number" ? "#" : key)).join(".");
    const field = fields.find((each) => each.path.test(written));
    if (field) found.push(...referencesAt(root, path, name, field, namespace));
  });
  return found;
}

/** The map around a name may also give its kind, namespace, keys and port. */
function referencesAt(root: unknown, path: KeyPath, name: string, field: Field, own: string): Reference[] {
  const { role = "field", soft, only } = field;
  const above = path.slice(0, -1);
  const holder = above.length > 1 || path.at(-1) === "name" ? valueAt(root, ...above) : undefined;
  const kind = field.kind ?? textAt(holder, "kind") ?? field.implied;
  if (!kind || valueAt(holder, "optional") === true) return [];
  // A health check and a ResourceSet's dependency may name any kind, and their namespace has no default.
  const isFree = role === "health" || (role === "dependency" && !field.kind);
  const namespace = role === "namespace" ? "" : (textAt(holder, "namespace") ?? (isFree ? "" : own));
  const id = fluxId(kind, namespace, name);
  if (namespace !== "" && !NAME.test(namespace)) return [];
  if (isFree) {
    const object = { apiVersion: textAt(holder, "apiVersion") ?? "apps/v1", kind, metadata: { name } };
    const isGlobal = isNamespaced(object, []) === false;
    return [{ id: { ...id, group: groupOf(object), namespace: isGlobal ? "" : namespace }, path, role }];
  }
  if (role !== "namespace" && namespace === "") return [];
  if (role === "field" && (!isCoreKind(id) || (textAt(holder, "group") ?? "core") !== "core")) return [];
  const port = valueAt(holder, "port", "number") ?? valueAt(holder, "port", "name") ?? valueAt(holder, "port");
  const reference: Reference = {
    id,
    path,
    role,
    soft,
    // Kubernetes and its distributions keep many accounts of their own there.
    only: only ?? (path[0] === "subjects" && namespace === "kube-system" ? "loss" : undefined),
    port: kind === "Service" && (typeof port === "number" || typeof port === "string") ? port : undefined,
  };
  const keyPaths = [["key"], ...listAt(holder, "items").map((_, index) => ["items", index, "key"])];
  const keyed = keyPaths.flatMap((inner) => {
    const key = textAt(holder, ...inner);
    return key && /^[\w.-]+$/.test(key) ? { ...reference, key, keyPath: [...above, ...inner] } : [];
  });
  return keyed.length > 0 ? keyed : [reference];
}

/** What an object's fields name. `namespace` is where it is applied. */
export function referencesIn(object: KubeObject, namespace: string): Reference[] {
  const id = idOf(object);
  const isPlain = !isBuiltInGroup(id.group) && !TEMPLATES.test(id.group);
  const fields = [...(rowOf(id)?.fields ?? []), ...(isPlain ? ANYWHERE : [])];
  const isIdle = valueAt(object, "spec", "replicas") === 0 || valueAt(object, "spec", "suspend") === true;
  return readFields(object, fields, livesInNamespace(object) ? namespace : "")
    .filter(({ role }) => role !== "health" || valueAt(object, "spec", "wait") !== true)
    .map((reference) => (isIdle && reference.role === "pod" ? { ...reference, soft: true } : reference));
}

/** What the API server needs before it takes the object: its namespace, and its CRD. */
export function prerequisitesOf(object: KubeObject): Reference[] {
  const id = idOf(object);
  const namespace: Reference = {
    id: fluxId("Namespace", "", id.namespace),
    path: ["metadata", "namespace"],
    role: "namespace",
  };
  const crd: Reference = { id: crdIdOf(id), path: ["kind"], role: "kind", key: object.apiVersion.split("/")[1] };
  return [
    ...(NAME.test(id.namespace) && isNamespaced(object, []) !== false ? [namespace] : []),
    ...(id.group.includes(".") && !isBuiltInGroup(id.group) ? [crd] : []),
  ];
}

export function referencesInValues(values: unknown, namespace: string): Reference[] {
  return readFields(values, IN_VALUES, namespace).map((reference) => ({
    ...reference,
    role: "pod",
    soft: true,
    path: ["spec", "values", ...reference.path],
    keyPath: undefined,
  }));
}

/** What an operator or a hook may make, judged by the names that it is given other than as inputs. */
function guessesOf(object: KubeObject, namespace: string): Made[] {
  const id = idOf(object);
  const row = rowOf(id);
  const isJob = ["Job", "Pod"].includes(id.kind) && isBuiltInGroup(id.group) && isHook(object);
  if (!isJob && isBuiltInGroup(id.group)) {
    // An operator that makes its own certificate is told the Secret's name by a flag.
    const flags = listAt(object, "spec", "template", "spec", "containers").flatMap((container) =>
      listAt(container, "args"),
    );
    return flags.map((flag) => ({
      kind: "*",
      name: /^--[\w.-]*secret[\w.-]*=([\w.-]+)$/.exec(String(flag))?.[1],
      guess: "word",
    }));
  }
  if (!isJob && row && !row.open) return [];
  const inputs = new Set(referencesIn(object, namespace).map(({ path }) => path.join(".")));
  const made: Made[] = [];
  forEachLeaf(object.spec, (text, path) => {
    const written = ["spec", ...path].join(".");
    if (typeof text !== "string" || inputs.has(written) || /(secretKeyRef|configMapKeyRef|envFrom)\b/.test(written))
      return;
    const guess = !isJob && /secret/i.test(written) ? "field" : "word";
    const other = textAt(object.spec, ...path.slice(0, -1), "namespace");
    const isCopy = /^Cluster./.test(id.kind) || (!isJob && namespace === "") || /generate\./.test(written);
    for (const name of isJob ? (text.match(/[a-z\d][a-z\d.-]+/g) ?? []) : NAME.test(text) ? [text] : [])
      made.push({ kind: "*", name, namespace: other ?? (isCopy ? "*" : undefined), guess });
  });
  const derived = (kind: string, ...patterns: string[]): Made[] =>
    isJob ? [] : patterns.map((pattern) => ({ kind, name: pattern.replace("%", id.name), guess: "name" }));
  return [...made, ...derived("*", "%", "%-*"), ...derived("Service", "*-%", "*-%-*")];
}

/** The object itself, and what exists because of it. */
export function provisionsOf(object: KubeObject, namespace: string): Provision[] {
  const id = { ...idOf(object), namespace: isNamespaced(object, []) === false ? "" : namespace };
  const row = rowOf(id);
  const holdsKeys = id.group === "" && ["Secret", "ConfigMap"].includes(id.kind);
  const keys = holdsKeys ? keysOf(object) : undefined;
  const { annotations, ...secret } = row?.secret?.(object) ?? { name: undefined };
  const copies = (made: Made, marks: unknown): Made[] => copiedTo(marks).map((to) => ({ ...made, namespace: to }));
  const made: Made[] = [
    { ...secret, kind: "Secret" },
    ...copies({ ...secret, kind: "Secret" }, annotations),
    ...(holdsKeys ? copies({ kind: id.kind, name: id.name, keys }, object.metadata.annotations) : []),
    ...(row?.makes?.(object) ?? []),
    ...guessesOf(object, namespace),
  ];
  const all: Provision[] = [
    { id, keys, ports: id.kind === "Service" && id.group === "" ? portsOf(object) : undefined },
    ...made.flatMap(({ kind, name, namespace: other, ...rest }) =>
      name ? { ...rest, id: idOfMade(kind, other ?? namespace, name) } : [],
    ),
  ];
  return all.flatMap((provision): Provision[] => {
    const known = holdsPlaceholder(provision.keys) ? { ...provision, keys: undefined } : provision;
    // With its real value, a placeholder may give any name.
    const name = placeholdersIn(provision.id.name).reduce(
      (text, word) => text.replaceAll(word, "*"),
      provision.id.name,
    );
    return name === provision.id.name || provision.guess
      ? [known]
      : [known, { id: { ...provision.id, name }, guess: "word" }];
  });
}

/** Whether `given` may be the object that is `wanted`. An empty namespace is one that is unknown or does not apply. */
export function covers(given: ResourceId, wanted: ResourceId): boolean {
  if (given.kind === "*" ? !isCoreKind(wanted) : given.kind !== wanted.kind || given.group !== wanted.group)
    return false;
  if (![wanted.namespace, "*", ""].includes(given.namespace) && wanted.namespace !== "") return false;
  return given.name === wanted.name || (given.name.includes("*") && matchesId(`*/*/${given.name}`, wanted));
}

const BUILT_IN = [
  ...["default", "kube-system", "kube-public", "kube-node-lease", FLUX_SYSTEM].map((name) => `Namespace//${name}`),
  "ServiceAccount/*/default",
  "ConfigMap/*/kube-root-ca.crt",
  "ConfigMap/*/openshift-service-ca.crt",
  "ConfigMap/kube-system/extension-apiserver-authentication",
  "Service/default/kubernetes",
  "Service/kube-system/kube-dns",
  ...["Secret", "Kustomization"].map((kind) => `${kind}/${FLUX_SYSTEM}/${FLUX_SYSTEM}`),
  `Service/${FLUX_SYSTEM}/webhook-receiver`,
  ...["source", "kustomize", "helm", "notification", "image-reflector", "image-automation"].map(
    (name) => `*/${FLUX_SYSTEM}/${name}-controller`,
  ),
  `*/${FLUX_SYSTEM}/source-watcher`,
  `*/${FLUX_SYSTEM}/flux-operator`,
  "CustomResourceDefinition//*.toolkit.fluxcd.io",
];

/** Whether Kubernetes or Flux's installation makes it. */
export function isBuiltIn(id: ResourceId): boolean {
  if (id.group === SOURCE_GROUP)
    return id.name === FLUX_SYSTEM && id.namespace === FLUX_SYSTEM && id.kind !== "HelmRepository";
  return BUILT_IN.some((pattern) => matchesId(pattern, id));
}
