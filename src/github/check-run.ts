import type { Verdict } from "../check/report.ts";
import { cutToBytes } from "../report/plain-text.ts";
import type { Annotation } from "./annotations.ts";
import { type Api, describeFailure, isForbidden } from "./api.ts";
import { log } from "./log.ts";

export const SUMMARY_BYTES = 65_535;

const PER_REQUEST = 50;
/** Each request counts towards the 80 a minute that may create content. */
const MOST_ANNOTATIONS = 500;
const MESSAGE_BYTES = 64_000;
const LEVELS = { error: "failure", warning: "warning", notice: "notice" } as const;

/** Where GitHub itself puts an annotation that has no file. */
const NO_FILE = ".github";

interface CheckRun {
  name: string;
  runUrl: string;
  head: string;
  verdict: Verdict;
  title: string;
  summary: string;
  annotations: readonly Annotation[];
}

export async function writeCheckRun({ octokit, repo }: Api, run: CheckRun): Promise<void> {
  const total = Math.min(run.annotations.length, MOST_ANNOTATIONS);
  const outputFrom = (start: number) => ({
    title: run.title,
    summary: run.summary,
    annotations: run.annotations.slice(start, start + PER_REQUEST).map(({ severity, file, line, title, message }) => ({
      path: file ?? NO_FILE,
      start_line: line ?? 1,
      end_line: line ?? 1,
      annotation_level: LEVELS[severity],
      title,
      message: cutToBytes(message, MESSAGE_BYTES),
    })),
  });
  try {
    const { data } = await octokit.rest.checks.create({
      ...repo,
      name: run.name,
      details_url: run.runUrl,
      head_sha: run.head,
      status: "completed",
      conclusion: run.verdict === "pass" ? "success" : "failure",
      output: outputFrom(0),
    });
    for (let sent = PER_REQUEST; sent < total; sent += PER_REQUEST) {
      // An update appends, so a retry could show each annotation twice.
      const request = { retries: 0 };
      await octokit.rest.checks.update({ ...repo, check_run_id: data.id, output: outputFrom(sent), request });
    }
  } catch (error) {
    const reason = isForbidden(error) ? "the token lacks `checks: write`, as on a fork" : describeFailure(error);
    log(`The check run could not be written (${reason}). The job summary has the findings.`);
  }
}
