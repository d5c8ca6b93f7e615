import { type Action, remediationOf } from "../apply/remediation.ts";
import type { Platform } from "../config/platform.ts";
import { type KubeObject, valueAt } from "../kube/object.ts";
import { atField } from "../repo/place.ts";
import { notChecked } from "../rules/not-checked.ts";
import { type Diagnostic, diagnose } from "../rules/rule.ts";
import { uninstallRemediated } from "../rules/uninstall-remediated.ts";
import { retryInPlace } from "../rules/words/advice.ts";
import { sentences } from "../rules/words/sentences.ts";
import { failureDiagnostics, hasFailed } from "./failure.ts";
import { THE_RELEASE } from "./fixes.ts";
import { findLatch, type Latch } from "./latch.ts";
import { quoteError } from "./quote-error.ts";
import { type ObservedRelease, type ReleaseEvent, type ReleaseStatus, readStatus } from "./status.ts";

export interface Diagnosis {
  diagnostics: Diagnostic[];
  /** A render may still confirm or clear the latch, so it is no diagnostic yet. */
  latch?: Latch;
}

/** Judges a release by its own status and events. */
export function classify(release: KubeObject, events: readonly ReleaseEvent[], platform: Platform): Diagnosis {
  const status = readStatus(release);
  const { ready } = status;
  const leftOut = (why: string, fix: string): Diagnosis => {
    const state = ready && ready.status !== "True" && `Ready says: ${quoteError(ready.message, release)}`;
    const message = sentences(`This release was not judged, because ${why}.`, state);
    return { diagnostics: [diagnose(notChecked, { key: "release", at: THE_RELEASE, message, fix })] };
  };

  if (valueAt(release, "spec", "suspend") === true) {
    const fix = "Resume it once Flux should manage it again. That applies every change since it was suspended.";
    return leftOut("it is suspended", fix);
  }
  if (ready?.reason === "DependencyNotReady") {
    return leftOut("it waits for a dependency", "Fix the dependency, if it is failing.");
  }
  const isReady = ready?.status === "True" && status.current;
  if (!isReady && !hasFailed(status)) {
    const fix = "Audit again later. If this lasts, check that helm-controller is running and watches this release.";
    return leftOut("the first attempt at its present spec has not ended", fix);
  }
  const observed = { release, status, events, platform };
  const uninstalled = remediatedUninstall(observed);
  if (isReady) return { diagnostics: uninstalled, latch: findLatch(observed) };
  return { diagnostics: [...failureDiagnostics(observed), ...uninstalled] };
}

const FAILED_REASONS = ["InstallFailed", "UpgradeFailed", "TestFailed"];

function remediatedUninstall({ release, status, events, platform }: ObservedRelease): Diagnostic[] {
  // A change of the release's name gives an event of the same reason, without these words.
  const event = events.find(
    ({ reason, message }) => reason === "UninstallSucceeded" && message.includes("uninstall remediation"),
  );
  const responseTo = (action: Action): string => remediationOf(release, action, platform).response;
  if (!event && !isRecorded(status) && !isImplied(status, responseTo)) return [];

  const error =
    events.find(({ reason, time }) => FAILED_REASONS.includes(reason) && time <= (event?.time ?? time))?.message ??
    [status.released, status.tested].find((condition) => condition?.status === "False")?.message;
  const afterUpgrade =
    responseTo("upgrade") === "uninstall" && (status.upgradeFailures > 0 || /Helm upgrade failed/.test(error ?? ""));
  const action = afterUpgrade ? "upgrade" : "install";
  const message = sentences(
    `Remediation uninstalled this release after a failed ${action}.`,
    "That deleted the objects that Helm owned, including CRDs and claims without a keep policy.",
    status.ready?.status === "True" && "A later install succeeded.",
    error && `The failure was: ${quoteError(error, release)}`,
  );
  const fix = sentences(
    `Check that no custom resources or data were lost. If the ${action} was only slow, raise spec.timeout.`,
    retryInPlace("To retry in place from now on,", [action]),
  );
  const at = atField(...remediationOf(release, action, platform).path);
  return [diagnose(uninstallRemediated, { key: "uninstall", at, message, fix, blocking: false })];
}

/** The status records an uninstall only until the next install begins. */
function isRecorded({ remediated, history }: ReleaseStatus): boolean {
  if (remediated?.reason === "UninstallFailed") return false;
  return (
    remediated?.reason === "UninstallSucceeded" || history.some(({ action }) => action === "uninstall-remediation")
  );
}

/** Helm can install again only once the revision that failed has been uninstalled. */
function isImplied(status: ReleaseStatus, responseTo: (action: Action) => string): boolean {
  const { history, ready, installFailures, upgradeFailures } = status;
  const isInstall = history[0]?.action === "install";
  if (isInstall && upgradeFailures > 0 && responseTo("upgrade") === "uninstall") return true;
  if (ready?.status === "True") return isInstall && installFailures > 0 && responseTo("install") !== "retry";
  // Each install attempt clears the history.
  return (isInstall || history.length === 0) && installFailures > 1 && responseTo("install") === "uninstall";
}
