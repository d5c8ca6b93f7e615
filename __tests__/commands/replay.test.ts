import path from "node:path";
import { expect, test } from "vitest";
import { exampleFiles } from "../support/example.ts";
import { testFleet, writeFiles } from "../support/fleet.ts";
import { cluster, release, SOURCE, webChart } from "../support/manifests.ts";

const GOOD = { "apps/web.yaml": release("web") };
const BAD = { "apps/web.yaml": release("web", 'values: {replicas: ""}\n') };
const APPS = { ...cluster("prod", "apps"), "apps/source.yaml": SOURCE, ...GOOD };

async function history(base = APPS) {
  const fleet = await testFleet({ base, charts: { web: webChart() } });
  fleet.git("checkout", "--quiet", "main");
  const verdicts = async (args: string[] = [], cwd?: string) => {
    const { code, commits } = await fleet.report(["replay", ...args], { cwd });
    expect(code).toBe(0);
    return commits.map(({ subject, verdict }) => `${subject}: ${verdict}`);
  };
  return { ...fleet, verdicts };
}

test("judges each commit against its parent, newest first, whatever the working tree holds", async () => {
  const { commit, git, report, root, verdicts } = await history();
  commit(BAD, "Break");
  commit({ "README.md": "Hello\n" }, "Document");
  commit(GOOD, "Repair");
  writeFiles(root, { "apps/web.yaml": "kind: [\n" });
  expect(await verdicts()).toEqual(["Repair: pass", "Document: pass", "Break: fail", "Base: pass"]);
  const { commits } = await report(["replay", "--last", "3"]);
  expect(commits.slice(2)).toEqual([
    {
      sha: git("rev-parse", "HEAD~2").trim(),
      subject: "Break",
      verdict: "fail",
      findings: [expect.objectContaining({ rule: "render-failed", file: "apps/web.yaml", line: 8 })],
    },
  ]);
  expect(git("status", "--porcelain")).toBe(" M apps/web.yaml\n");
});

test("a finding carries its repair, which is not written", async () => {
  const { "apps/red.yaml": red, ...base } = exampleFiles();
  const { git, report } = await testFleet({ base, head: { "apps/red.yaml": red! } });
  const { commits } = await report(["replay", "--last", "1"]);
  expect(commits[0]!.findings).toMatchObject([{ repair: { file: "apps/red.yaml", applied: false } }]);
  expect(git("status", "--porcelain")).toBe("");
});

test("checks the first commit whole", async () => {
  expect(await (await history({ ...APPS, ...BAD })).verdicts()).toEqual(["Base: fail"]);
});

test("a merge stands for the commits that it brings", async () => {
  const { commit, git, verdicts } = await history();
  git("checkout", "--quiet", "change");
  commit(BAD, "Break");
  git("checkout", "--quiet", "main");
  git("merge", "--quiet", "--no-ff", "--message", "Merge", "change");
  expect(await verdicts()).toEqual(["Merge: fail", "Base: pass"]);
});

test("does not blame the oldest commit of a shallow clone for what it inherited", async () => {
  const { commit, git, root, verdicts } = await history({ ...APPS, ...BAD });
  commit({ "README.md": "Hello\n" }, "Document");
  commit(GOOD, "Repair");
  const clone = path.join(root, "../shallow");
  git("clone", "--quiet", "--depth=2", `file://${root}`, clone);
  expect(await verdicts([], clone)).toEqual(["Repair: pass", "Document: incomplete"]);
});

test("a commit is judged under its own config, else today's, unless one is named", async () => {
  const { commit, verdicts } = await history({ ...APPS, ".flux-preflight.yaml": "no: such key\n" });
  const waiver = "waivers: [{rule: render-failed, target: HelmRelease/apps/web, reason: planned}]\n";
  commit({ ...BAD, ".flux-preflight.yaml": waiver }, "Waive");
  commit(
    {
      ...GOOD,
      ...cluster("next"),
      ".flux-preflight.yaml": "clusters: [{path: clusters/prod}, {path: clusters/next}]\n",
    },
    "Grow",
  );
  expect(await verdicts()).toEqual(["Grow: pass", "Waive: pass", "Base: pass"]);
  expect(await verdicts(["--config", ".flux-preflight.yaml"])).toEqual(["Grow: pass", "Waive: fail", "Base: pass"]);
});

test("a branch without commits has nothing to replay", async () => {
  const { git, verdicts } = await history();
  git("checkout", "--quiet", "--orphan", "empty");
  expect(await verdicts()).toEqual([]);
});
