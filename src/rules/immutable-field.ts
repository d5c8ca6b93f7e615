import { isDeepStrictEqual } from "node:util";
import type { Refusal } from "../apply/immutability/difference.ts";
import { refusedChanges } from "../apply/immutability/table.ts";
import { applyMethod, resourceSetOf } from "../apply/method.ts";
import type { ApplyPlan } from "../apply/plan.ts";
import { storageClassesFor, type Update, updatesOf } from "../apply/updates.ts";
import type { FieldError } from "../apply/validate/field-error.ts";
import { builtInErrorsOf } from "../apply/validate/validate.ts";
import { type ClusterChange, renderAgain, type TargetChange } from "../cluster/change.ts";
import { kindsLookedUp, printsLookedUp, readsBack } from "../helm/chart/lookup.ts";
import { byIdentity, describeId, identityOf, idKey, idOf } from "../kube/id.ts";
import { describePath, isKind, type KubeObject, startsWith, valueAt } from "../kube/object.ts";
import { holdsPlaceholder } from "../kube/placeholder.ts";
import { quote, quoteValue } from "../util/quote.ts";
import { conditions, type DiagnosticInit, eachPlan, knownValues, type Rule } from "./rule.ts";
import { FORCE_IS_NO_HELP, immutableFix } from "./words/advice.ts";
import { afterRefusal, reportedOn } from "./words/objects.ts";
import { sentences } from "./words/sentences.ts";

interface Change extends Refusal {
  /** Two renders of head disagree on it. */
  volatile: boolean;
  secret: boolean;
  conditions: string[];
}

const CHANGES_NAMED = 4;

const VOLATILE_FIX =
  "Pin the value that the cluster holds today, through the chart's values or a post-renderer. If it is a secret, take it from an encrypted Secret.";

/** Leaves out what the server never stored: a field that it drops, or a base object that it refused outright. */
function refusalsOf(
  plan: ApplyPlan,
  { before, after, forced }: Update,
  storageClasses: readonly KubeObject[],
): Refusal[] {
  const { platform, definitions, base } = plan;
  const refusals = refusedChanges(before, after, { crds: definitions, storageClasses, kube: platform.kube });
  // The server validates before admission, so one invalid change is enough for force to act.
  if (refusals.length === 0 || (forced && refusals.some(({ forbidden }) => !forbidden))) return [];
  const certainErrors = (object: KubeObject): FieldError[] =>
    builtInErrorsOf(object, platform.kube).filter(({ doubt }) => !doubt);
  const oldErrors = certainErrors(before);
  const { method } = applyMethod({ ...plan, owner: (base ?? plan).owner, chart: (base ?? plan).chart });
  if (oldErrors.some(({ refusedBy }) => refusedBy.includes(method === "ssa" ? "ssa" : "csa"))) return [];
  const ignored = [...oldErrors, ...certainErrors(after)].filter(({ kind }) => kind === "unknown" || kind === "type");
  return refusals.filter(({ path }) => !ignored.some((error) => startsWith(path, error.path)));
}

function changesOf(plan: ApplyPlan, update: Update, refusals: readonly Refusal[], again?: KubeObject): Change[] {
  const { after, template } = update;
  const chart = update.origin === "crds" ? undefined : plan.chart;
  const [looksUp, readsItself] = [kindsLookedUp(chart, template).size > 0, readsBack(chart, template, after)];
  return refusals.map((refusal) => {
    const { path, condition } = refusal;
    const volatile = again !== undefined && !isDeepStrictEqual(valueAt(after, ...path), valueAt(again, ...path));
    const isSecret = isKind(after, "", "Secret");
    const secret = isSecret && (path[0] === "data" || path[0] === "stringData");
    // A template that reads its own Secret back wants the data, not the type.
    const isReadBack = readsItself && isSecret === secret;
    const mayBeKept = looksUp && (volatile || isReadBack || printsLookedUp(chart, template, path.at(-1)));
    const clauses = [
      ...update.conditions,
      ...(condition ? [condition] : []),
      ...(mayBeKept ? ["the chart's `lookup` does not keep the value that the cluster holds"] : []),
    ];
    return { ...refusal, volatile, secret, conditions: clauses };
  });
}

