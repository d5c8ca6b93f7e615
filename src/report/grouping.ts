import type { Change, Finding, TargetReport } from "../check/report.ts";
import { formatId } from "../kube/id.ts";
import { groupBy } from "../util/group-by.ts";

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

const clustersOf = (group: readonly { cluster: string }[]): string[] => [...new Set(group.map((each) => each.cluster))];

/** Merges a finding that several clusters share. */
export function groupFindings(findings: readonly Finding[]): FindingGroup[] {
  const groups = groupBy(findings, ({ rule, severity, target, file, line, message, fix, preexisting }) =>
    JSON.stringify([rule, severity, target && formatId(target), file, line, message, fix, preexisting]),
  );
  return [...groups.values()].map((group) => ({ finding: group[0], clusters: clustersOf(group) }));
}

/** The targets that change, as a person reads them: the same diff in many clusters is one entry. */
export function groupDiffs(targets: readonly TargetReport[]): DiffGroup[] {
  const changed = targets.filter(({ changes }) => changes?.length);
  const groups = groupBy(changed, (each) => JSON.stringify([formatId(each), each.chart, each.deleted, each.changes]));
  return [...groups.values()].map((group) => {
    const all = group[0].changes ?? [];
    const changes = all.map((each) => ({ ...each, diff: each.quietDiff ?? each.diff })).filter(({ diff }) => diff);
    const folded = all.filter(({ quietDiff }) => quietDiff !== undefined).length;
    return { target: group[0], clusters: clustersOf(group), changes, folded };
  });
}
