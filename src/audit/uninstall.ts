import { type Action, remediationOf } from "../apply/remediation.ts";
import type { Platform } from "../config/platform.ts";
import type { KubeObject } from "../kube/object.ts";
import type { Diagnostic } from "../rules/rule.ts";
import type { ReleaseEvent } from "./events.ts";
import { quoteError } from "./quote-error.ts";
import type { ReleaseStatus } from "./status.ts";

const FAILED_REASONS = ["InstallFailed", "UpgradeFailed", "TestFailed"];

export function remediatedUninstall(
  release: KubeObject,
  status: ReleaseStatus,
  events: readonly ReleaseEvent[],
  platform: Platform,
): Diagnostic[] {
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
  return [
    {
      rule: "uninstall-remediated",
      severity: "warning",
      key: "uninstall",
      at: { kind: "field", path: remediationOf(release, action, platform).path },
      message: [
        `Remediation uninstalled this release after a failed ${action}, which deleted the objects that Helm owned,`,
        "with any CRDs and claims among them that were not marked to be kept.",
        ...(status.ready?.status === "True" ? ["A later install succeeded."] : []),
        ...(error ? [`The failure was: ${quoteError(error, release)}`] : []),
      ].join(" "),
      fix:
        "Check that no custom resources or data were lost. To retry in place from now on, set " +
        `\`${action}.strategy.name: RetryOnFailure\` (Flux 2.7 and later). If the ${action} was only slow, raise \`timeout\`.`,
      blocking: false,
    },
  ];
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
