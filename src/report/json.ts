import type { Report } from "../findings/report.ts";
import { plainJson } from "./plain-text.ts";

/** Without times, so that one input gives one report, and with each diff whole. */
export function jsonReport({ verdict, targets, findings }: Report): string {
  return plainJson({
    verdict,
    targets: targets.map((target) => ({
      ...target,
      milliseconds: undefined,
      changes: target.changes?.map((change) => ({ ...change, quietDiff: undefined })),
    })),
    findings,
  });
}
