"use strict";
const require_deletions = require("./deletions.js");
// src/diff/images.ts
const byContainer = (object) => new Map((object ? require_deletions.imagesOf(object) : []).map(({ container, image }) => [container, image]));
function imageChanges(pairs) {
	const changes = [];
	const dropped = new Set();
	const introduced = new Set();
	for (const pair of pairs) {
		const [base, head] = [byContainer(pair.base), byContainer(pair.head)];
		for (const [container, to] of head) {
			const from = base.get(container);
			if (from === void 0) introduced.add(to);
			else if (from !== to) changes.push({
				from,
				to
			});
		}
		for (const [container, from] of base) if (!head.has(container)) dropped.add(from);
	}
	for (const image of introduced) if (dropped.delete(image)) introduced.delete(image);
	for (const to of introduced) {
		const from = [...dropped].find((image) => require_deletions.splitImage(image).name === require_deletions.splitImage(to).name);
		if (from !== void 0) dropped.delete(from);
		changes.push({
			from: from ?? null,
			to
		});
	}
	for (const from of dropped) changes.push({
		from,
		to: null
	});
	return [...new Map(changes.map((change) => [JSON.stringify(change), change])).values()];
}
Object.defineProperty(exports, "imageChanges", {
	enumerable: true,
	get: function() {
		return imageChanges;
	}
});
