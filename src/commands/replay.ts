import { type CommandContext, configAt } from "../check/context.ts";
import { buildReport, reportOf } from "../check/findings.ts";
import { runPipeline } from "../check/pipeline.ts";
import type { ReplayReport, Report } from "../check/report.ts";
import type { Config } from "../config/config.ts";
import { repair } from "../fix/repair.ts";
import { canMatter } from "../flux/relevance.ts";
import type { Git } from "../repo/git.ts";
import { type Commit, homeOf, recentCommits } from "../repo/history.ts";
import { changedBetween } from "../repo/listing.ts";
import { isFolder } from "../repo/paths.ts";
import type { Tree } from "../repo/repository.ts";
import { commitStopped } from "../rules/unreachable.ts";
import { UsageError } from "../util/errors.ts";
import { nothingAffected } from "./check.ts";

/** Checks each recent commit against its first parent. The first commit of all is checked whole. */
export async function replay(context: CommandContext, last: number): Promise<ReplayReport> {
  const [repository, today] = await Promise.all([context.repository(), context.config()]);
  const git = repository.requireGit();
  if (!(await git.ask("rev-parse", "--quiet", "--verify", "HEAD"))) return { commits: [] };
  const [commits, home] = await Promise.all([recentCommits(git, last), homeOf(git, undefined)]);
  const { progress } = context.options;
  const isNamed = context.options.config !== undefined;
  const { secrets } = context.runtime;

  const checkCommit = async ({ sha, parent }: Commit): Promise<Report> => {
    if (!parent && (await namesParent(git, sha))) throw new UsageError("This shallow clone lacks its parent.");
    const [listing, before] = await Promise.all([repository.list(sha), parent ? repository.list(parent) : undefined]);
    const head = await repository.tree(listing);
    const files = before ? changedBetween(before, listing) : [];
    if (before && !canMatter(head, files, before)) return nothingAffected();
    const config = await configOf(head, today, isNamed);
    if (config.clusters.length === 0 && today.flags.clusters.length > 0) return nothingAffected();
    const base = before && (await repository.tree(before));
    const baseConfig = base && !isNamed && files.includes(today.file) ? await configAt(base, today) : undefined;
    const change = { base, head, files, home, config, baseConfig };
    return reportOf(context, change, await repair(context, change, await runPipeline(context, change), {}));
  };

  const reports: ReplayReport["commits"] = [];
  for (const [index, commit] of commits.entries()) {
    context.options.progress = progress && ((text) => progress(`Commit ${index + 1} of ${commits.length}: ${text}`));
    context.options.progress?.(commit.sha.slice(0, 7));
    const { verdict, findings } = await checkCommit(commit).catch((error) =>
      buildReport({ diagnostics: [{ diagnostic: commitStopped(error), cluster: "." }], config: today, secrets }),
    );
    reports.push({ sha: commit.sha, subject: commit.subject, verdict, findings });
  }
  // Last, since a subject may quote a value that only an older commit shows to be a Secret's.
  return { commits: reports.map((commit) => ({ ...commit, subject: secrets.mask(commit.subject) })) };
}

/** At the edge of a shallow clone, only the commit's own text still names its parent. */
async function namesParent(git: Git, sha: string): Promise<boolean> {
  return /^tree \w+\nparent /.test((await git.ask("cat-file", "commit", sha)) ?? "");
}

/** The commit's own config, with the waivers of its day. Today's if that was named, or the commit has no valid one. */
async function configOf(head: Tree, today: Config, named: boolean): Promise<Config> {
  const config = (!named && head.files.has(today.file) && (await configAt(head, today))) || today;
  return { ...config, clusters: config.clusters.filter(({ path }) => path === "." || isFolder(head.files, path)) };
}
