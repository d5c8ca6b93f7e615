import type { Platform } from "../config/platform.ts";
import { fieldsAt, type KeyPath, type KubeObject, textAt } from "../kube/object.ts";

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
