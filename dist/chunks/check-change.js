"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_report_of = require("./report-of.js");
const require_discover = require("./discover.js");
// src/check/check-change.ts
async function checkChange(session, change, options) {
	const run = require_discover.createRun(session, await session.config(), change.home, options);
	const inspection = await require_report_of.inspect(run, change);
	const repaired = inspection.drafts.some(({ problem }) => problem.repair) && !run.renderOnly ? await (await Promise.resolve().then(() => require("./repair.js"))).repair(run, change, inspection, options.fix ?? false) : { inspection };
	return require_report_of.reportOf(run, repaired.inspection, {
		...repaired,
		all: !change.base
	});
}
exports.checkChange = checkChange;
