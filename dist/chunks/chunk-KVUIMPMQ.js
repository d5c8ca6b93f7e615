import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  reportOf
} from "./chunk-JEVV5RFW.js";
import {
  inspect
} from "./chunk-T6X2OK37.js";
import {
  createRun
} from "./chunk-6M2KIPJR.js";

// src/commands/check-change.ts
async function checkChange(session, change, options) {
  const run = createRun(session, await session.config(), change.home, options.renderOnly);
  const inspection = await inspect(run, change);
  const repairable = inspection.drafts.some(({ problem }) => problem.repair) && !run.renderOnly;
  const repaired = repairable ? await (await import("./repair-NJSD2GA7.js")).repair(run, change, inspection, options.fix ?? false) : { inspection };
  return reportOf(run, repaired.inspection, { ...repaired, all: !change.base, diff: options.diff ?? false });
}

export {
  checkChange
};
