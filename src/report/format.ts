import type { Finding, ReplayReport, Report } from "../check/report.ts";
import type { ResourceId } from "../kube/id.ts";
import { markdownReplay, reviewPage } from "./markdown.ts";
import { plainJson } from "./plain-text.ts";
import { type TextOptions, textReplay, textReport } from "./text.ts";

export type Format = "text" | "json" | "markdown" | "sarif" | "prometheus";

/** Every format ends in a line feed. Two list every rule, which a run with nothing to check would not load otherwise. */
export async function formatReport(report: Report, format: Format, options: TextOptions): Promise<string> {
  switch (format) {
    case "text":
      return textReport(report, options);
    case "json":
      return jsonReport(report);
    case "markdown":
      return reviewPage(report, options)();
    case "sarif":
      return (await import("./sarif.ts")).sarifReport(report);
    case "prometheus":
      return (await import("./prometheus.ts")).prometheusReport(report, options.command);
  }
}

export function formatReplay(
  report: ReplayReport,
  format: "text" | "json" | "markdown",
  options: { colour: boolean },
): string {
  if (format === "text") return textReplay(report, options);
  if (format === "markdown") return markdownReplay(report);
  const commits = report.commits.map((commit) => ({ ...commit, findings: commit.findings.map(jsonFinding) }));
  return plainJson({ commits });
}

/** Without times, so that one input gives one report, and with each diff whole. */
export function jsonReport({ verdict, impact, reasons, targets, findings }: Report): string {
  return plainJson({
    verdict,
    impact,
    // Clusters that share a reason give it once.
    reasons: reasons && [...new Map(reasons.map(({ kind, message }) => [message, { kind, message }])).values()],
    targets: targets.map((target) => ({
      ...target,
      group: undefined,
      milliseconds: undefined,
      afterMoves: undefined,
      changes: target.changes?.map((change) => ({
        ...change,
        group: undefined,
        quietDiff: undefined,
        movedFrom: jsonTarget(change.movedFrom),
        movedTo: jsonTarget(change.movedTo),
      })),
    })),
    findings: findings.map(jsonFinding),
  });
}

/** A target is always one of Flux's kinds, so its group is left out. */
const jsonTarget = (target: ResourceId | undefined): unknown => target && { ...target, group: undefined };

const jsonFinding = (finding: Finding): unknown => ({
  ...finding,
  chart: undefined,
  excerpt: undefined,
  unchecked: undefined,
  waived: undefined,
  target: jsonTarget(finding.target),
});
