import type { Change, Finding, TargetReport } from "../check/report.ts";
import { formatId } from "../kube/id.ts";
import { memoize } from "../util/memoize.ts";

export interface FindingGroup {
  finding: Finding;
  clusters: string[];
}

export interface DiffGroup {
  target: TargetReport;
  clusters: string[];
  /** Each with its quiet diff. */
  changes: Change[];
  /** How many objects have labels or checksums that only follow the chart's version. */
  folded: number;
}

function acrossClusters<Item extends { cluster: string }>(
  items: readonly Item[],
  identity: (item: Item) => unknown[],
): { first: Item; clusters: string[] }[] {
  const groups = new Map<string, { first: Item; clusters: string[] }>();
  for (const item of items) {
    const { clusters } = memoize(groups, JSON.stringify(identity(item)), () => ({ first: item, clusters: [] }));
    if (!clusters.includes(item.cluster)) clusters.push(item.cluster);
  }
  return [...groups.values()];
}

/** Merges a finding that several clusters share. */
export function groupFindings(findings: readonly Finding[]): FindingGroup[] {
  return acrossClusters(findings, ({ rule, severity, target, file, line, message, fix, preexisting }) => [
    rule,
    severity,
    target && formatId(target),
    file,
    line,
    message,
    fix,
    preexisting,
  ]).map(({ first, clusters }) => ({ finding: first, clusters }));
}

/** The targets that change, as a person reads them: the same diff in many clusters is one entry. */
export function groupDiffs(targets: readonly TargetReport[]): DiffGroup[] {
  const changed = targets.filter(({ changes }) => changes?.length);
  return acrossClusters(changed, (target) => [formatId(target), target.chart, target.deleted, target.changes]).map(
    ({ first: target, clusters }) => {
      const all = target.changes ?? [];
      return {
        target,
        clusters,
        changes: all.map((change) => ({ ...change, diff: change.quietDiff ?? change.diff })).filter(({ diff }) => diff),
        folded: all.filter(({ quietDiff }) => quietDiff !== undefined).length,
      };
    },
  );
}
