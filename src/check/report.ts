import type { Severity } from "../config/config.ts";
import type { ResourceId } from "../kube/id.ts";

export type Verdict = "pass" | "fail" | "incomplete";

export const EXIT_CODES: Record<Verdict, number> = { pass: 0, fail: 1, incomplete: 2 };

/** An edit to one file that the real tools have confirmed. */
export interface Repair {
  description: string;
  file: string;
  /** A unified diff of the edit, without file headers. */
  diff: string;
  /** Whether `--fix` wrote it. */
  applied: boolean;
}

export interface Finding {
  rule: string;
  severity: Severity;
  /** The cluster's entry folder, or "." where there is none. For `audit`, the context's name. */
  cluster: string;
  target?: ResourceId;
  /** Set for a finding about one object. */
  object?: ResourceId;
  /** The name and version of the target's chart, which a message may give. JSON leaves this out. */
  chart?: string[];
  file?: string;
  line?: number;
  /** The text of that line, unless it may hold a secret. JSON leaves this out. */
  excerpt?: string;
  message: string;
  fix: string;
  preexisting: boolean;
  /** Stays the same while the cause does, wherever its line moves. */
  fingerprint: string;
  repair?: Repair;
  /** It says that something was not checked. JSON leaves this out. */
  unchecked?: boolean;
  /** Its message ends with a waiver's reason. JSON leaves this out. */
  waived?: boolean;
}

export interface Change extends ResourceId {
  change: "added" | "changed" | "removed";
  /** A unified diff, without file headers. */
  diff: string;
  /** The diff less the labels and checksums that only follow the chart's version; absent where it has none. */
  quietDiff?: string;
  /** For an added object, the target that applied it at base. */
  movedFrom?: ResourceId;
  /** For a removed object, the target that applies it at head. */
  movedTo?: ResourceId;
}

export interface ImageChange {
  from: string | null;
  to: string | null;
}

export type TargetStatus = "passed" | "failed" | "unverified" | "unreachable";

export interface TargetReport extends ResourceId {
  cluster: string;
  status: TargetStatus;
  /** Only in a diff: the target exists at base alone. */
  deleted?: boolean;
  chart?: { name: string; from: string | null; to: string | null };
  /** Shown in the job summary, and left out of JSON so that one input gives one report. */
  milliseconds?: number;
  changes?: Change[];
  images?: ImageChange[];
  /** Set if objects move to or from this target: what differs besides their owner. JSON leaves this out. */
  afterMoves?: Change[];
}

export const REASON_KINDS = [
  "deletion",
  "crd",
  "major-version",
  "rbac",
  "privilege",
  "exposure",
  "suspend",
  "scale-to-zero",
  "warning",
] as const;

export type ReasonKind = (typeof REASON_KINDS)[number];

/** Why a person should look at a change. JSON has only `kind` and `message`. */
export interface Reason {
  kind: ReasonKind;
  /** It starts with the name of `object`, if there is one. */
  message: string;
  cluster?: string;
  object?: ResourceId;
  /** Data is lost with the object. */
  stateful?: boolean;
}

export interface Report {
  verdict: Verdict;
  /** Set, with `reasons`, where a change was compared with its base. */
  impact?: "none" | "routine" | "review";
  reasons?: Reason[];
  /** The image changes that a person is shown. They need no diff, and a moved workload has none. JSON leaves this out. */
  images?: (ImageChange & { cluster: string; target: ResourceId })[];
  targets: TargetReport[];
  findings: Finding[];
}

/** For a reader that acts on `impact`. A run that compared nothing must not look like a harmless change. */
export function withKnownImpact(report: Report): Report {
  const reasons: Reason[] = [{ kind: "warning", message: "This run did not compare a change with its base." }];
  return report.impact ? report : { ...report, impact: "review", reasons };
}

export interface ReplayReport {
  /** Newest first. */
  commits: { sha: string; subject: string; verdict: Verdict; findings: Finding[] }[];
}