/** Ranks the changes for the message: first unconditional ones, then those without a placeholder, then stable ones. */
function doubtOf({ remote, conditions: clauses, from, to, volatile }: Change): number {
  return (remote ? 8 : 0) + (clauses.length > 0 ? 4 : 0) + (holdsPlaceholder([from, to]) ? 2 : 0) + Number(volatile);
}

function describeChange({ path, from, to, secret, volatile }: Change, field = quote(describePath(path))): string {
  if (volatile) return `${field} differs in every render, so every upgrade changes it`;
  return secret ? `${field} changes` : `${field} changes from ${quoteValue(from)} to ${quoteValue(to)}`;
}

/** The first leaf of each immutable field comes before a second leaf of any. */
function describeChanges(changes: readonly Change[]): string {
  const reasons = [...new Set(changes.map(({ reason }) => reason))];
  const firsts = reasons.flatMap((reason) => changes.find((change) => change.reason === reason) ?? []);
  const others = changes.filter((change) => !firsts.includes(change));
  const named = others.slice(0, Math.max(0, CHANGES_NAMED - firsts.length));
  const parts = [
    ...firsts.map((change, index) => `${describeChange(change, index === 0 ? "It" : undefined)}, and ${change.reason}`),
    ...named.map((change) => describeChange(change)),
    ...(others.length > named.length ? [`and ${others.length - named.length} more`] : []),
  ];
  return `${parts.join("; ")}.`;
}

function diagnosticOf(plan: ApplyPlan, update: Update, changes: readonly Change[], first: Change): DiagnosticInit {
  const object = idOf(update.after);
  const isCertain = first.conditions.length === 0;
  const message = sentences(
    `Flux ${isCertain ? "cannot" : "may fail to"} change ${quote(describePath(first.path))} of ${describeId(object)}.`,
    describeChanges(changes.filter((change) => isDeepStrictEqual(change.conditions, first.conditions))),
    plan.kind === "HelmRelease" && plan.adopted.has(idKey(object)) && "This release takes over the live object.",
    `The API server will refuse to update the ${object.kind}${isCertain ? "" : ` if ${first.conditions.join(", and ")}`}.`,
    afterRefusal(plan, update),
  );
  const fix = immutableFix(object, idOf(plan.owner), (resourceSetOf(plan, update.after) ?? plan.owner).kind);
  const value = first.secret ? undefined : first.to;
  return {
    severity: !isCertain && first.remote ? "notice" : undefined,
    reportedOn: reportedOn(plan, update.after),
    key: identityOf(update.after),
    at: { kind: "object", object, path: first.path, value, template: update.template },
    message,
    fix: first.volatile ? sentences(VOLATILE_FIX, FORCE_IS_NO_HELP) : fix,
    blocking: true,
    assumes: [knownValues(first.from, first.to), ...conditions(first.conditions)],
  };
}

/** The objects of a second render, if the chart may give another output each time. One with a random name is not among them. */
export async function secondRender({ head }: TargetChange): Promise<Map<string, KubeObject> | undefined> {
  const again = await renderAgain(head);
  return again && byIdentity([...again.crds, ...again.resources]);
}

export async function immutableChanges(
  plan: ApplyPlan,
  target: TargetChange,
  change: ClusterChange,
): Promise<DiagnosticInit[]> {
  const { method } = applyMethod(plan);
  // Client-side, Helm creates a hook and never updates it; apply-refused reports one that is in the way.
  const updates = updatesOf(plan).filter(({ origin }) => origin !== "hook" || (method !== "csa" && method !== "put"));
  const classes = await storageClassesFor(change, target, updates);
  const refused = updates
    .map((update) => ({ update, refusals: refusalsOf(plan, update, classes) }))
    .filter(({ refusals }) => refusals.length > 0);
  const again = refused.length > 0 ? await secondRender(target) : undefined;
  return refused.flatMap(({ update, refusals }) => {
    const twin = again?.get(identityOf(update.after));
    const changes = changesOf(plan, update, refusals, twin).sort((a, b) => doubtOf(a) - doubtOf(b));
    return changes[0] && (twin || !again) ? diagnosticOf(plan, update, changes, changes[0]) : [];
  });
}

export const immutableField: Rule = {
  id: "immutable-field",
  level: "error",
  summary: "A field changes that the API server refuses to update",
  commands: ["check", "audit"],
  check: eachPlan(immutableChanges),
};
