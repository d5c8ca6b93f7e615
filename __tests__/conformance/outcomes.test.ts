import { existsSync, readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readCase } from "../support/case-file.ts";
import { testFleet } from "../support/fleet.ts";
import {
  contradictions,
  contradictionsOfCase,
  contradictionsOfReport,
  OUTCOMES,
  readOutcome,
} from "../support/outcomes.ts";

const names = readdirSync(OUTCOMES).flatMap((folder) =>
  readdirSync(`${OUTCOMES}/${folder}`).map((file) => `${folder}/${file.replace(/\.yaml$/, "")}`),
);
const caseOf = (name: string) =>
  readCase([`conformance/${name}.txtar`, `fixtures/cases/${name}.txtar`].find(existsSync) ?? name);
const runOf = (name: string) => readOutcome(`failures/${name}`)!.runs[0]!;

test.each(names)("%s expects what Flux did", (name) => {
  const [caseFile, outcome] = [caseOf(name), readOutcome(name)!];
  expect(outcome.input, "The case has changed. Play it again, or delete its outcome.").toBe(caseFile.digest);
  expect(contradictionsOfCase(outcome, caseFile)).toEqual([]);
});

// The timeout is recorded for `audit` alone.
const failures = names.filter((name) => name.startsWith("failures/") && name !== "failures/upgrade-times-out");

test.each(failures)("%s is reported", async (name) => {
  const { pullRequest, expected, ...hosts } = caseOf(name);
  const report = await (await testFleet({ ...pullRequest, ...hosts })).report(["check", ...expected.args]);
  expect(contradictionsOfReport(name, report)).toEqual([]);
  for (const { rule, severity } of expected.findings) {
    expect(report.findings).toContainEqual(expect.objectContaining({ rule, severity }));
  }
});

describe("the recorded failures", () => {
  test("a post-renderer that cannot apply ends as Ready from Flux 2.8 on", () => {
    const release = (suffix: string) => runOf(`post-renderer-cannot-apply${suffix}`).flux["HelmRelease/store/shop"];
    for (const suffix of ["", "-on-flux-2.8"]) {
      expect(release(suffix)).toMatchObject({ conditions: expect.stringContaining("Ready=True"), latched: true });
    }
    expect(release("-on-flux-2.7")?.conditions).toContain("Ready=False");
  });

  test("remediation deletes a CRD, and its resources with it", () => {
    expect(runOf("upgrade-remediation-uninstalls-crds").recreated).toEqual(
      expect.arrayContaining(["CustomResourceDefinition//topics.example.test", "Topic/store/orders"]),
    );
  });

  test("a StatefulSet loops only under unlimited retries", () => {
    const release = (name: string) => runOf(name).flux["HelmRelease/store/ledger"]!;
    expect(release("stateful-set-loops").revisions).toBeGreaterThan(3);
    expect(release("stateful-set-stalls")).toMatchObject({
      conditions: expect.stringContaining("Stalled"),
      revisions: 1,
    });
  });
});

describe("a contradiction", () => {
  const error = (rule: string) => [{ rule, severity: "error" }];

  test.each([
    ["a pass, where a release is latched", "post-render/add-under-missing-parent", []],
    ["a pass, where a claim is recreated", "data-loss/release-renamed", []],
    ["an error, where Flux became Ready", "immutable/claim-grows", error("immutable-field")],
    ["data-loss, where nothing is deleted", "immutable/job-image", error("data-loss")],
    ["patch-unmatched, where each patch has an effect", "flux-instance/six-healthy-patches", error("patch-unmatched")],
  ])("is %s", (_title, name, findings) => {
    expect(contradictions(readOutcome(name)!, findings)).toHaveLength(1);
  });

  test("is an error that only a new cluster meets, unless it says so", () => {
    const outcome = readOutcome("repository/chart-at-the-root")!;
    const finding = { rule: "render-failed", severity: "error", target: "HelmRelease/apps/web" };
    const message = "A new cluster fails.";
    expect(contradictions(outcome, [{ ...finding, message }])).toEqual([]);
    expect(contradictions(outcome, [{ ...finding, message: "Flux fails." }])).toHaveLength(1);
    expect(contradictions(outcome, [{ ...finding, message, target: "HelmRelease/apps/other" }])).toHaveLength(1);
    expect(contradictions({ ...outcome, notReadyOnNewCluster: {} }, [{ ...finding, message }])).toHaveLength(1);
  });
});
