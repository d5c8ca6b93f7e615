"use strict";
const require_deletions = require("./deletions.js");
// src/diff/moves.ts
function onlyIn(own = [], other = []) {
	const keys = new Set(other.map(require_deletions.liveKey));
	return own.filter((resource) => !keys.has(require_deletions.liveKey(resource)));
}
function movesOf({ targets, removedTargets }) {
	const rendered = targets.filter(({ head }) => head.rendered);
	const left = new Map([...rendered, ...removedTargets].flatMap((from) => onlyIn(from.base?.resources, from.head?.resources).map((resource) => [require_deletions.liveKey(resource), {
		resource,
		from
	}])));
	return rendered.flatMap((to) => onlyIn(to.head.resources, to.base?.resources).flatMap((resource) => {
		const move = left.get(require_deletions.liveKey(resource));
		return move ? {
			...move,
			to
		} : [];
	}));
}
Object.defineProperty(exports, "movesOf", {
	enumerable: true,
	get: function() {
		return movesOf;
	}
});
