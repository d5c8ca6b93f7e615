import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { stripVTControlCharacters } from "node:util";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { findOnPath } from "../../src/exec/environment.ts";
import { formatReplay, jsonReport } from "../../src/report/format.ts";
import { reviewPage } from "../../src/report/markdown.ts";
import { cutToBytes, plainText } from "../../src/report/plain-text.ts";
import { prometheusReport } from "../../src/report/prometheus.ts";
import { linkDocsTo } from "../../src/report/rule-docs.ts";
import { sarifReport } from "../../src/report/sarif.ts";
import { textReport } from "../../src/report/text.ts";
import { finding, HOSTILE, hostileReport, report, target, web } from "./samples.ts";

const FORMATS = {
  text: textReport,
  json: jsonReport,
  markdown: (...args: Parameters<typeof reviewPage>) => reviewPage(...args)(),
  sarif: sarifReport,
  prometheus: (given: any, { command }: any) => prometheusReport(given, command),
};
const formatReport = (given: any, format: keyof typeof FORMATS, options: any) => FORMATS[format](given, options);

const check = { colour: false, command: "check" } as const;
const diff = { colour: false, command: "diff" } as const;
const hostileText = fc.array(fc.constantFrom(...HOSTILE), { maxLength: 8 }).map((pieces) => pieces.join(""));

const bumped = target({
  status: "passed",
  milliseconds: 12,
  chart: { name: "web", from: "1.0.0", to: "1.1.0" },
  images: [{ from: "web:1", to: "web:2" }],
  changes: [
    { ...web, kind: "Service", change: "changed", diff: "-label\n+label2\n", quietDiff: "" },
    { ...web, kind: "Deployment", change: "changed", diff: "-label\n+label2\n-a\n+b\n", quietDiff: "-a\n+b\n" },
  ],
});

