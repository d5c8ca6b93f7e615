import { spawnSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { explain } from "../../src/commands/explain.ts";
import { readableText } from "../../src/report/readable.ts";
import { RULES } from "../../src/rules/index.ts";
import { testFolder } from "../support/tools.ts";

/** Runs a copy of the bundle alone, outside any repository and with no tool on PATH. */
function installed() {
  const cwd = testFolder();
  cpSync(process.env.TEST_BUNDLE!, path.join(cwd, "dist"), { recursive: true });
  return (...args: string[]) =>
    spawnSync(process.execPath, ["dist/cli.js", "explain", ...args], { cwd, env: {}, encoding: "utf8" });
}

test("the bundle prints a page, lists the rules, and names the nearest to an unknown one", () => {
  const run = installed();
  expect(run("data-loss")).toMatchObject({ status: 0, stdout: explain("data-loss"), stderr: "" });
  const listed = run().stdout.match(/^[\w-]+(?= {2})/gm);
  expect(listed).toEqual(RULES.map(({ id }) => id));
  for (const [name, nearest] of [
    ["dataloss", "data-loss"],
    ["immutable", "immutable-field"],
    ["../rules/data-loss", "data-loss"],
  ])
    expect(run(name!)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(`mean ${nearest}?`) });
  expect(run("data-loss", "unverified").status).toBe(2);
});

test.each(RULES.map(({ id }) => id))("the page of %s has no Markdown left", (id) => {
  const text = explain(id);
  expect(text).toMatch(new RegExp(`^${id}\n=+\n`));
  expect(text).not.toMatch(/^(```|<!--|#|\|)|\]\(/m);
  for (const [, file] of text.matchAll(/\(([^\s(]+\.md)[#)]/g)) expect(existsSync(file!), file).toBe(true);
});

test("tables become lists, prose is wrapped, and code keeps its layout", () => {
  const page = [
    "## Fix\n\nSee *the* [manual](../a.md) on `a * b * c`.",
    "| Cause | Fix |\n| --- | --- |\n| a \\| b | c |",
    `- ${"word ".repeat(21)}\n  end\n- next`,
    "```yaml\n# note\na:\n\n  - b\n```\n",
  ];
  expect(readableText(page.join("\n\n"))).toBe(
    [
      "Fix\n---\n\nSee the manual (docs/a.md) on `a * b * c`.",
      "- Cause: a | b\n  Fix: c",
      `- ${"word ".repeat(19).trim()}\n  word word end\n- next`,
      "    # note\n    a:\n\n      - b\n",
    ].join("\n\n"),
  );
});
