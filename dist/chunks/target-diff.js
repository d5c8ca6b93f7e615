"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_findings = require("./findings.js");
const require_rules = require("./rules.js");
const require_format = require("./format.js");
const require_changes = require("./changes.js");
// src/diff/target-diff.ts
async function diffsOf({ runtime: { secrets } }, { clusters }, { renderOnly }) {
	const removed = renderOnly ? clusters.flatMap(({ change }) => change.removedTargets.filter(({ base }) => require_findings.isListed(base.target))) : [];
	const targets = [...clusters.flatMap(require_findings.listedTargets), ...removed];
	const diffs = await Promise.all(targets.map((target) => diffOf(target, secrets)));
	return new Map(targets.map((target, index) => [target, diffs[index]]));
}
const isPartial = ({ failures }) => failures.some(require_rules.isUnreachable);
async function diffOf(target, secrets) {
	const { base, head } = target;
	if (head) {
		const hasBase = target.history === "new" || base?.rendered && (!isPartial(base) || isPartial(head));
		if (!head.rendered || !hasBase) return void 0;
		if (base && isPartial(head) && !isPartial(base)) return {
			changes: [],
			images: []
		};
	}
	const again = await require_rules.renderAgain(head ?? target.base);
	const shown = (resources = []) => resources.map(require_format.redactedOf);
	const crds = shown(head && require_rules.crdsApplied(head, base?.rendered ? "upgrade" : "install"));
	const after = [...crds, ...shown(head?.resources)];
	const kept = new Set(after.map(require_format.identityOf));
	return require_changes.changesBetween({
		base: [...shown(base?.crds).filter((crd) => kept.has(require_format.identityOf(crd))), ...shown(base?.resources)],
		head: after,
		...again && (head ? { again: [...crds, ...shown(again.resources)] } : { baseAgain: shown(again.resources) }),
		chartVersions: base?.chart && head?.chart && {
			from: base.chart.version,
			to: head.chart.version
		},
		mask: (text) => secrets.mask(text)
	});
}
exports.diffsOf = diffsOf;
