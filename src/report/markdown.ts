import type { Finding, ReplayReport, Report, TargetReport } from "../check/report.ts";
import { describeId } from "../kube/id.ts";
import { groupBy } from "../util/group-by.ts";
import { capitalised } from "../util/quote.ts";
import {
  type DiffGroup,
  type FindingGroup,
  type Group,
  groupDeletions,
  groupDiffs,
  groupFindings,
  groupMoves,
  groupReasons,
  groupTargets,
  groupVersions,
  splitMessage,
} from "./grouping.ts";
import { code, fence, htmlCode, link, paragraphs, prose, tableHead, tableRow } from "./markdown-escape.ts";
import { type Entry, type Section, writePage } from "./page.ts";
import { cutToBytes } from "./plain-text.ts";
import { ruleUrl } from "./rule-docs.ts";
import {
  type Command,
  count,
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
  describeVersions,
  findingCounts,
  hasSeveralClusters,
  listDeleted,
  listIds,
  otherPlaces,
  replayCounts,
  reportCounts,
  splitImages,
  tally,
} from "./wording.ts";

interface MarkdownOptions {
  command: Command;
  fileUrl?: (file: string, line?: number) => string;
}

const ICONS = {
  pass: "✅",
  passed: "✅",
  fail: "❌",
  failed: "❌",
  error: "❌",
  incomplete: "⚠️",
  unreachable: "⚠️",
  warning: "⚠️",
  unverified: "❔",
  notice: "ℹ️",
};

/** A longer list is folded. */
const OPEN_ROWS = 12;

/** What is left of a message, of one object's diff and of a target's objects on a page that does not fit. */
const SHORT = { bytes: 2000, objects: 12 };

/** In a diff: the longest line, and how much is shown before its first difference. */
const LONGEST_LINE = 400;
const LEAD = 40;

const shorten = (text: string): string => cutToBytes(text, SHORT.bytes);
const whole = (text: string): string => text;

function folded(summary: string, entries: Entry[], head = ""): Section {
  return { open: `\n<details><summary>${summary}</summary><br>\n\n${head}`, entries, close: "\n</details>\n" };
}

const section = (title: string, entries: Entry[], head = ""): Section => ({
  open: `### ${title}\n\n${head}`,
  entries,
  close: "\n",
});

/** Ends a line with the clusters that it holds for. */
type Placed = (text: string, clusters: readonly string[]) => string;

function item(kind: Entry["kind"], text: string, lead = ""): Entry {
  return { kind, text: `- ${lead}${prose(text)}\n`, short: () => `- ${lead}${prose(shorten(text))}\n` };
}

function findingEntry(group: FindingGroup, fileUrl: MarkdownOptions["fileUrl"]): Entry {
  const { first: finding, clusters } = group;
  const { rule, severity, fix, repair } = finding;
  const placeOf = (at: Finding): string =>
    link(code(describeLocation(at) ?? ""), at.file && fileUrl?.(at.file, at.line));
  const facts = [
    placeOf(finding),
    link(rule, ruleUrl(rule)),
    prose(describeTargets(group)),
    prose(describeClusters(clusters)),
    finding.preexisting && !finding.unchecked && "pre-existing",
  ];
  const [title, rest] = splitMessage(finding.message);
  const places = otherPlaces(group).map(({ names, at }) => `${prose(names)}${at ? ` at ${placeOf(at)}` : ""}`);
  const write = (cut: (text: string) => string): string => {
    const body = [
      `#### ${ICONS[severity]} ${prose(cut(title))}`,
      facts.filter(Boolean).join(" · "),
      finding.excerpt && fence(describeExcerpt(finding), "text"),
      paragraphs(cut(rest)),
      fix && paragraphs(cut(fix), "yaml", "**Fix:** "),
      repair && paragraphs(describeRepair(repair, group)),
      repair && fence(cut(repair.diff), "diff"),
      places.length > 0 && `**The same in:**${places.length > 1 ? ["\n", ...places].join("\n- ") : ` ${places[0]}`}`,
    ];
    return `${body.filter(Boolean).join("\n\n")}\n\n`;
  };
  return { kind: severity, text: write(whole), short: () => write(shorten) };
}

