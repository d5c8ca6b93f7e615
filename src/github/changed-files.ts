import { type Api, describeFailure } from "./api.ts";
import { isCommitId, type PullRequest } from "./event.ts";
import { log } from "./log.ts";

/** GitHub cuts its file lists at these lengths without saying so. */
const MOST_PULL_FILES = 3000;
const MOST_COMPARED_FILES = 300;

interface Comparison {
  mergeBase: string;
  /** Undefined where the list may be partial. */
  files: string[] | undefined;
}

type ChangedFile = { filename: string; previous_filename?: string; patch?: string };

/** Undefined if a submodule moved, because the path of a removed one looks like that of any other file. */
function pathsOf(files: readonly ChangedFile[]): string[] | undefined {
  if (files.some(({ patch }) => /^-Subproject commit /m.test(patch ?? ""))) return undefined;
  return files.flatMap(({ filename, previous_filename: previous }) => (previous ? [filename, previous] : filename));
}

function askGitInstead(error: unknown): undefined {
  log(`GitHub's API did not list the changes (${describeFailure(error)}), so Git will.`);
  return undefined;
}

/** Every path that the pull request touches, or undefined where only Git can tell. */
export async function pullRequestFiles(api: Api | undefined, pull: PullRequest): Promise<string[] | undefined> {
  if (!api || !pull.fileCount || pull.fileCount >= MOST_PULL_FILES) return undefined;
  const { octokit, repo } = api;
  try {
    const query = { ...repo, pull_number: pull.number, per_page: 100 };
    const files = await octokit.paginate(octokit.rest.pulls.listFiles, query);
    // The list follows the pull request, not the commit, so a newer push changes it.
    const isOfAnotherCommit = files.some(({ status, contents_url: url }) => {
      const commit = /\?ref=([\da-f]+)$/.exec(url)?.[1];
      return status !== "removed" && isCommitId(commit) && commit !== pull.head;
    });
    return files.length === pull.fileCount && !isOfAnotherCommit ? pathsOf(files) : undefined;
  } catch (error) {
    return askGitInstead(error);
  }
}

/** `base...head`, or undefined where only Git can tell. */
export async function compare(api: Api | undefined, base: string, head: string): Promise<Comparison | undefined> {
  if (!api) return undefined;
  try {
    const basehead = `${base}...${head}`;
    const { data } = await api.octokit.rest.repos.compareCommitsWithBasehead({ ...api.repo, basehead, per_page: 1 });
    const mergeBase = data.merge_base_commit?.sha;
    if (!isCommitId(mergeBase)) return undefined;
    const { files = [] } = data;
    return { mergeBase, files: files.length > 0 && files.length < MOST_COMPARED_FILES ? pathsOf(files) : undefined };
  } catch (error) {
    return askGitInstead(error);
  }
}