describe("text", () => {
  test("gives the verdict, the place, the first sentence, the line, the rest and the fix", () => {
    const findings = [
      finding({ message: "Chart web 2.0.0 lacks the field. Flux cannot upgrade.", excerpt: "  - op: remove" }),
    ];
    expect(formatReport(report({ findings }), "text", check)).toBe(
      [
        "fail: 1 error; 1 target checked (1 failed)",
        "",
        "apps/web/release.yaml:31  error  patch-failed  HelmRelease apps/web (clusters/prod)",
        "  Chart web 2.0.0 lacks the field.",
        "  31 |   - op: remove",
        "  Flux cannot upgrade.",
        "  Fix: Delete this operation.\n",
      ].join("\n"),
    );
  });

  test("shows a cause once though its words hold each target's name, and keeps other causes apart", () => {
    const of = (name: string, secret: string) =>
      finding({
        target: { ...web, name },
        file: `${name}.yaml`,
        message: `Chart web needs ${secret} in apps/${name}-db.`,
      });
    const findings = [of("web", "login"), of("api", "login"), of("db", "api")];
    const text = formatReport(report({ findings }), "text", check);
    expect(text).toContain("fail: 2 errors;");
    expect(text).toContain("  The same in:\n    api.yaml:31  HelmRelease apps/api\n");
    expect(text).toContain("needs api in apps/db-db");
  });

  test("shows once what one line does to many targets, though the details differ", () => {
    const of = (name: string, more: string) =>
      finding({ target: { ...web, name }, message: `A patch fails on Deployment ${name}. ${more}` });
    const findings = [of("a", "The chart is x 1.0."), of("b", "Its chart is y."), of("b", "Another patch does too.")];
    const text = formatReport(report({ findings }), "text", check);
    expect(text).toContain("fail: 2 errors;");
    expect(text).toMatch(/apps\/a and 1 more[\s\S]*Another patch does too/);
  });

  test("shows a hunk once with the objects that share it, and each object's own hunks apart", () => {
    const shared = (name: string, line: number) =>
      `@@ -${line},2 +${line},2 @@ spec\n of: ${name}\n-size: 1\n+size: 2\n`;
    const of = (name: string, diff: string) =>
      target({ name, changes: [{ ...web, kind: "Job", name, change: "changed", diff }] });
    const targets = [of("a", shared("a", 1)), of("b", `${shared("b", 4)}@@ -9,1 +9,1 @@ status\n-size: 1\n+size: 2\n`)];
    const text = formatReport(report({ targets }), "text", diff);
    expect(text).toMatch(/changed Job apps\/a, apps\/b\n.* spec\n[\s\S]*changed Job apps\/b\n.* status\n/);
    expect(text.match(/\+size: 2/g)).toHaveLength(2);
  });

  test.each([
    ["r.test:5000/web:1@sha256:aaaa", "r.test:5000/web:2@sha256:bbbb", "r.test:5000/web  1 → 2"],
    ["web:1@sha256:aaaa", `web:1@sha256:${"b".repeat(64)}`, "web  1@aaaa → 1@bbbbbbbbbbbb"],
    ["old/web:1", "new/web", "new/web  old/web:1 → latest"],
    ["web:1", null, "web  1 → (none)"],
  ])("shows the image change from %s to %s", (from, to, line) => {
    expect(formatReport(report({ targets: [target({ images: [{ from, to }] })] }), "text", diff)).toContain(
      `  ${line}  in`,
    );
  });

  test("shows a fault that many clusters share once", () => {
    const findings = ["a", "b", "c", "d", "e"].map((cluster) => finding({ cluster }));
    const text = formatReport(report({ findings }), "text", check);
    expect(text.match(/Fix:/g)).toHaveLength(1);
    expect(text).toContain("(a, b, c and 2 more)");
    expect(text).toContain("fail: 1 error;");
  });

  test("counts a target once, though each of its clusters has its own file", () => {
    const findings = ["a", "b"].map((cluster) => finding({ cluster, file: `${cluster}.yaml` }));
    expect(formatReport(report({ findings }), "text", check)).toContain("HelmRelease apps/web (a, b)\n");
  });

  test("keeps the layout of YAML to paste, and shows a repair", () => {
    const repair = { description: "Drop the namespace.", file: "a.yaml", diff: "-  namespace: x\n", applied: false };
    const text = formatReport(report({ findings: [finding({ fix: "Add:\nspec:\n  a: 1", repair })] }), "text", check);
    expect(text).toContain("  Fix: Add:\n  spec:\n    a: 1\n");
    expect(text).toContain(
      "Drop the namespace. `flux-preflight check --fix` makes this edit to a.yaml:\n    -  namespace: x\n",
    );
  });

  test("folds what only follows the chart's version into one line", () => {
    const text = formatReport(report({ verdict: "pass", findings: [], targets: [bumped] }), "text", diff);
    expect(text).toContain("  chart web  1.0.0 → 1.1.0  in HelmRelease apps/web\n  web  1 → 2  in");
    expect(text).toContain("follow a chart's version, in 2 objects");
    expect(text).toContain("  changed Deployment apps/web\n    -a\n    +b\n");
    expect(text).not.toMatch(/Service|label2/);
  });

  test("colour adds nothing but colour", () => {
    const sample = report({ targets: [bumped] });
    const coloured = formatReport(sample, "text", { ...diff, colour: true });
    expect(coloured).toContain("\u001b[32m+b\u001b[0m");
    expect(stripVTControlCharacters(coloured)).toBe(formatReport(sample, "text", diff));
  });

  test("says so when nothing is affected", () => {
    expect(formatReport({ verdict: "pass", targets: [], findings: [] }, "text", check)).toBe(
      "pass: nothing that Flux applies is affected\n",
    );
  });
});

test("JSON holds whole diffs and no times", () => {
  const [written] = JSON.parse(formatReport(report({ targets: [bumped] }), "json", diff)).targets;
  expect(written).not.toHaveProperty("milliseconds");
  expect(written.changes[0]).toEqual({ ...web, kind: "Service", change: "changed", diff: "-label\n+label2\n" });
});

test("a replay lists every commit, with what would have blocked it", () => {
  const commits = [
    { sha: "a".repeat(40), subject: "Bump web", verdict: "fail" as const, findings: [finding()] },
    { sha: "b".repeat(40), subject: "Docs", verdict: "pass" as const, findings: [] },
  ];
  for (const format of ["text", "markdown"] as const) {
    const text = formatReplay({ commits }, format, check);
    expect(text).toMatch(/aaaaaaaa.*fail.*Bump web.*1 error[\s\S]*bbbbbbbb.*pass.*Docs/);
    expect(text).toContain("Flux cannot upgrade this release.");
    expect(text).toContain("2 commits replayed: 1 pass, 1 fail, 0 incomplete");
  }
  expect(JSON.parse(formatReplay({ commits }, "json", check))).toEqual({ commits });
});

test.each(["text", "markdown", "sarif"] as const)(
  "%s links to the docs only if their repository is known",
  (format) => {
    onTestFinished(() => linkDocsTo(""));
    expect(formatReport(report(), format, check)).not.toMatch(/github\.com|undefined/);
    linkDocsTo("acme/preflight");
    expect(formatReport(report(), format, check)).toContain(
      "https://github.com/acme/preflight/blob/HEAD/docs/rules/patch-failed.md",
    );
  },
);

