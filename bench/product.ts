import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { EXIT_CODES, type ReplayReport, type Report } from "../src/check/report.ts";
import { type Bench, type Contender, homeOf } from "./contender.ts";
import { type Repository, writeFiles } from "./repository.ts";
import { commandLine, shellWords } from "./shell.ts";
import type { Command } from "./timing.ts";

export interface Job {
  name: string;
  repository: Repository;
  /** How many HelmReleases and FluxInstances the report must list. */
  targets: number;
  /** The one rule that must fail the run. */
  fails?: string;
  /** How many findings must offer a repair. */
  repairs?: number;
  /** No chart can be fetched. */
  unreachable?: boolean;
  all?: boolean;
  warm?: boolean;
  /** In place of the nearby chart host. */
  origin?: string;
}

function verifyReport(report: Report, code: number | null, { targets, fails, repairs, unreachable }: Job): void {
  const [verdict, status] = unreachable
    ? (["incomplete", "unreachable"] as const)
    : fails
      ? (["fail", "failed"] as const)
      : (["pass", "passed"] as const);
  const errors = report.findings.filter(({ severity }) => severity === "error").map(({ rule }) => rule);
  const statuses = report.targets.filter(({ kind }) => kind !== "Kustomization").map(({ status }) => status);
  assert.deepEqual([...new Set(errors)], fails ? [fails] : []);
  assert.deepEqual([report.verdict, code], [verdict, EXIT_CODES[verdict]]);
  assert.deepEqual(statuses, Array(targets).fill(status));
  if (repairs) assert.equal(report.findings.filter(({ repair }) => repair).length, repairs);
}

export function cliCommand(bench: Bench, job: Job, args: readonly string[]): Command {
  const { home, env } = homeOf(bench, job.name);
  return {
    program: process.execPath,
    args: [path.join(bench.dist, "cli.js"), ...args, "--mirror", `*=${job.origin ?? bench.hosts.charts}`],
    cwd: job.repository.folder,
    env: { ...env, FLUX_PREFLIGHT_CACHE: path.join(home, "cache") },
  };
}

export function cli(bench: Bench, job: Job, verb: "check" | "diff" = "check"): Contender {
  const command = cliCommand(bench, job, [verb, ...(job.all ? ["--all"] : ["--base", "main"]), "--format", "json"]);
  const { empty } = homeOf(bench, job.name);
  return {
    name: job.name,
    command,
    counted: true,
    ...(job.warm ? { prime: `${empty} && ${commandLine(command)}` } : { reset: empty }),
    verify({ stdout, code }): void {
      const report: Report = JSON.parse(stdout);
      verifyReport(report, code, job);
      if (verb === "diff") assert(report.targets.every(({ changes }) => changes?.length));
    },
  };
}

/** `job.targets` is the number of commits. */
export function replay(bench: Bench, job: Job): Contender {
  return {
    name: job.name,
    command: cliCommand(bench, job, ["replay", "--last", String(job.targets), "--format", "json"]),
    counted: true,
    reset: homeOf(bench, job.name).empty,
    verify({ stdout }, { bytes }): void {
      const verdicts = (JSON.parse(stdout) as ReplayReport).commits.map(({ verdict }) => verdict);
      assert.deepEqual(verdicts, Array(job.targets).fill("pass"));
      assert(bytes > 0, "no chart was fetched");
    },
  };
}

/** Pull request 1 on a fresh runner. A warm run restores what a run on the default branch saved. */
export function action(bench: Bench, job: Job): Contender {
  const name = `${job.name}-action`;
  const { repository } = job;
  const { github, charts } = bench.hosts;
  const { home, env, empty } = homeOf(bench, name);
  const [workspace, output, summary] = ["workspace", "output", "summary"].map((file) => path.join(home, file)) as [
    string,
    string,
    string,
  ];
  const git = (...args: string[]): string => shellWords("git", "-C", workspace, ...args);
  const freshRunner = (sha: string): string =>
    [
      empty,
      shellWords("mkdir", workspace, path.join(home, "temp")),
      shellWords("touch", output, summary),
      git("init", "--quiet"),
      git("remote", "add", "origin", repository.url),
      // As actions/checkout does. With a ref, the later fetch of base leaves out what is here.
      git("fetch", "--quiet", "--depth=1", `file://${repository.folder}`, `+${sha}:refs/remotes/pull/1/merge`),
      git("checkout", "--quiet", "--detach", sha),
    ].join(" && ");

  const onEvent = (event: string, sha: string, ref: string, payload: object): Command => {
    const file = `events/${name}-${event}.json`;
    writeFiles(bench.folder, { [file]: JSON.stringify({ repository: { default_branch: "main" }, ...payload }) });
    const runner = {
      RUNNER_TEMP: path.join(home, "temp"),
      RUNNER_TOOL_CACHE: path.join(home, "tools"),
      ACTIONS_CACHE_URL: `${github}/caches/${name}/`,
      ACTIONS_RUNTIME_TOKEN: "runtime-token",
      GITHUB_WORKSPACE: workspace,
      GITHUB_REPOSITORY: `acme/${repository.name}`,
      GITHUB_SERVER_URL: github,
      GITHUB_API_URL: `${github}/api/v3`,
      GITHUB_EVENT_NAME: event,
      GITHUB_EVENT_PATH: path.join(bench.folder, file),
      GITHUB_SHA: sha,
      GITHUB_REF: ref,
      GITHUB_OUTPUT: output,
      GITHUB_STEP_SUMMARY: summary,
      INPUT_TOKEN: "github-token",
      INPUT_MIRRORS: `*=${job.origin ?? charts}`,
      INPUT_ALL: String(Boolean(job.all)),
    };
    const args = [path.join(bench.dist, "action.js")];
    return { program: process.execPath, args, cwd: workspace, env: { ...env, ...runner } };
  };

  const { base, head, merge, changedFiles } = repository;
  const pull = { number: 1, head: { sha: head }, base: { ref: "main", sha: base }, changed_files: changedFiles.length };
  const onMain = commandLine(onEvent("workflow_dispatch", head, "refs/heads/main", {}));
  return {
    name,
    command: onEvent("pull_request", merge, "refs/pull/1/merge", { number: 1, pull_request: pull }),
    counted: true,
    prime: job.warm ? `${freshRunner(head)} && ${onMain}` : undefined,
    reset: freshRunner(merge),
    verify({ code, stdout }): void {
      const file = /^report<<.*\n(.*)$/m.exec(readFileSync(output, "utf8"))?.[1] ?? "";
      verifyReport(JSON.parse(readFileSync(file, "utf8")), code, job);
      assert.equal(stdout.includes("Cache restored"), Boolean(job.warm), "the Actions cache is not as the row says");
    },
  };
}
