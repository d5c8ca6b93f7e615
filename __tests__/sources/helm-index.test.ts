import { writeFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { readHelmIndex } from "../../src/sources/helm-index.ts";
import { YamlError } from "../../src/yaml/parse.ts";
import { testServices } from "../support/tools.ts";

const NAMES = ["web", "web-ui", "we", "entries", "a.b", "db_2"];
const DECOYS = [
  "web:",
  "- version: 9.9.9",
  "entries:",
  "---",
  "# no comment",
  "",
  "é日本 'a' \"b\"",
  "1.0.0",
  "&a *a",
  "word ".repeat(30),
];

const description = fc.array(fc.constantFrom(...DECOYS), { maxLength: 4 }).map((lines) => lines.join("\n"));
const versions = fc.uniqueArray(fc.constantFrom("1.0.0", "1.0.0-rc.1", "11.0.0", "v2.0.0"), { maxLength: 3 });
const index = fc
  .record({
    charts: fc.uniqueArray(fc.tuple(fc.constantFrom(...NAMES), versions, description), { selector: ([name]) => name }),
    style: fc.record({
      indent: fc.constantFrom(1, 2, 4),
      indentSeq: fc.boolean(),
      aliasDuplicateObjects: fc.boolean(),
      directives: fc.boolean(),
      collectionStyle: fc.constantFrom("any", "any", "any", "flow"),
      defaultKeyType: fc.constantFrom("PLAIN", "PLAIN", "QUOTE_DOUBLE", "QUOTE_SINGLE"),
      defaultStringType: fc.constantFrom("PLAIN", "PLAIN", "QUOTE_DOUBLE"),
    }),
    spelling: fc.constantFrom("plain", "plain", "crlf", "bom", "json", "entries last"),
  })
  .map(({ charts, style, spelling }) => {
    const keywords = ["shared"];
    const entries = Object.fromEntries(
      charts.map(([name, list, text]) => [
        name,
        list.map((version) => ({ description: text, keywords, name, urls: [`${name}-${version}.tgz`], version })),
      ]),
    );
    const whole = {
      apiVersion: "v1",
      entries,
      ...(spelling !== "entries last" && { generated: "2026-01-01T00:00:00Z" }),
    };
    const text =
      spelling === "json"
        ? JSON.stringify(whole, null, style.indent)
        : stringify(whole, { ...style, indent: Math.max(2, style.indent) });
    return spelling === "crlf" ? text.replaceAll("\n", "\r\n") : spelling === "bom" ? `\uFEFF${text}` : text;
  });

test("the cutter finds the versions that helm finds, in any spelling of an index", async () => {
  const { runtime } = testServices();
  const texts = fc.sample(index, { seed: 11, numRuns: 300 * Number(process.env.FUZZ_SCALE ?? 1) });
  const folder = runtime.scratch();
  for (const [at, text] of texts.entries()) writeFileSync(path.join(folder, `r${at}-index.yaml`), text);
  writeFileSync(
    path.join(folder, "list"),
    JSON.stringify({ repositories: texts.map((_, at) => ({ name: `r${at}` })) }),
  );
  const places = ["--repository-config", path.join(folder, "list"), "--repository-cache", folder];
  const { stdout, stderr } = await runtime.helm(["search", "repo", "--versions", "--devel", "-o", "json", ...places]);

  const ours = texts.flatMap((text, at) => {
    // Go cannot read a few of the flow-style texts.
    if (stderr.includes(`repo=r${at} `)) return [];
    const read = readHelmIndex(Buffer.from(text), "it");
    return NAMES.flatMap((name) => {
      const entries = read.entries(name) ?? [];
      const quick = read.exactly(name, "1.0.0");
      if (quick) expect(quick).toEqual(entries.find(({ version }) => version === "1.0.0"));
      return entries.map(({ version }) => `r${at}/${name} ${version}`);
    });
  });
  const theirs = JSON.parse(stdout.toString()).map(({ name, version }: any) => `${name} ${version}`);
  expect(ours.length).toBeGreaterThan(500);
  expect(ours.sort()).toEqual(theirs.sort());
});

test("parses neither other charts nor, for a pinned version, other versions", () => {
  const text =
    "apiVersion: v1\nentries:\n  db:\n  - version: 1.0.0\n  web:\n  - version: 2.0.0\n    bad: [\n  - version: 1.0.0\n";
  const read = readHelmIndex(Buffer.from(text), "it");
  expect([read.entries("db")?.length, read.exactly("web", "1.0.0")?.version]).toEqual([1, "1.0.0"]);
  expect(() => read.entries("other")).toThrow(YamlError);
});

test.each(["", "<html>Sign in</html>", '{"message": "busy"}', "apiVersion: v1\n"])("%j is no index", (text) => {
  expect(() => readHelmIndex(Buffer.from(text), "it").entries("web")).toThrow(YamlError);
});
