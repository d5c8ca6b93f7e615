import type { Finding, Report, TargetReport } from "../../src/check/report.ts";
import { describeId } from "../../src/kube/id.ts";

export const web = { kind: "HelmRelease", namespace: "apps", name: "web" };

export const finding = (fields: Partial<Finding> = {}): Finding => ({
  rule: "patch-failed",
  severity: "error",
  cluster: "clusters/prod",
  target: web,
  file: "apps/web/release.yaml",
  line: 31,
  message: "Flux cannot upgrade this release.",
  fix: "Delete this operation.",
  preexisting: false,
  fingerprint: "f1",
  unchecked: fields.rule === "unverified" || fields.rule === "not-checked" || undefined,
  ...fields,
});

export const target = (fields: Partial<TargetReport> = {}): TargetReport => ({
  cluster: "clusters/prod",
  ...web,
  status: "failed",
  ...fields,
});

export const report = (fields: Partial<Report> = {}): Report => ({
  verdict: "fail",
  targets: [target()],
  findings: [finding()],
  images: fields.targets?.flatMap((each) =>
    (each.images ?? []).map((image) => ({ ...image, cluster: each.cluster, target: each })),
  ),
  ...fields,
});

/** Pieces of text that mean something to a runner, a terminal or Markdown. */
export const HOSTILE = [
  ...["::error::x", "::", ":", "##[error]x", "##vso[task.x]", "#", "[", "\u001b[31m", "\u001b]8;;x\u0007", "\u009b"],
  ...["\n", "\n\n", "\r", "\r\n", "\u2028", "\u0085", "\u202e", "\u200b", "\u200d", "\u0000", " ", "    ", "\t"],
  ...["`", "``", "```", "~~~", "\\", "|", "*", "_", "- ", "1. ", "> ", "===", "(", ")", ".", "&#64;", "word"],
  ...["@octocat", "#12", "</details>", "<img src=x>", "<!--", "[a](//b.example)", "![a](b)", "https://b.example"],
];

/** A report with `text` in every field that a repository or a chart can write. */
export function hostileReport(text: string): Report {
  const ref = { kind: text, namespace: text, name: text };
  const repair = { description: text, file: text, diff: text, applied: true };
  return report({
    findings: [finding({ cluster: text, target: ref, file: text, excerpt: text, message: text, fix: text, repair })],
    reasons: [
      { kind: "deletion", cluster: "other", object: ref, message: `${describeId(ref)} will be deleted.` },
      { kind: "rbac", cluster: text, message: text },
    ],
    targets: [
      target({
        ...ref,
        cluster: text,
        chart: { name: text, from: text, to: "2" },
        images: [{ from: text, to: null }],
        changes: [{ ...ref, change: "changed", movedFrom: ref, diff: `${text}.` }],
      }),
    ],
  });
}
