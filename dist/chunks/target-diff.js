"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_findings = require("./findings.js");
const require_deletions = require("./deletions.js");
const require_group_by = require("./group-by.js");
const require_changes = require("./changes.js");
const require_moves = require("./moves.js");
// src/diff/target-diff.ts
async function diffsOf({ runtime: { secrets } }, { clusters }, { renderOnly }) {
	const removed = renderOnly ? clusters.flatMap(({ change }) => change.removedTargets.filter(({ base }) => require_findings.isListed(base.target))) : [];
	const targets = [...clusters.flatMap(require_findings.listedTargets), ...removed];
	const moves = clusters.flatMap(({ change }) => require_moves.movesOf(change));
	const diffs = await Promise.all(targets.map((target) => diffOf(target, moves, secrets)));
	return new Map(targets.map((target, index) => [target, diffs[index]]));
}
const isPartial = ({ failures }) => failures.some(require_deletions.isUnreachable);
async function diffOf(target, moves, secrets) {
	const { base, head } = target;
	if (head) {
		const hasBase = target.history === "new" || base?.rendered && (!isPartial(base) || isPartial(head));
		if (!head.rendered || !hasBase) return void 0;
		if (base && isPartial(head) && !isPartial(base)) return {
			changes: [],
			images: []
		};
	}
	const again = base && head?.chart?.traits.volatile && require_deletions.followsValues(base, head) ? void 0 : await require_deletions.renderAgain(head ?? target.base);
	const shown = (resources = []) => resources.map(require_group_by.redactedOf);
	const crds = shown(head && require_deletions.crdsApplied(head, base?.rendered ? "upgrade" : "install"));
	const after = [...crds, ...shown(head?.resources)];
	const kept = new Set(after.map(require_group_by.identityOf));
	const before = [...shown(base?.crds).filter((crd) => kept.has(require_group_by.identityOf(crd))), ...shown(base?.resources)];
	const since = (objects) => require_changes.changesBetween({
		base: objects,
		head: after,
		...again && (head ? { again: [...crds, ...shown(again.resources)] } : { baseAgain: shown(again.resources) }),
		chartVersions: base?.chart && head?.chart && {
			from: base.chart.version,
			to: head.chart.version
		},
		mask: (text) => secrets.mask(text)
	});
	const diff = since(before);
	const own = moves.filter(({ from, to }) => from === target || to === target);
	if (own.length === 0) return diff;
	const byId = new Map(own.map((move) => [secrets.mask(require_group_by.identityOf(require_group_by.redactedOf(move.resource))), move]));
	const ownerOf = ({ base, head }) => {
		const { id } = (head ?? base).target;
		return {
			...id,
			namespace: secrets.maskName(id.namespace),
			name: secrets.maskName(id.name)
		};
	};
	const changes = diff.changes.map((change) => {
		const move = byId.get(require_group_by.idKey(change));
		return {
			...change,
			...move && (move.to === target ? { movedFrom: ownerOf(move.from) } : { movedTo: ownerOf(move.to) })
		};
	});
	const staying = before.filter((object) => !byId.has(secrets.mask(require_group_by.identityOf(object))));
	const arriving = shown(own.flatMap(({ resource, to }) => to === target ? resource : []));
	return {
		...diff,
		changes,
		afterMoves: since([...staying, ...arriving]).changes
	};
}
exports.diffsOf = diffsOf;
