"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_format = require("./format.js");
const require_deletions = require("./deletions.js");
const require_group_by = require("./group-by.js");
const require_rules = require("./rules.js");
const require_policy = require("./policy.js");
// src/check/findings.ts
const MOST_REPEATS = 2;
const isListed = ({ kind, kustomization }) => kind !== "Kustomization" || !(require_deletions.isPlainFolder(kustomization) || kustomization.skipped);
function rowOf(cluster, { base, head }) {
	const { target, milliseconds, chart = base?.chart } = head ?? base;
	const versions = chart && {
		name: chart.name,
		from: base?.chart?.version ?? null,
		to: head?.chart?.version ?? null
	};
	return {
		cluster,
		...target.id,
		chart: versions,
		...head ? { milliseconds } : { deleted: true }
	};
}
function listedTargets({ targets, diagnostics }) {
	const carriers = new Set(diagnostics.filter((each) => !each.reportedOn).map(({ target }) => target?.head?.target));
	return targets.filter(({ head: { target } }) => isListed(target) || !target.kustomization.skipped && carriers.has(target));
}
function reportOf({ runtime: { secrets } }, { base, config }, result, options = {}) {
	const { renderOnly, diffs } = options;
	const diagnostics = [...result.diagnostics];
	const targets = result.clusters.flatMap((confirmed) => {
		const { head, removedTargets } = confirmed.change;
		return [...listedTargets(confirmed), ...removedTargets.filter((target) => diffs?.has(target))].map((target) => {
			const row = rowOf(head.path, target);
			const diff = diffs?.get(target);
			if (diffs && !diff && renderOnly && target.head?.rendered) diagnostics.push({
				diagnostic: require_rules.NO_DIFF,
				cluster: head.path,
				target: target.head.target.id
			});
			return {
				...row,
				...diffs && {
					changes: [],
					images: [],
					...diff
				}
			};
		});
	});
	const all = !base && !renderOnly;
	if (all && !result.clusters.some((each) => each.targets.some(({ head }) => isListed(head.target)))) diagnostics.push({
		diagnostic: require_rules.NOTHING_FOUND,
		cluster: "."
	});
	return buildReport({
		diagnostics,
		targets,
		config,
		secrets,
		all
	});
}
function buildReport(input) {
	const { diagnostics, config, secrets, targets: rows = [] } = input;
	for (const { name, namespace } of [...rows, ...diagnostics.flatMap(({ target }) => target ?? [])]) {
		secrets.allow(name);
		secrets.allow(namespace);
	}
	const unused = (input.all ? (config.waivers ?? []).filter((waiver) => !diagnostics.some((each) => require_policy.waives(waiver, each))) : []).map((waiver) => ({
		diagnostic: require_rules.unusedWaiver(waiver, config.file),
		cluster: ".",
		file: config.file,
		line: waiver.line
	}));
	const findings = distinct([...merged(diagnostics, config), ...unused].flatMap((each) => findingOf(each, config, secrets)), ({ rule, cluster, target, file, line, message }) => [
		rule,
		cluster,
		target,
		file,
		line,
		message
	]).sort(byPlace);
	const statusOf = statusesOf(diagnostics, config);
	const shown = (id) => ({
		...id,
		namespace: secrets.maskName(id.namespace),
		name: secrets.maskName(id.name)
	});
	const targets = distinct(rows, (row, index) => row.cluster === "." ? index : {
		...row,
		milliseconds: void 0
	}).map((row) => ({
		...row,
		status: statusOf(row)
	})).sort((a, b) => compare(a.cluster, b.cluster) || compare(require_group_by.formatId(a), require_group_by.formatId(b)));
	const charts = new Map(rows.map((row) => [`${row.cluster} ${require_group_by.idKey(row)}`, row.chart?.to ? [row.chart.name, row.chart.to] : void 0]));
	return {
		verdict: verdictOf(findings),
		targets: targets.map(shown),
		findings: findings.map((each) => ({
			...each,
			chart: each.target && charts.get(`${each.cluster} ${require_group_by.idKey(each.target)}`),
			target: each.target && shown(each.target),
			object: each.object && secrets.maskId(each.object)
		}))
	};
}
function distinct(items, keyOf) {
	return [...new Map(items.map((item, index) => [JSON.stringify(keyOf(item, index)), item])).values()];
}
function merged(diagnostics, policy) {
	const groups = new Map();
	for (const each of diagnostics) {
		const { merge, rule, key } = each.diagnostic;
		const scope = each.target ? each.cluster : "";
		require_group_by.memoize(groups, merge && !require_policy.waiverFor(policy, each) ? `${scope} ${rule} ${key}` : each, () => []).push(each);
	}
	return [...groups.values()].flatMap((group) => {
		const [first] = group;
		if (!first || group.length <= (first.target ? MOST_REPEATS : 1)) return group;
		const words = first.diagnostic.merge?.words(group.flatMap(({ diagnostic }) => diagnostic.merge?.names ?? []), group.length);
		return {
			...first,
			diagnostic: {
				...first.diagnostic,
				...words,
				preexisting: group.every(({ diagnostic }) => diagnostic.preexisting)
			}
		};
	});
}
function findingOf(located, policy, secrets) {
	const { diagnostic, cluster, target, file, line, excerpt, repair } = located;
	const { rule, key, message, fix, preexisting = false } = diagnostic;
	const severity = require_policy.severityUnder(policy, located);
	if (severity === "off") return [];
	const waiver = require_policy.waiverFor(policy, located);
	const objects = require_rules.objectsOf(diagnostic);
	const identity = JSON.stringify([
		rule,
		cluster,
		target && require_group_by.formatId(target),
		secrets.maskMessage(key)
	]);
	return [{
		rule,
		severity,
		cluster,
		target,
		object: objects.length === 1 ? objects[0] : void 0,
		file,
		line,
		excerpt: excerpt && secrets.maskMessage(require_group_by.quote(excerpt)) === excerpt.trim() ? excerpt : void 0,
		message: secrets.maskMessage(waiver ? `${message}\nWaived: ${waiver.reason}` : message),
		fix: secrets.maskMessage(fix),
		preexisting,
		fingerprint: require_group_by.sha256(identity).slice(0, 32),
		repair: repair && {
			...repair,
			description: secrets.maskMessage(repair.description),
			diff: secrets.maskMessage(repair.diff)
		},
		waived: waiver && true,
		unchecked: require_rules.ruleOf(rule).status !== void 0 || require_rules.ruleOf(rule) === require_rules.notChecked
	}];
}
const compare = (a = "", b = "") => Number(a > b) - Number(a < b);
function byPlace(a, b) {
	return require_policy.RANKS[a.severity] - require_policy.RANKS[b.severity] || compare(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0) || compare(a.rule, b.rule) || compare(a.cluster, b.cluster) || compare(a.target && require_group_by.formatId(a.target), b.target && require_group_by.formatId(b.target)) || compare(a.message, b.message);
}
const WORST_FIRST = [
	"failed",
	"unreachable",
	"unverified"
];
function statusesOf(diagnostics, policy) {
	const marks = new Set(diagnostics.map((each) => `${require_policy.isErrorUnder(policy, each) ? "failed" : require_rules.ruleOf(each.diagnostic.rule).status} ${each.cluster} ${each.target && require_group_by.idKey(each.target)}`));
	return (row) => WORST_FIRST.find((status) => marks.has(`${status} ${row.cluster} ${require_group_by.idKey(row)}`)) ?? "passed";
}
function verdictOf(findings) {
	if (findings.some(({ severity }) => severity === "error")) return "fail";
	return findings.some(({ rule, severity }) => require_rules.ruleOf(rule).status === "unreachable" && severity !== "notice") ? "incomplete" : "pass";
}
function stoppedReport(error, config = { file: require_format.CONFIG_FILE }, secrets = new require_group_by.Secrets()) {
	return buildReport({
		diagnostics: [{
			diagnostic: require_rules.runStopped(error),
			cluster: "."
		}],
		config,
		secrets
	});
}
exports.buildReport = buildReport;
exports.isListed = isListed;
exports.listedTargets = listedTargets;
exports.reportOf = reportOf;
exports.stoppedReport = stoppedReport;
