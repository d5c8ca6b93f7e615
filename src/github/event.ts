import { textAt, valueAt } from "../kube/object.ts";
import { UsageError } from "../util/errors.ts";

export interface PullRequest {
  kind: "pull-request";
  number: number;
  head: string;
  /** The test merge that the event names. */
  merge: string;
  baseBranch: string;
  fileCount: number | undefined;
}

export interface Push {
  kind: "push";
  head: string;
  /** Undefined for a new branch or tag. */
  before: string | undefined;
  forced: boolean;
  branch: string | undefined;
  defaultBranch: string | undefined;
}

/** What started the run. `head` is the commit that the check run belongs to. */
export type Trigger =
  | PullRequest
  | Push
  | { kind: "merge-group"; head: string; baseBranch: string }
  | { kind: "no-base"; head: string }
  | { kind: "deleted-branch" };

interface EventContext {
  eventName: string;
  payload: unknown;
  sha: string;
  ref: string;
}

const BRANCH = "refs/heads/";

const branchOf = (ref: string | undefined): string | undefined =>
  ref?.startsWith(BRANCH) ? ref.slice(BRANCH.length) : undefined;

/** Text from an event must pass this test before it reaches Git's command line. */
export function isCommitId(text: unknown): text is string {
  return typeof text === "string" && /^(?!0+$)(?:[\da-f]{40}|[\da-f]{64})$/.test(text);
}

export function triggerOf({ eventName, payload, sha, ref }: EventContext): Trigger {
  const required = (valid: (value: string) => boolean, ...path: string[]): string => {
    const value = textAt(payload, ...path);
    if (value === undefined || !valid(value)) throw new UsageError(`The ${eventName} event lacks ${path.join(".")}.`);
    return value;
  };
  if (eventName === "pull_request_target") {
    throw new UsageError(
      "flux-preflight refuses pull_request_target: that event either checks the default branch instead of the pull request, or renders a stranger's charts beside your secrets. Use pull_request, which works for forks too.",
    );
  }
  if (eventName === "merge_group") {
    const head = required(isCommitId, "merge_group", "head_sha");
    const baseRef = required(Boolean, "merge_group", "base_ref");
    return { kind: "merge-group", head, baseBranch: branchOf(baseRef) ?? baseRef };
  }
  if (eventName?.startsWith("pull_request")) {
    const fileCount = valueAt(payload, "pull_request", "changed_files");
    return {
      kind: "pull-request",
      number: Number(valueAt(payload, "pull_request", "number") ?? valueAt(payload, "number")),
      head: required(isCommitId, "pull_request", "head", "sha"),
      merge: sha,
      baseBranch: required(Boolean, "pull_request", "base", "ref"),
      fileCount: typeof fileCount === "number" ? fileCount : undefined,
    };
  }
  if (eventName !== "push") return { kind: "no-base", head: sha };
  if (valueAt(payload, "deleted") === true) return { kind: "deleted-branch" };
  const before = textAt(payload, "before");
  return {
    kind: "push",
    // For an annotated tag, `after` is the tag object.
    head: sha,
    before: isCommitId(before) ? before : undefined,
    forced: valueAt(payload, "forced") === true,
    branch: branchOf(textAt(payload, "ref") ?? ref),
    defaultBranch: textAt(payload, "repository", "default_branch"),
  };
}

/** Other runs can restore only a cache that was saved on the default branch. A schedule always runs on the default branch. */
export function runsOnDefaultBranch({ eventName, payload, ref }: EventContext): boolean {
  if (eventName === "schedule") return true;
  const isDefault = ref === `${BRANCH}${textAt(payload, "repository", "default_branch")}`;
  return isDefault && ["push", "workflow_dispatch"].includes(eventName);
}
