import type { Finding } from "../check/report.ts";
import type { Severity } from "../config/config.ts";
import { describeId } from "../kube/id.ts";
import { groupFindings } from "../report/grouping.ts";
import { cutToBytes, plainDiff, plainLine, plainText } from "../report/plain-text.ts";
import { ruleUrl } from "../report/rule-docs.ts";
import { count, describeClusters, describeRepair } from "../report/wording.ts";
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

/** Clusters that share a finding get one annotation. Errors come first, because GitHub's limits cut the list. */
export function annotationsOf(findings: readonly Finding[]): Annotation[] {
  const annotations = groupFindings(findings).map(({ finding, clusters }): Annotation => {
    const { rule, severity, target, file, line, fix, repair } = finding;
    const where = describeClusters(clusters);
    const title = [target ? `${rule}: ${describeId(target)}` : rule, where && `(${where})`].filter(Boolean).join(" ");
    const paragraphs = [
      finding.message,
      fix && `Fix: ${fix}`,
      repair && `${describeRepair(repair, fix)}\n${plainDiff(repair.diff)}`,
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
