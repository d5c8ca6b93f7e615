import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";

import { expect, test } from "vitest";
import { parse } from "yaml";
import { splitMessage } from "../../src/report/grouping.ts";
import { readCase } from "./case-file.ts";
import { testFleet } from "./fleet.ts";
import { contradictionsOfReport } from "./outcomes.ts";
import { lacksTools } from "./tools.ts";

const idOf = (target: any) => target && `${target.kind}/${target.namespace}/${target.name}`;

// Cases leave out namespaces, Secrets and the like. A warning of these rules counts only where a case expects or watches the rule.
const ADVISORY = [
  "namespace-missing",
  "crd-missing",
  "reference-missing",
  "ownership-conflict",
  "value-ignored",
  "variable-unset",
  "change-ignored",
];

const LONGEST_OPENING = 130;

/** A message opens with one short sentence. In a fix, YAML is indented under a line that ends in a colon, and parses. */
function expectForm({ message, fix }: { message: string; fix: string }) {
  const [opening] = splitMessage(message);
  expect(opening).toMatch(/^.*\.$/);
  expect(opening.length, opening).toBeLessThanOrEqual(LONGEST_OPENING);
  for (const [, lead, block = ""] of fix.matchAll(/(.*)((?:\n {2}.*)+)/g)) {
    expect(lead).toMatch(/:$/);
    expect(parse(block), block).toBeTypeOf("object");
  }
}

/** One test for each case of fixtures/cases. They are dealt out to `parts` files, which run side by side. */
export function testCases(part: number, parts: number) {
  const files = readdirSync("fixtures/cases", { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".txtar"))
    .sort();
  const lacksServer = lacksTools("kube-apiserver", "etcd");
  const own = files.filter((file, index) => index % parts === part && !(lacksServer && file.startsWith("rehearsal")));
  test.each(own)("%s", async (file) => {
    const { pullRequest, expected, ...hosts } = readCase(path.join("fixtures/cases", file));
    const fleet = await testFleet({ ...pullRequest, ...hosts });
    const { code, stdout, stderr, findings, targets, impact, reasons } = await fleet.report([
      expected.command ?? "check",
      ...(expected.args ?? ["--base", "main"]),
    ]);

    const lineOf = ({ file: name = "", line }: any) => {
      const full = path.join(fleet.root, name);
      return line && existsSync(full) ? readFileSync(full, "utf8").split("\n")[line - 1] : "";
    };
    const found = findings.map((finding: any) => ({
      ...finding,
      target: idOf(finding.target),
      object: idOf(finding.object),
      lineHas: lineOf(finding),
      words: `${finding.message} ${finding.fix}`,
    }));
    for (const { lineHas = "", mentions = [], ...fields } of expected.findings) {
      const fitting = found.filter((finding: any) => mentions.every((text: string) => finding.words.includes(text)));
      expect(fitting, JSON.stringify(found, null, 1)).toContainEqual(
        expect.objectContaining({ ...fields, lineHas: expect.stringContaining(lineHas) }),
      );
    }
    const isExpected = (finding: any) =>
      expected.findings.some(
        (want: any) =>
          want.rule === finding.rule &&
          want.severity === finding.severity &&
          (!want.target || want.target === finding.target),
      );
    const watched = [...(expected.watch ?? []), ...expected.findings.map(({ rule }: any) => rule)];
    const counts = ({ rule, severity }: any) =>
      severity === "error" || (severity === "warning" && (watched.includes(rule) || !ADVISORY.includes(rule)));
    expect(found.filter((finding: any) => counts(finding) && !isExpected(finding))).toEqual([]);
    expect(code).toBe(expected.exit);
    findings.forEach(expectForm);
    if (expected.command !== "diff") expect(contradictionsOfReport(file, { findings })).toEqual([]);

    const changes = targets.flatMap((target: any) => target.changes ?? []);
    const lists = {
      impact: [impact, ...new Set(reasons?.map(({ kind }: any) => kind))],
      checked: targets.filter(({ kind }: any) => kind !== "Kustomization").map(idOf),
      changes: changes.map(({ change, kind, name }: any) => `${change} ${kind}/${name}`),
      images: targets.flatMap((target: any) => target.images ?? []).map(({ from, to }: any) => `${from} -> ${to}`),
    };
    for (const [key, list] of Object.entries(lists))
      if (expected[key]) expect(list.sort(), key).toEqual([...expected[key]].sort());
    const edits = changes.map(({ diff }: any) => `\n${diff.replace(/^([+-]) */gm, "$1")}`).join("");
    for (const start of expected.edits ?? []) expect(edits).toContain(`\n${start}`);
    for (const text of expected.never ?? []) expect(stdout + stderr).not.toContain(text);
    expect(fleet.git("status", "--porcelain")).toBe("");
  });
}
