"use strict";
const require_group_by = require("./group-by.js");
const require_rules = require("./rules.js");
// src/check/policy.ts
const RANKS = {
	error: 0,
	warning: 1,
	notice: 2,
	off: 3
};
const levelOf = ({ rules }, rule) => rules?.[rule] ?? require_rules.ruleOf(rule).level;
const isOff = (policy, rule) => levelOf(policy, rule) === "off";
function isRaised(rule, before, after) {
	return before.rules?.[rule] !== after.rules?.[rule] && RANKS[levelOf(after, rule)] <= RANKS[levelOf(before, rule)];
}
const covers = ({ clusters }, path) => clusters.length === 0 || clusters.some((cluster) => cluster.path === path);
function waives({ rule, target, cluster, object }, located, objects = require_rules.objectsOf(located.diagnostic)) {
	const inCluster = cluster === void 0 || cluster.replace(/^\.\/|\/$/g, "") === located.cluster;
	const isAbout = object === void 0 || objects.some((id) => require_group_by.matchesId(object, id));
	return rule === located.diagnostic.rule && located.target !== void 0 && target === require_group_by.formatId(located.target) && inCluster && isAbout;
}
function waiverFor({ waivers = [] }, located) {
	const covering = waivers.filter((waiver) => waives(waiver, located));
	return require_rules.objectsOf(located.diagnostic).every((id) => covering.some((waiver) => waives(waiver, located, [id]))) ? covering[0] : void 0;
}
function severityUnder(policy, located) {
	const { rule, severity, preexisting, blocking } = located.diagnostic;
	const { level, status } = require_rules.ruleOf(rule);
	if (isOff(policy, rule)) return "off";
	if (waiverFor(policy, located) || preexisting && !blocking && !status) return "notice";
	return severity === "notice" && level !== "notice" ? "notice" : policy.rules?.[rule] ?? severity;
}
const rankUnder = (policy, located) => RANKS[severityUnder(policy, located)];
const isErrorUnder = (policy, located) => severityUnder(policy, located) === "error";
Object.defineProperty(exports, "RANKS", {
	enumerable: true,
	get: function() {
		return RANKS;
	}
});
Object.defineProperty(exports, "covers", {
	enumerable: true,
	get: function() {
		return covers;
	}
});
Object.defineProperty(exports, "isErrorUnder", {
	enumerable: true,
	get: function() {
		return isErrorUnder;
	}
});
Object.defineProperty(exports, "isOff", {
	enumerable: true,
	get: function() {
		return isOff;
	}
});
Object.defineProperty(exports, "isRaised", {
	enumerable: true,
	get: function() {
		return isRaised;
	}
});
Object.defineProperty(exports, "rankUnder", {
	enumerable: true,
	get: function() {
		return rankUnder;
	}
});
Object.defineProperty(exports, "severityUnder", {
	enumerable: true,
	get: function() {
		return severityUnder;
	}
});
Object.defineProperty(exports, "waiverFor", {
	enumerable: true,
	get: function() {
		return waiverFor;
	}
});
Object.defineProperty(exports, "waives", {
	enumerable: true,
	get: function() {
		return waives;
	}
});
