import { isDeepStrictEqual } from "node:util";
import type { KeyPath } from "../findings/problem.ts";
import { isBuiltInGroup } from "../kube/apis.ts";
import { whyUnserved } from "../kube/availability.ts";
import { groupOf, type KubeObject, textAt, valueAt } from "../kube/object.ts";
import { holdsStandIn } from "../kube/stand-in.ts";
import { anEngineIsMissed } from "../kube/validate/engines.ts";
import { type Fault, startsWith } from "../kube/validate/fault.ts";
import { faultsOf } from "../kube/validate/validate.ts";
import { applyMethod, hasFluxMark, objectAtBase } from "./apply-method.ts";
import { crdPolicy, type Sent, sentObjects } from "./sent-objects.ts";
import type { Subject } from "./subject.ts";

/** A fault, with the object that has it. */
export interface Defect {
  readonly sent: Sent;
  readonly fault: Fault;
}

export const isRefused = ({ sent, fault }: Defect): boolean =>
  !fault.doubt && sent.methods.every((method) => fault.refusedBy.includes(method));

export const isSecretData = (object: KubeObject, path: KeyPath): boolean =>
  object.kind === "Secret" && groupOf(object) === "" && path[0] !== "metadata" && path[0] !== "type";

/** The path with each list item named by its `name`, so that it holds when items move. */
export function stablePath(object: KubeObject, path: KeyPath): string {
  const name = (index: number): string => `[${textAt(object, ...path.slice(0, index + 1), "name") ?? ""}]`;
  return path.map((key, index) => (typeof key === "number" ? name(index) : `.${key}`)).join("");
}

/** Every CRD that the cluster may hold when the target's objects arrive. */
export function possibleCrds(subject: Subject): KubeObject[] {
  const policy = crdPolicy(subject);
  const areReplaced = policy === "CreateReplace" || (policy === "Create" && applyMethod(subject).method === "ssa");
  const leftInPlace = areReplaced ? [] : (subject.base?.crds ?? []);
  return [...subject.surroundings.crds, ...leftInPlace.map(({ object }) => object)];
}

/** Flux decodes most built-in kinds into their Go types, and applies what those hold. */
function isRetyped(object: KubeObject): boolean {
  const group = groupOf(object);
  if (group === "rbac.authorization.k8s.io") return object.kind.endsWith("Binding");
  return isBuiltInGroup(group) && group !== "apiextensions.k8s.io" && group !== "apiregistration.k8s.io";
}

/** What is left of the faults after kustomize-controller, or the operator, has normalised the object. */
function afterNormalising(object: KubeObject, faults: Fault[]): Fault[] {
  const isRepaired = isRetyped(object) && !faults.some(({ kind }) => kind === "type");
  const isPartial = hasFluxMark(object, "ssa", "merge") || object.metadata.namespace === "kube-system";
  return faults.flatMap((fault): Fault[] => {
    const { kind, path } = fault;
    if (path[0] === "status" || startsWith(path, ["metadata", "creationTimestamp"])) return [];
    if (isRepaired && kind === "null") return [];
    if (isRepaired && kind === "unknown") return [{ ...fault, refusedBy: [], doubt: undefined }];
    if (kind === "type" && startsWith(path, ["metadata", "labels"])) {
      return [{ ...fault, doubt: "Flux discards all of an object's labels if one is not a string." }];
    }
    if (kind !== "missing" || !isPartial) return [fault];
    if (hasFluxMark(object, "ssa", "merge")) return [];
    return [{ ...fault, doubt: "It is accepted if it only adds to an object that came with the cluster." }];
  });
}

/** An update is let through with an invalid value that the stored object already has. */
function afterRatcheting(subject: Subject, object: KubeObject, faults: Fault[]): Fault[] {
  const before = faults.some(({ ratchets }) => ratchets) && objectAtBase(subject, object);
  if (!before) return faults;
  const isUnchanged = ({ path }: Fault): boolean => {
    const node = counterpart(before, object, path.slice(0, -1));
    return node !== undefined && isDeepStrictEqual(counterpart(before, object, path), valueAt(object, ...path));
  };
  const doubt = "An update that leaves the value as it was is accepted, if the cluster already holds it.";
  return faults.map((fault) => (fault.ratchets && isUnchanged(fault) ? { ...fault, doubt } : fault));
}

/** The value of `before` at a path of `after`, following a named list item to wherever it stood. */
function counterpart(before: unknown, after: unknown, [key, ...rest]: KeyPath): unknown {
  if (key === undefined) return before;
  const child = valueAt(after, key);
  const name = textAt(child, "name");
  const moved = Array.isArray(before)
    ? before.find((item) => (name ? textAt(item, "name") === name : isDeepStrictEqual(item, child)))
    : undefined;
  return counterpart(moved ?? valueAt(before, key), child, rest);
}

/** Drops a fault that only follows from another, or that another states more firmly. */
function oneForEachCause(sent: Sent, faults: Fault[]): Fault[] {
  const refused = (fault: Fault): boolean => isRefused({ sent, fault });
  const dropped = new Set<Fault>();
  const meant = new Map<Fault, KeyPath>();
  const missing = faults.filter(({ kind }) => kind === "missing");
  for (const fault of faults) {
    const gap = missing.find(({ path }) =>
      fault.kind === "null"
        ? startsWith(path, fault.path)
        : fault.meant && path.length > 0 && startsWith(fault.meant, path),
    );
    if (!gap) continue;
    if (fault.kind === "unknown" && refused(fault)) dropped.add(gap);
    else if (refused(gap)) {
      dropped.add(fault);
      if (fault.kind === "unknown") meant.set(gap, fault.path);
    }
  }
  const byPath = new Map<string, Fault>();
  for (const fault of faults.filter((each) => !dropped.has(each))) {
    const place = `${fault.kind === "missing"} ${fault.path.join("\n")}`;
    const rival = byPath.get(place);
    const isFirmer = !rival || (fault.refusedBy.length > rival.refusedBy.length && (refused(fault) || !refused(rival)));
    if (isFirmer) byPath.set(place, meant.has(fault) ? { ...fault, strayField: meant.get(fault) } : fault);
  }
  return [...byPath.values()];
}

/** A stand-in, or a value that Flux decrypts first, says nothing about the real one. */
function isOpaque(object: KubeObject, { path, value }: Fault): boolean {
  if (typeof value !== "string") return false;
  return value.startsWith("ENC[") || (isSecretData(object, path) && holdsStandIn(value));
}

function findDefects(subject: Subject): Defect[] {
  const crds = possibleCrds(subject);
  return sentObjects(subject).flatMap((sent) => {
    const { object } = sent;
    const all = faultsOf(object, crds, subject.platform).filter(
      (fault) => fault.kind === "unknown" || !isOpaque(object, fault),
    );
    if (all.length === 0 || whyUnserved(object, crds, subject.platform)?.certain) return [];
    const sentFaults = subject.kind === "HelmRelease" ? all : afterNormalising(object, all);
    return oneForEachCause(sent, afterRatcheting(subject, object, sentFaults)).map((fault) => ({ sent, fault }));
  });
}

const inspected = new WeakMap<Subject, Defect[]>();

/** The faults of everything that the target sends. Three rules share one pass. */
export function defectsOf(subject: Subject): Defect[] {
  const defects = inspected.get(subject) ?? findDefects(subject);
  if (!anEngineIsMissed()) inspected.set(subject, defects);
  return defects;
}
