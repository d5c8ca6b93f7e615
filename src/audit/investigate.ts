import { idOf } from "../kube/id.ts";
import { type KubeObject, textAt } from "../kube/object.ts";
import { type Diagnostic, diagnose } from "../rules/rule.ts";
import { upgradeLatched } from "../rules/upgrade-latched.ts";
import { forceCommand } from "../rules/words/advice.ts";
import { sentences } from "../rules/words/sentences.ts";
import { capitalised, quote } from "../util/quote.ts";
import { causesOf } from "./causes.ts";
import type { Diagnosis } from "./classify.ts";
import { type Evidence, gatherEvidence, isRemote } from "./evidence.ts";
import { type Advice, adviceOn, THE_RELEASE } from "./fixes.ts";
import { isPostRendered, type Latch } from "./latch.ts";
import { type AuditContext, canRender, maskValuesFrom, renderLiveRelease } from "./live-render.ts";
import { quoteError, withoutLogs } from "./quote-error.ts";

/** Adds the evidence of a render to a diagnosis. A healthy release costs no request and no render. */
export async function investigate(release: KubeObject, found: Diagnosis, context: AuditContext): Promise<Diagnostic[]> {
  const uninstalls = textAt(release, "spec", "upgrade", "remediation", "strategy") === "uninstall";
  const cautions = [
    uninstalls &&
      "Before any retry, set upgrade.remediation.strategy to rollback, since a failed upgrade now uninstalls the release.",
    context.cluster.live && `The commands below are for context ${quote(context.cluster.name)}.`,
    isRemote(release) && "Run kubectl against the cluster that spec.kubeConfig names.",
  ];
  return (await withEvidence(release, found, context)).map(({ fix, ...diagnostic }) => ({
    ...diagnostic,
    fix: /`(kubectl|flux reconcile) /.test(fix) ? sentences(...cautions, fix) : fix,
  }));
}

async function withEvidence(release: KubeObject, diagnosis: Diagnosis, context: AuditContext): Promise<Diagnostic[]> {
  const { diagnostics, latch } = diagnosis;
  if (latch || diagnostics.length > 0) await maskValuesFrom(release, context);
  if (latch) {
    const diagnostic = latchDiagnostic(release, latch, await gatherEvidence(release, latch, context));
    return diagnostic ? [diagnostic, ...diagnostics] : diagnostics;
  }
  if (!diagnostics.some(({ rule }) => rule === "patch-failed")) return diagnostics;
  if (!(await canRender(release, context.cluster))) return diagnostics;

  const chartVersion = textAt(release, "status", "lastAttemptedRevision");
  const rendered = await renderLiveRelease(release, context, { chartVersion });
  if (rendered.kind !== "failed") return diagnostics;
  const { rule, at, message, fix } = rendered.diagnostic;
  return diagnostics.map((diagnostic) =>
    diagnostic.rule === rule ? { ...diagnostic, at, message: sentences(diagnostic.message, message), fix } : diagnostic,
  );
}

const FIELDS_SHOWN = 5;

/** Undefined if the latch was only suspected and the evidence clears it. */
export function latchDiagnostic(release: KubeObject, latch: Latch, evidence: Evidence): Diagnostic | undefined {
  if (!latch.certain && evidence.kind === "applied") return undefined;
  const certain = latch.certain || evidence.kind === "fails" || evidence.kind === "unapplied";
  const lead = certain
    ? "This release reports Ready, but its last upgrade failed and Flux will not retry it. " +
      `${capitalised(latch.sign)}. The cluster still runs revision ${latch.revision.version}.`
    : "This release reports Ready, but its last upgrade may have failed without a retry. " +
      `${capitalised(latch.sign)}. A bad change of chart or values that was reverted looks the same.`;
  const error = latch.error && `Flux reported: ${quoteError(latch.error, release)}`;
  const message = sentences(lead, describeEvidence(evidence), error);
  const severity = certain ? "error" : "warning";
  const advice = advise(release, latch, evidence, certain);
  return diagnose(upgradeLatched, { severity, key: "latch", message, ...advice, blocking: true });
}

function describeEvidence(evidence: Evidence): string | undefined {
  if (evidence.kind === "open") return evidence.reason;
  if (evidence.kind === "fails") return evidence.diagnostic.message;
  if (evidence.kind === "applied")
    return "What its post-renderers change is in place, so the upgrade failed for another reason.";
  const more = evidence.fields.length - FIELDS_SHOWN;
  const fields = `${evidence.fields.slice(0, FIELDS_SHOWN).join("; ")}${more > 0 ? `; and ${more} more` : ""}`;
  return `Its post-renderers apply, but Helm's stored manifest lacks what they change: ${fields}.`;
}

function advise(release: KubeObject, latch: Latch, evidence: Evidence, certain: boolean): Advice {
  const force = forceCommand(idOf(release));
  const thenForce = ({ at, fix }: Advice): Advice => ({
    at,
    fix: fix.includes(force) ? fix : sentences(fix, `Once it is fixed, force a retry with ${force}.`),
  });
  if (evidence.kind === "fails") return thenForce(evidence.diagnostic);
  if (!certain) {
    const fix =
      "Audit the live cluster with --read-secrets, which changes nothing. " +
      `Or run ${force}, a real upgrade that runs the chart's hooks: it applies a sound patch, and shows the error of a broken one.`;
    return { at: THE_RELEASE, fix };
  }
  const [cause] = causesOf(withoutLogs(latch.error ?? ""));
  if (cause) return thenForce(adviceOn(cause, release));
  if (evidence.kind === "open" && !latch.error && isPostRendered(release)) {
    return thenForce({ at: THE_RELEASE, fix: "Look for a failing patch with `flux-preflight check --all`." });
  }
  return { at: THE_RELEASE, fix: `Force a retry with ${force}, and watch its outcome.` };
}
