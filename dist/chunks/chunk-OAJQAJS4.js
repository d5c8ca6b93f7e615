import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  UsageError
} from "./chunk-AK7WFAKL.js";

// src/repo/history.ts
var ORIGIN = "refs/remotes/origin/";
async function originsDefault(git) {
  return git.ask("symbolic-ref", "--quiet", `${ORIGIN}HEAD`);
}
async function commitOf(git, ref) {
  return git.ask("rev-parse", "--quiet", "--verify", "--end-of-options", `${ref}^{commit}`);
}
async function mergeBase(git, ref) {
  const refs = ref === void 0 ? [`${ORIGIN}HEAD`, "main", `${ORIGIN}main`, "master", `${ORIGIN}master`] : [ref];
  for (const candidate of refs) {
    const base = await git.ask("merge-base", "--end-of-options", "HEAD", candidate);
    if (base) return base;
    if (await commitOf(git, candidate)) {
      throw new UsageError(
        `HEAD and ${candidate} have no commit in common here. In a shallow clone, run git fetch --unshallow; or use --all.`
      );
    }
  }
  throw new UsageError(
    ref === void 0 ? "There is no default branch to compare with. Name one with --base, or use --all." : `The base ${ref} is no branch, tag or commit of this clone. Fetch it, or name another with --base.`
  );
}
async function homeOf(git, base) {
  const [remotes, defaultRef] = await Promise.all([
    git?.ask("config", "--get-regexp", "^remote\\.(origin|upstream)\\.url$"),
    git && originsDefault(git)
  ]);
  const defaults = defaultRef ? [defaultRef.slice(ORIGIN.length)] : ["main", "master"];
  return {
    urls: remotes?.split("\n").map((line) => line.slice(line.indexOf(" ") + 1)) ?? [],
    branches: base ? [base.replace(/^(refs\/(heads|remotes)\/)?(origin\/|upstream\/)?/, ""), ...defaults] : defaults
  };
}
async function recentCommits(git, count) {
  const flags = ["-z", "--first-parent", "--no-show-signature", `--max-count=${count}`, "--format=%H%n%P%n%s"];
  return (await git.records("log", ...flags, "HEAD", "--")).map((record) => {
    const [sha = "", parents = "", subject = ""] = record.split("\n");
    return { sha, parent: parents.split(" ")[0] || void 0, subject };
  });
}

export {
  mergeBase,
  homeOf,
  recentCommits
};
