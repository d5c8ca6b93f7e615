import type { Finding, Report } from "../check/report.ts";
import { plainJson } from "./plain-text.ts";

/** Without times, so that one input gives one report, and with each diff whole. */
export function jsonReport({ verdict, targets, findings }: Report): string {
  return plainJson({
    verdict,
    targets: targets.map((target) => ({
      ...target,
      group: undefined,
      milliseconds: undefined,
      changes: target.changes?.map((change) => ({ ...change, group: undefined, quietDiff: undefined })),
    })),
    findings: findings.map(jsonFinding),
  });
}

/** A target is always one of Flux's kinds, so its group is left out. */
export const jsonFinding = (finding: Finding): unknown => ({
  ...finding,
  unchecked: undefined,
  target: finding.target && { ...finding.target, group: undefined },
});
