import { type KubeObject, textAt } from "../kube/object.ts";
import type { Diagnostic } from "../rules/rule.ts";
import { quote } from "../util/quote.ts";
import type { Diagnosis } from "./classify.ts";
import { gatherEvidence, isRemote } from "./evidence.ts";
import { latchDiagnostic } from "./latch-diagnostic.ts";
import { type AuditContext, canRender, maskValuesFrom, renderLiveRelease } from "./live-render.ts";

/** Adds the evidence of a render to a diagnosis. A healthy release costs no request and no render. */
export async function investigate(
  release: KubeObject,
  diagnosis: Diagnosis,
  context: AuditContext,
): Promise<Diagnostic[]> {
  const uninstalls = textAt(release, "spec", "upgrade", "remediation", "strategy") === "uninstall";
  const cautions = [
    uninstalls &&
      "Before any retry, set `upgrade.remediation.strategy: rollback`: a failed upgrade now uninstalls the release.",
    context.cluster.live && `The commands are for context ${quote(context.cluster.name)}.`,
    isRemote(release) && "Run kubectl against the cluster that spec.kubeConfig names.",
  ].filter(Boolean);
  return (await withEvidence(release, diagnosis, context)).map(({ fix, ...diagnostic }) => ({
    ...diagnostic,
    fix: /`(kubectl|flux reconcile) /.test(fix) ? [fix, ...cautions].join(" ") : fix,
  }));
}

async function withEvidence(
  release: KubeObject,
  { diagnostics, latch }: Diagnosis,
  context: AuditContext,
): Promise<Diagnostic[]> {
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
    diagnostic.rule === rule ? { ...diagnostic, at, message: `${diagnostic.message}\n${message}`, fix } : diagnostic,
  );
}
