import { rmSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { testFolder } from "../support/tools.ts";
import { git, TOKEN } from "./mock-github.ts";
import { checkOut, fleet, OP_LINE, release, useAction } from "./runner.ts";

const { run } = useAction();
const RED = { "apps/web.yaml": release("web", { broken: true }) };
const GREEN = { "apps/web.yaml": release("web", { replicas: 2 }) };
const ADMIN = { "apps/admin.yaml": release("admin", { replicas: 3 }) };
const NONE = "0".repeat(40);
const notes = (count: number) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`a/${i}.md`, `${i}`]));
const apiDown = () => [500, { message: "down" }] as [number, object];

describe("pull_request", () => {
  test.each([true, false])(
    "checks the merge against its first parent, with persisted credentials: %s",
    async (persist) => {
      const github = await fleet();
      const head = github.commit("topic", RED, "main");
      github.commit("main", { ...ADMIN, "apps/web.yaml": `# two\n# lines\n${release("web")}` });
      const event = github.pullRequest(head);
      const workspace = checkOut(github, event.sha, { persist });
      const state = () =>
        [["status", "--porcelain"], ["for-each-ref"], ["config", "--local", "--list"]].map((args) =>
          git(workspace, ...args),
        );
      const before = state();

      const result = await run(github, event, { workspace });
      expect(result).toMatchObject({ code: 1, verdict: "fail", checked: ["web"] });
      expect(result.report.findings).toMatchObject([{ rule: "patch-failed", line: OP_LINE + 2 }]);
      expect(github.checkRun()).toMatchObject({ head_sha: head, conclusion: "failure" });
      expect(github.checkRun().output.annotations).toMatchObject([
        {
          path: "apps/web.yaml",
          start_line: OP_LINE,
          annotation_level: "failure",
          message: expect.stringContaining("Fix:"),
        },
      ]);
      expect(result.summary).toContain(`/acme/fleet/blob/${head}/apps/web.yaml#L${OP_LINE}`);
      expect(result.log).not.toContain(TOKEN);
      expect(state()).toEqual(before);
    },
  );

  test("a documentation change fetches nothing, and pages the file list", async () => {
    const github = await fleet();
    const event = github.pullRequest(github.commit("topic", notes(150), "main"));
    const result = await run(github, event, { env: { ACTIONS_CACHE_URL: `${github.origin}/` } });
    expect(result).toMatchObject({ code: 0, verdict: "pass", checked: [], downloads: [] });
    expect(github.routes()).toEqual(["GET /pulls/1/files", "GET /pulls/1/files", "POST /check-runs"]);
    expect(github.gitRequests).toBe(0);
  });

  test("a rename counts on both sides", async () => {
    const github = await fleet();
    git(github.repository, "checkout", "--quiet", "-b", "topic");
    git(github.repository, "mv", "apps/source.yaml", "source.md");
    const result = await run(github, github.pullRequest(github.commit("topic", {})));
    expect(result.report.findings[0]).toMatchObject({ rule: "source-missing", severity: "error" });
  });

  test.each([
    ["is cut", [{ filename: "a/0.md" }]],
    [
      "is of a newer push",
      ["a/0.md", "b.md"].map((filename) => ({ filename, contents_url: `x?ref=${"1".repeat(40)}` })),
    ],
  ])("a file list that %s falls back to Git", async (_, files) => {
    const github = await fleet();
    github.intercept = ({ route }) => (route.endsWith("/files") ? [200, files] : undefined);
    const event = github.pullRequest(github.commit("topic", { ...notes(1), ...RED }, "main"));
    expect(await run(github, event)).toMatchObject({ code: 1, checked: ["web"] });
  });

  test("a checkout of the head itself is compared with its merge base", async () => {
    const github = await fleet();
    const head = github.commit("topic", GREEN, "main");
    github.commit("main", ADMIN);
    const result = await run(github, github.pullRequest(head), { workspace: checkOut(github, head) });
    expect(result).toMatchObject({ code: 0, checked: ["web"] });
  });

  test("a stale test merge, or another commit on disk, is no pass", async () => {
    const github = await fleet();
    const stale = github.pullRequest(github.commit("topic", GREEN, "main")).sha;
    const event = github.pullRequest(github.commit("topic", RED));
    const result = await run(github, { ...event, sha: stale });
    expect(result).toMatchObject({ code: 2, verdict: "incomplete", log: expect.stringContaining("stale") });
    const onMain = await run(github, event, { workspace: checkOut(github, github.first) });
    expect(onMain).toMatchObject({ code: 2, verdict: "incomplete", log: expect.stringContaining("does not contain") });
  });

  test("a base that cannot be fetched is incomplete", async () => {
    const github = await fleet();
    github.gitDown = true;
    const result = await run(github, github.pullRequest(github.commit("topic", GREEN, "main")));
    expect(result).toMatchObject({ code: 2, verdict: "incomplete", report: { findings: [{ rule: "unreachable" }] } });
    expect(result.summary).toContain(github.first);
  });

  test("a workspace without .git is checked whole, and an empty one is refused", async () => {
    const github = await fleet();
    const event = github.pullRequest(github.commit("topic", RED, "main"));
    const workspace = checkOut(github, event.sha);
    rmSync(path.join(workspace, ".git"), { recursive: true });
    expect(await run(github, event, { workspace })).toMatchObject({ code: 1, checked: ["admin", "web"] });
    const empty = await run(github, event, { workspace: testFolder() });
    expect(empty).toMatchObject({ code: 2, log: expect.stringContaining("actions/checkout") });
  });

  test("pull_request_target is refused before anything is read", async () => {
    const github = await fleet();
    const event = { ...github.pullRequest(github.commit("topic", GREEN, "main")), name: "pull_request_target" };
    const result = await run(github, event);
    expect(result).toMatchObject({ code: 2, verdict: "incomplete", report: undefined, downloads: [] });
    expect(result.log).toMatch(/^::error::flux-preflight refuses pull_request_target/);
    expect(github.calls).toEqual([]);
  });
});

