import { idOf } from "../kube/id.ts";
import type { KubeObject } from "../kube/object.ts";
import type { Diagnostic } from "../rules/rule.ts";
import { forceCommand } from "../rules/words/advice.ts";
import { causesOf } from "./causes.ts";
import type { Evidence } from "./evidence.ts";
import { type Advice, adviceOn, THE_RELEASE } from "./fixes.ts";
import { isPostRendered, type Latch } from "./latch.ts";
import { quoteError, withoutLogs } from "./quote-error.ts";

const FIELDS_SHOWN = 5;

/** Undefined if the latch was only suspected and the evidence clears it. */
export function latchDiagnostic(release: KubeObject, latch: Latch, evidence: Evidence): Diagnostic | undefined {
  if (!latch.certain && evidence.kind === "applied") return undefined;
  const certain = latch.certain || evidence.kind === "fails" || evidence.kind === "unapplied";
  const lead = certain
    ? `This release reports Ready, but its last upgrade failed and Flux will not retry it: ${latch.sign}. ` +
      `The cluster still runs revision ${latch.revision.version}.`
    : `This release reports Ready, but its last upgrade may have failed without a retry: ${latch.sign}. ` +
      "A bad change of chart or values that was reverted looks the same.";
  const error = latch.error && `Flux reported: ${quoteError(latch.error, release)}`;
  return {
    rule: "upgrade-latched",
    severity: certain ? "error" : "warning",
    key: "latch",
    message: [lead, describeEvidence(evidence), error].filter(Boolean).join(" "),
    ...advise(release, latch, evidence, certain),
    blocking: true,
  };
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
    fix: fix.includes(force) ? fix : `${fix} Once it is fixed, force a retry with ${force}.`,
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
