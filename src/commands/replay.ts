import { LimitError, UnreachableError } from "../findings/errors.ts";
import { stoppedBy } from "../findings/open-problems.ts";
import type { ReplayReport, Report } from "../findings/report.ts";
import { settle } from "../findings/settle.ts";
import { canMatter } from "../flux/relevance.ts";
import { homeOf, recentCommits } from "../repo/history.ts";
import { changedBetween, type Listing } from "../repo/listing.ts";
import { nothingAffected } from "./check.ts";
import { checkChange } from "./check-change.ts";
import type { Session } from "./session.ts";

/** Checks each recent commit against its first parent, under today's config. */
export async function replay(session: Session, last: number): Promise<ReplayReport> {
  const [repository, config] = await Promise.all([session.repository(), session.config()]);
  const git = repository.requireGit();
  const [commits, home] = await Promise.all([recentCommits(git, last), homeOf(git, undefined)]);
  const { progress } = session.settings;
  const { secrets } = session.runtime;

  const checkCommit = async (listing: Listing, parent: Listing | undefined): Promise<Report> => {
    const head = await repository.tree(listing);
    const files = parent ? changedBetween(parent, listing) : [];
    if (parent && !canMatter(head, files)) return nothingAffected();
    return checkChange(session, { base: parent && (await repository.tree(parent)), head, files, home }, {});
  };
  const stopped = (error: unknown): Report => {
    if (!(error instanceof LimitError || error instanceof UnreachableError)) throw error;
    return settle({
      drafts: [{ problem: stoppedBy(error, { kind: "field", path: [] }), cluster: "." }],
      targets: [],
      config,
      secrets,
    });
  };

  const report: ReplayReport = { commits: [] };
  let listing: Listing | undefined;
  for (const [index, { sha, parent, subject }] of commits.entries()) {
    session.settings.progress = progress && ((text) => progress(`Commit ${index + 1} of ${commits.length}: ${text}`));
    session.settings.progress?.(sha.slice(0, 7));
    const own = listing ?? (await repository.list(sha));
    listing = parent === undefined ? undefined : await repository.list(parent);
    const { verdict, findings } = await checkCommit(own, listing).catch(stopped);
    report.commits.push({ sha, subject: secrets.mask(subject), verdict, findings });
  }
  return report;
}
