import { isDeepStrictEqual } from "node:util";
import { podToSend } from "../../apply/rehearsal/objects.ts";
import type { Answer, Rehearsal } from "../../apply/rehearsal/rehearse.ts";
import type { Objection } from "../../apply/rehearsal/send.ts";
import { bearsOn } from "../../apply/rehearsal/submissions.ts";
import { stablePath } from "../../apply/request-errors.ts";
import type { Resource } from "../../flux/resource.ts";
import { isBuiltInGroup } from "../../kube/apis.ts";
import { describeId, idKey, idOf, sameId } from "../../kube/id.ts";
import { fieldsAt, forEachLeaf, type KeyPath, pathsOverlap, startsWith, textAt, valueAt } from "../../kube/object.ts";
import { mentions } from "../../repo/content.ts";
import { atField, atObject } from "../../repo/place.ts";
import { isSecret } from "../../secrets/secret-data.ts";
import type { Stop } from "../../util/errors.ts";
import { listWords, quote } from "../../util/quote.ts";
import { admissionDenied } from "../admission-denied.ts";
import { apiRemoved } from "../api-removed.ts";
import { applyRefused } from "../apply-refused.ts";
import { immutableField } from "../immutable-field.ts";
import { invalidField } from "../invalid-field.ts";
import { limitExceeded } from "../limit-exceeded.ts";
import { notChecked } from "../not-checked.ts";
import {
  type Assumption,
  conditions,
  type Diagnostic,
  diagnose,
  isConditional,
  knownValues,
  objectsOf,
  type Rule,
} from "../rule.ts";
import { unknownField } from "../unknown-field.ts";
import { unreachable } from "../unreachable.ts";
import { CORRECT_NAME, CORRECT_VALUE, immutableFix } from "./advice.ts";
import { fold } from "./fold.ts";
import { cannotApply, describeObject, reportedOn } from "./objects.ts";
import { happensIf, sentences, willOrMay } from "./sentences.ts";

const RULE_OF: Readonly<Record<Objection["kind"], Rule>> = {
  policy: admissionDenied,
  limit: admissionDenied,
  "pod-security": admissionDenied,
  immutable: immutableField,
  invalid: invalidField,
  unknown: unknownField,
  other: applyRefused,
};

const FIXES: Readonly<Record<Exclude<Objection["kind"], "immutable">, string>> = {
  policy: "Change the object so that it meets the policy, or ask the policy's owner for an exception.",
  limit: "Bring the object within the namespace's LimitRange and ResourceQuota, or ask their owner to raise them.",
  "pod-security": "Set the fields that the server names.",
  invalid: CORRECT_VALUE,
  unknown: CORRECT_NAME,
  other: "Correct what the server names.",
};

const isAmong = (diagnostic: Diagnostic, ...rules: Rule[]): boolean => rules.some(({ id }) => id === diagnostic.rule);
const isValidation = (each: Diagnostic): boolean => isAmong(each, immutableField, invalidField, unknownField);
const isAdmission = ({ kind }: Objection): boolean => RULE_OF[kind] === admissionDenied;

/** The objects that the offline rules hold to be refused. The server is asked about them even if they are untouched. */
export function suspectsIn(diagnostics: readonly Diagnostic[]): Set<string> {
  const refusals = diagnostics.filter((each) => isValidation(each) || isAmong(each, admissionDenied));
  return new Set(refusals.flatMap(objectsOf).map(idKey));
}

/** The text of the policy behind an objection, with its bindings. */
function policyText({ admission }: Rehearsal, name: string | undefined): string {
  const own = admission.policies.filter(({ policy }) => policy.id.name === name);
  const parts = own.flatMap(({ policy, bindings }) => [policy, ...bindings.map(({ binding }) => binding)]);
  return JSON.stringify(parts.map(({ object }) => object.spec));
}

