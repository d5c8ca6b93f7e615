import { execFileSync } from "node:child_process";
import { rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { findOnPath } from "../../src/exec/environment.ts";
import { CLI } from "../support/fleet.ts";
import { testFolder } from "../support/tools.ts";
import { BASIC, git, type MockGitHub } from "./mock-github.ts";
import { checkOut, execute, fleet, OP_LINE, release, useAction } from "./runner.ts";

const { run, chartsOrigin } = useAction();
const RED = { "apps/web.yaml": release("web", { broken: true }) };
const NAMES = Array.from({ length: 12 }, (_, i) => `app${i}`).sort();
const filesOf = (text: (name: string) => string) =>
  Object.fromEntries(NAMES.map((name) => [`apps/${name}.yaml`, text(name)]));

/** A pull request that breaks twelve releases, whose lines main has moved since, beside 200 unrelated files. */
async function busyPullRequest() {
  const github = await fleet();
  const notes = Object.fromEntries(Array.from({ length: 200 }, (_, i) => [`notes/${i}/a.md`, `${i}`]));
  github.commit("main", { ...notes, ...filesOf(release) });
  const head = github.commit(
    "topic",
    filesOf((name) => release(name, { broken: true })),
    "main",
  );
  github.commit(
    "main",
    filesOf((name) => `# moved\n${release(name)}`),
  );
  return { github, head, event: github.pullRequest(head) };
}

/** What actions/checkout leaves with the input `filter` or `sparse-checkout`. */
function partialClone(
  github: MockGitHub,
  sha: string,
  { filter = "blob:none", sparse = "", persist = false, full = false },
) {
  const workspace = testFolder();
  git(workspace, "init", "--quiet");
  git(workspace, "remote", "add", "origin", `file://${github.repository}`);
  git(
    workspace,
    "fetch",
    `--filter=${filter}`,
    "origin",
    sha,
    full ? "+refs/heads/*:refs/remotes/origin/*" : "--depth=1",
  );
  if (sparse) git(workspace, "sparse-checkout", "set", sparse);
  git(workspace, "checkout", "--detach", sha);
  git(workspace, "remote", "set-url", "origin", `${github.origin}/acme/fleet`);
  if (persist) git(workspace, "config", `http.${github.origin}/.extraheader`, `AUTHORIZATION: ${BASIC}`);
  return workspace;
}

describe("a partial clone needs at most 20 Git requests", () => {
  test.each([
    { sparse: "apps", persist: true },
    { sparse: "apps" },
    { sparse: "docs" },
    { filter: "blob:none" },
    { filter: "blob:none", full: true },
    { filter: "tree:0", sparse: "docs" },
  ])("in the action: %j", async (options) => {
    const { github, event } = await busyPullRequest();
    const workspace = partialClone(github, event.sha, options);
    const state = () => ["status", "for-each-ref"].map((command) => git(workspace, command));
    const before = state();
    expect(await run(github, event, { workspace })).toMatchObject({ code: 1, checked: NAMES });
    expect(github.gitRequests).toBeLessThanOrEqual(20);
    expect(github.checkRun().output.annotations.map((one: any) => one.start_line)).toEqual(NAMES.map(() => OP_LINE));
    expect(state()).toEqual(before);
  });

  test("in the merge queue, while the API is down", async () => {
    const { github, head: sha } = await busyPullRequest();
    github.intercept = () => [404, {}];
    const payload = { merge_group: { head_sha: sha, base_ref: "refs/heads/main" } };
    const workspace = partialClone(github, sha, { sparse: "docs" });
    const result = await run(github, { name: "merge_group", sha, ref: "", payload }, { workspace });
    expect(result).toMatchObject({ code: 1, checked: NAMES });
    expect(github.gitRequests).toBeLessThanOrEqual(20);
  });

  test("in the CLI, which is incomplete without the server", async () => {
    const { github, head } = await busyPullRequest();
    const cwd = partialClone(github, head, { sparse: "docs", persist: true, full: true });
    const args = [CLI, "check", "--base", "origin/main", "--mirror", `*=${chartsOrigin()}`];
    const check = () => execute(process.execPath, args, { cwd, env: { PATH: process.env.PATH, HOME: testFolder() } });
    github.gitDown = true;
    expect(await check()).toMatchObject({ code: 2, log: expect.stringContaining("partial clone") });
    Object.assign(github, { gitDown: false, gitRequests: 0 });
    expect(await check()).toMatchObject({ code: 1, log: expect.stringContaining("12 failed") });
    expect(github.gitRequests).toBeLessThanOrEqual(20);
  });
});

describe("a container job", () => {
  // TEST_OLD_GIT lists the folders of other versions of Git, as PATH does.
  const folders = ["", ...(process.env.TEST_OLD_GIT?.split(path.delimiter) ?? [])];

  test.each(folders)("reads another user's checkout from a sub-folder, with the Git in %j", async (folder) => {
    const github = await fleet();
    const event = github.pullRequest(github.commit("topic", RED, "main"));
    const workspace = checkOut(github, event.sha, { persist: false });
    if (process.getuid?.() === 0) execFileSync("chown", ["-R", "1001", workspace]);
    const env = { PATH: [folder, process.env.PATH].join(path.delimiter), GIT_TEST_ASSUME_DIFFERENT_OWNER: "1" };
    const result = await run(github, event, { workspace, env, inputs: { "working-directory": "apps" } });
    expect(result).toMatchObject({ code: 1, checked: ["web"], report: { findings: [{ file: "apps/web.yaml" }] } });
  });

  test("without Git checks everything, and says why", async () => {
    const github = await fleet();
    const event = github.pullRequest(github.commit("topic", RED, "main"));
    const [workspace, PATH] = [checkOut(github, event.sha), testFolder()];
    rmSync(path.join(workspace, ".git"), { recursive: true });
    for (const name of ["helm", "kustomize"]) symlinkSync(findOnPath(name, process.env)[0]!, path.join(PATH, name));
    const result = await run(github, event, { workspace, env: { PATH } });
    expect(result).toMatchObject({ code: 1, checked: ["admin", "web"], log: expect.stringContaining("install Git") });
  });
});

test("Git is asked about a removed submodule, which GitHub lists like a file", async () => {
  const github = await fleet();
  git(github.repository, "clone", ".", "vendor");
  github.commit("main", {});
  rmSync(path.join(github.repository, "vendor"), { recursive: true });
  await run(github, github.pullRequest(github.commit("topic", {}, "main")));
  expect(github.gitRequests).toBeGreaterThan(0);
});
