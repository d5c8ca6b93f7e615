import { isDeepStrictEqual } from "node:util";
import { whyUnserved } from "../apply/availability.ts";
import { type FieldError, startsWith } from "../apply/validate/field-error.ts";
import { fieldErrorsOf } from "../apply/validate/validate.ts";
import { isBuiltInGroup } from "../kube/apis.ts";
import type { KeyPath } from "../kube/object.ts";
import { groupOf, type KubeObject, textAt, valueAt } from "../kube/object.ts";
import { holdsPlaceholder } from "../kube/placeholder.ts";
import { applyMethod, hasFluxMark, objectAtBase } from "./apply-method.ts";
import { crdPolicy, type Sent, sentObjects } from "./sent-objects.ts";
import type { Subject } from "./subject.ts";

/** A fault, with the object that has it. */
export interface Defect {
  readonly sent: Sent;
  readonly error: FieldError;
}

export const isRefused = ({ sent, error }: Defect): boolean =>
  !error.doubt && sent.methods.every((method) => error.refusedBy.includes(method));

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
function afterNormalising(object: KubeObject, errors: FieldError[]): FieldError[] {
  const isRepaired = isRetyped(object) && !errors.some(({ kind }) => kind === "type");
  const isPartial = hasFluxMark(object, "ssa", "merge") || object.metadata.namespace === "kube-system";
  return errors.flatMap((error): FieldError[] => {
    const { kind, path } = error;
    if (path[0] === "status" || startsWith(path, ["metadata", "creationTimestamp"])) return [];
    if (isRepaired && kind === "null") return [];
    if (isRepaired && kind === "unknown") return [{ ...error, refusedBy: [], doubt: undefined }];
    if (kind === "type" && startsWith(path, ["metadata", "labels"])) {
      return [{ ...error, doubt: "Flux discards all of an object's labels if one is not a string." }];
    }
    if (kind !== "missing" || !isPartial) return [error];
    if (hasFluxMark(object, "ssa", "merge")) return [];
    return [{ ...error, doubt: "It is accepted if it only adds to an object that came with the cluster." }];
  });
}

/** An update is let through with an invalid value that the stored object already has. */
function afterRatcheting(subject: Subject, object: KubeObject, errors: FieldError[]): FieldError[] {
  const before = errors.some(({ ratchets }) => ratchets) && objectAtBase(subject, object);
  if (!before) return errors;
  const isUnchanged = ({ path }: FieldError): boolean => {
    const node = counterpart(before, object, path.slice(0, -1));
    return node !== undefined && isDeepStrictEqual(counterpart(before, object, path), valueAt(object, ...path));
  };
  const doubt = "An update that leaves the value as it was is accepted, if the cluster already holds it.";
  return errors.map((error) => (error.ratchets && isUnchanged(error) ? { ...error, doubt } : error));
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
function oneForEachCause(sent: Sent, errors: FieldError[]): FieldError[] {
  const refused = (error: FieldError): boolean => isRefused({ sent, error });
  const dropped = new Set<FieldError>();
  const meant = new Map<FieldError, KeyPath>();
  const missing = errors.filter(({ kind }) => kind === "missing");
  for (const error of errors) {
    const gap = missing.find(({ path }) =>
      error.kind === "null"
        ? startsWith(path, error.path)
        : error.meant && path.length > 0 && startsWith(error.meant, path),
    );
    if (!gap) continue;
    if (error.kind === "unknown" && refused(error)) dropped.add(gap);
    else if (refused(gap)) {
      dropped.add(error);
      if (error.kind === "unknown") meant.set(gap, error.path);
    }
  }
  const byPath = new Map<string, FieldError>();
  for (const error of errors.filter((each) => !dropped.has(each))) {
    const place = `${error.kind === "missing"} ${error.path.join("\n")}`;
    const rival = byPath.get(place);
    const isFirmer = !rival || (error.refusedBy.length > rival.refusedBy.length && (refused(error) || !refused(rival)));
    if (isFirmer) byPath.set(place, meant.has(error) ? { ...error, strayField: meant.get(error) } : error);
  }
  return [...byPath.values()];
}

/** A placeholder, or a value that Flux decrypts first, says nothing about the real one. */
function isOpaque(object: KubeObject, { path, value }: FieldError): boolean {
  if (typeof value !== "string") return false;
  return value.startsWith("ENC[") || (isSecretData(object, path) && holdsPlaceholder(value));
}

const inspected = new WeakMap<Subject, Defect[]>();

/** Validates everything that the target sends, once for the three rules that read the result. */
export async function prepareRules(subject: Subject): Promise<void> {
  const crds = possibleCrds(subject);
  const defects: Defect[] = [];
  for (const sent of sentObjects(subject)) {
    const { object } = sent;
    const all = (await fieldErrorsOf(object, crds, subject.platform)).filter(
      (error) => error.kind === "unknown" || !isOpaque(object, error),
    );
    if (all.length === 0 || whyUnserved(object, crds, subject.platform)?.certain) continue;
    const sentFaults = subject.kind === "HelmRelease" ? all : afterNormalising(object, all);
    for (const error of oneForEachCause(sent, afterRatcheting(subject, object, sentFaults)))
      defects.push({ sent, error });
  }
  inspected.set(subject, defects);
}

export function defectsOf(subject: Subject): Defect[] {
  const defects = inspected.get(subject);
  if (!defects) throw new Error("prepareRules has not run for this target.");
  return defects;
}
