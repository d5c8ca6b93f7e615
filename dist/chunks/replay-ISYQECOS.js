import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  configAt
} from "./chunk-GJXSHOHO.js";
import {
  checkChange
} from "./chunk-KVUIMPMQ.js";
import "./chunk-JEVV5RFW.js";
import "./chunk-T6X2OK37.js";
import "./chunk-CNC5X4TU.js";
import "./chunk-ON2IDDE2.js";
import {
  settle
} from "./chunk-BU2Y36P6.js";
import "./chunk-6M2KIPJR.js";
import {
  stoppedBy,
  unreachable
} from "./chunk-6EBTM6UR.js";
import "./chunk-MUVO3RVS.js";
import "./chunk-3EVZ643J.js";
import {
  nothingAffected
} from "./chunk-MHJK4B5Y.js";
import {
  changedBetween
} from "./chunk-JN4I6A44.js";
import {
  canMatter
} from "./chunk-ZW3RQ5WU.js";
import "./chunk-6DPJQXDE.js";
import {
  homeOf,
  recentCommits
} from "./chunk-OAJQAJS4.js";
import "./chunk-NKKCROAE.js";
import "./chunk-5QPWK6I3.js";
import "./chunk-7OJRIHSB.js";
import "./chunk-5R2EHXGF.js";
import "./chunk-NSUH3NXY.js";
import "./chunk-6YJ7XYJ5.js";
import "./chunk-VL35OESB.js";
import "./chunk-VEO5VPFG.js";
import "./chunk-DCU5ZGOV.js";
import "./chunk-MQXX2BNH.js";
import "./chunk-HGSCNH64.js";
import "./chunk-QGIDK6JN.js";
import "./chunk-GRQJCE6L.js";
import "./chunk-HTSN27ZE.js";
import "./chunk-V5Q7FJSE.js";
import "./chunk-PJU3D5QI.js";
import "./chunk-5BDKUECV.js";
import "./chunk-2ITSXZGF.js";
import "./chunk-KTKQ6ZUH.js";
import {
  isFolder
} from "./chunk-E5HGLZT6.js";
import "./chunk-UMNIMVTR.js";
import "./chunk-TYO2CJRM.js";
import "./chunk-ITJGERHY.js";
import "./chunk-DZ5XJ3T6.js";
import "./chunk-TFY3PG7N.js";
import "./chunk-XNCP2DN5.js";
import "./chunk-TM26BSKM.js";
import "./chunk-MAGNOE64.js";
import {
  UsageError
} from "./chunk-AK7WFAKL.js";
import "./chunk-QR6WMCBJ.js";
import {
  remember
} from "./chunk-7QPQH3XK.js";
import "./chunk-6E5ESL5F.js";

// src/commands/replay.ts
var NOWHERE = { kind: "field", path: [] };
var unreadable = (reason) => ({
  ...unreachable("history", NOWHERE, `This commit was not checked. ${reason}`),
  fix: "Fetch the history that is missing, as with git fetch --unshallow."
});
async function replay(session, last) {
  const [repository, today] = await Promise.all([session.repository(), session.config()]);
  const git = repository.requireGit();
  if (!await git.ask("rev-parse", "--quiet", "--verify", "HEAD")) return { commits: [] };
  const [commits, home] = await Promise.all([recentCommits(git, last), homeOf(git, void 0)]);
  const { progress } = session.settings;
  const { secrets } = session.runtime;
  const stopped = (problem) => settle({ drafts: [{ problem, cluster: "." }], targets: [], config: today, secrets });
  const sessions = /* @__PURE__ */ new Map();
  const sessionWith = (config) => remember(sessions, JSON.stringify(config), () => ({ ...session, config: async () => config }));
  const checkCommit = async ({ sha, parent }) => {
    if (!parent && await namesParent(git, sha)) return stopped(unreadable("This shallow clone lacks its parent."));
    const [listing, before] = await Promise.all([repository.list(sha), parent ? repository.list(parent) : void 0]);
    const head = await repository.tree(listing);
    const files = before ? changedBetween(before, listing) : [];
    if (before && !canMatter(head, files)) return nothingAffected();
    const config = await configOf(head, today, session.settings.config !== void 0);
    if (config.clusters.length === 0 && today.flags.clusters.length > 0) return nothingAffected();
    const base = before && await repository.tree(before);
    return checkChange(sessionWith(config), { base, head, files, home }, {});
  };
  const reports = [];
  for (const [index, commit] of commits.entries()) {
    session.settings.progress = progress && ((text) => progress(`Commit ${index + 1} of ${commits.length}: ${text}`));
    session.settings.progress?.(commit.sha.slice(0, 7));
    const { verdict, findings } = await checkCommit(commit).catch(
      (error) => stopped(error instanceof UsageError ? unreadable(error.message) : stoppedBy(error, NOWHERE))
    );
    reports.push({ sha: commit.sha, subject: commit.subject, verdict, findings });
  }
  return { commits: reports.map((commit) => ({ ...commit, subject: secrets.mask(commit.subject) })) };
}
async function namesParent(git, sha) {
  return /^tree \w+\nparent /.test(await git.ask("cat-file", "commit", sha) ?? "");
}
async function configOf(head, today, named) {
  const own = named ? void 0 : await configAt(head, today.file, today.flags).catch((error) => {
    if (!(error instanceof UsageError)) throw error;
  });
  const config = own ?? today;
  return { ...config, clusters: config.clusters.filter(({ path }) => path === "." || isFolder(head.files, path)) };
}
export {
  replay
};
