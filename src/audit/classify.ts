import type { Platform } from "../config/platform.ts";
import { notChecked } from "../findings/open-problems.ts";
import type { Diagnostic } from "../findings/problem.ts";
import { type KubeObject, valueAt } from "../kube/object.ts";
import type { ReleaseEvent } from "./events.ts";
import { failureProblems, hasFailed } from "./failure.ts";
import { THE_RELEASE } from "./fixes.ts";
import { findLatch, type Latch } from "./latch.ts";
import { quoteError } from "./quote-error.ts";
import { readStatus } from "./status.ts";
import { uninstallRemediated } from "./uninstall.ts";

export interface Diagnosis {
  problems: Diagnostic[];
  /** Kept apart, as evidence from a render may yet confirm or clear it. */
  latch?: Latch;
}

/** What a release's own status and events tell. */
export function classify(release: KubeObject, events: readonly ReleaseEvent[], platform: Platform): Diagnosis {
  const status = readStatus(release);
  const { ready } = status;
  const leftOut = (why: string, fix: string): Diagnosis => {
    const state = ready && ready.status !== "True" ? ` Ready says: ${quoteError(ready.message, release)}` : "";
    return { problems: [notChecked("release", THE_RELEASE, `This release was not judged: ${why}.${state}`, fix)] };
  };

  if (valueAt(release, "spec", "suspend") === true) {
    return leftOut("it is suspended", "Resume it once Flux should manage it again.");
  }
  if (ready?.reason === "DependencyNotReady") {
    return leftOut("it waits for a dependency", "Mend the dependency, if it is failing.");
  }
  const isReady = ready?.status === "True" && status.current;
  if (!isReady && !hasFailed(status)) {
    return leftOut(
      "the first attempt at its present spec has not ended",
      "Audit again later. If this lasts, check that helm-controller is running and watches this release.",
    );
  }
  const uninstalled = uninstallRemediated(release, status, events, platform);
  return isReady
    ? { problems: uninstalled, latch: findLatch(release, status, events, platform) }
    : { problems: [...failureProblems(release, status, events), ...uninstalled] };
}