function deletionSections({ reasons }: Report, placed: Placed): Section[] {
  return groupDeletions(reasons).map(({ fate, clusters, objects }) =>
    section(
      prose(placed(describeFate(fate), clusters)),
      listDeleted(objects).map(({ names, stateful }) => item("deletion", names, stateful ? `${ICONS.warning} ` : "")),
    ),
  );
}

function describeTime(milliseconds: number): string {
  return milliseconds < 1000 ? `${Math.round(milliseconds)} ms` : `${(milliseconds / 1000).toFixed(1)} s`;
}

function targetsSection(targets: readonly TargetReport[]): Section {
  const cells: Record<string, (group: Group<TargetReport>) => string> = {
    Status: ({ first: { status, deleted } }) => (deleted ? "➖&nbsp;deleted" : `${ICONS[status]}&nbsp;${status}`),
    Target: ({ first }) => prose(describeId(first)),
    Cluster: ({ clusters }) => prose(describeClusters(clusters)),
    Chart: ({ first: { chart } }) => (chart ? prose(`${chart.name} ${describeVersions(chart)}`) : ""),
    Time: ({ first: { milliseconds } }) => (milliseconds === undefined ? "" : describeTime(milliseconds)),
  };
  const all = groupTargets(targets);
  const passed = all.filter(({ first }) => first.status === "passed");
  if (all.length > OPEN_ROWS) {
    // A target that did not pass is named above, with the cause.
    const names = passed.map(({ first }) => first);
    const lines = [...groupBy(names, ({ kind }) => kind).values()].map((same) =>
      item("target list", listIds(same, same.length)),
    );
    return folded("Targets that passed", lines);
  }
  const rows = [...all.filter((each) => !passed.includes(each)), ...passed];
  const columns = Object.entries(cells).filter(([, cell]) => rows.some(cell));
  const entries = rows.map((row): Entry => ({ kind: "target", text: tableRow(columns.map(([, cell]) => cell(row))) }));
  return folded("Targets", entries, tableHead(columns.map(([name]) => name)));
}

function versionsSection(report: Report, placed: Placed): Section {
  const entries = groupVersions(report).map(({ first, others, clusters }): Entry => {
    const [name, ...versions] = first.chart ? [first.chart, first.from, first.to] : splitImages(first);
    const { namespace, name: user } = first.target;
    const users = `${namespace && `${namespace}/`}${user}${others.length > 0 ? ` and ${others.length} more` : ""}`;
    const cells = [
      `${first.chart ? "chart " : ""}${code(name ?? "")}`,
      ...versions.map((version) => (version === null ? "none" : code(version))),
      prose(placed(users, clusters)),
    ];
    return { kind: "image change", text: tableRow(cells) };
  });
  const head = tableHead(["Name", "From", "To", "In"]);
  const open = section("Charts and images", entries.slice(0, OPEN_ROWS), head);
  return { ...open, nested: [folded(`${entries.length - OPEN_ROWS} more`, entries.slice(OPEN_ROWS), head)] };
}

/** Cuts a long line, such as a dashboard's JSON, to the part where it starts to differ from its counterpart. */
function narrowed(diff: string): string {
  const lines = diff.split("\n");
  const isLong = (line: string): boolean => line.length > LONGEST_LINE;
  const long = groupBy(lines.filter(isLong), (line) => line.slice(0, LEAD / 2));
  return lines
    .map((line) => {
      if (!isLong(line)) return line;
      const [other = ""] = long.get(`${line.startsWith("-") ? "+" : "-"}${line.slice(1, LEAD / 2)}`) ?? [];
      let same = 1;
      while (same < other.length && line[same] === other[same]) same++;
      const shown = same > 2 * LEAD ? `${line.slice(0, LEAD)}…${line.slice(same - LEAD)}` : line;
      return cutToBytes(shown, LONGEST_LINE);
    })
    .join("\n");
}

