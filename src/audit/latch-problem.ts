import type { Problem } from "../findings/problem.ts";
import { type KubeObject, refOf } from "../kube/object.ts";
import { causesOf } from "./causes.ts";
import type { Evidence } from "./evidence.ts";
import { causeFix, forceCommand } from "./fixes.ts";
import { isPostRendered, type Latch } from "./latch.ts";
import { quoteError, withoutLogs } from "./quote-error.ts";

const FIELDS_SHOWN = 5;

/** Undefined where the evidence clears a latch that was only suspect. */
export function latchProblem(release: KubeObject, latch: Latch, evidence: Evidence): Problem | undefined {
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
    at: evidence.kind === "fails" ? evidence.problem.at : { kind: "field", path: [] },
    message: [lead, describeEvidence(evidence), error].filter(Boolean).join(" "),
    fix: fixOf(release, latch, evidence, certain),
    blocking: true,
  };
}

function describeEvidence(evidence: Evidence): string | undefined {
  switch (evidence.kind) {
    case "fails":
      return evidence.problem.message;
    case "unapplied": {
      const more = evidence.fields.length - FIELDS_SHOWN;
      const fields = `${evidence.fields.slice(0, FIELDS_SHOWN).join("; ")}${more > 0 ? `; and ${more} more` : ""}`;
      return `Its post-renderers apply, but Helm's stored manifest lacks what they change: ${fields}.`;
    }
    case "applied":
      return "What its post-renderers change is in place, so the upgrade failed for another reason.";
    case "open":
      return evidence.reason;
  }
}

function fixOf(release: KubeObject, latch: Latch, evidence: Evidence, certain: boolean): string {
  const force = forceCommand(refOf(release));
  if (evidence.kind === "fails") return `${evidence.problem.fix} Once it is mended, force a retry with ${force}.`;
  if (!certain) {
    return (
      `Run ${force}: it applies a sound patch, and brings out the error of a broken one. ` +
      "Or settle it without an upgrade, by auditing the live cluster with --read-secrets."
    );
  }
  const [cause] = causesOf(withoutLogs(latch.error ?? ""));
  if (cause) return `${causeFix(cause, release)} Once it is mended, force a retry with ${force}.`;
  if (evidence.kind !== "open" || !isPostRendered(release))
    return `Force a retry with ${force}, and watch its outcome.`;
  return `Check the post-renderers with \`flux-preflight check --all\`, mend them if they fail, and force a retry with ${force}.`;
}
