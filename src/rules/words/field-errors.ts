import { isInvalid } from "../../apply/force.ts";
import { applyMethod, isForced, objectAtBase } from "../../apply/method.ts";
import type { ApplyPlan } from "../../apply/plan.ts";
import { isRefused, isSecretData, type RequestError, requestErrorsOf, stablePath } from "../../apply/request-errors.ts";
import type { FieldError } from "../../apply/validate/field-error.ts";
import { identityOf, idOf } from "../../kube/id.ts";
import { describePath, textAt, valueAt } from "../../kube/object.ts";
import { quote, quoteValue } from "../../util/quote.ts";
import { conditions, type DiagnosticInit, knownValues } from "../rule.ts";
import { type Foldable, fold } from "./fold.ts";
import { cannotApply, describeObject, reportedOn, staleCrdAdvice } from "./objects.ts";
import { sentences } from "./sentences.ts";

const isScalar = (value: unknown): boolean => value !== undefined && (typeof value !== "object" || value === null);

function describeValue({ request, error: { kind, path, value } }: RequestError): string | undefined {
  if (value === undefined || value === "" || isSecretData(request.object, path)) return undefined;
  if (kind === "unknown" || kind === "duplicate" || kind === "null") return undefined;
  if (isScalar(value)) return quoteValue(value);
  if (kind !== "type") return undefined;
  return Array.isArray(value) ? "a list" : "a map";
}

const LONGEST_REASON = 50;

/** `In Deployment apps/web, spec.replicas must be an integer. It is "2".` */
function describeError(requestError: RequestError): string {
  const { request, error } = requestError;
  const { object } = request;
  const item = error.path.findLastIndex((key) => typeof key === "number");
  const isItsName = error.path[item + 1] === "name" || isSecretData(object, error.path);
  const name = item < 0 || isItsName ? undefined : textAt(object, ...error.path.slice(0, item + 1), "name");
  const field = error.path.length === 0 ? "the object" : quote(describePath(error.path));
  const value = describeValue(requestError);
  const verdict = error.reason.length > LONGEST_REASON ? `is not valid. It ${error.reason}` : error.reason;
  return sentences(
    `In ${describeObject(object)}, ${field} ${verdict}.`,
    value && `Its value is ${value}.`,
    name && `The list item is named ${quoteValue(name)}.`,
  );
}

function whyStrict(plan: ApplyPlan, { request, error }: RequestError): string {
  if (error.refusedBy.includes("csa")) return "";
  if (!request.methods.includes("put")) return "Server-side apply refuses that.";
  const setting = describePath((request.strictBy ?? []).slice(1));
  return plan.kind === "HelmRelease" ? `With ${setting} set, the API server refuses that.` : "";
}

function whatForceDoes(plan: ApplyPlan, found: RequestError): string {
  const { object } = found.request;
  const before = objectAtBase(plan, object);
  return before && isInvalid(found) && isForced(plan, before, object)
    ? `Under force, Flux will first delete the live ${object.kind}, and then fail to create it again.`
    : "";
}

/** What happens where the refusal is not certain. Undefined if nothing goes wrong. */
function uncertainOutcome(plan: ApplyPlan, { request, error }: RequestError): string | undefined {
  const refusing = request.methods.filter((method) => error.refusedBy.includes(method));
  const otherwise = error.kind === "unknown" ? "the field is dropped" : "it is accepted";
  if (plan.published.has(request.object) && (refusing.length > 0 || error.kind === "unknown")) return error.doubt;
  if (refusing.length === request.methods.length) return `The API server may refuse that. ${error.doubt}`;
  if (refusing.includes("ssa")) {
    return (
      "The upgrade fails if the release uses server-side apply, as one first installed by Flux 2.8 or later does. " +
      `Otherwise ${otherwise}. Git does not record which it uses.`
    );
  }
  if (refusing.length > 0) return `The upgrade fails if it replaces the object client-side; otherwise ${otherwise}.`;
  const { action, helm3 } = applyMethod(plan);
  const upgradesAreStrict = valueAt(plan.owner, "spec", "upgrade", "serverSideApply") === "enabled";
  if (action === "install" && !helm3 && upgradesAreStrict && error.refusedBy.includes("ssa")) {
    return "The install succeeds, but every upgrade will fail, since upgrades use server-side apply.";
  }
  return error.kind === "unknown" ? "The field is dropped, so it has no effect." : undefined;
}

/** A field is unknown, and a map or list is of the wrong type, whatever it holds. */
function evidenceOf({ kind, path, related }: FieldError, value: unknown): unknown[] {
  if (kind === "unknown") return [path.at(-1)];
  return (kind === "type" && !isScalar(value) ? [] : [value, related]).filter((each) => each !== undefined);
}

function foldableOf(plan: ApplyPlan, requestError: RequestError, fix: string): Foldable[] {
  const { request, error } = requestError;
  const { object, template } = request;
  const refused = isRefused(requestError);
  const outcome = refused
    ? sentences(whyStrict(plan, requestError), cannotApply(plan), whatForceDoes(plan, requestError))
    : uncertainOutcome(plan, requestError);
  if (outcome === undefined) return [];
  const value = isSecretData(object, error.path) ? undefined : error.value;
  const otherwise = error.refusedBy.includes("csa") ? undefined : request.strictBy;
  const assumes = [knownValues(...evidenceOf(error, value)), ...conditions(refused ? [] : [outcome])];
  // Hidden values may fill a field that is missing or empty.
  const mayBeFilled = error.kind !== "unknown" && error.kind !== "duplicate" && (value ?? "") === "";
  const diagnostic: DiagnosticInit = {
    blocking: true,
    reportedOn: error.kind === "duplicate" ? undefined : reportedOn(plan, object),
    key: `${identityOf(object)} ${stablePath(object, error.path)} ${error.kind}`,
    at: { kind: "object", object: idOf(object), path: error.strayField ?? error.path, value, template, otherwise },
    message: sentences(describeError(requestError), outcome),
    fix,
    assumes: mayBeFilled ? [...assumes, { kind: "not-printed", template }] : assumes,
  };
  // A chart prints one value in many objects; each object of a Kustomization is written by itself.
  const scope = plan.kind === "Kustomization" ? identityOf(object) : "";
  const field =
    error.kind === "missing" ? stablePath(object, error.path) : error.path.findLast((key) => typeof key === "string");
  const cause = JSON.stringify([scope, field, error.reason, error.value]);
  return [{ diagnostic, cause, label: describeObject(object) }];
}

/** The FieldErrors of these kinds, judged by how each object is sent. */
export async function describeErrors(
  plan: ApplyPlan,
  kinds: readonly FieldError["kind"][],
  fixFor: (found: RequestError) => string,
): Promise<DiagnosticInit[]> {
  const found = (await requestErrorsOf(plan)).filter(({ error }) => kinds.includes(error.kind));
  return fold(
    found.flatMap((each) => foldableOf(plan, each, sentences(staleCrdAdvice(plan, each.request.object), fixFor(each)))),
  );
}
