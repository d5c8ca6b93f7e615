import type { RuleId } from "../findings/catalog.ts";
import type { Problem } from "../findings/problem.ts";
import { quote, quoteValue } from "../findings/quote.ts";
import { describePath, identityOf, refOf, textAt, valueAt } from "../kube/object.ts";
import type { Fault } from "../kube/validate/fault.ts";
import { applyMethod } from "./apply-method.ts";
import { fold, type Symptom } from "./folding.ts";
import { type Defect, defectsOf, isRefused, isSecretData, stablePath } from "./inspection.ts";
import { cannotApply, describeObject } from "./sent-objects.ts";
import type { Subject } from "./subject.ts";

const isScalar = (value: unknown): boolean => value !== undefined && (typeof value !== "object" || value === null);

function describeValue({ sent, fault: { kind, path, value } }: Defect): string | undefined {
  if (value === undefined || value === "" || isSecretData(sent.object, path)) return undefined;
  if (kind === "unknown" || kind === "duplicate" || kind === "null") return undefined;
  if (isScalar(value)) return quoteValue(value);
  if (kind !== "type") return undefined;
  return Array.isArray(value) ? "a list" : "a map";
}

/** `in Deployment apps/web, spec.replicas, which is "2", must be an integer` */
function describeDefect(defect: Defect): string {
  const { sent, fault } = defect;
  const { object } = sent;
  const item = fault.path.findLastIndex((key) => typeof key === "number");
  const isItsName = fault.path[item + 1] === "name" || isSecretData(object, fault.path);
  const name = item < 0 || isItsName ? undefined : textAt(object, ...fault.path.slice(0, item + 1), "name");
  const field = fault.path.length === 0 ? "the object" : quote(describePath(fault.path));
  const value = describeValue(defect);
  const named = name ? ` (in the item named ${quoteValue(name)})` : "";
  return `in ${describeObject(object)}, ${field}${named}${value ? `, which is ${value},` : ""} ${fault.reason}`;
}

function whyStrict(subject: Subject, { sent, fault }: Defect): string {
  if (fault.refusedBy.includes("csa")) return "";
  if (!sent.methods.includes("put")) return " Server-side apply refuses that.";
  const setting = describePath((sent.strictBy ?? []).slice(1));
  return subject.kind === "HelmRelease" ? ` With \`${setting}\` set, the update is decoded strictly.` : "";
}

/** What happens where the refusal is not certain. Undefined if nothing goes wrong. */
function uncertainOutcome(subject: Subject, { sent, fault }: Defect): string | undefined {
  const refusing = sent.methods.filter((method) => fault.refusedBy.includes(method));
  const otherwise = fault.kind === "unknown" ? "the field is dropped" : "it is accepted";
  if (refusing.length === sent.methods.length) return `The API server may refuse that. ${fault.doubt}`;
  if (refusing.includes("ssa")) {
    return (
      "The upgrade fails if the release uses server-side apply, as one first installed by Flux 2.8 or later does; " +
      `otherwise ${otherwise}. The repository does not record which it is.`
    );
  }
  if (refusing.length > 0) return `The upgrade fails if it replaces the object client-side; otherwise ${otherwise}.`;
  const { action, helm3 } = applyMethod(subject);
  const upgradesAreStrict = valueAt(subject.owner, "spec", "upgrade", "serverSideApply") === "enabled";
  if (action === "install" && !helm3 && upgradesAreStrict && fault.refusedBy.includes("ssa")) {
    return "The install lets that through, but every upgrade will fail, as those use server-side apply.";
  }
  return fault.kind === "unknown" ? "The field is dropped, so it has no effect." : undefined;
}

/** A field is unknown, and a map or list is of the wrong type, whatever it holds. */
function evidenceOf({ kind, path, related }: Fault, value: unknown): unknown[] {
  if (kind === "unknown") return [path.at(-1)];
  return (kind === "type" && !isScalar(value) ? [] : [value, related]).filter((each) => each !== undefined);
}

function symptomOf(subject: Subject, defect: Defect, rule: RuleId, fix: string): Symptom[] {
  const { sent, fault } = defect;
  const { object, template } = sent;
  const refused = isRefused(defect);
  const outcome = refused ? whyStrict(subject, defect) : uncertainOutcome(subject, defect);
  if (outcome === undefined) return [];
  const description = describeDefect(defect);
  const value = isSecretData(object, fault.path) ? undefined : fault.value;
  const problem: Problem = {
    rule,
    severity: refused ? "error" : "warning",
    blocking: refused,
    key: `${identityOf(object)} ${stablePath(object, fault.path)} ${fault.kind}`,
    at: {
      kind: "object",
      object: refOf(object),
      path: fault.strayField ?? fault.path,
      value,
      template,
      otherwise: fault.refusedBy.includes("csa") ? undefined : sent.strictBy,
    },
    message: refused ? `${cannotApply(subject)}: ${description}.${outcome}` : `I${description.slice(1)}. ${outcome}`,
    fix,
    evidence: evidenceOf(fault, value),
  };
  // A chart prints one value in many objects; each object of a Kustomization is written by itself.
  const scope = subject.kind === "Kustomization" ? identityOf(object) : "";
  const field =
    fault.kind === "missing" ? stablePath(object, fault.path) : fault.path.findLast((key) => typeof key === "string");
  const cause = JSON.stringify([scope, field, fault.reason, fault.value]);
  return [{ problem, cause, label: describeObject(object) }];
}

/** The problems of one rule: the subject's faults of these kinds, judged by how each object is sent. */
export function defectProblems(
  subject: Subject,
  rule: RuleId,
  kinds: readonly Fault["kind"][],
  fixFor: (defect: Defect) => string,
): Problem[] {
  const defects = defectsOf(subject).filter(({ fault }) => kinds.includes(fault.kind));
  return fold(defects.flatMap((defect) => symptomOf(subject, defect, rule, fixFor(defect))));
}
