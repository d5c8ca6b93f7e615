import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { envsubst } from "../../src/flux/envsubst.ts";
import { LimitError } from "../../src/util/errors.ts";
import { lacksTools } from "../support/tools.ts";

const VARIABLES: Record<string, string> = { V: "abc.def.ghi", W: "A/b*a.ß$a", E: "", N: "-3", P: "*.", T: "2" };
const substitute = (text: string) => envsubst(text, (name) => VARIABLES[name]);

test.each([
  ["$V and $$ and $${V} and $$${V}", "$V and $ and ${V} and $abc.def.ghi"],
  ["${U:-d} ${E:=d} ${U=d} ${U:+d} ${U:?d} ${V:+d}", "d d d d d abc.def.ghi"],
  ["${U:-x${V}y}", "xabc.def.ghiy"],
  ["${U:-$$}", "$$"],
  ["${U:-one\ntwo}", "one\ntwo"],
  ["${#W} ${V^} ${W^^} ${W,}", "10 Abc.def.ghi A/B*A.ß$A a/b*a.ß$a"],
  ["${V:4} ${V:4:3} ${V: -3} ${V:${N}}", "def.ghi def abc.def.ghi ghi"],
  ["${V#*.} ${V##*.} ${V%.*} ${V%%.*} ${V#[a-c]}", "def.ghi ghi abc.def abc bc.def.ghi"],
  ["${V/./-} ${V//./} ${V/#abc/x} ${V/%ghi/$&} ${V/*/x}", "abc-def.ghi abcdefghi x.def.ghi abc.def.$& abc.def.ghi"],
])("%j gives %j", (text, want) => {
  expect(substitute(text)).toMatchObject({ kind: "done", text: want });
});

test.each([
  ["${V/a}", "bad substitution"],
  ["${U-d}", "missing closing brace"],
  ["${a.b}", "missing closing brace"],
  ["${{ x }}", "unable to parse variable name"],
  ["${V:4:-1}", "a negative length is out of range"],
])("%s fails with %j", (expression, reason) => {
  expect(substitute(`a: ${expression}\nb: c`)).toEqual({ kind: "failed", reason, expression });
});

test("tells which unset variables each strict mode refuses", () => {
  expect(substitute("${A} ${B^^} ${C:-d} ${V:-${D}} ${E}")).toMatchObject({
    used: ["A", "B", "C", "D", "V", "E"],
    unset: ["A", "B", "D"],
    unsetPlain: ["A", "D"],
  });
});

test.each([
  ["nesting", "${U:-".repeat(500)],
  ["growth", `${"${V//${E}/".repeat(20)}x${"}".repeat(20)}`],
])("refuses %s past the limit", (_, text) => {
  expect(() => substitute(text)).toThrow(LimitError);
});

describe.skipIf(lacksTools("flux"))("against flux envsubst", () => {
  const scale = Number(process.env.FUZZ_SCALE ?? 1);
  const noise = fc
    .array(fc.constantFrom(..."ab.*?/\\$:#%-12[]^ {", "$$", "[a-c]", "ghi", "}"), { maxLength: 3 })
    .map((parts) => parts.join(""));
  const operator = fc.constantFrom(..." :- := = :+ :? - : # ## % %% / // /# /% ^ ^^ , ,, ,^".split(" "));
  const { expression } = fc.letrec<{ expression: string; operand: string }>((tie) => ({
    operand: fc.oneof({ maxDepth: 2 }, { arbitrary: noise, weight: 3 }, { arbitrary: tie("expression"), weight: 1 }),
    expression: fc
      .tuple(
        fc.constantFrom("V", "V", "V", "W", "E", "N", "P", "T", "U", "#V"),
        operator,
        tie("operand"),
        fc.constantFrom("", "", "/", ":"),
        fc.oneof(fc.constant(""), tie("operand")),
      )
      .map((parts) => `\${${parts.join("")}}`),
  }));
  const texts = fc.sample(
    fc.tuple(noise, expression, noise).map((parts) => parts.join("")),
    { seed: 9, numRuns: 4000 * scale },
  );
  const outcomes = texts.map((text) => ({ text, result: substitute(text) }));
  const flux = (input: string) =>
    spawnSync("flux", ["envsubst"], {
      input,
      env: { PATH: process.env.PATH, ...VARIABLES },
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });

  test("gives the same text", () => {
    // Flux's `?` can cut a character in two, which then is no text.
    const done = outcomes.flatMap(({ text, result }) =>
      result.kind === "done" && !/W[#%].*\?/.test(text) ? [{ text, output: result.text }] : [],
    );
    expect(done.length).toBeGreaterThan(1000);
    const lines = flux(done.map(({ text }) => `${text}\n`).join("")).stdout.split("\n");
    expect(done.map(({ text }, index) => ({ text, output: lines[index] }))).toEqual(done);
  });

  test("refuses the same text for the same reason", () => {
    const failed = outcomes.flatMap(({ text, result }) => (result.kind === "failed" ? [{ text, ...result }] : []));
    for (const { text, reason } of failed.slice(0, 25 * scale)) {
      const { status, stderr } = flux(text);
      expect(status, text).not.toBe(0);
      if (!reason.includes("negative")) expect(stderr, text).toContain(reason);
    }
  });
});
