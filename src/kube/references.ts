import { matchesWildcard } from "../util/wildcard.ts";
import { isBuiltInGroup, isNamespaced, isNamespacedKind, mayBeCustom } from "./apis.ts";
import { fluxId } from "./flux-kinds.ts";
import { idOf, type ResourceId } from "./id.ts";
import { forEachLeaf, groupOf, isHook, type KeyPath, type KubeObject, listAt, textAt, valueAt } from "./object.ts";
import { holdsPlaceholder, placeholdersIn } from "./placeholder.ts";
import {
  CRD,
  copiedTo,
  crdIdOf,
  fieldsAnywhere,
  fieldsInValues,
  keysOf,
  type Made,
  type Provision,
  portsOf,
  type ReferenceField,
  rowOf,
  type Usage,
} from "./reference-table.ts";
import { isIdle } from "./workload.ts";

/** Something that must exist for an object to work. A reference that is marked optional is left out. */
export interface Reference extends Usage {
  readonly id: ResourceId;
  /** The field that holds the name. */
  readonly path: KeyPath;
  /** A key of a Secret or ConfigMap, or a version of a CRD. */
  readonly key?: string;
  readonly keyPath?: KeyPath;
  readonly port?: string | number;
}

/** A text that is no name is a template, which some controller fills in. */
const NAME = /^[a-z\d][\w.:-]*$/i;
const PROVIDED_KINDS = ["Secret", "ConfigMap", "Service", "ServiceAccount", "PersistentVolumeClaim"];
/** The objects of these groups hold templates, whose references may end up in any namespace. */
const TEMPLATES =
  /(fluxcd\.io|fluxcd\.controlplane\.io|kyverno\.io|crossplane\.io|kro\.run|gatekeeper\.sh|argoproj\.io)$/;

export const isCoreKind = ({ group, kind }: ResourceId): boolean => group === "" && PROVIDED_KINDS.includes(kind);

/** A kind that no table or CRD defines is taken to be namespaced, unless its name starts with Cluster. */
export const livesInNamespace = (object: KubeObject, crds: readonly KubeObject[] = []): boolean =>
  isNamespaced(object, crds) ?? !/^Cluster./.test(object.kind);

function readFields(root: unknown, fields: readonly ReferenceField[], namespace: string): Reference[] {
  const found: Reference[] = [];
  forEachLeaf(fields.length > 0 ? root : {}, (name, path) => {
    if (typeof name !== "string" || !NAME.test(name) || path[0] === "status") return;
    const written = path.map((key) => (typeof key === "number" ? "#" : key)).join(".");
    const field = fields.find((each) => each.path.test(written));
    if (field) found.push(...referencesAt(root, path, name, field, namespace));
  });
  return found;
}

/** The references of one name. The map around it may also give its kind, namespace, keys and port. */
function referencesAt(root: unknown, path: KeyPath, name: string, field: ReferenceField, own: string): Reference[] {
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
    const group = groupOf({ apiVersion: textAt(holder, "apiVersion") ?? "apps/v1" });
    return [
      { id: { ...id, group, namespace: isNamespacedKind({ group, kind }) === false ? "" : namespace }, path, role },
    ];
  }
  if (role !== "namespace" && namespace === "") return [];
  if (role === "field" && (!isCoreKind(id) || (textAt(holder, "group") ?? "core") !== "core")) return [];
  const port = valueAt(holder, "port", "number") ?? valueAt(holder, "port", "name") ?? valueAt(holder, "port");
  // AWS's load balancer controller then takes the name for an action in the Ingress's annotations.
  if (port === "use-annotation") return [];
  const reference: Reference = {
    id,
    path,
    role,
    soft,
    // Kubernetes and its distributions make many ServiceAccounts in kube-system.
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
  const fields = [...(rowOf(id)?.fields ?? []), ...(isPlain ? fieldsAnywhere() : [])];
  return readFields(object, fields, livesInNamespace(object) ? namespace : "")
    .filter(({ role }) => role !== "health" || valueAt(object, "spec", "wait") !== true)
    .map((reference) => (isIdle(object) && reference.role === "pod" ? { ...reference, soft: true } : reference));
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
    ...(mayBeCustom(id.group) ? [crd] : []),
  ];
}

export function referencesInValues(values: unknown, namespace: string): Reference[] {
  return readFields(values, fieldsInValues(), namespace).map((reference) => ({
    ...reference,
    role: "pod",
    soft: true,
    path: ["spec", "values", ...reference.path],
    keyPath: undefined,
  }));
}

/** How operators usually name what they make for a custom resource, in the form of a row's `derives`. */
const LIKELY_NAMES = { "*": ["%", "%-*"], Service: ["*-%", "*-%-*"] };

const derived = (patterns: Readonly<Record<string, readonly string[]>>, name: string): Made[] =>
  Object.entries(patterns).flatMap(([kind, names]) => names.map((each) => ({ kind, name: each.replace("%", name) })));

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
  return isJob ? made : [...made, ...derived(LIKELY_NAMES, id.name).map((each): Made => ({ ...each, guess: "name" }))];
}

/** The object itself, and what exists because of it. */
export function provisionsOf(object: KubeObject, namespace: string): Provision[] {
  const id = { ...idOf(object), namespace: isNamespaced(object, []) === false ? "" : namespace };
  const row = rowOf(id);
  const holdsKeys = id.group === "" && ["Secret", "ConfigMap"].includes(id.kind);
  const keys = holdsKeys ? keysOf(object) : undefined;
  const { annotations, kind = "Secret", ...secret } = row?.secret?.(object) ?? { name: undefined };
  const copies = (made: Made, marks: unknown): Made[] => copiedTo(marks).map((to) => ({ ...made, namespace: to }));
  const made: Made[] = [
    { ...secret, kind },
    ...copies({ ...secret, kind }, annotations),
    ...(holdsKeys ? copies({ kind: id.kind, name: id.name, keys }, object.metadata.annotations) : []),
    ...(row?.makes?.(object) ?? []),
    ...derived(row?.derives ?? {}, id.name),
    ...guessesOf(object, namespace),
  ];
  const all: Provision[] = [
    { id, keys, ports: id.kind === "Service" && id.group === "" ? portsOf(object) : undefined },
    ...made.flatMap(({ kind, name, namespace: other, ...rest }) =>
      name ? { ...rest, id: { ...fluxId(kind, other ?? namespace, name), ...(kind === CRD.kind && CRD) } } : [],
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
  return given.name === wanted.name || (given.name.includes("*") && matchesWildcard(given.name, wanted.name));
}
