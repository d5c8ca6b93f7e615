import type { FieldError } from "../apply/validate/field-error.ts";
import type { RuleId } from "../findings/catalog.ts";
import type { Diagnostic } from "../findings/problem.ts";
import { identityOf, idOf } from "../kube/id.ts";
import { describePath, textAt, valueAt } from "../kube/object.ts";
import { quote, quoteValue } from "../secrets/quote.ts";
import { applyMethod } from "./apply-method.ts";
import { fold, type Symptom } from "./folding.ts";
import { type Defect, defectsOf, isRefused, isSecretData, stablePath } from "./inspection.ts";
import { cannotApply, describeObject } from "./sent-objects.ts";
import type { Subject } from "./subject.ts";

const isScalar = (value: unknown): boolean => value !== undefined && (typeof value !== "object" || value === null);

function describeValue({ sent, error: { kind, path, value } }: Defect): string | undefined {
  if (value === undefined || value === "" || isSecretData(sent.object, path)) return undefined;
  if (kind === "unknown" || kind === "duplicate" || kind === "null") return undefined;
  if (isScalar(value)) return quoteValue(value);
  if (kind !== "type") return undefined;
  return Array.isArray(value) ? "a list" : "a map";
}

/** `in Deployment apps/web, spec.replicas, which is "2", must be an integer` */
function describeDefect(defect: Defect): string {
  const { sent, error } = defect;
  const { object } = sent;
  const item = error.path.findLastIndex((key) => typeof key === "number");
  const isItsName = error.path[item + 1] === "name" || isSecretData(object, error.path);
  const name = item < 0 || isItsName ? undefined : textAt(object, ...error.path.slice(0, item + 1), "name");
  const field = error.path.length === 0 ? "the object" : quote(describePath(error.path));
  const value = describeValue(defect);
  const named = name ? ` (in the item named ${quoteValue(name)})` : "";
  return `in ${describeObject(object)}, ${field}${named}${value ? `, which is ${value},` : ""} ${error.reason}`;
}

function whyStrict(subject: Subject, { sent, error }: Defect): string {
  if (error.refusedBy.includes("csa")) return "";
  if (!sent.methods.includes("put")) return " Server-side apply refuses that.";
  const setting = describePath((sent.strictBy ?? []).slice(1));
  return subject.kind === "HelmRelease" ? ` With \`${setting}\` set, the update is decoded strictly.` : "";
}

/** What happens where the refusal is not certain. Undefined if nothing goes wrong. */
function uncertainOutcome(subject: Subject, { sent, error }: Defect): string | undefined {
  const refusing = sent.methods.filter((method) => error.refusedBy.includes(method));
  const otherwise = error.kind === "unknown" ? "the field is dropped" : "it is accepted";
  if (refusing.length === sent.methods.length) return `The API server may refuse that. ${error.doubt}`;
  if (refusing.includes("ssa")) {
    return (
      "The upgrade fails if the release uses server-side apply, as one first installed by Flux 2.8 or later does; " +
      `otherwise ${otherwise}. The repository does not record which it is.`
    );
  }
  if (refusing.length > 0) return `The upgrade fails if it replaces the object client-side; otherwise ${otherwise}.`;
  const { action, helm3 } = applyMethod(subject);
  const upgradesAreStrict = valueAt(subject.owner, "spec", "upgrade", "serverSideApply") === "enabled";
  if (action === "install" && !helm3 && upgradesAreStrict && error.refusedBy.includes("ssa")) {
    return "The install lets that through, but every upgrade will fail, as those use server-side apply.";
  }
  return error.kind === "unknown" ? "The field is dropped, so it has no effect." : undefined;
}

/** A field is unknown, and a map or list is of the wrong type, whatever it holds. */
function evidenceOf({ kind, path, related }: FieldError, value: unknown): unknown[] {
  if (kind === "unknown") return [path.at(-1)];
  return (kind === "type" && !isScalar(value) ? [] : [value, related]).filter((each) => each !== undefined);
}

function symptomOf(subject: Subject, defect: Defect, rule: RuleId, fix: string): Symptom[] {
  const { sent, error } = defect;
  const { object, template } = sent;
  const refused = isRefused(defect);
  const outcome = refused ? whyStrict(subject, defect) : uncertainOutcome(subject, defect);
  if (outcome === undefined) return [];
  const description = describeDefect(defect);
  const value = isSecretData(object, error.path) ? undefined : error.value;
  const problem: Diagnostic = {
    rule,
    severity: refused ? "error" : "warning",
    blocking: refused,
    key: `${identityOf(object)} ${stablePath(object, error.path)} ${error.kind}`,
    at: {
      kind: "object",
      object: idOf(object),
      path: error.strayField ?? error.path,
      value,
      template,
      otherwise: error.refusedBy.includes("csa") ? undefined : sent.strictBy,
    },
    message: refused ? `${cannotApply(subject)}: ${description}.${outcome}` : `I${description.slice(1)}. ${outcome}`,
    fix,
    evidence: evidenceOf(error, value),
  };
  // A chart prints one value in many objects; each object of a Kustomization is written by itself.
  const scope = subject.kind === "Kustomization" ? identityOf(object) : "";
  const field =
    error.kind === "missing" ? stablePath(object, error.path) : error.path.findLast((key) => typeof key === "string");
  const cause = JSON.stringify([scope, field, error.reason, error.value]);
  return [{ problem, cause, label: describeObject(object) }];
}

/** The problems of one rule: the subject's faults of these kinds, judged by how each object is sent. */
export function defectProblems(
  subject: Subject,
  rule: RuleId,
  kinds: readonly FieldError["kind"][],
  fixFor: (defect: Defect) => string,
): Diagnostic[] {
  const defects = defectsOf(subject).filter(({ error }) => kinds.includes(error.kind));
  return fold(defects.flatMap((defect) => symptomOf(subject, defect, rule, fixFor(defect))));
}
