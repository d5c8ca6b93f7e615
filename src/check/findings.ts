import type { RemovedTarget, TargetChange } from "../cluster/change.ts";
import type { RenderResult } from "../cluster/render.ts";
import type { Target } from "../cluster/target.ts";
import { CONFIG_FILE } from "../config/config.ts";
import { isPlainFolder } from "../flux/resource.ts";
import { formatId, idKey, type ResourceId } from "../kube/id.ts";
import { ruleOf } from "../rules/index.ts";
import { NO_DIFF, NOTHING_FOUND, notChecked } from "../rules/not-checked.ts";
import { objectsOf } from "../rules/rule.ts";
import { runStopped } from "../rules/unreachable.ts";
import { unusedWaiver } from "../rules/waiver-unused.ts";
import { Secrets } from "../secrets/secrets.ts";
import { sha256 } from "../util/digest.ts";
import { memoize } from "../util/memoize.ts";
import { quote } from "../util/quote.ts";
import type { Confirmed } from "./cascade.ts";
import type { CommandContext } from "./context.ts";
import type { RepositoryChange } from "./ends.ts";
import type { CheckResult } from "./pipeline.ts";
import {
  isErrorUnder,
  type LocatedDiagnostic,
  type Policy,
  RANKS,
  severityUnder,
  waiverFor,
  waives,
} from "./policy.ts";
import type { Finding, Report, TargetReport, TargetStatus, Verdict } from "./report.ts";

const MOST_REPEATS = 2;

export type TargetRow = Omit<TargetReport, "status">;

/** A plain folder is no Flux Kustomization, and one that is not followed was not checked. */
export const isListed = ({ kind, kustomization }: Target): boolean =>
  kind !== "Kustomization" || !(isPlainFolder(kustomization) || kustomization.skipped);

function rowOf(cluster: string, { base, head }: TargetChange | RemovedTarget): TargetRow {
  const { target, milliseconds, chart = base?.chart } = head ?? (base as RenderResult);
  const versions = chart && { name: chart.name, from: base?.chart?.version ?? null, to: head?.chart?.version ?? null };
  return { cluster, ...target.id, chart: versions, ...(head ? { milliseconds } : { deleted: true }) };
}

/** The targets of a report. A plain folder is listed only to carry a finding. */
export function listedTargets({ targets, diagnostics }: Confirmed): TargetChange[] {
  const carriers = new Set(diagnostics.filter((each) => !each.reportedOn).map(({ target }) => target?.head?.target));
  return targets.filter(
    ({ head: { target } }) => isListed(target) || (!target.kustomization.skipped && carriers.has(target)),
  );
}

/** Each target's changes, or undefined for one that has no diff. A removed target is listed if it is in here. */
export type Diffs = ReadonlyMap<
  TargetChange | RemovedTarget,
  Pick<TargetReport, "changes" | "images" | "afterMoves"> | undefined
>;

export function reportOf(
  { runtime: { secrets } }: CommandContext,
  { base, config }: RepositoryChange,
  result: CheckResult,
  options: { renderOnly?: boolean; diffs?: Diffs } = {},
): Report {
  const { renderOnly, diffs } = options;
  const diagnostics = [...result.diagnostics];
  const targets = result.clusters.flatMap((confirmed) => {
    const { head, removedTargets } = confirmed.change;
    return [...listedTargets(confirmed), ...removedTargets.filter((target) => diffs?.has(target))].map((target) => {
      const row = rowOf(head.path, target);
      const diff = diffs?.get(target);
      if (diffs && !diff && renderOnly && target.head?.rendered)
        diagnostics.push({ diagnostic: NO_DIFF, cluster: head.path, target: target.head.target.id });
      return { ...row, ...(diffs && { changes: [], images: [], ...diff }) };
    });
  });
  const all = !base && !renderOnly;
  if (all && !result.clusters.some((each) => each.targets.some(({ head }) => isListed(head.target))))
    diagnostics.push({ diagnostic: NOTHING_FOUND, cluster: "." });
  return buildReport({ diagnostics, targets, config, secrets, all });
}

/** Applies the config and the masking of secrets to what was found, and gives the verdict. */
export function buildReport(input: {
  diagnostics: readonly LocatedDiagnostic[];
  targets?: readonly TargetRow[];
  config: Policy;
  secrets: Secrets;
  /** Everything was checked, so a waiver that matches nothing is stale. */
  all?: boolean;
}): Report {
  const { diagnostics, config, secrets, targets: rows = [] } = input;
  for (const { name, namespace } of [...rows, ...diagnostics.flatMap(({ target }) => target ?? [])]) {
    secrets.allow(name);
    secrets.allow(namespace);
  }
  const stale = input.all
    ? (config.waivers ?? []).filter((waiver) => !diagnostics.some((each) => waives(waiver, each)))
    : [];
  const unused = stale.map((waiver) => ({
    diagnostic: unusedWaiver(waiver, config.file),
    cluster: ".",
    file: config.file,
    line: waiver.line,
  }));
  const all = [...merged(diagnostics, config), ...unused].flatMap((each) => findingOf(each, config, secrets));
  const findings = distinct(all, ({ rule, cluster, target, file, line, message }) => [
    rule,
    cluster,
    target,
    file,
    line,
    message,
  ]).sort(byPlace);
  const statusOf = statusesOf(diagnostics, config);
  const shown = <Id extends ResourceId>(id: Id): Id => ({
    ...id,
    namespace: secrets.maskName(id.namespace),
    name: secrets.maskName(id.name),
  });
  // A release that two Kustomizations apply alike is listed once. The overlays of a plain repository stay apart.
  const targets = distinct(rows, (row, index) => (row.cluster === "." ? index : { ...row, milliseconds: undefined }))
    .map((row): TargetReport => ({ ...row, status: statusOf(row) }))
    .sort((a, b) => compare(a.cluster, b.cluster) || compare(formatId(a), formatId(b)));
  const charts = new Map(
    rows.map((row) => [`${row.cluster} ${idKey(row)}`, row.chart?.to ? [row.chart.name, row.chart.to] : undefined]),
  );
  return {
    verdict: verdictOf(findings),
    targets: targets.map(shown),
    findings: findings.map((each) => ({
      ...each,
      chart: each.target && charts.get(`${each.cluster} ${idKey(each.target)}`),
      target: each.target && shown(each.target),
      object: each.object && secrets.maskId(each.object),
    })),
  };
}

