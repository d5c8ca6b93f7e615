import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { lacksTools } from "../support/tools.ts";

const read = (file: string) => readFileSync(file, "utf8");
const filesIn = (folder: string, ending: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).flatMap((file) =>
    file.endsWith(ending) ? `${folder}/${file}` : [],
  );

const action = parse(read("action.yml"));
const workflows = [
  ...filesIn(".github/workflows", ".yml").map((name) => ({ name, text: read(name) })),
  ...[...readdirSync(".").filter((file) => file.endsWith(".md")), ...filesIn("docs", ".md")].flatMap((name) =>
    [...read(name).matchAll(/^```ya?ml\n([\s\S]*?)^```/gm)]
      .map(([, text]) => ({ name, text: text! }))
      .filter(({ text }) => /^jobs:/m.test(text)),
  ),
];

describe.skipIf(lacksTools("actionlint"))("actionlint", () => {
  test.each(workflows)("accepts a workflow of $name", ({ text }) => {
    expect(spawnSync("actionlint", ["-no-color", "-"], { input: text, encoding: "utf8" })).toMatchObject({
      stdout: "",
      status: 0,
    });
  });
});

test("every workflow gives the action only inputs that it has", () => {
  const steps = workflows
    .flatMap(({ text }) => Object.values<any>(parse(text).jobs).flatMap((job) => job.steps ?? []))
    .filter(({ uses }) => /\/flux-preflight@|^\.\/$/.test(uses));
  expect(steps.length).toBeGreaterThan(2);
  expect(Object.keys(action.inputs)).toEqual(
    expect.arrayContaining(steps.flatMap((step) => Object.keys(step.with ?? {}))),
  );
});

test("the SARIF recipe may read its run, and does not upload an incomplete one", () => {
  const { permissions, jobs } = parse(workflows.find(({ text }) => text.includes("upload-sarif"))!.text);
  expect(permissions).toMatchObject({ actions: "read", "security-events": "write" });
  expect(jobs.preflight.steps.at(-1).if).toContain(
    `contains(fromJSON('["pass", "fail"]'), steps.preflight.outputs.verdict)`,
  );
});

test("docs/action.md lists the inputs and outputs of action.yml", () => {
  const shown = (value?: string) => (value ? `\`${value.replace(/^\$\{\{ | \}\}$/g, "")}\` ` : "");
  const inputs = Object.entries<any>(action.inputs).map(
    ([name, input]) => `| \`${name}\` | ${shown(input.default)}| ${input.description} |\n`,
  );
  const outputs = Object.entries<any>(action.outputs).map(
    ([name, { description }]) => `| \`${name}\` | ${description} |\n`,
  );
  for (const rows of [inputs, outputs]) expect(read("docs/action.md")).toContain(`--- |\n${rows.join("")}\n`);
});

test("the action reads exactly the inputs that action.yml declares", () => {
  const names = [...read("src/github/context.ts").matchAll(/\b(?:text|lines|flag|file|getInput)\("([\w-]+)"/g)];
  expect(new Set(names.map(([, name]) => name))).toEqual(new Set(Object.keys(action.inputs)));
});
