import { isDeepStrictEqual } from "node:util";
import { hasMark } from "../flux/applier.ts";
import { isBuiltInGroup } from "../kube/apis.ts";
import { groupOf, type KeyPath, type KubeObject, startsWith, textAt, valueAt } from "../kube/object.ts";
import { holdsPlaceholder } from "../kube/placeholder.ts";
import { isSecret } from "../secrets/secret-data.ts";
import { memoized } from "../util/memoize.ts";
import { whyUnserved } from "./availability.ts";
import { objectAtBase, resourceSetOf } from "./method.ts";
import type { ApplyPlan } from "./plan.ts";
import { type ApplyRequest, requestsOf } from "./requests.ts";
import { crdsAreUpdated, crdsLeftInPlace } from "./updates.ts";
import type { FieldError } from "./validate/field-error.ts";
import { customErrors, fieldErrorsOf } from "./validate/validate.ts";

/** A FieldError, with the request that meets it. */
export interface RequestError {
  readonly request: ApplyRequest;
  readonly error: FieldError;
}

export const isRefused = ({ request, error }: RequestError): boolean =>
  !error.doubt && request.methods.every((method) => error.refusedBy.includes(method));

export const isSecretData = (object: KubeObject, path: KeyPath): boolean =>
  isSecret(object) && path[0] !== "metadata" && path[0] !== "type";

/** The path with each list item named by its `name`, so that it holds when items move. */
export function stablePath(object: KubeObject, path: KeyPath): string {
  const name = (index: number): string => `[${textAt(object, ...path.slice(0, index + 1), "name") ?? ""}]`;
  return path.map((key, index) => (typeof key === "number" ? name(index) : `.${key}`)).join("");
}

/** Every CRD that the cluster may hold when the target's objects arrive. */
export function possibleCrds(plan: ApplyPlan): KubeObject[] {
  const areReplaced = crdsAreUpdated(plan)?.length === 0;
  const leftInPlace = areReplaced ? [] : (plan.base?.crds ?? []);
  const kept = crdsLeftInPlace(plan);
  return [...plan.definitions.map((crd) => kept.get(crd) ?? crd), ...leftInPlace.map(({ object }) => object)];
}

/** Flux decodes most built-in kinds into their Go types, and applies what those hold. */
export function isRetyped(object: KubeObject): boolean {
  const group = groupOf(object);
  if (group === "rbac.authorization.k8s.io") return object.kind.endsWith("Binding");
  return isBuiltInGroup(group) && group !== "apiextensions.k8s.io" && group !== "apiregistration.k8s.io";
}

/** What is left of the errors after kustomize-controller, or the operator, has normalised the object. */
function afterNormalising(plan: ApplyPlan, object: KubeObject, errors: FieldError[]): FieldError[] {
  const isRepaired = isRetyped(object) && !errors.some(({ kind }) => kind === "type");
  const merges = !resourceSetOf(plan, object) && hasMark(plan.owner, object, "ssa", "merge");
  const isPartial = merges || object.metadata.namespace === "kube-system";
  return errors.flatMap((error): FieldError[] => {
    const { kind, path } = error;
    if (path[0] === "status" || startsWith(path, ["metadata", "creationTimestamp"])) return [];
    if (isRepaired && kind === "null") return [];
    if (isRepaired && kind === "unknown") return [{ ...error, refusedBy: [], doubt: undefined }];
    if (kind === "type" && startsWith(path, ["metadata", "labels"])) {
      return [{ ...error, doubt: "Flux discards all of an object's labels if one is not a string." }];
    }
    if (kind !== "missing" || !isPartial) return [error];
    if (merges) return [];
    return [{ ...error, doubt: "It is accepted if it only adds to an object that came with the cluster." }];
  });
}

/** An update is let through with an invalid value that the stored object already has. */
function afterRatcheting(plan: ApplyPlan, object: KubeObject, errors: FieldError[]): FieldError[] {
  const before = errors.some(({ ratchets }) => ratchets) && objectAtBase(plan, object);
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

/** Drops an error that only follows from another, or that another states more firmly. */
function oneForEachCause(request: ApplyRequest, errors: FieldError[]): FieldError[] {
  const refused = (error: FieldError): boolean => isRefused({ request, error });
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

async function errorsIn(object: KubeObject, crds: readonly KubeObject[], plan: ApplyPlan): Promise<FieldError[]> {
  const published = plan.published.get(object);
  if (!published) return fieldErrorsOf(object, crds, plan.platform);
  // A published schema tells neither the scope nor the subresources, so the laxer answer is taken.
  const definition = { schema: published.schema, namespaced: false, statusIsSubresource: true };
  const doubt = `The schema is the one at ${published.address}, and the cluster's CRD may differ.`;
  return (await customErrors(object, definition, plan.platform.kube)).map((error) => ({ ...error, doubt }));
}

/** Validates everything that the target sends, once for the three rules that read the result. */
export const requestErrorsOf = memoized(async (plan: ApplyPlan): Promise<RequestError[]> => {
  const crds = possibleCrds(plan);
  const found: RequestError[] = [];
  for (const request of requestsOf(plan)) {
    const { object } = request;
    const all = (await errorsIn(object, crds, plan)).filter(
      (error) => error.kind === "unknown" || !isOpaque(object, error),
    );
    if (all.length === 0 || whyUnserved(object, crds, plan.platform)?.certain) continue;
    const sent = plan.kind === "HelmRelease" ? all : afterNormalising(plan, object, all);
    const errors = afterRatcheting(plan, object, sent);
    for (const error of oneForEachCause(request, errors)) found.push({ request, error });
  }
  return found;
});
