import type { ReplayReport, Report } from "../check/report.ts";
import { jsonFinding, jsonReport } from "./json.ts";
import { markdownReplay, markdownReport } from "./markdown.ts";
import { plainJson } from "./plain-text.ts";
import { textReplay, textReport } from "./text.ts";
import type { Command } from "./wording.ts";

export type Format = "text" | "json" | "markdown" | "sarif" | "prometheus";

/** Every format ends in a line feed. Two list every rule, which a run with nothing to check would not load otherwise. */
export async function formatReport(
  report: Report,
  format: Format,
  options: { colour: boolean; command: Command },
): Promise<string> {
  switch (format) {
    case "text":
      return textReport(report, options);
    case "json":
      return jsonReport(report);
    case "markdown":
      return markdownReport(report, options);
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
  switch (format) {
    case "text":
      return textReplay(report, options);
    case "json":
      return plainJson({
        commits: report.commits.map((commit) => ({ ...commit, findings: commit.findings.map(jsonFinding) })),
      });
    case "markdown":
      return markdownReplay(report);
  }
}