/** The fields that the objection may rest on, edited ones first. Admission names none, so they are those that it reads. */
function evidenceOf({ resource: { object }, earlier }: Answer, { kind, path }: Objection, policy: string): KeyPath[] {
  if (kind !== "policy" && kind !== "limit") return [path];
  const found: KeyPath[] = [];
  forEachLeaf(object, (_, leaf) => {
    const keys = leaf.filter((key) => typeof key === "string");
    // A policy seldom names a label or a key of data, or the way to a workload's Pod.
    const own = keys.filter((key) => !["spec", "template", "jobTemplate", "metadata"].includes(key));
    const isRead = kind === "limit" ? keys.includes("resources") : own.length > 0 && mentions(policy, own.at(-1) ?? "");
    if (isRead && startsWith(leaf, path.slice(0, 2)) && leaf.length > 1) found.push(leaf);
  });
  const isEdited = (leaf: KeyPath): number => Number(valueAt(earlier?.object, ...leaf) !== valueAt(object, ...leaf));
  const isIdentity = (leaf: KeyPath): number => Number(/^(name|namespace)$/.test(String(leaf.at(-1))));
  return found.sort((a, b) => isEdited(b) - isEdited(a) || isIdentity(a) - isIdentity(b));
}

/** What a policy may find otherwise in the real cluster. */
function doubtsOf({ admission }: Rehearsal, answer: Answer, { text }: Objection, policy: string): string[] {
  const { resource, crd } = answer;
  const { namespace, group } = resource.id;
  const readsNamespace = /namespaceObject|"namespaceSelector":\{"/.test(policy);
  return [
    /\bauthorizer\b/.test(policy) && "the policy's authorization checks give the same answers as for an administrator",
    /\bdryRun\b/.test(policy) && "the policy treats a real request like a dry run",
    readsNamespace &&
      namespace !== "" &&
      !admission.namespaces.has(namespace) &&
      "the namespace, which Git lacks, has no labels",
    !crd &&
      !isBuiltInGroup(group) &&
      text.includes("resulted in error") &&
      "the CRD sets no default that the policy reads",
    isSecret(resource.object) &&
      /\.data\b/.test(policy) &&
      "the Secret's real values are judged like the placeholders that were sent",
  ].filter((clause) => clause !== false);
}

function describeObjection({ plan, resource }: Answer, objection: Objection, clauses: readonly string[]): string {
  const { kind, ofPod, onlyWarns, policy = "", text } = objection;
  const verb = onlyWarns ? "warn about" : kind === "immutable" ? "refuse to update" : "refuse";
  const refusers: Partial<Record<Objection["kind"], string>> = {
    policy: `The admission policy ${quote(policy)}`,
    limit: "A LimitRange or ResourceQuota",
    "pod-security": "Pod Security",
  };
  return sentences(
    `${refusers[kind] ?? "The API server"} ${willOrMay(clauses)} ${verb} ${ofPod ? "the pods of " : ""}${describeObject(resource.object)}.`,
    happensIf(clauses),
    clauses.length === 0 && !isAdmission(objection) && cannotApply(plan),
    `The server says: ${quote(text)}`,
  );
}

const evaluatedIn = ({ admission, leftOut }: Rehearsal): Resource["id"][] =>
  admission.policies.flatMap(({ policy }) => (leftOut.includes(policy) ? [] : policy.id));

function diagnosticOf(
  rehearsal: Rehearsal,
  answer: Answer,
  objection: Objection,
  edited: readonly Resource[],
): Diagnostic[] {
  const { target, plan, resource, earlier, earlierCrd, sent } = answer;
  const { object, template, id } = resource;
  const { kind, onlyWarns, atBase } = objection;
  const policy = kind === "policy" ? policyText(rehearsal, objection.policy) : "";
  const evidence = evidenceOf(answer, objection, policy);
  const [path = objection.path] = evidence;
  const isDummy = (leaf: KeyPath): boolean =>
    resource.sensitive !== undefined && !isDeepStrictEqual(valueAt(sent, ...leaf), valueAt(object, ...leaf));
  const values = isSecret(object) ? [] : evidence.map((leaf) => valueAt(object, ...leaf));
  const isEncrypted = kind !== "unknown" && values.some((value) => JSON.stringify(value)?.includes("ENC["));
  if (isEncrypted || (kind === "invalid" && isDummy(path) && typeof valueAt(object, ...path) !== "object")) return [];

  const clauses = [
    ...(objection.conditions ?? []),
    ...(kind === "policy" ? doubtsOf(rehearsal, answer, objection, policy) : []),
    ...(kind !== "unknown" && evidence.some(isDummy)
      ? ["a Secret's real value is judged like the placeholder that was sent"]
      : []),
  ];
  const value = isSecret(object) || resource.sensitive ? undefined : valueAt(object, ...path);
  const assumes: Assumption[] = [...conditions(clauses), knownValues(...(kind === "unknown" ? [] : values))];
  if (kind === "immutable") assumes.push(knownValues(valueAt(earlier?.object, ...path)));
  if (valueAt(object, ...path) === undefined || evidence.length === 0) assumes.push({ kind: "not-printed", template });

  // Base's object was tried under head's rules, so its result holds for base only if those rules are unchanged.
  const isOtherPolicy = (each: Resource): boolean =>
    each.kind.startsWith("ValidatingAdmissionPolicy") &&
    (textAt(each.object, "spec", "policyName") ?? each.id.name) !== objection.policy;
  const isNewRule = isAdmission(objection)
    ? edited.some((each) => bearsOn(each, id.namespace) && !isOtherPolicy(each))
    : earlierCrd !== undefined;
  const wasRefused = atBase === true && !isNewRule;
  const isUntouched = earlier?.text === resource.text;
  if (isAdmission(objection)) {
    assumes.push({
      kind: "admission",
      objects: [(objection.ofPod && podToSend(object)?.pod) || object],
      namespace: rehearsal.admission.namespaces.get(id.namespace)?.object,
      evaluated: evaluatedIn(rehearsal),
      refusedAtBase: wasRefused ? (isUntouched ? "untouched" : "edited") : undefined,
    });
  }
  const cause = isAdmission(objection) ? (objection.policy ?? "") : stablePath(object, objection.path);
  return [
    diagnose(RULE_OF[kind], {
      target,
      rehearsed: true,
      key: `${idKey(id)} rehearsal ${kind} ${cause}`,
      severity: onlyWarns ? "warning" : undefined,
      preexisting: wasRefused && (isUntouched || !isAdmission(objection)),
      blocking: !onlyWarns && !wasRefused && !objection.ofPod,
      reportedOn: onlyWarns ? undefined : reportedOn(plan, object),
      at: atObject(resource, path, typeof value === "object" ? undefined : value),
      message: describeObjection(answer, objection, clauses),
      fix: kind === "immutable" ? immutableFix(id, idOf(plan.owner)) : FIXES[kind],
      assumes,
    }),
  ];
}

/** Whether an offline diagnostic of the same object already says this. That one has the clearer message and the safer fix. */
function isSaid({ resource }: Answer, objection: Objection, diagnostic: Diagnostic): boolean {
  if (isAdmission(objection)) return objection.kind === "pod-security" && isAmong(diagnostic, admissionDenied);
  if (isAmong(diagnostic, applyRefused, apiRemoved)) return diagnostic.severity === "error";
  if (!isValidation(diagnostic)) return false;
  const isSameRule = isAmong(diagnostic, RULE_OF[objection.kind]);
  const isCertain = diagnostic.severity === "error" && !isConditional(diagnostic);
  // One fault in a built-in kind often draws several errors, at fields of their own.
  if (isBuiltInGroup(resource.id.group) && (isCertain || (isSameRule && objection.kind === "immutable"))) return true;
  const path = diagnostic.at.kind === "object" ? diagnostic.at.path : [];
  const standsForSeveral = (diagnostic.parts?.length ?? 0) > 1;
  return pathsOverlap(path, objection.path) ? isSameRule || isCertain : isSameRule && standsForSeveral;
}

/** Whether the server accepted what an offline diagnostic is sure that it refuses. */
function disproves({ admission }: Rehearsal, answer: Answer, diagnostic: Diagnostic): boolean {
  const { exact, objections, podJudged, resource } = answer;
  if (!exact) return false;
  if (isValidation(diagnostic))
    return diagnostic.severity === "error" && !isConditional(diagnostic) && objections.every(isAdmission);
  // The server knows nothing of the config's level, and is silent about an audit.
  const labels = fieldsAt(admission.namespaces.get(resource.id.namespace)?.object, "metadata", "labels");
  return (
    isAmong(diagnostic, admissionDenied) &&
    diagnostic.severity === "error" &&
    podJudged &&
    labels["pod-security.kubernetes.io/enforce"] !== undefined &&
    !objections.some(
      ({ kind, onlyWarns }) => !onlyWarns && (kind === "pod-security" || kind === "limit" || kind === "policy"),
    )
  );
}

/** The offline diagnostics less those that the server disproves, and what only the server found. */
export function withAnswers(
  offline: readonly Diagnostic[],
  rehearsal: Rehearsal,
  edited: readonly Resource[],
): Diagnostic[] {
  const about = (diagnostic: Diagnostic, { target, resource }: Answer): boolean =>
    diagnostic.target === target && objectsOf(diagnostic).some((id) => sameId(id, resource.id));
  const kept = offline.flatMap((diagnostic): Diagnostic[] => {
    const answers = rehearsal.answers.filter((answer) => about(diagnostic, answer));
    if (answers.length === 0) return [diagnostic];
    if (
      answers.length >= objectsOf(diagnostic).length &&
      answers.every((each) => disproves(rehearsal, each, diagnostic))
    )
      return [];
    const evaluated = answers.every(({ podJudged }) => podJudged) ? evaluatedIn(rehearsal) : [];
    const assumes = diagnostic.assumes?.map((each) => (each.kind === "admission" ? { ...each, evaluated } : each));
    return [{ ...diagnostic, assumes }];
  });
  const found = rehearsal.answers.flatMap((answer) => {
    const own = kept.filter((diagnostic) => about(diagnostic, answer));
    const diagnostics = answer.objections
      .filter((objection) => !own.some((diagnostic) => isSaid(answer, objection, diagnostic)))
      .flatMap((objection) => diagnosticOf(rehearsal, answer, objection, edited));
    const label = describeObject(answer.resource.object);
    return fold(diagnostics.map((diagnostic) => ({ diagnostic, cause: diagnostic.key, label }))) as Diagnostic[];
  });
  return [...kept, ...found];
}

/** One notice for all that the rehearsals of a cluster left out. */
export function leftOutOf(rehearsals: readonly Rehearsal[]): Diagnostic[] {
  const names = (resources: readonly Resource[]): string =>
    listWords([...new Set(resources.map(({ id }) => describeId(id)))]);
  const notRun = rehearsals.flatMap(({ admission }) => admission.notRun);
  const ofGroup = (word: string): Resource[] => notRun.filter(({ id }) => id.group.includes(word));
  const parts: [string, Resource[]][] = [
    ["Webhooks are not called", ofGroup("admissionregistration")],
    ["Kyverno's policies are not run", ofGroup("kyverno")],
    ["Gatekeeper's policies are not run", ofGroup("gatekeeper")],
    ["These need something that only the real cluster has", rehearsals.flatMap(({ leftOut }) => leftOut)],
  ];
  const lines = parts.flatMap(([words, resources]) => (resources.length > 0 ? `${words}: ${names(resources)}.` : []));
  if (lines.length === 0) return [];
  const message = sentences("The rehearsal left out some of the cluster's admission checks.", ...lines);
  const fix = "Nothing. Only a dry run against the real cluster covers these.";
  return [diagnose(notChecked, { key: "rehearsal", at: atField(), message, fix })];
}

export function notRehearsed({ kind, reason }: Stop): Diagnostic {
  return diagnose(kind === "limit" ? limitExceeded : unreachable, {
    key: "rehearsal",
    at: atField(),
    blocking: true,
    message: `The change could not be rehearsed. ${reason}`,
    fix:
      kind === "limit"
        ? "Split the change, or check it without the rehearsal."
        : "Put etcd and the kube-apiserver of the cluster's minor version on PATH. If a download or the server failed, run the check again.",
  });
}
