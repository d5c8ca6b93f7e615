import { UsageError } from "../util/errors.ts";
import type { Git } from "./git.ts";

const ORIGIN = "refs/remotes/origin/";

/** The merge base of HEAD and `ref`, which defaults to origin's default branch, else `main`. */
export async function mergeBase(git: Git, ref: string | undefined): Promise<string> {
  const refs = ref === undefined ? [`${ORIGIN}HEAD`, "main", `${ORIGIN}main`, "master", `${ORIGIN}master`] : [ref];
  for (const candidate of refs) {
    const base = await git.ask("merge-base", "HEAD", "--", candidate);
    if (base) return base;
    if (!candidate.startsWith("-") && (await git.ask("rev-parse", "--quiet", "--verify", `${candidate}^{commit}`))) {
      throw new UsageError(
        `HEAD and ${candidate} have no commit in common here. In a shallow clone, run git fetch --unshallow; or use --all.`,
      );
    }
  }
  throw new UsageError(
    ref === undefined
      ? "There is no default branch to compare with. Name one with --base, or use --all."
      : `The base ${ref} is no branch, tag or commit of this clone. Fetch it, or name another with --base.`,
  );
}

/** The URLs and branches by which a Flux source names this repository. */
export interface Home {
  readonly urls: readonly string[];
  /** The branches that a change may be merged into. */
  readonly branches: readonly string[];
  /** Whether the checkout knows a branch `master`. */
  readonly hasMaster: boolean;
}

export async function homeOf(git: Git | undefined, base: string | undefined): Promise<Home> {
  const [remotes, refs = ""] = await Promise.all([
    git?.ask("config", "--get-regexp", "^remote\\.(origin|upstream)\\.url$"),
    git?.ask(
      "for-each-ref",
      "--format=%(refname) %(symref)",
      `${ORIGIN}HEAD`,
      "refs/heads/master",
      "refs/remotes/*/master",
    ),
  ]);
  const defaultRef = /^\S+\/HEAD (\S+)/m.exec(refs)?.[1];
  const defaults = defaultRef ? [defaultRef.slice(ORIGIN.length)] : ["main", "master"];
  const named = base?.replace(/^(refs\/(heads|remotes)\/)?(origin\/|upstream\/)?/, "") ?? "";
  const isBranch = !/^(HEAD|[\da-f]{40}|)$|[~^]/.test(named);
  return {
    urls: remotes?.split("\n").map((line) => line.slice(line.indexOf(" ") + 1)) ?? [],
    branches: [...new Set(isBranch ? [...defaults, named] : defaults)],
    hasMaster: /^\S+\/master(?!\S)/m.test(refs) || /(^|\/)master$/.test(base ?? defaultRef ?? ""),
  };
}

export interface Commit {
  sha: string;
  /** Undefined for the first commit, and at the edge of a shallow clone. */
  parent: string | undefined;
  subject: string;
}

/** Newest first, along first parents. */
export async function recentCommits(git: Git, count: number): Promise<Commit[]> {
  const flags = ["-z", "--first-parent", "--no-show-signature", `--max-count=${count}`, "--format=%H%n%P%n%s"];
  return (await git.records("log", ...flags, "HEAD", "--")).map((record) => {
    const [sha = "", parents = "", subject = ""] = record.split("\n");
    return { sha, parent: parents.split(" ")[0] || undefined, subject };
  });
}
