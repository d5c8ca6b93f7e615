"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_format = require("./format.js");
const require_group_by = require("./group-by.js");
const require_rules = require("./rules.js");
// src/report/sarif.ts
const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const LEVELS = {
	error: "error",
	warning: "warning",
	notice: "note",
	off: "none"
};
function descriptor({ id, summary, level }) {
	const url = require_format.ruleUrl(id);
	return {
		id,
		name: id.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase()),
		shortDescription: { text: summary },
		fullDescription: { text: `${summary}.` },
		helpUri: url,
		help: url ? {
			text: `${summary}. See ${url}`,
			markdown: `${summary}. See [${id}](${url}).`
		} : { text: `${summary}.` },
		defaultConfiguration: {
			enabled: level !== "off",
			level: LEVELS[level]
		}
	};
}
function uriOf(path) {
	return Buffer.from(path).toString().split("/").map(encodeURIComponent).join("/");
}
function messageText({ target, cluster, message, fix }) {
	const clusters = require_format.describeClusters([cluster]);
	const subject = [target && require_group_by.describeId(target), clusters && `(${clusters})`].filter(Boolean).join(" ");
	const text = `${subject ? `${subject}: ` : ""}${message}${fix ? `\nFix: ${fix}` : ""}`;
	return require_format.plainText(text).replaceAll("](", "] (");
}
function result(finding) {
	const { rule, severity, cluster, target, file, line, fingerprint, preexisting } = finding;
	return {
		ruleId: rule,
		ruleIndex: require_rules.RULES.indexOf(require_rules.ruleOf(rule)),
		level: LEVELS[severity],
		message: { text: messageText(require_format.asShown(finding)) },
		locations: [{
			physicalLocation: {
				artifactLocation: { uri: uriOf(file ?? (cluster || ".")) },
				region: { startLine: line ?? 1 }
			},
			logicalLocations: target && [{
				name: target.name,
				fullyQualifiedName: require_group_by.formatId(target),
				kind: "resource"
			}]
		}],
		partialFingerprints: { "fluxPreflight/v1": require_group_by.digestOf([
			rule,
			cluster,
			target ? require_group_by.formatId(target) : "",
			fingerprint
		]) },
		properties: {
			cluster,
			preexisting
		}
	};
}
function sarifReport({ verdict, findings }) {
	const driver = {
		name: "flux-preflight",
		version: require_format.version,
		informationUri: require_format.projectUrl(),
		rules: require_rules.RULES.map(descriptor)
	};
	return require_format.plainJson({
		$schema: SCHEMA,
		version: "2.1.0",
		runs: [{
			tool: { driver },
			invocations: [{
				executionSuccessful: verdict !== "incomplete",
				exitCode: require_format.EXIT_CODES[verdict]
			}],
			results: findings.map(result)
		}]
	});
}
exports.sarifReport = sarifReport;
