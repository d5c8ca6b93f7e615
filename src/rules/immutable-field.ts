import { isDeepStrictEqual } from "node:util";
import type { Refusal } from "../apply/immutability/difference.ts";
import { refusedChanges } from "../apply/immutability/table.ts";
import { type FieldError, startsWith } from "../apply/validate/field-error.ts";
import { builtInErrorsOf } from "../apply/validate/validate.ts";
import type { Diagnostic } from "../findings/problem.ts";
import { kindsLookedUp, printsLookedUp, readsBack } from "../helm/chart/lookup.ts";
import { describeId, identityOf, idOf } from "../kube/id.ts";
import { describePath, isKind, type KubeObject, valueAt } from "../kube/object.ts";
import { holdsPlaceholder } from "../kube/placeholder.ts";
import { quote, quoteValue } from "../secrets/quote.ts";
import { immutableFix } from "./advice.ts";
import { applyMethod } from "./apply-method.ts";
import { afterRefusedUpgrade } from "./remediation.ts";
import type { Rule, Subject } from "./subject.ts";
import { byIdentity, onCondition, type Update, updatesOf } from "./updates.ts";

interface Change extends Refusal {
  /** Two renders of head disagree on it. */
  volatile: boolean;
  secret: boolean;
  conditions: string[];
}

const CHANGES_NAMED = 4;

const VOLATILE_FIX =
  "Pin the value through the chart's values or a post-renderer, or make the object a hook, which Helm recreates.";

/** Less what the server never stored: a field that it drops, or a version of the object that it refused outright. */
function refusalsOf(subject: Subject, { before, after }: Update): Refusal[] {
  const { platform, surroundings, base } = subject;
  const refusals = refusedChanges(before, after, { ...surroundings, kube: platform.kube });
  if (refusals.length === 0) return [];
  const certainFaults = (object: KubeObject): FieldError[] =>
    builtInErrorsOf(object, platform.kube).filter(({ doubt }) => !doubt);
  const oldFaults = certainFaults(before);
  const { method } = applyMethod({ ...subject, ...base });
  if (oldFaults.some(({ refusedBy }) => refusedBy.includes(method === "ssa" ? "ssa" : "csa"))) return [];
  const ignored = [...oldFaults, ...certainFaults(after)].filter(({ kind }) => kind === "unknown" || kind === "type");
  return refusals.filter(({ path }) => !ignored.some((error) => startsWith(path, error.path)));
}

function changesOf(subject: Subject, update: Update, again: KubeObject | undefined): Change[] {
  const { after, template } = update;
  const refusals = refusalsOf(subject, update);
  if (refusals.length === 0) return [];
  const chart = update.origin === "crds" ? undefined : subject.chart;
  const [looksUp, readsItself] = [kindsLookedUp(chart, template).size > 0, readsBack(chart, template, after)];
  return refusals.map((refusal) => {
    const { path, condition } = refusal;
    const volatile = again !== undefined && !isDeepStrictEqual(valueAt(after, ...path), valueAt(again, ...path));
    const isSecret = isKind(after, "", "Secret");
    const secret = isSecret && (path[0] === "data" || path[0] === "stringData");
    // A template that reads its own Secret back wants the data, not the type.
    const isReadBack = readsItself && isSecret === secret;
    const mayBeKept = looksUp && (volatile || isReadBack || printsLookedUp(chart, template, path.at(-1)));
    const conditions = [
      ...update.conditions,
      ...(condition ? [condition] : []),
      ...(mayBeKept ? ["the chart's `lookup` does not keep the value that the cluster holds"] : []),
    ];
    return { ...refusal, volatile, secret, conditions };
  });
}

/** The lower, the better a change carries the finding: certain first, then known, then steady. */
function doubtOf({ remote, conditions, from, to, volatile }: Change): number {
  return (remote ? 8 : 0) + (conditions.length > 0 ? 4 : 0) + (holdsPlaceholder([from, to]) ? 2 : 0) + Number(volatile);
}

function describeChange({ path, from, to, secret, volatile }: Change): string {
  const field = quote(describePath(path));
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
    ...firsts.map((change) => `${describeChange(change)}, and ${change.reason}`),
    ...named.map(describeChange),
    ...(others.length > named.length ? [`and ${others.length - named.length} more`] : []),
  ];
  return parts.join("; ");
}

/** What the target does once the server has refused one of its objects. */
export function afterRefusal({ kind, owner, platform }: Subject, { origin }: Update): string {
  if (kind !== "HelmRelease") return `The ${kind} will loop, failing at every retry.`;
  if (origin === "crds") return "The release will loop, since a failure in crds/ is retried without limit.";
  return afterRefusedUpgrade(owner, platform);
}

function problemOf(subject: Subject, update: Update, changes: readonly Change[], first: Change): Diagnostic {
  const object = idOf(update.after);
  const isCertain = first.conditions.length === 0;
  const alike = changes.filter(({ conditions }) => isDeepStrictEqual(conditions, first.conditions));
  const refusal = `the API server will refuse to update ${describeId(object)}: ${describeChanges(alike)}.`;
  const fix = immutableFix(object, idOf(subject.owner));
  const value = first.secret ? undefined : first.to;
  return {
    rule: "immutable-field",
    severity: isCertain ? "error" : first.remote ? "notice" : "warning",
    key: identityOf(update.after),
    at: { kind: "object", object, path: first.path, value, template: update.template },
    message: `${onCondition(first.conditions, refusal)} ${afterRefusal(subject, update)}`,
    fix: first.volatile ? `${VOLATILE_FIX} \`upgrade.force\` does not help.` : fix,
    blocking: isCertain,
    evidence: [first.from, first.to],
  };
}

export const immutableField: Rule = (subject) => {
  const again = byIdentity(subject.again ?? []);
  const { method } = applyMethod(subject);
  return updatesOf(subject).flatMap((update) => {
    // Client-side, Helm creates a hook and never updates it; apply-refused reports one that is in the way.
    if (update.origin === "hook" && (method === "csa" || method === "put")) return [];
    const changes = changesOf(subject, update, again.get(identityOf(update.after)));
    changes.sort((a, b) => doubtOf(a) - doubtOf(b));
    return changes[0] ? [problemOf(subject, update, changes, changes[0])] : [];
  });
};
