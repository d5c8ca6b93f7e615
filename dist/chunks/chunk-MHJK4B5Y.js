import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  changedBetween
} from "./chunk-JN4I6A44.js";
import {
  canMatter
} from "./chunk-ZW3RQ5WU.js";
import {
  homeOf,
  mergeBase
} from "./chunk-OAJQAJS4.js";
import {
  once
} from "./chunk-7QPQH3XK.js";

// src/commands/check.ts
var nothingAffected = () => ({ verdict: "pass", targets: [], findings: [] });
async function check(session, options) {
  const { scope } = options;
  const [repository, head] = await Promise.all([session.repository(), session.workingTree(), session.config()]);
  const beforeWork = once(async () => options.beforeWork?.());
  if (scope.kind === "commit" && scope.changedFiles && !canMatter(head, scope.changedFiles)) return nothingAffected();
  const commit = scope.kind === "all" ? void 0 : scope.kind === "ref" ? await mergeBase(repository.requireGit(), scope.ref) : await scope.fetchBase();
  const listing = commit === void 0 ? void 0 : await repository.list(commit);
  const files = listing ? changedBetween(listing, repository.working) : [];
  if (listing && !canMatter(head, files)) return nothingAffected();
  const branch = scope.kind === "ref" ? scope.ref : scope.kind === "commit" ? scope.baseBranch : void 0;
  const [{ checkChange }, home, base] = await Promise.all([
    import("./check-change-5SDUMJNY.js"),
    homeOf(repository.git, branch),
    listing && repository.tree(listing),
    beforeWork()
  ]);
  const change = { base, head, files, home };
  return checkChange(session, change, options);
}

export {
  nothingAffected,
  check
};
