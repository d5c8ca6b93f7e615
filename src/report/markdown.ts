import type { ReplayReport, Report, TargetReport } from "../check/report.ts";
import { describeId } from "../kube/id.ts";
import { memoize } from "../util/memoize.ts";
import { capitalised } from "../util/quote.ts";
import { type DiffGroup, type FindingGroup, groupDiffs, groupFindings } from "./grouping.ts";
import { code, fence, htmlCode, link, paragraph, prose, tableHead, tableRow } from "./markdown-escape.ts";
import { type Entry, type Section, writePage } from "./page.ts";
import { cutToBytes } from "./plain-text.ts";
import { ruleUrl } from "./rule-docs.ts";
import {
  type Command,
  count,
  describeClusters,
  describeFolded,
  describeLocation,
  describeRepair,
  describeVersions,
  findingCounts,
  replayCounts,
  reportCounts,
  tally,
} from "./wording.ts";

interface MarkdownOptions {
  command: Command;
  maxBytes?: number;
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

const shorten = (text: string): string => cutToBytes(text, SHORT.bytes);
const whole = (text: string): string => text;

function folded(summary: string, entries: Entry[], head = ""): Section {
  return { open: `\n<details><summary>${summary}</summary><br>\n\n${head}`, entries, close: "\n</details>\n" };
}

function findingEntry({ finding, clusters }: FindingGroup, fileUrl: MarkdownOptions["fileUrl"]): Entry {
  const { rule, severity, target, file, line, message, fix, repair } = finding;
  const location = code(describeLocation(finding) ?? "");
  const heading = [
    `${ICONS[severity]} ${link(rule, ruleUrl(rule))}`,
    target && prose(describeId(target)),
    link(location, file && fileUrl?.(file, line)),
    prose(describeClusters(clusters)),
    finding.preexisting && "pre-existing",
  ];
  const write = (cut: (text: string) => string): string => {
    const body = [
      paragraph(cut(message)),
      fix && `**Fix:** ${paragraph(cut(fix))}`,
      repair && paragraph(describeRepair(repair, fix)),
      repair && fence(cut(repair.diff), "diff"),
    ];
    return `#### ${heading.filter(Boolean).join(" · ")}\n\n${body.filter(Boolean).join("\n\n")}\n\n`;
  };
  return { kind: severity, text: write(whole), short: () => write(shorten) };
}

function findingsSection(title: string, groups: FindingGroup[], fileUrl: MarkdownOptions["fileUrl"]): Section {
  const entries = groups.map((group) => findingEntry(group, fileUrl));
  const having = (severity: string): Entry[] => entries.filter(({ kind }) => kind === severity);
  const nested = folded(count(having("notice").length, "notice"), having("notice"));
  return { open: `### ${title}\n\n`, entries: [...having("error"), ...having("warning")], nested, close: "\n" };
}

function describeTime(milliseconds: number): string {
  return milliseconds < 1000 ? `${Math.round(milliseconds)} ms` : `${(milliseconds / 1000).toFixed(1)} s`;
}

function targetsSection(targets: readonly TargetReport[]): Section {
  const cells: Record<string, (target: TargetReport) => string> = {
    Status: ({ status, deleted }) => (deleted ? "➖&nbsp;deleted" : `${ICONS[status]}&nbsp;${status}`),
    Target: (target) => prose(describeId(target)),
    Cluster: ({ cluster }) => prose(describeClusters([cluster])),
    Chart: ({ chart }) => (chart ? prose(`${chart.name} ${describeVersions(chart)}`) : ""),
    Time: ({ milliseconds }) => (milliseconds === undefined ? "" : describeTime(milliseconds)),
  };
  const columns = Object.entries(cells).filter(([, cell]) => targets.some(cell));
  const head = tableHead(columns.map(([title]) => title));
  const rows = (list: TargetReport[]): Entry[] =>
    list.map((target) => ({ kind: "target", text: tableRow(columns.map(([, cell]) => cell(target))) }));

  const notable = (["failed", "unreachable", "unverified", "passed"] as const).flatMap((wanted) =>
    targets.filter(({ status, deleted }) => status === wanted && (deleted || status !== "passed")),
  );
  const passed = targets.filter(({ status, deleted }) => status === "passed" && !deleted);
  if (targets.length <= OPEN_ROWS) {
    return { open: `### Targets\n\n${head}`, entries: rows([...notable, ...passed]), close: "\n" };
  }
  const nested = folded(`${ICONS.passed} ${passed.length} passed`, rows(passed), head);
  return { open: `### Targets\n\n${notable.length > 0 ? head : ""}`, entries: rows(notable), nested, close: "\n" };
}

function imagesSection(targets: readonly TargetReport[]): Section {
  const users = new Map<string, Set<string>>();
  for (const { namespace, name, images = [] } of targets) {
    const user = namespace ? `${namespace}/${name}` : name;
    for (const { from, to } of images) memoize(users, JSON.stringify([from, to]), () => new Set<string>()).add(user);
  }
  const entries = [...users].map(([pair, names]): Entry => {
    const images = (JSON.parse(pair) as (string | null)[]).map((image) => (image === null ? "none" : code(image)));
    const [first = "", ...others] = names;
    const usedBy = `${prose(first)}${others.length > 0 ? ` and ${others.length} more` : ""}`;
    return { kind: "image change", text: tableRow([...images, usedBy]) };
  });
  const head = tableHead(["From", "To", "In"]);
  if (entries.length <= OPEN_ROWS) return { open: `### Images\n\n${head}`, entries, close: "\n" };
  const nested = folded(count(entries.length, "image change"), entries, head);
  return { open: "### Images\n", entries: [], nested, close: "\n" };
}

function diffEntry(group: DiffGroup): Entry {
  const { target, clusters, changes } = group;
  const kinds = changes.map(({ change }) => change);
  const counts = tally(["added", "changed", "removed"], kinds, (times, kind) => `${count(times, "object")} ${kind}`);
  const summary = [
    htmlCode(describeId(target)),
    describeClusters(clusters) && htmlCode(describeClusters(clusters)),
    counts || "only the chart's version",
  ];
  const write = (cut: (text: string) => string, objects: number): string => {
    const body = [
      `<details><summary>${summary.filter(Boolean).join(" · ")}</summary><br>`,
      ...changes
        .slice(0, objects)
        .map((change) => `**${prose(describeId(change))}** ${change.change}\n\n${fence(cut(change.diff), "diff")}`),
      changes.length > objects && `…and ${count(changes.length - objects, "more object")}.`,
      group.folded > 0 && describeFolded(group.folded),
      "</details>\n",
    ];
    return body.filter(Boolean).join("\n\n");
  };
  return { kind: "diff", text: write(whole, changes.length), short: () => write(shorten, SHORT.objects) };
}

function diffsSection(targets: readonly TargetReport[]): Section {
  const entries = groupDiffs(targets).map(diffEntry);
  const open = "### Rendered changes\n\n";
  if (entries.length <= OPEN_ROWS) return { open, entries, close: "\n" };
  return { open, entries: [], nested: folded(`Diffs of ${entries.length} targets`, entries), close: "\n" };
}

/** The review page: the job summary, the comment, and `--format markdown`. */
export function markdownReport(report: Report, { command, maxBytes, fileUrl }: MarkdownOptions): string {
  const title = `flux-preflight${command === "check" ? "" : ` ${command}`}: ${report.verdict}`;
  const heading = `## ${ICONS[report.verdict]} ${title}\n\n${capitalised(reportCounts(report, command))}.\n\n`;
  const groups = groupFindings(report.findings);
  const isGap = ({ finding }: FindingGroup): boolean => finding.unchecked === true;
  const checked = groups.filter((group) => !isGap(group));
  const sections = [
    findingsSection("Findings", checked, fileUrl),
    targetsSection(report.targets),
    imagesSection(report.targets),
    diffsSection(report.targets),
    findingsSection("Not verified", groups.filter(isGap), fileUrl),
  ];
  return writePage(heading, sections, maxBytes);
}

export function markdownReplay(report: ReplayReport): string {
  const rows = report.commits.map(({ sha, subject, verdict, findings }): Entry => {
    const cells = [code(sha.slice(0, 8)), `${ICONS[verdict]}&nbsp;${verdict}`, prose(subject), findingCounts(findings)];
    return { kind: "target", text: tableRow(cells) };
  });
  const blocked = report.commits
    .filter(({ verdict }) => verdict !== "pass")
    .map(({ sha, subject, findings }) =>
      findingsSection(`${code(sha.slice(0, 8))} ${prose(subject)}`, groupFindings(findings), undefined),
    );
  const table = { open: tableHead(["Commit", "Verdict", "Subject", "Findings"]), entries: rows, close: "\n" };
  return writePage(`## flux-preflight replay\n\n${capitalised(replayCounts(report))}.\n\n`, [table, ...blocked]);
}
