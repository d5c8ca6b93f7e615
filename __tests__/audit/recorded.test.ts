import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { contradictionsOfAudit, readOutcome } from "../support/outcomes.ts";
import { testFolder } from "../support/tools.ts";
import { runAudit } from "./run.ts";

// helm-controller wrote these dumps, while the cases of the same name in conformance/failures were played.
const DUMPS: [name: string, rules: string[], file?: string][] = [
  ["post-renderer-cannot-apply", ["upgrade-latched"], "rules/upgrade-latched/cluster"],
  ["post-renderer-cannot-apply-on-flux-2.8", ["upgrade-latched"]],
  ["post-renderer-cannot-apply-on-flux-2.7", ["patch-failed"]],
  ["post-renderer-is-rolled-back", ["upgrade-latched"]],
  ["stateful-set-stalls", ["immutable-field"]],
  ["stateful-set-loops", ["immutable-field"]],
  ["strict-decoding-under-force", ["unknown-field"]],
  ["upgrade-times-out", ["release-failing"], "rules/release-failing/cluster"],
  ["install-succeeds-after-an-uninstall", ["uninstall-remediated"], "rules/uninstall-remediated/cluster"],
  ["install-remediation-uninstalls-crds", ["release-failing", "uninstall-remediated"]],
  ["upgrade-remediation-uninstalls-crds", ["release-failing", "uninstall-remediated"]],
];
const rows = DUMPS.map(
  ([name, rules, file = `dumps/${name}`]) => [name, rules, path.resolve(`fixtures/${file}.yaml`)] as const,
);

test.each(rows)("%s gives %j", async (name, rules, from) => {
  const { findings } = await runAudit({ from });
  expect(findings.map(({ rule }) => rule).sort()).toEqual(rules);
  expect(contradictionsOfAudit(readOutcome(`failures/${name}`)!.runs[0]!, findings)).toEqual([]);
});

test.each(rows)("%s is still found after its events have expired", async (_name, [rule], file) => {
  const { items } = parse(readFileSync(file, "utf8"));
  const from = path.join(testFolder(), "dump.json");
  writeFileSync(from, JSON.stringify({ kind: "List", items: items.filter(({ kind }: any) => kind !== "Event") }));
  expect((await runAudit({ from })).findings).toContainEqual(expect.objectContaining({ rule }));
});
