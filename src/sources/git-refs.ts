import { quote, quoteValue } from "../util/quote.ts";
import type { GitRemote } from "./git-remote.ts";
import { MissingError, missingVersion, requireValidRange } from "./missing.ts";
import type { GitRequest } from "./types.ts";
import { highestMatch } from "./version.ts";

const TAGS = "refs/tags/";
const BRANCHES = "refs/heads/";
const COMMIT = /^[\da-f]{4,40}$/i;

/** Commits by the full name of a ref. */
export type Refs = ReadonlyMap<string, string>;

type ListRefs = (which: "named" | "all") => Promise<Refs>;

export interface Revision {
  /** It may be abbreviated where the repository wrote it so. */
  commit: string;
  ref?: string;
}

/** `all` adds refs such as those of pull requests, which makes the list slow in a big repository. */
export async function listRefs(remote: GitRemote, which: "named" | "all"): Promise<Refs> {
  const result = await remote.ask(which === "all" ? ["ls-remote"] : ["ls-remote", "--heads", "--tags"]);
  if (result.code !== 0) throw remote.failure(result);
  // The commit of an annotated tag follows the tag's own object, and so replaces it.
  const lines = result.stdout.toString().matchAll(/^([\da-f]{40,64})\t(HEAD|refs\/[^\s^:*]+)(?:\^\{\})?$/gm);
  return new Map([...lines].map(([, commit, name]) => [name as string, commit as string]));
}

function namesUnder(refs: Refs, prefix: string): string[] {
  return [...refs.keys()].filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
}

/** A name from the repository is only ever looked up in the remote's own list, so it cannot become a flag. */
export async function resolveRevision({ ref, revision }: GitRequest, where: string, list: ListRefs): Promise<Revision> {
  const find = async (...names: string[]): Promise<Revision | undefined> => {
    const areNamed = names.every((name) => name.startsWith(TAGS) || name.startsWith(BRANCHES));
    const refs = await list(areNamed ? "named" : "all");
    const name = names.find((candidate) => refs.has(candidate));
    return name ? { commit: refs.get(name) as string, ref: name } : undefined;
  };
  const missing = async (what: string, name: string, prefix: string): Promise<never> => {
    const others = namesUnder(await list("named"), prefix);
    throw missingVersion(`The Git repository ${where} has no ${what} ${quoteValue(name)}.`, name, others);
  };

  if (ref?.commit) {
    if (!COMMIT.test(ref.commit)) throw new MissingError(`${quote(ref.commit)} is not the SHA of a commit.`);
    return { commit: ref.commit.toLowerCase() };
  }
  if (ref?.name) return (await find(ref.name.replace(/\^\{\}$/, ""))) ?? missing("ref", ref.name, "");
  if (ref?.semver) {
    requireValidRange(ref.semver);
    const tag = highestMatch(ref.semver, namesUnder(await list("named"), TAGS));
    return (tag && (await find(TAGS + tag))) || missing("tag that matches", ref.semver, TAGS);
  }
  if (ref?.tag) return (await find(TAGS + ref.tag)) ?? missing("tag", ref.tag, TAGS);
  if (ref?.branch) return (await find(BRANCHES + ref.branch)) ?? missing("branch", ref.branch, BRANCHES);
  if (ref) {
    const master = await find(`${BRANCHES}master`);
    if (master) return master;
    const reason = `The Git repository ${where} has no branch master, which Flux clones when there is no ref.`;
    throw new MissingError(reason, { fix: "Set spec.ref.branch on the GitRepository." });
  }
  if (!revision) return (await find("HEAD", `${BRANCHES}master`)) ?? missing("branch", "HEAD", BRANCHES);

  if (COMMIT.test(revision) && revision.length === 40) return { commit: revision.toLowerCase() };
  const named = (await find(TAGS + revision, BRANCHES + revision)) ?? (await find(revision, `refs/${revision}`));
  if (named) return named;
  return COMMIT.test(revision) ? { commit: revision.toLowerCase() } : missing("branch or tag", revision, TAGS);
}
