import type { Report } from "../findings/report.ts";
import { canMatter } from "../flux/relevance.ts";
import { homeOf, mergeBase } from "../repo/history.ts";
import { changedBetween } from "../repo/listing.ts";
import { once } from "../tools/memo.ts";
import type { Change } from "./inspect/inspect.ts";
import type { Session } from "./session.ts";

export type Scope =
  | { kind: "all" }
  /** The merge base with `ref`, or with the default branch. */
  | { kind: "ref"; ref?: string }
  | {
      kind: "commit";
      baseBranch?: string;
      /** If known without Git. When none of them can matter, the base is never fetched. */
      changedFiles?: readonly string[];
      /** Makes the base commit available and gives its SHA; undefined to check everything. */
      fetchBase(): Promise<string | undefined>;
    };

export interface CheckOptions {
  scope: Scope;
  /** Adds each target's changes to the report. */
  diff?: boolean;
  /** Only renders: the rules that judge the result do not run. */
  renderOnly?: boolean;
  fix?: boolean;
  /** Called once, before the first tool or download, and only if a changed file can matter. */
  beforeWork?: () => Promise<void>;
}

export const nothingAffected = (): Report => ({ verdict: "pass", targets: [], findings: [] });

export async function check(session: Session, options: CheckOptions): Promise<Report> {
  const { scope } = options;
  const [repository, head] = await Promise.all([session.repository(), session.workingTree(), session.config()]);
  const beforeWork = once(async () => options.beforeWork?.());
  if (scope.kind === "commit" && scope.changedFiles && !canMatter(head, scope.changedFiles)) return nothingAffected();

  const commit =
    scope.kind === "all"
      ? undefined
      : scope.kind === "ref"
        ? await mergeBase(repository.requireGit(), scope.ref)
        : await scope.fetchBase();
  const listing = commit === undefined ? undefined : await repository.list(commit);
  const files = listing ? changedBetween(listing, repository.working) : [];
  if (listing && !canMatter(head, files)) return nothingAffected();

  const branch = scope.kind === "ref" ? scope.ref : scope.kind === "commit" ? scope.baseBranch : undefined;
  // Loaded only now, so that a change that affects nothing costs little more than Node's start.
  const [{ checkChange }, home, base] = await Promise.all([
    import("./check-change.ts"),
    homeOf(repository.git, branch),
    listing && repository.tree(listing),
    beforeWork(),
  ]);
  const change: Change = { base, head, files, home };
  return checkChange(session, change, options);
}
