import { createHash } from "node:crypto";
import { RULES, type RuleId, type Severity } from "../findings/catalog.ts";
import type { Diagnostic } from "../findings/problem.ts";
import type { Finding, Repair, Report, TargetReport, TargetStatus, Verdict } from "../findings/report.ts";
import type { ResourceId } from "../kube/id.ts";
import { formatId } from "../kube/id.ts";
import { resolveQuotes } from "../secrets/quote.ts";
import type { Secrets } from "../secrets/secrets.ts";

/** A problem with its place in the repository. */
export interface Draft {
  problem: Diagnostic;
  cluster: string;
  target?: ResourceId;
  file?: string;
  line?: number;
  preexisting?: boolean;
  repair?: Repair;
}

/** What the config says of findings. */
interface Policy {
  readonly file: string;
  readonly rules?: Partial<Record<RuleId, Severity | "off">>;
  readonly waivers?: readonly { rule: RuleId; target: string; cluster?: string; reason: string; line?: number }[];
}

type Waiver = NonNullable<Policy["waivers"]>[number];

const RANK: Record<Severity, number> = { error: 0, warning: 1, notice: 2 };

/** Each says that something was not checked, which is no less true for having been so at base. */
const INCOMPLETE_RULES: readonly RuleId[] = ["unreachable", "limit-exceeded"];
const OPEN_RULES: readonly RuleId[] = ["unverified", ...INCOMPLETE_RULES];

export function isOff(policy: Policy, rule: RuleId): boolean {
  return (policy.rules?.[rule] ?? RULES[rule].level) === "off";
}

function waives({ rule, target, cluster }: Waiver, draft: Draft): boolean {
  const inCluster = cluster === undefined || cluster.replace(/^\.\/|\/$/g, "") === draft.cluster;
  return rule === draft.problem.rule && draft.target !== undefined && target === formatId(draft.target) && inCluster;
}

function severityOf({ problem, preexisting }: Draft, policy: Policy): Severity {
  if (preexisting && !problem.blocking && !OPEN_RULES.includes(problem.rule)) return "notice";
  const configured = policy.rules?.[problem.rule];
  if (configured === undefined || configured === "off") return problem.severity;
  return problem.severity === "notice" && RULES[problem.rule].level !== "notice" ? "notice" : configured;
}

/** Whether the draft fails the check, once the config has had its say. */
export function isErrorUnder(policy: Policy, draft: Draft): boolean {
  const isWaived = policy.waivers?.some((waiver) => waives(waiver, draft));
  return !isOff(policy, draft.problem.rule) && !isWaived && severityOf(draft, policy) === "error";
}

function unusedWaiver({ rule, target, line }: Waiver, file: string): Draft {
  const message = `The waiver of ${rule} for ${target} matches no finding.`;
  const fix = "Remove it once the change that needed it is merged, so that it cannot hide a later one.";
  const problem: Diagnostic = {
    rule: "waiver-unused",
    severity: "notice",
    blocking: false,
    key: `${rule} ${target}`,
    at: { kind: "file", file },
    message,
    fix,
  };
  return { problem, cluster: ".", file, line };
}

/** Applies the config and the masking of secrets to what was found, and gives the verdict. */
export function settle(input: {
  drafts: readonly Draft[];
  targets: readonly Omit<TargetReport, "status">[];
  config: Policy;
  secrets: Secrets;
  /** Everything was checked, so a waiver that matches nothing is stale. */
  all?: boolean;
}): Report {
  const { drafts, config, secrets } = input;
  for (const { name, namespace } of [...input.targets, ...drafts.flatMap(({ target }) => target ?? [])]) {
    secrets.allow(name);
    secrets.allow(namespace);
  }
  const clean = (text: string): string => secrets.mask(resolveQuotes(text, (quoted) => secrets.maskQuoted(quoted)));
  const waivers = config.waivers ?? [];
  const stale = input.all ? waivers.filter((waiver) => !drafts.some((draft) => waives(waiver, draft))) : [];

  const findings = new Map<string, Finding>();
  for (const draft of [...drafts, ...stale.map((waiver) => unusedWaiver(waiver, config.file))]) {
    const { problem, cluster, target, file, line, repair } = draft;
    if (isOff(config, problem.rule)) continue;
    const waiver = waivers.find((candidate) => waives(candidate, draft));
    const message = clean(waiver ? `${problem.message}\nWaived: ${waiver.reason}` : problem.message);
    const identity = [problem.rule, cluster, target && formatId(target)];
    findings.set(JSON.stringify([...identity, file, line, message]), {
      rule: problem.rule,
      severity: waiver ? "notice" : severityOf(draft, config),
      cluster,
      target,
      file,
      line,
      message,
      fix: clean(problem.fix),
      preexisting: draft.preexisting ?? false,
      fingerprint: createHash("sha256")
        .update(JSON.stringify([...identity, clean(problem.key)]))
        .digest("hex")
        .slice(0, 32),
      repair: repair && { ...repair, description: clean(repair.description), diff: secrets.mask(repair.diff) },
    });
  }

  const sorted = [...findings.values()].sort(byPlace);
  const statuses = statusesOf(drafts, sorted);
  const targets = input.targets
    .map(
      (target): TargetReport => ({
        ...target,
        status: statuses.get(`${target.cluster}\n${formatId(target)}`) ?? "passed",
      }),
    )
    .sort((a, b) => compare(a.cluster, b.cluster) || compare(formatId(a), formatId(b)));
  const shown = <Ref extends ResourceId>(ref: Ref): Ref => ({
    ...ref,
    namespace: secrets.maskName(ref.namespace),
    name: secrets.maskName(ref.name),
  });
  return {
    verdict: verdictOf(sorted),
    targets: targets.map(shown),
    findings: sorted.map((finding) => ({ ...finding, target: finding.target && shown(finding.target) })),
  };
}

const compare = (a = "", b = ""): number => Number(a > b) - Number(a < b);

function byPlace(a: Finding, b: Finding): number {
  return (
    RANK[a.severity] - RANK[b.severity] ||
    compare(a.file, b.file) ||
    (a.line ?? 0) - (b.line ?? 0) ||
    compare(a.rule, b.rule) ||
    compare(a.cluster, b.cluster) ||
    compare(a.target && formatId(a.target), b.target && formatId(b.target)) ||
    compare(a.message, b.message)
  );
}

/** Drafts count too: a target that was not reached has not passed, even where that rule is off. */
function statusesOf(drafts: readonly Draft[], findings: readonly Finding[]): Map<string, TargetStatus> {
  const statuses = new Map<string, TargetStatus>();
  const mark = (items: readonly Pick<Draft, "cluster" | "target">[], status: TargetStatus): void => {
    for (const { cluster, target } of items) if (target) statuses.set(`${cluster}\n${formatId(target)}`, status);
  };
  mark(
    drafts.filter(({ problem }) => problem.rule === "unverified"),
    "unverified",
  );
  mark(
    drafts.filter(({ problem }) => INCOMPLETE_RULES.includes(problem.rule)),
    "unreachable",
  );
  mark(
    findings.filter(({ severity }) => severity === "error"),
    "failed",
  );
  return statuses;
}

function verdictOf(findings: readonly Finding[]): Verdict {
  if (findings.some(({ severity }) => severity === "error")) return "fail";
  return findings.some(({ rule, severity }) => INCOMPLETE_RULES.includes(rule) && severity !== "notice")
    ? "incomplete"
    : "pass";
}
