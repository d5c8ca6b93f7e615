import { setImmediate } from "node:timers/promises";
import { type CommandContext, configAt } from "../check/context.ts";
import type { Report } from "../check/report.ts";
import { canMatter } from "../flux/relevance.ts";
import { homeOf, mergeBase } from "../repo/history.ts";
import { changedBetween, type Listing, listCommit } from "../repo/listing.ts";
import { FleetError } from "../util/errors.ts";
import { once } from "../util/memoize.ts";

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

interface CheckOptions {
  scope: Scope;
  /** Adds each target's changes to the report. */
  diff?: boolean;
  /** Only renders: the rules that judge the result do not run. */
  renderOnly?: boolean;
  fix?: boolean;
  rehearse?: boolean;
  /** Called once, before the first tool or download, and only if a changed file can matter. */
  beforeWork?: () => Promise<void>;
}

export const nothingAffected = (): Report => ({
  verdict: "pass",
  impact: "none",
  reasons: [],
  targets: [],
  findings: [],
});

async function baseListing({ git, repository }: CommandContext, scope: Scope): Promise<Listing | undefined> {
  if (scope.kind === "all") return undefined;
  const usable = git ?? (await repository()).requireGit();
  const commit = await (scope.kind === "ref" ? mergeBase(usable, scope.ref) : scope.fetchBase());
  return commit === undefined ? undefined : listCommit(usable, commit);
}

export async function check(context: CommandContext, options: CheckOptions): Promise<Report> {
  const { scope } = options;
  const listBase = once(() => baseListing(context, scope));
  // Prefetch while the working tree is listed; the later await reports the error.
  if (scope.kind === "ref") listBase().catch(() => {});
  const [repository, head] = await Promise.all([context.repository(), context.workingTree()]);
  if (scope.kind === "ref") repository.requireGit();
  const matters = scope.kind === "commit" ? scope.changedFiles && canMatter(head, scope.changedFiles) : undefined;
  const isIdle = matters === false;
  const branch = scope.kind === "ref" ? scope.ref : scope.kind === "commit" ? scope.baseBranch : undefined;
  // The pipeline loads only if a changed file can matter, so any other change costs little more than Node's start.
  const prepare = once(() =>
    Promise.all([
      homeOf(repository.git, branch),
      setImmediate().then(() =>
        Promise.all([import("../check/pipeline.ts"), import("../check/findings.ts"), import("../diff/impact.ts")]),
      ),
      Promise.resolve(options.beforeWork?.()).then(context.runtime.expectTools),
    ]),
  );
  const [listing] = await Promise.all([
    isIdle ? undefined : listBase(),
    context.config(),
    matters && context.config().then(prepare),
  ]);
  const files = listing ? changedBetween(listing, repository.working) : [];
  if (isIdle || (listing && !canMatter(head, files, listing))) return nothingAffected();

  const [base, [home, [{ runPipeline }, { reportOf, stoppedReport }, { withImpact }]], config] = await Promise.all([
    listing && repository.tree(listing),
    prepare(),
    context.config(),
  ]);
  const baseConfig = base && files.includes(config.file) ? await configAt(base, config) : undefined;
  const change = { base, head, files, home, config, baseConfig };
  let result = await runPipeline(context, change, options).catch((error) => {
    if (error instanceof FleetError) return error;
    throw error;
  });
  if (result instanceof FleetError) return stoppedReport(result, config, context.runtime.secrets);
  if (!options.renderOnly && result.diagnostics.some(({ diagnostic }) => diagnostic.repair)) {
    result = await (await import("../fix/repair.ts")).repair(context, change, result, options);
  }
  const diffs = options.diff
    ? await (await import("../diff/target-diff.ts")).diffsOf(context, result, options)
    : undefined;
  const report = reportOf(context, change, result, { ...options, diffs });
  return base ? withImpact(report, result, context.runtime.secrets) : report;
}
