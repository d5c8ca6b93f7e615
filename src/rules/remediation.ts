import type { Platform } from "../config/platform.ts";
import type { KeyPath } from "../kube/object.ts";
import { fieldsAt, type KubeObject, textAt } from "../kube/object.ts";

export type Action = "install" | "upgrade";

/** What helm-controller does when Helm has begun to apply a release and fails. */
interface Remediation {
  /** `retry` upgrades again in place; `none` leaves the failed release as it is. */
  response: "retry" | "rollback" | "uninstall" | "none";
  /** It goes on without limit, rather than stall. */
  endless: boolean;
  /** The setting that decides the response. */
  path: KeyPath;
}

export function remediationOf(release: KubeObject, action: Action, { gates }: Platform): Remediation {
  const strategy = textAt(release, "spec", action, "strategy", "name");
  if (strategy === undefined ? gates.retryOnFailure : strategy === "RetryOnFailure") {
    return { response: "retry", endless: true, path: ["spec", action, "strategy"] };
  }
  const path = ["spec", action, "remediation"];
  const settings = fieldsAt(release, ...path);
  const retries = typeof settings.retries === "number" ? settings.retries : 0;
  const endless = retries < 0;
  if (retries === 0 && settings.remediateLastFailure !== true) return { response: "none", endless, path };
  if (action === "install") {
    return { response: "uninstall", endless, path: [...path, retries === 0 ? "remediateLastFailure" : "retries"] };
  }
  const response = settings.strategy === "uninstall" ? "uninstall" : "rollback";
  return { response, endless, path: [...path, "strategy"] };
}

/** A sentence on what follows an upgrade that can never succeed. */
export function afterRefusedUpgrade(release: KubeObject, platform: Platform): string {
  const { response, endless } = remediationOf(release, "upgrade", platform);
  if (response === "uninstall") return "Flux will then uninstall the release, as upgrade.remediation.strategy asks.";
  if (response === "retry") return "The release will loop, retrying the upgrade without end.";
  if (endless) return "The release will loop between upgrade and rollback without end.";
  return `The release will ${response === "rollback" ? "roll back and stall" : "stall"} until somebody steps in.`;
}