function diffEntry({ targets, clusters, blocks }: DiffGroup, isSpread: boolean): Entry {
  const kinds = new Map(blocks.flatMap(({ change, objects }) => objects.map((id) => [describeId(id), change])));
  const summary = [
    htmlCode(listIds(targets, 1)),
    isSpread && htmlCode(describeClusters(clusters)),
    tally(["added", "changed", "removed"], [...kinds.values()], (times, kind) => `${count(times, "object")} ${kind}`),
  ];
  const write = (cut: (text: string) => string, most: number): string => {
    const body = [
      `<details><summary>${summary.filter(Boolean).join(" · ")}</summary><br>`,
      ...blocks.slice(0, most).map(({ change, objects: [first, ...others], diff }) => {
        const more = others.length > 0 ? `, and so ${others.length > 1 ? "are" : "is"} ${prose(listIds(others))}` : "";
        return `**${first && prose(describeId(first))}** is ${change}${more}\n\n${fence(cut(narrowed(diff)), "diff")}`;
      }),
      blocks.length > most && `…and ${count(blocks.length - most, "more diff")}.`,
      "</details>\n",
    ];
    return body.filter(Boolean).join("\n\n");
  };
  return { kind: "diff", text: write(whole, blocks.length), short: () => write(shorten, SHORT.objects) };
}

function diffsSection(targets: readonly TargetReport[], isSpread: boolean): Section {
  const entries = groupDiffs(targets).map((group) => diffEntry(group, isSpread));
  const note = describeFolded(targets);
  const open = section("Rendered changes", entries.slice(0, OPEN_ROWS), note && `${note}\n\n`);
  return { ...open, nested: [folded(`${entries.length - OPEN_ROWS} more`, entries.slice(OPEN_ROWS))] };
}

/**
 * The review page: the job summary, the comment, and `--format markdown`. What matters most comes first.
 * It is laid out once, and the function that it gives cuts it to a size.
 */
export function reviewPage(report: Report, { command, fileUrl }: MarkdownOptions): (maxBytes?: number) => string {
  const { targets, reasons } = report;
  const title = `flux-preflight${command === "check" ? "" : ` ${command}`}: ${describeVerdict(report)}`;
  const icon = report.verdict === "pass" && report.impact === "review" ? "🔍" : ICONS[report.verdict];
  const heading = `## ${icon} ${title}\n\n${capitalised(reportCounts(report, command))}.\n\n`;
  const isSpread = hasSeveralClusters(report);
  const placed: Placed = (text, clusters) =>
    isSpread && describeClusters(clusters) ? `${text} (${describeClusters(clusters)})` : text;
  const groups = groupFindings(report.findings);
  const findings = (wanted: (finding: Finding) => unknown): Entry[] =>
    groups.filter(({ first }) => wanted(first)).map((group) => findingEntry(group, fileUrl));
  const notices = findings(({ severity }) => severity === "notice");
  const sections = [
    section(
      "Errors",
      findings(({ severity }) => severity === "error"),
    ),
    ...deletionSections(report, placed),
    section(
      "To review",
      groupReasons(reasons).map((group) => {
        const [sentence, names] = describeReason(group);
        const line = `- **${group.first.kind}** · ${prose(placed(sentence, group.clusters))}\n`;
        return { kind: "reason", text: names ? `${line}  - ${prose(names)}\n` : line };
      }),
    ),
    section(
      "Warnings",
      findings(({ severity, unchecked }) => severity === "warning" && !unchecked),
    ),
    section(
      "Not verified",
      findings(({ severity, unchecked }) => severity === "warning" && unchecked),
    ),
    versionsSection(report, placed),
    section(
      "Moved",
      groupMoves(targets).map(({ first, clusters }) => item("move", placed(describeMove(first), clusters))),
    ),
    diffsSection(targets, isSpread),
    { ...section("Details", []), nested: [folded(count(notices.length, "notice"), notices), targetsSection(targets)] },
  ];
  return (maxBytes) => writePage(heading, sections, maxBytes);
}

export function markdownReplay(report: ReplayReport): string {
  const rows = report.commits.map(({ sha, subject, verdict, findings }): Entry => {
    const cells = [code(sha.slice(0, 8)), `${ICONS[verdict]}&nbsp;${verdict}`, prose(subject), findingCounts(findings)];
    return { kind: "target", text: tableRow(cells) };
  });
  const blocked = report.commits
    .filter(({ verdict }) => verdict !== "pass")
    .map(({ sha, subject, findings }) =>
      section(
        `${code(sha.slice(0, 8))} ${prose(subject)}`,
        groupFindings(findings).map((group) => findingEntry(group, undefined)),
      ),
    );
  const table = { open: tableHead(["Commit", "Verdict", "Subject", "Findings"]), entries: rows, close: "\n" };
  return writePage(`## flux-preflight replay\n\n${capitalised(replayCounts(report))}.\n\n`, [table, ...blocked]);
}
