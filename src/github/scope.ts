import type { Scope } from "../commands/check.ts";
import { UnreachableError, UsageError } from "../util/errors.ts";
import type { Api } from "./api.ts";
import { compare, pullRequestFiles } from "./changed-files.ts";
import type { Checkout, Commit } from "./checkout.ts";
import { isCommitId, type PullRequest, type Push, type Trigger } from "./event.ts";
import { log, warn } from "./log.ts";

interface Origin {
  api: Api | undefined;
  checkout: Checkout;
}

function wrongCheckout(onDisk: Commit, wanted: string): UsageError {
  return new UsageError(
    `The workspace holds commit ${onDisk.id}, which does not contain ${wanted}, the commit to be checked. Run actions/checkout without a ref.`,
  );
}

/** `known` is the merge base, if GitHub's API has named it. */
async function fetchMergeBase(
  checkout: Checkout,
  head: string,
  branch: string,
  known?: string,
): Promise<string | undefined> {
  const base = known ?? (await checkout.mergeBase(head, branch));
  if (base) return checkout.fetchCommit(base);
  log(`This commit shares no history with ${branch}, so everything is checked.`);
  return undefined;
}

async function sinceMergeBase({ api, checkout }: Origin, head: string, baseBranch: string): Promise<Scope> {
  const comparison = await compare(api, baseBranch, head);
  const fetchBase = (): Promise<string | undefined> =>
    fetchMergeBase(checkout, head, baseBranch, comparison?.mergeBase);
  return { kind: "commit", baseBranch, changedFiles: comparison?.files, fetchBase };
}

/** The test merge, also under commits that an earlier step made. Undefined in a checkout of the head itself. */
async function testMerge(checkout: Checkout, pull: PullRequest, onDisk: Commit): Promise<Commit | undefined> {
  if (onDisk.id === pull.head) return undefined;
  if (onDisk.parents[1] === pull.head) return onDisk;
  const named = isCommitId(pull.merge) && pull.merge !== pull.head && (await checkout.headContains(pull.merge));
  const merge = named ? await checkout.commit(pull.merge) : undefined;
  if (merge?.parents[1] === pull.head) return merge;
  if (merge?.parents.length === 2) {
    throw new UnreachableError(
      `GitHub's test merge is stale: it merges ${merge.parents[1]}, but the pull request is at ${pull.head}. Push again, or close and reopen the pull request.`,
    );
  }
  if (await checkout.headContains(pull.head)) return undefined;
  throw wrongCheckout(onDisk, pull.head);
}

async function pullRequestScope({ api, checkout }: Origin, pull: PullRequest, onDisk: Commit): Promise<Scope> {
  const { head, baseBranch } = pull;
  // The event's base.sha can lag the first parent, and would take in other people's commits.
  const firstParent = (await testMerge(checkout, pull, onDisk))?.parents[0];
  // Prefetch while the API answers; the later await reports the error.
  if (firstParent) checkout.lacks(firstParent).catch(() => {});
  const untouched = onDisk.id === head || onDisk.parents[1] === head;
  return {
    kind: "commit",
    baseBranch,
    changedFiles: untouched ? await pullRequestFiles(api, pull) : undefined,
    fetchBase: async () =>
      firstParent
        ? checkout.fetchCommit(firstParent)
        : fetchMergeBase(checkout, head, baseBranch, (await compare(api, baseBranch, head))?.mergeBase),
  };
}

async function pushScope(origin: Origin, push: Push, onDisk: Commit): Promise<Scope> {
  const { api, checkout } = origin;
  const { head, before, branch, defaultBranch } = push;
  if (before && !push.forced) {
    const comparison = onDisk.id === head ? await compare(api, before, head) : undefined;
    const changedFiles = comparison?.mergeBase === before ? comparison.files : undefined;
    return { kind: "commit", baseBranch: branch, changedFiles, fetchBase: () => checkout.fetchCommit(before) };
  }
  if (before) {
    try {
      await checkout.fetchCommit(before);
      return { kind: "commit", baseBranch: branch, fetchBase: async () => before };
    } catch (error) {
      if (!(error instanceof UnreachableError)) throw error;
      log(`The commit before this forced push is gone, so the branch counts as new. ${error.message}`);
    }
  }
  // The default branch's merge base with itself is head, which would check nothing.
  if (!defaultBranch || branch === defaultBranch) return { kind: "all" };
  return sinceMergeBase(origin, head, defaultBranch);
}

/** What to compare the workspace with. */
export async function scopeOf(trigger: Trigger, api: Api | undefined, checkout: Checkout | undefined): Promise<Scope> {
  if (trigger.kind === "no-base" || trigger.kind === "deleted-branch") return { kind: "all" };
  const onDisk = await checkout?.commit("HEAD");
  if (!checkout || !onDisk) {
    warn(
      "The workspace is not a Git checkout, so everything is checked and the rules that compare with the base do not run. Set working-directory if the repository is in a folder. In a container, install Git 2.18 or later before actions/checkout.",
    );
    return { kind: "all" };
  }
  const origin = { api, checkout };
  if (trigger.kind === "pull-request") return pullRequestScope(origin, trigger, onDisk);
  if (trigger.kind === "push") return pushScope(origin, trigger, onDisk);
  if (onDisk.id !== trigger.head && !(await checkout.headContains(trigger.head))) {
    throw wrongCheckout(onDisk, trigger.head);
  }
  // base_sha is the entry ahead in the queue. Comparing with it would let that entry's errors merge with this one.
  return sinceMergeBase(origin, trigger.head, trigger.baseBranch);
}
