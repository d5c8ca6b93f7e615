import type { ReplayReport, Report } from "../check/report.ts";
import { describeId } from "../kube/id.ts";
import { type DiffGroup, type FindingGroup, groupDiffs, groupFindings } from "./grouping.ts";
import { plainDiff, plainLine, plainText } from "./plain-text.ts";
import { ruleUrl } from "./rule-docs.ts";
import {
  type Command,
  describeClusters,
  describeFolded,
  describeLocation,
  describeRepair,
  describeVersions,
  findingCounts,
  replayCounts,
  reportCounts,
} from "./wording.ts";

// util.styleText decides by itself whether stdout has colour, and differently in each Node version.
const STYLES = {
  strong: "1",
  faint: "2",
  removed: "31",
  added: "32",
  changed: "33",
  hunk: "36",
  error: "1;31",
  warning: "1;33",
  notice: "1;36",
  pass: "1;32",
  fail: "1;31",
  incomplete: "1;33",
};

type Paint = (style: keyof typeof STYLES, text: string) => string;

const DIFF_STYLES: Record<string, keyof typeof STYLES> = { "+": "added", "-": "removed", "@": "hunk" };

function painter(colour: boolean): Paint {
  return (style, text) => (colour && text ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text);
}

function indent(text: string, spaces: number): string {
  return text.replace(/^(?=.)/gm, " ".repeat(spaces));
}

function withClusters(subject: string, clusters: readonly string[]): string {
  const named = describeClusters(clusters);
  return plainLine(named ? `${subject} (${named})`.trimStart() : subject);
}

function diffText(diff: string, paint: Paint): string {
  return plainDiff(diff)
    .split("\n")
    .map((line) => {
      const style = DIFF_STYLES[line.charAt(0)];
      return style ? paint(style, line) : line;
    })
    .join("\n");
}

function findingText({ finding, clusters }: FindingGroup, paint: Paint): string {
  const { rule, severity, target, message, fix, repair } = finding;
  const heading = [
    paint("strong", plainLine(describeLocation(finding) ?? "")),
    paint(severity, severity),
    rule,
    withClusters(target ? describeId(target) : "", clusters),
    finding.preexisting ? paint("faint", "pre-existing") : "",
  ];
  const lines = [heading.filter(Boolean).join("  "), indent(plainText(message).trimEnd(), 2)];
  if (fix) lines.push(indent(`${paint("strong", "Fix:")} ${plainText(fix).trimEnd()}`, 2));
  if (repair) lines.push(indent(plainText(describeRepair(repair, fix)), 2), indent(diffText(repair.diff, paint), 4));
  const url = ruleUrl(rule);
  if (url) lines.push(indent(paint("faint", url), 2));
  return lines.join("\n");
}

function targetDiffText({ target, clusters, changes, folded }: DiffGroup, paint: Paint): string {
  const heading = [
    paint("strong", withClusters(describeId(target), clusters)),
    target.chart ? plainLine(`chart ${target.chart.name} ${describeVersions(target.chart)}`) : "",
    target.deleted ? paint("removed", "deleted") : "",
  ];
  const lines = [heading.filter(Boolean).join("  ")];
  for (const { from, to } of target.images ?? []) {
    lines.push(`  image ${plainLine(`${from ?? "(none)"} → ${to ?? "(none)"}`)}`);
  }
  if (folded > 0) lines.push(`  ${paint("faint", describeFolded(folded))}`);
  for (const change of changes) {
    const title = `${paint(change.change, change.change)} ${paint("strong", plainLine(describeId(change)))}`;
    lines.push("", `  ${title}`, indent(diffText(change.diff, paint), 4));
  }
  return lines.join("\n");
}

export type TextOptions = { colour: boolean; command: Command };

export function textReport(report: Report, options: TextOptions): string {
  const paint = painter(options.colour);
  const diffs = options.command === "diff" ? groupDiffs(report.targets) : [];
  const paragraphs = [
    ...diffs.map((group) => targetDiffText(group, paint)),
    ...groupFindings(report.findings).map((group) => findingText(group, paint)),
    `${paint(report.verdict, report.verdict)}: ${reportCounts(report, options.command)}`,
  ];
  return `${paragraphs.join("\n\n")}\n`;
}

/** A line for each commit, and in full only the findings that would have blocked it. */
export function textReplay(report: ReplayReport, options: { colour: boolean }): string {
  const paint = painter(options.colour);
  const lines = report.commits.flatMap(({ sha, subject, verdict, findings }) => {
    const counts = findings.length > 0 ? paint("faint", `  (${findingCounts(findings)})`) : "";
    const heading = `${sha.slice(0, 8)}  ${paint(verdict, verdict.padEnd(10))}  ${plainLine(subject)}${counts}`;
    const blocking = findings.filter(({ severity }) => severity === (verdict === "incomplete" ? "warning" : "error"));
    return [heading, ...groupFindings(blocking).map((group) => `${indent(findingText(group, paint), 4)}\n`)];
  });
  return `${`${lines.join("\n").trimEnd()}\n\n${replayCounts(report)}`.trimStart()}\n`;
}
