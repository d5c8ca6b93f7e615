import { isDeepStrictEqual } from "node:util";
import { violationKey, violationsOf } from "../apply/pod-controls.ts";
import type { ReasonKind } from "../check/report.ts";
import { splitImage } from "../kube/image.ts";
import {
  annotationOf,
  fieldsAt,
  forEachLeaf,
  isCrd,
  type KubeObject,
  listAt,
  textAt,
  valueAt,
} from "../kube/object.ts";
import { holdsPlaceholder, placeholdersIn } from "../kube/placeholder.ts";
import { podOf } from "../kube/workload.ts";
import { addedEntrances } from "./exposure.ts";
import { imageChanges } from "./images.ts";
import { addedGrants } from "./rbac.ts";

/** Something that an added or edited object may do, and that a person should see. */
interface Risk {
  readonly kind: ReasonKind;
  /** Follows the object's name. */
  readonly predicate: string;
  /** The details of what head adds. `kubeMinor` is the cluster's version of Kubernetes 1.x. */
  find(base: KubeObject | undefined, head: KubeObject, kubeMinor: number): string[];
}

/** The first number of a version, and for 0.x the second too. A commit's hash is no version. */
function majorOf(version: string): string | undefined {
  const [, first, second = ""] = /(\d+)(\.\d+)?/.exec(version.replace(/\bg?(?=\d*[a-f])[\da-f]{7,}\b/g, "")) ?? [];
  return first && (Number(first) === 0 ? `0${second}` : String(Number(first)));
}

/** A move between a version and a tag such as `latest` counts, since it may be of any size. */
export const isMajor = (from: string, to: string): boolean =>
  !holdsPlaceholder([from, to]) && majorOf(from) !== majorOf(to);

const tagOf = (image: string): string => splitImage(image).tag ?? "";

function majorImages(base: KubeObject | undefined, head: KubeObject): string[] {
  const changes = imageChanges([{ base, head }]);
  // An operator's resource names its image outside any container. The releases of Flux report their own.
  if (base && !head.apiVersion.includes("fluxcd"))
    forEachLeaf(head.spec, (to, path) => {
      const [from, field] = [valueAt(base.spec, ...path), path.join(".")];
      if (from === undefined || from === to || /containers\.\d+\.image$/i.test(field)) return;
      if (/image(Name)?$/i.test(field)) changes.push({ from: String(from), to: String(to) });
      else if (/image\.?(tag|version)$/i.test(field)) changes.push({ from: `${field}:${from}`, to: `${field}:${to}` });
    });
  return changes.flatMap(({ from, to }) => {
    if (!from || !to || !isMajor(tagOf(from), tagOf(to))) return [];
    return `${from.replace(/@.*/, "")} → ${tagOf(to) || to}`;
  });
}

function crdChanges(base: KubeObject | undefined, head: KubeObject): string[] {
  if (!base || !isCrd(head)) return [];
  const [before, after] = [base, head].map(
    (crd) =>
      new Map(
        listAt(crd, "spec", "versions").map((version) => [
          textAt(version, "name"),
          { ...fieldsAt(version), additionalPrinterColumns: undefined },
        ]),
      ),
  ) as [Map<unknown, unknown>, Map<unknown, unknown>];
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((name) => !isDeepStrictEqual(before.get(name), after.get(name)))
    .map((name) => `${name} ${before.has(name) ? (after.has(name) ? "is edited" : "is removed") : "is new"}`);
}

function privilegesOf(object: KubeObject | undefined, minor: number): Map<string, string> {
  // A custom resource, such as a Rollout, holds its pod where a Deployment does.
  const pod = object && (podOf(object)?.pod ?? valueAt(object, "spec", "template"));
  return new Map(
    violationsOf(pod, { level: "baseline", version: minor, server: minor }).map((violation) => {
      const { path, value, holder } = violation;
      const shown = textAt(value, "path") ?? (typeof value === "object" ? "" : value);
      const field = path.filter((key) => typeof key === "string").slice(path.includes("capabilities") ? -2 : -1);
      const words = `${field.join(".")} ${shown}${holder ? ` in ${holder.kind} ${holder.name}` : ""}`;
      // Another path of the host is another privilege.
      return [`${violationKey(violation)} ${shown}`, words];
    }),
  );
}

function addedPrivileges(base: KubeObject | undefined, head: KubeObject, minor: number): string[] {
  const before = privilegesOf(base, minor);
  return [...privilegesOf(head, minor)].flatMap(([key, words]) => (before.has(key) ? [] : words));
}

const isSuspended = (object: KubeObject): boolean =>
  valueAt(object, "spec", "suspend") === true ||
  annotationOf(object, "fluxcd.controlplane.io/reconcile") === "disabled";

/** The fields that the risks read, other than those in which any new text already counts. */
const DECISIVE = /^(replicas|suspend|type|securityContext|host(Network|PID|IPC|Port)|image(Name)?)$/;

function hiddenFieldsOf(object: KubeObject | undefined): Map<string, string> {
  const fields = new Map<string, string>();
  forEachLeaf(object?.spec, (leaf, path) => {
    const field = typeof leaf === "string" && path.findLast((key) => DECISIVE.test(String(key)));
    if (!field || path[0] === "values") return;
    for (const word of [...placeholdersIn(leaf), ...(leaf.match(/\$\{\w+|^ENC\[.*/g) ?? [])])
      fields.set(`${field} ${word}`, String(field));
  });
  return fields;
}

function addedHiddenFields(base: KubeObject | undefined, head: KubeObject): string[] {
  if (isCrd(head)) return [];
  const before = hiddenFieldsOf(base);
  return [...hiddenFieldsOf(head)].flatMap(([key, field]) => (before.has(key) ? [] : field));
}

/** For a risk that has no details, and that only an edit can bring. */
const edit =
  (holds: (base: KubeObject, head: KubeObject) => boolean): Risk["find"] =>
  (base, head) =>
    base && holds(base, head) ? [""] : [];

const isAtZero = (object: KubeObject): boolean => valueAt(object, "spec", "replicas") === 0;

export const RISKS: readonly Risk[] = [
  { kind: "crd", predicate: "changes its schema or versions", find: crdChanges },
  { kind: "major-version", predicate: "gets another major version of an image", find: majorImages },
  { kind: "rbac", predicate: "allows more", find: addedGrants },
  { kind: "privilege", predicate: "gains a privilege", find: addedPrivileges },
  { kind: "exposure", predicate: "is newly exposed", find: addedEntrances },
  { kind: "suspend", predicate: "is suspended", find: edit((base, head) => !isSuspended(base) && isSuspended(head)) },
  { kind: "suspend", predicate: "is resumed", find: edit((base, head) => isSuspended(base) && !isSuspended(head)) },
  {
    kind: "scale-to-zero",
    predicate: "goes to 0 replicas",
    find: edit((base, head) => !isAtZero(base) && isAtZero(head)),
  },
  { kind: "warning", predicate: "gets a value that the repository does not show", find: addedHiddenFields },
];
