import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  reportOf
} from "./chunk-XNJDWRV2.js";
import {
  inspect
} from "./chunk-FDLWORGK.js";
import {
  createRun
} from "./chunk-6HPA43GT.js";

// src/commands/check-change.ts
async function checkChange(session, change, options) {
  const run = createRun(session, await session.config(), change.home, options.renderOnly);
  const inspection = await inspect(run, change);
  const repairable = inspection.drafts.some(({ problem }) => problem.repair) && !run.renderOnly;
  const repaired = repairable ? await (await import("./repair-PDPQXSIT.js")).repair(run, change, inspection, options.fix ?? false) : { inspection };
  return reportOf(run, repaired.inspection, { ...repaired, all: !change.base, diff: options.diff ?? false });
}

export {
  checkChange
};
