import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  checkChange
} from "./chunk-4OIML5SY.js";
import "./chunk-XNJDWRV2.js";
import "./chunk-FDLWORGK.js";
import "./chunk-SK52WYMN.js";
import {
  settle
} from "./chunk-TUBSWZDQ.js";
import "./chunk-6HPA43GT.js";
import "./chunk-TY34T2AY.js";
import {
  stoppedBy
} from "./chunk-ZSZREJNY.js";
import "./chunk-TAFLTOXS.js";
import "./chunk-ADLYWGR5.js";
import "./chunk-CDOMFISR.js";
import "./chunk-FMSF4HVV.js";
import "./chunk-RKE2KOYD.js";
import "./chunk-PJU3D5QI.js";
import {
  nothingAffected
} from "./chunk-3OSC4I6D.js";
import {
  changedBetween
} from "./chunk-JN4I6A44.js";
import {
  canMatter
} from "./chunk-YSMDC3M6.js";
import "./chunk-6DPJQXDE.js";
import {
  homeOf,
  recentCommits
} from "./chunk-OAJQAJS4.js";
import "./chunk-5QPWK6I3.js";
import "./chunk-T4GCI2K4.js";
import "./chunk-5U2C5EE7.js";
import "./chunk-76MMG473.js";
import "./chunk-IASWA32Y.js";
import "./chunk-VX4ERP74.js";
import "./chunk-JU4RTJTK.js";
import "./chunk-L6MD3HJR.js";
import "./chunk-H4CHL3WR.js";
import "./chunk-UO6IBQKV.js";
import "./chunk-I2X75DZC.js";
import "./chunk-TFY3PG7N.js";
import "./chunk-XNCP2DN5.js";
import "./chunk-ITJGERHY.js";
import "./chunk-PLBJGI7B.js";
import "./chunk-KYZFWTLF.js";
import {
  LimitError,
  UnreachableError
} from "./chunk-AK7WFAKL.js";
import "./chunk-BFDG7AEG.js";
import "./chunk-7QPQH3XK.js";
import "./chunk-HGSCNH64.js";
import "./chunk-XV6AQ2R6.js";
import "./chunk-EWYGOZP5.js";
import "./chunk-DZ5XJ3T6.js";
import "./chunk-BVOG3BJ6.js";
import "./chunk-6E5ESL5F.js";

// src/commands/replay.ts
async function replay(session, last) {
  const [repository, config] = await Promise.all([session.repository(), session.config()]);
  const git = repository.requireGit();
  const [commits, home] = await Promise.all([recentCommits(git, last), homeOf(git, void 0)]);
  const { progress } = session.settings;
  const { secrets } = session.runtime;
  const checkCommit = async (listing2, parent) => {
    const head = await repository.tree(listing2);
    const files = parent ? changedBetween(parent, listing2) : [];
    if (parent && !canMatter(head, files)) return nothingAffected();
    return checkChange(session, { base: parent && await repository.tree(parent), head, files, home }, {});
  };
  const stopped = (error) => {
    if (!(error instanceof LimitError || error instanceof UnreachableError)) throw error;
    return settle({
      drafts: [{ problem: stoppedBy(error, { kind: "field", path: [] }), cluster: "." }],
      targets: [],
      config,
      secrets
    });
  };
  const report = { commits: [] };
  let listing;
  for (const [index, { sha, parent, subject }] of commits.entries()) {
    session.settings.progress = progress && ((text) => progress(`Commit ${index + 1} of ${commits.length}: ${text}`));
    session.settings.progress?.(sha.slice(0, 7));
    const own = listing ?? await repository.list(sha);
    listing = parent === void 0 ? void 0 : await repository.list(parent);
    const { verdict, findings } = await checkCommit(own, listing).catch(stopped);
    report.commits.push({ sha, subject: secrets.mask(subject), verdict, findings });
  }
  return report;
}
export {
  replay
};
