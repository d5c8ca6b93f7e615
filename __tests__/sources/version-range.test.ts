import fc from "fast-check";
import { expect, test } from "vitest";
import { writeFileSet } from "../../src/files/archive.ts";
import { memoryFileSet } from "../../src/files/file-set.ts";
import { compareVersions, highestMatch, isValidRange, parseVersion } from "../../src/sources/version.ts";
import { testServices } from "../support/tools.ts";

const SCALE = Number(process.env.FUZZ_SCALE ?? 1);
const sample = <Value>(arbitrary: fc.Arbitrary<Value>, count: number) =>
  fc.sample(arbitrary, { seed: 7, numRuns: count * SCALE });
const oneOf = (...texts: string[]) => fc.constantFrom(...texts);
const joined = (...parts: fc.Arbitrary<string>[]) => fc.tuple(...parts).map((texts) => texts.join(""));

const digit = oneOf("0", "0", "1", "2", "10", "02");
const prefix = oneOf("", "", "v");
const suffix = oneOf("", "", "", "", "", "-0", "-rc.1", "-rc.10", "-rc", "-1.a", "-a-b", "+b1", "-rc.1+b2");
const version = joined(prefix, digit, oneOf("."), digit, oneOf("."), digit, suffix);
const parts = fc.array(fc.oneof(digit, digit, oneOf("x", "X", "*")), { minLength: 1, maxLength: 3 });
const pattern = joined(
  prefix,
  parts.map((list) => list.join(".")),
  suffix,
);
const operator = oneOf("", "=", "!=", ">", "<", ">=", "=>", "<=", "=<", "~", "~>", "^");
const bound = fc.oneof(
  joined(operator, oneOf("", " "), pattern),
  joined(operator, pattern),
  joined(pattern, oneOf(" - "), pattern),
);
const range = fc.oneof(bound, joined(bound, oneOf(" ", ",", ", ", " , ", "||", " || "), bound));
const noise = oneOf("", " ", "\t", ",", "-", "|", "||", ".", "=", ">", "v", "x", "+", "a", "0", "-01");
const mangled = fc.tuple(range, fc.nat(), noise, fc.nat(1)).map(([text, at, insert, drop]) => {
  const place = at % (text.length + 1);
  return text.slice(0, place) + insert + text.slice(place + drop);
});

/** Evaluates a template with the real helm, whose Sprig functions call Masterminds/semver. */
function helmEvaluator() {
  const { runtime } = testServices();
  return async (template: string, values: object) => {
    const texts = {
      "Chart.yaml": "apiVersion: v2\nname: probe\nversion: 1.0.0",
      "values.yaml": JSON.stringify(values),
      "templates/out.yaml": `out: "${template}"`,
    };
    const files = memoryFileSet(new Map(Object.entries(texts).map(([name, text]) => [name, Buffer.from(text)])));
    const folder = runtime.scratch();
    writeFileSet(files, files.paths, folder);
    const { stdout, stderr } = await runtime.helm(["template", folder]);
    return /out: "(.*) "/.exec(stdout.toString())?.[1]?.split(" ") ?? stderr;
  };
}

test.each([
  [">=1.0.0-0", "2.0.0-rc.1"],
  ["*", "v1.10.0"],
  [">=1.0.0, <1.10.0", "1.9.0+b"],
  ["1.11", undefined],
  ["not a range", undefined],
])("%s picks %s", (text, expected) => {
  expect(highestMatch(text, ["latest", "1.9.0+b", "1.9.0+a", "v1.10.0", "1.11", "2.0.0-rc.1"])).toBe(expected);
});

test("every range matches the versions that it does in helm", async () => {
  const ranges = [...sample(range, 300), ...sample(mangled, 300)].filter(isValidRange);
  const versions = sample(version, 60 / SCALE);
  const template =
    "{{ range $r := .Values.ranges }}{{ range $.Values.versions }}{{ semverCompare $r . | ternary 1 0 }}{{ end }} {{ end }}";
  const answers = await helmEvaluator()(template, { ranges, versions });
  expect(answers).toBeInstanceOf(Array);
  const ours = ranges.map((text) => [text, versions.map((each) => (highestMatch(text, [each]) ? 1 : 0)).join("")]);
  expect(ours).toEqual(ranges.map((text, index) => [text, answers[index]]));
});

test("helm refuses every range that is refused here", async () => {
  const evaluate = helmEvaluator();
  const refused = [...sample(mangled, 60), ...sample(range, 200)].filter((text) => !isValidRange(text));
  await Promise.all(
    [...refused, "", "latest", "1 ||", `1${" ".repeat(512)}`, Array(33).fill("1").join("||")].map(async (text) => {
      expect(await evaluate("{{ semverCompare .Values.text `1.0.0` }} ", { text }), text).toMatch(/constraint/);
    }),
  );
});

test("versions are in helm's order", async () => {
  const pairs = sample(
    fc.oneof(
      fc.tuple(version, version),
      fc.tuple(suffix, suffix).map((pair) => pair.map((end) => `1.0.0${end}`)),
    ),
    400,
  );
  const template = "{{ range .Values.pairs }}{{ (semver (first .)).Compare (semver (last .)) }} {{ end }}";
  const ours = pairs.map(([a, b]) => String(compareVersions(parseVersion(a!)!, parseVersion(b!)!)));
  expect(ours).toEqual(await helmEvaluator()(template, { pairs }));
});
