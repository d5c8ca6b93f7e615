import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setOutput, summary } from "@actions/core";
import type { Finding, Report } from "../findings/report.ts";
import { type Format, formatReport } from "../report/format.ts";
import { markdownReport } from "../report/markdown.ts";
import { paragraph } from "../report/markdown-escape.ts";
import { cutToBytes } from "../report/plain-text.ts";
import { reportCounts } from "../report/wording.ts";
import { messageOf, UsageError } from "../util/errors.ts";
import { annotateByCommands, annotationsOf } from "./annotations.ts";
import type { Api } from "./api.ts";
import { SUMMARY_BYTES, writeCheckRun } from "./check-run.ts";
import { COMMENT_BYTES, keepComment } from "./comment.ts";
import type { Trigger } from "./event.ts";
import type { Inputs } from "./inputs.ts";
import { log, logFailure, warn } from "./log.ts";

/** The runner refuses a summary over 1 MiB whole, and measures it after masking secrets, which can lengthen it. */
const JOB_SUMMARY_BYTES = 1_000_000;

export interface Outcome {
  report: Report;
  /** The report's findings with the lines that GitHub shows. */
  shown: Finding[];
}

export interface Run {
  inputs: Inputs;
  trigger: Trigger;
  api: Api | undefined;
  serverUrl: string;
  repositoryUrl: string;
}

async function writeSummary(page: string): Promise<void> {
  try {
    await summary.addRaw(page).write();
  } catch (error) {
    warn(`The job summary was not written: ${messageOf(error)}`);
  }
}

/** Gives the path of the JSON report. */
function writeFiles(report: Report, { command, sarifFile, prometheusFile }: Inputs): string {
  const jsonFile = path.join(
    mkdtempSync(path.join(process.env.RUNNER_TEMP || tmpdir(), "report-")),
    "flux-preflight.json",
  );
  const files: Partial<Record<Format, string>> = { json: jsonFile, sarif: sarifFile, prometheus: prometheusFile };
  for (const [format, file] of Object.entries(files)) {
    if (!file) continue;
    const content = formatReport(report, format as Format, { colour: false, command });
    try {
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, content);
    } catch (error) {
      throw new UsageError(`The ${format} report could not be written: ${messageOf(error)}`);
    }
  }
  return jsonFile;
}

/** What needs no token comes first, so that it is there whatever the API does. */
export async function publish({ report, shown }: Outcome, { inputs, trigger, api, repositoryUrl }: Run): Promise<void> {
  const { command } = inputs;
  const head = trigger.kind === "deleted-branch" ? undefined : trigger.head;
  const onHead = { ...report, findings: shown };
  const fileUrl = (file: string, line?: number): string =>
    `${repositoryUrl}/blob/${head}/${file.split("/").map(encodeURIComponent).join("/")}${line ? `#L${line}` : ""}`;
  const page = (maxBytes: number): string => markdownReport(onHead, { command, maxBytes, fileUrl });
  const title = `${report.verdict}: ${reportCounts(report, command)}`;

  log(formatReport(onHead, "text", { colour: false, command }).trimEnd());
  setOutput("report", writeFiles(report, inputs));
  setOutput("verdict", report.verdict);
  await writeSummary(page(JOB_SUMMARY_BYTES));

  if (inputs.comment && trigger.kind === "pull-request") {
    const worthPosting = report.targets.length + report.findings.length > 0;
    if (api) await keepComment(api, trigger.number, page(COMMENT_BYTES), worthPosting);
    else warn("The comment was not written: the input token is empty.");
  }
  const annotations = annotationsOf(shown);
  annotateByCommands(
    api && head
      ? await writeCheckRun(api, { head, verdict: report.verdict, title, summary: page(SUMMARY_BYTES), annotations })
      : annotations,
  );
  if (report.verdict !== "pass") logFailure(`flux-preflight ${title}`);
}

/** For bad usage and faults of ours, which have no report. */
export async function publishFailure(message: string): Promise<void> {
  logFailure(message);
  setOutput("verdict", "incomplete");
  await writeSummary(`## ⚠️ flux-preflight: incomplete\n\n${paragraph(cutToBytes(message, SUMMARY_BYTES))}\n`);
}