function distinct<Item>(items: readonly Item[], keyOf: (item: Item, index: number) => unknown): Item[] {
  return [...new Map(items.map((item, index) => [JSON.stringify(keyOf(item, index)), item])).values()];
}

/** One cause that many targets of a cluster share is one finding. A waived target keeps its own. */
function merged(diagnostics: readonly LocatedDiagnostic[], policy: Policy): LocatedDiagnostic[] {
  const groups = new Map<unknown, LocatedDiagnostic[]>();
  for (const each of diagnostics) {
    const { merge, rule, key } = each.diagnostic;
    const scope = each.target ? each.cluster : "";
    memoize(groups, merge && !waiverFor(policy, each) ? `${scope} ${rule} ${key}` : each, () => []).push(each);
  }
  return [...groups.values()].flatMap((group) => {
    const [first] = group;
    if (!first || group.length <= (first.target ? MOST_REPEATS : 1)) return group;
    const words = first.diagnostic.merge?.words(
      group.flatMap(({ diagnostic }) => diagnostic.merge?.names ?? []),
      group.length,
    );
    return {
      ...first,
      diagnostic: {
        ...first.diagnostic,
        ...words,
        preexisting: group.every(({ diagnostic }) => diagnostic.preexisting),
      },
    };
  });
}

function findingOf(located: LocatedDiagnostic, policy: Policy, secrets: Secrets): Finding[] {
  const { diagnostic, cluster, target, file, line, excerpt, repair } = located;
  const { rule, key, message, fix, preexisting = false } = diagnostic;
  const severity = severityUnder(policy, located);
  if (severity === "off") return [];
  const waiver = waiverFor(policy, located);
  const objects = objectsOf(diagnostic);
  // Code scanning remembers a dismissal by this, so what goes into it must never change.
  const identity = JSON.stringify([rule, cluster, target && formatId(target), secrets.maskMessage(key)]);
  return [
    {
      rule,
      severity,
      cluster,
      target,
      object: objects.length === 1 ? objects[0] : undefined,
      file,
      line,
      // A line in which the mask finds anything is left out whole.
      excerpt: excerpt && secrets.maskMessage(quote(excerpt)) === excerpt.trim() ? excerpt : undefined,
      message: secrets.maskMessage(waiver ? `${message}\nWaived: ${waiver.reason}` : message),
      fix: secrets.maskMessage(fix),
      preexisting,
      fingerprint: sha256(identity).slice(0, 32),
      repair: repair && {
        ...repair,
        description: secrets.maskMessage(repair.description),
        diff: secrets.maskMessage(repair.diff),
      },
      waived: waiver && true,
      unchecked: ruleOf(rule).status !== undefined || ruleOf(rule) === notChecked,
    },
  ];
}

const compare = (a = "", b = ""): number => Number(a > b) - Number(a < b);

function byPlace(a: Finding, b: Finding): number {
  return (
    RANKS[a.severity] - RANKS[b.severity] ||
    compare(a.file, b.file) ||
    (a.line ?? 0) - (b.line ?? 0) ||
    compare(a.rule, b.rule) ||
    compare(a.cluster, b.cluster) ||
    compare(a.target && formatId(a.target), b.target && formatId(b.target)) ||
    compare(a.message, b.message)
  );
}

const WORST_FIRST = ["failed", "unreachable", "unverified"] as const;

/** A target that was not reached has not passed, even where that rule is off. */
function statusesOf(diagnostics: readonly LocatedDiagnostic[], policy: Policy): (row: TargetRow) => TargetStatus {
  const marks = new Set(
    diagnostics.map(
      (each) =>
        `${isErrorUnder(policy, each) ? "failed" : ruleOf(each.diagnostic.rule).status} ${each.cluster} ${each.target && idKey(each.target)}`,
    ),
  );
  return (row) => WORST_FIRST.find((status) => marks.has(`${status} ${row.cluster} ${idKey(row)}`)) ?? "passed";
}

function verdictOf(findings: readonly Finding[]): Verdict {
  if (findings.some(({ severity }) => severity === "error")) return "fail";
  return findings.some(({ rule, severity }) => ruleOf(rule).status === "unreachable" && severity !== "notice")
    ? "incomplete"
    : "pass";
}

/** The report of a run that ended before any target was known. */
export function stoppedReport(error: unknown, config: Policy = { file: CONFIG_FILE }, secrets = new Secrets()): Report {
  return buildReport({ diagnostics: [{ diagnostic: runStopped(error), cluster: "." }], config, secrets });
}
