import { createTwoFilesPatch } from "diff";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { annotateByCommands, annotationsOf, lineThrough } from "../../src/github/annotations.ts";
import { runsOnDefaultBranch, triggerOf } from "../../src/github/event.ts";
import { finding } from "../report/samples.ts";
import { mockGitHub, TOKEN } from "./mock-github.ts";

const many = (length: number, fields = {}) => Array.from({ length }, (_, i) => finding({ line: i + 1, ...fields }));

function captureLog() {
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  return () => write.mock.calls.map(([text]) => String(text));
}

test("a line is followed through a diff", () => {
  const property = fc.property(
    fc.array(fc.constantFrom("both", "both", "merge", "head"), { maxLength: 30 }),
    (kinds) => {
      const side = (other: string) => kinds.flatMap((kind, index) => (kind === other ? [] : `${kind} ${index}\n`));
      const [merge, head] = [side("head"), side("merge")];
      const diff = createTwoFilesPatch("a", "b", merge.join(""), head.join(""), "", "", { context: 0 });
      for (const [index, text] of merge.entries()) {
        const line = lineThrough(diff, index + 1);
        if (text.startsWith("both")) expect(head[line - 1]).toBe(text);
        else expect(line).toSatisfy((value: number) => value >= 1 && value <= Math.max(1, head.length));
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("nothing but a commit's id is taken from an event", () => {
  const payload = { merge_group: { head_sha: "--upload-pack=x", base_ref: "refs/heads/main" } };
  expect(() => triggerOf({ eventName: "merge_group", payload, sha: "", ref: "" })).toThrow("merge_group.head_sha");
});

test.each([
  ["push", "refs/heads/main", true],
  ["schedule", "refs/heads/main", true],
  ["workflow_dispatch", "refs/heads/topic", false],
  ["push", "refs/tags/main", false],
  ["merge_group", "refs/heads/gh-readonly-queue/main/pr-1", false],
  ["issue_comment", "refs/heads/main", false],
])("%s on %s may save the cache: %s", (eventName, ref, want) => {
  expect(runsOnDefaultBranch({ eventName, ref, sha: "", payload: { repository: { default_branch: "main" } } })).toBe(
    want,
  );
});

test("one annotation stands for a fault in many clusters, and shows its repair", () => {
  const repair = { description: "Drop it.", file: "a", diff: "-namespace: x\n", applied: false };
  const annotations = annotationsOf([
    finding({ severity: "notice" }),
    ...["a", "b"].map((cluster) => finding({ cluster, repair })),
  ]);
  expect(annotations).toMatchObject([
    {
      title: "Flux cannot upgrade this release.",
      message: expect.stringMatching(/Drop it.*--fix.*\n-namespace: x\n\npatch-failed · HelmRelease apps\/web · a, b$/),
    },
    { severity: "notice" },
  ]);
});

test("workflow commands stay within what the runner shows", () => {
  const written = captureLog();
  annotateByCommands(annotationsOf([...many(12, { message: "x".repeat(5000) }), ...many(12, { severity: "warning" })]));
  const errors = written().filter((line) => line.startsWith("::error"));
  expect(errors).toHaveLength(9);
  expect(errors[0]!.split("::")[2]!.trim().length).toBeLessThanOrEqual(4096);
  expect(written().filter((line) => line.startsWith("::warning"))).toHaveLength(10);
  expect(written().at(-1)).toContain("5 more findings");
});

describe("the check run", () => {
  async function connected() {
    const github = await mockGitHub();
    // The toolkit reads its address when it is imported.
    vi.stubEnv("GITHUB_API_URL", `${github.origin}/api/v3`);
    const { defaults } = await import("@actions/github/lib/utils");
    defaults.baseUrl = process.env.GITHUB_API_URL;
    const { connect } = await import("../../src/github/api.ts");
    const { writeCheckRun } = await import("../../src/github/check-run.ts");
    const api = connect(TOKEN, { owner: "acme", repo: "fleet" });
    const written = captureLog();
    const write = (findings: ReturnType<typeof many>) =>
      writeCheckRun(api, {
        name: "n",
        runUrl: "u",
        head: "a",
        verdict: "fail",
        title: "t",
        summary: "s",
        annotations: annotationsOf(findings),
      });
    return { github, write, written };
  }

  test("takes fifty annotations a request, each cut to fit", async () => {
    const { github, write } = await connected();
    const huge = finding({ file: undefined, cluster: "c".repeat(300), message: "é".repeat(70_000) });
    await write([huge, ...many(119)]);
    expect(github.calls.map(({ body }) => body.output.annotations.length)).toEqual([50, 50, 20]);
    await write(many(510));
    expect(github.calls).toHaveLength(3 + 10);
  });

  test("never repeats an update, which appends", async () => {
    const { github, write } = await connected();
    github.intercept = ({ route }) => (route.startsWith("PATCH") ? [502, {}] : undefined);
    await write(many(70));
    expect(github.routes()).toEqual(["POST /check-runs", "PATCH /check-runs/7"]);
  });

  test.each([
    [503, "Unavailable"],
    [403, "You have exceeded a secondary rate limit"],
  ])("is sent again after a %i with Retry-After", async (status, message) => {
    const { github, write } = await connected();
    github.intercept = () => (github.calls.length === 1 ? [status, { message }, { "retry-after": "1" }] : undefined);
    await write(many(1));
    expect(github.calls).toHaveLength(2);
  });

  test("is given up when the API never answers", async () => {
    const { github, write, written } = await connected();
    const wait = setTimeout;
    const hurry = vi
      .spyOn(globalThis, "setTimeout")
      .mockImplementation(((call: () => void, ms: number) => wait(call, ms === 10_000 ? 300 : ms)) as any);
    onTestFinished(() => hurry.mockRestore());
    github.intercept = () => "stall";
    await write(many(1));
    expect(written().join()).toContain("no answer in 10 s");
  });
});
