// Keeps the generated parts of the docs true. `npm run docs` rewrites them.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import * as z from "zod/mini";
import { COMMANDS, flagList } from "../../src/cli/arguments.ts";
import { configSchema } from "../../src/config/schema.ts";
import { RULES } from "../../src/rules/index.ts";
import { readCase } from "../support/case-file.ts";
import { exampleFiles } from "../support/example.ts";
import { testFleet } from "../support/fleet.ts";

/** Replaces what stands between `<!-- NAME -->` and `<!-- /NAME -->`. */
async function expectBlocks(file: string, blocks: Record<string, string>) {
  let text = readFileSync(file, "utf8");
  for (const [name, content] of Object.entries(blocks)) {
    const block = new RegExp(`(<!-- ${name}(?: \\S+)? -->)(?:[^]*<!-- /${name} -->)?`);
    expect(text).toMatch(block);
    text = text.replace(block, (_, start) => `${start}\n${content}\n<!-- /${name} -->`);
  }
  await expect(text).toMatchFileSnapshot(path.resolve(file));
}

const table = (...rows: string[][]) =>
  [rows[0]!, rows[0]!.map(() => "---"), ...rows.slice(1)]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");

/** Folded at spaces, as a terminal would, except for YAML to paste, and without the links to the page that shows it. */
function shown(output: string) {
  const lines = output
    .replace(/^ +https:.*\n/gm, "")
    .replace(/127\.0\.0\.1:\d+/g, "charts.test")
    .trimEnd()
    .split("\n");
  const fold = (line: string): string => {
    const at = line.length > 110 && !/^ +- \{/.test(line) ? line.lastIndexOf(" ", 110) : -1;
    const indent = /^ */.exec(line)![0];
    return at <= indent.length ? line : `${line.slice(0, at)}\n${fold(indent + line.slice(at + 1))}`;
  };
  return `\`\`\`text\n${lines.map(fold).join("\n")}\n\`\`\``;
}

test.each(RULES.map(({ id }) => id))("the page of %s shows its real output", async (rule) => {
  const name = /<!-- example (\S+) -->/.exec(readFileSync(`docs/rules/${rule}.md`, "utf8"))?.[1];
  const source = name ? `fixtures/cases/${name}.txtar` : `fixtures/rules/${rule}/cluster.yaml`;
  const { pullRequest, expected, ...hosts } = name
    ? readCase(source)
    : {
        pullRequest: { base: { "cluster.yaml": readFileSync(source) } },
        expected: { command: "audit", args: ["--from", "cluster.yaml"] },
      };
  const { stdout } = await (await testFleet({ ...hosts, ...pullRequest })).cli([
    expected.command ?? "check",
    ...(expected.args ?? ["--base", "main"]),
  ]);
  // The page gives the fix itself.
  const [finding] = new RegExp(`^.*  ${rule}\\b[^]*?(?=\n  Fix:)`, "m").exec(stdout) ?? [""];
  expect(finding, stdout).not.toBe("");
  await expectBlocks(`docs/rules/${rule}.md`, { example: shown(finding) });
});

test("the README shows the example's real output", async () => {
  const { "apps/red.yaml": red, ...base } = exampleFiles();
  const { stdout } = await (await testFleet({ base, head: { "apps/red.yaml": red! } })).cli(["check"]);
  await expectBlocks("README.md", { example: shown(stdout.replace(/^.*check --fix[\s\S]*/m, "")) });
});

test("the guide to findings shows a real one, which its waiver lifts", async () => {
  const { pullRequest, expected: _, ...hosts } = readCase("fixtures/cases/immutable/claim-template-size.txtar");
  const check = async (config: Record<string, string>) =>
    (await testFleet({ ...hosts, ...pullRequest, head: { ...pullRequest.head, ...config } })).cli(["check"]);
  const [, waiver] = /```yaml\n(waivers:.*?)```/s.exec(readFileSync("docs/findings.md", "utf8"))!;
  expect((await check({ ".flux-preflight.yaml": waiver! })).stdout).toMatch(/^pass/);
  const [, finding] = (await check({})).stdout.split("\n\n");
  await expectBlocks("docs/findings.md", { example: shown(finding!) });
});

test("the table of rules", async () => {
  const rows = RULES.map(({ id, level, commands = ["check"], summary }) => [
    `[\`${id}\`](${id}.md)`,
    level,
    commands.join(", "),
    summary,
  ]);
  await expectBlocks("docs/rules/README.md", { rules: table(["Rule", "At most", "Command", "Fires when"], ...rows) });
});

test("the tables of commands and flags", async () => {
  const flags = flagList().map(([name, { value, commands, help }]) => [
    `\`--${name}${value ? ` ${value}` : ""}\``,
    commands?.join(", ") ?? "all",
    help.replaceAll("*", "`*`"),
  ]);
  await expectBlocks("docs/cli.md", {
    commands: table(
      ["Command", "Job", "Formats"],
      ...Object.values(COMMANDS).map(({ usage, job, formats }) => [`\`${usage}\``, job, formats.join(", ")]),
    ),
    flags: table(["Flag", "Commands", "Meaning"], ...flags),
  });
});

test("the config's JSON Schema", async () => {
  // An editor reads a bare 1.34 or true as a number or a boolean, where the product reads the text.
  const override = ({ jsonSchema, path: at }: any) => {
    if (jsonSchema.type === "string" && /Version$|variables,additionalProperties$/.test(at.join()))
      jsonSchema.type = ["string", "number", "boolean"];
  };
  const schema = {
    title: ".flux-preflight.yaml",
    ...z.toJSONSchema(configSchema(RULES.map(({ id }) => id)), { target: "draft-7", override }),
  };
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(path.resolve("schema/config.json"));
});

test("every relative link in the docs leads to a file and a heading", () => {
  const all = [
    ...readdirSync(".").filter((name) => name.endsWith(".md")),
    ...readdirSync("docs", { recursive: true, encoding: "utf8" }).map((name) => `docs/${name}`),
  ];
  const anchorsOf = (text: string) =>
    [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title!
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  for (const page of all.filter((name) => name.endsWith(".md"))) {
    for (const [, file, anchor] of readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)) {
      const text = readFileSync(file ? path.join(path.dirname(page), file) : page, "utf8");
      if (anchor) expect(anchorsOf(text), `${page} links to ${file}#${anchor}`).toContain(anchor);
    }
  }
});
