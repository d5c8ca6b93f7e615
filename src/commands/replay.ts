import { checkChange } from "../check/check-change.ts";
import { configAt } from "../check/config-at.ts";
import type { CommandContext } from "../check/context.ts";
import { settle } from "../check/policy.ts";
import type { Config } from "../config/config.ts";
import { stoppedBy, unreachable } from "../findings/open-problems.ts";
import type { Diagnostic, Place } from "../findings/problem.ts";
import type { ReplayReport, Report } from "../findings/report.ts";
import { canMatter } from "../flux/relevance.ts";
import type { Git } from "../repo/git.ts";
import { type Commit, homeOf, recentCommits } from "../repo/history.ts";
import { changedBetween } from "../repo/listing.ts";
import { isFolder } from "../repo/paths.ts";
import type { Tree } from "../repo/repository.ts";
import { UsageError } from "../util/errors.ts";
import { memoize } from "../util/memoize.ts";
import { nothingAffected } from "./check.ts";

const NOWHERE: Place = { kind: "field", path: [] };

const unreadable = (reason: string): Diagnostic => ({
  ...unreachable("history", NOWHERE, `This commit was not checked. ${reason}`),
  fix: "Fetch the history that is missing, as with git fetch --unshallow.",
});

/** Checks each recent commit against its first parent. The first commit of all is checked whole. */
export async function replay(session: CommandContext, last: number): Promise<ReplayReport> {
  const [repository, today] = await Promise.all([session.repository(), session.config()]);
  const git = repository.requireGit();
  if (!(await git.ask("rev-parse", "--quiet", "--verify", "HEAD"))) return { commits: [] };
  const [commits, home] = await Promise.all([recentCommits(git, last), homeOf(git, undefined)]);
  const { progress } = session.settings;
  const { secrets } = session.runtime;

  const stopped = (problem: Diagnostic): Report =>
    settle({ drafts: [{ problem, cluster: "." }], targets: [], config: today, secrets });

  // Builds are remembered by session, so commits with one config share one.
  const sessions = new Map<string, CommandContext>();
  const sessionWith = (config: Config): CommandContext =>
    memoize(sessions, JSON.stringify(config), () => ({ ...session, config: async () => config }));

  const checkCommit = async ({ sha, parent }: Commit): Promise<Report> => {
    if (!parent && (await namesParent(git, sha))) return stopped(unreadable("This shallow clone lacks its parent."));
    const [listing, before] = await Promise.all([repository.list(sha), parent ? repository.list(parent) : undefined]);
    const head = await repository.tree(listing);
    const files = before ? changedBetween(before, listing) : [];
    if (before && !canMatter(head, files, before)) return nothingAffected();
    const config = await configOf(head, today, session.settings.config !== undefined);
    if (config.clusters.length === 0 && today.flags.clusters.length > 0) return nothingAffected();
    const base = before && (await repository.tree(before));
    return checkChange(sessionWith(config), { base, head, files, home }, {});
  };

  const reports: ReplayReport["commits"] = [];
  for (const [index, commit] of commits.entries()) {
    session.settings.progress = progress && ((text) => progress(`Commit ${index + 1} of ${commits.length}: ${text}`));
    session.settings.progress?.(commit.sha.slice(0, 7));
    const { verdict, findings } = await checkCommit(commit).catch((error) =>
      stopped(error instanceof UsageError ? unreadable(error.message) : stoppedBy(error, NOWHERE)),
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
  const own = named
    ? undefined
    : await configAt(head, today.file, today.flags).catch((error) => {
        if (!(error instanceof UsageError)) throw error;
      });
  const config = own ?? today;
  return { ...config, clusters: config.clusters.filter(({ path }) => path === "." || isFolder(head.files, path)) };
}
