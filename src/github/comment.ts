import { type Api, describeFailure, isForbidden } from "./api.ts";
import { warn } from "./log.ts";

const MARKER = "<!-- flux-preflight -->\n";
const WORKFLOW_LOGIN = "github-actions[bot]";

export const COMMENT_BYTES = 65_536 - MARKER.length;

/** A person's token can ask REST who it is; an app's can only ask GraphQL. */
async function ownLogin({ octokit }: Api): Promise<string | undefined> {
  try {
    return (await octokit.rest.users.getAuthenticated()).data.login;
  } catch {
    const answer = await octokit.graphql<{ viewer?: { login: string } }>("{ viewer { login } }").catch(() => undefined);
    return answer?.viewer?.login;
  }
}

/** Anyone can write the marker, so the author counts too. */
async function ownComment(api: Api, pull: number): Promise<{ id: number; body?: string } | undefined> {
  const { octokit, repo } = api;
  const query = { ...repo, issue_number: pull, per_page: 100 };
  const comments = await octokit.paginate(octokit.rest.issues.listComments, query);
  const marked = comments.filter(({ body }) => body?.startsWith(MARKER.trimEnd()));
  const byWorkflow = marked.find(({ user }) => user?.login === WORKFLOW_LOGIN);
  if (byWorkflow || marked.length === 0) return byWorkflow;
  const login = await ownLogin(api);
  return marked.find(({ user }) => login && user?.login === login);
}

/** Updates the comment of an earlier push, or posts a new one if `worthPosting`. */
export async function keepComment(api: Api, pull: number, page: string, worthPosting: boolean): Promise<void> {
  const { octokit, repo } = api;
  const body = `${MARKER}${page}`;
  try {
    const existing = await ownComment(api, pull);
    if (existing && existing.body !== body) {
      await octokit.rest.issues.updateComment({ ...repo, comment_id: existing.id, body });
    } else if (!existing && worthPosting) {
      // A request that failed may have posted all the same.
      await octokit.rest.issues.createComment({ ...repo, issue_number: pull, body, request: { retries: 0 } });
    }
  } catch (error) {
    if (!isForbidden(error)) warn(`The comment was not written (${describeFailure(error)}).`);
    else warn("The comment was not written: the token needs `pull-requests: write`, which a fork's never has.");
  }
}
