"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_fastest_levenshtein$1 = require("./fastest-levenshtein.js");
var require_lazy_yaml = new Proxy({}, { get: (_, key) => (require_lazy_yaml = require("./lazy-yaml.js"))[key] });
// src/config/lines.ts
var import_fastest_levenshtein = require_fastest_levenshtein$1.require_fastest_levenshtein();
var import_dist = new Proxy({}, { get: (_, key) => (import_dist = require_lazy_yaml.require_dist())[key] });
function lineFinder(text) {
	const lineCounter = new import_dist.LineCounter();
	const root = (0, import_dist.parseAllDocuments)(text, { lineCounter }).map(({ contents }) => contents).find((contents) => !(0, import_dist.isScalar)(contents));
	const lineAt = (node) => lineCounter.linePos((0, import_dist.isNode)(node) && node.range?.[0] || 0).line;
	return (path) => {
		let [node, line] = [root, lineAt(root)];
		for (const step of path) {
			const pair = (0, import_dist.isMap)(node) ? node.items.find(({ key }) => String(key) === step) : void 0;
			node = (0, import_dist.isSeq)(node) ? node.items[Number(step)] : pair?.value;
			if (node === void 0) return {
				line,
				written: false
			};
			line = lineAt(pair?.key ?? node);
		}
		return {
			line,
			written: true
		};
	};
}
function suggestion(word, known) {
	const near = (0, import_fastest_levenshtein.closest)(word, [
		...known,
		"path",
		"root",
		"rule",
		"target",
		"object",
		"cluster",
		"reason"
	]);
	return near !== word && (0, import_fastest_levenshtein.distance)(word.toLowerCase(), near.toLowerCase()) <= 3 ? ` Did you mean "${near}"?` : "";
}
function describeIssue(issue, lineOf, known) {
	const { path = [], message = "" } = issue ?? {};
	const badKey = issue?.code === "invalid_key" ? path : void 0;
	const unknown = issue?.code === "unrecognized_keys" ? [...path, ...issue.keys.slice(0, 1)] : badKey;
	if (unknown) {
		const key = String(unknown.at(-1));
		return `${lineOf(unknown).line}: unknown key "${key}".${suggestion(key, known)}`;
	}
	const { line, written } = lineOf(path);
	return `${line}: ${path.join(".") || "the config"} ${written ? "" : "is missing; it "}${message}.`;
}
exports.describeIssue = describeIssue;
exports.lineFinder = lineFinder;
