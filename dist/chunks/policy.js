"use strict";
let node_crypto = require("node:crypto");
const require_format = require("./format.js");
// src/check/policy.ts
var policy_exports = require_format.__exportAll({ settle: () => settle });
const RANK = {
	error: 0,
	warning: 1,
	notice: 2
};
const INCOMPLETE_RULES = ["unreachable", "limit-exceeded"];
const OPEN_RULES = ["unverified", ...INCOMPLETE_RULES];
function isOff(policy, rule) {
	return (policy.rules?.[rule] ?? require_format.RULES[rule].level) === "off";
}
function waives({ rule, target, cluster }, draft) {
	const inCluster = cluster === void 0 || cluster.replace(/^\.\/|\/$/g, "") === draft.cluster;
	return rule === draft.problem.rule && draft.target !== void 0 && target === require_format.formatId(draft.target) && inCluster;
}
function severityOf({ problem, preexisting }, policy) {
	if (preexisting && !problem.blocking && !OPEN_RULES.includes(problem.rule)) return "notice";
	const configured = policy.rules?.[problem.rule];
	if (configured === void 0 || configured === "off") return problem.severity;
	return problem.severity === "notice" && require_format.RULES[problem.rule].level !== "notice" ? "notice" : configured;
}
function isErrorUnder(policy, draft) {
	const isWaived = policy.waivers?.some((waiver) => waives(waiver, draft));
	return !isOff(policy, draft.problem.rule) && !isWaived && severityOf(draft, policy) === "error";
}
function unusedWaiver({ rule, target, line }, file) {
	const message = `The waiver of ${rule} for ${target} matches no finding.`;
	return {
		problem: {
			rule: "waiver-unused",
			severity: "notice",
			blocking: false,
			key: `${rule} ${target}`,
			at: {
				kind: "file",
				file
			},
			message,
			fix: "Remove it once the change that needed it is merged, so that it cannot hide a later one."
		},
		cluster: ".",
		file,
		line
	};
}
function settle(input) {
	const { drafts, config, secrets } = input;
	for (const { name, namespace } of [...input.targets, ...drafts.flatMap(({ target }) => target ?? [])]) {
		secrets.allow(name);
		secrets.allow(namespace);
	}
	const clean = (text) => secrets.mask(require_format.resolveQuotes(text, (quoted) => secrets.maskQuoted(quoted)));
	const waivers = config.waivers ?? [];
	const stale = input.all ? waivers.filter((waiver) => !drafts.some((draft) => waives(waiver, draft))) : [];
	const findings = new Map();
	for (const draft of [...drafts, ...stale.map((waiver) => unusedWaiver(waiver, config.file))]) {
		const { problem, cluster, target, file, line, repair } = draft;
		if (isOff(config, problem.rule)) continue;
		const waiver = waivers.find((candidate) => waives(candidate, draft));
		const message = clean(waiver ? `${problem.message}\nWaived: ${waiver.reason}` : problem.message);
		const identity = [
			problem.rule,
			cluster,
			target && require_format.formatId(target)
		];
		findings.set(JSON.stringify([
			...identity,
			file,
			line,
			message
		]), {
			rule: problem.rule,
			severity: waiver ? "notice" : severityOf(draft, config),
			cluster,
			target,
			file,
			line,
			message,
			fix: clean(problem.fix),
			preexisting: draft.preexisting ?? false,
			fingerprint: (0, node_crypto.createHash)("sha256").update(JSON.stringify([...identity, clean(problem.key)])).digest("hex").slice(0, 32),
			repair: repair && {
				...repair,
				description: clean(repair.description),
				diff: secrets.mask(repair.diff)
			}
		});
	}
	const sorted = [...findings.values()].sort(byPlace);
	const statuses = statusesOf(drafts, sorted);
	const targets = input.targets.map((target) => ({
		...target,
		status: statuses.get(`${target.cluster}\n${require_format.formatId(target)}`) ?? "passed"
	})).sort((a, b) => compare(a.cluster, b.cluster) || compare(require_format.formatId(a), require_format.formatId(b)));
	const shown = (ref) => ({
		...ref,
		namespace: secrets.maskName(ref.namespace),
		name: secrets.maskName(ref.name)
	});
	return {
		verdict: verdictOf(sorted),
		targets: targets.map(shown),
		findings: sorted.map((finding) => ({
			...finding,
			target: finding.target && shown(finding.target)
		}))
	};
}
const compare = (a = "", b = "") => Number(a > b) - Number(a < b);
function byPlace(a, b) {
	return RANK[a.severity] - RANK[b.severity] || compare(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0) || compare(a.rule, b.rule) || compare(a.cluster, b.cluster) || compare(a.target && require_format.formatId(a.target), b.target && require_format.formatId(b.target)) || compare(a.message, b.message);
}
function statusesOf(drafts, findings) {
	const statuses = new Map();
	const mark = (items, status) => {
		for (const { cluster, target } of items) if (target) statuses.set(`${cluster}\n${require_format.formatId(target)}`, status);
	};
	mark(drafts.filter(({ problem }) => problem.rule === "unverified"), "unverified");
	mark(drafts.filter(({ problem }) => INCOMPLETE_RULES.includes(problem.rule)), "unreachable");
	mark(findings.filter(({ severity }) => severity === "error"), "failed");
	return statuses;
}
function verdictOf(findings) {
	if (findings.some(({ severity }) => severity === "error")) return "fail";
	return findings.some(({ rule, severity }) => INCOMPLETE_RULES.includes(rule) && severity !== "notice") ? "incomplete" : "pass";
}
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
Object.defineProperty(exports, "policy_exports", {
	enumerable: true,
	get: function() {
		return policy_exports;
	}
});
Object.defineProperty(exports, "settle", {
	enumerable: true,
	get: function() {
		return settle;
	}
});