describe("SARIF", () => {
  const require = createRequire(createRequire(import.meta.url).resolve("@microsoft/jest-sarif"));
  const Ajv = require("ajv");
  const ajv = new Ajv({ schemaId: "auto", format: "full" });
  ajv.addMetaSchema(require("ajv/lib/refs/json-schema-draft-04.json"));
  const validate = ajv.compile(require("./schemas/sarif-2.1.0-rtm.5.json"));
  const sarifOf = (...findings: ReturnType<typeof finding>[]) =>
    JSON.parse(formatReport(report({ findings }), "sarif", check));

  test("is valid, also for odd file names and findings without a place", () => {
    const log = sarifOf(
      finding({ file: "a b/ü#?%.yaml" }),
      finding({ severity: "notice", file: undefined, line: undefined, target: undefined, cluster: "arn:aws:eks/x" }),
    );
    validate(log);
    expect(validate.errors).toBeNull();
    expect(validate({ ...log, version: "2" })).toBe(false);
    const [{ results, tool }] = log.runs;
    expect(decodeURIComponent(results[0].locations[0].physicalLocation.artifactLocation.uri)).toBe("a b/ü#?%.yaml");
    expect(results[1].level).toBe("note");
    expect(tool.driver.rules[results[0].ruleIndex]).toMatchObject({
      id: "patch-failed",
      help: { text: expect.stringContaining("patch") },
    });
  });

  test("a fingerprint survives a moved line, and tells clusters and causes apart", () => {
    const { results } = sarifOf(
      finding(),
      finding({ line: 9 }),
      finding({ cluster: "b" }),
      finding({ fingerprint: "f2" }),
    ).runs[0];
    const prints = results.map((result: any) => result.partialFingerprints["fluxPreflight/v1"]);
    expect(prints[0]).toBe(prints[1]);
    expect(new Set(prints).size).toBe(3);
  });
});

describe("Prometheus", () => {
  const findings = [finding({ severity: "warning" }), finding(), finding({ target: undefined, rule: "not-checked" })];
  const targets = [target(), target({ name: 'a"b\\c\nd', status: "passed" })];
  const text = formatReport(report({ findings, targets }), "prometheus", { colour: false, command: "audit" });

  test("has one series for each release and rule, at the highest severity", () => {
    const labels = 'cluster="clusters/prod",kind="HelmRelease",namespace="apps",name="web"';
    expect(text.split("\n").filter((line) => line.includes('name="web",rule="patch-failed"'))).toEqual([
      `flux_preflight_finding{${labels},rule="patch-failed",severity="error"} 1`,
    ]);
    expect(text).toContain(`flux_preflight_finding{${labels},rule="upgrade-latched",severity="none"} 0\n`);
    expect(text).toContain('flux_preflight_verdict{verdict="fail"} 1\n');
  });

  test.skipIf(findOnPath("promtool", process.env).length === 0)("promtool accepts it", () => {
    expect(spawnSync("promtool", ["check", "metrics"], { input: text, encoding: "utf8" })).toMatchObject({
      status: 0,
      stderr: "",
    });
  });
});

describe("foreign text", () => {
  test.each(["text", "json", "markdown", "sarif", "prometheus"] as const)("is inert in %s", (format) => {
    const property = fc.property(hostileText, (text) => {
      const output = formatReport(hostileReport(text), format, diff).replaceAll("\u200d", "");
      expect(output).not.toMatch(/^\s*::|##(vso)?\[/m);
      expect(output).not.toMatch(/(?![\n\t])[\p{Cc}\p{Cf}\p{Zl}]/u);
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });

  test("comes back from JSON as it was", () => {
    const property = fc.property(hostileText, (text) => {
      const given = hostileReport(text);
      expect(JSON.parse(formatReport(given, "json", diff))).toEqual({
        ...given,
        images: undefined,
        reasons: given.reasons!.map(({ kind, message }) => ({ kind, message })),
        findings: given.findings.map((each) => ({ ...each, excerpt: undefined })),
      });
    });
    fc.assert(property, { seed: 2, numRuns: 400 });
  });

  test("keeps ordinary text as it is", () => {
    const text = "naïve 配置 👩‍💻 a::b # [x]\n\tfe80::1";
    expect(plainText(text)).toBe(text);
  });

  test("is cut between characters", () => {
    expect(cutToBytes("ééééé", 8)).toBe("éé…");
    expect(cutToBytes("éééé", 8)).toBe("éééé");
  });
});
