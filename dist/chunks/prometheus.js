"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_group_by = require("./group-by.js");
const require_rules = require("./rules.js");
const require_format = require("./format.js");
// src/report/prometheus.ts
const RANKS = {
	notice: 1,
	warning: 2,
	error: 3
};
const NO_TARGET = {
	group: "",
	kind: "",
	namespace: "",
	name: ""
};
function labelsOf(values) {
	return Object.entries(values).map(([name, value]) => `${name}="${require_format.plainLine(value).replace(/[\\"]/g, "\\$&")}"`).join(",");
}
function gauge(name, help, samples) {
	return `# HELP ${name} ${help}\n# TYPE ${name} gauge\n${samples.map((sample) => `${name}${sample}\n`).join("")}`;
}
function prometheusReport(report, command) {
	const byTarget = new Map();
	const seriesOf = (cluster, id) => require_group_by.memoize(byTarget, `${cluster}\n${require_group_by.formatId(id)}`, () => ({
		labels: labelsOf({
			cluster,
			kind: id.kind,
			namespace: id.namespace,
			name: id.name
		}),
		fired: new Map()
	}));
	for (const target of report.targets) seriesOf(target.cluster, target);
	for (const { cluster, target = NO_TARGET, rule, severity } of report.findings) {
		const { fired } = seriesOf(cluster, target);
		if (RANKS[severity] >= RANKS[fired.get(rule) ?? "notice"]) fired.set(rule, severity);
	}
	const rules = require_rules.RULES.filter(({ commands = ["check"] }) => commands.includes(command === "diff" ? "check" : command)).map(({ id }) => id);
	const samples = [...byTarget.values()].flatMap(({ labels, fired }) => [...new Set([...rules, ...fired.keys()])].map((rule) => `{${labels},rule="${rule}",severity="${fired.get(rule) ?? "none"}"} ${fired.has(rule) ? 1 : 0}`));
	const verdicts = [
		"pass",
		"fail",
		"incomplete"
	].map((verdict) => `{verdict="${verdict}"} ${verdict === report.verdict ? 1 : 0}`);
	return gauge("flux_preflight_finding", "1 where the rule fires for the release, else 0.", samples) + gauge("flux_preflight_verdict", "1 for the verdict of the run, else 0.", verdicts);
}
exports.prometheusReport = prometheusReport;
