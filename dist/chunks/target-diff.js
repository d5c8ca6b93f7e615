"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_report_of = require("./report-of.js");
const require_open_problems = require("./open-problems.js");
const require_format = require("./format.js");
const require_applied = require("./applied.js");
const require_changes = require("./changes.js");
// src/diff/target-diff.ts
const objectsOf = (snapshot) => snapshot?.manifests.map(({ object }) => object) ?? [];
function changesOf(run, base, head, { again, baseAgain }) {
	const crds = head ? require_applied.crdsApplied(head, base ? "upgrade" : "install") : [];
	const after = [...crds, ...objectsOf(head)];
	const kept = new Set(after.map(require_format.identityOf));
	const crdsBefore = base?.crds.map(({ object }) => object).filter((crd) => kept.has(require_format.identityOf(crd))) ?? [];
	return require_changes.changesBetween({
		base: [...crdsBefore, ...objectsOf(base)],
		head: after,
		again: again && [...crds, ...objectsOf(again)],
		baseAgain: baseAgain && objectsOf(baseAgain),
		chartVersions: base?.chart && head?.chart && {
			from: base.chart.version,
			to: head.chart.version
		},
		mask: (text) => run.session.runtime.secrets.mask(text)
	});
}
const isPartial = (evaluation) => evaluation?.problems.some(({ rule }) => rule === "unreachable") ?? false;
function lacksBase({ subject, judgement: { base, head } }) {
	return subject.history !== "new" && (!base?.snapshot || isPartial(base) && !isPartial(head));
}
async function diffOf(run, result) {
	const { subject, judgement } = result;
	const { base, head } = judgement;
	if (!head.snapshot || lacksBase(result) || base && isPartial(head) && !isPartial(base)) return {
		changes: [],
		images: []
	};
	return changesOf(run, base?.snapshot, head.snapshot, { again: await require_report_of.renderAgain(run, subject, judgement) });
}
async function diffOfDeleted(run, { site, base, evaluation }) {
	const conditions = {
		platform: await site.platform(),
		role: "again",
		upgrade: true,
		probe: false,
		apis: []
	};
	const baseAgain = evaluation.chart?.traits.volatile ? (await require_report_of.evaluate(run, base, conditions)).snapshot : void 0;
	return changesOf(run, evaluation.snapshot, void 0, { baseAgain });
}
function withoutDiff({ subject }) {
	return {
		problem: require_open_problems.notChecked("base", {
			kind: "field",
			path: []
		}, "There is no diff for this target, since base could not be fetched or rendered.", "See head with flux-preflight render."),
		cluster: subject.site.head.path,
		target: require_format.idOf(subject.head.object)
	};
}
function missingDiffs(results) {
	return results.filter((result) => result.judgement.head.snapshot && lacksBase(result)).map(withoutDiff);
}
exports.diffOf = diffOf;
exports.diffOfDeleted = diffOfDeleted;
exports.missingDiffs = missingDiffs;
