import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { readCase } from "../support/case-file.ts";
import { testFleet } from "../support/fleet.ts";
import { lacksTools } from "../support/tools.ts";
import { mockGitHub } from "./mock-github.ts";
import { useAction } from "./runner.ts";

const { run } = useAction();

// Each rehearsal starts a server, so a few cases stand for all unless ALL_CASES is set.
const names = process.env.ALL_CASES
  ? ["admission", "rehearsal"].flatMap((folder) =>
      readdirSync(`fixtures/cases/${folder}`).map((file) => `${folder}/${file}`),
    )
  : ["admission/label-raised-over-untouched-release.txtar", "rehearsal/policy-denies.txtar"];

test.skipIf(lacksTools("kube-apiserver", "etcd")).each(names)(
  "the action gives the report of the CLI on %s",
  { timeout: 240_000 },
  async (name) => {
    const { pullRequest, expected, ...hosts } = readCase(`fixtures/cases/${name}`);
    const fleet = await testFleet({ ...pullRequest, ...hosts });
    const github = await mockGitHub();
    github.commit("main", pullRequest.base);
    const event = github.pullRequest(github.commit("topic", pullRequest.head, "main"));
    const args: string[] = expected.args;
    const inputs = {
      mirrors: `*=${fleet.server.origin}`,
      rehearse: String(args.includes("--rehearse")),
      "kube-version": args[args.indexOf("--kube-version") + 1]!,
    };
    const { code, report } = await run(github, event, { inputs });
    expect(code).toBe(expected.exit);
    expect(report.findings).toEqual((await fleet.report(["check", ...args])).findings);
    expect(github.checkRun().conclusion === "failure").toBe(expected.exit === 1);
  },
);
