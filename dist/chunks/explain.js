"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
const require_fastest_levenshtein$1 = require("./fastest-levenshtein.js");
let node_path = require("node:path");
const require_rules = require("./rules.js");
const require_js_yaml = require("./js-yaml.js");
// src/report/readable.ts
var import_fastest_levenshtein = require_fastest_levenshtein$1.require_fastest_levenshtein();
const WIDTH = 100;
const FOLDER = "docs/rules";
function inline(text) {
	return text.replace(/\[([^\]]+)\]\(([^)]+)\)/g, (_, label, link) => link.startsWith("#") ? label : `${label} (${link.startsWith("https:") ? link : node_path.posix.join(FOLDER, link)})`).replace(/(`[^`]*`)|\*{1,2}(\w[^*]*)\*{1,2}/g, "$1$2");
}
function wrap(text, lead = "") {
	const line = new RegExp(`\\S.{0,${WIDTH - lead.length - 1}}(?= |$)|\\S+`, "g");
	return lead + (inline(text).replace(/\s+/g, " ").match(line) ?? []).join(`\n${" ".repeat(lead.length)}`);
}
function tableText(block) {
	const [titles = [], , ...rows] = block.split("\n").map((row) => row.split(/(?<!\\)\|/).slice(1, -1).map((cell) => cell.trim().replaceAll("\\|", "|")));
	const cellText = (cell, index) => cell ? [wrap(titles[index] ? `${titles[index]}: ${cell}` : cell, index === 0 ? "- " : "  ")] : [];
	return rows.flatMap((cells) => cells.flatMap(cellText)).join("\n");
}
function blockText(block) {
	const [, level, title = ""] = /^(#+) (.*)$/.exec(block) ?? [];
	if (level) return `${inline(title)}\n${(level === "#" ? "=" : "-").repeat(inline(title).length)}`;
	if (block.startsWith("|")) return tableText(block);
	return block.split(/\n(?=(?:-|\d+\.) )/).map((item) => {
		const marker = /^(?:-|\d+\.) /.exec(item)?.[0] ?? "";
		return wrap(item.slice(marker.length), marker);
	}).join("\n");
}
function readableText(markdown) {
	return `${markdown.split(/^ *```\w*\n([\s\S]*?)\n *```$/m).flatMap((part, index) => {
		if (index % 2 === 1) return part.replace(/^(?=.)/gm, "    ");
		return part.replace(/^<!--.*-->$|^On \[this fixture\].*$/gm, "").split(/\n\s*\n/).flatMap((block) => block.trim() ? blockText(block.trim()) : []);
	}).join("\n\n")}\n`;
}
// src/commands/explain.ts
const PAGES = "../rules";
function explain(name) {
	const ids = require_rules.RULES.map(({ id }) => id);
	if (name === void 0) {
		const width = Math.max(...ids.map((id) => id.length));
		return `${require_rules.RULES.map(({ id, level, summary }) => `${id.padEnd(width)}  ${level.padEnd(7)}  ${summary}\n`).join("")}\nflux-preflight explain RULE prints a rule's page.\n`;
	}
	if (!ids.includes(name)) {
		const word = name.toLowerCase();
		const nearest = ids.find((id) => id.includes(word)) ?? (0, import_fastest_levenshtein.closest)(word, ids);
		throw new require_js_yaml.UsageError(`There is no rule ${name}. Did you mean ${nearest}? flux-preflight explain lists them all.`);
	}
	return readableText((0, node_fs.readFileSync)(new URL(`${PAGES}/${name}.md`, require("url").pathToFileURL(__filename).href), "utf8"));
}
exports.explain = explain;
