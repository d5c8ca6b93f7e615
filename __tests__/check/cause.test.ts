import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { readCase } from "../support/case-file.ts";
import { testFleet } from "../support/fleet.ts";

const { pullRequest } = readCase("fixtures/cases/cause/switch-beside-a-bump.txtar");
const release = (values: string[]) =>
  `${pullRequest.base["apps/web.yaml"]}  values:\n${values.map((line) => `    ${line}\n`).join("")}`;
const filler = (count: number, prefix = "a") => Array.from({ length: count }, (_, index) => `${prefix}${index}: 1`);

/** The line that the finding points at, and how often Helm rendered. */
async function check(before: string[], after: string[], config = "") {
  // That rule spends renders of its own on the filler.
  const files = { ".flux-preflight.yaml": `rules: {value-ignored: "off"}\n${config}` };
  const base = { ...pullRequest.base, ...files, "apps/web.yaml": release(before) };
  const fleet = await testFleet({ ...pullRequest, base, head: { "apps/web.yaml": release(after) } });
  const folder = path.dirname(fleet.root);
  const helm = execFileSync("which", ["helm"], { encoding: "utf8" }).trim();
  writeFileSync(`${folder}/helm`, `#!/bin/sh\necho "$1" >> "${folder}/runs"\nexec "${helm}" "$@"\n`, { mode: 0o755 });
  const { findings } = await fleet.report(undefined, { env: { PATH: `${folder}:${process.env.PATH}` } });
  const { line, severity } = findings.find(({ rule }: any) => rule === "unknown-field");
  const renders = readFileSync(`${folder}/runs`, "utf8").match(/^template$/gm)?.length;
  return { severity, line: release(after).split("\n")[line - 1]?.trim(), renders };
}

test("a single edit is the cause, at no cost beyond base and head", async () => {
  expect(await check(["a: 1"], ["a: 1", "legacy: true"])).toMatchObject({ line: "legacy: true", renders: 2 });
});

test("the cause is found among 32 edits within 6 more renders", async () => {
  const { line, renders } = await check(["a0: 0"], [...filler(20), "legacy: true", ...filler(11, "b")]);
  expect(line).toBe("legacy: true");
  expect(renders).toBeLessThanOrEqual(2 + 6);
});

test("500 edits cost no more than that", async () => {
  expect((await check(["a0: 0"], [...filler(499), "legacy: true"])).renders).toBe(2 + 6);
});

test("a notice costs no render, whether it is pre-existing or waived", async () => {
  const after = [...filler(4), "legacy: true"];
  const waiver = "waivers: [{rule: unknown-field, target: HelmRelease/apps/web, reason: known}]\n";
  const results = [await check(["legacy: true"], after), await check(["a0: 0"], after, waiver)];
  for (const result of results) expect(result).toMatchObject({ severity: "notice", renders: 2 });
});
