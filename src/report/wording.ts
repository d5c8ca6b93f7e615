import type { Finding, Repair, ReplayReport, Report, TargetReport, Verdict } from "../check/report.ts";
import type { Severity } from "../config/config.ts";
import { groupFindings } from "./grouping.ts";

export type Command = "check" | "diff" | "audit";

const SEVERITIES: readonly Severity[] = ["error", "warning", "notice"];
const CLUSTERS_NAMED = 4;

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** `1 error, 2 warnings`, counting a finding that many clusters share once. */
export function findingCounts(findings: readonly Finding[]): string {
  const groups = groupFindings(findings);
  const counts = SEVERITIES.flatMap((severity) => {
    const { length } = groups.filter(({ finding }) => finding.severity === severity);
    return length > 0 ? count(length, severity) : [];
  });
  return counts.join(", ") || "no findings";
}

function targetCounts({ targets }: Report, command: Command): string {
  const present = targets.filter(({ deleted }) => !deleted);
  const exceptions = (["failed", "unreachable", "unverified"] as const).flatMap((status) => {
    const { length } = present.filter((target) => target.status === status);
    return length > 0 ? `${length} ${status}` : [];
  });
  const total =
    command === "audit" ? `${count(present.length, "release")} read` : `${count(present.length, "target")} checked`;
  return exceptions.length > 0 ? `${total} (${exceptions.join(", ")})` : total;
}

/** What follows the verdict: `1 error; 3 targets checked (1 failed)`. */
export function reportCounts(report: Report, command: Command): string {
  if (command !== "audit" && report.targets.length + report.findings.length === 0) {
    return "nothing that Flux applies is affected";
  }
  const counts = [findingCounts(report.findings), targetCounts(report, command)];
  if (command === "diff") {
    const { length } = report.targets.flatMap(({ changes = [] }) => changes);
    counts.push(`${count(length, "object")} ${length === 1 ? "differs" : "differ"}`);
  }
  return counts.join("; ");
}

export function replayCounts({ commits }: ReplayReport): string {
  const having = (wanted: Verdict): number => commits.filter(({ verdict }) => verdict === wanted).length;
  const counts = `${having("pass")} pass, ${having("fail")} fail, ${having("incomplete")} incomplete`;
  return `${count(commits.length, "commit")} replayed: ${counts}`;
}

/** Empty where the repository has no cluster folder. */
export function describeClusters(clusters: readonly string[]): string {
  const named = clusters.filter((cluster) => cluster !== "." && cluster !== "");
  if (named.length <= CLUSTERS_NAMED) return named.join(", ");
  return `${named.slice(0, CLUSTERS_NAMED - 1).join(", ")} and ${named.length - CLUSTERS_NAMED + 1} more`;
}

export function describeLocation({ file, line }: Finding): string | undefined {
  return file !== undefined && line !== undefined ? `${file}:${line}` : file;
}

/** `1.0.0 → 1.1.0`, or the one version that there is. */
export function describeVersions({ from, to }: NonNullable<TargetReport["chart"]>): string {
  return from && to && from !== to ? `${from} → ${to}` : (to ?? from ?? "");
}

/** Leads into the repair's diff, without repeating what the fix has said. */
export function describeRepair({ applied, file, description }: Repair, fix: string): string {
  const lead = applied
    ? `This edit was made to ${file}:`
    : `\`flux-preflight check --fix\` makes this edit to ${file}:`;
  return fix.includes(description) ? lead : `${description} ${lead}`;
}

export function describeFolded(objects: number): string {
  return `Labels and checksums that only follow the chart's version change in ${count(objects, "object")}.`;
}
