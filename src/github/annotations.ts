import type { Finding } from "../check/report.ts";
import type { Severity } from "../config/config.ts";
import { groupFindings, splitMessage } from "../report/grouping.ts";
import { cutToBytes, plainDiff, plainLine, plainText } from "../report/plain-text.ts";
import { ruleUrl } from "../report/rule-docs.ts";
import { count, describeClusters, describeLocation, describeRepair, listIds } from "../report/wording.ts";
import { messageOf } from "../util/errors.ts";
import { groupBy } from "../util/group-by.ts";
import type { Checkout } from "./checkout.ts";
import { annotate, log } from "./log.ts";

export interface Annotation {
  severity: Severity;
  file: string | undefined;
  line: number | undefined;
  title: string;
  message: string;
}

const TITLE_BYTES = 255;
const ORDER: readonly Severity[] = ["error", "warning", "notice"];

/** A cause gets one annotation on each of its lines. Errors come first, because GitHub's limits cut the list. */
export function annotationsOf(findings: readonly Finding[]): Annotation[] {
  const groups = [...groupBy(findings, describeLocation).values()].flatMap(groupFindings);
  const annotations = groups.map((group): Annotation => {
    const { first: finding, others, clusters } = group;
    const { rule, severity, file, line, fix, repair } = finding;
    const [title] = splitMessage(finding.message);
    const targets = listIds([finding, ...others].flatMap(({ target }) => target ?? []));
    // The job's log shows no title, so the message repeats it.
    const paragraphs = [
      finding.message,
      fix && `Fix: ${fix}`,
      repair && `${describeRepair(repair, group)}\n${plainDiff(repair.diff)}`,
      [rule, targets, describeClusters(clusters)].filter(Boolean).join(" · "),
      ruleUrl(rule),
    ];
    const message = plainText(paragraphs.filter(Boolean).join("\n\n"));
    return { severity, file, line, title: cutToBytes(plainLine(title), TITLE_BYTES), message };
  });
  return annotations.sort((a, b) => ORDER.indexOf(a.severity) - ORDER.indexOf(b.severity));
}

/** Annotates the job itself, which needs no token. */
export function annotateByCommands(annotations: readonly Annotation[]): void {
  let unshown = 0;
  for (const { severity, file, line, title, message } of annotations) {
    if (!annotate(severity, message, { title, file: file && plainLine(file), startLine: line })) unshown++;
  }
  if (unshown > 0)
    log(`GitHub shows no more annotations for a step. The job summary has ${count(unshown, "more finding")}.`);
}

/** Where `line` of a diff's old side is on its new side. A line that only the old side has goes to its hunk. */
export function lineThrough(diff: string, line: number): number {
  let shift = 0;
  for (const hunk of diff.matchAll(/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm)) {
    const [oldStart = 1, oldLines = 1, newStart = 1, newLines = 1] = hunk.slice(1).map((number) => Number(number ?? 1));
    // An empty range names the line before it.
    if (line < oldStart + (oldLines === 0 ? 1 : 0)) break;
    if (line < oldStart + oldLines) return Math.max(1, newStart + Math.min(line - oldStart, Math.max(0, newLines - 1)));
    shift += newLines - oldLines;
  }
  return line + shift;
}

/** Findings have the test merge's lines, while GitHub shows annotations on the pull request's own files. */
export async function onHeadLines(findings: Finding[], checkout: Checkout, head: string): Promise<Finding[]> {
  const located = new Set(findings.flatMap(({ file, line }) => (file && line ? file : [])));
  if (located.size === 0) return findings;
  const diffs = new Map<string | undefined, string>();
  try {
    await checkout.fetchCommit(head);
    const diff = ["diff", "--no-color", "--no-ext-diff", "--no-textconv", "--no-renames", "--text", "HEAD", head];
    const modified = await checkout.git.records(...diff, "--name-only", "-z", "--diff-filter=M", "--", ":/");
    const files = modified.filter((file) => located.has(file));
    if (files.length === 0) return findings;
    // One command for all files, so that a partial clone fetches them together.
    const paths = files.map((file) => `:(top,literal)${file}`);
    const patch = await checkout.git.output([...diff, "-U0", "--inter-hunk-context=0", "--", ...paths]);
    const parts = patch.toString().split("\ndiff --git ");
    if (parts.length === files.length) for (const [index, part] of parts.entries()) diffs.set(files[index], part);
  } catch (error) {
    log(`Annotations keep the lines of the test merge. ${messageOf(error)}`);
  }
  return findings.map((finding) => {
    const diff = diffs.get(finding.file);
    return diff && finding.line ? { ...finding, line: lineThrough(diff, finding.line) } : finding;
  });
}
