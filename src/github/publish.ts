import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setOutput, summary } from "@actions/core";
import { type Finding, type Report, withKnownImpact } from "../check/report.ts";
import { type Format, formatReport } from "../report/format.ts";
import { reviewPage } from "../report/markdown.ts";
import { link, paragraphs } from "../report/markdown-escape.ts";
import { cutToBytes } from "../report/plain-text.ts";
import { textReport } from "../report/text.ts";
import { describeVerdict, reportCounts } from "../report/wording.ts";
import { messageOf, UsageError } from "../util/errors.ts";
import { annotateByCommands, annotationsOf } from "./annotations.ts";
import { SUMMARY_BYTES, writeCheckRun } from "./check-run.ts";
import { COMMENT_BYTES, keepComment } from "./comment.ts";
import type { ActionContext, Inputs } from "./context.ts";
import { log, logFailure, warn } from "./log.ts";

/** The runner refuses a summary over 1 MiB whole, and measures it after masking secrets, which can lengthen it. */
const JOB_SUMMARY_BYTES = 1_000_000;

export interface Outcome {
  report: Report;
  /** The report's findings with the lines that GitHub shows. */
  shown: Finding[];
}

async function writeSummary(page: string): Promise<void> {
  try {
    await summary.addRaw(page).write();
  } catch (error) {
    warn(`The job summary was not written: ${messageOf(error)}`);
  }
}

/** Gives the path of the JSON report. */
async function writeFiles(report: Report, { command, sarifFile, prometheusFile }: Inputs): Promise<string> {
  const folder = mkdtempSync(path.join(process.env.RUNNER_TEMP || tmpdir(), "report-"));
  const jsonFile = path.join(folder, "flux-preflight.json");
  const files: Partial<Record<Format, string>> = { json: jsonFile, sarif: sarifFile, prometheus: prometheusFile };
  for (const [format, file] of Object.entries(files)) {
    if (!file) continue;
    const content = await formatReport(report, format as Format, { colour: false, command });
    try {
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, content);
    } catch (error) {
      throw new UsageError(`The ${format} report could not be written: ${messageOf(error)}`);
    }
  }
  return jsonFile;
}

/** The outputs that need no token come first, so that an API failure cannot lose them. */
export async function publish({ report, shown }: Outcome, action: ActionContext): Promise<void> {
  const { inputs, trigger, api, repositoryUrl, runUrl, checkName: name } = action;
  const { command } = inputs;
  const head = trigger.kind === "deleted-branch" ? undefined : trigger.head;
  const onHead = { ...report, findings: shown };
  const fileUrl = (file: string, line?: number): string =>
    `${repositoryUrl}/blob/${head}/${file.split("/").map(encodeURIComponent).join("/")}${line ? `#L${line}` : ""}`;
  const title = `${describeVerdict(report)}: ${reportCounts(report, command)}`;

  log(textReport(onHead, { colour: false, command }).trimEnd());
  const assessed = withKnownImpact(report);
  setOutput("report", await writeFiles(assessed, inputs));
  setOutput("impact", assessed.impact);
  setOutput("verdict", report.verdict);
  const page = reviewPage(onHead, { command, fileUrl });
  await writeSummary(page(JOB_SUMMARY_BYTES));
  const annotations = annotationsOf(shown);
  annotateByCommands(annotations);

  if (inputs.comment && trigger.kind === "pull-request") {
    const worthPosting = report.targets.length + report.findings.length > 0 || report.impact === "review";
    if (api) await keepComment(api, trigger.number, page(COMMENT_BYTES), worthPosting);
    else warn("The comment was not written: the input token is empty.");
  }
  if (api && head) {
    // GitHub ignores details_url from the workflow's own token, so the page links to the run too.
    const lead = `${link("Open the workflow run", runUrl)}\n\n`;
    const summary = lead + page(SUMMARY_BYTES - Buffer.byteLength(lead));
    await writeCheckRun(api, { name, head, runUrl, verdict: report.verdict, title, summary, annotations });
  }
  if (report.verdict !== "pass") logFailure(`flux-preflight ${title}`);
}

/** For bad usage and internal errors, which have no report. */
export async function publishFailure(message: string): Promise<void> {
  logFailure(message);
  setOutput("verdict", "incomplete");
  setOutput("impact", "review");
  await writeSummary(`## ⚠️ flux-preflight: incomplete\n\n${paragraphs(cutToBytes(message, SUMMARY_BYTES))}\n`);
}