describe("merge_group", () => {
  test.each([
    { name: "by the API", down: false, full: false },
    { name: "by Git alone", down: true, full: false },
    { name: "in a full clone, which stays full", down: true, full: true },
  ])("a red entry ahead in the queue cannot ride in: $name", async ({ down, full }) => {
    const github = await fleet();
    const ahead = github.commit("queue", RED, "main");
    const sha = github.commit("queue", notes(1));
    github.commit("main", ADMIN);
    if (down) github.intercept = ({ route }) => (route.includes("compare") ? apiDown() : undefined);
    const payload = { merge_group: { head_sha: sha, base_sha: ahead, base_ref: "refs/heads/main" } };
    const workspace = checkOut(github, sha, { persist: false, full });
    const event = { name: "merge_group", sha, ref: "refs/heads/gh-readonly-queue/main/pr-1", payload };
    expect(await run(github, event, { workspace, inputs: { comment: "true" } })).toMatchObject({
      code: 1,
      checked: ["web"],
    });
    expect(github.checkRun().head_sha).toBe(sha);
    expect(github.comments).toEqual([]);
    expect(git(workspace, "rev-parse", "--is-shallow-repository") === "true" && full).toBe(false);
  });
});

describe("push", () => {
  const push = (branch: string, before: string, sha: string, more = {}) => ({
    name: "push",
    sha,
    ref: `refs/heads/${branch}`,
    payload: { ref: `refs/heads/${branch}`, before, after: sha, ...more },
  });

  test("covers every pushed commit, also past the 300 files that compare lists", async () => {
    const github = await fleet();
    github.commit("main", RED);
    const sha = github.commit("main", notes(300));
    expect(await run(github, push("main", github.first, sha))).toMatchObject({ code: 1, checked: ["web"] });
    expect(github.checkRun().head_sha).toBe(sha);
  });

  test.each([
    ["a new branch", NONE, { created: true }],
    ["a forced push whose old commit is gone", "1".repeat(40), { forced: true }],
  ])("%s is compared with the default branch, which itself is checked whole", async (_, before, more) => {
    const github = await fleet();
    const sha = github.commit("topic", GREEN, "main");
    const main = github.commit("main", ADMIN);
    expect(await run(github, push("topic", before, sha, more))).toMatchObject({ code: 0, checked: ["web"] });
    expect(await run(github, push("main", before, main, more))).toMatchObject({ code: 0, checked: ["admin", "web"] });
  });

  test("a forced push is compared with the old commit where that can be had", async () => {
    const github = await fleet();
    const before = github.commit("topic", { ...GREEN, ...ADMIN }, "main");
    const sha = github.commit("topic", GREEN, "main");
    expect(await run(github, push("topic", before, sha, { forced: true }))).toMatchObject({
      code: 0,
      checked: ["admin"],
    });
  });

  test("a deleted branch has nothing to check", async () => {
    const github = await fleet();
    const event = push("topic", github.first, github.first, { deleted: true, after: NONE });
    expect(await run(github, event)).toMatchObject({ code: 0, verdict: "pass", checked: [] });
    expect(github.calls).toEqual([]);
  });
});

test.each(["schedule", "workflow_dispatch", "all: true"])("%s checks everything", async (name) => {
  const github = await fleet();
  const sha = github.commit("main", RED);
  const result = name.startsWith("all")
    ? await run(github, github.pullRequest(github.commit("topic", notes(1), "main")), { inputs: { all: "true" } })
    : await run(github, { name, sha, ref: "refs/heads/main", payload: {} });
  expect(result).toMatchObject({ code: 1, checked: ["admin", "web"] });
});
