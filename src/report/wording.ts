import type { Finding, Repair, ReplayReport, Report, TargetReport, Verdict } from "../check/report.ts";
import type { Severity } from "../config/config.ts";
import { listWords } from "../util/quote.ts";
import { groupFindings } from "./grouping.ts";

export type Command = "check" | "diff" | "audit";

const SEVERITIES: readonly Severity[] = ["error", "warning", "notice"];
const CLUSTERS_NAMED = 4;

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** How often each of `kinds` occurs in `found`, as a list that leaves out those that do not. */
export function tally(kinds: readonly string[], found: readonly string[], describe: typeof count): string {
  const counts = kinds.map((kind) => [found.filter((each) => each === kind).length, kind] as const);
  return counts.flatMap(([times, kind]) => (times > 0 ? describe(times, kind) : [])).join(", ");
}

/** `1 error, 2 warnings`, counting a finding that many clusters share once. */
export function findingCounts(findings: readonly Finding[]): string {
  const severities = groupFindings(findings).map(({ finding }) => finding.severity);
  return tally(SEVERITIES, severities, count) || "no findings";
}

function targetCounts({ targets }: Report, command: Command): string {
  const statuses = targets.filter(({ deleted }) => !deleted).map(({ status }) => status);
  const exceptions = tally(["failed", "unreachable", "unverified"], statuses, (times, status) => `${times} ${status}`);
  const total =
    command === "audit" ? `${count(statuses.length, "release")} read` : `${count(statuses.length, "target")} checked`;
  return exceptions ? `${total} (${exceptions})` : total;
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
  return listWords(named, named.length > CLUSTERS_NAMED ? CLUSTERS_NAMED - 1 : CLUSTERS_NAMED);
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
