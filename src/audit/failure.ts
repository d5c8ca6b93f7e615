import { describeId, idOf, type ResourceId } from "../kube/id.ts";
import type { Diagnostic } from "../rules/rule.ts";
import { sentences } from "../rules/words/sentences.ts";
import { type Cause, type CauseRule, causesOf } from "./causes.ts";
import { adviceOn, failingFix, THE_RELEASE } from "./fixes.ts";
import { quoteError, withoutLogs } from "./quote-error.ts";
import type { Condition, ObservedRelease, ReleaseEvent, ReleaseStatus } from "./status.ts";

const ATTEMPT_FAILED = ["InstallFailed", "UpgradeFailed"];

/** Ready has these reasons when it only sums up another condition. With any other, Helm was never started. */
const SUMMARY_REASON = /^(Install|Upgrade|Test|Rollback|Uninstall)(Failed|Succeeded)$|^(PendingRelease|Progressing)/;

const SOURCE_IS_COMING = /has not been reconciled|does not have an artifact|^HelmChart '[^']*' is not ready$/;
const API_OUTAGE =
  /connection (refused|reset)|(i\/o|handshake) timeout|timed out|deadline exceeded|etcdserver|unable to handle the request/i;

const LEADS: Record<CauseRule, (object: string) => string> = {
  "patch-failed": () => "post-rendering fails",
  "render-failed": () => "its chart does not render with its values",
  "immutable-field": (object) => `it changes an immutable field of ${object}`,
  "unknown-field": (object) => `${object} holds a field that its schema lacks`,
  "invalid-field": (object) => `${object} has a missing or invalid field`,
};

/** Whether the present spec has failed, for a release that is not Ready. */
export function hasFailed({ ready, stalled, current, failures }: ReleaseStatus): boolean {
  if (!current) return false;
  if (stalled || failures > 1) return true;
  // A newer revision cancelled the attempt.
  if (ready?.reason === "HealthCheckCanceled") return false;
  // Ready is Unknown during each attempt, the retries included.
  return failures > 0 || (ready?.status === "False" && !SOURCE_IS_COMING.test(ready.message));
}

export function failureDiagnostics({ release, status, events }: ObservedRelease): Diagnostic[] {
  const failure = failureOf(status, events);
  const causes = causesIn(failure);
  const loops = !status.stalled && status.failures > 1;
  const state = `This release ${status.stalled ? "has stalled" : loops ? "loops" : "is failing"}`;
  const retries = status.stalled
    ? "Flux will not try again by itself."
    : loops && `It has had ${status.failures} failures on this spec.`;
  const { message: second = failure.message } = failedRemediation(status) ?? {};
  const remediation = second !== failure.message && `Remediation failed too: ${quoteError(second, release)}`;
  const reported = (error: string): string => error && `Flux reports: ${quoteError(error, release)}`;

  if (causes.length === 0) {
    const severity = status.stalled || loops ? "error" : "warning";
    const message = sentences(`${state}.`, retries, reported(failure.message), remediation);
    const fix = failingFix(idOf(release), failure, !!status.stalled);
    return [{ rule: "release-failing", severity, key: "failing", at: THE_RELEASE, message, fix, blocking: true }];
  }
  return causes.map((cause) => ({
    rule: cause.rule,
    severity: "error",
    key: cause.object ? `${cause.object.kind}/${cause.object.name}` : "release",
    message: sentences(
      `${state}, because ${LEADS[cause.rule](describeObject(cause.object))}.`,
      retries,
      "No retry cures that.",
      reported(cause.text),
      remediation,
    ),
    ...adviceOn(cause, release),
    blocking: true,
  }));
}

function failedRemediation({ remediated, stalled }: ReleaseStatus): Condition | undefined {
  if (remediated?.status === "False") return remediated;
  return stalled?.reason === "MissingRollbackTarget" ? stalled : undefined;
}

type Failure = Pick<Condition, "reason" | "message">;

/** After a remediation, Ready names only the remediation, so the cause is read from the condition that failed. */
function failureOf({ ready, released, tested, remediated }: ReleaseStatus, events: readonly ReleaseEvent[]): Failure {
  if (ready?.status === "False" && !SUMMARY_REASON.test(ready.reason) && ready.reason !== "HealthCheckCanceled") {
    return ready;
  }
  return (
    [released, tested, remediated].find((condition) => condition?.status === "False") ??
    (ready?.status === "False" && ATTEMPT_FAILED.includes(ready.reason) ? ready : undefined) ??
    events.find(({ reason }) => ATTEMPT_FAILED.includes(reason)) ??
    ready ?? { reason: "", message: "" }
  );
}

function causesIn({ reason, message }: Failure): Cause[] {
  if (reason === "ValuesError") return API_OUTAGE.test(message) ? [] : [{ rule: "render-failed", text: message }];
  return ATTEMPT_FAILED.includes(reason) ? causesOf(withoutLogs(message)) : [];
}

function describeObject(object: ResourceId | undefined): string {
  if (!object) return "an object";
  return object.name ? describeId(object) : `a ${object.kind}`;
}
