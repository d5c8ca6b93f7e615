import type { Platform } from "../config/platform.ts";
import { type KubeObject, valueAt } from "../kube/object.ts";
import { notChecked } from "../rules/not-checked.ts";
import { type Diagnostic, diagnose } from "../rules/rule.ts";
import type { ReleaseEvent } from "./events.ts";
import { failureDiagnostics, hasFailed } from "./failure.ts";
import { THE_RELEASE } from "./fixes.ts";
import { findLatch, type Latch } from "./latch.ts";
import { quoteError } from "./quote-error.ts";
import { readStatus } from "./status.ts";
import { remediatedUninstall } from "./uninstall.ts";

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
    const state = ready && ready.status !== "True" ? ` Ready says: ${quoteError(ready.message, release)}` : "";
    return {
      diagnostics: [
        diagnose(notChecked, {
          key: "release",
          at: THE_RELEASE,
          message: `This release was not judged: ${why}.${state}`,
          fix,
        }),
      ],
    };
  };

  if (valueAt(release, "spec", "suspend") === true) {
    return leftOut(
      "it is suspended",
      "Resume it once Flux should manage it again. That applies every change since it was suspended.",
    );
  }
  if (ready?.reason === "DependencyNotReady") {
    return leftOut("it waits for a dependency", "Fix the dependency, if it is failing.");
  }
  const isReady = ready?.status === "True" && status.current;
  if (!isReady && !hasFailed(status)) {
    return leftOut(
      "the first attempt at its present spec has not ended",
      "Audit again later. If this lasts, check that helm-controller is running and watches this release.",
    );
  }
  const uninstalled = remediatedUninstall(release, status, events, platform);
  return isReady
    ? { diagnostics: uninstalled, latch: findLatch(release, status, events, platform) }
    : { diagnostics: [...failureDiagnostics(release, status, events), ...uninstalled] };
}
