import type { Finding, ReplayReport, Report } from "../check/report.ts";
import {
  type DiffGroup,
  type FindingGroup,
  groupDeletions,
  groupDiffs,
  groupFindings,
  groupMoves,
  groupReasons,
  groupVersions,
  splitMessage,
} from "./grouping.ts";
import { plainDiff, plainLine, plainText } from "./plain-text.ts";
import { ruleUrl } from "./rule-docs.ts";
import {
  type Command,
  describeClusters,
  describeExcerpt,
  describeFate,
  describeFolded,
  describeLocation,
  describeMove,
  describeReason,
  describeRepair,
  describeTargets,
  describeVerdict,
  findingCounts,
  hasSeveralClusters,
  listDeleted,
  listIds,
  otherPlaces,
  replayCounts,
  reportCounts,
  splitImages,
} from "./wording.ts";

/** After more lines than this, the verdict has left the screen, so it is repeated. */
const SCREEN_LINES = 40;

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

function findingText(group: FindingGroup, paint: Paint): string {
  const { first: finding, clusters } = group;
  const { rule, severity, fix, repair } = finding;
  const heading = [
    paint("strong", plainLine(describeLocation(finding) ?? "")),
    paint(severity, severity),
    rule,
    withClusters(describeTargets(group), clusters),
    finding.preexisting && !finding.unchecked ? paint("faint", "pre-existing") : "",
  ];
  const [title, rest] = splitMessage(finding.message);
  const places = otherPlaces(group).map(({ names, at }) => plainLine(at ? `${describeLocation(at)}  ${names}` : names));
  const body = [
    paint("strong", plainText(title)),
    paint("hunk", plainLine(describeExcerpt(finding))),
    plainText(rest).replace(/^\n/, ""),
    fix && `${paint("strong", "Fix:")} ${plainText(fix).trimEnd()}`,
    repair && `${plainText(describeRepair(repair, group))}\n${indent(diffText(repair.diff, paint), 2)}`,
    places.length > 0 && `${paint("strong", "The same in:")}\n${indent(places.join("\n"), 2)}`,
    paint("faint", ruleUrl(rule) ?? ""),
  ];
  return `${heading.filter(Boolean).join("  ")}\n${indent(body.filter(Boolean).join("\n"), 2)}`;
}

function diffGroupText({ targets, clusters, blocks }: DiffGroup, paint: Paint): string {
  const parts = blocks.map(({ change, objects, diff }) => {
    const title = `${paint(change, change)} ${paint("strong", plainLine(listIds(objects)))}`;
    return `  ${title}\n${indent(diffText(diff, paint), 4)}`;
  });
  return `${paint("strong", withClusters(listIds(targets), clusters))}\n${parts.join("\n\n")}`;
}

export type TextOptions = { colour: boolean; command: Command };

export function textReport(report: Report, { colour, command }: TextOptions): string {
  const { targets, reasons } = report;
  const paint = painter(colour);
  const isSpread = hasSeveralClusters(report);
  const placed = (text: string, clusters: readonly string[]): string => withClusters(text, isSpread ? clusters : []);
  const list = (title: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? [`${paint("strong", `${title}:`)}\n${indent(lines.join("\n"), 2)}`] : [];
  const groups = groupFindings(report.findings);
  const findings = (severity: Finding["severity"]): string[] =>
    groups.filter(({ first }) => first.severity === severity).map((group) => findingText(group, paint));
  const deletions = groupDeletions(reasons).flatMap(({ fate, clusters, objects }) =>
    list(
      placed(describeFate(fate), clusters),
      listDeleted(objects).map(({ names, stateful }) => paint(stateful ? "error" : "removed", plainLine(names))),
    ),
  );
  const versions = groupVersions(report).map(({ first, others, clusters }) => {
    const [name, from, to] = first.chart ? [`chart ${first.chart}`, first.from, first.to] : splitImages(first);
    const users = listIds(
      [first, ...others].map(({ target }) => target),
      3,
    );
    return placed(`${name}  ${from ?? "(none)"} → ${to ?? "(none)"}  in ${users}`, clusters);
  });
  const verdict = `${paint(report.verdict, describeVerdict(report))}: ${reportCounts(report, command)}`;
  const paragraphs = [
    verdict,
    ...findings("error"),
    ...deletions,
    ...list(
      "To review",
      groupReasons(reasons).map((group) => {
        const [sentence, names] = describeReason(group);
        return `${paint("changed", group.first.kind)}  ${placed(sentence, group.clusters)}${names ? `\n  ${plainLine(names)}` : ""}`;
      }),
    ),
    ...findings("warning"),
    ...list("Charts and images", versions),
    ...list(
      "Moved",
      groupMoves(targets).map(({ first, clusters }) => placed(describeMove(first), clusters)),
    ),
    ...(command === "diff"
      ? [...groupDiffs(targets).map((group) => diffGroupText(group, paint)), paint("faint", describeFolded(targets))]
      : []),
    ...findings("notice"),
  ];
  const text = paragraphs.filter(Boolean).join("\n\n");
  return `${text}\n${text.split("\n", SCREEN_LINES + 1).length > SCREEN_LINES ? `\n${verdict}\n` : ""}`;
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
